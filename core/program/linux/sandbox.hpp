// What a student's program may see, written as a command line for bubblewrap and the supervisor.
#pragma once

#include "program/linux/workspace.hpp"

namespace glassbox::program {

/// Every program of that name on PATH, and then in the system's folders.
[[nodiscard]] std::vector<files::Path> find_on_path(std::string_view name);

/// What the sandbox must show, beside the system's folders, for a tool to work.
[[nodiscard]] Words folders_of(const files::Path& tool);

/// Only a compiler may write to the folder `built`.
enum class Guest { Compiler, Program };

[[nodiscard]] Words supervisor_command(const Workspace& workspace, Guest guest, const Words& tool_folders);

/// The words of `inside/order.hpp`. No variable of our own environment is passed on.
[[nodiscard]] Words order_for(const Command& command, const Workspace& workspace);

} // namespace glassbox::program
