#include "mastermind/game.hpp"

#include "support/text.hpp"

#include <nlohmann/json.hpp>

namespace glassbox::mastermind {
namespace {

using text::Ink;

bool repeats_a_digit(const Code& code) {
    return std::ranges::any_of(code, [&](Digit digit) { return std::ranges::count(code, digit) > 1; });
}

constexpr std::string_view dashes = "-----------------------------------------------";

/// Mastermind on the console. Students' programs print the same form, so keep to docs/rules.md.
class Narrator final : public glassbox::Narrator {
public:
    using glassbox::Narrator::Narrator;

    void begin() override {
        constexpr std::array<std::string_view, 5> numbers{"two", "three", "four", "five", "six"};
        const Rules rules = seen().rules;
        tell_secret();
        say("MasterMind", Ink::Bold);
        say(text::format("Enter {} digits (1 - {}) separated by a space", numbers.at(rules.pegs - min_pegs),
                         rules.colours));
    }

    void before_move() override {
        if (!is_only_words()) say(dashes);
        say(text::format("Round {}", seen().turns + 1));
    }

    std::string_view prompt() const override { return "Enter Guess: "; }

    Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const override {
        if (const Expected<Code> guess = parse_code(answer, seen().rules); !guess)
            return refuse(text::format("Not a guess: {}.", guess.error().message));
        return std::vector{answer};
    }

    void after_move() override {
        if (is_only_words()) return tell_guess(seen());
        const std::string marks = to_string(seen().last->clue);
        say(marks.empty() ? "" : std::string(prompt().size(), ' ') + printer().inked(marks, Ink::Yellow));
    }

    void end() override {
        if (!is_only_words()) say(dashes);
        say(ending(seen()), Ink::Bold);
    }

    void recap() override {
        constexpr int most_guesses = 20;
        const View now = seen();
        say(text::format("Mastermind, {} digits from 1 to {}. {} played{}.", now.rules.pegs,
                         now.rules.colours, text::counted(now.turns, "round"),
                         now.rules.rounds ? text::format(" of {}", *now.rules.rounds) : ""));
        for (int round = std::max(now.turns - most_guesses, 0) + 1; round <= now.turns; ++round)
            tell_guess(GameViews(timeline()).at(round));
        tell_secret();
        if (now.result != Result::Playing) end();
    }

private:
    void tell_guess(const View& after) const {
        say(text::format("Guess {} was {}: {} in the right place, {} in the wrong place.", after.turns,
                         spaced(after.last->guess), int{after.last->clue.exact},
                         int{after.last->clue.misplaced}));
    }

    void tell_secret() const {
        if (is_revealed())
            say("Secret: " + (is_only_words() ? spaced(state().secret) : to_string(state().secret)));
    }

