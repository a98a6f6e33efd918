#include "gui/panels/statistics_window.hpp"

#include "gui/model/sharing.hpp"
#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"

#include <limits>
#include <map>
#include <set>

namespace glassbox::gui {
namespace {

using results::HandIn;

constexpr std::string_view statistics_key = "statistics";

/// Charts how many wins took each number of turns.
void draw_spread(const std::map<int, int>& wins_by_turns, float height = Chart{}.height) {
    Chart chart{.across = "turns to win", .up = "games", .height = height};
    for (const auto& [turns, count] : wins_by_turns)
        add_to_histogram(chart.bars, turns, count, bin_width(wins_by_turns.rbegin()->first));
    draw_chart(chart);
}

void draw_summary(const results::Summary& summary) {
    heading(summary.title);
    next_chip(summary.homework);
    note(describe(summary));
    if (summary.played == 1) return;
    if (summary.won > 0) draw_spread(summary.wins_by_turns, em(7));
    label("First moves", palette().muted);
    for (const results::FirstMove& first : summary.first_moves)
        next_chip(results::describe({&first, 1}), palette().text);
    ImGui::Spacing();
}

/// Keeps the choice as its text, which is empty for `none`, because the list changes as files are added.
bool choose_by_text(const char* id, std::string_view none, std::span<const std::string> texts,
                    std::string& chosen) {
    std::size_t index = (std::ranges::find(texts, chosen) - texts.begin() + 1) % (texts.size() + 1);
    if (!choose_text(id, none, texts, index)) return false;
    chosen = index == 0 ? "" : texts[index - 1];
    return true;
}

void draw_warnings(std::span<const std::string> warnings) {
    constexpr std::size_t most = 20;
    if (warnings.empty()) return;
    paragraph(warnings.size() == 1 ? text::sentence(warnings.front())
                                   : text::format("{} And {} more: point here to see them.",
                                                  text::sentence(warnings.front()), warnings.size() - 1),
              palette().warm);
    std::string all;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), most))) all += warning + '\n';
    tooltip(all);
}

/// Gives the turns over par, for sorting. A game that was not won comes last.
int score_of(const HandIn& entry) {
    const bool counts = entry.counted() && entry.end->result == Result::Won;
    return counts ? entry.end->turns - entry.par.value_or(entry.end->turns) : std::numeric_limits<int>::max();
}

/// Why the row is not counted, and who sent it if that is somebody else.
std::string remarks_on(const HandIn& entry) {
    std::vector<std::string> remarks;
    if (!entry.other_name().empty()) remarks.push_back(text::format("Sent by {}.", entry.other_name()));
    if (!entry.counted())
        remarks.push_back(text::sentence(entry.verified() ? "not counted: " + entry.note : entry.problem));
    return text::joined(remarks, " ");
}

std::string details_of(const HandIn& entry) {
    const std::string details =
        text::format("{}\n{}, line {}\n{}{}\n{}", entry.name, files::display(entry.file), entry.line,
                     entry.homework_title, entry.assisted ? ", assisted" : "", remarks_on(entry));
    return std::string(text::trim(text::replace_all(details, "\n\n", "\n")));
}

/// The table of what a class has handed in.
class ClassPage {
public:
    ClassPage(Homework& homework, Tutors tutors, Command paste)
        : homework_(homework), tutors_(std::move(tutors)), paste_(std::move(paste)) {}

    void draw(Requests& requests) {
        update(requests);
        draw_buttons(requests);
        if (homework_.sources.empty())
            return note(
                "Add or drop a form's CSV or .xlsx, or your students' files, folder or zip, or paste a "
                "chat. Every game in them is replayed here, and nothing is sent anywhere.");
        const results::Results* const all = results_.show();
        if (all == nullptr) return;
        draw_warnings(all->warnings);
        if (all->entries.empty()) return;
        draw_choices(*all);
        draw_summaries();
        draw_table(requests);
    }

private:
    enum class Order { AsHandedIn, ByName, ByScore, ProblemsFirst };

