// The Mastermind assignment: what is checked in a student's program, and how that program can be described.
#pragma once

#include "marking/assignment.hpp"

namespace glassbox::mastermind::checks {

[[nodiscard]] const marking::Lab& lab();

} // namespace glassbox::mastermind::checks
