// Finds what was typed in a transcript, in any language, and then groups it into rounds and games. Many lines
// end in something like a code, and the prompt is the text that stands before the most different ones. The
// few English words here only say where a game or a round may start or end. A wrong guess at that can make a
// verdict incomplete, but `ClueReader` lets no clue be blamed for it.
#include "mastermind/transcripts/rounds.hpp"

#include "mastermind/notation.hpp"
#include "program/program.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace glassbox::mastermind::checks {
namespace {

enum class Spelling { Digits, Letters, Words };

/// Something like a code.
struct TypedCode {
    std::string lead; ///< What stands before it, in lower case.
    Symbols symbols;
    std::string tail;
    Spelling spelling = Spelling::Digits;
    std::size_t lines = 1; ///< How many it takes, with its prompt.
};

struct Line {
    std::string text; ///< As it was displayed, less what a chat or a comment put around it.
    std::string lowered;
    std::string coloured; ///< With its colour escapes. Empty where it has none.
    std::optional<TypedCode> entry;
    bool is_prompt = false;
};

struct Page {
    std::vector<Line> lines;
    TypedCode sample; ///< One guess of the usual kind. It has no symbols where none was found.
};

constexpr std::string_view prompt_ends = ":?>";

/// Whether these words, in lower case, label the code after them as the secret. The manual names them.
bool names_secret(std::string_view lead) {
    std::vector<std::string_view> words = text::words_of(lead);
    std::erase_if(words,
                  [](std::string_view word) { return text::is_one_of(word, {"the", "code", "is", "for"}); });
    return !words.empty() && text::is_one_of(words.back(), {"secret", "testing", "debug"}) &&
           !text::mentions(lead, {"enter", "guess", "what", "example"});
}

/// The longest run of digits, packed or spaced. Of two as long, the later, unless it could be marks.
std::optional<TypedCode> typed_digits(std::string_view line) {
    std::string_view best;
    std::size_t most = 0;
    for (std::size_t first = 0;
         (first = line.find_first_of("0123456789", first)) != std::string_view::npos;) {
        std::size_t end = std::min(line.find_first_not_of("0123456789", first), line.size());
        std::size_t count = end - first;
        // A wide gap ends a run, because marks may follow on the same line, and a mark may be a zero.
        for (const bool is_spaced = count == 1; is_spaced; ++count) {
            const std::size_t next = line.find_first_not_of(" ,", end);
            if (next >= line.size() || next > end + 2 || !text::is_digit(line[next])) break;
            if (next + 1 < line.size() && text::is_digit(line[next + 1])) break;
            end = next + 1;
        }
        const std::string_view run = line.substr(first, end - first);
        if (count > most || (count == most && !text::trim(run, "0 ").empty())) best = run;
        most = std::max(most, count);
        first = end;
    }
    if (most == 0) return std::nullopt;
    const auto start = static_cast<std::size_t>(best.data() - line.data());
    return TypedCode{text::lower(line.substr(0, start)), symbols_in(best),
                     std::string(line.substr(start + best.size()))};
}

/// Letters or words count only where they are all that follows a prompt, or all that is on the line.
std::optional<TypedCode> typed_letters(std::string_view line) {
    std::size_t start = line.find_last_of(prompt_ends) + 1;
    if (const std::size_t was = line.rfind(" was "); start == 0 && was != std::string_view::npos)
        start = was + 4;
    const std::string_view typed = line.substr(start);
    // O is the sheet's mark, which stands at the prompt where a guess was not echoed.
    if (typed.find_first_of("0123456789#") != std::string_view::npos || text::trim(typed, "Oo ").empty())
        return std::nullopt;
    Symbols symbols = symbols_in(typed);
    if (symbols.empty() || symbols.size() > max_pegs) return std::nullopt;
    const bool are_letters = text::joined(symbols, "").size() == symbols.size();
    return TypedCode{text::lower(line.substr(0, start)), std::move(symbols), "",
                     are_letters ? Spelling::Letters : Spelling::Words};
}

Line line_of(std::string_view shown) {
    shown = text::trim(shown, " \t`\"");
    if (shown.starts_with("**") && shown.ends_with("**") && !text::words_of(shown).empty())
        shown = text::trim(shown, "* ");
    Line line{.text = std::string(shown), .lowered = text::lower(shown), .entry = typed_digits(shown)};
    std::optional<TypedCode> letters = typed_letters(shown);
    if (letters && (!line.entry || line.entry->symbols.size() < letters->symbols.size()))
        line.entry = std::move(letters);
    return line;
}

/// What stays the same from one prompt to the next.
std::string shape_of(std::string_view lead) {
    std::string shape(lead);
    std::erase_if(shape, [](char c) { return text::is_digit(c) || text::is_space(c) || c == '['; });
    return shape;
}

/// A guess may stand on the line after its prompt, or be typed one digit to a line.
void join_entries(std::vector<Line>& lines, const Progress& progress) {
    const auto is_one_digit = [&](std::size_t at) {
        return at < lines.size() && lines[at].entry && lines[at].entry->symbols.size() == 1 &&
               lines[at].entry->tail.empty();
    };
    const auto last_word = [](const TypedCode& entry) {
        return shape_of(entry.lead).substr(std::max<std::size_t>(shape_of(entry.lead).size(), 4) - 4);
    };
    for (std::size_t at = 0; at < lines.size() && !progress.cancelled(); ++at) {
        Line& line = lines[at];
        std::size_t end = at;
        while (is_one_digit(end) && end - at < max_pegs &&
               lines[end].entry->spelling == line.entry->spelling &&
               (lines[end].entry->lead.empty() || last_word(*lines[end].entry) == last_word(*line.entry)))
            ++end;
        for (std::size_t next = at + 1; end - at > 2 && next < end; ++next, ++line.entry->lines)
            line.entry->symbols.push_back(std::exchange(lines[next].entry, std::nullopt)->symbols.front());

        if (at == 0 || !line.entry || !line.entry->lead.empty()) continue;
        Line& before = lines[at - 1];
        const bool ends_like_prompt = !before.text.empty() && prompt_ends.contains(before.text.back());
        const bool is_order = text::opens_with(before.lowered, {"enter ", "please enter "}) &&
                              before.text.find_first_of(prompt_ends) == std::string::npos;
        if (!ends_like_prompt && !is_order) continue;
        before.entry = std::exchange(line.entry, std::nullopt);
        before.entry->lead = before.lowered;
        ++before.entry->lines;
    }
}

/// The first entry of the kind that looks most like guesses.
std::optional<TypedCode> usual_guess(std::span<const Line> lines, const Progress& progress) {
    struct Kind {
        const Line* first = nullptr;
        std::set<Symbols> codes;
        std::set<std::string> symbols;
    };
    std::map<std::tuple<std::string, Spelling, std::size_t>, Kind> kinds;
    for (const Line& line : lines) {
        if (progress.cancelled()) return std::nullopt;
        if (!line.entry || line.entry->symbols.size() < min_pegs || line.entry->symbols.size() > max_pegs)
            continue;
        const TypedCode& entry = *line.entry;
        if (names_secret(entry.lead) || text::mentions(entry.lead, {"seed", " was"})) continue;
        Kind& kind = kinds[{shape_of(entry.lead), entry.spelling, entry.symbols.size()}];
        if (kind.first == nullptr) kind.first = &line;
        kind.codes.insert(entry.symbols);
        for (const std::string& symbol : entry.symbols) kind.symbols.insert(text::lower(symbol));
    }

    std::optional<TypedCode> best;
    std::tuple<bool, std::size_t, bool, bool, std::ptrdiff_t> best_rank{};
    for (const auto& [key, kind] : kinds) {
        const TypedCode& entry = *kind.first->entry;
        const std::string& shape = std::get<std::string>(key);
        const bool is_prompted = entry.lines > 1 || (!shape.empty() && prompt_ends.contains(shape.back()));
        const bool is_asked = is_prompted && text::mentions(entry.lead, {"guess", "try", "enter"});
        const bool is_long_number = entry.spelling == Spelling::Digits && entry.symbols.size() > min_pegs;
        // Prose has too many words, and a pair of numbers is more often a clue or a count.
        if (kind.symbols.size() > (entry.spelling == Spelling::Words ? max_colours + 1 : max_symbols) ||
            !(is_asked || is_long_number ||
              (kind.codes.size() > 1 && entry.symbols.size() > min_pegs &&
               (is_prompted || entry.spelling == Spelling::Letters))))
            continue;
        const std::ptrdiff_t earliness = lines.data() - kind.first;
        const std::tuple rank{is_asked && kind.codes.size() > max_pegs, kind.codes.size(), is_long_number,
                              is_asked && kind.codes.size() == 1, earliness};
        if (!best || rank > best_rank) {
            best = entry;
            best_rank = rank;
        }
    }
    return best;
}

/// The "> " of a mail or the "# " of a comment, which stands before both a guess and the line after it.
std::string margin_of(const Page& page) {
    const std::string_view lead = page.sample.lead;
    std::string margin(text::trim(lead.substr(0, lead.find_first_not_of("#>/*% "))));
    for (std::size_t at = 0; !margin.empty() && at + 1 < page.lines.size(); ++at) {
        const std::optional<TypedCode>& entry = page.lines[at].entry;
        const std::string& next = page.lines[at + 1].text;
        if (entry && shape_of(entry->lead) == shape_of(lead) && !next.empty() && !next.starts_with(margin))
            return {};
    }
    return margin;
}

Page page_of(std::string_view decoded, std::string_view margin, const Progress& progress) {
    Page page;
    while (!decoded.empty() && !progress.cancelled()) {
        const std::string coloured = program::as_displayed(text::take_line(decoded), program::Colours::Kept);
        const std::string shown = program::as_displayed(coloured);
        const std::string_view bare = text::trim(shown);
        page.lines.push_back(line_of(bare.substr(bare.starts_with(margin) ? margin.size() : 0)));
        if (coloured != shown) page.lines.back().coloured = coloured;
    }
    join_entries(page.lines, progress);
    page.sample = usual_guess(page.lines, progress).value_or(TypedCode{});
    return page;
}

/// Takes the bytes of a file in any encoding that `text::decode` reads.
Page find_guesses(std::string_view bytes, const Progress& progress) {
    const std::string decoded = text::decode(bytes);
    Page page = page_of(decoded, "", progress);
    if (const std::string margin = margin_of(page); !margin.empty())
        page = page_of(decoded, margin, progress);

    const std::string prompt = shape_of(page.sample.lead);
    if (page.sample.symbols.empty()) return page;
    for (Line& line : page.lines) {
        if (progress.cancelled()) break;
        const std::string shape = shape_of(line.lowered);
        if (prompt.empty()) {
            line.is_prompt = line.entry && line.entry->lead.empty() &&
                             line.entry->spelling == page.sample.spelling &&
                             line.entry->symbols.size() == page.sample.symbols.size();
        } else {
            line.is_prompt =
                text::words_of(prompt).empty() ? shape.starts_with(prompt) : shape.contains(prompt);
        }
    }
    return page;
}

using text::mentions;
using Words = std::vector<std::string_view>;

bool is_blank(std::span<const std::string> answer) {
    return std::ranges::all_of(answer, &std::string::empty);
}

/// The 3 of "round 3", "attempt 3 of 10" or "enter guess #3:", but not the 4 of "guess 4 digits".
std::optional<int> round_in(std::string_view line) {
    std::vector<text::Token> tokens = text::tokens_of(line);
    std::erase_if(tokens, [](const text::Token& token) { return token.text == "#"; });
    for (std::size_t at = 1; at < tokens.size(); ++at)
        if (tokens[at].kind == text::TokenKind::Number &&
            text::is_one_of(tokens[at - 1].text, {"round", "turn", "attempt", "guess", "try"}) &&
            (at + 1 == tokens.size() || tokens[at + 1].kind == text::TokenKind::Symbol ||
             tokens[at + 1].text == "of"))
            return text::number_in(tokens[at].text);
    return std::nullopt;
}

/// Reads "rules: pegs=5 rng=glibc", as `glassbox play` prints it.
std::optional<Rules> rules_in(std::string_view line) {
    if (!line.starts_with("rules:") || !line.contains('=')) return std::nullopt;
    Rules rules;
    const Words words = text::split(line, " =");
    for (std::size_t at = 1; at + 1 < words.size(); at += 2)
        if (!set_rule(rules, words[at], words[at + 1])) return std::nullopt;
    return rules;
}

/// What was printed ahead of a prompt, before it is known which game that prompt belongs to.
struct Preamble {
    std::optional<Generator> rng;
    std::optional<Seed> seed;
    Symbols secret;
    std::optional<int> label;
    bool has_break = false;
    bool has_gap = false;
    bool secret_is_doubtful = false; ///< It came straight after a round: it may be that game's or the next's.
};

class Reader {
public:
    Reader(TypedCode sample, bool keeps_colours)
        : sample_(std::move(sample)), keeps_colours_(keeps_colours) {}

