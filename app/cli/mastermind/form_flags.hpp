// The flags that say how a student's program writes its codes and clues, where that is not worked out
// rightly.
#pragma once

#include "cli/command.hpp"
#include "mastermind/checker/checker.hpp"

namespace glassbox::cli {

[[nodiscard]] Options form_options();

/// Gives the pegs, the alphabet and the names of the clues.
[[nodiscard]] Expected<mastermind::checker::Options> read_form(const Arguments& arguments);

} // namespace glassbox::cli
