// The pieces that make the solver fast, each against a plain way to get the same answer.
#include "glassbox/random/pcg32.hpp"
#include "mastermind/solver/clue_table.hpp"
#include "mastermind/solver/one_step.hpp"
#include "mastermind/solver/optimal.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace glassbox::mastermind {
namespace {

std::vector<std::string> lowest_twins(const Rules& rules, const Symmetry& symmetry) {
    std::vector<std::string> guesses;
    for (const Code& code : all_codes(rules))
        if (symmetry.is_lowest(code)) guesses.push_back(to_string(code));
    return guesses;
}

CodeSet random_codes(const Board& board, std::size_t count, Pcg32& generator) {
    std::set<CodeIndex> codes;
    while (codes.size() < count) codes.insert(generator.next() % board.size());
    return {codes.begin(), codes.end()};
}

PartSizes plain_split(const Board& board, const CodeSet& codes, CodeIndex guess) {
    PartSizes sizes{};
    for (const CodeIndex code : codes) ++sizes[to_key(score(board.code(code), board.code(guess)))];
    return sizes;
}

TEST_CASE("The solver's board scores as the engine does") {
    const Board board({.pegs = 6, .colours = 9});
    Pcg32 generator(1, 0);
    int mismatches = 0;
    for (int pair = 0; pair < 20'000; ++pair) {
        const CodeIndex secret = generator.next() % board.size();
        const CodeIndex guess = generator.next() % board.size();
        if (to_clue(board.clue(secret, guess)) != score(board.code(secret), board.code(guess))) ++mismatches;
        if (board.index_of(board.code(guess)) != guess) ++mismatches;
    }
    CHECK(mismatches == 0);
    CHECK(board.clue(board.size() - 1, board.size() - 1) == board.winning_clue());
}

TEST_CASE("The solver's logarithms are accurate, and add up exactly") {
    // Entropy's cost for a part of n codes is n log2 n, in a unit of its own.
    const CostModel entropy(Strategy::Entropy, Board({}), 5000);
    const auto log_of = [&](int number) { return entropy.of_part(number) / number; };
    double largest_error = 0;
    for (int number = 1; number <= 5000; ++number) {
        const double log = static_cast<double>(log_of(number)) / static_cast<double>(log_of(2));
        largest_error = std::max(largest_error, std::abs(log - std::log2(number)));
    }
    CHECK(largest_error < 1e-10);
    CHECK(log_of(1024) == 10 * log_of(2));
    CHECK(log_of(4620) == log_of(60) + log_of(77));
}

TEST_CASE("The solver's entropy ties splits that are equal on paper") {
    // 6^6 = 4^4 * 3^3 * 3^3 / 2^2
    const CostModel entropy(Strategy::Entropy, Board({}), 6);
    CHECK(entropy.of_part(6) + entropy.of_part(2) == entropy.of_part(4) + (2 * entropy.of_part(3)));
}

TEST_CASE("The solver's symmetry leaves five openings") {
    CHECK(lowest_twins({}, Symmetry(Rules{})) ==
          std::vector<std::string>{"1111", "1112", "1122", "1123", "1234"});
    CHECK_FALSE(Symmetry(Rules{}).is_trivial());
    CHECK(Symmetry(Rules{}).after({1, 2, 3, 4}).after({1, 1, 2, 5}).after({3, 1, 6, 6}).is_trivial());
}

TEST_CASE("The solver's symmetry drops no way to split the codes") {
    const Rules rules{.pegs = 4, .colours = 5};
    const Board board(rules);
    const Code first = GENERATE(Code{1, 1, 1, 1}, Code{4, 4, 2, 2}, Code{2, 3, 4, 5}, Code{5, 1, 5, 3});
    const std::vector<Round> rounds{{first, {.exact = 1}}};
    const CodeSet codes = board.fitting(rounds).value();
    const Symmetry symmetry(rules, rounds);

    std::set<PartSizes> splits_seen;
    CodeIndex dropped = 0;
    for (CodeIndex guess = 0; guess < board.size(); ++guess) {
        const bool is_new = splits_seen.insert(plain_split(board, codes, guess)).second;
        if (symmetry.is_lowest(board.code(guess))) continue;
        ++dropped;
        if (is_new)
            FAIL(to_string(board.code(guess)) << " was dropped, but no lower guess splits as it does");
    }
    CHECK(dropped > board.size() / 3);
}

TEST_CASE("The solver's sieve finds the cheapest guess, on the largest board") {
    const Rules rules{.pegs = 6, .colours = 9};
    const Board board(rules);
    Pcg32 generator(2, 0);
    const CodeSet listed = random_codes(board, 150, generator);
    const GuessList guesses(board, listed);

    // On both sides of each size at which the kernel changes its way of counting, and with parts above 255.
    for (const std::size_t size : {20, 64, 65, 254, 255, 256, 2000}) {
        const CodeSet codes = random_codes(board, size, generator);
        std::map<CodeIndex, PartSizes> splits;
        for (const CodeIndex guess : listed) splits[guess] = plain_split(board, codes, guess);

        for (const Strategy strategy :
             {Strategy::Minimax, Strategy::Expected, Strategy::Entropy, Strategy::Parts}) {
            CAPTURE(size, to_string(strategy));
            const CostModel model(strategy, board, size);
            const auto cost_of = [&](CodeIndex guess) { return model.of_split(splits.at(guess)); };
            const CodeIndex cheapest = std::ranges::min(listed, {}, cost_of);

            for (const InstructionSet instructions : {InstructionSet::Best, InstructionSet::Portable}) {
                const Progress progress;
                Sieve sieve(board, model, progress, instructions);
                sieve.load(codes);
                CHECK(sieve.cheapest(guesses, cost_of(cheapest) + 1, 0).value().guess == cheapest);
                CHECK(sieve.cheapest(guesses, unbeaten, 0).value().guess == cheapest);
                CHECK_FALSE(sieve.cheapest(guesses, cost_of(cheapest), 0));
            }
        }
    }
}

TEST_CASE("The clue table counts each guess's parts and bounds its total as the engine's clues do") {
    // With up to 16, 24 and 32 clues, and a last block that is not full.
    const auto [pegs, colours] = GENERATE(table<int, int>({{2, 9}, {4, 5}, {5, 3}, {6, 3}}));
    const Board board({.pegs = pegs, .colours = colours});
    const Progress progress;
    const ClueTable table(board, progress, GENERATE(InstructionSet::Best, InstructionSet::Portable));
    Pcg32 generator(3, 0);
    for (const CodeSet& codes :
         {random_codes(board, 3, generator), random_codes(board, 60, generator), board.every_code()}) {
        CAPTURE(pegs, colours, codes.size());
        constexpr int branching = 5;
        PartCounts parts;
        Bounds bounds;
        for (CodeIndex guess = 0; guess < board.size(); ++guess) {
            PartSizes sizes = plain_split(board, codes, guess);
            const int wins = std::exchange(sizes[board.winning_clue()], 0);
            const auto open =
                static_cast<int>(std::ranges::count_if(sizes, [](int size) { return size > 0; }));
            auto total = static_cast<Total>(codes.size());
            for (const int size : sizes) total += bound_by_size(size, branching);
            parts.of_guess.push_back(static_cast<std::uint8_t>(open + (2 * wins)));
            bounds.of_guess.push_back(static_cast<std::uint16_t>(total));
            bounds.branching = std::max(bounds.branching, open);
        }
        const PartCounts counted = table.count_parts(codes);
        CHECK(std::ranges::equal(std::span(counted.of_guess).first(board.size()), parts.of_guess));
        CHECK(counted.most == std::ranges::max(parts.of_guess));
        const Bounds bounded = table.bound_by_sizes(codes, branching);
        CHECK(std::ranges::equal(std::span(bounded.of_guess).first(board.size()), bounds.of_guess));
        CHECK(bounded.branching == bounds.branching);
    }
}

TEST_CASE("The bound by size finds one code first, then one in each part") {
    CHECK(bound_by_size(1, 13) == 1);
    CHECK(bound_by_size(14, 13) == 1 + (13 * 2));
    CHECK(bound_by_size(8, 2) == 1 + (2 * 2) + (4 * 3) + 4);
}

TEST_CASE("Twin sets of codes share a fingerprint, and other sets do not") {
    const Board board({.pegs = 4, .colours = 5});
    const Fingerprinter fingerprinter(board);
    Pcg32 generator(4, 0);
    std::set<Fingerprint> seen;
    int shared = 0;
    constexpr int sets = 200;
    for (int set = 0; set < sets; ++set) {
        const CodeSet codes = random_codes(board, 40, generator);
        CodeSet twins;
        for (const CodeIndex index : codes) {
            Code twin;
            for (const int position : {2, 0, 3, 1})
                twin.push_back(static_cast<Digit>((board.code(index)[position] % 5) + 1));
            twins.push_back(board.index_of(twin));
        }
        std::ranges::sort(twins);
        shared += fingerprinter.of(codes) == fingerprinter.of(twins) ? 1 : 0;
        seen.insert(fingerprinter.of(codes));
    }
    CHECK(shared > sets * 9 / 10);
    CHECK(seen.size() == sets);
}

TEST_CASE("The table of proofs keeps the stronger proof, and forgets the smallest total") {
    ProofTable table(0);
    for (const int total : {50, 20, 40, 30, 60})
        table.store({static_cast<std::uint32_t>(total)}, {.at_least = total});
    CHECK_FALSE(table.find({20}));
    CHECK(table.find({30}) == Proof{.at_least = 30});

    table.store({30}, {.at_least = 29});
    CHECK(table.find({30}) == Proof{.at_least = 30});
    const Proof exact{.at_least = 31, .is_exact = true, .branching = 7};
    table.store({30}, exact);
    table.store({30}, {.at_least = 31});
    CHECK(table.find({30}) == exact);
}

} // namespace
} // namespace glassbox::mastermind
