#include "lessons/lesson.hpp"

#include "records/record.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <map>

namespace glassbox::lessons {
namespace {

constexpr std::string_view possible = "possible";

/// "6 3 3 2" and "6332" are the same answer, and so are "1,296" and "1296", and "{1, 2}" and "1 2".
std::string squeezed(std::string_view written) {
    std::string plain = text::lower(written);
    std::erase_if(plain, [](char c) { return std::string_view(" ,{}").contains(c); });
    return plain;
}

std::size_t lines_of_code(const Step& step) {
    std::vector<std::string> texts = step.note;
    if (step.question.kind != Question::Kind::None)
        texts.insert(texts.end(), {step.question.text, step.question.why});
    std::size_t count = 0;
    for (const std::string& each : texts) count += Passage::from(each).lines().size();
    return count;
}

Expected<program::StepNumber> find_stop(const program::Trace* run, const Stop& stop) {
    if (run == nullptr) return refuse("the program has not been run");
    if (run->symbols() == nullptr) return refuse("programs are not traced on this machine");
    if (stop.line == 0) return run->end_of_turn(std::min(stop.turn, run->turns() - 1));
    const std::vector<program::StepNumber> visits = visits_to(*run, stop.line);
    if (stop.time <= std::ssize(visits)) return visits[stop.time - 1];
    return refuse(text::format("the step is at {}, but that line runs {}", stop.text(),
                               text::counted(std::ssize(visits), "time")));
}

} // namespace

std::string Passage::text() const {
    if (code.empty()) return prose;
    std::string fence = "```";
    for (const std::string plain = text::decode(code); plain.contains(fence);) fence += '`';
    return text::format("{0}\n{1}{2}\n{3}\n{1}", prose, fence, language, code);
}

Passage Passage::from(std::string_view text) {
    const std::string_view prose = text::take_line(text);
    const std::string_view language = text::trim(text::take_line(text), "`");
    return {std::string(prose), std::string(text.substr(0, text.rfind('\n'))), std::string(language)};
}

std::vector<std::string_view> Passage::lines() const {
    std::vector<std::string_view> all;
    for (std::string_view rest = code; !rest.empty();) all.push_back(text::take_line(rest));
    if (code.ends_with('\n')) all.emplace_back("");
    return all;
}

void Question::drop_empty_choices() {
    const auto is_empty = [](const std::string& choice) { return text::trim(choice).empty(); };
    const bool needs_answer = field.empty() && !std::ranges::all_of(choices, is_empty);
    for (std::size_t index = choices.size(); index-- > 0;) {
        if (!is_empty(choices[index]) || (needs_answer && index == answer)) continue;
        choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(index));
        if (index < answer) --answer;
    }
}

std::string Stop::text() const {
    if (line == 0) return text::format("turn {}", turn);
    return time == 1 ? text::format("line {}", line) : text::format("line {}, time {}", line, time);
}

std::int64_t Remainders::count(int first, int end) const {
    // The numbers go round all remainders so many times, and those left over reach only the lowest.
    const std::int64_t left_over = std::clamp<std::int64_t>(numbers % divisor, first, end) - first;
    return ((numbers / divisor) * (end - first)) + left_over;
}

Expected<std::string> record_for(const Timeline& game) {
    if (game.last() > max_moves)
        return refuse(text::format("a lesson's game has at most {} moves", max_moves));
    return text::write_pairs(without_claims(record_until(game, game.last(), {})));
}

Scene::Scene(const Step& step, const Tutors& tutors, std::shared_ptr<const program::Trace> run)
    : run_(std::move(run)), step_of_run_(find_stop(run_.get(), step.stop)) {
    if (step.program) return;
    game_ = read_stored_record(step.record, tutors.kinds()).value().timeline;
    tutor_ = &tutors.of(game_->kind());
    seek(step.stop.turn);
}

std::vector<std::string_view> Scene::panels() const {
    if (!game_) return {"timeline", "dice", "seed"};
    std::vector<std::string_view> keys{reveal, tutor_->secret_panel(), "timeline", "state", "dice", "seed",
                                       "coach"};
    std::erase(keys, "");
    return keys;
}

std::set<std::string> Scene::all_shown(const Step& step) const {
    std::set<std::string> shown = step.shown;
    if (!game_) {
        shown.insert({std::string(reveal), "state"});
        return shown;
    }
    for (const std::string& mark : step.marks) {
        if (mark.starts_with("draw ")) shown.insert("dice");
        if (mark.starts_with("field ")) shown.insert("state");
    }
    for (const Field& hidden : game_->hidden_fields_at(game_->cursor()))
        if (step.marks.contains(text::format("field {}", hidden.name))) shown.emplace(reveal);
    if (shown.contains("dice") || shown.contains(std::string(tutor_->secret_panel()))) shown.emplace(reveal);
    return shown;
}

