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

/// In the order of `Key`.
constexpr std::array<std::string_view, 14> key_names{"lesson", "title",   "record", "step",   "show",
                                                     "mark",   "note",    "ask",    "choice", "answer",
                                                     "field",  "predict", "move",   "why"};
constexpr std::string_view quoting = " \t>";

struct Opening {
    std::string_view word;
    std::optional<Key> key;
    std::string_view rest;
};

/// The "word:" that starts a line. Unless it is a key, a space must follow, as none does in a web address.
std::optional<Opening> opening_of(std::string_view line) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, text::is_letter));
    const std::string_view after = text::trim(line.substr(word.size()));
    if (word.empty() || !after.starts_with(':')) return std::nullopt;
    Opening opening{.word = word, .rest = text::trim(after.substr(1))};
    if (const auto known = std::ranges::find(key_names, text::lower(word)); known != key_names.end())
        opening.key = static_cast<Key>(known - key_names.begin());
    return opening.key || after.size() == 1 || text::is_space(after[1]) ? std::optional(opening)
                                                                        : std::nullopt;
}

std::optional<Opening> opening_of_quoted(std::string_view line) {
    return opening_of(text::trim(line, " \t>\"'`"));
}

std::string_view version_in(const Opening& first_line) {
    return text::trim(first_line.rest.substr(0, first_line.rest.find('#')));
}

/// A mail's "Lesson: week 3" is no first line.
bool is_first_line(std::string_view line) {
    const std::optional<Opening> opening = opening_of_quoted(line);
    if (!opening || opening->key != Key::Lesson) return false;
    const std::string_view version = version_in(*opening);
    return !version.empty() && std::ranges::all_of(version, text::is_digit);
}

/// In prose a '#' is a clue's mark, and starts no comment.
bool holds_prose(Key key) {
    return key == Key::Title || (key >= Key::Note && key != Key::Answer && key != Key::Field);
}

/// A line with no key must not vanish into the entry above, unless it can be more of that.
bool may_continue(const Entry& above, std::string_view line, bool is_indented) {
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
    const std::string_view digits = version_in(*opening_of_quoted(first_line));
    const Expected<int> version =
        text::parse_number("the lesson's version", digits, 1, std::numeric_limits<int>::max());
    if (!version) return std::unexpected(version.error());
    if (*version <= format_version) return {};
    return refuse(text::format(
        "this lesson is from a newer version of Glassbox (format {}; this version reads format {})", *version,
        format_version));
}

} // namespace

std::string_view to_string(Key key) {
    return key_names.at(std::to_underlying(key));
}

bool has_entries(std::string_view decoded) {
    std::set<Key> keys;
    bool has_first_line = false;
    while (!decoded.empty()) {
        const std::string_view line = text::take_line(decoded);
        has_first_line = has_first_line || is_first_line(line);
        if (const std::optional<Opening> opening = opening_of_quoted(line); opening && opening->key)
            keys.insert(*opening->key);
    }
    const bool has_step = keys.contains(Key::Step);
    return (has_first_line && (has_step || keys.contains(Key::Title) || keys.size() == 1)) ||
           (has_step && keys.contains(Key::Record));
}

Expected<std::vector<Entry>> read_entries(std::string_view decoded) {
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

    std::vector<Entry> entries{{.line = number}};
    std::size_t indent_of_key = 0;
    while (!decoded.empty()) {
        ++number;
        const std::string_view whole = unquoted(text::take_line(decoded), depth);
        line = text::trim(whole);
        if (ends_lesson(line)) break;
        const std::size_t indent = whole.find_first_not_of(" \t");
        const bool continues_prose = holds_prose(entries.back().key) && indent > indent_of_key;
        const std::optional<Opening> opening = opening_of(line);
        if (opening && opening->key) {
            entries.push_back({.key = *opening->key, .line = number});
            indent_of_key = indent;
            line = opening->rest;
        } else if (opening && !continues_prose) {
            return std::unexpected(text::at_line(
                number, {text::format("unknown key {}; if this line goes on with the text above, indent it",
                                      text::quote(opening->word))}));
        } else if (line.starts_with('#') && !continues_prose) {
            line = {};
        } else if (!may_continue(entries.back(), line, indent > indent_of_key)) {
            return std::unexpected(
                text::at_line(number, {"expected a key and a colon, not " + text::quote(line)}));
        }
        // A record has comments of its own, and a link has a '#'.
        const Key key = entries.back().key;
        if (!holds_prose(key) && key != Key::Record) line = line.substr(0, line.find('#'));
        entries.back().value.append(line).append("\n");
    }
    return entries;
}

