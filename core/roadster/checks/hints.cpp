// Holding what a program says and draws to where the Roadster was proved to be.
#include "roadster/checks/rooms.hpp"

#include "glassbox/roadster/engine.hpp"
#include "roadster/notation.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::roadster::checks {
namespace {

using marking::Finding;
using marking::Outcome;

/// One step of a proved route. The cells are counted from the Roadster.
struct RouteStep {
    const Room* room = nullptr;
    std::size_t move = 0; ///< In the wavering game.
    Cell from;
    Cell to;

    [[nodiscard]] bool is_nearer() const { return walk(to, {}) < walk(from, {}); }
};

std::vector<RouteStep> steps_of(std::span<const Room> rooms) {
    std::vector<RouteStep> steps;
    for (const Room& room : rooms) {
        Cell at{-room.car.x, -room.car.y};
        for (std::size_t move = room.approach.size(); move + 1 < room.wavering.moves.size(); ++move)
            at = steps.emplace_back(&room, move, at, neighbour(at, *direction_of(room.wavering.moves[move])))
                     .to;
    }
    return steps;
}

/// Whether some usual measure of distance puts all the `near` steps nearer than all the `far` ones.
bool is_split_by_distance(std::span<const RouteStep> near, std::span<const RouteStep> far) {
    using Measure = int (*)(Cell);
    const std::array<Measure, 5> measures{
        [](Cell at) { return walk(at, {}); }, [](Cell at) { return reach(at, {}); },
        [](Cell at) { return (at.x * at.x) + (at.y * at.y); }, [](Cell at) { return std::abs(at.x); },
        [](Cell at) { return std::abs(at.y); }};
    return !near.empty() && !far.empty() && std::ranges::any_of(measures, [&](Measure measure) {
        const auto distance = [&](const RouteStep& step) { return measure(step.to); };
        return distance(std::ranges::max(near, {}, distance)) < distance(std::ranges::min(far, {}, distance));
    });
}

/// A message in any words is a true hint if it comes only after steps of one kind, or only near the car.
std::optional<std::string> true_hint_among(const std::vector<RouteStep>& steps) {
    constexpr std::size_t beyond_chance = 14;
    std::map<std::string, std::vector<RouteStep>> with;
    for (const RouteStep& step : steps)
        for (const std::string& message : messages_on(step.room->wavering.replies[step.move].text))
            with[message].push_back(step);
    for (const auto& [message, said] : with) {
        std::vector<RouteStep> silent = steps;
        std::erase_if(silent, [&](const RouteStep& step) {
            return messages_on(step.room->wavering.replies[step.move].text).contains(message);
        });
        const bool is_of_one_kind =
            std::ranges::count(said, said.front().is_nearer(), &RouteStep::is_nearer) == std::ssize(said);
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
std::optional<Cell> place_of_car(std::span<const RouteStep> steps, std::span<const Picture> pictures) {
    std::set<char32_t> glyphs;
    for (const std::u32string& row : pictures.back()) glyphs.insert(row.begin(), row.end());
    for (const char32_t glyph : glyphs)
        for (const Cell pitch : {Cell{1, 1}, {2, 1}, {3, 1}, {4, 1}, {2, 2}, {4, 2}}) {
            // A label beside the grid may have the player's letter too.
            const std::vector<Cell> places = places_of(glyph, pictures.back());
            for (const Cell last : places.size() > 2 ? std::vector<Cell>{} : places) {
                const Cell car{last.x - (steps.back().to.x * pitch.x),
                               last.y - (steps.back().to.y * pitch.y)};
                if (std::ranges::equal(steps, pictures, [&](const RouteStep& step, const Picture& picture) {
                        return glyph_at(picture, {car.x + (step.to.x * pitch.x),
                                                  car.y + (step.to.y * pitch.y)}) == glyph;
                    }))
                    return car;
            }
        }
    return std::nullopt;
}

} // namespace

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
    const std::vector<RouteStep> steps = steps_of(rooms_);
    std::vector<RouteStep> warmer;
    std::vector<RouteStep> colder;
    std::vector<RouteStep> untrue;
    for (const RouteStep& step : steps) {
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
    const auto is_a_tie = [](const RouteStep& step) { return reach(step.from, {}) == reach(step.to, {}); };
    const auto is_like_the_first = [&](const RouteStep& step) {
        return is_a_tie(step) && step.is_nearer() == untrue.front().is_nearer();
    };
    if (std::ranges::all_of(untrue, is_like_the_first) || is_split_by_distance(warmer, colder))
        return {Outcome::Pass,
                text::format("All {} hints were true, {}.", warmer.size() + colder.size(), extent)};
    if (2 * (warmer.size() + colder.size()) < steps.size())
        return marking::doubt(
            "It hints only now and then, and not always about the last step. Check the hints by hand.");

    const RouteStep shown = std::ranges::min(
        untrue, {}, [&](const RouteStep& step) { return std::pair(is_a_tie(step), step.move); });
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
        const std::vector<RouteStep> steps = steps_of({&room, 1});
        std::vector<Picture> pictures;
        pictures.reserve(steps.size());
        for (const RouteStep& step : steps)
            pictures.push_back(picture_on(room.wavering.replies[step.move].text));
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
