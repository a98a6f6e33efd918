#pragma once

#include "cli/command.hpp"
#include "support/progress.hpp"

#include <string>
#include <thread>

namespace glassbox::cli {

/// While it lives, draws `progress` on standard error, if that is a terminal and the work is slow.
/// Let it go before printing the result: that wipes the bar.
class ProgressBar {
public:
    ProgressBar(const Terminal& terminal, std::string label, const Progress& progress);

private:
    std::jthread painter_;
};

} // namespace glassbox::cli
