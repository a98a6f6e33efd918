// A class's games, gathered from whatever they were handed in as.
#pragma once

#include "game/tutor.hpp"
#include "records/record.hpp"
#include "support/files.hpp"

#include <map>

namespace glassbox::results {

inline constexpr std::size_t max_source_bytes = 32 * files::mebibyte;

/// A file, or pasted text.
struct Source {
    std::string name;
    std::string bytes;
};

/// One record that was handed in. A damaged record leaves some members empty.
struct HandIn {
    std::string name;
    std::string file;
    int line = 0;
    const GameKind* kind = nullptr;
    std::optional<Seed> seed;
    std::optional<GameProgress> end; ///< As the moves give it, whatever the record claims.
    std::optional<int> par;          ///< Also empty where the coach does not win.
    bool assisted = false;
    std::string first_move;
    std::string problem;
    std::string record; ///< Written afresh, for opening the game.

    /// Whether the record replays as it claims.
    [[nodiscard]] bool verified() const { return problem.empty(); }
};

struct Results {
    std::vector<HandIn> entries;
    std::vector<std::string> warnings; ///< About files that are not UTF-8, and files and rows with no record.
};

class Collector {
public:
    explicit Collector(Tutors tutors) : tutors_(std::move(tutors)) {}

    /// Stops early once `progress` is cancelled.
    void add(const Source& source, Progress& progress);

    [[nodiscard]] Results take() { return std::move(results_); }

private:
    /// Says whether it found any record. Each entry starts as a copy of `common`.
    bool add_records(std::string decoded, const HandIn& common, Progress& progress);
    void describe_game(HandIn& entry, Timeline& game, Progress& progress);

    Tutors tutors_;
    std::map<const GameKind*, ParFinder> par_finders_;
    Results results_;
};

/// The file itself, or all that are in the folder and under it, in order and without hidden ones.
[[nodiscard]] Expected<std::vector<files::Path>> files_in(const files::Path& path);

// What a teacher wants to know of a class's games as a whole.

struct FirstMove {
    std::string move;
    int games = 0;
};

/// Of the verified records of one game.
struct Summary {
    int played = 0;
    int won = 0;
    int made_par = 0; ///< Wins in as few turns as the coach, or where the coach does not win.
    int assisted = 0;
    std::map<int, int> wins_by_turns;
    std::vector<FirstMove> first_moves; ///< The five commonest, in that order.
};

[[nodiscard]] Summary summarise(std::span<const HandIn> entries, const GameKind& kind);

/// As in "12 games: 10 won, 4 at par or better, 1 assisted".
[[nodiscard]] std::string describe(const Summary& summary);
/// As in "1 1 2 2 (7), 1 2 3 4 (3)".
[[nodiscard]] std::string describe(std::span<const FirstMove> moves);

/// As in "+2", "0" or "-1". Empty for a game that the player or the coach did not win.
[[nodiscard]] std::string against_par(const HandIn& entry);

[[nodiscard]] std::string to_csv(std::span<const HandIn> entries);

} // namespace glassbox::results
