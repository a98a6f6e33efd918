#include "grading/handed_in.hpp"

namespace glassbox::grading {

TEST_CASE("A run gives each reply whole, with no echo", "[grading]") {
    const HandedIn handed_in("double.c", R"(#include <stdio.h>
        int main() { for (int n; printf("> "), scanf("%d", &n) == 1;) printf("%d\n", 2 * n); })");
    CHECK(handed_in.reply_to("21").text == "42\n> ");
}

} // namespace glassbox::grading
