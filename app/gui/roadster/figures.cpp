#include "gui/roadster/figures.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace glassbox::gui {
namespace {

using roadster::Direction;

constexpr Colour ink = rgb(0x151923);
constexpr Colour glass = rgb(0xcfeaff);
constexpr Colour skin = rgb(0xf2bf9b);
constexpr Colour overalls = rgb(0x1667d9);
constexpr Colour dark_overalls = rgb(0x173a7a);
constexpr Colour flame = rgb(0xff6a1f);
constexpr Colour spark = rgb(0xffd84a);

/// Draws on a square that runs from -50 to 50 both ways. What faces west is the mirror image of what faces
/// east.
class Sketch {
public:
    Sketch(ImVec2 middle, float size, Direction facing)
        : middle_(middle), unit_(size / 100), mirror_(facing == Direction::West ? -1 : 1) {}

    /// Fills a convex shape, whose corners are given clockwise.
    void shape(Colour colour, std::initializer_list<ImVec2> corners) const {
        for (const ImVec2 corner : corners) canvas().PathLineTo(at(corner));
        if (mirror_ < 0) std::ranges::reverse(canvas()._Path); // Smooth edges need them clockwise.
        canvas().PathFillConvex(colour);
    }
    void disc(Colour colour, ImVec2 middle, float radius) const {
        canvas().AddCircleFilled(at(middle), radius * unit_, colour);
    }
    void block(Colour colour, ImVec2 from, ImVec2 to, float rounding = 0) const {
        fill(Box::around(at((from + to) / 2), (to - from) * unit_), colour, rounding * unit_);
    }
    void line(Colour colour, ImVec2 from, ImVec2 to, float width) const {
        canvas().PathLineTo(at(from));
        canvas().PathLineTo(at(to));
        canvas().PathStroke(colour, 0, width * unit_);
    }
    void letter(Colour colour, ImVec2 middle, float size, std::string_view text) const {
        write(at(middle), centre, text, {.colour = colour, .size = size * unit_, .font = theme().bold});
    }

    void shadow(float y, float width) const {
        canvas().AddEllipseFilled(at({0, y}), ImVec2{width, 7} * unit_, faded(black, 0.3F), 0, 16);
    }

    void wheels(float apart) const {
        for (const float x : {-apart, apart}) {
            disc(ink, {x, 24}, 12);
            disc(rgb(0xd5dae3), {x, 24}, 5);
        }
    }

private:
    [[nodiscard]] ImVec2 at(ImVec2 point) const { return middle_ + (point * ImVec2{mirror_, 1} * unit_); }

