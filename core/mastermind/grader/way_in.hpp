// Finds out how a program is played, by trying one manner after another until a game is won.
#pragma once

#include "grading/check.hpp"
#include "mastermind/grader/breaker.hpp"

namespace glassbox::mastermind::grader {

/// With no way in, the finding is a failure only where the fault is surely the program's.
[[nodiscard]] std::expected<Breaker, grading::Finding> find_way_in(grading::Program& program,
                                                                   const Description& description);

/// As in "After the guess 1234, the program ...".
[[nodiscard]] std::string describe_fault(const Attempt& attempt);

} // namespace glassbox::mastermind::grader