    [[nodiscard]] const State& state() const { return GameTimeline::from(timeline()).state(); }
    [[nodiscard]] View seen() const { return view(state()); }
};

} // namespace

GameFacts Game::facts() {
    constexpr Flag secret{"secret", "CODE", "the secret, such as 6332"};
    return {
        .name = "mastermind",
        .title = "Mastermind",
        .turn_noun = "step",
        .move_characters = "0123456789",
        .rules = {{"pegs", "N", "digits in the code, 2 to 6 (default 4)"},
                  {"colours", "N", "the highest digit, 2 to 9 (default 6)", "colors"},
                  {"rounds", "N", "a round limit, 1 to 99 (default none)"},
                  {"rng", "NAME", "pcg32 (default), or the rand() of glibc, msvc or macos"}},
        .levels = {{"classic", "Classic", "Four pegs, six colours, no limit on turns.", ""},
                   {"easy", "Easy", "Three pegs and five colours, to learn the clues.", "pegs=3 colours=5"},
                   {"ten-rounds", "Ten rounds", "The classic code, with only ten turns.", "rounds=10"},
                   {"super", "Super", "Five pegs, eight colours, twelve turns.",
                    "pegs=5 colours=8 rounds=12"}},
        .setup = secret,
        .generator = {{.name = "rng",
                       .choices = {generator_names.begin(), generator_names.end()},
                       .help = "The generator that makes the secret. Each C library has its own rand(), so "
                               "one seed gives a friend another code."}},
        .seed_filters = {{.flag = secret, .label = "Secret"},
                         {.flag = {"repeated", "", "the secret has a repeated digit"},
                          .label = "A repeated digit"}},
        .breakpoints = {"an O is earned"},
        .endings = {{Result::Lost, "lost"}},
        .help =
            {.summary = "Crack a secret code of digits, in as few guesses as you can. Digits may repeat.",
             .points =
                 {"A guess earns one O for each digit that is right and in the right place.",
                  "Then it earns one # for each further digit that is right but in the wrong place.",
                  "Each digit of the code earns one mark at most, and the order of the marks tells nothing."},
             .by_keys =
                 {"Type the digits and press Enter, or click the pegs.",
                  "Backspace takes one digit back, and Escape all of them.",
                  "X and a digit crosses that digit out, as a note to yourself. So does a right-click.",
                  "Click any peg, or press L and its place, to lock it for your next guesses, or to unlock "
                  "it."},
             .by_touch =
                 {"Tap the pegs, then Guess. Erase takes one back.",
                  "Tap Cross out and then a digit, as a note to yourself.",
                  "Tap any peg on the board to lock it for your next guesses, and again to unlock it."},
             .keys = "Digits, Enter",
             .keys_effect = "make a guess",
             .examples = {"glassbox play mastermind --seed 2930",
                          "glassbox play mastermind --pegs 5 --colours 8",
                          "echo game=mastermind seed=2930 moves=1234,6332 | glassbox replay - --json",
                          "glassbox seeds mastermind --from 0 --to 9999 --secret 6332",
                          "glassbox seeds mastermind --repeated --rng glibc"}},
    };
}

Expected<Code> Game::parse_setup(std::string_view typed, const Rules& rules) {
    return parse_code(typed, rules).transform_error([&](const Error& cause) {
        return Error{text::format("secret {}: {}", text::quote(typed), cause.message)};
    });
}

/// A comma always ends a guess. White space ends only a whole one, so "1 2 3 4" and a wrapped line are one.
std::vector<std::string_view> Game::split_moves(std::string_view moves, const Rules& rules) {
    std::vector<std::string_view> guesses;
    std::size_t start = 0;
    int length = 0;
    for (std::size_t at = 0; at <= moves.size(); ++at) {
        const char c = at < moves.size() ? moves[at] : ',';
        if (c != ',' && !text::is_space(c)) {
            if (length++ == 0) start = at;
        } else if (length >= (c == ',' ? 1 : rules.pegs)) {
            guesses.push_back(text::trim(moves.substr(start, at - start)));
            length = 0;
        }
    }
    return guesses;
}

Expected<Code> Game::parse_move(std::string_view typed, const Rules& rules) {
    return parse_code(typed, rules);
}

std::string Game::label(const View& seen) {
    if (seen.result == Result::Quit) return "gave up";
    if (!seen.last) return "start";
    return text::format("{}   {}", spaced(seen.last->guess), marks_or_none(seen.last->clue));
}

bool Game::breaks(const View& seen, std::size_t /*breakpoint*/) {
    return seen.last && seen.last->clue.exact > 0;
}

std::vector<Field> Game::known_fields(const View& seen) {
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

std::vector<Field> Game::hidden_fields(const State& state) {
    return {{"secret", spaced(state.secret), "The code to crack."}};
}

std::string Game::explain_deal(const State& /*first*/, std::span<const Draw> draws, int index) {
    const int result = draws[index].result;
    const auto peg = std::ranges::count(draws.first(index), false, &Draw::discarded) + 1;
    return text::format("{} + 1 puts {} in place {}", result, result + 1, peg);
}

std::string Game::describe_setup(const State& first) {
    return "secret " + to_string(first.secret);
}

void Game::add_json(Json& json, std::span<const State> states) {
    json["secret"] = to_string(states.front().secret);
    Json rounds = Json::array();
    for (const State& state : states)
        if (const std::optional<Round>& round = state.last)
            rounds.push_back({{"guess", to_string(round->guess)},
                              {"exact", round->clue.exact},
                              {"misplaced", round->clue.misplaced}});
    json["rounds"] = std::move(rounds);
}

Expected<SeedTest> Game::seed_test(const Rules& rules, std::span<const text::Pair> filters) {
    std::optional<Code> wanted;
    if (const text::Pair* secret = text::find_pair(filters, "secret"))
        if (const Expected<void> read = text::store(wanted, parse_setup(secret->value, rules)); !read)
            return std::unexpected(read.error());
    const bool must_repeat = text::find_pair(filters, "repeated") != nullptr;
    if (wanted && must_repeat && !repeats_a_digit(*wanted))
        return refuse("no seed can match: " + to_string(*wanted) + " has no repeated digit");
    return [=](Seed seed) {
        const Code secret = deal(rules, seed).value().setup;
        return secret == wanted.value_or(secret) && (!must_repeat || repeats_a_digit(secret));
    };
}

std::unique_ptr<glassbox::Narrator> Game::narrator(const Timeline& timeline, text::Printer printer,
                                                   Reveal reveal) {
    return std::make_unique<Narrator>(timeline, printer, reveal);
}

std::vector<Round> rounds_until(const GameViews& views, Position end) {
    std::vector<Round> rounds;
    for (Position position = 1; position <= end; ++position)
        if (const std::optional<Round> round = views.at(position).last) rounds.push_back(*round);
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

template class glassbox::TimelineOf<glassbox::mastermind::Game>;
