#include "mastermind/checks/bugs.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace glassbox::mastermind::checks {
namespace {

/// The digits of `code` that are not exact matches with `other`.
DigitSet leftovers_of(const Code& code, const Code& other) {
    DigitSet digits;
    for (int place = 0; place < code.size(); ++place)
        if (code[place] != other[place]) digits.set(code[place]);
    return digits;
}

/// An 'O' for each exact match, and a '#' for each other digit of `walked` that is among `wanted`.
Marks mark_each_digit(const Code& walked, const Code& other, DigitSet wanted) {
    Marks marks;
    for (int place = 0; place < walked.size(); ++place)
        marks += walked[place] == other[place] ? "O" : wanted[walked[place]] ? "#" : "";
    return marks;
}

Marks anywhere(const Code& secret, const Code& guess) {
    return mark_each_digit(guess, secret, digits_in(secret));
}

Marks secret_digit_twice(const Code& secret, const Code& guess) {
    return mark_each_digit(guess, secret, leftovers_of(secret, guess));
}

Marks guess_digit_twice(const Code& secret, const Code& guess) {
    return mark_each_digit(secret, guess, digits_in(guess));
}

Marks every_pair(const Code& secret, const Code& guess) {
    Marks marks;
    for (int place = 0; place < guess.size(); ++place)
        for (int other = 0; other < secret.size(); ++other)
            if (guess[place] == secret[other]) marks += place == other ? 'O' : '#';
    return marks;
}

/// Marks each digit in turn, and crosses off the copy in the secret that earned the mark.
Marks in_one_pass(const Code& secret, const Code& guess, bool may_lose_exact) {
    Marks marks;
    Code left = secret;
    for (int place = 0; place < guess.size(); ++place) {
        const auto first = static_cast<int>(std::ranges::find(left, guess[place]) - left.begin());
        const bool is_exact = (may_lose_exact ? left : secret)[place] == guess[place];
        if (!is_exact && first == left.size()) continue;
        marks += is_exact ? 'O' : '#';
        left = with_digit(left, is_exact ? place : first, 0);
    }
    return marks;
}

Marks one_pass(const Code& secret, const Code& guess) {
    return in_one_pass(secret, guess, false);
}

Marks exact_again(const Code& secret, const Code& guess) {
    const Clue right = clue_for(secret, guess);
    return marks_of({.exact = right.exact, .misplaced = right.exact + right.misplaced});
}

Marks distinct_only(const Code& secret, const Code& guess) {
    const int exact = clue_for(secret, guess).exact;
    const auto shared = static_cast<int>((digits_in(secret) & digits_in(guess)).count());
    return marks_of({.exact = exact, .misplaced = std::max(0, shared - exact)});
}

Marks distinct_leftovers(const Code& secret, const Code& guess) {
    const DigitSet shared = leftovers_of(secret, guess) & leftovers_of(guess, secret);
    return marks_of({.exact = clue_for(secret, guess).exact, .misplaced = static_cast<int>(shared.count())});
}

Marks swapped(const Code& secret, const Code& guess) {
    const Clue right = clue_for(secret, guess);
    return Marks(right.exact, '#').append(right.misplaced, 'O');
}

/// The same pairing as `pair_digits`, without its sentences: a search calls this millions of times.
Marks position_order(const Code& secret, const Code& guess) {
    std::array<int, max_symbols + 1> left_in_secret{};
    for (int place = 0; place < secret.size(); ++place)
        if (guess[place] != secret[place]) ++left_in_secret[secret[place]];
    Marks marks;
    for (int place = 0; place < guess.size(); ++place)
        marks += guess[place] == secret[place] ? "O" : left_in_secret[guess[place]]-- > 0 ? "#" : "";
    return marks;
}

Marks repeats_subtracted(const Code& secret, const Code& guess) {
    Clue clue = tally(anywhere(secret, guess));
    const int repeats = guess.size() - static_cast<int>(digits_in(guess).count());
    clue.misplaced = std::max(0, clue.misplaced - repeats);
    return marks_of(clue);
}

Marks guessed_twice(const Code& secret, const Code& guess) {
    DigitSet wanted = leftovers_of(secret, guess);
    for (const Digit digit : guess)
        if (std::ranges::count(guess, digit) > 1) wanted.reset(digit);
    return mark_each_digit(guess, secret, wanted);
}

Marks swap_is_exact(const Code& secret, const Code& guess) {
    Code mended;
    for (int place = 0; place < guess.size(); ++place) {
        bool is_swapped = false;
        for (int other = 0; other < guess.size(); ++other)
            is_swapped = is_swapped || (guess[place] == secret[other] && guess[other] == secret[place]);
        mended.push_back(is_swapped ? secret[place] : guess[place]);
    }
    return marks_of(clue_for(secret, mended));
}

Marks left_to_right(const Code& secret, const Code& guess) {
    return in_one_pass(secret, guess, true);
}

Marks missing_break(const Code& secret, const Code& guess) {
    return mark_each_digit(secret, guess, leftovers_of(guess, secret));
}

Marks exact_not_skipped(const Code& secret, const Code& guess) {
    Code left = secret;
    for (int place = 0; place < guess.size(); ++place)
        if (guess[place] == secret[place]) left = with_digit(left, place, 0);
    return marks_of({.exact = clue_for(secret, guess).exact, .misplaced = clue_for(left, guess).misplaced});
}

using enum MarkOrder;

// New ones go at the end: `glassbox pairs` lists them in this order, and scripts rely on it.
constexpr std::array bugs{
    KnownBug{"anywhere", anywhere, MayBeByPosition, "a # for any digit that occurs anywhere in the code",
             "Find the exact matches first and cross them off in both codes. Then give a # only for a digit "
             "of the secret that is not crossed off yet, and cross that one off too."},
    KnownBug{"secret-digit-twice", secret_digit_twice, MayBeByPosition, "a secret digit counted twice",
             "When a digit of the secret earns a #, cross it off, so that a repeated digit of the guess "
             "cannot use it again."},
    KnownBug{"guess-digit-twice", guess_digit_twice, MayBeByPosition, "a guess digit counted twice",
             "Find the exact matches first. Whenever a digit of the guess earns a mark, cross it off, so "
             "that a repeated digit of the secret cannot use it again."},
    KnownBug{"every-pair", every_pair, MayBeByPosition, "a mark for every pair of equal digits",
             "Find the exact matches first. Leave the inner loop at its first match, and cross off both "
             "digits of each match."},
    KnownBug{"one-pass", one_pass, MayBeByPosition, "a # given before all exact matches are known",
             "Use two loops. The first finds every exact match and crosses it off; only the second looks for "
             "misplaced digits."},
    KnownBug{"exact-again", exact_again, Grouped, "exact matches counted again as #",
             "Leave out the places that earned an O when you count the #, or subtract the number of O from "
             "the number of digits that the two codes share."},
    KnownBug{"distinct-only", distinct_only, Grouped, "only distinct digits counted",
             "Do not ask whether a digit occurs in both codes, but how often. It earns as many marks as the "
             "smaller of its two counts."},
    KnownBug{"distinct-leftovers", distinct_leftovers, Grouped, "at most one # for each distinct digit",
             "Cross off places, not values. A digit that is left over twice in both codes earns two #."},
    KnownBug{"swapped", swapped, Grouped, "O and # swapped",
             "Print O for a digit in the right place and # for a misplaced one. Check the two symbols, and "
             "the order in which the two counts are passed or returned."},
    KnownBug{"position-order", position_order, ByPosition, "marks printed in position order",
             "Count the marks first and print afterwards: every O, then every #. Printing them as you go "
             "tells the player which digit earned which mark."},
    KnownBug{"repeats-subtracted", repeats_subtracted, Grouped, "repeated digits of the guess subtracted",
             "Do not take a # away for each repeat in the guess: the repeated digit may have earned none. "
             "Cross off each digit of the secret as it earns a mark instead."},
    KnownBug{"guessed-twice", guessed_twice, MayBeByPosition, "no # for a digit that is guessed twice",
             "A repeated digit of the guess still earns a mark for each copy that the secret has. Skip only "
             "the copies for which no digit of the secret is left."},
    KnownBug{"swap-is-exact", swap_is_exact, Grouped, "two digits that changed places counted as exact",
             "Give an O only where the guess and the secret are equal at one and the same index. Do not swap "
             "or sort digits before that is counted."},
    KnownBug{"missing-break", missing_break, MayBeByPosition,
             "a missing break, so that one digit of the guess earns several #",
             "Leave the inner loop as soon as a digit of the guess has earned its #."},
    KnownBug{"left-to-right", left_to_right, MayBeByPosition,
             "a # that uses up the digit which a later O needs",
             "Use two loops. The first finds every exact match and crosses it off; only the second looks for "
             "misplaced digits."},
    KnownBug{"exact-not-skipped", exact_not_skipped, Grouped,
             "an exact digit of the guess counted again as misplaced",
             "Cross off an exact match in the guess as well as in the secret, and skip it when you look for "
             "misplaced digits."},
};

/// A secret and a guess, with what each scorer prints for them: the right one, then each known bug.
struct TestPair {
    Code secret;
    Code guess;
    std::vector<Marks> printed;
};

std::vector<TestPair> all_trials(const Rules& rules, Repeats repeats, const Progress& progress) {
    std::vector<TestPair> trials;
    for (std::optional<Code> secret = first_code(rules); secret; secret = code_after(*secret, rules)) {
        if (progress.cancelled()) return {};
        if (pattern_of(*secret) != *secret) continue;
        if (repeats == Repeats::NotInSecret && has_repeat(*secret)) continue;
        for (std::optional<Code> guess = first_code(rules); guess; guess = code_after(*guess, rules)) {
            // Many programs announce a win without scoring it.
            if (guess == secret) continue;
            std::vector<Marks> printed{marks_of(clue_for(*secret, *guess))};
            for (const KnownBug& bug : bugs) printed.push_back(printed_with(bug, *secret, *guess));
            trials.push_back({*secret, *guess, std::move(printed)});
        }
    }
    return trials;
}

} // namespace

