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
    Why,
    Program,
    Input,
    Next,
    Chart
};

/// In the order of `Key`.
constexpr std::array<std::string_view, 18> key_names{
    "lesson", "title", "record",  "step", "show", "mark",    "note",  "ask",  "choice",
    "answer", "field", "predict", "move", "why",  "program", "input", "next", "chart"};
constexpr std::string_view quoting = " \t>";
constexpr const char* end_of_file = "end";

std::string_view to_string(Key key) {
    return key_names.at(std::to_underlying(key));
}

/// Names a statement among its step's, for `FileComments`.
std::string place_of(Key key, std::size_t index = 0) {
    return text::format("{} {}", to_string(key), index);
}

/// One `key: text` of the file.
struct Statement {
    Key key = Key::Lesson;
    Passage value; ///< With the lines that continue it.
    int line = 0;
    std::string comments; ///< Those above it and beside it.
};

struct LineStart {
    std::string_view word;
    std::optional<Key> key;
    std::string_view rest;
};

/// The keys that every release has had. An older lesson may use the later ones as words of its text.
bool is_original(std::optional<Key> key) {
    return key && *key <= Key::Why;
}

/// The "word:" that starts a line. Unless it is an original key, a space must follow, as none does in a web
/// address.
std::optional<LineStart> start_of(std::string_view line) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, text::is_letter));
    const std::string_view after = text::trim(line.substr(word.size()));
    if (word.empty() || !after.starts_with(':')) return std::nullopt;
    LineStart start{.word = word, .rest = text::trim(after.substr(1))};
    if (const auto known = std::ranges::find(key_names, text::lower(word)); known != key_names.end())
        start.key = static_cast<Key>(known - key_names.begin());
    return is_original(start.key) || after.size() == 1 || text::is_space(after[1]) ? std::optional(start)
                                                                                   : std::nullopt;
}

std::optional<LineStart> start_of_quoted(std::string_view line) {
    return start_of(text::trim(line, " \t>\"'`"));
}

/// What follows the key, without any comment.
std::string_view value_in(const LineStart& start) {
    return text::trim(start.rest.substr(0, start.rest.find('#')));
}

/// A lesson's first line has a version number, unlike a mail's "Lesson: week 3".
bool is_first_line(std::string_view line) {
    const std::optional<LineStart> start = start_of_quoted(line);
    if (!start || start->key != Key::Lesson) return false;
    const std::string_view version = value_in(*start);
    return !version.empty() && std::ranges::all_of(version, text::is_digit);
}

/// In prose a '#' is a clue's mark, and starts no comment.
bool holds_prose(Key key) {
    return key == Key::Title ||
           (key >= Key::Note && key <= Key::Why && key != Key::Answer && key != Key::Field);
}

bool holds_code(Key key) {
    return key == Key::Program || (holds_prose(key) && key != Key::Title && key != Key::Choice);
}

/// Whether a key that is indented under prose is a part of a question, as in an outline, and not more prose.
bool is_outline(Key above, const LineStart& start) {
    if (above == Key::Note || above == Key::Why || !is_original(start.key)) return false;
    if (start.key == Key::Answer || start.key == Key::Field) return text::split(value_in(start)).size() == 1;
    return above == Key::Title || start.key == Key::Choice || start.key == Key::Why;
}

/// As in "#include". A key that is commented out is no such word.
bool starts_with_hash_word(std::string_view line) {
    return line.size() > 1 && line[0] == '#' && text::is_letter(line[1]) && !start_of(line.substr(1));
}

/// A line of the file that will be read as a comment wherever it stands.
std::string as_comment(std::string_view line) {
    if (line.empty()) return {};
    return text::format("{}{}\n", line.starts_with('#') && !starts_with_hash_word(line) ? "" : "# ", line);
}

/// The marks with which this line opens or closes code, if it does.
std::string_view fence_of(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
    const std::size_t end = line.find_first_not_of(line.front());
    return line.find_first_of("`~", end) == std::string_view::npos ? line.substr(0, end) : "";
}

bool is_bare_fence(std::string_view line) {
    return !line.empty() && fence_of(line) == line;
}

