// A lesson as plain data. docs/lessons.md describes its file.
#pragma once

#include "replay/timeline.hpp"

#include <set>

namespace glassbox::lessons {

inline constexpr int format_version = 1;
inline constexpr std::size_t max_steps = 200;
inline constexpr std::size_t max_paragraphs = 12; ///< Of a note, and also the most choices of a question.
inline constexpr std::size_t max_paragraph_bytes = 1000;
inline constexpr replay::Position max_moves = 1000;

/// Stands among a step's panels, although it is none.
inline constexpr std::string_view reveal = "reveal";

struct Question {
    enum class Kind { None, Choice, Predict, Move };

    Kind kind = Kind::None;
    std::string text;
    std::string why; ///< Shown with the answer.
    // These three are for `Choice`. With neither choices nor a field, the question is an open one.
    std::vector<std::string> choices;
    std::size_t answer = 0;
    std::string field; ///< Where it is given, the engine's value of it is the answer.

    bool operator==(const Question&) const = default;
};

struct Step {
    std::string record; ///< As `record_for` writes it.
    replay::Position turn = 0;
    std::set<std::string> shown; ///< The keys of panels, and `reveal`.
    std::set<std::string> marks; ///< As in "clue 2", "cell H3", "draw 1" and "field turns".
    std::vector<std::string> note;
    Question question;

    bool operator==(const Step&) const = default;
};

/// It has at least one step.
struct Lesson {
    std::string title;
    std::vector<Step> steps;

    bool operator==(const Lesson&) const = default;
};

} // namespace glassbox::lessons
