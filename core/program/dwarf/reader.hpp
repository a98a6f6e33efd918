// Reads a program's DWARF debug information, with libdwarf.
#pragma once

#include "program/symbols.hpp"
#include "support/files.hpp"

#include <span>

namespace glassbox::program {

/// Leaves out the libraries' code: only a file with a relative path is the student's. Empty if there is no
/// debug information. What is damaged in it is passed over.
[[nodiscard]] std::optional<Symbols> read_dwarf(const files::Path& executable);

struct Section {
    std::string name;
    std::string_view bytes;
};

/// The same for the sections of a WebAssembly module.
[[nodiscard]] std::optional<Symbols> read_dwarf(std::span<const Section> sections);

} // namespace glassbox::program
