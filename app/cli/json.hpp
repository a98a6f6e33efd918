#pragma once

#include "game/timeline.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace glassbox::cli {

/// The state at the cursor, as `replay` and `seeds` print it.
[[nodiscard]] inline Json state_json(const Timeline& timeline) {
    Json json{{"game", timeline.kind().name},
              {"seed", timeline.seed()},
              {"result", to_string(timeline.game_progress().result)},
              {"turns", timeline.game_progress().turns}};
    timeline.add_json(json);
    json["next_seed"] = next_seed(timeline.seed());
    return json;
}

/// One line of pure ASCII: a file name can hold any bytes, and none may reach a terminal raw.
inline void print_json(std::ostream& out, const Json& json) {
    out << json.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
}

} // namespace glassbox::cli
