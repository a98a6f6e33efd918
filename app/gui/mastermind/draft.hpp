#pragma once

#include "glassbox/mastermind/code.hpp"

#include <array>
#include <bitset>
#include <optional>

namespace glassbox::gui {

/// The guess being made, and the player's own notes for it. The engine never hears of the notes.
class Draft {
public:
    explicit Draft(int pegs = 0) : pegs_(pegs) {}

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
    /// The same for all of them.
    bool erase_all();

    /// A locked peg stays in its place from one guess to the next.
    [[nodiscard]] bool is_locked(int place) const { return places_.at(place).is_locked; }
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

} // namespace glassbox::gui
