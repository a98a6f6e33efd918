// Windows 10 and later. The manifest makes arguments and variables UTF-8, like all other text in the program.
#include "hosts/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include <commdlg.h>

#include <atomic>
#include <cstdio>
#include <iostream>
#include <optional>
#include <stop_token>
#include <tuple>

/// Makes the runtime expand `*.txt`, which cmd and PowerShell leave to the program.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
}

namespace glassbox::platform {
namespace {

constexpr DWORD longest_path = 32768;

/// The result is never a relative path, because nothing may be written to the working directory.
files::Path app_data() {
    if (files::Path chosen = environment("APPDATA"); chosen.is_absolute()) return chosen;
    wchar_t* known = nullptr;
    files::Path folder =
        SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &known) == S_OK ? known : L"C:\\";
    CoTaskMemFree(known);
    return folder;
}

// The console.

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

bool is_console(std::FILE* stream) {
    return mode_of(stream).has_value();
}

bool shows_colour(std::FILE* stream) {
    return (mode_of(stream).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

/// Joins the console that the program was started from, if any, and sets it to UTF-8 and colour until the
/// program ends.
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

/// Shows the system's file dialog, which blocks until it is answered.
AnsweredChooser ask_for_file(const FileRequest& request) {

    const bool saving = request.purpose == FileRequest::Purpose::Save;
    const files::Path title = request.title; // A path turns UTF-8 into wide text.
    const files::Path folder = request.suggestion.parent_path();
    std::wstring name = request.suggestion.filename().native();
    name.resize(longest_path);
    const std::wstring extension = saving ? request.suggestion.extension().native().substr(1) : L"glassbox";
    // Pairs of a title and a pattern, each ended by a zero.
    const std::wstring pattern =
        saving ? L"*." + extension : L"*.glassbox;*.txt;*.csv;*.xlsx;*.zip;*.c;*.cpp";
    const std::wstring filter = pattern + L'\0' + pattern + L'\0' + L"All files" + L'\0' + L'*' + L'\0';

    OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                         .hwndOwner = GetActiveWindow(),
                         .lpstrFilter = filter.c_str(),
                         .lpstrFile = name.data(),
                         .nMaxFile = longest_path,
                         .lpstrInitialDir = folder.c_str(),
                         .lpstrTitle = title.c_str(),
                         .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
                         .lpstrDefExt = extension.c_str()};
    dialog.Flags |= saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST;
    if ((saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) != 0)
        return {FileChooser::Status::Chosen, dialog.lpstrFile};
    return {CommDlgExtendedError() == 0 ? FileChooser::Status::Cancelled : FileChooser::Status::Failed, {}};
}

// Ctrl+C and the closing of the console become an orderly close, so that the games are saved.

std::atomic<bool> caught = false;
HANDLE doorbell = nullptr;

/// Windows calls this on a thread of its own.
BOOL WINAPI on_request(DWORD request) {
    if (caught.exchange(true)) return FALSE;
    SetEvent(doorbell);
    // Ends a read that is waiting, and lets every later one find the end of input.
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    _dup2(_open("NUL", _O_RDONLY), 0);
    // A closing console ends the program as soon as this returns. Windows allows it a few seconds.
    if (request == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

System::System() : Platform({.lacks_runner = true}) {
    prepare_console();
    std::ios::sync_with_stdio(false);
}

Streams System::streams() {
    return {.in = std::cin,
            .out = std::cout,
            .err = std::cerr,
            .typed_input = is_console(stdin),
            .colour = shows_colour(stdout) && environment("NO_COLOR").empty(),
            .progress_bars = is_console(stderr)};
}

UserFolders System::folders() const {
    const files::Path folder = app_data() / "Glassbox";
    return {.config = folder, .data = folder};
}

std::unique_ptr<FileChooser> System::choose_file(const FileRequest& request) {
    if (request.purpose == FileRequest::Purpose::OpenFolder) return nullptr; // That dialog picks only files.
    return std::make_unique<AnsweredChooser>(ask_for_file(request));
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(files::Path(name).c_str());
    return value == nullptr ? "" : files::Path(value).string();
}

bool has_display() {
    return true;
}

std::vector<FontFile> map_fonts() {
    const files::Path folder = files::Path(environment("SystemRoot")) / "Fonts";
    std::vector<FontFile> fonts;
    // Europe and the Middle East; signs; Chinese, Japanese and Korean; South Asia; Africa; the Americas;
    // emoji.
    for (const char* name : {"segoeui.ttf", "seguisym.ttf", "msjh.ttc", "msyh.ttc", "YuGothR.ttc",
                             "malgun.ttf", "mingliub.ttc", "simsunb.ttf", "Nirmala.ttf", "Nirmala.ttc",
                             "LeelawUI.ttf", "mmrtext.ttf", "ebrima.ttf", "gadugi.ttf", "seguiemj.ttf"}) {
        const HANDLE file = CreateFileW((folder / name).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                                        OPEN_EXISTING, 0, nullptr);
        if (file == INVALID_HANDLE_VALUE) continue;
        const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
        if (const void* bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0))
            fonts.push_back({static_cast<const unsigned char*>(bytes)});
        CloseHandle(mapping);
        CloseHandle(file);
    }
    return fonts;
}

bool has_animations_off() {
    BOOL is_on = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &is_on, 0);
    return is_on == FALSE;
}

void show_failure(const std::string& message) {
    if (GetFileType(handle_of(stderr)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, files::Path(message).c_str(), L"Glassbox cannot start", MB_ICONERROR);
}

Expected<int> run_window_program(char** /*argv*/) {
    std::wstring self(longest_path, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), longest_path));
    const files::Path program = files::Path(self).replace_filename("glassbox.exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &started) == 0)
        return files::cannot("start", program,
                             std::system_category().message(static_cast<int>(GetLastError())));
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(started.hProcess, &status);
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    return static_cast<int>(status);
}

void System::catch_stop_requests() {
    doorbell = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    SetConsoleCtrlHandler(on_request, TRUE);
}

bool System::stop_requested() const {
    return wants_to_stop_ || caught;
}

void obey_stop_request() {} // The console tells the shell of Ctrl+C by itself.

std::jthread on_stop_request(void (*wake)()) {
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, [] { SetEvent(doorbell); });
        WaitForSingleObject(doorbell, INFINITE);
        if (caught) wake();
    });
}

} // namespace glassbox::platform
