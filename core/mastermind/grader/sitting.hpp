// One run of a student's program, written down as the checker would have read it from a transcript.
#pragma once

#include "mastermind/grader/manner.hpp"

namespace glassbox::mastermind::grader {

class Sitting {
public:
    /// Starts the program and answers its set-up questions.
    Sitting(grading::Program& program, const Manner& manner, const grading::Luck& luck);

    /// The round has no `reply` yet. Its sequel is `Prompt` if the game goes on, and `Nothing` if it ends
    /// with no known words.
    [[nodiscard]] checker::PrintedRound guess(const Code& code);

    /// Types anything at all, a line at a time.
    void type(std::string_view lines);
    void end_input() { last_ = run_->end_input(); }

    /// What was printed before the first guess, less the set-up questions.
    [[nodiscard]] const std::string& opening() const { return opening_; }
    [[nodiscard]] const grading::Output& last() const { return last_; }

    /// It has ended, or asks for something else than a guess.
    [[nodiscard]] bool has_left_the_game() const;

private:
    Manner manner_;
    std::unique_ptr<grading::Run> run_;
    grading::Output last_;
    std::string opening_;
    std::vector<std::string> prompt_; ///< The last lines before the first guess.
};

} // namespace glassbox::mastermind::grader
