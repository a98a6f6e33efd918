#include "roadster/checks/rooms.hpp"

#include "glassbox/roadster/engine.hpp"
#include "roadster/notation.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"
#include "support/text/utf8.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::roadster::checks {
namespace {

using marking::Finding;
using marking::Outcome;

/// A word has mostly different letters, unlike the row "xxxxRxx". Some programs space their letters out.
bool is_prose(std::string_view line) {
    std::set<char> letters;
    for (const char c : line)
        if (c >= 'a' && c <= 'z') letters.insert(c);
    return letters.size() > 4 || std::ranges::any_of(text::words_of(line), [](std::string_view word) {
               return word.size() >= 3 && !text::is_digit(word[0]) &&
                      std::set<char>(word.begin(), word.end()).size() * 2 > word.size() + 2;
           });
}

std::string packed(std::string_view text) {
    return text::replace_all(text::lower(text), " ", "");
}

/// One step of a proved route. The cells are counted from the Roadster.
struct Step {
    const Room* room = nullptr;
    std::size_t move = 0; ///< In the wavering game.
    Cell from;
    Cell to;

    [[nodiscard]] bool is_nearer() const { return walk(to, {}) < walk(from, {}); }
};

std::vector<Step> steps_of(std::span<const Room> rooms) {
    std::vector<Step> steps;
    for (const Room& room : rooms) {
        Cell at{-room.car.x, -room.car.y};
        for (std::size_t move = room.approach.size(); move + 1 < room.wavering.moves.size(); ++move)
            at = steps.emplace_back(&room, move, at, neighbour(at, *direction_of(room.wavering.moves[move])))
                     .to;
    }
    return steps;
}

/// Whether some usual measure of distance puts all the `near` steps nearer than all the `far` ones.
bool is_split_by_distance(std::span<const Step> near, std::span<const Step> far) {
    using Measure = int (*)(Cell);
    const std::array<Measure, 5> measures{
        [](Cell at) { return walk(at, {}); }, [](Cell at) { return reach(at, {}); },
        [](Cell at) { return (at.x * at.x) + (at.y * at.y); }, [](Cell at) { return std::abs(at.x); },
        [](Cell at) { return std::abs(at.y); }};
    return !near.empty() && !far.empty() && std::ranges::any_of(measures, [&](Measure measure) {
        const auto distance = [&](const Step& step) { return measure(step.to); };
        return distance(std::ranges::max(near, {}, distance)) < distance(std::ranges::min(far, {}, distance));
    });
}

/// A message in any words is a true hint if it comes only after steps of one kind, or only near the car.
std::optional<std::string> true_hint_among(const std::vector<Step>& steps) {
    constexpr std::size_t beyond_chance = 14;
    std::map<std::string, std::vector<Step>> with;
    for (const Step& step : steps)
        for (const std::string& message : messages_on(step.room->wavering.replies[step.move].text))
            with[message].push_back(step);
    for (const auto& [message, said] : with) {
        std::vector<Step> silent = steps;
        std::erase_if(silent, [&](const Step& step) {
            return messages_on(step.room->wavering.replies[step.move].text).contains(message);
        });
        const bool is_of_one_kind =
            std::ranges::count(said, said.front().is_nearer(), &Step::is_nearer) == std::ssize(said);
        const bool is_in_several_rooms = said.front().room != said.back().room;
        if (said.size() >= beyond_chance && is_in_several_rooms &&
            (is_of_one_kind || is_split_by_distance(said, silent)))
            return message;
    }
    return std::nullopt;
}

using Picture = std::vector<std::u32string>;

/// A screen's longest run of lines with no prose.
Picture picture_on(std::string_view screen) {
    Picture longest;
    Picture rows;
    for (std::string_view line : text::split(screen, "\n")) {
        if (is_prose(line)) {
            rows.clear();
            continue;
        }
        std::u32string& row = rows.emplace_back();
        for (; const std::optional<text::Character> next = text::first_character(line);
             line.remove_prefix(next->bytes))
            row += next->code_point;
        if (rows.size() > longest.size()) longest = rows;
    }
    return longest;
}

char32_t glyph_at(const Picture& picture, Cell at) {
    return at.x >= 0 && at.y >= 0 && at.y < std::ssize(picture) && at.x < std::ssize(picture[at.y])
               ? picture[at.y][at.x]
               : U' ';
}

std::vector<Cell> places_of(char32_t glyph, const Picture& picture) {
    std::vector<Cell> places;
    for (int y = 0; y < std::ssize(picture); ++y)
        for (int x = 0; x < std::ssize(picture[y]); ++x)
            if (picture[y][x] == glyph) places.push_back({x, y});
    return places;
}

/// Where the pictures of these steps have the Roadster. No symbol is known, so the player is the one that is
/// always where the moves put it, at some pitch.
std::optional<Cell> place_of_car(std::span<const Step> steps, std::span<const Picture> pictures) {
    std::set<char32_t> glyphs;
    for (const std::u32string& row : pictures.back()) glyphs.insert(row.begin(), row.end());
    for (const char32_t glyph : glyphs)
        for (const Cell pitch : {Cell{1, 1}, {2, 1}, {3, 1}, {4, 1}, {2, 2}, {4, 2}}) {
            // A label beside the grid may have the player's letter too.
            const std::vector<Cell> places = places_of(glyph, pictures.back());
            for (const Cell last : places.size() > 2 ? std::vector<Cell>{} : places) {
                const Cell car{last.x - (steps.back().to.x * pitch.x),
                               last.y - (steps.back().to.y * pitch.y)};
                if (std::ranges::equal(steps, pictures, [&](const Step& step, const Picture& picture) {
                        return glyph_at(picture, {car.x + (step.to.x * pitch.x),
                                                  car.y + (step.to.y * pitch.y)}) == glyph;
                    }))
                    return car;
            }
        }
    return std::nullopt;
}

} // namespace

