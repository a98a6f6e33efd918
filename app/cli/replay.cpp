#include "cli/replay.hpp"

#include "cli/console/front_end.hpp"
#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

void print_account(std::ostream& out, const replay::Timeline& timeline) {
    const replay::GameKind& kind = timeline.kind();
    out << kind.title << ", seed " << timeline.seed() << '\n';
    if (!timeline.rules().empty()) out << "Rules: " << text::write_pairs(timeline.rules()) << '\n';
    out << (timeline.placed_by_hand() ? "Set up by hand: " : "Set-up: ")
        << console::front_end_of(kind).describe_setup(timeline) << '\n';
    for (replay::Position position = 1; position <= timeline.last(); ++position) {
        const bool is_turn = timeline.standing_at(position).result != Result::Quit;
        out << text::format("{:>4}  {}\n", is_turn ? std::to_string(position) : "",
                            timeline.label_at(position));
    }
    const replay::Standing end = timeline.standing();
    out << "Result: " << to_string(end.result) << " after " << text::counted(end.turns, kind.turn_noun)
        << '\n';
}

Exit run(const Arguments& arguments, const Terminal& terminal) {
    const std::expected<replay::Record, Exit> record = load_record(arguments.operands.front(), terminal);
    if (!record) return record.error();
    if (arguments.has("json")) {
        print_json(terminal.out, console::state_json(*record->timeline));
    } else {
        print_account(terminal.out, *record->timeline);
    }
    return Exit::Done;
}

} // namespace

Command replay_command() {
    return {.name = "replay",
            .summary = "Replays a record with no window",
            .operand = {Arity::One, "FILE", "a record, or - for standard input"},
            .options = shared_options({"json"}),
            .examples = {"glassbox replay hunt.glassbox",
                         "echo game=mastermind seed=2930 moves=1234,6332 | glassbox replay - --json"},
            .run = run};
}

} // namespace glassbox::cli
