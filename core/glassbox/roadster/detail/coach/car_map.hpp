// What hints and sightings tell about the three cars.
#pragma once

#include "glassbox/roadster/detail/coach/grid.hpp"
#include "glassbox/roadster/engine.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace glassbox::roadster::coach {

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
    [[nodiscard]] int decoys_seen() const { return (yugo_ ? 1 : 0) + (pinto_ ? 1 : 0); }

    /// For each cell, the chance that a car stands on it. It is 0 or 1 only where that is certain.
    [[nodiscard]] Grid<double> car_chances() const;

    bool operator==(const CarMap&) const = default;

private:
    enum class Spot : std::uint8_t { MaybeRoadster, MaybeDecoy, Empty, Decoy };

    void look(const View& view);
    void follow_hint(Cell from, Cell to, Hint hint);

    Grid<Spot> spots_;
    std::vector<Cell> roadster_cells_;
    std::optional<Cell> yugo_;
    std::optional<Cell> pinto_;
};

} // namespace glassbox::roadster::coach
