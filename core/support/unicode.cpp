#include "support/unicode.hpp"

#include <simdutf.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace glassbox::text {
namespace {

/// The ASCII character that a word processor or an Asian keyboard has replaced with `c`, if any.
std::optional<char> plain_form(char32_t c) {
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) return ' ';
    if (c == '\r' || c == 0x2028 || c == 0x2029) return '\n';
    if (c >= 0x2018 && c <= 0x201B) return '\'';
    if ((c >= 0x201C && c <= 0x201F) || c == 0xAB || c == 0xBB) return '"';
    if (c >= 0xFF01 && c <= 0xFF5E) return static_cast<char>(c - 0xFF01 + '!');
    return std::nullopt;
}

std::string normalise(std::string_view bytes) {
    const auto is_plain = [](unsigned char byte) { return byte != '\r' && byte != 0 && byte < 0x80; };
    if (std::ranges::all_of(bytes, is_plain)) return std::string(bytes);

    std::string text;
    text.reserve(bytes.size());
    char32_t previous = 0;
    while (!bytes.empty()) {
        const std::optional<Character> next = first_character(bytes);
        const std::string_view written = bytes.substr(0, next.value_or(Character{}).bytes);
        bytes.remove_prefix(written.size());
        const char32_t c = next ? next->code_point : U'\uFFFD';
        if (c == 0) continue;
        const bool ends_crlf = c == '\n' && previous == '\r';
        previous = c;
        if (const std::optional<char> plain = plain_form(c)) {
            text += *plain;
        } else if (!ends_crlf && !is_invisible(c)) {
            text += next ? written : replacement_character;
        }
    }
    return text;
}

std::string from_utf16(std::string_view bytes, Encoding encoding) {
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (encoding == Encoding::Utf16Big)
        simdutf::change_endianness_utf16(units.data(), units.size(), units.data());
    simdutf::to_well_formed_utf16le(units.data(), units.size(), units.data());
    std::string utf8(simdutf::utf8_length_from_utf16le(units.data(), units.size()), '\0');
    utf8.resize(simdutf::convert_valid_utf16le_to_utf8(units.data(), units.size(), utf8.data()));
    if (bytes.size() % 2 != 0) utf8 += replacement_character;
    return utf8;
}

struct Accent {
    char32_t mark;
    std::u32string_view pairs; ///< A letter, and then that letter with the mark.
};

constexpr std::array<Accent, 19> accents{{
    {0x300, U"AÀEÈIÌNǸOÒUÙYỲaàeèiìnǹoòuùyỳÂẦÊỀÔỒÜǛâầêềôồüǜĂẰăằƠỜơờƯỪưừЕЀИЍеѐиѝ"},
    {0x301, U"AÁCĆEÉGǴIÍLĹNŃOÓRŔSŚUÚYÝZŹaácćeégǵiílĺnńoórŕsśuúyýzźÂẤÅǺÆǼÊẾÔỐØǾÜǗâấåǻæǽêếôốøǿüǘĂẮăắƠỚơớƯỨưứΑΆΕ"
            U"ΈΗΉΙΊΟΌΥΎΩΏαάεέηήιίοόυύωώϊΐϋΰϒϓГЃКЌгѓкќ"},
    {0x302, U"AÂCĈEÊGĜHĤIÎJĴOÔSŜUÛWŴYŶaâcĉeêgĝhĥiîjĵoôsŝuûwŵyŷẠẬạậẸỆẹệỌỘọộ"},
    {0x303, U"AÃEẼIĨNÑOÕUŨYỸaãeẽiĩnñoõuũyỹÂẪÊỄÔỖâẫêễôỗĂẴăẵƠỠơỡƯỮưữ"},
    {0x304, U"AĀEĒIĪOŌUŪYȲaāeēiīoōuūyȳÄǞÆǢÕȬÖȪÜǕäǟæǣõȭöȫüǖǪǬǫǭȦǠȧǡȮȰȯȱ"},
    {0x306, U"AĂEĔGĞIĬOŎUŬaăeĕgğiĭoŏuŭИЙУЎийуўẠẶạặ"},
    {0x307, U"AȦCĊEĖGĠIİOȮZŻaȧcċeėgġoȯzż"},
    {0x308, U"AÄEËIÏOÖUÜYŸaäeëiïoöuüyÿΙΪΥΫιϊυϋϒϔІЇЕЁеёії"},
    {0x309, U"AẢEẺIỈOỎUỦYỶaảeẻiỉoỏuủyỷÂẨÊỂÔỔâẩêểôổĂẲăẳƠỞơởƯỬưử"},
    {0x30A, U"AÅUŮaåuů"},
    {0x30B, U"OŐUŰoőuű"},
    {0x30C, U"AǍCČDĎEĚGǦHȞIǏKǨLĽNŇOǑRŘSŠTŤUǓZŽaǎcčdďeěgǧhȟiǐjǰkǩlľnňoǒrřsštťuǔzžÜǙüǚƷǮʒǯ"},
    {0x31B, U"OƠUƯoơuưÒỜÓỚÕỠÙỪÚỨòờóớõỡùừúứŨỮũữỌỢọợỎỞỏởỤỰụựỦỬủử"},
    {0x323, U"AẠEẸIỊOỌUỤYỴaạeẹiịoọuụyỵÂẬÊỆÔỘâậêệôộĂẶăặƠỢơợƯỰưự"},
    {0x326, U"SȘTȚsștț"},
    {0x327, U"CÇEȨGĢKĶLĻNŅRŖSŞTŢcçeȩgģkķlļnņrŗsştţ"},
    {0x328, U"AĄEĘIĮOǪUŲaąeęiįoǫuųŌǬōǭ"},
    {0x3099,
     U"うゔかがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼゝゞウヴカガキギク"
     U"グケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベホボワヷヰヸヱヹヲヺヽヾ"},
    {0x309A, U"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
}};

/// The one character that Unicode has for these two, or 0. Korean syllables follow a formula.
char32_t composition_of(char32_t base, char32_t mark) {
    if (base >= 0x1100 && base <= 0x1112 && mark >= 0x1161 && mark <= 0x1175)
        return 0xAC00 + (((base - 0x1100) * 21 + (mark - 0x1161)) * 28);
    if (base >= 0xAC00 && base <= 0xD7A3 && (base - 0xAC00) % 28 == 0 && mark >= 0x11A8 && mark <= 0x11C2)
        return base + (mark - 0x11A7);
    for (const Accent& accent : accents)
        for (std::size_t at = 0; accent.mark == mark && at < accent.pairs.size(); at += 2)
            if (accent.pairs[at] == base) return accent.pairs[at + 1];
    return 0;
}

} // namespace

