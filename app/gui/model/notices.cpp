#include "gui/model/notices.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace glassbox::gui {

void Notices::inform(std::string message) {
    post({.text = std::move(message)});
}

void Notices::offer(std::string message, const char* button, Command command) {
    post({.text = std::move(message), .button = button, .command = std::move(command)});
}

void Notices::report(const Expected<void>& outcome) {
    if (!outcome) post({.text = text::sentence(outcome.error().message), .is_error = true});
}

void Notices::warn_not_kept(const std::string& message) {
    if (!std::exchange(warned_not_kept_, true)) report(refuse(message));
}

void Notices::warn_if_not_kept(const Expected<void>& written) {
    if (!written) warn_not_kept("games and settings are not being kept: " + written.error().message);
}

void Notices::post(Notice notice) {
    constexpr std::size_t most = 3;
    std::erase_if(list_, [&](const Notice& old) {
        const bool stays = old.is_error || (old.command && (!old.shown_at || notice.command));
        return !stays || old.text == notice.text;
    });
    if (list_.size() == most) list_.erase(list_.begin());
    list_.push_back(std::move(notice));
}

std::optional<double> Notices::age(double now, Moment game) {
    const auto time_left = [&](const Notice& notice) {
        return *notice.shown_at + (notice.command && notice.shown_on == game ? 15 : 3) - now;
    };
    for (Notice& notice : list_)
        if (!notice.shown_at) std::tie(notice.shown_at, notice.shown_on) = std::pair(now, game);
    std::erase_if(list_, [&](const Notice& notice) { return !notice.is_error && time_left(notice) <= 0; });
    std::optional<double> wait;
    for (const Notice& notice : list_)
        if (!notice.is_error) wait = std::min(wait.value_or(time_left(notice)), time_left(notice));
    return wait;
}

} // namespace glassbox::gui
