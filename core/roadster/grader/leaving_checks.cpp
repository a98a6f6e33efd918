#include "roadster/grader/checks.hpp"

#include "grading/questions.hpp"
#include "roadster/grader/wording.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

namespace glassbox::roadster::grader {
namespace {

using text::format;

/// The key that the screen names, then the usual ones, then every other that is no move.
std::vector<std::string> ways_to_quit(const std::optional<std::string>& named) {
    std::vector<std::string> keys{"q", "Q", "x", "X", "quit", "exit", "0", "-1", "\x1b"};
    if (named) keys.insert(keys.begin(), *named);
    for (char key = '!'; key <= '~'; ++key)
        if (!std::string_view("wasdqx0").contains(text::lower(key))) keys.emplace_back(1, key);
    return keys;
}

/// A run in the middle of a game.
Dialogue start_playing(const Subject& subject, Seed seed, std::string& opening) {
    Dialogue dialogue(subject, {.seed = seed});
    opening = dialogue.screen();
    if (dialogue.is_playing()) dialogue.move('w');
    return dialogue;
}

} // namespace

Finding can_be_quit(const Subject& subject) {
    constexpr Seed most_starts = 8;
    std::size_t next = 0;
    std::optional<Finding> fault;
    for (Seed seed = 1; seed <= most_starts; ++seed) {
        std::string told;
        Dialogue dialogue = start_playing(subject, seed, told);
        if (!dialogue.is_playing()) continue;
        const std::optional<std::string> named = grading::key_for(told, {"quit", "quits", "exit"});
        const std::vector<std::string> keys = ways_to_quit(named);

        // Wrong keys may cost turns and lose the game, so only the first key of a run proves anything.
        const std::size_t first = next;
        for (; next < keys.size(); ++next) {
            dialogue.type(keys[next]);
            dialogue.leave();
            if (!dialogue.output().is_waiting()) break;
        }
        if (next >= keys.size()) {
            if (fault) return *fault;
            const bool has_other_way = text::mentions(text::lower(told), {"ctrl", "control-", "control+"});
            return {has_other_way || !dialogue.is_playing() ? Outcome::Warn : Outcome::Fail,
                    "The player should be able to quit at any time, but it played on after q, x, 'quit', "
                    "'exit', Escape and every other key."};
        }
        if (next != first) continue;
        const std::string key = text::quote(keys[next++]);
        if (!dialogue.output().is_faulty())
            return {Outcome::Pass, format("{} quits in the middle of a game.", key)};
        if (!fault)
            fault = {Outcome::Warn, format("Sent {} to quit, the program {}.", key, dialogue.output().fault)};
    }
    return fault.value_or(Finding{Outcome::Unknown, "Its games ended before a way to quit was found."});
}

Finding stops_at_end_of_input(const Subject& subject) {
    Dialogue dialogue(subject, {.seed = 1});
    if (!dialogue.is_playing()) return {Outcome::Unknown, "It did not get as far as a move."};
    dialogue.end_input();
    const grading::Output& output = dialogue.output();
    if (output.status == grading::Status::Exited) return {Outcome::Pass, "It stops at the end of input."};
    return {Outcome::Warn, format("At the end of input (Ctrl+D), the program {}. Stop when a read fails.",
                                  output.is_faulty() ? output.fault : "went on asking")};
}

} // namespace glassbox::roadster::grader
