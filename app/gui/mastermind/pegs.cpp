#include "gui/mastermind/pegs.hpp"

#include "gui/widgets/widgets.hpp"
#include "mastermind/notation.hpp"

namespace glassbox::gui {

using namespace mastermind;

namespace {

constexpr float peg_radius = 0.41F;

Colour colour_of(Mark mark, const Palette& inks = palette()) {
    if (mark == Mark::None) return inks.muted;
    return mark == Mark::Exact ? inks.good : inks.warm;
}

} // namespace

void paint_peg(ImVec2 middle, float pitch, Digit digit, PegLook look) {
    const float radius = pitch * peg_radius;
    const Colour colour = look == PegLook::CrossedOut ? crossed_out_peg : peg_colours.at(digit - 1);
    canvas().AddCircleFilled(middle + ImVec2{0, pitch * 0.04F}, radius, faded(black, 0.35F));
    canvas().AddCircleFilled(middle, radius, colour);
    canvas().PathArcTo(middle, radius * 0.9F, -0.2F, 2.6F);
    canvas().PathStroke(faded(black, 0.16F), 0, radius * 0.2F);
    canvas().PathArcTo(middle, radius * 0.8F, 3.5F, 4.6F);
    canvas().PathStroke(faded(white, 0.6F), 0, pitch * 0.04F);
    if (look == PegLook::CrossedOut)
        canvas().AddLine(middle + (ImVec2{-0.8F, 0.8F} * radius), middle + (ImVec2{0.8F, -0.8F} * radius),
                         rgb(0xe5383b), pitch * 0.07F);
    write(middle, centre, std::to_string(digit),
          {.colour = peg_ink, .size = pitch * 0.54F, .font = theme().bold});
}

void paint_hole(ImVec2 middle, float pitch) {
    canvas().AddCircleFilled(middle + ImVec2{0, pitch * 0.025F}, pitch * 0.17F, faded(white, 0.16F));
    canvas().AddCircleFilled(middle, pitch * 0.17F, dark_palette.backdrop);
}

void paint_lock(ImVec2 middle, float pitch) {
    const ImVec2 at = middle + (ImVec2{0.3F, -0.26F} * pitch);
    canvas().AddCircleFilled(at, pitch * 0.2F, peg_ink);
    canvas().AddCircle(at - ImVec2{0, pitch * 0.045F}, pitch * 0.065F, white, 0, pitch * 0.03F);
    fill(Box::around(at + ImVec2{0, pitch * 0.045F}, ImVec2{0.2F, 0.14F} * pitch), white, pitch * 0.025F);
}

void paint_mark(ImVec2 middle, float size, char mark, const Palette& inks) {
    write(middle, centre, {&mark, 1},
          {colour_of(mark == 'O' ? Mark::Exact : Mark::Misplaced, inks), size, theme().bold});
}

void code_widget(const Code& code, float pitch) {
    ImVec2 middle = ImGui::GetCursorScreenPos() + (ImVec2{pitch, pitch} / 2);
    for (const Digit digit : code) {
        paint_peg(middle, pitch, digit);
        middle.x += pitch;
    }
    ImGui::Dummy({pitch * static_cast<float>(code.size()), pitch});
}

void explain_clue(const Code& secret, const Code& guess, float pitch) {
    const std::vector<Pairing> pairings = pair_digits(secret, guess);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto at = [&](int position, float row) {
        return corner + ImVec2{em(3.2F) + (pitch * (static_cast<float>(position) + 0.5F)), pitch * row};
    };
    constexpr float secret_row = 0.5F;
    constexpr float guess_row = 2.2F;
    constexpr float mark_row = 3.0F;
    for (const auto& [name, row] : {std::pair{"Code", secret_row}, {"Guess", guess_row}, {"Earns", mark_row}})
        write(corner + ImVec2{0, pitch * row}, left, name, {.colour = palette().muted});

    for (int position = 0; position < guess.size(); ++position) {
        const Pairing& pairing = pairings[position];
        if (!pairing.secret_position) {
            write(at(position, mark_row), centre, "–", {.colour = palette().muted});
            continue;
        }
        canvas().AddLine(at(position, guess_row - peg_radius),
                         at(*pairing.secret_position, secret_row + peg_radius), colour_of(pairing.mark),
                         pitch * 0.07F);
        paint_mark(at(position, mark_row), std::max(pitch * 0.55F, em()),
                   pairing.mark == Mark::Exact ? 'O' : '#');
    }
    for (int position = 0; position < guess.size(); ++position) {
        paint_peg(at(position, secret_row), pitch, secret[position]);
        paint_peg(at(position, guess_row), pitch, guess[position]);
    }
    ImGui::Dummy(at(guess.size(), mark_row + 0.3F) - corner - ImVec2{pitch / 2, 0});
    for (const Pairing& pairing : pairings) paragraph(pairing.reason, colour_of(pairing.mark));
}

} // namespace glassbox::gui
