#include "mastermind/solver/board.hpp"

#include "glassbox/random/pcg32.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

namespace glassbox::mastermind {
namespace {

/// With all but one digit in place, the last cannot be misplaced: it has nowhere else to go.
bool can_occur(Clue clue, int pegs) {
    if (clue.exact < 0 || clue.misplaced < 0 || clue.exact > pegs - clue.misplaced) return false;
    return clue != Clue{.exact = pegs - 1, .misplaced = 1};
}

/// Adds up bits in pairs, fours and bytes. A build for any x86-64 makes `std::popcount` a slower library
/// call.
constexpr int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    bits = (bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
    return static_cast<int>((bits * 0x0101010101010101U) >> 56U);
}

} // namespace

int count_codes(const Rules& rules) {
    int count = 1;
    for (int peg = 0; peg < rules.pegs; ++peg) count *= rules.colours;
    return count;
}

std::vector<Code> all_codes(const Rules& rules) {
    std::vector<Code> codes(1);
    for (int peg = 0; peg < rules.pegs; ++peg) {
        std::vector<Code> longer;
        longer.reserve(codes.size() * rules.colours);
        for (const Code& start : codes)
            for (int digit = 1; digit <= rules.colours; ++digit)
                longer.emplace_back(start).push_back(static_cast<Digit>(digit));
        codes = std::move(longer);
    }
    return codes;
}

Expected<void> validate(std::span<const Round> rounds, const Rules& rules) {
    if (const Expected<void> valid = validate(rules); !valid) return valid;
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const auto& [guess, clue] = rounds[index];
        if (const Expected<void> valid = validate(guess, rules); !valid)
            return refuse(text::format("round {}: {}", index + 1, valid.error().message));
        if (!can_occur(clue, rules.pegs))
            return refuse(text::format("round {}: no guess of {} digits earns {} exact and {} misplaced",
                                       index + 1, rules.pegs, clue.exact, clue.misplaced));
    }
    return {};
}

std::vector<std::size_t> new_rounds(std::span<const Round> rounds) {
    std::set<std::pair<Code, Clue>> seen;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < rounds.size(); ++place)
        if (seen.emplace(rounds[place].guess, rounds[place].clue).second) places.push_back(place);
    return places;
}

Board::Board(const Rules& rules) : rules_(rules), codes_(all_codes(rules)), bits_(codes_.size()) {
    std::ranges::transform(codes_, bits_.begin(), bits_of);
    open_clues_ = list_open_clues();
}

Board::Bits Board::bits_of(const Code& code) {
    Bits bits;
    std::array<int, max_colours + 1> seen{};
    for (int position = 0; position < code.size(); ++position) {
        const Digit digit = code[position];
        const std::uint64_t first_bit = std::uint64_t{1} << (digit * max_pegs);
        bits.places |= first_bit << position;
        bits.copies |= first_bit << seen[digit]++;
    }
    return bits;
}

std::vector<ClueKey> Board::list_open_clues() const {
    std::vector<ClueKey> clues;
    for (ClueKey key = 0; key < winning_clue(); ++key)
        if (can_occur(to_clue(key), rules_.pegs)) clues.push_back(key);

    // The order affects only speed, so a rough count will do.
    constexpr int sample_size = 1000;
    Pcg32 generator(0, 0);
    PartSizes seen{};
    for (int pair = 0; pair < sample_size; ++pair) {
        const CodeIndex secret = generator.next() % size();
        ++seen[clue(secret, generator.next() % size())];
    }
    std::ranges::sort(clues, std::greater{}, [&](ClueKey key) { return seen[key]; });
    return clues;
}

CodeIndex Board::index_of(const Code& code) const {
    CodeIndex index = 0;
    for (const Digit digit : code) index = (index * rules_.colours) + digit - 1;
    return index;
}

ClueKey Board::clue(CodeIndex secret, CodeIndex guess) const {
    const int exact = count_bits(bits_[secret].places & bits_[guess].places);
    const int marks = count_bits(bits_[secret].copies & bits_[guess].copies);
    return to_key({.exact = exact, .misplaced = marks - exact});
}

CodeSet Board::every_code() const {
    CodeSet codes(size());
    std::iota(codes.begin(), codes.end(), CodeIndex{0});
    return codes;
}