std::string compose(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0xCC; })) return std::string(utf8);
    std::u32string characters;
    while (!utf8.empty()) {
        const char32_t next = first_character(take_character(utf8)).value_or(Character{U'\uFFFD'}).code_point;
        const char32_t both = characters.empty() ? 0 : composition_of(characters.back(), next);
        if (both != 0) characters.pop_back();
        characters += both != 0 ? both : next;
    }
    std::string composed(4 * characters.size(), '\0');
    composed.resize(
        simdutf::convert_valid_utf32_to_utf8(characters.data(), characters.size(), composed.data()));
    return composed;
}

std::optional<Character> first_character(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return Character{.code_point = lead};
    std::array<char32_t, 8> decoded{};
    const std::string_view encoded = bytes.substr(0, length);
    if (simdutf::convert_utf8_to_utf32(encoded.data(), encoded.size(), decoded.data()) != 1)
        return std::nullopt;
    return Character{.code_point = decoded.front(), .bytes = length};
}

std::string_view take_character(std::string_view& bytes) {
    const std::string_view taken = bytes.substr(0, first_character(bytes).value_or(Character{}).bytes);
    bytes.remove_prefix(taken.size());
    return taken;
}

bool is_invisible(char32_t code_point) {
    return code_point == 0xAD || code_point == 0xFEFF || (code_point >= 0x200B && code_point <= 0x200F) ||
           (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2060 && code_point <= 0x2069);
}

Encoding detect_encoding(std::string_view bytes) {
    // simdutf::autodetect_encoding would take nearly any text in an older encoding for UTF-16.
    const simdutf::encoding_type marked = simdutf::BOM::check_bom(bytes.data(), bytes.size());
    if (marked == simdutf::UTF16_LE) return Encoding::Utf16Little;
    return marked == simdutf::UTF16_BE ? Encoding::Utf16Big : Encoding::Utf8;
}

bool is_unicode(std::string_view bytes) {
    return detect_encoding(bytes) != Encoding::Utf8 || simdutf::validate_utf8(bytes.data(), bytes.size());
}

std::string decode(std::string_view bytes) {
    const Encoding encoding = detect_encoding(bytes);
    return encoding == Encoding::Utf8 ? normalise(bytes) : normalise(from_utf16(bytes, encoding));
}

std::string decode_mixed(std::string_view bytes) {
    std::string unmarked(bytes);
    // UTF-16's byte-order mark is made of FE and FF, which UTF-8 never uses.
    std::erase_if(unmarked, [](char byte) { return byte == '\xFE' || byte == '\xFF'; });
    return normalise(unmarked);
}

std::string encode(std::string_view utf8, Encoding encoding) {
    if (encoding == Encoding::Utf8) return std::string(utf8);
    std::u16string units(utf8.size(), 0);
    units.resize(encoding == Encoding::Utf16Big
                     ? simdutf::convert_utf8_to_utf16be(utf8.data(), utf8.size(), units.data())
                     : simdutf::convert_utf8_to_utf16le(utf8.data(), utf8.size(), units.data()));
    std::string bytes(2 * units.size(), '\0');
    std::memcpy(bytes.data(), units.data(), bytes.size());
    return bytes;
}

} // namespace glassbox::text
