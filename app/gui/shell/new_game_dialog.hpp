// Starts the active game afresh: on a level or under custom rules, and on a random, today's or a typed seed.
#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

class NewGameDialog {
public:
    explicit NewGameDialog(GameEntries games) : games_(std::move(games)) {}

    void draw(const AppState& bench, Requests& requests);

private:
    enum class SeedChoice { Random, Today, Typed };

    /// These two say whether the user wants to start at once.
    [[nodiscard]] bool draw_levels(const GameKind& kind, int columns);
    [[nodiscard]] bool draw_seed();
    void start(Requests& requests);

    GameEntries games_;
    const Level* level_ = nullptr;
    text::Pairs rules_;
    SeedChoice seed_choice_ = SeedChoice::Random;
    std::string typed_seed_;
    std::string problem_;
};

} // namespace glassbox::gui
