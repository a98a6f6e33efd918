#pragma once

#include "replay/play/scorekeeper.hpp"

namespace glassbox::gui {

/// One game of each kind, and the score of those that have ended.
class OpenGames {
public:
    OpenGames(replay::GameList kinds, const files::Path& data_folder,
              std::function<void(const std::string&)> warn)
        : kinds_(std::move(kinds)), score_(data_folder, std::move(warn)) {
        for (const replay::GameKind* kind : kinds_)
            controllers_.push_back(score_.control(kind->start(fresh_seed(), {}).value()));
    }

    [[nodiscard]] const replay::GameList& kinds() const { return kinds_; }

    [[nodiscard]] replay::Controller& controller(const replay::GameKind& kind) {
        return controllers_.at(index_of(kinds_, kind));
    }
    [[nodiscard]] const replay::Controller& controller(const replay::GameKind& kind) const {
        return controllers_.at(index_of(kinds_, kind));
    }

    [[nodiscard]] stats::Scorekeeper& score() { return score_; }
    [[nodiscard]] const stats::Scorekeeper& score() const { return score_; }

private:
    replay::GameList kinds_;
    stats::Scorekeeper score_;
    std::vector<replay::Controller> controllers_;
};

} // namespace glassbox::gui
