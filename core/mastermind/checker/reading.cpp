#include "mastermind/checker/reading.hpp"

#include "mastermind/checker/cues.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

std::optional<int> count_in(const Reply& reply, const std::optional<Counter>& counter) {
    const auto found = counter ? reply.counts.find(*counter) : reply.counts.end();
    return found == reply.counts.end() ? std::nullopt : std::optional(found->second);
}

/// A round whose right clue is known.
struct Sample {
    const Reply* reply = nullptr;
    Clue right;
    int pegs = 0;
    bool is_evidence = false; ///< The secret was not taken from this very clue.
};

std::vector<Sample> samples_of(std::span<const PrintedGame> games, const Reading& reading) {
    constexpr std::size_t enough = 300;
    std::vector<Sample> samples;
    for (const PrintedGame& game : games.first(std::min(games.size(), enough))) {
        const std::optional<KnownSecret> secret =
            samples.size() < enough ? secret_of(game, reading) : std::nullopt;
        // A full count that the game ignored is more likely a count of something else.
        const PrintedRound* const won = secret ? winning_round(game, reading) : nullptr;
        if (won != nullptr && secret->source == SecretSource::WinningGuess && !game.secret &&
            won->sequel != Sequel::Win && won != &game.rounds.back())
            continue;
        for (const PrintedRound& round : game.rounds) {
            if (!secret || !round.guess || round.reply.refuses || samples.size() == enough) continue;
            const bool wins = round.guess == secret->code;
            if (wins && !reading.marks_in(round.reply)) continue;
            samples.push_back(
                {&round.reply, clue_for(secret->code, *round.guess), game.rules.pegs,
                 !wins || round.sequel == Sequel::Win || secret->source != SecretSource::WinningGuess});
        }
    }
    return samples;
}

/// The commonest counters of each sign, less the numbers that count rounds or are too large for a clue.
std::vector<Counter> candidates_in(std::span<const PrintedGame> games) {
    struct Use {
        int replies = 0;
        int highest = 0;
        int steps = 0; ///< How often it is one more or one less than in the round before.
        int others = 0;
    };
    std::map<Counter, Use> uses;
    for (const PrintedGame& game : games) {
        const Reply* before = nullptr;
        for (const PrintedRound& round : game.rounds) {
            if (!round.guess || round.reply.refuses) continue;
            for (const auto& [counter, count] : round.reply.counts) {
                Use& use = uses[counter];
                ++use.replies;
                use.highest = std::max(use.highest, count);
                const std::optional<int> last = before != nullptr ? count_in(*before, counter) : std::nullopt;
                if (last) ++(count == *last - 1 ? use.steps : use.others);
            }
            before = &round.reply;
        }
    }
    std::vector<Counter> counters;
    for (const auto& [counter, use] : uses) {
        const bool counts_down =
            (use.steps > max_pegs - 2 && use.others == 0) || cues::counts_rounds(counter.name);
        if (counter.sign != Sign::Number || (use.highest <= max_pegs * max_pegs && !counts_down))
            counters.push_back(counter);
    }
    std::ranges::stable_sort(counters, {}, [&](const Counter& counter) {
        return std::pair(counter.sign, -uses[counter].replies);
    });
    constexpr int most_of_a_sign = 24;
    std::map<Sign, int> kept;
    std::erase_if(counters, [&](const Counter& counter) { return ++kept[counter.sign] > most_of_a_sign; });
    return counters;
}

bool answers_to(const Counter& counter, std::string_view name) {
    return name.empty() || counter.name == name ||
           (counter.sign == Sign::Number && counter.name.contains(text::lower(name)));
}

/// Nobody prints a total in marks, or calls it "misplaced".
bool could_be_total(const Counter& counter) {
    return counter.sign == Sign::Number &&
           !text::mentions(counter.name, {"wrong p", "wrong s", "wrong l", "misplac", "incorrect", "not in",
                                          "near", "close", "white", "cow"});
}

std::vector<Reading> readings_with(const Counter& exact, std::span<const Counter> counters,
                                   std::span<const Sample> samples, const ClueNames& names) {
    std::vector<Reading> readings;
    bool rest_is_filler = names.second.empty();
    for (const Counter& second : counters) {
        if (second.sign != exact.sign || second == exact || !answers_to(second, names.second)) continue;
        if (!names.second_is_total) readings.push_back({exact, second});
        if (names.second.empty() ? could_be_total(second) : names.second_is_total)
            readings.push_back({exact, second, true});
        rest_is_filler = rest_is_filler &&
                         (exact.sign >= Sign::Word || std::ranges::all_of(samples, [&](const Sample& sample) {
                              return count_in(*sample.reply, exact).value_or(0) +
                                         count_in(*sample.reply, second).value_or(0) ==
                                     sample.pegs;
                          }));
    }
    if (rest_is_filler) readings.push_back({exact});
    return readings;
}

struct Merit {
    int right = 0;
    int exact_right = 0;
    int exact_seen = 0; ///< Rounds in which the exact count is right, and is not 0.
    int second_seen = 0;
    int lively = 0; ///< Where a digit is misplaced: two for each round with a second count, less the others.
    int filled = 0; ///< Rounds in which the counts add up to the pegs, as a filler's always do.
    int quiet = 0;  ///< Where nothing was earned: rounds in which nothing is counted, less the others.
};

