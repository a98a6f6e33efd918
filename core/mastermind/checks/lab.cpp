// Grading a Mastermind program: find how it is played, solve and probe its games, and then judge each check.
#include "mastermind/checks/lab.hpp"

#include "mastermind/checks/scoring.hpp"
#include "mastermind/game.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::mastermind::checks {
namespace {

using marking::doubt;
using marking::failure;
using marking::Finding;
using marking::Outcome;
using text::format;

/// A right program is this unlikely to look as if it lacked something.
constexpr double beyond_chance = 1e-5;

/// The first seeds give the lab sheet's skeleton each pattern of repeats. To other programs, they are like
/// any.
std::vector<Seed> varied_seeds() {
    constexpr int searched = 1000;
    std::vector<Seed> seeds;
    std::set<Code> patterns;
    for (int number = 0; number < searched; ++number) {
        const Seed seed = marking::seed_number(number + 100);
        const bool is_new = patterns.insert(pattern_of(deal({.rng = Generator::Glibc}, seed)->setup)).second;
        seeds.insert(is_new ? seeds.begin() + std::ssize(patterns) - 1 : seeds.end(), seed);
    }
    return seeds;
}

class Grader {
public:
    Grader(Detected detected, const Description& declared)
        : player_(std::move(detected.player)), declared_(declared), games_{std::move(detected.game)} {}

    marking::Findings run(Progress& progress) {
        if (declared_.repeats == false) player_.format.takes_repeats = false;
        note_secret(games_.front());
        find_round_limit();
        find_seed_question();
        play_games(progress);
        marking::Findings found;
        const std::optional<ClueFormat> clues = judge_scoring(player_, games_, declared_, found);
        found.of_check["runs"] = judge_runs(clues);
        found.of_check["secret"] = judge_secrets();
        found.of_check["win"] = judge_win();
        found.of_check["steps"] = judge_steps();
        // A reading must have predicted fresh games before it accuses: all of them, where no win confirms a
        // secret.
        const bool is_understood = clues && solved() >= (has_silent_win() ? std::ssize(games_) : 3);
        for (const std::string_view name : {"secret", "scoring", "win", "steps"})
            if (Finding& finding = found.of_check[name]; finding.outcome == Outcome::Fail && !is_understood)
                finding =
                    doubt("Its games were not understood well enough to be sure of this. " + finding.detail);
        found.of_check["bad-input"] = try_bad_input();
        found.of_check["end-of-input"] =
            marking::try_end_of_input(player_.program(), proof(first(), {}).inputs());
        return found;
    }

private:
    [[nodiscard]] const Game& first() const { return games_.front(); }
    [[nodiscard]] std::string spell(const Code& code) const { return player_.format.alphabet.spell(code); }

    program::Recording proof(const Game& game, const std::vector<Code>& guesses) {
        player_.play(game.start, guesses);
        return player_.recording();
    }

    [[nodiscard]] Alphabet seen_symbols() const {
        Symbols symbols;
        for (Digit digit = 1; digit <= max_symbols; ++digit)
            if (player_.seen[digit]) symbols.push_back(player_.format.alphabet.symbols_of({digit}).front());
        return Alphabet(symbols);
    }

    void note_secret(const Game& game) {
        if (!game.secret) return;
        player_.seen |= digits_in(*game.secret);
        player_.has_led_with_zero = player_.has_led_with_zero || spell(*game.secret).starts_with('0');
        player_.format.takes_repeats = player_.format.takes_repeats || has_repeat(*game.secret);
    }

    /// This many different guesses for the first game that miss in every place, and then perhaps its secret.
    std::vector<Code> misses(int count, bool then_win = false) {
        constexpr int most_tries = 2000;
        for (int tries = 0; std::ssize(misses_) < count; ++tries) {
            const Code code = player_.random_code(player_.format.accepted,
                                                  tries > most_tries && player_.format.takes_repeats);
            const bool is_clean =
                clue_for(*first().secret, code).exact == 0 && !std::ranges::contains(misses_, code);
            if (code != first().secret && (is_clean || tries > most_tries)) misses_.push_back(code);
        }
        std::vector<Code> guesses(misses_.begin(), misses_.begin() + count);
        if (then_win) guesses.push_back(*first().secret);
        return guesses;
    }

