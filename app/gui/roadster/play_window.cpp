// The window in which Roadster is played.
#include "gui/frame/play_frame.hpp"
#include "gui/look/widgets.hpp"
#include "gui/roadster/hangar.hpp"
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

std::optional<Direction> direction_for(ImGuiKey key) {
    constexpr std::array arrows{ImGuiKey_UpArrow, ImGuiKey_LeftArrow, ImGuiKey_DownArrow,
                                ImGuiKey_RightArrow};
    constexpr std::array keypad{ImGuiKey_Keypad8, ImGuiKey_Keypad4, ImGuiKey_Keypad2, ImGuiKey_Keypad6};
    for (std::size_t index = 0; index < directions.size(); ++index)
        if (key == arrows.at(index) || key == keypad.at(index) || key == wasd_by_position.at(index))
            return directions.at(index);
    return std::nullopt;
}

void draw_status(const View& seen) {
    next_chip(seen.elon_awake ? "Elon awake" : "Elon asleep",
              seen.elon_awake ? palette().danger : palette().muted);
    next_chip(seen.escapes_left > 0 ? "Escape ready" : "Escape spent",
              seen.escapes_left > 0 ? palette().muted : palette().danger);
    tooltip("You get away from the first encounter with Elon, but not from the second.");
}

class PlayWindow final : public GameWindow<Game> {
public:
    explicit PlayWindow(std::shared_ptr<const Overlay> overlay) : overlay_(std::move(overlay)) {}

private:
    struct LogLine {
        int turn = 0;
        Message message;
    };

    void draw(const RoadsterContext& context) override {
        follow(context);
        hangar_.follow(context);
        const View seen = context.views.now();
        const SideBySide sides;
        draw_play_header(context, {text::format("Turn {}", seen.turns), seen.result != Result::Playing,
                                   context.views.cursor(), context.views.last()});
        draw_status(seen);

        const ImVec2 room = ImGui::GetContentRegionAvail();
        const Box area =
            Box::at(ImGui::GetCursorScreenPos(),
                    {std::max(room.x, em(6)),
                     std::floor(std::max(room.y - footer_height_, sides.board() ? em(8) : em(10)))});
        if (sides.board()) {
            hangar_.draw_room(context, *sides.board(), *overlay_);
            draw_words(context, area, dock::Axis::Across);
        } else {
            draw_scene(context, area);
        }

        ImGui::SetCursorScreenPos({area.min.x, area.max.y + em(0.4F)});
        if (seen.result == Result::Playing) {
            draw_how_to_play(context, "Move with WASD, the arrows or a click.", "Tap an arrow to move.");
        } else {
            draw_how_to_play(context, "Press Enter to play again.", "");
        }
        if (const stats::Tally& tally = context.sitting; tally.played > 0)
            note(text::format("Found {}, Starman {}. Turns: {}.", tally.won(), tally.count(Result::Starman),
                              describe_turns(tally)));
        footer_height_ = ImGui::GetItemRectMax().y - area.max.y;
    }

    /// The words go beside the room or under it, whichever leaves the room larger.
    void draw_scene(const RoadsterContext& context, Box area) {
        const ImVec2 size = area.size();
        const float gap = em(0.8F);
        const float side_with_words_beside = std::min(size.x - em(11.5F) - gap, size.y);
        const float side_with_words_under =
            std::min(size.y - std::max(em(6.5F), (3 * finger_size()) + 2) - gap, size.x);
        const bool beside = side_with_words_beside > side_with_words_under;
        const float side = std::floor(std::max({side_with_words_beside, side_with_words_under, em(3)}));
        hangar_.draw_room(context, Box::at(area.min, {beside ? side : size.x, side}), *overlay_);

        const Box words{area.min + (beside ? ImVec2{side + gap, 1} : ImVec2{1, side + gap}), area.max};
        draw_words(context, words, beside ? dock::Axis::Down : dock::Axis::Across);
    }

    /// The close-up and then the log, along `axis`. A finger needs the close-up to move with.
    void draw_words(const RoadsterContext& context, Box words, dock::Axis axis) {
        const bool stacked = axis == dock::Axis::Down;
        const ImVec2 spare = words.size();
        const float share = finger_size() > 0 ? 0.45F : 1.0F / 3;
        const float fitting =
            stacked ? std::min(spare.x - 2, spare.y * share) : std::min(spare.y - 1, spare.x * share);
        const float close_up = std::floor(std::max(fitting, 3 * finger_size()));
        if (finger_size() > 0 || (close_up >= em(6) && (stacked || spare.x - close_up >= em(14)))) {
            Hangar::draw_close_up(context, Box::at(words.min, {close_up, close_up}));
            (stacked ? words.min.y : words.min.x) += close_up + em(0.8F);
        }
        ImGui::SetCursorScreenPos(words.min);
        if (ImGui::BeginChild("log", {std::max(words.size().x, 1.0F), std::max(words.size().y, 1.0F)}, 0,
                              ImGuiWindowFlags_NoNavInputs))
            draw_log(context);
        ImGui::EndChild();
    }

    void draw_log(const RoadsterContext& context) {
        const View seen = context.views.now();
        if (std::exchange(log_is_new_, false)) ImGui::SetScrollY(0);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.25F));
        if (seen.result != Result::Playing) {
            const Ending told = ending(seen);
            heading(told.title, 1.2F,
                    seen.result == Result::Won
                        ? palette().good
                        : (seen.result == Result::Starman ? palette().danger : palette().text));
            paragraph(told.reason);
            play_again_button(context);
        }
        if (!complaint_.empty()) heading(complaint_);
        for (const auto& [turn, message] : log_) {
            if (turn != seen.turns || seen.result != Result::Playing) {
                note(text::format("{}.  {}", turn, message.text));
            } else {
                heading(message.text, message.tone == Tone::Warmer || message.tone == Tone::Colder ? 1.2F : 1,
                        colour_of(message.tone));
            }
        }
        if (context.views.cursor() == 0)
            for (const std::string_view line : story) paragraph(line);
        ImGui::PopStyleVar();
    }

    void press(Keystroke stroke, const RoadsterContext& context) override {
        follow(context);
        const View seen = context.views.now();
        const std::optional<Direction> direction = direction_for(stroke.key);
        if (seen.result != Result::Playing) {
            if (stroke.key == ImGuiKey_Enter) context.control(&replay::Controller::play_again);
        } else if (direction && is_inside(neighbour(seen.player, *direction), seen.rules.size)) {
            context.play(*direction);
        } else if (direction) {
            complaint_ = "A wall is in the way.";
        }
    }

    /// The log runs from the latest turn backwards, so what matters is always at the top.
    void follow(const RoadsterContext& context) {
        constexpr int logged_turns = 30;
        if (!moment_.changed(context.views.moment())) return;
        complaint_.clear();
        log_.clear();
        log_is_new_ = true;
        const replay::Position cursor = context.views.cursor();
        for (replay::Position position = cursor; position >= std::max(cursor - logged_turns, 0); --position)
            for (Message& message : narrate(context.views.at(position)))
                log_.push_back({position, std::move(message)});
    }

    std::shared_ptr<const Overlay> overlay_;
    Hangar hangar_;
    Watcher<replay::Moment> moment_;
    std::vector<LogLine> log_;
    bool log_is_new_ = false;
    std::string complaint_;
    float footer_height_ = 0; ///< As last drawn. The room gets the rest.
};

} // namespace

std::unique_ptr<Window> make_roadster_window(std::shared_ptr<const Overlay> overlay) {
    return std::make_unique<PlayWindow>(std::move(overlay));
}

} // namespace glassbox::gui
