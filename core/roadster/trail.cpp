#include "roadster/trail.hpp"

#include <algorithm>

namespace glassbox::roadster {
namespace {

constexpr std::array cars{&View::roadster, &View::yugo, &View::pinto};

void note_first(Position& first, Position now) {
    first = std::min(first, now);
}

} // namespace

void Trail::follow(const GameViews& views) {
    const bool same_line = views.is_on_line(read_to_, revision_);
    if (!same_line) {
        firsts_.fill({});
        car_first_seen_.fill(never);
    }
    for (Position position = same_line ? read_to_ + 1 : 0; position <= views.last(); ++position)
        read(views.at(position), position);
    read_to_ = views.last();
    revision_ = views.revision_at(read_to_);
}

void Trail::read(const View& seen, Position position) {
    note_first(firsts_[index_of(seen.player)].visit, position);
    if (seen.last && seen.last->stepped_to)
        note_first(firsts_[index_of(*seen.last->stepped_to)].visit, position);
    for (int y = seen.player.y - sight_reach; y <= seen.player.y + sight_reach; ++y)
        for (int x = seen.player.x - sight_reach; x <= seen.player.x + sight_reach; ++x)
            if (is_inside({x, y}, seen.rules.size)) note_first(firsts_[index_of({x, y})].lit, position);
    if (seen.sound == Sound::Snoring) note_first(firsts_[index_of(seen.player)].snoring, position);
    for (std::size_t car = 0; car < cars.size(); ++car)
        if (seen.*cars[car]) note_first(car_first_seen_[car], position);
}

View Trail::with_remembered_cars(const GameViews& views) const {
    View known = views.now();
    for (std::size_t car = 0; car < cars.size(); ++car)
        if (car_first_seen_[car] <= views.cursor())
            known.*cars[car] = views.at(car_first_seen_[car]).*cars[car];
    return known;
}

} // namespace glassbox::roadster
