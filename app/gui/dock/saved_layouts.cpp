#include "gui/dock/saved_layouts.hpp"

#include "gui/widgets/theme.hpp"
#include "support/key_value.hpp"
#include "support/shared_file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace glassbox::gui::dock {
namespace {

Expected<void> check_layout_name(std::string_view name) {
    constexpr std::size_t longest = 40;
    if (name.empty()) return refuse("a layout needs a name");
    if (text::printable(name, longest) == name) return {};
    return refuse(text::format("a layout's name is at most {} characters that can be printed", longest));
}

void erase_layout(std::vector<Layout>& layouts, std::string_view name) {
    if (const Layout* found = find_layout(layouts, name))
        layouts.erase(layouts.begin() + (found - layouts.data()));
}

/// Where version 1 had its five tools.
constexpr std::array<Rect, 5> shipped_places{{{0.17F, 0.05F, 0.66F, 0.9F},
                                              {0.15F, 0.04F, 0.7F, 0.92F},
                                              {0.16F, 0.04F, 0.68F, 0.92F},
                                              {0.12F, 0.04F, 0.76F, 0.92F},
                                              {0.22F, 0.05F, 0.56F, 0.9F}}};

Key successor_of(const Key& key) {
    if (key.ends_with("-coach")) return "coach";
    return key == "simulation" ? "strategies" : key;
}

/// Version 1 had windows that have since been merged, and its tools floated over the games.
void upgrade_from_version_1(Layout& layout) {
    // A tool that the user neither moved nor left open loses its place, and is docked like any new window.
    for (const Key& key : layout.keys()) {
        const Floating* window = layout.floating_of(key);
        if (window != nullptr && layout.closed.contains(key) &&
            std::ranges::contains(shipped_places, window->place))
            layout.remove(key);
    }
    // Of two windows that have become one, an open one decides its place.
    for (const Key& key : layout.keys()) {
        const Key successor = successor_of(key);
        if (successor == key) continue;
        const Node& pane = *layout.pane_of(key);
        const bool is_open = !layout.closed.contains(key);
        if (is_open && (layout.closed.contains(successor) || pane.selected == key)) layout.remove(successor);
        if (layout.pane_of(successor) == nullptr) layout.rename(key, successor);
        layout.remove(key);
    }
}

constexpr std::string_view arranged_header = "[GlassboxDock][Layout]";
constexpr std::string_view saved_header = "[GlassboxDock][Saved]";
constexpr std::array<std::string_view, 2> axis_names{"across", "down"};
constexpr int version = 2;
constexpr std::size_t max_lines = 256; ///< Of one section. It bounds the depth of the tree.
constexpr std::size_t max_sections = 64;

// Fractions are written in thousandths: whole numbers read the same in every locale.
constexpr int thousand = 1000;

long thousandths(float fraction) {
    return std::lround(fraction * thousand);
}

Expected<float> parse_fraction(std::string_view digits) {
    return text::parse_number("a size", digits, 0, thousand).transform([](int number) {
        return static_cast<float>(number) / thousand;
    });
}

/// Reads a section's lines from first to last. The tree is in prefix order: a split, then its halves.
class LayoutParser {
public:
    explicit LayoutParser(std::span<const text::Pair> lines) : lines_(lines) {}

    Expected<Layout> read() {
        Layout layout{.name = "My layout"};
        Expected<void> read = read_version();
        if (read && is_next("name")) read = read_name(layout);
        if (read && is_next("reveal")) read = read_reveal(layout);
        if (read && (is_next("split") || is_next("pane"))) read = text::store(layout.root, read_node());
        while (read && is_next("float")) read = read_floating(layout);
        if (read && is_next("closed"))
            for (const std::string_view key : take())
                if (keys_.contains(Key(key))) layout.closed.emplace(key);
        if (read && !is_next("end")) read = expected("End");
        if (!read) return std::unexpected(text::at_line(line_, read.error()));
        if (version_ == 1) upgrade_from_version_1(layout);
        return layout;
    }

private:
    [[nodiscard]] bool is_next(std::string_view key) const {
        return !lines_.empty() && lines_.front().key == key;
    }

    std::string_view take_whole() {
        const text::Pair& pair = lines_.front();
        lines_ = lines_.subspan(1);
        line_ = pair.line;
        return text::trim(pair.value, " \t\"'");
    }

    std::vector<std::string_view> take() { return text::split(take_whole(), ", \t\"'"); }

