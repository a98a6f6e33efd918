// The window in which Mastermind is played.
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/play_frame.hpp"
#include "gui/window/shortcuts.hpp"
#include "mastermind/coach/advice.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace mastermind;

GameEnding ending_of(const GameTimeline& finished) {
    const State& end = finished.state();
    std::string title = end.result == Result::Lost ? "Out of turns." : "You gave up.";
    if (end.result == Result::Won)
        title = text::format("You cracked it in {}!", text::counted(end.turns, "turn"));
    return {.title = title,
            .reason = text::format("The code was {}.", spaced(end.secret)),
            .find_par = [first = finished.state_at(0)](Progress& progress) {
                KnownGuesses known;
                return par(first, progress, known);
            }};
}

void centre_next(float width) {
    ImGui::SetCursorPosX(std::floor(std::max((ImGui::GetContentRegionAvail().x - width) / 2, 0.0F)));
}

class PlayWindow final : public GameWindow<Game> {
public:
    explicit PlayWindow(std::shared_ptr<GuessDraft> draft)
        : GameWindow(Role::Play, {26, 20}), draft_(std::move(draft)) {}

private:
    /// What the next digit does.
    enum class Tool { Place, CrossOut, Lock };

    void draw(const MastermindContext& context) override {
        drop_stale_input(context);
        const View seen = context.views.now();
        std::string title = text::format("Turn {}", seen.turns);
        if (seen.rules.rounds) title += text::format(" of {}", *seen.rules.rounds);
        const PlayArea area = draw_play_frame(context, title, Board::shape);
        board_.draw(context, *draft_, area.board);
        if (!context.has_controls) return;
        draw_in("panel", area.panel, [&] {
            if (context.finished != nullptr) return card_.draw(context, ending_of(*context.finished));
            draw_tray(context);
            draw_buttons(context);
            const Prompt said = prompt(context);
            centre_next(measure(said.text).x + 1);
            paragraph(said.text, said.colour);
        });
    }

    void press(Keystroke stroke, const MastermindContext& context) override {
        drop_stale_input(context);
        if (context.game_progress.is_over()) return card_.press(stroke, context);
        if (stroke.key != ImGuiKey_None) complaint_.clear();
        if (stroke.key == ImGuiKey_Enter) submit(context);
        if (stroke.key == ImGuiKey_Backspace) draft_->erase();
        if (stroke.key == ImGuiKey_X) tool_ = Tool::CrossOut;
        if (stroke.key == ImGuiKey_L) tool_ = Tool::Lock;
        if (stroke.key == ImGuiKey_Escape && std::exchange(tool_, Tool::Place) == Tool::Place &&
            !draft_->erase_all())
            draft_->unlock_all();
        if (stroke.character != 0) type(stroke.character, context.views.now());
    }

    /// Clears the notes when the game is replaced, and the half-made guess when the game moves on.
    void drop_stale_input(const MastermindContext& context) {
        if (game_.changed(context.id)) *draft_ = GuessDraft(context.views.now().rules.pegs);
        if (!moment_.changed(context.views.moment())) return;
        draft_->erase_all();
        tool_ = Tool::Place;
        complaint_.clear();
    }

    void type(char32_t character, const View& seen) {
        const bool is_digit = character >= '0' && character <= '9';
        // The key that picks a tool also types its letter.
        if (character == ' ' || character == ',' || (!is_digit && tool_ != Tool::Place)) return;
        complaint_.clear();
        const Tool tool = std::exchange(tool_, Tool::Place);
        const int highest = tool == Tool::Lock ? seen.rules.pegs : seen.rules.colours;
        const auto digit = static_cast<Digit>(character - '0');
        if (!is_digit || digit < 1 || digit > highest) {
            complaint_ = text::format("Only the digits 1 to {} fit.", highest);
        } else if (tool == Tool::CrossOut) {
            draft_->toggle_cross(digit);
        } else if (tool == Tool::Lock) {
            lock(digit - 1, seen);
        } else if (draft_->next_place()) {
            draft_->add(digit);
        } else {
            complaint_ = "The row is full.";
        }
    }

    /// Locks the peg in this place or, if the place is empty, the peg that the last guess had there.
    void lock(int place, const View& seen) {
        if (const std::optional<Digit> digit = draft_->at(place)) return draft_->toggle_lock(place, *digit);
        if (seen.last) return draft_->toggle_lock(place, seen.last->guess[place]);
        complaint_ = text::format("There is no peg in place {} yet.", place + 1);
    }

