// The page's canvas, and Dear ImGui's renderer for it.
#pragma once

#include <imgui.h>

namespace glassbox::web {

/// Call when the browser has taken the graphics away and given them back.
void reset_screen();

/// The size is in the screen's own pixels.
void begin_frame(ImVec2 size);
/// Paints over the last frame, which the canvas keeps.
void present();

} // namespace glassbox::web
