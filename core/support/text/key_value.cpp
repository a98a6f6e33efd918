#include "support/text/key_value.hpp"

#include "support/text/format.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::text {
namespace {

constexpr bool is_quote(char c) {
    return c == '"' || c == '\'' || c == '`';
}

constexpr bool ends_word(char c) {
    return is_space(c) || is_quote(c) || c == '=' || c == '#';
}

/// A position in the text. It is a value, so looking ahead is moving a copy.
class Scanner {
public:
    explicit Scanner(std::string_view source) : rest_(source) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool is_at(char c) const { return rest_.starts_with(c); }

    void skip_gap() {
        while (!done()) {
            if (is_at('#') || is_at_fence()) {
                rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
            } else if (is_space(rest_.front()) || is_quote(rest_.front())) {
                if (is_at('\n')) ++line_;
                rest_.remove_prefix(1);
            } else {
                return;
            }
        }
    }

    std::string_view take_word() {
        const std::string_view word(rest_.begin(), std::ranges::find_if(rest_, ends_word));
        rest_.remove_prefix(word.size());
        return word;
    }

    bool take_equals() {
        skip_gap();
        if (!is_at('=')) return false;
        rest_.remove_prefix(1);
        return true;
    }

private:
    /// A chat's code fence can name a language, as in "```text".
    [[nodiscard]] bool is_at_fence() const {
        if (!rest_.starts_with("```")) return false;
        const std::size_t end = rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 3);
        return end != std::string_view::npos && rest_[end] == '\n';
    }

    std::string_view rest_;
    int line_ = 1;
};

/// One word, or several joined by commas. Line breaks are kept, so that an error can name its line.
std::string take_value(Scanner& scanner) {
    std::string value;
    bool more = true;
    while (more) {
        Scanner ahead = scanner;
        ahead.skip_gap();
        if (!value.empty() && !value.ends_with(',') && !ahead.is_at(',')) break;
        const std::string_view word = ahead.take_word();
        const bool is_next_key = Scanner(ahead).take_equals();
        more = !word.empty() && !is_next_key;
        if (more) {
            if (!value.empty()) value.append(ahead.line() - scanner.line(), '\n');
            value += word;
            scanner = ahead;
        }
    }
    return value;
}

} // namespace

Pairs read_pairs(std::string_view decoded) {
    Pairs pairs;
    pairs.reserve(16);
    Scanner scanner(decoded);
    for (scanner.skip_gap(); !scanner.done() && pairs.size() < max_pairs; scanner.skip_gap()) {
        const int line = scanner.line();
        const std::string_view word = scanner.take_word();
        if (!scanner.take_equals()) {
            pairs.push_back({.value = std::string(word), .line = line});
        } else if (word.empty()) {
            pairs.push_back({.value = '=' + take_value(scanner), .line = line});
        } else {
            pairs.push_back({.key = lower(word), .value = take_value(scanner), .line = line});
        }
    }
    return pairs;
}

std::string write_pairs(std::span<const Pair> pairs, char separator) {
    std::string written;
    for (const Pair& pair : pairs) {
        if (!written.empty()) written += separator;
        written.append(pair.key).append("=").append(pair.value);
    }
    return written;
}

const Pair* find_pair(std::span<const Pair> pairs, std::string_view key) {
    const auto found = std::ranges::find(pairs, key, &Pair::key);
    return found == pairs.end() ? nullptr : &*found;
}

Error at_line(int line, const Error& cause) {
    return line == 0 ? cause : Error{text::format("line {}: {}", line, cause.message)};
}

} // namespace glassbox::text
