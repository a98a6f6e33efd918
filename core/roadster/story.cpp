#include "roadster/story.hpp"

#include "roadster/notation.hpp"
#include "support/text.hpp"

namespace glassbox::roadster {
namespace {

constexpr std::array<std::string_view, 4> warmer_lines{"You are getting warmer.", "Warmer. Keep going.",
                                                       "That feels warmer.", "Warmer: you smell new tyres."};
constexpr std::array<std::string_view, 4> colder_lines{"You are getting colder.", "Colder. Not this way.",
                                                       "That feels colder.", "The trail grows colder."};
constexpr std::array<std::string_view, 2> turn_around_lines{"Colder again. Try turning around.",
                                                            "Still colder. Why not turn around?"};

/// The turn number picks the wording, because drawing a random number would change the game.
Message hint_message(const Events& events, int turn) {
    const auto pick = [turn](const auto& lines) { return std::string(lines[(turn - 1) % lines.size()]); };
    if (events.hint == Hint::Warmer) return {Tone::Warmer, pick(warmer_lines)};
    return {Tone::Colder, events.turn_around ? pick(turn_around_lines) : pick(colder_lines)};
}

void tell_events(const View& seen, std::vector<Message>& messages) {
    const Events& events = *seen.last;
    if (events.hint) messages.push_back(hint_message(events, seen.turns));
    if (!events.stepped_to) messages.push_back({Tone::Danger, "You bump into Elon."});
    if (events.wrong_car)
        messages.push_back({Tone::Danger, text::format("Wrong car: you get into the {} and the door slams.",
                                                       to_string(*events.wrong_car))});
    if (events.elon_woke) messages.push_back({Tone::Danger, "Elon wakes up!"});
    if (events.bolted)
        messages.push_back({Tone::Danger, text::format("Elon grabs at you! You bolt through the dark to {}. "
                                                       "You will not get away twice.",
                                                       to_string(seen.player))});
}

void tell_surroundings(const View& seen, std::vector<Message>& messages) {
    const auto tell = [&](std::optional<Cell> cell, std::string_view what, Tone tone) {
        if (cell && cell != seen.player)
            messages.push_back({tone, text::format("You see {} at {}.", what, to_string(*cell))});
    };
    tell(seen.roadster, "the Roadster", Tone::Plain);
    tell(seen.yugo, "the Yugo", Tone::Plain);
    tell(seen.pinto, "the Pinto", Tone::Plain);
    tell(seen.elon, seen.elon_awake ? "Elon" : "Elon asleep", Tone::Danger);
    if (seen.sound == Sound::Snoring) messages.push_back({Tone::Plain, "You hear snoring."});
    if (seen.sound == Sound::Footsteps) messages.push_back({Tone::Danger, "You hear footsteps."});
}

std::string why_caught(const Events& events) {
    if (events.wrong_car && events.elon_woke)
        return text::format("The {}'s door woke Elon, and he caught you inside.",
                            to_string(*events.wrong_car));
    if (events.wrong_car)
        return text::format("You got into the {} while Elon was awake, and he caught you.",
                            to_string(*events.wrong_car));
    return events.stepped_to ? "Elon came within reach of you, and your one escape was spent."
                             : "You walked into Elon, and your one escape was spent.";
}

} // namespace

std::vector<Message> narrate(const View& seen) {
    std::vector<Message> messages;
    if (seen.last) tell_events(seen, messages);
    if (seen.result == Result::Playing) tell_surroundings(seen, messages);
    return messages;
}

Message headline(const View& seen) {
    if (!seen.last) return {Tone::Plain, "Find the Roadster"};
    const Events& events = *seen.last;
    if (events.bolted) return {Tone::Danger, "You bolt!"};
    if (events.wrong_car) return {Tone::Danger, "Wrong car!"};
    if (events.elon_woke) return {Tone::Danger, "Elon wakes up!"};
    if (!events.hint) return {Tone::Danger, "You bump into Elon."};
    return events.hint == Hint::Warmer ? Message{Tone::Warmer, "Warmer"} : Message{Tone::Colder, "Colder"};
}

Ending ending(const View& seen) {
    if (seen.result == Result::Won)
        return {text::format("You found the Roadster in {}!", text::counted(seen.turns, "turn")),
                seen.elon_awake ? "You drive off with Elon running after you."
                                : "You drive off, and Elon snores on."};
    if (seen.result == Result::Starman)
        return {"You are the Starman!", why_caught(seen.last.value()) + " Next stop: Mars."};
    return {"You quit.", text::format("The Roadster was at {}.", to_string(seen.roadster.value()))};
}

} // namespace glassbox::roadster
