#include "gui/model/workspace.hpp"

#include "gui/model/debugger.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {
namespace {

const GameKind* kind_played(const Controller& game) {
    return &game.timeline().kind();
}

/// The other windows know nothing of a program, and are hidden while one is the active game.
bool suits(const WindowInfo& info, const GameKind* game) {
    return game != &typing_game() || info.role == Role::Panel || info.role == Role::Reader ||
           info.role == Role::Lesson;
}

} // namespace

Workspace::Workspace(std::vector<WindowInfo> windows, std::vector<Controller> games,
                     dock::SavedLayouts layouts)
    : windows_(std::move(windows)), games_(std::move(games)), active_game_(kind_played(games_.front())) {
    for (const WindowInfo& info : windows_) by_use_.push_back(info.key);
    change_layouts([&](dock::SavedLayouts& own) { own = std::move(layouts); });
}

const Controller& Workspace::game(const GameKind& kind) const {
    return *std::ranges::find(games_, &kind, kind_played);
}

void Workspace::change_game(const GameKind& kind, const std::function<void(Controller&)>& change) {
    change(*std::ranges::find(games_, &kind, kind_played));
}

void Workspace::note_drawn(const dock::Key& key) {
    const WindowInfo& info = *window(key);
    if ((revealed_ && info.role <= Role::Panel) || std::ranges::contains(info.coached_games, active_game_))
        change_game(info.game != nullptr ? *info.game : *active_game_, &Controller::mark_assisted);
}

const WindowInfo* Workspace::window(const dock::Key& key) const {
    const auto found = std::ranges::find(windows_, key, &WindowInfo::key);
    return found == windows_.end() ? nullptr : &*found;
}

const WindowInfo& Workspace::window(Role role) const {
    return *std::ranges::find(windows_, role, &WindowInfo::role);
}

bool Workspace::is_shown(const dock::Key& key) const {
    const WindowInfo* info = window(key);
    return info != nullptr && suits(*info, active_game_) && !layout().closed.contains(key) &&
           (revealed_ || info->role != Role::Secret);
}

std::vector<dock::Claim> Workspace::claims() const {
    // A lesson's step speaks of all that it shows.
    const bool in_lesson = std::ranges::any_of(
        windows_, [&](const WindowInfo& info) { return info.role == Role::Lesson && is_shown(info.key); });
    std::vector<dock::Claim> claims;
    std::vector<dock::Claim> idle;
    bool has_latest = false;
    for (const dock::Key& key : by_use_) {
        if (!is_shown(key)) continue;
        const WindowInfo& info = *window(key);
        if (info.game != nullptr && info.game != active_game_) {
            idle.push_back({key, info.least});
        } else {
            const bool is_board_or_latest = key == active_game_->name || !std::exchange(has_latest, true);
            claims.push_back({key, info.least, is_board_or_latest || key == focus_ || in_lesson});
        }
    }
    std::ranges::stable_partition(claims, &dock::Claim::is_essential);
    claims.insert(claims.end(), idle.begin(), idle.end());
    return claims;
}

void Workspace::show(const dock::Key& key) {
    if (window(key) == nullptr) return;
    open(key);
    set_focus(key);
}

void Workspace::show_beside_game(const dock::Key& key) {
    open(key);
    const Role role = window(key)->role;
    const dock::Key board(active_game_->name);
    const bool is_beside_board = !maximised_ && is_shown(board) && layout().floating_of(key) == nullptr &&
                                 layout().pane_of(key) != layout().pane_of(board);
    set_focus(is_beside_board && (role == Role::Secret || role == Role::Coach) ? board : key);
}

void Workspace::switch_to(const dock::Key& key) {
    if (const WindowInfo* old = window(focus_);
        old != nullptr && old->role > Role::Secret && old->role != Role::Lesson)
        edit_layout().closed.insert(focus_);
    show(key);
}

void Workspace::show_only(const std::set<dock::Key>& panels, bool revealed, const GameKind* game) {
    if (game != nullptr) activate(*game);
    reveal(revealed);
    opened_by_reveal_.clear();
    const dock::Key board(active_game_->name);
    for (const WindowInfo& info : windows_) {
        if (info.role == Role::Lesson || info.key == board || panels.contains(info.key)) {
            edit_layout().open(info.key);
        } else {
            edit_layout().closed.insert(info.key);
        }
    }
    set_focus(game != nullptr && !maximised_ ? board : focus_);
}

void Workspace::close(const dock::Key& key) {
    if (window(key) == nullptr || window(key)->role == Role::Lesson) return;
    edit_layout().closed.insert(key);
    if (focus_ != key) return set_focus(focus_);

    // The candidates, from back to front: the other floating windows, and then the tabs of its own pane.
    std::vector<dock::Key> uncovered;
    for (const dock::Floating& floating : layout().floating) {
        uncovered.insert(uncovered.end(), floating.pane.tabs.begin(), floating.pane.tabs.end());
        uncovered.push_back(floating.pane.selected);
    }
    if (const dock::Node* pane = layout().pane_of(key); pane != nullptr && !small_screen_)
        uncovered.insert(uncovered.end(), pane->tabs.begin(), pane->tabs.end());
    dock::Key next;
    for (const dock::Key& other : uncovered)
        if (is_shown(other) && (window(other)->role != Role::Secret || window(other)->game == active_game_))
            next = other;
    if (next.empty() && window(key)->role == Role::Play) maximised_ = false;
    set_focus(next);
}

bool Workspace::focus_has_role(Role role) const {
    const WindowInfo* focused = window(focus_);
    return focused != nullptr && focused->role == role;
}

