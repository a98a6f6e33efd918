#include "gui/mastermind/board.hpp"

#include "gui/look/widgets.hpp"
#include "gui/mastermind/pegs.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace mastermind;

/// The columns of a row, measured in `pitch`, the height of a row.
struct Board::Grid {
    static constexpr float number_width = 0.95F;
    static constexpr float mark_width = 0.46F;

    float left = 0;
    float pitch = 0;
    int pegs = 0;

    [[nodiscard]] static float width_for(int pegs) {
        return number_width + (static_cast<float>(pegs) * (1 + mark_width)) + 0.7F;
    }
    [[nodiscard]] float peg_x(int position) const {
        return left + (pitch * (number_width + static_cast<float>(position) + 0.5F));
    }
    [[nodiscard]] float mark_x(int index) const {
        return peg_x(pegs) + (pitch * mark_width * static_cast<float>(index));
    }
    [[nodiscard]] Box row(float y) const {
        return {{left + (pitch * 0.1F), y - (pitch / 2)},
                {left + (pitch * (width_for(pegs) - 0.3F)), y + (pitch / 2)}};
    }
};

void Board::draw(const MastermindContext& context, Code& draft, Box area) {
    const View seen = context.views.now();
    if (moment_.changed(context.views.moment())) {
        frames_to_follow_ = 2; // The scroll range grows a frame after the rows do.
        clue_.finish();
        if (std::exchange(turns_, seen.turns) + 1 == seen.turns && context.settings.animations) clue_.start();
    }
    if (clue_.running()) context.requests.keep_drawing();

    constexpr float usual_rows = 8;
    constexpr float fewest_rows = 4;
    constexpr float head_and_margins = 1.6F;
    const int pegs = seen.rules.pegs;
    const float by_height = std::max(area.size().y / (usual_rows + head_and_margins),
                                     std::min(area.size().y / (fewest_rows + head_and_margins), em(2)));
    const float pitch =
        std::floor(std::max(std::min(area.size().x / Grid::width_for(pegs), by_height), em(0.8F)));
    const int room = std::max(static_cast<int>((area.size().y / pitch) - head_and_margins + 0.01F), 1);
    const int visible = std::min(room, seen.rules.rounds.value_or(room));
    const Box card = Box::around(
        area.centre(), ImVec2{Grid::width_for(pegs), static_cast<float>(visible) + head_and_margins} * pitch);
    const Grid grid{.left = card.min.x, .pitch = pitch, .pegs = pegs};

    fill(card, palette().raised, pitch * 0.3F);
    const float head_y = card.min.y + (pitch * 0.65F);
    for (int position = 0; position < pegs; ++position) {
        if (seen.secret) {
            paint_peg({grid.peg_x(position), head_y}, pitch, (*seen.secret)[position]);
        } else {
            paint_cover({grid.peg_x(position), head_y}, pitch);
        }
    }
    write({grid.mark_x(0) - (pitch * 0.2F), head_y}, left, "the code",
          {.colour = palette().muted, .size = pitch * std::min(0.4F, 0.15F * static_cast<float>(pegs))});
    fill(grid.row(head_y + (pitch * 1.15F)).top(1), palette().line);

    ImGui::SetCursorScreenPos({card.min.x, card.min.y + (pitch * 1.42F)});
    if (ImGui::BeginChild("rounds", {card.size().x, pitch * static_cast<float>(visible)}, 0,
                          ImGuiWindowFlags_NoNavInputs))
        draw_rows(context, draft, grid,
                  std::max(seen.turns + (seen.result == Result::Playing ? 1 : 0), visible));
    ImGui::EndChild();
}

void Board::draw_rows(const MastermindContext& context, Code& draft, const Grid& grid, int rows) {
    const View seen = context.views.now();
    const float pitch = grid.pitch;
    const float top = ImGui::GetCursorScreenPos().y;
    const int first = static_cast<int>(ImGui::GetScrollY() / pitch);
    const int end = std::min(first + static_cast<int>(ImGui::GetWindowHeight() / pitch) + 1, rows);
    for (int row = first; row < end; ++row) {
        const float y = top + (pitch * (static_cast<float>(row) + 0.5F));
        const bool is_current = row == seen.turns && seen.result == Result::Playing;
        if (is_current)
            fill(grid.row(y), context.has_keyboard ? palette().selected : palette().control, pitch * 0.25F);
        const std::string number = std::to_string(row + 1);
        write({grid.left + (pitch * 0.53F), y}, centre, number,
              {.colour = is_current ? palette().text : palette().muted,
               .size = pitch * (number.size() > 3 ? 0.28F : 0.4F)});
        if (row < seen.turns) {
            draw_round(context, grid, y, row + 1);
            continue;
        }
        for (int position = 0; position < grid.pegs; ++position) {
            const ImVec2 middle{grid.peg_x(position), y};
            if (!is_current || position >= draft.size()) {
                paint_hole(middle, pitch);
                if (is_current && position == draft.size() && context.has_keyboard)
                    canvas().AddCircle(middle, pitch * 0.38F, palette().accent, 0, pitch * 0.05F);
                continue;
            }
            paint_peg(middle, pitch, draft[position]);
            if (is_pointed_at(Box::around(middle, {pitch, pitch})) &&
                ImGui::IsMouseClicked(ImGuiMouseButton_Left))
                while (draft.size() > position) draft.pop_back();
        }
    }
    ImGui::Dummy({1, pitch * static_cast<float>(rows)});
    if (frames_to_follow_ > 0 || height_.changed(ImGui::GetWindowHeight())) {
        frames_to_follow_ = std::max(frames_to_follow_ - 1, 0);
        ImGui::SetScrollY(pitch * static_cast<float>(rows));
    }
}

void Board::draw_round(const MastermindContext& context, const Grid& grid, float y, int number) const {
    const Round round = context.views.at(number).last.value();
    if (context.revealed != nullptr && is_pointed_at(grid.row(y))) {
        outline(grid.row(y), palette().secret, grid.pitch * 0.25F, em(0.1F));
        // Above or below the row, so that it does not cover the clue that it explains.
        const ImVec2 screen = ImGui::GetMainViewport()->Size;
        const float width = std::min(em(25), screen.x);
        const bool below = y < screen.y / 2;
        ImGui::SetNextWindowPos(
            {std::min(grid.peg_x(grid.pegs), screen.x - width), y + (grid.pitch * (below ? 0.6F : -0.6F))},
            ImGuiCond_Always, {0, below ? 0.0F : 1.0F});
        ImGui::SetNextWindowSize({width, 0});
        if (ImGui::BeginTooltip()) {
            explain_clue(context.revealed->state().secret, round.guess);
            ImGui::EndTooltip();
        }
    }
    for (int position = 0; position < grid.pegs; ++position)
        paint_peg({grid.peg_x(position), y}, grid.pitch, round.guess[position]);

    const float shown =
        number == turns_ ? clue_.progress() * static_cast<float>(grid.pegs) : static_cast<float>(grid.pegs);
    for (int index = 0; index < grid.pegs; ++index) {
        const ImVec2 middle{grid.mark_x(index), y};
        if (index < round.clue.exact + round.clue.misplaced && static_cast<float>(index) < shown) {
            paint_mark(middle, grid.pitch * 0.58F, index < round.clue.exact ? 'O' : '#');
        } else {
            paint_hole(middle, grid.pitch * 0.4F);
        }
    }
}

} // namespace glassbox::gui