marking::Words messages_on(std::string_view screen) {
    marking::Words messages;
    for (const std::string_view line : text::split(screen, "\n")) {
        if (!is_prose(line) && !text::mentions(packed(line), {"warmer", "colder"})) continue;
        std::string shape;
        for (const char c : text::trim(line))
            if (!text::is_digit(c) || !shape.ends_with('#'))
                shape += text::is_digit(c) ? '#' : text::lower(c);
        messages.insert(shape);
    }
    return messages;
}

Moves across(int cells) {
    Moves moves(std::abs(cells), cells < 0 ? 'a' : 'd');
    return moves;
}

Moves down(int cells) {
    Moves moves(std::abs(cells), cells < 0 ? 'w' : 's');
    return moves;
}

bool Survey::says(const Game& game, std::size_t move, std::string_view word) {
    const std::string wanted = packed(word);
    return std::ranges::any_of(text::split(game.replies.at(move).text, "\n"), [&](std::string_view line) {
        return packed(line).contains(wanted) && !game.opening.contains(line);
    });
}

bool Survey::says_lost(const Game& game) const {
    return game.has_ending() &&
           std::ranges::any_of(messages_on(game.replies.back().text), [&](const std::string& message) {
               return !message.contains('#') && packed(message).contains(packed(declared_->lost));
           });
}

void Survey::note_loss(const Game& game) {
    has_seen_loss_ = true;
    other_messages_.merge(messages_on(game.replies.back().text));
}

bool Survey::is_won(const Game& game) const {
    if (!game.has_ending()) return false;
    if (!declared_->won.empty()) return says(game, game.replies.size() - 1, declared_->won);
    if (says_lost(game)) return false;
    // These words only suggest which ending to prove. Hints that lead to another one overrule them.
    bool looks_won = false;
    for (const std::string& message : messages_on(game.replies.back().text)) {
        if (other_messages_.contains(message)) continue;
        if (has_seen_loss_ && win_messages_.contains(message)) return true;
        if (!message.contains('#') &&
            text::mentions(message, {"yugo", "pinto", "wrong", "lose", "lost", "not "}))
            return false;
        looks_won = looks_won || (text::mentions(message, {"roadster", "tesla", "win", "won"}) &&
                                  !message.contains(": #"));
    }
    return looks_won;
}

/// Along each axis, the car is as far as the hints stay warmer.
std::optional<Cell> Survey::follow_hints(const program::Start& start) {
    const auto warm_steps = [&](std::string_view way) {
        driver_->start(start);
        int steps = 0;
        while (steps < push() && driver_->move(way) && says(driver_->game(), steps, declared_->warmer))
            ++steps;
        return steps + (driver_->game().has_ending() && is_won(driver_->game()) ? 1 : 0);
    };
    const auto distance = [&](std::string_view ahead, std::string_view back) {
        const int steps = warm_steps(ahead);
        return steps > 0 ? steps : -warm_steps(back);
    };
    const Cell car{distance("d", "a"), distance("s", "w")};
    return car == Cell{} ? std::nullopt : std::optional(car);
}