Expected<std::set<std::string>> Scene::parse_marks(std::string_view typed, const Step& step) const {
    std::vector<std::string> known = game_ ? tutor_->marks(*game_) : std::vector<std::string>{};
    for (int draw = 1; game_ && draw <= game_->draws_until(game_->cursor()); ++draw)
        known.push_back(text::format("draw {}", draw));
    for (const Field& field : fields()) known.push_back(text::format("field {}", field.name));
    for (std::size_t line = lines_of_code(step); line > 0; --line)
        known.push_back(text::format("line {}", line));
    std::map<std::string, std::string_view> by_spelling;
    for (const std::string& mark : known) by_spelling.emplace(squeezed(mark), mark);

    std::set<std::string> marks;
    std::string_view sort; // As in "cell". A mark that names no sort has that of the one before.
    for (const std::string_view piece : text::split(typed, ",")) {
        if (text::trim(piece).empty()) continue;
        auto found = by_spelling.find(squeezed(piece));
        if (found == by_spelling.end()) found = by_spelling.find(std::string(sort) + squeezed(piece));
        if (found == by_spelling.end() && (!game_ || sort == "line" || squeezed(piece).starts_with("line")))
            return refuse(text::format("there is no {} to mark, as this step has {} of code",
                                       text::quote(text::trim(piece)),
                                       text::counted(static_cast<int>(lines_of_code(step)), "line")));
        if (found == by_spelling.end())
            return refuse(text::format("there is no {} to mark at turn {}; a mark looks like '{}' or '{}'",
                                       text::quote(text::trim(piece)), game_->cursor(), known.front(),
                                       known.back()));
        marks.emplace(found->second);
        sort = found->second.substr(0, found->second.find(' '));
    }
    return marks;
}

std::vector<Field> Scene::fields() const {
    if (!game_) return {};
    std::vector<Field> all = game_->hidden_fields_at(game_->cursor());
    std::ranges::move(game_->known_fields_at(game_->cursor()), std::back_inserter(all));
    return all;
}

std::vector<std::string> Scene::field_names() const {
    std::vector<std::string> names;
    if (game_) names.emplace_back(possible);
    for (const Field& field : fields()) names.emplace_back(field.name);
    if (!step_of_run_) return names;
    // Debug information can be forged, so only a plain name is offered.
    const auto is_plain = [](char c) { return text::is_letter(c) || text::is_digit(c) || c == '_'; };
    for (const program::StackFrame& frame : program::frames_at(*run_, *step_of_run_, *step_of_run_))
        for (const program::Value& variable : frame.variables)
            if (!variable.name.empty() && std::ranges::all_of(variable.name, is_plain) &&
                !std::ranges::contains(names, variable.name))
                names.push_back(variable.name);
    return names;
}

Expected<Change> Scene::change_of(std::string_view variable) const {
    return step_of_run_.and_then(
        [&](program::StepNumber step) { return next_change(*run_, step, variable); });
}

Expected<std::string> Scene::value_of(std::string_view field) const {
    if (!game_) return change_of(field).transform([](const Change& change) { return change.value; });
    const std::vector<std::string> names = field_names();
    const Expected<std::size_t> index =
        text::parse_choice("field", field, std::vector<std::string_view>(names.begin(), names.end()));
    if (!index) return std::unexpected(index.error());
    if (*index > 0) return fields().at(*index - 1).value;
    if (const std::optional<int> count = tutor_->possible(*game_)) return std::to_string(*count);
    return refuse("this game has no coach to count what is possible");
}

Expected<Scene::Quiz> Scene::quiz(const Question& question) {
    if (!game_ && question.kind > Question::Kind::Choice)
        return refuse("a program has no clue and no move to ask for; use ask: and next:");
    const Position turn = game_ ? game_->cursor() : 0;
    if (question.kind == Question::Kind::Move && game_->game_progress().is_over())
        return refuse(text::format("there is no move to make, because the game is over at turn {}", turn));
    if (question.kind == Question::Kind::Predict) {
        if (turn == game_->last() || game_->game_progress_at(turn + 1).result == Result::Quit)
            return refuse(text::format(
                "there is no clue to predict, because the record has no move after turn {}", turn));
        seek(turn + 1);
        const std::optional<Prediction> next = tutor_->prediction(*game_);
        const std::string move = tutor_->name_of_move(*game_);
        seek(turn);
        if (!next) return refuse(text::format("the move after turn {} earns no clue to predict", turn));
        return Quiz{"Next move: " + move, next->clues, next->earned, next->clues[next->earned]};
    }
    if (question.kind != Question::Kind::Choice) return Quiz{};

    Quiz quiz{.choices = question.choices, .right = question.answer};
    if (!question.field.empty()) {
        if (const Expected<void> known = text::store(quiz.answer, value_of(question.field)); !known)
            return std::unexpected(known.error());
        if (!game_) quiz.answered_at = change_of(question.field)->step;
        quiz.right = static_cast<std::size_t>(
            std::ranges::find(quiz.choices, squeezed(quiz.answer), squeezed) - quiz.choices.begin());
    }
    if (quiz.choices.empty()) return quiz;
    if (quiz.right >= quiz.choices.size())
        return refuse(text::format("no choice is the right one: {} {} is {}",
                                   game_ ? text::format("at turn {},", turn) : "the next value of",
                                   question.field, quiz.answer));
    quiz.answer = quiz.choices[quiz.right];
    return quiz;
}

} // namespace glassbox::lessons
