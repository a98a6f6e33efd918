// What hints and sightings tell about the three cars.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "roadster/coach/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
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

} // namespace glassbox::roadster::coach
