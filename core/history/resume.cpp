#include "history/resume.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <limits>
#include <ranges>
#include <tuple>

namespace glassbox {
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
    const std::unique_ptr<Timeline> trial = game.restarted();
    for (const std::string_view move : game.split_moves(moves))
        if (const Expected<void> played = trial->play_written(move, IfRefused::Skip); !played)
            return std::unexpected(played.error());
    return text::parse_number("fork", value_of(pairs, "fork"), 0, std::numeric_limits<Position>::max())
        .transform([&](Position fork) { return ReplacedLine{.moves = trial->moves(), .fork = fork}; });
}

/// Release 1 stored no id. A hash of the file serves as one, because it is the same at every start.
GameId id_from_text(std::string_view text) {
    GameId hash = 0xcbf29ce484222325; // FNV-1a
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
    return hash;
}

bool holds_game_under_way(const files::Path& file) {
    constexpr std::size_t longest_header = 512;
    const text::Pairs header =
        text::read_pairs(text::decode(files::read_part(file, 0, longest_header).value_or("")));
    return value_of(header, "played") == "yes" && value_of(header, "counted") == "no";
}

} // namespace

std::string write_paused(const Controller& controller) {
    const Timeline& timeline = controller.timeline();
    const GameStatus& status = controller.status();
    text::Pairs header{{"resume", std::to_string(version)},
                       {"cursor", std::to_string(timeline.cursor())},
                       {"counted", text::yes_or_no(status.counted)},
                       {"played", text::yes_or_no(status.played_here)},
                       {"id", write_game_id(status.id)}};
    if (status.watched) header.push_back({"watched", "yes"});
    if (!status.unaided_line.empty()) header.push_back({"unaided", status.unaided_line});
    std::string written = text::write_pairs(header) + '\n' + controller.record() + '\n';
    // Oldest first, the order in which they are kept again.
    for (const ReplacedLine& line : std::views::reverse(timeline.replaced_lines()))
        written += text::format("fork={} moves={}\n", line.fork, line.moves);
    return written;
}

Expected<OpenGame> parse_paused(std::string_view bytes, const GameKind& kind) {
    const std::string decoded = text::decode(bytes);
    std::string_view rest = decoded;
    const text::Pairs header = text::read_pairs(next_line(rest));
    if (!text::parse_number("", value_of(header, "resume"), 1, version))
        return refuse("it is not a saved game that this version of Glassbox knows");
    RecordOrError record = read_stored_record(next_line(rest), {&kind});
    if (!record) return std::unexpected(record.error().cause);
    Timeline& timeline = *record->timeline;

    GameStatus status{.id = parse_game_id("id", value_of(header, "id")).value_or(id_from_text(decoded)),
                      .assisted = record->metadata.assisted || timeline.origin() == Origin::Hand,
                      .watched = value_of(header, "watched") == "yes",
                      .resumed = true,
                      .unaided_line = value_of(header, "unaided"),
                      .player = record->metadata.name};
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
    return read.transform([&] { return OpenGame{std::move(record->timeline), status}; });
}

ResumeFile ResumeFile::claim(const files::Path& folder, const GameKind& kind) {
    constexpr int most_windows = 1000;
    std::optional<ResumeFile> first_free;
    files::Path path;
    for (int number = 1; number <= most_windows; ++number) {
        const std::string name =
            text::format("resume-{}{}", kind.name, number == 1 ? "" : text::format("-{}", number));
        const files::Path lock_path = folder / ('.' + name + ".lock");
        path = folder / (name + ".txt");
        std::error_code ignored;
        if (first_free && !std::filesystem::exists(path, ignored) &&
            !std::filesystem::exists(lock_path, ignored))
            break;

        // Where there can be no lock, the game's identity still keeps it from counting twice.
        std::ignore = files::create_folder_for(lock_path);
        files::File lock =
            files::require_ordinary("lock", lock_path) ? files::open(lock_path, "ab") : nullptr;
        if (lock && !files::try_lock(lock.get())) continue;
        ResumeFile free(path, std::move(lock));
        if (holds_game_under_way(path)) return free;
        if (!first_free) first_free = std::move(free);
    }
    return first_free ? *std::move(first_free) : ResumeFile(path, nullptr);
}

} // namespace glassbox
