// Mastermind on the console. Students' programs print the same form, so keep to docs/rules.md.
#include "cli/console/front_end.hpp"
#include "cli/json.hpp"
#include "mastermind/game.hpp"
#include "mastermind/seed_filter.hpp"
#include "support/text/format.hpp"

namespace glassbox::console {
namespace {

using namespace mastermind;

constexpr std::string_view dashes = "-----------------------------------------------";
constexpr std::string_view prompt = "Enter Guess: ";
constexpr std::array<std::string_view, 2> seed_filters{"secret", "repeated"};

void begin(const Dialogue& dialogue, const replay::Timeline& timeline, Reveal reveal) {
    constexpr std::array<std::string_view, 5> numbers{"two", "three", "four", "five", "six"};
    const State& state = Timeline::from(timeline).state();
    if (reveal == Reveal::On) dialogue.say("Secret: " + to_string(state.secret));
    dialogue.say(dialogue.inked("MasterMind", Ink::Bold));
    dialogue.say(text::format("Enter {} digits (1 - {}) separated by a space",
                              numbers.at(state.rules.pegs - min_pegs), state.rules.colours));
}

void take_turn(Dialogue& dialogue, replay::Controller& controller) {
    const Sight sight(controller.timeline());
    dialogue.say(dashes);
    dialogue.say(text::format("Round {}", sight.now().turns + 1));
    while (true) {
        const std::optional<std::string> answer = dialogue.ask(prompt);
        if (!answer || means_quit(*answer)) return controller.quit().value();
        const Expected<void> played = parse_code(*answer, sight.now().rules).and_then([&](const Code& guess) {
            return controller.play<Game>(guess);
        });
        if (played) break;
        dialogue.refuse_answer(text::format("Not a guess: {}.", played.error().message));
    }
    const std::string marks = to_string(sight.now().last->clue);
    dialogue.say(marks.empty() ? "" : std::string(prompt.size(), ' ') + dialogue.inked(marks, Ink::Yellow));
}

void play(Dialogue& dialogue, replay::Controller& controller, Reveal reveal,
          const std::function<void()>& after_turn) {
    const replay::Timeline& timeline = controller.timeline();
    begin(dialogue, timeline, reveal);
    while (!timeline.standing().is_over()) {
        take_turn(dialogue, controller);
        after_turn();
    }
    dialogue.say(dashes);
    dialogue.say(dialogue.inked(ending(Sight(timeline).now()), Ink::Bold));
}

std::string describe(const stats::Tally& tally) {
    return text::format("Games: {}   Won: {}   Steps: {}", tally.played, tally.won, describe_turns(tally));
}

std::string describe_setup(const replay::Timeline& timeline) {
    return "secret " + to_string(Timeline::from(timeline).state().secret);
}

void add_state(cli::Json& json, const replay::Timeline& timeline) {
    json["secret"] = to_string(Timeline::from(timeline).state().secret);
    cli::Json rounds = cli::Json::array();
    for (const Round& round : rounds_until(Sight(timeline), timeline.cursor()))
        rounds.push_back({{"guess", to_string(round.guess)},
                          {"exact", round.clue.exact},
                          {"misplaced", round.clue.misplaced}});
    json["rounds"] = std::move(rounds);
}

cli::Json tally_json(const stats::Tally& tally) {
    cli::Json json{{"played", tally.played}, {"won", tally.won}};
    add_turns(json, tally);
    return json;
}

Expected<replay::SeedTest> read_seed_test(const cli::Arguments& arguments,
                                          const replay::Timeline& with_rules) {
    const Rules& rules = Timeline::from(with_rules).state().rules;
    SeedFilter filter{.repeated_digit = arguments.has("repeated")};
    if (const std::optional<std::string> secret = arguments.value("secret"))
        if (const Expected<void> read = text::store(filter.secret, Game::parse_setup(*secret, rules)); !read)
            return std::unexpected(read.error());
    return seed_test(rules, filter);
}

} // namespace

constinit const FrontEnd mastermind_front_end{.play = play,
                                              .describe = describe,
                                              .describe_setup = describe_setup,
                                              .add_state = add_state,
                                              .tally_json = tally_json,
                                              .seed_filters = seed_filters,
                                              .seed_test = read_seed_test};

} // namespace glassbox::console