    /// Gives the number of lines that it took.
    std::size_t read(const Line& line, int number) {
        if (const std::vector<Alphabet> ranges = ranges_in(line.lowered);
            !ranges.empty() && (!is_answering_ || line.is_prompt))
            range_ = ranges.back();
        const TypedCode* const code =
            line.entry && line.entry->spelling == sample_.spelling ? &*line.entry : nullptr;
        const bool is_full = code != nullptr && code->symbols.size() == sample_.symbols.size();
        const bool is_echo = code != nullptr && guessed_.contains(code->symbols) && !preamble_.has_break &&
                             code->lead.contains("you") != sample_.lead.contains("you");
        const bool is_new = is_full && !guessed_.contains(code->symbols);

        const bool wins = read_win(line.lowered);
        if (is_full &&
            (names_secret(code->lead) || code->lead.ends_with(" was ") || code->lead.ends_with(" was: "))) {
            take_secret(*code);
        } else if (wins) {
            is_answering_ = false;
        } else if ((line.is_prompt && !is_echo) || (is_new && is_retry(*code))) {
            take_guess(code != nullptr && code->symbols.size() > 1
                           ? *code
                           : TypedCode{.lead = line.lowered.substr(0, line.lowered.rfind(':'))},
                       number);
            return code != nullptr ? code->lines : 1;
        } else if (!read_heading(line.lowered) && is_answering_) {
            // Marks by position can look like a code too, but come before any other clue.
            if (is_new && sample_.spelling == Spelling::Digits && code->symbols.size() > min_pegs &&
                !is_blank(round().answer)) {
                games_.back().unread_lines.push_back(number);
                is_answering_ = false;
            } else {
                round().answer.push_back(keeps_colours_ && !line.coloured.empty() ? line.coloured
                                                                                  : line.text);
            }
        }
        return 1;
    }

