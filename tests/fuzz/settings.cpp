#include "gui/model/settings.hpp"

#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    const Expected<gui::Settings> settings = gui::parse_settings(bytes);
    if (!settings) return require_tidy(settings.error());
    const Expected<gui::Settings> again = gui::parse_settings(gui::write_settings(*settings));
    require(again && *again == *settings);
}
