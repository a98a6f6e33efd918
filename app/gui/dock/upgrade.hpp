#pragma once

#include "gui/dock/layout.hpp"

namespace glassbox::gui::dock {

/// For a layout of version 1, whose windows have since been merged, and whose tools floated over the games.
void upgrade_from_version_1(Layout& layout);

} // namespace glassbox::gui::dock
