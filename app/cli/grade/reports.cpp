#include "cli/grade/reports.hpp"

#include "cli/json.hpp"
#include "support/text.hpp"

#include <sstream>

namespace glassbox::cli {
namespace {

using marking::Check;
using marking::Marked;
using marking::Outcome;
using marking::Verdict;

std::string repeating_command(const Marked& grade, const Check& check, bool is_trusted) {
    return marking::command_for(*check.proof, grade.path) + (is_trusted ? " --trust" : "");
}

void print_commonest_faults(Grades all, const text::Printer& printer) {
    using Fault = std::pair<bool, std::string>; // Whether it is only advice, and its words.
    std::map<Fault, int> counts;
    for (const Marked& grade : all) {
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
    if (!commonest.empty()) printer.say("\nCommonest bugs");
    for (const auto& [fault, count] : commonest) printer.say(text::format("{:5}  {}", count, fault.second));
}

} // namespace

void print_feedback(const Marked& grade, const text::Printer& printer, bool is_trusted) {
    marking::print_feedback(grade, printer, [&](const Check& check) {
        return "To repeat it:\n    " + repeating_command(grade, check, is_trusted);
    });
}

void print_class(Grades all, std::span<const std::string> notes, const text::Printer& printer) {
    constexpr std::size_t widest_column = 50;
    std::size_t width = 0;
    for (const Marked& grade : all) width = std::max(width, std::min(grade.name().size(), widest_column));
    std::vector<Verdict> verdicts;
    for (const Marked& grade : all) {
        const Verdict verdict = verdicts.emplace_back(grade.verdict());
        std::string summary = (grade.mark() ? text::format("{:3}", *grade.mark()) : "") +
                              (grade.student.late == true ? "  late" : "");
        if (const std::string faults = summary_of(grade); !faults.empty()) summary += "  " + faults;
        const std::size_t gap = to_string(Verdict::Incomplete).size() + 2 - to_string(verdict).size();
        printer.say(text::format("{:<{}}  {}{}{}", text::printable(grade.name()), width,
                                 printer.inked(to_string(verdict), ink_of(verdict)), std::string(gap, ' '),
                                 text::trim(summary, grade.mark() ? "" : " ")));
    }
    printer.say(
        text::format("\n{}: {}", text::counted(std::ssize(all), "submission"), count_verdicts(verdicts)));
    for (const std::string& note : notes) printer.say(note);
    print_commonest_faults(all, printer);
}

Json grades_json(Grades all, bool is_trusted) {
    Json submissions = Json::array();
    for (const Marked& grade : all) {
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
                               {"example", grade.example},
                               {"student", grade.student.name.empty() ? Json() : Json(grade.student.name)},
                               {"late", grade.student.late ? Json(*grade.student.late) : Json()},
                               {"same_as", grade.same_as.empty() ? Json() : Json(grade.same_as)}});
    }
    return {{"submissions", std::move(submissions)}};
}

std::string gradescope_results(const Expected<Marked>& grade) {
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
