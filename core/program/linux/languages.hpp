// For each language, how a submission is built and then started.
#pragma once

#include "program/compiling.hpp"
#include "program/linux/sandbox.hpp"

#include <expected>

namespace glassbox::program {

/// A compiler or an interpreter that was seen to work where programs run.
struct BuildTool {
    files::Path path;
    Strings folders;     ///< The sandbox must show these.
    std::string version; ///< As in "Python 3.11.2", and which tool on PATH was passed over, if any.
};

/// Why a tool failed.
struct ToolError {
    std::string printed;
    bool has_judged = false; ///< It ran to its end and refused the code. Otherwise the cause is this machine.
    std::optional<int> exit_code;
};

using ToolOutput = std::expected<std::string, ToolError>;

/// How to start a submission that has been built.
struct Recipe {
    Invocation command;
    Strings tool_folders;
    Facts facts;
    std::vector<files::Path> renamed; ///< Sources that were compiled under another name.
    bool preloads_overrides = true;
};

using Prepared = std::expected<Recipe, BuildError>;

[[nodiscard]] Prepared prepare_c_family(const SourceFile& entry, const SourceFiles& all, WorkArea& work_area);
[[nodiscard]] Prepared prepare_java(const SourceFile& entry, const SourceFiles& all, WorkArea& work_area);
[[nodiscard]] Prepared prepare_python(const SourceFile& entry, WorkArea& work_area);
[[nodiscard]] Prepared prepare_executable(const SourceFile& entry, WorkArea& work_area);

/// The first on PATH that works, by any of these names. The error says to install the `package`.
[[nodiscard]] std::expected<BuildTool, BuildError> find_tool(const Strings& names, std::string_view package,
                                                             WorkArea& work_area);

/// Runs a tool at the top of the submission.
[[nodiscard]] ToolOutput run_tool(const BuildTool& tool, const Strings& arguments, WorkArea& work_area);

/// The tool's `build_error`. Where it did not run to its end, the doubt is about this machine.
[[nodiscard]] std::unexpected<BuildError> summarise(const ToolError& error, const BuildTool& tool,
                                                    std::string_view doubt);

/// The environment variables that set up the preloaded library and the sanitizers for one run.
[[nodiscard]] Strings environment_for(const Start& start, const WorkArea& work_area, const Recipe& recipe);

} // namespace glassbox::program
