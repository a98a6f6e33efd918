// A layout as `imgui.ini` holds it. docs/records.md describes the format.
#pragma once

#include "glassbox/game.hpp"
#include "gui/dock/layout.hpp"

#include <string_view>

namespace glassbox::gui::dock {

[[nodiscard]] Expected<Layout> parse_layout(std::string_view bytes);
[[nodiscard]] std::string write_layout(const Layout& layout);

} // namespace glassbox::gui::dock
