// Highway includes this file once for each instruction set, each time inside a namespace of its own.
#include "mastermind/solver/one_step.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mastermind/solver/kernel.cpp"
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

/// A counter is one byte.
constexpr std::size_t longest_count = 255;

/// Above this many secrets, too many parts outgrow `ByteCosts::largest_part` for a sum of bytes to reject
/// much.
constexpr std::size_t most_secrets_for_byte_sums = 64;

/// Clues are counted this many at a time, common ones first. Most blocks are rejected before the rare ones.
constexpr std::size_t clues_at_once = 4;
using Counts = std::array<Bytes, clues_at_once>;

HWY_INLINE Bytes load(const GuessBytes& column, std::size_t first_lane) {
    return hn::Load(tag, column.bytes.data() + first_lane);
}

template <int Positions>
HWY_INLINE void score_secrets(const Workload& work, const GuessBlock& block, std::size_t first_lane,
                              std::span<GuessBytes> clues) {
    alignas(block_size) std::array<std::uint8_t, max_distinct_pegs * block_size> earned;
    std::uint8_t* next = earned.data();
    for (const Peg& peg : work.pegs) {
        const auto exact = hn::Eq(load(block.digit_at[peg.position], first_lane), hn::Set(tag, peg.digit));
        const Bytes spare =
            hn::SaturatedSub(load(block.copies_of[peg.digit - 1], first_lane), hn::Set(tag, peg.copy));
        const Bytes mark = hn::Min(spare, hn::Set(tag, 1));
        hn::Store(hn::Add(mark, hn::IfThenElseZero(exact, hn::Set(tag, exact_weight))), tag, next);
        next += block_size;
    }

    GuessBytes* column = clues.data();
    for (const PegOffsets& secret : work.secrets) {
        Bytes key = hn::Load(tag, earned.data() + secret[0]);
        HWY_UNROLL(6)
        for (int position = 1; position < Positions; ++position)
            key = hn::Add(key, hn::Load(tag, earned.data() + secret[position]));
        hn::Store(key, tag, (column++)->bytes.data() + first_lane);
    }
}

/// How often each guess earned the open clues from `first_clue` on, in up to `longest_count` columns.
HWY_INLINE Counts count_clues(const Workload& work, std::size_t first_clue, std::span<const GuessBytes> clues,
                              std::size_t first_lane) {
    constexpr ClueKey never_earned = clue_key_count;
    Counts wanted;
    Counts counts;
    HWY_UNROLL(4)
    for (std::size_t slot = 0; slot < clues_at_once; ++slot) {
        const std::size_t clue = first_clue + slot;
        wanted[slot] = hn::Set(tag, clue < work.open_clues.size() ? work.open_clues[clue] : never_earned);
        counts[slot] = hn::Zero(tag);
    }
    for (const GuessBytes& column : clues) {
        const Bytes keys = load(column, first_lane);
        // A match is all ones, which is -1.
        HWY_UNROLL(4)
        for (std::size_t slot = 0; slot < clues_at_once; ++slot)
            counts[slot] = hn::Sub(counts[slot], hn::VecFromMask(tag, hn::Eq(keys, wanted[slot])));
    }
    return counts;
}

