#include "gui/widgets/theme.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <initializer_list>

namespace glassbox::gui {
namespace {

constexpr float base_text_size = 17;

/// Dear ImGui calls this for a character that the font lacks, when it is first needed in a size. It asks for
/// either the whole glyph or only its advance.
bool load_system_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* font, void* /*data*/,
                       ImWchar character, ImFontGlyph* glyph, float* advance) {
    constexpr ImWchar last_control = 0x9F;
    constexpr float em_in_a_line = 0.89F; // As in the text font.
    const float density = font->RasterizerDensity;
    const std::optional<platform::Glyph> drawn =
        character <= last_control
            ? std::nullopt
            : theme().platform.draw_glyph(character, font->Size * em_in_a_line * density);
    if (!drawn) return false;
    (glyph != nullptr ? glyph->AdvanceX : *advance) = drawn->advance / density;
    if (glyph == nullptr || drawn->opacity.empty()) return true;

    glyph->PackId = ImFontAtlasPackAddRect(atlas, drawn->width, drawn->height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->Visible = 1;
    glyph->X0 = static_cast<float>(drawn->left) / density;
    glyph->Y0 = (static_cast<float>(drawn->top) / density) + std::round(font->Ascent);
    glyph->X1 = glyph->X0 + (static_cast<float>(drawn->width) / density);
    glyph->Y1 = glyph->Y0 + (static_cast<float>(drawn->height) / density);
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, font, source, glyph,
                                       ImFontAtlasPackGetRect(atlas, glyph->PackId), drawn->opacity.data(),
                                       ImTextureFormat_Alpha8, drawn->width);
    return true;
}

ImFont* add_font(std::string_view bytes) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // Dear ImGui only reads the bytes, but its signature does not say so.
    atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                               base_text_size, &config);

    static ImFontLoader system_loader;
    system_loader.FontBakedLoadGlyph = load_system_glyph;
    ImFontConfig fallback;
    fallback.MergeMode = true;
    fallback.FontLoader = &system_loader;
    return atlas.AddFont(&fallback);
}

void set_sizes(ImGuiStyle& style, float scale) {
    style.WindowPadding = {10, 10};
    style.FramePadding = {9, 5};
    style.CellPadding = {7, 3};
    style.ItemSpacing = {8, 7};
    style.ItemInnerSpacing = {6, 5};
    style.ScrollbarSize = 12;
    style.GrabMinSize = 14;
    style.WindowRounding = style.PopupRounding = style.ChildRounding = 7;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 5;
    style.WindowBorderSize = 0;
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding = {0, 4};
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(scale);
}

void set_colours(ImGuiStyle& style, const Palette& colours) {
    const auto use = [&](Colour colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    use(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_BorderShadow});
    use(colours.backdrop, {ImGuiCol_MenuBarBg});
    use(colours.panel, {ImGuiCol_WindowBg});
    use(colours.raised, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab});
    use(faded(colours.raised, 0.6F), {ImGuiCol_TableRowBgAlt});
    use(colours.control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    use(colours.hovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    use(colours.selected, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_Header,
                           ImGuiCol_HeaderActive, ImGuiCol_TabSelected});
    use(colours.line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_ResizeGrip,
                       ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight, ImGuiCol_TreeLines});
    use(colours.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
    use(colours.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered});
    use(colours.accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavCursor,
         ImGuiCol_ScrollbarGrabActive, ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive,
         ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive, ImGuiCol_PlotHistogram, ImGuiCol_TextLink});
    use(faded(colours.accent, 0.3F), {ImGuiCol_TextSelectedBg});
    use(faded(black, 0.5F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

Theme::Theme(platform::Platform& system)
    : platform(system), pointer(system.host().is_touch_screen ? Pointer::Finger : Pointer::Mouse),
      regular(add_font(assets::text_font())), bold(add_font(assets::bold_font())),
      mono(add_font(assets::mono_font())) {
    ImGui::GetIO().UserData = this;
}

void Theme::apply(const Palette& colours, float scale) {
    const float size = std::round(base_text_size * scale);
    if (palette == &colours && text_size == size) return;
    palette = &colours;
    text_size = size;

    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    set_sizes(style, scale);
    set_colours(style, colours);
    if (pointer == Pointer::Finger) {
        style.FramePadding = {std::round(em(0.75F)), std::ceil((finger_size() - size) / 2)};
        ImGui::GetIO().MouseDragThreshold = em(0.6F);
    }
    style.FontSizeBase = size;
    style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayShort | ImGuiHoveredFlags_AllowWhenDisabled;
    style.HoverFlagsForTooltipNav = style.HoverFlagsForTooltipMouse;
}

const Theme& theme() {
    return *static_cast<const Theme*>(ImGui::GetIO().UserData);
}

const Palette& palette() {
    return *theme().palette;
}

float em(float count) {
    return theme().text_size * count;
}

float finger_size() {
    return theme().pointer == Pointer::Finger ? std::ceil(em(2.65F)) : 0;
}

} // namespace glassbox::gui
