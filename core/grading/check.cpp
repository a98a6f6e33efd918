#include "grading/check.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace glassbox::grading {

Verdict verdict_of(std::span<const Check> checks) {
    if (std::ranges::contains(checks, Outcome::Fail, &Check::outcome)) return Verdict::Wrong;
    const auto is_gap = [](const Check& check) { return check.is_main && check.outcome == Outcome::Unknown; };
    return std::ranges::any_of(checks, is_gap) ? Verdict::Incomplete : Verdict::Ok;
}

std::string_view to_string(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"pass", "warn", "fail", "unknown"};
    return names.at(std::to_underlying(outcome));
}

std::string_view to_string(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"ok", "incomplete", "wrong"};
    return names.at(std::to_underlying(verdict));
}

} // namespace glassbox::grading
