#include "platform/desktop/file_chooser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <optional>
#include <vector>

namespace glassbox::desktop {
namespace {

class ChooserProgram final : public platform::FileChooser {
public:
    ChooserProgram(pid_t process, int output) : process_(process), output_(output) {}
    ChooserProgram(const ChooserProgram&) = delete;
    ChooserProgram& operator=(const ChooserProgram&) = delete;

    ~ChooserProgram() override {
        if (process_) {
            kill(*process_, SIGKILL);
            waitpid(*process_, nullptr, 0);
        }
        close(output_);
    }

    Status poll() override {
        int status = 0;
        if (process_ && waitpid(*process_, &status, WNOHANG) == 0) return Status::Waiting;
        process_.reset();

        std::array<char, 8192> path{};
        answer_.assign(path.data(), std::max<ssize_t>(read(output_, path.data(), path.size()), 0));
        if (answer_.ends_with('\n')) answer_.pop_back();
        if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) return Status::Failed;
        return WEXITSTATUS(status) == 0 && !answer_.empty() ? Status::Chosen : Status::Cancelled;
    }

    files::Path chosen() const override { return answer_; }

private:
    std::optional<pid_t> process_;
    int output_;
    std::string answer_;
};

/// Starts a program with no shell between, so a file's name stays a name.
std::unique_ptr<platform::FileChooser> spawn(std::vector<std::string> words) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) return nullptr;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t redirection;
    posix_spawn_file_actions_init(&redirection);
    posix_spawn_file_actions_adddup2(&redirection, ends[1], STDOUT_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, arguments[0], &redirection, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&redirection);
    close(ends[1]);
    if (error == 0) return std::make_unique<ChooserProgram>(process, ends[0]);
    close(ends[0]);
    return nullptr;
}

} // namespace

std::unique_ptr<platform::FileChooser> launch_file_chooser(const platform::FileRequest& request) {
    const bool saving = request.purpose == platform::FileRequest::Purpose::Save;
    const std::string suggestion = request.suggestion.string();
    std::vector<std::string> zenity{"zenity", "--file-selection", "--filename=" + suggestion};
    if (saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
    if (std::unique_ptr<platform::FileChooser> dialog = spawn(zenity)) return dialog;
    return spawn({"kdialog", saving ? "--getsavefilename" : "--getopenfilename", suggestion});
}

} // namespace glassbox::desktop
