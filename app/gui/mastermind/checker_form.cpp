#include "gui/mastermind/checker_form.hpp"

#include "grading/questions.hpp"
#include "gui/look/widgets.hpp"
#include "mastermind/notation.hpp"
#include "support/text/decode.hpp"
#include "support/text/scan.hpp"

namespace glassbox::gui {
namespace {

namespace checker = mastermind::checker;

void field(const char* name, std::string& text, const char* hint, const char* help) {
    caption(name, em(6));
    text_box((std::string("##") + name).c_str(), text, hint);
    tooltip(help);
}

std::string cleaned(const std::string& typed) {
    return std::string(text::trim(text::decode(typed)));
}

} // namespace

void CheckerForm::draw_secret() {
    flow(em(10));
    caption("Secret", em(6));
    text_box("##secret", secret_, "if known");
    tooltip("The first game's secret. Without it, the winning guess is used.");
    flow(em(16));
    caption("or seed", em(6.5F));
    text_box("##seed", seed_, "of srand");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(5.5F));
    choose("##rng", mastermind::generator_names, rng_);
    tooltip("Whose rand() the program used: glibc on Linux, msvc on Windows.");
}

void CheckerForm::draw_reading(bool is_for_program) {
    if (!ImGui::CollapsingHeader("Read it another way")) return;
    field("Exact", exact_, "X or black",
          "The mark for exact digits, a word by their number, or first or second.");
    flow(em(12));
    field("Misplaced", second_, "O or white", "The same for misplaced digits.");
    flow(em(12));
    ImGui::Checkbox("counts the exact too", &second_is_total_);
    field("Alphabet", alphabet_, "0-9 or RGBY", "What codes are made of. Put commas between words.");
    flow(em(10));
    field("Pegs", pegs_, "4", "How long a code is.");
    if (!is_for_program) return;
    flow(em(11));
    field("Answers", answers_, "1,4,y", "What to answer to its set-up questions.");
}

Expected<mastermind::grader::Description> CheckerForm::read() const {
    checker::Options form{.clues = {cleaned(exact_), cleaned(second_), second_is_total_}};
    Expected<void> read;
    const auto take = [&](auto& value, const std::string& typed, const auto& parse) {
        if (read && !cleaned(typed).empty()) read = text::store(value, parse(cleaned(typed)));
    };
    take(form.secret, secret_, checker::parse_secret);
    take(form.seed, seed_, [](std::string_view seed) { return text::parse_seed(seed); });
    take(form.alphabet, alphabet_, checker::Alphabet::parse);
    take(form.pegs, pegs_, [](std::string_view pegs) {
        return text::parse_number("pegs", pegs, mastermind::min_pegs, mastermind::max_pegs);
    });
    if (form.seed) form.rng = rng_;
    return read.transform(
        [&] { return mastermind::grader::Description{grading::answers_in(cleaned(answers_)), form}; });
}

} // namespace glassbox::gui
