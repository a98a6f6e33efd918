#include "lessons/file.hpp"

#include "lessons/lesson.hpp"
#include "records/record.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace glassbox::lessons {
namespace {

using Kind = Question::Kind;

enum class Key {
    Lesson,
    Title,
    Record,
    Step,
    Show,
    Mark,
    Note,
    Ask,
    Choice,
    Answer,
    Field,
    Predict,
    Move,
    Why
};

/// In the order of `Key`.
constexpr std::array<std::string_view, 14> key_names{"lesson", "title",   "record", "step",   "show",
                                                     "mark",   "note",    "ask",    "choice", "answer",
                                                     "field",  "predict", "move",   "why"};
constexpr std::string_view quoting = " \t>";

std::string_view to_string(Key key) {
    return key_names.at(std::to_underlying(key));
}

/// One `key: text` of the file.
struct Statement {
    Key key = Key::Lesson;
    std::string value; ///< With the lines that continue it.
    int line = 0;
};

struct LineStart {
    std::string_view word;
    std::optional<Key> key;
    std::string_view rest;
};

/// The "word:" that starts a line. Unless it is a key, a space must follow, as none does in a web address.
std::optional<LineStart> start_of(std::string_view line) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, text::is_letter));
    const std::string_view after = text::trim(line.substr(word.size()));
    if (word.empty() || !after.starts_with(':')) return std::nullopt;
    LineStart start{.word = word, .rest = text::trim(after.substr(1))};
    if (const auto known = std::ranges::find(key_names, text::lower(word)); known != key_names.end())
        start.key = static_cast<Key>(known - key_names.begin());
    return start.key || after.size() == 1 || text::is_space(after[1]) ? std::optional(start) : std::nullopt;
}

std::optional<LineStart> start_of_quoted(std::string_view line) {
    return start_of(text::trim(line, " \t>\"'`"));
}

std::string_view version_in(const LineStart& first_line) {
    return text::trim(first_line.rest.substr(0, first_line.rest.find('#')));
}

/// A lesson's first line has a version number, unlike a mail's "Lesson: week 3".
bool is_first_line(std::string_view line) {
    const std::optional<LineStart> start = start_of_quoted(line);
    if (!start || start->key != Key::Lesson) return false;
    const std::string_view version = version_in(*start);
    return !version.empty() && std::ranges::all_of(version, text::is_digit);
}

/// In prose a '#' is a clue's mark, and starts no comment.
bool holds_prose(Key key) {
    return key == Key::Title || (key >= Key::Note && key != Key::Answer && key != Key::Field);
}

/// A line with no key must not vanish into the statement above, unless it can be a part of that statement.
bool may_continue(const Statement& above, std::string_view line, bool is_indented) {
    if (line.empty() || above.key == Key::Record) return true;
    if (!holds_prose(above.key))
        return text::trim(above.value).ends_with(',') || (above.key != Key::Lesson && above.value == "\n");
    return is_indented || !text::lower(line).starts_with("step turn");
}

bool ends_lesson(std::string_view line) {
    return line.starts_with("```") || line == "--"; // The end of a code block, or a mail's signature.
}

/// Takes off as many of a reply's '>' as the first line has.
std::string_view unquoted(std::string_view line, std::ptrdiff_t depth) {
    for (; depth > 0 && text::trim(line).starts_with('>'); --depth) line.remove_prefix(line.find('>') + 1);
    return line;
}

Expected<void> check_version(std::string_view first_line) {
    const std::string_view digits = version_in(*start_of_quoted(first_line));
    const Expected<int> version =
        text::parse_number("the lesson's version", digits, 1, std::numeric_limits<int>::max());
    if (!version) return std::unexpected(version.error());
    if (*version <= format_version) return {};
    return refuse(text::format(
        "this lesson is from a newer version of Glassbox (format {}; this version reads format {})", *version,
        format_version));
}