HWY_INLINE Bytes cost_of_parts(const ByteCosts& costs, Bytes sizes) {
    const Bytes entries = hn::Min(sizes, hn::Set(tag, ByteCosts::largest_part));
#if HWY_TARGET == HWY_SCALAR // Its one lane cannot hold the table.
    return hn::Set(tag, costs.of_part[hn::GetLane(entries)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(tag, costs.of_part.data()), entries);
#endif
}

/// For few secrets: the costs stay in a vector of bytes.
HWY_INLINE LaneSet sift_in_bytes(const Workload& work, std::span<const GuessBytes> clues,
                                 std::size_t first_lane) {
    const bool takes_largest = work.model->takes_largest();
    const Bytes bar = hn::Set(tag, work.byte_costs.bar);
    Bytes cost = hn::Zero(tag);
    for (std::size_t clue = 0; clue < work.open_clues.size(); clue += clues_at_once) {
        const Counts counts = count_clues(work, clue, clues, first_lane);
        HWY_UNROLL(4)
        for (const Bytes& sizes : counts)
            cost = takes_largest ? hn::Max(cost, sizes)
                                 : hn::SaturatedAdd(cost, cost_of_parts(work.byte_costs, sizes));
        if (hn::AllFalse(tag, hn::Lt(cost, bar))) return 0;
    }
    return static_cast<LaneSet>(hn::BitsFromMask(tag, hn::Lt(cost, bar)));
}

/// For many secrets: counting takes most of the time, so exact costs, a guess at a time, add little.
HWY_INLINE LaneSet sift_exactly(const Workload& work, std::span<const GuessBytes> clues,
                                std::size_t first_lane) {
    std::array<Cost, lanes> costs{};
    LaneSet under_bar = 0;
    for (std::size_t clue = 0; clue < work.open_clues.size(); clue += clues_at_once) {
        std::array<std::array<std::uint32_t, lanes>, clues_at_once> sizes{};
        for (std::size_t done = 0; done < clues.size(); done += longest_count) {
            const std::span stretch = clues.subspan(done, std::min(longest_count, clues.size() - done));
            const Counts counts = count_clues(work, clue, stretch, first_lane);
            HWY_UNROLL(4)
            for (std::size_t slot = 0; slot < clues_at_once; ++slot) {
                GuessBytes counted;
                hn::Store(counts[slot], tag, counted.bytes.data());
                for (std::size_t lane = 0; lane < lanes; ++lane) sizes[slot][lane] += counted.bytes[lane];
            }
        }
        under_bar = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            HWY_UNROLL(4)
            for (const auto& part : sizes) costs[lane] = work.model->with_part(costs[lane], part[lane]);
            under_bar |= LaneSet{costs[lane] < work.bar} << lane;
        }
        if (under_bar == 0) break;
    }
    return under_bar;
}

LaneSet sift_block(const Workload& work, const GuessBlock& block, std::span<GuessBytes> clues) {
    const bool fits_bytes = work.model->takes_largest() ? clues.size() < longest_count
                                                        : clues.size() <= most_secrets_for_byte_sums;
    LaneSet under_bar = 0;
    for (std::size_t first_lane = 0; first_lane < block_size; first_lane += lanes) {
        static_assert(min_pegs == 2 && max_pegs == 6, "add a case for each length of code");
        switch (work.positions) {
        case 2: score_secrets<2>(work, block, first_lane, clues); break;
        case 3: score_secrets<3>(work, block, first_lane, clues); break;
        case 4: score_secrets<4>(work, block, first_lane, clues); break;
        case 5: score_secrets<5>(work, block, first_lane, clues); break;
        default: score_secrets<6>(work, block, first_lane, clues); break;
        }
        const LaneSet found =
            fits_bytes ? sift_in_bytes(work, clues, first_lane) : sift_exactly(work, clues, first_lane);
        under_bar |= found << first_lane;
    }
    return under_bar;
}

Kernel this_kernel() {
    return sift_block;
}

const char* this_name() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace
} // namespace glassbox::mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glassbox::mastermind {

HWY_EXPORT(this_kernel);
HWY_EXPORT(this_name);

Kernel kernel_for(InstructionSet instructions) {
    if (instructions == InstructionSet::Portable) return (HWY_CHOOSE_FALLBACK(this_kernel))();
    return HWY_DYNAMIC_DISPATCH(this_kernel)();
}

std::string_view to_string(InstructionSet instructions) {
    return instructions == InstructionSet::Portable ? "portable" : HWY_DYNAMIC_DISPATCH(this_name)();
}

} // namespace glassbox::mastermind
#endif