std::span<const KnownBug> known_bugs() {
    return bugs;
}

bool would_print(const KnownBug& bug, const ScoredGuess& scored, bool sorts_marks) {
    // Many programs test for a win first, and print its clue without scoring.
    if (scored.guess == scored.secret && scored.printed == Marks(scored.guess.size(), 'O')) return true;
    const Marks found = bug.scorer(scored.secret, scored.guess);
    return found.size() == scored.printed.size() && scored.printed == (sorts_marks ? in_order(found) : found);
}

Diagnosis diagnose(std::span<const ScoredGuess> clues) {
    constexpr int wrong_for_each_unexplained = 5;
    const auto is_wrong = [](const ScoredGuess& one) {
        return one.printed != marks_of(clue_for(one.secret, one.guess));
    };
    // A program that never prints a # before an O is taken to sort its marks.
    Diagnosis best{
        .unexplained = static_cast<int>(std::ranges::count_if(clues, is_wrong)) / wrong_for_each_unexplained,
        .sorts_marks =
            std::ranges::none_of(clues, [](const ScoredGuess& one) { return one.printed.contains("#O"); })};
    for (const KnownBug& bug : bugs) {
        const auto unexplained = static_cast<int>(std::ranges::count_if(
            clues, [&](const ScoredGuess& one) { return !would_print(bug, one, best.sorts_marks); }));
        if (unexplained < best.unexplained)
            best = {.unexplained = unexplained, .sorts_marks = best.sorts_marks};
        if (unexplained == best.unexplained) best.bugs.push_back(&bug);
    }
    return best;
}

