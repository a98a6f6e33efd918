// Linux, and other systems with POSIX.
#include "hosts/system.hpp"

#include "support/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stop_token>
#include <tuple>
#include <vector>

extern char** environ; // Not every system's headers declare it.

namespace glassbox::platform {
namespace {

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

/// The result is never a relative path, because nothing may be written to the working directory.
files::Path home_folder() {
    if (files::Path home = environment("HOME"); home.is_absolute()) return home;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? files::Path("/") / account->pw_dir : "/nonexistent";
}

files::Path user_folder(const char* variable, const char* in_home) {
    if (files::Path chosen = environment(variable); chosen.is_absolute()) return chosen;
    return home_folder() / (is_mac ? "Library/Application Support" : in_home);
}

/// What a fixed command prints. It is empty where the system lacks that program.
std::string output_of(const char* command) {
    std::string output;
    // NOLINTNEXTLINE(bugprone-command-processor): no part of it comes from outside.
    if (std::FILE* const pipe = popen(command, "r")) {
        for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe))
            output += static_cast<char>(byte);
        pclose(pipe);
    }
    return output;
}

struct Pipe {
    int from = -1;
    int into = -1;
};

/// Both ends are non-blocking and close on exec. They are -1 if the system refuses a pipe.
Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return {};
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    return {.from = ends[0], .into = ends[1]};
}

// The desktop's own file dialog is another program: zenity or kdialog.

using Clock = std::chrono::steady_clock;

std::string read_waiting(int pipe) {
    std::array<char, 8192> bytes{};
    return {bytes.data(),
            static_cast<std::size_t>(std::max<ssize_t>(read(pipe, bytes.data(), bytes.size()), 0))};
}

class ChooserProgram final : public FileChooser {
public:
    ChooserProgram(pid_t process, int output, int errors)
        : process_(process), output_(output), errors_(errors) {}
    ChooserProgram(const ChooserProgram&) = delete;
    ChooserProgram& operator=(const ChooserProgram&) = delete;

    ~ChooserProgram() override {
        if (process_) {
            kill(*process_, SIGKILL);
            waitpid(*process_, nullptr, 0);
        }
        close(output_);
        close(errors_);
    }

    Status poll() override {
        int status = 0;
        if (process_ && waitpid(*process_, &status, WNOHANG) == 0) return Status::Waiting;
        process_.reset();

        answer_ = read_waiting(output_);
        if (answer_.ends_with('\n')) answer_.pop_back();
        if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) return Status::Failed;
        if (WEXITSTATUS(status) == 0 && !answer_.empty()) return Status::Chosen;

        // Both programs exit with 1 for Cancel and for "could not start", so only standard error tells them
        // apart.
        // Harmless warnings are common there, but nobody cancels within a second.
        const std::string complaint = read_waiting(errors_);
        const bool was_quick = Clock::now() - started_ < std::chrono::seconds(1);
        return complaint.contains("open display") || (was_quick && !complaint.empty()) ? Status::Failed
                                                                                       : Status::Cancelled;
    }

    files::Path chosen() const override { return answer_; }

private:
    std::optional<pid_t> process_;
    int output_;
    int errors_;
    Clock::time_point started_ = Clock::now();
    std::string answer_;
};

/// Starts a program with no shell between, so a file's name stays a name.
std::unique_ptr<FileChooser> spawn(std::vector<std::string> words) {
    const Pipe output = open_pipe();
    const Pipe errors = open_pipe();
    const bool has_pipes = output.from >= 0 && errors.from >= 0;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t redirection;
    posix_spawn_file_actions_init(&redirection);
    posix_spawn_file_actions_adddup2(&redirection, output.into, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&redirection, errors.into, STDERR_FILENO);
    pid_t process = 0;
    const bool started = has_pipes && posix_spawnp(&process, arguments[0], &redirection, nullptr,
                                                   arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&redirection);
    close(output.into);
    close(errors.into);
    if (started) return std::make_unique<ChooserProgram>(process, output.from, errors.from);
    close(output.from);
    close(errors.from);
    return nullptr;
}

// Ctrl+C and the system's request to stop become an orderly close, so that the games are saved.

std::atomic<int> caught = 0;
int no_input = -1;
Pipe doorbell;

// NOLINTBEGIN(bugprone-signal-handler): POSIX lists each of these calls as safe here.
void ring() {
    std::ignore = write(doorbell.into, "!", 1);
}

