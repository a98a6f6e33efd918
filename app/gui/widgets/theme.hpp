// The look of the interface: its fonts, its two palettes and its unit of length.
#pragma once

#include "platform/platform.hpp"

#include <imgui.h>

#include <string_view>

namespace glassbox::gui {

/// The files that the build embeds in the program.
namespace assets {
[[nodiscard]] std::string_view text_font();
[[nodiscard]] std::string_view bold_font();
[[nodiscard]] std::string_view mono_font();

[[nodiscard]] std::string_view play_layout();
[[nodiscard]] std::string_view teach_layout();
[[nodiscard]] std::string_view debug_layout();
[[nodiscard]] std::string_view lesson_layout();
[[nodiscard]] std::string_view program_layout();
} // namespace assets

using Colour = ImU32;

/// From the usual 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(unsigned hex) {
    return IM_COL32((hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}

inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xffffff);

[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | (static_cast<Colour>(opacity * 255) << IM_COL32_A_SHIFT);
}

/// A test checks that each ink has WCAG AA contrast on each surface.
struct Palette {
    // Surfaces.
    Colour backdrop;
    Colour panel;
    Colour raised;
    Colour control;
    Colour hovered;
    Colour selected;
    Colour line;
    // Inks.
    Colour text;
    Colour muted;
    Colour accent;
    Colour good;
    Colour warm;
    Colour cold;
    Colour danger;
    Colour secret; ///< Marks whatever the player is not meant to know.
    /// The ink on a surface that is filled with one of the other inks.
    Colour on_accent;
};

inline constexpr Palette dark_palette{.backdrop = rgb(0x0d1017),
                                      .panel = rgb(0x171c27),
                                      .raised = rgb(0x202737),
                                      .control = rgb(0x2b3448),
                                      .hovered = rgb(0x36425b),
                                      .selected = rgb(0x23425e),
                                      .line = rgb(0x39445c),
                                      .text = rgb(0xeef2f9),
                                      .muted = rgb(0xb0bace),
                                      .accent = rgb(0x6fcdff),
                                      .good = rgb(0x7ee2a0),
                                      .warm = rgb(0xffb868),
                                      .cold = rgb(0x9cc2ff),
                                      .danger = rgb(0xff9f9a),
                                      .secret = rgb(0xdcb0ff),
                                      .on_accent = rgb(0x0b1420)};

inline constexpr Palette light_palette{.backdrop = rgb(0xd9dfe9),
                                       .panel = rgb(0xfbfcfe),
                                       .raised = rgb(0xedf0f6),
                                       .control = rgb(0xdfe5ef),
                                       .hovered = rgb(0xd0d9e8),
                                       .selected = rgb(0xc9e0f8),
                                       .line = rgb(0xb4bed0),
                                       .text = rgb(0x161c2a),
                                       .muted = rgb(0x4a556b),
                                       .accent = rgb(0x0b57a4),
                                       .good = rgb(0x11632f),
                                       .warm = rgb(0x8f4000),
                                       .cold = rgb(0x2450b4),
                                       .danger = rgb(0xab1c22),
                                       .secret = rgb(0x7233b0),
                                       .on_accent = rgb(0xffffff)};

enum class Pointer { Mouse, Finger };

/// The fonts and colours of the current Dear ImGui context, which it must outlive.
class Theme {
public:
    /// On a touch screen, every button is at least `finger_size` high.
    explicit Theme(platform::Platform& system);
    Theme(const Theme&) = delete;
    Theme& operator=(const Theme&) = delete;

    /// Call between frames. `scale` is the monitor's scale times the user's zoom.
    void apply(const Palette& colours, float scale);

    platform::Platform& platform; ///< Draws the characters that the three fonts lack.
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

/// The smallest size that a finger is sure to hit, which is 44 of a browser's pixels. It is 0 for a mouse.
[[nodiscard]] float finger_size();

} // namespace glassbox::gui
