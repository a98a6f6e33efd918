#include "gui/frame/documents.hpp"
#include "gui/panels/windows.hpp"

#include "gui/frame/result_words.hpp"
#include "gui/panels/class_page.hpp"
#include "gui/widgets/widgets.hpp"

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
    void draw(const AppState& bench, Requests& requests) override {
        constexpr std::array<std::string_view, 2> pages{"My games", "Class"};
        std::size_t page = bench.homework.is_on_show ? 1 : 0;
        if (segments(pages, page))
            requests.ask([page](AppState& target) { target.homework.is_on_show = page == 1; });
        if (bench.homework.is_on_show) return class_page_.draw(bench, requests);

        const GameKind& kind = bench.desk.active_game();
        requests.want_history();
        const Level* const level = choose_level(kind);
        if (next_button("Clear history…", bench.past.history.bookmark().offset > 0 || bench.past.problem))
            ImGui::OpenPopup("Clear the history?");
        confirm_clearing(requests);
        draw_condition(bench.past);

        draw_tallies(bench, level);
        const Scope& scope = scopes.at(scope_);
        const stats::GameLog& log = log_of(scope, bench);
        const stats::GameLog::Selection& chosen = log.select(kind, scope.aid, level);
        draw_spread(chosen.tally.wins_by_turns);
        if (is_known(scope, bench)) draw_games(log, chosen.places, requests);
    }

    /// Null for all levels.
    const Level* choose_level(const GameKind& kind) {
        const std::vector<const Level*> levels = levels_and_custom(kind);
        std::vector<std::string_view> titles{"All levels"};
        std::ranges::transform(levels, std::back_inserter(titles), &Level::title);
        std::size_t& chosen = chosen_level_[&kind];
        flow(em(8));
        ImGui::SetNextItemWidth(em(8));
        std::ignore = choose_index("##level", titles, chosen);
        return chosen == 0 ? nullptr : levels.at(chosen - 1);
    }

    static const stats::GameLog& log_of(const Scope& scope, const AppState& bench) {
        return scope.all_time ? bench.past.history.log() : bench.games.score().sitting();
    }

    static bool is_known(const Scope& scope, const AppState& bench) {
        return !scope.all_time || bench.past.is_known();
    }

    static void draw_condition(const PastGames& past) {
        const stats::Bookmark& read_to = past.history.bookmark();
        if (past.problem) {
            paragraph(text::sentence(past.problem->message), palette().danger);
        } else if (!read_to.at_end && read_to.offset > 0) {
            note(text::format("Reading the history: {}",
                              text::percent(static_cast<double>(read_to.offset) /
                                            static_cast<double>(std::max(past.file_size, read_to.offset)))));
        } else if (past.history.unreadable_lines() > 0) {
            paragraph(text::sentence(past.history.describe_faults()), palette().warm);
        }
    }

    void draw_tallies(const AppState& bench, const Level* level) {
        const GameKind& kind = bench.desk.active_game();
        constexpr std::string_view of_wins = "Of the turns that each win took.";
        const bool counts_only_wins = kind.columns.size() == 1;
        std::vector<Column> columns{{"", "", true}, {"Played"}};
        for (const ResultColumn& column : kind.columns) columns.push_back({column.title});
        if (counts_only_wins) columns.push_back({"Not won"});
        columns.insert(columns.end(), {{"Last", of_wins}, {"Best", of_wins}, {"Mean", of_wins}});
        if (!begin_table("tallies", columns)) return;
        for (std::size_t index = 0; index < scopes.size(); ++index) {
            const Scope& scope = scopes.at(index);
            const stats::Tally& tally = log_of(scope, bench).tally(kind, scope.aid, level);
            if (row_button(static_cast<int>(index), scope.name, index == scope_)) scope_ = index;
            if (scope.aid == stats::Aid::Unaided)
                tooltip("With no reveal, undo, coach, hand-made set-up or restart on the same seed.");
            if (!is_known(scope, bench)) continue;
            cell(std::to_string(tally.played));
            for (const ResultColumn& column : kind.columns) cell(std::to_string(tally.count(column.result)));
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

        if (!begin_table("games",
                         {{"Ended (UTC)"}, {"Seed"}, {"Level"}, {"Result"}, {"Turns"}, {"", "", true}}, 0))
            return;
        visible_rows(static_cast<int>(places.size()), [&](int index) {
            const stats::PastGame& game = log.games()[places[places.size() - 1 - index]]; // The latest first.
            if (row_button(index, describe_time(game.metadata.ended)))
                requests.ask([record = game.record](AppState& target) { watch_record(target, record); });
            cell(std::to_string(game.seed));
            cell(game.level->title);
            cell(word_for(game.end.result), game.end.result == Result::Won ? palette().good : palette().text);
            cell(std::to_string(game.end.turns));
            cell(game.metadata.assisted ? "assisted" : "", palette().secret);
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
            requests.ask([](AppState& bench) {
                bench.notices.report(bench.games.score().clear().transform([&](const files::Path& backup) {
                    bench.notices.inform("The old history is in " + files::display(backup));
                }));
            });
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    std::map<const GameKind*, std::size_t> chosen_level_;
    std::size_t scope_ = 2;
    ClassPage class_page_;
};

} // namespace

std::unique_ptr<Window> make_statistics_window() {
    return std::make_unique<StatisticsWindow>();
}

} // namespace glassbox::gui