    /// Plays one long game, to see how long a run may be.
    void find_round_limit() {
        const int longest = std::max(30, declared_.rounds.value_or(0) + 2);
        if (player_.longest_run == 1) return;
        Game game{.start = first().start};
        player_.longest_run = longest;
        for (const Code& code : misses(longest)) {
            const Round& round = player_.guess(game, code);
            if (round.number() < std::ssize(game.rounds)) break;
            const bool is_usual = player_.goes_on(round) && player_.has_usual_words(round) &&
                                  round.reply.count(player_.exact) == clue_for(*first().secret, code).exact;
            if (is_usual) continue;
            player_.longest_run = std::max(round.number() - 1, 1);
            if (round.is_faulty()) games_.front().rounds.push_back(round);
            break;
        }
        player_.end_run();
    }

    /// Where two seeds give one secret, an answer that was typed may be the program's own seed.
    void find_seed_question() {
        const auto has_other_secret = [&] {
            return !player_.seems_won(
                player_.play({.seed = marking::seed_number(99)}, {&*first().secret, 1}));
        };
        if (player_.format.answers.empty() || has_other_secret()) return;
        for (std::string& answer : player_.format.answers) {
            const std::string typed = std::exchange(answer, seed_answer);
            Game game{.start = first().start};
            if (has_other_secret()) player_.solve(game, 0);
            player_.end_run();
            if (game.secret) {
                games_.front() = std::move(game);
                misses_.clear();
                return note_secret(first());
            }
            answer = typed;
        }
    }

    [[nodiscard]] bool has_silent_win() const {
        const auto wins = [&](const Round& round) { return round.guess() == first().secret; };
        const Round& won = *std::ranges::find_if(first().rounds, wins);
        return player_.goes_on(won) && player_.has_usual_words(won);
    }

    [[nodiscard]] std::ptrdiff_t solved() const {
        return std::ranges::count_if(games_, [](const Game& game) { return game.secret.has_value(); });
    }

    [[nodiscard]] double chance_of_missing_one_of(int symbols) const {
        return symbols * std::pow(1 - (1.0 / symbols), static_cast<double>(solved() * player_.format.pegs));
    }

    /// A wrong guess may have won, or ended the game in another way. Then the exact counts point to another
    /// code.
    void confirm_secret(Game& game) {
        const std::ptrdiff_t misfits = std::ranges::count_if(game.rounds, [&](const Round& round) {
            return player_.has_clue(round) && round.guess() != game.secret &&
                   round.reply.count(player_.exact) != clue_for(*game.secret, round.guess()).exact;
        });
        if (const std::optional<Code> other =
                misfits == 0 ? std::nullopt : player_.fit(game, Player::Scope::Any))
            game.secret = player_.seems_won(player_.guess(game, *other)) ? other : std::nullopt;
    }

    void play_games(Progress& progress) {
        constexpr int most_unsolved = 3;
        constexpr std::array<int, 4> fills{0, 0, 1, 0xCC};
        const program::Facts& facts = player_.program().facts();
        const bool is_slow = facts.start_cost > 10 || player_.longest_run < 4;
        const std::size_t planned = is_slow ? 10 : 20;
        int unsolved = 0;
        for (const Seed seed : varied_seeds()) {
            // More games are solved while a symbol that ought to come may be missing by chance.
            const int expected = expected_symbols().transform(&Alphabet::size).value_or(0);
            const bool is_waiting = std::cmp_less(player_.seen.count(), expected) &&
                                    chance_of_missing_one_of(expected) > beyond_chance;
            if ((games_.size() >= planned && !is_waiting) || unsolved == most_unsolved ||
                player_.program().is_spent())
                break;
            Game& game = games_.emplace_back(
                Game{.start = {.seed = seed,
                               .fill = facts.obeys_fill ? fills.at(games_.size() % fills.size()) : 0}});
            player_.solve(game, 3);
            if (game.secret && games_.size() <= planned) {
                probe(player_, game, is_slow ? 18 : 40);
                confirm_secret(game);
            }
            note_secret(game);
            unsolved += game.secret ? 0 : 1;
            progress.report(static_cast<double>(games_.size()) / static_cast<double>(planned + 2));
        }
        probe(player_, games_.front(), is_slow ? 18 : 40);
        // Runs are kept this short where one round spoils the next, which must be seen too.
        if (const int longest = player_.longest_run; longest < 3) {
            player_.longest_run = 3;
            for (Game& game : games_)
                if (game.secret) probe(player_, game, 3);
            player_.longest_run = longest;
        }
        player_.end_run();
    }