/// Reads from the line `lesson:` on.
Expected<std::vector<Statement>> read_statements(std::string_view decoded) {
    int number = 0;
    std::string_view line;
    for (; !is_first_line(line); ++number) {
        if (decoded.empty()) return refuse("line 1: a lesson starts with the line 'lesson: 1'");
        line = text::take_line(decoded);
    }
    if (const Expected<void> known = check_version(line); !known)
        return std::unexpected(text::at_line(number, known.error()));
    const std::string_view before = line.substr(0, line.find_first_of("lL"));
    const std::ptrdiff_t depth = std::ranges::count(before, '>');
    // Quotes that open before the lesson close after it.
    if (const std::size_t quote = before.find_first_not_of(quoting); quote != std::string_view::npos)
        decoded = decoded.substr(0, decoded.find_last_not_of(text::format(" \t\n{}", before[quote])) + 1);

    std::vector<Statement> statements{{.line = number}};
    std::size_t indent_of_key = 0;
    while (!decoded.empty()) {
        ++number;
        const std::string_view whole = unquoted(text::take_line(decoded), depth);
        line = text::trim(whole);
        if (ends_lesson(line)) break;
        const std::size_t indent = whole.find_first_not_of(" \t");
        const bool continues_prose = holds_prose(statements.back().key) && indent > indent_of_key;
        const std::optional<LineStart> start = start_of(line);
        if (start && start->key) {
            statements.push_back({.key = *start->key, .line = number});
            indent_of_key = indent;
            line = start->rest;
        } else if (start && !continues_prose) {
            return std::unexpected(text::at_line(
                number, {text::format("unknown key {}; if this line goes on with the text above, indent it",
                                      text::quote(start->word))}));
        } else if (line.starts_with('#') && !continues_prose) {
            line = {};
        } else if (!may_continue(statements.back(), line, indent > indent_of_key)) {
            return std::unexpected(
                text::at_line(number, {"expected a key and a colon, not " + text::quote(line)}));
        }
        // A record has comments of its own, and a link has a '#'.
        const Key key = statements.back().key;
        if (!holds_prose(key) && key != Key::Record) line = line.substr(0, line.find('#'));
        statements.back().value.append(line).append("\n");
    }
    return statements;
}

/// Builds a lesson from its statements, one at a time.
class LessonBuilder {
public:
    explicit LessonBuilder(const Tutors& tutors) : tutors_(tutors) {}

    Expected<void> take(const Statement& statement) {
        if (statement.key == Key::Step || statement.key == Key::Record)
            if (Expected<void> whole = end_step(); !whole) return whole;
        if (statement.key == Key::Record) return take_record(statement);
        return take_value(statement.key, text::single_spaced(statement.value), statement.line)
            .transform_error([&](const Error& cause) { return text::at_line(statement.line, cause); });
    }

    Expected<Lesson> finish(int last_line) && {
        if (Expected<void> whole = end_step(); !whole) return std::unexpected(whole.error());
        if (lesson_.title.empty())
            return std::unexpected(text::at_line(first_line_, {"the lesson needs a title:"}));
        if (lesson_.steps.empty())
            return std::unexpected(text::at_line(last_line, {"the lesson needs a step:"}));
        return std::move(lesson_);
    }

private:
    Expected<void> take_record(const Statement& statement) {
        const RecordOrError record = read_record(statement.value, tutors_.kinds(), statement.line);
        if (!record) return std::unexpected(record.error().cause);
        scene_.reset();
        return text::store(record_, record_for(*record->timeline)).transform_error([&](const Error& cause) {
            return text::at_line(statement.line, cause);
        });
    }

    Expected<void> take_value(Key key, const std::string& value, int line) {
        if (value.size() > max_paragraph_bytes)
            return refuse(text::format("one paragraph has at most {} bytes; start another with note:",
                                       max_paragraph_bytes));
        if (key == Key::Lesson) {
            if (std::exchange(first_line_, line) != 0)
                return refuse("a second lesson starts here; give one at a time");
            return {};
        }
        if (key == Key::Title) return set_once(key, lesson_.title, value);
        if (key == Key::Step) return begin_step(value);
        if (!is_in_step_) return refuse(text::format("{}: belongs under a step:", to_string(key)));

        Step& step = lesson_.steps.back();
        if (key == Key::Note) return add(key, step.note, value);
        if (key == Key::Mark)
            return scene_->parse_marks(value).transform(
                [&](std::set<std::string> more) { step.marks.merge(more); });
        if (key != Key::Show) return take_question(key, value, line);
        const std::vector<std::string_view> panels = scene_->panels();
        for (const std::string_view panel : text::split(value, ", ")) {
            const Expected<std::size_t> known = text::parse_choice("show", panel, panels);
            if (!known) return std::unexpected(known.error());
            step.shown.emplace(panels[*known]);
        }
        return {};
    }

