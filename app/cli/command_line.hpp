#pragma once

#include "cli/command.hpp"

#include <span>

namespace glassbox::cli {

/// Reads the command line (without the program's name) and runs the command that it names, or `fallback`
/// when it names none. It also answers --help and --version.
[[nodiscard]] Exit run_command_line(std::span<const std::string> words, const Command& fallback,
                                    std::span<const Command> commands, const Terminal& terminal);

} // namespace glassbox::cli
