// What runs beside a student's program. It is built from the folder `inside` and carried in our executable.
#pragma once

#include <string_view>

namespace glassbox::grading::assets {

[[nodiscard]] std::string_view warden();
[[nodiscard]] std::string_view native_luck();
[[nodiscard]] std::string_view python_luck();
[[nodiscard]] std::string_view java_luck();

} // namespace glassbox::grading::assets
