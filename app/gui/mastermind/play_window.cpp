// The window in which Mastermind is played.
#include "gui/frame/play_frame.hpp"
#include "gui/look/widgets.hpp"
#include "gui/mastermind/board.hpp"
#include "gui/mastermind/pegs.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace mastermind;

void draw_legend() {
    const auto entry = [](std::string_view mark, Colour colour, std::string_view meaning) {
        ImGui::PushFont(theme().bold, 0);
        label(mark, colour);
        ImGui::PopFont();
        ImGui::SameLine(0, em(0.3F));
        label(meaning, palette().muted);
    };
    constexpr std::string_view misplaced = "right digit, wrong place";
    entry("O", palette().good, "right digit, right place  ");
    flow(measure(misplaced).x + em());
    entry("#", palette().warm, misplaced);
}

class PlayWindow final : public GameWindow<Game> {
public:
    explicit PlayWindow(Draft draft) : draft_(std::move(draft)) {}

private:
    void draw(const MastermindContext& context) override {
        follow(context);
        const View seen = context.views.now();
        const bool is_over = seen.result != Result::Playing;
        std::string title = text::format("Round {}", is_over && seen.last ? seen.turns : seen.turns + 1);
        if (seen.rules.rounds) title += text::format(" of {}", *seen.rules.rounds);
        const SideBySide sides;
        draw_play_header(context, {title, is_over, context.views.cursor(), context.views.last()});

        const ImVec2 room = ImGui::GetContentRegionAvail();
        const Box area =
            Box::at(ImGui::GetCursorScreenPos(),
                    {room.x, std::floor(std::max(room.y - footer_height_, sides.board() ? 0 : em(7)))});
        board_.draw(context, *draft_, sides.board().value_or(area));

        ImGui::SetCursorScreenPos({area.min.x, area.max.y + em(0.5F)});
        const float tray_pitch = std::floor(
            std::clamp(ImGui::GetWindowHeight() / 15, std::max(em(2), finger_size() * 1.3F), em(6)));
        const float controls_end = ImGui::GetCursorPosY() + tray_pitch + em(1.8F);
        if (is_over) {
            heading(ending(seen), 1.15F, seen.result == Result::Won ? palette().good : palette().text);
            play_again_button(context);
        } else {
            draw_tray(context, tray_pitch);
            draw_status(context);
        }
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), controls_end));
        draw_legend();
        if (const stats::Tally& tally = context.sitting; tally.played > 0)
            note(text::format("Won {} of {}. Steps: {}.", tally.won(), tally.played, describe_turns(tally)));
        footer_height_ = ImGui::GetItemRectMax().y - area.max.y;
    }

    void press(Keystroke stroke, const MastermindContext& context) override {
        follow(context);
        const bool is_over = context.views.now().result != Result::Playing;
        if (is_over && stroke.key == ImGuiKey_Enter) context.control(&replay::Controller::play_again);
        if (is_over) return;
        if (stroke.key == ImGuiKey_Enter) submit(context);
        if (stroke.key == ImGuiKey_Backspace) erase(1);
        if (stroke.key == ImGuiKey_Escape) erase(max_pegs);
        if (stroke.character != 0) type(stroke.character, context.views.now().rules);
    }

    /// A draft belongs to one moment of one game.
    void follow(const MastermindContext& context) {
        if (moment_.changed(context.views.moment())) erase(max_pegs);
    }

    void type(char32_t character, const Rules& rules) {
        if (character == ' ' || character == ',') return;
        complaint_.clear();
        if (character < '1' || character > U'0' + rules.colours) {
            complaint_ = text::format("Only the digits 1 to {} fit.", rules.colours);
        } else if (draft_->size() == rules.pegs) {
            complaint_ = "The row is full: Enter or Backspace.";
        } else {
            draft_->push_back(static_cast<Digit>(character - '0'));
        }
    }

    void erase(int count) {
        complaint_.clear();
        for (; count > 0 && !draft_->empty(); --count) draft_->pop_back();
    }

    void submit(const MastermindContext& context) {
        if (const Expected<void> valid = validate(*draft_, context.views.now().rules); !valid) {
            complaint_ = text::sentence(valid.error().message);
        } else {
            context.play(*draft_);
        }
    }

    void draw_tray(const MastermindContext& context, float largest_pitch) {
        const Rules rules = context.views.now().rules;
        const auto colours = static_cast<float>(rules.colours);
        const float room = ImGui::GetContentRegionAvail().x;
        const float buttons =
            button_width("Erase") + button_width("Guess") + (2 * ImGui::GetStyle().ItemSpacing.x) + 1;
        // Pegs shrink to stay on one line, but never below what a finger can hit.
        const float least = finger_size() > 0 ? std::max(room / colours, finger_size())
                                              : std::min(em(1.7F), std::max(room / colours, 2.0F));
        const float pitch = std::floor(std::min(std::max((room - buttons) / colours, least), largest_pitch));
        const bool one_line = (pitch * colours) + buttons <= room;
        const int in_a_row = pitch * colours <= room ? rules.colours : (rules.colours + 1) / 2;
        const float left_edge =
            ImGui::GetCursorPosX() +
            std::max((room - (pitch * static_cast<float>(in_a_row)) - (one_line ? buttons : 0)) / 2, 0.0F);
        for (int digit = 1; digit <= rules.colours; ++digit) {
            if ((digit - 1) % in_a_row == 0) {
                ImGui::SetCursorPosX(left_edge);
            } else {
                ImGui::SameLine(0, 0);
            }
            if (ImGui::InvisibleButton(text::format("peg {}", digit).c_str(), {pitch, pitch}))
                type(U'0' + digit, rules);
            const ImVec2 middle = Box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.centre();
            paint_peg(middle, pitch * (ImGui::IsItemHovered() ? 1.15F : 1), static_cast<Digit>(digit));
        }
        const ImVec2 corner = ImGui::GetItemRectMax();
        const float below = ImGui::GetCursorPosY();
        if (one_line)
            ImGui::SetCursorScreenPos({corner.x + ImGui::GetStyle().ItemSpacing.x,
                                       corner.y - std::floor((pitch + ImGui::GetFrameHeight()) / 2)});
        if (!one_line) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max((room - buttons) / 2, 0.0F));
        if (button("Erase", !draft_->empty())) erase(1);
        ImGui::SameLine();
        if (draft_->size() == rules.pegs ? main_button("Guess") : button("Guess")) submit(context);
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), below));
    }

    void draw_status(const MastermindContext& context) const {
        if (!complaint_.empty()) return paragraph(complaint_, palette().danger);
        const Rules rules = context.views.now().rules;
        draw_how_to_play(context,
                         text::format("Type {} digits from 1 to {}, then Enter.", rules.pegs, rules.colours),
                         text::format("Tap {} pegs, then Guess.", rules.pegs));
    }

    Draft draft_;
    std::string complaint_;
    Watcher<replay::Moment> moment_;
    Board board_;
    float footer_height_ = 0; ///< As last drawn. The board gets the rest.
};

} // namespace

std::unique_ptr<Window> make_mastermind_window(Draft draft) {
    return std::make_unique<PlayWindow>(std::move(draft));
}

} // namespace glassbox::gui
