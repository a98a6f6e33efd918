// What grading finds: small named checks, each with its evidence.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::grading {

enum class Outcome {
    Pass,
    Warn,    ///< Advice: the assignment does not ask for it.
    Fail,    ///< It breaks the assignment.
    Unknown, ///< It could not be tested.
};

struct Check {
    std::string name; ///< Scripts rely on it.
    Outcome outcome = Outcome::Unknown;
    std::string detail;   ///< Whole sentences, safe to print: what was sent, expected and seen.
    bool is_main = false; ///< No verdict is `Ok` while this is unknown.
};

using Checks = std::vector<Check>;

/// A check that has no name yet.
struct Finding {
    Outcome outcome = Outcome::Unknown;
    std::string detail;

    [[nodiscard]] Check as(std::string_view name) const { return {std::string(name), outcome, detail}; }
    [[nodiscard]] Check as_main(std::string_view name) const {
        return {std::string(name), outcome, detail, true};
    }
};

[[nodiscard]] inline Finding not_played() {
    return {Outcome::Unknown, "It was not seen to play."};
}

[[nodiscard]] inline Finding cut_short() {
    return {Outcome::Unknown, "The grading stopped before this."};
}

/// From best to worst.
enum class Verdict { Ok, Incomplete, Wrong };

[[nodiscard]] Verdict verdict_of(std::span<const Check> checks);

/// "pass", "warn", "fail" or "unknown".
[[nodiscard]] std::string_view to_string(Outcome outcome);

/// "ok", "incomplete" or "wrong".
[[nodiscard]] std::string_view to_string(Verdict verdict);

} // namespace glassbox::grading
