#include "program/trace.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace glassbox::program {

void Trace::add(Turn turn) {
    // The line that waited for this input goes on.
    if (!steps_.empty()) steps_.push_back(steps_.back());
    std::vector<std::pair<StepNumber, std::string>> pieces;
    for (const LogEntry& entry : std::exchange(turn.output.log, {})) {
        const StepNumber step = static_cast<StepNumber>(steps_.size()) - 1;
        switch (entry.kind) {
        case LogEntry::Word: note(words_[entry.key], entry.value); break;
        case LogEntry::Line: steps_.push_back({entry.key, entry.value}); break;
        case LogEntry::Block:
            if (step >= 0) note(blocks_[entry.key], entry.value); // The globals come before the first step.
            break;
        case LogEntry::Free:
            note(blocks_[entry.key], 0);
            for (Address offset = 0; offset < entry.value; offset += 8) {
                const auto word = words_.find(entry.key + offset);
                if (word == words_.end() || !word->second.back().is_known) break;
                note(word->second, std::nullopt);
            }
            break;
        case LogEntry::Draw: draws_.push_back({step, entry.value}); break;
        case LogEntry::Text:
            if (pieces.empty() || pieces.back().first != step) pieces.emplace_back(step, "");
            pieces.back().second.append(std::bit_cast<std::array<char, 8>>(entry.value).data(),
                                        static_cast<std::size_t>(std::min<std::uint64_t>(entry.key, 8)));
            break;
        default:
            if (!has_gap(turns())) turns_with_gaps_.push_back(turns());
            if (entry.value != 0) full_at_turn_ = std::min(full_at_turn_, turns());
        }
    }
    place_text(turn.output.text, pieces);
    turn_ends_.push_back(static_cast<StepNumber>(steps_.size()) - 1);
    recording_.turns.push_back(std::move(turn));
}

void Trace::note(std::vector<Change>& history, std::optional<std::uint64_t> value) const {
    const StepNumber step = static_cast<StepNumber>(steps_.size()) - 1;
    if (!history.empty() && history.back().step == step) history.pop_back();
    history.push_back({step, value.has_value(), value.value_or(0)});
}

/// The terminal drops escapes and adds what went to cerr, so each piece is searched for, a little way ahead.
void Trace::place_text(std::string_view text, const std::vector<std::pair<StepNumber, std::string>>& pieces) {
    constexpr std::size_t furthest = 2000;
    std::vector<Event>& prints = prints_.emplace_back();
    std::size_t offset = 0;
    for (const auto& [step, piece] : pieces)
        for (const std::string_view line : text::split(piece, "\r\n")) {
            const std::string shown = as_displayed(line);
            const std::size_t found = text.substr(offset, furthest + shown.size()).find(shown);
            if (shown.empty() || found == std::string_view::npos) continue;
            if (prints.empty() || prints.back().step != step) prints.push_back({step, offset + found});
            offset += found + shown.size();
        }
}

int Trace::turn_of(StepNumber step) const {
    return static_cast<int>(std::ranges::lower_bound(turn_ends_, step) - turn_ends_.begin());
}

Place Trace::place_at(StepNumber step) const {
    return step < 0 || !symbols_ ? Place{} : symbols_->place_at(code_at(step));
}

bool Trace::has_gap(int turn) const {
    return std::ranges::binary_search(turns_with_gaps_, turn);
}

std::span<const Trace::Event> Trace::draws_until(StepNumber step) const {
    return {draws_.begin(), std::ranges::upper_bound(draws_, step, {}, &Event::step)};
}

std::optional<StepNumber> Trace::printer_of(int turn, std::size_t offset) const {
    const std::vector<Event>& prints = prints_.at(turn);
    const auto next = std::ranges::upper_bound(prints, offset, {}, &Event::number);
    return next == prints.begin() || has_gap(turn) ? std::nullopt : std::optional(std::prev(next)->step);
}

std::size_t Trace::printed_at(StepNumber step) const {
    const std::vector<Event>& prints = prints_.at(turn_of(step));
    const auto next = std::ranges::upper_bound(prints, step, {}, &Event::step);
    return next == prints.end() ? std::string::npos : static_cast<std::size_t>(next->number);
}

const Trace::Change* Trace::latest(const Histories& histories, Address address, StepNumber step) {
    const auto history = histories.find(address);
    if (history == histories.end()) return nullptr;
    const auto next = std::ranges::upper_bound(history->second, step, {}, &Change::step);
    return next == history->second.begin() || !std::prev(next)->is_known ? nullptr : &*std::prev(next);
}

std::optional<std::string> Trace::read(Bytes bytes, StepNumber step) const {
    const auto size = static_cast<std::size_t>(bytes.size);
    for (const auto& [start, contents] : symbols_->constants)
        if (bytes.start - start < contents.size() && bytes.size <= contents.size() - (bytes.start - start))
            return contents.substr(static_cast<std::size_t>(bytes.start - start), size);
    const std::size_t lead = bytes.start % 8;
    std::string words;
    for (Address address = bytes.start - lead; words.size() < lead + size; address += 8) {
        const Change* const word = latest(words_, address, step);
        if (word == nullptr) return std::nullopt;
        words.append(std::bit_cast<std::array<char, 8>>(word->value).data(), 8);
    }
    return words.substr(lead, size);
}

std::uint64_t Trace::block_at(Address start, StepNumber step) const {
    const Change* const block = latest(blocks_, start, step);
    return block == nullptr ? 0 : block->value;
}

std::optional<StepNumber> Trace::find_change(std::span<const Bytes> all, StepNumber from,
                                             Towards direction) const {
    const int stride = direction == Towards::Past ? -1 : 1;
    std::optional<StepNumber> nearest;
    for (const Bytes& bytes : all)
        for (Address address = bytes.start - (bytes.start % 8); address < bytes.start + bytes.size;
             address += 8) {
            const auto found = words_.find(address);
            if (found == words_.end()) break;
            // A neighbour may share the word.
            std::uint64_t mask = 0;
            for (Address byte = 0; byte < 8; ++byte)
                if (address + byte - bytes.start < bytes.size) mask |= std::uint64_t{0xff} << (8 * byte);
            const std::vector<Change>& history = found->second;
            const StepNumber first_after = direction == Towards::Past ? from + 1 : from;
            std::ptrdiff_t at =
                std::ranges::lower_bound(history, first_after, {}, &Change::step) - history.begin();
            for (at += std::min(stride, 0); at >= 0 && at < std::ssize(history); at += stride) {
                const Change& change = history[at];
                if (change.step < 0 || (nearest && (change.step - *nearest) * stride >= 0)) break;
                const bool is_new = at == 0 || history[at - 1].is_known != change.is_known;
                if (is_new || ((history[at - 1].value ^ change.value) & mask) != 0) nearest = change.step;
            }
        }
    return nearest;
}

} // namespace glassbox::program
