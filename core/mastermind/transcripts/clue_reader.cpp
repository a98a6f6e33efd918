#include "mastermind/transcripts/clue_reader.hpp"

#include "mastermind/checks/bugs.hpp"
#include "mastermind/checks/search.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::mastermind::checks {
namespace {

constexpr std::size_t most_rounds = 300; ///< Rounds that are enough to show the format.

bool is_full(const PrintedRound& round, const ClueFormat& format) {
    return round.guess && round.reply.count(format.exact) == round.guess->size();
}

std::optional<KnownSecret> secret_under(const PrintedGame& game, const ClueFormat& format, bool is_named) {
    if (game.secret && game.secret->is_sure && game.secret->source != SecretSource::PrintedSeed)
        return game.secret;
    const PrintedRound& last = game.rounds.back();
    const bool is_announced = last.sequel == Sequel::Win;
    // Under a reading that is only inferred, a full count may be of misplaced digits, unless something
    // follows it.
    if (is_full(last, format) &&
        (is_named || is_announced || last.answer.size() > game.rounds.front().answer.size()))
        return KnownSecret{
            .code = *last.guess, .source = SecretSource::WinningGuess, .is_sure = is_named || is_announced};
    // Rounds may have been left out with no dots, which the count of steps would show.
    const int number = last.label.value_or(static_cast<int>(game.rounds.size()));
    if (is_announced && last.guess && game.steps.value_or(number) <= number + 1)
        return KnownSecret{.code = *last.guess,
                           .source = SecretSource::WinningGuess,
                           .is_sure =
                               is_named && (!format.is_in(last.reply) || game.steps == number ||
                                            std::ssize(format.marks_in(last.reply)) == game.rules.pegs)};
    if (game.secret || !is_named) return game.secret;
    const auto full =
        std::ranges::find_if(game.rounds, [&](const PrintedRound& round) { return is_full(round, format); });
    if (full == game.rounds.end()) return std::nullopt;
    return KnownSecret{.code = *full->guess, .source = SecretSource::WinningGuess, .is_sure = false};
}

/// The plain counters that vary, less the numbers that count rounds.
std::vector<Counter> counters_in(std::span<const PrintedGame> games, const Description& declared) {
    constexpr std::size_t most_candidates = 16;
    struct Use {
        std::set<int> values;
        std::set<int> steps; ///< From one round to the next.
        std::size_t replies = 0;
    };
    std::map<Counter, Use> uses;
    std::size_t replies = 0;
    for (const PrintedGame& game : games)
        for (const Reply* before = nullptr; const PrintedRound& round : game.rounds) {
            if (!round.guess || round.reply.counts.empty() || ++replies > most_rounds) continue;
            const bool has_full_count =
                std::ranges::contains(round.reply.counts | std::views::values, game.rules.pegs);
            for (const auto& [counter, count] : round.reply.counts) {
                // What only the last reply has, other than a full count, is a part of the ending.
                if (&round == &game.rounds.back() && !counter.is_number() && count != game.rules.pegs &&
                    !uses.contains(counter) && has_full_count)
                    continue;
                Use& use = uses[counter];
                use.values.insert(count);
                ++use.replies;
                if (before != nullptr && before->counts.contains(counter))
                    use.steps.insert(count - before->count(counter));
            }
            before = &round.reply;
        }
    std::vector<Counter> counters;
    for (const auto& [counter, use] : uses) {
        const bool is_named = (!declared.exact.empty() && counter.answers_to(declared.exact)) ||
                              (!declared.second.empty() && counter.answers_to(declared.second));
        const bool counts_rounds = use.steps.size() == 1 && std::abs(*use.steps.begin()) == 1 &&
                                   (use.replies > 4 || *use.values.rbegin() > max_pegs);
        const bool is_plain =
            counter.sign == Sign::Number ? !counts_rounds && *use.values.begin() <= max_pegs
            : counter.sign == Sign::Word
                ? !counter.key.contains(' ') && (use.values.size() > 1 || use.replies < replies)
                : counter.sign == Sign::Mark;
        if (is_plain || (is_named && counter.sign != Sign::Word)) counters.push_back(counter);
    }
    std::ranges::stable_sort(counters, {}, [&](const Counter& counter) {
        return std::pair(counter.sign, -*uses[counter].values.rbegin());
    });
    counters.resize(std::min(counters.size(), most_candidates));
    return counters;
}

/// How one reading fares on the rounds whose right clue it knows.
struct Candidate {
    ClueFormat format;
    std::vector<ScoredGuess> clues;
    int wrong = 0;
    int marked = 0;            ///< Rounds that are right and have a mark.
    bool is_anchored = false;  ///< Its exact count is full for a secret.
    bool is_announced = false; ///< That secret is sure, or the win is announced.
    bool has_wrong_win = false;
    bool may_count_other_things = true; ///< Its second count may be a filler's, or of the rounds.
};

Candidate try_format(std::span<const PrintedGame> games, const ClueFormat& format, bool is_named) {
    Candidate candidate{.format = format};
    std::array<bool, 2> fills{true, true};
    for (const PrintedGame& game : games.first(std::min(games.size(), most_rounds))) {
        const std::optional<KnownSecret> secret =
            candidate.clues.size() < most_rounds ? secret_under(game, format, is_named) : std::nullopt;
        for (const PrintedRound& round : game.rounds) {
            if (!secret || !round.guess || round.sequel == Sequel::SameRound ||
                candidate.clues.size() == most_rounds)
                continue;
            if (round.guess == secret->code && !format.is_in(round.reply)) continue;
            const Clue right = clue_for(secret->code, *round.guess);
            const Marks printed = format.marks_in(round.reply);
            const int rest = game.rules.pegs - right.exact - round.reply.count(format.second);
            candidate.clues.push_back({secret->code, *round.guess, printed});
            candidate.wrong += printed != marks_of(right) ? 1 : 0;
            candidate.marked += printed == marks_of(right) && !printed.empty() ? 1 : 0;
            candidate.is_anchored =
                candidate.is_anchored || (round.guess == secret->code && is_full(round, format));
            candidate.is_announced =
                candidate.is_announced || secret->is_sure || game.rounds.back().sequel == Sequel::Win;
            candidate.has_wrong_win =
                candidate.has_wrong_win || (round.guess == secret->code && printed != marks_of(right));
            fills = {fills[0] && rest == 0, fills[1] && rest == right.misplaced};
        }
    }
    const auto counts_rounds = [&](const Counter& counter) {
        std::set<int> steps;
        for (const Reply* before = nullptr; const PrintedRound& round : games.front().rounds)
            if (round.reply.counts.contains(counter)) {
                if (before != nullptr) steps.insert(round.reply.count(counter) - before->count(counter));
                before = &round.reply;
            }
        return counter.is_number() && steps.size() == 1 && std::abs(*steps.begin()) == 1;
    };
    candidate.may_count_other_things =
        fills[0] || fills[1] || counts_rounds(format.exact) || counts_rounds(format.second);
    return candidate;
}

/// Whether the game may instead have been lost on a guess with every digit misplaced.
bool fits_when_swapped(const PrintedGame& game, const ClueFormat& format, const Progress& progress) {
    std::vector<Evidence> evidence;
    for (const PrintedRound& round : game.rounds)
        if (round.guess)
            evidence.push_back({*round.guess, ClueFormat{format.second, format.exact}.marks_in(round.reply)});
    Budget budget(1'000'000, progress);
    return find_fit(evidence,
                    {.pegs = game.rules.pegs, .colours = std::min(game.rules.colours + 1, max_symbols)},
                    budget)
               .fit != Fit::NoCode;
}

bool is_sure(const Candidate& best, std::span<const Candidate> candidates, const PrintedGame& first,
             const Progress& progress) {
    const auto rounds = static_cast<int>(best.clues.size());
    for (const Candidate& rival : candidates) {
        const bool reads_alike =
            std::ranges::equal(rival.clues, best.clues, {}, &ScoredGuess::printed, &ScoredGuess::printed);
        const int margin =
            (best.wrong > 0 && best.is_anchored) || (rival.has_wrong_win && rival.format.second_is_total) ? 1
                                                                                                          : 2;
        if (!reads_alike && rival.wrong - best.wrong < margin) return false;
    }
    // A total in marks, or one that is called "wrong place", may be a bug.
    if (const Counter& second = best.format.second;
        best.format.second_is_total &&
        (!second.is_number() ||
         text::mentions(second.name, {"wrong", "misplaced", "incorrect", "not ", "white", "cow"})))
        return false;
    if (best.wrong == 0) return best.marked >= (best.is_anchored ? 1 : 2);
    // A mark must have been right at least once, or it may be no part of the clue. A number need not.
    const auto was_right_with = [&](char mark) {
        return std::ranges::any_of(best.clues, [&](const ScoredGuess& one) {
            return one.printed.contains(mark) && one.printed == marks_of(clue_for(one.secret, one.guess));
        });
    };
    const bool is_settled =
        best.is_anchored ? best.is_announced || !fits_when_swapped(first, best.format, progress)
                         : best.is_announced && (best.format.exact.is_number() || was_right_with('O')) &&
                               3 * best.wrong <= rounds;
    return is_settled && (best.format.second.is_number() || was_right_with('#')) &&
           !best.may_count_other_things &&
           (best.format.exact.sign != Sign::Word || best.marked > (candidates.size() > 2 ? 3 : 1)) &&
           (2 * best.wrong <= rounds || !diagnose(best.clues).bugs.empty());
}

std::optional<ClueFormat> infer_format(std::span<const PrintedGame> games, const Description& declared,
                                       const Progress& progress) {
    if (!declared.has_second) return std::nullopt;
    ClueFormat sheets;
    const std::vector<Counter> counters = counters_in(games, declared);
    std::vector<Candidate> candidates;
    for (const Counter& exact : counters) {
        if (!exact.answers_to(declared.exact) || progress.cancelled()) continue;
        const std::size_t before = candidates.size();
        for (const Counter& second : counters)
            for (const bool is_total : {false, true})
                if (second.is_number() == exact.is_number() &&
                    (second.is_number() || second.sign == exact.sign) && second != exact &&
                    second.answers_to(declared.second) &&
                    (declared.second.empty() ? !is_total || second.is_number()
                                             : is_total == declared.second_is_total))
                    candidates.push_back(
                        try_format(games, {exact, second, is_total}, !declared.exact.empty()));
        if (candidates.size() == before)
            candidates.push_back(try_format(
                games,
                {exact, exact == sheets.exact && declared.second.empty() ? sheets.second : no_counter()},
                !declared.exact.empty()));
    }
    if (!declared.exact.empty() && !declared.second.empty()) {
        const auto best = std::ranges::min_element(candidates, {}, [](const Candidate& candidate) {
            return std::pair(candidate.format.exact.sign, candidate.wrong);
        });
        return best == candidates.end() ? std::nullopt : std::optional(best->format);
    }
    // A count that is full for the secret is the exact one, or else a total.
    if (std::ranges::any_of(candidates, &Candidate::is_anchored))
        std::erase_if(candidates, [](const Candidate& candidate) { return !candidate.is_anchored; });
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.clues.empty(); });
    const auto best = std::ranges::min_element(candidates, {}, &Candidate::wrong);

    // The sheet's marks keep their meaning, unless a third one wins. One of them alone may be another
    // program's.
    const bool has_o = std::ranges::contains(counters, sheets.exact);
    const bool has_hash = std::ranges::contains(counters, sheets.second);
    const bool has_others = std::ranges::any_of(counters, [](const Counter& counter) {
        return counter.sign == Sign::Mark && !std::string_view("O#-_.=").contains(counter.key);
    });
    const bool is_anchored = best != candidates.end() && best->is_anchored;
    const bool is_anchored_by_o = is_anchored && best->format.exact == sheets.exact;
    if (declared.exact.empty() && declared.second.empty()) {
        if (has_o && has_hash && (!is_anchored || is_anchored_by_o || best->format.exact == sheets.second))
            return sheets;
        const bool could_be_swapped = !is_anchored && !games.front().has_sheets_prompt;
        if (!has_others && (has_o || has_hash || counters.empty()) && !could_be_swapped &&
            (!is_anchored || is_anchored_by_o || games.front().has_sheets_prompt) &&
            (!is_anchored_by_o || best->wrong > 0 || best->format.second == sheets.second ||
             best->format.second.sign != Sign::Mark))
            return sheets;
    }
    return best != candidates.end() && is_sure(*best, candidates, games.front(), progress)
               ? std::optional(best->format)
               : std::nullopt;
}