/// Typed text as a lesson keeps it: on one line, with nothing that could act on a terminal.
std::string as_prose(std::string_view typed) {
    return text::single_spaced(text::decode(typed));
}

/// The same for code, which keeps its lines, its tabs and every character that can be seen.
std::string as_code(std::string typed) {
    std::erase(typed, '\0');
    typed = text::replace_all(typed, "\r\n", "\n");
    std::string kept;
    for (std::string_view rest = typed; !rest.empty();) {
        const std::string_view character = text::take_character(rest);
        const std::string plain = text::decode(character);
        if (text::is_one_of(plain, {"", "\n", "\t", text::replacement_character})) {
            kept += plain;
        } else {
            kept += text::single_spaced(plain).empty() ? " " : character;
        }
    }
    return kept;
}

/// Takes off as many of a reply's '>' as the first line has.
std::string_view unquoted(std::string_view line, std::ptrdiff_t depth) {
    for (; depth > 0 && text::trim(line).starts_with('>'); --depth) line.remove_prefix(line.find('>') + 1);
    return line;
}

Expected<void> check_version(std::string_view first_line) {
    const std::string_view digits = value_in(*start_of_quoted(first_line));
    const Expected<int> version =
        text::parse_number("the lesson's version", digits, 1, std::numeric_limits<int>::max());
    if (!version) return std::unexpected(version.error());
    if (*version <= format_version) return {};
    return refuse(text::format(
        "this lesson is from a newer version of Glassbox (format {}; this version reads format {})", *version,
        format_version));
}

/// Cuts a file into statements. Whatever stands around the lesson, such as a mail, is kept as comments.
class StatementReader {
public:
    std::vector<Statement> statements;
    std::string comments; ///< Those that no statement has followed yet.

    Expected<void> read(std::string_view source) {
        if (Expected<void> found = find_lesson(source); !found) return found;
        for (; at_ < lines_.size() && !is_at_end(); ++at_)
            if (const Expected<void> taken = take_line(); !taken)
                return std::unexpected(text::at_line(number(), taken.error()));
        for (; at_ < lines_.size(); ++at_) keep_outside(lines_[at_].text);
        return {};
    }

private:
    struct Line {
        std::string_view exact; ///< As code needs it.
        std::string text;       ///< Decoded and trimmed.
        std::optional<Key> key;

        [[nodiscard]] std::string_view margin() const {
            return exact.substr(0, exact.find_first_not_of(" \t"));
        }
    };

    [[nodiscard]] int number() const { return first_line_ + static_cast<int>(at_); }
    [[nodiscard]] bool is_indented(const Line& line) const { return line.margin().size() > indent_of_key_; }

    /// The first line after `from` that passes the test, or the number of lines.
    template <class Test>
    [[nodiscard]] std::size_t next(std::size_t from, const Test& test) const {
        while (++from < lines_.size())
            if (test(lines_[from])) return from;
        return lines_.size();
    }

    [[nodiscard]] std::size_t next_fence(std::size_t from, std::string_view marks) const {
        return next(from, [&](const Line& line) { return fence_of(line.text).starts_with(marks); });
    }

    /// Whether a key, a fence or nothing comes next.
    [[nodiscard]] bool ends_prose(std::size_t from) const {
        const std::size_t at =
            next(from, [](const Line& line) { return !line.text.empty() && line.text[0] != '#'; });
        return at == lines_.size() || (lines_[at].key && !is_indented(lines_[at])) ||
               !fence_of(lines_[at].text).empty();
    }

    void keep_outside(std::string_view line) {
        if (fence_of(line).empty() || line.contains(' ')) comments += as_comment(line);
    }

