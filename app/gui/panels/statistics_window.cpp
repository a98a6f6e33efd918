#include "gui/frame/documents.hpp"
#include "gui/panels/windows.hpp"

#include "gui/frame/game_switch.hpp"
#include "gui/frame/task.hpp"
#include "gui/look/chart.hpp"
#include "gui/look/table.hpp"
#include "replay/history/history.hpp"

#include <ranges>

namespace glassbox::gui {
namespace {

using Games = std::span<const stats::PastGame>;

struct Scope {
    std::string_view name;
    bool all_time = false;
    stats::Aid aid = stats::Aid::Any;
};

constexpr std::array<Scope, 4> scopes{{{"This sitting", false, stats::Aid::Any},
                                       {"    unaided", false, stats::Aid::Unaided},
                                       {"All time", true, stats::Aid::Any},
                                       {"    unaided", true, stats::Aid::Unaided}}};

std::string number_or_dash(std::optional<int> number) {
    return number ? std::to_string(*number) : "–";
}

std::string describe_time(const std::optional<text::Time>& time) {
    if (!time) return "–";
    const std::string written = text::write_time(*time);
    return written.substr(0, 10) + ' ' + written.substr(11, 5);
}

class StatisticsWindow final : public Window {
    void draw(const Workbench& bench, Requests& requests) override {
        game_switch(bench, requests);
        if (next_button("Clear history…",
                        history_.value() != nullptr &&
                            (!history_.value()->games.empty() || history_.value()->unreadable_lines > 0)))
            ImGui::OpenPopup("Clear the history?");
        confirm_clearing(requests);
        keep_current(bench, requests);
        if (const stats::History* history = history_.show();
            history != nullptr && history->unreadable_lines > 0)
            paragraph(text::sentence(history->describe_faults()), palette().warm);

        draw_tallies(bench.desk.active_game());
        const std::map<int, int>& wins = tallies_.at(scope_).wins_by_turns;
        const std::string across = text::format("{}s to win", bench.desk.active_game().turn_noun);
        Chart chart{.across = across.c_str(), .up = "games", .size = {-1, em(9)}};
        for (const auto& [turns, count] : wins)
            add_to_histogram(chart.bars, turns, count, bin_width(wins.rbegin()->first));
        draw_chart("##wins", chart);
        draw_games(requests);
    }

    [[nodiscard]] Games games_in(const Scope& scope, const Workbench& bench) const {
        if (!scope.all_time) return bench.games.score().games();
        return history_.value() != nullptr ? history_.value()->games : Games{};
    }

    /// The history is read again whenever it may have changed, and counted only then.
    void keep_current(const Workbench& bench, Requests& requests) {
        const bool reappeared =
            std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount();
        const bool is_stale = score_.changed(bench.games.score().revision()) || reappeared;
        if (is_stale)
            history_.start([file = bench.games.score().history_file(), games = bench.games.kinds()](
                               Progress& progress) { return stats::load_history(file, games, progress); });

        const std::pair subject{&bench.desk.active_game(), scope_};
        const bool has_new_subject = subject_.changed(subject);
        const bool arrived = history_.poll(requests);
        if (!is_stale && !has_new_subject && !arrived) return;
        for (std::size_t index = 0; index < scopes.size(); ++index)
            tallies_.at(index) = stats::tally(games_in(scopes.at(index), bench), bench.desk.active_game(),
                                              scopes.at(index).aid);
        listed_.clear();
        for (const stats::PastGame& game : games_in(scopes.at(scope_), bench) | std::views::reverse)
            if (game.kind == &bench.desk.active_game() &&
                (scopes.at(scope_).aid == stats::Aid::Any || !game.remarks.assisted))
                listed_.push_back(&game);
    }

    void draw_tallies(const replay::GameKind& kind) {
        const std::string of_wins = text::format("Of the {}s that each win took.", kind.turn_noun);
        const bool counts_only_wins = kind.columns.size() == 1;
        std::vector<Column> columns{{"", "", true}, {"Played"}};
        for (const replay::ResultColumn& column : kind.columns) columns.push_back({column.title});
        if (counts_only_wins) columns.push_back({"Not won"});
        columns.insert(columns.end(), {{"Last", of_wins}, {"Best", of_wins}, {"Mean", of_wins}});
        if (!begin_table("tallies", columns)) return;
        for (std::size_t index = 0; index < scopes.size(); ++index) {
            const stats::Tally& tally = tallies_.at(index);
            if (row_button(static_cast<int>(index), scopes.at(index).name, index == scope_)) scope_ = index;
            if (scopes.at(index).aid == stats::Aid::Unaided)
                tooltip("With no reveal, undo, coach, hand-made set-up or restart on the same seed.");
            cell(std::to_string(tally.played));
            for (const replay::ResultColumn& column : kind.columns)
                cell(std::to_string(tally.count(column.result)));
            if (counts_only_wins) cell(std::to_string(tally.played - tally.won));
            cell(number_or_dash(tally.last_turns));
            cell(number_or_dash(tally.best_turns()));
            cell(tally.won > 0 ? text::format("{:.1f}", *tally.mean_turns()) : "–");
        }
        ImGui::EndTable();
    }

    void draw_games(Requests& requests) const {
        if (listed_.empty()) return note("No game has ended here yet.");
        note("Click a game to watch it on the timeline.");

        if (!begin_table("games", {{"Ended (UTC)"}, {"Seed"}, {"Result"}, {"Moves"}, {"", "", true}}, 0))
            return;
        visible_rows(static_cast<int>(listed_.size()), [&](int index) {
            const stats::PastGame& game = *listed_[index];
            if (row_button(index, describe_time(game.remarks.ended)))
                requests.ask([record = game.record](Workbench& target) { watch_record(target, record); });
            cell(std::to_string(game.seed));
            cell(to_string(game.end.result),
                 game.end.result == Result::Won ? palette().good : palette().text);
            cell(std::to_string(game.end.turns));
            cell(game.remarks.assisted ? "assisted" : "", palette().secret);
        });
        ImGui::EndTable();
    }

    static void confirm_clearing(Requests& requests) {
        if (!begin_dialog("Clear the history?", em(24))) return;
        paragraph("The statistics of both games start again from nothing. The old history is kept as a "
                  "backup file.");
        if (button("Keep it") || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
        ImGui::SameLine();
        if (main_button("Clear", palette().danger)) {
            requests.ask([](Workbench& bench) {
                bench.notices.report(bench.games.score().clear().transform([&](const files::Path& backup) {
                    bench.notices.inform("The old history is in " + files::display(backup));
                }));
            });
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    Task<stats::History> history_;
    Watcher<int> score_;
    int last_frame_ = -1;
    std::size_t scope_ = 2;
    Watcher<std::pair<const replay::GameKind*, std::size_t>> subject_;
    std::array<stats::Tally, scopes.size()> tallies_;
    std::vector<const stats::PastGame*>
        listed_; ///< Into the sitting or the history; remade when either changes.
};

} // namespace

std::unique_ptr<Window> make_statistics_window() {
    return std::make_unique<StatisticsWindow>();
}

} // namespace glassbox::gui
