// Plays games to a win. Forcing a secret can fail unseen, as when a program redraws a repeated digit, so
// nothing counts as a game's secret but the guess that won it.
#pragma once

#include "mastermind/grader/exact_counts.hpp"
#include "mastermind/grader/sitting.hpp"

namespace glassbox::mastermind::grader {

enum class Ending {
    Won,
    Unnoticed,  ///< A guess got a full exact count, and the game went on.
    NoCodeFits, ///< The exact counts, if that is what they are.
    Refused,
    Faulty,
    Unfinished,
};

struct Attempt {
    Ending ending = Ending::Unfinished;
    grading::Luck luck;
    PrintedGame game;          ///< Its last run. It has a secret if the code was broken.
    std::string fault;         ///< Completes "The program ...". A game can be won and then crash.
    bool is_confirmed = false; ///< The secret is the code that was planned last, or fits the exact counts.

    [[nodiscard]] std::optional<Code> secret() const {
        return game.secret.transform([](const checker::KnownSecret& known) { return known.code; });
    }
};

class Breaker {
public:
    Breaker(grading::Program& program, Manner manner) : program_(&program), manner_(std::move(manner)) {}

    /// Guesses as planned, and then as the exact counts suggest. Where the rounds run out, it goes on in a
    /// new run with the same luck.
    [[nodiscard]] Attempt play(const grading::Luck& luck, std::span<const Code> plan = {});

    /// Plays each code that misses `secret` by one place or by its order, and then `secret`. The attempt is
    /// that in which one of the misses won, if any did.
    [[nodiscard]] std::optional<Attempt> find_false_win(const grading::Luck& luck, const Code& secret);

    [[nodiscard]] Sitting sit(const grading::Luck& luck);

    [[nodiscard]] const Manner& manner() const { return manner_; }
    void use(const Alphabet& alphabet) { manner_.alphabet = alphabet; }

    /// What gave the exact count in most games, once that is clear.
    [[nodiscard]] std::optional<Counter> exact_counter() const;

    /// How many guesses, with the winning one, a game is sure to allow.
    [[nodiscard]] int safe_length() const;

    /// Its starts so far, each weighted by its cost.
    [[nodiscard]] int effort() const { return starts_ * program_->start_cost(); }
    [[nodiscard]] bool is_spent() const { return program_->is_spent(); }

private:
    [[nodiscard]] std::vector<Counter> counters_for(const Rounds& rounds) const;
    [[nodiscard]] std::optional<Code> next_guess(std::span<PrintedGame> runs,
                                                 const std::set<Code>& tried) const;
    [[nodiscard]] std::optional<Code> full_count_in(const Rounds& rounds) const;
    [[nodiscard]] bool is_win(const PrintedGame& game) const;
    void learn_from(const PrintedGame& game, bool is_won);
    [[nodiscard]] Ending play_run(Attempt& attempt, std::vector<PrintedGame>& runs,
                                  std::span<const Code> plan);

    grading::Program* program_;
    Manner manner_;
    int starts_ = 0;
    int rounds_survived_ = 0;
    std::optional<int> round_limit_;
    bool announces_wins_ = false;
    std::map<Counter, int> exact_votes_;
};

} // namespace glassbox::mastermind::grader