    /// Takes the line `lesson:` and all above it, and puts the rest into `lines_`.
    Expected<void> find_lesson(std::string_view source) {
        std::string first;
        for (; !is_first_line(first); ++first_line_) {
            if (source.empty()) return refuse("line 1: a lesson starts with the line 'lesson: 1'");
            keep_outside(text::trim(first, quoting));
            first = text::decode(text::take_line(source));
            if (const std::size_t at = first.find("```"); at != std::string::npos && !first.starts_with('#'))
                wrapper_ = wrapper_.empty() ? fence_of(std::string_view(first).substr(at)) : "";
        }
        if (const Expected<void> known = check_version(first); !known)
            return std::unexpected(text::at_line(first_line_ - 1, known.error()));
        comments += as_comment(first.substr(std::min(first.find('#'), first.size())));
        statements.push_back({.line = first_line_ - 1, .comments = std::exchange(comments, {})});

        const std::string_view before = std::string_view(first).substr(0, first.find_first_of("lL"));
        for (source = source.substr(0, source.find_last_not_of(text::white_space) + 1); !source.empty();) {
            Line& line =
                lines_.emplace_back(unquoted(text::take_line(source), std::ranges::count(before, '>')));
            line.text = text::trim(text::decode(line.exact));
            line.key = start_of(line.text).value_or(LineStart{}).key;
            if (line.text.starts_with(wrapper_)) last_wrapper_ = lines_.size() - 1;
        }
        // Quotes that open before the lesson close after it.
        if (const std::string_view quotes = text::trim(before, quoting);
            !quotes.empty() && !lines_.empty() && lines_.back().text.ends_with(quotes) &&
            !is_bare_fence(lines_.back().text)) {
            lines_.back().text.resize(lines_.back().text.size() - quotes.size());
            wrapper_.clear();
        }
        for (std::size_t at = 0; at < lines_.size() && !is_first_line(lines_[at].text); ++at)
            if (lines_[at].key == Key::Step) last_step_ = at;
        return {};
    }

    /// Whether this line starts a mail's signature, or closes a chat's fence around the lesson.
    [[nodiscard]] bool is_at_end() const {
        const Line& line = lines_[at_];
        if (line.text == "--") return at_ >= last_step_ && !is_indented(line);
        if (wrapper_.empty())
            return at_ + 1 == lines_.size() && is_bare_fence(line.text) && !is_indented(line);
        if (!line.text.starts_with(wrapper_)) return false;
        const std::size_t close = next_fence(at_, wrapper_);
        if (close == lines_.size()) return true;
        // More fences follow. They are the chat's own, unless the lesson goes on after the next one.
        if (is_indented(line) || !is_bare_fence(line.text)) return false;
        if (!is_bare_fence(lines_[close].text) || !holds_code(statements.back().key))
            return at_ >= last_step_;
        const bool is_second_lesson = close + 1 < lines_.size() && lines_[close + 1].key == Key::Lesson;
        return at_ >= last_step_ && (is_second_lesson || !ends_prose(close));
    }

    Expected<void> take_line() {
        const Line& line = lines_[at_];
        const Key above = statements.back().key;
        const bool is_prose = holds_prose(above) && is_indented(line);
        const std::optional<LineStart> start = start_of(line.text);
        if (line.key && (!is_prose || is_outline(above, *start))) {
            statements.push_back(
                {.key = *line.key, .line = number(), .comments = std::exchange(comments, {})});
            indent_of_key_ = line.margin().size();
            const bool opens_code = holds_code(*line.key) && !fence_of(start->rest).empty() &&
                                    text::split(text::trim(start->rest, "`~")).size() <= 1 &&
                                    !ends_prose(at_);
            if (opens_code) return take_code(start->rest);
            take_text(start->rest);
            return {};
        }
        if (start && !is_prose)
            return refuse(text::format("unknown key {}; if this line goes on with the text above, indent it",
                                       text::quote(start->word)));
        if (line.text.empty() ||
            (line.text[0] == '#' && !is_prose && !(holds_prose(above) && starts_with_hash_word(line.text)))) {
            comments += as_comment(line.text);
            if (above == Key::Record) statements.back().value.prose += '\n'; // Its errors count lines.
            return {};
        }
        const bool is_fence = !fence_of(line.text).empty();
        if (is_fence && !holds_code(above))
            return refuse("code belongs under note:, a question, why: or program:");
        if (!is_fence && !may_continue(line))
            return refuse("expected a key and a colon, not " + text::quote(line.text));
        if (!statements.back().value.code.empty()) {
            if (above != Key::Note)
                return refuse(
                    text::format("{}: ends with its code; put this above the code", to_string(above)));
            statements.push_back({.key = Key::Note, .line = number()});
        }
        // In the midst of prose that is not indented, a '#' started no comment after all.
        if (holds_prose(above) && !is_prose) statements.back().value.prose += std::exchange(comments, {});
        if (is_fence) return take_code(line.text);
        take_text(line.text);
        return {};
    }

