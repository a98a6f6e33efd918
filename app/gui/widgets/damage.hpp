// Finds what has changed on the screen. Without a graphics card, painting is nearly all of a frame's cost.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <vector>

namespace glassbox::gui {

/// Hashes the triangles that touch each tile of the screen, and compares that with the frame before.
class DamageTracker {
public:
    /// Clips the frame's commands to the parts that have changed, and says whether there are any. The frame
    /// must cover the screen, and be painted over the last one.
    [[nodiscard]] bool clip_to_changes(ImDrawData& frame);
    /// Call when the last frame's picture is lost.
    void forget() { tiles_.clear(); }

private:
    ImVec2 pixels_;
    std::vector<std::uint64_t> tiles_; ///< Row by row.
};

} // namespace glassbox::gui
