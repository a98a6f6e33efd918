#include "marking/report.hpp"

#include "program/saved_run.hpp"
#include "program/sources.hpp"
#include "support/csv.hpp"

#include <map>
#include <set>
#include <sstream>

namespace glassbox::marking {
namespace {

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

} // namespace

Marked mark(const HandIn& hand_in, const Lab& lab, const Labs& labs,
            const std::function<Grade(const Expected<program::Submission>&)>& grade) {
    Expected<program::Submission> source =
        hand_in.read().transform(std::bind_front(program_for, std::cref(lab), labs));
    return {grade(source), hand_in.path, hand_in.student, std::move(source).value_or(program::Submission{})};
}

std::vector<std::string> note_identical(std::span<Marked> all) {
    std::map<std::multiset<std::string>, std::vector<std::string>> names_by_source;
    for (Marked& one : all) {
        std::multiset<std::string> source;
        for (const auto& [name, bytes] : one.source)
            if (program::is_source_name(name)) source.insert(text::replace_all(bytes, "\r\n", "\n"));
        if (source.empty()) continue;
        std::vector<std::string>& names = names_by_source[std::move(source)];
        one.same_as = names.empty() ? "" : names.front();
        names.push_back(one.name());
    }
    std::vector<std::string> notes;
    for (const auto& [source, names] : names_by_source)
        if (names.size() > 1)
            notes.push_back(
                text::format("Identical source: {}.", text::printable(text::joined(names, "; "), SIZE_MAX)));
    return notes;
}

text::Ink ink_of(Verdict verdict) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow, text::Ink::Red}; // As in `Verdict`.
    return inks.at(std::to_underlying(verdict));
}

std::string summary_of(const Grade& grade) {
    const std::vector<Check> obstacles = obstacles_in(grade);
    const std::string advice = names_with(Outcome::Warn, std::span(grade.checks).subspan(1));
    std::string summary = advice.empty() ? "" : "advice: " + advice;
    if (grade.verdict() == Verdict::Incomplete)
        summary = "mark by hand; not tested: " + obstacles.front().name;
    if (grade.verdict() == Verdict::Wrong)
        summary = "fails: " + names_with(Outcome::Fail, obstacles) +
                  (grade.bugs.empty() ? "" : " (" + grade.bugs.front().id + ")");
    return grade.lacks_sanitizers ? summary + "  (no sanitizers)" : summary;
}

void print_feedback(const Marked& marked, const text::Printer& printer,
                    const std::function<std::string(const Check&)>& repeat) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow, text::Ink::Red,
                              text::Ink::Faint}; // As in `Outcome`.
    constexpr std::size_t detail_column = 24;
    printer.say(text::format("{}: {}", text::printable(marked.name()),
                             printer.inked(headline(marked), ink_of(marked.verdict()))));
    for (const Check& check : marked.checks)
        printer.say(text::format("  {}{:<14}{}",
                                 printer.inked(text::format("{:<8}", to_string(check.outcome)),
                                               inks.at(std::to_underlying(check.outcome))),
                                 check.name, wrapped(check.detail, detail_column)));
    if (!marked.explanation.empty()) printer.say('\n' + std::string(text::trim(marked.explanation, "\n")));
    for (const Check& check : marked.checks) {
        if (!check.proof) continue;
        printer.say(text::format("\n  The run that fails {}:\n    | {}\n  {}", check.name,
                                 text::replace_all(marking::excerpt(*check.proof), "\n", "\n    | "),
                                 repeat(check)));
    }
}

std::string grades_csv(std::span<const Marked> all) {
    std::vector<text::Row> rows{{"path", "verdict"}};
    for (const Check& check : all.front().checks) rows.front().push_back(check.name);
    rows.front().insert(rows.front().end(), {"bug", "detail", "mark", "student", "late", "same_as"});
    for (const Marked& grade : all) {
        text::Row& row = rows.emplace_back(text::Row{grade.path, std::string(to_string(grade.verdict()))});
        for (const Check& check : grade.checks) row.emplace_back(to_string(check.outcome));
        std::string detail = grade.mark() ? "" : "Mark by hand.";
        for (const Check& check : obstacles_in(grade))
            detail.append(detail.empty() ? "" : " ").append(check.detail);
        row.insert(row.end(), {grade.bugs.empty() ? "" : grade.bugs.front().id, detail,
                               grade.mark() ? std::to_string(*grade.mark()) : "", grade.student.name,
                               grade.student.late.transform(text::yes_or_no).value_or(""), grade.same_as});
    }
    return text::to_csv(rows);
}

std::string feedback_zip(std::span<const Marked> all) {
    std::vector<std::pair<std::string, std::string>> files;
    std::set<std::string> prefixes;
    for (Marked one : all) {
        // A report says nothing of the teacher's folders, nor of other students.
        one.path = (files::Path(one.path) / "").parent_path().filename().string();
        std::string prefix = one.student.file_prefix.empty() ? one.path + '/' : one.student.file_prefix;
        if (prefix.starts_with('.') || !prefixes.insert(prefix).second)
            prefix = text::format("{}/{}", files.size(), prefix.substr(prefix.find_first_not_of('.')));
        const std::size_t report = files.size();
        files.emplace_back(prefix + "feedback.txt", "");
        std::ostringstream words;
        print_feedback(one, {words, false}, [&](const Check& check) {
            files.emplace_back(prefix + check.name + ".glassbox",
                               program::write_run({one.source, check.proof->start, check.proof->inputs()}));
            return text::format("To see inside it, drop {}.glassbox on Glassbox's page or window.",
                                check.name);
        });
        files[report].second = words.str();
    }
    return packing::write_zip(files);
}

} // namespace glassbox::marking
