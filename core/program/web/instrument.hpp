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

/// Its functions must be the student's, the runtime's, `_start` and the libraries', in that order. Empty if
/// the module has something that is not understood.
[[nodiscard]] std::optional<Instrumented> instrument(std::string_view module);

} // namespace glassbox::program
