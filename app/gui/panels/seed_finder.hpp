#pragma once

#include "gui/frame/task.hpp"

#include <map>

namespace glassbox::gui {

/// The part of the Seed window that searches for seeds to suit a lesson, by the filters that a game names.
class SeedFinder {
public:
    /// Gives the seed that the user picked from among those found.
    [[nodiscard]] std::optional<Seed> draw(const Timeline& timeline, Requests& requests);

private:
    /// What was entered for one filter. Its kind decides which member is used.
    struct Entry {
        int number = 0;
        std::string text;
        bool ticked = false;
    };

    /// Gives the filter's value, unless it is left open.
    std::optional<std::string> draw_filter(const SeedFilter& filter);

    std::map<const SeedFilter*, Entry> entries_;
    Watcher<std::string> searched_; ///< The game and rules that `found_` holds for.
    Task<std::vector<Seed>> found_;
};

} // namespace glassbox::gui
