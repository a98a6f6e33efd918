// What the engine works out about a step, so that a lesson cannot go stale.
#pragma once

#include "replay/lessons/lesson.hpp"
#include "replay/tutor.hpp"

namespace glassbox::lessons {

/// The whole line, with no claims and no name, so that a teacher can edit it.
[[nodiscard]] Expected<std::string> record_for(const replay::Timeline& game);

/// A step's game, with the cursor on its turn.
class Scene {
public:
    /// `step` must have a valid record.
    Scene(const Step& step, const replay::Tutors& tutors);

    [[nodiscard]] const replay::Timeline& game() const { return *game_; }
    [[nodiscard]] const replay::Tutor& tutor() const { return *tutor_; }
    void seek(replay::Position turn) { game_->seek(turn); }
    [[nodiscard]] std::unique_ptr<replay::Timeline> take_game() && { return std::move(game_); }

    /// All that a step can show, `reveal` first.
    [[nodiscard]] std::vector<std::string_view> panels() const;
    /// With whatever its marks and panels need.
    [[nodiscard]] std::set<std::string> all_shown(const Step& step) const;
    /// Reads a list such as "clue 2, draw 1", or "cell A1, B2".
    [[nodiscard]] Expected<std::set<std::string>> parse_marks(std::string_view typed) const;

    /// Those of the State window, and "possible".
    [[nodiscard]] std::vector<std::string_view> field_names() const;
    [[nodiscard]] Expected<std::string> value_of(std::string_view field) const;

    struct Quiz {
        std::string prompt; ///< What the class needs to know besides the question.
        std::vector<std::string> choices;
        std::size_t right = 0;
        std::string answer; ///< Empty for an open question, and for a move.
    };

    /// Fails where the question cannot be asked on this turn.
    [[nodiscard]] Expected<Quiz> quiz(const Question& question);

private:
    [[nodiscard]] std::vector<replay::Field> fields() const;

    std::unique_ptr<replay::Timeline> game_;
    const replay::Tutor* tutor_;
};

} // namespace glassbox::lessons
