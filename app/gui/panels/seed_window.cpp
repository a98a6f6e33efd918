// Each game's seed, and a search for seeds that suit a lesson.
#include "gui/frame/game_switch.hpp"
#include "gui/frame/task.hpp"
#include "gui/panels/windows.hpp"
#include "support/text/decode.hpp"
#include "support/text/quote.hpp"

namespace glassbox::gui {
namespace {

using replay::GameKind;

/// Does something to a game, and hands it the keyboard.
void start_game(Requests& requests, const GameKind& kind, std::function<void(replay::Controller&)> action) {
    requests.ask([&kind, action = std::move(action)](Workbench& bench) {
        action(bench.controller(kind));
        bench.show_game(kind);
    });
}

class SeedBox {
public:
    void draw(const replay::Timeline& timeline, Requests& requests) {
        const GameKind& kind = timeline.kind();
        const std::string current = std::to_string(timeline.seed());
        if (std::exchange(shown_, current) != current) {
            typed_ = current;
            problem_.clear();
        }
        caption(kind.title, em(7.5F), em(5.8F));
        bool entered = text_box("##seed", typed_);
        tooltip("A number from 0 to 4294967295. The same seed always gives the same game.");
        flow(button_width("Restart"));
        entered |= typed_ == current ? button("Restart") : main_button("Start");
        tooltip("Start from the beginning on this seed.");

        if (button("Copy")) {
            ImGui::SetClipboardText(current.c_str());
            requests.ask([current](Workbench& bench) { bench.inform("Copied seed " + current); });
        }
        if (next_button("Paste")) {
            typed_ = text::printable(text::trim(text::decode(clipboard_text().substr(0, 200))), 40);
            entered = true;
        }
        if (next_button("New random seed"))
            start_game(requests, kind, [](replay::Controller& game) { game.start(fresh_seed()); });
        if (entered) start_typed(timeline, requests);
        if (!problem_.empty()) paragraph(problem_, palette().danger);
    }

private:
    void start_typed(const replay::Timeline& timeline, Requests& requests) {
        const Expected<Seed> seed = text::parse_seed(text::decode(typed_), "a seed");
        problem_ = seed ? "" : text::sentence(seed.error().message);
        if (!seed) return;
        shown_.clear();
        if (*seed == timeline.seed())
            return start_game(requests, timeline.kind(), &replay::Controller::restart);
        start_game(requests, timeline.kind(),
                   [chosen = *seed](replay::Controller& game) { game.start(chosen); });
    }

    std::string shown_;
    std::string typed_;
    std::string problem_;
};

class SeedWindow final : public Window {
public:
    explicit SeedWindow(std::vector<std::unique_ptr<SeedTools>> tools)
        : tools_(std::move(tools)), boxes_(tools_.size()) {}

private:
    void draw(const Workbench& bench, Requests& requests) override {
        for (std::size_t index = 0; index < tools_.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (index > 0) ImGui::Separator();
            boxes_[index].draw(bench.controller(*replay::game_kinds()[index]).timeline(), requests);
            tools_[index]->draw_extras(bench, requests);
            ImGui::PopID();
        }
        if (!ImGui::CollapsingHeader("Find a seed for a lesson")) return;
        if (!bench.revealed()) return reveal_prompt("Finding a seed tells what it hides.", requests);
        game_switch(bench, requests);
        draw_finder(bench.active().timeline(), requests);
    }

    void draw_finder(const replay::Timeline& timeline, Requests& requests) {
        SeedTools& tools = *tools_.at(replay::index_of(timeline.kind()));
        const std::string subject = std::string(timeline.kind().name) + text::write_pairs(timeline.rules());
        if (std::exchange(searched_, subject) != subject) found_.clear();
        tools.draw_filter(timeline);
        if (main_button("Find"))
            found_.start([test = tools.test(timeline)](Progress& progress) { return find(test, progress); });

        const std::vector<Seed>* seeds = found_.poll_and_show(requests);
        if (seeds == nullptr) return;
        for (const Seed seed : *seeds) {
            if (next_button(std::to_string(seed).c_str()))
                start_game(requests, timeline.kind(), [seed](replay::Controller& game) { game.start(seed); });
            tooltip("Start a game on this seed.");
        }
    }

    static Expected<std::vector<Seed>> find(const Expected<replay::SeedTest>& test, Progress& progress) {
        constexpr std::size_t wanted = 8;
        constexpr replay::SeedRange range{.from = 1, .to = 20'000'000};
        if (!test) return std::unexpected(test.error());
        std::vector<Seed> seeds;
        const auto keep = [&](Seed seed) {
            seeds.push_back(seed);
            return seeds.size() < wanted;
        };
        replay::search_seeds(range, *test, keep, progress);
        if (seeds.empty()) return refuse(text::format("no seed up to {} matches", range.to));
        return seeds;
    }

    std::vector<std::unique_ptr<SeedTools>> tools_;
    std::vector<SeedBox> boxes_;
    std::string searched_; ///< The game and rules that `found_` holds for.
    Task<std::vector<Seed>> found_;
};

} // namespace

std::unique_ptr<Window> make_seed_window(std::vector<std::unique_ptr<SeedTools>> tools) {
    return std::make_unique<SeedWindow>(std::move(tools));
}

} // namespace glassbox::gui
