#include "support/csv.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox::text {

TEST_CASE("A table quotes what it must, and holds no formula") {
    const auto as_csv = [](const Row& row) { return to_csv({&row, 1}); };
    CHECK(as_csv({"a", "", "b,c", "say \"hi\"", "1-6"}) == "a,,\"b,c\",\"say \"\"hi\"\"\",1-6\n");
    CHECK(as_csv({"=1+1", "+1", "-1", "@A1", " =1"}) == "'=1+1,'+1,'-1,'@A1, '=1\n");
    CHECK(as_csv({"a;=1"}) == "\"a;'=1\"\n");
    CHECK(std::ranges::count(as_csv({"a\n=1", "\t=1"}), '\n') == 1);
    CHECK(as_csv({"Zoë"}) == "\xEF\xBB\xBFZoë\n");
}

} // namespace glassbox::text
