#include "mastermind/checker/echoes.hpp"

#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

using Lines = std::vector<std::string>;

/// The line less the guess, however that is spaced. Empty when the guess is not on it.
std::optional<std::string> without_guess(std::string_view line, const Symbols& guess) {
    const std::string wanted = text::lower(joined(guess, ""));
    const std::vector<std::string_view> words = text::words_of(line);
    for (std::size_t first = 0; first < words.size() && !wanted.empty(); ++first) {
        std::string found;
        for (std::size_t last = first; last < words.size() && wanted.starts_with(found); ++last) {
            found += text::lower(words[last]);
            if (found != wanted) continue;
            const std::string_view after = line.substr(words[last].data() + words[last].size() - line.data());
            const std::string_view before = line.substr(0, words[first].data() - line.data());
            return std::string(text::trim(after, " |]'.").empty() ? before : after);
        }
    }
    return std::nullopt;
}

/// Leaves out the rows of a board that earlier guesses filled, and the guess from the newest row.
Lines without_echoes(const PrintedRound& round, std::set<std::string>& old_rows) {
    Lines lines;
    for (const std::string& line : round.answer) {
        if (old_rows.contains(line) && !without_guess(line, round.typed)) continue;
        const std::optional<std::string> rest = without_guess(line, round.typed);
        if (!rest) {
            lines.push_back(line);
            continue;
        }
        // The marks beside a guess are all of its clue. Those on the board's empty rows are none.
        const Reply row = read_reply({&*rest, 1});
        old_rows.insert(line);
        if (!row.counts.empty() && row.counts.begin()->first.sign <= Sign::Number) lines.clear();
        lines.push_back(*rest);
    }
    return lines;
}

/// A number is no ornament, even where it never changes.
bool has_marks(const std::string& line) {
    const Reply reply = read_reply({&line, 1});
    return !reply.counts.empty() && reply.counts.begin()->first.sign == Sign::Mark &&
           std::ranges::none_of(line, text::is_digit);
}

} // namespace

void read_replies(std::span<PrintedGame> games, const Progress& progress) {
    // What a program does in its first rounds, it does in all.
    constexpr int enough = 50;
    int answers = 0;
    int echoes = 0;
    int refusals = 0;
    std::map<std::string, int> lines_of_marks;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            if (!round.guess || round.sequel == Sequel::Win || answers == enough) continue;
            ++answers;
            refusals += read_reply(round.answer).refuses;
            echoes += std::ranges::any_of(round.answer, [&](const std::string& line) {
                return without_guess(line, round.typed).has_value();
            });
            for (const std::string& line : std::set(round.answer.begin(), round.answer.end()))
                if (has_marks(line)) ++lines_of_marks[line];
        }
    const auto is_ornament = [&](const std::string& line) {
        const auto found = lines_of_marks.find(line);
        return answers > 2 && lines_of_marks.size() > 2 && found != lines_of_marks.end() &&
               found->second == answers;
    };

    for (PrintedGame& game : games) {
        std::set<std::string> old_rows;
        for (PrintedRound& round : game.rounds) {
            if (progress.cancelled()) return;
            Lines lines = 2 * echoes > answers ? without_echoes(round, old_rows) : round.answer;
            std::erase_if(lines, is_ornament);
            round.reply = read_reply(lines);
            // As in "That is not a match: 2 exact".
            if (refusals == answers && answers > 1) round.reply.refuses = false;
        }
    }
}

} // namespace glassbox::mastermind::checker
