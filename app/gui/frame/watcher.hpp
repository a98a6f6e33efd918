#pragma once

#include <optional>

namespace glassbox::gui {

/// The one way to notice a change between frames: watch a small value that stands for what was drawn or
/// worked out, such as a timeline's `Moment`.
template <class Value>
class Watcher {
public:
    /// True the first time, and whenever `now` differs from the last time.
    [[nodiscard]] bool changed(const Value& now) {
        if (seen_ == now) return false;
        seen_ = now;
        return true;
    }

    /// Whether this is what it last saw.
    [[nodiscard]] bool is(const Value& value) const { return seen_ == value; }

    /// Makes the next look count as a change.
    void forget() { seen_.reset(); }

private:
    std::optional<Value> seen_;
};

} // namespace glassbox::gui