    /// A line with no key must not vanish into the statement above, unless it can be a part of it.
    [[nodiscard]] bool may_continue(const Line& line) const {
        const Statement& above = statements.back();
        if (above.key == Key::Record) return true;
        if (holds_prose(above.key))
            return is_indented(line) || !text::lower(line.text).starts_with("step turn");
        const std::string_view so_far = text::trim(above.value.prose);
        return so_far.ends_with(',') || (above.key != Key::Lesson && so_far.empty());
    }

    void take_text(std::string_view words) {
        Statement& statement = statements.back();
        // A record has comments of its own, and a link or an input may have a '#'.
        const bool has_comment = !holds_prose(statement.key) && statement.key != Key::Record &&
                                 statement.key != Key::Input && words.contains('#');
        const std::size_t end = has_comment ? words.find('#') : words.size();
        statement.value.prose.append(words.substr(0, end)).append("\n");
        statement.comments += as_comment(words.substr(end));
    }

    Expected<void> take_code(std::string_view opening) {
        const std::string_view marks = fence_of(opening);
        const std::size_t close = next_fence(at_, marks);
        const Error unclosed{text::format("the code that starts here has no closing {}", text::quote(marks))};
        if (close == lines_.size() || !is_bare_fence(lines_[close].text) ||
            (!wrapper_.empty() && close >= last_wrapper_))
            return std::unexpected(unclosed);

        const Line& fence = lines_[lines_[at_].key ? close : at_];
        const std::span<const Line> block = std::span(lines_).subspan(at_ + 1, close - at_ - 1);
        std::string_view margin = fence.margin(); // As much of it as every line has.
        std::vector<std::string> code;
        for (const Line& line : block) {
            if (is_original(line.key) && !is_indented(line) && is_indented(fence))
                return std::unexpected(unclosed);
            if (!line.text.empty()) margin = {margin.begin(), std::ranges::mismatch(margin, line.exact).in1};
        }
        for (const Line& line : block)
            code.emplace_back(line.exact.substr(std::min(margin.size(), line.exact.size())));
        statements.back().value.code = text::joined(code, "\n");
        statements.back().value.language = text::trim(opening.substr(marks.size()));
        at_ = close;
        return {};
    }

    std::vector<Line> lines_; ///< Those after `lesson:`.
    int first_line_ = 1;      ///< The number of the first of them, in the file.
    std::size_t at_ = 0;
    std::size_t last_step_ = 0;
    std::size_t last_wrapper_ = 0; ///< The last line that could close `wrapper_`.
    std::size_t indent_of_key_ = 0;
    std::string wrapper_; ///< The fence that is open at `lesson:`.
};

/// Reads what follows `program:`.
Expected<Example> parse_program(const Passage& passage) {
    const std::string language = text::lower(passage.language);
    if (text::trim(passage.code).empty())
        return refuse("program: needs its source under it, between two ```");
    if (!text::is_one_of(language, {"", "c", "cpp", "c++"}))
        return refuse("a lesson's program is c or cpp, not " + text::quote(language));
    Example example{.source = passage.code, .is_c = language == "c"};
    for (const auto& [key, value, line] : text::read_pairs(passage.prose))
        if (const Expected<void> read = program::set_start(example.start, key, value); !read)
            return std::unexpected(read.error());
    return example;
}

