// The room with the lights on. Dragging a figure starts a game from another set-up.
#include "gui/roadster/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/unicode.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace roadster;

void paint_elons_path(const GameTimeline& timeline, const RoomMap& map) {
    constexpr int drawn_steps = 60;
    const Position cursor = timeline.cursor();
    for (Position position = std::max(cursor - drawn_steps, 0) + 1; position <= cursor; ++position) {
        const Cell from = timeline.state_at(position - 1).layout.elon;
        const Cell to = timeline.state_at(position).layout.elon;
        const float age = static_cast<float>(cursor - position) / drawn_steps;
        if (from != to)
            canvas().AddLine(map.middle(from), map.middle(to), faded(room_colour::elon, 1 - (0.75F * age)),
                             map.stroke(0.12F));
    }
}

/// Lists the chance that each move would wake Elon.
std::string wake_chances(const State& state) {
    const Layout& room = state.layout;
    std::string chances;
    for (const Direction direction : directions) {
        const Cell target = neighbour(room.player, direction);
        if (!is_inside(target, state.rules.size)) continue;
        int percent = wake_chance_under(state.rules, reach(target, room.elon));
        if (target == room.elon || room.has_decoy(target)) percent = 100;
        if (target == room.roadster) percent = 0;
        chances += text::format("{}{} {}%", chances.empty() ? "" : ", ", to_string(direction), percent);
    }
    return chances;
}

class RoomWindow final : public GameWindow<Game> {
public:
    RoomWindow() : GameWindow(Role::Secret, {22, 24}, "room", "Room") {}

private:
    void draw(const RoadsterContext& context) override {
        if (context.revealed == nullptr) return;
        const State& state = context.revealed->state();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float left_edge = ImGui::GetCursorScreenPos().x;
        const bool beside = room.x > room.y + em(11);
        const float side =
            std::floor(std::max(beside ? room.y : std::min(room.x, room.y - words_height_), em(8)));
        const Box area = Box::at(ImGui::GetCursorScreenPos() +
                                     ImVec2{beside ? 0 : std::floor(std::max(room.x - side, 0.0F) / 2), 0},
                                 {side, side});
        draw_map(context, RoomMap(area, state.rules.size));

        ImGui::SetCursorScreenPos(beside ? ImVec2{area.max.x + em(0.8F), area.min.y}
                                         : ImVec2{left_edge, area.max.y + em(0.4F)});
        ImGui::BeginGroup();
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
        draw_elon(state);
        draw_layout_box(context);
        ImGui::PopStyleVar();
        ImGui::EndGroup();
        words_height_ = ImGui::GetItemRectSize().y + em(0.5F);
    }

    void draw_map(const RoadsterContext& context, const RoomMap& map) {
        const State& state = context.revealed->state();
        map.paint_walls(state.layout.player);
        map.paint_floor();
        if (!state.elon_awake)
            for (const int reach : {2, 1}) {
                const Box zone = map.box_around(state.layout.elon, reach);
                fill(zone, faded(room_colour::elon, 0.16F));
                outline(zone, room_colour::elon);
            }
        fill(map.box_around(state.layout.player, sight_reach), faded(room_colour::torch, 0.7F));
        paint_elons_path(*context.revealed, map);

        bare_button("room", map.floor());
        State shown = state;
        drag_piece(context, map, shown.layout);
        const Facing facing = true_facing(*context.revealed);
        map.paint_others(revealed_view(shown), facing);
        map.paint_player(revealed_view(shown), map.middle(shown.layout.player), facing);
    }

    void drag_piece(const RoadsterContext& context, const RoomMap& map, Layout& layout) {
        const std::optional<Cell> cell = map.cell_at(ImGui::GetMousePos());
        const auto under =
            std::ranges::find_if(pieces, [&](const Piece& piece) { return cell == layout.*piece.cell; });
        if (ImGui::IsItemActivated()) held_ = under == pieces.end() ? nullptr : &*under;
        if (ImGui::IsItemHovered() && under != pieces.end() && held_ == nullptr) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            tooltip(text::format("{} at {}. Drag to start a game from another set-up.", under->name,
                                 to_string(*cell)));
        }
        if (held_ == nullptr) return;
        if (ImGui::IsItemActive()) keep_drag();

        // A player who sits in a car steps out again, since a set-up has five different cells.
        for (Position back = context.views.cursor();
             layout.player == layout.roadster || layout.has_decoy(layout.player);) {
            const Layout& before = context.revealed->state_at(--back).layout;
            layout.player = before.player;
            layout.elon = before.elon;
        }
        const bool fits = cell && std::ranges::none_of(
                                      pieces, [&](const Piece& piece) { return cell == layout.*piece.cell; });
        if (fits) {
            layout.*held_->cell = *cell;
            outline(map.box(*cell), room_colour::colder, 0, em(0.15F));
        }
        if (ImGui::IsItemDeactivated() && fits) context.set_up(layout);
        if (!ImGui::IsItemActive()) held_ = nullptr;
    }

    static void draw_elon(const State& state) {
        const Layout& room = state.layout;
        heading(text::format("Elon: {} at {}, reach {}", state.elon_awake ? "awake" : "asleep",
                             to_string(room.elon), reach(room.player, room.elon)),
                1, palette().secret);
        tooltip("Reach is the larger of the distances across and down. The purple line is his path.");
        if (state.elon_awake || state.result != Result::Playing) return;
        paragraph("Chance to wake: " + wake_chances(state));
        tooltip("A step wakes him 50% of the time if it ends at reach 1, 20% at reach 2 and 3% further off. "
                "The boxes around him show the first two. The rule wake raises any chance below it.");
    }

    void draw_layout_box(const RoadsterContext& context) {
        if (moment_.changed(context.views.moment()))
            box_.reset(to_string(context.revealed->state_at(0).layout));
        caption("Set-up", em(13));
        if (box_.draw("##layout", "",
                      "Roadster, Yugo, Pinto, Elon and the player at the start. Type five cells and press "
                      "Enter, or drag the figures.")) {
            const Expected<Layout> layout = parse_layout(text::decode(box_.typed), context.views.now().rules);
            if (box_.check(layout)) context.set_up(*layout);
        }
        box_.show_problem();
    }

    const Piece* held_ = nullptr;
    Watcher<Moment> moment_;
    CheckedBox box_;
    float words_height_ = 0; ///< The height of the text in the last frame. The map gets the rest.
};

} // namespace

std::unique_ptr<Window> make_room_window() {
    return std::make_unique<RoomWindow>();
}

} // namespace glassbox::gui
