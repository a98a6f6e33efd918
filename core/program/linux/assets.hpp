// What is compiled or run with a student's program. It comes from the folders `inside` and `../stand_ins`,
// and is carried in our executable.
#pragma once

#include <string_view>

namespace glassbox::program::assets {

[[nodiscard]] std::string_view supervisor();
[[nodiscard]] std::string_view native_override();
[[nodiscard]] std::string_view python_override();
[[nodiscard]] std::string_view java_override();
[[nodiscard]] std::string_view prelude_header();
[[nodiscard]] std::string_view conio_header();
[[nodiscard]] std::string_view windows_header();

} // namespace glassbox::program::assets
