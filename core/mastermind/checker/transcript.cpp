#include "mastermind/checker/transcript.hpp"

#include "support/text/decode.hpp"
#include "support/text/scan.hpp"
#include "support/text/screen.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::mastermind::checker {
namespace {

/// A prompt and what has followed it. Only what comes next tells whether it was a round: an empty clue, a
/// refused guess and a transcript cut short all begin alike.
struct Attempt {
    PrintedRound round;
    bool blank_line = false;
    bool divider = false;
    bool remark = false;
    bool refused = false;
    bool other_digits = false; ///< They may be a second guess, at a prompt in words that are not known.
    int marks_line = 0;
};

/// What ends an attempt.
enum class Next { NewRound, SameRound, UnnumberedPrompt, Win, Loss, Break };

/// What was printed ahead of a round, before it is known which game that round belongs to.
struct Preamble {
    bool boundary = false;
    std::optional<Seed> seed;
    std::optional<Generator> rng;
    std::string secret;
    std::string unplaced_secret; ///< Printed straight after a game: it could be that game's or the next's.
};

class Reader {
public:
    void read_line(std::string_view raw) {
        ++line_;
        for (const line::Part& part : line::read(text::as_displayed(raw)))
            std::visit([this](const auto& said) { take(said); }, part);
    }

    std::vector<PrintedGame> finish() && {
        close(Next::Break);
        return std::move(games_);
    }

private:
    void take(line::Blank /*blank*/) {
        if (attempt_) attempt_->blank_line = true;
    }

    void take(line::Divider /*divider*/) {
        if (attempt_) attempt_->divider = true;
    }

    void take(line::Gap /*gap*/) {
        close(Next::Break);
        awaits_guess_ = false;
        at_last_round_ = false;
        after_gap_ = true;
        if (playing_) game().count_is_certain = false;
    }

    void take(line::Boundary /*boundary*/) {
        close(Next::Break);
        awaits_guess_ = false;
        preamble_.boundary = true;
    }

    void take(const StatedRules& stated) {
        // Between a guess and its clue, the rules are being repeated to refuse the guess.
        if (attempt_ && !attempt_->round.marks && !attempt_->divider) {
            attempt_->refused = true;
            return;
        }
        if (stated.pegs) rules_.pegs = stated.pegs;
        if (stated.colours) rules_.colours = stated.colours;
        if (stated.lowest_digit) rules_.lowest_digit = stated.lowest_digit;
        if (stated.rng) preamble_.rng = stated.rng;
        if (!awaits_guess_) {
            take(line::Boundary{});
        } else if (game().rounds.empty()) {
            adopt_rules();
        }
    }

    void take(line::SeedShown shown) {
        take(line::Boundary{});
        preamble_.seed = shown.seed;
    }

    void take(const line::Secret& shown) {
        if (shown.looks_back) {
            if (!games_.empty() && !preamble_.boundary) game().secret = shown.digits;
        } else if (games_.empty() || preamble_.boundary) {
            preamble_.secret = shown.digits;
        } else if (awaits_guess_) {
            game().secret = shown.digits;
        } else {
            preamble_.unplaced_secret = shown.digits;
        }
    }

    void take(line::RoundLabel label) {
        close(label.number == label_ ? Next::SameRound : Next::NewRound);
        const int last = playing_ && !game().rounds.empty() ? game().rounds.back().number : -1;
        const bool is_retry = label.number == label_ && label.number > std::max(last, 1);
        const bool counts_on = is_retry || label.number - 1 == label_;
        const bool starts_again = label.number < last || (label.number == last && last <= 1);
        go_on(!playing_ || starts_again || (preamble_.boundary && !counts_on));
        if (label.number == 0) game().counts_from_zero = true;
        game().count_is_certain = true;
        label_ = label.number;
        label_is_unused_ = true;
        awaits_guess_ = true;
    }

    void take(line::Prompt /*prompt*/) {
        // A prompt on two lines.
        if (attempt_ && attempt_->round.typed.empty() && !attempt_->round.marks && !attempt_->divider &&
            !attempt_->refused)
            return;
        if (!awaits_guess_) {
            // Words after a full clue may well announce the win.
            const bool may_have_won = !label_ && attempt_ && attempt_->remark &&
                                      attempt_->round.marks == Marks(attempt_->round.typed.size(), 'O');
            close(label_ ? Next::SameRound : Next::UnnumberedPrompt);
            go_on(!playing_ || preamble_.boundary || may_have_won);
        }
        awaits_guess_ = false;
        attempt_ = Attempt{.round = {.line = line_}};
    }

    void take(const line::Typed& typed) {
        const bool is_retry = attempt_ && attempt_->refused && !attempt_->round.marks;
        if (awaits_guess_ || is_retry) take(line::Prompt{});
        if (!attempt_ || attempt_->round.marks) return;
        PrintedRound& round = attempt_->round;
        if (round.typed.empty()) {
            round.line = line_;
            round.typed = typed.digits;
            attempt_->blank_line = attempt_->remark = attempt_->refused = attempt_->other_digits = false;
        } else if (!attempt_->remark &&
                   std::ssize(round.typed) + std::ssize(typed.digits) <= rules_.pegs.value_or(Rules{}.pegs)) {
            round.typed += typed.digits; // `cin >> digit` lets a guess run over several lines.
        } else {
            take(line::Remark{.has_digits = true});
        }
    }