Merit merit_of(const Reading& reading, std::span<const Sample> samples) {
    Merit merit;
    for (const Sample& sample : samples) {
        const Clue read = tally(reading.marks_in(*sample.reply).value_or(Marks{}));
        merit.right += read == sample.right;
        merit.filled += read.exact + read.misplaced == sample.pegs;
        if (sample.right.misplaced > 0) merit.lively += read.misplaced > 0 ? 2 : -1;
        if (sample.right == Clue{}) merit.quiet += read == Clue{} ? 1 : -1;
        merit.exact_right += read.exact == sample.right.exact;
        merit.exact_seen += read.exact == sample.right.exact && read.exact > 0 && sample.is_evidence;
        merit.second_seen += read.misplaced == sample.right.misplaced && read.misplaced > 0;
    }
    return merit;
}

/// A reading that makes every round right needs little proof. One that accuses needs more, and among the many
/// words of a reply some will match by chance.
bool is_sure(const Reading& reading, const Merit& merit, int rounds) {
    if (merit.right == rounds) return merit.exact_seen + merit.second_seen > 0;
    const bool is_in_prose = reading.exact->sign > Sign::Number;
    if (is_in_prose && 2 * merit.right < rounds) return false;
    const int proof = is_in_prose ? 4 : 1;
    return reading.second && merit.filled < rounds && merit.quiet >= -1 && merit.exact_seen >= proof &&
           merit.second_seen >= proof - 1 && merit.lively >= -2 && 3 * merit.exact_right > 2 * rounds;
}

std::string name_of(const Counter& counter) {
    if (counter.sign == Sign::Mark || counter.sign == Sign::MarkInProse) return text::printable(counter.name);
    if (counter.sign != Sign::Number) return "each " + text::quote(counter.name);
    if (text::is_one_of(counter.name, {"first", "second", "third", "fourth"}))
        return text::format("the {} number", counter.name);
    return "the number by " + text::quote(counter.name);
}

} // namespace

std::optional<Marks> Reading::marks_in(const Reply& reply) const {
    if (!exact) return reply.marks.empty() ? std::nullopt : std::optional(reply.marks);
    const std::optional<int> first = count_in(reply, exact);
    const std::optional<int> other = count_in(reply, second);
    if (!first && !other) return std::nullopt;
    const int misplaced = other.value_or(0) - (second_is_total ? first.value_or(0) : 0);
    // A total that is below the exact count is no clue at all, so it must not pass for a right one.
    return marks_of({.exact = std::min(first.value_or(0), max_pegs * max_pegs),
                     .misplaced = std::min(std::abs(misplaced), max_pegs * max_pegs)});
}

std::string Reading::describe() const {
    if (!exact) return "O is exact, # is misplaced";
    if (!second) return name_of(*exact) + " is exact";
    return text::format("{} is exact, {} is {}", name_of(*exact), name_of(*second),
                        second_is_total ? "exact and misplaced together" : "misplaced");
}

std::optional<Reading> infer_reading(std::span<const PrintedGame> games, const ClueNames& names,
                                     const Progress& progress) {
    const std::vector<Counter> counters = candidates_in(games);
    const auto has_mark = [&](std::string_view marks) {
        return std::ranges::any_of(counters, [&](const Counter& counter) {
            return counter.sign == Sign::Mark && marks.contains(counter.key);
        });
    };
    const bool is_told = !names.exact.empty() || !names.second.empty();
    if (!is_told && has_mark("#") && has_mark("Oo0")) return Reading{};

    // With one of the sheet's marks alone, or with nothing to count, its reading is the one to beat.
    std::optional<Reading> best;
    const bool has_own_marks = std::ranges::any_of(counters, [](const Counter& counter) {
        return counter.sign == Sign::Mark && !std::string_view("O#-_.>").contains(counter.key);
    });
    if (!is_told && ((has_mark("O#") && !has_own_marks) || counters.empty())) best = Reading{};
    const bool is_the_sheets = best.has_value();
    const bool is_settled = !names.exact.empty() && !names.second.empty();
    int most_right = best ? merit_of(*best, samples_of(games, *best)).right : -1;
    for (const Counter& exact : counters) {
        if (!answers_to(exact, names.exact) || (is_the_sheets && exact.key == "#")) continue;
        if (is_settled && best && best->exact->sign != exact.sign) break; // A label is also a word.
        const std::vector<Sample> samples = samples_of(games, {exact});
        for (const Reading& reading : readings_with(exact, counters, samples, names)) {
            if (progress.cancelled()) return std::nullopt;
            const Merit merit = merit_of(reading, samples);
            if (merit.right <= most_right ||
                !(is_settled || is_sure(reading, merit, static_cast<int>(samples.size()))))
                continue;
            best = reading;
            most_right = merit.right;
        }
    }
    return best;
}

const PrintedRound* winning_round(const PrintedGame& game, const Reading& reading) {
    const PrintedRound* full = nullptr;
    for (const PrintedRound& round : game.rounds) {
        if (!round.guess) continue;
        const std::optional<Marks> marks = reading.marks_in(round.reply);
        const bool is_full = marks && tally(*marks).exact == game.rules.pegs;
        // Rounds may have been left out with no dots: the clue is no win, and the count says that more
        // followed.
        const bool skips = marks && !is_full && round.label && game.said.steps > *round.label + 1;
        if (round.sequel == Sequel::Win && !skips) return &round;
        if (is_full && full == nullptr) full = &round;
    }
    return full;
}

std::optional<KnownSecret> secret_of(const PrintedGame& game, const Reading& reading) {
    if (game.secret && game.secret->source != SecretSource::PrintedSeed) return game.secret;
    const PrintedRound* const won = winning_round(game, reading);
    return won != nullptr ? KnownSecret{.code = *won->guess, .source = SecretSource::WinningGuess}
                          : game.secret;
}

} // namespace glassbox::mastermind::checker
