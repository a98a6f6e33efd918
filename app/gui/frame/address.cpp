#include "gui/frame/address.hpp"

#include "gui/frame/documents.hpp"
#include "gui/frame/presenting.hpp"
#include "records/link.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

std::string short_fragment(const Controller& game) {
    const Position cursor = game.timeline().cursor();
    return write_fragment(without_claims(
        record_until(game.timeline(), cursor, {.assisted = game.status().assisted && cursor > 0})));
}

} // namespace

std::string fragment_to_show(const AppState& bench) {
    const Presentation& shown = bench.lesson;
    if (bench.desk.presenting() && shown.mode != Presentation::Mode::ShowsOpened) return "";
    if (bench.desk.presenting())
        return text::format("{}&step={}", lessons::write_fragment(*shown.lesson(), bench.tutors),
                            shown.index + 1);
    return bench.active().timeline().origin() == Origin::Hand ? "" : short_fragment(bench.active());
}

bool open_fragment(AppState& bench, std::string_view fragment) {
    if (const std::string link = text::format("#{}", fragment); lessons::is_meant_as_lesson(link))
        return open_lesson(bench, link, "the link");
    for (const GameKind* kind : bench.games.kinds())
        if (fragment == short_fragment(bench.games.own(*kind))) {
            bench.set_presenting(false);
            bench.desk.show_game(*kind);
            return true;
        }
    return open_record(bench, read_fragment(fragment), "the link");
}

} // namespace glassbox::gui
