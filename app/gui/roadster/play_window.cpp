// The window in which Roadster is played.
#include "gui/roadster/scenes.hpp"
#include "gui/roadster/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/play_frame.hpp"
#include "roadster/story.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace roadster;

Colour colour_of(Tone tone) {
    switch (tone) {
    case Tone::Plain: return palette().text;
    case Tone::Warmer: return palette().warm;
    case Tone::Colder: return palette().cold;
    case Tone::Danger: return palette().danger;
    }
    std::unreachable();
}

Figure sign_of(const View& seen, Tone tone) {
    if (seen.last && seen.last->bolted) return Figure::Bolt;
    if (tone == Tone::Danger) return Figure::ElonAwake;
    if (tone == Tone::Plain) return Figure::Roadster;
    return tone == Tone::Warmer ? Figure::Flame : Figure::Snowflake;
}

void draw_headline(const View& seen, float width, float height) {
    const Message told = headline(seen);
    const bool is_plain = told.tone == Tone::Plain;
    const Box plate = Box::at(ImGui::GetCursorScreenPos(), {width, height});
    fill(plate, is_plain ? palette().control : colour_of(told.tone), em(0.45F));
    const ImVec2 sign = plate.min + ImVec2{height * 0.55F, height / 2};
    canvas().AddCircleFilled(sign, height * 0.4F, rgb(0xfff8ec));
    paint_figure(sign_of(seen, told.tone), sign, height * 0.6F);
    ImGui::SetCursorScreenPos(plate.min + ImVec2{height * 1.1F, 0});
    fitted_label(told.text, {plate.size().x - (height * 1.2F), height}, left,
                 {is_plain ? palette().text : palette().on_accent, height * 0.5F, theme().bold});
}

void draw_status(const View& seen) {
    chip(seen.elon_awake ? "Elon awake" : "Elon asleep",
         seen.elon_awake ? palette().danger : palette().muted);
    next_chip(seen.escapes_left > 0 ? "Escape ready" : "Escape spent",
              seen.escapes_left > 0 ? palette().muted : palette().danger);
    tooltip("You get away from the first encounter with Elon, but not from the second.");
}

/// The words beside the room: this turn's headline, Elon's status, and the turns before.
class News {
public:
    void draw(const RoadsterContext& context, Box box) {
        const View seen = context.views.now();
        const bool is_new = moment_.changed(context.views.moment());
        if (is_new) write_log(context.views);
        if (box.size().y > em(26)) {
            const float top =
                std::floor(box.max.y - (map_legend_lines * ImGui::GetTextLineHeightWithSpacing()));
            ImGui::SetCursorScreenPos({box.min.x + em(0.1F), top + em(0.2F)});
            ImGui::BeginGroup();
            draw_map_legend();
            ImGui::EndGroup();
            box.max.y = top - em(0.4F);
        }
        draw_in("news", box, [&] {
            if (is_new) ImGui::SetScrollY(0);
            ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, std::round(em(0.3F)));
            // In a low, wide panel the status stands beside the headline, which saves a line.
            const ImVec2 room = ImGui::GetContentRegionAvail();
            const bool shares_line = room.x > em(27) && room.y < em(12);
            const float height = std::round(std::clamp(std::min(room.x / 4.2F, room.y / 3.6F), em(2), em(4)));
            draw_headline(seen, shares_line ? room.x - em(13) : room.x, height);
            if (shares_line) ImGui::SetCursorPos({room.x - em(12.4F), std::round((height - em(1.35F)) / 2)});
            ImGui::BeginGroup();
            draw_status(seen);
            ImGui::EndGroup();
            if (shares_line) ImGui::SetCursorPosY(height + ImGui::GetStyle().ItemSpacing.y);
            if (context.views.cursor() == 0 ||
                !(context.has_keyboard || context.frame.host().is_touch_screen)) {
                const Prompt prompt =
                    how_to_play(context, "Move with WASD, the arrows or a click.", "Tap an arrow to move.");
                paragraph(prompt.text, prompt.colour);
            }
            if (walled_at_ == context.views.moment()) heading("A wall is in the way.");
            draw_log(context);
            ImGui::PopStyleVar();
        });
    }

    /// Says that a wall is in the way, until the game moves on from this moment.
    void tell_of_wall(Moment moment) { walled_at_ = moment; }

