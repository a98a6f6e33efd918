#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "history/scorekeeper.hpp"
#include "records/record.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

namespace glassbox::cli {
namespace {

std::string tidy(std::string_view bytes) {
    std::string line = text::decode_mixed(bytes);
    std::ranges::replace(line, '\t', ' ');
    return std::string(text::trim(line));
}

bool means_quit(std::string_view answer) {
    const std::string word = text::lower(answer);
    return word == "q" || word == "quit";
}

/// Asks questions on the console, and reads the answers.
class Dialogue {
public:
    /// Input that is nothing but junk this many lines in a row, or for 1 MiB, is taken to be endless.
    static constexpr int max_refusals = 1000;

    explicit Dialogue(const Terminal& terminal) : terminal_(terminal) {}

    [[nodiscard]] text::Printer printer() const { return terminal_.printer(); }
    void say(std::string_view line = {}) const { printer().say(line); }

    /// The next line, trimmed. Empty at the end of input or a request to stop, and from then on.
    [[nodiscard]] std::optional<std::string> ask(std::string_view prompt) {
        if (!std::exchange(last_was_refused_, false)) {
            refusals_ = 0;
            bytes_read_ = 0;
        }
        terminal_.out << prompt << std::flush;
        const std::optional<std::string> answer = read_line().transform(tidy);
        if (!answer || !terminal_.typed_input) say(text::printable(answer.value_or("")));
        return answer;
    }

    /// Counts the last answer as no move, and says why.
    void refuse_answer(std::string_view reason = {}) {
        say(reason);
        if (!std::exchange(last_was_refused_, true)) ++refusals_;
        if (refusals_ == max_refusals || bytes_read_ > files::max_text_bytes)
            fault_ = Error{text::format("stopped reading after {} refused lines in a row", refusals_)};
    }

    /// Why input was given up on, unless it simply ended.
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    std::optional<std::string> read_line() {
        std::string line;
        char c = 0;
        while (!fault_ && !terminal_.platform.stop_requested() && terminal_.in.get(c)) {
            const bool ends_crlf = c == '\n' && after_return_;
            if (c != '\0') after_return_ = c == '\r';
            if (ends_crlf) continue;
            if (c == '\n' || c == '\r') return line;
            line += c;
            ++bytes_read_;
            if (line.size() > files::max_text_bytes)
                fault_ = Error{"a line of input is longer than the limit of 1 MiB"};
        }
        if (fault_ || terminal_.platform.stop_requested() || tidy(line).empty()) return std::nullopt;
        return line;
    }

    const Terminal& terminal_;
    std::optional<Error> fault_;
    bool after_return_ = false;
    bool last_was_refused_ = false;
    // Both count from the last answer that was accepted.
    int refusals_ = 0;
    std::size_t bytes_read_ = 0;
};

/// Keeps the last game played in the file that --record names.
class Recorder {
public:
    Recorder(const Arguments& arguments, const Terminal& terminal)
        : file_(arguments.value("record")),
          name_(clean_name(text::decode(arguments.value("name").value_or("")))), terminal_(terminal) {}

    void after_turn(const Controller& controller) {
        const GameProgress now = controller.timeline().game_progress();
        // A person takes their time, in which much can happen, so their game is saved as it goes.
        if (!file_ || (!now.is_over() && !terminal_.typed_input)) return;
        // A game left before its first move does not replace one that was played.
        if (std::exchange(has_game_, true) && now.turns == 0) return;
        const Expected<void> saved = files::save(*file_, controller.record('\n', name_));
        if (saved || !now.is_over()) return;
        failed_ = true;
        terminal_.warn(
            text::format("{}. The game was: {}", saved.error().message, controller.record(' ', name_)));
    }

