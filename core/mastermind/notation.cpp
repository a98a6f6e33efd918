#include "mastermind/notation.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::mastermind {
namespace {

std::string reason_for(const Pairing& pairing, const std::string& digit, std::ptrdiff_t copies) {
    if (pairing.mark == Mark::Exact) return text::format("{} is in the right place: O.", digit);
    if (pairing.mark == Mark::Misplaced)
        return text::format("{} is in the code, but in place {}: #.", digit, *pairing.secret_position + 1);
    if (copies == 0) return text::format("{} is not in the code: no mark.", digit);
    if (copies == 1)
        return text::format("The code's only {} has already earned a mark: none for this one.", digit);
    return text::format("The code's {} copies of {} have each earned a mark: none for this one.", copies,
                        digit);
}

} // namespace

Expected<Code> parse_code(std::string_view typed, const Rules& rules) {
    Code code;
    int digits = 0;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const char c = typed[at];
        if (text::is_space(c) || c == ',') continue;
        if (c < '1' || c > '0' + rules.colours) {
            std::string_view rest = typed.substr(at);
            return refuse(text::format("{} is not a digit from 1 to {}",
                                       text::quote(text::take_character(rest)), rules.colours));
        }
        if (++digits <= rules.pegs) code.push_back(static_cast<Digit>(c - '0'));
    }
    if (digits != rules.pegs) return refuse(text::format("a code has {} digits, not {}", rules.pegs, digits));
    return code;
}

Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value) {
    if (key == "pegs") return text::store(rules.pegs, text::parse_number(key, value, min_pegs, max_pegs));
    if (key == "colours")
        return text::store(rules.colours, text::parse_number(key, value, min_colours, max_colours));
    if (key == "rounds") return text::store(rules.rounds, text::parse_number(key, value, 1, max_round_limit));
    if (key == "rng") return text::store(rules.rng, text::parse_enum<Generator>(key, value, generator_names));
    return refuse(text::format("{} is not a rule of Mastermind", text::quote(key)));
}

text::Pairs write_rules(const Rules& rules) {
    constexpr Rules usual;
    text::Pairs pairs;
    if (rules.pegs != usual.pegs) pairs.push_back({"pegs", std::to_string(rules.pegs)});
    if (rules.colours != usual.colours) pairs.push_back({"colours", std::to_string(rules.colours)});
    if (rules.rounds) pairs.push_back({"rounds", std::to_string(*rules.rounds)});
    if (rules.rng != usual.rng) pairs.push_back({"rng", std::string(to_string(rules.rng))});
    return pairs;
}

std::string_view to_string(Generator generator) {
    return generator_names.at(std::to_underlying(generator));
}

std::string marks_or_none(Clue clue) {
    return clue == Clue{} ? "no marks" : to_string(clue);
}

std::string spaced(const Code& code) {
    std::string written;
    for (const int digit : code) written.append(written.empty() ? "" : " ").append(std::to_string(digit));
    return written;
}

std::vector<Pairing> pair_digits(const Code& secret, const Code& guess,
                                 const std::function<std::string(Digit)>& name_of) {
    std::vector<Pairing> pairings(guess.size());
    std::array<bool, max_pegs> used{};
    for (int place = 0; place < guess.size(); ++place) {
        if (guess[place] != secret[place]) continue;
        pairings[place] = {.mark = Mark::Exact, .secret_position = place};
        used[place] = true;
    }
    for (int place = 0; place < guess.size(); ++place) {
        Pairing& pairing = pairings[place];
        for (int other = 0; other < secret.size() && pairing.mark == Mark::None; ++other) {
            if (used[other] || secret[other] != guess[place]) continue;
            pairing = {.mark = Mark::Misplaced, .secret_position = other};
            used[other] = true;
        }
        pairing.reason = reason_for(pairing, name_of ? name_of(guess[place]) : std::to_string(guess[place]),
                                    std::ranges::count(secret, guess[place]));
    }
    return pairings;
}

} // namespace glassbox::mastermind