    void take(const line::Answer& answer) {
        if (awaits_guess_) take(line::Prompt{});
        if (!attempt_) return;
        PrintedRound& round = attempt_->round;
        if (!round.marks) {
            round.marks = answer.marks;
            round.only_zeros = answer.only_zeros;
            round.unreadable = attempt_->other_digits || attempt_->refused;
            attempt_->remark = false;
        } else if (attempt_->marks_line == line_ - 1) {
            *round.marks += answer.marks;
        } else {
            return;
        }
        attempt_->marks_line = line_;
        prints_marks_ = prints_marks_ || !answer.only_zeros;
    }

    void take(line::Remark remark) {
        if (!attempt_) return;
        // What looked like marks beside the prompt was a mistyped guess.
        if (remark.refuses && attempt_->marks_line == attempt_->round.line &&
            attempt_->marks_line == line_ - 1)
            attempt_->round.marks.reset();
        // From a program that is known to print marks, a blank line and a divider make a whole round.
        if (prints_marks_ && !attempt_->round.marks && attempt_->blank_line && attempt_->divider &&
            !remark.refuses)
            return;
        attempt_->remark = true;
        attempt_->refused = attempt_->refused || remark.refuses;
        attempt_->other_digits = attempt_->other_digits || remark.has_digits;
    }

    void take(line::Win win) {
        close(Next::Win);
        if (games_.empty() || preamble_.boundary) return;
        if (playing_) game().win = PrintedWin{.follows_last_round = at_last_round_ && !skips_to(win)};
        // The count may come on a second line.
        if (game().win && !game().win->steps) game().win->steps = win.steps;
        end_game();
    }

    void take(line::Loss loss) {
        close(Next::Loss);
        if (!playing_ || preamble_.boundary) return;
        if (at_last_round_ && !loss.gave_up) game().rounds.back().play_went_on = true;
        end_game();
    }

    PrintedGame& game() { return games_.back(); }

    /// Rounds were left out with no dots: the last clue is no win, and the count says that more followed.
    bool skips_to(line::Win win) {
        const PrintedRound& last = game().rounds.back();
        return last.marks && last.marks->size() < last.typed.size() && win.steps > last.number;
    }

    void end_game() {
        playing_ = awaits_guess_ = after_gap_ = false;
        label_.reset();
    }

    void adopt_rules() {
        const std::optional<Generator> rng = game().rules.rng;
        game().rules = rules_;
        game().rules.rng = preamble_.rng ? preamble_.rng : rng;
    }

    /// The program wants a guess, in this game or in a new one.
    void go_on(bool in_new_game) {
        if (in_new_game) {
            const bool start_is_shown = preamble_.boundary && !playing_ && !after_gap_;
            games_.push_back({.seed = preamble_.seed, .count_is_certain = start_is_shown});
            adopt_rules();
            playing_ = true;
            label_.reset();
            label_is_unused_ = false;
        } else {
            if (at_last_round_) game().rounds.back().play_went_on = true;
            if (!preamble_.unplaced_secret.empty()) game().secret = preamble_.unplaced_secret;
        }
        if (!preamble_.secret.empty()) game().secret = preamble_.secret;
        preamble_ = {};
        at_last_round_ = after_gap_ = false;
    }

    void close(Next next) {
        if (!attempt_) return;
        Attempt attempt = *std::exchange(attempt_, std::nullopt);
        PrintedRound& round = attempt.round;
        if (!round.marks && !settle_missing_clue(attempt, next)) return;
        if (round.unreadable) round.marks.reset();

        std::vector<PrintedRound>& rounds = game().rounds;
        const int counted = rounds.empty() ? 1 : rounds.back().number + 1;
        round.number = label_is_unused_ ? *label_ : counted;
        label_is_unused_ = false;
        rounds.push_back(std::move(round));
        at_last_round_ = true;
    }

    /// Decides what an attempt with no marks was. False when it was no round.
    bool settle_missing_clue(Attempt& attempt, Next next) {
        PrintedRound& round = attempt.round;
        if (attempt.refused || next == Next::SameRound) {
            if (next == Next::NewRound) ++game().numbered_refusals;
            if (!label_) game().count_is_certain = game().count_is_certain && attempt.refused;
            return false;
        }
        const bool gave_no_guess = round.typed.empty() || round.typed == "?";
        if (gave_no_guess && next != Next::NewRound && next != Next::Win) return false;

        // Copying often loses a blank line, so a new round number is proof enough of an empty clue.
        const bool clue_is_empty =
            next == Next::NewRound ||
            (next == Next::UnnumberedPrompt && (attempt.blank_line || attempt.divider)) ||
            (next != Next::Win && attempt.blank_line && attempt.divider);
        round.unreadable = attempt.remark;
        if (clue_is_empty) round.marks = Marks{};
        if (next == Next::UnnumberedPrompt && (attempt.remark || !clue_is_empty))
            game().count_is_certain = false;
        return true;
    }

    std::vector<PrintedGame> games_;
    std::optional<Attempt> attempt_;
    Preamble preamble_;
    StatedRules rules_; ///< They hold until the transcript states others.
    int line_ = 0;
    std::optional<int> label_; ///< The last round number printed in this game.
    bool label_is_unused_ = false;
    bool playing_ = false;       ///< The last game has not ended.
    bool awaits_guess_ = false;  ///< A round number has been printed, but no prompt yet.
    bool at_last_round_ = false; ///< Neither a prompt nor a gap has come since the last round.
    bool after_gap_ = false;
    bool prints_marks_ = false;
};

} // namespace

std::vector<PrintedGame> read_transcript(std::string_view bytes, const Progress& progress) {
    const std::string decoded = text::decode(bytes);
    Reader reader;
    for (std::string_view rest = decoded; !rest.empty() && !progress.cancelled();)
        reader.read_line(text::take_line(rest));
    return std::move(reader).finish();
}

} // namespace glassbox::mastermind::checker
