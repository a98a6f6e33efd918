#pragma once

#include "cli/command.hpp"
#include "replay/tutor.hpp"

namespace glassbox::cli {

[[nodiscard]] Command class_command(const replay::Tutors& tutors);

} // namespace glassbox::cli
