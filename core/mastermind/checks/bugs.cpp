#include "mastermind/checks/bugs.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <bitset>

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
    for (int place = 0; place < walked.size(); ++place) {
        if (walked[place] == other[place]) {
            marks += 'O';
        } else if (wanted[walked[place]]) {
            marks += '#';
        }
    }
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

Marks one_pass(const Code& secret, const Code& guess) {
    Marks marks;
    std::bitset<max_pegs> used;
    for (int place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place]) {
            marks += 'O';
            used.set(place);
            continue;
        }
        for (int other = 0; other < secret.size(); ++other) {
            if (used[other] || guess[place] != secret[other]) continue;
            marks += '#';
            used.set(other);
            break;
        }
    }
    return marks;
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
    for (int place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place]) {
            marks += 'O';
        } else if (left_in_secret[guess[place]] > 0) {
            --left_in_secret[guess[place]];
            marks += '#';
        }
    }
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
    Marks marks;
    Code left = secret;
    for (int place = 0; place < guess.size(); ++place) {
        const auto first = static_cast<int>(std::ranges::find(left, guess[place]) - left.begin());
        if (first == left.size()) continue;
        const bool is_exact = left[place] == guess[place];
        marks += is_exact ? 'O' : '#';
        left = with_digit(left, is_exact ? place : first, 0);
    }
    return marks;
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

