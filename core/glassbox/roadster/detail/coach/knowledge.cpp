#include "glassbox/roadster/detail/coach/knowledge.hpp"

#include "glassbox/roadster/detail/coach/elon_map.hpp"

namespace glassbox::roadster::coach {

Knowledge::Knowledge(const View& first)
    : latest_(first), cars_(first), car_chances_(cars_.car_chances()),
      elon_chances_(locate_elon(first, car_chances_)), visits_(first.rules.size) {
    ++visits_[first.player];
}

void Knowledge::observe(const View& view) {
    if (view == latest_) return;
    assert(view.rules == latest_.rules && view.turns == latest_.turns + (view.result == Result::Quit ? 0 : 1) &&
           "observe() every view of one game, in order");
    cars_.observe(view);
    car_chances_ = cars_.car_chances();
    elon_chances_ = track_elon(std::move(elon_chances_), latest_, view, car_chances_);
    ++visits_[view.player];
    latest_ = view;
}

} // namespace glassbox::roadster::coach
