#include "program/build.hpp"

namespace glassbox::program {

Expected<void> require_runner(Containment /*containment*/) {
    return refuse("programs can be run only on Linux and WSL. Here, play the program yourself and give "
                  "what it printed to 'glassbox check'");
}

bool is_submission(const files::Path& /*path*/) {
    return false;
}

Built build(const files::Path& /*submission*/, Containment containment, const Progress& /*progress*/) {
    return std::unexpected(BuildError{require_runner(containment).error().message});
}

} // namespace glassbox::program
