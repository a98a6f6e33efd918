// The case that Mastermind is played in: its frame, its columns, and the cover over the code.
#pragma once

#include "gui/mastermind/windows.hpp"
#include "gui/widgets/paint.hpp"

namespace glassbox::gui {

/// The inside of the case is dark in both themes.
inline constexpr const Palette& case_colours = dark_palette;
inline constexpr Colour felt = rgb(0x12302f);
inline constexpr Colour felt_row = rgb(0x1b403e);

class BoardCase {
public:
    /// Width over height, for the usual code.
    static constexpr float shape = 0.78F;

    BoardCase(Box area, const mastermind::Rules& rules);

    /// The height of a row, and the distance from one peg to the next.
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] float number_x() const { return left_ + (pitch_ * 0.42F); }
    [[nodiscard]] float peg_x(int place) const;
    [[nodiscard]] float mark_x(int index) const;
    [[nodiscard]] Box row(float y) const;
    /// Where the guesses go.
    [[nodiscard]] Box rows() const;

    void paint() const;
    /// `opened` runs from 0, where the cover hides the code, to 1. With no `secret` it must be 0.
    void paint_code(const std::optional<mastermind::Code>& secret, float opened) const;
    /// Shows the code through its cover, marked as hidden from the player.
    void paint_revealed_code(const mastermind::Code& secret) const;
    /// What the marks mean, at the foot of the case, if they fit below `y`.
    void paint_legend(float y) const;
    /// `elapsed` runs from 0 to 1.
    void paint_confetti(float elapsed) const;

private:
    [[nodiscard]] Box well() const;

    Box area_;
    Box inside_;
    int pegs_;
    float pitch_;
    float left_;
};

} // namespace glassbox::gui
