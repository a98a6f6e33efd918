// Dear ImGui's text box cannot wrap. So while a paragraph is in one, some of its spaces are line breaks.
#include "gui/look/widgets.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace glassbox::gui {
namespace {

/// Keeps the length, and so the cursor's place.
void wrap(std::span<char> text, float width) {
    std::ranges::replace(text, '\n', ' ');
    auto line = text.begin();
    auto last_gap = text.end();
    for (auto gap = text.begin();; ++gap) {
        gap = std::find(gap, text.end(), ' ');
        if (last_gap != text.end() && measure({std::to_address(line), std::to_address(gap)}).x > width) {
            *last_gap = '\n';
            line = last_gap + 1;
        }
        if (gap == text.end()) return;
        last_gap = gap;
    }
}

int wrap_while_typing(ImGuiInputTextCallbackData* data) {
    const std::span<char> text(data->Buf, static_cast<std::size_t>(data->BufTextLen));
    const std::string before(text.begin(), text.end());
    wrap(text, *static_cast<const float*>(data->UserData));
    data->BufDirty = !std::ranges::equal(text, before);
    return 0;
}

} // namespace

bool paragraph_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float width = std::max(ImGui::GetContentRegionAvail().x, em(3));
    float text_width = width - (2 * padding.x) - em(1.2F);
    std::vector<char> buffer(most_bytes + 1);
    wrap(std::span(buffer).first(typed.copy(buffer.data(), most_bytes)), text_width);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = em(static_cast<float>(std::ranges::count(buffer, '\n') + 1)) + (2 * padding.y) + 1;
    // The box is a window that is drawn later, so the hint shows only if the box has no colour of its own.
    fill(Box::at(corner, {width, height}), palette().control, ImGui::GetStyle().FrameRounding);
    if (typed.empty()) write(corner + padding, {}, shortened(hint, text_width), {.colour = palette().muted});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::InputTextMultiline(id, buffer.data(), buffer.size(), {width, height},
                              ImGuiInputTextFlags_CallbackAlways, wrap_while_typing, &text_width);
    ImGui::PopStyleColor();
    std::string now = buffer.data();
    std::ranges::replace(now, '\n', ' ');
    return std::exchange(typed, now) != now;
}

} // namespace glassbox::gui
