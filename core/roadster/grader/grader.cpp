#include "roadster/grader/grader.hpp"

#include "roadster/grader/checks.hpp"

namespace glassbox::roadster::grader {
namespace {

/// Plays one run, and a second in capitals if the first showed no move. `subject` is left as it worked.
Trials first_run(Subject& subject) {
    const auto run = [](const Subject& tried) {
        Trials trials;
        play(tried, Plan::Follow, {.starts = 1, .games = 1, .moves = 1}, 0, trials);
        return trials;
    };
    Trials small = run(subject);
    if (small.empty() || small.front().turns.empty() || std::ranges::any_of(small, &Trial::shows_moves))
        return small;
    Trials capital = run({subject.program, subject.answers, true});
    subject.wants_capitals = std::ranges::any_of(capital, &Trial::shows_moves);
    return subject.wants_capitals ? capital : small;
}

Trials play_every_plan(Subject& subject, Progress& progress) {
    constexpr int all = 100'000;
    const int starts = std::max(6, 20 / subject.program.start_cost());
    const std::array<std::pair<Plan, Effort>, 3> plans{{
        {Plan::Follow, {.starts = starts, .games = 20, .moves = all}},
        {Plan::Defy, {.starts = starts, .games = 16, .moves = 600}},
        {Plan::Sweep, {.starts = starts, .games = all, .moves = 2000}},
    }};
    Trials trials = first_run(subject);
    for (Seed done = 0; const auto& [plan, effort] : plans) {
        play(subject, plan, effort, ++done * 1000, trials);
        progress.report(done / (plans.size() + 1.0));
    }
    return trials;
}

using grading::not_played;

struct Findings {
    Finding runs = not_played();
    Finding walls = not_played();
    Finding quit = not_played();
    Finding hints = not_played();
    Finding play_again = not_played();
    Finding statistics = not_played();
    Finding grid = not_played();
    Finding view = not_played();
    Finding things = not_played();
    Finding end_of_input = not_played();
};

Findings examine(grading::Program& program, std::span<const std::string> answers, Progress& progress) {
    Subject subject{program, answers};
    const Trials trials = play_every_plan(subject, progress);
    const Film film = film_of(trials);
    const bool was_played = std::ranges::any_of(trials, &Trial::shows_moves);

    // A run that is cut short would look like a hang, or like quitting.
    const auto probe = [&](Finding (&check)(const Subject&)) -> Finding {
        if (!was_played) return not_played();
        const Finding finding = program.is_spent() ? Finding{} : check(subject);
        return program.is_spent() ? grading::cut_short() : finding;
    };
    const std::optional<Finding> shared_cell = was_played ? find_shared_cell(subject, trials) : std::nullopt;
    return {.runs = takes_the_keys(trials, film),
            .walls = survives_the_walls(trials, film, program.has_sanitizers()),
            .quit = probe(can_be_quit),
            .hints = hints_lead_to_a_win(trials),
            .play_again = offers_a_new_room(trials),
            .statistics = keeps_statistics(trials),
            .grid = room_is_15_by_15(film),
            .view = shows_only_the_3_by_3(film),
            .things = shared_cell.value_or(things_keep_their_places(film)),
            .end_of_input = probe(stops_at_end_of_input)};
}

} // namespace

grading::Checks grade(grading::Program* program, std::span<const std::string> answers, Progress& progress) {
    const Findings found = program != nullptr ? examine(*program, answers, progress) : Findings{};
    progress.report(1);
    return {found.runs.as_main("runs"),
            found.walls.as("walls"),
            found.quit.as("quit"),
            found.hints.as_main("hints"),
            found.play_again.as("play-again"),
            found.statistics.as("statistics"),
            found.grid.as("grid"),
            found.view.as("view"),
            found.things.as("things"),
            found.end_of_input.as("end-of-input")};
}

} // namespace glassbox::roadster::grader
