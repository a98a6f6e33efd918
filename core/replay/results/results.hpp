// A class's games, gathered from whatever they were handed in as.
#pragma once

#include "replay/records/record.hpp"
#include "replay/tutor.hpp"
#include "support/files/files.hpp"

#include <map>

namespace glassbox::results {

inline constexpr std::size_t max_source_bytes = 32 * files::mebibyte;

/// A file, or pasted text.
struct Source {
    std::string name;
    std::string bytes;
};

/// One record. Whatever a damaged one does not tell is empty.
struct Entry {
    std::string name;
    std::string file;
    int line = 0;
    const replay::GameKind* kind = nullptr;
    std::optional<Seed> seed;
    std::optional<replay::Standing> end; ///< As the moves give it, whatever the record claims.
    std::optional<int> par;              ///< Also empty where the coach does not win.
    bool assisted = false;
    std::string first_move;
    std::string problem;
    std::string record; ///< To watch it by.

    /// It replays, and as it claims.
    [[nodiscard]] bool verified() const { return problem.empty(); }
};

struct Results {
    std::vector<Entry> entries;
    std::vector<std::string> warnings; ///< About files and rows that hold no record.
};

class Collector {
public:
    explicit Collector(replay::Tutors tutors) : tutors_(std::move(tutors)) {}

    /// Stops early once `progress` is cancelled.
    void add(const Source& source, Progress& progress);

    [[nodiscard]] Results take() { return std::move(results_); }

private:
    /// Says whether it found any. `common` has what the records there share.
    bool add_records(std::string decoded, const Entry& common, Progress& progress);
    void describe_game(Entry& entry, replay::Timeline& game, Progress& progress);

    replay::Tutors tutors_;
    std::map<const replay::GameKind*, replay::ParFinder> par_finders_;
    Results results_;
};

/// The file itself, or all that are in the folder and under it, in order and without hidden ones.
[[nodiscard]] Expected<std::vector<files::Path>> files_in(const files::Path& path);

} // namespace glassbox::results
