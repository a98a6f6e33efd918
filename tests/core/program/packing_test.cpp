#include "program/packing.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace glassbox::program;

TEST_CASE("A packed run comes back as it was") {
    const Turn turn{std::string("a\0\xff", 3),
                    {.text = "Guess: ",
                     .status = Status::Hung,
                     .draws = -1,
                     .log = {{register_address(8, 1), LogEntry::Word, UINT64_MAX}, {0, LogEntry::Gap, 1}}}};
    const auto symbols = std::make_shared<const Symbols>(
        Symbols{.target = Target::Wasm32, .lines = {{7, {"lab.c", 3}}, {300, {}}}, .constants = {{9, "x"}}});
    const std::string bytes = pack(turn, symbols);

    Turn same;
    std::shared_ptr<const Symbols> same_symbols;
    unpack(bytes, same, same_symbols);
    CHECK(same.input == turn.input);
    CHECK(same.output.status == Status::Hung);
    CHECK(same.output.draws == -1);
    REQUIRE(same.output.log.size() == 2);
    CHECK(same.output.log[0].key == register_address(8, 1));
    CHECK(same.output.log[0].value == UINT64_MAX);
    CHECK(same.output.log[1].kind == LogEntry::Gap);
    CHECK(same_symbols->target == Target::Wasm32);
    CHECK(same_symbols->lines == symbols->lines);
    CHECK(pack(same, same_symbols) == bytes);

    for (std::size_t size = 0; size < bytes.size(); ++size) {
        Turn part;
        unpack(std::string_view(bytes).substr(0, size), part);
        CHECK(turn.output.text.starts_with(part.output.text));
    }
}
