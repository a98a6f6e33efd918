#include "mastermind/checker/transcript.hpp"

#include "mastermind/checker/cues.hpp"
#include "mastermind/checker/guesses.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace glassbox::mastermind::checker {
namespace {

bool is_blank(std::span<const std::string> answer) {
    return std::ranges::all_of(answer, &std::string::empty);
}

/// What was printed ahead of a prompt, before it is known which game that prompt belongs to.
struct Preamble {
    Statements said;
    std::optional<int> label;
    bool has_break = false;
    bool has_gap = false;
    bool secret_is_doubtful = false; ///< It came straight after a round: it may be that game's or the next's.
};

class Reader {
public:
    explicit Reader(Entry sample) : sample_(std::move(sample)) {}

    /// Gives the number of lines that it took.
    std::size_t read(const Line& line, int number) {
        if (const std::optional<Alphabet> range = cues::range_in(line.lowered)) range_ = range;
        const Entry* const code =
            line.entry && line.entry->spelling == sample_.spelling ? &*line.entry : nullptr;
        const bool is_full = code != nullptr && code->symbols.size() == sample_.symbols.size();
        const bool tells_secret =
            code != nullptr && code->symbols.size() >= min_pegs && cues::names_secret(code->lead);
        const bool is_echo = code != nullptr && guessed_.contains(code->symbols) && !preamble_.has_break &&
                             code->lead.contains("you") != sample_.lead.contains("you");
        const bool is_new = is_full && !tells_secret && !guessed_.contains(code->symbols);

        if (read_ending(line.lowered) || tells_secret) {
            if (tells_secret) take_secret(*code);
        } else if ((line.is_prompt && !is_echo) || (is_new && is_retry(*code))) {
            take_guess(code != nullptr && code->symbols.size() > 1
                           ? *code
                           : Entry{.lead = line.lowered.substr(0, line.lowered.rfind(':'))},
                       number);
            return code != nullptr ? code->lines : 1;
        } else if (!read_heading(line.lowered) && is_answering_) {
            // Marks by position can look like a code too, but come before any other clue.
            if (is_new && sample_.spelling == Spelling::Digits && code->symbols.size() > min_pegs &&
                !is_blank(round().answer)) {
                games_.back().unread_lines.push_back(number);
                is_answering_ = false;
            } else {
                round().answer.push_back(line.text);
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

    /// A guess at another prompt than the usual one, or at none after a refusal.
    bool is_retry(const Entry& code) {
        if (code.lead.empty())
            return is_answering_ && !round().answer.empty() &&
                   cues::refuses(text::lower(round().answer.back()));
        const bool has_known_symbols =
            std::ranges::find_first_of(code.symbols, sample_.symbols) != code.symbols.end();
        return cues::asks_for_guess(code.lead) && text::trim(code.lead).ends_with(':') &&
               !code.lead.contains("exampl") && code.tail.empty() &&
               (code.spelling == Spelling::Digits || has_known_symbols);
    }

    bool read_ending(std::string_view line) {
        const bool wins = cues::announces_win(line);
        const bool loses = cues::announces_loss(line);
        if (games_.empty() || preamble_.has_break) return false;
        // The count may come on the line after the win.
        if (std::optional<int>& steps = games_.back().said.steps;
            !steps && (wins || std::exchange(just_won_, false)))
            steps = cues::steps_in(line);
        if (!wins && !loses && !cues::gives_up(line)) return false;
        if (!has_ended_ && !preamble_.has_gap && (wins || loses))
            round().sequel = wins ? Sequel::Win : Sequel::Loss;
        has_ended_ = true;
        just_won_ = wins;
        is_answering_ = false;
        return true;
    }

    void take_secret(const Entry& code) {
        const bool follows_game = !games_.empty() && !preamble_.has_break && !preamble_.label;
        if (text::words_of(code.lead).back() == "was" || (follows_game && round().sequel == Sequel::Loss)) {
            if (follows_game) games_.back().said.secret = code.symbols;
            return;
        }
        preamble_.said.secret = code.symbols;
        preamble_.secret_is_doubtful = follows_game;
    }

    /// False for a line that says nothing about where a game or a round starts.
    bool read_heading(std::string_view line) {
        constexpr std::size_t longest_label = 4; // As in "round 3 of 10".
        const std::optional<int> label =
            text::words_of(line).size() <= longest_label ? cues::round_in(line) : std::nullopt;
        // A program that redraws its screen prints its title before the clue.
        const bool is_redrawn = is_answering_ && is_blank(round().answer);
        if (const std::optional<Seed> seed = cues::seed_in(line)) {
            preamble_.said.seed = seed;
            preamble_.has_break = true;
        } else if (const std::optional<Rules> rules = cues::rules_in(line)) {
            preamble_.said.rng = rules->rng;
            range_ = Alphabet::of_digits(1, rules->colours);
        } else if (cues::is_break(line) || (cues::is_title(line) && !is_redrawn)) {
            preamble_.has_break = true;
        } else if (cues::is_gap(line) || (line == "." && !is_redrawn)) {
            preamble_.has_gap = true;
        } else if (label && !text::mentions(line, {",", "|", "->"}) && *label < 1000) {
            preamble_.label = label;
            if (is_redrawn && cues::asks_for_guess(line)) return false; // It may be the label of a clue.
        } else {
            return false;
        }
        is_answering_ = false;
        return true;
    }

    /// Words after a full clue may well announce the win, in a language that is not known.
    bool may_have_won() {
        const Reply reply = read_reply(round().answer);
        return reply.marks == Marks(round().typed.size(), 'O') && reply.wording.size() > 1;
    }

    bool starts_game(std::optional<int> label) {
        if (games_.empty()) return true;
        const std::optional<int> last = last_label_;
        if (!label || !last) return has_ended_ || preamble_.has_break || (!last && may_have_won());
        if (*label == *last + 1) return has_ended_ && preamble_.has_break;
        if (*label == *last && *label > 1) return has_ended_;
        return has_ended_ || preamble_.has_break || (*label < *last && *label <= 1);
    }

    void take_guess(const Entry& code, int line) {
        const std::optional<int> label = preamble_.label ? preamble_.label : cues::round_in(code.lead);
        const bool is_first = starts_game(label);
        if (is_first) {
            games_.push_back({.said = {.rng = preamble_.said.rng, .seed = preamble_.said.seed},
                              .is_whole = preamble_.has_break || label.has_value()});
            guessed_.clear();
            last_label_.reset();
        } else if (preamble_.has_gap) {
            games_.back().is_whole = label.has_value();
        } else if (round().sequel != Sequel::Win) {
            const bool is_same = label ? label == last_label_ : last_label_.has_value();
            round().sequel = is_same ? Sequel::SameRound : label ? Sequel::NextRound : Sequel::Prompt;
            if (cues::refuses(code.lead) && is_blank(round().answer)) round().sequel = Sequel::SameRound;
        }
        PrintedGame& game = games_.back();
        if (!preamble_.said.secret.empty() && !(is_first && preamble_.secret_is_doubtful))
            game.said.secret = preamble_.said.secret;
        if (!game.said.range) game.said.range = range_;
        if (label) last_label_ = label;

        game.rounds.push_back(
            {.label = last_label_, .line = line + (code.lines == 2 ? 1 : 0), .typed = code.symbols});
        if (!text::trim(code.tail, " ]").empty()) round().answer.emplace_back(text::trim(code.tail));
        guessed_.insert(code.symbols);
        preamble_ = {};
        has_ended_ = false;
        is_answering_ = true;
    }

    Entry sample_;
    std::vector<PrintedGame> games_;
    Preamble preamble_;
    std::optional<Alphabet> range_; ///< It holds until the transcript states another.
    std::set<Symbols> guessed_;     ///< In this game.
    std::optional<int> last_label_;
    bool is_answering_ = false; ///< Lines still belong to the last guess.
    bool has_ended_ = false;
    bool just_won_ = false;
};

} // namespace

std::vector<PrintedGame> read_transcript(std::string_view bytes, const Progress& progress) {
    const Page page = find_guesses(bytes, progress);
    Reader reader(page.sample);
    for (std::size_t at = 0; at < page.lines.size() && !progress.cancelled();)
        at += reader.read(page.lines[at], static_cast<int>(at) + 1);
    return std::move(reader).finish();
}

} // namespace glassbox::mastermind::checker
