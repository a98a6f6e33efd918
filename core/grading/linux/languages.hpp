// For each language, how a submission is built and then started.
#pragma once

#include "grading/linux/sources.hpp"

#include <expected>

namespace glassbox::grading {

struct Recipe {
    Command command;
    std::string detail;               ///< Says what it was built with.
    std::vector<files::Path> renamed; ///< Sources that were compiled under another name.
    int start_cost = 1;
    bool has_sanitizers = false;
    bool preloads_luck = true;
};

/// Why there is no program: `Fail` if the cause is in the submission, and `Unknown` if it is in this machine.
struct Setback {
    Outcome outcome = Outcome::Fail;
    std::string detail;
};

using Prepared = std::expected<Recipe, Setback>;

[[nodiscard]] Prepared prepare_c_family(const SourceFile& entry, const SourceFiles& all,
                                        Workspace& workspace);
[[nodiscard]] Prepared prepare_java(const SourceFile& entry, const SourceFiles& all, Workspace& workspace);
[[nodiscard]] Prepared prepare_python(const SourceFile& entry, Workspace& workspace);
[[nodiscard]] Prepared prepare_executable(const SourceFile& entry, Workspace& workspace);

/// Runs a compiler at the top of the submission. The setback has its first errors.
[[nodiscard]] std::expected<void, Setback> compile(Words words, Workspace& workspace);

[[nodiscard]] std::unexpected<Setback> lacks(std::string_view tool, std::string_view package);

} // namespace glassbox::grading
