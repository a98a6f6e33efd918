// The one list of games.
#include "games.hpp"

#include "gui/mastermind/windows.hpp"
#include "gui/roadster/windows.hpp"

namespace glassbox {

gui::GameEntries all_games() {
    return {
        {&replay::kind_of<mastermind::Game>(), gui::make_mastermind_windows},
        {&replay::kind_of<roadster::Game>(), gui::make_roadster_windows},
    };
}

} // namespace glassbox
