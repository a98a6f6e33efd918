#include "gui/mastermind/board_case.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/paint.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace mastermind;

namespace {

// In pitches.
constexpr float number_width = 0.8F;
constexpr float mark_width = 0.46F;
constexpr float head_height = 1.75F;

constexpr Colour wood = rgb(0x96613a);
constexpr Colour brass = rgb(0xd9ae5c);
constexpr Colour dark_brass = rgb(0x4a3210);

float row_width(int pegs) {
    return number_width + (static_cast<float>(pegs) * (1 + mark_width)) + 0.4F;
}

float pitch_for(ImVec2 size, const Rules& rules) {
    // Room for every turn that the rules allow, while the pegs stay easy to read. Further rows scroll.
    const auto for_rows = [&](int rows) { return size.y / (static_cast<float>(rows) + head_height + 0.2F); };
    const float by_height =
        std::max(for_rows(std::max(rules.rounds.value_or(0), 7)), std::min(for_rows(4), em(1.7F)));
    return std::floor(std::max(std::min(size.x / (row_width(rules.pegs) + 0.4F), by_height), 4.0F));
}

} // namespace

BoardCase::BoardCase(Box area, const Rules& rules)
    : area_(area), inside_(area.inset(std::round(std::min(area.size().x, area.size().y) / 34))),
      pegs_(rules.pegs), pitch_(pitch_for(inside_.size(), rules)),
      left_(std::round(inside_.centre().x - (pitch_ * row_width(pegs_) / 2))) {}

float BoardCase::peg_x(int place) const {
    return left_ + (pitch_ * (number_width + static_cast<float>(place) + 0.5F));
}

float BoardCase::mark_x(int index) const {
    return peg_x(pegs_) + (pitch_ * ((mark_width * static_cast<float>(index)) - 0.1F));
}

Box BoardCase::row(float y) const {
    return Box::at({left_, y - (pitch_ * 0.48F)}, ImVec2{row_width(pegs_), 0.96F} * pitch_);
}

Box BoardCase::rows() const {
    const float top = std::round(inside_.min.y + (pitch_ * head_height));
    return {{inside_.min.x, top},
            {inside_.max.x, top + (pitch_ * std::max(std::floor((inside_.max.y - top) / pitch_), 1.0F))}};
}

Box BoardCase::well() const {
    const float top = inside_.min.y + (pitch_ * 0.24F);
    return {{peg_x(0) - (pitch_ * 0.6F), top}, {peg_x(pegs_ - 1) + (pitch_ * 0.6F), top + (pitch_ * 1.14F)}};
}

void BoardCase::paint() const {
    const float rim = inside_.min.x - area_.min.x;
    fill_frame(area_, inside_, wood, rim * 1.6F);
    for (const float depth : {0.3F, 0.62F})
        outline(area_.inset(rim * depth), faded(black, 0.1F), rim * (1.6F - depth));
    outline(area_.inset(1), faded(white, 0.22F), rim * 1.5F);
    fill(inside_, felt, rim * 0.7F);
    paint_rim(inside_.inset(rim * 0.2F), rim * 2.5F, faded(black, 0.3F));

    const Box head = inside_.top(pitch_ * (head_height - 0.13F));
    canvas().AddRectFilled(head.min, head.max, felt_row, rim * 0.7F, ImDrawFlags_RoundCornersTop);
    fade({{head.min.x, head.max.y}, head.max}, {{head.min.x, head.max.y + rim}, head.max + ImVec2{0, rim}},
         faded(black, 0.5F));
    outline(inside_, faded(black, 0.6F), rim * 0.7F, std::max(rim * 0.14F, 1.0F));
    fill(well(), case_colours.backdrop, pitch_ * 0.2F);
}

