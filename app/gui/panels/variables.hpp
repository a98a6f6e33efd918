// The State window's table of a student's variables.
#pragma once

#include "gui/panels/panel.hpp"
#include "gui/window/watcher.hpp"

namespace glassbox::gui {

class VariablesTable {
public:
    void draw(const PanelContext& context);

private:
    std::vector<program::StackFrame> frames_;
    Watcher<std::tuple<int, program::StepNumber, program::StepNumber>>
        read_at_; ///< The trace's revision, and the two steps.
};

} // namespace glassbox::gui
