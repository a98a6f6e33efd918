// Builds C and C++ with Clang and LLD, which are themselves WebAssembly. The scripts of app/hosts/web/worker
// run them.
#pragma once

#include "program/build.hpp"

#include <emscripten/val.h>

namespace glassbox::program {

struct Executable {
    emscripten::val module; ///< Its `Program` of wasi.js.
    std::string folder;     ///< Where it starts.
    Facts facts;            ///< They always have its symbols.
};

/// The page sends its program with every request, so the last that was played and the last that was graded
/// are kept.
[[nodiscard]] std::expected<Executable, BuildError> compile(const Submission& submission, Tracing tracing);

/// A view of the bytes, for a script to read at once.
[[nodiscard]] inline emscripten::val view_of(const void* bytes, std::size_t size) {
    return emscripten::val(emscripten::typed_memory_view(size, static_cast<const std::uint8_t*>(bytes)));
}

} // namespace glassbox::program
