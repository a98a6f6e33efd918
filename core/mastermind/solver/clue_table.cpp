// Highway includes this file once for each instruction set, each time inside a namespace of its own.
#include "mastermind/solver/clue_table.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mastermind/solver/clue_table.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace glassbox::mastermind::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint8_t, block_size>;
using Bytes = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// Sixteen bytes, which one instruction can look up for every lane.
using Lookup = std::array<std::uint8_t, 16>;

/// Gives 0 for an index of 128 or more.
HWY_INLINE Bytes look_up(const Lookup& lookup, Bytes indices) {
#if HWY_TARGET == HWY_SCALAR // Its one lane cannot hold the table.
    return hn::Set(tag, hn::GetLane(indices) < lookup.size() ? lookup[hn::GetLane(indices)] : 0);
#else
    return hn::TableLookupBytesOr0(hn::LoadDup128(tag, lookup.data()), indices);
#endif
}

/// The bytes of the guesses from `first` on.
HWY_INLINE Bytes load(const GuessBytes* row, std::size_t first) {
    return hn::Load(tag, row[first / block_size].bytes.data() + (first % block_size));
}

void fill_row(const Code& secret, std::span<const GuessBlock> guesses, std::span<GuessBytes> row) {
    // By how many digits are out of place: the number of the clue that has no `#`.
    static constexpr Lookup first_clue{0, 1, 2, 5, 9, 14, 20};
    std::array<std::uint8_t, max_colours> copies{};
    for (const Digit digit : secret) ++copies[digit - 1];

    for (std::size_t first = 0; first < row.size() * block_size; first += lanes) {
        const GuessBlock& block = guesses[first / block_size];
        const std::size_t lane = first % block_size;
        Bytes exact = hn::Zero(tag);
        for (int position = 0; position < secret.size(); ++position) {
            const auto same = hn::Eq(load(&block.digit_at[position], lane), hn::Set(tag, secret[position]));
            exact = hn::Sub(exact, hn::VecFromMask(tag, same)); // A match is all ones, which is -1.
        }
        Bytes marks = hn::Zero(tag);
        for (std::size_t digit = 0; digit < copies.size(); ++digit)
            marks = hn::Add(marks, hn::Min(load(&block.copies_of[digit], lane), hn::Set(tag, copies[digit])));
        const Bytes out_of_place = hn::Sub(hn::Set(tag, static_cast<std::uint8_t>(secret.size())), exact);
        hn::Store(hn::Add(look_up(first_clue, out_of_place), hn::Sub(marks, exact)), tag,
                  row[first / block_size].bytes.data() + lane);
    }
}

/// Each guess collects the clues that it earns as bits, in `SetBytes` bytes, and then counts the bits.
template <std::size_t SetBytes>
PartCounts count_parts_in(const ClueTable& table, Codes codes, std::uint8_t enough) {
    static constexpr std::array<Lookup, 2> bit_of{
        {{1, 2, 4, 8, 16, 32, 64, 128}, {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128}}};
    const GuessBytes* const columns = table.row(0).data();
    const std::size_t blocks = table.row(0).size();
    PartCounts counts{.of_guess = std::vector<std::uint8_t>(blocks * block_size)};
    Bytes most = hn::Zero(tag);
    for (std::size_t first = 0; first < blocks * block_size; first += lanes) {
        std::array<Bytes, SetBytes> earned;
        earned.fill(hn::Zero(tag));
        for (const CodeIndex code : codes) {
            const Bytes clues = load(columns + (code * blocks), first);
            // Clues 0 to 15 go to the first two bytes and the others to the rest, with a set top bit
            // elsewhere.
            const Bytes high = hn::Sub(clues, hn::Set(tag, 16));
            const Bytes low = SetBytes <= 2 ? clues : hn::Or(clues, hn::AndNot(high, hn::Set(tag, 128)));
            HWY_UNROLL(4)
            for (std::size_t byte = 0; byte < SetBytes; ++byte)
                earned[byte] = hn::Or(earned[byte], look_up(bit_of[byte % 2], byte < 2 ? low : high));
        }
        Bytes parts = hn::And(earned[0], hn::Set(tag, 1)); // The win, a second time.
        HWY_UNROLL(4)
        for (const Bytes& bits : earned) parts = hn::Add(parts, hn::PopulationCount(bits));
        hn::StoreU(parts, tag, &counts.of_guess[first]);
        most = hn::Max(most, parts);
        if (!hn::AllTrue(tag, hn::Lt(most, hn::Set(tag, enough)))) break;
    }
    counts.most = hn::ReduceMax(tag, most);
    return counts;
}