    std::vector<PrintedGame> finish() && {
        for (PrintedGame& game : games_)
            while (!game.rounds.empty() && game.rounds.back().typed.empty()) game.rounds.pop_back();
        std::erase_if(games_, [](const PrintedGame& game) { return game.rounds.empty(); });
        return std::move(games_);
    }

private:
    PrintedRound& round() { return games_.back().rounds.back(); }

    /// A guess after a colon that is not the usual prompt's, or at no prompt after one that was malformed.
    bool is_retry(const TypedCode& code) {
        if (!is_answering_ || !code.tail.empty()) return false;
        if (code.lead.empty()) return round().typed.size() != sample_.symbols.size();
        return text::trim(code.lead).ends_with(':') && mentions(code.lead, {"guess", "again"}) &&
               (code.spelling == Spelling::Digits ||
                std::ranges::find_first_of(code.symbols, sample_.symbols) != code.symbols.end());
    }

    /// Reads the lab sheet's "You win in 2 steps!".
    bool read_win(std::string_view line) {
        if (games_.empty() || preamble_.has_break || !mentions(line, {"you win", "you won"}) ||
            mentions(line, {"if ", "won't"}))
            return false;
        const Words words = text::words_of(line);
        for (std::size_t at = 2; at < words.size(); ++at)
            if (words[at].starts_with("step") && words[at - 2] == "in")
                games_.back().steps = text::number_in(words[at - 1]);
        if (!has_ended_ && !preamble_.has_gap) round().sequel = Sequel::Win;
        return has_ended_ = true;
    }

