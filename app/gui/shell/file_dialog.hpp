// Asks which file to open or save: with the system's dialog where there is one, else with a small picker.
#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

class FileDialog {
public:
    void draw(const AppState& bench, Requests& requests);

private:
    struct Entry {
        bool is_file = false; ///< First, so that folders sort before files.
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void begin(const AppState& bench);
    void wait_for_chooser(Requests& requests);
    void take_choice(const files::Path& path, Requests& requests);

    void draw_picker(Requests& requests);
    bool draw_entries();
    void enter(const files::Path& folder);
    void accept(Requests& requests);
    void finish(const files::Path& path, Requests& requests);

    std::unique_ptr<platform::FileChooser> chooser_;
    Dialog purpose_ = Dialog::None;
    std::string title_;
    files::Path extension_;
    files::Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    files::Path to_replace_; ///< The user was warned that this file exists.
    bool focus_name_ = false;
};

} // namespace glassbox::gui
