#pragma once

#include "gui/frame/follower.hpp"
#include "gui/mastermind/board_case.hpp"

namespace glassbox::gui {

/// The covered code, the guesses so far, and the one being made.
class Board {
public:
    /// A click on any peg locks it in `draft`, or unlocks it.
    void draw(const MastermindContext& context, Draft& draft, Box area);

private:
    void follow(const MastermindContext& context);
    void draw_rows(const MastermindContext& context, Draft& draft, const BoardCase& board);
    void paint_clue(const BoardCase& board, float y, mastermind::Clue clue, int turn, int pegs) const;

    Watcher<Moment> moment_;
    Position cursor_ = 0;
    AutoScroll follower_;
    Animation clue_{0.35};
    Animation cover_{0.8};
    Animation confetti_{1.6};
};

} // namespace glassbox::gui
