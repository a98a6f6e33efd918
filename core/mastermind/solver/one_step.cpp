#include "mastermind/solver/one_step.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace glassbox::mastermind {
namespace {

/// This many binary places leave room in 63 bits for n log2 n on the largest board.
constexpr int log_fraction_bits = 39;

/// Squaring a number doubles its logarithm, which moves the next binary place in front of the point.
std::int64_t fixed_log2(std::uint64_t number) {
    constexpr std::uint64_t top_bit = std::uint64_t{1} << 63U;
    std::int64_t log = std::bit_width(number) - 1;
    std::uint64_t mantissa = number << std::countl_zero(number); // From 1 to under 2, with 63 binary places.
    for (int place = 0; place < log_fraction_bits; ++place) {
        std::uint64_t square = 0; // The upper half of the product, with 62 binary places.
        hwy::Mul128(mantissa, mantissa, &square);
        const bool reached_two = square >= top_bit;
        log = (2 * log) + (reached_two ? 1 : 0);
        mantissa = reached_two ? square : 2 * square;
    }
    return log;
}

/// Entry n is log2 n with `log_fraction_bits` binary places, for n from 1 to `highest`. It uses integers
/// alone, because `std::log2` rounds differently on each platform. log(ab) = log a + log b holds to the last
/// bit, so sums that are equal on paper are equal here.
std::vector<std::int64_t> fixed_log2_table(std::size_t highest) {
    // Only primes are rounded. Every other number adds up the logarithms of its prime factors.
    std::vector<std::int64_t> logs(highest + 1);
    for (std::size_t number = 2; number <= highest; ++number) {
        const bool has_smaller_factor = logs[number] != 0;
        if (has_smaller_factor) continue;
        const std::int64_t log = fixed_log2(number);
        for (std::uint64_t power = number; power <= highest; power *= number)
            for (std::uint64_t multiple = power; multiple <= highest; multiple += power)
                logs[static_cast<std::size_t>(multiple)] += log;
    }
    return logs;
}

std::vector<Cost> part_costs(Strategy strategy, std::size_t most_codes) {
    const auto tabulate = [most_codes](const auto& cost_of) {
        std::vector<Cost> costs(most_codes + 1);
        for (std::size_t size = 1; size <= most_codes; ++size) costs[size] = cost_of(static_cast<Cost>(size));
        return costs;
    };
    switch (strategy) {
    case Strategy::Simple:
    case Strategy::Optimal: return tabulate([](Cost) { return 0; });
    case Strategy::Minimax: return tabulate([](Cost size) { return size; });
    case Strategy::Expected: return tabulate([](Cost size) { return size * (size - 1) / 2; });
    case Strategy::Entropy:
        return tabulate([logs = fixed_log2_table(most_codes)](Cost size) {
            return size * logs[static_cast<std::size_t>(size)];
        });
    case Strategy::Parts: return tabulate([](Cost size) { return size - 1; });
    }
    std::unreachable();
}

/// Part costs round down and the bar rounds up.
ByteCosts scale_to_bytes(const CostModel& model, Cost bar) {
    constexpr Cost highest = 255;
    const auto divide_up = [](Cost cost, Cost divisor) { return ((cost - 1) / divisor) + 1; };

    // The kernel compares the largest part's size as it is.
    if (model.takes_largest()) return {.bar = static_cast<std::uint8_t>(std::min(bar, highest))};

    const Cost unit = divide_up(bar, highest);
    ByteCosts costs{.bar = static_cast<std::uint8_t>(divide_up(bar, unit))};
    for (std::size_t size = 0; size <= std::min(ByteCosts::largest_part, model.most_codes()); ++size)
        costs.of_part[size] = static_cast<std::uint8_t>(std::min(model.of_part(size) / unit, highest));
    return costs;
}

int take_lowest(LaneSet& lanes) {
    const int lane = std::countr_zero(lanes);
    lanes &= lanes - 1;
    return lane;
}

} // namespace

CostModel::CostModel(Strategy strategy, const Board& board, std::size_t most_codes)
    : takes_largest_(strategy == Strategy::Minimax),
      open_clues_(board.open_clues().begin(), board.open_clues().end()),
      part_costs_(part_costs(strategy, most_codes)) {}

Cost CostModel::of_split(const PartSizes& sizes) const {
    Cost cost = 0;
    for (const ClueKey clue : open_clues_) cost = with_part(cost, sizes[clue]);
    return cost;
}

Cost CostModel::of_even_split(std::size_t codes) const {
    const std::size_t parts = open_clues_.size();
    Cost cost = 0;
    for (std::size_t part = 0; part < parts; ++part)
        cost = with_part(cost, (codes / parts) + (part < codes % parts ? 1 : 0));
    return cost;
}

