// The private temporary folder of one submission. It holds:
//
//     source/   the copy of what was handed in
//     built/    what the compiler made of it
//     tools/    the supervisor, the overrides and the stand-in headers
//     draws     a byte for each random number
//     work/     a run's own copy of `source`. In the sandbox this stays empty, and memory is used
#pragma once

#include "program/build.hpp"
#include "program/linux/command.hpp"
#include "program/linux/descriptor.hpp"

#include <sys/types.h>

namespace glassbox::program {

/// Whom programs run as when we are root. No cap binds root, and with no sandbox it could write its own mark.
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
    [[nodiscard]] static bool runs_as_nobody() { return geteuid() == 0; }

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

    /// The random numbers that were drawn since the last call.
    [[nodiscard]] int take_draws() const;

    void charge(Duration time) { used_ += time; }
    [[nodiscard]] bool is_cancelled() const { return progress_->cancelled(); }
    [[nodiscard]] bool is_spent() const { return is_cancelled() || used_ >= max_total_time; }

private:
    [[nodiscard]] Expected<void> furnish();

    files::Path root_;
    Containment containment_;
    const Progress* progress_;
    Descriptor lines_typed_;
    Descriptor draws_;
    Duration used_{};
};

} // namespace glassbox::program
