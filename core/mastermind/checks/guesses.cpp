#include "mastermind/checks/guesses.hpp"

#include "program/screen.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glassbox::mastermind::checks {
namespace {

constexpr std::string_view prompt_ends = ":?>";

/// The longest run of digits, packed or spaced. Of two as long, the later, unless it could be marks.
std::optional<TypedCode> digits_in(std::string_view line) {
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
std::optional<TypedCode> letters_in(std::string_view line) {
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
    Line line{.text = std::string(shown), .lowered = text::lower(shown), .entry = digits_in(shown)};
    std::optional<TypedCode> letters = letters_in(shown);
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
        const std::string coloured = text::as_displayed(text::take_line(decoded), text::Colours::Kept);
        const std::string shown = text::as_displayed(coloured);
        const std::string_view bare = text::trim(shown);
        page.lines.push_back(line_of(bare.substr(bare.starts_with(margin) ? margin.size() : 0)));
        if (coloured != shown) page.lines.back().coloured = coloured;
    }
    join_entries(page.lines, progress);
    page.sample = usual_guess(page.lines, progress).value_or(TypedCode{});
    return page;
}

} // namespace

bool names_secret(std::string_view lead) {
    std::vector<std::string_view> words = text::words_of(lead);
    std::erase_if(words,
                  [](std::string_view word) { return text::is_one_of(word, {"the", "code", "is", "for"}); });
    return !words.empty() && text::is_one_of(words.back(), {"secret", "testing", "debug"}) &&
           !text::mentions(lead, {"enter", "guess", "what", "example"});
}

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

} // namespace glassbox::mastermind::checks