    std::unexpected<Error> expected(std::string_view what) {
        if (lines_.empty()) return refuse("the layout is cut off");
        line_ = lines_.front().line;
        return refuse(text::format("expected {}, not {}", what, text::quote(lines_.front().key)));
    }

    Expected<void> read_version() {
        if (!is_next("version")) return expected("Version");
        const std::vector<std::string_view> values = take();
        if (values.size() == 1 && text::store(version_, text::parse_number("", values.front(), 1, version)))
            return {};
        return refuse("this version of Glassbox does not know that layout version");
    }

    Expected<void> read_name(Layout& layout) {
        layout.name = text::percent_decode(take_whole());
        return check_layout_name(layout.name);
    }

    Expected<void> read_reveal(Layout& layout) {
        constexpr std::array<std::string_view, 2> places{"panels", "board"};
        return text::store(layout.reveals_on_board, text::parse_enum<bool>("Reveal", take_whole(), places));
    }

    Expected<Key> claim(std::string_view key) {
        if (key.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string_view::npos)
            return refuse(text::quote(key) + " is not a window's name");
        if (!keys_.emplace(key).second) return refuse(text::quote(key) + " is placed twice");
        return Key(key);
    }

    Expected<Node> read_pane(std::span<const std::string_view> tabs) {
        Node pane;
        for (const std::string_view tab : tabs) {
            const Expected<Key> key = claim(tab.substr(tab.starts_with('*') ? 1 : 0));
            if (!key) return std::unexpected(key.error());
            if (pane.tabs.empty() || tab.starts_with('*')) pane.selected = *key;
            pane.tabs.push_back(*key);
        }
        if (pane.tabs.empty()) return refuse("a pane has no window");
        return pane;
    }

    Expected<Node> read_node() {
        if (is_next("pane")) return read_pane(take());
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
        if (values.size() <= numbers.size())
            return refuse("a floating pane has its windows and four numbers");
        const std::size_t tabs = values.size() - numbers.size();
        for (std::size_t i = 0; i < numbers.size(); ++i)
            if (Expected<void> read = text::store(numbers[i], parse_fraction(values[tabs + i])); !read)
                return read;
        return read_pane(std::span(values).first(tabs)).transform([&](const Node& pane) {
            layout.floating.push_back({.pane = pane});
            layout.move(pane.selected, {numbers[0], numbers[1], numbers[2], numbers[3]});
        });
    }

    std::span<const text::Pair> lines_;
    std::set<Key> keys_;
    int line_ = 0;
    int version_ = 0;
};

struct IniSection {
    bool is_saved = false;
    text::Pairs lines;
};

/// Splits the file into its layouts' sections, with everything but a layout's name in lower case.
std::vector<IniSection> sections_of(std::string_view decoded) {
    std::vector<IniSection> sections;
    bool inside = false;
    for (int number = 1; !decoded.empty() && sections.size() <= max_sections; ++number) {
        const std::string_view commented = text::take_line(decoded);
        const std::string_view line = text::trim(commented.substr(0, commented.find_first_of(";#")));
        if (line.starts_with('[')) {
            const bool is_saved = text::lower(line) == text::lower(saved_header);
            inside = is_saved || text::lower(line) == text::lower(arranged_header);
            if (inside) sections.push_back({.is_saved = is_saved});
        } else if (inside && !line.empty() && sections.back().lines.size() < max_lines) {
            const std::size_t equals = std::min(line.find('='), line.size());
            const std::string key = text::lower(text::trim(line.substr(0, equals)));
            const std::string_view value = line.substr(std::min(equals + 1, line.size()));
            sections.back().lines.push_back(
                {key, key == "name" ? std::string(value) : text::lower(value), number});
        }
    }
    return sections;
}

std::string write_tabs(const Node& pane) {
    std::string tabs;
    for (const Key& tab : pane.tabs) tabs += tabs.empty() ? tab : (tab == pane.selected ? ",*" : ",") + tab;
    return tabs;
}

void write_node(const Node& node, std::string& out) {
    if (!node.is_pane())
        out += text::format("Split={},{}\n", axis_names.at(std::to_underlying(node.axis)),
                            thousandths(node.ratio));
    for (const Node& half : node.halves) write_node(half, out);
    if (!node.tabs.empty()) out += text::format("Pane={}\n", write_tabs(node));
}

std::string write_section(std::string_view header, const Layout& layout) {
    std::string out = text::format("{}\nVersion={}\nName={}\n", header, version,
                                   text::percent_encode(layout.name, " -_.,()"));
    if (layout.reveals_on_board) out += "Reveal=board\n";
    write_node(layout.root, out);
    for (const auto& [pane, place] : layout.floating)
        out += text::format("Float={},{},{},{},{}\n", write_tabs(pane), thousandths(place.x),
                            thousandths(place.y), thousandths(place.width), thousandths(place.height));
    out += "Closed=";
    for (const Key& key : layout.closed) out += key == *layout.closed.begin() ? key : ',' + key;
    return out + "\nEnd\n";
}

} // namespace