private:
    struct Line {
        int turn = 0;
        Message message;
    };

    void write_log(const GameViews& views) {
        constexpr int logged_turns = 6;
        log_.clear();
        for (Position position = views.cursor(); position >= std::max(views.cursor() - logged_turns, 0);
             --position) {
            std::vector<Message> messages = narrate(views.at(position));
            std::ranges::stable_partition(
                messages, [](const Message& message) { return message.tone == Tone::Danger; });
            for (Message& message : messages) log_.push_back({position, std::move(message)});
        }
    }

    /// Shows older turns only while they fit, because the map and the Timeline have them all.
    void draw_log(const RoadsterContext& context) const {
        const auto fits = [](const std::string& text) {
            const ImVec2 room = ImGui::GetContentRegionAvail();
            return ImGui::CalcTextSize(text.c_str(), nullptr, false, room.x).y <= room.y;
        };
        const std::string said_already = headline(context.views.now()).text;
        for (const auto& [turn, message] : log_) {
            if (turn == context.views.cursor()) {
                if (message.text != said_already) heading(message.text, 1, colour_of(message.tone));
                continue;
            }
            const std::string line = text::format("{}.  {}", turn, message.text);
            if (!fits(line)) return;
            note(line);
        }
        if (context.views.cursor() > 0) return;
        for (const std::string_view line : story) {
            if (!fits(std::string(line))) return;
            paragraph(line);
        }
    }

    Watcher<Moment> moment_;
    std::optional<Moment> walled_at_;
    std::vector<Line> log_; ///< The latest turn first.
};

std::optional<Direction> direction_for(ImGuiKey key) {
    constexpr std::array arrows{ImGuiKey_UpArrow, ImGuiKey_LeftArrow, ImGuiKey_DownArrow,
                                ImGuiKey_RightArrow};
    constexpr std::array keypad{ImGuiKey_Keypad8, ImGuiKey_Keypad4, ImGuiKey_Keypad2, ImGuiKey_Keypad6};
    for (std::size_t index = 0; index < directions.size(); ++index)
        if (key == arrows.at(index) || key == keypad.at(index) || key == wasd_by_position.at(index))
            return directions.at(index);
    return std::nullopt;
}

GameEnding ending_of(const GameTimeline& finished) {
    const View end = view(finished.state());
    const Ending told = ending(end);
    GameEnding card{.title = end.result == Result::Quit ? "You gave up." : told.title,
                    .reason = told.reason,
                    .find_par = [first = finished.state_at(0), seed = finished.seed()](
                                    const Progress& progress) { return coach::par(first, seed, progress); }};
    if (end.result != Result::Quit)
        card.paint_picture = [result = end.result](Box box) { paint_postcard(box, result); };
    return card;
}

/// Draws four arrow buttons for a touch screen, on which the cells are too small to tap.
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
    explicit PlayWindow(std::shared_ptr<const Overlay> overlay)
        : GameWindow(Role::Play, {32, 20}), overlay_(std::move(overlay)) {}

private:
    void draw(const RoadsterContext& context) override {
        const PlayArea area =
            draw_play_frame(context, text::format("Turn {}", context.game_progress.turns), 1);
        hangar_.draw(context, area.board, *overlay_);
        if (!context.has_controls) return;
        if (context.finished != nullptr)
            return draw_in("result", area.panel, [&] { card_.draw(context, ending_of(*context.finished)); });

        Box words = area.panel;
        if (finger_size() > 0) {
            // The arrows go in the corner, where a thumb rests.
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
