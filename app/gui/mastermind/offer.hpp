#pragma once

#include "mastermind/solver/solver.hpp"
#include "support/text.hpp"
#include "support/workers.hpp"

namespace glassbox::gui {

/// Refuses a strategy that would keep the user waiting past `patience`, and says where it can be had.
[[nodiscard]] inline Expected<void>
check_offered(const mastermind::Rules& rules, mastermind::Strategy strategy, mastermind::Seconds patience) {
    return check_solvable(rules, strategy).and_then([&] -> Expected<void> {
        const mastermind::Seconds time = estimate(rules, strategy, default_threads()).time;
        if (time <= patience) return {};
        return refuse(text::format("the {} strategy would take {} here, so it is left to the solve command",
                                   to_string(strategy), mastermind::roughly(time)));
    });
}

} // namespace glassbox::gui
