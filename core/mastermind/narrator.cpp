// Mastermind on the console. Students' programs print the same form, so keep to docs/rules.md.
#include "mastermind/game.hpp"

namespace glassbox::mastermind {
namespace {

using text::Ink;

constexpr std::string_view dashes = "-----------------------------------------------";

class Narrator final : public glassbox::Narrator {
public:
    using glassbox::Narrator::Narrator;

    void begin() override {
        constexpr std::array<std::string_view, 5> numbers{"two", "three", "four", "five", "six"};
        const Rules rules = seen().rules;
        if (is_revealed()) say("Secret: " + to_string(state().secret));
        say("MasterMind", Ink::Bold);
        say(text::format("Enter {} digits (1 - {}) separated by a space", numbers.at(rules.pegs - min_pegs),
                         rules.colours));
    }

    void before_move() override {
        say(dashes);
        say(text::format("Round {}", seen().turns + 1));
    }

    std::string_view prompt() const override { return "Enter Guess: "; }

    Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const override {
        if (const Expected<Code> guess = parse_code(answer, seen().rules); !guess)
            return refuse(text::format("Not a guess: {}.", guess.error().message));
        return std::vector{answer};
    }

    void after_move() override {
        const std::string marks = to_string(seen().last->clue);
        say(marks.empty() ? "" : std::string(prompt().size(), ' ') + printer().inked(marks, Ink::Yellow));
    }

    void end() override {
        say(dashes);
        say(ending(seen()), Ink::Bold);
    }

private:
    [[nodiscard]] const State& state() const { return GameTimeline::from(timeline()).state(); }
    [[nodiscard]] View seen() const { return view(state()); }
};

} // namespace

std::unique_ptr<glassbox::Narrator> Game::narrator(const Timeline& timeline, text::Printer printer,
                                                   Reveal reveal) {
    return std::make_unique<Narrator>(timeline, printer, reveal);
}

} // namespace glassbox::mastermind
