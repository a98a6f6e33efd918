#include "mastermind/solver/guess_list.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::mastermind {
namespace {

CodeSet lowest_twins(const Board& board, const Symmetry& symmetry) {
    CodeSet guesses;
    for (CodeIndex guess = 0; guess < board.size(); ++guess)
        if (symmetry.is_lowest(board.code(guess))) guesses.push_back(guess);
    return guesses;
}

} // namespace

GuessList::GuessList(const Board& board, CodeSet guesses)
    : guesses_(std::move(guesses)), holds_every_guess_(size() == board.size()),
      blocks_((size() + block_size - 1) / block_size), common_digits_(blocks_.size(), DigitSet().set()) {
    for (std::size_t place = 0; place < size(); ++place) {
        const Code guess = board.code(guesses_[place]);
        GuessBlock& block = blocks_[place / block_size];
        const std::size_t lane = place % block_size;
        for (int position = 0; position < guess.size(); ++position) {
            block.digit_at[position].bytes[lane] = guess[position];
            ++block.copies_of[guess[position] - 1].bytes[lane];
        }
        common_digits_[place / block_size] &= digits_of(guess);
    }
}

GuessList::GuessList(const Board& board, const Symmetry& symmetry)
    : GuessList(board, lowest_twins(board, symmetry)) {}

GuessList::GuessList(const Board& board) : GuessList(board, board.every_code()) {}

CodeSet GuessList::among(const CodeSet& codes) const {
    if (holds_every_guess_) return codes;
    CodeSet listed;
    for (const CodeIndex code : codes)
        if (std::ranges::binary_search(guesses_, code)) listed.push_back(code);
    return listed;
}

} // namespace glassbox::mastermind
