// Roadster's windows.
#pragma once

#include "gui/roadster/hangar.hpp"
#include "roadster/coach/bot.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<Window> make_roadster_window(std::shared_ptr<const Overlay> overlay);
[[nodiscard]] std::unique_ptr<Window> make_roadster_coach_page(std::shared_ptr<Overlay> overlay);
[[nodiscard]] std::unique_ptr<Window> make_room_window();
[[nodiscard]] std::unique_ptr<Window> make_simulation_page();

enum class FieldLayout { Stacked, InARow };

void edit_rules(roadster::Rules& rules, FieldLayout fields);

/// Work in which a bot plays one game.
[[nodiscard]] RecordWork bot_record(const roadster::coach::BotSetup& trial, Seed seed);

template <>
RecordWork bot_record_of<roadster::Game>(const roadster::GameTimeline& game, std::size_t bot);

} // namespace glassbox::gui
