#include "gui/frame/desk.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {

const WindowInfo* Desk::window(const dock::Key& key) const {
    const auto found = std::ranges::find(windows_, key, &WindowInfo::key);
    return found == windows_.end() ? nullptr : &*found;
}

bool Desk::is_shown(const dock::Key& key) const {
    const WindowInfo* info = window(key);
    return info != nullptr && !layout_.closed.contains(key) && (revealed_ || info->role != Role::Secret);
}

void Desk::show(const dock::Key& key) {
    if (window(key)->role == Role::Secret) set_revealed(true);
    if (const replay::GameKind* game = window(key)->game) activate(*game);
    layout_.open(key);
    focus_ = key;
}

void Desk::show_game(const replay::GameKind& kind) {
    show(dock::Key(kind.name));
}

void Desk::show_beside_game(const dock::Key& key) {
    show(key);
    if (window(key)->game == nullptr) return;
    const dock::Key board(window(key)->game->name);
    const dock::Node* pane = layout_.pane_of(key);
    if (is_shown(board) && pane != nullptr && pane != layout_.pane_of(board)) focus_ = board;
}

void Desk::use_layout(dock::Layout next) {
    layout_ = std::move(next);
    const std::vector<dock::Key> placed = layout_.keys();
    for (const WindowInfo& info : windows_) {
        if (std::ranges::contains(placed, info.key)) continue;
        layout_.set_floating(info.key, dock::usual_floating_place);
        layout_.closed.insert(info.key);
    }
    if (std::exchange(revealed_, false)) set_revealed(true);
    if (!focus_.empty()) bring_forward(*active_game_);
}

void Desk::set_revealed(bool revealed) {
    if (std::exchange(revealed_, revealed) == revealed) return;
    if (revealed) {
        for (const WindowInfo& info : windows_)
            if (info.role == Role::Secret) layout_.closed.erase(info.key);
        reveal_opened_seed_ = layout_.closed.erase("seed") > 0;
        bring_forward(*active_game_);
    } else if (reveal_opened_seed_) {
        layout_.closed.insert("seed");
    }
}

void Desk::activate(const replay::GameKind& kind) {
    if (std::exchange(active_game_, &kind) != &kind) bring_forward(kind);
}

void Desk::bring_forward(const replay::GameKind& kind) {
    for (const WindowInfo& own : windows_) {
        const dock::Node* pane = layout_.pane_of(own.key);
        if (own.game != &kind || pane == nullptr || !is_shown(own.key)) continue;
        const WindowInfo* front = window(pane->selected);
        const bool is_counterpart =
            front != nullptr && front->game != nullptr && front->game != &kind && front->role == own.role;
        if (is_counterpart || !is_shown(pane->selected)) layout_.select(own.key);
    }
}

dock::Key Desk::frontmost() const {
    const auto is_in_front = [this](const dock::Key& key) {
        const dock::Node* pane = layout_.pane_of(key);
        return is_shown(key) && (pane == nullptr || pane->selected == key || !is_shown(pane->selected));
    };
    if (dock::Key board(active_game_->name); is_in_front(board)) return board;
    const auto found = std::ranges::find_if(windows_, is_in_front, &WindowInfo::key);
    return found == windows_.end() ? "" : found->key;
}

void Desk::repair_focus() {
    if (!is_shown(focus_)) focus_ = frontmost();
    if (const WindowInfo* focused = window(focus_)) {
        if (focused->game != nullptr) activate(*focused->game);
        layout_.select(focus_);
    }
}

void Desk::give_to_reader(GivenText text) {
    given_text_ = std::make_shared<const GivenText>(std::move(text));
    if (const auto reader = std::ranges::find(windows_, Role::Reader, &WindowInfo::role);
        reader != windows_.end())
        show(reader->key);
}

bool Desk::focus_has_role(Role role) const {
    const WindowInfo* focused = window(focus_);
    return focused != nullptr && focused->role == role;
}

} // namespace glassbox::gui
