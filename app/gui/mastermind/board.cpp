#include "gui/mastermind/board.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/play_frame.hpp"

#include <cmath>
#include <ranges>

namespace glassbox::gui {

using namespace mastermind;

namespace {

// These lengths are in pitches.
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
        std::max(for_rows(std::max(rules.rounds.value_or(0), 7)), std::min(for_rows(4), em(2)));
    return std::floor(std::max(std::min(size.x / (row_width(rules.pegs) + 0.4F), by_height), 4.0F));
}

/// The case that the game is played in: its frame, its columns, and the cover over the code.
class BoardCase {
public:
    BoardCase(Box area, const Rules& rules)
        : area_(area), inside_(area.inset(std::round(std::min(area.size().x, area.size().y) / 34))),
          pegs_(rules.pegs), pitch_(pitch_for(inside_.size(), rules)),
          left_(std::round(inside_.centre().x - (pitch_ * row_width(pegs_) / 2))) {}

    /// The height of a row, and the distance from one peg to the next.
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] float number_x() const { return left_ + (pitch_ * 0.42F); }
    [[nodiscard]] float peg_x(int place) const {
        return left_ + (pitch_ * (number_width + static_cast<float>(place) + 0.5F));
    }

    [[nodiscard]] float mark_x(int index) const {
        return peg_x(pegs_) + (pitch_ * ((mark_width * static_cast<float>(index)) - 0.1F));
    }

    [[nodiscard]] Box row(float y) const {
        return Box::at({left_, y - (pitch_ * 0.48F)}, ImVec2{row_width(pegs_), 0.96F} * pitch_);
    }

    /// Where the guesses go.
    [[nodiscard]] Box rows() const {
        const float top = std::round(inside_.min.y + (pitch_ * head_height));
        return {{inside_.min.x, top},
                {inside_.max.x, top + (pitch_ * std::max(std::floor((inside_.max.y - top) / pitch_), 1.0F))}};
    }

    void paint() const {
        const float rim = inside_.min.x - area_.min.x;
        fill_frame(area_, inside_, wood, rim * 1.6F);
        for (const float depth : {0.3F, 0.62F})
            outline(area_.inset(rim * depth), faded(black, 0.1F), rim * (1.6F - depth));
        outline(area_.inset(1), faded(white, 0.22F), rim * 1.5F);
        fill(inside_, felt, rim * 0.7F);
        paint_rim(inside_.inset(rim * 0.2F), rim * 2.5F, faded(black, 0.3F));

        const Box head = inside_.top(pitch_ * (head_height - 0.13F));
        canvas().AddRectFilled(head.min, head.max, felt_row, rim * 0.7F, ImDrawFlags_RoundCornersTop);
        fade({{head.min.x, head.max.y}, head.max},
             {{head.min.x, head.max.y + rim}, head.max + ImVec2{0, rim}}, faded(black, 0.5F));
        outline(inside_, faded(black, 0.6F), rim * 0.7F, std::max(rim * 0.14F, 1.0F));
        fill(well(), case_colours.backdrop, pitch_ * 0.2F);
    }

    /// `opened` runs from 0, where the cover hides the code, to 1. With no `secret` it must be 0.
    void paint_code(const std::optional<Code>& secret, float opened) const {
        const Box hole = well();
        if (secret)
            for (int place = 0; place < pegs_; ++place)
                paint_peg({peg_x(place), hole.centre().y}, pitch_, (*secret)[place]);

        // The cover slides into the case, until only its grip is left in sight.
        const ImVec2 slid{(hole.size().x + (pitch_ * 0.06F)) * opened, 0};
        const Box cover{hole.min + slid - ImVec2{pitch_ * 0.04F, 0},
                        hole.max + slid + ImVec2{pitch_ * 0.04F, 0}};
        const float slot = hole.max.x + (pitch_ * 0.3F);
        canvas().PushClipRect(inside_.min, {slot, inside_.max.y}, true);
        fill({cover.min + ImVec2{0, pitch_ * 0.06F}, cover.max + ImVec2{0, pitch_ * 0.06F}},
             faded(black, 0.4F), pitch_ * 0.2F);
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

    /// Shows the code through its cover, marked as hidden from the player.
    void paint_revealed_code(const Code& secret) const {
        const Box hole = well();
        for (int place = 0; place < pegs_; ++place)
            paint_peg({peg_x(place), hole.centre().y}, pitch_, secret[place]);
        dashed_outline(hole, case_colours.secret, std::max(pitch_ * 0.05F, 1.0F), pitch_ * 0.16F);
        const float tag_x = hole.max.x + (pitch_ * 0.15F);
        const Box tag = Box::at({tag_x, hole.centre().y - (pitch_ * 0.3F)},
                                {std::min(pitch_ * 1.8F, inside_.max.x - tag_x - em(0.2F)), pitch_ * 0.6F});
        paint_tag(tag, "hidden", case_colours.secret, case_colours.on_accent);
    }

    /// Explains the marks at the foot of the case, if that fits below `y`.
    void paint_legend(float y) const {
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

    /// `elapsed` runs from 0 to 1.
    void paint_confetti(float elapsed) const {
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
                             faded(peg_colours.at(piece % max_colours), ramp(elapsed, 1, 0.7F)),
                             pitch_ * 0.1F);
        }
        canvas().PopClipRect();
    }

private:
    [[nodiscard]] Box well() const {
        const float top = inside_.min.y + (pitch_ * 0.24F);
        return {{peg_x(0) - (pitch_ * 0.6F), top},
                {peg_x(pegs_ - 1) + (pitch_ * 0.6F), top + (pitch_ * 1.14F)}};
    }

