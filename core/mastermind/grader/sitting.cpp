#include "mastermind/grader/sitting.hpp"

#include "grading/questions.hpp"
#include "mastermind/checker/cues.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Sequel;
using Lines = std::vector<std::string>;
namespace cues = checker::cues;

Lines lines_of(std::string_view text) {
    Lines lines;
    while (!text.empty()) lines.emplace_back(text::trim(text::take_line(text)));
    return lines;
}

/// What stays the same from "Round 1" to "Round 2".
std::string shape_of(std::string_view line) {
    std::string shape = text::lower(line);
    std::erase_if(shape, text::is_digit);
    return text::words_of(shape).empty() ? std::string(line) : shape;
}

/// Leaves the answer to a guess, without the request for the next.
void cut_prompt(Lines& answer, Lines prompt) {
    for (; !prompt.empty() && !answer.empty(); prompt.pop_back()) {
        std::string& last = answer.back();
        if (shape_of(last) != shape_of(prompt.back())) {
            if (last.ends_with(prompt.back())) last.resize(last.size() - prompt.back().size());
            return;
        }
        answer.pop_back();
    }
}

Sequel ending_in(const Lines& answer) {
    for (const std::string& line : answer) {
        const std::string lowered = text::lower(line);
        if (cues::announces_win(lowered)) return Sequel::Win;
        if (cues::announces_loss(lowered)) return Sequel::Loss;
    }
    return Sequel::Prompt;
}

} // namespace

Sitting::Sitting(grading::Program& program, const Manner& manner, const grading::Luck& luck)
    : manner_(manner), run_(program.start(luck)), last_(run_->opening()), opening_(last_.text) {
    constexpr std::size_t most_questions = 8;
    for (std::size_t asked = 0; asked < manner.answers.size() + most_questions && last_.is_waiting();
         ++asked) {
        const std::optional<std::string> answer =
            asked < manner.answers.size() ? manner.answers[asked] : set_up_answer(last_.text, luck.seed);
        if (!answer) break;
        // The range in a question such as "How many digits (1 to 3)?" is not the alphabet.
        if (const std::size_t question = opening_.rfind('\n', opening_.find_last_not_of(" \n")) + 1;
            text::mentions(opening_.substr(question), {"(", "?", ":"}))
            opening_.resize(question);
        last_ = run_->type(*answer);
        opening_ += '\n' + last_.text;
    }
    constexpr std::ptrdiff_t longest_prompt = 2;
    prompt_ = lines_of(last_.text);
    prompt_.erase(prompt_.begin(), prompt_.end() - std::min(std::ssize(prompt_), longest_prompt));
}

void Sitting::type(std::string_view lines) {
    for (const std::string_view line : text::split(lines, "\n")) {
        if (!last_.is_waiting()) return;
        last_ = run_->type(line);
        if (cues::refuses(text::lower(last_.text))) return; // The other pegs would answer the wrong prompts.
    }
}

bool Sitting::has_left_the_game() const {
    if (!last_.is_waiting()) return true;
    const std::string question = grading::question_on(last_.text);
    const auto asks_it = [&](const std::string& line) { return shape_of(line) == shape_of(question); };
    if (std::ranges::any_of(prompt_, asks_it)) return false;
    return cues::is_break(question) || question.contains("/n") || grading::usual_answer(last_.text);
}

checker::PrintedRound Sitting::guess(const Code& code) {
    type(manner_.typed(code));
    Lines answer = lines_of(last_.text);
    const Sequel ending = ending_in(answer);
    // Some programs pause after each clue.
    if (ending == Sequel::Prompt && last_.is_waiting() && set_up_answer(last_.text) == "") {
        answer.pop_back();
        last_ = run_->type("");
    } else if (last_.is_waiting()) {
        cut_prompt(answer, prompt_);
    }
    if (answer.empty()) answer.emplace_back();
    return {.typed = manner_.alphabet.symbols_of(code),
            .answer = std::move(answer),
            .sequel = ending == Sequel::Prompt && has_left_the_game() ? Sequel::Nothing : ending,
            .guess = code};
}

} // namespace glassbox::mastermind::grader
