// Games going out as files, lines and links, and coming in as records. Only a file holds the moves beyond the
// cursor.
#pragma once

#include "gui/model/app_state.hpp"
#include "records/record.hpp"

namespace glassbox::gui {

/// Where a game that is under way stands once a record of an earlier turn has been opened.
enum class Showing { AsRecorded, AsLeft };

/// Shows the record's game. If that is one of the user's own, it is the same game and not a copy.
void show_record(AppState& app, Record record, Showing showing = Showing::AsRecorded);
/// Reports a record that was refused.
[[nodiscard]] bool was_read(AppState& app, const RecordOrError& record, std::string_view source);
/// Opens a record that Glassbox itself wrote, and replays it from the start.
void watch_record(AppState& app, std::string_view bytes);

/// Reports text that is past the size limit of a record.
[[nodiscard]] bool can_be_opened_again(AppState& app, const std::string& text);

/// A browser may ask the user first, so `use` can be called later or never.
void with_clipboard(AppState& app, const std::function<void(const std::string& pasted)>& use);
/// Puts `text` on the clipboard, and shows `news` as a notice.
void copy_text(AppState& app, const std::string& text, const std::string& news);
/// Copies the web page's address with `fragment` after its '#'. Asks for the address first if it is unknown.
void copy_link_to(AppState& app, const std::string& fragment, const std::string& news);

void ask_for_name(AppState& app);
/// Opens the class's web page in a browser, for a program that cannot run here.
void open_page_for(AppState& app, const std::string& program);
void ask_for_page_address(AppState& app, Command then = {},
                          std::string_view why = "A link opens the web version of Glassbox.");

// Each of these is about the active game.
void save_game(AppState& app);
void copy_game(AppState& app);
void copy_link(AppState& app);
void copy_puzzle(AppState& app);
/// Copies the game as one word with its player's name. It asks for that each time, as computers are shared.
void hand_in(AppState& app);

/// Copies `words`, and under them this game at its start, in a form that gives nothing away.
void copy_challenge(AppState& app, const GameKind& kind, const std::string& words);

} // namespace glassbox::gui
