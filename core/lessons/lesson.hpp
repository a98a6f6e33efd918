// A lesson as plain data. docs/lessons.md describes its file.
#pragma once

#include "game/timeline.hpp"
#include "game/tutor.hpp"
#include "lessons/example.hpp"

#include <map>
#include <set>

namespace glassbox::lessons {

inline constexpr int format_version = 1;
inline constexpr std::size_t max_steps = 200;
inline constexpr std::size_t max_paragraphs = 12; ///< Of a note, and also the most choices of a question.
inline constexpr std::size_t max_paragraph_bytes = 1000;
inline constexpr std::size_t max_code_bytes = 4000;
inline constexpr Position max_moves = 1000;

/// A step lists this among its panels to turn reveal on.
inline constexpr std::string_view reveal = "reveal";

/// A paragraph, and the code under it. Either may be empty. A note, a question and a `why` each hold one.
struct Passage {
    std::string prose;
    std::string code;
    std::string language; ///< What follows the fence that opens the code.

    /// The prose on one line, and then any code between fences.
    [[nodiscard]] std::string text() const;
    /// The reverse of `text`.
    [[nodiscard]] static Passage from(std::string_view text);
    /// Those of the code, the blank ones too.
    [[nodiscard]] std::vector<std::string_view> lines() const;
};

/// A file's comments. They change nothing that a class sees, so they make no two lessons differ.
struct FileComments {
    std::map<std::string, std::string> above; ///< By the line under them, as in "choice 0".

    bool operator==(const FileComments& /*other*/) const { return true; }
};

struct Question {
    enum class Kind { None, Choice, Predict, Move };

    Kind kind = Kind::None;
    std::string text;
    std::string why; ///< Shown with the answer.
    // These three are for `Choice`. With neither choices nor a field, the question is an open one.
    std::vector<std::string> choices;
    std::size_t answer = 0;
    /// Where it is given, the engine's value of it is the answer. Of a program, it names a variable, whose
    /// next value is the answer.
    std::string field;

    /// The answer stays with its choice. So the right one stays even if it is empty, unless all are.
    void drop_empty_choices();

    bool operator==(const Question&) const = default;
};

/// Where a step stands in its game, or in the run of its program.
struct Stop {
    Position turn = 0;
    int line = 0; ///< Of the program. Unless it is 0, the step stands on it, and not at `turn`.
    int time = 1; ///< How many times that line has run.

    /// As in "turn 2" and "line 12, time 3".
    [[nodiscard]] std::string text() const;

    bool operator==(const Stop&) const = default;
};

/// A chart of the bias of `rand() % divisor`, where rand() gives each number below `numbers` equally often.
struct Remainders {
    std::int64_t numbers = 1;
    int divisor = 1;

    /// How many of the numbers leave a remainder from `first` up to but not including `end`.
    [[nodiscard]] std::int64_t count(int first, int end) const;

    bool operator==(const Remainders&) const = default;
};

struct Step {
    std::string record; ///< As `record_for` writes it. Empty if the step has a program.
    Stop stop;
    std::optional<Example> program;
    std::set<std::string> shown; ///< The keys of panels, and `reveal`.
    std::set<std::string> marks; ///< As in "clue 2", "cell H3", "draw 1", "field turns" and "line 3".
    std::vector<std::string> note;
    std::optional<Remainders> chart;
    Question question;
    FileComments comments;

    bool operator==(const Step&) const = default;
};

/// It has at least one step.
struct Lesson {
    std::string title;
    std::vector<Step> steps;
    FileComments comments;

    bool operator==(const Lesson&) const = default;
};

// What the engine works out about a step, so that a lesson cannot go stale.

/// The record of the whole line, with no claims and no name, so that a teacher can edit it.
[[nodiscard]] Expected<std::string> record_for(const Timeline& game);

/// A step's game, with the cursor on its turn, or else its program.
class Scene {
public:
    /// `step` must have a valid record, or a program. `run` is that program's, if it has been run.
    Scene(const Step& step, const Tutors& tutors, std::shared_ptr<const program::Trace> run = nullptr);

    /// Where the step stands in the run of its program. Fails if there is no run, or it never comes there.
    [[nodiscard]] Expected<program::StepNumber> step_of_run() const { return step_of_run_; }

    // These four are only for a game.
    [[nodiscard]] const Timeline& game() const { return *game_; }
    [[nodiscard]] const Tutor& tutor() const { return *tutor_; }
    void seek(Position turn) { game_->seek(turn); }
    [[nodiscard]] std::unique_ptr<Timeline> take_game() && { return std::move(game_); }

    /// All that a step can show, `reveal` first.
    [[nodiscard]] std::vector<std::string_view> panels() const;
    /// The step's panels, and any others that its marks and panels depend on.
    [[nodiscard]] std::set<std::string> all_shown(const Step& step) const;
    /// Reads a list such as "clue 2, draw 1", or "cell A1, B2". Lines count on through all the step's code.
    [[nodiscard]] Expected<std::set<std::string>> parse_marks(std::string_view typed, const Step& step) const;

    /// The fields of the State window, and "possible". Of a program, its variables.
    [[nodiscard]] std::vector<std::string> field_names() const;
    [[nodiscard]] Expected<std::string> value_of(std::string_view field) const;

    struct Quiz {
        std::string prompt; ///< What the class needs to know besides the question.
        std::vector<std::string> choices;
        std::size_t right = 0;
        std::string answer;                             ///< Empty for an open question, and for a move.
        std::optional<program::StepNumber> answered_at; ///< Where a program's variable gets that value.
    };

    /// Fails where the question cannot be asked on this turn.
    [[nodiscard]] Expected<Quiz> quiz(const Question& question);

private:
    [[nodiscard]] std::vector<Field> fields() const;
    [[nodiscard]] Expected<Change> change_of(std::string_view variable) const;

    std::unique_ptr<Timeline> game_; ///< Null for a program.
    const Tutor* tutor_ = nullptr;
    std::shared_ptr<const program::Trace> run_;
    Expected<program::StepNumber> step_of_run_;
};

} // namespace glassbox::lessons
