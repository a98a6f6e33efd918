// The moves of the active game, and the controls that travel along them.
#include "gui/panels/panel.hpp"
#include "gui/panels/windows.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"

#include <cfloat>

namespace glassbox::gui {
namespace {

void seek(const PanelContext& context, Position position) {
    context.requests.ask([position](AppState& app) { app.seek(position); });
}

/// The first words with which the student's program answered.
std::string reply_at(const PanelContext& context, Position position) {
    if (context.debugger == nullptr || context.debugger->is_busy || context.debugger->error) return "";
    const std::vector<program::Turn>& turns = context.debugger->trace.recording().turns;
    if (position >= std::ssize(turns)) return "   (never read)";
    const program::Output& output = turns[position].output;
    return "   " +
           text::printable(
               text::single_spaced(output.fault.empty() ? output.text.substr(0, 200) : output.fault), 100);
}

class TimelineWindow final : public Panel {
public:
    TimelineWindow()
        : Panel({.key = "timeline",
                 .title = "Timeline",
                 .role = Role::Panel,
                 .least = {20, 12},
                 .opens_with_replay = true}) {}

private:
    void draw(const PanelContext& context) override {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const bool beside = room.x > em(36) && room.x > 2 * room.y;
        if (beside)
            ImGui::BeginChild("controls", {std::max(room.x / 2, em(22)), 0}, ImGuiChildFlags_NavFlattened);
        // A low window folds the options into a pop-up, to leave room for the list.
        const bool folds = !beside && room.y < em(context.debugger == nullptr ? 15 : 20);
        draw_transport(context, folds ? button_width("…") + ImGui::GetStyle().ItemSpacing.x : 0);
        if (folds) {
            draw_folded_options(context);
        } else {
            draw_options(context);
        }
        if (context.debugger != nullptr) draw_line_controls(context, *context.debugger);
        if (beside) {
            ImGui::EndChild();
            ImGui::SameLine();
        }
        draw_moves(context);
    }

    /// Steps through the lines of the program's turn.
    static void draw_line_controls(const PanelContext& context, const Debugger& debugger) {
        const program::StepNumber step = debugger.step(context.timeline);
        if (step < 0) return;
        const auto go_to = [&](program::StepNumber wanted) {
            context.requests.ask([wanted](AppState& app) { app.seek_step(wanted); });
        };
        if (icon_button("##line back", Icon::Back, "Back one line (F3)")) go_to(step - 1);
        ImGui::SameLine(0, em(0.15F));
        if (icon_button("##line forward", Icon::Forward, "Forward one line (F4)")) go_to(step + 1);
        ImGui::SameLine();
        const int turn = debugger.turn(context.timeline);
        const program::StepNumber before = debugger.trace.end_of_turn(turn - 1);
        const int count = debugger.trace.end_of_turn(turn) - before;
        int done = step - before;
        ImGui::SetNextItemWidth(-1);
        if (slider("##line", done, 1, count,
                   text::format("line {}, step {} of {}", debugger.trace.place_at(step).line, done, count)))
            go_to(before + done);
        tooltip("The lines that ran in this turn. The marked line has just run.");
        if (debugger.watch) draw_watch(context, *debugger.watch, step);
    }

    static void draw_watch(const PanelContext& context, const Watch& watch, program::StepNumber step) {
        ImGui::AlignTextToFramePadding();
        label(shortened("Break on " + watch.name, em(11)), palette().muted);
        const std::optional<program::StepNumber> next =
            context.debugger->trace.find_change(watch.bytes, step + 1, program::Towards::Future);
        if (next_button("Next change", next.has_value()))
            context.requests.ask([next](AppState& app) { app.seek_step(*next); });
        if (next_button("Clear")) context.requests.ask([](AppState& app) { app.debugger.watch.reset(); });
    }

    static void draw_folded_options(const PanelContext& context) {
        if (next_button("…")) ImGui::OpenPopup("options");
        tooltip("Speed, breakpoints and replaced lines");
        ImGui::SetNextWindowSize({em(20), 0});
        if (!ImGui::BeginPopup("options")) return;
        draw_options(context);
        ImGui::EndPopup();
    }

    static void draw_options(const PanelContext& context) {
        int speed = context.playback.moves_per_second;
        caption("Speed", em(12), em(4.4F));
        if (slider("##speed", speed, 1, Playback::max_speed, text::format("{} a second", speed)))
            context.requests.ask([speed](AppState& app) { app.playback.moves_per_second = speed; });
        tooltip("The speed of play, in turns.");
        if (context.debugger == nullptr) draw_breakpoint(context);
        draw_replaced_lines(context);
    }