std::string write_entry(Key key, std::string_view value) {
    constexpr std::size_t width = 76;
    std::string written = text::format("{}:", to_string(key));
    std::size_t start_of_line = 0;
    for (const std::string_view word : text::split(value)) {
        const std::string_view rest(std::to_address(word.begin()), std::to_address(value.end()));
        const bool may_start_line = holds_prose(key) && !opening_of(rest) && text::lower(word) != "step" &&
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

namespace {

using Kind = Question::Kind;

/// Builds a lesson from its entries, one at a time.
class Reader {
public:
    explicit Reader(const Tutors& tutors) : tutors_(tutors) {}

    Expected<void> take(const Entry& entry) {
        if (entry.key == Key::Step || entry.key == Key::Record)
            if (Expected<void> whole = end_step(); !whole) return whole;
        if (entry.key == Key::Record) return take_record(entry);
        return take_value(entry.key, text::single_spaced(entry.value), entry.line)
            .transform_error([&](const Error& cause) { return text::at_line(entry.line, cause); });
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
    Expected<void> take_record(const Entry& entry) {
        const RecordOrError record = read_record(entry.value, tutors_.kinds(), entry.line);
        if (!record) return std::unexpected(record.error().cause);
        scene_.reset();
        return text::store(record_, record_for(*record->timeline)).transform_error([&](const Error& cause) {
            return text::at_line(entry.line, cause);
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
        const std::optional<Entry> answer = std::exchange(answer_, std::nullopt);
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
    std::optional<Entry> answer_;
    int first_line_ = 0;
    int question_line_ = 0;
};

std::string write_question(const Question& question) {
    if (question.kind == Kind::None) return {};
    const Key played = question.kind == Kind::Predict ? Key::Predict : Key::Move;
    std::string written =
        write_entry(question.kind == Kind::Choice ? Key::Ask : played, as_prose(question.text));
    if (question.kind == Kind::Choice) {
        for (const std::string& choice : question.choices)
            written += write_entry(Key::Choice, as_prose(choice));
        if (!question.field.empty()) {
            written += write_entry(Key::Field, question.field);
        } else if (!question.choices.empty()) {
            written += write_entry(Key::Answer, std::to_string(question.answer + 1));
        }
    }
    const std::string why = as_prose(question.why);
    return why.empty() ? written : written + write_entry(Key::Why, why);
}

} // namespace

Expected<Lesson> read_lesson(std::string_view bytes, const Tutors& tutors) {
    if (bytes.size() > files::max_text_bytes) return refuse("the lesson is larger than the limit of 1 MiB");
    const Expected<std::vector<Entry>> entries = read_entries(text::decode(bytes));
    if (!entries) return std::unexpected(entries.error());
    Reader reader(tutors);
    const bool is_unicode = text::is_unicode(bytes);
    for (const Entry& entry : *entries) {
        // A class would see the damaged words, and the teacher can still mend them.
        if (!is_unicode && holds_prose(entry.key) && entry.value.contains(text::replacement_character))
            return std::unexpected(text::at_line(entry.line, {"the lesson is not UTF-8: save it as UTF-8"}));
        if (const Expected<void> taken = reader.take(entry); !taken) return std::unexpected(taken.error());
    }
    return std::move(reader).finish(entries->back().line);
}

std::string write_lesson(const Lesson& lesson) {
    const std::string title = as_prose(lesson.title);
    std::string written = write_entry(Key::Lesson, std::to_string(format_version)) +
                          write_entry(Key::Title, title.empty() ? "Untitled lesson" : title);
    std::string_view record;
    for (const Step& step : lesson.steps) {
        if (std::exchange(record, step.record) != step.record)
            written += '\n' + write_entry(Key::Record, step.record);
        written += '\n' + write_entry(Key::Step, text::format("turn {}", step.turn));
        if (!step.shown.empty()) written += write_entry(Key::Show, listed(step.shown));
        for (const std::string& mark : step.marks) written += write_entry(Key::Mark, mark);
        for (const std::string& typed : step.note)
            if (const std::string paragraph = as_prose(typed); !paragraph.empty())
                written += write_entry(Key::Note, paragraph);
        written += write_question(step.question);
    }
    return written;
}

std::string as_prose(std::string_view typed) {
    return text::single_spaced(text::decode(typed));
}

std::string listed(const std::set<std::string>& items) {
    std::string list;
    for (const std::string& item : items) list.append(list.empty() ? "" : ", ").append(item);
    return list;
}

} // namespace glassbox::lessons
