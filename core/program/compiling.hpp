// What every toolchain shares: which files of C or C++ go to the compiler, the headers that stand in for
// other systems', and what a compiler's refusal means.
#pragma once

#include "program/sources.hpp"

namespace glassbox::program {

/// The files of `stand_ins`, which the build embeds.
namespace assets {
[[nodiscard]] std::string_view prelude_header();
[[nodiscard]] std::string_view conio_header();
[[nodiscard]] std::string_view windows_header();
} // namespace assets

/// Each by the name that a program includes it under.
[[nodiscard]] Submission stand_in_headers();

/// The entry point, and every source that is neither another program nor included.
[[nodiscard]] std::vector<const SourceFile*> units_of(const SourceFile& entry, const SourceFiles& all);

/// The flags with which a header is found in any folder of the submission.
[[nodiscard]] Strings include_flags(const SourceFiles& all);

struct Dialect {
    std::string_view c; ///< Empty where a file of C is taken for C++.
    std::string_view cpp;
    bool has_prelude = true; ///< It gives the headers and names that other toolchains provide unasked.
    std::string_view flag;
};

/// Each refuses something that another allows, so they are tried in turn.
[[nodiscard]] std::vector<Dialect> dialects_of(const SourceFile& entry);

/// Cuts a compiler's messages down to its first errors. They are put down to the code unless there is a
/// `doubt`, which says why another machine might build it.
[[nodiscard]] BuildError build_error(std::string_view compiler, std::string_view messages,
                                     std::string_view doubt);

} // namespace glassbox::program
