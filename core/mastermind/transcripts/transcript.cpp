#include "mastermind/transcripts/transcript.hpp"

#include "mastermind/checks/search.hpp"
#include "mastermind/transcripts/clue_reader.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

/// The most common length of the guesses, or the default where that is as common.
int usual_length(const PrintedGame& game) {
    std::array<int, max_pegs + 1> guesses_of_length{};
    for (const PrintedRound& round : game.rounds)
        if (std::ssize(round.typed) <= max_pegs && round.sequel != Sequel::SameRound)
            ++guesses_of_length[round.typed.size()];
    int usual = Rules{}.pegs;
    for (int length = min_pegs; length <= max_pegs; ++length)
        if (guesses_of_length[length] > guesses_of_length[usual]) usual = length;
    return usual;
}

Alphabet alphabet_of(const PrintedGame& game, const Options& options) {
    if (options.declared.symbols()) return *options.declared.symbols();
    Symbols symbols;
    int outside_range = 0;
    for (const PrintedRound& round : game.rounds) {
        if (std::ssize(round.typed) != game.rules.pegs || round.sequel == Sequel::SameRound) continue;
        symbols.insert(symbols.end(), round.typed.begin(), round.typed.end());
        outside_range += game.range && !game.range->code_of(round.typed) ? 1 : -1;
    }
    // A range that most guesses break was about something else.
    if (game.range && outside_range <= 0) return *game.range;
    const bool is_digits = Alphabet(symbols).is_digits();
    // One stray 7 must not change the secret that a seed deals.
    if (is_digits && (options.seed || (game.seed && options.rng))) return Alphabet::of_digits();
    // A secret may hold a symbol that was never guessed, but only one of the guesses' own kind.
    for (const Symbols* const secret : {&game.secret_before, &game.secret_after, &options.secret})
        if (Alphabet(*secret).is_digits() == is_digits)
            symbols.insert(symbols.end(), secret->begin(), secret->end());
    if (!is_digits) return Alphabet(symbols);
    symbols.push_back(std::to_string(Rules{}.colours));
    return Alphabet::of_digits(std::ranges::contains(symbols, "0") ? 0 : 1, Alphabet(symbols).highest());
}

/// Fills in the game's rules, alphabet and secret, and each round's guess. Each comes from the options, else
/// from what the program says, else from the guesses. Refuses options that do not fit the game.
Expected<void> work_out_setting(PrintedGame& game, const Options& options) {
    game.rules.pegs = options.declared.pegs.value_or(usual_length(game));
    game.alphabet = alphabet_of(game, options);
    game.rules.colours = std::max(game.alphabet.size(), 1);
    game.rules.rng = options.rng.value_or(game.rng.value_or(Rules{}.rng));
    const auto code_in = [&](const Symbols& symbols) {
        return std::ssize(symbols) == game.rules.pegs ? game.alphabet.code_of(symbols) : std::nullopt;
    };
    const auto deal_from = [&](Seed seed, SecretSource source) {
        if (const Expected<Deal<Code>> dealt = deal(game.rules, seed); dealt && game.alphabet.is_plain())
            game.secret = {dealt->setup, source, seed};
    };
    for (PrintedRound& round : game.rounds) round.guess = code_in(round.typed);

    if (!options.secret.empty()) {
        if (!code_in(options.secret))
            return refuse(text::format("the secret {} does not fit the first game, whose codes are {} {}",
                                       text::quote(text::joined(options.secret, " ")), game.rules.pegs,
                                       game.alphabet.describe()));
        game.secret = {*code_in(options.secret), SecretSource::Given};
    } else if (options.seed) {
        deal_from(*options.seed, SecretSource::GivenSeed);
        if (!game.secret)
            return refuse("a seed deals only digits from 1, so give this game's secret instead");
    } else if (const std::optional<Code> printed = code_in(game.secret_before)) {
        game.secret = {*printed, SecretSource::Printed};
    } else if (game.seed && (options.rng || game.rng)) {
        // A seed means nothing without its generator, and a wrong guess at that would accuse a correct
        // program.
        deal_from(*game.seed, SecretSource::PrintedSeed);
    }
    if (const std::optional<Code> shown = code_in(game.secret_after); shown && !game.secret)
        game.secret = {.code = *shown, .source = SecretSource::Printed, .is_sure = false};
    return {};
}

