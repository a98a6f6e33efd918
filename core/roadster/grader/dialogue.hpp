// One run of a student's program, seen as moves and their replies.
#pragma once

#include "grading/program.hpp"

#include <set>
#include <span>

namespace glassbox::roadster::grader {

/// A program and how to talk to it.
struct Subject {
    grading::Program& program;
    std::span<const std::string> answers;
    bool wants_capitals = false;
};

/// Answers whatever is asked between two moves, and knows when it may have misunderstood: a program that
/// breaks on a letter where it asked for a number has not broken the assignment.
class Dialogue {
public:
    /// Starts a run and gets as far as the first move.
    Dialogue(const Subject& subject, const grading::Luck& luck);

    void move(char key);
    void play_again();
    /// Says whatever leads out, until the run ends or it wants another move.
    void leave();
    /// Types one line and answers nothing.
    void type(std::string_view line);
    void end_input();

    /// All that was printed since the latest of those calls began.
    [[nodiscard]] const std::string& screen() const { return screen_; }
    [[nodiscard]] std::string news() const;
    [[nodiscard]] const grading::Output& output() const { return output_; }
    [[nodiscard]] bool is_offering() const;
    [[nodiscard]] bool is_playing() const { return output_.is_waiting() && !is_offering(); }

    /// Empty if the latest input was surely what the program asked for. Otherwise, as in "'w' at 'level?'".
    [[nodiscard]] const std::string& doubt() const { return doubt_; }

private:
    void send(std::string_view line);
    void receive(grading::Output output);
    void answer_questions();
    [[nodiscard]] bool wants_move() const;

    std::unique_ptr<grading::Run> run_;
    bool wants_capitals_;
    grading::Output output_;
    std::string screen_;
    std::string opening_; ///< What asked for this game's first move.
    std::string doubt_;
    std::set<std::string> move_prompts_; ///< The questions that have taken a move.
};

} // namespace glassbox::roadster::grader
