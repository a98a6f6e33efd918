#pragma once

#include "platform/platform.hpp"

namespace glassbox::platform {

/// Shows the system's file dialog, which holds the window until it is answered.
[[nodiscard]] AnsweredChooser ask_for_file(const FileRequest& request);

} // namespace glassbox::platform
