// The desktop's own file dialog, which is another program: zenity or kdialog.
#pragma once

#include "platform/platform.hpp"

namespace glassbox::platform {

/// Null where the desktop has neither.
[[nodiscard]] std::unique_ptr<FileChooser> launch_file_chooser(const FileRequest& request);

} // namespace glassbox::platform
