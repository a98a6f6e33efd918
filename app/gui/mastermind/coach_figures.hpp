// The tables and charts of the Mastermind coach. They only draw what they are given.
#pragma once

#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"

namespace glassbox::gui {

void draw_counts(const mastermind::Deduction& deduction);
void draw_likelihoods(const mastermind::Deduction& deduction);
void draw_codes(std::span<const mastermind::Code> codes);
void draw_split(const mastermind::Split& parts);

/// Whether a guess that starts with `typed` can still be the code.
void draw_verdict(const mastermind::Deduction& deduction, const mastermind::Code& typed);

void draw_review(std::span<const mastermind::ReviewedGuess> reviewed);

} // namespace glassbox::gui
