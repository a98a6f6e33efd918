#include "gui/model/settings.hpp"

#include "records/link.hpp"
#include "records/record.hpp"
#include "support/key_value.hpp"
#include "support/shared_file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace glassbox::gui {
namespace {

constexpr int settings_version = 1;
constexpr std::array<std::string_view, 2> theme_names{"dark", "light"};

Expected<void> read_setting(Settings& settings, const text::Pair& pair) {
    const auto& [key, value, line] = pair;
    if (key == "theme")
        return text::store(settings.theme, text::parse_enum<ThemeChoice>(key, value, theme_names));
    if (key == "zoom")
        return text::store(settings.zoom,
                           text::parse_number(key, value, Settings::min_zoom, Settings::max_zoom));
    if (key == "animations") return text::store(settings.animations, text::parse_yes_or_no(key, value));
    if (key == "width" || key == "height")
        return text::store(key == "width" ? settings.window.width : settings.window.height,
                           text::parse_number(key, value, 0, std::numeric_limits<int>::max()));
    if (key == "maximised") return text::store(settings.window.maximised, text::parse_yes_or_no(key, value));
    if (key == "page" && value.empty()) return {};
    if (key == "page") return text::store(settings.page, parse_page_address(text::percent_decode(value)));
    if (key == "name") {
        settings.name = clean_name(text::decode(text::percent_decode(value)));
        return {};
    }
    if (key != "settings") return refuse("unknown setting " + text::quote(key.empty() ? value : key));
    if (!text::parse_number(key, value, 1, settings_version))
        return refuse("this version of Glassbox does not know that settings version");
    return {};
}

/// A name or an address that starts its line is all the rest of it, whatever spaces and signs it holds.
text::Pairs pairs_in(std::string_view decoded) {
    text::Pairs pairs;
    for (int number = 1; !decoded.empty() && pairs.size() < text::max_pairs; ++number) {
        const std::string_view line = text::take_line(decoded);
        const std::size_t equals = line.find('=');
        const std::string key = text::lower(text::trim(line.substr(0, equals)));
        if (equals != std::string_view::npos && (key == "name" || key == "page")) {
            const std::string_view value = line.substr(equals + 1, line.find(" # ", equals) - equals - 1);
            pairs.push_back({key, std::string(text::trim(value, " \t\r\"'")), number});
        } else {
            std::ranges::move(text::read_pairs(line, number), std::back_inserter(pairs));
        }
    }
    return pairs;
}

} // namespace

Expected<Settings> parse_settings(std::string_view bytes) {
    Settings settings;
    for (const text::Pair& pair : pairs_in(text::decode(bytes)))
        if (const Expected<void> read = read_setting(settings, pair); !read)
            return std::unexpected(text::at_line(pair.line, read.error()));
    return settings;
}

std::string write_settings(const Settings& settings) {
    text::Pairs pairs{{"settings", std::to_string(settings_version)},
                      {"theme", std::string(theme_names.at(std::to_underlying(settings.theme)))},
                      {"zoom", std::to_string(settings.zoom)},
                      {"animations", text::yes_or_no(settings.animations)},
                      {"width", std::to_string(settings.window.width)},
                      {"height", std::to_string(settings.window.height)},
                      {"maximised", text::yes_or_no(settings.window.maximised)}};
    if (!settings.page.empty()) pairs.push_back({"page", text::percent_encode(settings.page, "-._~:/")});
    if (!settings.name.empty()) pairs.push_back({"name", text::percent_encode(settings.name, "-.")});
    return text::write_pairs(pairs, '\n') + '\n';
}

Expected<Settings> merge_settings(std::string_view base, const Settings& mine, std::string_view stored) {
    return parse_settings(stored).and_then([&](const Settings& theirs) {
        const std::string own = write_settings(mine);
        const std::string other = write_settings(theirs);
        const auto key_of = [](std::string_view line) { return std::string(line.substr(0, line.find('='))); };
        std::string lines;
        for (const std::string_view line :
             files::merged(text::split(base), text::split(own), text::split(other), key_of))
            lines.append(line).append("\n");
        return parse_settings(lines);
    });
}

} // namespace glassbox::gui
