#include "program/linux/sandbox.hpp"

#include "support/text.hpp"

#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <cstring>

namespace glassbox::program {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_path = "/usr/bin:/bin:/usr/local/bin";

std::string whole_path() {
    const char* const path = std::getenv("PATH");
    return std::string(path != nullptr ? path : "") + ':' + std::string(system_path);
}

files::Path bubblewrap_path() {
    const std::vector<files::Path> found = find_on_path("bwrap");
    return found.empty() ? "bwrap" : found.front();
}

/// Options that came with bubblewrap 0.7 and 0.8, and that it refuses when it is set-uid. A program that
/// knows an option has the option's name in it.
bool bubblewrap_has(std::string_view option) {
    static const std::string program = [] {
        const files::Path path = bubblewrap_path();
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

Words bubblewrap(const Workspace& workspace, Guest guest, const Words& tool_folders) {
    Words words = {bubblewrap_path(), "--unshare-all", "--as-pid-1"};
    if (bubblewrap_has("--disable-userns")) append(words, {"--unshare-user", "--disable-userns"});
    append(words, system_folders());
    for (const std::string_view part : {"tools", "source", "built", "draws"}) {
        const bool is_writable = part == (guest == Guest::Compiler ? "built" : "draws");
        append(words,
               {is_writable ? "--bind" : "--ro-bind", workspace.outside(part), workspace.inside(part)});
    }
    if (bubblewrap_has("--size")) append(words, {"--size", std::to_string(max_written_bytes)});
    append(words, {"--tmpfs", workspace.inside("work"), "--proc", "/proc", "--dev", "/dev"});
    for (const std::string& folder : tool_folders) append(words, {"--ro-bind", folder, folder});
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

std::vector<files::Path> find_on_path(std::string_view name) {
    std::vector<files::Path> found;
    const std::string path = whole_path();
    for (const std::string_view folder : text::split(path, ":")) {
        const files::Path file = files::Path(folder) / name;
        // A relative folder such as "." may be a student's.
        if (file.is_absolute() && access(file.c_str(), X_OK) == 0) found.push_back(file);
    }
    return found;
}

Words folders_of(const files::Path& tool) {
    Words folders;
    std::error_code error;
    // A virtual environment's tool is a link to the installation that it was made from, and needs both.
    for (const files::Path& file : {tool, fs::canonical(tool, error)}) {
        if (text::opens_with(file.native(), {"/usr/", "/bin/"})) continue;
        const files::Path prefix = file.parent_path().parent_path();
        const std::size_t before = folders.size();
        // A home folder, or its .local, holds much more than tools, so only a toolchain's usual parts are
        // shown.
        for (fs::directory_iterator at(prefix, error), end; !error && at != end; at.increment(error))
            if (const std::string name = at->path().filename();
                text::is_one_of(name, {"bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg"}) ||
                name.contains("-linux-"))
                folders.push_back(at->path());
        if (file.parent_path().filename() == "bin" && prefix != "/") continue;
        folders.resize(before);
        folders.push_back(file);
    }
    return folders;
}

Words supervisor_command(const Workspace& workspace, Guest guest, const Words& tool_folders) {
    Words words = workspace.is_sandboxed() ? bubblewrap(workspace, guest, tool_folders) : Words{};
    append(words, {workspace.inside("tools/supervisor"), std::to_string(kernel_task_cap(workspace)),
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

} // namespace glassbox::program
