// Mastermind's part of the Seed window.
#include "gui/look/widgets.hpp"
#include "gui/mastermind/windows.hpp"
#include "mastermind/seed_filter.hpp"
#include "support/text/decode.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;

class Tools final : public SeedTools {
    void draw_extras(const Workbench& bench, Requests& requests) override {
        const replay::Timeline& timeline = bench.controller(Game::kind).timeline();
        const Rules rules = Sight(timeline).now().rules;
        if (!ImGui::BeginTable("generators", generator_names.size(), ImGuiTableFlags_SizingStretchSame))
            return;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        for (std::size_t index = 0; index < generator_names.size(); ++index) {
            Rules other = rules;
            other.rng = static_cast<Generator>(index);
            ImGui::TableNextColumn();
            if (ImGui::RadioButton(std::string(generator_names.at(index)).c_str(), other == rules) &&
                other != rules)
                requests.ask([seed = timeline.seed(), pairs = write_rules(other)](Workbench& target) {
                    target.report(target.controller(Game::kind).start(seed, pairs));
                });
            tooltip("The generator that makes the secret. Each C library has its own rand(), so one seed "
                    "gives a friend another code.");
            if (bench.revealed())
                heading(spaced(deal(other, timeline.seed()).value().setup), 1, palette().secret);
        }
        ImGui::PopStyleVar();
        ImGui::EndTable();
    }

    void draw_filter(const replay::Timeline& /*timeline*/) override {
        caption("Secret", em(5.5F));
        text_box("##wanted", secret_, "any");
        flow(em(9));
        ImGui::Checkbox("A repeated digit", &repeated_digit_);
    }

    [[nodiscard]] Expected<replay::SeedTest> test(const replay::Timeline& timeline) const override {
        const Rules rules = Sight(timeline).now().rules;
        SeedFilter filter{.repeated_digit = repeated_digit_};
        Expected<void> read;
        if (!text::trim(secret_).empty())
            read = text::store(filter.secret, parse_code(text::decode(secret_), rules));
        return read.and_then([&] { return seed_test(rules, filter); });
    }

    std::string secret_;
    bool repeated_digit_ = false;
};

} // namespace

std::unique_ptr<SeedTools> make_mastermind_seed_tools() {
    return std::make_unique<Tools>();
}

} // namespace glassbox::gui
