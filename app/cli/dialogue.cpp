#include "cli/dialogue.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

namespace glassbox::cli {
namespace {

std::string tidy(std::string_view bytes) {
    std::string line = text::decode_mixed(bytes);
    std::ranges::replace(line, '\t', ' ');
    return std::string(text::trim(line));
}

} // namespace

std::optional<std::string> Dialogue::ask(std::string_view prompt) {
    if (!std::exchange(last_was_refused_, false)) {
        refusals_ = 0;
        bytes_read_ = 0;
    }
    terminal_.out << prompt << std::flush;
    const std::optional<std::string> answer = read_line().transform(tidy);
    if (!answer || !terminal_.typed_input) say(text::printable(answer.value_or("")));
    return answer;
}

void Dialogue::refuse_answer(std::string_view reason) {
    say(reason);
    if (!std::exchange(last_was_refused_, true)) ++refusals_;
    if (refusals_ == max_refusals || bytes_read_ > files::max_text_bytes)
        fault_ = Error{text::format("stopped reading after {} refused lines in a row", refusals_)};
}

std::optional<std::string> Dialogue::read_line() {
    std::string line;
    char c = 0;
    while (!fault_ && !terminal_.platform.stop_requested() && terminal_.in.get(c)) {
        const bool ends_crlf = c == '\n' && after_return_;
        if (c != '\0') after_return_ = c == '\r';
        if (ends_crlf) continue;
        if (c == '\n' || c == '\r') return line;
        line += c;
        ++bytes_read_;
        if (line.size() > files::max_text_bytes)
            fault_ = Error{"a line of input is longer than the limit of 1 MiB"};
    }
    if (fault_ || terminal_.platform.stop_requested() || tidy(line).empty()) return std::nullopt;
    return line;
}

bool means_quit(std::string_view answer) {
    const std::string word = text::lower(answer);
    return word == "q" || word == "quit";
}

} // namespace glassbox::cli