/// Reads "line 12" or "line 12, time 3".
Expected<Stop> parse_line_stop(std::string_view typed, const Example& example) {
    const std::vector<std::string_view> words = text::split(typed, ", ");
    if (words.size() != 2 && (words.size() != 4 || words[2] != "time"))
        return refuse("a step on a line looks like 'line 12' or 'line 12, time 3', not " +
                      text::quote(typed));
    const int lines = static_cast<int>(std::ranges::count(example.source, '\n')) + 1;
    Stop stop;
    Expected<void> read = text::store(stop.line, text::parse_number("the line", words[1], 1, lines));
    if (read && words.size() == 4)
        read = text::store(stop.time,
                           text::parse_number("the time", words[3], 1, std::numeric_limits<int>::max()));
    return read.transform([&] { return stop; });
}

Expected<Remainders> parse_chart(std::string_view typed) {
    constexpr int most_remainders = 1'000'000;
    const std::vector<std::string_view> parts = text::split(typed, "%");
    if (parts.size() != 2) return refuse("a chart looks like '32768 % 6', not " + text::quote(typed));
    Remainders chart;
    return text::store(chart.numbers,
                       text::parse_number<std::int64_t>("the count of numbers", text::trim(parts[0]), 1,
                                                        std::int64_t{1} << 32U))
        .and_then([&] {
            return text::store(chart.divisor,
                               text::parse_number("the divisor", text::trim(parts[1]), 1, most_remainders));
        })
        .transform([&] { return chart; });
}

/// Builds a lesson from its statements, one at a time.
class LessonBuilder {
public:
    explicit LessonBuilder(const Tutors& tutors) : tutors_(tutors) {}

    Expected<void> take(Statement statement) {
        if (statement.key == Key::Step || statement.key == Key::Record || statement.key == Key::Program)
            if (Expected<void> whole = end_step(); !whole) return whole;
        if (statement.key == Key::Record || statement.key == Key::Program)
            if (Expected<void> used = end_program(); !used) return used;
        if (statement.key == Key::Record) return take_record(statement);
        keep_comments(statement);
        statement.value.prose = text::single_spaced(statement.value.prose);
        return take_value(statement).transform_error(
            [&](const Error& cause) { return text::at_line(statement.line, cause); });
    }

    Expected<Lesson> finish(int last_line, const std::string& comments) && {
        lesson_.comments.above[end_of_file] = above_step_ + unused_record_ + comments;
        if (Expected<void> whole = end_step(); !whole) return std::unexpected(whole.error());
        if (Expected<void> used = end_program(); !used) return std::unexpected(used.error());
        if (lesson_.title.empty())
            return std::unexpected(text::at_line(first_line_, {"the lesson needs a title:"}));
        if (lesson_.steps.empty())
            return std::unexpected(text::at_line(last_line, {"the lesson needs a step:"}));
        return std::move(lesson_);
    }

private:
    /// A program is written only for a step, so saving would lose one that has none.
    Expected<void> end_program() {
        program_.reset();
        if (unused_program_line_ == 0) return {};
        return std::unexpected(text::at_line(unused_program_line_, {"this program needs a step: under it"}));
    }

    Expected<void> take_program(const Statement& statement) {
        if (statement.value.code.size() > max_program_bytes)
            return refuse(text::format("a program has at most {} bytes", max_program_bytes));
        record_.clear();
        scene_.reset();
        above_step_ += std::exchange(unused_record_, {});
        unused_program_line_ = statement.line;
        return text::store(program_, parse_program(statement.value));
    }

    Expected<void> take_input(const std::string& line) {
        if (unused_program_line_ == 0) return refuse("input: belongs under program:, above its first step");
        program_->inputs.push_back(line);
        if (program_->inputs.size() <= max_inputs) return {};
        return refuse(text::format("a program has input: at most {} times", max_inputs));
    }

