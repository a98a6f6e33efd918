#include "roadster/game.hpp"

#include "glassbox/roadster/detail/purposes.hpp"
#include "roadster/story.hpp"
#include "roadster/trail.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <nlohmann/json.hpp>

namespace glassbox::roadster {
namespace {

using text::Ink;

constexpr std::array<std::string_view, 3> sound_names{"silence", "snoring", "footsteps"};

/// The steps from one corner of the room to the opposite one.
constexpr int longest_walk(int size) {
    return 2 * (size - 1);
}

struct Glyph {
    char character = ' ';
    Ink ink = Ink::Plain;
};

Glyph glyph_at(Cell cell, const View& seen, bool visited) {
    if (cell == seen.player) return {'@', Ink::Bold};
    if (cell == seen.elon) return {seen.elon_awake ? 'E' : 'z', Ink::Yellow};
    if (cell == seen.roadster) return {'R', Ink::Red};
    if (cell == seen.yugo) return {'Y', Ink::Blue};
    if (cell == seen.pinto) return {'P', Ink::Blue};
    if (visited) return {'+'};
    return reach(cell, seen.player) <= sight_reach ? Glyph{} : Glyph{'.', Ink::Faint};
}

Ink ink_of(Tone tone) {
    switch (tone) {
    case Tone::Plain: return Ink::Plain;
    case Tone::Warmer: return Ink::Red;
    case Tone::Colder: return Ink::Blue;
    case Tone::Danger: return Ink::Yellow;
    }
    std::unreachable();
}

/// Roadster on the console, with its room drawn in characters.
class Narrator final : public glassbox::Narrator {
public:
    using glassbox::Narrator::Narrator;

    void begin() override {
        say("Roadster", Ink::Bold);
        for (const std::string_view line : story) say(line);
        say("Move with w (north), a (west), s (south) and d (east), then Enter. q quits.");
        if (is_only_words()) {
            say("? says where you are.");
            return recap();
        }
        say("@ you   R Roadster   Y Yugo   P Pinto   z Elon asleep   E Elon awake   + trail   . dark");
        tell();
    }

    void before_move() override { draw_room(); }

    std::string_view prompt() const override { return "Move: "; }

    /// One move, or several in a row as in "wwa".
    Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const override {
        std::vector<std::string_view> letters = Game::split_moves(answer, {});
        if (letters.empty()) return refuse("Not a move: type w, a, s, d or q.");
        for (const std::string_view letter : letters)
            if (!Game::parse_move(letter, {}))
                return refuse(text::format("Not a move: {} is not w, a, s, d or q.", text::quote(answer)));
        return letters;
    }

    void after_move() override {
        tell();
        if (is_only_words() && state().result == Result::Playing) tell_place();
    }

    void end() override {
        draw_room();
        const Ending told = ending(view(state()));
        say(told.title, Ink::Bold);
        say(told.reason);
    }

    void recap() override {
        const View seen = view(state());
        if (seen.result != Result::Playing) return end();
        tell_place();
        say(text::format(
            "The room runs from A1 in the north-west to {}. {} taken. Elon is {}, and your escape is {}.",
            to_string(Cell{seen.rules.size - 1, seen.rules.size - 1}), text::counted(seen.turns, "turn"),
            seen.elon_awake ? "awake" : "asleep", seen.escapes_left > 0 ? "ready" : "spent"));
        trail_.follow(GameViews(timeline()));
        const View known = trail_.with_remembered_cars(GameViews(timeline()));
        for (const auto& [name, car] :
             {std::pair{"Roadster", &View::roadster}, {"Yugo", &View::yugo}, {"Pinto", &View::pinto}})
            if (known.*car && !(seen.*car))
                say(text::format("You saw the {} at {}.", name, to_string(*(known.*car))));
        tell();
    }

private:
    void tell_place() const {
        const View seen = view(state());
        std::string place = "You are at " + to_string(seen.player);
        for (const Direction direction : directions)
            if (!is_inside(neighbour(seen.player, direction), seen.rules.size))
                place += text::format(", by the {} wall", to_string(direction));
        say(place + '.');
        if (is_revealed()) say(text::format("Revealed: {}.", Game::describe_setup(state())));
    }

