// The messages at the foot of the window. News fades by itself; an error waits to be dismissed.
#pragma once

#include "glassbox/game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace glassbox::gui {

struct Notice {
    std::string text;
    bool is_error = false;
    std::optional<double> shown_at;
};

class Notices {
public:
    void inform(std::string message);
    void report(const Expected<void>& outcome);
    /// Reports that one of the user's files cannot be written. Only the first such warning is shown.
    void warn_not_kept(const std::string& message);
    void dismiss() { list_.clear(); }

    /// Call when the list is drawn. Drops expired news, and gives the seconds until more expires.
    std::optional<double> age(double now);

    [[nodiscard]] const std::vector<Notice>& list() const { return list_; }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] bool has_unseen() const { return !list_.empty() && !list_.back().shown_at; }

private:
    void post(Notice notice);

    std::vector<Notice> list_;
    bool warned_not_kept_ = false;
};

} // namespace glassbox::gui
