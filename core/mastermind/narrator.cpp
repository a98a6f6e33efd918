// Mastermind on the console. Students' programs print the same form, so keep to docs/rules.md.
#include "mastermind/game.hpp"

namespace glassbox::mastermind {
namespace {

using text::Ink;

constexpr std::string_view dashes = "-----------------------------------------------";

class Narrator final : public glassbox::Narrator {
public:
    Narrator(const Timeline& timeline, text::Printer printer, Reveal reveal)
        : timeline_(GameTimeline::from(timeline)), printer_(printer), reveal_(reveal) {}

    void begin() override {
        constexpr std::array<std::string_view, 5> numbers{"two", "three", "four", "five", "six"};
        const Rules rules = seen().rules;
        if (reveal_ == Reveal::On) printer_.say("Secret: " + to_string(timeline_.state().secret));
        printer_.say(printer_.inked("MasterMind", Ink::Bold));
        printer_.say(text::format("Enter {} digits (1 - {}) separated by a space",
                                  numbers.at(rules.pegs - min_pegs), rules.colours));
    }

    void before_move() override {
        printer_.say(dashes);
        printer_.say(text::format("Round {}", seen().turns + 1));
    }

    std::string_view prompt() const override { return "Enter Guess: "; }

    Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const override {
        if (const Expected<Code> guess = parse_code(answer, seen().rules); !guess)
            return refuse(text::format("Not a guess: {}.", guess.error().message));
        return std::vector{answer};
    }

    void after_move() override {
        const std::string marks = to_string(seen().last->clue);
        printer_.say(marks.empty() ? ""
                                   : std::string(prompt().size(), ' ') + printer_.inked(marks, Ink::Yellow));
    }

    void end() override {
        printer_.say(dashes);
        printer_.say(printer_.inked(ending(seen()), Ink::Bold));
    }

private:
    [[nodiscard]] View seen() const { return view(timeline_.state()); }

    const GameTimeline& timeline_;
    text::Printer printer_;
    Reveal reveal_;
};

} // namespace

std::unique_ptr<glassbox::Narrator> Game::narrator(const Timeline& timeline, text::Printer printer,
                                                   Reveal reveal) {
    return std::make_unique<Narrator>(timeline, printer, reveal);
}

} // namespace glassbox::mastermind
