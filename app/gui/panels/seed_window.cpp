// The active game's seed, and a search for seeds that suit a lesson.
#include "game/seeds.hpp"
#include "gui/frame/documents.hpp"
#include "gui/frame/reveal_prompt.hpp"
#include "gui/panels/seed_finder.hpp"
#include "gui/panels/windows.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::gui {
namespace {

/// Does something to a game, and hands it the keyboard.
void start_game(Requests& requests, const GameKind& kind, std::function<void(Controller&)> action) {
    requests.ask([&kind, action = std::move(action)](AppState& bench) {
        action(bench.games.controller(kind));
        bench.desk.show_game(kind);
    });
}

class SeedBox {
public:
    void draw(const Timeline& timeline, Requests& requests) {
        const GameKind& kind = timeline.kind();
        const std::string current = std::to_string(timeline.seed());
        if (seed_.changed({&kind, timeline.seed()})) {
            typed_ = current;
            problem_.clear();
        }
        caption(kind.title, em(7.5F));
        bool entered = text_box("##seed", typed_);
        tooltip("A number from 0 to 4294967295, or today. The same seed always gives the same game.");
        flow(button_width("Restart"));
        entered |= typed_ == current ? button("Restart") : main_button("Start");
        tooltip("Start from the beginning on this seed.");

        if (button("Copy"))
            requests.ask([current](AppState& bench) {
                bench.platform.set_clipboard(current);
                bench.notices.inform("Copied seed " + current);
            });
        if (next_button("Paste"))
            requests.ask([this](AppState& bench) {
                with_clipboard(bench, std::bind_front(&SeedBox::take_pasted, this));
            });
        if (next_button("New random seed"))
            start_game(requests, kind, [](Controller& game) { game.start(fresh_seed()); });
        if (std::exchange(was_pasted_, false) || entered) start_typed(timeline, requests);
        if (!problem_.empty()) paragraph(problem_, palette().danger);
    }

private:
    void take_pasted(AppState& /*bench*/, const std::string& pasted) {
        typed_ = text::printable(text::trim(text::decode(pasted.substr(0, 200))), 40);
        was_pasted_ = true;
    }

    void start_typed(const Timeline& timeline, Requests& requests) {
        const Expected<Seed> seed = read_seed(text::decode(typed_), "a seed");
        problem_ = seed ? "" : text::sentence(seed.error().message);
        if (!seed) return;
        seed_.forget();
        if (*seed == timeline.seed()) return start_game(requests, timeline.kind(), &Controller::restart);
        start_game(requests, timeline.kind(), [chosen = *seed](Controller& game) { game.start(chosen); });
    }

    Watcher<std::pair<const GameKind*, Seed>> seed_;
    std::string typed_;
    bool was_pasted_ = false;
    std::string problem_;
};

/// One seed under each generator. With reveal on, each says what it would deal.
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
            requests.ask([&kind, seed = timeline.seed(), changed](AppState& bench) {
                bench.notices.report(bench.games.controller(kind).start(seed, changed));
                bench.desk.activate(kind);
            });
        tooltip(help);
        if (revealed)
            heading(kind.start(timeline.seed(), changed).value()->hidden_fields_at(0).front().value, 1,
                    palette().secret);
    }
    ImGui::PopStyleVar();
    ImGui::EndTable();
}

class SeedWindow final : public Window {
    void draw(const AppState& bench, Requests& requests) override {
        const Timeline& timeline = bench.active().timeline();
        box_.draw(timeline, requests);
        draw_generators(timeline, bench.desk.revealed(), requests);
        if (!ImGui::CollapsingHeader("Find a seed for a lesson")) return;
        if (!bench.desk.revealed()) return reveal_prompt("Finding a seed tells what it hides.", requests);
        if (const std::optional<Seed> picked = finder_.draw(timeline, requests))
            start_game(requests, bench.desk.active_game(),
                       [seed = *picked](Controller& game) { game.start(seed); });
    }

    SeedBox box_;
    SeedFinder finder_;
};

} // namespace

std::unique_ptr<Window> make_seed_window() {
    return std::make_unique<SeedWindow>();
}

} // namespace glassbox::gui