/// Gives one game its verdict.
class Judge {
public:
    /// Each budget is enough for a long game of 531,441 codes. They are apart so that explaining one game
    /// never costs a later game its verdict.
    Judge(const ClueReader& reader, const Progress& progress)
        : reader_(&reader), verdicts_(8'000'000, progress), explanations_(24'000'000, progress) {}

    GameReport judge(const PrintedGame& game) {
        report_ = {.rules = game.rules, .alphabet = game.alphabet, .secret = reader_->secret_of(game)};
        read_rounds(game);
        if (report_.secret && !report_.secret->is_sure && !wrong_rounds(report_).empty()) {
            report_ = {.rules = game.rules, .alphabet = game.alphabet};
            read_rounds(game);
        }
        std::vector<Evidence> evidence;
        std::set<std::pair<Code, Marks>> seen; // A round that only repeats an earlier one adds nothing.
        for (std::size_t at = 0; at < report_.rounds.size(); ++at)
            if (const RoundReport& round = report_.rounds[at];
                round.status != RoundStatus::Skipped && round.printed &&
                seen.emplace(*round.guess, *round.printed).second)
                evidence.push_back({*round.guess, *round.printed, at});

        if (!wrong_rounds(report_).empty())
            add(RemarkKind::WrongClues,
                text::format("The clue is wrong in {}.", name_rounds(wrong_rounds(report_))));
        if (!report_.secret && !evidence.empty()) look_for_a_secret(game, evidence);
        if (!wrong_rounds(report_).empty()) name_the_bug(evidence);
        if (report_.secret) check_ending(game);
        const bool is_wrong = std::ranges::any_of(
            report_.remarks, [](const Remark& remark) { return remark.kind != RemarkKind::Note; });
        if (is_wrong && report_.secret) question_the_secret(evidence);

        for (const auto& [cause, numbers] : skipped_)
            add(RemarkKind::Note, text::format("Not checked in {}: {}.", name_rounds(numbers), cause));
        if (!refused_lines_.empty())
            add(RemarkKind::Note,
                text::format("{} no clue, and taken as refused: the first is on line {}.",
                             text::counted(std::ssize(refused_lines_), "guess got", "guesses got"),
                             refused_lines_.front()));
        if (!game.unread_lines.empty())
            add(RemarkKind::Note, text::format("Line {} may hold a guess, but not at the usual prompt.",
                                               game.unread_lines.front()));
        if (evidence.empty())
            add(RemarkKind::Note, "No clue could be read for sure. Play a longer game to a win, or say "
                                  "which mark or number is exact and which is misplaced.");
        const bool is_complete =
            report_.secret && !evidence.empty() && skipped_.empty() && game.unread_lines.empty();
        report_.verdict = is_wrong ? Verdict::Wrong : is_complete ? Verdict::Ok : Verdict::Incomplete;
        return std::move(report_);
    }

private:
    void add(RemarkKind kind, std::string text) { report_.remarks.push_back({kind, std::move(text)}); }