// New ones go at the end: `glassbox pairs` lists them in this order, and scripts rely on it.
constexpr std::array bugs{
    KnownBug{.id = "anywhere",
             .name = "a # for any digit that occurs anywhere in the code",
             .fix = "Find the exact matches first and cross them off in both codes. Then give a # only for "
                    "a digit of the secret that is not crossed off yet, and cross that one off too.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = anywhere},
    KnownBug{.id = "secret-digit-twice",
             .name = "a secret digit counted twice",
             .fix = "When a digit of the secret earns a #, cross it off, so that a repeated digit of the "
                    "guess cannot use it again.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = secret_digit_twice},
    KnownBug{.id = "guess-digit-twice",
             .name = "a guess digit counted twice",
             .fix = "Find the exact matches first. Whenever a digit of the guess earns a mark, cross it "
                    "off, so that a repeated digit of the secret cannot use it again.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = guess_digit_twice},
    KnownBug{.id = "every-pair",
             .name = "a mark for every pair of equal digits",
             .fix = "Find the exact matches first. Leave the inner loop at its first match, and cross off "
                    "both digits of each match.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = every_pair},
    KnownBug{.id = "one-pass",
             .name = "a # given before all exact matches are known",
             .fix = "Use two loops. The first finds every exact match and crosses it off; only the second "
                    "looks for misplaced digits.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = one_pass},
    KnownBug{.id = "exact-again",
             .name = "exact matches counted again as #",
             .fix = "Leave out the places that earned an O when you count the #, or subtract the number of "
                    "O from the number of digits that the two codes share.",
             .scorer = exact_again},
    KnownBug{.id = "distinct-only",
             .name = "only distinct digits counted",
             .fix = "Do not ask whether a digit occurs in both codes, but how often. It earns as many "
                    "marks as the smaller of its two counts.",
             .scorer = distinct_only},
    KnownBug{.id = "distinct-leftovers",
             .name = "at most one # for each distinct digit",
             .fix = "Cross off places, not values. A digit that is left over twice in both codes earns "
                    "two #.",
             .scorer = distinct_leftovers},
    KnownBug{.id = "swapped",
             .name = "O and # swapped",
             .fix = "Print O for a digit in the right place and # for a misplaced one. Check the two "
                    "symbols, and the order in which the two counts are passed or returned.",
             .scorer = swapped},
    KnownBug{.id = "position-order",
             .name = "marks printed in position order",
             .fix = "Count the marks first and print afterwards: every O, then every #. Printing them as "
                    "you go tells the player which digit earned which mark.",
             .order = MarkOrder::ByPosition,
             .scorer = position_order},
    KnownBug{.id = "repeats-subtracted",
             .name = "repeated digits of the guess subtracted",
             .fix = "Do not take a # away for each repeat in the guess: the repeated digit may have earned "
                    "none. Cross off each digit of the secret as it earns a mark instead.",
             .scorer = repeats_subtracted},
    KnownBug{.id = "guessed-twice",
             .name = "no # for a digit that is guessed twice",
             .fix = "A repeated digit of the guess still earns a mark for each copy that the secret has. "
                    "Skip only the copies for which no digit of the secret is left.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = guessed_twice},
    KnownBug{.id = "swap-is-exact",
             .name = "two digits that changed places counted as exact",
             .fix = "Give an O only where the guess and the secret are equal at one and the same index. Do "
                    "not swap or sort digits before that is counted.",
             .scorer = swap_is_exact},
    KnownBug{.id = "missing-break",
             .name = "a missing break, so that one digit of the guess earns several #",
             .fix = "Leave the inner loop as soon as a digit of the guess has earned its #.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = missing_break},
    KnownBug{.id = "left-to-right",
             .name = "a # that uses up the digit which a later O needs",
             .fix = "Use two loops. The first finds every exact match and crosses it off; only the second "
                    "looks for misplaced digits.",
             .order = MarkOrder::MayBeByPosition,
             .scorer = left_to_right},
    KnownBug{.id = "exact-not-skipped",
             .name = "an exact digit of the guess counted again as misplaced",
             .fix =
                 "Cross off an exact match in the guess as well as in the secret, and skip it when you look "
                 "for misplaced digits.",
             .scorer = exact_not_skipped},
};

/// A secret and a guess, with what each scorer prints for them: the right one, then each known bug.
struct TestPair {
    Code secret;
    Code guess;
    std::vector<Marks> printed;
};

/// Two scorers, as positions in `TestPair::printed`, that no chosen pair tells apart yet.
struct Lookalikes {
    std::size_t first = 0;
    std::size_t second = 0;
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
            TestPair trial{
                .secret = *secret, .guess = *guess, .printed = {marks_of(clue_for(*secret, *guess))}};
            for (const KnownBug& bug : known_bugs())
                trial.printed.push_back(printed_with(bug, *secret, *guess));
            trials.push_back(std::move(trial));
        }
    }
    return trials;
}

bool tells_apart(const TestPair& trial, Lookalikes scorers) {
    return trial.printed[scorers.first] != trial.printed[scorers.second];
}

/// The first trial that tells the most lookalikes apart, or null when none tells any.
const TestPair* most_telling(std::span<const TestPair> trials, std::span<const Lookalikes> lookalikes) {
    const TestPair* best = nullptr;
    std::ptrdiff_t best_count = 0;
    for (const TestPair& trial : trials) {
        const std::ptrdiff_t count = std::ranges::count_if(
            lookalikes, [&](Lookalikes scorers) { return tells_apart(trial, scorers); });
        if (count <= best_count) continue;
        best = &trial;
        best_count = count;
    }
    return best;
}

TellingPair pair_of(const TestPair& trial) {
    TellingPair pair{.secret = trial.secret, .guess = trial.guess, .right = trial.printed.front()};
    for (std::size_t bug = 0; bug < known_bugs().size(); ++bug)
        if (const Marks& printed = trial.printed[bug + 1]; printed != pair.right)
            pair.symptoms.push_back({.bug = &known_bugs()[bug], .printed = printed});
    return pair;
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
    std::vector<const TestPair*> chosen;
    // The pairs for the first bugs are on people's worksheets, so later bugs may only add to them.
    for (const std::size_t count : {std::size_t{10}, std::size_t{13}, known_bugs().size()}) {
        std::vector<Lookalikes> lookalikes;
        for (std::size_t second = 1; second <= count; ++second)
            for (std::size_t first = 0; first < second; ++first) lookalikes.push_back({first, second});
        while (true) {
            if (progress.cancelled()) return {};
            for (const TestPair* const trial : chosen)
                std::erase_if(lookalikes, [&](Lookalikes scorers) { return tells_apart(*trial, scorers); });
            const TestPair* const best = most_telling(trials, lookalikes);
            if (best == nullptr) break;
            chosen.push_back(best);
        }
    }
    std::vector<TellingPair> pairs;
    pairs.reserve(chosen.size());
    for (const TestPair* const trial : chosen) pairs.push_back(pair_of(*trial));
    return pairs;
}

} // namespace glassbox::mastermind::checks
