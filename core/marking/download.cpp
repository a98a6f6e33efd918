#include "marking/download.hpp"

#include "program/sources.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glassbox::marking {
namespace {

using packing::Entries;
using packing::Entry;

bool is_number(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, text::is_digit);
}

/// What the name of a file in a download says.
struct Owned {
    Student student;
    std::string label; ///< The same for all of a student's files.
    std::string name;  ///< The student's own name for it.
};

std::optional<Owned> moodle_file(std::string_view path) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = path.find(mark);
    if (at == std::string_view::npos || at > path.find('/')) return std::nullopt;
    const std::string_view label = path.substr(0, at);
    // A team that has no group has no number.
    const std::size_t split =
        is_number(label.substr(label.rfind('_') + 1)) ? std::min(label.rfind('_'), at) : at;
    std::size_t end = std::min(path.find_first_of("_/", at + mark.size()), path.size() - 1) + 1;
    if (path.substr(end).starts_with('/')) ++end; // Before version 4.1, a folder's name ended in a _.
    return Owned{{Site::Moodle, std::string(label.substr(0, split)),
                  std::string(label.substr(std::min(split + 1, at))), std::nullopt,
                  std::string(path.substr(0, end))},
                 std::string(label),
                 std::string(path.substr(end))};
}

std::optional<Owned> canvas_file(std::string_view path) {
    const std::vector<std::string_view> words = text::split(path, "_");
    const auto after = [&](std::string_view word) {
        return static_cast<std::size_t>(word.data() + word.size() - path.data());
    };
    for (std::size_t at = 1; at + 1 < words.size() && !path.contains('/'); ++at) {
        // A file's id is long, unlike the numbers in a name such as lab_3_2_final.cpp.
        const bool is_upload = at + 2 < words.size() && is_number(words[at + 1]) && words[at + 1].size() > 2;
        const bool is_typed = text::is_one_of(words[at + 1], {"text.html", "link.html"});
        const bool is_anonymous = words[at - 1] == "anon";
        if (!(is_number(words[at]) || is_anonymous) || !(is_upload || is_typed)) continue;
        const bool is_late =
            is_anonymous ? words[0] == "LATE" : at > 1 && text::lower(words[at - 1]) == "late";
        const std::size_t end = after(words[is_upload ? at + 1 : at]) + 1;
        const std::string id(words[at]);
        const std::string name =
            is_anonymous ? "anon_" + id : std::string(path.substr(0, after(words[at - (is_late ? 2 : 1)])));
        return Owned{{Site::Canvas, name, id, is_late, std::string(path.substr(0, end))},
                     is_anonymous ? name : text::format("{}_{}", name, id),
                     std::string(path.substr(end))};
    }
    return std::nullopt;
}

std::optional<Owned> owner_of(std::string_view path) {
    return moodle_file(path).or_else([&] { return canvas_file(path); });
}

/// Where a download was unpacked into a folder and zipped again, all its names start with that folder's.
Entries unwrapped(Entries entries) {
    while (!entries.empty() && !owner_of(entries.front().name) && entries.front().name.contains('/')) {
        const std::string folder = entries.front().name.substr(0, entries.front().name.find('/') + 1);
        if (!entries.back().name.starts_with(folder)) break;
        for (Entry& entry : entries) entry.name.erase(0, folder.size());
    }
    return entries;
}

/// Most of the names at its top must be students', so that one odd name does not make a project a download.
bool is_download(const Entries& entries) {
    std::set<std::string_view> owned;
    std::set<std::string_view> others;
    for (const Entry& entry : entries)
        (owner_of(entry.name) ? owned : others)
            .insert(std::string_view(entry.name).substr(0, entry.name.find('/')));
    return owned.size() > others.size();
}