    Finding judge_runs(const std::optional<ClueFormat>& clues) {
        for (const Game& game : games_)
            for (const Round& round : game.rounds) {
                // A symbol that no secret held was the grader's own idea, and so is what came of it.
                const auto is_legal = [&](const Code& code) {
                    return (digits_in(code) & ~player_.seen).none() && player_.is_legal(code);
                };
                if (!round.is_faulty()) continue;
                std::vector<Code> guesses = round.guesses;
                std::erase_if(guesses, std::not_fn(is_legal));
                if (const program::Recording run = proof(game, guesses); !run.last().fault.empty())
                    return marking::judge_fault(run);
            }
        for (const Game& game : games_) {
            if (game.secret) continue;
            if (const program::Recording run = proof(game, {});
                game.start.fill != 0 && !run.last().is_waiting())
                return failure("When unset variables hold something other than 0, it ends before the first "
                               "guess. Set each one before it is read.",
                               run);
            return doubt(format("The game with seed {} could not be won. Play it with 'glassbox trace', or "
                                "give its symbols with --alphabet.",
                                game.start.seed));
        }
        const marking::Answers& answers = player_.format.answers;
        return {
            Outcome::Pass,
            format("Played as {} {}{}{}.", player_.format.pegs, seen_symbols().describe(),
                   answers.empty() ? "" : ", after the answers " + text::quote(text::joined(answers, ",")),
                   clues ? "; " + clues->describe() : "")};
    }

    /// All that is printed before the first guess.
    const std::string& opening() {
        if (!opening_) {
            opening_.emplace();
            for (const program::Turn& turn : proof(first(), {}).turns) *opening_ += turn.output.text + '\n';
        }
        return *opening_;
    }

    /// The declared symbols, or else a range on the screen or in a message that is near enough to the
    /// secrets' to be about them.
    std::optional<Alphabet> expected_symbols() {
        const Alphabet seen = seen_symbols();
        if (declared_.alphabet || (declared_.colours && seen.is_digits())) return declared_.symbols();
        std::optional<Alphabet> nearest;
        for (const std::string& text : {opening(), text::joined(player_.program().facts().literals, " ; ")}) {
            for (const Alphabet& range : ranges_in(text))
                if (seen.is_digits() && nearest != seen && std::abs(range.highest() - seen.highest()) <= 1)
                    nearest = range;
            if (nearest) break;
        }
        return nearest;
    }

    /// A rule that an answer of the grader's own may have chosen is not held against the program.
    Finding broken_rule(const std::string& detail, program::Recording run) const {
        if (declared_.answers || player_.format.answers.empty()) return failure(detail, std::move(run));
        return doubt(
            detail +
            " That may follow from the answers that were typed: give the right ones with --answers.");
    }

    std::optional<Finding> judge_range() {
        const Alphabet seen = seen_symbols();
        const std::optional<Alphabet> expected = expected_symbols();
        const int count = expected ? expected->size() : declared_.colours.value_or(0);
        const bool is_sure =
            expected == Alphabet::of_digits() && std::ranges::contains(ranges_in(opening()), *expected);
        const auto judge = [&](const std::string& detail, const Game& game,
                               const std::vector<Code>& guesses) {
            if (declared_.symbols()) return broken_rule(detail, proof(game, guesses));
            return is_sure ? failure(detail, proof(game, guesses))
                           : doubt(detail + " Give the right symbols with --alphabet.");
        };
        const std::string wanted = expected ? expected->describe() : format("of {} symbols", count);
        for (const Game& game : games_) {
            if (expected && game.secret &&
                !expected->code_of(player_.format.alphabet.symbols_of(*game.secret)))
                return judge(format("Secrets should be {}, but one was {}. rand() % {} gives 0 to {}, so "
                                    "check what is added to it.",
                                    wanted, spell(*game.secret), count, count - 1),
                             game, {*game.secret});
            const std::optional<Code> partial = expected && !game.secret && game.start.fill == 0
                                                    ? player_.fit(game, Player::Scope::Partial)
                                                    : std::nullopt;
            if (partial && digits_in(*partial)[0] &&
                std::ranges::all_of(game.rounds, [&](const Round& round) { return player_.has_clue(round); }))
                return judge(
                    format(
                        "Secrets should be {}, but in one game no guess that it takes is exact in place {}.",
                        wanted, std::ranges::find(*partial, 0) - partial->begin() + 1),
                    game, game.rounds.back().guesses);
        }
        if (count > 0 && (seen.size() > count ||
                          (seen.size() < count && chance_of_missing_one_of(count) <= beyond_chance)))
            return judge(
                format("Secrets should be {}, but all {} were {}.", wanted, games_.size(), seen.describe()),
                first(), {*first().secret});
        return std::nullopt;
    }

