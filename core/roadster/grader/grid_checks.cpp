#include "roadster/grader/checks.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/utf8.hpp"

#include <map>

namespace glassbox::roadster::grader {
namespace {

using text::format;

/// What lasts this many frames in a row is part of play, and no glimpse at the end of a game.
constexpr int lasting = 3;

constexpr std::u32string_view car_initials = U"RYPFTrypft"; ///< With Ford and Tesla.
constexpr std::u32string_view elon_initials = U"EMem";

Finding no_grid() {
    return {Outcome::Unknown, "No grid was seen on which the player moves. The assignment asks for none."};
}

/// Any other symbol may be a decoration.
bool is_initial(char32_t glyph) {
    return car_initials.contains(glyph) || elon_initials.contains(glyph);
}

std::string quoted(char32_t glyph) {
    std::string bytes;
    text::append_utf8(bytes, glyph);
    return text::quote(bytes);
}

int cells_between(Cell from, Cell to, Cell pitch) {
    return std::max(std::abs(from.x - to.x) / pitch.x, std::abs(from.y - to.y) / pitch.y);
}

/// The row or column in which most long pushes one way leave the player.
std::optional<int> wall_at(const Film& film, Direction way) {
    std::vector<int> stops;
    for (const Scene& scene : film.scenes) {
        int pushes = 0;
        std::optional<Cell> player;
        for (const Frame& frame : scene) {
            if (frame.player) player = frame.player;
            pushes = frame.move == way ? pushes + 1 : 0;
            if (pushes == longest_push && player)
                stops.push_back(neighbour({}, way).x != 0 ? player->x : player->y);
        }
    }
    for (const int stop : stops)
        if (const std::ptrdiff_t times = std::ranges::count(stops, stop);
            times >= 3 && times * 3 >= std::ssize(stops) * 2)
            return stop;
    return std::nullopt;
}

/// Where the player can stand, whatever border is drawn around it.
struct Room {
    Cell north_west;
    Cell south_east;

