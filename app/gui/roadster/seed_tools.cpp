// Roadster's part of the Seed window.
#include "gui/look/widgets.hpp"
#include "gui/roadster/windows.hpp"
#include "roadster/seed_filter.hpp"

namespace glassbox::gui {
namespace {

using namespace roadster;

class Tools final : public SeedTools {
    void draw_filter(const replay::Timeline& timeline) override {
        const Rules rules = Sight(timeline).now().rules;
        caption("Elon within reach", em(6.5F), em(9.5F));
        stepper("##elon", filter_.elon_within, 1, rules.size - 1);
        tooltip("Reach is the larger of the distances across and down.");
        caption("Roadster's walk from", em(6.5F), em(9.5F));
        stepper("##walk", filter_.min_walk, 1, longest_walk(rules));
        tooltip("The Roadster is at least this many steps from the start.");
    }

    [[nodiscard]] Expected<replay::SeedTest> test(const replay::Timeline& timeline) const override {
        return seed_test(Sight(timeline).now().rules, filter_);
    }

    SeedFilter filter_{.elon_within = 3, .min_walk = 10};
};

} // namespace

std::unique_ptr<SeedTools> make_roadster_seed_tools() {
    return std::make_unique<Tools>();
}

} // namespace glassbox::gui