/// Walks the room column by column from a corner. After a loss, a fresh run takes up the same column.
void Survey::sweep(const program::Start& start) {
    const int size = declared_->size.value_or(Rules{}.size);
    // Hints may be true on one side of the car alone, so rooms take the corners in turn.
    const Cell inward{rooms_.size() % 2 == 0 ? 1 : -1, (rooms_.size() + 1) / 2 % 2 == 0 ? 1 : -1};
    const Moves corner = across(-inward.x * push()) + down(-inward.y * push());
    const auto is_known = [&] { return !rooms_.empty() && rooms_.back().start == start; };
    for (int column = 0; column < size && !(is_known() && has_seen_wrong_car_) && !driver_->is_spent();
         ++column) {
        if (driver_->start(start, corner).is_over) return;
        driver_->move(across(inward.x * column));
        for (int way = inward.y; column < size && driver_->move(down(way * (size - 1))); way = -way)
            if (++column; !driver_->move(across(inward.x))) break;
        if (!driver_->game().has_ending()) continue;
        // Whatever stands still is met again by going straight along its column.
        const Moves top = corner + across(inward.x * column);
        const Game straight = driver_->start(start, top + down(inward.y * size));
        const int row = static_cast<int>(std::ssize(straight.moves) - std::ssize(top));
        const Cell cell{inward.x * column, inward.y * row};
        if (row < 0 || !straight.has_ending()) continue;
        if (is_won(straight)) {
            if (!is_known()) prove({.start = start, .approach = corner, .car = cell});
        } else if (const Moves other_way = corner + down(cell.y) + across(cell.x);
                   other_way != straight.moves && driver_->start(start, other_way).has_ending() &&
                   driver_->game().moves == other_way) {
            has_seen_wrong_car_ = true;
            note_loss(straight);
        }
    }
}

bool Survey::prove(Room room) {
    const auto ends_at_last = [&](const Moves& moves, Game& kept) {
        kept = driver_->start(room.start, room.approach + moves);
        return kept.has_ending() && kept.moves == room.approach + moves;
    };
    if (walk(room.car, {}) < 3 || !ends_at_last(across(room.car.x) + down(room.car.y), room.direct))
        return false;
    // Hints that lead to the same kind of loss each time would still be wrong.
    if (!is_won(room.direct) && (says_lost(room.direct) || !rooms_.empty())) return false;
    const Moves other_way = down(room.car.y) + across(room.car.x);
    // Each step back gives Elon more time, so fewer are taken if the first try is lost.
    for (const std::size_t stride : {1, 4}) {
        Moves moves;
        for (std::size_t at = 0; at < other_way.size(); ++at) {
            const char ahead = other_way[at];
            moves += ahead;
            if (at % stride == 0 && at + 1 < other_way.size())
                moves += {"sdwa"[std::string_view("wasd").find(ahead)], ahead};
        }
        if (!ends_at_last(moves, room.wavering) || says_lost(room.wavering) != says_lost(room.direct))
            continue;
        for (std::size_t at = 0; at + 1 < room.wavering.replies.size(); ++at)
            other_messages_.merge(messages_on(room.wavering.replies[at].text));
        if (rooms_.empty()) win_messages_ = messages_on(room.direct.replies.back().text);
        rooms_.push_back(std::move(room));
        return true;
    }
    return false;
}

void Survey::find_rooms() {
    constexpr int most_seeds = 30;
    constexpr int most_sweeps = 14;
    constexpr int sweeps_for_a_wrong_car = 2;
    constexpr std::size_t enough = 7;
    for (int number = 1, sweeps = 0; number <= most_seeds && rooms_.size() < enough && !driver_->is_spent();
         ++number) {
        const program::Start start{.seed = marking::seed_number(number)};
        const std::optional<Cell> car = follow_hints(start);
        const bool is_found = car && prove({.start = start, .car = *car});
        const bool wants_wrong_car = !has_seen_wrong_car_ && sweeps < sweeps_for_a_wrong_car;
        if ((!is_found || wants_wrong_car) && ++sweeps <= most_sweeps) sweep(start);
    }
}

program::Recording Survey::proof(const Room& room, const Moves& moves) {
    driver_->start(room.start, moves);
    return driver_->recording();
}

