#include "gui/panels/class_page.hpp"

#include "gui/frame/documents.hpp"
#include "gui/frame/result_words.hpp"
#include "gui/frame/sharing.hpp"
#include "gui/widgets/widgets.hpp"

#include <limits>

namespace glassbox::gui {
namespace {

using results::Entry;

void draw_summary(const results::Summary& summary, const GameKind& kind) {
    if (summary.played == 0) return;
    heading(kind.title);
    next_note(describe(summary));
    if (summary.won > 0) draw_spread(summary.wins_by_turns, em(7));
    if (summary.first_moves.empty()) return;
    label("First moves", palette().muted);
    for (const results::FirstMove& first : summary.first_moves)
        next_chip(results::describe({&first, 1}), palette().text);
}

void draw_warnings(std::span<const std::string> warnings) {
    constexpr std::size_t most = 20;
    if (warnings.empty()) return;
    paragraph(warnings.size() == 1 ? text::sentence(warnings.front())
                                   : text::format("{} files or rows hold no record.", warnings.size()),
              palette().warm);
    std::string all;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), most))) all += warning + '\n';
    tooltip(all);
}

/// Lower is better.
int score_of(const Entry& entry) {
    const bool counts = entry.verified() && entry.end->result == Result::Won;
    return counts ? entry.end->turns - entry.par.value_or(entry.end->turns) : std::numeric_limits<int>::max();
}

std::string details_of(const Entry& entry) {
    const std::string game =
        entry.kind == nullptr ? "" : text::format(": {}, seed {}", entry.kind->title, *entry.seed);
    return text::format("{}\n{}, line {}{}\n{}", entry.name, files::display(entry.file), entry.line, game,
                        entry.verified() ? "" : text::sentence(entry.problem));
}

} // namespace

void draw_spread(const std::map<int, int>& wins_by_turns, float height) {
    Chart chart{.across = "turns to win", .up = "games", .height = height};
    for (const auto& [turns, count] : wins_by_turns)
        add_to_histogram(chart.bars, turns, count, bin_width(wins_by_turns.rbegin()->first));
    draw_chart(chart);
}

void ClassPage::draw(const AppState& bench, Requests& requests) {
    follow(bench, requests);
    draw_buttons(requests);
    if (bench.homework.sources.empty())
        return note(
            "Add or drop your students' files, a folder of them or a form's CSV, or paste a chat. Every "
            "record in them is replayed here, and nothing is sent anywhere.");
    const Report* const report = report_.show();
    if (report == nullptr) return;
    for (const GameKind* kind : bench.games.kinds()) draw_summary(report->summaries.at(kind), *kind);
    draw_warnings(report->all.warnings);
    if (!rows_.empty()) draw_table(requests);
}

void ClassPage::follow(const AppState& bench, Requests& requests) {
    if (sources_.changed(bench.homework.sources)) {
        rows_.clear();
        chosen_ = nullptr;
        report_.start([sources = bench.homework.sources, tutors = bench.tutors](Progress& progress) {
            results::Collector collector(tutors);
            for (std::size_t done = 0; done < sources.size() && !progress.cancelled(); ++done) {
                progress.report(static_cast<double>(done) / static_cast<double>(sources.size()));
                collector.add(*sources[done], progress);
            }
            Report report{.all = collector.take()};
            for (const GameKind* kind : tutors.kinds())
                report.summaries[kind] = summarise(report.all.entries, *kind);
            return report;
        });
    }
    if (report_.poll(requests) && report_.value() != nullptr) sort();
}

void ClassPage::draw_buttons(Requests& requests) {
    if (button("Add files…")) requests.ask([](AppState& bench) { bench.desk.want_dialog(Dialog::Open); });
    if (next_button("Add folder…"))
        requests.ask([](AppState& bench) { bench.desk.want_dialog(Dialog::OpenFolder); });
    if (next_button("Paste")) requests.ask([](AppState& bench) { with_clipboard(bench, open_pasted); });
    if (next_button("Save CSV…", !rows_.empty()))
        requests.ask([csv = results::to_csv(report_.value()->all.entries)](AppState& bench) {
            offer_to_save(bench, {.title = "Save results", .name = "results.csv", .bytes = csv});
        });
    if (next_button("Clear", !sources_.is({})))
        requests.ask([](AppState& bench) { bench.homework.sources.clear(); });
    tooltip("Empties this table. Your files stay as they are.");
}

void ClassPage::sort() {
    const std::vector<Entry>& entries = report_.value()->all.entries;
    rows_.resize(entries.size());
    std::ranges::transform(entries, rows_.begin(), [](const Entry& entry) { return &entry; });
    std::ranges::stable_sort(rows_, [this](const Entry* one, const Entry* other) {
        if (order_ == Order::ByName) return text::lower(one->name) < text::lower(other->name);
        if (order_ == Order::ByScore) return score_of(*one) < score_of(*other);
        return order_ == Order::ProblemsFirst && !one->verified() && other->verified();
    });
}

void ClassPage::draw_table(Requests& requests) {
    constexpr std::array<std::string_view, 4> orders{"As handed in", "By name", "By score", "Problems first"};
    ImGui::SetNextItemWidth(em(9));
    if (choose("##order", orders, order_)) sort();
    ImGui::AlignTextToFramePadding();
    next_note(text::counted(std::ssize(rows_), "record") + ". Click one to watch it.");

    const float height =
        std::max(ImGui::GetContentRegionAvail().y, table_height(std::min(static_cast<int>(rows_.size()), 6)));
    if (!begin_table("class",
                     {{"Name", "From the record, or else the form, or else the file.", true},
                      {"Result"},
                      {"Turns"},
                      {"Par", "The turns that the coach needs on the same game."},
                      {"Assisted"},
                      {"Verified", "Whether the record replays, and as it claims."}},
                     height))
        return;
    const float name_width = std::max(ImGui::GetWindowWidth() - em(20), em(4));
    visible_rows(static_cast<int>(rows_.size()), [&](int index) {
        const Entry& entry = *rows_[index];
        if (row_button(index, shortened(entry.name, name_width), &entry == chosen_)) {
            chosen_ = &entry;
            if (!entry.verified())
                requests.ask([news = text::format("{}, {}.", entry.name, entry.problem)](AppState& bench) {
                    bench.notices.inform(news);
                });
            if (entry.end)
                requests.ask([record = entry.record](AppState& bench) { watch_record(bench, record); });
        }
        tooltip(details_of(entry));
        const bool won = entry.end && entry.end->result == Result::Won;
        const std::string over = against_par(entry);
        cell(entry.end ? word_for(entry.end->result) : "–", won ? palette().good : palette().text);
        cell((entry.end ? std::to_string(entry.end->turns) : "–") + (over.empty() ? "" : " (" + over + ')'));
        cell(entry.par ? std::to_string(*entry.par) : "–");
        cell(text::yes_or_no(entry.assisted), entry.assisted ? palette().secret : palette().muted);
        cell(text::yes_or_no(entry.verified()), entry.verified() ? palette().muted : palette().danger);
    });
    ImGui::EndTable();
}

} // namespace glassbox::gui
