// What a class's results cost: against only replaying the same records, and as their number grows.
#include "glassbox/random/pcg32.hpp"
#include "helpers/both_games.hpp"
#include "results/results.hpp"
#include "support/text.hpp"

#include <chrono>
#include <iostream>

namespace {

using namespace glassbox;

/// Both games in turn, each on a seed of its own, with random moves.
std::vector<std::string> make_records(Seed count) {
    const GameList games = testing::both_games();
    Pcg32 chance(1, 1);
    std::vector<std::string> records;
    for (Seed seed = 0; seed < count; ++seed) {
        const std::unique_ptr<Timeline> game = games[seed % 2]->start(seed, {}).value();
        for (int turn = 0; turn < (seed % 2 == 0 ? 6 : 25) && !game->game_progress().is_over(); ++turn) {
            std::string move;
            for (int sign = 0; sign < (seed % 2 == 0 ? 4 : 1); ++sign)
                move += seed % 2 == 0 ? "123456"[chance.next() % 6] : "wasd"[chance.next() % 4];
            game->play_written(move, IfRefused::Skip).value();
        }
        records.push_back(write_record(*game, {.name = text::format("Student {}", seed)}));
    }
    return records;
}

double seconds_for(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

} // namespace

int main() try {
    for (const Seed count : {10'000U, 100'000U}) {
        const std::vector<std::string> records = make_records(count);
        results::Source chat{.name = "chat.txt"};
        for (const std::string& record : records)
            chat.bytes += "[10:01] someone: here is mine " + record + '\n';

        const double bare = seconds_for([&] {
            for (const std::string& record : records)
                read_stored_record(record, testing::both_games()).value();
        });
        results::Collector collector(testing::both_tutors());
        Progress progress;
        const double whole = seconds_for([&] { collector.add(chat, progress); });
        const auto verified = std::ranges::count_if(collector.take().entries, &results::HandIn::verified);
        std::cout << text::format("{} records, {} verified: {:.2f} s, {:.1f} times a bare replay\n", count,
                                  verified, whole, whole / bare);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
