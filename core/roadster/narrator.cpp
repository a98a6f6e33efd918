// Roadster on the console, with its room drawn in characters.
#include "roadster/story.hpp"
#include "roadster/trail.hpp"
#include "support/text.hpp"

namespace glassbox::roadster {
namespace {

using text::Ink;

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

class Narrator final : public glassbox::Narrator {
public:
    using glassbox::Narrator::Narrator;

    void begin() override {
        say("Roadster", Ink::Bold);
        for (const std::string_view line : story) say(line);
        say("Move with w (north), a (west), s (south) and d (east), then Enter. q quits.");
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

    void after_move() override { tell(); }

    void end() override {
        draw_room();
        const Ending told = ending(view(state()));
        say(told.title, Ink::Bold);
        say(told.reason);
    }

private:
    [[nodiscard]] const State& state() const { return GameTimeline::from(timeline()).state(); }

    void tell() const {
        for (const Message& message : narrate(view(state()))) say(message.text, ink_of(message.tone));
    }

    void draw_room() {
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

std::unique_ptr<glassbox::Narrator> Game::narrator(const Timeline& timeline, text::Printer printer,
                                                   Reveal reveal) {
    return std::make_unique<Narrator>(timeline, printer, reveal);
}

} // namespace glassbox::roadster