    Box area_;
    Box inside_;
    int pegs_;
    float pitch_;
    float left_;
};

void draw_peg(const MastermindContext& context, GuessDraft& draft, ImVec2 middle, float pitch, int place,
              Digit digit) {
    const bool is_playing = !context.game_progress.is_over();
    paint_peg(middle, pitch, digit,
              is_playing && draft.is_crossed_out(digit) ? PegLook::CrossedOut : PegLook::Plain);
    if (!is_playing || !is_pointed_at(Box::around(middle, {pitch, pitch}))) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (finger_size() == 0) paint_lock(middle, pitch);
    if (was_clicked()) draft.toggle_lock(place, digit);
}

void draw_draft(const MastermindContext& context, GuessDraft& draft, const BoardCase& board, float y) {
    const float pitch = board.pitch();
    for (int place = 0; place < context.views.now().rules.pegs; ++place) {
        const ImVec2 middle{board.peg_x(place), y};
        paint_hole(middle, pitch);
        if (const std::optional<Digit> digit = draft.at(place))
            draw_peg(context, draft, middle, pitch, place, *digit);
        if (draft.is_locked(place)) paint_lock(middle, pitch);
        if (place == draft.next_place() && context.has_keyboard)
            canvas().AddCircle(middle, pitch * 0.38F, case_colours.accent, 0, pitch * 0.05F);
    }
}

/// Explains a clue in a tooltip above or below its row, so that the row stays visible.
void explain_row(Box row, const Code& secret, const Code& guess) {
    outline(row, case_colours.secret, row.size().y * 0.25F, em(0.1F));
    const ImVec2 screen = ImGui::GetMainViewport()->Size;
    const float width = std::min(em(25), screen.x);
    const bool below = row.centre().y < screen.y / 2;
    ImGui::SetNextWindowPos(
        {std::min(row.centre().x, screen.x - width), below ? row.max.y + em(0.3F) : row.min.y - em(0.3F)},
        ImGuiCond_Always, {0, below ? 0.0F : 1.0F});
    ImGui::SetNextWindowSize({width, 0});
    if (!ImGui::BeginTooltip()) return;
    explain_clue(secret, guess);
    ImGui::EndTooltip();
}

/// `progress` runs from 0 to 1 as the marks appear.
void paint_clue(const BoardCase& board, float y, Clue clue, int pegs, float progress) {
    const float shown = progress * static_cast<float>(pegs);
    for (int index = 0; index < pegs; ++index) {
        const ImVec2 middle{board.mark_x(index), y};
        if (index < clue.exact + clue.misplaced && static_cast<float>(index) < shown) {
            paint_mark(middle, board.pitch() * 0.58F, index < clue.exact ? 'O' : '#', case_colours);
        } else {
            paint_hole(middle, board.pitch() * 0.36F);
        }
    }
}