/// One of the sheet's marks alone may be another program's mark for a misplaced digit, with its exact one
/// never shown.
bool may_be_another_programs(std::span<const PrintedGame> games) {
    std::set<char> marks;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            marks.insert(round.reply.marks.begin(), round.reply.marks.end());
            if (round.guess && std::ssize(round.reply.marks) == round.guess->size() &&
                round.sequel == Sequel::Win)
                return false;
        }
    const ClueFormat sheets;
    const std::optional<KnownSecret>& secret = games.front().secret;
    return marks.size() == 1 &&
           (!secret || !secret->is_sure || try_format(games, {sheets.second, sheets.exact}, true).wrong == 0);
}

} // namespace

ClueReader::ClueReader(std::span<const PrintedGame> games, const Description& declared,
                       const Progress& progress)
    : format_(infer_format(games, declared, progress)) {
    is_tentative_ =
        declared.exact.empty() && format_ && format_->is_the_sheets() && may_be_another_programs(games);
    std::set<int> numbers;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            if (!format_ || !round.guess || round.sequel == Sequel::SameRound) continue;
            for (const std::string& word : round.reply.words) ++word_uses_[word];
            if (&round == &game.rounds.back() && game.rounds.size() > 1) continue;
            numbers.insert(round.reply.numbers);
            fewest_in_prose_ = std::min(fewest_in_prose_, marks_in_prose(round.reply));
        }
    numbers_vary_ = numbers.size() > 1;
}

