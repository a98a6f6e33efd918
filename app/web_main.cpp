// The web page. The browser runs its main loop, so it has no `main`.
#include "hosts/web/page.hpp"
#include "hosts/web/remote.hpp"
#include "shell_parts.hpp"

#include <emscripten/bind.h>

EMSCRIPTEN_BINDINGS(glassbox) {
    using namespace glassbox;
    web::bind_page([] { return shell_parts(web::grade_in_worker); });
}
