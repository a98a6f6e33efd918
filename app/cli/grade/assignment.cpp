#include "cli/grade/grade.hpp"

#include "cli/options.hpp"

#include <algorithm>
#include <ostream>

namespace glassbox::cli {

GameList games_of(const Labs& labs) {
    GameList games(labs.size());
    std::ranges::transform(labs, games.begin(), &marking::Lab::game);
    return games;
}

Options assignment_options(const Labs& labs) {
    Options options{
        {"assignment", "FILE", "The rules, format and weights, as 'glassbox assignment' prints them"}};
    for (const marking::Lab* const lab : labs)
        for (const Flag& key : lab->format)
            if (!std::ranges::contains(options, key.name, &Option::name))
                options.push_back(
                    {std::string(key.name), std::string(key.value_name), std::string(key.help)});
    return options;
}

Expected<marking::Assignment> read_assignment(const marking::Lab& lab, const text::Pairs& flags,
                                              const Terminal& terminal) {
    const std::optional<std::string> name = text::value_of(flags, "assignment");
    if (!name) return marking::make_assignment(lab, flags);
    return terminal.read(*name).and_then([&](const std::string& bytes) {
        return marking::parse_assignment(bytes, lab)
            .and_then([&](const text::Pairs& file) { return marking::make_assignment(lab, flags, file); })
            .transform_error([&](const Error& cause) {
                return Error{"with the assignment " + files::display(*name) + ": " + cause.message};
            });
    });
}

Command assignment_command(const Labs& labs) {
    const GameList games = games_of(labs);
    return {.name = "assignment",
            .summary = "Prints the default assignment, as a file to edit",
            .operand = {Arity::One, "GAME", list_names(games)},
            .examples = {"glassbox assignment " + std::string(games.front()->name) + " > lab3.txt"},
            .run = [labs, games](const Arguments& arguments, const Terminal& terminal) {
                const Expected<const GameKind*> game = find_game(games, arguments.operands.front());
                if (!game) return terminal.fail(game.error());
                terminal.out << marking::default_assignment(*labs.at(index_of(games, **game)));
                return Exit::Done;
            }};
}

} // namespace glassbox::cli