    void update(Frame& frame) {
        if (inputs_.changed({homework_.sources, name_column_})) {
            if (homework_.sources.empty()) {
                removed_.clear();
                name_column_.clear();
                set_game_.clear();
            }
            rows_.clear();
            results_.start(
                [sources = homework_.sources, tutors = tutors_, column = name_column_](Progress& progress) {
                    results::Collector collector(tutors, column);
                    for (std::size_t done = 0; done < sources.size() && !progress.cancelled(); ++done) {
                        progress.report(static_cast<double>(done) / static_cast<double>(sources.size()));
                        collector.add(*sources[done], progress);
                    }
                    return collector.take();
                });
        }
        if (results_.poll(frame)) count();
    }

    /// Works out all that is shown from the results and the teacher's choices, with no replay.
    void count() {
        if (results_.value() == nullptr) return;
        kept_.clear();
        places_.clear();
        for (std::size_t place = 0; const HandIn& entry : results_.value()->entries) {
            if (removed_.contains(place++)) continue;
            kept_.push_back(entry);
            places_.push_back(place - 1);
        }
        results::count(kept_);
        summaries_ = results::summarise(kept_);
        constexpr std::size_t most_games = 30;
        games_.clear();
        for (const results::Summary& summary :
             std::span(summaries_).first(std::min(summaries_.size(), most_games)))
            games_.push_back(summary.homework + ' ' + summary.title);
        if (!set_game_.empty()) {
            results::count(kept_, set_game_.substr(0, set_game_.find(' ')));
            summaries_ = results::summarise(kept_);
        }
        summaries_.resize(std::min(summaries_.size(), most_games));
        chosen_ = nullptr;
        sort();
    }

    void draw_buttons(Requests& requests) {
        if (button("Add files…")) requests.open_dialog(FileToOpen{});
        if (next_button("Add folder…")) requests.open_dialog(FileToOpen{.is_folder = true});
        if (next_button("Paste")) requests.ask(paste_);
        if (next_button("Save CSV…", !rows_.empty()))
            requests.open_dialog(
                FileToSave{.title = "Save results", .name = "results.csv", .bytes = results::to_csv(kept_)});
        if (next_button("Clear", !homework_.sources.empty()))
            requests.ask([this](AppState& /*app*/) { homework_.sources.clear(); });
        tooltip("Empties this table. Your files stay as they are.");
    }

    void sort() {
        rows_.resize(kept_.size());
        std::ranges::transform(kept_, rows_.begin(), [](const HandIn& entry) { return &entry; });
        std::ranges::stable_sort(rows_, [this](const HandIn* one, const HandIn* other) {
            if (order_ == Order::ByName) return text::lower(one->name) < text::lower(other->name);
            if (order_ == Order::ByScore) return score_of(*one) < score_of(*other);
            return order_ == Order::ProblemsFirst && std::pair(one->verified(), one->counted()) <
                                                         std::pair(other->verified(), other->counted());
        });
    }

    void draw_choices(const results::Results& all) {
        constexpr std::array<std::string_view, 4> orders{"As handed in", "By name", "By score",
                                                         "Problems first"};
        ImGui::SetNextItemWidth(em(9));
        if (choose("##order", orders, order_)) sort();
        if (choose_by_text("##homework", "Every homework", games_, set_game_)) count();
        tooltip("Pick the game that you set, and no other is counted.");
        if (!all.columns.empty()) {
            choose_by_text("##names", "Column of names", all.columns, name_column_);
            tooltip("Pick the form's column that says who answered.");
        }
        ImGui::AlignTextToFramePadding();
        next_note(text::counted(std::ssize(rows_), "record") + ". Click one to watch it.");
    }

    /// They stand beside the table where there is room, and else above it.
    void draw_summaries() const {
        if (summaries_.empty()) return;
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const bool is_beside = room.x > em(60);
        if (ImGui::BeginChild("summaries",
                              is_beside ? ImVec2{em(21), 0}
                                        : ImVec2{0, std::clamp(room.y - table_height(8), em(3), em(13))}))
            for (const results::Summary& summary : summaries_) {
                ImGui::PushID(summary.homework.c_str());
                draw_summary(summary);
                ImGui::PopID();
            }
        ImGui::EndChild();
        if (is_beside) ImGui::SameLine();
    }

