#include "gui/frame/play_frame.hpp"

#include "gui/widgets/widgets.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

float buttons_width() {
    return button_width("New game") + button_width("Rules") + button_width("Give up") +
           (2 * ImGui::GetStyle().ItemSpacing.x);
}

float header_height() {
    return ImGui::GetFrameHeight() + std::round(em(1.8F));
}

void draw_buttons(const AnyGameContext& context) {
    const auto ask = [&](void (*change)(AppState&)) {
        context.requests.ask([&kind = context.kind, change](AppState& bench) {
            bench.desk.activate(kind);
            change(bench);
        });
    };
    if (button("New game")) ask([](AppState& bench) { bench.desk.want_dialog(Dialog::NewGame); });
    ImGui::SameLine();
    if (button("Rules")) ask([](AppState& bench) { bench.desk.show_rules(); });
    ImGui::SameLine();
    if (button("Give up", !context.game_progress.is_over()))
        ask([](AppState& bench) { bench.notices.report(bench.active().quit()); });
    tooltip(with_key("End this game and see what was hidden", ImGuiMod_Ctrl | ImGuiKey_G,
                     context.requests.host()));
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
                         "Reveal, undo, a coach or a restart on the same seed has touched this game."});
    }
    if (!context.player.empty())
        facts.push_back({shortened(context.player, em(10)), palette().text, "Who played this game."});
    if (context.is_in_the_past)
        facts.push_back({"In the past", palette().warm, "A move from here starts a new line."});
    return facts;
}

/// On one line, in smaller letters if need be.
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
    draw_buttons(context);
    ImGui::SetCursorScreenPos(box.min + ImVec2{0, ImGui::GetFrameHeight() + std::round(em(0.3F))});
    draw_facts(facts, box.size().x);
}

/// A board that is no square may stretch by as much again, so as to fill the window.
Stage share_out(Box room, float board_shape) {
    const float stretch = 1 / board_shape;
    const float gap = std::round(em(0.7F));
    const ImVec2 size = room.size();
    const float panel_width = finger_size() > 0 ? em(18) : em(12);
    const float panel_height = std::min(finger_size() > 0 ? em(11) : em(8.4F), size.y * 0.38F);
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

Stage lay_out(const AnyGameContext& context, std::string_view title, float board_shape) {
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

} // namespace

Stage draw_play_frame(const AnyGameContext& context, std::string_view title, float board_shape) {
    const Stage stage = lay_out(context, title, board_shape);
    if (context.has_keyboard) context.requests.picture_area = stage.board;
    return stage;
}

void draw_in(const char* id, Box box, const std::function<void()>& contents) {
    ImGui::SetCursorScreenPos(box.min);
    if (ImGui::BeginChild(id, {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)}, 0,
                          ImGuiWindowFlags_NoNavInputs))
        contents();
    ImGui::EndChild();
}

Prompt how_to_play(const AnyGameContext& context, std::string by_keys, std::string by_touch) {
    const platform::Host& host = context.requests.host();
    if (host.is_touch_screen) return {std::move(by_touch)};
    if (context.has_keyboard) return {std::move(by_keys), palette().accent};
    return {text::format("Click here or press {} to play.",
                         key_name(ImGuiMod_Ctrl | (ImGuiKey_0 + static_cast<int>(context.number)), host))};
}

} // namespace glassbox::gui
