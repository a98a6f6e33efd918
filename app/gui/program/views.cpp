#include "gui/program/views.hpp"

#include "gui/widgets/widgets.hpp"
#include "gui/window/shortcuts.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::gui {
namespace {

/// A scrolling area of fixed-width text. End it with `end_listing`.
void begin_listing(const char* id, float height, ImGuiWindowFlags flags = 0) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().backdrop);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(em(0.4F)), std::round(em(0.3F))});
    ImGui::BeginChild(id, {0, height}, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushFont(theme().mono, em());
}

void end_listing() {
    ImGui::PopFont();
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

/// Paints behind the row that is about to be drawn.
void fill_row(Colour colour) {
    const ImVec2 corner{ImGui::GetWindowPos().x, ImGui::GetCursorScreenPos().y};
    fill(Box::at(corner, {ImGui::GetWindowWidth(), ImGui::GetTextLineHeight()}), colour);
}

/// Goes to the next time that the line runs, or else to the last time that it did.
void go_to_line(AppState& app, const program::Place& place) {
    const program::Trace& trace = app.debugger.trace;
    const program::StepNumber now = app.debugger.step(app.timeline());
    const program::StepNumber count = trace.end_of_turn(trace.turns() - 1) + 1;
    std::unordered_map<program::Address, bool> is_there;
    for (program::StepNumber tried = 0; tried < count; ++tried) {
        const program::StepNumber step = now + 1 + tried < count ? now + 1 + tried : count - 1 - tried;
        const auto [known, is_new] = is_there.try_emplace(trace.code_at(step));
        if (is_new) known->second = trace.place_at(step) == place;
        if (known->second) return app.seek_step(step);
    }
    app.notices.inform(text::format("Line {} has not run.", place.line));
}

/// Says how the run ended at this turn, if it did.
void draw_ending(const program::Output& output) {
    if (output.is_waiting()) return;
    paragraph(output.fault.empty() ? "The program has ended." : text::sentence("the program " + output.fault),
              output.fault.empty() ? palette().muted : palette().danger);
}

} // namespace

void SourceView::draw(const AppState& app, Requests& requests) {
    const Debugger& debugger = app.debugger;
    const program::Submission& source = *debugger.source;
    if (source.empty()) return;
    const program::StepNumber step = debugger.step(app.timeline());
    const bool has_errors = debugger.error && !debugger.error->errors.empty();
    const program::Place current =
        has_errors ? debugger.error->errors.front().place : debugger.trace.place_at(step);
    if (followed_.changed({current, step, debugger.revision, ImGui::GetWindowHeight()})) {
        const auto file = std::ranges::find(source, current.file, &program::SubmittedFile::name);
        if (file != source.end()) file_ = file - source.begin();
        frames_to_scroll_ = 3; // A list knows how far it can scroll only a frame after it has grown.
    }
    file_ = std::min(file_, source.size() - 1);
    if (source.size() > 1) {
        std::vector<std::string> names;
        for (const program::SubmittedFile& file : source)
            names.push_back(text::format("{}##{}", text::replace_all(text::printable(file.name), "#", "# "),
                                         names.size()));
        ImGui::SetNextItemWidth(-1);
        choose("##file", std::vector<std::string_view>(names.begin(), names.end()), file_);
    }
    if (loaded_.changed({debugger.source, file_})) load(source[file_]);

    begin_listing("source", 0, ImGuiWindowFlags_HorizontalScrollbar);
    if (frames_to_scroll_ > 0 && current.line > 0 && current.file == source[file_].name) {
        --frames_to_scroll_;
        // The view stays still while the line is well inside it.
        const float height = ImGui::GetWindowHeight();
        const float top = static_cast<float>(current.line) * ImGui::GetTextLineHeight();
        if (std::abs(top - ImGui::GetScrollY() - (height / 2)) > height * 0.38F)
            ImGui::SetScrollY(top - (height / 2));
    }
    visible_rows(static_cast<int>(lines_.size()),
                 [&](int index) { draw_line(app, {source[file_].name, index + 1}, current, requests); });
    end_listing();
}

void SourceView::load(const program::SubmittedFile& file) {
    constexpr std::size_t longest = 400;
    lines_.clear();
    const std::string decoded = text::decode(std::string_view(file.bytes).substr(0, files::max_text_bytes));
    for (std::string_view rest = decoded; !rest.empty();)
        lines_.push_back(text::printable(text::replace_all(text::take_line(rest), "\t", "    "), longest));
}

void SourceView::draw_line(const AppState& app, const program::Place& place, const program::Place& current,
                           Requests& requests) const {
    const std::optional<program::BuildError>& error = app.debugger.error;
    const bool is_wrong =
        error && std::ranges::contains(error->errors, place, &program::CompilerError::place);
    if (is_wrong || place == current)
        fill_row(is_wrong ? faded(palette().danger, 0.3F) : faded(rgb(0xffd000), 0.3F));
    label(text::format("{:>3}{} ", place.line, place == current ? '>' : ' '),
          place == current ? palette().text : palette().muted);
    if (app.debugger.trace.symbols() != nullptr && ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        tooltip("Go to where this line runs.");
        if (was_clicked()) requests.ask([place](AppState& target) { go_to_line(target, place); });
    }
    ImGui::SameLine();
    label(lines_[place.line - 1]);
    if (is_wrong) tooltip(std::ranges::find(error->errors, place, &program::CompilerError::place)->message);
}

