#include "support/key_value.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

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
    Scanner(std::string_view source, int first_line) : rest_(source), line_(first_line) {}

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
    int line_;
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

Pairs read_pairs(std::string_view decoded, int first_line) {
    Pairs pairs;
    pairs.reserve(16);
    Scanner scanner(decoded, first_line);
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

std::optional<std::string> value_of(std::span<const Pair> pairs, std::string_view key) {
    const Pair* pair = find_pair(pairs, key);
    return pair == nullptr ? std::nullopt : std::optional(pair->value);
}

Error at_line(int line, const Error& cause) {
    return line == 0 ? cause : Error{text::format("line {}: {}", line, cause.message)};
}

std::string percent_encode(std::string_view source, std::string_view plain) {
    std::string encoded;
    for (const char c : source) {
        if (is_digit(c) || is_letter(c) || plain.contains(c)) {
            encoded += c;
        } else {
            encoded += text::format("%{:02X}", unsigned{static_cast<unsigned char>(c)});
        }
    }
    return encoded;
}

std::string percent_decode(std::string_view source) {
    std::string decoded;
    while (!source.empty()) {
        const std::string_view digits = source.substr(1, 2);
        const char* const end = std::to_address(digits.end());
        unsigned char byte = 0;
        const bool is_escape = source.front() == '%' && digits.size() == 2 &&
                               std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr == end;
        decoded += is_escape ? static_cast<char>(byte) : source.front();
        source.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

using namespace std::chrono;

std::string write_time(Time time) {
    const sys_days midnight = floor<days>(time);
    const year_month_day date(midnight);
    const hh_mm_ss<seconds> clock(time - midnight);
    return text::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                        static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                        clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

Expected<Time> parse_time(std::string_view name, std::string_view written) {
    constexpr std::string_view shape = "0000-00-00t00:00:00";
    std::string_view digits = written;
    for (const std::string_view utc : {"Z", "z", "+00:00"})
        if (digits.ends_with(utc)) digits.remove_suffix(utc.size());

    std::array<int, 6> numbers{};
    std::size_t field = 0;
    bool fits = digits.size() == 10 || digits.size() == 16 || digits.size() == shape.size();
    for (std::size_t at = 0; fits && at < digits.size(); ++at) {
        if (shape[at] == '0') {
            fits = is_digit(digits[at]);
            numbers[field] = (numbers[field] * 10) + (digits[at] - '0');
        } else {
            fits = lower(digits[at]) == shape[at];
            ++field;
        }
    }
    const year_month_day date{year(numbers[0]), month(numbers[1]), day(numbers[2])};
    if (!fits || !date.ok() || numbers[3] > 23 || numbers[4] > 59 || numbers[5] > 60)
        return refuse(text::format("{} must be a time in UTC such as 2026-12-25T09:30:00Z, not {}", name,
                                   quote(written)));
    return sys_days(date) + hours(numbers[3]) + minutes(numbers[4]) + seconds(numbers[5]);
}

} // namespace glassbox::text
