#include "cli/grade/reports.hpp"

#include "cli/verdicts.hpp"
#include "support/text/csv.hpp"
#include "support/text/quote.hpp"

#include <ostream>

namespace glassbox::cli {
namespace {

using grading::Check;
using grading::Outcome;
using grading::Verdict;
using replay::Json;

/// The checks that keep the verdict from being ok.
grading::Checks obstacles_in(const Graded& graded) {
    grading::Checks obstacles;
    for (const Check& check : graded.checks)
        if (check.outcome == Outcome::Fail) obstacles.push_back(check);
    if (!obstacles.empty()) return obstacles;
    // What follows the first untested check is mostly untested because of it.
    for (const Check& check : graded.checks)
        if (check.is_main && check.outcome == Outcome::Unknown) return {check};
    return {};
}

std::string names_with(Outcome outcome, std::span<const Check> checks) {
    std::string names;
    for (const Check& check : checks)
        if (check.outcome == outcome) names.append(names.empty() ? "" : ", ").append(check.name);
    return names;
}

std::string summary_of(const Graded& graded) {
    const grading::Checks obstacles = obstacles_in(graded);
    if (graded.verdict() == Verdict::Incomplete) return "not tested: " + obstacles.front().name;
    if (graded.verdict() == Verdict::Wrong)
        return "fails: " + names_with(Outcome::Fail, obstacles) +
               (graded.bugs.empty() ? "" : " (" + graded.bugs.front().id + ")");
    const std::string advice = names_with(Outcome::Warn, graded.checks);
    return advice.empty() ? "" : "advice: " + advice;
}

/// Breaks the text at spaces, and indents every line but the first.
std::string wrapped(std::string_view text, std::size_t indent) {
    constexpr std::size_t page_width = 100;
    std::string lines;
    for (std::size_t column = indent; const std::string_view word : text::split(text, " ")) {
        if (column > indent && column + word.size() >= page_width) {
            lines.append("\n").append(indent, ' ');
            column = indent;
        }
        const std::string_view gap = column > indent ? " " : "";
        lines.append(gap).append(word);
        column += gap.size() + word.size();
    }
    return lines;
}

void print_commonest_faults(std::span<const Graded> all, std::ostream& out) {
    std::map<std::string, int> counts;
    for (const Graded& graded : all) {
        if (!graded.bugs.empty())
            ++counts[text::format("{}: {}", graded.bugs.front().id, graded.bugs.front().name)];
        for (const Check& check : graded.checks) {
            if (check.outcome == Outcome::Fail) ++counts["fails " + check.name];
            if (check.outcome == Outcome::Warn) ++counts["advice on " + check.name];
        }
    }
    using Count = std::pair<std::string, int>;
    std::vector<Count> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, {}, [](const Count& count) {
        return std::pair(count.first.starts_with("advice"), -count.second);
    });
    if (!commonest.empty()) out << "\nCommonest bugs\n";
    for (const auto& [fault, count] : commonest) out << text::format("{:5}  {}\n", count, fault);
}

} // namespace

void print_feedback(const Graded& graded, const Terminal& terminal) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow, text::Ink::Red,
                              text::Ink::Faint}; // As in `Outcome`.
    constexpr std::size_t detail_column = 24;
    terminal.out << text::format("{}: {}\n", text::printable(graded.path),
                                 painted(graded.verdict(), terminal));
    for (const Check& check : graded.checks) {
        const std::string outcome = text::format("{:<8}", to_string(check.outcome));
        terminal.out << text::format(
            "  {}{:<14}{}\n", terminal.printer().inked(outcome, inks.at(std::to_underlying(check.outcome))),
            check.name, wrapped(check.detail, detail_column));
    }
    if (!graded.explanation.empty()) terminal.out << '\n' << graded.explanation;
}

void print_class(std::span<const Graded> all, const Terminal& terminal) {
    constexpr std::size_t widest_column = 50;
    std::size_t width = 0;
    for (const Graded& graded : all) width = std::max(width, std::min(graded.path.size(), widest_column));
    std::vector<Verdict> verdicts;
    for (const Graded& graded : all) {
        const Verdict verdict = verdicts.emplace_back(graded.verdict());
        const std::string summary = summary_of(graded);
        const std::size_t gap =
            summary.empty() ? 0 : to_string(Verdict::Incomplete).size() + 2 - to_string(verdict).size();
        terminal.out << text::format("{:<{}}  {}{}{}\n", text::printable(graded.path), width,
                                     painted(verdict, terminal), std::string(gap, ' '), summary);
    }
    terminal.out << text::format("\n{}: {}\n", text::counted(std::ssize(all), "submission"),
                                 count_verdicts(verdicts));
    print_commonest_faults(all, terminal.out);
}

Json grades_json(std::span<const Graded> all) {
    Json submissions = Json::array();
    for (const Graded& graded : all) {
        Json checks = Json::array();
        for (const Check& check : graded.checks)
            checks.push_back(
                {{"name", check.name}, {"result", to_string(check.outcome)}, {"detail", check.detail}});
        Json bugs = Json::array();
        for (const Bug& bug : graded.bugs) bugs.push_back(bug.id);
        submissions.push_back({{"path", graded.path},
                               {"verdict", to_string(graded.verdict())},
                               {"checks", std::move(checks)},
                               {"bugs", std::move(bugs)},
                               {"example", graded.example}});
    }
    return {{"submissions", std::move(submissions)}};
}

std::string grades_csv(std::span<const Graded> all) {
    std::vector<text::Row> rows{{"path", "verdict"}};
    for (const Check& check : all.front().checks) rows.front().push_back(check.name);
    rows.front().insert(rows.front().end(), {"bug", "detail"});
    for (const Graded& graded : all) {
        text::Row& row = rows.emplace_back(text::Row{graded.path, std::string(to_string(graded.verdict()))});
        for (const Check& check : graded.checks) row.emplace_back(to_string(check.outcome));
        row.push_back(graded.bugs.empty() ? "" : graded.bugs.front().id);
        std::string& detail = row.emplace_back();
        for (const Check& check : obstacles_in(graded))
            detail.append(detail.empty() ? "" : " ").append(check.detail);
    }
    return text::to_csv(rows);
}

Json gradescope_json(std::span<const Graded> all) {
    Json tests = Json::array();
    std::string output;
    int total = 0;
    for (const Graded& graded : all) {
        const std::string path = text::printable(graded.path);
        output += text::format("{}: {}\n{}", path, to_string(graded.verdict()), graded.explanation);
        // A check that a free display hides from the grader costs nothing, so long as the program was played.
        const bool was_played = std::ranges::none_of(graded.checks, [](const Check& check) {
            return check.is_main && check.outcome == Outcome::Unknown;
        });
        for (const Check& check : graded.checks) {
            const bool earns =
                check.outcome == Outcome::Unknown ? was_played : check.outcome != Outcome::Fail;
            total += earns ? 1 : 0;
            tests.push_back({{"name", all.size() > 1 ? path + ": " + check.name : check.name},
                             {"score", earns ? 1 : 0},
                             {"max_score", 1},
                             {"status", earns ? "passed" : "failed"},
                             {"output", text::format("{}: {}", to_string(check.outcome), check.detail)},
                             {"output_format", "text"}});
        }
    }
    return {{"score", total}, {"output", output}, {"output_format", "text"}, {"tests", std::move(tests)}};
}

} // namespace glassbox::cli
