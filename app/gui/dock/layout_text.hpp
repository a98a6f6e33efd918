// The layouts as `imgui.ini` holds them. docs/records.md describes the format.
#pragma once

#include "gui/dock/shelf.hpp"

#include <string_view>

namespace glassbox::gui::dock {

[[nodiscard]] Expected<Shelf> parse_shelf(std::string_view bytes);
[[nodiscard]] std::string write_shelf(const Shelf& shelf);

} // namespace glassbox::gui::dock
