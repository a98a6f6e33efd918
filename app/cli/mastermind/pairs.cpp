#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "mastermind/checks/bugs.hpp"
#include "support/text.hpp"

namespace glassbox::cli {
namespace {

namespace checks = mastermind::checks;

Json to_json(const checks::TellingPair& pair) {
    Json symptoms = Json::array();
    for (const checks::Symptom& symptom : pair.symptoms)
        symptoms.push_back({{"bug", symptom.bug->id}, {"printed", symptom.printed}});
    return {{"secret", to_string(pair.secret)},
            {"guess", to_string(pair.guess)},
            {"right", pair.right},
            {"wrong", std::move(symptoms)}};
}

void print(std::ostream& out, const checks::TellingPair& pair) {
    out << text::format("\nSecret {}, guess {}\n", to_string(pair.secret), to_string(pair.guess));
    out << text::format("  {:<18}right\n", checks::spell(pair.right));
    for (const checks::Symptom& symptom : pair.symptoms)
        out << text::format("  {:<18}{}\n", checks::spell(symptom.printed), symptom.bug->name);
}

Exit run_pairs(const Arguments& arguments, const Terminal& terminal) {
    const std::vector<checks::TellingPair> pairs = checks::telling_pairs(
        arguments.has("no-repeats") ? checks::Repeats::NotInSecret : checks::Repeats::Allowed);
    if (arguments.has("json")) {
        Json list = Json::array();
        for (const checks::TellingPair& pair : pairs) list.push_back(to_json(pair));
        print_json(terminal.out, {{"pairs", std::move(list)}});
        return Exit::Done;
    }
    terminal.out
        << "Set each secret in your program, enter the guess, and look up the clue that it prints.\n";
    for (const checks::TellingPair& pair : pairs) print(terminal.out, pair);
    return Exit::Done;
}

} // namespace

Command pairs_command() {
    return {.name = "pairs",
            .summary = "Lists secrets and guesses that expose common Mastermind scoring bugs",
            .options = joined({{{"no-repeats", "", "For a program whose secrets never repeat a digit"}},
                               common_options({"json"})}),
            .examples = {"glassbox pairs", "glassbox pairs --no-repeats"},
            .run = run_pairs};
}

} // namespace glassbox::cli
