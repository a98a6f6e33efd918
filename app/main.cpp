#include "cli/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace glassbox::cli;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::vector<Command> commands{};
    return static_cast<int>(run_command_line(words, {}, commands, {std::cin, std::cout, std::cerr}));
}
