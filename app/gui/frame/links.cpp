#include "gui/frame/links.hpp"

#include "gui/frame/documents.hpp"
#include "replay/records/link.hpp"
#include "support/text/format.hpp"

namespace glassbox::gui {
namespace {

text::Pairs record_on_show(const replay::Controller& game) {
    // Help that a teacher had in preparing a game is not the class's.
    const replay::Position cursor = game.timeline().cursor();
    return replay::record_until(game.timeline(), cursor, {.assisted = game.status().assisted && cursor > 0});
}

std::string short_fragment(const replay::Controller& game) {
    text::Pairs record = record_on_show(game);
    std::erase_if(record, [](const text::Pair& pair) {
        return pair.key == "glassbox" || pair.key == "check" || pair.key == "result" || pair.key == "turns";
    });
    return replay::write_fragment(record);
}

std::string page_address(const Workbench& bench) {
    const std::string& own = bench.platform.host().page;
    return own.empty() ? bench.settings.page : own;
}

} // namespace

void copy_challenge(Workbench& bench, const replay::GameKind& kind, std::string words) {
    const replay::Timeline& game = bench.games.controller(kind).timeline();
    if (game.origin() != replay::Origin::Hand) {
        text::Pairs start{{"game", std::string(kind.name)}, {"seed", std::to_string(game.seed())}};
        std::ranges::move(game.settings(), std::back_inserter(start));
        const std::string page = page_address(bench);
        words +=
            '\n' + (page.empty() ? text::write_pairs(start) : page + '#' + replay::write_fragment(start));
    }
    bench.platform.set_clipboard(words);
    bench.notices.inform("Copied your result. It gives nothing away.");
}

void copy_link(Workbench& bench) {
    const std::string page = page_address(bench);
    if (page.empty()) return bench.desk.want_dialog(Dialog::PageAddress);

    const std::string link = page + '#' + replay::write_fragment(record_on_show(bench.active()));
    if (link.size() > files::max_text_bytes)
        return bench.notices.report(refuse("this game's link would be larger than the limit of 1 MiB"));
    bench.platform.set_clipboard(link);
    bench.notices.inform(text::format(
        "Copied a link to this game of {}{}", bench.desk.active_game().title,
        bench.active().timeline().origin() == replay::Origin::Hand ? ". It spells out the set-up." : ""));
}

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
