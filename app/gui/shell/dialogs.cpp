#include "gui/shell/dialogs.hpp"

#include "game/seeds.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <variant>

namespace glassbox::gui {
namespace {

namespace fs = std::filesystem;
using Status = platform::FileChooser::Status;

constexpr const char* popup_id = "###file-dialog";
constexpr std::size_t max_entries = 10'000;

/// Asks which file to open or save: with the system's dialog if there is one, and else with a small picker.
class FileDialog final : public Dialog {
public:
    using Purpose = platform::FileRequest::Purpose;
    using Use = std::function<void(AppState&, const files::Path&)>;

    /// It starts in `folder`, and leaves there the folder that it ends in.
    FileDialog(platform::Platform& platform, Purpose purpose, std::string title, std::string name,
               files::Path& folder, Use use)
        : purpose_(purpose), use_(std::move(use)), title_(std::move(title)),
          extension_(files::Path(name).extension()), folder_(folder), name_(std::move(name)) {
        std::error_code ignored;
        if (folder_.empty()) folder_ = fs::current_path(ignored);
        chooser_ = platform.choose_file(
            {.purpose = purpose, .title = title_ + " - Glassbox", .suggestion = folder_ / name_});
        if (!chooser_) enter(folder_);
        ImGui::OpenPopup(popup_id);
    }