    [[nodiscard]] bool failed() const { return failed_; }

private:
    std::optional<std::string> file_;
    std::string name_;
    const Terminal& terminal_;
    bool has_game_ = false;
    bool failed_ = false;
};

bool wants_another_game(Dialogue& dialogue) {
    while (const std::optional<std::string> answer = dialogue.ask("Play again? (y/n): ")) {
        const std::string word = text::lower(*answer);
        if (word == "y" || word == "yes") return true;
        if (word == "n" || word == "no" || means_quit(word)) return false;
        dialogue.refuse_answer("Answer y or n.");
    }
    return false;
}

/// Skips a move that the game refuses, as a record does, and says so once for each answer.
void play_moves(Dialogue& dialogue, Controller& controller, Narrator& narrator,
                std::span<const std::string_view> moves) {
    bool was_refused = false;
    for (const std::string_view move : moves) {
        if (controller.timeline().game_progress().is_over()) break;
        if (const Expected<void> played = controller.play_written(move)) {
            narrator.after_move();
        } else if (!std::exchange(was_refused, true)) {
            dialogue.refuse_answer(text::sentence(played.error().message));
        }
    }
}

/// Asks until a move is made. Quitting is one.
void take_turn(Dialogue& dialogue, Controller& controller, Narrator& narrator) {
    const Position before = controller.timeline().cursor();
    while (controller.timeline().cursor() == before) {
        const std::optional<std::string> answer = dialogue.ask(narrator.prompt());
        if (!answer || means_quit(*answer)) return controller.quit().value();
        if (*answer == "?") {
            narrator.recap();
            dialogue.refuse_answer();
        } else if (const Expected<std::vector<std::string_view>> moves = narrator.read_moves(*answer)) {
            play_moves(dialogue, controller, narrator, *moves);
        } else {
            dialogue.refuse_answer(moves.error().message);
        }
    }
}

void play_game(Dialogue& dialogue, Controller& controller, const Arguments& arguments, Recorder& recorder) {
    const Reveal reveal = arguments.has("reveal") ? Reveal::On : Reveal::Off;
    const Timeline& timeline = controller.timeline();
    if (reveal == Reveal::On) controller.mark_assisted();

    // `glassbox check` must not take a seed for the source of a secret that was placed by hand.
    dialogue.say(text::format("Seed: {}{}", timeline.seed(),
                              timeline.origin() == Origin::Dealt ? "" : " (set up by hand)"));
    if (!timeline.rules().empty()) dialogue.say("Rules: " + text::write_pairs(timeline.rules()));

    const std::unique_ptr<Narrator> narrator = timeline.narrator(dialogue.printer(), reveal);
    if (arguments.has("words")) narrator->use_only_words();
    narrator->begin();
    while (!timeline.game_progress().is_over()) {
        narrator->before_move();
        take_turn(dialogue, controller, *narrator);
        recorder.after_turn(controller);
    }
    narrator->end();
}

Expected<std::unique_ptr<Timeline>> first_game(const GameList& games, const Arguments& arguments) {
    return read_game(games, arguments, GameFlags::RulesAndSetup).and_then([&](const GameKind* kind) {
        return read_seed(arguments).and_then(
            [&](Seed seed) { return kind->start(seed, as_pairs(arguments)); });
    });
}

Exit run_play(const GameList& games, const Arguments& arguments, const Terminal& terminal) {
    Expected<std::unique_ptr<Timeline>> first = first_game(games, arguments);
    if (!first) return terminal.fail(first.error());

    const GameKind& kind = (*first)->kind();
    stats::Scorekeeper score(terminal.platform.folders().data,
                             [&](const std::string& warning) { terminal.warn(warning); });
    Controller controller(*std::move(first), score.bookkeeping());
    if (const std::optional<std::string> file = arguments.value("record"))
        if (const Expected<void> is_free = files::require_same_kind(*file, controller.record('\n', ""));
            !is_free)
            return terminal.fail(is_free.error());
    terminal.platform.catch_stop_requests(); // A stop ends the input, which quits the game and counts it.
    Dialogue dialogue(terminal);
    Recorder recorder(arguments, terminal);
    while (true) {
        play_game(dialogue, controller, arguments, recorder);
        score.finish();
        dialogue.say(describe(score.sitting().tally(kind), kind));
        if (controller.timeline().game_progress().result == Result::Quit || !wants_another_game(dialogue))
            break;
        dialogue.say();
        controller.play_again();
    }
    if (terminal.platform.stop_requested()) return Exit::Stopped;
    if (dialogue.fault()) return terminal.fail(*dialogue.fault());
    return recorder.failed() ? Exit::BadInput : Exit::Done;
}

} // namespace

Command play_command(const GameList& games) {
    return {.name = "play",
            .summary = "Plays a game on the console",
            .operand = {Arity::One, "GAME", list_names(games)},
            .options = joined(
                {common_options({"seed", "reveal"}),
                 {{"record", "FILE", "Save the last game played"},
                  {"name", "NAME", "Your name, for that record"},
                  {"words", "", "Play with no grid and no signs, for a screen reader"},
                  {"puzzle", "CODE", "Play the set-up of a puzzle line, with that line's seed and rules"}},
                 game_options(games, GameFlags::RulesAndSetup)}),
            .examples = game_examples(games, "play"),
            .run = std::bind_front(run_play, games)};
}

} // namespace glassbox::cli
