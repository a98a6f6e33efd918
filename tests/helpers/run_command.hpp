#pragma once

#include "cli/command.hpp"
#include "helpers/both_games.hpp"
#include "helpers/scratch_folder.hpp"
#include "helpers/test_platform.hpp"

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
    TestPlatform platform(home.path());
    platform.in.str(input);
    words.insert(words.begin(), command.name);
    const cli::Exit status =
        cli::run_command_line(words, command, {&command, 1}, {platform.streams(), platform});
    return {.status = static_cast<int>(status), .out = platform.out.str(), .err = platform.err.str()};
}

} // namespace glassbox::testing