void draw_rows(const MastermindContext& context, GuessDraft& draft, const BoardCase& board,
               const Animation& last_clue) {
    const View seen = context.views.now();
    const float pitch = board.pitch();
    const int used = seen.turns + (seen.secret ? 0 : 1);

    // Empty rows stand for turns that are left, so a game with no limit has none.
    const int first = static_cast<int>(ImGui::GetScrollY() / pitch);
    const int end = std::min(first + static_cast<int>(ImGui::GetWindowHeight() / pitch) + 1,
                             seen.rules.rounds.value_or(used));
    for (int turn = first + 1; turn <= end; ++turn) {
        const float y = ImGui::GetCursorScreenPos().y + (pitch * (static_cast<float>(turn) - 0.5F));
        const bool is_current = turn == used && !seen.secret;
        fill(board.row(y), is_current && context.has_keyboard ? case_colours.selected : felt_row,
             pitch * 0.25F);
        if (turn == used && seen.result == Result::Won)
            outline(board.row(y).inset(1), case_colours.good, pitch * 0.25F, pitch * 0.045F);
        const std::string number = std::to_string(turn);
        write({board.number_x(), y}, centre, number,
              fitted(number, pitch * 0.7F,
                     {is_current ? case_colours.text : case_colours.muted, pitch * 0.4F}));

        if (is_current) {
            draw_draft(context, draft, board, y);
        } else if (turn > seen.turns) {
            for (int place = 0; place < seen.rules.pegs; ++place) paint_hole({board.peg_x(place), y}, pitch);
        } else {
            const Round round = context.views.at(turn).last.value();
            for (int place = 0; place < seen.rules.pegs; ++place)
                draw_peg(context, draft, {board.peg_x(place), y}, pitch, place, round.guess[place]);
            paint_clue(board, y, round.clue, seen.rules.pegs,
                       turn == context.views.cursor() ? last_clue.progress() : 1);
            if (context.marks.contains(text::format("clue {}", turn)))
                highlight(board.row(y).inset(pitch * 0.03F));
            if (context.revealed != nullptr && is_pointed_at(board.row(y)))
                explain_row(board.row(y), context.revealed->state().secret, round.guess);
        }
    }
}

} // namespace

std::optional<int> GuessDraft::next_place() const {
    const int filled = beginning().size();
    return filled < pegs_ ? std::optional(filled) : std::nullopt;
}

Code GuessDraft::beginning() const {
    Code code;
    for (const Place& place : places_) {
        if (!place.digit) break;
        code.push_back(*place.digit);
    }
    return code;
}

Code GuessDraft::digits() const {
    Code code;
    for (const Place& place : places_)
        if (place.digit) code.push_back(*place.digit);
    return code;
}

bool GuessDraft::erase() {
    for (Place& place : std::views::reverse(places_))
        if (place.digit && !place.is_locked) {
            place = {};
            return true;
        }
    return false;
}

bool GuessDraft::erase_all() {
    bool erased = false;
    while (erase()) erased = true;
    return erased;
}

void GuessDraft::toggle_lock(int place, Digit digit) {
    places_.at(place) = is_locked(place) && at(place) == digit ? Place{} : Place{digit, true};
}

void Board::draw(const MastermindContext& context, GuessDraft& draft, Box area) {
    animate(context);
    const View seen = context.views.now();
    const BoardCase board(area, seen.rules);
    board.paint();
    if (context.reveals_on_board && !seen.secret) {
        board.paint_revealed_code(context.revealed->state().secret);
    } else {
        board.paint_code(seen.secret, seen.secret ? ramp(cover_.elapsed(), 0, 1) : 0);
    }
    const int used = seen.turns + (seen.secret ? 0 : 1);
    const int rows = seen.rules.rounds.value_or(used);
    board.paint_legend(board.rows().min.y + (board.pitch() * static_cast<float>(rows)));
    draw_in("rows", board.rows(), [&] {
        if (scroll_.row_to_show(context.views.moment(), used))
            ImGui::SetScrollY(
                std::max((board.pitch() * static_cast<float>(used)) - ImGui::GetWindowHeight(), 0.0F));
        draw_rows(context, draft, board, clue_);
        ImGui::Dummy({1, board.pitch() * static_cast<float>(rows)});
        if (confetti_.running()) board.paint_confetti(confetti_.elapsed());
    });
}

void Board::animate(const MastermindContext& context) {
    if (moment_.changed(context.views.moment())) {
        const bool plays =
            std::exchange(cursor_, context.views.cursor()) + 1 == context.views.cursor() && context.animates;
        clue_.start_if(plays && context.views.now().last.has_value());
        cover_.start_if(plays && context.game_progress.is_over());
        confetti_.start_if(plays && context.game_progress.result == Result::Won);
    }
    if (clue_.running() || cover_.running() || confetti_.running()) context.frame.keep_drawing();
}

} // namespace glassbox::gui
