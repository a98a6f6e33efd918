// Time travel: a start, a line of moves and a cursor. This part is the same for every game.
#pragma once

#include "game/kind.hpp"
#include "game/seeds.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace glassbox {

/// A place on a timeline: 0 is the start, and n is the place after the nth move. Quitting is a move.
using Position = int;

/// Names a line of moves. No two lines, of any two timelines, share one, and none has 0.
using Revision = std::uint64_t;

/// One place on one line. Whatever was worked out from a game holds for as long as its moment is the same.
struct Moment {
    Revision revision = 0;
    Position cursor = 0;

    bool operator==(const Moment&) const = default;
};

/// Keeps members in the order in which they were added.
using Json = nlohmann::ordered_json;

/// What to do with a move that is well written, but that the engine refuses, such as one into a wall.
enum class IfRefused { Skip, Fail };

/// Where a game's set-up came from. Whoever placed one by hand knows it, but a puzzle's player does not.
enum class Origin { Dealt, Hand, Puzzle };

struct GameProgress {
    Result result = Result::Playing;
    int turns = 0;

    [[nodiscard]] bool is_over() const { return result != Result::Playing; }
};

/// One member of a game's state, in words.
struct Field {
    std::string_view name;
    std::string value;
    std::string_view meaning;
};

struct ExplainedDraw {
    Position position = 0;
    Draw draw;
    std::string meaning;
};

/// Moves that gave way to a move made in the past.
struct ReplacedLine {
    std::string moves; ///< From the start, as in a record.
    bool is_watched = false;

    bool operator==(const ReplacedLine&) const = default;
};

enum class Reveal { Off, On };

class Narrator;

class Timeline {
public:
    static constexpr std::size_t max_replaced_lines = 100;
    static constexpr std::size_t max_replaced_bytes = 8'000'000;

    Timeline() = default;
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    virtual ~Timeline() = default;

    // How the game began.
    [[nodiscard]] virtual const GameKind& kind() const = 0;
    [[nodiscard]] virtual Seed seed() const = 0;
    /// The rules that are not the default.
    [[nodiscard]] virtual text::Pairs rules() const = 0;
    [[nodiscard]] const Level& level() const { return level_of(kind(), rules()); }
    [[nodiscard]] virtual Origin origin() const = 0;
    /// The rules, and then the set-up unless the seed dealt it.
    [[nodiscard]] text::Pairs settings() const { return settings_as(origin()); }
    /// The settings that would start this game with another origin.
    [[nodiscard]] text::Pairs settings_as(Origin wanted) const;
    /// The same game at its start.
    [[nodiscard]] std::unique_ptr<Timeline> restarted() const {
        return kind().start(seed(), settings()).value();
    }

    // What the player may know. None of these costs more on a longer line, except the moves.
    [[nodiscard]] Position last() const { return static_cast<Position>(revisions_.size()) - 1; }
    [[nodiscard]] std::string moves() const { return moves_until(last()); }
    [[nodiscard]] virtual std::string moves_until(Position end) const = 0;
    [[nodiscard]] virtual GameProgress game_progress_at(Position position) const = 0;
    [[nodiscard]] virtual std::string label_at(Position position) const = 0;
    [[nodiscard]] virtual std::vector<Field> known_fields_at(Position position) const = 0;
    /// `breakpoint` is an index into `kind().breakpoints`.
    [[nodiscard]] virtual bool breaks_at(Position position, std::size_t breakpoint) const = 0;

    // What only the developer panels may show.
    [[nodiscard]] virtual std::vector<Field> hidden_fields_at(Position position) const = 0;
    [[nodiscard]] virtual int draws_until(Position position) const = 0;
    [[nodiscard]] virtual ExplainedDraw draw(int index) const = 0;
    /// The set-up at the start, on one line.
    [[nodiscard]] virtual std::string describe_setup() const = 0;
    /// Adds the game's own members for the state at the cursor.
    virtual void add_json(Json& json) const = 0;

    /// The test that these values of `kind().seed_filters` make, under this game's rules.
    [[nodiscard]] virtual Expected<SeedTest> seed_test(std::span<const text::Pair> filters) const = 0;

