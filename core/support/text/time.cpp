#include "support/text/time.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <array>

namespace glassbox::text {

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