    void take_secret(const TypedCode& code) {
        const bool follows_game =
            !games_.empty() && !preamble_.has_break && (!preamble_.label || !names_secret(code.lead));
        if (follows_game) games_.back().secret_after = code.symbols;
        has_ended_ = has_ended_ || !names_secret(code.lead);
        is_answering_ = is_answering_ && !has_ended_;
        if (!names_secret(code.lead)) return;
        preamble_.secret = code.symbols;
        preamble_.secret_is_doubtful = follows_game;
    }

    /// False for a line that says nothing about where a game or a round starts.
    bool read_heading(std::string_view line) {
        constexpr std::size_t longest_label = 4; // As in "round 3 of 10".
        const Words words = text::words_of(line);
        std::optional<int> label = words.size() <= longest_label ? round_in(line) : std::nullopt;
        // In any language, a line with a 1 before the first guess numbers the rounds if it comes again.
        std::string shape(line);
        std::erase_if(shape, text::is_digit);
        const auto number =
            std::ranges::find_if(words, [](std::string_view word) { return text::is_digit(word[0]); });
        if (number != words.end() && number->size() == line.size() - shape.size() && !shape.empty()) {
            if (games_.empty() && *number == "1") label_shape_ = shape;
            if (shape == label_shape_) label = text::number_in(*number);
        }
        // A program that redraws its screen prints its title before the clue.
        const bool is_redrawn = is_answering_ && is_blank(round().answer);
        const std::string_view first_word = line.substr(0, line.find(' '));
        const bool is_shell = (first_word.contains('@') && first_word.size() > std::size_t{max_pegs}) ||
                              text::opens_with(line, {"./", "^c"}) ||
                              mentions(line, {":\\", " ./", "$ python", "$ java"});
        if (words.size() == 2 && words[0] == "seed" && text::parse_seed(words[1])) {
            preamble_.seed = *text::parse_seed(words[1]);
            preamble_.has_break = true;
        } else if (const std::optional<Rules> rules = rules_in(line)) {
            preamble_.rng = rules->rng;
            range_ = Alphabet::of_digits(1, rules->colours);
        } else if (is_shell || line.contains("play again") || (line.contains("mastermind") && !is_redrawn)) {
            preamble_.has_break = true;
        } else if (text::is_one_of(text::trim(line, " []()<>"), {"...", ". . .", "…", "⋮"}) ||
                   (line == "." && !is_redrawn)) {
            preamble_.has_gap = true;
        } else if (label && !mentions(line, {",", "|", "->"}) && *label < 1000) {
            preamble_.label = label;
            if (is_redrawn && line.contains(':')) return false; // It may be the label of a clue.
        } else {
            return false;
        }
        is_answering_ = false;
        return true;
    }

