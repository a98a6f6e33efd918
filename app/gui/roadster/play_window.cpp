// The window in which Roadster is played.
#include "gui/frame/play_frame.hpp"
#include "gui/frame/result_card.hpp"
#include "gui/roadster/hangar.hpp"
#include "gui/roadster/news.hpp"
#include "gui/roadster/scenes.hpp"
#include "gui/widgets/widgets.hpp"
#include "roadster/coach/bot.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace roadster;

std::optional<Direction> direction_for(ImGuiKey key) {
    constexpr std::array arrows{ImGuiKey_UpArrow, ImGuiKey_LeftArrow, ImGuiKey_DownArrow,
                                ImGuiKey_RightArrow};
    constexpr std::array keypad{ImGuiKey_Keypad8, ImGuiKey_Keypad4, ImGuiKey_Keypad2, ImGuiKey_Keypad6};
    for (std::size_t index = 0; index < directions.size(); ++index)
        if (key == arrows.at(index) || key == keypad.at(index) || key == wasd_by_position.at(index))
            return directions.at(index);
    return std::nullopt;
}

Outcome outcome_of(const GameTimeline& finished) {
    const View end = view(finished.state());
    const Ending told = ending(end);
    Outcome outcome{.title = end.result == Result::Quit ? "You gave up." : told.title,
                    .reason = told.reason,
                    .find_par = [first = finished.state_at(0), seed = finished.seed()](
                                    const Progress& progress) { return coach::par(first, seed, progress); }};
    if (end.result != Result::Quit)
        outcome.paint_picture = [result = end.result](Box box) { paint_postcard(box, result); };
    return outcome;
}

/// Four arrows for a finger, because the cells are too small for one.
std::optional<Direction> draw_arrows(Box square) {
    std::optional<Direction> pressed;
    const float side = square.size().x / 3;
    for (const Direction direction : directions) {
        const ImVec2 ahead = unit_towards(direction) * side;
        const Box key = Box::around(square.centre() + ahead, {side, side});
        if (bare_button(std::string(to_string(direction)), key)) pressed = direction;
        fill(key, ImGui::IsItemActive() ? palette().selected : palette().control, side * 0.22F);
        const ImVec2 across = ImVec2{-ahead.y, ahead.x} * 0.2F;
        const ImVec2 base = key.centre() - (ahead * 0.12F);
        canvas().AddTriangleFilled(base - across, key.centre() + (ahead * 0.18F), base + across,
                                   palette().text);
    }
    return pressed;
}

class PlayWindow final : public GameWindow<Game> {
public:
    explicit PlayWindow(std::shared_ptr<const Overlay> overlay) : overlay_(std::move(overlay)) {}

private:
    void draw(const RoadsterContext& context) override {
        const Stage stage = draw_play_frame(context, text::format("Turn {}", context.game_progress.turns), 1);
        hangar_.draw(context, stage.board, *overlay_);
        if (!context.has_controls) return;
        if (context.finished != nullptr)
            return draw_in("result", stage.panel,
                           [&] { card_.draw(context, outcome_of(*context.finished)); });

        Box words = stage.panel;
        if (finger_size() > 0) {
            // In the corner, where a thumb rests.
            const float side =
                3 * std::max(finger_size(),
                             std::floor(std::min({words.size().x / 6.5F, words.size().y / 3, em(3.6F)})));
            const Box arrows{words.max - ImVec2{side, side}, words.max};
            if (const std::optional<Direction> direction = draw_arrows(arrows)) move(*direction, context);
            if (words.size().y > side + em(7)) {
                words.max.y = arrows.min.y - em(0.4F);
            } else {
                words.max.x = arrows.min.x - em(0.4F);
            }
        }
        news_.draw(context, words);
    }

    void press(Keystroke stroke, const RoadsterContext& context) override {
        if (context.game_progress.is_over()) return card_.press(stroke, context);
        if (const std::optional<Direction> direction = direction_for(stroke.key)) move(*direction, context);
    }

    void move(Direction direction, const RoadsterContext& context) {
        const View seen = context.views.now();
        if (is_inside(neighbour(seen.player, direction), seen.rules.size)) return context.play(direction);
        news_.tell_of_wall(context.views.moment());
    }

    std::shared_ptr<const Overlay> overlay_;
    Hangar hangar_;
    News news_;
    ResultCard card_;
};

} // namespace

std::unique_ptr<Window> make_roadster_window(std::shared_ptr<const Overlay> overlay) {
    return std::make_unique<PlayWindow>(std::move(overlay));
}

} // namespace glassbox::gui
