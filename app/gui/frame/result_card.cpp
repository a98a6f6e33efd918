#include "gui/frame/result_card.hpp"

#include "gui/frame/result_words.hpp"
#include "gui/frame/sharing.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

constexpr std::string_view not_yet = "…";
constexpr std::string_view none = "–";

struct Score {
    std::string_view name;
    std::string value;
    std::string explanation;
    Colour colour = palette().text;
};

Colour colour_of(Result result) {
    if (result == Result::Quit) return palette().text;
    return result == Result::Won ? palette().good : palette().danger;
}

Score par_score(const GameProgress* par) {
    if (par == nullptr) return {"Par", std::string(not_yet), "The coach is playing this game."};
    if (par->result != Result::Won) return {"Par", "lost", "The coach does not win this game."};
    return {"Par", std::to_string(par->turns), "The turns that the coach needs for this same game."};
}

void draw_score(const Score& score, Box box) {
    fill(box, palette().raised, em(0.4F));
    const ImVec2 size = box.size();
    ImGui::SetCursorScreenPos(box.min + ImVec2{0, size.y * 0.06F});
    ImGui::BeginGroup();
    fitted_label(score.name, {size.x, size.y * 0.32F}, centre,
                 {.colour = palette().muted, .size = em(0.88F)});
    ImGui::SetCursorScreenPos(box.min + ImVec2{0, size.y * 0.36F});
    fitted_label(score.value, {size.x, size.y * 0.6F}, centre, {score.colour, size.y * 0.52F, theme().bold});
    ImGui::EndGroup();
    tooltip(score.explanation);
}

} // namespace

void ResultCard::draw(const AnyGameContext& context, const Outcome& outcome) {
    if (game_.changed(context.id)) par_.start(outcome.find_par);
    par_.poll(context.requests);
    context.requests.want_history();

    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool is_tall = room.y > em(15);
    if (outcome.paint_picture && room.y > em(24)) {
        const Box picture = Box::at(ImGui::GetCursorScreenPos(),
                                    {room.x, std::floor(std::min(room.x * 0.6F, room.y - em(18)))});
        outcome.paint_picture(picture);
        ImGui::Dummy(picture.size());
    }
    const Colour colour = colour_of(context.game_progress.result);
    if (is_tall) {
        heading(outcome.title, 1.4F, colour);
    } else {
        fitted_label(outcome.title, {room.x, em(1.3F)}, left, {colour, em(1.3F), theme().bold});
    }

    // In a low panel the buttons matter more than the reason.
    const float score_height = std::round(is_tall ? em(3.6F) : em(2.7F));
    const float needed = ImGui::CalcTextSize(outcome.reason.c_str(), nullptr, false, room.x).y +
                         score_height + ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().ItemSpacing.y);
    const bool reason_first = needed <= ImGui::GetContentRegionAvail().y;
    if (reason_first) paragraph(outcome.reason);
    draw_scores(context, score_height);

    draw_buttons(context);
    if (!reason_first) paragraph(outcome.reason);
}

void ResultCard::draw_buttons(const AnyGameContext& context) const {
    const auto follow_hand_in = [&](bool was_pressed) {
        tooltip("For a teacher: copies the whole game with your name, to paste into a form or a message.");
        if (was_pressed)
            context.requests.ask([&kind = context.kind](AppState& bench) {
                bench.desk.activate(kind);
                hand_in(bench);
            });
    };
    // A puzzle is most likely homework, and a narrow panel shows only the first buttons.
    const bool is_puzzle = context.origin == Origin::Puzzle;
    if (is_puzzle) follow_hand_in(main_button("Hand in"));
    const platform::Host& host = context.requests.host();
    const std::string again = with_key("Play again", ImGuiKey_Enter, host);
    if (is_puzzle ? next_button(again.c_str()) : main_button(again.c_str()))
        context.control(&Controller::play_again);
    if (next_button(with_key("Copy result", ImGuiKey_C, host).c_str())) copy(context);
    tooltip("For a friend: your score, and this game from its start. It gives nothing away.");
    if (!is_puzzle) follow_hand_in(next_button("Hand in"));
}

void ResultCard::draw_scores(const AnyGameContext& context, float height) const {
    const GameProgress* const par = par_.value();
    const GameProgress end = context.game_progress;
    const bool made_par = end.result == Result::Won && par != nullptr &&
                          (par->result != Result::Won || end.turns <= par->turns);
    std::string best(not_yet);
    std::string streak(not_yet);
    if (context.past != nullptr) {
        const std::optional<int> turns =
            context.past->tally(context.kind, stats::Aid::Unaided, &context.level).best_turns();
        best = turns ? std::to_string(*turns) : std::string(none);
        streak = std::to_string(context.past->streak(context.kind, context.level));
    }
    const std::array scores{
        Score{"Turns", std::to_string(end.turns), made_par ? "As good as the coach, or better." : "",
              made_par ? palette().good : palette().text},
        par_score(par), Score{"Best", best, "Your fewest turns for an unaided win on this level."},
        Score{"Streak", streak, "Your unaided wins in a row on this level."}};

    const float gap = std::round(em(0.3F));
    const float pitch =
        std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(scores.size()));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    for (Box box = Box::at(corner, {pitch - gap, height}); const Score& score : scores) {
        draw_score(score, box);
        box = Box::at(box.min + ImVec2{pitch, 0}, box.size());
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({1, height});
}

void ResultCard::press(Keystroke stroke, const AnyGameContext& context) const {
    if (stroke.key == ImGuiKey_Enter) context.control(&Controller::play_again);
    if (stroke.key == ImGuiKey_C) copy(context);
}

void ResultCard::copy(const AnyGameContext& context) const {
    const GameProgress end = context.game_progress;
    std::string words = text::format("{}, {}: {} {} {}{}.", context.kind.title, context.level.title,
                                     word_for(end.result), end.result == Result::Won ? "in" : "after",
                                     text::counted(end.turns, "turn"), context.assisted ? ", assisted" : "");
    if (const GameProgress* par = par_.value(); par != nullptr && game_.is(context.id))
        words += par->result == Result::Won ? text::format(" Par is {}.", par->turns) : " The coach loses.";
    context.requests.ask(
        [&kind = context.kind, words](AppState& bench) { copy_challenge(bench, kind, words); });
}

} // namespace glassbox::gui
