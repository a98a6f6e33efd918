// For each language, how a submission is built and then started.
#pragma once

#include "program/linux/sources.hpp"

#include <expected>

namespace glassbox::program {

/// A compiler or an interpreter that was seen to work where programs run.
struct Tool {
    files::Path path;
    Words folders;       ///< The sandbox must show these.
    std::string version; ///< As in "Python 3.11.2", and which tool on PATH was passed over, if any.
};

struct Recipe {
    Command command;
    Words tool_folders;
    Facts facts;
    std::vector<files::Path> renamed; ///< Sources that were compiled under another name.
    bool preloads_overrides = true;
};

using Prepared = std::expected<Recipe, BuildError>;

[[nodiscard]] Prepared prepare_c_family(const SourceFile& entry, const SourceFiles& all,
                                        Workspace& workspace);
[[nodiscard]] Prepared prepare_java(const SourceFile& entry, const SourceFiles& all, Workspace& workspace);
[[nodiscard]] Prepared prepare_python(const SourceFile& entry, Workspace& workspace);
[[nodiscard]] Prepared prepare_executable(const SourceFile& entry, Workspace& workspace);

/// The first on PATH that works, by any of these names. The error says to install the `package`.
[[nodiscard]] std::expected<Tool, BuildError> find_tool(const Words& names, std::string_view package,
                                                        Workspace& workspace);

/// Runs a tool at the top of the submission. Where that fails, the error holds all that it printed.
[[nodiscard]] std::expected<std::string, BuildError> run_tool(const Tool& tool, const Words& arguments,
                                                              Workspace& workspace);

/// Cuts a compiler's messages down to its first errors. They are put down to the code unless there is a
/// `doubt`, which says why another machine might build it.
[[nodiscard]] std::unexpected<BuildError> summarise(const BuildError& error, const Tool& tool,
                                                    std::string_view doubt);

/// What the preloaded library and a sanitizer need to know.
[[nodiscard]] Words environment_for(const Start& start, const Workspace& workspace, bool preloads = true);

} // namespace glassbox::program
