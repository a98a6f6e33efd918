// The checks. The assignment leaves the display free, so each claims only what was seen: it fails a program
// on proof, warns on suspicion, and otherwise says what it could not see.
#pragma once

#include "grading/check.hpp"
#include "roadster/grader/film.hpp"

namespace glassbox::roadster::grader {

using grading::Finding;
using grading::Outcome;

// From the games that were played: play_checks.cpp.
[[nodiscard]] Finding takes_the_keys(const Trials& trials, const Film& film);
[[nodiscard]] Finding survives_the_walls(const Trials& trials, const Film& film, bool has_sanitizers);
[[nodiscard]] Finding hints_lead_to_a_win(const Trials& trials);
[[nodiscard]] Finding offers_a_new_room(const Trials& trials);
[[nodiscard]] Finding keeps_statistics(const Trials& trials);

// From the pictures: grid_checks.cpp.
[[nodiscard]] Finding room_is_15_by_15(const Film& film);
[[nodiscard]] Finding shows_only_the_3_by_3(const Film& film);
[[nodiscard]] Finding things_keep_their_places(const Film& film);

// From runs of their own: dealing_check.cpp and leaving_checks.cpp.
[[nodiscard]] std::optional<Finding> find_shared_cell(const Subject& subject, const Trials& trials);
[[nodiscard]] Finding can_be_quit(const Subject& subject);
[[nodiscard]] Finding stops_at_end_of_input(const Subject& subject);

} // namespace glassbox::roadster::grader
