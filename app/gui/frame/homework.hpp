#pragma once

#include "results/results.hpp"

namespace glassbox::gui {

/// What a class has handed in, for the Statistics window. It is not kept when the program ends.
struct Homework {
    /// Shared with the work that replays them.
    using Sources = std::vector<std::shared_ptr<const results::Source>>;

    Sources sources;
    bool is_on_show = false; ///< In place of the user's own games.
};

} // namespace glassbox::gui