    void read_rounds(const PrintedGame& game) {
        skipped_.clear();
        refused_lines_.clear();
        // With no round numbers, unusual words or a full clue may end one game and start another.
        const PrintedRound* last_break = game.rounds.data();
        for (const PrintedRound& round : std::span(game.rounds).first(game.rounds.size() - 1))
            if (round.sequel == Sequel::Prompt && round.guess &&
                (reader_->has_unusual_words(round) ||
                 reader_->clue_in(round, {}) == Marks(game.rules.pegs, 'O')))
                last_break = &round + 1;
        const bool is_first_games =
            report_.secret && report_.secret->source != SecretSource::WinningGuess && report_.secret->is_sure;

        bool input_is_left_over = false;
        for (const PrintedRound& printed : game.rounds) {
            const bool has_counts = reader_->format().value_or(ClueFormat{}).is_in(printed.reply);
            if (!has_counts &&
                (printed.sequel == Sequel::SameRound || (!printed.guess && !printed.reply.words.empty()))) {
                refused_lines_.push_back(printed.line);
                continue;
            }
            const int next =
                report_.rounds.empty() ? printed.label.value_or(1) : report_.rounds.back().number + 1;
            RoundReport round{.number = std::max(next, printed.label.value_or(0)),
                              .line = printed.line,
                              .sequel = printed.sequel,
                              .guess = printed.guess};
            const std::optional<Clue> right =
                report_.secret && round.guess ? std::optional(clue_for(report_.secret->code, *round.guess))
                                              : std::nullopt;
            round.printed = reader_->clue_in(printed, right);
            round.right = right.transform(marks_of);
            const bool is_bare_win =
                right && right->exact == game.rules.pegs && !has_counts && !round.printed;
            const bool may_be_elsewhere = round.printed != round.right && last_break != game.rounds.data() &&
                                          (is_first_games || &printed < last_break);
            const std::string_view cause =
                !round.guess         ? printed.typed.empty() ? "the guess is not shown"
                                                             : "the guess is not a code under these rules"
                : input_is_left_over ? "an earlier guess had too many digits, which the program may have "
                                       "read as part of the next"
                : !round.printed     ? is_bare_win ? "" : "no clue can be read"
                : may_be_elsewhere ? "another game may have begun since, so give each game a file of its own"
                                   : "";
            if (!cause.empty())
                skipped_[cause].push_back(round.number);
            else if (round.printed)
                round.status = !right                         ? RoundStatus::Undecided
                               : round.printed == round.right ? RoundStatus::Right
                                                              : RoundStatus::Wrong;
            input_is_left_over =
                input_is_left_over || (has_counts && std::ssize(printed.typed) > game.rules.pegs);
            report_.rounds.push_back(std::move(round));
        }
    }

    void look_for_a_secret(const PrintedGame& game, std::span<const Evidence> evidence) {
        // One more colour stands for all that were never guessed, unless the program names its range.
        Rules rules = report_.rules;
        if (game.range != game.alphabet) rules.colours = std::min(rules.colours + 1, max_symbols);
        FitResult result = find_fit(evidence, rules, verdicts_);
        if (result.fit != Fit::NoCode)
            return add(
                RemarkKind::Note,
                text::format(
                    "The secret is not known, and {}. Play on to a win, or give the secret or the seed.",
                    result.fit == Fit::SomeCode ? "some code fits every clue that could be read"
                                                : "the search for a code that fits reached its limit"));
        const std::vector<Evidence> smallest =
            smallest_contradiction(evidence, result.contradiction.size(), rules, explanations_);
        for (const Evidence& part : smallest.empty() ? result.contradiction : smallest)
            report_.rounds[part.round].status = RoundStatus::Contradicts;
        const std::vector<int> numbers = wrong_rounds(report_);
        add(RemarkKind::Contradiction,
            numbers.size() == 1
                ? text::format("No code can earn the clue of {}, whatever the secret is.",
                               name_rounds(numbers))
                : text::format("No code fits {} together, so at least one of their clues is wrong.",
                               name_rounds(numbers)));
    }

