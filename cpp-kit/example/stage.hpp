// Where the example plays: a disc of open ground in the project's level.
#pragma once

#include <drover/geometry.hpp>

namespace stage {

inline const drover::World kWorld{drover::Axes::YUp, 1};
inline constexpr drover::Vec3 kCentre{0, 0, 0};
/// Two radii along the ground, at right angles as seen from above.
inline constexpr drover::Vec3 kRight{20, 0, 0};
inline constexpr drover::Vec3 kAhead{0, 0, 20};

} // namespace stage
