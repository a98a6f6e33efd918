#pragma once

#include "cli/command_line.hpp"
#include "helpers/games.hpp"
#include "helpers/scratch_folder.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace glassbox::testing {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a command in this process, as `glassbox NAME WORDS... < input`, with its user files in `home`.
[[nodiscard]] inline Outcome run_command(const cli::Command& command, std::vector<std::string> words,
                                         const std::string& input = "", const ScratchFolder& home = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    words.insert(words.begin(), command.name);
    const cli::Terminal terminal{
        .in = in, .out = out, .err = err, .config_folder = home / "config", .data_folder = home / "data"};
    const cli::Exit status = cli::run_command_line(words, command, {&command, 1}, terminal);
    return {.status = static_cast<int>(status), .out = out.str(), .err = err.str()};
}

} // namespace glassbox::testing
