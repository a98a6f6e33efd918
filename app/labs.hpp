#pragma once

#include "marking/grade.hpp"
#include "mastermind/checks/lab.hpp"
#include "roadster/checks/lab.hpp"

namespace glassbox {

/// The games whose programs can be graded. The first is the default.
[[nodiscard]] inline marking::Labs all_labs() {
    return {&mastermind::checks::lab(), &roadster::checks::lab()};
}

[[nodiscard]] inline marking::Labs all_lab_sheets() {
    return {&mastermind::checks::lab_sheet(), &roadster::checks::lab_sheet()};
}

} // namespace glassbox
