// The active game's seed, and a search for seeds that suit a lesson.
#include "game/seeds.hpp"
#include "gui/model/sharing.hpp"
#include "gui/panels/panel.hpp"
#include "gui/panels/windows.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <map>

namespace glassbox::gui {
namespace {

/// Starts the game that the seed deals, and gives it the focus.
void start_game(Requests& requests, const GameKind& kind, Seed seed) {
    requests.ask([&kind, seed](AppState& app) {
        app.workspace().change_game(kind, [seed](Controller& game) { game.start(seed); });
        app.workspace().show_game(kind);
    });
}

class SeedBox {
public:
    void draw(const Timeline& timeline, Requests& requests) {
        const GameKind& kind = timeline.kind();
        const std::string current = std::to_string(timeline.seed());
        const bool was_dealt = timeline.origin() == Origin::Dealt;
        if (seed_.changed({&kind, timeline.seed(), was_dealt})) box_.reset(was_dealt ? current : "");
        caption(kind.title, em(7.5F));
        bool entered =
            box_.draw("##seed", was_dealt ? "" : "not dealt",
                      "A number from 0 to 4294967295, or today. The same seed always gives the same game.");
        flow(button_width("Restart"));
        entered |= was_dealt && box_.typed == current ? button("Restart") : main_button("Start");
        tooltip("Start the game that this seed deals.");
        if (std::exchange(was_pasted_, false) || entered) start_typed(kind, requests);
        box_.show_problem();

        const std::string rules = text::write_pairs(timeline.rules());
        if (button("Copy", was_dealt))
            requests.ask([current, rules](AppState& app) {
                copy_text(app, current,
                          "Copied seed " + current + (rules.empty() ? "" : ". It needs the rules " + rules));
            });
        tooltip(was_dealt ? "" : "No seed deals this game. The File menu can copy it as a link or a puzzle.");
        if (next_button("Paste"))
            requests.ask(
                [this](AppState& app) { with_clipboard(app, std::bind_front(&SeedBox::take_pasted, this)); });
        if (next_button("New random seed")) start_game(requests, kind, fresh_seed());
    }

private:
    void take_pasted(const std::string& pasted) {
        box_.typed = text::printable(text::trim(text::decode(pasted.substr(0, 200))), 40);
        was_pasted_ = true;
    }

    void start_typed(const GameKind& kind, Requests& requests) {
        const Expected<Seed> seed = read_seed(text::decode(box_.typed), "a seed");
        if (!box_.check(seed)) return;
        seed_.forget();
        start_game(requests, kind, *seed);
    }