/// Canvas gives a file that is handed in again a number, as in dice-1.h, or after many times a UUID.
std::string before_renaming(const std::string& name) {
    constexpr std::size_t uuid_size = 36;
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const bool has_uuid = dot > uuid_size + 1 &&
                          name.find_first_not_of("0123456789abcdef-", dot - uuid_size - 1) == dot &&
                          name[dot - uuid_size - 1] == '-';
    const std::size_t dash = has_uuid ? dot - uuid_size - 1 : name.rfind('-', dot);
    if (dash == 0 || dash == std::string::npos ||
        !(has_uuid || is_number(name.substr(dash + 1, dot - dash - 1))))
        return name;
    return name.substr(0, dash) + name.substr(dot);
}

} // namespace

Expected<program::Submission> HandIn::read() const {
    if (!files) return std::unexpected(files.error());
    if (student.site != Site::Canvas) return program::read_submission(*files);
    // The number stays where it was the student's own: another file would clash with it, or names it.
    std::map<std::string, int> uses;
    std::string sources;
    for (const Entry& file : *files) {
        ++uses[before_renaming(file.name)];
        if (program::is_source_name(file.name) && sources.size() + file.size <= files::max_text_bytes)
            sources += file.read().value_or("");
    }
    Entries renamed = *files;
    for (Entry& file : renamed)
        if (uses[before_renaming(file.name)] == 1 && !sources.contains(file.name + '"'))
            file.name = before_renaming(file.name);
    return program::read_submission(std::move(renamed));
}

Download list_hand_ins(std::span<const std::string> paths) {
    Download download;
    std::map<std::pair<files::Path, std::string>, std::size_t> places;
    const auto add = [&](const files::Path& folder, Entry entry) {
        std::optional<Owned> owned = owner_of(entry.name);
        if (!owned) return download.strays.push_back((folder / entry.name).string());
        const auto [place, is_new] =
            places.emplace(std::pair(folder, owned->label), download.hand_ins.size());
        if (is_new) download.hand_ins.push_back({(folder / owned->label).string(), owned->student});
        // The name may now start with a dot, or be nothing.
        entry.name = std::move(owned->name);
        if (!entry.name.empty() && !entry.name.starts_with('.'))
            download.hand_ins[place->second].files->push_back(std::move(entry));
    };

    for (const std::string& written : paths) {
        const files::Path path =
            files::Path(written).has_filename() ? files::Path(written) : files::Path(written).parent_path();
        const std::string own_name = path.filename().string();
        std::error_code ignored;
        const bool is_folder = std::filesystem::is_directory(path, ignored);
        const Expected<Entries> entries = program::list_submission(path);
        const Entries inside = unwrapped(entries.value_or(Entries{}));
        if (is_download(inside) && (is_folder || inside.front().name != own_name)) {
            for (const Entry& entry : inside) add(path, entry);
        } else if (files::is_present(path) && owner_of(is_folder ? own_name + '/' : own_name) &&
                   (entries || !is_folder)) {
            // A shell has listed an unpacked download.
            const std::size_t count = download.hand_ins.size();
            for (Entry entry : is_folder ? *entries : Entries{packing::entry_on_disk(path, "")}) {
                entry.name = is_folder ? own_name + '/' + entry.name : own_name;
                add(path.parent_path(), std::move(entry));
            }
            if (is_folder && download.hand_ins.size() > count) download.hand_ins.back().path = written;
        } else {
            download.hand_ins.push_back({written, {}, entries});
        }
    }
    return download;
}

Expected<program::Submission> read_hand_in(const std::string& path) {
    const std::string parent =
        files::Path(path).has_parent_path() ? files::Path(path).parent_path().string() : ".";
    const bool is_inside = !files::is_present(path) && files::is_present(parent);
    const std::vector<HandIn> all = list_hand_ins({is_inside ? &parent : &path, 1}).hand_ins;
    if (!is_inside)
        return all.size() == 1
                   ? all.front().read()
                   : refuse(text::format("{} is a whole download. Name one student in it, as in {}",
                                         files::display(path), files::display(all.at(0).path)));
    for (const HandIn& one : all)
        if (files::Path(one.path).filename() == files::Path(path).filename()) return one.read();
    return program::read_submission(path);
}

} // namespace glassbox::marking
