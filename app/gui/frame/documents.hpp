// Games and other text coming in, through files and the clipboard. A record that is refused
// leaves the games as they were.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

bool open_record(Workbench& bench, std::string_view bytes, std::string_view source);

/// Opens a record of Glassbox's own at its start, and plays it.
void watch_record(Workbench& bench, std::string_view bytes);

/// A record opens on the timeline, many as a class's results, a lesson as such, and other text in the
/// window that reads text.
void open_file(Workbench& bench, const files::Path& path);
void open_files(Workbench& bench, std::span<const files::Path> paths);
void open_pasted(Workbench& bench, const std::string& pasted);

/// A browser may ask the user first, so `use` can be called later or never.
void with_clipboard(Workbench& bench, const std::function<void(Workbench&, const std::string&)>& use);

} // namespace glassbox::gui
