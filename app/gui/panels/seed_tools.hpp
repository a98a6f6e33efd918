#pragma once

#include "gui/frame/window.hpp"
#include "replay/seed_search.hpp"

namespace glassbox::gui {

/// One game's part of the Seed window.
class SeedTools {
public:
    SeedTools() = default;
    SeedTools(const SeedTools&) = delete;
    SeedTools& operator=(const SeedTools&) = delete;
    virtual ~SeedTools() = default;

    /// Under the game's seed.
    virtual void draw_extras(const Workbench& /*bench*/, Requests& /*requests*/) {}

    /// The fields that say which seeds to find, and the test that they make under the timeline's rules.
    virtual void draw_filter(const replay::Timeline& timeline) = 0;
    [[nodiscard]] virtual Expected<replay::SeedTest> test(const replay::Timeline& timeline) const = 0;
};

} // namespace glassbox::gui
