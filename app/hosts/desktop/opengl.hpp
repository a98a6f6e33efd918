// The little OpenGL that Glassbox calls itself. Dear ImGui loads what it needs on its own.
#pragma once

#include <imgui.h>

namespace glassbox::desktop {

/// Needs a current context.
[[nodiscard]] bool load_opengl();

void clear_screen(ImVec4 colour);

} // namespace glassbox::desktop
