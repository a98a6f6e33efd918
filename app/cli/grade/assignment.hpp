// What `grade` needs from a game.
#pragma once

#include "cli/command.hpp"
#include "grading/check.hpp"
#include "grading/program.hpp"
#include "replay/timeline.hpp"
#include "support/progress.hpp"

#include <nlohmann/json.hpp>

namespace glassbox::cli {

struct Bug {
    std::string id;
    std::string name;
};

struct Graded {
    std::string path;
    grading::Checks checks;
    std::vector<Bug> bugs;   ///< The likeliest first.
    replay::Json example;    ///< The simplest case that it gets wrong, or null.
    std::string explanation; ///< Lines that work through the example.

    [[nodiscard]] grading::Verdict verdict() const { return grading::verdict_of(checks); }
};

/// Gives the checks that follow `builds`. There is no program where that did not pass.
using Grader = std::function<Graded(grading::Program*, Progress&)>;

/// The replies to a program's set-up questions.
using Answers = std::vector<std::string>;

struct Assignment {
    std::string game;
    Options options; ///< The flags that describe a program for this game.
    std::function<Expected<Grader>(const Arguments&, const Answers&)> make_grader;
};

} // namespace glassbox::cli
