// What a server's own code calls. Call each on the thread that updates the unit's map, as an AI does.
#pragma once

#include "drover/arbiter.hpp"

#include <memory>
#include <utility>

class Unit;
struct Position;

namespace drover::acore {

/// The unit's arbiter, which is made at the first call and lasts as long as the unit. The module updates it.
///
///     arbiterOf(*bot).request({sources::kKiting, Goal::at(pointOf(spot))});
///     arbiterOf(*bot).request({sources::kFollow, Goal::follow(idOf(*master), 3)});
///
/// A request's `tag` becomes the id of `MotionMaster::MovePoint`.
Arbiter& arbiterOf(Unit& unit);

/// It hears of the unit's results and endings, until it is replaced, or by null removed.
void setListener(Unit& unit, Listener* listener);

Vec3 pointOf(const Position& position);
ActorId idOf(const Unit& unit);

/// A way to one unit's arbiter that any thread may keep and use, even once the unit is gone.
class Poster {
public:
    explicit Poster(std::weak_ptr<Arbiter> arbiter) : arbiter_(std::move(arbiter)) {}

    /// False if the unit is gone, the source is unknown or the goal is not usable.
    [[nodiscard]] bool post(const Request& request) const {
        const auto arbiter = arbiter_.lock();
        return arbiter && arbiter->post(request);
    }

private:
    std::weak_ptr<Arbiter> arbiter_;
};

Poster posterFor(Unit& unit);

} // namespace drover::acore