Sieve::Sieve(const Board& board, const CostModel& model, const Progress& progress,
             InstructionSet instructions)
    : board_(board), model_(model), progress_(progress), kernel_(kernel_for(instructions)),
      work_{.positions = board.rules().pegs, .open_clues = board.open_clues(), .model = &model} {}

void Sieve::load(Codes codes) {
    // For each position, digit and copy: its place in `pegs_` counting from 1, or 0 while it has none.
    std::array<std::array<std::array<std::uint8_t, max_pegs>, max_colours + 1>, max_pegs> places{};
    pegs_.clear();
    secrets_.clear();
    for (const CodeIndex index : codes) {
        const Code code = board_.code(index);
        std::array<std::uint8_t, max_colours + 1> copies{};
        PegOffsets& offsets = secrets_.emplace_back();
        for (int position = 0; position < work_.positions; ++position) {
            const Peg peg{.position = static_cast<std::uint8_t>(position),
                          .digit = code[position],
                          .copy = copies[code[position]]++};
            std::uint8_t& place = places[peg.position][peg.digit][peg.copy];
            if (place == 0) {
                pegs_.push_back(peg);
                place = static_cast<std::uint8_t>(pegs_.size());
            }
            offsets[position] = static_cast<std::uint16_t>((place - 1) * block_size);
        }
    }
    work_.pegs = pegs_;
    work_.secrets = secrets_;
    if (clues_.size() < codes.size()) clues_.resize(codes.size());
    redundant_digits_ = redundant_digits(board_, codes);
}

std::optional<CostedGuess> Sieve::cheapest(const GuessList& guesses, Cost bar, Cost floor,
                                           const Stage& stage) {
    if (bar <= floor) return std::nullopt;
    set_bar(bar);
    std::optional<CostedGuess> best;
    for (std::size_t block = 0; block < guesses.blocks().size(); ++block) {
        for (LaneSet lanes = sift(guesses, block); lanes != 0 && !progress_.cancelled();) {
            const int lane = take_lowest(lanes);
            const CostedGuess costed = exact_cost(guesses[(block * block_size) + lane], lane);
            if (costed.cost <= floor) return costed;
            if (costed.cost < (best ? best->cost : bar)) best = costed;
        }
        if (best && best->cost < work_.bar) set_bar(best->cost);
        stage.report(block + 1, guesses.blocks().size());
    }
    return best;
}

void Sieve::set_bar(Cost bar) {
    work_.bar = bar;
    work_.byte_costs = scale_to_bytes(model_, bar);
}

LaneSet Sieve::sift(const GuessList& guesses, std::size_t block) {
    if ((guesses.common_digits(block) & redundant_digits_).any() || progress_.cancelled()) return 0;
    const LaneSet lanes = kernel_(work_, guesses.blocks()[block], std::span(clues_).first(secrets_.size()));
    const std::size_t filled = guesses.size() - (block * block_size);
    return filled < block_size ? lanes & ((LaneSet{1} << filled) - 1) : lanes;
}

CostedGuess Sieve::exact_cost(CodeIndex guess, int lane) const {
    PartSizes sizes{};
    for (const GuessBytes& column : std::span(clues_).first(secrets_.size())) ++sizes[column.bytes[lane]];
    return {.guess = guess, .cost = model_.of_split(sizes)};
}

CodeIndex choose_one_step(Sieve& sieve, const CodeSet& codes, const GuessList& guesses, const Stage& stage) {
    // Either of two codes tells them apart.
    return codes.size() <= 2 ? codes.front() : choose_by_sample(sieve, codes, codes, guesses, stage);
}

CodeIndex choose_by_sample(Sieve& sieve, const CodeSet& codes, const CodeSet& sample,
                           const GuessList& guesses, const Stage& stage) {
    sieve.load(sample);

    // The codes go first: they win ties, and the best of them sets a bar that few other guesses pass.
    const GuessList possible(sieve.board(), guesses.among(codes));
    const double share =
        static_cast<double>(possible.size()) / static_cast<double>(possible.size() + guesses.size());
    const std::optional<CostedGuess> best_possible = sieve.cheapest(
        possible, unbeaten, sieve.model().of_even_split(sample.size() - 1), stage.part(0, share));
    if (!best_possible) return codes.front(); // Cancelled.

    const std::optional<CostedGuess> better = sieve.cheapest(
        guesses, best_possible->cost, sieve.model().of_even_split(sample.size()), stage.part(share, 1));
    return better.value_or(*best_possible).guess;
}

} // namespace glassbox::mastermind
