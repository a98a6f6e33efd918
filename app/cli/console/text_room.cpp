#include "cli/console/text_room.hpp"

#include "roadster/game.hpp"
#include "roadster/trail.hpp"
#include "support/text/format.hpp"

namespace glassbox::console {
namespace {

using namespace roadster;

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

} // namespace

void draw_room(const Dialogue& dialogue, const replay::Timeline& timeline, Trail& trail, Reveal reveal) {
    const Sight sight(timeline);
    const View seen = reveal == Reveal::On ? revealed_view(Timeline::from(timeline).state()) : sight.now();
    trail.follow(sight);

    std::string letters = "  ";
    for (int x = 0; x < seen.rules.size; ++x) letters += {' ', static_cast<char>('A' + x)};
    dialogue.say();
    dialogue.say(letters);
    for (int y = 0; y < seen.rules.size; ++y) {
        std::string row = text::format("{:2}", y + 1);
        for (int x = 0; x < seen.rules.size; ++x) {
            const Glyph glyph = glyph_at({x, y}, seen, trail.has_visited({x, y}, sight.cursor()));
            row += ' ' + dialogue.inked({&glyph.character, 1}, glyph.ink);
        }
        dialogue.say(row);
    }
    dialogue.say(text::format("Turns: {}   You: {}   Elon: {}   Escape: {}", seen.turns,
                              to_string(seen.player), seen.elon_awake ? "awake" : "asleep",
                              seen.escapes_left > 0 ? "ready" : "spent"));
}

} // namespace glassbox::console
