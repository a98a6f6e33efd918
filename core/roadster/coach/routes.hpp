// Which first steps lead towards the Roadster.
#pragma once

#include "roadster/coach/knowledge.hpp"

#include <array>

namespace glassbox::roadster::coach {

/// For each `Direction`, the number of the Roadster's possible cells to which it starts a shortest route.
/// Routes lead around the decoys that were seen, and around Elon where he is known to sleep, unless
/// those cut off every such cell.
[[nodiscard]] std::array<int, directions.size()> count_routes(const Knowledge& knowledge);

} // namespace glassbox::roadster::coach
