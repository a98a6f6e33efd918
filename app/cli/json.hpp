#pragma once

#include <nlohmann/json.hpp>

#include <ostream>

namespace glassbox::cli {

/// Keeps members in the order in which they were added.
using Json = nlohmann::ordered_json;

/// One line of pure ASCII: a file name can hold any bytes, and none may reach a terminal raw.
inline void print_json(std::ostream& out, const Json& json) {
    out << json.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
}

} // namespace glassbox::cli
