// Mastermind's part of the Program window: transcripts, and pairs to try by hand.
#pragma once

#include "gui/program/program_window.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<TranscriptChecker> make_mastermind_checker();

} // namespace glassbox::gui
