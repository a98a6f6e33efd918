#include "gui/frame/workbench.hpp"

#include "support/text/decode.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

bool is_meant_as_record(const files::Path& path, std::string_view bytes) {
    const text::Pairs pairs = text::read_pairs(text::decode(bytes));
    return text::lower(path.extension().string()) == ".glassbox" || pairs.empty() ||
           !pairs.front().key.empty();
}

} // namespace

Workbench::Workbench(replay::GameList games, std::vector<WindowInfo> windows, const files::Path& data_folder)
    : sitting(data_folder, [this](const std::string& warning) { warn_not_kept(warning); }),
      games_(std::move(games)), windows_(std::move(windows)), active_game_(games_.front()) {
    for (const replay::GameKind* kind : games_)
        controllers_.push_back(sitting.control(kind->start(fresh_seed(), {}).value()));
}

replay::Controller& Workbench::controller(const replay::GameKind& kind) {
    return controllers_.at(index_of(games_, kind));
}

const replay::Controller& Workbench::controller(const replay::GameKind& kind) const {
    return controllers_.at(index_of(games_, kind));
}

void Workbench::activate(const replay::GameKind& kind) {
    if (std::exchange(active_game_, &kind) != &kind) bring_forward(kind);
}

void Workbench::bring_forward(const replay::GameKind& kind) {
    for (const WindowInfo& own : windows_) {
        const dock::Node* pane = layout.pane_of(own.key);
        if (own.game != &kind || pane == nullptr || !is_shown(own.key)) continue;
        const WindowInfo* front = window(pane->selected);
        const bool is_counterpart =
            front != nullptr && front->game != nullptr && front->game != &kind && front->role == own.role;
        if (is_counterpart || !is_shown(pane->selected)) layout.select(own.key);
    }
}

bool Workbench::open_record(std::string_view bytes, std::string_view source) {
    std::expected<replay::Record, replay::RecordError> record = replay::read_record(bytes, games_);
    if (!record) {
        report(refuse(text::format("cannot open {}: {}", source, record.error().cause.message)));
        return false;
    }
    const replay::GameKind& kind = record->timeline->kind();
    controller(kind).open(*std::move(record));
    show_game(kind);
    return true;
}

void Workbench::watch_record(std::string_view bytes) {
    const dock::Key asker = focus;
    if (!open_record(bytes, "that game")) return;
    // A floating window would cover the game that it has just opened.
    if (asker != focus && layout.pane_of(asker) == nullptr && window(asker) != nullptr &&
        window(asker)->game == nullptr)
        layout.closed.insert(asker);
    layout.open("timeline");
    active().seek(0);
    playback.start(active());
}

void Workbench::open_file(const files::Path& path) {
    Expected<std::string> bytes = files::read(path);
    if (!bytes) return report(std::unexpected(bytes.error()));
    if (!is_meant_as_record(path, *bytes))
        return check_transcript({files::display(path.filename()), *std::move(bytes)});
    if (open_record(*bytes, files::display(path))) inform("Opened " + files::display(path.filename()));
}

void Workbench::save_file(const files::Path& path) {
    report(files::write_atomically(path, active().record('\n')).transform([&] {
        inform("Saved " + files::display(path));
    }));
}

void Workbench::check_transcript(Transcript given) {
    transcript = std::make_shared<const Transcript>(std::move(given));
    if (const auto reader = std::ranges::find(windows_, Role::Reader, &WindowInfo::role);
        reader != windows_.end())
        show(reader->key);
}

const WindowInfo* Workbench::window(const dock::Key& key) const {
    const auto found = std::ranges::find(windows_, key, &WindowInfo::key);
    return found == windows_.end() ? nullptr : &*found;
}

bool Workbench::is_shown(const dock::Key& key) const {
    const WindowInfo* info = window(key);
    return info != nullptr && !layout.closed.contains(key) && (revealed_ || info->role != Role::Secret);
}

void Workbench::show(const dock::Key& key) {
    if (window(key)->role == Role::Secret) set_revealed(true);
    if (const replay::GameKind* game = window(key)->game) activate(*game);
    layout.open(key);
    focus = key;
}

void Workbench::show_game(const replay::GameKind& kind) {
    show(dock::Key(kind.name));
}

void Workbench::show_beside_game(const dock::Key& key) {
    show(key);
    if (window(key)->game == nullptr) return;
    const dock::Key board(window(key)->game->name);
    const dock::Node* pane = layout.pane_of(key);
    if (is_shown(board) && pane != nullptr && pane != layout.pane_of(board)) focus = board;
}

void Workbench::use_layout(dock::Layout next) {
    layout = std::move(next);
    const std::vector<dock::Key> placed = layout.keys();
    for (const WindowInfo& info : windows_) {
        if (std::ranges::contains(placed, info.key)) continue;
        layout.set_floating(info.key, dock::usual_floating_place);
        layout.closed.insert(info.key);
    }
    if (std::exchange(revealed_, false)) set_revealed(true);
    if (!focus.empty()) bring_forward(*active_game_);
}

void Workbench::set_revealed(bool revealed) {
    if (std::exchange(revealed_, revealed) == revealed) return;
    if (revealed) {
        for (const WindowInfo& info : windows_)
            if (info.role == Role::Secret) layout.closed.erase(info.key);
        reveal_opened_seed_ = layout.closed.erase("seed") > 0;
        bring_forward(*active_game_);
    } else if (reveal_opened_seed_) {
        layout.closed.insert("seed");
    }
}

void Workbench::inform(std::string message) {
    post({.text = std::move(message)});
}

void Workbench::report(const Expected<void>& outcome) {
    if (!outcome) post({.text = text::sentence(outcome.error().message), .is_error = true});
}

void Workbench::warn_not_kept(const std::string& message) {
    if (!std::exchange(warned_not_kept_, true)) report(refuse(message));
}

void Workbench::post(Notice notice) {
    constexpr std::size_t most = 3;
    std::erase_if(notices, [&](const Notice& old) { return !old.is_error || old.text == notice.text; });
    if (notices.size() == most) notices.erase(notices.begin());
    notices.push_back(std::move(notice));
}

dock::Key Workbench::frontmost() const {
    const auto is_in_front = [this](const dock::Key& key) {
        const dock::Node* pane = layout.pane_of(key);
        return is_shown(key) && (pane == nullptr || pane->selected == key || !is_shown(pane->selected));
    };
    if (dock::Key board(active_game_->name); is_in_front(board)) return board;
    const auto found = std::ranges::find_if(windows_, is_in_front, &WindowInfo::key);
    return found == windows_.end() ? "" : found->key;
}

void Workbench::settle() {
    if (!is_shown(focus)) focus = frontmost();
    if (const WindowInfo* focused = window(focus)) {
        if (focused->game != nullptr) activate(*focused->game);
        layout.select(focus);
    }
    for (const WindowInfo& info : windows_) {
        const bool helps =
            info.role == Role::Secret ? revealed_ : info.role == Role::Coach && is_shown(info.key);
        if (helps) controller(*info.game).mark_assisted();
    }
}

} // namespace glassbox::gui
