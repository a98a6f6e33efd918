// A pretended Mastermind program. It follows the lab sheet until a test changes one of its habits.
#pragma once

#include "core/mastermind/checker_programs.hpp"
#include "grading/program.hpp"

#include <functional>

namespace glassbox::testing {

struct Habits {
    std::string opening = title();
    std::string question; ///< Asked first. Any answer but "7" ends the program.
    std::string prompt = "Enter Guess: ";
    std::string symbols = "123456";
    std::string drawn_from = symbols;
    std::size_t pegs = 4;
    Scorer scorer = scores_right;
    std::function<std::string(const std::string& marks)> show = spaced;
    std::function<std::string(int steps)> cheer = win_text;
    std::function<bool(const std::string& secret, const std::string& guess)> wins = std::equal_to{};
    int rounds = 1000;
    bool obeys_draws = true;
    bool seeds = true;
    bool redraws_repeats = false;
    bool refuses_repeats = false;
    bool plays_on = false;
    bool checks_input = true;
    std::string crashes_on; ///< The start of a guess.
};

class CodeMaker final : public grading::Run {
public:
    CodeMaker(const Habits& habits, const grading::Luck& luck)
        : habits_(&habits), is_asking_(!habits.question.empty()) {
        Dice dice(habits.seeds ? luck.seed : 0, Stream::Bot);
        const auto choices = static_cast<int>(habits.drawn_from.size());
        for (std::size_t at = 0; secret_.size() < habits.pegs; ++at) {
            const bool is_steered = habits.obeys_draws && at < luck.draws.size();
            const char symbol =
                habits.drawn_from[is_steered ? luck.draws[at] % choices : dice.below(choices)];
            if (!habits.redraws_repeats || !secret_.contains(symbol)) secret_ += symbol;
        }
    }

    grading::Output opening() override {
        return {habits_->opening + (is_asking_ ? habits_->question : habits_->prompt)};
    }

    grading::Output type(std::string_view line) override {
        if (status_ != grading::Status::Waiting) return end(status_);
        if (std::exchange(is_asking_, false))
            return line == "7" ? grading::Output{habits_->prompt} : end(grading::Status::Exited);
        std::string guess(line);
        std::erase(guess, ' ');
        if (guess.size() != habits_->pegs || guess.find_first_not_of(habits_->symbols) != std::string::npos) {
            if (!habits_->checks_input && guess.contains('x')) return end(grading::Status::Flooded);
            return {"Invalid guess.\n" + habits_->prompt};
        }
        if (habits_->refuses_repeats && std::set(guess.begin(), guess.end()).size() < guess.size())
            return {habits_->prompt};
        return score(guess);
    }

    grading::Output end_input() override {
        return end(habits_->checks_input ? grading::Status::Exited : grading::Status::Flooded);
    }

private:
    grading::Output score(const std::string& guess) {
        if (!habits_->crashes_on.empty() && guess.starts_with(habits_->crashes_on))
            return end(grading::Status::Crashed);
        std::string text = habits_->show(habits_->scorer(secret_, guess)) + '\n';
        ++steps_;
        if (habits_->wins(secret_, guess)) {
            text += habits_->cheer(steps_);
            if (!habits_->plays_on) return end(grading::Status::Exited, text);
        }
        if (steps_ == habits_->rounds) return end(grading::Status::Exited, text + "You lose.\n");
        return {text + habits_->prompt};
    }

    grading::Output end(grading::Status status, std::string text = "") {
        status_ = status;
        return {std::move(text), status, status == grading::Status::Exited ? "" : "went wrong"};
    }

    const Habits* habits_;
    bool is_asking_;
    std::string secret_;
    int steps_ = 0;
    grading::Status status_ = grading::Status::Waiting;
};

class MastermindStudent final : public grading::Program {
public:
    explicit MastermindStudent(Habits habits) : habits_(std::move(habits)) {}

    std::unique_ptr<grading::Run> start(const grading::Luck& luck) override {
        return std::make_unique<CodeMaker>(habits_, luck);
    }
    [[nodiscard]] int start_cost() const override { return 1; }
    [[nodiscard]] bool has_sanitizers() const override { return false; }
    [[nodiscard]] bool is_spent() const override { return false; }

private:
    Habits habits_;
};

} // namespace glassbox::testing
