// The Statistics window's table of what a class has handed in.
#pragma once

#include "gui/frame/task.hpp"
#include "gui/widgets/chart.hpp"
#include "results/results.hpp"

namespace glassbox::gui {

class ClassPage {
public:
    void draw(const AppState& bench, Requests& requests);

private:
    enum class Order { AsHandedIn, ByName, ByScore, ProblemsFirst };

    struct Report {
        results::Results all;
        std::map<const GameKind*, results::Summary> summaries;
    };

    void follow(const AppState& bench, Requests& requests);
    void draw_buttons(Requests& requests);
    void sort();
    void draw_table(Requests& requests);

    Watcher<Homework::Sources> sources_;
    Task<Report> report_;
    Order order_ = Order::AsHandedIn;
    std::vector<const results::Entry*> rows_;
    const results::Entry* chosen_ = nullptr;
};

/// How many wins took each number of turns.
void draw_spread(const std::map<int, int>& wins_by_turns, float height = Chart{}.height);

} // namespace glassbox::gui
