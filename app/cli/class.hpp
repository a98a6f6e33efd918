#pragma once

#include "cli/command.hpp"
#include "game/tutor.hpp"

namespace glassbox::cli {

[[nodiscard]] Command class_command(const Tutors& tutors);

} // namespace glassbox::cli
