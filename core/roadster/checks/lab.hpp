// The Roadster assignment: what is checked in a student's program, and how that program can be described.
#pragma once

#include "marking/assignment.hpp"

namespace glassbox::roadster::checks {

[[nodiscard]] const marking::Lab& lab();
/// The same with no examiner, which keeps the checks out of the web page. Its worker has them.
[[nodiscard]] const marking::Lab& lab_sheet();

} // namespace glassbox::roadster::checks
