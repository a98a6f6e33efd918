// The desktop's own file dialog, which is another program: zenity or kdialog.
#pragma once

#include "platform/platform.hpp"

namespace glassbox::desktop {

/// Null where the desktop has neither.
[[nodiscard]] std::unique_ptr<platform::FileChooser>
launch_file_chooser(const platform::FileRequest& request);

} // namespace glassbox::desktop
