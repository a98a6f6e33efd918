#include "grading/submission.hpp"

namespace glassbox::grading {

Expected<void> require_grading(Containment /*containment*/) {
    return refuse("programs can be graded only on Linux and WSL. Here, play the program yourself and give "
                  "what it printed to 'glassbox check'");
}

bool is_submission(const files::Path& /*path*/) {
    return false;
}

Built build(const files::Path& /*submission*/, Containment containment, const Progress& /*progress*/) {
    return {
        .check = {.name = "builds", .detail = require_grading(containment).error().message, .is_main = true}};
}

} // namespace glassbox::grading
