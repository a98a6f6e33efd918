#include "mastermind/checker/clues.hpp"

#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {

ClueReader::ClueReader(std::span<const PrintedGame> games, std::optional<Reading> reading)
    : reading_(std::move(reading)) {
    if (!reading_) return;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            const Reply& reply = round.reply;
            if (!round.guess || reply.refuses || !reading_->marks_in(reply)) continue;
            usual_words_.insert(reply.wording.begin(), reply.wording.end());
            clues_follow_blank_ = clues_follow_blank_ || reply.opens_blank;
            if (reading_->second && reply.counts.contains(*reading_->exact) &&
                reply.counts.contains(*reading_->second))
                for (const auto& [counter, count] : reply.counts)
                    if (counter.sign == Sign::Number) usual_numbers_.insert(counter);
        }
    for (const PrintedGame& game : games) {
        const std::optional<KnownSecret> secret = secret_of(game, *reading_);
        for (const PrintedRound& round : game.rounds)
            if (secret && round.guess && round.guess != secret->code && !reading_->marks_in(round.reply))
                votes_for_empty_[unusual_words(round.reply)] +=
                    clue_for(secret->code, *round.guess) == Clue{} ? 1 : -1;
    }
}

std::string ClueReader::unusual_words(const Reply& reply) const {
    std::string words;
    for (const std::string& word : reply.wording)
        if (!usual_words_.contains(word)) words.append(word).append(" ");
    return words;
}

/// A count that seems to be left out may only be worded differently, and a digit is no mark where O is used.
bool ClueReader::has_stray_number(const Reply& reply) const {
    if (!reading_->exact)
        return usual_words_.contains("O") && std::ranges::any_of(reply.counts, [](const auto& entry) {
                   return entry.first.sign == Sign::Mark && text::is_digit(entry.first.key.front());
               });
    if (!reading_->second || reading_->exact->sign != Sign::Number) return false;
    if (reply.counts.contains(*reading_->exact) && reply.counts.contains(*reading_->second)) return false;
    return std::ranges::any_of(reply.counts, [&](const auto& entry) {
        const auto& [counter, count] = entry;
        return counter.sign == Sign::Number && count > 0 && count <= max_pegs && counter != reading_->exact &&
               counter != reading_->second && !usual_numbers_.empty() && !usual_numbers_.contains(counter);
    });
}

PrintedClue ClueReader::read(const PrintedRound& round) const {
    using enum PrintedClue::Kind;
    const Reply& reply = round.reply;
    const std::optional<Marks> marks = reading_ ? reading_->marks_in(reply) : std::nullopt;
    const bool seems_refused = reply.refuses || round.sequel == Sequel::SameRound;
    if (marks && !reply.refuses && !has_stray_number(reply)) return {Read, *marks};
    if (round.guess ? seems_refused && !marks : seems_refused || !marks) return {Refusal};
    if (!marks && (round.sequel == Sequel::Win || round.sequel == Sequel::Loss)) return {Ending};
    if (marks || !reading_ || has_stray_number(reply)) return {Unreadable};

    // Copying often loses a blank line, so a new round number is proof enough of an empty clue.
    const std::string words = unusual_words(reply);
    if (round.sequel == Sequel::Nothing &&
        !(reply.opens_blank && round.answer.size() > 1 && !round.answer[1].empty()))
        return {Missing};
    const auto votes = votes_for_empty_.find(words);
    const bool is_empty = (words.empty() && (!round.answer.empty() || round.sequel == Sequel::NextRound)) ||
                          (reply.opens_blank && !clues_follow_blank_) ||
                          (votes != votes_for_empty_.end() && votes->second > 0);
    return {is_empty ? Read : Unreadable};
}

} // namespace glassbox::mastermind::checker
