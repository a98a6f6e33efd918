// Asks where the web page is, which only the page itself knows.
#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

class AddressDialog {
public:
    void draw(const Workbench& bench, Requests& requests);

private:
    void accept(Requests& requests);

    std::string typed_;
    std::string problem_;
};

} // namespace glassbox::gui