std::string Diagnosis::describe() const {
    if (bugs.empty())
        return "No known bug explains the clues. There may be two bugs at once, or an unusual one.";
    const std::string extent =
        unexplained == 0 ? "every clue" : "all but " + text::counted(unexplained, "clue");
    if (bugs.size() == 1) return text::format("Likely bug: {}. It explains {}.", bugs.front()->name, extent);
    std::string names;
    for (const KnownBug* const bug : bugs) names.append(names.empty() ? "" : "; ").append(bug->name);
    return text::format(
        "Several known bugs explain {}: {}. The pairs that 'glassbox pairs' lists tell them apart.", extent,
        names);
}

std::vector<std::string> Diagnosis::fixes() const {
    std::vector<std::string> all;
    all.reserve(bugs.size() + 1);
    for (const KnownBug* const bug : bugs)
        all.push_back(text::format("Fix{}: {}", bugs.size() == 1 ? "" : text::format(" for '{}'", bug->name),
                                   bug->fix));
    const auto is_about_order = [](const KnownBug* bug) { return bug->order != MarkOrder::MayBeByPosition; };
    if (!sorts_marks && std::ranges::none_of(bugs, is_about_order))
        all.emplace_back("Also, a # is printed before an O. Count the marks first, then print every O and "
                         "after them every #.");
    return all;
}

Marks printed_with(const KnownBug& bug, const Code& secret, const Code& guess) {
    const Marks found = bug.scorer(secret, guess);
    return bug.order == MarkOrder::MayBeByPosition ? in_order(found) : found;
}

std::vector<TellingPair> telling_pairs(Repeats repeats, const Progress& progress) {
    const std::vector<TestPair> trials = all_trials(Rules{}, repeats, progress);
    std::vector<TellingPair> pairs;
    // Two scorers, as positions in `TestPair::printed`, that no chosen pair tells apart yet.
    std::vector<std::pair<std::size_t, std::size_t>> lookalikes;
    for (std::size_t second = 1; second <= bugs.size(); ++second)
        for (std::size_t first = 0; first < second; ++first) lookalikes.emplace_back(first, second);
    const auto told_apart_by = [](const TestPair& trial, std::size_t count) {
        return [&trial, count](const auto& two) {
            return two.second <= count && trial.printed[two.first] != trial.printed[two.second];
        };
    };
    // The pairs for the first bugs are on people's worksheets, so later bugs may only add to them.
    for (const std::size_t count : {std::size_t{10}, std::size_t{13}, bugs.size()})
        while (!progress.cancelled()) {
            const auto worth = [&](const TestPair& trial) {
                return std::ranges::count_if(lookalikes, told_apart_by(trial, count));
            };
            const TestPair& best = *std::ranges::max_element(trials, {}, worth);
            if (worth(best) == 0) break;
            std::erase_if(lookalikes, told_apart_by(best, bugs.size()));
            TellingPair& pair = pairs.emplace_back(best.secret, best.guess, best.printed.front());
            for (std::size_t bug = 0; bug < bugs.size(); ++bug)
                if (best.printed[bug + 1] != pair.right)
                    pair.symptoms.push_back({&bugs.at(bug), best.printed[bug + 1]});
        }
    if (progress.cancelled()) pairs.clear();
    return pairs;
}

} // namespace glassbox::mastermind::checks
