#include "gui/roadster/news.hpp"

#include "gui/frame/play_frame.hpp"
#include "gui/roadster/tracks.hpp"
#include "gui/widgets/widgets.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace roadster;

namespace {

Colour colour_of(Tone tone) {
    switch (tone) {
    case Tone::Plain: return palette().text;
    case Tone::Warmer: return palette().warm;
    case Tone::Colder: return palette().cold;
    case Tone::Danger: return palette().danger;
    }
    std::unreachable();
}

Figure sign_of(const View& seen, Tone tone) {
    if (seen.last && seen.last->bolted) return Figure::Bolt;
    if (tone == Tone::Danger) return Figure::ElonAwake;
    if (tone == Tone::Plain) return Figure::Roadster;
    return tone == Tone::Warmer ? Figure::Flame : Figure::Snowflake;
}

void draw_headline(const View& seen, float height) {
    const Message told = headline(seen);
    const bool is_plain = told.tone == Tone::Plain;
    const Box plate = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    fill(plate, is_plain ? palette().control : colour_of(told.tone), em(0.45F));
    const ImVec2 sign = plate.min + ImVec2{height * 0.55F, height / 2};
    canvas().AddCircleFilled(sign, height * 0.4F, rgb(0xfff8ec));
    paint_figure(sign_of(seen, told.tone), sign, height * 0.6F);
    ImGui::SetCursorScreenPos(plate.min + ImVec2{height * 1.1F, 0});
    fitted_label(told.text, {plate.size().x - (height * 1.2F), height}, left,
                 {is_plain ? palette().text : palette().on_accent, height * 0.5F, theme().bold});
}

void draw_standing(const View& seen) {
    chip(seen.elon_awake ? "Elon awake" : "Elon asleep",
         seen.elon_awake ? palette().danger : palette().muted);
    next_chip(seen.escapes_left > 0 ? "Escape ready" : "Escape spent",
              seen.escapes_left > 0 ? palette().muted : palette().danger);
    tooltip("You get away from the first encounter with Elon, but not from the second.");
}

} // namespace

void News::draw(const RoadsterContext& context, Box box) {
    const View seen = context.views.now();
    const bool is_new = moment_.changed(context.views.moment());
    if (is_new) write_log(context.views);
    if (box.size().y > em(26)) {
        const float top = std::floor(box.max.y - (map_legend_lines * ImGui::GetTextLineHeightWithSpacing()));
        ImGui::SetCursorScreenPos({box.min.x + em(0.1F), top + em(0.2F)});
        ImGui::BeginGroup();
        draw_map_legend();
        ImGui::EndGroup();
        box.max.y = top - em(0.4F);
    }
    draw_in("news", box, [&] {
        if (is_new) ImGui::SetScrollY(0);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, std::round(em(0.3F)));
        draw_headline(
            seen, std::round(std::clamp(std::min(box.size().x / 4.2F, box.size().y / 3.6F), em(2), em(4))));
        draw_standing(seen);
        if (context.views.cursor() == 0 ||
            !(context.has_keyboard || context.requests.host().is_touch_screen)) {
            const Prompt prompt =
                how_to_play(context, "Move with WASD, the arrows or a click.", "Tap an arrow to move.");
            paragraph(prompt.text, prompt.colour);
        }
        if (walled_at_ == context.views.moment()) heading("A wall is in the way.");
        draw_log(context);
        ImGui::PopStyleVar();
    });
}

void News::write_log(const GameViews& views) {
    constexpr int logged_turns = 6;
    log_.clear();
    for (Position position = views.cursor(); position >= std::max(views.cursor() - logged_turns, 0);
         --position) {
        std::vector<Message> messages = narrate(views.at(position));
        std::ranges::stable_partition(messages,
                                      [](const Message& message) { return message.tone == Tone::Danger; });
        for (Message& message : messages) log_.push_back({position, std::move(message)});
    }
}

/// Older turns only fill the room that is left: the map and the Timeline hold them all.
void News::draw_log(const RoadsterContext& context) const {
    const auto fits = [](const std::string& text) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        return ImGui::CalcTextSize(text.c_str(), nullptr, false, room.x).y <= room.y;
    };
    const std::string said_already = headline(context.views.now()).text;
    for (const auto& [turn, message] : log_) {
        if (turn == context.views.cursor()) {
            if (message.text != said_already) heading(message.text, 1, colour_of(message.tone));
            continue;
        }
        const std::string line = text::format("{}.  {}", turn, message.text);
        if (!fits(line)) return;
        note(line);
    }
    if (context.views.cursor() > 0) return;
    for (const std::string_view line : story) {
        if (!fits(std::string(line))) return;
        paragraph(line);
    }
}

} // namespace glassbox::gui
