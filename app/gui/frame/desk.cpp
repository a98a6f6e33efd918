#include "gui/frame/desk.hpp"

#include "gui/dock/saved_layouts.hpp"
#include "gui/widgets/theme.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {

WindowManager::WindowManager(std::vector<WindowInfo> windows, const GameKind& first_game)
    : windows_(std::move(windows)),
      lesson_layout_(dock::parse_shelf(assets::lesson_layout()).value().arranged.front()),
      active_game_(&first_game) {
    change_shelf([](dock::SavedLayouts& shelf) { shelf.use(dock::presets().front().name); });
}

const WindowInfo* WindowManager::window(const dock::Key& key) const {
    const auto found = std::ranges::find(windows_, key, &WindowInfo::key);
    return found == windows_.end() ? nullptr : &*found;
}

bool WindowManager::is_shown(const dock::Key& key) const {
    const WindowInfo* info = window(key);
    if (info == nullptr || (info->role == Role::Lesson && !presenting_)) return false;
    return !layout().closed.contains(key) && (revealed_ || info->role != Role::Secret);
}

void WindowManager::show(const dock::Key& key) {
    if (window(key)->role == Role::Lesson && !presenting_) return;
    if (window(key)->role == Role::Secret) set_revealed(true);
    if (const GameKind* game = window(key)->game) activate(*game);
    layout().open(key);
    focus_ = key;
}

void WindowManager::show_game(const GameKind& kind) {
    show(dock::Key(kind.name));
}

void WindowManager::show_beside_game(const dock::Key& key) {
    show(key);
    const Role role = window(key)->role;
    if (maximised_ || (role != Role::Secret && role != Role::Coach)) return;
    const dock::Key board(active_game_->name);
    if (is_shown(board) && layout().floating_of(key) == nullptr &&
        layout().pane_of(key) != layout().pane_of(board))
        focus_ = board;
}

void WindowManager::close(const dock::Key& key) {
    layout().closed.insert(key);
    if (focus_ != key) return;
    // From back to front: the other floating windows, and then the tabs of its own pane.
    std::vector<dock::Key> uncovered;
    for (const dock::Floating& window : layout().floating) {
        uncovered.insert(uncovered.end(), window.pane.tabs.begin(), window.pane.tabs.end());
        uncovered.push_back(window.pane.selected);
    }
    if (const dock::Node* pane = layout().pane_of(key); pane != nullptr && !small_screen_)
        uncovered.insert(uncovered.end(), pane->tabs.begin(), pane->tabs.end());
    for (const dock::Key& next : uncovered)
        if (is_shown(next) && (window(next)->role != Role::Secret || window(next)->game == active_game_))
            focus_ = next;
    if (focus_ == key && window(key)->role == Role::Play) maximised_ = false;
}

void WindowManager::show_rules() {
    show("help");
    ++times_rules_shown_;
}

void WindowManager::change_shelf(const std::function<void(dock::SavedLayouts&)>& change) {
    if (std::exchange(reveal_opened_seed_, false) && revealed_) layout().closed.insert("seed");
    change(shelf_);
    place_missing_windows();
    // A layout that was written by hand, or by an older version, is its own original.
    for (const dock::Layout& arranged : shelf_.arranged)
        if (shelf_.original(arranged.name) == nullptr) shelf_.saved.push_back(arranged);
    maximised_ = false;
    if (std::exchange(revealed_, false)) set_revealed(true);
    if (!focus_.empty()) bring_forward(*active_game_);
}

void WindowManager::set_presenting(bool presenting) {
    set_revealed(false);
    presenting_ = presenting;
    maximised_ = false;
    place_missing_windows();
    if (presenting) layout().open("lesson");
    show_game(*active_game_);
}

void WindowManager::show_only(const std::set<dock::Key>& panels) {
    reveal_opened_seed_ = false;
    for (const WindowInfo& info : windows_) {
        if (info.role == Role::Lesson || info.key == active_game_->name || panels.contains(info.key)) {
            layout().open(info.key);
        } else {
            layout().closed.insert(info.key);
        }
    }
}

void WindowManager::place_missing_windows() {
    for (const WindowInfo& info : windows_)
        if (info.role != Role::Lesson && layout().pane_of(info.key) == nullptr) place_closed(info);
}

/// As a tab beside a docked window of its own sort, or else at the right edge.
void WindowManager::place_closed(const WindowInfo& info) {
    const auto is_alike = [&](const WindowInfo& other) {
        return std::min(other.role, Role::Reader) == std::min(info.role, Role::Reader) &&
               layout().pane_of(other.key) != nullptr && layout().floating_of(other.key) == nullptr;
    };
    if (const auto alike = std::ranges::find_if(windows_, is_alike); alike != windows_.end()) {
        const dock::Key in_front = layout().pane_of(alike->key)->selected;
        layout().dock(info.key, {.beside = alike->key});
        layout().select(in_front);
    } else {
        layout().dock(info.key, {.side = dock::Side::Right});
    }
    layout().closed.insert(info.key);
}

void WindowManager::set_revealed(bool revealed) {
    if (std::exchange(revealed_, revealed) == revealed) return;
    if (revealed) {
        for (const WindowInfo& info : windows_)
            if (info.role == Role::Secret) layout().closed.erase(info.key);
        reveal_opened_seed_ = layout().closed.erase("seed") > 0;
        bring_forward(*active_game_);
    } else if (reveal_opened_seed_) {
        layout().closed.insert("seed");
    }
}

void WindowManager::activate(const GameKind& kind) {
    if (std::exchange(active_game_, &kind) != &kind) bring_forward(kind);
}

void WindowManager::bring_forward(const GameKind& kind) {
    for (const WindowInfo& own : windows_) {
        const dock::Node* pane = layout().pane_of(own.key);
        if (own.game != &kind || pane == nullptr || !is_shown(own.key)) continue;
        const WindowInfo* front = window(pane->selected);
        const bool is_counterpart =
            front != nullptr && front->game != nullptr && front->game != &kind && front->role == own.role;
        if (is_counterpart || !is_shown(pane->selected)) layout().select(own.key);
    }
}

dock::Key WindowManager::frontmost() const {
    const auto is_in_front = [this](const dock::Key& key) {
        const dock::Node* pane = layout().pane_of(key);
        return is_shown(key) && (pane == nullptr || pane->selected == key || !is_shown(pane->selected));
    };
    if (dock::Key board(active_game_->name); is_in_front(board)) return board;
    const auto found = std::ranges::find_if(windows_, is_in_front, &WindowInfo::key);
    return found == windows_.end() ? "" : found->key;
}

void WindowManager::repair_focus() {
    if (!is_shown(focus_)) focus_ = frontmost();
    if (const WindowInfo* focused = window(focus_)) {
        if (focused->game != nullptr) activate(*focused->game);
        layout().select(focus_);
        layout().raise(focus_);
    }
}

void WindowManager::give_to_reader(GivenText text) {
    given_text_ = std::make_shared<const GivenText>(std::move(text));
    if (const auto reader = std::ranges::find(windows_, Role::Reader, &WindowInfo::role);
        reader != windows_.end())
        show(reader->key);
}

bool WindowManager::focus_has_role(Role role) const {
    const WindowInfo* focused = window(focus_);
    return focused != nullptr && focused->role == role;
}

} // namespace glassbox::gui