    Finding judge_secrets() {
        constexpr std::size_t fewest = 6;
        const Code& secret = *first().secret;
        const int pegs = player_.format.pegs;
        if (declared_.pegs.value_or(pegs) != pegs)
            return broken_rule(format("A code should have {} pegs, but {} wins with {}.", *declared_.pegs,
                                      spell(secret), pegs),
                               proof(first(), {secret}));
        std::vector<Code> secrets;
        for (const Game& game : games_)
            if (game.secret) secrets.push_back(*game.secret);
        if (secrets.size() >= fewest && std::ranges::count(secrets, secret) == std::ssize(secrets)) {
            const program::Recording run = proof(first(), {secret});
            const std::string detail = format("The secret was {} in all {} runs. Seed the generator once, at "
                                              "the start of the program, as with srand(time(0)).",
                                              spell(secret), secrets.size());
            // With no number drawn, one of the answers may have been the secret.
            const bool has_drawn = std::ranges::any_of(
                run.turns, [](const program::Turn& turn) { return turn.output.draws > 0; });
            return has_drawn ? failure(detail, run) : broken_rule(detail, run);
        }
        if (secrets.size() >= fewest &&
            std::ranges::all_of(secrets, [](const Code& code) { return digits_in(code).count() == 1; }))
            return failure(
                "Each secret was one symbol repeated. Seed the generator once, not before every draw.",
                proof(first(), {secret}));
        if (std::optional<Finding> fault = judge_range()) return *fault;
        if (secrets.size() < fewest)
            return doubt("Too few games were won to judge the secrets. Play it by hand.");
        if (declared_.repeats != false && std::ranges::none_of(secrets, has_repeat))
            return {Outcome::Warn,
                    format("None of {} secrets repeated a digit. In Mastermind, digits may repeat.",
                           secrets.size())};
        return {Outcome::Pass, format("The secrets of {} games change from run to run{}.", secrets.size(),
                                      expected_symbols() ? ", and keep to their range" : "")};
    }

    /// Whether the reply has the words that set a win apart, or with no such words a full clue.
    [[nodiscard]] bool is_like_a_win(const Round& round) const {
        if (win_words_.empty()) return round.reply.count(player_.exact) == player_.format.pegs;
        return 2 * std::ranges::count_if(
                       win_words_,
                       [&](const std::string& word) { return round.reply.words.contains(word); }) >
               std::ssize(win_words_);
    }

    /// The words of an early and of a later win that neither a usual reply nor a lost game has.
    void learn_win_words(const Round& lost) {
        const Round late = player_.play(first().start, misses(std::max(player_.longest_run - 1, 0), true));
        for (const std::string& word : player_.play(first().start, misses(0, true)).reply.words)
            if (late.reply.words.contains(word) && !lost.reply.words.contains(word) &&
                !player_.has_usual_words({.reply = {.words = {word}}}))
                win_words_.insert(word);
    }