    [[nodiscard]] bool holds(Cell at) const {
        return at.x >= north_west.x && at.x <= south_east.x && at.y >= north_west.y && at.y <= south_east.y;
    }
};

std::optional<Room> room_of(const Film& film) {
    const std::optional<int> west = wall_at(film, Direction::West);
    const std::optional<int> north = wall_at(film, Direction::North);
    const std::optional<int> east = wall_at(film, Direction::East);
    const std::optional<int> south = wall_at(film, Direction::South);
    if (!west || !north || !east || !south) return std::nullopt;
    return Room{{*west, *north}, {*east, *south}};
}

/// In a window that follows the player, things slide the other way. A 3 by 3 has room for two such steps.
Finding window_is_3_by_3(const Film& film) {
    for (const Scene& scene : film.scenes)
        for (const char32_t glyph : std::u32string_view(U"RYry")) { // A P may be the player.
            int slides = 0;
            for (std::size_t at = 1; at < scene.size(); ++at) {
                const Frame& before = scene[at - 1];
                const Frame& after = scene[at];
                if (after.move != before.move) slides = 0;
                slides = advance_of(glyph, before, after).value_or(0) < 0 ? slides + 1 : 0;
                if (slides == 3)
                    return {Outcome::Fail,
                            format("Only the 3 by 3 around the player should show, but {} stayed "
                                   "in view across 4 cells as the player walked by.",
                                   quoted(glyph))};
            }
        }
    return no_grid();
}

/// The worst that one game shows outside the 3 by 3.
std::optional<Finding> find_far_thing(const Scene& scene, const Film& film) {
    std::optional<Finding> finding;
    std::vector<Cell> visited;
    int frames = 0;
    for (const Frame& frame : scene) {
        if (!frame.player) continue;
        // A step is not drawn when an escape from Elon follows it.
        if (!visited.empty() && frame.move) visited.push_back(film.step(visited.back(), *frame.move));
        if (frame.move) visited.push_back(film.step(*frame.player, *frame.move, -1));
        visited.push_back(*frame.player);

        const auto distance = [&](const Mark& mark) {
            return cells_between(mark.at, *frame.player, *film.pitch);
        };
        const auto far = std::ranges::find_if(frame.things, [&](const Mark& mark) {
            return is_initial(mark.glyph) && distance(mark) > sight_reach &&
                   !std::ranges::contains(visited, mark.at);
        });
        frames = far == frame.things.end() ? 0 : frames + 1;
        if (frames < lasting) continue;
        const bool was_met = std::ranges::any_of(
            visited, [&](Cell at) { return cells_between(at, far->at, *film.pitch) <= sight_reach; });
        finding = {was_met ? Outcome::Warn : Outcome::Fail,
                   format("Only the 3 by 3 around the player should show, but {} {} drawn {} cells away.",
                          quoted(far->glyph), was_met ? "was still" : "was", distance(*far))};
        if (!was_met) break;
    }
    return finding;
}

} // namespace

Finding room_is_15_by_15(const Film& film) {
    if (!film.pitch) return no_grid();
    const std::optional<Room> room = room_of(film);
    if (!room) return {Outcome::Unknown, "The player was not seen to stop at all four walls."};
    const int columns = ((room->south_east.x - room->north_west.x) / film.pitch->x) + 1;
    const int rows = ((room->south_east.y - room->north_west.y) / film.pitch->y) + 1;
    if (columns == room_size && rows == room_size) return {Outcome::Pass, "The room is 15 by 15."};
    const bool counts_its_walls = columns == room_size - 2 && rows == columns;
    return {
        counts_its_walls ? Outcome::Warn : Outcome::Fail,
        format("The room should be 15 by 15, but from wall to wall the player has {} columns and {} rows.",
               columns, rows)};
}

Finding shows_only_the_3_by_3(const Film& film) {
    if (!film.pitch) return window_is_3_by_3(film);
    std::optional<Finding> warning;
    int near = 0;
    for (const Scene& scene : film.scenes) {
        const std::optional<Finding> finding = find_far_thing(scene, film);
        if (finding && finding->outcome == Outcome::Fail) return *finding;
        if (!warning) warning = finding;
        for (const Frame& frame : scene)
            for (const Mark& mark : frame.things)
                if (frame.player)
                    near += cells_between(mark.at, *frame.player, *film.pitch) <= sight_reach ? 1 : -1;
    }
    if (warning) return *warning;
    if (near < 0)
        return {Outcome::Warn,
                "Symbols were drawn outside the 3 by 3. Check that they are not the cars or Elon."};
    return {Outcome::Pass, "No car and no Elon was seen outside the 3 by 3 around the player."};
}

Finding things_keep_their_places(const Film& film) {

    const std::optional<Room> room = room_of(film);
    if (!room) return {Outcome::Unknown, "No grid with four walls was seen."};
    std::optional<Finding> warning;
    for (const Scene& scene : film.scenes) {
        std::map<std::pair<int, int>, char32_t> cars;
        for (const Frame& frame : scene)
            for (const auto& [glyph, at] : frame.things) {
                if (!frame.player || !is_initial(glyph)) continue;
                // Further from the room, a letter may be part of a caption.
                const bool is_near = cells_between(at, *frame.player, *film.pitch) <= sight_reach;
                if (!room->holds(at) && is_near && elon_initials.contains(glyph))
                    return {Outcome::Fail,
                            format("Elon should stay in the room, but {} was drawn in or beyond a wall.",
                                   quoted(glyph))};
                if (room->holds(at) && car_initials.contains(glyph)) cars.try_emplace({at.x, at.y}, glyph);
                if (const auto car = cars.find({at.x, at.y}); car != cars.end() && car->second != glyph)
                    warning = {Outcome::Warn,
                               format("Two things were on one cell: {} was drawn where {} stands.",
                                      quoted(glyph), quoted(car->second))};
            }
    }
    return warning.value_or(
        Finding{Outcome::Pass, "Nothing was seen in a wall, or on another thing's cell."});
}

} // namespace glassbox::roadster::grader
