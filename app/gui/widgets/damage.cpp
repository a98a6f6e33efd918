#include "gui/widgets/damage.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace glassbox::gui {
namespace {

constexpr float tile_size = 16;

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    return std::rotl((hash ^ value) * 0x9e37'79b9'7f4a'7c15U, 29);
}

std::uint64_t mix(std::uint64_t hash, ImVec2 point) {
    return mix(hash, std::bit_cast<std::uint64_t>(point));
}

int tile_at(float along) {
    return static_cast<int>(along / tile_size);
}

/// Moves every clip to whole pixels of the screen, so that cutting it up moves none of its edges.
void round_clips(ImDrawData& frame) {
    for (ImDrawList* list : frame.CmdLists)
        for (ImDrawCmd& command : list->CmdBuffer) {
            ImRect clip(command.ClipRect);
            clip.ClipWithFull({{}, frame.DisplaySize});
            command.ClipRect = ImRect(ImTrunc(clip.Min), ImTrunc(clip.Max)).ToVec4();
        }
}

std::vector<std::uint64_t> hash_tiles(const ImDrawData& frame, int columns) {
    std::vector<std::uint64_t> tiles(static_cast<std::size_t>(columns) * (tile_at(frame.DisplaySize.y) + 1));
    for (const ImDrawList* list : frame.CmdLists)
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImRect clip(command.ClipRect);
            const std::uint64_t start = mix(mix(command.TexRef._TexData->UniqueID, clip.Min), clip.Max);
            const ImDrawVert* const vertices = list->VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* const indices = list->IdxBuffer.Data + command.IdxOffset;
            for (unsigned first = 0; first < command.ElemCount; first += 3) {
                std::uint64_t hash = start;
                ImRect bounds(vertices[indices[first]].pos, vertices[indices[first]].pos);
                for (unsigned index = first; index < first + 3; ++index) {
                    const ImDrawVert& corner = vertices[indices[index]];
                    hash = mix(mix(mix(hash, corner.pos), corner.uv), corner.col);
                    bounds = {ImMin(bounds.Min, corner.pos), ImMax(bounds.Max, corner.pos)};
                }
                bounds.ClipWithFull(clip);
                for (int row = tile_at(bounds.Min.y); row <= tile_at(bounds.Max.y); ++row)
                    for (int tile = (row * columns) + tile_at(bounds.Min.x);
                         tile <= (row * columns) + tile_at(bounds.Max.x); ++tile)
                        tiles[tile] = mix(tiles[tile], hash);
            }
        }
    return tiles;
}

/// Joins `added` with every area that is near it, so that there are few areas and none overlap.
void add_area(std::vector<ImRect>& areas, ImRect added) {
    while (true) {
        ImRect reach = added;
        reach.Expand(2 * tile_size);
        const auto found =
            std::ranges::find_if(areas, [&](const ImRect& area) { return area.Overlaps(reach); });
        if (found == areas.end()) return areas.push_back(added);
        added.Add(*found);
        areas.erase(found);
    }
}

} // namespace

bool DamageTracker::clip_to_changes(ImDrawData& frame) {
    round_clips(frame);
    const int columns = tile_at(frame.DisplaySize.x) + 1;
    const std::vector<std::uint64_t> before = std::exchange(tiles_, hash_tiles(frame, columns));
    const ImVec2 pixels = frame.DisplaySize * frame.FramebufferScale;
    if (std::exchange(pixels_, pixels) != pixels || before.size() != tiles_.size()) return true;
    if (before == tiles_) return false;
    // At a scale such as 125%, an area's edge could run through a pixel.
    if (frame.FramebufferScale != ImTrunc(frame.FramebufferScale)) return true;

    std::vector<ImRect> areas;
    for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
        if (tiles_[tile] == before[tile]) continue;
        const int row = tile / columns;
        const ImVec2 corner = ImVec2{static_cast<float>(tile % columns), static_cast<float>(row)} * tile_size;
        add_area(areas, {corner, corner + ImVec2{tile_size, tile_size}});
    }
    for (ImDrawList* list : frame.CmdLists) {
        ImVector<ImDrawCmd> commands;
        commands.swap(list->CmdBuffer);
        for (const ImDrawCmd& command : commands)
            for (ImRect area : areas) {
                area.ClipWithFull(ImRect(command.ClipRect));
                if (area.GetArea() == 0) continue;
                list->CmdBuffer.push_back(command);
                list->CmdBuffer.back().ClipRect = area.ToVec4();
            }
    }
    return true;
}

} // namespace glassbox::gui
