#pragma once

#include "history/scorekeeper.hpp"

namespace glassbox::gui {

/// One game of each kind, and the score of those that have ended.
class OpenGames {
public:
    OpenGames(GameList kinds, const files::Path& data_folder, std::function<void(const std::string&)> warn)
        : kinds_(std::move(kinds)), score_(data_folder, std::move(warn)) {
        for (const GameKind* kind : kinds_) {
            own_.push_back(score_.control(kind->start(fresh_seed(), {}).value()));
            lent_.emplace_back(
                kind->start(0, {}).value(),
                Counting{.count = [](const Timeline&, const GameStatus&) {}, .take_back = [](GameId) {}});
        }
    }

    [[nodiscard]] const GameList& kinds() const { return kinds_; }

    [[nodiscard]] Controller& controller(const GameKind& kind) {
        return (is_lending_ ? lent_ : own_).at(index_of(kinds_, kind));
    }
    [[nodiscard]] const Controller& controller(const GameKind& kind) const {
        return (is_lending_ ? lent_ : own_).at(index_of(kinds_, kind));
    }

    /// A lesson is lent games that do not count, and leaves the user's own as they are.
    void lend(bool is_lending) { is_lending_ = is_lending; }
    [[nodiscard]] Controller& own(const GameKind& kind) { return own_.at(index_of(kinds_, kind)); }

    [[nodiscard]] stats::Scorekeeper& score() { return score_; }
    [[nodiscard]] const stats::Scorekeeper& score() const { return score_; }

private:
    GameList kinds_;
    stats::Scorekeeper score_;
    std::vector<Controller> own_;
    std::vector<Controller> lent_;
    bool is_lending_ = false;
};

} // namespace glassbox::gui
