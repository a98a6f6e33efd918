#pragma once

#include "replay/play/scorekeeper.hpp"

namespace glassbox::gui {

/// One game of each kind, and the score of those that have ended.
class OpenGames {
public:
    OpenGames(replay::GameList kinds, const files::Path& data_folder,
              std::function<void(const std::string&)> warn)
        : kinds_(std::move(kinds)), score_(data_folder, std::move(warn)) {
        for (const replay::GameKind* kind : kinds_) {
            own_.push_back(score_.control(kind->start(fresh_seed(), {}).value()));
            lent_.emplace_back(
                kind->start(0, {}).value(),
                replay::Counting{.count = [](const replay::Timeline&, const replay::GameStatus&) {},
                                 .take_back = [](replay::GameId) {}});
        }
    }

    [[nodiscard]] const replay::GameList& kinds() const { return kinds_; }

    [[nodiscard]] replay::Controller& controller(const replay::GameKind& kind) {
        return (is_lending_ ? lent_ : own_).at(index_of(kinds_, kind));
    }
    [[nodiscard]] const replay::Controller& controller(const replay::GameKind& kind) const {
        return (is_lending_ ? lent_ : own_).at(index_of(kinds_, kind));
    }

    /// A lesson is lent games that do not count, and leaves the user's own as they are.
    void lend(bool is_lending) { is_lending_ = is_lending; }
    [[nodiscard]] replay::Controller& own(const replay::GameKind& kind) {
        return own_.at(index_of(kinds_, kind));
    }

    [[nodiscard]] stats::Scorekeeper& score() { return score_; }
    [[nodiscard]] const stats::Scorekeeper& score() const { return score_; }

private:
    replay::GameList kinds_;
    stats::Scorekeeper score_;
    std::vector<replay::Controller> own_;
    std::vector<replay::Controller> lent_;
    bool is_lending_ = false;
};

} // namespace glassbox::gui
