// Roadster on the console.
#include "cli/console/text_room.hpp"
#include "cli/json.hpp"
#include "roadster/game.hpp"
#include "roadster/seed_filter.hpp"
#include "roadster/story.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"

namespace glassbox::console {
namespace {

using namespace roadster;

constexpr std::array<std::string_view, 2> seed_filters{"elon-within", "min-walk"};

void tell(const Dialogue& dialogue, const View& seen) {
    constexpr std::array<Ink, 4> inks{Ink::Plain, Ink::Red, Ink::Blue,
                                      Ink::Yellow}; // In the order of `Tone`.
    for (const Message& message : narrate(seen))
        dialogue.say(dialogue.inked(message.text, inks.at(std::to_underlying(message.tone))));
}

void begin(const Dialogue& dialogue, const replay::Timeline& timeline) {
    dialogue.say(dialogue.inked("Roadster", Ink::Bold));
    for (const std::string_view line : story) dialogue.say(line);
    dialogue.say("Move with w (north), a (west), s (south) and d (east), then Enter. q quits.");
    dialogue.say(room_legend);
    tell(dialogue, Sight(timeline).now());
}

/// One move, or several in a row as in "wwa". Nothing is played unless all of them are moves.
Expected<std::vector<Direction>> parse_moves(std::string_view answer) {
    std::vector<Direction> moves;
    for (const std::string_view letter : Game::kind.split_moves(answer))
        if (const Expected<Direction> move = Game::parse_move(letter, {})) {
            moves.push_back(*move);
        } else {
            return refuse(text::format("{} is not w, a, s, d or q", text::quote(answer)));
        }
    if (moves.empty()) return refuse("type w, a, s, d or q");
    return moves;
}

/// Skips a move into a wall, as a record does, and says so once for each line.
void play_moves(Dialogue& dialogue, replay::Controller& controller, std::span<const Direction> moves) {
    const Sight sight(controller.timeline());
    bool was_refused = false;
    for (const Direction move : moves) {
        if (sight.now().result != Result::Playing) break;
        if (const Expected<void> played = controller.play<Game>(move)) {
            tell(dialogue, sight.now());
        } else if (!std::exchange(was_refused, true)) {
            dialogue.refuse_answer(text::sentence(played.error().message));
        }
    }
}

void take_turn(Dialogue& dialogue, replay::Controller& controller) {
    const Sight sight(controller.timeline());
    for (const replay::Position before = sight.cursor(); sight.cursor() == before;) {
        const std::optional<std::string> answer = dialogue.ask("Move: ");
        if (!answer || means_quit(*answer)) return controller.quit().value();
        if (const Expected<std::vector<Direction>> moves = parse_moves(*answer)) {
            play_moves(dialogue, controller, *moves);
        } else {
            dialogue.refuse_answer(text::format("Not a move: {}.", moves.error().message));
        }
    }
}

void play(Dialogue& dialogue, replay::Controller& controller, Reveal reveal,
          const std::function<void()>& after_turn) {
    const replay::Timeline& timeline = controller.timeline();
    Trail trail;
    begin(dialogue, timeline);
    while (!timeline.standing().is_over()) {
        draw_room(dialogue, timeline, trail, reveal);
        take_turn(dialogue, controller);
        after_turn();
    }
    draw_room(dialogue, timeline, trail, reveal);
    const Ending told = ending(Sight(timeline).now());
    dialogue.say(dialogue.inked(told.title, Ink::Bold));
    dialogue.say(told.reason);
}

std::string describe(const stats::Tally& tally) {
    return text::format("Games: {}   Found: {}   Starman: {}   Turns: {}", tally.played, tally.won,
                        tally.starman, describe_turns(tally));
}

std::string describe_setup(const replay::Timeline& timeline) {
    std::string described;
    for (const Piece& piece : pieces)
        described += text::format("{}{} {}", described.empty() ? "" : ", ", piece.name,
                                  to_string(Timeline::from(timeline).state_at(0).layout.*piece.cell));
    return described;
}

void add_state(cli::Json& json, const replay::Timeline& timeline) {
    const Timeline& game = Timeline::from(timeline);
    for (const Piece& piece : pieces) {
        const Cell cell = game.state().layout.*piece.cell;
        json[text::lower(piece.name)] = {cell.x, cell.y};
    }
    json["elon_awake"] = game.state().elon_awake;
    json["escapes_left"] = game.state().escapes_left;
    cli::Json hints = cli::Json::array();
    for (replay::Position position = 1; position <= game.cursor(); ++position)
        if (const std::optional<Events>& events = game.state_at(position).last; events && events->hint)
            hints.push_back(to_string(*events->hint));
    json["hints"] = std::move(hints);
}

cli::Json tally_json(const stats::Tally& tally) {
    cli::Json json{{"played", tally.played}, {"found", tally.won}, {"starman", tally.starman}};
    add_turns(json, tally);
    return json;
}

Expected<replay::SeedTest> read_seed_test(const cli::Arguments& arguments,
                                          const replay::Timeline& with_rules) {
    const Rules& rules = Timeline::from(with_rules).state().rules;
    SeedFilter filter;
    return text::store(filter.elon_within, arguments.number("elon-within", 1, max_size, filter.elon_within))
        .and_then([&] {
            return text::store(filter.min_walk, arguments.number("min-walk", 1, longest_walk(rules), 1));
        })
        .transform([&] { return seed_test(rules, filter); });
}

} // namespace

constinit const FrontEnd roadster_front_end{.play = play,
                                            .describe = describe,
                                            .describe_setup = describe_setup,
                                            .add_state = add_state,
                                            .tally_json = tally_json,
                                            .seed_filters = seed_filters,
                                            .seed_test = read_seed_test};

} // namespace glassbox::console