    ImVec2 middle_;
    float unit_;
    float mirror_;
};

void head(const Sketch& pen, ImVec2 at, Direction facing) {
    const bool sideways = facing == Direction::East || facing == Direction::West;
    pen.disc(facing == Direction::North ? rgb(0x4a2c1a) : rgb(0xc98a5e), at, 18);
    pen.shape(overalls, {at + ImVec2{-18, -5}, at + ImVec2{-13, -17}, at + ImVec2{0, -22},
                         at + ImVec2{13, -17}, at + ImVec2{18, -5}});
    if (facing == Direction::North) return;
    pen.block(dark_overalls, at + ImVec2{sideways ? -6.0F : -20.0F, -9},
              at + ImVec2{sideways ? 30.0F : 20.0F, -2}, 3);
    for (const float x : {-7.0F, 7.0F}) pen.disc(ink, at + ImVec2{sideways ? 7 + (x * 0.7F) : x, 5}, 2.8F);
}

void player(const Sketch& pen, Direction facing) {
    const bool sideways = facing == Direction::East || facing == Direction::West;
    const float forwards = facing == Direction::North ? -1 : 1;
    const ImVec2 hand = sideways ? ImVec2{28, 7} : ImVec2{25 * -forwards, 4 + (14 * forwards)};
    const ImVec2 lens = hand + (sideways ? ImVec2{15, 0} : ImVec2{0, 15 * forwards});
    pen.shadow(44, 24);
    for (const float x : {-1.0F, 1.0F})
        pen.line(dark_overalls, {7 * x, 20}, {(sideways ? 14.0F : 8.0F) * x, 46}, 12);
    pen.line(overalls, {hand.x < 0 ? 14.0F : -14.0F, -2}, {hand.x < 0 ? 23.0F : -23.0F, 19}, 10);
    pen.line(overalls, {hand.x / 2, -1}, hand, 10);
    pen.block(overalls, {-17, -9}, {17, 27}, 9);
    if (facing == Direction::North) pen.block(rgb(0xe0a030), {-11, -3}, {11, 20}, 5);
    pen.line(ink, hand, lens, 11);
    pen.disc(spark, lens, 7);
    head(pen, {0, -24}, facing);
}

void elon(const Sketch& pen, bool awake, Direction facing) {
    constexpr Colour hair = rgb(0x33231a);
    ImVec2 look{4, 0};
    if (facing == Direction::North || facing == Direction::South)
        look = {0, facing == Direction::North ? -3.5F : 3.5F};
    pen.shape(ink, {{-38, 47}, {-30, 26}, {-6, 20}, {18, 26}, {26, 47}});
    pen.letter(white, {-6, 37}, 20, "X");
    pen.disc(hair, {-6, -16}, 29);
    pen.block(skin, {-31, -27}, {19, 25}, 20);
    pen.shape(hair, {{-30, -22}, {-24, -40}, {-2, -47}, {17, -38}, {14, -26}});
    for (const float side : {-1.0F, 1.0F}) {
        const float x = -6 + (11 * side) + (awake ? look.x : 0);
        if (awake) {
            pen.disc(white, {x, -5}, 7);
            pen.disc(ink, ImVec2{x, -5} + look, 3.6F);
            pen.line(hair, {x + (8 * side), -18}, {x - (7 * side), -12}, 4);
        } else {
            pen.line(ink, {x - 7, -4}, {x + 7, -4}, 4);
        }
    }
    if (awake) {
        pen.line(ink, {-15, 14}, {4, 11}, 4);
        pen.letter(rgb(0xb3121b), {35, -20}, 62, "!");
    } else {
        pen.disc(rgb(0x7c3b2e), {-6, 13}, 4.5F);
        pen.letter(ink, {30, -10}, 34, "z");
        pen.letter(ink, {38, -32}, 40, "Z");
    }
}

void sports_car(const Sketch& pen, bool is_driven) {
    constexpr Colour red = rgb(0xd90f24);
    pen.shadow(34, 48);
    if (is_driven) head(pen, {-10, -14}, Direction::East);
    if (!is_driven) pen.block(ink, {-19, -11}, {-10, 4}, 4);
    pen.shape(rgb(0x4f9fdc), {{8, -14}, {13, -14}, {28, 3}, {16, 2}});
    pen.shape(red, {{-47, 3}, {-38, -2}, {20, 0}, {42, 8}, {48, 17}, {46, 25}, {-46, 25}});
    pen.shape(spark, {{35, 8}, {43, 11}, {45, 15}, {37, 13}});
    pen.line(rgb(0xff8b94), {-36, 6}, {26, 7}, 3);
    pen.wheels(27);
    if (!is_driven) pen.letter(ink, {-30, -28}, 38, "R");
}

void yugo(const Sketch& pen) {
    constexpr Colour grey_blue = rgb(0x3f5f8a);
    pen.shadow(34, 44);
    pen.shape(grey_blue, {{-39, 2}, {-31, -19}, {10, -19}, {21, 2}});
    pen.shape(glass, {{-32, 0}, {-27, -14}, {-12, -14}, {-12, 0}});
    pen.shape(glass, {{-8, 0}, {-8, -14}, {7, -14}, {14, 0}});
    pen.block(grey_blue, {-40, 1}, {41, 25}, 3);
    pen.block(spark, {35, 5}, {41, 12});
    pen.wheels(23);
    pen.letter(ink, {33, -31}, 38, "Y");
}

void pinto(const Sketch& pen) {
    constexpr Colour green = rgb(0x3c7a22);
    pen.shadow(34, 48);
    pen.shape(flame, {{-48, -24}, {-30, -4}, {-34, 10}, {-46, 10}, {-50, -2}});
    pen.shape(spark, {{-44, -9}, {-36, 2}, {-40, 9}, {-46, 4}});
    pen.shape(green, {{-42, 6}, {-16, -15}, {6, -15}, {20, 6}});
    pen.shape(glass, {{-26, 1}, {-13, -10}, {3, -10}, {11, 1}});
    pen.block(green, {-43, 3}, {47, 25}, 8);
    pen.disc(spark, {42, 11}, 4);
    pen.wheels(26);
    pen.letter(ink, {33, -31}, 38, "P");
}

void starman(const Sketch& pen) {
    pen.block(ink, {-32, 12}, {32, 48}, 14);
    pen.block(white, {-29, 15}, {29, 45}, 12);
    pen.disc(ink, {0, -12}, 33);
    pen.disc(white, {0, -12}, 30);
    pen.block(ink, {-21, -25}, {21, 5}, 13);
    pen.line(glass, {-13, -13}, {-6, -19}, 3);
}

void rocket(const Sketch& pen) {
    pen.shape(flame, {{-8, 26}, {8, 26}, {10, 34}, {0, 50}, {-10, 34}});
    pen.shape(spark, {{-5, 26}, {5, 26}, {0, 41}});
    pen.shape(rgb(0xd90f24), {{0, -2}, {22, 22}, {22, 30}, {-22, 30}, {-22, 22}});
    pen.shape(white, {{0, -50}, {9, -38}, {13, -22}, {12, 27}, {-12, 27}, {-13, -22}, {-9, -38}});
    pen.shape(rgb(0xd90f24), {{0, -50}, {9, -38}, {10, -34}, {-10, -34}, {-9, -38}});
    pen.disc(ink, {0, -17}, 9);
    pen.disc(white, {0, -16}, 6);
    pen.block(ink, {-4, -19}, {4, -14}, 2);
}

void snore(const Sketch& pen) {
    pen.disc(rgb(0x5b2a94), {0, 0}, 46);
    pen.letter(white, {0, -6}, 96, "z");
}

void footsteps(const Sketch& pen) {
    pen.disc(rgb(0xb3121b), {0, 0}, 46);
    for (const ImVec2 shoe : {ImVec2{-14, 4}, {14, -10}}) {
        pen.block(white, shoe + ImVec2{-9, -20}, shoe + ImVec2{9, 10}, 9);
        pen.disc(white, shoe + ImVec2{0, 21}, 7);
    }
}

/// The point at this share of a full turn.
ImVec2 around(float share, float radius) {
    const float angle = 2 * std::numbers::pi_v<float> * share;
    return ImVec2{std::cos(angle), std::sin(angle)} * radius;
}

void burst(const Sketch& pen) {
    constexpr int spikes = 9;
    for (int spike = 0; spike < spikes; ++spike) {
        const float share = static_cast<float>(spike) / spikes;
        pen.shape(rgb(0xff2b38), {around(share - 0.1F, 22), around(share, 50), around(share + 0.1F, 22)});
    }
    pen.disc(rgb(0xff2b38), {0, 0}, 28);
    pen.letter(white, {0, 0}, 56, "!");
}

void bolt(const Sketch& pen) {
    pen.shape(rgb(0xc81422), {{16, -50}, {6, 9}, {-30, 9}});
    pen.shape(rgb(0xc81422), {{-16, 50}, {-6, -9}, {30, -9}});
}

void fire(const Sketch& pen) {
    pen.shape(flame, {{6, -50}, {29, 0}, {-29, 0}});
    pen.disc(flame, {0, 14}, 32);
    pen.shape(spark, {{-3, -8}, {14, 20}, {-14, 20}});
    pen.disc(spark, {0, 26}, 15);
}

void snowflake(const Sketch& pen) {
    constexpr int arms = 6;
    for (int arm = 0; arm < arms; ++arm) {
        const float share = (static_cast<float>(arm) + 0.5F) / arms;
        pen.line(overalls, {0, 0}, around(share, 48), 8);
        for (const float side : {-0.06F, 0.06F})
            pen.line(overalls, around(share, 24), around(share + side, 42), 7);
    }
}

} // namespace

void paint_figure(Figure figure, ImVec2 middle, float size, Direction facing) {
    const Sketch pen(middle, size, facing);
    switch (figure) {
    case Figure::Player: return player(pen, facing);
    case Figure::ElonAsleep: return elon(pen, false, facing);
    case Figure::ElonAwake: return elon(pen, true, facing);
    case Figure::Roadster: return sports_car(pen, false);
    case Figure::Yugo: return yugo(pen);
    case Figure::Pinto: return pinto(pen);
    case Figure::Getaway: return sports_car(pen, true);
    case Figure::Starman: return starman(pen);
    case Figure::Rocket: return rocket(pen);
    case Figure::Snore: return snore(pen);
    case Figure::Footsteps: return footsteps(pen);
    case Figure::Burst: return burst(pen);
    case Figure::Bolt: return bolt(pen);
    case Figure::Flame: return fire(pen);
    case Figure::Snowflake: return snowflake(pen);
    }
}

} // namespace glassbox::gui
