// Roadster's page of Strategies: many games of each bot, under one setting of the rules or several.
#include "gui/roadster/windows.hpp"
#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

using namespace roadster;

constexpr std::array<std::string_view, 5> varied_rules{"nothing", "hunt", "wake", "size", "decoys"};
constexpr std::array<std::string_view, 5> values_tried{"", "0 25 50 75 100", "3 10 25 50 100",
                                                       "9 12 15 20 25", "wake catch"};
constexpr std::array<std::string_view, 3> endings{"Found", "Starman", "Neither"};

/// The games of one bot under one setting of the rules.
struct Batch {
    coach::Simulation simulation;
    std::string_view value; ///< The setting of the rule that is varied.
    std::optional<coach::SimulationResult> summary;
};

double found_percent(const coach::SimulationResult& summary) {
    return 100.0 * summary.found.count / summary.games();
}

class SimulationPage final : public GameWindow<Game> {
    void draw(const RoadsterContext& context) override {
        draw_settings();
        if (task_.poll(context.frame) && task_.value() != nullptr) {
            batches_.at(finished_++).summary = task_.take().value();
            simulate_next();
        }
        task_.show();
        if (!problem_.empty()) paragraph(problem_, palette().danger);
        if (finished_ == 0) return;

        section(text::format("{} each", text::counted(batches_.front().simulation.games, "game")).c_str());
        draw_table();
        const Batch& chosen = batches_.at(selected_);
        if (!chosen.summary) return;
        draw_charts(chosen);
        draw_games(chosen, context.requests);
    }

    void draw_settings() {
        choose_level<Game>(rules_);
        edit_rules(rules_, FieldLayout::InARow);
        caption("Games", em(8.5F));
        stepper("##games", games_, 1, coach::max_games, 1000);
        flow(em(11));
        caption("First seed", em(6.5F));
        text_box("##seed", first_seed_, "", Typing::Number);
        tooltip("Game i has this seed plus i.");
        flow(em(9));
        caption("Vary", em(6));
        choose("##vary", varied_rules, varied_);
        flow(button_width("Simulate"));
        if (main_button("Simulate") || (batches_.empty() && problem_.empty())) plan();
    }

    void plan() {
        const Expected<Seed> seed = text::parse_seed(first_seed_, "the first seed");
        problem_ = seed ? "" : text::sentence(seed.error().message);
        if (!seed) return;
        std::vector<std::string_view> values = text::split(values_tried.at(varied_));
        if (values.empty()) values.emplace_back();
        batches_.clear();
        for (const coach::Bot bot : {coach::Bot::Coach, coach::Bot::Hints, coach::Bot::Random})
            for (const std::string_view value : values) {
                Rules rules = rules_;
                if (!value.empty()) set_rule(rules, varied_rules.at(varied_), value).value();
                batches_.push_back({{.trial = {bot, rules},
                                     .first_seed = *seed,
                                     .games = games_,
                                     .threads = default_threads()},
                                    value});
            }
        rule_name_ = varied_ == 0 ? "" : varied_rules.at(varied_);
        finished_ = selected_ = 0;
        simulate_next();
    }

    void simulate_next() {
        if (finished_ < batches_.size())
            task_.start([simulation = batches_[finished_].simulation](Progress& progress) {
                return coach::simulate(simulation, progress);
            });
    }

    void draw_table() {
        const int rows = static_cast<int>(batches_.size());
        if (!begin_table("runs",
                         {{"Bot"},
                          {"Found"},
                          {.title = "Starman", .drops = 2},
                          {"Neither", "Stopped at 10,000 turns", false, 1},
                          {"Turns", "The mean, over the games in which the Roadster was found"},
                          {rule_name_.c_str(), "", true}},
                         table_height(std::min(rows, 6))))
            return;
        for (std::size_t index = 0; index < finished_; ++index) {
            const coach::SimulationResult& summary = *batches_[index].summary;
            if (row_button(static_cast<int>(index), to_string(batches_[index].simulation.trial.bot),
                           index == selected_))
                selected_ = index;
            cell(text::format("{:.2f}%", found_percent(summary)));
            cell(std::to_string(summary.starman.count));
            cell(std::to_string(summary.unfinished.count));
            cell(summary.found.mean_turns() ? text::format("{:.2f}", *summary.found.mean_turns()) : "–");
            cell(batches_[index].value);
        }
        ImGui::EndTable();
    }

