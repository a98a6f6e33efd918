// The list of commands, which the two executables share.
#pragma once

#include "cli/command.hpp"
#include "hosts/system.hpp"

namespace glassbox {

/// Does what the arguments say, and gives the exit status. With no command among them, it runs `window`.
[[nodiscard]] int run_program(int argc, char** argv, platform::System& system, const cli::Command& window);

} // namespace glassbox