    void draw(const AppState& /*app*/, Requests& requests) override {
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

private:
    struct FolderItem {
        bool is_file = false; ///< Declared first, so that folders sort before files.
        std::string name;

        auto operator<=>(const FolderItem&) const = default;
    };

    void wait_for_chooser(Requests& requests) {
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

    void take_choice(const files::Path& path, Requests& requests) {
        if (purpose_ != Purpose::Save || path.has_extension()) return finish(path, requests);
        // Adding the extension gives another name, and the system's dialog has not checked whether that
        // exists.
        enter(path.parent_path());
        name_ = path.filename().string();
        accept(requests);
    }

    void draw_picker(Requests& requests) {
        note(text::printable(folder_.string()));
        bool accepted = draw_items();

        caption("Name", em(40));
        if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
        accepted |= text_box("##name", name_);
        if (ImGui::IsItemEdited()) problem_.clear();
        if (!problem_.empty()) paragraph(problem_, palette().danger);
        const char* const opens =
            purpose_ == Purpose::OpenFolder && name_.empty() ? "Open this folder" : "Open";
        accepted |= main_button(purpose_ == Purpose::Save ? "Save" : opens);
        if (accepted) accept(requests);
    }

    bool draw_items() {
        const float height = std::clamp(ImGui::GetMainViewport()->Size.y - em(14), em(4), em(16));
        if (!begin_table("entries", {{.title = "Name", .stretches = true}}, height)) return false;
        bool accepted = false;
        std::optional<files::Path> subfolder;
        visible_rows(static_cast<int>(items_.size()), [&](int index) {
            const FolderItem& item = items_[index];
            if (!row_button(index, text::printable(item.name) + (item.is_file ? "" : "/"),
                            item.name == name_))
                return;
            if (!item.is_file) {
                subfolder = folder_ / item.name;
            } else {
                accepted = std::exchange(name_, item.name) == item.name; // A second click accepts.
            }
        });
        ImGui::EndTable();
        if (subfolder) enter(*subfolder);
        return accepted;
    }

    void enter(const files::Path& folder) {
        folder_ = folder.lexically_normal();
        items_.clear();
        std::error_code error;
        for (fs::directory_iterator entry(folder_, error);
             !error && entry != fs::directory_iterator() && items_.size() < max_entries;
             entry.increment(error)) {
            std::error_code ignored;
            std::string name = entry->path().filename().string();
            if (!name.starts_with('.')) items_.push_back({!entry->is_directory(ignored), std::move(name)});
        }
        std::ranges::sort(items_);
        if (folder_.has_relative_path()) items_.insert(items_.begin(), {false, ".."});
        problem_ = error ? text::sentence("cannot list this folder: " + error.message()) : "";
        to_replace_.clear();
        focus_name_ = true;
    }

    void accept(Requests& requests) {
        std::error_code ignored;
        files::Path path = folder_ / name_;
        focus_name_ = true;
        if (purpose_ == Purpose::OpenFolder)
            return finish(name_.empty() ? (folder_ / "").parent_path() : path, requests);
        if (fs::is_directory(path, ignored)) {
            name_.clear();
            return enter(path);
        }
        if (purpose_ == Purpose::Save && !path.has_extension()) path += extension_;
        if (purpose_ == Purpose::Save && fs::exists(path, ignored) &&
            std::exchange(to_replace_, path) != path) {
            problem_ = files::display(path.filename()) + " exists. Save again to replace it.";
            return;
        }
        finish(path, requests);
    }

    void finish(const files::Path& path, Requests& requests) {
        std::error_code ignored;
        if (fs::is_directory(path.parent_path(), ignored)) folder_ = path.parent_path();
        requests.ask([path, use = use_](AppState& app) { use(app, path); });
        ImGui::CloseCurrentPopup();
    }

    std::unique_ptr<platform::FileChooser> chooser_;
    Purpose purpose_;
    Use use_;
    std::string title_;
    files::Path extension_;
    files::Path& folder_;
    std::vector<FolderItem> items_;
    std::string name_;
    std::string problem_;
    files::Path to_replace_; ///< The user was warned that this file exists.
    bool focus_name_ = false;
};

void save_file(const FileToSave& file, AppState& app, const files::Path& path) {
    app.notices.report(files::save(path, file.bytes).transform([&] {
        app.notices.inform("Saved " + files::display(path));
        if (file.once_saved) file.once_saved(app);
    }));
}

class QuestionDialog final : public Dialog {
public:
    explicit QuestionDialog(Question question) : question_(std::move(question)) {
        answer_.typed = question_.answer;
        answer_.take_focus();
        ImGui::OpenPopup(question_.title);
    }

    void draw(const AppState& /*app*/, Requests& requests) override {
        if (!begin_dialog(question_.title, em(question_.accept || question_.otherwise ? 32 : 24))) return;
        paragraph(question_.explanation);
        // With no keyboard cursor in sight, Enter has no other meaning.
        bool accepted = is_enter_pressed() && !ImGui::GetIO().NavVisible && !ImGui::IsWindowAppearing();
        if (question_.accept) {
            ImGui::SetNextItemWidth(-1);
            accepted = answer_.draw("##answer", question_.hint.c_str());
            answer_.show_problem();
        }
        const bool warns = !question_.accept && !question_.otherwise;
        accepted |= main_button(question_.button, warns ? palette().danger : palette().accent);
        if (question_.otherwise && next_button(question_.other_button)) {
            requests.ask(question_.otherwise);
            is_answered_ = true;
        }
        if (accepted && !is_answered_) requests.ask([this](AppState& app) { accept(app); });
        if (next_button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || is_answered_)
            ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

private:
    void accept(AppState& app) {
        is_answered_ = !question_.accept || answer_.check(question_.accept(app, answer_.typed));
        if (is_answered_ && question_.once_answered) question_.once_answered(app);
    }

    Question question_;
    CheckedBox answer_;
    bool is_answered_ = false;
};

/// Draws a large button, with the level's summary under its title.
bool level_button(const Level& level, bool is_chosen, float width) {
    const std::string title(level.title);
    const std::string_view summary = level.summary.empty() ? "Set each rule yourself." : level.summary;
    const Box box = Box::at(ImGui::GetCursorScreenPos(), {width, std::ceil(em(2.7F))});
    const bool pressed = bare_button(title, box, ImGuiButtonFlags_EnableNav);
    if (is_chosen) ImGui::SetItemDefaultFocus();
    fill(box,
         is_chosen ? palette().selected : (ImGui::IsItemHovered() ? palette().hovered : palette().control),
         em(0.35F));

    const ImVec2 knob{box.min.x + em(1.1F), box.centre().y};
    canvas().AddCircle(knob, em(0.45F), is_chosen ? palette().accent : palette().muted, 0, em(0.1F));
    if (is_chosen) canvas().AddCircleFilled(knob, em(0.25F), palette().accent);
    const float indent = em(2.1F);
    write(box.min + ImVec2{indent, em(0.82F)}, left, title, {.font = theme().bold});
    write(box.min + ImVec2{indent, em(1.9F)}, left, summary,
          fitted(summary, box.size().x - indent - em(0.3F), {.colour = palette().muted, .size = em(0.92F)}));
    return accessibility::add_button(text::format("{}. {}", title, summary), is_chosen) || pressed;
}

/// Starts the active game afresh: on a level or under custom rules, and on a random, today's or a typed seed.
class NewGameDialog final : public Dialog {
public:
    NewGameDialog(const Timeline& game, RulesEditor edit_rules)
        : kind_(game.kind()), title_(text::format("New game of {}", game.kind().title)),
          edit_rules_(std::move(edit_rules)), level_(&game.level()), rules_(game.rules()) {
        seed_.typed = std::to_string(game.seed());
        ImGui::OpenPopup(title_.c_str());
    }

    void draw(const AppState& app, Requests& requests) override {
        const bool was_typing = ImGui::GetIO().WantTextInput;
        // On a low screen the levels stand in two columns.
        const ImVec2 screen = ImGui::GetMainViewport()->Size;
        const int columns = screen.y < em(35) && screen.x > em(36) ? 2 : 1;
        if (!begin_dialog(title_.c_str(), columns == 1 ? em(25) : em(46))) return;
        // With no keyboard cursor in sight, Enter has no other meaning.
        bool starts =
            is_enter_pressed() && !ImGui::GetIO().NavVisible && !was_typing && !ImGui::IsWindowAppearing();
        // The levels scroll, so that the seed and Start stay in sight.
        const float room = screen.y - ImGui::GetCursorPosY() - foot_height_ - em(0.5F);
        ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.x, std::max(room, em(3))});
        if (ImGui::BeginChild("levels", {}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_NavFlattened)) {
            starts |= draw_levels(columns);
            if (level_ == &custom_level && edit_rules_) edit_rules_(rules_);
        }
        ImGui::EndChild();
        const float foot = ImGui::GetCursorPosY();
        starts |= draw_seed();
        if (main_button("Start") || starts) start(requests);
        const bool escaped =
            ImGui::IsKeyPressed(ImGuiKey_Escape) && !was_typing &&
            ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
        // A link can bring another game while the dialog is open.
        if (next_button("Cancel") || escaped || &app.timeline().kind() != &kind_) ImGui::CloseCurrentPopup();
        if (app.game().status().is_under_way()) next_note("Start gives up this game.");
        foot_height_ = ImGui::GetCursorPosY() - foot + ImGui::GetStyle().WindowPadding.y;
        ImGui::EndPopup();
    }

private:
    enum class SeedChoice { Random, Today, Typed };

    /// This and `draw_seed` say whether the user wants to start at once.
    [[nodiscard]] bool draw_levels(int columns) {
        bool starts = false;
        const float gap = std::round(em(0.25F));
        const float pitch =
            std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
        for (int index = 0; const Level* level : levels_and_custom(kind_)) {
            if (level == &custom_level && !edit_rules_ && level != level_) continue;
            if (index++ % columns > 0) ImGui::SameLine();
            if (!level_button(*level, level == level_, pitch - gap)) continue;
            if (level == &custom_level) {
                // Custom keeps the rules chosen before. The first press only shows them.
                starts = level == level_ && is_enter_pressed();
            } else {
                rules_ = text::read_pairs(level->rules);
                starts =
                    is_enter_pressed() || ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 2;
            }
            level_ = level;
        }
        ImGui::PopStyleVar();
        ImGui::Spacing();
        return starts;
    }

    [[nodiscard]] bool draw_seed() {
        constexpr std::array<std::string_view, 3> choices{"Random", "Today's game", "Seed"};
        std::size_t chosen = std::to_underlying(seed_choice_);
        const bool changed = segments(choices, chosen);
        seed_choice_ = static_cast<SeedChoice>(chosen);
        if (seed_choice_ == SeedChoice::Random) next_note("A game that nobody has seen.");
        if (seed_choice_ == SeedChoice::Today)
            next_note(text::format("Seed {}: the same for everyone today.", seed_of_day()));
        if (seed_choice_ != SeedChoice::Typed) return false;
        seed_.show_problem();
        // A number pad may have no Enter, so Start stands beside the box.
        ImGui::SetNextItemWidth(em(8));
        if (changed) seed_.take_focus();
        const bool entered = seed_.draw("##seed", "Number");
        flow(button_width("Start"));
        return entered;
    }

    void start(Requests& requests) {
        Expected<Seed> seed = seed_choice_ == SeedChoice::Today ? seed_of_day() : fresh_seed();
        if (seed_choice_ == SeedChoice::Typed) seed = read_seed(text::decode(seed_.typed), "a seed");
        if (!seed_.check(seed)) return;
        requests.ask([seed = *seed, rules = rules_](AppState& app) {
            app.change_game([&](Controller& game) { app.notices.report(game.start(seed, rules)); });
        });
        ImGui::CloseCurrentPopup();
    }

    const GameKind& kind_;
    std::string title_;
    RulesEditor edit_rules_;
    const Level* level_;
    text::Pairs rules_;
    SeedChoice seed_choice_ = SeedChoice::Random;
    CheckedBox seed_{Typing::Number};
    float foot_height_ = 0; ///< Of all that stood under the levels in the last frame.
};

} // namespace

void Dialogs::draw(AppState& app, Requests& requests) {
    using Purpose = FileDialog::Purpose;
    if (std::optional<DialogRequest> wanted = app.take_dialog()) {
        if (const FileToOpen* to_open = std::get_if<FileToOpen>(&*wanted)) {
            open_ = std::make_unique<FileDialog>(app.platform,
                                                 to_open->is_folder ? Purpose::OpenFolder : Purpose::Open,
                                                 to_open->is_folder ? "Open a folder" : "Open", "", folder_,
                                                 std::bind_front(&Documents::open_file, &documents_));
        } else if (const FileToSave* file = std::get_if<FileToSave>(&*wanted)) {
            open_ = std::make_unique<FileDialog>(app.platform, Purpose::Save, file->title, file->name,
                                                 folder_, std::bind_front(save_file, *file));
        } else if (Question* question = std::get_if<Question>(&*wanted)) {
            open_ = std::make_unique<QuestionDialog>(std::move(*question));
        } else {
            open_ = std::make_unique<NewGameDialog>(app.timeline(),
                                                    editors_.at(index_of(app.games, app.timeline().kind())));
        }
        requests.keep_drawing();
    }
    if (open_) open_->draw(app, requests);
}

void draw_notices(AppState& app, Requests& requests) {
    Notices& notices = app.notices;
    if (notices.has_unseen()) requests.keep_drawing(); // The window finds its size a frame late.
    if (const std::optional<double> wait = notices.age(ImGui::GetTime(), app.timeline().moment()))
        requests.wake_in(*wait);
    if (notices.empty()) return;

    const ImVec2 screen = ImGui::GetMainViewport()->Size;
    // On a touch screen a game's controls are under its board or to the right, so the notices stand over it.
    const float top = ImGui::GetMainViewport()->WorkPos.y;
    float width = std::min(em(44), screen.x - em(3));
    if (!requests.host().is_touch_screen) {
        ImGui::SetNextWindowPos({screen.x / 2, screen.y - em(1.5F)}, ImGuiCond_Always, {0.5F, 1});
    } else if (screen.y > screen.x) {
        ImGui::SetNextWindowPos({screen.x / 2, top + em(5.5F)}, ImGuiCond_Always, {0.5F, 0});
    } else {
        ImGui::SetNextWindowPos({em(0.6F), top + em(0.6F)});
        width = std::max(screen.x * 0.33F, em(14));
    }
    const bool any_error = std::ranges::any_of(notices.list(), &Notice::is_error);
    const bool has_buttons = any_error || std::ranges::any_of(notices.list(), &Notice::button);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, palette().control);
    ImGui::Begin("###notices", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoSavedSettings | (has_buttons ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleColor();
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());

    accessibility::begin_region("Notices");
    ImGui::PushTextWrapPos(width);
    for (int index = 0; const Notice& notice : notices.list()) {
        const bool shares_line =
            notice.command && measure(notice.text).x + button_width(notice.button) < width;
        if (shares_line) ImGui::AlignTextToFramePadding();
        label(notice.text, notice.is_error ? palette().danger : palette().text);
        if (!notice.command) continue;
        if (shares_line) ImGui::SameLine();
        ImGui::PushID(index++);
        if (main_button(notice.button))
            requests.ask([command = notice.command](AppState& target) {
                target.notices.dismiss();
                command(target);
            });
        ImGui::PopID();
    }
    ImGui::PopTextWrapPos();
    const char* const dismiss = requests.host().is_touch_screen ? "Dismiss" : "Dismiss (Esc)";
    const bool ends_in_button = notices.list().back().button != nullptr;
    if (ends_in_button) ImGui::SameLine();
    if (ends_in_button ? button(dismiss) : any_error && main_button(dismiss)) notices.dismiss();

    const Box box = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    cast_shadow(box);
    canvas().PushClipRectFullScreen();
    outline(box, any_error ? palette().danger : palette().accent, ImGui::GetStyle().WindowRounding);
    canvas().PopClipRect();
    ImGui::End();
}

} // namespace glassbox::gui
