// Files that the build embeds in the program. support/embed.cmake defines these functions.
#pragma once

#include <string_view>

namespace glassbox::gui::assets {

[[nodiscard]] std::string_view text_font();
[[nodiscard]] std::string_view bold_font();
[[nodiscard]] std::string_view mono_font();

[[nodiscard]] std::string_view play_layout();
[[nodiscard]] std::string_view teach_layout();
[[nodiscard]] std::string_view debug_layout();
[[nodiscard]] std::string_view lesson_layout();

} // namespace glassbox::gui::assets