    Watcher<std::tuple<const GameKind*, Seed, bool>> seed_;
    CheckedBox box_{Typing::Number};
    bool was_pasted_ = false;
};

/// Lets the user pick the generator. With reveal on, also shows what each one deals for this seed.
void draw_generators(const Timeline& timeline, bool revealed, Requests& requests) {
    const GameKind& kind = timeline.kind();
    if (!kind.generator) return;
    const auto& [name, choices, help] = *kind.generator;
    if (!ImGui::BeginTable("generators", static_cast<int>(choices.size()), ImGuiTableFlags_SizingStretchSame))
        return;
    const text::Pairs rules = timeline.rules();
    const text::Pair* chosen = text::find_pair(rules, name);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    for (const std::string_view choice : choices) {
        const bool is_chosen =
            choice == (chosen != nullptr ? std::string_view(chosen->value) : choices.front());
        text::Pairs changed = rules;
        changed.insert(changed.begin(), {std::string(name), std::string(choice)}); // The first one counts.
        ImGui::TableNextColumn();
        if (ImGui::RadioButton(std::string(choice).c_str(), is_chosen) && !is_chosen)
            requests.ask([&kind, seed = timeline.seed(), changed](AppState& app) {
                app.workspace().change_game(
                    kind, [&](Controller& game) { app.notices.report(game.start(seed, changed)); });
            });
        tooltip(help);
        if (revealed)
            heading(kind.start(timeline.seed(), changed).value()->hidden_fields_at(0).front().value, 1,
                    palette().secret);
    }
    ImGui::PopStyleVar();
    ImGui::EndTable();
}

Expected<std::vector<Seed>> find_seeds(const Expected<SeedTest>& test, Progress& progress) {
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

/// The part of the Seed window that searches for seeds to suit a lesson, by the filters that a game names.
class SeedFinder {
public:
    /// Gives the seed that the user picked from among those found.
    [[nodiscard]] std::optional<Seed> draw(const Timeline& timeline, Frame& frame) {
        const bool was_typing = ImGui::GetIO().WantTextInput && ImGui::IsWindowFocused();
        text::Pairs filters;
        ImGui::BeginGroup();
        for (const SeedFilter& filter : timeline.kind().seed_filters)
            if (const std::optional<std::string> value = draw_filter(filter))
                filters.push_back({std::string(filter.flag.name), *value});
        ImGui::EndGroup();
        const bool entered = was_typing && ImGui::IsItemDeactivated() && is_enter_pressed();
        if (searched_.changed(
                {&timeline.kind(), text::write_pairs(timeline.rules()), text::write_pairs(filters)}))
            found_.clear();
        if (main_button("Find") || entered)
            found_.start([test = timeline.seed_test(filters)](Progress& progress) {
                return find_seeds(test, progress);
            });

        const std::vector<Seed>* seeds = found_.poll_and_show(frame);
        if (seeds == nullptr) return std::nullopt;
        std::optional<Seed> picked;
        for (const Seed seed : *seeds) {
            if (next_button(std::to_string(seed).c_str())) picked = seed;
            tooltip("Start a game on this seed.");
        }
        return picked;
    }

private:
    /// What was entered for one filter. Its kind decides which member is used.
    struct FilterInput {
        int number = 0;
        std::string text;
        bool ticked = false;
    };

    /// Gives the filter's value, unless it is left open.
    std::optional<std::string> draw_filter(const SeedFilter& filter) {
        const std::optional<NumberRange>& range = filter.range;
        FilterInput& input =
            inputs_.try_emplace(&filter, FilterInput{.number = range ? range->suggested : 0}).first->second;
        const std::string id = text::format("##wanted-{}", filter.flag.name);
        std::optional<std::string> value;
        if (range) {
            caption(filter.label, em(6.5F), em(9.5F));
            stepper(id.c_str(), input.number, range->lowest, range->highest);
            value = std::to_string(input.number);
        } else if (!filter.flag.value_name.empty()) {
            caption(filter.label, em(5.5F));
            text_box(id.c_str(), input.text, "any", Typing::Number);
            if (!text::trim(input.text).empty()) value = text::decode(input.text);
        } else {
            flow(measure(filter.label).x + em(2));
            ImGui::Checkbox(std::string(filter.label).c_str(), &input.ticked);
            if (input.ticked) value = "";
        }
        tooltip(text::sentence(filter.flag.help));
        return value;
    }

    std::map<const SeedFilter*, FilterInput> inputs_;
    /// The game, the rules and the filters that `found_` holds for.
    Watcher<std::tuple<const GameKind*, std::string, std::string>> searched_;
    Task<std::vector<Seed>> found_;
};

class SeedWindow final : public Panel {
public:
    SeedWindow() : Panel({.key = "seed", .title = "Seed", .role = Role::Panel, .opens_with_reveal = true}) {}

private:
    void draw(const PanelContext& context) override {
        box_.draw(context.timeline, context.requests);
        draw_generators(context.timeline, context.revealed && context.debugger == nullptr, context.requests);
        if (context.debugger != nullptr) return note("The seed is what time(0) returns.");
        if (!ImGui::CollapsingHeader("Find a seed for a lesson")) return;
        if (!context.revealed) return context.offer_reveal("Finding a seed tells what it hides.");
        if (const std::optional<Seed> picked = finder_.draw(context.timeline, context.requests))
            start_game(context.requests, context.timeline.kind(), *picked);
    }

    SeedBox box_;
    SeedFinder finder_;
};

} // namespace

std::unique_ptr<Window> make_seed_window() {
    return std::make_unique<SeedWindow>();
}

} // namespace glassbox::gui
