#include "gui/mastermind/pegs.hpp"

#include "gui/look/widgets.hpp"
#include "mastermind/pairing.hpp"

namespace glassbox::gui {

using namespace mastermind;

namespace {

constexpr float peg_radius = 0.41F;

Colour colour_of(Mark mark) {
    if (mark == Mark::None) return palette().muted;
    return mark == Mark::Exact ? palette().good : palette().warm;
}

} // namespace

void paint_peg(ImVec2 middle, float pitch, Digit digit) {
    const float radius = pitch * peg_radius;
    canvas().AddCircleFilled(middle + ImVec2{0, pitch * 0.04F}, radius, faded(rgb(0x000000), 0.3F));
    canvas().AddCircleFilled(middle, radius, peg_colours.at(digit - 1));
    canvas().PathArcTo(middle, radius * 0.8F, 3.5F, 4.6F);
    canvas().PathStroke(faded(rgb(0xffffff), 0.6F), 0, pitch * 0.04F);
    write(middle, centre, std::to_string(digit),
          {.colour = peg_ink, .size = pitch * 0.54F, .font = theme().bold});
}

void paint_hole(ImVec2 middle, float pitch) {
    canvas().AddCircleFilled(middle, pitch * 0.13F, palette().line);
}

void paint_cover(ImVec2 middle, float pitch) {
    canvas().AddCircleFilled(middle, pitch * peg_radius, palette().hovered);
    write(middle, centre, "?", {.colour = palette().muted, .size = pitch * 0.54F, .font = theme().bold});
}

void paint_mark(ImVec2 middle, float size, char mark) {
    write(middle, centre, {&mark, 1},
          {.colour = colour_of(mark == 'O' ? Mark::Exact : Mark::Misplaced),
           .size = size,
           .font = theme().bold});
}

void code_widget(const Code& code, float pitch) {
    ImVec2 middle = ImGui::GetCursorScreenPos() + (ImVec2{pitch, pitch} / 2);
    for (const Digit digit : code) {
        paint_peg(middle, pitch, digit);
        middle.x += pitch;
    }
    ImGui::Dummy({pitch * static_cast<float>(code.size()), pitch});
}

void explain_clue(const Code& secret, const Code& guess) {
    const std::vector<Pairing> pairings = pair_digits(secret, guess);
    const float pitch = em(2.2F);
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
                         em(0.16F));
        paint_mark(at(position, mark_row), em(1.2F), pairing.mark == Mark::Exact ? 'O' : '#');
    }
    for (int position = 0; position < guess.size(); ++position) {
        paint_peg(at(position, secret_row), pitch, secret[position]);
        paint_peg(at(position, guess_row), pitch, guess[position]);
    }
    ImGui::Dummy(at(guess.size(), mark_row + 0.3F) - corner - ImVec2{pitch / 2, 0});
    for (const Pairing& pairing : pairings) paragraph(pairing.reason, colour_of(pairing.mark));
}

} // namespace glassbox::gui
