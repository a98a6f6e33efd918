// Finding a record in an e-mail or a chat message.
//
// The record is the unbroken run of `key=value` pairs around the one that names a game. Its start is plain,
// but its end is not: a wrapped line of moves and a short word after them can look alike. So the finder hands
// such words back apart, with what they look like, and the reader settles it by the record's claims where it
// has any.
#pragma once

#include "game/kind.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

struct FoundRecord {
    enum class Likeness { Moves, Words, Either };

    text::Pairs pairs;
    /// What may be the last of the moves, each with the white space before it.
    std::vector<std::string> trailing_words;
    Likeness likeness = Likeness::Moves;
    bool sentence_goes_on = false; ///< Other words follow the loose ends, on their line.
    std::optional<Error> gap;      ///< Among many records: a part of this one seems to stand apart.
};

/// Empty when no pair names a game. Refuses two different records, and one that other words break in two.
[[nodiscard]] Expected<std::optional<FoundRecord>> find_record(std::string decoded, int first_line,
                                                               const GameList& games);

/// Calls `take` for each record of a message that may hold many, with its line, until that returns false.
/// One that is damaged does not affect the others.
void find_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(int line, const FoundRecord&)>& take);

/// Whether text is a record or holds one, be it good or bad, as opposed to being something else altogether.
[[nodiscard]] bool is_meant_as_record(std::string_view bytes, const GameList& games);

// A message cut into words, without what mail and chat programs put around them.

struct Word {
    std::string_view text; ///< Without the punctuation around it, but with a comma that ends it.
    int line = 0;
    bool is_key = false;  ///< An '=' follows it.
    bool is_last = false; ///< A full stop, a bracket, a quotation mark or a blank line follows it.
};

/// Blanks out the marks that quote a line, and web addresses, which hold pairs of their own. It also undoes
/// the encoding of a raw e-mail.
[[nodiscard]] std::string unquote(std::string decoded);

/// The words point into `message`. Comments are left out.
[[nodiscard]] std::vector<Word> split_words(std::string_view message, int first_line = 1);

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

} // namespace glassbox
