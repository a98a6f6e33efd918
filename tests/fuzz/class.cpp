#include "results/results.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    Progress progress;
    // Par on a large board takes seconds, and is the solver's work.
    if (text::lower(bytes).contains("pegs")) progress.cancel();
    results::Collector collector(testing::both_tutors());
    for (const char* name : {"chat.txt", "form.csv"}) collector.add({name, std::string(bytes)}, progress);
    const results::Results all = collector.take();
    for (const results::HandIn& entry : all.entries) {
        require(!entry.name.empty() && !has_control_character(entry.name));
        if (!entry.verified()) require_tidy({entry.problem});
        if (entry.end)
            require(read_record(entry.record, testing::both_games()).value().metadata.name == entry.name);
    }
    require(!has_control_character(results::to_csv(all.entries)));
}