PartCounts count_parts(const ClueTable& table, Codes codes, std::uint8_t enough) {
    static_assert(count_clues(max_pegs) <= 32);
    if (table.clues() <= 16) return count_parts_in<2>(table, codes, enough);
    if (table.clues() <= 24) return count_parts_in<3>(table, codes, enough);
    return count_parts_in<4>(table, codes, enough);
}

/// One number for each guess of a block.
using Counts = std::array<std::uint16_t, block_size>;

/// As many counters as stay in the processor's registers.
constexpr int clues_at_once = 7;

/// How often each guess earned the clues from `first_clue` on.
HWY_INLINE std::array<Counts, clues_at_once> part_sizes(std::span<const GuessBytes> earned, int first_clue) {
    constexpr std::size_t longest_count = 255; // A counter is one byte.
    std::array<Counts, clues_at_once> sizes{};
    for (std::size_t done = 0; done < earned.size(); done += longest_count) {
        std::array<GuessBytes, clues_at_once> counted;
        for (std::size_t lane = 0; lane < block_size; lane += lanes) {
            std::array<Bytes, clues_at_once> counts;
            counts.fill(hn::Zero(tag));
            for (const GuessBytes& column :
                 earned.subspan(done, std::min(longest_count, earned.size() - done))) {
                const Bytes slots =
                    hn::Sub(load(&column, lane), hn::Set(tag, static_cast<ClueNumber>(first_clue)));
                HWY_UNROLL(7)
                for (std::uint8_t slot = 0; slot < clues_at_once; ++slot)
                    counts[slot] =
                        hn::Sub(counts[slot], hn::VecFromMask(tag, hn::Eq(slots, hn::Set(tag, slot))));
            }
            HWY_UNROLL(7)
            for (int slot = 0; slot < clues_at_once; ++slot)
                hn::Store(counts[slot], tag, counted[slot].bytes.data() + lane);
        }
        for (int slot = 0; slot < clues_at_once; ++slot)
            for (std::size_t lane = 0; lane < block_size; ++lane)
                sizes[slot][lane] += counted[slot].bytes[lane];
    }
    return sizes;
}

/// `bound_by_size` in 16 bits, which the compiler turns into vector instructions.
HWY_INLINE void add_part(const Counts& sizes, int branching, Counts& bounds, Counts& parts) {
    HWY_UNROLL(4)
    for (const int most : most_found(branching)) {
        const auto found = static_cast<std::uint16_t>(most);
        for (std::size_t lane = 0; lane < block_size; ++lane)
            bounds[lane] += static_cast<std::uint16_t>(std::max(sizes[lane], found) - found);
    }
    for (std::size_t lane = 0; lane < block_size; ++lane)
        parts[lane] += std::min<std::uint16_t>(sizes[lane], 1);
}

Bounds bound_by_sizes(const ClueTable& table, Codes codes, int branching, const Progress& progress) {
    const std::size_t blocks = table.row(0).size();
    Bounds result{.of_guess = std::vector<std::uint16_t>(blocks * block_size)};
    std::vector<GuessBytes> earned(codes.size());
    for (std::size_t block = 0; block < blocks && !progress.cancelled(); ++block) {
        for (std::size_t place = 0; place < codes.size(); ++place)
            earned[place] = table.row(codes[place])[block];
        Counts bounds;
        bounds.fill(static_cast<std::uint16_t>(codes.size()));
        Counts parts{};
        // The win, which is clue 0, needs no more guesses.
        for (int clue = 1; clue < table.clues(); clue += clues_at_once)
            for (const Counts& sizes : part_sizes(earned, clue)) add_part(sizes, branching, bounds, parts);
        std::ranges::copy(bounds, &result.of_guess[block * block_size]);
        result.branching = std::max<int>(result.branching, std::ranges::max(parts));
    }
    return result;
}

ClueTable::Loops these_loops() {
    return {.fill_row = fill_row, .count_parts = count_parts, .bound_by_sizes = bound_by_sizes};
}

} // namespace
} // namespace glassbox::mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glassbox::mastermind {

HWY_EXPORT(these_loops);

ClueTable::ClueTable(const Board& board, const Progress& progress, InstructionSet instructions)
    : progress_(progress),
      loops_(instructions == InstructionSet::Portable ? (HWY_CHOOSE_FALLBACK(these_loops))()
                                                      : HWY_DYNAMIC_DISPATCH(these_loops)()),
      clues_(count_clues(board.rules().pegs)), blocks_((board.size() + block_size - 1) / block_size),
      columns_(board.size() * blocks_) {
    const GuessList every_guess(board);
    for (CodeIndex secret = 0; secret < board.size() && !progress.cancelled(); ++secret)
        loops_.fill_row(board.code(secret), every_guess.blocks(),
                        std::span(columns_).subspan(secret * blocks_, blocks_));
}

} // namespace glassbox::mastermind
#endif
