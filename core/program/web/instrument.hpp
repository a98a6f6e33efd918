// Makes a linked WebAssembly module call its tracer and its sanitizer. Nothing in a function refers to an
// offset in it, so calls can be put between any two instructions, and the debug information still describes
// what was linked.
#pragma once

#include "program/symbols.hpp"

#include <optional>

namespace glassbox::program {

struct Instrumented {
    std::string module;
    Symbols symbols;
};

/// The functions after `_start` must be the libraries'. Empty if the module has something that is not
/// understood.
[[nodiscard]] std::optional<Instrumented> instrument(std::string_view module);

} // namespace glassbox::program
