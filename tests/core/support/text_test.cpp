#include "support/csv.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox::text {
namespace {

using namespace std::literals;

TEST_CASE("Decoding gives plain UTF-8 with LF line ends") {
    CHECK(decode("a\r\nb\rc\n\r\n") == "a\nb\nc\n\n");
    CHECK(decode("\ufeff\uff11\u00a0\u2018é\u2019") == "1 'é'");
    CHECK(decode("\xFF\xFE\x3D\xD8\x97\xDE"sv) == "\U0001F697");
    CHECK(decode("\xFF\xFE\x3D\xD8z\0z"sv) == "\ufffdz\ufffd");
    CHECK(decode_mixed("é\n\xFF\xFEz\0\r\0\n\0"sv) == "é\nz\n");
}

TEST_CASE("Bytes that are not UTF-8 are replaced, and no encoding is guessed") {
    CHECK(decode("\x8A\xE1rka é") == "\ufffd\ufffdrka é");
    CHECK_FALSE(is_unicode("\x8A\xE1rka!"));
    for (const std::string& saved : {"Šárka"s, "\xFF\xFE" + encode("Šárka", Encoding::Utf16Little),
                                     "\xFE\xFF" + encode("Šárka", Encoding::Utf16Big)}) {
        CHECK(is_unicode(saved));
        CHECK(decode(saved) == "Šárka");
    }
}

TEST_CASE("Any bytes decode to valid UTF-8") {
    Dice dice(1, Stream::Bot);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes = trial % 2 == 0 ? "" : "\xFE\xFF";
        for (int left = dice.below(12); left > 0; --left) bytes += static_cast<char>(dice.below(256));
        const std::string decoded = decode(bytes);
        for (std::string_view rest = decoded; !rest.empty(); rest.remove_prefix(first_character(rest)->bytes))
            REQUIRE(first_character(rest));
    }
}

TEST_CASE("Overlong, cut-off and surrogate forms are not UTF-8") {
    for (const char* bytes : {"\xC0\xAF", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80"})
        CHECK_FALSE(first_character(bytes));
}

TEST_CASE("Quoted input is shortened and cannot act on a terminal") {
    CHECK(quote("é\x1b\xFF\u009b\u200b\0"sv) == "'é\\x1b\\xff\\x9b\\u200b\\x00'");
    CHECK(quote(std::string(5000, 'x')) == '\'' + std::string(40, 'x') + "...'");
    CHECK(quote(std::string(5000, '\0')).size() < 50);
}

TEST_CASE("A time is read in UTC, with or without its later parts") {
    CHECK(write_time(Time(1'000'000'000s)) == "2001-09-09T01:46:40Z");
    CHECK(parse_time("", "2001-09-09t01:46:40+00:00").value() == Time(1'000'000'000s));
    CHECK(write_time(parse_time("", "2024-02-29T23:59").value()) == "2024-02-29T23:59:00Z");
    CHECK(write_time(parse_time("", "2024-02-29").value()) == "2024-02-29T00:00:00Z");
    for (const char* written : {"", "2023-02-29", "2024-01-01T24:00", "01/02/2024", "2024-01-01T10:00+02:00"})
        CHECK_FALSE(parse_time("", written));
}

TEST_CASE("Accents join their letters") {
    CHECK(compose("Nguye\u0302\u0303n Vie\u0323\u0302t, Vi\u00ea\u0323t") ==
          "Nguy\u1ec5n Vi\u1ec7t, Vi\u1ec7t");
    CHECK(compose("\u1100\u1175\u11b7 \u304b\u3099 \u0438\u0306") == "\uae40 \u304c \u0439");
    CHECK(compose("\u0301q\u0301 陳 \U00020000") == "\u0301q\u0301 陳 \U00020000");
}

TEST_CASE("A table quotes what it must, and holds no formula") {
    const auto as_csv = [](const Row& row) { return to_csv({&row, 1}); };
    CHECK(as_csv({"a", "", "b,c", "say \"hi\"", "1-6"}) == "a,,\"b,c\",\"say \"\"hi\"\"\",1-6\n");
    CHECK(as_csv({"=1+1", "+1", "-1", "@A1", " =1"}) == "'=1+1,'+1,'-1,'@A1, '=1\n");
    CHECK(as_csv({"a;=1"}) == "\"a;'=1\"\n");
    CHECK(std::ranges::count(as_csv({"a\n=1", "\t=1"}), '\n') == 1);
    CHECK(as_csv({"Zoë"}) == "\xEF\xBB\xBFZoë\n");
}

} // namespace
} // namespace glassbox::text
