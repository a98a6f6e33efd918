#include "program/build.hpp"

namespace glassbox::program {

Expected<void> require_runner(Containment /*containment*/) {
    return refuse("programs can be run only on Linux and WSL. Here, play the program yourself and give "
                  "what it printed to 'glassbox check'");
}

bool is_submission(const files::Path& /*path*/) {
    return false;
}

Expected<Submission> read_submission(const files::Path& /*path*/) {
    return std::unexpected(require_runner(Containment::Sandbox).error());
}

Built build(const Submission& /*submission*/, Containment containment, const Progress& progress,
            Tracing /*tracing*/) {
    return build(files::Path(), containment, progress);
}

Built build(const files::Path& /*path*/, Containment containment, const Progress& /*progress*/) {
    return std::unexpected(BuildError{require_runner(containment).error().message});
}

} // namespace glassbox::program
