#include "mastermind/checker/lines.hpp"

#include "mastermind/checker/phrases.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker::line {
namespace {

using Parts = std::vector<Part>;

/// What a mail, a chat or a spreadsheet puts around a line.
constexpr std::string_view margin = " \t>`\"";

bool is_made_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_gap(std::string_view text) {
    const std::string_view inner = text::trim(text, " [](<");
    return inner == "." || inner == ":" || opens_with(inner, {"..", ". .", "\u2026", "\u22ee", "snip"});
}

bool is_divider(std::string_view text) {
    // Dashes and box-drawing lines, as word processors and fancier programs have them.
    return is_made_of(text, "-=_ ") || (text.size() > 2 * std::size_t{max_pegs} && is_made_of(text, "*~+")) ||
           opens_with(text, {"\u2014", "\u2013", "\u2500", "\u2550"});
}

bool is_shell_prompt(std::string_view text) {
    const std::string_view first_word = text.substr(0, text.find(' '));
    return first_word == "$" || first_word == "%" || first_word == "ps" || first_word.ends_with('$') ||
           first_word.contains('@') || mentions(text, {":\\", "$ ", " ./"}) || text.starts_with("./");
}

bool announces_win(std::string_view text) {
    if (mentions(text, {"if you", " if ", "when ", "to win", "until "})) return false;
    return mentions(text, {"congrat", "you win", "you won", "you have won", "you've won", "you guessed it",
                           "you cracked", "you broke the code"});
}

bool refuses(std::string_view text) {
    return mentions(text, {"invalid", "not valid", "not a ", "error", "must ", "illegal", "out of range",
                           "please", "already", "bad input", "wrong input"});
}

/// Takes "round 3" from the front of `text`.
std::optional<int> take_round_label(std::string_view& text) {
    const std::string_view bare = text::trim(text, " \t-=*[");
    if (!opens_with(bare, {"round", "turn", "attempt"})) return std::nullopt;
    const std::vector<std::string_view> words = words_of(bare);
    if (words.size() < 2 || words[0].ends_with('s') || !text::is_digit(words[1].front())) return std::nullopt;

    // "Round 3 of 10" and "Round 3/10" go on with the limit.
    std::size_t last = 1;
    const auto rest_after = [&](std::size_t word) {
        return bare.substr(static_cast<std::size_t>(words[word].data() - bare.data()) + words[word].size());
    };
    if (words.size() > 3 && words[2] == "of") last = 3;
    if (words.size() > 2 && text::trim(rest_after(1)).starts_with('/')) last = 2;
    const std::optional<int> number = number_in(words[1]);
    if (number) text = text::trim(rest_after(last), " \t:-=*],");
    return number;
}

/// Reads what follows a prompt: the guess, then perhaps its marks. With no echo the marks stand alone.
void read_reply(std::string_view reply, Parts& parts) {
    reply = text::trim(reply, margin);
    if (reply.empty() || is_divider(reply)) return;

    // Zeros are marks only when set well apart: "1 2 3 0" is a mistyped guess.
    std::size_t guess_end = std::min(reply.find_first_not_of("0123456789 \t,[]"), reply.size());
    const std::size_t wide_space = std::min(reply.find("  0"), reply.find("\t0"));
    if (wide_space < guess_end) guess_end = wide_space;
    const std::string digits = digits_in(reply.substr(0, guess_end));
    const std::string_view rest = text::trim(reply.substr(guess_end), " \t-=>:");
    const std::optional<Answer> answer = marks_in(rest);
    if (!digits.empty() || !answer) parts.emplace_back(Typed{answer || rest.empty() ? digits : digits + '?'});
    if (answer) parts.emplace_back(*answer);
}

/// Reads a line of the form "LABEL: ...", if it is a prompt or a clue.
bool read_labelled(std::string_view text, Parts& parts) {
    const std::size_t colon = text.find_first_of(":>");
    const std::size_t end = colon == std::string_view::npos ? text.find('?') : colon;
    if (end == std::string_view::npos) return false;
    const std::string_view label = text.substr(0, end);
    const std::string_view rest = text::trim(text.substr(end + 1));

    if (opens_with(label, {"clue", "feedback", "hint", "result", "marks", "response"})) {
        const std::optional<Answer> answer = marks_in(rest);
        if (!answer && !is_made_of(rest, " -_.[]")) return false;
        parts.emplace_back(answer.value_or(Answer{}));
        return true;
    }

    const bool asks =
        opens_with(label, {"enter", "input", "type "}) || mentions(label, {"enter ", "again", "re-enter"});
    const bool names_guess = label.contains("guess") && !mentions(label, {"guesses", "guessed"});
    if (mentions(label, {"name", "seed", "press"}) || !(asks || (names_guess && !refuses(label))))
        return false;
    if (!label.starts_with("please") && refuses(label)) parts.emplace_back(Remark{.refuses = true});
    if (const std::optional<StatedRules> rules = rules_in(label)) parts.emplace_back(*rules);
    parts.emplace_back(Prompt{});
    read_reply(rest, parts);
    return true;
}

/// Reads the end of a game, the secret, or both.
bool read_outcome(std::string_view text, Parts& parts) {
    const std::size_t before = parts.size();
    const bool gave_up = mentions(text, {"gave up", "you quit"});
    if (announces_win(text)) {
        parts.emplace_back(Win{.steps = steps_in(text)});
    } else if (gave_up || mentions(text, {"you lose", "you lost", "out of rounds", "out of guesses",
                                          "out of tries", "out of attempts", "out of turns"})) {
        parts.emplace_back(Loss{.gave_up = gave_up});
    }
    if (std::optional<Secret> secret = secret_in(text)) {
        secret->looks_back = secret->looks_back || parts.size() > before;
        parts.emplace_back(*std::move(secret));
    }
    return parts.size() > before;
}

Part read_simple(std::string_view text) {
    if (std::optional<Answer> answer = marks_in(text)) return *std::move(answer);
    if (std::string digits = digits_in(text); !digits.empty()) return Typed{std::move(digits)};
    if (is_gap(text)) return Gap{};
    if (is_divider(text)) return Divider{};
    if (const std::optional<Seed> seed = seed_in(text)) return SeedShown{*seed};
    if (mentions(text, {"not a ", "invalid"})) return Remark{.refuses = true}; // It may quote the rules.
    if (const std::optional<StatedRules> rules = rules_in(text)) return *rules;
    if (mentions(text, {"mastermind", "master mind"})) return Boundary{};
    if (mentions(text, {"no match", "no marks", "all wrong"}) || text::trim(text, "()") == "none")
        return Answer{};
    return Remark{.refuses = refuses(text), .has_digits = std::ranges::any_of(text, text::is_digit)};
}

} // namespace

std::vector<Part> read(std::string_view displayed) {
    const std::string lowered = text::lower(displayed);
    std::string_view text = text::trim(lowered, margin);
    if (text.empty()) return {Blank{}};

    Parts parts;
    if (const std::optional<int> number = take_round_label(text)) parts.emplace_back(RoundLabel{*number});
    if (text.empty() || read_outcome(text, parts)) return parts;

    const bool is_boundary = mentions(text, {"play again", "another game", "new game"}) ||
                             (is_shell_prompt(text) && !text.starts_with("enter"));
    if (is_boundary) {
        parts.emplace_back(Boundary{});
    } else if (!read_labelled(text, parts)) {
        parts.push_back(read_simple(text));
    }
    return parts;
}

} // namespace glassbox::mastermind::checker::line
