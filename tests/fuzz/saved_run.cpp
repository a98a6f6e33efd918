#include "program/saved_run.hpp"

#include "target.hpp"

#include <tuple>

void glassbox::fuzz::try_input(std::string_view bytes) {
    std::ignore = program::is_meant_as_run(bytes);
    const Expected<program::SavedRun> run = program::parse_run(bytes);
    if (!run) return require_tidy(run.error());
    for (const program::SubmittedFile& file : run->files)
        require(!file.name.starts_with('/') && !('/' + file.name).contains("/."));
}
