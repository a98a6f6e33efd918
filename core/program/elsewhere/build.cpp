#include "program/build.hpp"

#include "support/text.hpp"

namespace glassbox::program {

Expected<void> require_runner(Containment /*containment*/) {
    return refuse("programs can be run only on Linux, in WSL and on Glassbox's web page");
}

Built build(const Submission& /*submission*/, Containment containment, const Progress& /*progress*/,
            Tracing /*tracing*/) {
    return std::unexpected(BuildError{text::sentence(require_runner(containment).error().message)});
}

} // namespace glassbox::program