    void submit(const MastermindContext& context) {
        const Code guess = draft_->digits();
        if (const Expected<void> valid = validate(guess, context.views.now().rules); !valid) {
            complaint_ = text::sentence(valid.error().message);
        } else {
            context.play(guess);
        }
    }

    void draw_tray(const MastermindContext& context) {
        const View seen = context.views.now();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        // Use two rows if one would make the pegs too small for a finger, or if the panel is tall and narrow.
        const bool wraps = room.x / static_cast<float>(seen.rules.colours) < finger_size() || room.y > room.x;
        const int in_a_row = wraps ? (seen.rules.colours + 1) / 2 : seen.rules.colours;
        const float above_buttons = room.y - ImGui::GetFrameHeightWithSpacing() - em(1.5F);
        const float largest = std::max(
            {std::min({room.y * (wraps ? 0.2F : 0.4F), above_buttons, em(5)}), finger_size(), em(1.6F)});
        const float pitch =
            std::floor(std::max(std::min(room.x / static_cast<float>(in_a_row), largest), 2.0F));
        const ImVec2 corner = ImGui::GetCursorScreenPos() +
                              ImVec2{std::floor((room.x - (pitch * static_cast<float>(in_a_row))) / 2), 0};
        for (int index = 0; index < seen.rules.colours; ++index) {
            const auto digit = static_cast<Digit>(index + 1);
            const Box box = Box::at(
                corner +
                    (ImVec2{static_cast<float>(index % in_a_row), index < in_a_row ? 0.0F : 1.0F} * pitch),
                {pitch, pitch});
            if (bare_button(text::format("peg {}", index + 1), box)) type(U'0' + digit, seen);
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) draft_->toggle_cross(digit);
            paint_peg(box.centre(), pitch * (ImGui::IsItemHovered() ? 1.1F : 1), digit,
                      draft_->is_crossed_out(digit) ? PegLook::CrossedOut : PegLook::Plain);
        }
    }

    void draw_buttons(const MastermindContext& context) {
        const float width = button_width("Guess") + button_width("Erase") + button_width("Cross out") +
                            (2 * ImGui::GetStyle().ItemSpacing.x);
        // The buttons give up some padding to stay on one line.
        const float excess = std::clamp(width + 1 - ImGui::GetContentRegionAvail().x, 0.0F, em(1.6F));
        ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding,
                             std::floor(ImGui::GetStyle().FramePadding.x - (excess / 6)));
        centre_next(width);
        if (draft_->next_place() ? button("Guess") : main_button("Guess")) submit(context);
        if (next_button("Erase") && draft_->erase()) complaint_.clear();
        flow(button_width("Cross out"));
        if (tool_ == Tool::CrossOut ? main_button("Cross out") : button("Cross out"))
            tool_ = tool_ == Tool::CrossOut ? Tool::Place : Tool::CrossOut;
        tooltip(with_key("Mark a digit that you have ruled out", ImGuiKey_X, context.frame.host()));
        ImGui::PopStyleVar();
    }

    [[nodiscard]] Prompt prompt(const MastermindContext& context) const {
        const View seen = context.views.now();
        if (!complaint_.empty()) return {complaint_, palette().danger};
        if (tool_ == Tool::CrossOut) return {"Cross out which digit?", palette().accent};
        if (tool_ == Tool::Lock)
            return {text::format("Lock which place, 1 to {}?", seen.rules.pegs), palette().accent};
        if (draft_->has_lock())
            return how_to_play(context, "Click a locked peg to unlock it.", "Tap a locked peg to unlock it.");
        if (seen.turns > 0)
            return how_to_play(context, "Click a peg to lock it, or press L.",
                               "Tap a peg on the board to lock it.");
        return how_to_play(
            context,
            text::format("Type {} digits from 1 to {}, then Enter.", seen.rules.pegs, seen.rules.colours),
            text::format("Tap {} pegs, then Guess.", seen.rules.pegs));
    }

    std::shared_ptr<GuessDraft> draft_;
    Tool tool_ = Tool::Place;
    std::string complaint_;
    Watcher<GameId> game_;
    Watcher<Moment> moment_;
    Board board_;
    ResultCard card_;
};

} // namespace

std::unique_ptr<Window> make_mastermind_window(std::shared_ptr<GuessDraft> draft) {
    return std::make_unique<PlayWindow>(std::move(draft));
}

} // namespace glassbox::gui
