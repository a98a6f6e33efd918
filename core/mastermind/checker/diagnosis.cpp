#include "mastermind/checker/diagnosis.hpp"

#include "mastermind/checker/alphabet.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// A wrong scorer builds its marks as text, which takes about twice as long as `score`.
constexpr std::int64_t scorings_per_wrong_scoring = 2;

bool is_in_order(const Evidence& round) {
    return round.printed == in_order(round.printed);
}

/// How many rounds in a row, from the first, the bug would have printed. A program that never prints a '#'
/// before an 'O' is taken to sort its marks.
std::size_t count_explained(const KnownBug& bug, const Code& secret, std::span<const Evidence> evidence,
                            bool sorts_marks) {
    const auto unexplained = std::ranges::find_if_not(evidence, [&](const Evidence& round) {
        return would_print(bug, secret, round.guess, round.printed, sorts_marks);
    });
    return static_cast<std::size_t>(unexplained - evidence.begin());
}

bool explains(const KnownBug& bug, const GameReport& game, std::span<const Evidence> evidence,
              bool sorts_marks, Budget& budget) {
    if (game.secret) return count_explained(bug, game.secret->code, evidence, sorts_marks) == evidence.size();
    for (std::optional<Code> code = first_code(game.rules); code; code = code_after(*code, game.rules)) {
        const std::size_t explained = count_explained(bug, *code, evidence, sorts_marks);
        if (explained == evidence.size()) return true;
        if (!budget.spend(scorings_per_wrong_scoring * static_cast<std::int64_t>(explained + 1))) break;
    }
    return false;
}

std::string name_the_bugs(std::span<const KnownBug* const> bugs) {
    if (bugs.empty())
        return "No known bug explains every clue. There may be two bugs at once, or an unusual one.";
    if (bugs.size() == 1) return text::format("Likely bug: {}. It explains every clue.", bugs.front()->name);
    std::string names;
    for (const KnownBug* const bug : bugs)
        names += text::format("{}{}", names.empty() ? "" : "; ", bug->name);
    return text::format("Several known bugs explain every clue: {}. The pairs that 'glassbox pairs' lists "
                        "tell them apart.",
                        names);
}

} // namespace

void diagnose(GameReport& game, std::span<const Evidence> evidence, Budget& budget) {
    const bool sorts_marks = std::ranges::all_of(evidence, is_in_order);
    for (const KnownBug& bug : known_bugs())
        if (explains(bug, game, evidence, sorts_marks, budget)) game.bugs.push_back(&bug);
    if (!game.secret && budget.used_up()) {
        game.bugs.clear(); // Part of the list would point at one bug too surely.
        game.findings.push_back({FindingKind::Note, "The search for a likely bug reached its limit. Check "
                                                    "this game by itself, or give its secret."});
        return;
    }

    game.findings.push_back({FindingKind::Diagnosis, name_the_bugs(game.bugs)});
    for (const KnownBug* const bug : game.bugs) {
        const std::string lead = game.bugs.size() == 1 ? "Fix" : text::format("Fix for '{}'", bug->name);
        game.findings.push_back({FindingKind::Fix, text::format("{}: {}", lead, bug->fix)});
    }
    const auto is_about_order = [](const KnownBug* bug) { return bug->order != MarkOrder::MayBeByPosition; };
    if (!sorts_marks && std::ranges::none_of(game.bugs, is_about_order))
        game.findings.push_back({FindingKind::Fix, "Also, a # is printed before an O. Count the marks first, "
                                                   "then print every O and after them every #."});
}

} // namespace glassbox::mastermind::checker
