// Mastermind's page of Strategies: every strategy against every secret, side by side.
#include "gui/mastermind/windows.hpp"
#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/notation.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;

constexpr Seconds longest_wait{60};

void draw_decision(const Decision& decision, bool is_root) {
    ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_DrawLinesToNodes;
    if (is_root) flags |= ImGuiTreeNodeFlags_DefaultOpen;
    if (decision.children.empty()) flags |= ImGuiTreeNodeFlags_Leaf;
    const std::string clue = is_root ? "Start" : marks_or_none(decision.clue);
    const std::string line = text::format("{}: {}, {} {}", clue, text::counted(decision.codes, "code"),
                                          decision.codes == 1 ? "win with" : "guess", spaced(decision.guess));
    if (!ImGui::TreeNodeEx(clue.c_str(), flags, "%s", line.c_str())) return;
    for (const Decision& child : decision.children) draw_decision(child, false);
    ImGui::TreePop();
}

class SolverPage final : public GameWindow<Game> {
    void draw(const MastermindContext& context) override {
        choose_level<Game>(rules_);
        caption("Pegs", em(6.5F));
        stepper("##pegs", rules_.pegs, min_pegs, max_pegs);
        flow(em(11));
        caption("Colours", em(6.5F));
        stepper("##colours", rules_.colours, min_colours, max_colours);
        flow(button_width("Compare"));
        if (main_button("Compare") || !compared_) {
            compared_ = rules_;
            solutions_.clear();
            solve_next();
        }
        if (task_.poll(context.frame)) {
            solutions_.push_back(task_.take());
            solve_next();
        }
        task_.show();
        if (task_.running()) say_how_long(all_strategies.at(solutions_.size()));

        section(text::format("Every secret of {} pegs and {} colours", compared_->pegs, compared_->colours)
                    .c_str());
        draw_table();
        draw_charts();
        if (selected_ >= solutions_.size() || !solutions_[selected_]) return;
        section(text::format("Decision tree: {}", strategy_names.at(selected_)).c_str());
        draw_decision(solutions_[selected_]->tree, true);
    }

    /// Solves one strategy at a time, so that the quick results show while a slow one is still at work.
    void solve_next() {
        if (solutions_.size() == all_strategies.size()) return;
        task_.start(
            [rules = *compared_, strategy = all_strategies.at(solutions_.size())](Progress& progress) {
                return check_offered(rules, strategy, longest_wait).and_then([&] {
                    return solve(rules, {}, strategy, progress, {.threads = default_threads()});
                });
            });
    }

    void say_how_long(Strategy strategy) const {
        if (!check_offered(*compared_, strategy, longest_wait)) return;
        const Seconds time = estimate(*compared_, strategy, default_threads()).time;
        if (time >= Seconds(1))
            note(text::format("Solving with {}, which takes {}.", to_string(strategy), roughly(time)));
    }

    void draw_table() {
        // A narrow pane has no room for a column of sentences.
        const bool explains_all = ImGui::GetContentRegionAvail().x > em(36);
        std::vector<Column> columns{{"Strategy"},
                                    {"Total", "Guesses, summed over every secret"},
                                    {"Mean"},
                                    {"Worst"},
                                    {"Opens", "", !explains_all}};
        if (explains_all) columns.push_back({"Plays", "", true});
        if (!begin_table("strategies", columns)) return;
        for (std::size_t index = 0; index < all_strategies.size(); ++index) {
            if (row_button(static_cast<int>(index), strategy_names.at(index), index == selected_))
                selected_ = index;
            if (index < solutions_.size() && solutions_[index]) {
                const Solution& solution = *solutions_[index];
                cell(std::to_string(solution.total()));
                cell(text::format("{:.3f}", solution.mean()));
                cell(std::to_string(solution.worst()));
                cell(to_string(solution.tree.guess));
            }
            if (explains_all && ImGui::TableSetColumnIndex(5)) note(describe(all_strategies.at(index)));
        }
        ImGui::EndTable();
        if (!explains_all)
            note(text::format("{} plays {}.", strategy_names.at(selected_),
                              describe(all_strategies.at(selected_))));
        for (const Expected<Solution>& solution : solutions_)
            if (!solution) paragraph(text::sentence(solution.error().message), palette().warm);
    }

    void draw_charts() const {
        int worst = 0;
        for (const Expected<Solution>& solution : solutions_)
            worst = std::max(worst, solution ? solution->worst() : 0);
        const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / em(12)), 1, 3);
        if (worst == 0 || !ImGui::BeginTable("charts", columns)) return;
        for (std::size_t index = 0; index < solutions_.size(); ++index) {
            if (!solutions_[index]) continue;
            const std::string title = text::format("guesses: {}", strategy_names.at(index));
            Chart chart{.across = title,
                        .up = "secrets",
                        .colour = index == selected_ ? palette().accent : palette().muted,
                        .height = em(7.5F)};
            std::vector<int> distribution = solutions_[index]->distribution;
            distribution.resize(worst); // The same axis for all.
            for (int guesses = 1; guesses <= worst; ++guesses)
                chart.bars.push_back({static_cast<double>(guesses),
                                      static_cast<double>(distribution[guesses - 1]),
                                      std::to_string(guesses)});
            ImGui::TableNextColumn();
            draw_chart(chart);
        }
        ImGui::EndTable();
    }

    Rules rules_;
    std::optional<Rules> compared_;
    std::vector<Expected<Solution>> solutions_; ///< In the order of `all_strategies`.
    Task<Solution> task_;
    std::size_t selected_ = std::to_underlying(Strategy::Minimax);
};

} // namespace

std::unique_ptr<Window> make_solver_page() {
    return std::make_unique<SolverPage>();
}

Expected<void> check_offered(const Rules& rules, Strategy strategy, Seconds patience) {
    return check_solvable(rules, strategy).and_then([&] -> Expected<void> {
        const Seconds time = estimate(rules, strategy, default_threads()).time;
        if (time <= patience) return {};
        return refuse(text::format("the {} strategy would take {} here, so it is left to the solve command",
                                   to_string(strategy), roughly(time)));
    });
}

} // namespace glassbox::gui
