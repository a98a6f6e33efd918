#include "mastermind/game.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"

namespace glassbox::mastermind {
namespace {

constexpr std::array<std::string_view, 4> rule_keys{"pegs", "colours", "rounds", "rng"};
constexpr std::array<std::string_view, 1> breakpoints{"an O is earned"};

std::vector<std::string_view> split_moves(std::string_view moves) {
    return text::split(moves, ",\n");
}

} // namespace

constinit const replay::GameKind Game::kind{.name = "mastermind",
                                            .title = "Mastermind",
                                            .turn_noun = "step",
                                            .rule_keys = rule_keys,
                                            .setup_key = "secret",
                                            .breakpoints = breakpoints,
                                            .start = Timeline::start,
                                            .split_moves = split_moves};

Expected<Code> Game::parse_setup(std::string_view typed, const Rules& rules) {
    return parse_code(typed, rules).transform_error([&](const Error& cause) {
        return Error{text::format("secret {}: {}", text::quote(typed), cause.message)};
    });
}

std::string Game::label(const View& seen) {
    if (seen.result == Result::Quit) return "gave up";
    if (!seen.last) return "start";
    return text::format("{}   {}", spaced(seen.last->guess), marks_or_none(seen.last->clue));
}

bool Game::breaks(const View& seen, std::size_t /*breakpoint*/) {
    return seen.last && seen.last->clue.exact > 0;
}

std::vector<replay::Field> Game::known_fields(const View& seen) {
    const Rules& rules = seen.rules;
    return {
        {"turns", std::to_string(seen.turns), "Guesses made so far."},
        {"result", std::string(to_string(seen.result)), "playing, won, lost or quit."},
        {"guess", seen.last ? spaced(seen.last->guess) : "none", "The guess that led here."},
        {"clue", seen.last ? marks_or_none(seen.last->clue) : "none", "The marks that it earned."},
        {"pegs", std::to_string(rules.pegs), "Rule: digits in the code."},
        {"colours", std::to_string(rules.colours), "Rule: the highest digit."},
        {"rounds", rules.rounds ? std::to_string(*rules.rounds) : "no limit", "Rule: the round limit."},
        {"rng", std::string(to_string(rules.rng)), "Rule: the generator that makes the secret."},
    };
}

std::vector<replay::Field> Game::hidden_fields(const State& state) {
    return {{"secret", spaced(state.secret), "The code to crack."}};
}

std::string Game::explain_deal(const State& /*first*/, std::span<const Draw> draws, int index) {
    const int result = draws[index].result;
    const auto peg = std::ranges::count(draws.first(index), false, &Draw::discarded) + 1;
    return text::format("{} + 1: digit {} of the secret is {}", result, peg, result + 1);
}

std::vector<Round> rounds_until(const Sight& sight, replay::Position end) {
    std::vector<Round> rounds;
    for (replay::Position position = 1; position <= end; ++position)
        if (const std::optional<Round> round = sight.at(position).last) rounds.push_back(*round);
    return rounds;
}

std::string ending(const View& seen) {
    if (seen.result == Result::Won)
        return text::format("Congratulations! You win in {}!", text::counted(seen.turns, "step"));
    return text::format("{} The code was {}.",
                        seen.result == Result::Lost ? "Out of rounds." : "You gave up.",
                        spaced(seen.secret.value()));
}

} // namespace glassbox::mastermind
