#include "cli/play.hpp"

#include "cli/console/front_end.hpp"
#include "cli/game_flags.hpp"
#include "cli/options.hpp"
#include "replay/play/sitting.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

using console::Dialogue;
using console::Reveal;

/// Keeps the last game played in the file that --record names.
class Recorder {
public:
    Recorder(std::optional<std::string> file, const Terminal& terminal)
        : file_(std::move(file)), terminal_(terminal) {}

    void after_turn(const replay::Controller& controller) {
        const replay::Standing now = controller.timeline().standing();
        // A person may press Ctrl+C at any moment, so their game is saved as it goes.
        if (!file_ || (!now.is_over() && !terminal_.typed_input)) return;
        // A game left before its first move does not replace one that was played.
        if (std::exchange(has_game_, true) && now.turns == 0) return;
        const Expected<void> saved = files::write_atomically(*file_, controller.record('\n'));
        if (saved || !now.is_over()) return;
        failed_ = true;
        terminal_.warn(text::format("{}. The game was: {}", saved.error().message, controller.record()));
    }

    [[nodiscard]] bool failed() const { return failed_; }

private:
    std::optional<std::string> file_;
    const Terminal& terminal_;
    bool has_game_ = false;
    bool failed_ = false;
};

bool wants_another_game(Dialogue& dialogue) {
    while (const std::optional<std::string> answer = dialogue.ask("Play again? (y/n): ")) {
        const std::string word = text::lower(*answer);
        if (word == "y" || word == "yes") return true;
        if (word == "n" || word == "no" || console::means_quit(word)) return false;
        dialogue.refuse_answer("Answer y or n.");
    }
    return false;
}

void play_game(Dialogue& dialogue, replay::Controller& controller, Reveal reveal, Recorder& recorder) {
    const replay::Timeline& timeline = controller.timeline();
    const console::FrontEnd& front_end = console::front_end_of(timeline.kind());
    if (reveal == Reveal::On) controller.mark_assisted();

    // `glassbox check` must not take a seed for the source of a secret that was placed by hand.
    dialogue.say(
        text::format("Seed: {}{}", timeline.seed(), timeline.placed_by_hand() ? " (set up by hand)" : ""));
    if (!timeline.rules().empty()) dialogue.say("Rules: " + text::write_pairs(timeline.rules()));
    front_end.play(dialogue, controller, reveal, [&] { recorder.after_turn(controller); });
}

Expected<std::unique_ptr<replay::Timeline>> first_game(const Arguments& arguments) {
    return read_game(arguments).and_then([&](const replay::GameKind* kind) {
        return read_seed(arguments).and_then(
            [&](Seed seed) { return kind->start(seed, game_flags(arguments)); });
    });
}

Exit play(const Arguments& arguments, const Terminal& terminal) {
    Expected<std::unique_ptr<replay::Timeline>> first = first_game(arguments);
    if (!first) return terminal.fail(first.error());

    const replay::GameKind& kind = (*first)->kind();
    stats::Sitting sitting(terminal.data_folder, [&](const std::string& warning) { terminal.warn(warning); });
    replay::Controller controller = sitting.control(*std::move(first));
    Dialogue dialogue(terminal);
    Recorder recorder(arguments.value("record"), terminal);
    while (true) {
        play_game(dialogue, controller, arguments.has("reveal") ? Reveal::On : Reveal::Off, recorder);
        dialogue.say(console::front_end_of(kind).describe(stats::tally(sitting.games(), kind)));
        if (controller.timeline().standing().result == Result::Quit || !wants_another_game(dialogue)) break;
        dialogue.say();
        controller.play_again();
    }
    if (dialogue.fault()) return terminal.fail(*dialogue.fault());
    return recorder.failed() ? Exit::BadInput : Exit::Done;
}

} // namespace

Command play_command() {
    return {.name = "play",
            .summary = "Plays a game on the console",
            .operand = {Arity::One, "GAME", "mastermind or roadster"},
            .options = shared_options({"seed", "reveal", "pegs", "colours", "rounds", "rng", "secret", "size",
                                       "hunt", "decoys", "layout"},
                                      {{"record", "FILE", "Save the last game played"}}),
            .examples = {"glassbox play mastermind --seed 2930",
                         "glassbox play mastermind --pegs 5 --colours 8",
                         "glassbox play roadster --hunt 75 --record hunt.glassbox"},
            .run = play};
}

} // namespace glassbox::cli
