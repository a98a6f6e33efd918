#include "gui/mastermind/board.hpp"

#include "gui/frame/play_frame.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/paint.hpp"
#include "gui/widgets/widgets.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace mastermind;

namespace {

void draw_peg(const MastermindContext& context, Draft& draft, ImVec2 middle, float pitch, int place,
              Digit digit) {
    const bool is_playing = !context.game_progress.is_over();
    paint_peg(middle, pitch, digit,
              is_playing && draft.is_crossed_out(digit) ? PegLook::CrossedOut : PegLook::Plain);
    if (!is_playing || !is_pointed_at(Box::around(middle, {pitch, pitch}))) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (finger_size() == 0) paint_lock(middle, pitch);
    if (was_clicked()) draft.toggle_lock(place, digit);
}

void draw_draft(const MastermindContext& context, Draft& draft, const BoardCase& board, float y) {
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

/// Above or below the row, so that it does not cover the clue that it explains.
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

} // namespace

void Board::draw(const MastermindContext& context, Draft& draft, Box area) {
    follow(context);
    const View seen = context.views.now();
    const BoardCase board(area, seen.rules);
    board.paint();
    if (context.reveals_on_board && !seen.secret) {
        board.paint_revealed_code(context.revealed->state().secret);
    } else {
        board.paint_code(seen.secret, seen.secret ? ramp(cover_.elapsed(), 0, 1) : 0);
    }
    const int rows = seen.rules.rounds.value_or(seen.turns + (seen.secret ? 0 : 1));
    board.paint_legend(board.rows().min.y + (board.pitch() * static_cast<float>(rows)));
    draw_in("rows", board.rows(), [&] {
        draw_rows(context, draft, board);
        ImGui::Dummy({1, board.pitch() * static_cast<float>(rows)});
        if (confetti_.running()) board.paint_confetti(confetti_.elapsed());
    });
}

void Board::follow(const MastermindContext& context) {
    if (moment_.changed(context.views.moment())) {
        const bool plays = std::exchange(cursor_, context.views.cursor()) + 1 == context.views.cursor() &&
                           context.settings.animations;
        clue_.start_if(plays && context.views.now().last.has_value());
        cover_.start_if(plays && context.game_progress.is_over());
        confetti_.start_if(plays && context.game_progress.result == Result::Won);
    }
    if (clue_.running() || cover_.running() || confetti_.running()) context.requests.keep_drawing();
}

void Board::draw_rows(const MastermindContext& context, Draft& draft, const BoardCase& board) {
    const View seen = context.views.now();
    const float pitch = board.pitch();
    const int used = seen.turns + (seen.secret ? 0 : 1);
    if (follower_.row_to_show(context.views.moment(), used))
        ImGui::SetScrollY(std::max((pitch * static_cast<float>(used)) - ImGui::GetWindowHeight(), 0.0F));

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
            paint_clue(board, y, round.clue, turn, seen.rules.pegs);
            if (context.marks.contains(text::format("clue {}", turn)))
                highlight(board.row(y).inset(pitch * 0.03F));
            if (context.revealed != nullptr && is_pointed_at(board.row(y)))
                explain_row(board.row(y), context.revealed->state().secret, round.guess);
        }
    }
}

void Board::paint_clue(const BoardCase& board, float y, Clue clue, int turn, int pegs) const {
    const float shown = (turn == cursor_ ? clue_.progress() : 1) * static_cast<float>(pegs);
    for (int index = 0; index < pegs; ++index) {
        const ImVec2 middle{board.mark_x(index), y};
        if (index < clue.exact + clue.misplaced && static_cast<float>(index) < shown) {
            paint_mark(middle, board.pitch() * 0.58F, index < clue.exact ? 'O' : '#', case_colours);
        } else {
            paint_hole(middle, board.pitch() * 0.36F);
        }
    }
}

} // namespace glassbox::gui
