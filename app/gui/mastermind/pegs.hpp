// How Mastermind's pegs, marks and case look.
#pragma once

#include "glassbox/mastermind/code.hpp"
#include "gui/widgets/paint.hpp"

#include <array>

namespace glassbox::gui {

/// The colours of the digits from 1. Each is light enough for `peg_ink`.
inline constexpr std::array<Colour, mastermind::max_colours> peg_colours{
    rgb(0xff7a70), rgb(0xffdd55), rgb(0x63d67d), rgb(0x72aaff), rgb(0xcb9bff),
    rgb(0xffa345), rgb(0x5fdde5), rgb(0xffa6d0), rgb(0xcfd6e0)};
inline constexpr Colour crossed_out_peg = rgb(0x858fa3);
inline constexpr Colour peg_ink = rgb(0x141821);

/// The inside of the case is dark in both themes.
inline constexpr const Palette& case_colours = dark_palette;
inline constexpr Colour felt = rgb(0x12302f);
inline constexpr Colour felt_row = rgb(0x1b403e);

enum class PegLook { Plain, CrossedOut };

/// `pitch` is the distance from one peg's centre to the next.
void paint_peg(ImVec2 middle, float pitch, mastermind::Digit digit, PegLook look = PegLook::Plain);
void paint_hole(ImVec2 middle, float pitch);
/// Paints a padlock on the shoulder of the peg at `middle`.
void paint_lock(ImVec2 middle, float pitch);

/// `mark` is 'O' or '#'.
void paint_mark(ImVec2 middle, float size, char mark, const Palette& inks = palette());

/// Draws a row of pegs as a widget.
void code_widget(const mastermind::Code& code, float pitch);

/// Draws which digit of the guess earned which mark, and says why. It gives the secret away.
void explain_clue(const mastermind::Code& secret, const mastermind::Code& guess, float pitch = em(2.2F));

} // namespace glassbox::gui
