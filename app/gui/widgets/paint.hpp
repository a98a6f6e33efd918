// Drawing by position, for boards and other things that are not widgets.
#pragma once

#include "gui/widgets/theme.hpp"

#include <span>
#include <string>
#include <string_view>

namespace glassbox::gui {

struct Box {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    [[nodiscard]] static Box around(ImVec2 middle, ImVec2 size) { return at(middle - (size / 2), size); }

    [[nodiscard]] ImVec2 size() const { return max - min; }
    [[nodiscard]] ImVec2 centre() const { return (min + max) / 2; }
    [[nodiscard]] bool contains(ImVec2 point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }
    [[nodiscard]] Box top(float height) const { return {min, {max.x, min.y + height}}; }
    [[nodiscard]] Box inset(float by) const { return {min + ImVec2{by, by}, max - ImVec2{by, by}}; }
};

struct Pen {
    Colour colour = palette().text;
    float size = em();
    ImFont* font = nullptr; ///< The regular one, when null.
};

// The point of a text that `write` puts at the given position.
inline constexpr ImVec2 left{0, 0.5F};
inline constexpr ImVec2 centre{0.5F, 0.5F};
inline constexpr ImVec2 right{1, 0.5F};

/// The current window's draw list.
[[nodiscard]] ImDrawList& canvas();

[[nodiscard]] ImVec2 measure(std::string_view text, const Pen& pen = {});
void write(ImVec2 position, ImVec2 anchor, std::string_view text, const Pen& pen = {});

/// `text`, cut short with an ellipsis if it is wider than `width`.
[[nodiscard]] std::string shortened(std::string_view text, float width, const Pen& pen = {});

/// `pen`, made smaller if `text` would be wider than `width`.
[[nodiscard]] Pen fitted(std::string_view text, float width, Pen pen);

void fill(Box box, Colour colour, float rounding = 0);
/// Fills `box` except for `hole`. Without a graphics card, every pixel that is painted twice takes time.
void fill_frame(Box box, Box hole, Colour colour, float rounding);
void outline(Box box, Colour colour, float rounding = 0, float thickness = 1);

/// Rings what a lesson points at, on any background.
void highlight(Box box);

/// A few bold words on a rounded plate.
void paint_tag(Box box, std::string_view text, Colour plate, Colour ink);

/// Draws a shadow around the outside of the current window.
void cast_shadow(Box window);

/// Runs from 0 to 1 after `start_if`. Drawing follows it; the game never waits for it.
class Animation {
public:
    explicit Animation(double seconds) : seconds_(seconds) {}

    /// Starts the animation if `plays`, and otherwise jumps to its end.
    void start_if(bool plays) { started_ = plays ? ImGui::GetTime() : -seconds_; }
    /// The share of its time that has passed.
    [[nodiscard]] float elapsed() const;
    /// The same share, eased so that it is fast at first.
    [[nodiscard]] float progress() const { return 1 - ((1 - elapsed()) * (1 - elapsed())); }
    [[nodiscard]] bool running() const { return elapsed() < 1; }

private:
    double seconds_;
    double started_ = -seconds_;
};

// Soft shapes, for light and shadow. The graphics card blends the colours of their corners.

/// Smoothstep: gives 0 up to `from`, 1 from `to` on, and a gentle curve between.
[[nodiscard]] float ramp(float value, float from, float to);

/// Hashes two numbers to a value from 0 to 1, so that scenery looks random and is the same in every frame.
[[nodiscard]] float scatter(int first, int second);

[[nodiscard]] Colour darkened(Colour colour, float by);

/// A disc that fades towards its rim.
void glow(ImVec2 middle, float radius, Colour colour);

struct Edge {
    ImVec2 from;
    ImVec2 to;
};

/// A band that has this colour along one edge and none along the other.
void fade(Edge solid, Edge clear, Colour colour);

/// Draws such a band along the inside of each side of `box`.
void paint_rim(Box box, float depth, Colour colour);

/// Covers `box` with `side` by `side` evenly spaced colours, given row by row.
void blend_over(Box box, int side, std::span<const Colour> colours);

void dashed_line(ImVec2 from, ImVec2 to, Colour colour, float thickness, float dash);
void dashed_outline(Box box, Colour colour, float thickness, float dash);

} // namespace glassbox::gui
