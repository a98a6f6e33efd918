#pragma once

#include <string_view>

namespace glassbox::mastermind {

/// Which build of the solver's inner loop runs. The results are the same.
enum class InstructionSet {
    Best,     ///< The widest vectors that this processor has, found at run time.
    Portable, ///< Plain C++, for any processor.
};

/// As in "AVX2".
[[nodiscard]] std::string_view to_string(InstructionSet instructions);

} // namespace glassbox::mastermind
