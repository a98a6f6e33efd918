// Roadster's coach: what the hints and sounds so far imply, and what to do about it.
#include "gui/roadster/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "roadster/coach/memory.hpp"
#include "roadster/story.hpp"
#include "support/text.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

using namespace roadster;

Box sign_box() {
    const Box box = Box::at(ImGui::GetCursorScreenPos(), {em(1.2F), em(1.2F)});
    fill(box, room_colour::night, em(0.2F));
    ImGui::Dummy(box.size());
    ImGui::SameLine();
    return box;
}

class CoachPage final : public GameWindow<Game> {
public:
    explicit CoachPage(std::shared_ptr<Overlay> overlay) : overlay_(std::move(overlay)) {}

private:
    void work_unseen(const RoadsterContext& context) override {
        if (moment_.changed(context.views.moment()) || !overlay_->knowledge) think(context);
        overlay_->frame = ImGui::GetFrameCount();
    }

    void draw(const RoadsterContext& context) override {
        work_unseen(context);
        if (!overlay_->knowledge) return note("Going through the game…");
        if (!context.stands_alone) return draw_words(context);

        // The board is out of sight, so the map comes here.
        const Box room = Box::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail());
        const bool beside = room.size().x > room.size().y;
        const float side = std::floor(std::max(std::min(beside ? room.size().y : room.size().x,
                                                        (beside ? room.size().x : room.size().y) * 0.55F),
                                               em(4)));
        hangar_.draw(context, Box::at(room.min, {beside ? side : room.size().x, side}), *overlay_);
        ImGui::SetCursorScreenPos(room.min + ((beside ? ImVec2{1, 0} : ImVec2{0, 1}) * (side + em(0.7F))));
        if (ImGui::BeginChild("words", {}, ImGuiChildFlags_NavFlattened)) draw_words(context);
        ImGui::EndChild();
    }

    void draw_words(const RoadsterContext& context) {
        if (context.game_progress.is_over()) {
            const Ending told = ending(context.views.now());
            heading("The game has ended", 1.15F);
            paragraph(context.game_progress.result == Result::Quit ? "You gave up."
                                                                   : told.title + ' ' + told.reason);
            if (main_button("Play again")) context.requests.play_again();
        } else {
            const std::ptrdiff_t cells = std::ssize(overlay_->knowledge->cars().roadster_cells());
            heading("The Roadster can be on " + text::counted(cells, "cell"), 1.15F);
            choose_overlay();
        }
        if (overlay_->advice) {
            section("Suggestion");
            paragraph(overlay_->advice->reason);
            if (main_button("Play it")) context.play(overlay_->advice->move);
            draw_prospects();
        }
        section("Watch a bot");
        ImGui::SetNextItemWidth(em(6));
        choose("##bot", coach::bot_names, bot_);
        tooltip("random wanders, hints keeps going while it gets warmer, and coach follows the suggestions.");
        if (next_button("Play this room")) context.requests.watch_bot<Game>(std::to_underlying(bot_));
    }

    void choose_overlay() const {
        constexpr std::array<std::string_view, 3> names{"Roadster", "Elon",
                                                        "Nothing"}; // In the order of `Shows`.
        std::size_t chosen = std::to_underlying(overlay_->shows);
        caption("Map shows", 0);
        segments(names, chosen);
        overlay_->shows = static_cast<Overlay::Shows>(chosen);
        if (overlay_->shows == Overlay::Shows::Roadster) {
            paint_roadster_sign(sign_box());
            note("Cells that fit every hint so far.");
        } else if (overlay_->shows == Overlay::Shows::Elon) {
            paint_danger_sign(sign_box(), 0.7F);
            note("The larger, the likelier he is there.");
        }
    }

    void think(const RoadsterContext& context) {
        overlay_->knowledge = memory_.recall(context.views);
        overlay_->advice = overlay_->knowledge.and_then(coach::advise);
        context.frame.keep_drawing();
    }

    void draw_prospects() const {
        if (!begin_table(
                "moves",
                {{"Move", "", true},
                 {"Nearer to", "The Roadster's possible cells that this move leads towards.", false, 2},
                 {"Wakes", "The chance that this move wakes Elon."},
                 {"Meets", "The chance of an encounter on this move, or of being caught in a wrong car."},
                 {"Later",
                  "Roughly, the chance of running into Elon on the coach's routes from there. A "
                  "dash: it foresees none.",
                  false, 1}}))
            return;
        for (const coach::Prospect& prospect : overlay_->advice->prospects) {
            ImGui::TableNextRow();
            cell(to_string(prospect.move),
                 prospect.move == overlay_->advice->move ? palette().good : palette().text);
            cell(text::counted(prospect.nearer, "cell"));
            cell(text::percent(prospect.waking));
            cell(text::percent(prospect.meeting));
            // A plan leaves out unlikely places, so it cannot promise 0%.
            cell(prospect.later > 0 ? text::percent(prospect.later) : "–");
        }
        ImGui::EndTable();
    }

    std::shared_ptr<Overlay> overlay_;
    Watcher<Moment> moment_;
    coach::Memory memory_;
    Hangar hangar_;
    coach::Bot bot_ = coach::Bot::Coach;
};

} // namespace

std::unique_ptr<Window> make_roadster_coach_page(std::shared_ptr<Overlay> overlay) {
    return std::make_unique<CoachPage>(std::move(overlay));
}

} // namespace glassbox::gui
