// The private temporary folder of one submission. It holds:
//
//     source/   the copy of what was handed in
//     built/    what the compiler made of it
//     tools/    the supervisor, the overrides and the stand-in headers
//     draws     a byte for each random number
//     log       what a traced program has done
//     work/     a run's own copy of `source`. In the sandbox this stays empty, and memory is used
#pragma once

#include "program/sources.hpp"
#include "support/files.hpp"

#include <sys/types.h>
#include <unistd.h>

#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glassbox::program {

using Duration = std::chrono::microseconds;

inline constexpr int max_tasks = 64; ///< Processes and threads together.

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (is_open()) close(number_);
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_ = -1;
};

/// The files of `inside`, which the build embeds in Glassbox and a work area holds copies of.
namespace assets {
[[nodiscard]] std::string_view supervisor();
[[nodiscard]] std::string_view native_override();
[[nodiscard]] std::string_view tracer();
[[nodiscard]] std::string_view python_override();
[[nodiscard]] std::string_view java_override();
} // namespace assets

/// Programs run as this user when Glassbox is root. No cap binds root, and with no sandbox a program could
/// write its own mark.
inline constexpr uid_t nobody = 65534;

class WorkArea {
public:
    [[nodiscard]] static Expected<std::unique_ptr<WorkArea>> make(Containment containment,
                                                                  const Progress& progress);
    WorkArea(files::Path root, Containment containment, const Progress& progress);
    WorkArea(const WorkArea&) = delete;
    WorkArea& operator=(const WorkArea&) = delete;
    ~WorkArea();

    /// A traced program is played by a person, for as long as they like.
    Tracing tracing = Tracing::Off;

    [[nodiscard]] bool is_sandboxed() const { return containment_ == Containment::Sandbox; }
    [[nodiscard]] static bool runs_as_nobody() { return geteuid() == 0; }

    /// The path of a part of the work_area, as Glassbox sees it and as the program does.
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
    [[nodiscard]] bool is_spent() const {
        return is_cancelled() || (tracing == Tracing::Off && used_ >= max_total_time);
    }

private:
    [[nodiscard]] Expected<void> populate();

    files::Path root_;
    Containment containment_;
    const Progress* progress_;
    Descriptor lines_typed_;
    Descriptor draws_;
    Duration used_{};
};

} // namespace glassbox::program
