// All that a player with a perfect memory knows. It is made of views alone, so the coach cannot cheat.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "roadster/coach/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace glassbox::roadster::coach {

/// What hints and sightings tell about the three cars.
class CarMap {
public:
    explicit CarMap(const View& first);

    /// Takes in the view that follows `before`.
    void observe(const View& before, const View& now);

    /// Where the Roadster can still be, row by row. Never empty, and each cell is as likely as the next.
    [[nodiscard]] std::span<const Cell> roadster_cells() const { return roadster_cells_; }
    [[nodiscard]] bool may_hold_roadster(Cell cell) const { return spots_[cell] == Spot::MaybeRoadster; }

    /// Whether the Yugo or the Pinto was seen there.
    [[nodiscard]] bool has_decoy(Cell cell) const { return cell == yugo_ || cell == pinto_; }

    /// The Yugo's cell and the Pinto's, each once it has been seen.
    [[nodiscard]] std::array<std::optional<Cell>, 2> decoys() const { return {yugo_, pinto_}; }

    /// For each cell, the chance that a car stands on it. It is 0 or 1 only where that is certain.
    [[nodiscard]] const Grid<double>& car_chances() const { return car_chances_; }

    bool operator==(const CarMap&) const = default;

private:
    /// A cell that may hold the Roadster may hold a decoy instead.
    enum class Spot : std::uint8_t { MaybeRoadster, MaybeDecoy, Empty, Decoy };

    void look(const View& view);
    void follow_hint(Cell from, Cell to, Hint hint);
    void estimate_car_chances();

    Grid<Spot> spots_;
    Grid<double> car_chances_;
    std::vector<Cell> roadster_cells_;
    std::optional<Cell> yugo_;
    std::optional<Cell> pinto_;
};

/// Elon's next move as five chances, which add up to 1.
struct ElonMoves {
    std::array<double, directions.size()> step{}; ///< In the order of `Direction`; 0 into a wall.
    double stay = 0;                              ///< He is boxed in.
};

/// What he does from `elon` once the player has stepped to `player`. Exact where the cars beside him are
/// known.
[[nodiscard]] ElonMoves elon_moves(Cell elon, Cell player, int hunt, const Grid<double>& car_chances);

/// Where the cars and Elon may be. It is a value, so a copy keeps what was known at one turn.
class Knowledge {
public:
    explicit Knowledge(const View& first);

    /// Takes in the next view. Pass every view of the game in order, the last one too.
    void observe(const View& next);

    /// The latest view.
    [[nodiscard]] const View& view() const { return view_; }

    /// Where the Roadster can still be, and which decoys were seen.
    [[nodiscard]] const CarMap& cars() const { return cars_; }

    /// For each cell, the chance that Elon is on it. The chances add up to 1.
    [[nodiscard]] const Grid<double>& elon_chances() const { return elon_chances_; }

    bool operator==(const Knowledge&) const = default;

private:
    View view_;
    CarMap cars_;
    Grid<double> elon_chances_;
};

} // namespace glassbox::roadster::coach
