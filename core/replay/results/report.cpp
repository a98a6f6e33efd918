#include "replay/results/report.hpp"

#include "support/text/csv.hpp"
#include "support/text/format.hpp"

namespace glassbox::results {

Summary summarise(std::span<const Entry> entries, const replay::GameKind& kind) {
    Summary summary;
    std::map<std::string_view, int> games_by_first_move;
    for (const Entry& entry : entries) {
        if (entry.kind != &kind || !entry.verified()) continue;
        ++summary.played;
        if (entry.assisted) ++summary.assisted;
        if (!entry.first_move.empty()) ++games_by_first_move[entry.first_move];
        if (entry.end->result != Result::Won) continue;
        ++summary.won;
        ++summary.wins_by_turns[entry.end->turns];
        if (!entry.par || entry.end->turns <= *entry.par) ++summary.made_par;
    }
    for (const auto& [move, games] : games_by_first_move)
        summary.first_moves.push_back({std::string(move), games});
    std::ranges::stable_sort(summary.first_moves, std::greater{}, &FirstMove::games);
    constexpr std::size_t most_moves = 5;
    summary.first_moves.resize(std::min(summary.first_moves.size(), most_moves));
    return summary;
}

std::string describe(const Summary& summary) {
    return text::format("{}: {} won, {} at par or better, {} assisted", text::counted(summary.played, "game"),
                        summary.won, summary.made_par, summary.assisted);
}

std::string describe(std::span<const FirstMove> moves) {
    std::string listed;
    for (const FirstMove& first : moves)
        listed += text::format("{}{} ({})", listed.empty() ? "" : ", ", first.move, first.games);
    return listed;
}

std::string against_par(const Entry& entry) {
    if (!entry.par || entry.end->result != Result::Won) return {};
    const int over = entry.end->turns - *entry.par;
    return (over > 0 ? "+" : "") + std::to_string(over);
}

std::string to_csv(std::span<const Entry> entries) {
    std::vector<text::Row> rows{
        {"name", "file", "game", "seed", "result", "turns", "par", "assisted", "verified", "problem"}};
    for (const Entry& entry : entries)
        rows.push_back({entry.name, entry.file, std::string(entry.kind != nullptr ? entry.kind->name : ""),
                        entry.seed ? std::to_string(*entry.seed) : "",
                        std::string(entry.end ? to_string(entry.end->result) : ""),
                        entry.end ? std::to_string(entry.end->turns) : "",
                        entry.par ? std::to_string(*entry.par) : "", text::yes_or_no(entry.assisted),
                        text::yes_or_no(entry.verified()), entry.problem});
    return text::to_csv(rows);
}

} // namespace glassbox::results