    void draw_table(Requests& requests) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const std::vector<Column> columns{
            {"Name", "From the hand-in, or else the form, the folder or the file."},
            {"Homework", "Equal for games with equal set-ups and rules.", false, 3},
            {"Turns", "And how many over or under par."},
            {"Result"},
            {"Par", "The turns that the coach needs on the same game.", false, 1},
            {"Assisted", "", false, 2},
            {"Note", "", true},
            {"  ", "Click a cross, or press Delete, to remove its row."}};
        if (!begin_table("class", columns, std::max(room.y, table_height(4)))) return;
        visible_rows(static_cast<int>(rows_.size()), [&](int index) {
            const HandIn& entry = *rows_[index];
            const bool was_pressed = row_button(index, shortened(entry.name, room.x / 3), &entry == chosen_);
            const bool is_on_cross =
                ImGui::TableGetHoveredColumn() + 1 == std::ssize(columns) && !is_enter_pressed();
            if ((was_pressed && is_on_cross) ||
                (ImGui::IsItemFocused() && ImGui::IsKeyPressed(ImGuiKey_Delete, false))) {
                remove(entry, requests);
            } else if (was_pressed) {
                watch(entry, requests);
            }
            // A note has a tooltip of its own.
            if (ImGui::TableGetHoveredColumn() + 2 != std::ssize(columns))
                tooltip(is_on_cross ? "Remove this row" : details_of(entry));
            draw_cells(entry);
        });
        ImGui::EndTable();
    }

    static void draw_cells(const HandIn& entry) {
        const Colour plain = entry.counted() ? palette().text : palette().muted;
        // An address always differs from the name, so that is no cause for alarm.
        const bool is_usual = entry.counted() && entry.sender.contains('@');
        const Colour remark = !entry.verified() ? palette().danger
                              : is_usual        ? palette().muted
                                                : palette().warm;
        const std::string over = against_par(entry);
        const std::string turns =
            entry.end ? std::to_string(entry.end->turns) + (over.empty() ? "" : " (" + over + ')') : "–";
        const bool won = entry.counted() && entry.end->result == Result::Won;
        cell(entry.end ? entry.homework : "–", plain);
        cell(turns, entry.assisted ? palette().secret : plain);
        cell(entry.end ? entry.kind->word_for(entry.end->result) : "–", won ? palette().good : plain);
        cell(entry.par ? std::to_string(*entry.par) : "–", plain);
        cell(entry.end ? text::yes_or_no(entry.assisted) : "–",
             entry.assisted ? palette().secret : palette().muted);
        cell(remarks_on(entry), remark);
        cell("×", palette().muted);
    }

    void watch(const HandIn& entry, Requests& requests) {
        chosen_ = &entry;
        if (!entry.verified())
            requests.ask([news = text::format("{}, {}.", entry.name, entry.problem)](AppState& app) {
                app.notices.inform(news);
            });
        if (entry.end) requests.ask([record = entry.record](AppState& app) { watch_record(app, record); });
    }

    void remove(const HandIn& entry, Requests& requests) {
        const std::size_t place = places_[static_cast<std::size_t>(&entry - kept_.data())];
        requests.ask([this, place, name = entry.name](AppState& app) {
            removed_.insert(place);
            count();
            app.notices.dismiss();
            app.notices.offer(text::format("Removed a row of {}.", name), "Put it back",
                              [this, place](AppState& /*app*/) {
                                  removed_.erase(place);
                                  count();
                              });
        });
    }

    Homework& homework_;
    Tutors tutors_;
    Command paste_;
    Watcher<std::pair<Homework::Sources, std::string>> inputs_;
    Task<results::Results> results_;

    // What the teacher has chosen.
    std::string name_column_;
    std::string set_game_;          ///< One of `games_`, or empty.
    std::set<std::size_t> removed_; ///< Places in the results. New sources only add to their end.
    Order order_ = Order::AsHandedIn;
    const HandIn* chosen_ = nullptr;

    std::vector<HandIn> kept_;
    std::vector<std::size_t> places_; ///< Of each of those, in the results.
    std::vector<const HandIn*> rows_;
    std::vector<results::Summary> summaries_;
    std::vector<std::string> games_; ///< Each is a homework's label, a space and its title.
};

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

