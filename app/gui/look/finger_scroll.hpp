// Dear ImGui scrolls by wheel and by scroll bar. This adds scrolling by dragging a finger.
#pragma once

namespace glassbox::gui {

/// Call at the start of each frame.
void scroll_by_finger();

/// Says that the active widget has its own use for the drag, as a slider has.
void keep_drag();

} // namespace glassbox::gui
