#include "gui/shell/file_dialog.hpp"

#include "gui/frame/documents.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

namespace fs = std::filesystem;
using Status = platform::FileChooser::Status;

constexpr const char* popup_id = "###file-dialog";
constexpr std::size_t max_entries = 10'000;

void save(AppState& bench, const files::Path& path) {
    const FileToSave file = std::exchange(bench.to_save, {});
    bench.notices.report(files::save(path, file.bytes).transform([&] {
        bench.notices.inform("Saved " + files::display(path));
        if (file.once_saved) file.once_saved(bench);
    }));
}

} // namespace

void FileDialog::draw(const AppState& bench, Requests& requests) {
    if (std::ranges::contains(std::array{Dialog::Open, Dialog::OpenFolder, Dialog::Save},
                              bench.desk.wanted_dialog())) {
        begin(bench);
        requests.ask([](AppState& target) { target.desk.want_dialog(Dialog::None); });
    }
    const std::string title = title_ + popup_id;
    if (!begin_dialog(title.c_str(), em(34))) return;
    if (chooser_) {
        wait_for_chooser(requests);
    } else {
        draw_picker(requests);
    }
    if (next_button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        chooser_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void FileDialog::begin(const AppState& bench) {
    purpose_ = bench.desk.wanted_dialog();
    std::error_code ignored;
    if (folder_.empty()) folder_ = fs::current_path(ignored);
    const bool saves = purpose_ == Dialog::Save;
    const bool wants_folder = purpose_ == Dialog::OpenFolder;
    title_ = wants_folder ? "Open a folder" : "Open";
    if (saves) title_ = bench.to_save.title;
    name_ = saves ? bench.to_save.name : "";
    extension_ = files::Path(name_).extension();
    using Purpose = platform::FileRequest::Purpose;
    const Purpose opening = wants_folder ? Purpose::OpenFolder : Purpose::Open;
    chooser_ = bench.platform.choose_file({.purpose = saves ? Purpose::Save : opening,
                                           .title = title_ + " - Glassbox",
                                           .suggestion = folder_ / name_});
    if (!chooser_) enter(folder_);
    ImGui::OpenPopup(popup_id);
}

void FileDialog::wait_for_chooser(Requests& requests) {
    ImGui::AlignTextToFramePadding();
    label("Choose a file in the other window.");
    const Status status = chooser_->poll();
    requests.wake_in(0.1);
    if (status == Status::Waiting) return;
    if (status == Status::Chosen) take_choice(chooser_->chosen(), requests);
    if (status == Status::Cancelled) ImGui::CloseCurrentPopup();
    if (status == Status::Failed) enter(folder_);
    chooser_.reset();
}

void FileDialog::take_choice(const files::Path& path, Requests& requests) {
    if (purpose_ != Dialog::Save || path.has_extension()) return finish(path, requests);
    // The extension makes it another name, about which the system's dialog has not asked.
    enter(path.parent_path());
    name_ = path.filename().string();
    accept(requests);
}

void FileDialog::draw_picker(Requests& requests) {
    note(text::printable(folder_.string()));
    bool accepted = draw_entries();

    caption("Name", em(40));
    if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
    accepted |= text_box("##name", name_);
    if (ImGui::IsItemEdited()) problem_.clear();
    if (!problem_.empty()) paragraph(problem_, palette().danger);
    const char* const opens = purpose_ == Dialog::OpenFolder && name_.empty() ? "Open this folder" : "Open";
    accepted |= main_button(purpose_ == Dialog::Save ? "Save" : opens);
    if (accepted) accept(requests);
}

bool FileDialog::draw_entries() {
    const float height = std::clamp(ImGui::GetMainViewport()->Size.y - em(14), em(4), em(16));
    if (!begin_table("entries", {{.title = "Name", .stretches = true}}, height)) return false;
    bool accepted = false;
    std::optional<files::Path> subfolder;
    visible_rows(static_cast<int>(entries_.size()), [&](int index) {
        const Entry& entry = entries_[index];
        if (!row_button(index, text::printable(entry.name) + (entry.is_file ? "" : "/"), entry.name == name_))
            return;
        if (!entry.is_file) {
            subfolder = folder_ / entry.name;
        } else {
            accepted = std::exchange(name_, entry.name) == entry.name; // A second click accepts.
        }
    });
    ImGui::EndTable();
    if (subfolder) enter(*subfolder);
    return accepted;
}

void FileDialog::enter(const files::Path& folder) {
    folder_ = folder.lexically_normal();
    entries_.clear();
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error);
         !error && entry != fs::directory_iterator() && entries_.size() < max_entries;
         entry.increment(error)) {
        std::error_code ignored;
        std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) entries_.push_back({!entry->is_directory(ignored), std::move(name)});
    }
    std::ranges::sort(entries_);
    if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
    problem_ = error ? text::sentence("cannot list this folder: " + error.message()) : "";
    to_replace_.clear();
    focus_name_ = true;
}

void FileDialog::accept(Requests& requests) {
    std::error_code ignored;
    files::Path path = folder_ / name_;
    focus_name_ = true;
    if (purpose_ == Dialog::OpenFolder)
        return finish(name_.empty() ? (folder_ / "").parent_path() : path, requests);
    if (fs::is_directory(path, ignored)) {
        name_.clear();
        return enter(path);
    }
    if (purpose_ == Dialog::Save && !path.has_extension()) path += extension_;
    if (purpose_ == Dialog::Save && fs::exists(path, ignored) && std::exchange(to_replace_, path) != path) {
        problem_ = files::display(path.filename()) + " exists. Save again to replace it.";
        return;
    }
    finish(path, requests);
}

void FileDialog::finish(const files::Path& path, Requests& requests) {
    std::error_code ignored;
    if (fs::is_directory(path.parent_path(), ignored)) folder_ = path.parent_path();
    requests.ask([path, saving = purpose_ == Dialog::Save](AppState& bench) {
        if (saving) return save(bench, path);
        open_file(bench, path);
    });
    ImGui::CloseCurrentPopup();
}

} // namespace glassbox::gui
