#include "grading/linux/sandbox.hpp"

#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <cstring>

namespace glassbox::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_path = "/usr/bin:/bin:/usr/local/bin";

std::string whole_path() {
    const char* const path = std::getenv("PATH");
    return std::string(system_path) + ':' + (path != nullptr ? path : "");
}

std::optional<files::Path> find_program(std::string_view name, std::string_view within) {
    const std::string path = whole_path();
    for (const std::string_view folder : text::split(path, ":")) {
        std::error_code error;
        files::Path found = fs::canonical(files::Path(folder) / name, error);
        const bool is_absolute = folder.starts_with('/'); // "." may be a student's folder.
        if (!error && is_absolute && found.native().starts_with(within) && access(found.c_str(), X_OK) == 0)
            return found;
    }
    return std::nullopt;
}

/// Options that came with bubblewrap 0.7 and 0.8, and that it refuses when it is set-uid. A program that
/// knows an option has the option's name in it.
bool bubblewrap_has(std::string_view option) {
    static const std::string program = [] {
        const files::Path path = find_bubblewrap().value_or("");
        struct stat facts{};
        const bool is_set_uid = stat(path.c_str(), &facts) == 0 && (facts.st_mode & S_ISUID) != 0;
        return is_set_uid ? "" : files::read(path, 16 * files::mebibyte).value_or("");
    }();
    return program.contains(option);
}

/// The installed programs and libraries, and the little of /etc that they need. All of it is read-only.
Words system_folders() {
    Words words = {"--ro-bind", "/usr", "/usr"};
    std::error_code error;
    for (const char* folder : {"/bin", "/lib", "/lib64"}) {
        const files::Path target = fs::read_symlink(folder, error);
        append(words, error ? Words{"--ro-bind-try", folder, folder} : Words{"--symlink", target, folder});
    }
    Words settings = {"/etc/ld.so.cache", "/etc/alternatives"};
    for (fs::directory_iterator at("/etc", error), end; !error && at != end; at.increment(error))
        if (text::mentions(at->path().native(), {"/java", "/crypto-policies"}))
            settings.push_back(at->path());
    for (const std::string& path : settings) append(words, {"--ro-bind-try", path, path});
    return words;
}

Words bubblewrap(const Workspace& workspace, Guest guest) {
    Words words = {find_bubblewrap().value_or("bwrap"), "--unshare-all", "--as-pid-1"};
    if (bubblewrap_has("--disable-userns")) append(words, {"--unshare-user", "--disable-userns"});
    append(words, system_folders());
    for (const std::string_view part : {"tools", "source", "built"}) {
        const bool is_writable = part == "built" && guest == Guest::Compiler;
        append(words,
               {is_writable ? "--bind" : "--ro-bind", workspace.outside(part), workspace.inside(part)});
    }
    if (bubblewrap_has("--size")) append(words, {"--size", std::to_string(max_written_bytes)});
    append(words, {"--tmpfs", workspace.inside("work"), "--proc", "/proc", "--dev", "/dev"});
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"});
    return words;
}

/// The kernel's cap stands behind the one that we watch for. Since Linux 5.14 it counts a sandbox's tasks
/// alone. Otherwise it counts all of the user's, so those that exist already must be allowed for.
int kernel_task_cap(const Workspace& workspace) {
    utsname kernel{};
    uname(&kernel);
    if (workspace.is_sandboxed() && bubblewrap_has("--unshare-user") &&
        strverscmp(kernel.release, "5.14") >= 0)
        return 2 * max_tasks;
    struct sysinfo machine{};
    sysinfo(&machine);
    return machine.procs + max_threads * max_tasks;
}

} // namespace

std::optional<files::Path> find_tool(std::string_view name, const Workspace& workspace) {
    return find_program(name, workspace.is_sandboxed() ? "/usr/" : "/");
}

std::optional<files::Path> find_bubblewrap() {
    return find_program("bwrap", "/");
}

Words warden_command(const Workspace& workspace, Guest guest) {
    Words words = workspace.is_sandboxed() ? bubblewrap(workspace, guest) : Words{};
    append(words, {workspace.inside("tools/warden"), std::to_string(kernel_task_cap(workspace)),
                   std::to_string(max_written_bytes), workspace.inside("source"), workspace.inside("work")});
    return words;
}

Words order_for(const Command& command, const Workspace& workspace) {
    const files::Path work = workspace.inside("work");
    Words words = {work / command.folder};
    append(words, {"PATH=" + (workspace.is_sandboxed() ? std::string(system_path) : whole_path()),
                   "HOME=" + work.string(), "TMPDIR=" + work.string(), "TERM=xterm", "LANG=C.UTF-8"});
    append(words, command.environment);
    words.emplace_back("--");
    append(words, command.words);
    return words;
}

} // namespace glassbox::grading
