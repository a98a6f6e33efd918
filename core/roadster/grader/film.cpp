// No symbol is known in advance, so all are told apart by how they behave over thousands of screens. The
// picture is a screen's longest run of lines with no prose. What a place shows most of the time is backdrop.
// Of the rest, the player is the one that moves as the keys say, floor and trail are what comes in numbers,
// and whatever is left is a thing. A display that does not fit this gives no grid, and so no accusation.
#include "roadster/grader/film.hpp"

#include "support/text/scan.hpp"
#include "support/text/utf8.hpp"
#include "support/text/words.hpp"

#include <map>

namespace glassbox::roadster::grader {
namespace {

using Picture = std::vector<std::u32string>;

constexpr std::size_t widest_picture = 200;
constexpr int most_things = 4; ///< Three cars and Elon may share one symbol.

/// A word has mostly different letters, unlike the row "xxxxRxx".
bool is_prose(std::string_view line) {
    return std::ranges::any_of(text::words_of(line), [&](std::string_view word) {
        return word.size() >= (line.ends_with('!') ? 3 : 4) && !text::is_digit(word[0]) &&
               std::set<char>(word.begin(), word.end()).size() * 2 > word.size() + 2;
    });
}

Picture picture_on(std::string_view screen) {
    std::vector<std::string_view> longest;
    std::vector<std::string_view> rows;
    while (screen.contains('\n')) {
        const std::string_view line = text::take_line(screen);
        if (is_prose(line))
            rows.clear();
        else if (!line.empty() || !rows.empty())
            rows.push_back(line);
        if (!line.empty() && rows.size() >= longest.size()) longest = rows;
    }
    Picture picture;
    for (std::string_view rest : longest)
        for (std::u32string& row = picture.emplace_back(); !rest.empty() && row.size() < widest_picture;) {
            const text::Character character = text::first_character(rest).value_or(text::Character{});
            row += character.code_point;
            rest.remove_prefix(character.bytes);
        }
    return picture;
}

/// Finds what most of a series of values are, if there is such a value (Boyer and Moore's vote).
template <class Value>
struct Majority {
    Value leader{};
    int lead = 0;

