// Games between two starts of the program. Each has a file of its own, which holds all that a record leaves
// out: the game's identity, its cursor, its status and its replaced lines. Any number of windows may show it.
#pragma once

#include "history/controller.hpp"

namespace glassbox {

[[nodiscard]] std::string write_paused(const OpenGame& game);
[[nodiscard]] Expected<OpenGame> parse_paused(std::string_view bytes, const GameKind& kind);

class StoredGames {
public:
    /// How many games of each kind are kept besides those under way, which all are.
    static constexpr std::size_t max_spare = 20;

    /// `report` is told of a file that cannot be used.
    StoredGames(files::Path folder, std::function<void(const Expected<void>&)> report)
        : folder_(std::move(folder)), report_(std::move(report)) {}

    /// The game with this id. Failing that, the latest one under way, or else the latest.
    [[nodiscard]] std::optional<OpenGame> to_resume(const GameKind& kind, GameId id) const;
    /// The game that a link or a file stands for: one that was played from its start or from a later moment,
    /// or one that was opened from the same record. A game that has ended is not found by its start.
    [[nodiscard]] std::optional<OpenGame> find(const Record& record) const;
    /// The games under way, from the latest to the one that has waited longest.
    [[nodiscard]] std::vector<GameId> under_way(const GameKind& kind) const;

    /// Takes in what other windows have stored. Where both have moved, both lines are kept.
    void refresh(OpenGame& game) const;
    [[nodiscard]] Expected<void> store(OpenGame& game) const;

private:
    struct Header {
        files::Path path;
        GameStatus status;
    };

    /// Games under way come first, and then the latest.
    [[nodiscard]] std::vector<Header> headers(const GameKind& kind) const;
    [[nodiscard]] std::optional<OpenGame> load(const files::Path& path, const GameKind& kind) const;
    void pull(OpenGame& game, const GameKind& kind) const;

    files::Path folder_;
    std::function<void(const Expected<void>&)> report_;
};

} // namespace glassbox
