#include "gui/panels/seed_finder.hpp"

#include "support/unicode.hpp"

namespace glassbox::gui {
namespace {

Expected<std::vector<Seed>> find(const Expected<SeedTest>& test, Progress& progress) {
    constexpr std::size_t wanted = 8;
    constexpr SeedRange range{.from = 1, .to = 20'000'000};
    if (!test) return std::unexpected(test.error());
    std::vector<Seed> seeds;
    const auto keep = [&](Seed seed) {
        seeds.push_back(seed);
        return seeds.size() < wanted;
    };
    search_seeds(range, *test, keep, progress);
    if (seeds.empty()) return refuse(text::format("no seed up to {} matches", range.to));
    return seeds;
}

} // namespace

std::optional<Seed> SeedFinder::draw(const Timeline& timeline, Requests& requests) {
    const std::string subject = std::string(timeline.kind().name) + text::write_pairs(timeline.rules());
    if (searched_.changed(subject)) found_.clear();
    text::Pairs filters;
    for (const SeedFilter& filter : timeline.kind().seed_filters)
        if (const std::optional<std::string> value = draw_filter(filter))
            filters.push_back({std::string(filter.flag.name), *value});
    if (main_button("Find"))
        found_.start(
            [test = timeline.seed_test(filters)](Progress& progress) { return find(test, progress); });

    const std::vector<Seed>* seeds = found_.poll_and_show(requests);
    if (seeds == nullptr) return std::nullopt;
    std::optional<Seed> picked;
    for (const Seed seed : *seeds) {
        if (next_button(std::to_string(seed).c_str())) picked = seed;
        tooltip("Start a game on this seed.");
    }
    return picked;
}

std::optional<std::string> SeedFinder::draw_filter(const SeedFilter& filter) {
    const std::optional<NumberRange>& range = filter.range;
    Entry& entry = entries_.try_emplace(&filter, Entry{.number = range ? range->suggested : 0}).first->second;
    const std::string id = text::format("##wanted-{}", filter.flag.name);
    std::optional<std::string> value;
    if (range) {
        caption(filter.label, em(6.5F), em(9.5F));
        stepper(id.c_str(), entry.number, range->lowest, range->highest);
        value = std::to_string(entry.number);
    } else if (!filter.flag.value_name.empty()) {
        caption(filter.label, em(5.5F));
        text_box(id.c_str(), entry.text, "any");
        if (!text::trim(entry.text).empty()) value = text::decode(entry.text);
    } else {
        flow(measure(filter.label).x + em(2));
        ImGui::Checkbox(std::string(filter.label).c_str(), &entry.ticked);
        if (entry.ticked) value = "";
    }
    tooltip(text::sentence(filter.flag.help));
    return value;
}

} // namespace glassbox::gui