    void vote(Value value) {
        if (lead == 0) leader = value;
        lead += value == leader ? 1 : -1;
    }
};

Picture backdrop_of(std::span<const Picture> pictures) {
    Majority<std::size_t> height;
    for (const Picture& picture : pictures)
        if (picture.size() >= 3) height.vote(picture.size());
    Picture backdrop(height.leader);
    for (std::size_t y = 0; y < backdrop.size(); ++y) {
        std::array<Majority<char32_t>, widest_picture> row;
        for (const Picture& picture : pictures)
            for (std::size_t x = 0; picture.size() == backdrop.size() && x < row.size(); ++x)
                row[x].vote(x < picture[y].size() ? picture[y][x] : U' ');
        for (const Majority<char32_t>& place : row) backdrop[y] += place.leader;
    }
    return backdrop;
}

Frame frame_of(const Picture& picture, const Picture& backdrop, std::optional<Direction> move) {
    Frame frame{.move = move, .is_drawn = !picture.empty() && picture.size() == backdrop.size()};
    for (std::size_t y = 0; frame.is_drawn && y < picture.size(); ++y)
        for (std::size_t x = 0; x < picture[y].size(); ++x)
            if (const char32_t glyph = picture[y][x]; glyph != U' ' && glyph != backdrop[y][x])
                frame.things.push_back({glyph, {static_cast<int>(x), static_cast<int>(y)}});
    return frame;
}

std::optional<Cell> place_of(char32_t glyph, const Frame& frame) {
    if (std::ranges::count(frame.things, glyph, &Mark::glyph) != 1) return std::nullopt;
    return std::ranges::find(frame.things, glyph, &Mark::glyph)->at;
}

/// The glyphs that come in numbers, in more than the odd frame.
std::set<char32_t> floor_of(const Film& film) {
    constexpr int often = 10;
    std::map<char32_t, int> crowded_frames;
    std::set<char32_t> floor;
    for (const Scene& scene : film.scenes)
        for (const Frame& frame : scene) {
            std::map<char32_t, int> counts;
            for (const Mark& mark : frame.things)
                if (++counts[mark.glyph] == most_things + 1 && ++crowded_frames[mark.glyph] == often)
                    floor.insert(mark.glyph);
        }
    return floor;
}

/// The pitch at which `glyph` obeys most moves, and hardly ever slips as it would on uneven rows.
std::optional<Cell> pitch_of(char32_t glyph, const Film& film) {
    constexpr int fewest_steps = 20;
    constexpr int slip = 2; // A longer jump is an escape from Elon.
    Majority<int> across;
    Majority<int> down;
    int moves = 0;
    int steps = 0;
    int slips = 0;
    for (const Scene& scene : film.scenes)
        for (std::size_t at = 1; at < scene.size(); ++at) {
            const Frame& before = scene[at - 1];
            const Frame& after = scene[at];
            const std::optional<Cell> from = place_of(glyph, before);
            const std::optional<Cell> to = place_of(glyph, after);
            if (!from || !to || from == to) continue;
            ++moves;
            const int advance = advance_of(glyph, before, after).value_or(0);
            if (advance > 0) (from->y == to->y ? across : down).vote(advance);
            if (advance > 0)
                ++steps;
            else if (reach(*from, *to) <= slip)
                ++slips;
        }
    const bool is_even = (across.lead + down.lead) * 10 >= moves * 9 && slips * 100 <= steps;
    if (!is_even || std::min(across.lead, down.lead) < fewest_steps) return std::nullopt;
    return Cell{across.leader, down.leader};
}

/// The commonest glyph that obeys the keys: an Elon who gives chase may seem to as well.
void find_player(Film& film) {
    std::map<char32_t, int> counts;
    for (const Scene& scene : film.scenes)
        for (const Frame& frame : scene)
            for (const Mark& mark : frame.things) ++counts[mark.glyph];
    while (!counts.empty() && !film.pitch) {
        const char32_t glyph =
            std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
        counts.erase(glyph);
        film.pitch = pitch_of(glyph, film);
        if (!film.pitch) continue;
        for (Scene& scene : film.scenes)
            for (Frame& frame : scene) {
                frame.player = place_of(glyph, frame);
                std::erase_if(frame.things, [&](const Mark& mark) { return mark.at == frame.player; });
            }
    }
}

} // namespace

Cell Film::step(Cell at, Direction move, int cells) const {
    const Cell unit = neighbour({}, move);
    return {at.x + (unit.x * cells * pitch.value().x), at.y + (unit.y * cells * pitch.value().y)};
}

std::optional<int> advance_of(char32_t glyph, const Frame& before, const Frame& after) {
    const std::optional<Cell> from = place_of(glyph, before);
    const std::optional<Cell> to = place_of(glyph, after);
    if (!from || !to || !after.move) return std::nullopt;
    const Cell unit = neighbour({}, *after.move);
    const int advance = ((to->x - from->x) * unit.x) + ((to->y - from->y) * unit.y);
    return std::abs(advance) == walk(*from, *to) ? advance : 0;
}

Film film_of(const Trials& trials) {
    std::vector<Picture> pictures;
    for (const Trial& trial : trials) {
        pictures.push_back(picture_on(trial.opening));
        for (const Turn& turn : trial.turns) pictures.push_back(picture_on(turn.screen));
    }
    const Picture backdrop = backdrop_of(pictures);

    Film film;
    auto picture = pictures.begin();
    for (const Trial& trial : trials) {
        Scene& scene = film.scenes.emplace_back();
        scene.push_back(frame_of(*picture++, backdrop, std::nullopt));
        for (const Turn& turn : trial.turns) scene.push_back(frame_of(*picture++, backdrop, turn.move));

        if (trial.stop != Stop::Unfinished) scene.pop_back();
    }
    const std::set<char32_t> floor = floor_of(film);
    for (Scene& scene : film.scenes)
        for (Frame& frame : scene)
            std::erase_if(frame.things, [&](const Mark& mark) { return floor.contains(mark.glyph); });
    find_player(film);
    return film;
}

} // namespace glassbox::roadster::grader
