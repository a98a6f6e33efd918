#include "gui/mastermind/coach_figures.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/notation.hpp"
#include "support/text.hpp"

#include <ranges>

namespace glassbox::gui {

using namespace mastermind;

void draw_counts(const Deduction& deduction) {
    constexpr std::size_t most = 12;
    const std::span<const int> counts = deduction.counts();
    heading(text::format("{} still possible", text::counted(counts.back(), "code")), 1.15F);
    if (counts.size() == 1) return;
    std::string line = counts.size() > most ? "By turn: …" : "By turn:";
    for (const int count : counts.last(std::min(counts.size(), most))) line += text::format(" {} ›", count);
    note(line.substr(0, line.rfind(' ')));
}

void draw_likelihoods(const Deduction& deduction) {
    const Rules& rules = deduction.rules();
    const float width =
        std::min(ImGui::GetContentRegionAvail().x - em(3.4F), em(3.4F) * static_cast<float>(rules.colours));
    const ImVec2 size{width / static_cast<float>(rules.colours), em(1.5F)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto box_at = [&](int digit, int row) {
        return Box::at(corner + ImVec2{em(3.4F) + (size.x * static_cast<float>(digit - 1)),
                                       size.y * static_cast<float>(row)},
                       size);
    };
    for (int digit = 1; digit <= rules.colours; ++digit) {
        paint_peg(box_at(digit, 0).centre(), size.y, static_cast<Digit>(digit));
        for (int position = 0; position < rules.pegs; ++position) {
            const Box box = box_at(digit, position + 1).inset(1);
            const double share = deduction.likelihood(position, static_cast<Digit>(digit));
            if (digit == 1)
                write({corner.x, box.centre().y}, left, text::format("Place {}", position + 1),
                      {palette().muted, em(0.9F)});
            fill(box, palette().raised, em(0.15F));
            fill({{box.min.x, box.max.y - (box.size().y * static_cast<float>(share))}, box.max},
                 palette().selected, em(0.15F));
            const std::string percent = share == 0 ? "–" : text::percent(share);
            write(box.centre(), centre, percent,
                  {share == 0 ? palette().muted : palette().text, std::min(em(0.9F), size.x * 0.42F)});
        }
    }
    ImGui::Dummy(box_at(rules.colours, rules.pegs).max - corner);
    tooltip("The share of the remaining codes that hold each digit in each place.");
}

void draw_codes(std::span<const Code> codes) {
    const float code_width = measure(to_string(codes.front()) + "  ", {.font = theme().mono}).x;
    const int columns = std::max(static_cast<int>((ImGui::GetContentRegionAvail().x - em()) / code_width), 1);
    const int rows = (static_cast<int>(codes.size()) + columns - 1) / columns;
    const float height = std::min(static_cast<float>(rows), 6.0F) * ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::BeginChild("codes", {0, height}))
        visible_rows(rows, [&](int row) {
            std::string line;
            for (const Code& code : codes | std::views::drop(row * columns) | std::views::take(columns))
                line += to_string(code) + "  ";
            mono(line);
        });
    ImGui::EndChild();
}

void draw_split(const Split& parts) {
    Chart chart{.across = "clue: how many O, over how many #", .up = "codes", .height = em(10)};
    for (const Part& part : parts.parts)
        chart.bars.push_back({static_cast<double>(chart.bars.size()), static_cast<double>(part.codes),
                              text::format("{}\n{}", part.clue.exact, part.clue.misplaced)});
    note(text::format("{} leaves {} at worst, {:.1f} on average.", spaced(parts.guess),
                      text::counted(parts.worst, "code"), parts.expected));
    draw_chart(chart);
}

void draw_verdict(const Deduction& deduction, const Code& typed) {
    constexpr std::string_view invitation = "Type a guess to test it against the clues.";
    if (typed.empty()) return note(invitation); // Judging no digits would go through the whole board.
    const Expected<Verdict> verdict = deduction.judge(typed);
    if (!verdict) return note(invitation);
    const std::string digits = spaced(typed) + (typed.size() < deduction.rules().pegs ? " …" : "");
    if (verdict->possible()) return paragraph(digits + " can still be the code.", palette().good);
    paragraph(text::format("{} is ruled out by turn {}.", digits, verdict->ruled_out_by.value_or(0)),
              palette().warm);
}

void draw_review(std::span<const ReviewedGuess> reviewed) {
    if (reviewed.empty()) note("No guess was made.");
    for (int number = 0; const ReviewedGuess& guess : reviewed) {
        heading(text::format("{}.  {}  left {}", ++number, spaced(guess.played.guess),
                             text::counted(guess.codes_after, "code")),
                1, guess.as_good ? palette().good : palette().text);
        note(guess.comment);
    }
}

} // namespace glassbox::gui