    /// Leaves `spare` free at the end of its line.
    static void draw_transport(const PanelContext& context, float spare) {
        const Timeline& timeline = context.timeline;
        const bool running = context.playback.running();
        const auto with_ctrl = [&](std::string_view text, ImGuiKeyChord key) {
            return with_key(text, ImGuiMod_Ctrl | key, context.requests.host());
        };
        ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, em(0.15F));
        if (icon_button("##first", Icon::First, with_ctrl("Go to the start", ImGuiKey_Home)))
            seek(context, 0);
        ImGui::SameLine();
        if (icon_button("##back", Icon::Back, with_ctrl("Step back", ImGuiKey_LeftArrow)))
            seek(context, timeline.cursor() - 1);
        ImGui::SameLine();
        if (icon_button("##play", running ? Icon::Pause : Icon::Play, with_ctrl("Play or pause", ImGuiKey_P)))
            context.requests.ask([](AppState& app) { app.playback.play_or_pause(app.workspace()); });
        ImGui::SameLine();
        if (icon_button("##forward", Icon::Forward, with_ctrl("Step forward", ImGuiKey_RightArrow)))
            seek(context, timeline.cursor() + 1);
        ImGui::SameLine();
        if (icon_button("##last", Icon::Last, with_ctrl("Go to the end", ImGuiKey_End)))
            seek(context, timeline.last());
        ImGui::PopStyleVar();

        flow(em(3.2F) + spare);
        Position cursor = timeline.cursor();
        ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - spare, 1.0F));
        if (slider("##cursor", cursor, 0, timeline.last(), text::format("{} of {}", cursor, timeline.last())))
            seek(context, cursor);
        tooltip("The cursor. Every window shows the game as it was after this many turns.");
    }

    static void draw_breakpoint(const PanelContext& context) {
        const Timeline& timeline = context.timeline;
        const Breakpoint breakpoint = context.playback.breakpoint(timeline.kind());
        std::vector<std::string_view> stops{"the end"};
        stops.insert(stops.end(), timeline.kind().breakpoints.begin(), timeline.kind().breakpoints.end());
        std::size_t chosen = breakpoint ? *breakpoint + 1 : 0;
        caption("Break on", em(8.5F), em(4.4F));
        if (choose("##stop", stops, chosen))
            context.requests.ask([&kind = timeline.kind(), chosen](AppState& app) {
                app.playback.set_breakpoint(kind, chosen == 0 ? Breakpoint{} : chosen - 1);
            });
        tooltip("Play stops on the next move where this happens.");
        if (next_button("Run", timeline.cursor() < timeline.last()))
            seek(context, next_stop(timeline, breakpoint));
        tooltip("Go there at once.");
    }

    static void draw_replaced_lines(const PanelContext& context) {
        const std::vector<ReplacedLine>& lines = context.timeline.replaced_lines();
        if (lines.empty()) return;
        if (next_button("Bring back…")) ImGui::OpenPopup("lines");
        tooltip("A move made in the past starts a new line. The lines that it replaced are kept here.");
        ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, em(20)});
        if (!ImGui::BeginPopup("lines")) return;
        visible_rows(static_cast<int>(lines.size()), [&](int index) {
            const ReplacedLine& line = lines[index];
            const Position fork = context.timeline.fork_of(line.moves);
            const std::size_t shared = context.timeline.moves_until(fork).size();
            const std::string_view own = text::trim(std::string_view(line.moves).substr(shared), ",");
            const bool is_hidden = line.is_watched && !context.revealed;
            const std::string name = text::format(
                "{}. After turn {}: {}", index + 1, fork,
                is_hidden ? "…"
                          : text::replace_all(text::printable(text::percent_decode(own), 34), "#", "# "));
            if (ImGui::Selectable(name.c_str()))
                context.requests.ask([index, fork, is_hidden](AppState& app) {
                    app.change_game([&](Controller& game) { app.notices.report(game.bring_back(index)); });
                    if (is_hidden) app.seek(fork);
                });
        });
        ImGui::EndPopup();
    }

    void draw_moves(const PanelContext& context) {
        const Timeline& timeline = context.timeline;
        if (!begin_table("moves", {{"Turn"}, {"What happened", "", true}}, 0)) return;
        const auto draw_row = [&](Position position) {
            const bool is_hidden = position > timeline.cursor() && timeline.is_watched() && !context.revealed;
            const bool gave_up = !is_hidden && timeline.game_progress_at(position).result == Result::Quit;
            // Giving up takes no turn.
            if (row_button(position, gave_up ? "" : std::to_string(position), position == timeline.cursor()))
                seek(context, position);
            if (is_hidden) return cell("…", palette().muted);
            const std::string happened = gave_up ? std::string(timeline.kind().word_for(Result::Quit))
                                                 : timeline.label_at(position) + reply_at(context, position);
            cell(happened, position <= timeline.cursor() ? palette().text : palette().muted);
        };
        visible_rows(timeline.last() + 1, draw_row,
                     scroll_.row_to_show(timeline.moment(), timeline.cursor()));
        ImGui::EndTable();
    }

    AutoScroll scroll_;
};

} // namespace

std::unique_ptr<Window> make_timeline_window() {
    return std::make_unique<TimelineWindow>();
}

} // namespace glassbox::gui
