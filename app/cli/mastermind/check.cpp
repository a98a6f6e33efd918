#include "cli/commands.hpp"

#include "cli/grade/grade.hpp"
#include "cli/grade/reports.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "mastermind/checks/lab.hpp"
#include "mastermind/game.hpp"
#include "mastermind/transcripts/transcript.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::cli {
namespace {

namespace checks = mastermind::checks;
using checks::GameReport;
using checks::Report;
using checks::RoundReport;
using checks::Verdict;

Expected<checks::Options> read_options(const Arguments& arguments, const Terminal& terminal) {
    const Expected<mastermind::Rules> rules = read_rules<mastermind::Game>(as_pairs(arguments));
    if (!rules) return std::unexpected(rules.error());
    checks::Options options;
    // Here these two say how to find the secret, and are no rules to test.
    text::Pairs flags = as_pairs(arguments);
    std::erase_if(flags, [](const text::Pair& flag) { return flag.key == "rng" || flag.key == "secret"; });
    Expected<void> read =
        read_assignment(checks::lab(), flags, terminal).and_then([&](const marking::Assignment& assignment) {
            return text::store(options.declared, checks::parse_description(assignment.settings));
        });
    if (arguments.has("rng")) options.rng = rules->rng;
    if (arguments.has("seed") && read) read = text::store(options.seed, read_seed(arguments));
    if (const std::optional<std::string> secret = arguments.value("secret"); secret && read)
        read = text::store(options.secret, checks::parse_secret(*secret));
    return read.transform([&] { return options; });
}

std::string name_of(const std::string& file) {
    return file == "-" ? "standard input" : text::printable(file);
}

/// Every error names the file.
Expected<Report> check_file(const std::string& file, const checks::Options& options,
                            const Terminal& terminal) {
    return terminal.read(file).and_then([&](const std::string& bytes) {
        Progress progress;
        return checks::check_transcript(bytes, options, progress).transform_error([&](const Error& error) {
            return Error{text::format("{}: {}", name_of(file), error.message)};
        });
    });
}

std::ptrdiff_t count_right_rounds(const Report& report) {
    std::ptrdiff_t right = 0;
    for (const GameReport& game : report.games)
        right += std::ranges::count(game.rounds, checks::RoundStatus::Right, &RoundReport::status);
    return right;
}

/// The worst game speaks for the file.
void print_line(const std::string& file, const Report& report, const Terminal& terminal) {
    const Verdict verdict = checks::verdict_of(report);
    const auto worst = std::ranges::find(report.games, verdict, &GameReport::verdict);
    std::string reason = checks::summary(*worst);
    if (const std::size_t games = report.games.size(); games > 1) {
        reason = verdict == Verdict::Ok
                     ? text::format("{} games, {} clues checked", games, count_right_rounds(report))
                     : text::format("game {} of {}: {}", worst - report.games.begin() + 1, games, reason);
    }
    terminal.out << text::format("{}: {} ({})\n", name_of(file), painted(verdict, terminal), reason);
}

void print_games(const Report& report, const Terminal& terminal) {
    int number = 0;
    for (const GameReport& game : report.games) {
        const std::string secret = game.secret
                                       ? text::format("secret {}, {}", game.alphabet.spell(game.secret->code),
                                                      describe_source(*game.secret, game.rules))
                                       : "secret not known";
        terminal.out << text::format("\nGame {}: {} ({}; {})\n", ++number, painted(game.verdict, terminal),
                                     text::counted(std::ssize(game.rounds), "round"), secret);
        terminal.out << text::format("  Read as {}.\n", describe_reading(report, game));
        for (const RoundReport& round : game.rounds) {
            if (!round.is_at_fault()) continue;
            terminal.out << text::format(
                "  Round {} (line {}): guess {}\n{}", round.number, round.line,
                game.alphabet.spell(*round.guess),
                game.secret
                    ? explain_wrong_clue(game.secret->code, *round.guess, *round.printed, game.alphabet)
                    : "    printed: " + checks::spell(*round.printed) + '\n');
        }
        for (const checks::Remark& remark : game.remarks) terminal.out << "  " << remark.text << '\n';
    }
}

Json to_json(const RoundReport& round, const checks::Alphabet& alphabet) {
    return {{"round", round.number},
            {"line", round.line},
            {"guess", round.guess ? Json(alphabet.spell(*round.guess)) : Json()},
            {"printed", round.printed ? Json(*round.printed) : Json()},
            {"right", round.right ? Json(*round.right) : Json()}};
}

Json to_json(const std::string& file, const Report& report, const GameReport& game) {
    Json bugs = Json::array();
    for (const checks::KnownBug* const bug : game.bugs) bugs.push_back(bug->id);
    Json rounds = Json::array();
    for (const RoundReport& round : game.rounds) rounds.push_back(to_json(round, game.alphabet));
    Json findings = Json::array();
    std::string diagnosis;
    for (const checks::Remark& remark : game.remarks) {
        findings.push_back(remark.text);
        if (remark.kind != checks::RemarkKind::Note)
            diagnosis += (diagnosis.empty() ? "" : " ") + remark.text;
    }
    return {{"file", file},
            {"verdict", to_string(game.verdict)},
            {"wrong_rounds", checks::wrong_rounds(game)},
            {"diagnosis", diagnosis},
            {"bugs", std::move(bugs)},
            {"secret", game.secret ? Json(game.alphabet.spell(game.secret->code)) : Json()},
            {"rounds", std::move(rounds)},
            {"findings", std::move(findings)},
            {"reading", describe_reading(report, game)},
            {"summary", summary(game)}};
}

Exit run_check(const Arguments& arguments, const Terminal& terminal) {
    const Expected<checks::Options> options = read_options(arguments, terminal);
    if (!options) return terminal.fail(options.error());
    const bool as_json = arguments.has("json");
    const bool is_batch = arguments.operands.size() > 1;
    const bool in_detail = !is_batch || arguments.has("verbose");

    Json json{{"games", Json::array()}, {"errors", Json::array()}};
    Exit status = Exit::Done;
    std::vector<Verdict> verdicts;
    for (const std::string& file : arguments.operands) {
        const Expected<Report> report = check_file(file, *options, terminal);
        if (!report) {
            // A class list keeps a line for everybody.
            if (is_batch && !as_json) terminal.out << name_of(file) << ": error (not checked)\n";
            json["errors"].push_back({{"file", file}, {"error", report.error().message}});
            status = terminal.fail(report.error());
            continue;
        }
        verdicts.push_back(checks::verdict_of(*report));
        if (verdicts.back() >= (arguments.has("strict") ? Verdict::Incomplete : Verdict::Wrong))
            status = std::max(status, Exit::CheckFailed);
        if (as_json) {
            for (const GameReport& game : report->games)
                json["games"].push_back(to_json(file, *report, game));
            continue;
        }
        print_line(file, *report, terminal);
        if (in_detail) print_games(*report, terminal);
        if (in_detail && is_batch) terminal.out << '\n';
    }
    if (as_json) print_json(terminal.out, json);
    if (is_batch && !as_json) {
        const std::size_t errors = json["errors"].size();
        terminal.out << text::format("{} files: {}{}\n", arguments.operands.size(), count_verdicts(verdicts),
                                     errors == 0 ? "" : text::format(", {} not checked", errors));
    }
    return status;
}

} // namespace

Command check_command() {
    // The other keys are about typing, which a transcript has behind it.
    Options format_options = assignment_options({&checks::lab()});
    std::erase_if(format_options, [](const Option& option) {
        return !text::is_one_of(option.name, {"assignment", "alphabet", "exact", "misplaced", "total"});
    });
    return {.name = "check",
            .summary = "Checks the clues that your own Mastermind program printed",
            .operand = {Arity::OneOrMore, "FILE", "a console transcript, or - for standard input"},
            .options = joined(
                {{{"strict", "", "Exit with 0 only if every game is ok"},
                  {"verbose", "", "Full detail for each of many files"}},
                 game_options(kind_of<mastermind::Game>(), {"secret", "rng", "level", "pegs", "colours"}),
                 format_options,
                 common_options({"seed", "json"})}),
            .examples = {"glassbox check game.txt", "glassbox check game.txt --seed 42 --rng glibc",
                         "glassbox check game.txt --exact black --misplaced white",
                         "glassbox check class/*.txt --strict"},
            .run = run_check};
}

} // namespace glassbox::cli
