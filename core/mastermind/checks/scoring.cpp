// Judging a program's clues, once its games have been solved.
#include "mastermind/checks/experiment.hpp"

#include "mastermind/checks/bugs.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::mastermind::checks {
namespace {

using marking::Finding;
using marking::Outcome;

/// A round of a solved game, with a legal guess that is not the secret.
struct Sample {
    const Game* game = nullptr;
    const Round* round = nullptr;
    Clue right;

    [[nodiscard]] bool is_right(const ClueFormat& format) const {
        return format.marks_in(round->reply) == marks_of(right);
    }
    /// Nearly every bug needs a repeated digit.
    [[nodiscard]] bool is_plain() const { return !has_repeat(*game->secret) && !has_repeat(round->guess()); }
};

std::vector<ScoredGuess> scored_by(const ClueFormat& format, std::span<const Sample> evidence) {
    std::vector<ScoredGuess> scored;
    for (const Sample& one : evidence)
        scored.push_back({*one.game->secret, one.round->guess(), format.marks_in(one.round->reply)});
    return scored;
}

/// The counter that agrees with the most of these values, and with how many.
std::pair<Counter, std::ptrdiff_t> best_counter(const std::map<Counter, std::vector<int>>& series,
                                                std::string_view name, const std::vector<int>& wanted) {
    std::pair<Counter, std::ptrdiff_t> best{{}, -1};
    for (const auto& [counter, values] : series) {
        std::ptrdiff_t agreements = 0;
        for (std::size_t at = 0; at < values.size(); ++at) agreements += values[at] == wanted[at] ? 1 : 0;
        if (agreements > best.second && counter.answers_to(name)) best = {counter, agreements};
    }
    return best;
}

bool is_one_mark(const Counter& counter) {
    return counter.sign == Sign::Mark || (counter.sign == Sign::Character && counter.name.size() == 1);
}

/// The reading that makes the most clues right or, failing all, the one that a known bug explains best.
ClueFormat best_format(std::span<const Sample> evidence, const Description& declared) {
    std::map<Counter, std::vector<int>> raw{{ClueFormat{}.second, std::vector<int>(evidence.size())}};
    for (std::size_t at = 0; at < evidence.size(); ++at)
        for (const auto& [counter, count] : evidence[at].round->reply.counts)
            raw.try_emplace(counter, evidence.size()).first->second[at] = count;
    std::map<Counter, std::vector<int>> series;
    for (auto& [counter, values] : raw) {
        Counter shifted = counter;
        shifted.offset = std::ranges::min(values);
        for (std::size_t at = 0; at < evidence.size() && shifted.offset > 0; ++at)
            shifted.offset = std::min(shifted.offset, evidence[at].round->reply.count_in_prose(counter));
        for (int& value : values) value -= shifted.offset;
        series.emplace(shifted, std::move(values));
    }
    const auto counts_by = [&](const KnownBug* bug, int exact_share, int misplaced_share) {
        std::vector<int> counts;
        for (const Sample& one : evidence) {
            const Clue clue =
                bug == nullptr ? one.right : tally(bug->scorer(*one.game->secret, one.round->guess()));
            counts.push_back((exact_share * clue.exact) + (misplaced_share * clue.misplaced));
        }
        return counts;
    };

    ClueFormat best{.exact = best_counter(series, declared.exact, counts_by(nullptr, 1, 0)).first};
    series.erase(best.exact);
    // A declared word that stands beside a number names that number, and not how often the word occurs.
    const auto is_named_number = [&](const Counter& counter) {
        return !declared.second.empty() && counter.is_number() && counter.answers_to(declared.second);
    };
    if (best.exact.is_number() && std::ranges::any_of(series | std::views::keys, is_named_number))
        std::erase_if(series, [&](const auto& one) { return !is_named_number(one.first); });
    std::vector<const KnownBug*> scorers{nullptr};
    for (const KnownBug& bug : known_bugs())
        if (bug.id != "swapped") scorers.push_back(&bug);
    std::ptrdiff_t most = -1;
    for (const KnownBug* const bug : scorers)
        for (const bool is_total : {false, true}) {
            if (!declared.second.empty() && is_total != declared.second_is_total) continue;
            const auto [counter, agreements] =
                best_counter(series, declared.second, counts_by(bug, is_total ? 1 : 0, 1));
            // Two counts of different kinds, such as a number and a word, are believed only if all agree.
            const bool is_mixed = counter.is_number() != best.exact.is_number() && declared.second.empty();
            if (is_mixed && (bug != nullptr || agreements < std::ssize(evidence))) continue;
            // Marks that add up to a total are a bug, and no format, unless that is declared.
            if (agreements <= most ||
                (is_total && declared.second.empty() && is_one_mark(counter) && is_one_mark(best.exact)))
                continue;
            best = {best.exact, counter, is_total};
            most = agreements;
        }
    // Where nothing explains the clues, the sheet's marks mean what the sheet says.
    const auto has_both_marks = [](const Sample& one) {
        return one.round->reply.marks.contains('O') && one.round->reply.marks.contains('#');
    };
    if (declared.second.empty() && most * 10 < std::ssize(evidence) * 9 && best.exact == ClueFormat{}.exact &&
        std::ranges::any_of(evidence, has_both_marks))
        return {};
    const bool is_swapped = best.exact.key == "#" && best.second.key == "O" && declared.exact.empty();
    return is_swapped ? ClueFormat{best.second, best.exact} : best;
}

/// Whether the reading has predicted the games well enough for a clue that breaks it to be the program's
/// fault.
bool is_established(const ClueFormat& format, std::span<const Sample> evidence, const Diagnosis& diagnosis) {
    constexpr int fewest = 8;
    std::map<int, std::set<int>> seconds; // For each exact count.
    int misplaced = 0;
    int right = 0;
    for (const Sample& one : evidence) {
        seconds[one.round->reply.count(format.exact)].insert(one.round->reply.count(format.second));
        misplaced += one.right.misplaced > 0 ? 1 : 0;
        right += one.right.misplaced > 0 && one.is_right(format) ? 1 : 0;
    }
    // If the exact count decides the second one, as in "1 right, 3 wrong", that is no misplaced count.
    if (std::ranges::all_of(seconds | std::views::values,
                            [](const std::set<int>& values) { return values.size() == 1; }))
        return false;
    const auto is_plain_and_wrong = [&](const Sample& one) {
        return one.is_plain() && one.round->number() == 1 && !one.is_right(format);
    };
    return !diagnosis.bugs.empty() ||
           (right >= fewest && (2 * right > misplaced || std::ranges::none_of(evidence, is_plain_and_wrong)));
}

/// Says what is wrong, and fills in the example.
std::string report(const Player& player, marking::Analysis& found, const ClueFormat& format,
                   const Sample& one, const Diagnosis& diagnosis) {
    const Alphabet& alphabet = player.format.alphabet;
    const Marks printed = format.marks_in(one.round->reply);
    const std::string secret = alphabet.spell(*one.game->secret);
    const std::string guess = alphabet.spell(one.round->guess());
    found.explanation = text::format(
        "  The simplest wrong clue, with O for exact and # for misplaced:\n    secret:  {}\n    guess:   "
        "{}\n{}",
        secret, guess, explain_wrong_clue(*one.game->secret, one.round->guess(), printed, alphabet));
    // Give an example only if anybody can repeat it by setting that secret and typing that guess.
    if (one.game->start.fill != 0) return "The same guess may be right in another run.";
    if (one.round->number() > 1)
        return "The guess is scored rightly when it comes first, so a count or a flag is not reset, or the "
               "secret is changed.";
    found.example = {{"secret", secret},
                     {"guess", guess},
                     {"printed", {tally(printed).exact, tally(printed).misplaced}},
                     {"right", {one.right.exact, one.right.misplaced}},
                     {"marks", printed}};
    for (const KnownBug* const bug : diagnosis.bugs)
        found.bugs.push_back({std::string(bug->id), std::string(bug->name)});
    return diagnosis.describe() + (diagnosis.fixes().empty() ? "" : ' ' + diagnosis.fixes().front());
}

/// A reply may echo the guess in letters or words that are marks too. Then nearly every guess with such a
/// symbol looks wrong, unlike the guesses without.
DigitSet echoed_symbols(const ClueFormat& format, std::span<const Sample> evidence) {
    DigitSet echoed;
    if (format.is_the_sheets() || (format.exact.is_number() && format.second.is_number())) return echoed;
    std::vector<DigitSet> all; // The symbols of each guess.
    std::vector<DigitSet> right;
    for (const Sample& one : evidence) {
        all.push_back(digits_in(one.round->guess()));
        if (one.is_right(format)) right.push_back(all.back());
    }
    for (Digit digit = 1; digit <= max_symbols; ++digit) {
        const auto has_it = [&](const DigitSet& symbols) { return symbols[digit]; };
        const std::ptrdiff_t with = std::ranges::count_if(all, has_it);
        const std::ptrdiff_t right_with = std::ranges::count_if(right, has_it);
        echoed[digit] = with > 0 && 10 * right_with <= with &&
                        4 * (std::ssize(right) - right_with) > std::ssize(all) - with;
    }
    return echoed;
}

/// Whether each right count stands on some line of the reply. A later reply also holds things that a first
/// one lacks, such as old rows or a countdown, and those may have been counted in.
bool has_right_counts(std::span<const std::string> lines, const ClueFormat& format, Clue right) {
    const auto stands = [&](Counter counter, int count) {
        counter.view = counter.offset = 0;
        return std::ranges::any_of(lines, [&](const std::string& line) {
            Reply alone;
            count_into(alone, {&line, 1});
            return alone.count(counter) == count;
        });
    };
    return stands(format.exact, right.exact) &&
           stands(format.second, right.misplaced + (format.second_is_total ? right.exact : 0));
}

/// Tries the simplest wrong clues again, each with as few guesses before it as will do.
Finding convict(Player& player, const ClueFormat& format, std::vector<Sample> wrong, std::string_view share,
                const Diagnosis& diagnosis) {
    constexpr std::size_t most_tried = 6;
    constexpr int longest_history = 3;
    // A count of 0 stands on nearly any line, so it cannot prove a fault of later rounds.
    const bool needs_history =
        std::ranges::none_of(wrong, [](const Sample& one) { return one.round->number() == 1; });
    std::ranges::stable_sort(wrong, {}, [&](const Sample& one) {
        return std::tuple(one.game->start.fill != 0, one.round->number() > longest_history,
                          needs_history && (one.right.exact == 0 || one.right.misplaced == 0),
                          digits_in(*one.game->secret).count() + digits_in(one.round->guess()).count(),
                          *one.game->secret);
    });
    for (int history = 1; history <= longest_history; ++history)
        for (const Sample& one : std::span(wrong).first(std::min(wrong.size(), most_tried))) {
            if (one.round->number() < history) continue;
            const std::span<const Code> guesses = std::span(one.round->guesses).last(history);
            if (history > 1 && !player.play(one.game->start, guesses.first(history - 1)).asks_again) continue;
            const Round again = player.play(one.game->start, guesses);
            const Sample replayed{one.game, &again, one.right};
            if (again.number() != history || !player.has_clue(again) || replayed.is_right(format)) continue;
            if (history > 1 && !format.is_the_sheets() &&
                has_right_counts(player.last_lines(), format, one.right))
                continue;
            const auto analysis = std::make_shared<marking::Analysis>();
            const std::string cause = report(player, *analysis, format, replayed, diagnosis);
            return {.outcome = Outcome::Fail,
                    .detail = text::format("{} were wrong. {}", share, cause),
                    .proof = player.recording(),
                    .analysis = analysis};
        }
    return marking::doubt(text::format(
        "{} seemed wrong, but none was at the start of a game. Play a long game by hand.", share));
}

/// A program whose secrets never repeat a symbol may forbid repeats in guesses, as Bulls and Cows does.
bool may_forbid_repeats(const Experiment& experiment) {
    return std::ranges::none_of(experiment.games,
                                [](const Game& game) { return game.secret && has_repeat(*game.secret); });
}

/// The readings that the declared names, or else the sheet's marks, could mean: one for each view of a reply.
/// There are none unless both counts vary, from 0 to some small number, as a clue's do.
std::vector<ClueFormat> named_formats(const std::deque<Game>& games, const Description& declared) {
    std::map<Counter, std::set<int>> values;
    for (const Game& game : games)
        for (const Round& round : game.rounds)
            for (const auto& [counter, count] : round.reply.counts) values[counter];
    for (auto& [counter, seen] : values)
        for (const Game& game : games)
            for (const Round& round : game.rounds) seen.insert(round.reply.count(counter));
    if (declared.exact.empty()) {
        const auto is_another_mark = [](const auto& value) {
            return value.first.view == 0 && value.first.sign == Sign::Mark && value.second.size() > 1 &&
                   !text::is_one_of(value.first.key, {"O", "#"});
        };
        if (std::ranges::any_of(values, is_another_mark)) return {};
    }
    std::vector<ClueFormat> formats;
    for (const int view : {0, 1, 2}) {
        const auto find = [&](std::string_view name) {
            return std::ranges::find_if(values, [&](const auto& value) {
                return value.first.view == view && value.first.sign != Sign::Character &&
                       value.first.answers_to(name) && value.second.size() > 1 && value.second.contains(0) &&
                       *value.second.rbegin() <= 2 * declared.pegs.value_or(Rules{}.pegs);
            });
        };
        const auto exact = find(declared.exact);
        const auto second = find(declared.second);
        if (declared.exact.empty())
            formats.push_back({{.view = view, .key = "O"}, {.view = view, .key = "#"}});
        else if (exact != values.end() && second != values.end() && exact != second)
            formats.push_back({exact->first, second->first, declared.second_is_total});
        else
            return {};
    }
    return formats;
}

/// A reply that ends a game may show the secret, and one with no count may be a refusal. But a bare prompt
/// is how the sheet says that nothing matches.
bool is_a_clue(const Round& round, const ClueFormat& format) {
    const bool is_bare = format.is_the_sheets() && round.asks_again &&
                         round.reply.numbers <= int{round.reply.words.contains("round")} &&
                         std::ranges::includes(marking::Words{"enter", "guess", "round"}, round.reply.words);
    return (format.is_in(round.reply) || is_bare) && (round.asks_again || round.number() == 1);
}

/// Whether some legal code gives each of the game's clues. Symbol 0 stands for any that was not guessed.
bool has_a_secret(const Game& game, const ClueFormat& format, const InputFormat& input,
                  const Code& start = {}) {
    if (start.size() == input.pegs)
        return std::ranges::all_of(game.rounds, [&](const Round& round) {
            return !is_a_clue(round, format) ||
                   tally(format.marks_in(round.reply)) == clue_for(start, round.guess());
        });
    for (Digit digit = 0; digit <= max_symbols; ++digit) {
        if (digit == 0 ? std::cmp_equal(input.accepted.count(), input.alphabet.size())
                       : !input.accepted[digit])
            continue;
        Code longer = start;
        longer.push_back(digit);
        if (has_a_secret(game, format, input, longer)) return true;
    }
    return false;
}

} // namespace

