// The fear planner, on the server's own navmesh.
#pragma once

#include "drover/request.hpp"

#include "ObjectGuid.h"

class Unit;

namespace drover::acore {

/// Plans the next leg of a feared unit and starts it. Gives the time until the next is due.
TimeMs fleeOneLeg(Unit& unit, ObjectGuid caster);

} // namespace drover::acore
