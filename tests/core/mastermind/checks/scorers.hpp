// Small Mastermind programs as students write them, right and wrong. They share no code with the checker.
#pragma once

#include "mastermind/transcripts/transcript.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace glassbox::testing {

/// Takes codes as digits and gives marks with no spaces.
using Scorer = std::string (*)(std::string secret, std::string guess);

inline std::string marks(std::size_t exact, std::size_t misplaced) {
    return std::string(exact, 'O') + std::string(misplaced, '#');
}

/// Overwrites the exact matches in both codes, and counts them.
inline std::size_t cross_off_exact(std::string& secret, std::string& guess) {
    std::size_t exact = 0;
    for (std::size_t i = 0; i < guess.size(); ++i) {
        if (guess[i] != secret[i]) continue;
        secret[i] = 's';
        guess[i] = 'g';
        ++exact;
    }
    return exact;
}

inline bool cross_off(std::string& code, char digit) {
    const std::size_t at = code.find(digit);
    if (at != std::string::npos) code[at] = 'x';
    return at != std::string::npos;
}

inline std::string scores_right(std::string secret, std::string guess) {
    const std::size_t exact = cross_off_exact(secret, guess);
    return marks(exact, std::ranges::count_if(guess, [&](char digit) { return cross_off(secret, digit); }));
}

inline std::string scores_anywhere(std::string secret, std::string guess) {
    const std::size_t found =
        std::ranges::count_if(guess, [&](char digit) { return secret.contains(digit); });
    const std::size_t exact = cross_off_exact(secret, guess);
    return marks(exact, found - exact);
}

inline std::string scores_secret_twice(std::string secret, std::string guess) {
    const std::size_t exact = cross_off_exact(secret, guess);
    return marks(exact, std::ranges::count_if(guess, [&](char digit) { return secret.contains(digit); }));
}

inline std::string scores_exact_again(std::string secret, std::string guess) {
    std::string unused = secret;
    const std::size_t shared =
        std::ranges::count_if(guess, [&](char digit) { return cross_off(unused, digit); });
    return marks(cross_off_exact(secret, guess), shared);
}

inline std::string scores_distinct(std::string secret, std::string guess) {
    const std::size_t shared = std::ranges::count_if(std::set<char>(guess.begin(), guess.end()),
                                                     [&](char digit) { return secret.contains(digit); });
    const std::size_t exact = cross_off_exact(secret, guess);
    return marks(exact, shared > exact ? shared - exact : 0);
}

inline std::string scores_swapped(std::string secret, std::string guess) {
    std::string printed = scores_right(std::move(secret), std::move(guess));
    for (char& mark : printed) mark = mark == 'O' ? '#' : 'O';
    return printed;
}

inline std::string scores_by_position(std::string secret, std::string guess) {
    cross_off_exact(secret, guess);
    std::string printed;
    for (const char digit : guess) {
        if (digit == 'g') printed += 'O';
        if (cross_off(secret, digit)) printed += '#';
    }
    return printed;
}

inline std::string scores_left_to_right(std::string secret, std::string guess) {
    std::size_t exact = 0;
    std::size_t misplaced = 0;
    for (std::size_t i = 0; i < guess.size(); ++i) {
        const bool is_exact = secret[i] == guess[i];
        if (is_exact) secret[i] = 'x';
        exact += is_exact ? 1 : 0;
        misplaced += !is_exact && cross_off(secret, guess[i]) ? 1 : 0;
    }
    return marks(exact, misplaced);
}

inline constexpr const char* divider = "-----------------------------------------------\n";
inline std::string title() {
    return std::string("MasterMind\nEnter four digits (1 - 6) separated by a space\n") + divider;
}

inline std::string spaced(const std::string& characters) {
    std::string result;
    for (const char c : characters) result += result.empty() ? std::string{c} : std::string{' ', c};
    return result;
}

inline std::string round_text(int number, const std::string& guess, const std::string& clue) {
    return "Round " + std::to_string(number) + "\nEnter Guess: " + spaced(guess) + "\n             " +
           spaced(clue) + '\n' + divider;
}

inline std::string win_text(int steps) {
    return "Congratulations! You win in " + std::to_string(steps) + (steps == 1 ? " step!\n" : " steps!\n");
}

/// What a program with this scorer prints.
inline std::string play(Scorer scorer, const std::string& secret, const std::vector<std::string>& guesses) {
    std::string text = title();
    int number = 0;
    for (const std::string& guess : guesses) {
        text += round_text(++number, guess, scorer(secret, guess));
        if (guess == secret) return text + win_text(number);
    }
    return text;
}

inline std::string random_code(Dice& dice, int pegs = 4, int colours = 6) {
    std::string code;
    while (std::ssize(code) < pegs) code += static_cast<char>('1' + dice.below(colours));
    return code;
}

inline mastermind::checks::Options with_secret(std::string_view secret) {
    return {.secret = mastermind::checks::symbols_in(secret)};
}

inline Expected<mastermind::checks::Report> try_check(const std::string& text,
                                                      const mastermind::checks::Options& options = {}) {
    Progress progress;
    return mastermind::checks::check_transcript(text, options, progress);
}

/// Checks a transcript that must hold exactly one game.
inline mastermind::checks::GameReport check_game(const std::string& text,
                                                 const mastermind::checks::Options& options = {}) {
    const Expected<mastermind::checks::Report> report = try_check(text, options);
    if (!report) throw std::runtime_error(report.error().message);
    if (report->games.size() != 1) throw std::runtime_error("the transcript was read as several games");
    return report->games.front();
}

} // namespace glassbox::testing
