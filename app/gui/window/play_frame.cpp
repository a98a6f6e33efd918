#include "gui/window/play_frame.hpp"

#include "gui/widgets/widgets.hpp"
#include "gui/window/shortcuts.hpp"
#include "support/text.hpp"

#include <array>
#include <cmath>

namespace glassbox::gui {
namespace {

// The heading and the layout.

float buttons_width() {
    return button_width("New game") + button_width("Rules") + button_width("Give up") +
           (2 * ImGui::GetStyle().ItemSpacing.x);
}

float header_height() {
    return ImGui::GetFrameHeight() + std::round(em(1.8F));
}

void draw_header_buttons(const AnyGameContext& context) {
    if (button("New game")) context.requests.open_new_game_dialog();
    ImGui::SameLine();
    if (button("Rules")) context.requests.show_rules();
    ImGui::SameLine();
    if (button("Give up", !context.game_progress.is_over())) context.requests.give_up();
    tooltip(
        with_key("End this game and see what was hidden", ImGuiMod_Ctrl | ImGuiKey_G, context.frame.host()));
}

struct Fact {
    std::string text;
    Colour colour = palette().muted;
    std::string_view explanation;
};

std::vector<Fact> facts_of(const AnyGameContext& context) {
    std::vector<Fact> facts{{std::string(context.level.title), palette().text, context.level.summary},
                            {text::format("Seed {}", context.seed)}};
    if (context.origin == Origin::Puzzle)
        facts.back() = {"Puzzle", palette().accent, "Someone has set this game up for you to solve."};
    if (context.is_in_lesson) return facts;
    if (context.origin == Origin::Hand) {
        facts.push_back({"Set up by hand", palette().secret});
    } else if (context.assisted) {
        facts.push_back({"Assisted", palette().secret,
                         "Reveal, undo or a coach has helped, or this seed was played here before."});
    }
    if (!context.player.empty())
        facts.push_back({shortened(context.player, em(10)), palette().text, "Who played this game."});
    if (context.is_in_the_past)
        facts.push_back({"In the past", palette().warm, "A move from here starts a new line."});
    return facts;
}

/// Draws the facts on one line, in smaller letters if need be.
void draw_facts(std::span<const Fact> facts, float width) {
    constexpr std::string_view between = "  ·  ";
    std::string line;
    for (const Fact& fact : facts) line.append(fact.text).append(between);
    ImGui::PushFont(nullptr, std::max(fitted(line, width, {}).size, 1.0F));
    for (const Fact& fact : facts) {
        if (&fact != facts.data()) {
            ImGui::SameLine(0, 0);
            label(between, palette().muted);
            ImGui::SameLine(0, 0);
        }
        label(fact.text, fact.colour);
        tooltip(fact.explanation);
    }
    ImGui::PopFont();
}

void draw_header(const AnyGameContext& context, std::string_view title, Box box) {
    std::vector<Fact> facts = facts_of(context);
    const float spare = box.size().x - buttons_width();
    const bool title_fits = spare > em(4.5F);
    if (title_fits) {
        ImGui::SetCursorScreenPos(box.min);
        fitted_label(title, {spare - em(0.5F), ImGui::GetFrameHeight()}, left,
                     {.size = em(1.55F), .font = theme().bold});
    } else {
        facts.insert(facts.begin(), {std::string(title), palette().text});
    }
    ImGui::SetCursorScreenPos(box.min + ImVec2{title_fits ? spare : 0, 0});
    draw_header_buttons(context);
    ImGui::SetCursorScreenPos(box.min + ImVec2{0, ImGui::GetFrameHeight() + std::round(em(0.3F))});
    draw_facts(facts, box.size().x);
}

/// Divides the room between the board and the panel. A tall board may stretch by 1 / `board_shape` to fill
/// it.
PlayArea share_out(Box room, float board_shape) {
    const float stretch = 1 / board_shape;
    const float gap = std::round(em(0.7F));
    const ImVec2 size = room.size();
    const float panel_width = finger_size() > 0 ? em(18) : std::clamp(size.x * 0.36F, em(9.5F), em(12));
    const float panel_height =
        finger_size() > 0 ? std::min(em(11), size.y * 0.38F) : std::clamp(size.y * 0.28F, em(6.5F), em(8.4F));
    const float height_if_beside = std::min((size.x - panel_width - gap) / board_shape, size.y);
    const float height_if_under = std::min(size.y - panel_height - gap, size.x / board_shape);
    if (height_if_beside > height_if_under) {
        const ImVec2 board{std::floor(height_if_beside * board_shape),
                           std::floor(std::min(height_if_beside * stretch, size.y))};
        return {Box::at(room.min, board), {room.min + ImVec2{board.x + gap, 0}, room.max}};
    }
    const ImVec2 board{std::floor(std::min(height_if_under * board_shape * stretch, size.x)),
                       std::floor(std::min(height_if_under * stretch, size.y - panel_height - gap))};
    return {Box::at(room.min + ImVec2{std::floor((size.x - board.x) / 2), 0}, board),
            {room.min + ImVec2{0, board.y + gap}, room.max}};
}

PlayArea lay_out(const AnyGameContext& context, std::string_view title, float board_shape) {
    const ImVec2 available = ImGui::GetContentRegionAvail();
    // A window smaller than this scrolls.
    const Box room =
        Box::at(ImGui::GetCursorScreenPos(), {std::max(available.x, em(8)), std::max(available.y, em(12))});
    const ImVec2 size = room.size();

    if (!context.has_controls) return {room};
    if (context.shares_small_screen) return share_out(room, board_shape);

    // In a wide window the board takes the whole height, and all else stands beside it.
    const float board_width = std::floor(size.y * board_shape);
    const float column = std::min(size.x - board_width - em(), em(28));
    if (column > buttons_width() + em(5)) {
        const float margin = std::floor((size.x - board_width - em() - column) / 2);
        const Box board = Box::at(room.min + ImVec2{margin, 0}, {board_width, size.y});
        const Box beside = Box::at({board.max.x + em(), room.min.y}, {column, size.y});
        draw_header(context, title, beside);
        return {board, {beside.min + ImVec2{0, header_height()}, beside.max}};
    }
    draw_header(context, title, room);
    return share_out({room.min + ImVec2{0, header_height()}, room.max}, board_shape);
}

// The result card.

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

Score par_score(const GameEnding& ending, const GameProgress* par) {
    if (!ending.find_par) return {"Par", std::string(none), "This game has no coach."};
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

PlayArea draw_play_frame(const AnyGameContext& context, std::string_view title, float board_shape) {
    const PlayArea area = lay_out(context, title, board_shape);
    if (context.has_keyboard) context.frame.picture_area = area.board;
    return area;
}

void draw_in(const char* id, Box box, const std::function<void()>& contents) {
    ImGui::SetCursorScreenPos(box.min);
    if (ImGui::BeginChild(id, {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)}, 0,
                          ImGuiWindowFlags_NoNavInputs))
        contents();
    ImGui::EndChild();
}

Prompt how_to_play(const AnyGameContext& context, std::string by_keys, std::string by_touch) {
    const platform::Host& host = context.frame.host();
    if (host.is_touch_screen) return {std::move(by_touch)};
    if (context.has_keyboard) return {std::move(by_keys), palette().accent};
    return {text::format("Click here or press {} to play.",
                         key_name(ImGuiMod_Ctrl | (ImGuiKey_0 + static_cast<int>(context.number)), host))};
}

void ResultCard::draw(const AnyGameContext& context, const GameEnding& ending) {
    if (ending_.changed({context.id, context.game_progress.turns})) shown_since_ = ImGui::GetTime();
    if (game_.changed(context.id)) par_.start(ending.find_par);
    par_.poll(context.frame);
    context.frame.want_history();

    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool is_tall = room.y > em(15);
    if (ending.paint_picture && room.y > em(24)) {
        const Box picture = Box::at(ImGui::GetCursorScreenPos(),
                                    {room.x, std::floor(std::min(room.x * 0.6F, room.y - em(18)))});
        ending.paint_picture(picture);
        ImGui::Dummy(picture.size());
    }
    const Colour colour = colour_of(context.game_progress.result);
    if (is_tall) {
        heading(ending.title, 1.4F, colour);
    } else {
        fitted_label(ending.title, {room.x, em(1.3F)}, left, {colour, em(1.3F), theme().bold});
    }

    // In a low panel the buttons matter more than the reason.
    const float score_height = std::round(is_tall ? em(3.6F) : em(2.7F));
    const float needed = ImGui::CalcTextSize(ending.reason.c_str(), nullptr, false, room.x).y + score_height +
                         ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().ItemSpacing.y);
    const bool reason_first = needed <= ImGui::GetContentRegionAvail().y;
    if (reason_first) paragraph(ending.reason);
    draw_scores(context, ending, score_height);

