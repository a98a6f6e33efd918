// Games from the command line: by flags, which are a record's keys, or from a record's file.
#pragma once

#include "cli/command.hpp"
#include "replay/records/record.hpp"

namespace glassbox::cli {

/// The rule and set-up flags that were given, of any game.
[[nodiscard]] text::Pairs game_flags(const Arguments& arguments);

/// The game that the operand names. A flag that belongs to another game is refused.
[[nodiscard]] Expected<const replay::GameKind*> read_game(const Arguments& arguments);

/// Reads a FILE argument. A refusal is printed, and the result is then the status to exit with.
[[nodiscard]] std::expected<replay::Record, Exit> load_record(const std::string& file,
                                                              const Terminal& terminal);

} // namespace glassbox::cli