void Board::narrow(CodeSet& codes, const Round& round) const {
    const CodeIndex guess = index_of(round.guess);
    std::erase_if(codes, [&](CodeIndex code) { return clue(code, guess) != to_key(round.clue); });
}

Expected<CodeSet> Board::fitting(std::span<const Round> rounds, const Progress& progress) const {
    if (const Expected<void> valid = validate(rounds, rules_); !valid) return std::unexpected(valid.error());
    CodeSet codes = every_code();
    for (const std::size_t index : new_rounds(rounds)) {
        if (progress.cancelled()) return refuse("the search was cancelled");
        narrow(codes, rounds[index]);
        if (codes.empty()) return refuse(text::format("no code fits the clues up to round {}", index + 1));
    }
    return codes;
}

std::vector<Branch> Board::branches(Codes codes, CodeIndex guess) const {
    std::vector<ClueKey> clues(codes.size());
    PartSizes sizes{};
    for (std::size_t index = 0; index < codes.size(); ++index) {
        clues[index] = clue(codes[index], guess);
        ++sizes[clues[index]];
    }

    std::vector<Branch> result;
    result.reserve(std::min(codes.size(), open_clues_.size()));
    std::array<std::size_t, clue_key_count> branch_of{};
    for (ClueKey key = 0; key < winning_clue(); ++key) {
        if (sizes[key] == 0) continue;
        branch_of[key] = result.size();
        result.emplace_back(key).codes.reserve(sizes[key]);
    }
    for (std::size_t index = 0; index < codes.size(); ++index)
        if (codes[index] != guess) result[branch_of[clues[index]]].codes.push_back(codes[index]);
    return result;
}

Symmetry::Symmetry(const Rules& rules, std::span<const Round> rounds) : unused_digits_(rules.colours) {
    std::iota(unused_digits_.begin(), unused_digits_.end(), Digit{1});
    Mapping mapping;
    const std::span order = std::span(mapping.source).first(rules.pegs);
    std::iota(order.begin(), order.end(), std::uint8_t{0});
    do {
        mappings_.push_back(mapping);
    } while (std::ranges::next_permutation(order).found);
    for (const std::size_t place : new_rounds(rounds)) *this = after(rounds[place].guess);
}

Symmetry Symmetry::after(const Code& guess) const {
    // A mapping stays if it turns the guess into itself, which fixes the names of the digits that are new.
    const auto extend = [&](Mapping& mapping) {
        for (int position = 0; position < guess.size(); ++position) {
            Digit& name = mapping.new_name[guess[mapping.source[position]]];
            const Digit wanted = guess[position];
            if (name == unnamed && !std::ranges::contains(mapping.new_name, wanted)) name = wanted;
            if (name != wanted) return false;
        }
        return true;
    };
    Symmetry next;
    for (Mapping mapping : mappings_)
        if (extend(mapping)) next.mappings_.push_back(mapping);
    for (const Digit digit : unused_digits_)
        if (!std::ranges::contains(guess, digit)) next.unused_digits_.push_back(digit);
    return next;
}

bool Symmetry::is_trivial() const {
    return mappings_.size() == 1 && unused_digits_.size() <= 1;
}

bool Symmetry::is_lowest(const Code& guess) const {
    return std::ranges::none_of(mappings_,
                                [&](const Mapping& mapping) { return has_lower_twin(guess, mapping); });
}

bool Symmetry::has_lower_twin(const Code& guess, Mapping mapping) const {
    // The lowest twin names the unused digits in the order in which they turn up.
    std::size_t names_given = 0;
    for (int position = 0; position < guess.size(); ++position) {
        Digit& name = mapping.new_name[guess[mapping.source[position]]];
        if (name == unnamed) name = unused_digits_[names_given++];
        if (name != guess[position]) return name < guess[position];
    }
    return false;
}

DigitSet redundant_digits(const Board& board, Codes codes) {
    DigitSet held;
    for (const CodeIndex code : codes) held |= digits_of(board.code(code));
    DigitSet redundant;
    bool lowest_found = false;
    for (int digit = 1; digit <= board.rules().colours; ++digit) {
        if (held[digit]) continue;
        redundant[digit] = lowest_found;
        lowest_found = true;
    }
    return redundant;
}

DigitSet digits_of(const Code& code) {
    DigitSet digits;
    for (const Digit digit : code) digits[digit] = true;
    return digits;
}

} // namespace glassbox::mastermind