    Expected<void> take_record(const Statement& statement) {
        const RecordOrError record = read_record(statement.value.prose, tutors_.kinds(), statement.line);
        if (!record) return std::unexpected(record.error().cause);
        scene_.reset();
        if (const Expected<void> known = text::store(record_, record_for(*record->timeline)); !known)
            return std::unexpected(text::at_line(statement.line, known.error()));
        // A record is written afresh, and only for a step. Whatever that leaves out becomes a comment.
        above_step_ += std::exchange(unused_record_, as_comment("record: " + record_)) + statement.comments;
        for (const std::string_view line : text::split(statement.value.prose, "\n")) {
            const std::vector<std::string_view> words = text::split(line);
            const auto other =
                std::ranges::find_if(words, [&](std::string_view word) { return !record_.contains(word); });
            if (other != words.end())
                above_step_ += as_comment({std::to_address(other->begin()), std::to_address(line.end())});
        }
        return {};
    }

    void keep_comments(const Statement& statement) {
        const Key key = statement.key;
        if (key == Key::Step || key == Key::Program || key == Key::Input) {
            above_step_ += statement.comments;
        } else if (key <= Key::Title || !is_in_step_) {
            lesson_.comments.above[place_of(key)] += statement.comments;
        } else if (Step& step = lesson_.steps.back(); !statement.comments.empty()) {
            const std::size_t count = (key == Key::Note ? step.note : step.question.choices).size();
            step.comments.above[place_of(key, key == Key::Note || key == Key::Choice ? count : 0)] +=
                statement.comments;
        }
    }

    Expected<void> take_value(const Statement& statement) {
        const Key key = statement.key;
        const int line = statement.line;
        if (statement.value.prose.size() > max_paragraph_bytes)
            return refuse(text::format("one paragraph has at most {} bytes; start another with note:",
                                       max_paragraph_bytes));
        if (key == Key::Program) return take_program(statement);
        if (statement.value.code.size() > max_code_bytes)
            return refuse(text::format("one block of code has at most {} bytes", max_code_bytes));
        const std::string value = statement.value.text();
        if (key == Key::Lesson) {
            if (std::exchange(first_line_, line) != 0)
                return refuse("a second lesson starts here; give one at a time");
            return {};
        }
        if (key == Key::Title) return set_once(key, lesson_.title, value);
        if (key == Key::Input) return take_input(value);
        if (key == Key::Step) return begin_step(value);
        if (!is_in_step_) return refuse(text::format("{}: belongs under a step:", to_string(key)));

        Step& step = lesson_.steps.back();
        if (key == Key::Note) return add(key, step.note, value);
        if (key == Key::Chart)
            return step.chart ? refuse("chart: is given twice") : text::store(step.chart, parse_chart(value));
        if (key == Key::Mark) {
            marks_.push_back(statement);
            return {};
        }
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
        if (key == (program_ ? Key::Field : Key::Next))
            return refuse("field: is for a record's step, and next: for a program's");
        if (key == Key::Next && value.empty()) return refuse("next: needs the name of a variable");
        answer_ = {.key = key, .value = {value}, .line = line};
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
        if (record_.empty() && !program_) return refuse("a step needs a record: or a program: above it");
        if (lesson_.steps.size() == max_steps)
            return refuse(text::format("a lesson has at most {} steps", max_steps));
        Step& step = lesson_.steps.emplace_back(record_, Stop{}, program_);
        step.comments.above[place_of(Key::Step)] = std::exchange(above_step_, {});
        unused_record_.clear();
        unused_program_line_ = 0;
        is_in_step_ = true;
        if (!scene_) scene_.emplace(step, tutors_);
        const Position last =
            program_ ? static_cast<Position>(program_->inputs.size()) : scene_->game().last();
        const std::string turn = text::lower(value);
        if (program_ && turn.starts_with("line"))
            return text::store(step.stop, parse_line_stop(turn, *program_));
        if (turn == "end") {
            step.stop.turn = last;
        } else if (turn != "start") {
            const std::string_view digits =
                text::trim(std::string_view(turn).substr(turn.starts_with("turn") ? 4 : 0));
            if (!text::store(step.stop.turn, text::parse_number("", digits, 0, last)))
                return refuse(text::format("a step of this {} start, end, or turn 0 to {}, not {}",
                                           program_ ? "program is at a line," : "record is at", last,
                                           text::quote(value)));
        }
        if (!program_) scene_->seek(step.stop.turn);
        return {};
    }

