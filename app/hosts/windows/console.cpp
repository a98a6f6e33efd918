#include "hosts/windows/console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <optional>
#include <tuple>

namespace glassbox::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
    if (_fileno(stream) < 0) return INVALID_HANDLE_VALUE;
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
}

/// Empty for a file or a pipe.
std::optional<DWORD> mode_of(std::FILE* stream) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode) == 0) return std::nullopt;
    return mode;
}

/// The console outlives the program, and gets its own settings back.
class ConsoleSettings {
public:
    ConsoleSettings() {
        SetConsoleOutputCP(CP_UTF8);
        if (mode_) SetConsoleMode(handle_of(stdout), *mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;
    ~ConsoleSettings() {
        SetConsoleOutputCP(code_page_);
        if (mode_) SetConsoleMode(handle_of(stdout), *mode_);
    }

private:
    UINT code_page_ = GetConsoleOutputCP();
    std::optional<DWORD> mode_ = mode_of(stdout);
};

} // namespace

void prepare_console() {
    // The window's executable starts with no console, and with no streams but those that were redirected.
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0)
        for (std::FILE* stream : {stdout, stderr})
            if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN)
                std::ignore = std::freopen("CONOUT$", "w", stream);
    static const ConsoleSettings settings;

    // Text mode would damage UTF-16, which is what PowerShell saves, and stop at a byte of 26.
    if (!is_console(stdin) && _fileno(stdin) >= 0) _setmode(_fileno(stdin), _O_BINARY);
    // It may also recode what goes to a console, which needs no help with line ends.
    for (std::FILE* stream : {stdout, stderr})
        if (is_console(stream)) _setmode(_fileno(stream), _O_BINARY);
}

bool is_console(std::FILE* stream) {
    return mode_of(stream).has_value();
}

bool shows_colour(std::FILE* stream) {
    return (mode_of(stream).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace glassbox::platform