    Expected<void> take_question(Key key, const std::string& value, int line) {
        Question& question = lesson_.steps.back().question;
        if (key == Key::Ask || key == Key::Predict || key == Key::Move) {
            if (question.kind != Kind::None)
                return refuse("this step has a question already; start another step:");
            const Kind played = key == Key::Predict ? Kind::Predict : Kind::Move;
            question = {.kind = key == Key::Ask ? Kind::Choice : played, .text = value};
            question_line_ = line;
            return {};
        }
        if (question.kind == Kind::None || (key != Key::Why && question.kind != Kind::Choice))
            return refuse(text::format("{}: belongs under {}", to_string(key),
                                       key == Key::Why ? "a question" : "ask:"));
        if (key == Key::Why) return set_once(key, question.why, value);
        if (key == Key::Choice) return add(key, question.choices, value);
        if (answer_) return refuse("this question has its answer already; give one answer: or one field:");
        answer_ = {.key = key, .value = value, .line = line};
        return {};
    }

    static Expected<void> set_once(Key key, std::string& target, const std::string& value) {
        if (!std::exchange(target, value).empty())
            return refuse(text::format("{}: is given twice", to_string(key)));
        return {};
    }

    static Expected<void> add(Key key, std::vector<std::string>& list, const std::string& value) {
        if (key == Key::Choice || !value.empty()) list.push_back(value);
        if (list.size() <= max_paragraphs) return {};
        return refuse(text::format("a step has {}: at most {} times", to_string(key), max_paragraphs));
    }

    Expected<void> begin_step(const std::string& value) {
        if (record_.empty()) return refuse("a step needs a record: above it");
        if (lesson_.steps.size() == max_steps)
            return refuse(text::format("a lesson has at most {} steps", max_steps));
        Step& step = lesson_.steps.emplace_back(record_);
        if (!scene_) scene_.emplace(step, tutors_);
        const Position last = scene_->game().last();
        const std::string turn = text::lower(value);
        if (turn == "end") {
            step.turn = last;
        } else if (turn != "start") {
            const std::string_view digits =
                text::trim(std::string_view(turn).substr(turn.starts_with("turn") ? 4 : 0));
            if (!text::store(step.turn, text::parse_number("", digits, 0, last)))
                return refuse(text::format("a step of this record is at start, end, or turn 0 to {}, not {}",
                                           last, text::quote(value)));
        }
        scene_->seek(step.turn);
        is_in_step_ = true;
        return {};
    }

    /// The choices may follow the answer, so it is read last.
    Expected<void> end_step() {
        if (!std::exchange(is_in_step_, false)) return {};
        Question& question = lesson_.steps.back().question;
        const std::optional<Statement> answer = std::exchange(answer_, std::nullopt);
        Expected<void> read;
        if (!answer && !question.choices.empty())
            read = refuse("this question needs answer: with a choice's number, or field:");
        if (answer && answer->key == Key::Field) {
            question.field = text::lower(answer->value);
            read = scene_->value_of(question.field).transform([](const std::string& /*value*/) {});
        } else if (answer) {
            read = question.choices.empty()
                       ? refuse("answer: needs choices; put an open question's answer under why:")
                       : text::parse_number("answer, the number of the right choice,", answer->value,
                                            std::size_t{1}, question.choices.size())
                             .transform([&](std::size_t number) { question.answer = number - 1; });
        }
        if (const Expected<Scene::Quiz> quiz = scene_->quiz(question); read && !quiz)
            read = std::unexpected(quiz.error());
        return read ? read
                    : std::unexpected(text::at_line(answer ? answer->line : question_line_, read.error()));
    }

    const Tutors& tutors_;
    Lesson lesson_;
    std::string record_;
    std::optional<Scene> scene_;
    bool is_in_step_ = false;
    std::optional<Statement> answer_;
    int first_line_ = 0;
    int question_line_ = 0;
};

/// Typed text as a lesson keeps it: on one line, with nothing that could act on a terminal.
std::string as_prose(std::string_view typed) {
    return text::single_spaced(text::decode(typed));
}

