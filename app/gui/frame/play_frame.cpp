#include "gui/frame/play_frame.hpp"

#include "gui/look/widgets.hpp"

namespace glassbox::gui {

SideBySide::SideBySide() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    if (room.y > em(23) || room.y < em(10) || room.x < room.y + em(18)) return;
    board_ = Box::at(ImGui::GetCursorScreenPos(), {room.y, room.y});
    ImGui::Indent(room.y + em());
}

SideBySide::~SideBySide() {
    if (board_) ImGui::Unindent(board_->size().x + em());
}

void draw_play_header(const AnyGameContext& context, const PlayHeader& header) {
    const float start = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const float buttons = button_width("New game") + button_width("Rules") + button_width("Give up") +
                          (2 * ImGui::GetStyle().ItemSpacing.x);
    ImGui::PushFont(theme().bold, em(1.55F));
    label(header.title);
    ImGui::PopFont();
    flow(buttons);
    ImGui::SetCursorPosX(start + std::max(width - buttons, 0.0F));
    if (button("New game"))
        context.requests.ask([&kind = context.kind](Workbench& bench) {
            bench.desk.activate(kind);
            bench.desk.want_dialog(Dialog::NewGame);
        });
    if (next_button("Rules"))
        context.requests.ask([&kind = context.kind](Workbench& bench) {
            bench.desk.activate(kind);
            bench.desk.show_rules();
        });
    if (next_button("Give up", !header.is_over))
        context.requests.ask([&kind = context.kind](Workbench& bench) {
            bench.notices.report(bench.games.controller(kind).quit());
        });
    tooltip(with_key("End this game and see what was hidden", ImGuiMod_Ctrl | ImGuiKey_G,
                     context.requests.host()));

    chip(text::format("Seed {}", context.seed));
    if (context.placed_by_hand) next_chip("Set up by hand", palette().secret);
    if (context.assisted && !context.placed_by_hand) {
        next_chip("Assisted", palette().secret);
        tooltip("Reveal, undo, a coach or a restart on the same seed has touched this game.");
    }
    if (header.cursor < header.last) {
        next_chip(text::format("Move {} of {}", header.cursor, header.last), palette().warm);
        tooltip("You are in the past. A move from here starts a new line.");
    }
}

void draw_how_to_play(const AnyGameContext& context, std::string_view by_keys, std::string_view by_touch) {
    const platform::Host& host = context.requests.host();
    if (host.is_touch_screen) return note(by_touch);
    if (context.has_keyboard) return paragraph(by_keys, palette().accent);
    note(text::format("Click here or press {} to play.",
                      key_name(ImGuiMod_Ctrl | (ImGuiKey_0 + static_cast<int>(context.number)), host)));
}

void play_again_button(const AnyGameContext& context) {
    if (main_button(with_key("Play again", ImGuiKey_Enter, context.requests.host()).c_str()))
        context.control(&replay::Controller::play_again);
}

} // namespace glassbox::gui