void BoardCase::paint_code(const std::optional<Code>& secret, float opened) const {
    const Box hole = well();
    if (secret)
        for (int place = 0; place < pegs_; ++place)
            paint_peg({peg_x(place), hole.centre().y}, pitch_, (*secret)[place]);

    // The cover slides into the case, until only its grip is left in sight.
    const ImVec2 slid{(hole.size().x + (pitch_ * 0.06F)) * opened, 0};
    const Box cover{hole.min + slid - ImVec2{pitch_ * 0.04F, 0}, hole.max + slid + ImVec2{pitch_ * 0.04F, 0}};
    const float slot = hole.max.x + (pitch_ * 0.3F);
    canvas().PushClipRect(inside_.min, {slot, inside_.max.y}, true);
    fill({cover.min + ImVec2{0, pitch_ * 0.06F}, cover.max + ImVec2{0, pitch_ * 0.06F}}, faded(black, 0.4F),
         pitch_ * 0.2F);
    fill(cover, brass, pitch_ * 0.2F);
    fill(cover.inset(pitch_ * 0.06F).top(pitch_ * 0.42F), faded(white, 0.2F), pitch_ * 0.16F);
    for (const float x : {0.13F, 0.21F})
        fill(Box::around({cover.min.x + (pitch_ * x), cover.centre().y}, ImVec2{0.03F, 0.5F} * pitch_),
             faded(dark_brass, 0.6F));
    for (int place = 0; place < pegs_; ++place)
        write(ImVec2{peg_x(place), hole.centre().y} + slid, centre, "?",
              {dark_brass, pitch_ * 0.66F, theme().bold});
    canvas().PopClipRect();

    constexpr std::string_view name = "the code";
    const float name_x = slot + (pitch_ * 0.12F);
    write({name_x, hole.centre().y}, left, name,
          fitted(name, inside_.max.x - name_x - em(0.2F), {case_colours.muted, pitch_ * 0.4F}));
}

void BoardCase::paint_revealed_code(const Code& secret) const {
    const Box hole = well();
    for (int place = 0; place < pegs_; ++place)
        paint_peg({peg_x(place), hole.centre().y}, pitch_, secret[place]);
    dashed_outline(hole, case_colours.secret, std::max(pitch_ * 0.05F, 1.0F), pitch_ * 0.16F);
    const float tag_x = hole.max.x + (pitch_ * 0.15F);
    const Box tag = Box::at({tag_x, hole.centre().y - (pitch_ * 0.3F)},
                            {std::min(pitch_ * 1.8F, inside_.max.x - tag_x - em(0.2F)), pitch_ * 0.6F});
    paint_tag(tag, "hidden", case_colours.secret, case_colours.on_accent);
}

void BoardCase::paint_legend(float y) const {
    constexpr std::string_view exact = "right digit, right place";
    constexpr std::string_view misplaced = "right digit, wrong place";
    const Pen pen = fitted(misplaced, inside_.size().x * 0.78F,
                           {case_colours.muted, std::clamp(pitch_ * 0.36F, em(0.85F), em(1.4F))});
    const float top = inside_.max.y - (pen.size * 3.4F);
    if (top < y) return;
    const float x = inside_.centre().x - (measure(misplaced, pen).x / 2) + (pen.size * 0.6F);
    for (float line = top + (pen.size * 0.8F);
         const auto& [mark, meaning] : {std::pair{'O', exact}, {'#', misplaced}}) {
        paint_mark({x - (pen.size * 0.8F), line}, pen.size * 1.2F, mark, case_colours);
        write({x, line}, left, meaning, pen);
        line += pen.size * 1.4F;
    }
}

void BoardCase::paint_confetti(float elapsed) const {
    constexpr int pieces = 70;
    const ImVec2 size = inside_.size();
    canvas().PushClipRect(inside_.min, inside_.max, true);
    for (int piece = 0; piece < pieces; ++piece) {
        const ImVec2 thrown{(scatter(piece, 0) - 0.5F) * 1.3F, (scatter(piece, 1) * 0.9F) - 0.45F};
        const ImVec2 place =
            well().centre() + (size * ((thrown * elapsed) + ImVec2{0, 0.8F * elapsed * elapsed}));
        const float angle = (scatter(piece, 2) + elapsed) * 14;
        const ImVec2 half = ImVec2{std::cos(angle), std::sin(angle)} * (pitch_ * 0.1F);
        canvas().AddLine(place - half, place + half,
                         faded(peg_colours.at(piece % max_colours), ramp(elapsed, 1, 0.7F)), pitch_ * 0.1F);
    }
    canvas().PopClipRect();
}

} // namespace glassbox::gui
