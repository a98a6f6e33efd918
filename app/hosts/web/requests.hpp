// What the page may ask of its worker. A request is packed: its kind, and then what is listed here.
#pragma once

#include "marking/grade.hpp"
#include "program/packing.hpp"

namespace glassbox {

namespace web {
enum class Request {
    Build, ///< A submission. The reply is an optional error, and the symbols.
    Play,  ///< A saved run, and how many turns to leave out. The reply is the other turns.
    Grade, ///< A `GradingRequest`. The reply is an error's message or none, and the graded program.
};
}

// clang-format off
namespace text {
auto members(program::Is<Pair> auto& x) { return std::tie(x.key, x.value, x.line); }
}

namespace marking {
using program::Is;
auto members(Is<GradingRequest> auto& x) { return std::tie(x.source, x.title, x.lab, x.settings, x.assignment); }
auto members(Is<Bug> auto& x) { return std::tie(x.id, x.name); }
auto members(Is<Analysis> auto& x) { return std::tie(x.bugs, x.explanation); } // Only JSON has the example.
auto members(Is<Check> auto& x) {
    return std::tie(x.outcome, x.detail, x.proof, x.is_needed, x.analysis, x.name, x.weight, x.is_earned);
}
auto members(Is<GradedProgram> auto& x) { return std::tie(x.lab, x.grade.checks, x.grade.bugs, x.grade.explanation); }
}
// clang-format on

} // namespace glassbox