    /// The timeline must outlive it.
    [[nodiscard]] virtual std::unique_ptr<Narrator> narrator(text::Printer printer, Reveal reveal) const = 0;

    [[nodiscard]] Position cursor() const { return cursor_; }
    [[nodiscard]] GameProgress game_progress() const { return game_progress_at(cursor_); }
    /// Whether the line's last move ends the game, wherever the cursor is.
    [[nodiscard]] bool has_ended() const { return game_progress_at(last()).is_over(); }
    /// Stops at either end. Nothing else changes.
    void seek(Position position);

    /// Cuts the value of `moves` into one piece for each move.
    [[nodiscard]] virtual std::vector<std::string_view> split_moves(std::string_view written) const = 0;
    /// Plays one move as a record writes it, at the cursor.
    [[nodiscard]] virtual Expected<void> play_written(std::string_view move, IfRefused if_refused) = 0;
    [[nodiscard]] virtual Expected<void> quit() = 0;

    /// Forgets the line's last move, without keeping it as a replaced line.
    void drop_last_move() { cut_after(last() - 1); }

    /// The latest comes first.
    [[nodiscard]] const std::vector<ReplacedLine>& replaced_lines() const { return replaced_; }
    /// Past either limit, the line with the fewest moves of its own is dropped.
    void keep_replaced(ReplacedLine line);
    /// The last position that these moves share with the current line.
    [[nodiscard]] Position fork_of(std::string_view other) const;
    /// Whether the current line or a replaced one begins with these moves.
    [[nodiscard]] bool has_line(std::string_view start) const;
    /// Swaps the current line for a replaced one, and goes to its end.
    [[nodiscard]] Expected<void> bring_back(std::size_t index);

    /// Whether the line came from a record. The screen then keeps its moves back until they are reached.
    [[nodiscard]] bool is_watched() const { return is_watched_; }
    void set_watched(bool is_watched) { is_watched_ = is_watched; }

    [[nodiscard]] Revision revision() const { return revisions_.back(); }
    [[nodiscard]] Moment moment() const { return {revision(), cursor_}; }
    /// The revision of the line as far as `position`. While it stays the same, so do the moves up to there.
    [[nodiscard]] Revision revision_at(Position position) const { return revisions_.at(position); }

protected:
    /// Makes room for a move at the cursor, and counts that move as made.
    void begin_move();

private:
    void cut_after(Position position);
    [[nodiscard]] virtual std::string write_setup() const = 0;
    virtual void drop_states_after(Position position) = 0;
    static Revision next_revision();

    Position cursor_ = 0;
    bool is_watched_ = false;
    std::vector<ReplacedLine> replaced_;
    std::vector<Revision> revisions_{next_revision()}; ///< One for each position.
};

/// A game's side of the dialogue on the console. It watches a timeline and prints, while `glassbox play`
/// reads the answers and makes the moves. This one serves any game; a game derives from it to say more.
class Narrator {
public:
    Narrator(const Timeline& timeline, text::Printer printer, Reveal reveal)
        : timeline_(timeline), printer_(printer), reveal_(reveal) {}
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;
    virtual ~Narrator() = default;

    /// For a screen reader: no grid, no lines, and no signs that it would skip or spell out.
    void use_only_words() { is_only_words_ = true; }

    virtual void begin();
    virtual void before_move() {}
    [[nodiscard]] virtual std::string_view prompt() const { return "Move: "; }
    /// The moves in an answer, each as a record writes it, or the sentence that refuses them all.
    [[nodiscard]] virtual Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const;
    virtual void after_move() { say(timeline_.label_at(timeline_.cursor())); }
    virtual void end() { say("Set-up: " + timeline_.describe_setup()); }
    /// Says how the game stands, to a player who has lost track.
    virtual void recap();

protected:
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const text::Printer& printer() const { return printer_; }
    [[nodiscard]] bool is_revealed() const { return reveal_ == Reveal::On; }
    [[nodiscard]] bool is_only_words() const { return is_only_words_; }
    void say(std::string_view line = {}, text::Ink ink = text::Ink::Plain) const {
        printer_.say(printer_.inked(line, ink));
    }

private:
    const Timeline& timeline_;
    text::Printer printer_;
    Reveal reveal_;
    bool is_only_words_ = false;
};

} // namespace glassbox
