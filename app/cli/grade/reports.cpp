#include "cli/grade/reports.hpp"

#include "cli/json.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

#include <sstream>

namespace glassbox::cli {
namespace {

using marking::Check;
using marking::Grade;
using marking::Outcome;
using marking::Verdict;

/// The checks that keep the verdict from being ok.
std::vector<Check> obstacles_in(const Grade& grade) {
    std::vector<Check> obstacles;
    for (const Check& check : grade.checks)
        if (check.outcome == Outcome::Fail) obstacles.push_back(check);
    if (!obstacles.empty()) return obstacles;
    // What follows the first untested check is mostly untested because of it.
    for (const Check& check : grade.checks)
        if (check.is_needed && check.outcome == Outcome::Unknown) return {check};
    return {};
}

std::string names_with(Outcome outcome, std::span<const Check> checks) {
    std::string names;
    for (const Check& check : checks)
        if (check.outcome == outcome) names.append(names.empty() ? "" : ", ").append(check.name);
    return names;
}

std::string summary_of(const Grade& grade) {
    const std::vector<Check> obstacles = obstacles_in(grade);
    const std::string advice = names_with(Outcome::Warn, std::span(grade.checks).subspan(1));
    std::string summary = grade.mark() ? text::format("{:3}", *grade.mark())
                                       : "mark by hand; not tested: " + obstacles.front().name;
    if (grade.verdict() == Verdict::Wrong)
        summary += "  fails: " + names_with(Outcome::Fail, obstacles) +
                   (grade.bugs.empty() ? "" : " (" + grade.bugs.front().id + ")");
    if (grade.verdict() == Verdict::Ok && !advice.empty()) summary += "  advice: " + advice;
    return grade.lacks_sanitizers ? summary + "  (no sanitizers)" : summary;
}

std::string repeating_command(const Grade& grade, const Check& check, bool is_trusted) {
    return marking::command_for(*check.proof, grade.path) + (is_trusted ? " --trust" : "");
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

void print_commonest_faults(Grades all, std::ostream& out) {
    using Fault = std::pair<bool, std::string>; // Whether it is only advice, and its words.
    std::map<Fault, int> counts;
    for (const Grade& grade : all) {
        if (!grade.bugs.empty())
            ++counts[{false, text::format("{}: {}", grade.bugs.front().id, grade.bugs.front().name)}];
        for (const Check& check : grade.checks) {
            if (check.outcome == Outcome::Fail) ++counts[{false, "fails " + check.name}];
            if (check.outcome == Outcome::Warn) ++counts[{true, "advice on " + check.name}];
        }
    }
    using Count = std::pair<Fault, int>;
    std::vector<Count> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, {},
                             [](const Count& count) { return std::pair(count.first.first, -count.second); });
    if (!commonest.empty()) out << "\nCommonest bugs\n";
    for (const auto& [fault, count] : commonest) out << text::format("{:5}  {}\n", count, fault.second);
}

} // namespace

void print_feedback(const Grade& grade, const text::Printer& printer, bool is_trusted) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow, text::Ink::Red,
                              text::Ink::Faint}; // As in `Outcome`.
    constexpr std::size_t detail_column = 24;
    printer.say(text::format("{}: {}", text::printable(grade.path),
                             printer.inked(headline(grade), ink_of(grade.verdict()))));
    for (const Check& check : grade.checks)
        printer.say(text::format("  {}{:<14}{}",
                                 printer.inked(text::format("{:<8}", to_string(check.outcome)),
                                               inks.at(std::to_underlying(check.outcome))),
                                 check.name, wrapped(check.detail, detail_column)));
    if (!grade.explanation.empty()) printer.say('\n' + std::string(text::trim(grade.explanation, "\n")));
    for (const Check& check : grade.checks) {
        if (!check.proof) continue;
        printer.say(text::format("\n  The run that fails {}:\n    | {}\n  To repeat it:\n    {}", check.name,
                                 text::replace_all(marking::excerpt(*check.proof), "\n", "\n    | "),
                                 repeating_command(grade, check, is_trusted)));
    }
}

