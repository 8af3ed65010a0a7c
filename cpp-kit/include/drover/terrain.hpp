// What the fear planner needs of the game: ground, sight and paths.
#pragma once

#include "geometry.hpp"

#include <optional>
#include <vector>

namespace drover {

/// Waypoints, both ends included.
using Path = std::vector<Vec3>;

/// A `Partial` path ends as near to its goal as it can.
enum class PathStatus { Complete, Partial, None };

/// How a ray along the navmesh ended.
struct NavMeshRay {
    /// Where it met the navmesh's edge, if it did.
    std::optional<Vec3> hit;
};

/// Every position is in the game's own world coordinates. Only the first three must be written.
class Terrain {
public:
    virtual ~Terrain() = default;

    /// The ground at or beside `candidate`, on the floor that `from` is on; a continuous slope is one floor.
    /// The planner itself refuses ground that lies too far to the side.
    virtual std::optional<Vec3> project(const Vec3& from, const Vec3& candidate) = 0;
    /// Whether the straight line is clear. Both ends are already at eye height.
    virtual bool hasSight(const Vec3& from, const Vec3& to) = 0;
    /// Adds the waypoints to `path`, which is empty.
    virtual PathStatus findPath(const Vec3& from, const Vec3& to, Path& path) = 0;

    /// Whether there is a navmesh to flee on yet.
    virtual bool isReady() { return true; }
    /// Where a straight run is stopped, or `to` if nothing is in the way.
    virtual Vec3 cutShort(const Vec3& /*from*/, const Vec3& to) { return to; }
    /// With `FirstCollision::NavmeshRay`, this replaces `cutShort`, unless it gives nothing.
    virtual std::optional<NavMeshRay> castRay(const Vec3& /*from*/, const Vec3& /*to*/) {
        return std::nullopt;
    }
    /// The same world with no doors in it, for `ignoresDoors`.
    virtual Terrain& withoutDoors() { return *this; }
};

} // namespace drover
