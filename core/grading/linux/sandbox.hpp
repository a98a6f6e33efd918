// What a student's program may see, written as a command line for bubblewrap and the warden.
#pragma once

#include "grading/linux/workspace.hpp"

#include <optional>

namespace glassbox::grading {

/// The system's own copy of a tool or, where the workspace lets it be seen, one from PATH. Links are
/// resolved.
[[nodiscard]] std::optional<files::Path> find_tool(std::string_view name, const Workspace& workspace);

[[nodiscard]] std::optional<files::Path> find_bubblewrap();

[[nodiscard]] Words contained(const Command& command, const Workspace& workspace);

} // namespace glassbox::grading