    /// With no secret known, a bug explains the clues when it does so for some one code.
    void name_the_bug(std::span<const Evidence> evidence) {
        const auto scored_for = [&](const Code& secret) {
            std::vector<ScoredGuess> clues;
            for (const Evidence& round : evidence) clues.push_back({secret, round.guess, round.printed});
            return clues;
        };
        Diagnosis diagnosis =
            diagnose(scored_for(report_.secret ? report_.secret->code : evidence.front().guess));
        if (!report_.secret) {
            diagnosis = {.sorts_marks = diagnosis.sorts_marks};
            for (const KnownBug& bug : known_bugs())
                for (std::optional<Code> code = first_code(report_.rules); code && explanations_.spend(4);
                     code = code_after(*code, report_.rules))
                    if (std::ranges::all_of(evidence, [&](const Evidence& round) {
                            return would_print(bug, {*code, round.guess, round.printed},
                                               diagnosis.sorts_marks);
                        })) {
                        diagnosis.bugs.push_back(&bug);
                        break;
                    }
            // Part of the list would point at one bug too surely.
            if (explanations_.used_up())
                return add(RemarkKind::Note, "The search for a likely bug reached its limit. Check this "
                                             "game by itself, or give its secret.");
        }
        report_.bugs = diagnosis.bugs;
        add(RemarkKind::Diagnosis, diagnosis.describe());
        for (std::string& fix : diagnosis.fixes()) add(RemarkKind::Fix, std::move(fix));
    }

    /// Only round numbers and the lab sheet's own "You win in N steps" count as evidence here.
    void check_ending(const PrintedGame& game) {
        if (report_.rounds.empty()) return;
        const RoundReport& last = report_.rounds.back();
        const Code& secret = report_.secret->code;
        for (const RoundReport& round : report_.rounds)
            if (round.guess == secret && round.status == RoundStatus::Right &&
                round.sequel == Sequel::NextRound)
                return add(RemarkKind::UnnoticedWin,
                           text::format("The guess of round {} is the secret, but the game went on. Test for "
                                        "{} exact matches after every guess, and leave the loop.",
                                        round.number, game.rules.pegs));
        if (!game.steps || last.sequel != Sequel::Win || !last.guess) return;
        if (last.guess != secret && report_.secret->is_sure && game.steps == last.number)
            return add(RemarkKind::FalseWin,
                       text::format("The program announces a win for {} in round {}, but the secret is {}. A "
                                    "guess wins only when every digit is in the right place.",
                                    game.alphabet.spell(*last.guess), last.number,
                                    game.alphabet.spell(secret)));
        // A program may or may not have counted a guess that it refused or that cannot be read.
        const std::ptrdiff_t fewest = std::ranges::count_if(report_.rounds, [&](const RoundReport& round) {
            return round.status != RoundStatus::Skipped || &round == &last;
        });
        const int by_label = last.number + (game.rounds.front().label == 0 ? 1 : 0);
        const std::ptrdiff_t most =
            std::max<std::ptrdiff_t>(by_label, std::ssize(game.rounds) + std::ssize(game.unread_lines));
        if (game.is_whole && skipped_.empty() && last.guess == secret &&
            (*game.steps < fewest || *game.steps > most))
            add(RemarkKind::WrongStepCount,
                text::format(
                    "The step count is wrong: the program says {}, but the game took {}. Add one for each "
                    "guess that gets a clue, the winning one too, and start afresh in each game.",
                    text::counted(*game.steps, "step"), by_label));
    }

    /// A wrong seed, generator or secret makes a correct program look wrong, so say when that may be the
    /// case.
    void question_the_secret(std::span<const Evidence> evidence) {
        const SecretSource source = report_.secret->source;
        if (source == SecretSource::Printed || source == SecretSource::WinningGuess || evidence.empty())
            return;
        const Code& last = evidence.back().guess;
        if (std::ranges::all_of(evidence, [&](const Evidence& round) {
                return marks_of(clue_for(last, round.guess)) == round.printed;
            }))
            add(RemarkKind::Note,
                text::format("Every clue is right for the winning guess, {}. The program may be correct: "
                             "check the secret, or the seed and rng, that you gave.",
                             report_.alphabet.spell(last)));
        else if (report_.secret->seed && report_.bugs.empty())
            add(RemarkKind::Note, "Check that the seed and rng are the program's own, and that it calls "
                                  "rand() for nothing else before the secret.");
    }

