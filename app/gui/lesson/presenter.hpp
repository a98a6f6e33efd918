// Stepping through a lesson, and writing one. Each step arranges the lesson's workspace and sets its cues.
#pragma once

#include "gui/model/app_state.hpp"
#include "lessons/library.hpp"

#include <optional>
#include <vector>

namespace glassbox::gui {

class Presenter {
public:
    explicit Presenter(Tutors tutors) : tutors_(std::move(tutors)) {}

    [[nodiscard]] const Tutors& tutors() const { return tutors_; }

    /// The lesson that is being shown, or was last shown. Null until there has been one.
    [[nodiscard]] const lessons::Lesson* lesson() const;
    /// Whether that lesson is the user's draft.
    [[nodiscard]] bool shows_draft() const { return mode_ != Mode::ShowsOpened; }
    /// Whether the draft is shown in the editor, and not as slides.
    [[nodiscard]] bool is_editing() const { return mode_ == Mode::EditsDraft; }

    // The current step.

    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const lessons::Step& step() const { return lesson()->steps.at(index_); }
    [[nodiscard]] const Timeline& game(const AppState& app) const {
        return app.workspace().game(*game_).timeline();
    }
    [[nodiscard]] const lessons::Scene::Quiz& quiz() const { return quiz_; }
    [[nodiscard]] bool shows_answer() const { return shows_answer_; }
    /// The choice that the class picked, if it picked one.
    [[nodiscard]] std::optional<std::size_t> picked() const { return picked_; }
    /// Whether the active game has left the place where the step put it.
    [[nodiscard]] static bool has_strayed(const AppState& app) {
        return app.timeline().moment() != app.cues.home ||
               (app.in_program() && app.debugger.step(app.timeline()) != app.cues.home_step);
    }
    /// With the run of the step's program, if there has been one.
    [[nodiscard]] lessons::Scene scene_of(const lessons::Step& step) const;
    /// Why a program's step cannot be shown as it is written. Empty if it can.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// Whether the step's program has just been run, and `take_run` is due.
    [[nodiscard]] bool has_new_run(const AppState& app) const;
    /// Whether the step asks for a move, and one was made.
    [[nodiscard]] bool has_made_move(const AppState& app) const;
    [[nodiscard]] bool awaits_answer(const AppState& app) const;

    // Presenting.

    void present(AppState& app, lessons::Bookmark lesson);
    /// Opens a file's text or a link. If it is refused, reports that and changes nothing.
    bool open(AppState& app, std::string_view bytes, std::string_view source);
    /// Also enters the lesson, if the user had left it.
    void go_to_step(AppState& app, std::size_t index);
    /// If a question is open, shows its answer instead.
    void step_forward(AppState& app);
    /// If the game has strayed, returns to the current step instead.
    void step_back(AppState& app);
    void show_answer(AppState& app, std::optional<std::size_t> picked);
    /// Keeps that run, and goes to the step's place in it.
    void take_run(AppState& app);
    /// Shows the game's controls on a small screen.
    void invite_moves(AppState& app) const;
    /// Gives the focus to the step's panel, because a small screen shows only that window beside the lesson.
    void focus_panel(AppState& app) const;

    /// Set on a first start, until any lesson begins.
    bool offers_tour = false;

    // Writing. After each of these, the draft can still be saved and read again.

    struct Draft {
        std::optional<lessons::Lesson> lesson;
        std::optional<lessons::Lesson> replacement; ///< Waits for the user to give up unsaved changes.
        std::vector<lessons::Step> deleted;         ///< The latest is last.
        bool is_saved = true;
        int edits = 0; ///< Grows with each change.
    };

    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// Loads a draft that the last run or another window has left unsaved.
    [[nodiscard]] Expected<void> restore_draft(AppState& app, std::string_view bytes);

    /// Goes on with the draft, or starts one at the active game.
    void write(AppState& app);
    void write_new(AppState& app);
    /// Makes the lesson that is being shown the draft.
    void edit(AppState& app);
    // These two answer the question whether to give up an unsaved draft.
    void accept_replacement(AppState& app);
    void reject_replacement(AppState& app);
    void present_draft(AppState& app);

    void set_title(std::string title) { edit_draft().title = std::move(title); }
    /// Replaces the current step, unless its question cannot be asked at that turn.
    void change_step(AppState& app, lessons::Step changed);
    /// Adds a step after the current one, at the active game's cursor and with the panels that are open.
    void add_step(AppState& app);
    void move_step_to_cursor(AppState& app);
    void swap_step_with(AppState& app, std::size_t other);
    void delete_step(AppState& app);
    void restore_deleted_step(AppState& app);

    // These two share the lesson that is being shown, whether or not it is the draft.
    void save(AppState& app);
    void copy_link(AppState& app) const;

private:
    enum class Mode { ShowsOpened, ShowsDraft, EditsDraft };

    void show_game(AppState& app, std::unique_ptr<Timeline> game);
    void show_program(AppState& app, const lessons::Scene& scene);
    [[nodiscard]] std::shared_ptr<const program::Trace> run_of(const lessons::Example& example) const;
    [[nodiscard]] Expected<lessons::Step> step_at_cursor(const AppState& app);
    void pose_question(lessons::Scene& scene);
    void show_panels(AppState& app, lessons::Scene& scene, const GameKind* focused_game);
    /// Gives the draft, and counts it as changed.
    lessons::Lesson& edit_draft();
    void replace_draft(AppState& app, lessons::Lesson replacement);
    bool insert_step(AppState& app, lessons::Step added);

    Tutors tutors_;
    Mode mode_ = Mode::ShowsOpened;
    std::optional<lessons::Lesson> opened_;
    Draft draft_;
    /// The programs that have been run since a lesson was last opened.
    std::vector<std::pair<lessons::Example, std::shared_ptr<const program::Trace>>> runs_;
    std::set<std::string> trusted_sources_; ///< These are run without asking again.

    std::size_t index_ = 0;
    const GameKind* game_ = nullptr;
    Revision moves_before_ = 0; ///< Names the moves up to the step's turn.
    lessons::Scene::Quiz quiz_;
    std::string problem_;
    bool shows_answer_ = false;
    std::optional<std::size_t> picked_;
};

} // namespace glassbox::gui
