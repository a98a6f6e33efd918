#pragma once

#include <format>
#include <string>
#include <string_view>

namespace glassbox::text {

[[nodiscard]] std::string format_erased(std::string_view pattern, std::format_args arguments);

/// `std::format`, checked in the same way, but with its machinery compiled once for the whole project.
/// Calling `std::format` itself adds about three seconds to the build for each file that does.
template <class... Arguments>
[[nodiscard]] std::string format(std::format_string<const Arguments&...> pattern,
                                 const Arguments&... arguments) {
    return format_erased(pattern.get(), std::make_format_args(arguments...));
}

/// As in "1 step" and "3 steps".
[[nodiscard]] std::string counted(long long count, std::string_view noun);

/// As in "1 guess" and "3 guesses".
[[nodiscard]] std::string counted(long long count, std::string_view one, std::string_view many);

[[nodiscard]] inline std::string yes_or_no(bool value) {
    return value ? "yes" : "no";
}

/// A share from 0 to 1, as in "17%". Only what is impossible is "0%", and only what is certain "100%".
[[nodiscard]] std::string percent(double share);

[[nodiscard]] std::string capitalised(std::string_view words);

/// Makes a sentence of an error message: a capital letter and a full stop.
[[nodiscard]] std::string sentence(std::string_view message);

} // namespace glassbox::text
