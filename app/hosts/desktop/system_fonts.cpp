#include "hosts/desktop/system_fonts.hpp"

#include "hosts/system.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace glassbox::desktop {

std::optional<platform::Glyph> draw_system_glyph(char32_t character, float pixels) {
    static const std::vector<platform::FontFile> files = platform::map_fonts();
    for (const platform::FontFile& file : files) {
        stbtt_fontinfo font{};
        const int start = stbtt_GetFontOffsetForIndex(file.bytes, file.face);
        if (start < 0 || stbtt_InitFont(&font, file.bytes, start) == 0) continue;
        const int index = stbtt_FindGlyphIndex(&font, static_cast<int>(character));
        if (index == 0) continue;

        const float scale = stbtt_ScaleForMappingEmToPixels(&font, pixels);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, index, &advance, nullptr);
        platform::Glyph glyph{.advance = static_cast<float>(advance) * scale};
        unsigned char* const opacity = stbtt_GetGlyphBitmap(&font, scale, scale, index, &glyph.width,
                                                            &glyph.height, &glyph.left, &glyph.top);
        if (opacity != nullptr)
            glyph.opacity.assign(opacity, opacity + (std::ptrdiff_t{glyph.width} * glyph.height));
        stbtt_FreeBitmap(opacity, nullptr);
        return glyph;
    }
    return std::nullopt;
}

} // namespace glassbox::desktop
