// Percent-encoding, as in a web address.
#pragma once

#include <string>
#include <string_view>

namespace glassbox::text {

/// Leaves letters, digits and the marks in `plain` as they are.
[[nodiscard]] std::string percent_encode(std::string_view source, std::string_view plain);

/// A percent sign with no two hexadecimal digits after it stays as it is.
[[nodiscard]] std::string percent_decode(std::string_view source);

} // namespace glassbox::text
