#include "mastermind/transcripts/transcript.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    using namespace mastermind;
    const std::array<checks::Options, 3> choices{
        {{}, {.secret = {"1", "2", "3", "4"}}, {.seed = 42, .rng = Generator::Glibc}}};
    Progress progress;
    const Expected<checks::Report> report =
        checks::check_transcript(bytes, choices.at(bytes.size() % choices.size()), progress);
    if (!report) return require_tidy(report.error());

    require(!report->games.empty());
    for (const checks::GameReport& game : report->games) {
        require(!has_control_character(summary(game)));
        for (const checks::Remark& remark : game.remarks) require(!has_control_character(remark.text));
        require(!has_control_character(describe_reading(*report, game)));
        for (const checks::RoundReport& round : game.rounds)
            require(!round.guess || !has_control_character(game.alphabet.spell(*round.guess)));
        require(game.secret || !as_record(game));
    }
}
