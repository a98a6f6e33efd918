#pragma once

#include "replay/records/message.hpp"
#include "replay/records/words.hpp"

namespace glassbox::replay {

using Words = std::span<const Word>;

/// Whether the word at `index` is there, and is this key in any letter case.
[[nodiscard]] bool is_key(Words words, std::size_t index, std::string_view name);

/// Reads the runs of pairs in a message, taking each value as one game writes it.
class RunReader {
public:
    /// Where a run of pairs stands, from its first key up to the word after it.
    struct Run {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    RunReader(Words words, const GameKind& kind) : words_(words), kind_(kind) {}

    /// The run that holds the key at `anchor`. It starts no earlier than `from`.
    [[nodiscard]] Run run_around(std::size_t anchor, std::size_t from) const;
    [[nodiscard]] FoundRecord read(Run run) const;

    /// Refuses a run beside which stands what seems to be a part of it.
    [[nodiscard]] Expected<void> require_whole(Run run, const text::Pairs& pairs) const;

private:
    [[nodiscard]] bool is_own_key(std::size_t index) const;

    /// Whether an unknown pair is part of a sentence, with a blank line before the word at `border`.
    [[nodiscard]] bool is_in_other_paragraph(std::size_t key, std::size_t border) const;
    [[nodiscard]] bool starts_a_record(std::size_t key) const;
    [[nodiscard]] bool looks_like_moves(std::size_t index) const;
    [[nodiscard]] bool sentence_goes_on(std::size_t index) const;
    [[nodiscard]] std::string with_space(std::size_t index) const;

    /// Whether the word at `index` goes on with the value of `key`, which has begun.
    [[nodiscard]] bool continues(std::size_t key, std::size_t index) const;
    [[nodiscard]] std::size_t end_of_value(std::size_t key) const;

    /// The last few words of the moves, as far as they share the last one's line.
    [[nodiscard]] std::size_t first_loose_end(std::size_t key, std::size_t end) const;
    void describe_loose_ends(FoundRecord& found, std::size_t key, std::size_t loose, std::size_t end) const;

    Words words_;
    const GameKind& kind_;
};

} // namespace glassbox::replay
