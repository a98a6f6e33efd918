#include "gui/model/notices.hpp"

#include "support/text.hpp"

#include <utility>

namespace glassbox::gui {

void Notices::inform(std::string message) {
    post({.text = std::move(message)});
}

void Notices::report(const Expected<void>& outcome) {
    if (!outcome) post({.text = text::sentence(outcome.error().message), .is_error = true});
}

void Notices::warn_not_kept(const std::string& message) {
    if (!std::exchange(warned_not_kept_, true)) report(refuse(message));
}

void Notices::post(Notice notice) {
    constexpr std::size_t most = 3;
    std::erase_if(list_, [&](const Notice& old) { return !old.is_error || old.text == notice.text; });
    if (list_.size() == most) list_.erase(list_.begin());
    list_.push_back(std::move(notice));
}

std::optional<double> Notices::age(double now) {
    constexpr double lifetime = 3;
    for (Notice& notice : list_) notice.shown_at = notice.shown_at.value_or(now);
    std::erase_if(
        list_, [&](const Notice& notice) { return !notice.is_error && now >= *notice.shown_at + lifetime; });
    // `post` drops older news, so only the last notice can expire.
    if (list_.empty() || list_.back().is_error) return std::nullopt;
    return *list_.back().shown_at + lifetime - now;
}

} // namespace glassbox::gui