    draw_buttons(context);
    if (!reason_first) paragraph(ending.reason);
}

void ResultCard::draw_buttons(const AnyGameContext& context) const {
    const platform::Host& host = context.frame.host();
    const auto finish_hand_in_button = [&](bool was_pressed) {
        tooltip("For a teacher: copies the whole game with your name, to paste into a form or a message.");
        if (was_pressed) context.requests.hand_in();
    };
    // A puzzle is most likely homework, and a narrow panel shows only the first buttons.
    const bool is_puzzle = context.origin == Origin::Puzzle;
    if (is_puzzle) finish_hand_in_button(main_button(with_key("Hand in", ImGuiKey_Enter, host).c_str()));
    if (is_puzzle ? next_button("Play again")
                  : main_button(with_key("Play again", ImGuiKey_Enter, host).c_str()))
        context.requests.play_again();
    if (next_button(with_key("Copy result", ImGuiKey_C, host).c_str())) copy(context);
    tooltip("For a friend: your score, and this game from its start. It gives nothing away.");
    if (!is_puzzle) finish_hand_in_button(next_button("Hand in"));
}

void ResultCard::draw_scores(const AnyGameContext& context, const GameEnding& ending, float height) const {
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
        par_score(ending, par), Score{"Best", best, "Your fewest turns for an unaided win on this level."},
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
    if (stroke.key == ImGuiKey_C) copy(context);
    // Enter also ends a game, so a second one is a slip until there has been time to see the card.
    constexpr double time_to_see = 1.5;
    const bool was_seen = ending_.is({context.id, context.game_progress.turns}) &&
                          ImGui::GetTime() > shown_since_ + time_to_see;
    if (stroke.key != ImGuiKey_Enter || !was_seen) return;
    if (context.origin == Origin::Puzzle) return context.requests.hand_in();
    context.requests.play_again();
}

void ResultCard::copy(const AnyGameContext& context) const {
    const GameProgress end = context.game_progress;
    std::string words =
        text::format("{}, {}: {} {} {}{}.", context.kind.title, context.level.title,
                     context.kind.word_for(end.result), end.result == Result::Won ? "in" : "after",
                     text::counted(end.turns, "turn"), context.assisted ? ", assisted" : "");
    if (const GameProgress* par = par_.value(); par != nullptr && game_.is(context.id))
        words += par->result == Result::Won ? text::format(" Par is {}.", par->turns) : " The coach loses.";
    context.requests.copy_challenge(words);
}

} // namespace glassbox::gui
