// The best that anyone can do in a Roadster room: the chance of a win for a player who sees everything, and
// who takes as many turns as it needs.
//
// It is value iteration. Every position starts with a chance of 0, and takes the chance of its best move
// until none changes. The spent escape comes first, because the positions before it lead there.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "roadster/coach/knowledge.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {

class AllSeeing {
public:
    /// Only the cars of `room` matter.
    AllSeeing(const Rules& rules, const Layout& room)
        : rules_(rules), room_(room), his_moves_(rules.size, Grid<ElonMoves>(rules.size)) {
        Grid<double> cars(rules.size);
        cars[room.roadster] = cars[room.yugo] = cars[room.pinto] = 1;
        for_each_position([&](Cell player, Cell elon) {
            his_moves_[player][elon] = elon_moves(elon, player, rules.hunt, cars);
        });
    }

    /// The mean over every start of the player's and Elon's.
    [[nodiscard]] double chance_of_winning() const {
        const Chances escape_spent = while_awake(Grid<double>(rules_.size, 0));
        const Chances asleep = while_asleep(while_awake(after_bolting(escape_spent)));
        double sum = 0;
        int starts = 0;
        for_each_position([&](Cell player, Cell elon) {
            if (room_.has_car(player)) return;
            sum += asleep[player][elon];
            ++starts;
        });
        return sum / starts;
    }

private:
    using Chances = Grid<Grid<double>>; ///< Of a win, by the player's cell and then Elon's.

    template <class Visit>
    void for_each_position(Visit visit) const {
        for_each_cell(rules_.size, [&](Cell player) {
            for_each_cell(rules_.size, [&](Cell elon) {
                if (elon != player && !room_.has_car(elon)) visit(player, elon);
            });
        });
    }

    /// `chance_after(chances, player, elon, target)` is for a move to any cell but the Roadster's.
    template <class ChanceAfter>
    [[nodiscard]] Chances iterate(ChanceAfter chance_after) const {
        Chances chances(rules_.size, Grid<double>(rules_.size));
        for (double largest_gain = 1; largest_gain > 1e-7;) {
            largest_gain = 0;
            for_each_position([&](Cell player, Cell elon) {
                double best = 0;
                for (const Cell target : neighbours(player))
                    if (is_inside(target, rules_.size))
                        best = std::max(
                            best, target == room_.roadster ? 1 : chance_after(chances, player, elon, target));
                largest_gain = std::max(largest_gain, best - chances[player][elon]);
                chances[player][elon] = best;
            });
        }
        return chances;
    }

    /// `after_meeting` is the chance of a win after an encounter, by Elon's cell.
    [[nodiscard]] Chances while_awake(const Grid<double>& after_meeting) const {
        return iterate([&](const Chances& chances, Cell /*player*/, Cell elon, Cell target) {
            if (target == elon) return after_meeting[elon];
            if (room_.has_decoy(target)) return 0.0;
            const ElonMoves& moves = his_moves_[target][elon];
            const std::array<Cell, directions.size()> around = neighbours(elon);
            double chance = moves.stay * chances[target][elon];
            for (std::size_t way = 0; way < directions.size(); ++way) {
                if (moves.step[way] == 0) continue;
                const Cell to = around[way];
                chance +=
                    moves.step[way] * (reach(to, target) == 1 ? after_meeting[to] : chances[target][to]);
            }
            return chance;
        });
    }

    [[nodiscard]] Chances while_asleep(const Chances& awake) const {
        return iterate([&](const Chances& chances, Cell player, Cell elon, Cell target) {
            if (target == elon) return awake[player][elon];
            if (room_.has_decoy(target)) return rules_.decoys == Decoys::Catch ? 0 : awake[target][elon];
            const double wakes = wake_chance_under(rules_, reach(target, elon)) / 100.0;
            return (wakes * awake[target][elon]) + ((1 - wakes) * chances[target][elon]);
        });
    }

    [[nodiscard]] Grid<double> after_bolting(const Chances& escape_spent) const {
        Grid<double> means(rules_.size);
        Grid<int> landings(rules_.size);
        for_each_position([&](Cell player, Cell elon) {
            if (reach(player, elon) < bolt_reach || room_.has_car(player)) return;
            means[elon] += (escape_spent[player][elon] - means[elon]) / ++landings[elon];
        });
        return means;
    }

    Rules rules_;
    Layout room_;
    Grid<Grid<ElonMoves>> his_moves_; ///< By the player's cell and then Elon's.
};

} // namespace glassbox::roadster::coach