void clear_history(AppState& app) {
    const Expected<files::Path> backup = app.score.clear();
    if (!backup) return app.notices.report(std::unexpected(backup.error()));
    for (const GameKind* kind : app.games)
        app.own_workspace().change_game(*kind, [](Controller& game) { game.set_seen({}); });
    if (!app.platform.host().is_browser())
        return app.notices.inform("The old history is in " + files::display(*backup));
    // Nobody can reach a file in the browser's storage, so the backup is downloaded and then removed.
    const auto remove = [path = *backup](AppState& /*app*/) {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    };
    app.notices.report(files::read(*backup, results::max_source_bytes).transform([&](std::string bytes) {
        app.open_dialog(FileToSave{"Save the old history", "glassbox-history.txt", std::move(bytes), remove});
    }));
}

void ask_to_clear_history(AppState& app) {
    app.open_dialog(Question{
        .title = "Clear the history?",
        .explanation =
            text::format("The statistics start again from nothing, and no seed counts as played. The old "
                         "history is {} as a file.",
                         app.platform.host().is_browser() ? "downloaded" : "kept"),
        .button = "Clear",
        .once_answered = clear_history});
}

/// The user's own games of one kind.
class HistoryPage {
public:
    /// All that the page shows.
    struct Logs {
        const GameKind& kind;
        const PastGames& past;
        const stats::GameLog& sitting;

        [[nodiscard]] const stats::GameLog& of(const Scope& scope) const {
            return scope.all_time ? past.history.log() : sitting;
        }
        [[nodiscard]] bool is_known(const Scope& scope) const { return !scope.all_time || past.is_known(); }
    };

    void draw(const Logs& logs, Requests& requests) {
        const GameKind& kind = logs.kind;

        requests.want_history();
        const Level* const level = choose_level(kind);
        if (next_button("Clear history…", logs.past.history.bookmark().offset > 0 || logs.past.problem))
            requests.ask(ask_to_clear_history);
        draw_history_status(logs.past);

        draw_tallies(logs, level);
        const Scope& scope = scopes.at(scope_);
        const stats::GameLog& log = logs.of(scope);
        const stats::GameLog::Selection& chosen = log.select(kind, scope.aid, level);
        draw_spread(chosen.tally.wins_by_turns);
        if (logs.is_known(scope)) draw_games(kind, log, chosen.places, requests);
    }

private:
    /// Gives the chosen level, or null for all levels.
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

