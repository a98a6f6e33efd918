// The page builds, runs and grades nothing itself: compiler.js passes that on to a worker. This also defines
// `program::build`, for a job to call.
#pragma once

#include "marking/grade.hpp"

namespace glassbox::web {

/// Has the worker call `marking::grade_source`.
[[nodiscard]] Expected<marking::GradedProgram> grade_in_worker(const marking::GradingRequest& request,
                                                               Progress& progress);

} // namespace glassbox::web
