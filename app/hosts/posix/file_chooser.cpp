#include "hosts/posix/file_chooser.hpp"

#include "hosts/posix/pipe.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <optional>
#include <vector>

extern char** environ; // Not every system's headers declare it.

namespace glassbox::platform {
namespace {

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

        // Status 1 is both Cancel and "could not start". Warnings are common, but nobody cancels so soon.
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

} // namespace

std::unique_ptr<FileChooser> launch_file_chooser(const FileRequest& request) {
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

} // namespace glassbox::platform