void TerminalView::draw(const AppState& app, Requests& requests) {
    const Debugger& debugger = app.debugger;
    const Timeline& typed = app.timeline();
    if (debugger.finding.revision == typed.revision()) paragraph(debugger.finding.text, palette().danger);
    const int turn = debugger.turn(typed);
    const program::Output none;
    const program::Output& output = turn < 0 ? none : debugger.trace.recording().turns.at(turn).output;
    if (turn < 0 && typed.last() > 0) note(text::format("Typing {}…", text::counted(typed.last(), "line")));
    if (!debugger.is_inside_turn(typed)) draw_ending(output);
    if (debugger.trace.has_gap(turn))
        paragraph(debugger.trace.is_cut_off(turn)
                      ? "The run is too long, so its later lines are not kept."
                      : "So many lines have run that only some of this turn's are kept.",
                  palette().warm);

    begin_listing("terminal",
                  std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), em(3)),
                  ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const auto columns = static_cast<std::size_t>(
        std::max(ImGui::GetContentRegionAvail().x / ImGui::CalcTextSize("m").x, 10.0F));
    if (laid_out_.changed(
            {debugger.revision, typed.moment(), debugger.step(typed), columns, ImGui::GetWindowHeight()})) {
        lay_out(debugger, typed, columns);
        frames_to_scroll_ = 3;
    }
    visible_rows(static_cast<int>(rows_.size()),
                 [&](int index) { draw_row(rows_[index], debugger.trace, requests); });
    if (std::exchange(frames_to_scroll_, std::max(frames_to_scroll_ - 1, 0)) > 0)
        ImGui::SetScrollY(ImGui::GetScrollMaxY());
    end_listing();
    if (output.is_waiting()) {
        draw_input(app, requests);
    } else if (button(with_key("Start again", ImGuiKey_F5, requests.host()).c_str())) {
        requests.ask([](AppState& target) { target.change_game(&Controller::restart); });
    }
}

/// Only the latest turns are laid out, so that a step costs no more in a long run. The Timeline reaches the
/// rest.
void TerminalView::lay_out(const Debugger& debugger, const Timeline& typed, std::size_t columns) {
    constexpr int most_turns = 200;
    const int last = debugger.turn(typed);
    rows_.clear();
    for (int number = std::max(last - most_turns, 0); number <= last; ++number) {
        const program::Turn& turn = debugger.trace.recording().turns.at(number);
        if (turn.input && !rows_.empty()) rows_.back().typed = text::printable(*turn.input);
        std::string_view rest = turn.output.text;
        if (number == last && debugger.is_inside_turn(typed) && debugger.step(typed) >= 0)
            rest = rest.substr(0, debugger.trace.printed_at(debugger.step(typed)));
        rows_.push_back({number});
        for (std::size_t offset = 0, width = 0; !rest.empty(); ++width) {
            const std::string_view character = text::take_character(rest);
            const bool is_line_end = character == "\n";
            if (is_line_end || width == columns) {
                rows_.push_back({number, offset + (is_line_end ? 1 : 0)});
                width = is_line_end ? -1 : 0;
            }
            if (!is_line_end) rows_.back().printed += character == "\t" ? " " : character;
            offset += character.size();
        }
    }
}

void TerminalView::draw_row(const Row& row, const program::Trace& trace, Requests& requests) const {
    label(row.printed);
    if (ImGui::IsItemHovered()) {
        const auto column = static_cast<int>((ImGui::GetMousePos().x - ImGui::GetItemRectMin().x) /
                                             ImGui::CalcTextSize("m").x);
        std::string_view rest = row.printed;
        for (int passed = 0; passed < column && !rest.empty(); ++passed) text::take_character(rest);
        if (const std::optional<program::StepNumber> step =
                trace.printer_of(row.turn, row.offset + row.printed.size() - rest.size())) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            tooltip(text::format("Printed by line {}. Click to go there.", trace.place_at(*step).line));
            if (was_clicked()) requests.ask([step](AppState& app) { app.seek_step(*step); });
        }
    }
    if (row.typed.empty()) return;
    ImGui::SameLine();
    label(row.typed, palette().accent);
}

void TerminalView::draw_input(const AppState& app, Requests& requests) {
    const Timeline& typed = app.timeline();
    // The box takes the keyboard when it appears, and at each new run. In a lesson that would stop the
    // clicker.
    const int frames_away = ImGui::GetFrameCount() - ++frames_shown_;
    if (occasion_.changed({typed.revision_at(0), frames_away})) frames_to_focus_ = 2;
    if (std::exchange(frames_to_focus_, std::max(frames_to_focus_ - 1, 0)) == 1 && !app.in_lesson() &&
        app.workspace().focus_has_role(Role::Reader))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    if (!prompt_box("##input", line_,
                    typed.cursor() < typed.last() ? "Type to try another line of play"
                                                  : "Type a line, then Enter"))
        return;
    requests.ask([move = as_move(std::exchange(line_, ""))](AppState& target) {
        target.change_game([&](Controller& game) { target.notices.report(game.play_written(move)); });
    });
}

} // namespace glassbox::gui