    [[nodiscard]] const State& state() const { return GameTimeline::from(timeline()).state(); }

    void tell() const {
        for (const Message& message : narrate(view(state()))) say(message.text, ink_of(message.tone));
    }

    void draw_room() {
        if (is_only_words()) return;
        const View seen = is_revealed() ? revealed_view(state()) : view(state());
        trail_.follow(GameViews(timeline()));

        std::string letters = "  ";
        for (int x = 0; x < seen.rules.size; ++x) letters += {' ', static_cast<char>('A' + x)};
        say();
        say(letters);
        for (int y = 0; y < seen.rules.size; ++y) {
            std::string row = text::format("{:2}", y + 1);
            for (int x = 0; x < seen.rules.size; ++x) {
                const Glyph glyph = glyph_at({x, y}, seen, trail_.has_visited({x, y}, timeline().cursor()));
                row += ' ' + printer().inked({&glyph.character, 1}, glyph.ink);
            }
            say(row);
        }
        say(text::format("Turns: {}   You: {}   Elon: {}   Escape: {}", seen.turns, to_string(seen.player),
                         seen.elon_awake ? "awake" : "asleep", seen.escapes_left > 0 ? "ready" : "spent"));
    }

    Trail trail_;
};

} // namespace

GameFacts Game::facts() {
    return {
        .name = "roadster",
        .title = "Roadster",
        .move_separator = "",
        .move_characters = "wasd",
        .rules = {{"size", "N", "the room's side, 9 to 25 (default 15)"},
                  {"hunt", "N", "how often Elon heads for you, 0 to 100 (default 0)"},
                  {"decoys", "RULE", "a wrong car will wake (default) or catch while he sleeps"},
                  {"wake", "N", "the least chance that a step wakes Elon, 3 to 100 (default 3)"}},
        .levels = {{"classic", "Classic", "The lab's game. Elon sleeps deeply and wanders.", ""},
                   {"restless", "Restless", "He wakes sooner, and hunts half the time.", "hunt=50 wake=10"},
                   {"hunted", "Hunted", "He soon wakes, and always heads for you.", "hunt=100 wake=25"},
                   {"nightmare", "Nightmare", "Your first step wakes him. Run.", "hunt=100 wake=100"}},
        .setup = {"layout", "CELLS", "Roadster, Yugo, Pinto, Elon, player, such as H3,A1,B7,K9,O15"},
        .seed_filters = {{.flag = {"elon-within", "N", "Elon starts at reach N or less of the player"},
                          .label = "Elon within reach",
                          .range = {{.lowest = 1, .highest = max_size - 1, .suggested = 3}}},
                         {.flag = {"min-walk", "N", "the Roadster is a walk of N or more away"},
                          .label = "Roadster's walk from",
                          .range = {{.lowest = 1, .highest = longest_walk(max_size), .suggested = 10}}}},
        .breakpoints = {"Elon wakes", "an encounter"},
        .endings = {{Result::Starman, "Starman"}},
        .columns = {{"Found", Result::Won}, {"Starman", Result::Starman}},
        .help =
            {.summary = text::format("{} {} {}", story[0], story[1], story[2]),
             .points = {"You see only the 3 by 3 around you.",
                        "Each step is warmer or colder: nearer to the Roadster, or further from it.",
                        "A step may wake Elon: 50% next to him, 20% two cells away, 3% further off.",
                        "On harder levels he wakes more easily.",
                        "Bumping into him or getting into a wrong car always wakes him.",
                        "Within three cells you hear him snore, or walk. A dashed box shows how far.",
                        "The map remembers the cars that you saw, and where you heard snoring or footsteps.",
                        "Once awake he moves after you. The first time he gets next to you, you bolt.",
                        "The second time you are the Starman.",
                        "Getting into a wrong car while he is awake makes you the Starman at once."},
             .by_keys = {"Move with WASD, the arrows, or a click on a cell beside you."},
             .by_touch = {"Tap an arrow to move."},
             .keys = "WASD, arrows",
             .keys_effect = "move",
             .examples = {"glassbox play roadster --hunt 75 --record hunt.glassbox",
                          "glassbox play roadster --level hunted --seed today",
                          "glassbox seeds roadster --from 1 --to 500 --elon-within 2 --min-walk 15"}},
    };
}

Expected<Layout> Game::parse_setup(std::string_view typed, const Rules& rules) {
    return parse_layout(typed, rules).transform_error([&](const Error& cause) {
        return Error{text::format("layout {}: {}", text::quote(typed), cause.message)};
    });
}

/// One piece for each character, so that an error quotes a whole one.
std::vector<std::string_view> Game::split_moves(std::string_view moves, const Rules& /*rules*/) {
    std::vector<std::string_view> letters;
    letters.reserve(moves.size());
    while (!moves.empty()) {
        const std::string_view letter = text::take_character(moves);
        if (letter.front() != ',' && !text::is_space(letter.front())) letters.push_back(letter);
    }
    return letters;
}

Expected<Direction> Game::parse_move(std::string_view typed, const Rules& /*rules*/) {
    if (typed.size() == 1)
        if (const std::optional<Direction> direction = direction_of(typed.front())) return *direction;
    return refuse("a move is w, a, s or d");
}

std::string Game::label(const View& seen) {
    if (seen.result == Result::Quit) return "quit";
    if (!seen.last) return "start at " + to_string(seen.player);
    const Events& events = *seen.last;
    std::string label(to_string(events.move));
    label += events.stepped_to ? " to " + to_string(*events.stepped_to) : " into Elon";
    if (events.hint) label.append(", ").append(to_string(*events.hint));
    if (events.wrong_car) label.append(", the ").append(to_string(*events.wrong_car));
    if (events.elon_woke) label += ", Elon wakes";
    if (events.encounter) label += ", encounter";
    if (events.bolted) label += ", bolt to " + to_string(seen.player);
    if (seen.result == Result::Won) label += ", the Roadster";
    if (seen.result == Result::Starman) label += ", Starman";
    return label;
}

bool Game::breaks(const View& seen, std::size_t breakpoint) {
    return seen.last && (breakpoint == 0 ? seen.last->elon_woke : seen.last->encounter);
}

std::vector<Field> Game::known_fields(const View& seen) {
    const std::optional<Hint> hint = seen.last ? seen.last->hint : std::nullopt;
    return {
        {"player", to_string(seen.player), "Your cell."},
        {"elon_awake", text::yes_or_no(seen.elon_awake), "Once awake, he moves after each of your steps."},
        {"hint", std::string(hint ? to_string(*hint) : "none"), "Whether the step shortened the walk."},
        {"sound", std::string(sound_names.at(std::to_underlying(seen.sound))), "Heard at reach 3 or less."},
        {"escapes_left", std::to_string(seen.escapes_left), "Encounters that you can still bolt from."},
        {"turns", std::to_string(seen.turns), "Turns taken so far."},
        {"result", std::string(to_string(seen.result)), "playing, won, starman or quit."},
        {"last", seen.last ? label(seen) : "none", "What happened on the turn that led here."},
        {"size", std::to_string(seen.rules.size), "Rule: the room's side, in cells."},
        {"hunt", std::to_string(seen.rules.hunt), "Rule: how often, in percent, Elon heads for you."},
        {"decoys", std::string(to_string(seen.rules.decoys)), "Rule: what a wrong car does while he sleeps."},
        {"wake", std::to_string(seen.rules.wake),
         "Rule: the least chance, in percent, that a step wakes him."},
    };
}

std::vector<Field> Game::hidden_fields(const State& state) {
    const Layout& room = state.layout;
    return {
        {"elon", to_string(room.elon), "Elon's cell."},
        {"roadster", to_string(room.roadster), "The car to find."},
        {"yugo", to_string(room.yugo), "A wrong car."},
        {"pinto", to_string(room.pinto), "The other wrong car."},
        {"colder_streak", std::to_string(state.colder_streak), "Colder steps in a row; 2 suggests turning."},
        {"dice", text::format("{:016x}", state.dice.generator().state()),
         "The state of stream 2's generator."},
    };
}

std::string Game::explain_deal(const State& first, std::span<const Draw> draws, int index) {
    const Draw& draw = draws[index];
    const int size = first.rules.size;
    const std::string cell = to_string(Cell{.x = draw.result % size, .y = draw.result / size});
    const std::span<const Draw> later = draws.subspan(index + 1);
    if (!later.empty() && later.front().purpose == draw.purpose) return cell + " is taken: draw again";
    if (draw.purpose == purpose::place.back() && !later.empty())
        return text::format("{} is {}, but the wrong cars wall off a corner: deal again", draw.result, cell);
    return text::format("{0} mod {1} and {0} div {1} make {2}", draw.result, size, cell);
}

std::string Game::explain_turn(const State& before, const State& after, const Draw& draw) {
    const auto against = [&](int chance, std::string_view under, std::string_view otherwise) {
        const bool is_under = draw.result < chance;
        return text::format("{} is {}under {}: {}", draw.result, is_under ? "" : "not ", chance,
                            is_under ? under : otherwise);
    };
    const Layout& room = after.layout;
    if (draw.purpose == purpose::wake)
        return against(wake_chance_under(after.rules, reach(room.player, room.elon)), "Elon wakes",
                       "Elon sleeps on");
    if (draw.purpose == purpose::hunt) return against(after.rules.hunt, "Elon heads for you", "Elon wanders");
    if (draw.purpose == purpose::elon_move)
        return text::format("Entry {} of his list: Elon goes from {} to {}", draw.result,
                            to_string(before.layout.elon), to_string(room.elon));
    return text::format("Entry {} of the far cells: you bolt to {}", draw.result, to_string(room.player));
}

std::string Game::describe_setup(const State& first) {
    std::string described;
    for (const Piece& piece : pieces)
        described += text::format("{}{} {}", described.empty() ? "" : ", ", piece.name,
                                  to_string(first.layout.*piece.cell));
    return described;
}

void Game::add_json(Json& json, std::span<const State> states) {
    const State& now = states.back();
    for (const Piece& piece : pieces) {
        const Cell cell = now.layout.*piece.cell;
        json[text::lower(piece.name)] = {cell.x, cell.y};
    }
    json["elon_awake"] = now.elon_awake;
    json["escapes_left"] = now.escapes_left;
    Json hints = Json::array();
    for (const State& state : states)
        if (state.last && state.last->hint) hints.push_back(to_string(*state.last->hint));
    json["hints"] = std::move(hints);
}

Expected<SeedTest> Game::seed_test(const Rules& rules, std::span<const text::Pair> filters) {
    const auto number = [&](std::string_view name, int highest, int otherwise) -> Expected<int> {
        const text::Pair* given = text::find_pair(filters, name);
        return given == nullptr ? otherwise : text::parse_number(name, given->value, 1, highest);
    };
    const Expected<int> elon_within = number("elon-within", max_size, max_size);
    if (!elon_within) return std::unexpected(elon_within.error());
    const Expected<int> min_walk = number("min-walk", longest_walk(rules.size), 1);
    if (!min_walk) return std::unexpected(min_walk.error());
    return [rules, within = *elon_within, least = *min_walk](Seed seed) {
        const Layout room = deal(rules, seed).value().setup;
        return reach(room.player, room.elon) <= within && walk(room.player, room.roadster) >= least;
    };
}

std::unique_ptr<glassbox::Narrator> Game::narrator(const Timeline& timeline, text::Printer printer,
                                                   Reveal reveal) {
    return std::make_unique<Narrator>(timeline, printer, reveal);
}

View revealed_view(const State& state) {
    View seen = view(state);
    seen.roadster = state.layout.roadster;
    seen.yugo = state.layout.yugo;
    seen.pinto = state.layout.pinto;
    seen.elon = state.layout.elon;
    return seen;
}

} // namespace glassbox::roadster

template class glassbox::TimelineOf<glassbox::roadster::Game>;
