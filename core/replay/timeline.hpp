// Time travel: a start, a line of moves and a cursor. This part is the same for every game.
#pragma once

#include "replay/game_kind.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace glassbox::replay {

/// A moment on a timeline: 0 is the start, and n is the moment after the nth move. Quitting is a move.
using Position = int;

struct Standing {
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
    Position fork = 0; ///< Where play went another way.
};

class Timeline {
public:
    static constexpr std::size_t max_replaced_lines = 8;

    Timeline() = default;
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    virtual ~Timeline() = default;

    // How the game began.
    [[nodiscard]] virtual const GameKind& kind() const = 0;
    [[nodiscard]] virtual Seed seed() const = 0;
    /// Those that are not the default.
    [[nodiscard]] virtual text::Pairs rules() const = 0;
    /// The rules, and then the set-up if it was placed by hand.
    [[nodiscard]] virtual text::Pairs settings() const = 0;
    [[nodiscard]] virtual bool placed_by_hand() const = 0;

    // What the player may know. None of these costs more on a longer line, except `moves`.
    [[nodiscard]] virtual Position last() const = 0;
    [[nodiscard]] virtual std::string moves() const = 0;
    [[nodiscard]] virtual Standing standing_at(Position position) const = 0;
    [[nodiscard]] virtual std::string label_at(Position position) const = 0;
    [[nodiscard]] virtual std::vector<Field> known_fields_at(Position position) const = 0;
    /// `breakpoint` is an index into `kind().breakpoints`.
    [[nodiscard]] virtual bool breaks_at(Position position, std::size_t breakpoint) const = 0;

    // What only the developer panels may show.
    [[nodiscard]] virtual std::vector<Field> hidden_fields_at(Position position) const = 0;
    [[nodiscard]] virtual int draws_until(Position position) const = 0;
    [[nodiscard]] virtual ExplainedDraw draw(int index) const = 0;

    [[nodiscard]] Position cursor() const { return cursor_; }
    [[nodiscard]] Standing standing() const { return standing_at(cursor_); }
    /// Stops at either end. Nothing else changes.
    void seek(Position position);

    /// Plays one move as a record writes it, at the cursor. A move into a wall is skipped.
    [[nodiscard]] virtual Expected<void> play_written(std::string_view move) = 0;
    [[nodiscard]] virtual Expected<void> quit() = 0;

    /// The latest first.
    [[nodiscard]] const std::vector<ReplacedLine>& replaced_lines() const { return replaced_; }
    void keep_replaced(ReplacedLine line);
    /// Swaps the current line for a replaced one, and goes to its end.
    [[nodiscard]] Expected<void> bring_back(std::size_t index);

    /// Differs between any two lines of moves, of any two timelines, so it can key a cache.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

protected:
    /// Makes room for a move at the cursor, and counts that move as made.
    void begin_move();

private:
    virtual void cut_after(Position position) = 0;
    static std::uint64_t next_revision();

    Position cursor_ = 0;
    std::vector<ReplacedLine> replaced_;
    std::uint64_t revision_ = next_revision();
};

} // namespace glassbox::replay
