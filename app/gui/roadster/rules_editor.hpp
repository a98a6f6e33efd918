#pragma once

#include "gui/widgets/widgets.hpp"
#include "roadster/notation.hpp"

namespace glassbox::gui {

enum class Fields { Stacked, InARow };

inline void edit_rules(roadster::Rules& rules, Fields fields) {
    const auto field = [&](std::string_view name, bool is_first) {
        if (fields == Fields::InARow && !is_first) flow(em(13));
        caption(name, em(7), fields == Fields::Stacked ? em(7) : 0);
    };
    field("Room size", true);
    stepper("##size", rules.size, roadster::min_size, roadster::max_size);
    field("Hunt, in %", false);
    stepper("##hunt", rules.hunt, 0, 100, 5);
    tooltip("How often a move of Elon's heads for you.");
    field("Wake, in %", false);
    stepper("##wake", rules.wake, roadster::min_wake, 100);
    tooltip("The least chance that a step wakes Elon, however far off he sleeps.");
    field("Wrong car", false);
    choose("##decoys", roadster::decoys_names, rules.decoys);
    tooltip("While Elon sleeps, a wrong car can wake him, or get you caught at once.");
}

} // namespace glassbox::gui
