// Windows 10 and later. The manifest makes arguments and variables UTF-8, like all other text in the program.
#include "hosts/system.hpp"

#include "hosts/windows/console.hpp"
#include "hosts/windows/file_chooser.hpp"

#include <shlobj.h>
#include <windows.h>

#include <iostream>

/// Makes the runtime expand `*.txt`, which cmd and PowerShell leave to the program.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
}

namespace glassbox::platform {
namespace {

constexpr std::size_t longest_path = 32768;

/// Never relative: nothing may be written to the working directory.
files::Path app_data() {
    if (files::Path chosen = environment("APPDATA"); chosen.is_absolute()) return chosen;
    wchar_t* known = nullptr;
    files::Path folder =
        SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &known) == S_OK ? known : L"C:\\";
    CoTaskMemFree(known);
    return folder;
}

} // namespace

System::System() {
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

} // namespace glassbox::platform