    static void draw_history_status(const PastGames& past) {
        const stats::ReadPosition& read_to = past.history.bookmark();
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

    void draw_tallies(const Logs& logs, const Level* level) {
        const GameKind& kind = logs.kind;
        constexpr std::string_view of_wins = "Of the turns that each win took.";
        const bool counts_only_wins = kind.columns.size() == 1;
        std::vector<Column> columns{{"", "", true}, {"Played"}};
        for (const ResultColumn& column : kind.columns)
            columns.push_back({.title = column.title, .drops = column.result == Result::Won ? 0 : 2});
        if (counts_only_wins) columns.push_back({.title = "Not won", .drops = 2});
        columns.insert(columns.end(),
                       {{"Last", of_wins, false, 1}, {"Best", of_wins}, {"Mean", of_wins, false, 3}});
        if (!begin_table("tallies", columns)) return;
        for (std::size_t index = 0; index < scopes.size(); ++index) {
            const Scope& scope = scopes.at(index);
            const stats::Tally& tally = logs.of(scope).tally(kind, scope.aid, level);
            if (row_button(static_cast<int>(index), scope.name, index == scope_)) scope_ = index;
            if (scope.aid == stats::Aid::Unaided)
                tooltip("With no reveal, undo, coach, hand-made set-up or seed that was played before.");
            if (!logs.is_known(scope)) continue;
            cell(std::to_string(tally.played));
            for (const ResultColumn& column : kind.columns) cell(std::to_string(tally.count(column.result)));
            if (counts_only_wins) cell(std::to_string(tally.played - tally.won()));
            cell(number_or_dash(tally.last_turns));
            cell(number_or_dash(tally.best_turns()));
            cell(tally.won() > 0 ? text::format("{:.1f}", *tally.mean_turns()) : "–");
        }
        ImGui::EndTable();
    }

    static void draw_games(const GameKind& kind, const stats::GameLog& log,
                           std::span<const std::size_t> places, Requests& requests) {
        if (places.empty()) return note("No game has ended here yet.");
        note("Click a game to watch it on the timeline.");

        if (!begin_table("games",
                         {{"Ended (UTC)"},
                          {.title = "Seed", .drops = 2},
                          {.title = "Level", .drops = 1},
                          {"Result"},
                          {"Turns"},
                          {"", "", true}},
                         0))
            return;
        visible_rows(static_cast<int>(places.size()), [&](int index) {
            const stats::PastGame& game = log.games()[places[places.size() - 1 - index]]; // The latest first.
            if (row_button(index, describe_time(game.metadata.ended)))
                requests.ask([record = game.record](AppState& app) { watch_record(app, record); });
            cell(std::to_string(game.seed));
            cell(game.level->title);
            cell(kind.word_for(game.end.result),
                 game.end.result == Result::Won ? palette().good : palette().text);
            cell(std::to_string(game.end.turns));
            cell(game.metadata.assisted ? "assisted" : "", palette().secret);
        });
        ImGui::EndTable();
    }

    std::map<const GameKind*, std::size_t> chosen_level_;
    std::size_t scope_ = 2;
};

class StatisticsWindow final : public Window {
public:
    StatisticsWindow(Homework& homework, Tutors tutors, Command paste)
        : Window({dock::Key(statistics_key), "Statistics", Role::Tool, {26, 26}}), homework_(homework),
          class_page_(homework, std::move(tutors), std::move(paste)) {}

private:
    void draw(const AppState& app, Requests& requests) override {
        constexpr std::array<std::string_view, 2> pages{"My games", "Class"};
        std::size_t page = homework_.is_page_shown ? 1 : 0;
        if (segments(pages, page))
            requests.ask([this, page](AppState& /*app*/) { homework_.is_page_shown = page == 1; });
        if (homework_.is_page_shown) return class_page_.draw(requests);
        history_page_.draw({app.workspace().active_game(), app.past,
                            app.has_history() ? app.past.sitting : app.score.sitting()},
                           requests);
    }

    Homework& homework_;
    HistoryPage history_page_;
    ClassPage class_page_;
};

} // namespace

void Homework::add(std::vector<results::Source> more, Workspace& workspace) {
    // The same file, given twice, counts as one hand-in.
    std::set<std::pair<std::string_view, std::string_view>> known;
    for (const std::shared_ptr<const results::Source>& source : sources)
        known.emplace(source->name, source->bytes);
    for (results::Source& source : more)
        if (!known.contains({source.name, source.bytes}))
            sources.push_back(std::make_shared<const results::Source>(std::move(source)));
    is_page_shown = true;
    workspace.show(dock::Key(statistics_key));
    workspace.set_maximised(!workspace.small_screen());
}

bool Homework::is_collecting(const Workspace& workspace) const {
    return is_page_shown && workspace.focus() == statistics_key;
}

std::unique_ptr<Window> make_statistics_window(Homework& homework, Tutors tutors, Command paste) {
    return std::make_unique<StatisticsWindow>(homework, std::move(tutors), std::move(paste));
}

} // namespace glassbox::gui
