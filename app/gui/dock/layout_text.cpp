#include "gui/dock/layout_text.hpp"

#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/key_value.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace glassbox::gui::dock {
namespace {

constexpr std::string_view section = "[GlassboxDock][Layout]";
constexpr std::array<std::string_view, 2> axis_names{"across", "down"};
constexpr int version = 1;
constexpr std::size_t max_lines = 256;

// Fractions are written in thousandths: whole numbers read the same in every locale.
constexpr int whole = 1000;

long thousandths(float fraction) {
    return std::lround(fraction * whole);
}

Expected<float> parse_fraction(std::string_view digits) {
    return text::parse_number("a size", digits, 0, whole).transform([](int number) {
        return static_cast<float>(number) / whole;
    });
}

/// Reads the section's lines from first to last. The tree is in prefix order: a split, then its halves.
class Reader {
public:
    explicit Reader(std::span<const text::Pair> lines) : lines_(lines) {}

    Expected<Layout> read() {
        Layout layout;
        Expected<void> read = read_version();
        if (read && (is_next("split") || is_next("pane"))) read = text::store(layout.root, read_node());
        while (read && is_next("float")) read = read_floating(layout);
        if (read && is_next("closed"))
            for (const std::string_view key : take())
                if (keys_.contains(Key(key))) layout.closed.emplace(key);
        if (read && !is_next("end")) read = expected("End");
        if (!read) return std::unexpected(text::at_line(line_, read.error()));
        return layout;
    }

private:
    [[nodiscard]] bool is_next(std::string_view key) const {
        return !lines_.empty() && lines_.front().key == key;
    }

    std::vector<std::string_view> take() {
        const text::Pair& pair = lines_.front();
        lines_ = lines_.subspan(1);
        line_ = pair.line;
        return text::split(pair.value, ", \t\"'");
    }

    std::unexpected<Error> expected(std::string_view what) {
        if (lines_.empty()) return refuse("the layout is cut off");
        line_ = lines_.front().line;
        return refuse(text::format("expected {}, not {}", what, text::quote(lines_.front().key)));
    }

    Expected<void> read_version() {
        if (!is_next("version")) return expected("Version");
        const std::vector<std::string_view> values = take();
        if (values.size() == 1 && text::parse_number("", values.front(), 1, version)) return {};
        return refuse("this version of Glassbox does not know that layout version");
    }

    Expected<Key> claim(std::string_view key) {
        if (key.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string_view::npos)
            return refuse(text::quote(key) + " is not a window's name");
        if (!keys_.emplace(key).second) return refuse(text::quote(key) + " is placed twice");
        return Key(key);
    }

    Expected<Node> read_pane() {
        Node pane;
        for (const std::string_view tab : take()) {
            const Expected<Key> key = claim(tab.substr(tab.starts_with('*') ? 1 : 0));
            if (!key) return std::unexpected(key.error());
            if (pane.tabs.empty() || tab.starts_with('*')) pane.selected = *key;
            pane.tabs.push_back(*key);
        }
        if (pane.tabs.empty()) return refuse("a pane has no window");
        return pane;
    }

    Expected<Node> read_node() {
        if (is_next("pane")) return read_pane();
        if (!is_next("split")) return expected("Split or Pane");
        const std::vector<std::string_view> values = take();
        if (values.size() != 2) return refuse("a split has an axis and a ratio");
        Node split{.halves = std::vector<Node>(2)};
        return text::store(split.axis, text::parse_enum<Axis>("the axis", values[0], axis_names))
            .and_then([&] { return text::store(split.ratio, parse_fraction(values[1])); })
            .and_then([&] { return text::store(split.halves[0], read_node()); })
            .and_then([&] { return text::store(split.halves[1], read_node()); })
            .transform([&] { return std::move(split); });
    }

    Expected<void> read_floating(Layout& layout) {
        const std::vector<std::string_view> values = take();
        std::array<float, 4> numbers{};
        if (values.size() != numbers.size() + 1)
            return refuse("a floating window has a name and four numbers");
        for (std::size_t i = 0; i < numbers.size(); ++i)
            if (Expected<void> read = text::store(numbers[i], parse_fraction(values[i + 1])); !read)
                return read;
        return claim(values[0]).transform([&](const Key& key) {
            layout.set_floating(key, {numbers[0], numbers[1], numbers[2], numbers[3]});
        });
    }

    std::span<const text::Pair> lines_;
    std::set<Key> keys_;
    int line_ = 0;
};

void write_node(const Node& node, std::string& out) {
    if (!node.is_pane())
        out += text::format("Split={},{}\n", axis_names.at(std::to_underlying(node.axis)),
                            thousandths(node.ratio));
    for (const Node& half : node.halves) write_node(half, out);
    for (const Key& tab : node.tabs) {
        out += tab == node.tabs.front() ? "Pane=" : (tab == node.selected ? ",*" : ",");
        out += tab == node.tabs.back() ? tab + '\n' : tab;
    }
}

} // namespace

Expected<Layout> parse_layout(std::string_view bytes) {
    const std::string decoded = text::lower(text::decode(bytes));
    const std::string header = text::lower(section);
    text::Pairs lines;
    bool inside = false;
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty() && lines.size() < max_lines; ++number) {
        const std::string_view commented = text::take_line(rest);
        const std::string_view line = text::trim(commented.substr(0, commented.find_first_of(";#")));
        if (line.starts_with('[')) {
            inside = line == header;
        } else if (inside && !line.empty()) {
            const std::size_t equals = std::min(line.find('='), line.size());
            lines.push_back({.key = std::string(text::trim(line.substr(0, equals))),
                             .value = std::string(line.substr(std::min(equals + 1, line.size()))),
                             .line = number});
        }
    }
    if (lines.empty()) return refuse(text::format("there is no {} section", section));
    return Reader(lines).read();
}

std::string write_layout(const Layout& layout) {
    std::string out = text::format("{}\nVersion={}\n", section, version);
    write_node(layout.root, out);
    for (const auto& [key, place] : layout.floating)
        out += text::format("Float={},{},{},{},{}\n", key, thousandths(place.x), thousandths(place.y),
                            thousandths(place.width), thousandths(place.height));
    out += "Closed=";
    for (const Key& key : layout.closed) out += key == *layout.closed.begin() ? key : ',' + key;
    return out + "\nEnd\n";
}

} // namespace glassbox::gui::dock
