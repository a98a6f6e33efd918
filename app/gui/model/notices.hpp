// The messages at the foot of the window. News fades by itself; an error waits to be dismissed.
#pragma once

#include "game/timeline.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace glassbox::gui {

class AppState;

/// A change to be made later.
using Command = std::function<void(AppState&)>;

struct Notice {
    std::string text;
    bool is_error = false;
    const char* button = nullptr; ///< Offers `command`.
    Command command;
    std::optional<double> shown_at;
    Moment shown_on; ///< The active game's moment at that time.
};

class Notices {
public:
    void inform(std::string message);
    /// News with a button. It stays longer, unless the game goes on.
    void offer(std::string message, const char* button, Command command);
    void report(const Expected<void>& outcome);
    /// Reports that one of the user's files cannot be written. Only the first such warning is shown.
    void warn_not_kept(const std::string& message);
    void warn_if_not_kept(const Expected<void>& written);
    void dismiss() { list_.clear(); }

    /// Call when the list is drawn. Drops expired news, and gives the seconds until more expires.
    std::optional<double> age(double now, Moment game);

    [[nodiscard]] const std::vector<Notice>& list() const { return list_; }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] bool has_unseen() const { return !list_.empty() && !list_.back().shown_at; }

private:
    void post(Notice notice);

    std::vector<Notice> list_;
    bool warned_not_kept_ = false;
};

} // namespace glassbox::gui
