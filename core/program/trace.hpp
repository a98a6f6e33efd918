// A run with all that happened inside it: each line that ran, and what memory held after it. Nothing is run
// again to go back, so any moment costs the same to look at.
#pragma once

#include "program/program.hpp"

#include <span>
#include <unordered_map>

namespace glassbox::program {

/// Counts the lines that have run, from 0. At a step, its line has just run: up to its end, its next call or
/// its wait for input. A run that was not traced has no steps, and is always at -1.
using StepNumber = int;

struct Bytes {
    Address start = 0;
    std::uint64_t size = 0;
};

enum class Towards { Past, Future };

class Trace {
public:
    /// Something that a step did, and its number: what it drew, or where its text starts in the turn's.
    struct Event {
        StepNumber step = 0;
        std::uint64_t number = 0;
    };

    Trace() = default;
    /// `symbols` is null for a program that keeps no log.
    Trace(std::shared_ptr<const Symbols> symbols, const Start& start)
        : symbols_(std::move(symbols)), recording_{.start = start} {}

    void add(Turn turn);

    [[nodiscard]] const Symbols* symbols() const { return symbols_.get(); }
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] int turns() const { return static_cast<int>(recording_.turns.size()); }

    /// -1 for a turn before the first.
    [[nodiscard]] StepNumber end_of_turn(int turn) const { return turn < 0 ? -1 : turn_ends_.at(turn); }
    [[nodiscard]] int turn_of(StepNumber step) const;
    [[nodiscard]] Address code_at(StepNumber step) const { return steps_.at(step).code; }
    [[nodiscard]] Address frame_at(StepNumber step) const { return steps_.at(step).frame; }
    [[nodiscard]] Place place_at(StepNumber step) const;
    /// Whether the turn ran so long that some of its lines and draws were left out.
    [[nodiscard]] bool has_gap(int turn) const;
    /// Whether the log was full before the turn's end, so that its last step is not where it stands.
    [[nodiscard]] bool is_cut_off(int turn) const { return turn >= full_at_turn_; }

    [[nodiscard]] std::span<const Event> draws_until(StepNumber step) const;
    /// The step that printed the byte at `offset` of the turn's text, if that is known.
    [[nodiscard]] std::optional<StepNumber> printer_of(int turn, std::size_t offset) const;
    /// How much of its turn's text is there at this step.
    [[nodiscard]] std::size_t printed_at(StepNumber step) const;

    /// Empty if any of it was not watched, or had been freed.
    [[nodiscard]] std::optional<std::string> read(Bytes bytes, StepNumber step) const;
    /// The size of the heap block that starts here, or 0.
    [[nodiscard]] std::uint64_t block_at(Address start, StepNumber step) const;
    /// The nearest step that changed any of these bytes: `from` itself, or one in that direction.
    [[nodiscard]] std::optional<StepNumber> find_change(std::span<const Bytes> all, StepNumber from,
                                                        Towards direction) const;

private:
    struct Line {
        Address code = 0;
        Address frame = 0;
    };
    struct Change {
        StepNumber step = 0;
        bool is_known = true;
        std::uint64_t value = 0;
    };
    using Histories = std::unordered_map<Address, std::vector<Change>>;

    void note(std::vector<Change>& history, std::optional<std::uint64_t> value) const;
    void place_text(std::string_view text, const std::vector<std::pair<StepNumber, std::string>>& pieces);
    [[nodiscard]] static const Change* latest(const Histories& histories, Address address, StepNumber step);

    std::shared_ptr<const Symbols> symbols_;
    Recording recording_;
    std::vector<Line> steps_;
    std::vector<StepNumber> turn_ends_;
    Histories words_;
    Histories blocks_;
    std::vector<Event> draws_;
    std::vector<std::vector<Event>> prints_; ///< For each turn.
    std::vector<int> turns_with_gaps_;
    int full_at_turn_ = INT32_MAX;
};

} // namespace glassbox::program