    [[nodiscard]] bool starts_game(std::optional<int> label) const {
        if (games_.empty()) return true;
        if (!label || !last_label_) return has_ended_ || preamble_.has_break;
        if (*label == *last_label_ + 1) return has_ended_ && preamble_.has_break;
        if (*label == *last_label_ && *label > 1) return has_ended_;
        return has_ended_ || preamble_.has_break || (*label < *last_label_ && *label <= 1);
    }

    void take_guess(const TypedCode& code, int line) {
        const std::optional<int> label = preamble_.label ? preamble_.label : round_in(code.lead);
        const bool is_first = starts_game(label);
        if (is_first) {
            games_.push_back({.rng = preamble_.rng,
                              .seed = preamble_.seed,
                              .is_whole = preamble_.has_break || label.has_value(),
                              .has_sheets_prompt = sample_.lead.contains("enter guess:")});
            guessed_.clear();
            last_label_.reset();
        } else if (preamble_.has_gap) {
            games_.back().is_whole = label.has_value();
        } else {
            const bool is_same = label ? label == last_label_ : last_label_.has_value();
            round().sequel = is_same ? Sequel::SameRound : label ? Sequel::NextRound : Sequel::Prompt;
        }
        PrintedGame& game = games_.back();
        if (!preamble_.secret.empty() && !(is_first && preamble_.secret_is_doubtful))
            game.secret_before = preamble_.secret;
        if (!game.range) game.range = range_;
        if (label) last_label_ = label;

        game.rounds.push_back(
            {.label = last_label_, .line = line + (code.lines == 2 ? 1 : 0), .typed = code.symbols});
        if (!text::trim(code.tail, " ]").empty()) round().answer.emplace_back(text::trim(code.tail));
        guessed_.insert(code.symbols);
        preamble_ = {};
        has_ended_ = false;
        is_answering_ = true;
    }