    /// The code may follow its marks, and the choices their answer, so those are read last.
    Expected<void> end_step() {
        if (!std::exchange(is_in_step_, false)) return {};
        Step& step = lesson_.steps.back();
        for (const Statement& listing : std::exchange(marks_, {})) {
            Expected<std::set<std::string>> more = scene_->parse_marks(listing.value.prose, step);
            if (!more) return std::unexpected(text::at_line(listing.line, more.error()));
            step.marks.merge(*more);
        }
        Question& question = step.question;
        const std::optional<Statement> answer = std::exchange(answer_, std::nullopt);
        Expected<void> read;
        if (!answer && !question.choices.empty())
            read = refuse(text::format("this question needs answer: with a choice's number, or {}:",
                                       to_string(program_ ? Key::Next : Key::Field)));
        if (answer && answer->key == Key::Next) {
            question.field = answer->value.prose;
        } else if (answer && answer->key == Key::Field) {
            question.field = text::lower(answer->value.prose);
            read = scene_->value_of(question.field).transform([](const std::string& /*value*/) {});
        } else if (answer) {
            read = question.choices.empty()
                       ? refuse("answer: needs choices; put an open question's answer under why:")
                       : text::parse_number("answer, the number of the right choice,", answer->value.prose,
                                            std::size_t{1}, question.choices.size())
                             .transform([&](std::size_t number) { question.answer = number - 1; });
        }
        question.drop_empty_choices();
        // Reading a lesson never runs its program, so a variable's next value is not known yet.
        const bool needs_run = program_ && !question.field.empty();
        if (const Expected<Scene::Quiz> quiz = scene_->quiz(question); read && !quiz && !needs_run)
            read = std::unexpected(quiz.error());
        return read ? read
                    : std::unexpected(text::at_line(answer ? answer->line : question_line_, read.error()));
    }

    const Tutors& tutors_;
    Lesson lesson_;
    std::string record_;
    std::optional<Example> program_;
    int unused_program_line_ = 0; ///< Where `program_` starts, until a step follows it.
    std::optional<Scene> scene_;
    bool is_in_step_ = false;
    std::optional<Statement> answer_;
    std::vector<Statement> marks_;
    std::string above_step_;    ///< The comments for the next step.
    std::string unused_record_; ///< As a comment, until a step follows it.
    int first_line_ = 0;
    int question_line_ = 0;
};

/// Wraps the prose so that it reads the same even if its indentation is lost.
std::string write_statement(Key key, std::string_view typed) {
    constexpr std::size_t width = 76;
    const Passage passage = holds_code(key) ? Passage::from(typed) : Passage{std::string(typed)};
    const std::string prose = as_prose(passage.prose);
    if (prose.empty() && passage.code.empty() && (key == Key::Note || key == Key::Why || key == Key::Show))
        return {};
    std::string written = text::format("{}:", to_string(key));
    std::size_t start_of_line = 0;
    for (int before = 0; const std::string_view word : text::split(prose)) {
        const std::string_view rest(std::to_address(word.begin()), std::to_address(prose.end()));
        const bool may_start_line = holds_prose(key) && !start_of(rest) && text::lower(word) != "step" &&
                                    !std::string_view("#>`~-").contains(word.front());
        // A fence with one word after it would open code.
        if (++before > 3 && may_start_line && !written.ends_with(':') &&
            written.size() - start_of_line + word.size() >= width) {
            start_of_line = written.size();
            written += "\n ";
        }
        written.append(" ").append(word);
    }
    const std::string code = Passage{"", as_code(passage.code), passage.language}.text();
    for (std::size_t at = 0; at < code.size(); ++at)
        written.append(1, code[at]).append(code[at] == '\n' && code[at + 1] != '\n' ? "  " : "");
    return written + '\n';
}

std::string write_program(const Example& example) {
    const program::Start& start = example.start;
    std::string settings = text::format("seed={}", start.seed);
    if (start.library != program::Library::Glibc)
        settings += text::format(" rng={}", program::library_names.at(std::to_underlying(start.library)));
    if (start.fill != program::telltale_fill) settings += text::format(" fill={}", start.fill);
    std::string written =
        write_statement(Key::Program, Passage{settings, example.source, example.is_c ? "c" : "cpp"}.text());
    for (const std::string& line : example.inputs) written += write_statement(Key::Input, line);
    return written;
}

