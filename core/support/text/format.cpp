#include "support/text/format.hpp"

namespace glassbox::text {

std::string format_erased(std::string_view pattern, std::format_args arguments) {
    return std::vformat(pattern, arguments);
}

std::string counted(long long count, std::string_view noun) {
    return counted(count, noun, std::string(noun) + 's');
}

std::string counted(long long count, std::string_view one, std::string_view many) {
    return text::format("{} {}", count, count == 1 ? one : many);
}

std::string percent(double share) {
    constexpr double rounding_error = 1e-12;
    if (share > 0 && share < 0.01) return "<1%";
    if (share > 0.99 && share < 1 - rounding_error) return ">99%";
    return text::format("{:.0f}%", share * 100);
}

std::string capitalised(std::string_view words) {
    std::string result(words);
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') result.front() -= 'a' - 'A';
    return result;
}

std::string sentence(std::string_view message) {
    std::string result = capitalised(message);
    if (!result.empty() && !std::string_view(".!?").contains(result.back())) result += '.';
    return result;
}

} // namespace glassbox::text
