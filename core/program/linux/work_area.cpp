#include "program/linux/work_area.hpp"

#include "support/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <tuple>

namespace glassbox::program {
namespace {

namespace fs = std::filesystem;

constexpr mode_t readable = 0755;

/// Also removes what a program has locked with chmod.
void remove_tree(const files::Path& path) {
    std::error_code error;
    fs::remove_all(path, error);
    if (!error || !fs::is_directory(fs::symlink_status(path, error))) return;
    chmod(path.c_str(), S_IRWXU);
    for (fs::directory_iterator at(path, error), end; !error && at != end; at.increment(error))
        remove_tree(at->path());
    fs::remove(path, error);
}

} // namespace

Expected<std::unique_ptr<WorkArea>> WorkArea::make(Containment containment, const Progress& progress) {
    std::error_code error;
    files::Path parent = fs::canonical(fs::temp_directory_path(error), error);
    if (error) parent = "/tmp";
    std::string root = parent / "glassbox-grade-XXXXXX";
    if (mkdtemp(root.data()) == nullptr) return files::cannot("make a folder in", parent);
    auto work_area = std::make_unique<WorkArea>(root, containment, progress);
    return work_area->populate().transform([&] { return std::move(work_area); });
}

WorkArea::WorkArea(files::Path root, Containment containment, const Progress& progress)
    : root_(std::move(root)), containment_(containment), progress_(&progress) {}

WorkArea::~WorkArea() {
    remove_tree(root_);
}

Expected<void> WorkArea::populate() {
    if (runs_as_nobody())
        if (chown(root_.c_str(), 0, nobody) != 0 || chmod(root_.c_str(), S_IRWXU | S_IXGRP) != 0)
            return files::cannot("share", root_);
    // Only the root folder keeps other users out, so what is in it can be open to whoever the program is.
    for (const auto& [name, mode] :
         {std::pair{"source", readable}, {"built", ACCESSPERMS}, {"work", ACCESSPERMS}})
        if (mkdir(outside(name).c_str(), mode) != 0 || chmod(outside(name).c_str(), mode) != 0)
            return files::cannot("make", outside(name));
    for (const auto& [name, contents] : {std::pair{"tools/supervisor", assets::supervisor()},
                                         {"tools/override.so", assets::native_override()},
                                         {"tools/sitecustomize.py", assets::python_override()},
                                         {"tools/lines-typed", ""},
                                         {"draws", ""},
                                         {"log", ""}})
        if (Expected<void> written = write(name, contents); !written) return written;
    lines_typed_ = Descriptor(open(outside("tools/lines-typed").c_str(), O_WRONLY | O_CLOEXEC));
    draws_ = Descriptor(open(outside("draws").c_str(), O_WRONLY | O_CLOEXEC));
    for (const char* name : {"draws", "log"}) chmod(outside(name).c_str(), DEFFILEMODE);
    return {};
}

files::Path WorkArea::inside(const files::Path& part) const {
    if (!is_sandboxed()) return outside(part);
    return "/glassbox" / part;
}

std::string WorkArea::without_paths(std::string message) const {
    for (const char* part : {"work", "source", "built", "tools"})
        message = text::replace_all(std::move(message), inside(part).string() + '/', "");
    return message;
}

Expected<void> WorkArea::write(const files::Path& part, std::string_view contents) const {
    files::Path folder = root_;
    for (const files::Path& name : part.parent_path())
        if (folder /= name; mkdir(folder.c_str(), readable) == 0) chmod(folder.c_str(), readable);

    const files::Path path = outside(part);
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, readable));
    if (!file.is_open() || fchmod(file.number(), readable) != 0 ||
        ::write(file.number(), contents.data(), contents.size()) != std::ssize(contents))
        return files::cannot("write a copy of", part.filename());

    // Linux runs no file that is open for writing, as this is in any child that another thread has just
    // forked. Such a child shares our lock, so getting a second lock means that it has let go.
    flock(file.number(), LOCK_EX);
    file = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    flock(file.number(), LOCK_SH);
    flock(file.number(), LOCK_UN);
    return {};
}

void WorkArea::clear_work() const {
    if (is_sandboxed()) return;
    remove_tree(outside("work"));
    if (mkdir(outside("work").c_str(), ACCESSPERMS) == 0) chmod(outside("work").c_str(), ACCESSPERMS);
}

void WorkArea::show_lines_typed(std::uint32_t count) const {
    std::ignore = pwrite(lines_typed_.number(), &count, sizeof count, 0);
}

int WorkArea::take_draws() const {
    const off_t count = lseek(draws_.number(), 0, SEEK_END);
    if (count > 0) std::ignore = ftruncate(draws_.number(), 0);
    return static_cast<int>(count);
}

} // namespace glassbox::program
