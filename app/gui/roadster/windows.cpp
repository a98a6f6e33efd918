// The list of Roadster's windows, and the parts that several of them use.
#include "gui/roadster/windows.hpp"

#include "gui/widgets/widgets.hpp"
#include "roadster/notation.hpp"

namespace glassbox::gui {

using namespace roadster;

namespace {

std::string record_of(const coach::BotSetup& trial, Seed seed, const coach::BotGame& game) {
    text::Pairs pairs = write_rules(trial.rules);
    if (trial.layout) pairs.push_back({"layout", to_string(*trial.layout)});
    std::string moves;
    for (const Direction move : game.moves) moves += letter_of(move);
    pairs.insert(pairs.end(), {{"game", std::string(kind_of<Game>().name)},
                               {"seed", std::to_string(seed)},
                               {"assisted", "yes"},
                               {"moves", moves}});
    return text::write_pairs(pairs);
}

void show_the_cast() {
    section("Who is who");
    const std::array<std::pair<Figure, std::string_view>, 8> cast{{{Figure::Player, "You"},
                                                                   {Figure::Roadster, "Roadster"},
                                                                   {Figure::Yugo, "Yugo"},
                                                                   {Figure::Pinto, "Pinto"},
                                                                   {Figure::ElonAsleep, "Asleep"},
                                                                   {Figure::ElonAwake, "Awake"},
                                                                   {Figure::Snore, "Snoring"},
                                                                   {Figure::Footsteps, "Steps"}}};
    for (const auto& [figure, name] : cast) {
        if (figure != Figure::Player) flow(em(4));
        const Box box = Box::at(ImGui::GetCursorScreenPos(), {em(4), em(4)});
        fill(box, room_colour::torch, em(0.3F));
        paint_figure(figure, box.centre(), em(3.6F));
        write({box.centre().x, box.max.y + em(0.7F)}, centre, name, {.colour = palette().muted});
        ImGui::Dummy({em(4), em(5.3F)});
    }
}

} // namespace

void edit_rules(Rules& rules, FieldLayout fields) {
    const auto field = [&](std::string_view name, bool is_first) {
        if (fields == FieldLayout::InARow && !is_first) flow(em(13));
        caption(name, em(7), fields == FieldLayout::Stacked ? em(7) : 0);
    };
    field("Room size", true);
    stepper("##size", rules.size, min_size, max_size);
    field("Hunt, in %", false);
    stepper("##hunt", rules.hunt, 0, 100, 5);
    tooltip("How often a move of Elon's heads for you.");
    field("Wake, in %", false);
    stepper("##wake", rules.wake, min_wake, 100);
    tooltip("The least chance that a step wakes Elon, however far off he sleeps.");
    field("Wrong car", false);
    choose("##decoys", decoys_names, rules.decoys);
    tooltip("While Elon sleeps, a wrong car can wake him, or get you caught at once.");
}

RecordWork bot_record(const coach::BotSetup& trial, Seed seed) {
    return [=](Progress& progress) {
        return play_game(trial, seed, progress).transform([&](const coach::BotGame& game) {
            return record_of(trial, seed, game);
        });
    };
}

template <>
RecordWork bot_record_of<Game>(const GameTimeline& game, std::size_t bot) {
    const State& first = game.state_at(0);
    const bool was_dealt = game.origin() == Origin::Dealt;
    return bot_record(
        {static_cast<coach::Bot>(bot), first.rules, was_dealt ? std::nullopt : std::optional(first.layout)},
        game.seed());
}

template <>
GameWindows windows_of<Game>() {
    const std::shared_ptr<Overlay> overlay = std::make_shared<Overlay>();
    return {.board = make_roadster_window(overlay),
            .secret = make_room_window(),
            .coach = make_roadster_coach_page(overlay),
            .strategies = make_simulation_page(),
            .edit_rules = rules_editor<Game>([](Rules& rules) { edit_rules(rules, FieldLayout::Stacked); }),
            .illustrate_help = show_the_cast};
}

} // namespace glassbox::gui
