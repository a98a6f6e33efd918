#pragma once

#include "cli/command.hpp"
#include "support/progress.hpp"

#include <stop_token>
#include <string>

namespace glassbox::cli {

/// While it lives, draws `progress` on standard error, if that is a terminal and the work is slow.
/// Let it go before printing the result: that wipes the bar.
class ProgressBar {
public:
    ProgressBar(const Terminal& terminal, std::string label, const Progress& progress);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    std::unique_ptr<platform::Job> painter_;
};

} // namespace glassbox::cli
