// The web page. The browser runs its main loop, so it has no `main`.
#include "games.hpp"
#include "gui/frame/game_window.hpp"
#include "hosts/web/page.hpp"

#include <emscripten/bind.h>

EMSCRIPTEN_BINDINGS(glassbox) {
    using namespace glassbox;
    // It lives as long as the tab.
    web::bind_page(
        [](const emscripten::val& browser) { return new web::Page(gui::with_windows(AllGames{}), browser); });
}
