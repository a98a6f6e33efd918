// The program's commands. Each is defined in the .cpp of its name; those for one game are in that game's
// folder.
#pragma once

#include "cli/command.hpp"
#include "game/tutor.hpp"
#include "lessons/library.hpp"
#include "records/record.hpp"

#include <variant>

namespace glassbox::cli {

[[nodiscard]] Command play_command(const GameList& games);
[[nodiscard]] Command replay_command(const GameList& games, const Tutors& tutors);
[[nodiscard]] Command stats_command(const GameList& games);
[[nodiscard]] Command seeds_command(const GameList& games);
[[nodiscard]] Command lessons_command();
[[nodiscard]] Command class_command(const Tutors& tutors);

[[nodiscard]] Command check_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command pairs_command();
[[nodiscard]] Command simulate_command();

struct Failure {
    Error error;
    Exit status = Exit::BadInput;
};

using Document = std::variant<Record, lessons::Bookmark>;

/// Reads the FILE argument of `replay` or of the window.
[[nodiscard]] std::expected<Document, Failure>
load_document(const GameList& games, const Tutors& tutors, const std::string& file, const Terminal& terminal);

} // namespace glassbox::cli
