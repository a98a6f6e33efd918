#pragma once

#include "lessons/lesson.hpp"

namespace glassbox::gui {

/// The lesson that is on show, or was last. presenting.hpp and writing.hpp change it.
struct Presentation {
    enum class Mode { ShowsOpened, ShowsDraft, EditsDraft };

    /// Null until there has been one.
    [[nodiscard]] const lessons::Lesson* lesson() const {
        const std::optional<lessons::Lesson>& in_use = mode == Mode::ShowsOpened ? opened : draft;
        return in_use ? &*in_use : nullptr;
    }
    [[nodiscard]] const lessons::Step& step() const { return lesson()->steps.at(index); }

    Mode mode = Mode::ShowsOpened;
    std::optional<lessons::Lesson> opened;
    std::optional<lessons::Lesson> draft;      ///< The one that the user is writing.
    std::optional<lessons::Lesson> next_draft; ///< Waits for the user to give up an unsaved one.
    std::vector<lessons::Step> deleted;        ///< From the draft, the latest last.
    bool draft_is_saved = true;
    int edits = 0;
    bool offers_tour = false;

    // The step on show.
    std::size_t index = 0;
    int visits = 0; ///< Grows each time that a step begins.
    const GameKind* game = nullptr;
    Moment home;       ///< Where the step has put its game.
    Revision past = 0; ///< Of the moves up to the step's turn.
    lessons::Scene::Quiz quiz;
    bool invites_moves = false; ///< A small screen has room for a game's controls only then.
    bool shows_answer = false;
    std::optional<std::size_t> picked;
};

} // namespace glassbox::gui
