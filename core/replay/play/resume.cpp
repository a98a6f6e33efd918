#include "replay/play/resume.hpp"

#include "support/text/decode.hpp"
#include "support/text/format.hpp"

#include <ranges>

namespace glassbox::replay {
namespace {

constexpr int version = 1;

std::string value_of(const text::Pairs& pairs, std::string_view key) {
    const text::Pair* pair = text::find_pair(pairs, key);
    return pair == nullptr ? "" : pair->value;
}

std::string_view next_line(std::string_view& rest) {
    rest = text::trim(rest);
    return text::take_line(rest);
}

Expected<ReplacedLine> parse_replaced(std::string_view line, const Timeline& game) {
    const text::Pairs pairs = text::read_pairs(line);
    const std::string moves = value_of(pairs, "moves");
    const std::unique_ptr<Timeline> trial = game.kind().start(game.seed(), game.settings()).value();
    for (const std::string_view move : game.kind().split_moves(moves))
        if (const Expected<void> played = trial->play_written(move, IfRefused::Skip); !played)
            return std::unexpected(played.error());
    return text::parse_number("fork", value_of(pairs, "fork"), 0, max_turns).transform([&](Position fork) {
        return ReplacedLine{.moves = trial->moves(), .fork = fork};
    });
}

} // namespace

std::string write_paused(const Controller& controller) {
    const Timeline& timeline = controller.timeline();
    std::string written = text::format("resume={} cursor={} counted={} played={}\n{}\n", version,
                                       timeline.cursor(), text::yes_or_no(controller.status().counted),
                                       text::yes_or_no(controller.status().played_here), controller.record());
    // Oldest first, the order in which they are kept again.
    for (const ReplacedLine& line : std::views::reverse(timeline.replaced_lines()))
        written += text::format("fork={} moves={}\n", line.fork, line.moves);
    return written;
}

Expected<PausedGame> parse_paused(std::string_view bytes, const GameKind& kind) {
    const std::string decoded = text::decode(bytes);
    std::string_view rest = decoded;
    const text::Pairs header = text::read_pairs(next_line(rest));
    if (!text::parse_number("", value_of(header, "resume"), 1, version))
        return refuse("it is not a saved game that this version of Glassbox knows");
    std::expected<Record, RecordError> record = read_record(next_line(rest), {&kind});
    if (!record) return std::unexpected(record.error().cause);
    Timeline& timeline = *record->timeline;

    GameStatus status{.assisted = record->remarks.assisted || timeline.placed_by_hand()};
    Expected<void> read =
        text::store(status.counted, text::parse_yes_or_no("counted", value_of(header, "counted")))
            .and_then([&] {
                return text::store(status.played_here,
                                   text::parse_yes_or_no("played", value_of(header, "played")));
            })
            .and_then(
                [&] { return text::parse_number("cursor", value_of(header, "cursor"), 0, timeline.last()); })
            .transform([&](Position cursor) { timeline.seek(cursor); });
    for (std::size_t kept = 0; read && !rest.empty() && kept < Timeline::max_replaced_lines; ++kept)
        read = parse_replaced(next_line(rest), timeline).transform([&](ReplacedLine line) {
            timeline.keep_replaced(std::move(line));
        });
    return read.transform([&] { return PausedGame{std::move(record->timeline), status}; });
}

} // namespace glassbox::replay