/// Writes all of a step but the comments above it, which `comments` must no longer hold.
std::string write_step(const Step& step, std::map<std::string, std::string> comments) {
    std::string written;
    std::map<Key, std::size_t> counts;
    const auto add = [&](Key key, std::string_view value) {
        written += std::exchange(comments[place_of(key, counts[key]++)], {}) + write_statement(key, value);
    };
    add(Key::Step, step.stop.text());
    add(Key::Show, listed(step.shown));
    for (const std::string& mark : step.marks) add(Key::Mark, mark);
    for (const std::string& passage : step.note) add(Key::Note, passage);
    if (step.chart) add(Key::Chart, text::format("{} % {}", step.chart->numbers, step.chart->divisor));

    Question question = step.question;
    question.drop_empty_choices();
    if (question.kind == Kind::Choice) {
        add(Key::Ask, question.text);
        for (const std::string& choice : question.choices) add(Key::Choice, choice);
        if (!question.field.empty()) {
            add(step.program ? Key::Next : Key::Field, question.field);
        } else if (!question.choices.empty()) {
            add(Key::Answer, std::to_string(question.answer + 1));
        }
    } else if (question.kind != Kind::None) {
        add(question.kind == Kind::Predict ? Key::Predict : Key::Move, question.text);
    }
    if (question.kind != Kind::None) add(Key::Why, question.why);
    for (const auto& [place, comment] : comments) written += comment; // Their lines have been deleted.
    return written;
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
           (has_step && (keys.contains(Key::Record) || keys.contains(Key::Program)));
}

Expected<Lesson> read_lesson(std::string_view bytes, const Tutors& tutors) {
    if (bytes.size() > files::max_text_bytes) return refuse("the lesson is larger than the limit of 1 MiB");
    const bool is_wide = text::detect_encoding(bytes) != text::Encoding::Utf8;
    const std::string source = as_code(is_wide ? text::decode(bytes) : std::string(bytes));
    StatementReader reader;
    if (const Expected<void> read = reader.read(source); !read) return std::unexpected(read.error());
    LessonBuilder builder(tutors);
    const bool is_unicode = text::is_unicode(bytes);
    for (const Statement& statement : reader.statements) {
        // A class would see the damaged words, and the teacher can still mend them.
        if (!is_unicode && (holds_prose(statement.key) || holds_code(statement.key)) &&
            (statement.value.prose + statement.value.code).contains(text::replacement_character))
            return std::unexpected(
                text::at_line(statement.line, {"the lesson is not UTF-8: save it as UTF-8"}));
        if (const Expected<void> taken = builder.take(statement); !taken)
            return std::unexpected(taken.error());
    }
    return std::move(builder).finish(reader.statements.back().line, reader.comments);
}

std::string write_lesson(const Lesson& lesson) {
    std::map<std::string, std::string> comments = lesson.comments.above;
    std::string written =
        comments[place_of(Key::Lesson)] + write_statement(Key::Lesson, std::to_string(format_version));
    written += comments[place_of(Key::Title)] +
               write_statement(Key::Title, as_prose(lesson.title).empty() ? "Untitled lesson" : lesson.title);
    for (const Step* before = nullptr; const Step& step : lesson.steps) {
        std::map<std::string, std::string> within = step.comments.above;
        written += '\n' + std::exchange(within[place_of(Key::Step)], {});
        if (before == nullptr || before->record != step.record || before->program != step.program)
            written +=
                (step.program ? write_program(*step.program) : write_statement(Key::Record, step.record)) +
                '\n';
        before = &step;
        written += write_step(step, std::move(within));
    }
    return comments[end_of_file].empty() ? written : written + '\n' + comments[end_of_file];
}

std::string listed(const std::set<std::string>& items) {
    return text::joined(std::vector(items.begin(), items.end()), ", ");
}

} // namespace glassbox::lessons
