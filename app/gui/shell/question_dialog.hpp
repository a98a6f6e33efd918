// Asks for one line of text: the web page's address, the player's name or a layout's.
#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

class QuestionDialog {
public:
    struct Question;

    void draw(const AppState& bench, Requests& requests);

private:
    const Question* asked_ = nullptr;
    Command then_;
    std::string typed_;
    std::string problem_;
    bool is_answered_ = false;
};

} // namespace glassbox::gui