const std::vector<Layout>& presets() {
    const auto read = [](std::string_view text) { return parse_layouts(text).value().arranged.front(); };
    static const std::vector<Layout> shipped{read(assets::play_layout()), read(assets::teach_layout()),
                                             read(assets::debug_layout())};
    return shipped;
}

const Layout* find_layout(const std::vector<Layout>& layouts, std::string_view name) {
    const auto found = std::ranges::find(layouts, text::lower(name),
                                         [](const Layout& layout) { return text::lower(layout.name); });
    return found == layouts.end() ? nullptr : &*found;
}

const Layout* SavedLayouts::original(std::string_view name) const {
    const Layout* preset = find_layout(presets(), name);
    return preset != nullptr ? preset : find_layout(saved, name);
}

void SavedLayouts::use(const std::string& name) {
    const Layout* layout = find_layout(arranged, name);
    if (layout == nullptr) layout = original(name);
    if (layout != nullptr) put_in_use(*layout);
}

void SavedLayouts::put_in_use(Layout layout) {
    erase_layout(arranged, layout.name);
    arranged.insert(arranged.begin(), std::move(layout));
}

void SavedLayouts::reset() {
    if (const Layout* layout = original(arranged.front().name)) arranged.front() = *layout;
}

Expected<void> SavedLayouts::save_as(std::string_view name) {
    Layout layout = arranged.front();
    layout.name = text::trim(name);
    if (Expected<void> valid = check_layout_name(layout.name); !valid) return valid;
    if (find_layout(presets(), layout.name) != nullptr)
        return refuse(text::format("{} is the name of a preset", text::quote(layout.name)));
    if (find_layout(saved, layout.name) == nullptr && saved.size() >= max_saved)
        return refuse(text::format("there is room for {} saved layouts; delete one first", max_saved));
    erase_layout(saved, layout.name);
    saved.push_back(layout);
    put_in_use(std::move(layout));
    return {};
}

void SavedLayouts::delete_current() {
    const std::string name = arranged.front().name;
    if (find_layout(saved, name) == nullptr) return;
    erase_layout(saved, name);
    erase_layout(arranged, name);
    use(presets().front().name);
}

void SavedLayouts::merge(const SavedLayouts& base, const SavedLayouts& theirs) {
    // `base` has been through the file, which rounds sizes, and so must what it is compared with.
    const SavedLayouts mine = parse_layouts(write_layouts(*this)).value_or(*this);
    const auto name_of = [](const Layout& layout) { return text::lower(layout.name); };
    Layout in_use = std::move(arranged.front());
    arranged = files::merged(base.arranged, mine.arranged, theirs.arranged, name_of);
    saved = files::merged(base.saved, mine.saved, theirs.saved, name_of);
    put_in_use(std::move(in_use));
}

Expected<SavedLayouts> parse_layouts(std::string_view bytes) {
    const std::vector<IniSection> sections = sections_of(text::decode(bytes));
    if (sections.size() > max_sections) return refuse("there are too many layouts");
    SavedLayouts all;
    for (const IniSection& section : sections) {
        Expected<Layout> layout = LayoutParser(section.lines).read();
        if (!layout) return std::unexpected(layout.error());
        std::vector<Layout>& layouts = section.is_saved ? all.saved : all.arranged;
        if (find_layout(layouts, layout->name) != nullptr)
            return std::unexpected(text::at_line(section.lines.front().line,
                                                 {"two layouts are called " + text::quote(layout->name)}));
        layouts.push_back(*std::move(layout));
    }
    if (all.arranged.empty()) return refuse(text::format("there is no {} section", arranged_header));
    return all;
}

std::string write_layouts(const SavedLayouts& all) {
    std::string out;
    for (const Layout& layout : all.arranged)
        out += (out.empty() ? "" : "\n") + write_section(arranged_header, layout);
    for (const Layout& layout : all.saved) out += '\n' + write_section(saved_header, layout);
    return out;
}

} // namespace glassbox::gui::dock
