#include "cli/mastermind/form_flags.hpp"

#include "cli/game_flags.hpp"
#include "cli/options.hpp"
#include "mastermind/game.hpp"

namespace glassbox::cli {

Options form_options() {
    return joined(
        {game_options(replay::kind_of<mastermind::Game>(), {"level", "pegs", "colours"}),
         {{"alphabet", "SYMBOLS", "What codes are made of, as in 0-9, RGBY or red,green,blue"},
          {"exact", "NAME", "The mark for exact digits, a word by their number, or first or second"},
          {"misplaced", "NAME", "The same for misplaced digits"},
          {"total", "NAME", "The same for a count of exact and misplaced together"}}});
}

Expected<mastermind::checker::Options> read_form(const Arguments& arguments) {
    using mastermind::checker::Alphabet;
    const Expected<mastermind::Rules> rules = replay::read_rules<mastermind::Game>(as_pairs(arguments));
    if (!rules) return std::unexpected(rules.error());
    if (arguments.has("misplaced") && arguments.has("total"))
        return refuse("give --misplaced or --total, not both");
    if (arguments.has("colours") && arguments.has("alphabet"))
        return refuse("give --colours or --alphabet, not both");

    mastermind::checker::Options options{
        .clues = {.exact = arguments.value("exact").value_or(""),
                  .second = arguments.value(arguments.has("total") ? "total" : "misplaced").value_or(""),
                  .second_is_total = arguments.has("total")}};
    if (arguments.has("pegs") || arguments.has("level")) options.pegs = rules->pegs;
    if (arguments.has("colours") || arguments.has("level"))
        options.alphabet = Alphabet::of_digits(1, rules->colours);
    if (const std::optional<std::string> alphabet = arguments.value("alphabet"))
        return text::store(options.alphabet, Alphabet::parse(*alphabet)).transform([&] { return options; });
    return options;
}

} // namespace glassbox::cli