    const ClueReader* reader_;
    Budget verdicts_;
    Budget explanations_;
    GameReport report_;
    std::map<std::string_view, std::vector<int>>
        skipped_; ///< The rounds that each cause kept from being checked.
    std::vector<int> refused_lines_;
};

/// A game that is won at once shows only that a guess equals itself.
void doubt_a_lone_win(Report& report) {
    const auto is_lone_win = [](const GameReport& game) {
        return game.verdict == Verdict::Ok && game.rounds.size() == 1 &&
               game.secret->source == SecretSource::WinningGuess;
    };
    if (!std::ranges::all_of(report.games, is_lone_win)) return;
    for (GameReport& game : report.games) {
        game.verdict = Verdict::Incomplete;
        game.remarks.push_back({RemarkKind::Note,
                                "Only the winning guess is shown, which tests no scoring. Play some wrong "
                                "guesses first, with repeated digits."});
    }
}

/// A program may print a stray zero character, but nearly every other kind of file opens with several.
bool is_text(std::string_view bytes) {
    return text::detect_encoding(bytes) != text::Encoding::Utf8 ||
           std::ranges::count(bytes.substr(0, 64), '\0') < 3;
}

} // namespace

Expected<Symbols> parse_secret(std::string_view typed) {
    Symbols symbols = symbols_in(typed);
    if (std::ssize(symbols) >= min_pegs && std::ssize(symbols) <= max_pegs) return symbols;
    return refuse(text::format("a secret has {} to {} digits, letters or words, unlike {}", min_pegs,
                               max_pegs, text::quote(typed)));
}

Expected<Report> check_transcript(std::string_view bytes, const Options& options, Progress& progress) {
    if (bytes.size() > files::max_text_bytes)
        return refuse(text::format("the transcript is larger than the limit of {} MiB",
                                   files::max_text_bytes / files::mebibyte));
    if (!is_text(bytes) || bytes.starts_with("%PDF"))
        return refuse(
            "that is not plain text. Copy the terminal's text, in place of a picture or a document");
    const Description& declared = options.declared;
    std::vector<PrintedGame> games = read_games(bytes, !declared.exact.empty(), progress);
    // Programs differ in how they go on to a second game: it may or may not call srand again.
    for (PrintedGame& game : games)
        if (const Expected<void> set =
                work_out_setting(game, &game == games.data() ? options : Options{.declared = declared});
            !set || progress.cancelled())
            return refuse(set ? "the check was cancelled" : set.error().message);
    if (games.empty() && !progress.cancelled())
        return refuse("no rounds found: expected lines such as 'Enter Guess: 1 2 3 4', each followed by its "
                      "clue. Input that comes from a pipe or a file is not echoed, so type the guesses and "
                      "copy the terminal's text");
    read_replies(games, progress);
    if (progress.cancelled()) return refuse("the check was cancelled");
    ClueReader reader(games, declared, progress);
    if (!reader.format() && !declared.exact.empty() && !declared.second.empty() && !progress.cancelled())
        return refuse(text::format("no two marks or numbers in the clues go by the names {} and {}",
                                   text::quote(declared.exact), text::quote(declared.second)));

    Judge judge(reader, progress);
    if (reader.is_tentative() && std::ranges::any_of(games, [&](const PrintedGame& game) {
            return judge.judge(game).verdict == Verdict::Wrong;
        }))
        reader.withdraw();
    Report report{.reading = reader.format() ? reader.format()->describe() : ""};
    for (const PrintedGame& game : games) {
        report.games.push_back(judge.judge(game));
        if (progress.cancelled()) return refuse("the check was cancelled");
        progress.report(static_cast<double>(report.games.size()) / static_cast<double>(games.size()));
    }
    doubt_a_lone_win(report);
    return report;
}

} // namespace glassbox::mastermind::checks
