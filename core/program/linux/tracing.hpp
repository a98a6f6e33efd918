// Building a C or C++ program so that it keeps a log of itself, and collecting that log.
#pragma once

#include "program/linux/languages.hpp"

#include <functional>

namespace glassbox::program {

/// Does what `run_tool` does with a compiler's command line, but adds a call of the tracer to each line.
[[nodiscard]] ToolOutput compile_traced(const BuildTool& compiler, const Strings& arguments,
                                        WorkArea& work_area);

/// Reads the debug information and the constants of what `compile_traced` built. Null if they are damaged.
[[nodiscard]] std::shared_ptr<const Symbols> read_built_symbols(const WorkArea& work_area);

/// Starts an empty log, and gives a run that adds the log's new entries to each of its outputs.
[[nodiscard]] std::unique_ptr<Run> start_traced(const Symbols& symbols, const WorkArea& work_area,
                                                const std::function<std::unique_ptr<Run>()>& start);

} // namespace glassbox::program
