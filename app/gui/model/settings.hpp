// The user's preferences, and their form in settings.txt.
#pragma once

#include "glassbox/game.hpp"

#include <string>
#include <string_view>

namespace glassbox::gui {

enum class ThemeChoice { Dark, Light };

/// The main window as it was last seen. The size is the one that it has while it is not maximised.
struct WindowShape {
    int width = 0; ///< 0 before the first start.
    int height = 0;
    bool maximised = false;

    bool operator==(const WindowShape&) const = default;
};

struct Settings {
    static constexpr int min_zoom = 70;
    static constexpr int max_zoom = 250;
    static constexpr int zoom_step = 10;

    ThemeChoice theme = ThemeChoice::Dark;
    int zoom = 100; ///< In percent.
    bool animations = true;
    WindowShape window;
    std::string page; ///< The web page's address, for links. Empty until the user gives it.
    std::string name; ///< The player's, for the games that they hand in or save.

    bool operator==(const Settings&) const = default;
};

[[nodiscard]] Expected<Settings> parse_settings(std::string_view bytes);
[[nodiscard]] std::string write_settings(const Settings& settings);
/// The stored settings, but with those that `mine` has changed since `base` was written.
[[nodiscard]] Expected<Settings> merge_settings(std::string_view base, const Settings& mine,
                                                std::string_view stored);

} // namespace glassbox::gui