void Workspace::set_focus(const dock::Key& key) {
    const dock::Key before = std::exchange(focus_, is_shown(key) ? key : frontmost());
    if (focus_ != before) note_used(focus_);
    if (const WindowInfo* focused = window(focus_)) {
        if (focused->game != nullptr) activate(*focused->game);
        edit_layout().select(focus_);
        edit_layout().raise(focus_);
    }
}

void Workspace::restore(const GameKind& active, const dock::Key& focus) {
    active_game_ = &active;
    set_focus(focus);
}

void Workspace::change_layout(const std::function<void(dock::Layout&)>& change) {
    change(edit_layout());
    set_focus(focus_);
}

void Workspace::change_layouts(const std::function<void(dock::SavedLayouts&)>& change) {
    // Reveal is no part of a layout, so its windows leave the old one and open in the new one.
    const bool was_revealed = revealed_;
    reveal(false);
    change(layouts_);
    for (const WindowInfo& info : windows_)
        if (layout().pane_of(info.key) == nullptr) add_closed(info);
    // A layout that was written by hand, or by an older version, has no original to be reset to. Save one.
    for (const dock::Layout& arranged : layouts_.arranged)
        if (layouts_.original(arranged.name) == nullptr) layouts_.saved.push_back(arranged);
    maximised_ = false;
    reveal(was_revealed);
    if (focus_.empty()) return;
    bring_active_game_forward();
    set_focus(focus_);
}

void Workspace::change_saved_layouts(const std::function<void(dock::SavedLayouts&)>& change) {
    const std::set<dock::Key> closed = layout().closed;
    edit_layout().closed.insert(opened_by_reveal_.begin(), opened_by_reveal_.end());
    change(layouts_);
    edit_layout().closed = closed;
}

void Workspace::set_revealed(bool revealed) {
    if (revealed == revealed_) return;
    reveal(revealed);
    if (revealed && !reveals_on_board()) bring_secrets_forward();
    set_focus(focus_);
}

/// Brings each secret window in front of any panel or tool. If that covers the focus, the board gets it.
void Workspace::bring_secrets_forward() {
    for (const WindowInfo& info : windows_) {
        if (info.role != Role::Secret) continue;
        const dock::Node& pane = *layout().pane_of(info.key);
        if (is_shown(pane.selected) && window(pane.selected)->role <= Role::Secret) continue;
        if (pane.selected == focus_) focus_ = active_game_->name;
        edit_layout().select(info.key);
    }
    bring_active_game_forward();
}

void Workspace::open(const dock::Key& key) {
    const WindowInfo& info = *window(key);
    if (!suits(info, active_game_)) {
        edit_layout().closed.emplace(active_game_->name);
        activate(info.game != nullptr ? *info.game : *kind_played(games_.front()));
        edit_layout().open(dock::Key(active_game_->name));
    }
    if (info.role == Role::Secret) reveal(true);
    if (info.game != nullptr) activate(*info.game);
    edit_layout().open(key);
    note_used(key);
}

void Workspace::note_used(const dock::Key& key) {
    if (const auto found = std::ranges::find(by_use_, key); found != by_use_.end())
        std::rotate(by_use_.begin(), found, found + 1);
}

void Workspace::reveal(bool revealed) {
    if (std::exchange(revealed_, revealed) == revealed) return;
    std::set<dock::Key>& closed = edit_layout().closed;
    if (!revealed) return closed.merge(std::exchange(opened_by_reveal_, {}));
    for (const WindowInfo& info : windows_) {
        if (info.opens_with_reveal && closed.erase(info.key) > 0) opened_by_reveal_.insert(info.key);
        if (info.role != Role::Secret) continue;
        closed.erase(info.key);
        note_used(info.key);
    }
    bring_active_game_forward();
}

void Workspace::activate(const GameKind& kind) {
    if (std::exchange(active_game_, &kind) != &kind) bring_active_game_forward();
}

/// Selects each of its windows that is a tab behind another game's window of the same role.
void Workspace::bring_active_game_forward() {
    for (const WindowInfo& own : windows_) {
        const dock::Node* pane = layout().pane_of(own.key);
        if (own.game != active_game_ || pane == nullptr || !is_shown(own.key)) continue;
        const WindowInfo* front = window(pane->selected);
        const bool is_counterpart = front != nullptr && front->game != nullptr &&
                                    front->game != active_game_ && front->role == own.role;
        if (is_counterpart || !is_shown(pane->selected)) edit_layout().select(own.key);
    }
}

/// Docks the window as a tab beside one of its role, or else at the right edge. All tools count as one role.
void Workspace::add_closed(const WindowInfo& info) {
    const auto is_alike = [&](const WindowInfo& other) {
        return std::min(other.role, Role::Reader) == std::min(info.role, Role::Reader) &&
               layout().pane_of(other.key) != nullptr && layout().floating_of(other.key) == nullptr;
    };
    if (const auto alike = std::ranges::find_if(windows_, is_alike); alike != windows_.end()) {
        const dock::Key in_front = layout().pane_of(alike->key)->selected;
        edit_layout().dock(info.key, {.beside = alike->key});
        edit_layout().select(in_front);
    } else {
        edit_layout().dock(info.key, {.side = dock::Side::Right});
    }
    edit_layout().closed.insert(info.key);
}

/// Finds a window that can take the focus without covering another, and prefers the active game's board.
dock::Key Workspace::frontmost() const {
    const auto is_in_front = [this](const dock::Key& key) {
        const dock::Node* pane = layout().pane_of(key);
        return is_shown(key) && (pane == nullptr || pane->selected == key || !is_shown(pane->selected));
    };
    if (dock::Key board(active_game_->name); is_in_front(board)) return board;
    const auto found = std::ranges::find_if(windows_, is_in_front, &WindowInfo::key);
    return found == windows_.end() ? "" : found->key;
}

} // namespace glassbox::gui
