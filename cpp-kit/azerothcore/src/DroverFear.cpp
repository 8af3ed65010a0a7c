#include "DroverFear.h"

#include "DroverActor.h"
#include "DroverConf.h"
#include "DroverModule.h"

#include "drover/fear_planner.hpp"

#include "GameTime.h"
#include "Map.h"
#include "MoveSplineInit.h"
#include "ObjectAccessor.h"
#include "PathGenerator.h"
#include "Unit.h"

#include <cmath>
#include <optional>
#include <string_view>

namespace drover::acore {
namespace {

/// Ground farther than this above or below where a run ends is another floor.
constexpr float kSameFloorYards = 2;

G3D::Vector3 narrowed(const Vec3& point) {
    return {float(point.x), float(point.y), float(point.z)};
}

class UnitTerrain final : public Terrain {
public:
    explicit UnitTerrain(const Unit& unit) : unit_(unit) {}

    /// The server casts its navmesh ray in here, and then tests walls and doors.
    Vec3 cutShort(const Vec3& from, const Vec3& to) override {
        const G3D::Vector3 start = narrowed(from);
        G3D::Vector3 end = narrowed(to);
        unit_.GetMap()->CheckCollisionAndGetValidCoords(&unit_, start.x, start.y, start.z, end.x, end.y,
                                                        end.z,
                                                        /*failOnCollision=*/false);
        return {end.x, end.y, end.z};
    }

    std::optional<Vec3> project(const Vec3& /*from*/, const Vec3& candidate) override {
        const G3D::Vector3 spot = narrowed(candidate);
        float z = spot.z;
        unit_.UpdateAllowedPositionZ(spot.x, spot.y, z);
        if (std::abs(z - spot.z) > kSameFloorYards) return std::nullopt;
        return Vec3{candidate.x, candidate.y, z};
    }

    bool hasSight(const Vec3& from, const Vec3& to) override {
        const G3D::Vector3 a = narrowed(from);
        const G3D::Vector3 b = narrowed(to);
        return unit_.GetMap()->isInLineOfSight(a.x, a.y, a.z, b.x, b.y, b.z, unit_.GetPhaseMask(),
                                               LINEOFSIGHT_ALL_CHECKS, VMAP::ModelIgnoreFlags::Nothing);
    }

    PathStatus findPath(const Vec3& /*from*/, const Vec3& to, Path& path) override {
        constexpr int unusable =
            PATHFIND_NOPATH | PATHFIND_SHORTCUT | PATHFIND_NOT_USING_PATH | PATHFIND_FARFROMPOLY;
        const G3D::Vector3 end = narrowed(to);
        PathGenerator search(&unit_);
        if (!search.CalculatePath(end.x, end.y, end.z) || (search.GetPathType() & unusable))
            return PathStatus::None;
        for (const G3D::Vector3& point : search.GetPath())
            path.push_back({point.x, point.y, point.z});
        return search.GetPathType() & PATHFIND_INCOMPLETE ? PathStatus::Partial : PathStatus::Complete;
    }

private:
    const Unit& unit_;
};

void run(Unit& unit, const Path& waypoints) {
    Movement::PointsArray points;
    for (const Vec3& waypoint : waypoints)
        points.push_back(narrowed(waypoint));
    unit.AddUnitState(UNIT_STATE_FLEEING_MOVE);
    Movement::MoveSplineInit spline(&unit);
    spline.MovebyPath(points);
    spline.SetWalk(false);
    spline.Launch();
}

} // namespace

TimeMs fleeOneLeg(Unit& unit, ObjectGuid casterGuid) {
    if (!unit.IsInWorld() || unit.HasUnitState(UNIT_STATE_NOT_MOVE))
        return serverTuning().current()->fear.retryMs;
    const TimeMs nowMs = GameTime::GetGameTimeMS().count();
    Actor& actor = Actor::of(unit);
    std::optional<Actor::Flight>& flight = actor.flight();
    if (!flight || flight->caster != casterGuid) flight = Actor::Flight{casterGuid, nowMs, {}};

    const Unit* caster = ObjectAccessor::GetUnit(unit, casterGuid);
    const FearAura aura{unit.GetName(), caster ? caster->GetName() : std::string_view(), flight->beganAtMs};
    const double facing = unit.GetOrientation();
    const FleeSituation situation{nowMs,
                                  pointOf(unit),
                                  {std::cos(facing), std::sin(facing), 0},
                                  caster ? std::optional(pointOf(*caster)) : std::nullopt,
                                  unit.GetSpeed(MOVE_RUN)};

    // Creatures share names, so it is the seed that keeps a feared pack from running as one.
    const FearPlanner planner(serverTuning(), kServerWorld, unit.GetGUID().GetCounter());
    UnitTerrain terrain(unit);
    Path waypoints;
    const FleeDecision decision = planner.decide(aura, flight->progress, situation, terrain, waypoints);
    if (decision.outcome == FleeOutcome::Moving) run(unit, waypoints);
    actor.track().flee(decision);
    return decision.nextDecisionAtMs - nowMs;
}

} // namespace drover::acore