    TypedCode sample_;
    bool keeps_colours_;
    std::vector<PrintedGame> games_;
    Preamble preamble_;
    std::optional<Alphabet> range_; ///< It holds until the transcript states another.
    std::set<Symbols> guessed_;     ///< In this game.
    std::optional<int> last_label_;
    std::string label_shape_;
    bool is_answering_ = false; ///< Lines still belong to the last guess.
    bool has_ended_ = false;
};

} // namespace

std::vector<PrintedGame> read_games(std::string_view bytes, bool keeps_colours, const Progress& progress) {
    const Page page = find_guesses(bytes, progress);
    Reader reader(page.sample, keeps_colours);
    for (std::size_t at = 0; at < page.lines.size() && !progress.cancelled();)
        at += reader.read(page.lines[at], static_cast<int>(at) + 1);
    return std::move(reader).finish();
}

void read_replies(std::span<PrintedGame> games, const Progress& progress) {
    // Many programs say more than the clue each time: they repeat the guess, or draw the whole board again.
    constexpr int most_sampled = 50;
    int answers = 0;
    int echoes = 0;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            if (!round.guess || round.sequel == Sequel::Win || answers == most_sampled) continue;
            ++answers;
            echoes += std::ranges::any_of(round.answer,
                                          [&](std::string line) { return remove_echo(line, round.typed); });
        }
    for (PrintedGame& game : games) {
        std::set<std::string> old_rows;
        for (PrintedRound& round : game.rounds) {
            if (progress.cancelled()) return;
            std::vector<std::string> lines;
            for (const std::string& line : round.answer) {
                std::string rest = line;
                const bool is_own_row = 2 * echoes > answers && remove_echo(rest, round.typed);
                // A guess that is played twice has two rows, which should agree.
                if (is_own_row ? !std::ranges::contains(lines, rest) : !old_rows.contains(line))
                    lines.push_back(rest);
                if (is_own_row) old_rows.insert(line);
            }
            count_into(round.reply, lines);
        }
    }
}

} // namespace glassbox::mastermind::checks