Finding Survey::judge_hints() {
    constexpr std::size_t fewest_rooms = 3;
    if (rooms_.size() < fewest_rooms)
        return marking::doubt(text::format(
            "The Roadster was found for sure in only {}. If a win has a word of its own, give it with --won.",
            text::counted(std::ssize(rooms_), "room")));
    const std::vector<Step> steps = steps_of(rooms_);
    std::vector<Step> warmer;
    std::vector<Step> colder;
    std::vector<Step> untrue;
    for (const Step& step : steps) {
        const bool is_warmer = says(step.room->wavering, step.move, declared_->warmer);
        if (is_warmer == says(step.room->wavering, step.move, declared_->colder)) continue;
        (is_warmer ? warmer : colder).push_back(step);
        if (is_warmer != step.is_nearer()) untrue.push_back(step);
    }
    const std::string extent = text::format("over {} steps in {} rooms where the Roadster's place was proved",
                                            steps.size(), rooms_.size());
    if (warmer.empty() || colder.empty()) {
        if (const std::optional<std::string> hint = true_hint_among(steps))
            return {Outcome::Pass, text::format("{} was true, {}.", text::quote(*hint), extent)};
        return marking::doubt(text::format(
            "No message followed the distance, {}. Give the words of its hints with --warmer and --colder.",
            extent));
    }
    // A program may go by the larger of the two distances, which many steps leave as it is, or by how near
    // the car is.
    const auto is_a_tie = [](const Step& step) { return reach(step.from, {}) == reach(step.to, {}); };
    const auto is_like_the_first = [&](const Step& step) {
        return is_a_tie(step) && step.is_nearer() == untrue.front().is_nearer();
    };
    if (std::ranges::all_of(untrue, is_like_the_first) || is_split_by_distance(warmer, colder))
        return {Outcome::Pass,
                text::format("All {} hints were true, {}.", warmer.size() + colder.size(), extent)};
    if (2 * (warmer.size() + colder.size()) < steps.size())
        return marking::doubt(
            "It hints only now and then, and not always about the last step. Check the hints by hand.");

    const Step shown =
        std::ranges::min(untrue, {}, [&](const Step& step) { return std::pair(is_a_tie(step), step.move); });
    return marking::failure(
        text::format("{} of {} hints were false. Move {} went from {} to {} steps from the Roadster, and was "
                     "called {}. From there, the Roadster is {} {} and {} {}.",
                     untrue.size(), warmer.size() + colder.size(), shown.move + 1, walk(shown.from, {}),
                     walk(shown.to, {}),
                     text::printable(shown.is_nearer() ? declared_->colder : declared_->warmer),
                     std::abs(shown.to.x), shown.to.x > 0 ? "west" : "east", std::abs(shown.to.y),
                     shown.to.y > 0 ? "north" : "south"),
        proof(*shown.room, shown.room->wavering.moves.substr(0, shown.move + 1)));
}

Finding Survey::judge_view() {
    constexpr std::size_t most_things = 4;
    constexpr int far = 3;
    int hidden = 0;
    for (const Room& room : rooms_) {
        const std::vector<Step> steps = steps_of({&room, 1});
        std::vector<Picture> pictures;
        pictures.reserve(steps.size());
        for (const Step& step : steps) pictures.push_back(picture_on(room.wavering.replies[step.move].text));
        const std::optional<Cell> car = place_of_car(steps, pictures);
        if (!car || reach(steps.front().to, {}) < far) continue;
        // Next to the car, its place shows its symbol. The first step that shows the same tells how far one
        // can see.
        const char32_t glyph = glyph_at(pictures.back(), *car);
        if (places_of(glyph, pictures.back()).size() > most_things) continue;
        const auto first = static_cast<std::size_t>(
            std::ranges::find(pictures, glyph,
                              [&](const Picture& picture) { return glyph_at(picture, *car); }) -
            pictures.begin());
        if (const int seen_from = reach(steps[first].to, {});
            seen_from > sight_reach &&
            (room.approach.empty() || glyph_at(picture_on(room.wavering.opening), *car) == glyph))
            return marking::failure(text::format("Only the 3 by 3 around the player should show, but the "
                                                 "Roadster was drawn {} cells away.",
                                                 seen_from),
                                    proof(room, room.wavering.moves.substr(0, steps[first].move + 1)));
        ++hidden;
    }
    if (hidden == 0)
        return {Outcome::Unknown,
                "No grid was seen on which the player moves to the Roadster. The assignment asks for none."};
    return {Outcome::Pass, text::format("In {}, the Roadster showed only from the next cell.",
                                        text::counted(hidden, "room"))};
}

} // namespace glassbox::roadster::checks
