#include "support/archive.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace glassbox;
using namespace glassbox::packing;

TEST_CASE("A zip gives back its files, and says where it is damaged", "[packing]") {
    const std::vector<std::pair<std::string, std::string>> files{
        {"b\\Übung.c", std::string(5000, 'x')}, {"a/", ""}, {"a/empty", ""}};
    std::string zip = write_zip(files);
    REQUIRE(is_zip(zip));
    const Entries entries = list_zip(entry_in_memory("lab.zip", zip)).value();
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].read() == "");
    CHECK(entries[1].name == "b/Übung.c");
    CHECK(entries[1].read() == files[0].second);
    CHECK(entries[1].read_part(4998, 10) == "xx");

    CHECK(list_zip(entry_in_memory("lab.zip", zip.substr(0, zip.size() - 30)))
              .error()
              .message.contains("cut off"));
    zip[zip.find("bung.c") + 10] ^= 0x55;
    CHECK(list_zip(entry_in_memory("lab.zip", zip)).value()[1].read().error().message.contains("damaged"));
}
