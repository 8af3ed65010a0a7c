#include "DroverModule.h"

#include "DroverActor.h"

#include "Unit.h"

namespace drover::acore {

Arbiter& arbiterOf(Unit& unit) {
    return *Actor::of(unit).arbiter();
}

void setListener(Unit& unit, Listener* listener) {
    Actor::of(unit).setListener(listener);
}

Vec3 pointOf(const Position& position) {
    return {position.GetPositionX(), position.GetPositionY(), position.GetPositionZ()};
}

ActorId idOf(const Unit& unit) {
    return unit.GetGUID().GetRawValue();
}

Poster posterFor(Unit& unit) {
    return Poster(Actor::of(unit).arbiter());
}

} // namespace drover::acore
