#pragma once

#include "gui/look/paint.hpp"
#include "gui/mastermind/windows.hpp"

namespace glassbox::gui {

/// The covered code, the rounds so far, and the guess being made.
class Board {
public:
    /// Fills `area` as far as its shape allows. A click on the draft takes that peg back, and those after it.
    void draw(const MastermindContext& context, mastermind::Code& draft, Box area);

private:
    struct Grid;

    void draw_rows(const MastermindContext& context, mastermind::Code& draft, const Grid& grid, int rows);
    void draw_round(const MastermindContext& context, const Grid& grid, float y, int number) const;

    Watcher<replay::Moment> moment_;
    int turns_ = 0;
    int frames_to_follow_ = 0;
    Watcher<float> height_; ///< Of the rows.
    Animation clue_{0.35};
};

} // namespace glassbox::gui