std::optional<Finding> find_contradiction(program::Program& program, const Description& declared) {
    constexpr int seeds = 8;
    constexpr int rounds = 5;
    constexpr int most_symbols = 7;
    const std::string opening = program::Session(program, {.seed = marking::seed_number(0)}).last().text;
    const bool is_the_sheets = opening.contains(sheets_heading) && declared.exact.empty();
    const bool is_declared = declared_format(declared) && !declared.exact.empty() && !declared.second.empty();
    if (!is_the_sheets && !is_declared) return std::nullopt;
    Player player(program, is_the_sheets ? InputFormat{} : *declared_format(declared));
    for (Digit digit = 1; digit <= std::min(player.format.alphabet.size(), most_symbols); ++digit)
        player.format.accepted.set(digit);

    const Code any = player.random_code(player.format.accepted, false);
    const marking::Words usual_words =
        player.play({.seed = marking::seed_number(seeds)}, {&any, 1}).reply.words;
    std::deque<Game> games;
    for (int number = 0; number < seeds; ++number) {
        Game& game = games.emplace_back(Game{.start = {.seed = marking::seed_number(number)}});
        for (int round = 0; round < rounds; ++round) {
            // A game may end and another begin. That shows in new draws or in other words.
            const Round& played = player.guess(game, player.random_code(player.format.accepted, false));
            if (played.draws > 0 || played.reply.words != usual_words) player.end_run();
        }
    }
    const std::vector<ClueFormat> formats = named_formats(games, declared);
    for (Game& game : games) {
        const auto is_contradicted = [&] {
            return !formats.empty() && std::ranges::none_of(formats, [&](const ClueFormat& format) {
                return has_a_secret(game, format, player.format);
            });
        };
        if (!is_contradicted()) continue;
        Round last = game.rounds.back();
        while (is_contradicted()) {
            last = game.rounds.back();
            game.rounds.pop_back();
        }
        game.rounds.push_back(last);
        Symbols clues;
        bool is_repeated = true;
        for (const Round& round : game.rounds) {
            const Marks marks = formats[1].marks_in(round.reply);
            is_repeated =
                is_repeated && formats[1].marks_in(player.play(game.start, round.guesses).reply) == marks;
            if (is_a_clue(round, formats[1]))
                clues.push_back(
                    text::format("{} got {}", player.format.alphabet.spell(round.guess()), spell(marks)));
        }
        if (is_repeated)
            return marking::failure(
                text::format("No legal secret gives all of one game's clues, with O for exact and # "
                             "for misplaced: {}.",
                             text::joined(clues, ", ")),
                player.recording());
    }
    return std::nullopt;
}

