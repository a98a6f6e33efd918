// Mastermind's board, and the guess that is being made on it.
#pragma once

#include "gui/widgets/paint.hpp"
#include "gui/window/game_window.hpp"
#include "mastermind/game.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>

namespace glassbox::gui {

using MastermindContext = GameContext<mastermind::Game>;

/// The guess being made, and the player's own notes for it. The notes are no part of the game.
class GuessDraft {
public:
    explicit GuessDraft(int pegs = 0) : pegs_(pegs) {}

    [[nodiscard]] std::optional<mastermind::Digit> at(int place) const { return places_.at(place).digit; }
    /// Where the next digit goes. Empty when the row is full.
    [[nodiscard]] std::optional<int> next_place() const;
    /// The digits before the first gap.
    [[nodiscard]] mastermind::Code beginning() const;
    /// All of the digits, without the gaps.
    [[nodiscard]] mastermind::Code digits() const;

    /// The row must not be full.
    void add(mastermind::Digit digit) { places_.at(next_place().value()).digit = digit; }
    /// Takes back the last digit that is not locked. False if there is none.
    bool erase();
    /// Takes back every digit that is not locked. False if there is none.
    bool erase_all();

    /// A locked peg stays in its place from one guess to the next.
    [[nodiscard]] bool is_locked(int place) const { return places_.at(place).is_locked; }
    [[nodiscard]] bool has_lock() const { return std::ranges::any_of(places_, &Place::is_locked); }
    /// Locks this digit here, or takes it out if it is locked here already.
    void toggle_lock(int place, mastermind::Digit digit);
    void unlock_all() { places_.fill({}); }

    /// A digit that is crossed out can still be played.
    [[nodiscard]] bool is_crossed_out(mastermind::Digit digit) const { return crossed_out_.test(digit); }
    void toggle_cross(mastermind::Digit digit) { crossed_out_.flip(digit); }

private:
    struct Place {
        std::optional<mastermind::Digit> digit;
        bool is_locked = false;
    };

    int pegs_;
    std::array<Place, mastermind::max_pegs> places_{};
    std::bitset<mastermind::max_colours + 1> crossed_out_;
};

/// The covered code, the guesses so far, and the one being made.
class Board {
public:
    /// Width over height, for a code of the usual length.
    static constexpr float shape = 0.78F;

    /// A click on any peg locks it in `draft`, or unlocks it.
    void draw(const MastermindContext& context, GuessDraft& draft, Box area);

private:
    void animate(const MastermindContext& context);

    Watcher<Moment> moment_;
    Position cursor_ = 0;
    AutoScroll scroll_;
    Animation clue_{0.35};
    Animation cover_{0.8};
    Animation confetti_{1.6};
};

} // namespace glassbox::gui
