// What a student's program may see, written as a command line for bubblewrap and the warden.
#pragma once

#include "grading/linux/workspace.hpp"

#include <optional>

namespace glassbox::grading {

/// The system's own copy of a tool or, where the workspace lets it be seen, one from PATH. Links are
/// resolved.
[[nodiscard]] std::optional<files::Path> find_tool(std::string_view name, const Workspace& workspace);

[[nodiscard]] std::optional<files::Path> find_bubblewrap();

/// Only a compiler may write to the folder `built`.
enum class Guest { Compiler, Program };

[[nodiscard]] Words warden_command(const Workspace& workspace, Guest guest);

/// The words of `inside/order.hpp`. No variable of our own environment is passed on.
[[nodiscard]] Words order_for(const Command& command, const Workspace& workspace);

} // namespace glassbox::grading
