#include "mastermind/checker/bugs.hpp"

#include "mastermind/solver/symmetry.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace glassbox::mastermind::checker {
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
    return mark_each_digit(guess, secret, digits_of(secret));
}

Marks secret_digit_twice(const Code& secret, const Code& guess) {
    return mark_each_digit(guess, secret, leftovers_of(secret, guess));
}

Marks guess_digit_twice(const Code& secret, const Code& guess) {
    return mark_each_digit(secret, guess, digits_of(guess));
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
    const auto shared = static_cast<int>((digits_of(secret) & digits_of(guess)).count());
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
    std::array<int, max_colours + 1> left_in_secret{};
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
    const int repeats = guess.size() - static_cast<int>(digits_of(guess).count());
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
};

} // namespace

std::span<const KnownBug> known_bugs() {
    return bugs;
}

bool would_print(const KnownBug& bug, const Code& secret, const Code& guess, const Marks& printed,
                 bool sorts_marks) {
    // Many programs test for a win first, and print its clue without scoring.
    if (guess == secret && printed == Marks(guess.size(), 'O')) return true;
    const Marks found = bug.scorer(secret, guess);
    return found.size() == printed.size() && printed == (sorts_marks ? in_order(found) : found);
}

Marks printed_with(const KnownBug& bug, const Code& secret, const Code& guess) {
    const Marks found = bug.scorer(secret, guess);
    return bug.order == MarkOrder::MayBeByPosition ? in_order(found) : found;
}

} // namespace glassbox::mastermind::checker