int ClueReader::marks_in_prose(const Reply& reply) const {
    return reply.count_in_prose({.sign = Sign::Character, .key = format_->exact.key}) +
           reply.count_in_prose({.sign = Sign::Character, .key = format_->second.key});
}

std::optional<KnownSecret> ClueReader::secret_of(const PrintedGame& game) const {
    return secret_under(game, format_.value_or(ClueFormat{}), format_.has_value());
}

bool ClueReader::has_unusual_words(const PrintedRound& round) const {
    return std::ranges::any_of(round.reply.words, [&](const std::string& word) {
        const auto uses = word_uses_.find(word);
        return uses == word_uses_.end() || uses->second == 1;
    });
}

std::optional<Marks> ClueReader::clue_in(const PrintedRound& round, std::optional<Clue> right) const {
    if (!format_) return std::nullopt;
    const Reply& reply = round.reply;
    Marks marks = format_->marks_in(reply);
    if (format_->is_in(reply) && right && right->exact == round.guess->size() && marks == marks_of(*right))
        return marks;
    // A digit is never a mark, and a mark among words or a number in other words may be a part of the clue.
    const bool has_zero = std::ranges::any_of(reply.counts, [](const auto& entry) {
        return entry.first.sign == Sign::Number && entry.second == 0;
    });
    const int counts =
        int{reply.counts.contains(format_->exact)} + int{reply.counts.contains(format_->second)};
    const bool has_strays =
        format_->exact.is_number()
            ? counts < 2 && reply.numbers > counts && (numbers_vary_ || marks != right.transform(marks_of))
            : (reply.numbers > 0 && (numbers_vary_ || has_zero) && marks != right.transform(marks_of)) ||
                  (has_zero && numbers_vary_) ||
                  (format_->exact.sign == Sign::Mark && marks_in_prose(reply) > fewest_in_prose_);
    if (has_strays) return std::nullopt;
    if (counts > 0) return marks;

    // An empty clue is a blank line, which copying often loses. So a new round number stands in for it.
    const bool opens_blank = !round.answer.empty() && round.answer.front().empty();
    const bool is_cut_off = round.sequel == Sequel::Nothing &&
                            !(opens_blank && round.answer.size() > 1 && !round.answer[1].empty());
    const bool is_plainly_empty = reply.words.empty() || (round.sequel == Sequel::NextRound && opens_blank);
    if (is_cut_off || round.sequel == Sequel::Win ||
        (round.answer.empty() && round.sequel != Sequel::NextRound && right != Clue{}))
        return std::nullopt;
    return right == Clue{} || (is_plainly_empty && !format_->exact.is_number()) ? std::optional(Marks{})
                                                                                : std::nullopt;
}

} // namespace glassbox::mastermind::checks
