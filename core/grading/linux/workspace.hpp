// The private temporary folder of one submission. It holds:
//
//     source/   the copy of what was handed in
//     built/    what the compiler made of it
//     tools/    the warden and the luck libraries
//     work/     a run's own copy of `source`. In the sandbox this stays empty, and /tmp is used
#pragma once

#include "grading/linux/command.hpp"
#include "grading/linux/descriptor.hpp"
#include "grading/submission.hpp"

#include <sys/types.h>

namespace glassbox::grading {

/// Whom the sandbox runs as when we are root, since no cap on processes binds root.
inline constexpr uid_t nobody = 65534;

class Workspace {
public:
    [[nodiscard]] static Expected<std::unique_ptr<Workspace>> make(Containment containment,
                                                                   const Progress& progress);
    Workspace(files::Path root, Containment containment, const Progress& progress);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    [[nodiscard]] bool is_sandboxed() const { return containment_ == Containment::Sandbox; }
    [[nodiscard]] bool runs_as_nobody() const { return is_sandboxed() && geteuid() == 0; }

    /// Where a part of the workspace is for us, and where for the program.
    [[nodiscard]] files::Path outside(const files::Path& part) const { return root_ / part; }
    [[nodiscard]] files::Path inside(const files::Path& part) const;

    /// Takes our folders out of a message, so that it reads the same each time.
    [[nodiscard]] std::string without_paths(std::string message) const;

    /// Writes a file that the program may read and run, with any folders that it needs.
    [[nodiscard]] Expected<void> write(const files::Path& part, std::string_view contents) const;
    void clear_work() const;

    /// The program's clock reads this count, so that time passes for it as it would with a person typing.
    void show_lines_typed(std::uint32_t count) const;

    void charge(Duration time) { used_ += time; }
    [[nodiscard]] bool is_cancelled() const { return progress_->cancelled(); }
    [[nodiscard]] bool is_spent() const { return is_cancelled() || used_ >= max_total_time; }

private:
    [[nodiscard]] Expected<void> furnish();

    files::Path root_;
    Containment containment_;
    const Progress* progress_;
    Descriptor lines_typed_;
    Duration used_{};
};

[[nodiscard]] std::string replace_all(std::string text, std::string_view from, std::string_view to);

} // namespace glassbox::grading