void print_class(Grades all, const Terminal& terminal) {
    constexpr std::size_t widest_column = 50;
    std::size_t width = 0;
    for (const Grade& grade : all) width = std::max(width, std::min(grade.path.size(), widest_column));
    std::vector<Verdict> verdicts;
    for (const Grade& grade : all) {
        const Verdict verdict = verdicts.emplace_back(grade.verdict());
        const std::string summary = summary_of(grade);
        const std::size_t gap = to_string(Verdict::Incomplete).size() + 2 - to_string(verdict).size();
        terminal.out << text::format("{:<{}}  {}{}{}\n", text::printable(grade.path), width,
                                     painted(verdict, terminal), std::string(gap, ' '), summary);
    }
    terminal.out << text::format("\n{}: {}\n", text::counted(std::ssize(all), "submission"),
                                 count_verdicts(verdicts));
    print_commonest_faults(all, terminal.out);
}

Json grades_json(Grades all, bool is_trusted) {
    Json submissions = Json::array();
    for (const Grade& grade : all) {
        Json checks = Json::array();
        for (const Check& check : grade.checks)
            checks.push_back(
                {{"name", check.name},
                 {"result", to_string(check.outcome)},
                 {"detail", check.detail},
                 {"weight", check.weight},
                 {"command", check.proof ? Json(repeating_command(grade, check, is_trusted)) : Json()}});
        Json bugs = Json::array();
        for (const marking::Bug& bug : grade.bugs) bugs.push_back(bug.id);
        submissions.push_back({{"path", grade.path},
                               {"verdict", to_string(grade.verdict())},
                               {"mark", grade.mark() ? Json(*grade.mark()) : Json()},
                               {"checks", std::move(checks)},
                               {"bugs", std::move(bugs)},
                               {"example", grade.example}});
    }
    return {{"submissions", std::move(submissions)}};
}

std::string grades_csv(Grades all) {
    std::vector<text::Row> rows{{"path", "verdict"}};
    for (const Check& check : all.front().checks) rows.front().push_back(check.name);
    rows.front().insert(rows.front().end(), {"bug", "detail", "mark"});
    for (const Grade& grade : all) {
        text::Row& row = rows.emplace_back(text::Row{grade.path, std::string(to_string(grade.verdict()))});
        for (const Check& check : grade.checks) row.emplace_back(to_string(check.outcome));
        std::string detail = grade.mark() ? "" : "Mark by hand.";
        for (const Check& check : obstacles_in(grade))
            detail.append(detail.empty() ? "" : " ").append(check.detail);
        row.insert(row.end(), {grade.bugs.empty() ? "" : grade.bugs.front().id, detail,
                               grade.mark() ? std::to_string(*grade.mark()) : ""});
    }
    return text::to_csv(rows);
}

std::string gradescope_results(const Expected<Grade>& grade) {
    std::ostringstream feedback;
    Json results{{"output_format", "text"}, {"tests", Json::array()}};
    if (grade)
        print_feedback(*grade, {feedback, false}, false);
    else
        feedback << "Not graded, so mark by hand: " << grade.error().message;
    results["output"] = feedback.str();
    if (grade && grade->mark()) {
        results["score"] = *grade->mark();
        const double possible = possible_weight(grade->checks);
        for (const Check& check : grade->checks)
            if (possible > 0 && !check.is_left_open())
                results["tests"].push_back(
                    {{"name", check.name},
                     {"score", check.is_earned ? 100 * check.weight / possible : 0},
                     {"max_score", 100 * check.weight / possible},
                     {"status", check.is_earned ? "passed" : "failed"},
                     {"output", text::format("{}: {}", to_string(check.outcome), check.detail)},
                     {"output_format", "text"}});
    }
    std::ostringstream file;
    print_json(file, results);
    return file.str();
}

} // namespace glassbox::cli
