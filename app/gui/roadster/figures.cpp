#include "gui/roadster/figures.hpp"

#include <initializer_list>

namespace glassbox::gui {
namespace {

constexpr Colour ink = rgb(0x151923);
constexpr Colour white = rgb(0xffffff);
constexpr Colour glass = rgb(0xcfeaff);
constexpr Colour skin = rgb(0xf2bf9b);
constexpr Colour flame = rgb(0xff6a1f);
constexpr Colour spark = rgb(0xffd84a);

/// Draws on a square that runs from -50 to 50 both ways.
class Sketch {
public:
    Sketch(ImVec2 middle, float size) : middle_(middle), unit_(size / 100) {}

    /// The corners of a convex shape, clockwise.
    void shape(Colour colour, std::initializer_list<ImVec2> corners) const {
        for (const ImVec2 corner : corners) canvas().PathLineTo(at(corner));
        canvas().PathFillConvex(colour);
    }
    void disc(Colour colour, ImVec2 middle, float radius) const {
        canvas().AddCircleFilled(at(middle), radius * unit_, colour);
    }
    void block(Colour colour, ImVec2 from, ImVec2 to, float rounding = 0) const {
        fill({at(from), at(to)}, colour, rounding * unit_);
    }
    void line(Colour colour, ImVec2 from, ImVec2 to, float width) const {
        canvas().PathLineTo(at(from));
        canvas().PathLineTo(at(to));
        canvas().PathStroke(colour, 0, width * unit_);
    }
    void letter(Colour colour, ImVec2 middle, float size, std::string_view text) const {
        write(at(middle), centre, text, {.colour = colour, .size = size * unit_, .font = theme().bold});
    }

    void wheels(float apart) const {
        for (const float x : {-apart, apart}) {
            disc(ink, {x, 24}, 12);
            disc(rgb(0xd5dae3), {x, 24}, 5);
        }
    }

private:
    [[nodiscard]] ImVec2 at(ImVec2 point) const { return middle_ + (point * unit_); }

    ImVec2 middle_;
    float unit_;
};

void player(const Sketch& pen) {
    constexpr Colour blue = rgb(0x1667d9);
    for (const float x : {-8.0F, 8.0F}) pen.block(rgb(0x1d2b4d), {x - 6, 20}, {x + 6, 46}, 4);
    pen.line(blue, {-14, -2}, {-24, 20}, 10);
    pen.line(blue, {14, -2}, {30, 8}, 10);
    pen.block(blue, {-17, -9}, {17, 27}, 9);
    pen.shape(ink, {{28, 3}, {43, -1}, {43, 15}, {28, 11}});
    pen.block(spark, {42, -1}, {47, 15}, 2);
    pen.disc(rgb(0xc98a5e), {0, -24}, 18);
    pen.shape(blue, {{-18, -29}, {-13, -41}, {0, -46}, {13, -41}, {18, -29}});
    pen.block(blue, {-18, -33}, {28, -27}, 3);
    for (const float x : {-6.0F, 8.0F}) pen.disc(ink, {x, -20}, 2.8F);
}

void elon(const Sketch& pen, bool awake) {
    constexpr Colour hair = rgb(0x33231a);
    pen.shape(ink, {{-38, 47}, {-30, 26}, {-6, 20}, {18, 26}, {26, 47}});
    pen.letter(white, {-6, 37}, 20, "X");
    pen.disc(hair, {-6, -16}, 29);
    pen.block(skin, {-31, -27}, {19, 25}, 20);
    pen.shape(hair, {{-30, -22}, {-24, -40}, {-2, -47}, {17, -38}, {14, -26}});
    for (const float side : {-1.0F, 1.0F}) {
        const float x = -6 + (11 * side);
        if (awake) {
            pen.disc(white, {x, -5}, 7);
            pen.disc(ink, {x, -5}, 3.6F);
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

void roadster(const Sketch& pen) {
    constexpr Colour red = rgb(0xd90f24);
    pen.block(ink, {-19, -11}, {-10, 4}, 4);
    pen.shape(rgb(0x4f9fdc), {{0, -14}, {5, -14}, {22, 2}, {9, 2}});
    pen.shape(red, {{-47, 3}, {-38, -2}, {20, 0}, {42, 8}, {48, 17}, {46, 25}, {-46, 25}});
    pen.shape(spark, {{35, 8}, {43, 11}, {45, 15}, {37, 13}});
    pen.line(rgb(0xff8b94), {-36, 6}, {26, 7}, 3);
    pen.wheels(27);
    pen.letter(ink, {-34, -31}, 38, "R");
}

void yugo(const Sketch& pen) {
    constexpr Colour grey_blue = rgb(0x3f5f8a);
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

} // namespace

void paint_figure(Figure figure, ImVec2 middle, float size) {
    const Sketch pen(middle, size);
    switch (figure) {
    case Figure::Player: return player(pen);
    case Figure::ElonAsleep: return elon(pen, false);
    case Figure::ElonAwake: return elon(pen, true);
    case Figure::Roadster: return roadster(pen);
    case Figure::Yugo: return yugo(pen);
    case Figure::Pinto: return pinto(pen);
    case Figure::Starman: return starman(pen);
    case Figure::Rocket: return rocket(pen);
    }
}

} // namespace glassbox::gui
