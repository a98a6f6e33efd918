// The Statistics window, with a page for the user's own games and one for what a class has handed in.
#pragma once

#include "game/tutor.hpp"
#include "gui/window/window.hpp"
#include "results/results.hpp"

namespace glassbox::gui {

/// What a class has handed in. It is not kept when the program ends.
struct Homework {
    /// The background work that replays the sources shares them.
    using Sources = std::vector<std::shared_ptr<const results::Source>>;

    /// Adds the sources that are new, and gives the class's page the whole window.
    void add(std::vector<results::Source> more, Workspace& workspace);
    /// Whether the class's page has the focus, so that whatever is opened or pasted belongs there.
    [[nodiscard]] bool is_collecting(const Workspace& workspace) const;

    Sources sources;
    bool is_page_shown = false; ///< The class's page, and not the user's, is selected.
};

/// `homework` must outlive the window. Its Paste button asks for `paste`.
[[nodiscard]] std::unique_ptr<Window> make_statistics_window(Homework& homework, Tutors tutors,
                                                             Command paste);

} // namespace glassbox::gui
