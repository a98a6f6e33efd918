// Everything in a program's answer to a guess that can be counted. Which of these counts are the clue is left
// to `reading.hpp`.
#pragma once

#include "mastermind/checker/marks.hpp"

#include <map>
#include <set>
#include <span>
#include <string>

namespace glassbox::mastermind::checker {

enum class Sign {
    Mark,        ///< How often a character stands on a line of nothing but marks: "B W W".
    Number,      ///< The number by some words: "2 near".
    MarkInProse, ///< "Your hint is XXO."
    Word,        ///< How often a word occurs: "black black white".
    Sentence,    ///< How often a line occurs, whatever its numbers: "Digit 2 is misplaced."
};

struct Counter {
    Sign sign = Sign::Mark;
    std::string key;  ///< The same for "1 digit is right" and "2 digits are right".
    std::string name; ///< As it was printed.

    bool operator==(const Counter& other) const { return sign == other.sign && key == other.key; }
    bool operator<(const Counter& other) const {
        return sign != other.sign ? sign < other.sign : key < other.key;
    }
};

struct Reply {
    std::map<Counter, int> counts;
    Marks marks;                   ///< The lab sheet's own, in their order.
    std::set<std::string> wording; ///< Its words and the letters among its marks. "0" stands for any number.
    bool opens_blank = false;
    bool refuses = false;
};

[[nodiscard]] Reply read_reply(std::span<const std::string> lines);

} // namespace glassbox::mastermind::checker
