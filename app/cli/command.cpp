#include "cli/command.hpp"

#include <ostream>

namespace glassbox::cli {

void Terminal::warn(std::string_view message) const {
    out.flush(); // Keeps the two streams in order when both go to one place.
    err << "glassbox: " << message << '\n';
}

Exit Terminal::fail(const Error& error, Exit status) const {
    warn(error.message);
    return status;
}

Expected<std::string> Terminal::read(const std::string& file, std::size_t limit) const {
    return file == "-" ? files::read_stream(in, "standard input", limit) : files::read_any(file, limit);
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const auto found = options.find(name);
    if (found == options.end()) return std::nullopt;
    return found->second;
}

} // namespace glassbox::cli
