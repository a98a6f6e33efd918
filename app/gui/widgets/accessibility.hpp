// The screen as a screen reader needs it. Each widget adds itself as it is drawn, so a reader gets what
// others see and no more. Only the web page has a use for it.
#pragma once

#include "gui/widgets/paint.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::gui::accessibility {

struct Node {
    enum class Kind { Text, Heading, Button, TextBox };

    Kind kind = Kind::Text;
    std::string text; ///< Of a button or a text box, its name.
    ImGuiID id = 0;   ///< Only those two have one.
    std::string value;
    bool is_enabled = true;
    std::optional<bool> is_chosen;

    bool operator==(const Node&) const = default;
};

struct Region {
    /// A reader announces what appears in any but a `Plain` one.
    enum class Kind { Plain, Live, Dialog };

    std::string title;
    Kind kind = Kind::Plain;
    ImGuiID window = 0;
    std::vector<Node> nodes;

    bool operator==(const Region&) const = default;
};

/// The user has pressed a button, edited a text box, or pressed Enter in one.
struct Request {
    ImGuiID id = 0;
    std::string text;
    bool is_entered = false;
};

struct Tree {
    std::vector<Region> regions;
    std::optional<Request> request; ///< For the next frame.
    std::string speech;             ///< Lines to announce. The host takes them out.
    Box last_text;                  ///< Where the latest text was drawn.
};

/// Widgets add themselves to `tree` from here to `end_frame`. With no tree, all the calls below do nothing.
void begin_frame(Tree* tree);
void end_frame();

/// Starts a region for the widgets of the current window. Those of a window that has none are left out.
void begin_region(std::string_view title, Region::Kind kind = Region::Kind::Plain);

// Call these after drawing the widget. Its ID is the last item's, unless one is given.

/// Joins it to any text in front of it on the same line.
void add_text(std::string_view text);
/// Says whether the user has pressed it.
[[nodiscard]] bool add_button(std::string_view text, std::optional<bool> is_chosen = {}, ImGuiID id = 0,
                              bool is_enabled = true);
/// Applies the user's edit, and says whether they pressed Enter. The text before it names it, or its hint.
[[nodiscard]] bool add_text_box(std::string& typed, std::string_view hint, ImGuiID id = 0);

} // namespace glassbox::gui::accessibility
