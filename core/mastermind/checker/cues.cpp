#include "mastermind/checker/cues.hpp"

#include "mastermind/notation.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker::cues {

using text::is_one_of;
using text::mentions;
using text::number_in;
using text::opens_with;
using Words = std::vector<std::string_view>;

bool asks_for_guess(std::string_view line) {
    return mentions(line, {"guess", "try", "again", "enter", "attempt", "input"});
}

bool refuses(std::string_view line) {
    return mentions(line, {"invalid", "not valid", "not a ", "error", "must ", "illegal", "out of range",
                           "already", "tried that", "bad input", "wrong input", "not allowed"});
}

bool announces_win(std::string_view line) {
    if (mentions(line, {"if you", " if ", "when ", "to win", "until ", "won't"})) return false;
    return mentions(line,
                    {"congrat", "you win", "you won", "have won", "'ve won", "you guessed it", "you cracked",
                     "you broke the code", "gewonnen", "gagné", "ganaste", "has ganado", "hai vinto"});
}

bool announces_loss(std::string_view line) {
    return !line.contains("if ") && mentions(line, {"you lose", "you lost", "out of rounds", "out of guesses",
                                                    "out of tries", "out of attempts", "out of turns"});
}

bool gives_up(std::string_view line) {
    return mentions(line, {"gave up", "you quit"});
}

bool is_gap(std::string_view line) {
    return is_one_of(text::trim(line, " []()<>"), {"...", ". . .", "…", "⋮", "snip"});
}

bool is_title(std::string_view line) {
    return mentions(line, {"mastermind", "master mind"});
}

bool is_break(std::string_view line) {
    const std::string_view first_word = line.substr(0, line.find(' '));
    const bool is_shell = (first_word.contains('@') && first_word.size() > std::size_t{max_pegs}) ||
                          opens_with(line, {"./", "^c"}) ||
                          mentions(line, {":\\", " ./", "$ python", "$ java"});
    return is_shell || mentions(line, {"play again", "another game", "new game"});
}

bool names_secret(std::string_view lead) {
    const Words words = text::words_of(lead);
    if (words.empty() || mentions(lead, {"enter", "guess the", "your ", "what", "example", "if "}))
        return false;
    if (is_one_of(words.back(), {"secret", "testing", "debug", "debugging", "cheat"})) return true;
    if (is_one_of(words.back(), {"is", "was"}))
        return mentions(lead, {"secret", "code", "answer", "solution", "combination", "sequence"});
    return is_one_of(words.back(), {"code", "number"}) && mentions(lead, {"secret", "debug"});
}

std::optional<int> round_in(std::string_view line) {
    const Words words = text::words_of(line);
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        if (!is_one_of(words[at], {"round", "turn", "attempt", "guess", "try", "trial"})) continue;
        const std::string_view between = line.substr(0, words[at + 1].data() - line.data())
                                             .substr(words[at].data() - line.data() + words[at].size());
        const bool counts_pegs =
            at + 2 < words.size() && opens_with(words[at + 2], {"digit", "number", "colo", "letter", "peg"});
        if (text::trim(between, " #:").empty() && !counts_pegs && text::is_digit(words[at + 1].front()))
            return number_in(words[at + 1]);
    }
    return std::nullopt;
}

std::optional<int> steps_in(std::string_view line) {
    if (mentions(line, {"left", "remain", "spare", " of ", "/"})) return std::nullopt;
    const Words words = text::words_of(line);
    for (std::size_t at = 1; at < words.size(); ++at)
        if (opens_with(words[at], {"step", "guess", "round", "tries", "try", "attempt", "turn", "move"}))
            if (const std::optional<int> number = number_in(words[at - 1])) return number;
    return std::nullopt;
}

std::optional<Alphabet> range_in(std::string_view line) {
    if (!mentions(line, {"digit", "number", "integer", "colo", "peg", "code", "guess"}) ||
        mentions(line, {"number of", "how many", "level", "difficult", "length"}))
        return std::nullopt;
    const std::vector<text::Token> tokens = text::tokens_of(line);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        // "1-6" is a range, and so is "between 1111 and 6666". The start of "1-2-3-4" is none.
        const std::string_view lowest = tokens[at].text;
        const std::string_view highest = tokens[at + 2].text;
        const bool goes_on = at + 3 < tokens.size() && tokens[at + 3].text == "-";
        if (tokens[at + 2].kind == text::TokenKind::Number && lowest.size() == highest.size() && !goes_on &&
            text::trim(lowest, "01").empty() && text::trim(highest, highest.substr(0, 1)).empty() &&
            highest.front() > '1' && is_one_of(tokens[at + 1].text, {"-", "–", "~", "to", "and", "through"}))
            return Alphabet::of_digits(lowest.back() - '0', highest.front() - '0');
    }
    return std::nullopt;
}

bool counts_rounds(std::string_view line) {
    return mentions(line, {"left", "remain", "lives", "round", "turn", "attempt", "tries"});
}

std::optional<Seed> seed_in(std::string_view line) {
    if (!line.contains("seed")) return std::nullopt;
    Words words = text::words_of(line);
    std::erase(words, "is");
    if (words.size() < 2 || words[words.size() - 2] != "seed") return std::nullopt;
    const Expected<Seed> seed = text::parse_seed(words.back());
    return seed ? std::optional(*seed) : std::nullopt;
}

std::optional<Rules> rules_in(std::string_view line) {
    if (!line.starts_with("rules:") || !line.contains('=')) return std::nullopt;
    Rules rules;
    const Words words = text::split(line, " =");
    for (std::size_t at = 1; at + 1 < words.size(); at += 2)
        if (!set_rule(rules, words[at], words[at + 1])) return std::nullopt;
    return rules;
}

} // namespace glassbox::mastermind::checker::cues
