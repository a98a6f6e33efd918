// Mastermind's part of the Checker: transcripts, an example of a wrong clue, and pairs to try by hand.
#pragma once

#include "gui/program/checker_window.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<TranscriptChecker> make_mastermind_checker();

} // namespace glassbox::gui