std::optional<ClueFormat> judge_scoring(Experiment& experiment, Finding& scoring) {
    Player& player = experiment.player;
    const Description& declared = experiment.declared;
    constexpr std::size_t fewest_clues = 60;
    std::vector<Sample> evidence;
    int dropped = 0;
    for (const Game& game : experiment.games)
        for (const Round& round : game.rounds) {
            if (!game.secret || !experiment.is_proved_legal(round.guess()) || round.guess() == game.secret)
                continue;
            if (player.has_clue(round))
                evidence.push_back({&game, &round, clue_for(*game.secret, round.guess())});
            dropped += !player.has_clue(round) && round.number() == 1 && !player.seems_won(round) ? 1 : 0;
        }
    scoring = marking::doubt("Too few clues could be read to judge them. Play it by hand, and give the "
                             "transcript to 'glassbox check'.");
    if (evidence.empty()) return std::nullopt;

    // A count that is not reset spoils every round but the first. So try the first rounds alone too.
    std::vector<Sample> firsts = evidence;
    std::erase_if(firsts, [](const Sample& one) { return one.round->number() > 1; });
    ClueFormat format = best_format(evidence, declared);
    const auto fits_firsts = [&](const ClueFormat& reading) {
        return std::ranges::all_of(firsts, [&](const Sample& one) { return one.is_right(reading); });
    };
    if (!fits_firsts(format))
        if (const ClueFormat early = best_format(firsts, declared); fits_firsts(early)) format = early;
    std::vector<Sample> wrong;
    std::map<std::pair<marking::Words, int>, std::set<Marks>> right_clues; // For each wording.
    for (const Sample& one : evidence)
        if (one.is_right(format))
            right_clues[{one.round->reply.words, one.round->reply.numbers}].insert(marks_of(one.right));
        else
            wrong.push_back(one);

    if (!wrong.empty()) {
        const Diagnosis diagnosis = diagnose(scored_by(format, evidence));
        const bool is_named = format.is_the_sheets() || !declared.second.empty();
        if (!is_named && !is_established(format, evidence, diagnosis)) {
            scoring =
                marking::doubt("Its exact count was found, but nothing in its replies counts the misplaced "
                               "digits. If something does, name it with --misplaced or --total.");
            return std::nullopt;
        }
        // A wording that was not read rightly for two different clues may be a refusal, or be misread. It
        // counts only where a known bug predicts it.
        std::erase_if(wrong, [&](const Sample& one) {
            const bool is_predicted =
                !diagnosis.bugs.empty() &&
                tally(diagnosis.bugs.front()->scorer(*one.game->secret, one.round->guess())) ==
                    tally(format.marks_in(one.round->reply));
            return !is_named && !is_predicted &&
                   right_clues[{one.round->reply.words, one.round->reply.numbers}].size() < 2;
        });
        const std::string share = text::format("{} of {} clues", wrong.size(), evidence.size());
        const DigitSet echoed = echoed_symbols(format, evidence);
        std::erase_if(wrong,
                      [&](const Sample& one) { return (digits_in(one.round->guess()) & echoed).any(); });
        if (wrong.empty())
            scoring = marking::doubt("Some replies are worded so that they cannot be read. Name the counts "
                                     "with --exact and --misplaced.");
        else if (!declared.repeats && !format.is_the_sheets() &&
                 std::ranges::none_of(wrong, &Sample::is_plain) && may_forbid_repeats(experiment))
            scoring = marking::doubt("Its clues are wrong only for guesses that repeat a symbol, which it "
                                     "may forbid. Say with --repeats whether they are legal.");
        else
            scoring = convict(player, format, wrong, share, diagnosis);
    } else if (format.is_doubtful_total() && declared.second.empty()) {
        scoring = marking::doubt("Its second count includes the exact digits. Say with --total that this is "
                                 "meant, or with --misplaced that it is not.");
    } else if (dropped > 0) {
        scoring = marking::doubt(text::format("{} got no clue that could be read. Play it by hand.",
                                              text::counted(dropped, "legal guess", "legal guesses")));
        return std::nullopt;
    } else if (evidence.size() >= fewest_clues) {
        scoring = {Outcome::Pass, text::format("All {} clues were right, in {} games.", evidence.size(),
                                               experiment.games.size())};
    }
    return format;
}

} // namespace glassbox::mastermind::checks
