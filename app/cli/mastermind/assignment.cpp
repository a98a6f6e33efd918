#include "cli/mastermind/assignment.hpp"

#include "cli/mastermind/form_flags.hpp"
#include "cli/mastermind/wrong_round.hpp"
#include "mastermind/grader/grader.hpp"

namespace glassbox::cli {
namespace {

namespace checker = mastermind::checker;
namespace grader = mastermind::grader;

replay::Json counts_of(const checker::Marks& marks) {
    const mastermind::Clue clue = checker::tally(marks);
    return {clue.exact, clue.misplaced};
}

Graded to_graded(const grader::Grade& grade) {
    Graded graded{.checks = grade.checks};
    for (const checker::KnownBug* const bug : grade.bugs)
        graded.bugs.push_back({std::string(bug->id), std::string(bug->name)});
    if (!grade.example) return graded;

    const checker::RoundReport& round = grade.example->rounds.front();
    const std::string secret = grade.example->alphabet.spell(grade.example->secret->code);
    const std::string guess = grade.example->alphabet.spell(*round.guess);
    graded.example = {{"secret", secret},
                      {"guess", guess},
                      {"printed", counts_of(*round.printed)},
                      {"right", counts_of(*round.right)}};
    graded.explanation = text::format("  The simplest wrong clue, with O for exact and # for misplaced:\n"
                                      "    secret:  {}\n    guess:   {}\n{}",
                                      secret, guess, explain_wrong_round(round));
    return graded;
}

Expected<Grader> make_grader(const Arguments& arguments, const Answers& answers) {
    return read_form(arguments).transform([&](const checker::Options& form) -> Grader {
        return [description = grader::Description{answers, form}](grading::Program* program,
                                                                  Progress& progress) {
            return to_graded(grader::grade(program, description, progress));
        };
    });
}

} // namespace

Assignment mastermind_assignment() {
    return {.game = "mastermind", .options = form_options(), .make_grader = make_grader};
}

} // namespace glassbox::cli
