#include "replay/game_kind.hpp"

#include "mastermind/game.hpp"
#include "roadster/game.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <array>

namespace glassbox::replay {
namespace {

constexpr std::array kinds{&mastermind::Game::kind, &roadster::Game::kind};

} // namespace

std::span<const GameKind* const> game_kinds() {
    return kinds;
}

std::size_t index_of(const GameKind& kind) {
    return static_cast<std::size_t>(std::ranges::find(kinds, &kind) - kinds.begin());
}

Expected<const GameKind*> find_game(std::string_view name) {
    std::array<std::string_view, kinds.size()> names;
    std::ranges::transform(kinds, names.begin(), &GameKind::name);
    return text::parse_choice("game", name, names).transform([](std::size_t index) { return kinds[index]; });
}

} // namespace glassbox::replay
