// The student's own program, as the window has it: its source, its trace, and the line on which the user
// stands.
//
// Its seed and its lines of input are a game's timeline, so they get undo, playback and other lines of play
// as any game does. The trace follows that timeline a moment later.
#pragma once

#include "game/timeline.hpp"
#include "program/build.hpp"
#include "program/saved_run.hpp"
#include "program/variables.hpp"

namespace glassbox::gui {

/// The game whose moves are lines of input. Its name is the key of the Program window.
[[nodiscard]] const GameKind& typing_game();
[[nodiscard]] std::string as_move(std::string_view line);
[[nodiscard]] std::unique_ptr<Timeline> timeline_of(const program::Start& start,
                                                    std::span<const std::string> inputs);
[[nodiscard]] program::Start start_of(const Timeline& typed);
/// The lines that were typed after position `from`, up to `to`.
[[nodiscard]] std::vector<std::string> inputs_of(const Timeline& typed, Position from, Position to);

/// A variable, or a part of one.
struct Watch {
    std::string name;
    std::vector<program::Bytes> bytes;
};

struct Debugger {
    std::string title;
    std::shared_ptr<const program::Submission> source; ///< Null until a program is opened.
    std::vector<files::Path> paths; ///< Where it is read again when saved. None for a saved run.
    std::optional<program::BuildError> error;
    program::Trace trace;
    int revision = 0;           ///< Grows with each change to the trace.
    bool is_busy = false;       ///< The trace has yet to catch up with the source or the timeline.
    std::optional<Watch> watch; ///< The run breaks when this changes.

    // These three are for a lesson's program.
    bool may_run = true;                            ///< False until the user agrees to run somebody's code.
    std::shared_ptr<const program::Trace> recorded; ///< A run that needs no build.
    Revision recalled_for = 0;                      ///< The timeline for which `trace` is that run.

    /// A cursor inside a turn. It holds while the timeline stays at that moment.
    struct LineCursor {
        Moment moment;
        program::StepNumber step = 0;
    };
    std::optional<LineCursor> line_cursor;

    /// What a check found in the run that it opened. It holds while the timeline has this revision.
    struct Finding {
        Revision revision = 0;
        std::string text;
    };
    Finding finding;

    /// Makes `recorded` the trace, if it has this timeline's start and input, and says whether it has.
    bool recall(const Timeline& typed);

    /// The turn at the cursor, as far as the program has come. -1 before it has started.
    [[nodiscard]] int turn(const Timeline& typed) const {
        return std::min(typed.cursor(), trace.turns() - 1);
    }
    [[nodiscard]] bool is_inside_turn(const Timeline& typed) const {
        return line_cursor && line_cursor->moment == typed.moment();
    }
    /// -1 where there are no steps, or where the log does not reach.
    [[nodiscard]] program::StepNumber step(const Timeline& typed) const;
    /// The line of source at a place, for a list. It is safe to print.
    [[nodiscard]] std::string source_at(const program::Place& place) const;
};

} // namespace glassbox::gui
