#pragma once

#include "gui/look/palette.hpp"

namespace glassbox::gui {

enum class Pointer { Mouse, Finger };

/// The fonts and colours of the current Dear ImGui context, which it must outlive.
class Theme {
public:
    /// For a finger, every button is at least `finger_size` high.
    explicit Theme(Pointer used);
    Theme(const Theme&) = delete;
    Theme& operator=(const Theme&) = delete;

    /// Call between frames. `scale` is the monitor's scale times the user's zoom.
    void apply(const Palette& colours, float scale);

    Pointer pointer;
    const Palette* palette = nullptr;
    ImFont* regular = nullptr;
    ImFont* bold = nullptr;
    ImFont* mono = nullptr;
    float text_size = 0;
};

[[nodiscard]] const Theme& theme();
[[nodiscard]] const Palette& palette();

/// A length in text heights. Every size in the interface is one, so all follow the zoom.
[[nodiscard]] float em(float count = 1);

/// The least that a finger can be sure to hit, which is 44 of a browser's pixels. 0 for a mouse.
[[nodiscard]] float finger_size();

} // namespace glassbox::gui