    std::optional<Finding> judge_round_limit(const Round& lost) {
        const auto wins_in = [&](int round) {
            const Round last = player_.play(first().start, misses(round - 1, true));
            return last.number() == round && is_like_a_win(last);
        };
        if (declared_.rounds && !wins_in(*declared_.rounds))
            return broken_rule(
                format("The game should allow {} rounds, but the secret does not win in the last.",
                       *declared_.rounds),
                player_.recording());
        if (declared_.rounds && wins_in(*declared_.rounds + 1))
            return broken_rule(
                format("The game should be lost after {} rounds, but the secret still wins in the next.",
                       *declared_.rounds),
                player_.recording());
        const bool has_limit = !player_.goes_on(lost) && !lost.is_faulty() && lost.number() > 2;
        if (has_limit && !win_words_.empty() && !wins_in(lost.number()))
            return failure(format("The secret loses in round {}, the last that is asked for. Test for a win "
                                  "before you test the limit.",
                                  lost.number()),
                           player_.recording());
        // A number of rounds that it announces convicts nobody, but withholds a pass.
        const Symbols shown = symbols_in(opening() + " .");
        const auto is_shown = [&](int rounds) {
            return std::ranges::contains(shown, std::to_string(rounds));
        };
        for (const int near : {lost.number() - 1, lost.number() + 1})
            if (has_limit && !declared_.rounds && near >= 10 && is_shown(near) && !is_shown(lost.number()))
                return doubt(format("It speaks of {}, but a game is lost after {} rounds. Say how many there "
                                    "should be with --rounds.",
                                    near, lost.number()));
        return std::nullopt;
    }

    Finding judge_win() {
        const Code& secret = *first().secret;
        for (const Game& game : games_)
            for (const Round& round : game.rounds) {
                if (!game.secret || round.guess() == game.secret || player_.goes_on(round) ||
                    round.is_faulty() || round.number() > player_.longest_run ||
                    (digits_in(round.guess()) & ~player_.seen).any() || !player_.is_legal(round.guess()))
                    continue;
                const Round alone = player_.play(game.start, {&round.guess(), 1});
                if (player_.goes_on(alone) ||
                    !marking::are_alike(alone.reply.words,
                                        player_.play(game.start, {&*game.secret, 1}).reply.words))
                    continue;
                return failure(format("The secret is {}, but {} ends the game too. A guess wins only when "
                                      "every digit is in the right place.",
                                      spell(*game.secret), spell(round.guess())),
                               proof(game, {round.guess()}));
            }
        // After a win, a program that goes on scores further guesses against the same secret.
        std::vector<Code> guesses{secret};
        bool plays_on = player_.goes_on(player_.play(first().start, guesses));
        for (int place = 0; place < 2 && plays_on; ++place) {
            guesses.push_back(player_.near_miss(secret, place).value_or(secret));
            const Round round = player_.play(first().start, guesses);
            plays_on = player_.goes_on(round) &&
                       round.reply.count(player_.exact) == clue_for(secret, guesses.back()).exact;
        }
        const bool may_be_longer = !declared_.pegs && player_.exact != ClueFormat{}.exact && has_silent_win();
        if (plays_on && may_be_longer)
            return doubt(format(
                "{} gets a full count, but the game goes on. If a code has only {} pegs, say so with --pegs.",
                spell(secret), secret.size()));
        if (plays_on)
            return failure(format("The secret is {}, but after that guess the same game goes on. Leave the "
                                  "loop after a win.",
                                  spell(secret)),
                           player_.recording());

        const Round lost = player_.play(first().start, misses(player_.longest_run + 1));
        learn_win_words(lost);
        if (std::optional<Finding> fault = judge_round_limit(lost)) return *fault;
        return {Outcome::Pass,
                format("The secret ended each game, and near misses did not.{}",
                       declared_.rounds ? format(" A game has {} rounds.", *declared_.rounds) : "")};
    }

