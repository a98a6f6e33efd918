#include "gui/model/sharing.hpp"

#include "records/link.hpp"
#include "records/word.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

#include <imgui.h>

namespace glassbox::gui {
namespace {

/// A course site may put the reader's own access token after the '?', so that part is left out.
std::string own_address(const AppState& app) {
    const std::string& page = app.platform.host().page;
    return page.substr(0, page.find('?'));
}

std::string page_address(const AppState& app) {
    return app.settings.page.empty() ? own_address(app) : app.settings.page;
}

text::Pairs record_on_show(const AppState& app) {
    const Timeline& game = app.timeline();
    // A game at its start is shared as unaided: help that the teacher had does not count against the class.
    return record_until(game, game.cursor(), {.assisted = app.game().status().assisted && game.cursor() > 0});
}

/// Completes "Copied ...".
std::string caveats(const Timeline& game) {
    return (game.cursor() < game.last() ? text::format(", up to turn {}", game.cursor()) : "") +
           (game.origin() == Origin::Hand ? ". It spells out the set-up; Copy as puzzle does not." : "");
}

/// Gives a link, or the record as one line if the web page's address is unknown.
std::string link_or_line(const AppState& app, const text::Pairs& record) {
    const std::string page = page_address(app);
    return page.empty() ? text::write_pairs(record) : page + '#' + write_fragment(record);
}

void offer_to_start_again(AppState& app) {
    const Timeline& game = app.timeline();
    const auto start_again = [&kind = game.kind(), id = app.game().status().id](AppState& target) {
        target.use_own_workspace();
        if (target.workspace().game(kind).status().id == id)
            target.workspace().change_game(kind, &Controller::restart);
        target.workspace().show_game(kind);
    };
    app.notices.offer(
        game.has_ended()
            ? "You have already finished this game."
            : text::format("You have already begun this game, and reached turn {}.", game.last()),
        "Start again", start_again);
}

void copy_hand_in(AppState& app) {
    const std::string name = app.game().metadata(app.settings.name).name;
    const std::string page = page_address(app);
    const text::Pairs record = record_on_show(app);
    const std::string word = (page.empty() ? "" : page + '#') + write_word(name, record);
    if (!can_be_opened_again(app, word)) return;
    const Command copy = [word](AppState& target) { target.platform.set_clipboard(word); };
    copy(app);
    const std::string news = text::format("Copied the {}game of {}{}",
                                          text::find_pair(record, "assisted") != nullptr ? "assisted " : "",
                                          name, caveats(app.timeline()));
    app.notices.offer(news + (news.ends_with('.') ? "" : ".") +
                          "\nNothing is sent yet: paste it into your teacher's form or chat.",
                      "Copy again", copy);
}

/// Only the player knows whose the earlier try on a shared computer was. Enter gives the likelier answer.
void ask_about_earlier_try(AppState& app, bool is_new_name) {
    const Command as_first_try = [](AppState& target) {
        target.change_game(&Controller::disown_earlier_tries);
        copy_hand_in(target);
    };
    Question question{.title = "Who played this before?",
                      .explanation =
                          text::format("This game was played or revealed on this device before. If "
                                       "that was you, {}, it is handed in as assisted.",
                                       app.settings.name),
                      .button = "That was me",
                      .once_answered = copy_hand_in,
                      .other_button = "That was somebody else",
                      .otherwise = as_first_try};
    if (is_new_name) {
        std::swap(question.button, question.other_button);
        std::swap(question.once_answered, question.otherwise);
    }
    app.open_dialog(std::move(question));
}

} // namespace

bool can_be_opened_again(AppState& app, const std::string& text) {
    if (text.size() <= files::max_text_bytes) return true;
    app.notices.report(refuse("that would be larger than the limit of 1 MiB, and could not be opened again"));
    return false;
}

bool was_read(AppState& app, const RecordOrError& record, std::string_view source) {
    if (!record)
        app.notices.report(refuse(text::format("cannot open {}: {}", source, record.error().cause.message)));
    return record.has_value();
}

void show_record(AppState& app, Record record, Showing showing) {
    const GameKind& kind = record.timeline->kind();
    const Position end = record.timeline->last();
    const std::string& name = record.metadata.name;
    const bool may_be_own = !app.in_lesson() && (end == 0 || name.empty() || name == app.settings.name);
    app.workspace().change_game(kind, [&](Controller& game) {
        game.sync();
        std::optional<OpenGame> own = may_be_own ? app.stored.find(record) : std::nullopt;
        // Whoever revealed that game and made no move may have left, so this is another try.
        if (own && end == 0 && own->status.assisted && !own->status.played_here) own.reset();
        const bool goes_on = own && own->status.played_here && !own->timeline->has_ended() &&
                             (end == 0 || showing == Showing::AsLeft);
        if (!own || (!goes_on && own->timeline->fork_of(record.timeline->moves()) < end))
            return game.open(std::move(record));
        game.take_up(*std::move(own));
        if (!goes_on) game.seek(end);
    });
    app.workspace().show_game(kind);
    if (app.game().status().played_here) offer_to_start_again(app);
}

void watch_record(AppState& app, std::string_view bytes) {
    Workspace& workspace = app.workspace();
    const WindowInfo* asker = workspace.window(workspace.focus());
    RecordOrError record = read_stored_record(bytes, app.games);
    if (!was_read(app, record, "that game")) return;
    const GameKind& kind = record->timeline->kind();
    workspace.change_game(kind, [&](Controller& game) { game.open(*std::move(record)); });
    workspace.show_game(kind);
    // A floating or maximised window would cover the game that it has just opened.
    workspace.set_maximised(false);
    if (asker != nullptr && asker->game == nullptr && workspace.layout().floating_of(asker->key) != nullptr)
        workspace.close(asker->key);
    for (const WindowInfo& info : workspace.windows())
        if (info.opens_with_replay)
            workspace.change_layout([&](dock::Layout& layout) { layout.open(info.key); });
    app.seek(0);
    app.playback.start(workspace);
}

void with_clipboard(AppState& app, const std::function<void(const std::string& pasted)>& use) {
    app.platform.read_clipboard(
        [&app, use](const Expected<std::string>& text) { app.notices.report(text.transform(use)); });
}

void copy_text(AppState& app, const std::string& text, const std::string& news) {
    if (!can_be_opened_again(app, text)) return;
    app.platform.set_clipboard(text);
    app.notices.inform(news);
}

void copy_link_to(AppState& app, const std::string& fragment, const std::string& news) {
    const std::string page = page_address(app);
    if (!page.empty()) return copy_text(app, page + '#' + fragment, news);
    ask_for_page_address(app, [=](AppState& target) { copy_link_to(target, fragment, news); });
}

void open_page_for(AppState& app, const std::string& program) {
    const std::string page = page_address(app);
    // A page on disk may not load its compiler.
    if (!text::lower(page).starts_with("http")) {
        const Command again = [program](AppState& target) { open_page_for(target, program); };
        return ask_for_page_address(
            app, again,
            "Programs cannot run in this window, so this opens the web version of Glassbox from a web site.");
    }
    const auto open = ImGui::GetPlatformIO().Platform_OpenInShellFn;
    const bool has_opened = open != nullptr && open(ImGui::GetCurrentContext(), page.c_str());
    app.notices.inform(text::format("Programs run on the web page{}. Drop {} there.",
                                    has_opened ? ", which is opening in your browser" : ", at " + page,
                                    program));
}

void ask_for_name(AppState& app) {
    const auto accept = [](AppState& target, std::string_view typed) {
        target.settings.name = clean_name(text::decode(typed));
        return Expected<void>{};
    };
    app.open_dialog(Question{
        .title = "What is your name?",
        .explanation =
            "It goes into the games that you hand in or save, so that a teacher can tell whose they are. "
            "It is remembered on this device, and nothing is sent anywhere.",
        .accept = accept,
        .hint = "Ada Lovelace",
        .answer = app.settings.name});
}

void ask_for_page_address(AppState& app, Command then, std::string_view why) {
    const bool is_browser = app.platform.host().is_browser();
    const auto accept = [is_browser](AppState& target, std::string_view typed) {
        const bool takes_own = is_browser && text::trim(typed).empty();
        return text::store(target.settings.page, takes_own ? std::string() : parse_page_address(typed));
    };
    app.open_dialog(Question{
        .title = "Where is the web page?",
        .explanation = text::format("{} Give the address at which your class finds that page, with no access "
                                    "token of your own in it. {}",
                                    why, is_browser ? "Leave it empty for this page." : "It is remembered."),
        .once_answered = std::move(then),
        .accept = accept,
        .hint = is_browser ? own_address(app) : "https://example.edu/course/glassbox.html",
        .answer = app.settings.page});
}

void save_game(AppState& app) {
    const Timeline& game = app.timeline();
    const std::string record = app.game().record('\n', app.settings.name);
    if (!can_be_opened_again(app, record)) return;
    const auto tell_name = [name = app.game().metadata(app.settings.name).name](AppState& target) {
        if (!name.empty())
            target.notices.inform(
                text::format("Saved as the game of {}. File > Your name changes that.", name));
    };
    app.open_dialog(FileToSave{.title = "Save game",
                               .name = text::format("{}-{}.glassbox", game.kind().name, game.seed()),
                               .bytes = record,
                               .once_saved = tell_name});
}

void copy_game(AppState& app) {
    const Timeline& game = app.timeline();
    copy_text(app, text::write_pairs(record_on_show(app)),
              text::format("Copied {} as one line{}", game.kind().title, caveats(game)));
}

void copy_link(AppState& app) {
    const Timeline& game = app.timeline();
    copy_link_to(app, write_fragment(record_on_show(app)),
                 text::format("Copied a link to this game of {}{}", game.kind().title, caveats(game)));
}

void copy_puzzle(AppState& app) {
    copy_text(app, link_or_line(app, puzzle_of(app.timeline())),
              "Copied this set-up as a puzzle. It opens at the start, and shows nothing.");
}

void hand_in(AppState& app) {
    if (!app.game().metadata("").name.empty()) return copy_hand_in(app); // It was only watched.
    const auto accept = [](AppState& target, std::string_view typed) -> Expected<void> {
        const std::string name = clean_name(text::decode(typed));
        if (name.empty()) return refuse("your teacher needs your name");
        target.settings.name = name;
        return {};
    };
    const auto copy = [before = app.settings.name](AppState& target) {
        if (!target.game().status().is_only_second_try) return copy_hand_in(target);
        ask_about_earlier_try(target,
                              !before.empty() && text::lower(before) != text::lower(target.settings.name));
    };
    app.open_dialog(Question{.title = "Hand in: what is your name?",
                             .explanation = "This copies your game with this name. Then paste it into your "
                                            "teacher's form or chat. Glassbox itself sends nothing.",
                             .button = "Copy",
                             .once_answered = copy,
                             .accept = accept,
                             .hint = "Ada Lovelace",
                             .answer = app.settings.name});
}

void copy_challenge(AppState& app, const GameKind& kind, const std::string& words) {
    const Timeline& game = app.workspace().game(kind).timeline();
    text::Pairs start{{"game", std::string(kind.name)}, {"seed", std::to_string(game.seed())}};
    const bool was_dealt = game.origin() == Origin::Dealt;
    std::ranges::move(game.settings_as(was_dealt ? Origin::Dealt : Origin::Puzzle),
                      std::back_inserter(start));
    copy_text(app, words + '\n' + link_or_line(app, start), "Copied your result. It gives nothing away.");
}

} // namespace glassbox::gui