/// Wraps the text so that it reads the same even if its indentation is lost.
std::string write_statement(Key key, std::string_view value) {
    constexpr std::size_t width = 76;
    std::string written = text::format("{}:", to_string(key));
    std::size_t start_of_line = 0;
    for (const std::string_view word : text::split(value)) {
        const std::string_view rest(std::to_address(word.begin()), std::to_address(value.end()));
        const bool may_start_line = holds_prose(key) && !start_of(rest) && text::lower(word) != "step" &&
                                    !std::string_view("#>`-").contains(word.front());
        if (may_start_line && !written.ends_with(':') &&
            written.size() - start_of_line + word.size() >= width) {
            start_of_line = written.size();
            written += "\n ";
        }
        written.append(" ").append(word);
    }
    return written + '\n';
}

std::string write_question(const Question& question) {
    if (question.kind == Kind::None) return {};
    const Key played = question.kind == Kind::Predict ? Key::Predict : Key::Move;
    std::string written =
        write_statement(question.kind == Kind::Choice ? Key::Ask : played, as_prose(question.text));
    if (question.kind == Kind::Choice) {
        for (const std::string& choice : question.choices)
            written += write_statement(Key::Choice, as_prose(choice));
        if (!question.field.empty()) {
            written += write_statement(Key::Field, question.field);
        } else if (!question.choices.empty()) {
            written += write_statement(Key::Answer, std::to_string(question.answer + 1));
        }
    }
    const std::string why = as_prose(question.why);
    return why.empty() ? written : written + write_statement(Key::Why, why);
}

} // namespace

bool is_lesson_file(std::string_view decoded) {
    std::set<Key> keys;
    bool has_first_line = false;
    while (!decoded.empty()) {
        const std::string_view line = text::take_line(decoded);
        has_first_line = has_first_line || is_first_line(line);
        if (const std::optional<LineStart> start = start_of_quoted(line); start && start->key)
            keys.insert(*start->key);
    }
    const bool has_step = keys.contains(Key::Step);
    return (has_first_line && (has_step || keys.contains(Key::Title) || keys.size() == 1)) ||
           (has_step && keys.contains(Key::Record));
}

std::string read_title(std::string_view decoded) {
    return text::single_spaced(read_statements(decoded).value().at(1).value);
}

Expected<Lesson> read_lesson(std::string_view bytes, const Tutors& tutors) {
    if (bytes.size() > files::max_text_bytes) return refuse("the lesson is larger than the limit of 1 MiB");
    const Expected<std::vector<Statement>> statements = read_statements(text::decode(bytes));
    if (!statements) return std::unexpected(statements.error());
    LessonBuilder builder(tutors);
    const bool is_unicode = text::is_unicode(bytes);
    for (const Statement& statement : *statements) {
        // A class would see the damaged words, and the teacher can still mend them.
        if (!is_unicode && holds_prose(statement.key) &&
            statement.value.contains(text::replacement_character))
            return std::unexpected(
                text::at_line(statement.line, {"the lesson is not UTF-8: save it as UTF-8"}));
        if (const Expected<void> taken = builder.take(statement); !taken)
            return std::unexpected(taken.error());
    }
    return std::move(builder).finish(statements->back().line);
}

std::string write_lesson(const Lesson& lesson) {
    const std::string title = as_prose(lesson.title);
    std::string written = write_statement(Key::Lesson, std::to_string(format_version)) +
                          write_statement(Key::Title, title.empty() ? "Untitled lesson" : title);
    std::string_view record;
    for (const Step& step : lesson.steps) {
        if (std::exchange(record, step.record) != step.record)
            written += '\n' + write_statement(Key::Record, step.record);
        written += '\n' + write_statement(Key::Step, text::format("turn {}", step.turn));
        if (!step.shown.empty()) written += write_statement(Key::Show, listed(step.shown));
        for (const std::string& mark : step.marks) written += write_statement(Key::Mark, mark);
        for (const std::string& typed : step.note)
            if (const std::string paragraph = as_prose(typed); !paragraph.empty())
                written += write_statement(Key::Note, paragraph);
        written += write_question(step.question);
    }
    return written;
}

std::string listed(const std::set<std::string>& items) {
    return text::joined(std::vector(items.begin(), items.end()), ", ");
}

} // namespace glassbox::lessons