    /// Wins in games of several lengths, and looks for a number that follows the length.
    Finding judge_steps() {
        const std::string label = declared_.steps.empty() ? "step" : declared_.steps;
        std::map<Counter, std::vector<int>> errors;
        std::size_t lengths = 0;
        for (const int length : {2, 3, 6}) {
            if (length > std::max(player_.longest_run, 3)) continue;
            const Round usual = player_.play(first().start, misses(length));
            ++lengths;
            // A number that a usual reply has too is the round's own.
            for (const auto& [counter, count] :
                 player_.play(first().start, misses(length - 1, true)).reply.counts)
                if (counter.is_number() && !counter.key.starts_with("last") &&
                    !counter.key.starts_with('+') && !counter.key.empty() &&
                    !usual.reply.counts.contains(counter))
                    errors[counter].push_back(count - length);
        }
        std::optional<int> error;
        bool is_labelled = false;
        for (const auto& [counter, all] : errors) {
            const bool has_label = counter.name.contains(label);
            if (all.size() < lengths || (is_labelled && (!has_label || error == 0))) continue;
            const bool is_steady =
                std::ranges::count(all, all.front()) == std::ssize(all) && std::abs(all.front()) <= 2;
            if (is_steady && (has_label || error != 0)) error = all.front();
            is_labelled = is_labelled || (has_label && is_steady);
        }
        if (error == 0) return {Outcome::Pass, "The count at the end was right in games of several lengths."};
        if (!error || (!is_labelled && !declared_.steps.empty()))
            return {Outcome::Warn, "The number of steps was not seen after a win. End with a line such as "
                                   "'You win in 5 steps!'."};
        const std::string detail = format("A win with the third guess was counted as {}.", 3 + *error);
        if (!is_labelled)
            return doubt(detail + " If that number counts guesses, give the word beside it with --steps. If "
                                  "not, give --steps none.");
        return failure(detail + " Add one for each guess, the winning one too.",
                       proof(first(), misses(2, true)));
    }

    Finding try_bad_input() {
        const InputFormat& input = player_.format;
        const std::string nonsense =
            text::joined(Symbols(input.pegs, input.alphabet.code_of({{"x"}}) ? "7" : "x"),
                         input.separator == "\n" ? " " : input.separator);
        program::Session session(player_.program(), first().start, proof(first(), {}).inputs());
        const program::Output& output = session.type(nonsense);
        if (output.is_waiting()) return {Outcome::Pass, format("After '{}', it asks again.", nonsense)};
        return {Outcome::Warn, text::sentence(format("after '{}', the program {}", nonsense,
                                                     output.fault.empty() ? "ended" : output.fault)) +
                                   " Read a whole line, check it, and ask again if it is no guess."};
    }

    Player player_;
    const Description& declared_;
    std::deque<Game> games_;
    std::vector<Code> misses_;
    marking::Words win_words_;
    std::optional<std::string> opening_;
};

Expected<marking::Examiner> make_examiner(marking::Settings settings) {
    return parse_description(settings).transform([](const Description& declared) -> marking::Examiner {
        return [declared](program::Program& program, Progress& progress) -> marking::Findings {
            std::expected<Detected, Finding> detected = detect_format(program, declared);
            if (!detected) return {.of_check = {{"runs", detected.error()}}};
            return Grader(*std::move(detected), declared).run(progress);
        };
    });
}

} // namespace

const marking::Lab& lab() {
    using enum marking::Role;
    static const marking::Lab mastermind{
        .game = &replay::kind_of<mastermind::Game>(),
        .rules = {"pegs", "colours", "rounds"},
        .format = {{"answers", "LIST", "What to answer to the questions before the game, as in 1,4,y"},
                   {"alphabet", "SYMBOLS",
                    "What codes are made of, as in 0-9, 0-9,a-f, RGBY or red,green,blue"},
                   {"separator", "NAME",
                    "What stands between the symbols of a guess: space, none, comma or line"},
                   {"after", "ANSWER", "What to answer to a question after each clue, or enter"},
                   {"repeats", "YES|NO", "Whether a guess may repeat a symbol"},
                   {"exact", "NAME",
                    "The mark for exact digits, as in X or red, a word by their number, or first or second"},
                   {"misplaced", "NAME", "The same for misplaced digits"},
                   {"total", "NAME", "The same for a count of exact and misplaced together"},
                   {"steps", "WORD", "The word by the count of guesses after a win, or none"}},
        .checks = {{"builds", Gate, 10, "it compiles"},
                   {"runs", Gate, 10, "it takes guesses, and neither crashes nor hangs"},
                   {"secret", Needed, 15, "secrets change from run to run, and keep to the rules"},
                   {"scoring", Needed, 40, "the clues are right"},
                   {"win", Needed, 15, "the secret ends the game, and a near miss does not"},
                   {"steps", Minor, 10, "the count at the end is right"},
                   {"bad-input", Advice, 0, "it asks again after a letter; advice while this is 0"},
                   {"end-of-input", Advice, 0, "it stops when its input ends; advice while this is 0"}},
        .make_examiner = make_examiner};
    return mastermind;
}

} // namespace glassbox::mastermind::checks
