#include "lessons/library.hpp"

#include "lessons/file.hpp"
#include "support/compression.hpp"
#include "support/files.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::lessons {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// All that follows "#lesson=". Some programs encode the '='.
std::optional<std::string> after_link_key(const std::string& decoded) {
    constexpr std::string_view key = "#lesson=";
    const std::string plain = text::percent_decode(decoded);
    const std::size_t at = text::lower(plain).find(key);
    return at == none ? std::nullopt : std::optional(plain.substr(at + key.size()));
}

std::string_view first_word(std::string_view rest) {
    return {rest.begin(), std::ranges::find_if_not(rest, [](char c) {
                return text::is_letter(c) || text::is_digit(c) || c == '-' || c == '_';
            })};
}

Expected<std::string> text_of_link(std::string rest) {
    constexpr std::size_t longest_name = 20;
    if (const std::string_view word = first_word(rest); word.size() <= longest_name)
        return find_built_in(word).transform([](const BuiltIn* found) { return std::string(found->text); });
    // A mail may have wrapped and quoted the link. This may join later words to the link, which zlib ignores.
    std::erase_if(rest, [](char c) { return text::is_space(c) || c == '>'; });
    if (std::optional<std::string> unpacked =
            packing::decompress_base64url(first_word(rest), files::max_text_bytes))
        return *std::move(unpacked);
    return refuse("the link to the lesson is damaged or cut off");
}

std::size_t step_of_link(std::string_view rest, std::size_t steps) {
    constexpr std::string_view key = "step=";
    const std::size_t at = rest.substr(0, rest.find_first_of(text::white_space)).find(key);
    if (at == none) return 0;
    return text::parse_number("", first_word(rest.substr(at + key.size())), std::size_t{1}, steps)
               .value_or(1) -
           1;
}

} // namespace

std::string BuiltIn::title() const {
    constexpr std::string_view key = "title: ";
    std::string_view rest = text.substr(text.find(key) + key.size());
    return std::string(text::take_line(rest));
}

std::span<const BuiltIn> built_in() {
    static const std::array all{BuiltIn{"tour", assets::tour_lesson()},
                                BuiltIn{"repeats", assets::repeats_lesson()},
                                BuiltIn{"seeds", assets::seeds_lesson()},
                                BuiltIn{"rand", assets::rand_lesson()},
                                BuiltIn{"clues", assets::clues_lesson()},
                                BuiltIn{"halving", assets::halving_lesson()},
                                BuiltIn{"debugging", assets::debugging_lesson()},
                                BuiltIn{"srand", assets::srand_lesson()},
                                BuiltIn{"hint", assets::hint_lesson()}};
    return all;
}

Expected<const BuiltIn*> find_built_in(std::string_view name) {
    std::vector<std::string_view> names(built_in().size());
    std::ranges::transform(built_in(), names.begin(), &BuiltIn::name);
    return text::parse_choice("the lesson", name, names).transform([](std::size_t index) {
        return &built_in()[index];
    });
}

bool is_meant_as_lesson(std::string_view bytes) {
    const std::string decoded = text::decode(bytes.substr(0, files::max_text_bytes));
    if (!text::mentions(text::lower(decoded), {"lesson", "record"}))
        return false; // Spares a long transcript the search.
    return is_lesson_file(decoded) || after_link_key(decoded).has_value();
}

Expected<Bookmark> read_lesson_or_link(std::string_view bytes, const Tutors& tutors) {
    const std::string decoded = text::decode(bytes.substr(0, files::max_text_bytes));
    const std::optional<std::string> link = is_lesson_file(decoded) ? std::nullopt : after_link_key(decoded);
    return (link ? text_of_link(*link) : std::string(bytes))
        .and_then([&](const std::string& file) { return read_lesson(file, tutors); })
        .transform([&](Lesson lesson) {
            const std::size_t step = step_of_link(link.value_or(""), lesson.steps.size());
            return Bookmark{std::move(lesson), step};
        });
}

std::string write_fragment(Lesson lesson, const Tutors& tutors) {
    for (const BuiltIn& shipped : built_in())
        if (shipped.title() == lesson.title && read_lesson(shipped.text, tutors) == lesson)
            return "lesson=" + std::string(shipped.name);
    lesson.comments = {};
    for (Step& step : lesson.steps) step.comments = {};
    return "lesson=" + packing::compress_base64url(write_lesson(lesson));
}

} // namespace glassbox::lessons
