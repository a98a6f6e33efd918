// A tab on its way to another place. `plan_drop` decides where it would go; this follows the mouse and shows
// it.
#pragma once

#include "gui/dock/geometry.hpp"
#include "gui/look/paint.hpp"

namespace glassbox::gui::dock {

using Edit = std::function<void(Layout&)>;

[[nodiscard]] inline Box box_of(Rect rect) {
    return Box::at({rect.x, rect.y}, {rect.width, rect.height});
}

class Drag {
public:
    enum class Holds { Tab, FloatingPane };

    /// `grip` is the pointer's place on what it holds.
    Drag(Key key, ImVec2 grip, Holds holds) : key_(std::move(key)), grip_(grip), holds_(holds) {}

    [[nodiscard]] const Key& key() const { return key_; }

    /// Call once a frame, until it gives false. Adds what the layout must do to `edits`.
    [[nodiscard]] bool follow_mouse(const Arrangement& arrangement, Metrics metrics, std::string_view title,
                                    std::vector<Edit>& edits);

private:
    Key key_;
    ImVec2 grip_;
    Holds holds_;
    bool under_way_ = false; ///< Until the pointer has moved a little, it is only a click.
};

} // namespace glassbox::gui::dock
