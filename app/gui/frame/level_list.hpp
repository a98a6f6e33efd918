#pragma once

#include "game/description.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {

/// A list that names the level of these rules, and sets them to another's.
template <class Game>
void choose_level(typename Game::Rules& rules) {
    const GameKind& kind = kind_of<Game>();
    const Level& current = level_of(kind, write_rules(rules));
    caption("Level", em(8));
    if (!ImGui::BeginCombo("##level", std::string(current.title).c_str())) return;
    push_list_spacing();
    for (const Level& level : kind.levels)
        if (ImGui::Selectable(std::string(level.title).c_str(), &level == &current))
            rules = read_rules<Game>(text::read_pairs(level.rules)).value();
    ImGui::PopStyleVar();
    ImGui::EndCombo();
}

} // namespace glassbox::gui
