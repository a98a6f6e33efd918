#include "gui/frame/sharing.hpp"

#include "records/link.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

std::string page_address(const AppState& bench) {
    const std::string& own = bench.platform.host().page;
    return own.empty() ? bench.settings.page : own;
}

/// Only a game that was opened from a record of nearly that size can outgrow the limit.
bool can_be_opened_again(AppState& bench, const std::string& text) {
    if (text.size() <= files::max_text_bytes) return true;
    bench.notices.report(
        refuse("that would be larger than the limit of 1 MiB, and could not be opened again"));
    return false;
}

void copy(AppState& bench, const std::string& text, const std::string& news) {
    if (!can_be_opened_again(bench, text)) return;
    bench.platform.set_clipboard(text);
    bench.notices.inform(news);
}

text::Pairs record_on_show(const AppState& bench) {
    const Timeline& game = bench.active().timeline();
    RecordMetadata metadata = bench.active().metadata(bench.settings.name);
    // Help that a teacher had in preparing a game is not the class's.
    metadata.assisted = metadata.assisted && game.cursor() > 0;
    return record_until(game, game.cursor(), metadata);
}

/// Completes "Copied ...".
std::string caveats(const Timeline& game) {
    return (game.cursor() < game.last() ? text::format(", up to turn {}", game.cursor()) : "") +
           (game.origin() == Origin::Hand ? ". It spells out the set-up; Copy as puzzle does not." : "");
}

/// A line, where the page's address is not known.
std::string link_or_line(const AppState& bench, const text::Pairs& record) {
    const std::string page = page_address(bench);
    return page.empty() ? text::write_pairs(record) : page + '#' + write_fragment(record);
}

} // namespace

void offer_to_save(AppState& bench, FileToSave file) {
    bench.to_save = std::move(file);
    bench.desk.want_dialog(Dialog::Save);
}

void copy_link_to(AppState& bench, const std::string& fragment, const std::string& news) {
    const std::string page = page_address(bench);
    if (!page.empty()) return copy(bench, page + '#' + fragment, news);
    bench.ask_first(Dialog::PageAddress, [=](AppState& target) { copy_link_to(target, fragment, news); });
}

void save_game(AppState& bench) {
    const Timeline& game = bench.active().timeline();
    const std::string record = bench.active().record('\n', bench.settings.name);
    if (!can_be_opened_again(bench, record)) return;
    offer_to_save(bench, {.title = "Save game",
                          .name = text::format("{}-{}.glassbox", game.kind().name, game.seed()),
                          .bytes = record});
}

void copy_game(AppState& bench) {
    const Timeline& game = bench.active().timeline();
    copy(bench, text::write_pairs(record_on_show(bench)),
         text::format("Copied {} as one line{}", game.kind().title, caveats(game)));
}

void copy_link(AppState& bench) {
    const Timeline& game = bench.active().timeline();
    copy_link_to(bench, write_fragment(record_on_show(bench)),
                 text::format("Copied a link to this game of {}{}", game.kind().title, caveats(game)));
}

void copy_puzzle(AppState& bench) {
    copy(bench, link_or_line(bench, puzzle_of(bench.active().timeline())),
         "Copied this set-up as a puzzle. It opens at the start, and shows nothing.");
}

void hand_in(AppState& bench) {
    if (bench.settings.name.empty()) return bench.ask_first(Dialog::Name, copy_game);
    copy_game(bench);
}

void copy_challenge(AppState& bench, const GameKind& kind, const std::string& words) {
    const Timeline& game = bench.games.controller(kind).timeline();
    text::Pairs start{{"game", std::string(kind.name)}, {"seed", std::to_string(game.seed())}};
    const bool was_dealt = game.origin() == Origin::Dealt;
    std::ranges::move(game.settings_as(was_dealt ? Origin::Dealt : Origin::Puzzle),
                      std::back_inserter(start));
    copy(bench, words + '\n' + link_or_line(bench, start), "Copied your result. It gives nothing away.");
}

} // namespace glassbox::gui
