// The page builds, runs and grades nothing itself: compiler.js passes that on to a worker. This also defines
// `program::build`, for a job to call.
#pragma once

#include "marking/grade.hpp"

namespace glassbox::web {

/// Stands in for `marking::grade_source`. The worker has the same labs.
[[nodiscard]] Expected<marking::GradedProgram> grade_in_worker(const marking::GradingRequest& request,
                                                               const marking::Labs& labs, Progress& progress);

} // namespace glassbox::web
