#include "gui/frame/documents.hpp"
#include "gui/panels/windows.hpp"

#include "gui/frame/task.hpp"
#include "gui/look/chart.hpp"
#include "gui/look/table.hpp"
#include "replay/history/history.hpp"

namespace glassbox::gui {
namespace {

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
        const replay::GameKind& kind = bench.desk.active_game();
        follow_history(bench, requests);
        if (button("Clear history…", history_.bookmark().offset > 0 || problem_))
            ImGui::OpenPopup("Clear the history?");
        confirm_clearing(requests);
        draw_condition();

        draw_tallies(bench);
        const Scope& scope = scopes.at(scope_);
        const stats::GameLog& log = log_of(scope, bench);
        const std::map<int, int>& wins = log.tally(kind, scope.aid).wins_by_turns;
        const std::string across = text::format("{}s to win", kind.turn_noun);
        Chart chart{.across = across, .up = "games"};
        for (const auto& [turns, count] : wins)
            add_to_histogram(chart.bars, turns, count, bin_width(wins.rbegin()->first));
        draw_chart(chart);
        if (is_known(scope)) draw_games(log, log.select(kind, scope.aid).places, requests);
    }

    [[nodiscard]] const stats::GameLog& log_of(const Scope& scope, const Workbench& bench) const {
        return scope.all_time ? history_.log() : bench.games.score().sitting();
    }

    /// A history that could not be read, or not yet, must not pass for an empty one.
    [[nodiscard]] bool is_known(const Scope& scope) const {
        return !scope.all_time || (history_.bookmark().at_end && !problem_);
    }

    /// Reads what is new when a game has ended here, and when the window comes back into view.
    void follow_history(const Workbench& bench, Requests& requests) {
        const int frames_away = ImGui::GetFrameCount() - ++frames_drawn_;
        bool reads_on = occasion_.changed({bench.games.score().revision(), frames_away});
        if (reading_.poll(requests)) {
            Expected<stats::HistoryUpdate> update = reading_.take();
            problem_ = update ? std::nullopt : std::optional(update.error());
            if (update) history_.apply(*std::move(update));
            reads_on = reads_on || (!problem_ && !history_.bookmark().at_end);
        }
        if (!reads_on) return;
        const files::Path& file = bench.games.score().history_file();
        file_size_ = files::size_of(file);
        reading_.start([file, from = history_.bookmark(), games = bench.games.kinds()](Progress& progress) {
            return stats::read_history(file, from, games, progress);
        });
        reading_.poll(requests);
    }

    void draw_condition() const {
        const stats::Bookmark& read_to = history_.bookmark();
        if (problem_) {
            paragraph(text::sentence(problem_->message), palette().danger);
        } else if (!read_to.at_end && read_to.offset > 0) {
            note(text::format("Reading the history: {}",
                              text::percent(static_cast<double>(read_to.offset) /
                                            static_cast<double>(std::max(file_size_, read_to.offset)))));
        } else if (history_.unreadable_lines() > 0) {
            paragraph(text::sentence(history_.describe_faults()), palette().warm);
        }
    }

    void draw_tallies(const Workbench& bench) {
        const replay::GameKind& kind = bench.desk.active_game();
        const std::string of_wins = text::format("Of the {}s that each win took.", kind.turn_noun);
        const bool counts_only_wins = kind.columns.size() == 1;
        std::vector<Column> columns{{"", "", true}, {"Played"}};
        for (const replay::ResultColumn& column : kind.columns) columns.push_back({column.title});
        if (counts_only_wins) columns.push_back({"Not won"});
        columns.insert(columns.end(), {{"Last", of_wins}, {"Best", of_wins}, {"Mean", of_wins}});
        if (!begin_table("tallies", columns)) return;
        for (std::size_t index = 0; index < scopes.size(); ++index) {
            const Scope& scope = scopes.at(index);
            const stats::Tally& tally = log_of(scope, bench).tally(kind, scope.aid);
            if (row_button(static_cast<int>(index), scope.name, index == scope_)) scope_ = index;
            if (scope.aid == stats::Aid::Unaided)
                tooltip("With no reveal, undo, coach, hand-made set-up or restart on the same seed.");
            if (!is_known(scope)) continue;
            cell(std::to_string(tally.played));
            for (const replay::ResultColumn& column : kind.columns)
                cell(std::to_string(tally.count(column.result)));
            if (counts_only_wins) cell(std::to_string(tally.played - tally.won()));
            cell(number_or_dash(tally.last_turns));
            cell(number_or_dash(tally.best_turns()));
            cell(tally.won() > 0 ? text::format("{:.1f}", *tally.mean_turns()) : "–");
        }
        ImGui::EndTable();
    }

    static void draw_games(const stats::GameLog& log, std::span<const std::size_t> places,
                           Requests& requests) {
        if (places.empty()) return note("No game has ended here yet.");
        note("Click a game to watch it on the timeline.");

        if (!begin_table("games", {{"Ended (UTC)"}, {"Seed"}, {"Result"}, {"Moves"}, {"", "", true}}, 0))
            return;
        visible_rows(static_cast<int>(places.size()), [&](int index) {
            const stats::PastGame& game = log.games()[places[places.size() - 1 - index]]; // The latest first.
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
        paragraph("The statistics of every game start again from nothing. The old history is kept as a "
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

    stats::History history_;
    std::optional<Error> problem_;
    std::uintmax_t file_size_ = 0;
    Task<stats::HistoryUpdate> reading_;
    int frames_drawn_ = 0;
    Watcher<std::pair<int, int>> occasion_;
    std::size_t scope_ = 2;
};

} // namespace

std::unique_ptr<Window> make_statistics_window() {
    return std::make_unique<StatisticsWindow>();
}

} // namespace glassbox::gui
