#include "gui/widgets/accessibility.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace glassbox::gui::accessibility {
namespace {

Tree* current_tree = nullptr;

Region* current_region() {
    if (current_tree == nullptr) return nullptr;
    for (Region& region : current_tree->regions | std::views::reverse)
        if (region.window == GImGui->CurrentWindow->RootWindow->ID) return &region;
    return nullptr;
}

/// Gives what the user has asked of it, or null.
const Request* add_control(Region& region, Node node) {
    if (node.id == 0) {
        node.id = ImGui::GetItemID();
        node.is_enabled = (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) == 0;
    }
    const std::optional<Request>& request = current_tree->request;
    const bool is_meant = request && request->id == node.id && node.is_enabled;
    region.nodes.push_back(std::move(node));
    return is_meant ? &*request : nullptr;
}

} // namespace

void begin_frame(Tree* tree) {
    current_tree = tree;
    if (tree != nullptr) tree->regions.clear();
}

void end_frame() {
    if (current_tree != nullptr) current_tree->request.reset();
    current_tree = nullptr;
}

void begin_region(std::string_view title, Region::Kind kind) {
    if (current_tree != nullptr)
        current_tree->regions.push_back(
            {std::string(title.substr(0, title.find("##"))), kind, GImGui->CurrentWindow->RootWindow->ID});
}

void add_text(std::string_view text) {
    Region* const region = current_region();
    if (region == nullptr || text.empty()) return;
    const Box now{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const Box before = std::exchange(current_tree->last_text, now);
    const bool goes_on = !region->nodes.empty() && region->nodes.back().id == 0 &&
                         now.min.x >= before.max.x && now.min.y < before.max.y && now.max.y > before.min.y;
    if (goes_on) {
        region->nodes.back().text.append(" ").append(text);
    } else {
        const bool is_heading = ImGui::GetFont() == theme().bold && ImGui::GetFontSize() > em();
        region->nodes.push_back({is_heading ? Node::Kind::Heading : Node::Kind::Text, std::string(text)});
    }
}

bool add_button(std::string_view text, std::optional<bool> is_chosen, ImGuiID id, bool is_enabled) {
    Region* const region = current_region();
    return region != nullptr && add_control(*region, {Node::Kind::Button, std::string(text), id, "",
                                                      is_enabled, is_chosen}) != nullptr;
}

bool add_text_box(std::string& typed, std::string_view hint, ImGuiID id) {
    Region* const region = current_region();
    if (region == nullptr) return false;
    const bool has_caption = !region->nodes.empty() && region->nodes.back().id == 0;
    std::string_view name = hint.empty() ? region->title : hint;
    if (has_caption) name = region->nodes.back().text;
    const Request* const edit = add_control(*region, {Node::Kind::TextBox, std::string(name), id, typed});
    if (edit == nullptr) return false;
    // A box that has the keyboard keeps a text of its own, and would put that back.
    ImGui::ClearActiveID();
    GImGui->InputTextDeactivatedState.ID = 0;
    if (id == 0) ImGui::MarkItemEdited(edit->id);
    typed = region->nodes.back().value = edit->text;
    return edit->is_entered;
}

} // namespace glassbox::gui::accessibility
