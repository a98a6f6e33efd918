#include "gui/frame/address.hpp"

#include "gui/frame/documents.hpp"
#include "replay/records/link.hpp"

namespace glassbox::gui {
namespace {

std::string short_fragment(const replay::Controller& game) {
    const replay::Position cursor = game.timeline().cursor();
    return replay::write_fragment(replay::without_claims(
        replay::record_until(game.timeline(), cursor, {.assisted = game.status().assisted && cursor > 0})));
}

} // namespace

std::string fragment_to_show(const Workbench& bench) {
    return bench.active().timeline().origin() == replay::Origin::Hand ? "" : short_fragment(bench.active());
}

bool open_fragment(Workbench& bench, std::string_view fragment) {
    for (const replay::GameKind* kind : bench.games.kinds())
        if (fragment == short_fragment(bench.games.controller(*kind))) {
            bench.desk.show_game(*kind);
            return true;
        }
    return open_record(bench, replay::read_fragment(fragment), "the link");
}

} // namespace glassbox::gui
