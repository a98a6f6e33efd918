#include "marking/check.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace glassbox::marking {

Finding judge_fault(const program::Recording& run) {
    const std::optional<std::string>& input = run.turns.back().input;
    const std::string when = input ? "after " + text::quote(*input) : "before any input";
    const std::string detail = text::sentence(text::format("{}, the program {}", when, run.last().fault));
    if (!run.last().is_faulty()) return doubt(detail + " Grade it where it has what it needs.");

    return failure(detail, run);
}

Finding try_end_of_input(program::Program& program, const std::vector<std::string>& answers) {
    const program::Output output = program::Session(program, {}, answers).end_input();
    if (output.status == program::Status::Exited) return {Outcome::Pass, "It stops when its input ends."};
    if (!output.is_faulty()) return {};
    return {Outcome::Warn,
            text::sentence("when its input ended, the program " + output.fault) + " Stop when a read fails."};
}

Verdict verdict_of(std::span<const Check> checks) {
    if (std::ranges::contains(checks, Outcome::Fail, &Check::outcome)) return Verdict::Wrong;
    const auto is_gap = [](const Check& check) {
        return check.is_needed && check.outcome == Outcome::Unknown;
    };
    return std::ranges::any_of(checks, is_gap) ? Verdict::Incomplete : Verdict::Ok;
}

int possible_weight(std::span<const Check> checks) {
    int possible = 0;
    for (const Check& check : checks) possible += check.is_left_open() ? 0 : check.weight;
    return possible;
}

std::optional<int> mark_of(std::span<const Check> checks) {
    if (verdict_of(checks) == Verdict::Incomplete) return std::nullopt;
    const int possible = possible_weight(checks);
    int earned = 0;
    for (const Check& check : checks) earned += check.is_earned && !check.is_left_open() ? check.weight : 0;
    return possible == 0 ? 0 : ((200 * earned) + possible) / (2 * possible);
}

std::string excerpt(const program::Recording& run) {
    constexpr std::size_t most_lines = 24;
    constexpr std::size_t widest = 120;
    const std::string screen = run.screen();
    std::vector<std::string> lines;
    for (std::string_view rest = screen; !rest.empty();)
        lines.push_back(
            text::printable(text::replace_all(std::string(text::take_line(rest)), "\t", "    "), widest));
    const std::size_t shown = std::min(lines.size(), most_lines);
    return (shown < lines.size() ? "...\n" : "") + text::joined(std::span(lines).last(shown), "\n");
}

std::string_view to_string(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"pass", "warn", "fail", "unknown"};
    return names.at(std::to_underlying(outcome));
}

std::string_view to_string(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"ok", "incomplete", "wrong"};
    return names.at(std::to_underlying(verdict));
}

} // namespace glassbox::marking
