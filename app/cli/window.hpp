// `glassbox` with no command: the window.
#pragma once

#include "cli/command.hpp"
#include "lessons/library.hpp"
#include "program/program.hpp"
#include "records/record.hpp"

namespace glassbox::cli {

/// What the command line asks the window to start with.
struct Opening {
    std::vector<Record> games;
    const GameKind* in_front = nullptr;
    std::optional<lessons::Bookmark> lesson;
    std::optional<files::Path> program; ///< A student's source, or its folder.
    program::Start start;               ///< Of that program.
    std::string saved_run;
    std::optional<files::Path> hand_ins; ///< What a class has handed in.
    bool reveal = false;
    std::optional<Error> refusal; ///< Why a file was not opened, for when there is no terminal to say so.
};

/// Returns when the window has closed.
using WindowOpener = std::function<Expected<void>(Opening)>;

[[nodiscard]] Command window_command(const Tutors& tutors, WindowOpener open_window);

} // namespace glassbox::cli