extern "C" void on_signal(int number) {
    // A closing terminal can send its signal twice, and a broken pipe sends one for every write.
    if (number == SIGINT || number == SIGTERM) std::signal(number, SIG_DFL);
    const int saved_errno = errno;
    caught = number;
    // A read that was waiting starts again after this handler, and then finds the end of input.
    dup2(no_input, STDIN_FILENO);
    ring();
    errno = saved_errno;
}
// NOLINTEND(bugprone-signal-handler)

} // namespace

System::System() {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should fail a save, not end the program.
}

Streams System::streams() {
    const bool plain = environment("TERM") == "dumb";
    return {.in = std::cin,
            .out = std::cout,
            .err = std::cerr,
            .typed_input = is_terminal(STDIN_FILENO),
            .colour = is_terminal(STDOUT_FILENO) && !plain && environment("NO_COLOR").empty(),
            .progress_bars = is_terminal(STDERR_FILENO) && !plain};
}

UserFolders System::folders() const {
    return {.config = user_folder("XDG_CONFIG_HOME", ".config") / "glassbox",
            .data = user_folder("XDG_DATA_HOME", ".local/share") / "glassbox"};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool has_display() {
    return is_mac || !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

std::vector<FontFile> map_fonts() {
    // Fontconfig sorts for the user's language, and leaves out a font that adds no character.
    const std::string list = is_mac
                                 ? "0 /System/Library/Fonts/Supplemental/Arial Unicode.ttf"
                                 : output_of("fc-match -s -f '%{index} %{file}\\n' sans-serif 2>/dev/null");
    std::vector<FontFile> fonts;
    for (const std::string_view line : text::split(list, "\n")) {
        constexpr long face_bits = 0xFFFF; // The rest pick a variable font's weight.
        const auto face = static_cast<int>(std::strtol(std::string(line).c_str(), nullptr, 10) & face_bits);
        const int file = open(std::string(line.substr(line.find(' ') + 1)).c_str(), O_RDONLY | O_CLOEXEC);
        if (file < 0) continue;
        const void* const bytes = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (bytes != MAP_FAILED) fonts.push_back({static_cast<const unsigned char*>(bytes), face});
    }
    return fonts;
}

bool has_animations_off() {
    if (is_mac) return output_of("defaults read com.apple.universalaccess reduceMotion 2>/dev/null") == "1\n";
    return output_of("gsettings get org.gnome.desktop.interface enable-animations 2>/dev/null") == "false\n";
}

void show_failure(const std::string& /*message*/) {} // A desktop keeps standard error in its log.

Expected<int> run_window_program(char** argv) {
    std::error_code unknown;
    files::Path self = std::filesystem::canonical("/proc/self/exe", unknown);
    if (unknown) self = std::filesystem::canonical(argv[0], unknown);
    // With no folder, the name is looked up in PATH, as this program's was.
    const files::Path program = self.parent_path() / "glassbox-window";
    execvp(program.c_str(), argv); // It takes this program's place, and so gets its signals.
    return files::cannot("start", program);
}

std::unique_ptr<FileChooser> System::choose_file(const FileRequest& request) {
    const bool saving = request.purpose == FileRequest::Purpose::Save;
    const bool wants_folder = request.purpose == FileRequest::Purpose::OpenFolder;
    const std::string suggestion = request.suggestion.string();
    std::vector<std::string> zenity{"zenity", "--file-selection", "--title=" + request.title,
                                    "--filename=" + suggestion};
    if (saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
    if (wants_folder) zenity.emplace_back("--directory");
    if (std::unique_ptr<FileChooser> dialog = spawn(zenity)) return dialog;
    if (wants_folder)
        return spawn({"kdialog", "--title", request.title, "--getexistingdirectory", suggestion});
    return spawn({"kdialog", "--title", request.title, saving ? "--getsavefilename" : "--getopenfilename",
                  suggestion});
}

void System::catch_stop_requests() {
    no_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    doorbell = open_pipe();
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
}

bool System::stop_requested() const {
    return wants_to_stop_ || caught != 0;
}

void obey_stop_request() {
    if (caught == 0) return;
    std::signal(caught, SIG_DFL);
    std::raise(caught);
}

// A signal handler itself may call almost nothing, so a thread does the waking.
std::jthread on_stop_request(void (*wake)()) {
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, ring);
        pollfd rung{.fd = doorbell.from, .events = POLLIN};
        while (caught == 0 && !done.stop_requested()) poll(&rung, 1, -1);
        if (caught != 0) wake();
    });
}

} // namespace glassbox::platform
