#include "roadster/grader/dialogue.hpp"

#include "grading/questions.hpp"
#include "roadster/grader/wording.hpp"
#include "support/text/quote.hpp"

namespace glassbox::roadster::grader {
namespace {

constexpr int most_questions = 12;
constexpr std::size_t longest_screen = 8192; ///< Thousands of screens are kept.

std::string prompt_on(std::string_view screen) {
    return without_numbers(grading::question_on(screen));
}

} // namespace

Dialogue::Dialogue(const Subject& subject, const grading::Luck& luck)
    : run_(subject.program.start(luck)), wants_capitals_(subject.wants_capitals) {
    receive(run_->opening());
    for (const std::string& answer : subject.answers)
        if (output_.is_waiting()) send(answer);
    answer_questions();
}

void Dialogue::move(char key) {
    if (opening_.empty()) opening_ = output_.text;
    const std::string prompt = prompt_on(output_.text);
    // One prompt, such as "Choice:", may serve both for moves and for a menu after the game.
    const bool is_sure = wants_move() && result_in(news()) == Result::Playing;
    type(std::string(1, wants_capitals_ ? static_cast<char>(key - 'a' + 'A') : key));
    if (is_sure) doubt_.clear();
    move_prompts_.insert(prompt);
    answer_questions();
}

void Dialogue::play_again() {
    opening_.clear();
    type(grading::agree(output_.text, true));
    answer_questions();
}

void Dialogue::leave() {
    for (int asked = 0; asked < most_questions && output_.is_waiting(); ++asked) {
        const std::string shown = output_.text;
        const bool wants_assent =
            !is_offering() && text::mentions(prompt_on(shown), {"sure", "really", "quit?"});
        if (!wants_assent && !is_offering() && wants_move()) return;
        send(grading::usual_answer(shown) == "" && !is_offering() ? "" : grading::agree(shown, wants_assent));
    }
}

void Dialogue::type(std::string_view line) {
    screen_.clear();
    send(line);
}

void Dialogue::end_input() {
    screen_.clear();
    receive(run_->end_input());
}

std::string Dialogue::news() const {
    return news_in(screen_, opening_);
}

bool Dialogue::is_offering() const {
    return output_.is_waiting() && !opening_.empty() && !asks_for_move(screen_) &&
           offers_another_game(news());
}

void Dialogue::send(std::string_view line) {
    doubt_ = text::quote(line) + " at " + text::quote(grading::question_on(output_.text));
    receive(run_->type(line));
}

void Dialogue::receive(grading::Output output) {
    output_ = std::move(output);
    if (output_.text.size() > longest_screen) output_.text.erase(0, output_.text.size() - longest_screen);
    if (screen_.size() > longest_screen) screen_.clear();
    if (!screen_.empty()) screen_ += '\n';
    screen_ += output_.text;
}

void Dialogue::answer_questions() {
    for (int asked = 0; asked < most_questions && !wants_move() && is_playing(); ++asked) {
        const std::optional<std::string> answer = grading::usual_answer(output_.text);
        if (!answer) return;
        send(*answer);
    }
}

bool Dialogue::wants_move() const {
    return asks_for_move(output_.text) || move_prompts_.contains(prompt_on(output_.text));
}

} // namespace glassbox::roadster::grader
