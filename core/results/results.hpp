// A class's games, gathered from whatever they were handed in as.
#pragma once

#include "game/tutor.hpp"
#include "records/record.hpp"
#include "results/form.hpp"

#include <map>

namespace glassbox::results {

inline constexpr std::size_t max_source_bytes = 32 * files::mebibyte;
/// Of a zip or a workbook once it is unpacked, and of all that the window is given at once.
inline constexpr std::size_t max_total_bytes = 256 * files::mebibyte;

/// A file, or pasted text.
struct Source {
    std::string name;
    std::string bytes;
};

/// One record that was handed in. A damaged record leaves some members empty.
struct HandIn {
    std::string name;
    std::string sender;    ///< Whom the form's row or the course site names. Empty where there is neither.
    bool is_named = false; ///< False where the name of a file or a folder stands in for the player's.
    std::string file;
    int line = 0;
    const GameKind* kind = nullptr;
    std::optional<Seed> seed;
    std::optional<GameProgress> end; ///< As the moves give it, whatever the record claims.
    std::optional<int> par;          ///< Also empty where the coach does not win.
    bool assisted = false;
    std::string first_move;
    std::string problem;
    std::string record;         ///< Written afresh, for opening the game.
    std::string homework;       ///< As `homework_of` gives it.
    std::string homework_title; ///< The game, its seed and its rules, in words.
    std::string note;           ///< Why it is not counted. `count` sets it.

    /// Whether the record replays as it claims.
    [[nodiscard]] bool verified() const { return problem.empty(); }
    [[nodiscard]] bool counted() const { return note.empty(); }
    /// The sender, if that is not the name.
    [[nodiscard]] std::string other_name() const {
        return text::lower(sender) == text::lower(name) ? "" : sender;
    }
};

/// A short label that is equal for equal set-ups and rules, and does not spell the set-up out.
[[nodiscard]] std::string homework_of(const Timeline& game);

struct Results {
    std::vector<HandIn> entries;
    std::vector<std::string> warnings; ///< About files that are not UTF-8, and files and rows with no record.
    std::vector<std::string> columns;  ///< The titles of the forms' columns, each once.
    bool is_whole = true;              ///< False if a warning is about something that could not be read.
};

class Collector {
public:
    /// `name_column` is the title of the forms' column of names, where the teacher has picked one.
    explicit Collector(Tutors tutors, std::string_view name_column = {})
        : tutors_(std::move(tutors)), name_column_(text::lower(clean_name(name_column))) {}

    /// Stops early once `progress` is cancelled.
    void add(const Source& source, Progress& progress);

    /// Its entries are counted, with no homework set.
    [[nodiscard]] Results take();

private:
    /// `room` is how much more may be unpacked.
    void add_file(const Source& source, int depth, std::uint64_t& room, Progress& progress);
    Expected<void> add_zip(const Source& zip, int depth, std::uint64_t& room, Progress& progress);
    void add_text(const Source& source, Progress& progress);
    void add_form(const Form& form, const HandIn& common, Progress& progress);
    /// Says whether it found any record. Each entry starts as a copy of `common`.
    bool add_records(std::string decoded, const HandIn& common, Progress& progress);
    void describe_game(HandIn& entry, Timeline& game, Progress& progress);

    Tutors tutors_;
    std::string name_column_;
    std::map<const GameKind*, ParFinder> par_finders_;
    Results results_;
};

/// The file itself, or all that are in the folder and under it, in order and without hidden ones.
[[nodiscard]] Expected<std::vector<files::Path>> files_in(const files::Path& path);

/// Whether this is C, C++, Python or Java source, or a folder or a zip that holds some, even in another zip.
[[nodiscard]] bool holds_source(const files::Path& path);

/// A message that repeats one record, as a reply does by quoting it, holds only one.
[[nodiscard]] bool holds_several_records(std::string_view bytes, const GameList& games);

/// Whether this is a form's table, a text with several records, or a folder or a zip of documents.
[[nodiscard]] bool is_class(const files::Path& path, const GameList& games);

// What a teacher wants to know of a class's games as a whole.

/// Gives a note to each entry that is not counted. Of one student's tries at a homework, the first that was
/// finished counts, or else the first. If `homework` is given, no other counts.
void count(std::span<HandIn> entries, std::string_view homework = {});

struct FirstMove {
    std::string move;
    int games = 0;
};

/// Of the counted games of one homework.
struct Summary {
    std::string homework;
    std::string title;
    int played = 0;
    int won = 0;
    int made_par = 0; ///< Wins in as few turns as the coach, or where the coach does not win.
    int assisted = 0;
    std::map<int, int> wins_by_turns;
    std::vector<FirstMove> first_moves; ///< The five commonest, in that order.
};

/// The homework with the most games comes first.
[[nodiscard]] std::vector<Summary> summarise(std::span<const HandIn> entries);

/// As in "12 games: 10 won, 4 at par or better, 1 assisted".
[[nodiscard]] std::string describe(const Summary& summary);
/// As in "1 1 2 2 (7), 1 2 3 4 (3)".
[[nodiscard]] std::string describe(std::span<const FirstMove> moves);

/// As in "+2", "0" or "-1". Empty for a game that the player or the coach did not win.
[[nodiscard]] std::string against_par(const HandIn& entry);

[[nodiscard]] std::string to_csv(std::span<const HandIn> entries);

} // namespace glassbox::results