    /// Charts the bots side by side or, when a rule is varied, the chosen bot under each setting.
    void draw_charts(const Batch& chosen) const {
        const coach::Bot bot = chosen.simulation.trial.bot;
        const std::string across =
            rule_name_.empty() ? "bot" : text::format("{} bot, by {}", to_string(bot), rule_name_);
        const std::string turns_title = text::format("turns to find: {} bot", to_string(bot));
        Chart found{.across = across, .up = "% found", .colour = palette().good};
        Chart turns{.across = across, .up = "mean turns", .colour = palette().warm};
        for (const Batch& batch : batches_) {
            if (!batch.summary || (!rule_name_.empty() && batch.simulation.trial.bot != bot)) continue;
            const std::string name(rule_name_.empty() ? to_string(batch.simulation.trial.bot) : batch.value);
            const auto position = static_cast<double>(found.bars.size());
            found.bars.push_back({position, found_percent(*batch.summary), name});
            turns.bars.push_back({position, batch.summary->found.mean_turns().value_or(0), name});
        }
        Chart histogram{.across = turns_title, .up = "games"};
        const std::vector<int>& by_turns = chosen.summary->found.by_turns;
        const int longest = static_cast<int>(by_turns.size()) - 1;
        for (int count = 1; count <= longest; ++count)
            add_to_histogram(histogram.bars, count, by_turns[count], bin_width(longest));

        if (!ImGui::BeginTable("charts", ImGui::GetContentRegionAvail().x > em(38) ? 3 : 1)) return;
        for (const Chart* chart : {&found, &turns, &histogram}) {
            ImGui::TableNextColumn();
            draw_chart(*chart);
        }
        ImGui::EndTable();
    }

    void draw_games(const Batch& chosen, const GameRequests& requests) {
        const auto watch = [&](Seed seed) { requests.watch(bot_record(chosen.simulation.trial, seed)); };
        section("Watch a game");
        segments(endings, ending_);
        flow(em(18));
        caption("or any, by number", em(7.5F));
        stepper("##game", game_, 0, chosen.simulation.games - 1);
        if (next_button("Watch")) watch(chosen.simulation.first_seed + static_cast<Seed>(game_));

        const std::array tallies{&chosen.summary->found, &chosen.summary->starman,
                                 &chosen.summary->unfinished};
        const std::vector<coach::ListedGame>& listed = tallies.at(ending_)->listed;
        if (!begin_table("games", {{"Game"}, {"Seed"}, {"Turns", "", true}}, 0)) return;
        visible_rows(static_cast<int>(listed.size()), [&](int index) {
            if (row_button(index, std::to_string(listed[index].index))) watch(listed[index].seed);
            cell(std::to_string(listed[index].seed));
            cell(std::to_string(listed[index].turns));
        });
        ImGui::EndTable();
    }

    Rules rules_;
    int games_ = 2000;
    std::string first_seed_ = "1";
    std::size_t varied_ = 0;
    std::string problem_;

    std::vector<Batch> batches_;
    std::string rule_name_; ///< The rule that is varied; empty for none.
    std::size_t finished_ = 0;
    Task<coach::SimulationResult> task_;
    std::size_t selected_ = 0;
    std::size_t ending_ = 0;
    int game_ = 0;
};

} // namespace

std::unique_ptr<Window> make_simulation_page() {
    return std::make_unique<SimulationPage>();
}

} // namespace glassbox::gui
