#include "DroverMover.h"

#include "DroverConf.h"
#include "DroverModule.h"

#include "GameTime.h"
#include "GridDefines.h"
#include "MoveSpline.h"
#include "ObjectAccessor.h"
#include "PathGenerator.h"
#include "Player.h"

#include <numbers>

namespace drover::acore {
namespace {

/// A walk that the server ends this near its goal, seen from above, has arrived.
constexpr double kPathEndYards = 2;

constexpr uint32 kControlledStates = UNIT_STATE_LOST_CONTROL | UNIT_STATE_NOT_MOVE | UNIT_STATE_IN_FLIGHT |
                                     UNIT_STATE_EVADE | UNIT_STATE_POSSESSED;

} // namespace

TimeMs UnitMover::nowMs() const {
    return GameTime::GetGameTimeMS().count();
}

Vec3 UnitMover::position() const {
    return pointOf(unit_);
}

std::optional<Vec3> UnitMover::locate(ActorId actor) const {
    const Unit* other = find(actor);
    return other ? std::optional(pointOf(*other)) : std::nullopt;
}

bool UnitMover::isControlled() const {
    const Player* player = unit_.ToPlayer();
    if (!unit_.IsInWorld() || (player && player->IsBeingTeleported())) return true;
    // A ghost runs back to its corpse.
    if (!unit_.IsAlive() && !(player && player->HasPlayerFlag(PLAYER_FLAGS_GHOST))) return true;
    return unit_.HasUnitState(kControlledStates) || unit_.HasUnitFlag(UNIT_FLAG_DISABLE_MOVE) ||
           unit_.GetVehicle() || unit_.GetMotionMaster()->GetMotionSlot(MOTION_SLOT_CONTROLLED);
}

MoverStatus UnitMover::status() const {
    if (!walk_ || walk_->isToStop) return MoverStatus::Idle;
    if (!ownsSlot()) return hasArrived() ? MoverStatus::Idle : MoverStatus::Lost;
    // A walk to a point keeps its generator until it is over, even while a cast holds it up.
    const bool isUnderWay = walk_->goal.kind == Goal::Kind::Point || !unit_.movespline->Finalized();
    return isUnderWay ? MoverStatus::Moving : MoverStatus::Idle;
}

bool UnitMover::plan(const Request& request) {
    const Goal& goal = request.goal;
    const bool isPoint = goal.kind == Goal::Kind::Point;
    const auto end = isPoint ? goal.point : locate(goal.target);
    if (!end || (!isPoint && goal.target == idOf(unit_))) return false;
    const Position to(float(end->x), float(end->y), float(end->z));
    if (!Acore::IsValidMapCoord(to.GetPositionX(), to.GetPositionY(), to.GetPositionZ())) return false;

    // What is not arbitrated must move as it did before the module, partial paths and all.
    const auto tuning = serverTuning().current();
    if (!tuning->arbitrates() || tuning->isOptedOut(request.source)) return true;

    PathGenerator path(&unit_);
    return path.CalculatePath(to.GetPositionX(), to.GetPositionY(), to.GetPositionZ()) &&
           (path.GetPathType() & PATHFIND_NORMAL) &&
           !(path.GetPathType() & (PATHFIND_INCOMPLETE | PATHFIND_NOPATH | PATHFIND_SHORT));
}

void UnitMover::start(const Request& request) {
    const Goal& goal = request.goal;
    MotionMaster& motion = *unit_.GetMotionMaster();
    const float yards = float(goal.yards);

    if (goal.kind == Goal::Kind::Point) {
        motion.MovePoint(request.tag, float(goal.point.x), float(goal.point.y), float(goal.point.z));
    } else if (Unit* target = find(goal.target); goal.kind == Goal::Kind::Follow) {
        // Drover's angle turns to the target's right, and the server's to its left.
        const float angle = float(-goal.angleDegrees * std::numbers::pi / 180);
        motion.MoveFollow(target, yards, Position::NormalizeOrientation(angle));
    } else if (target != unit_.GetVictim()) {
        // The server's chase stands still unless its target is the unit's victim.
        motion.MoveFollow(target, yards, target->GetRelativeAngle(&unit_));
    } else {
        motion.MoveChase(target, yards > 0 ? std::optional<ChaseRange>(yards) : std::nullopt);
    }
    walk_ =
        Walk{goal, motion.GetMotionSlot(MOTION_SLOT_ACTIVE), motion.GetMotionSlotType(MOTION_SLOT_ACTIVE)};
}

void UnitMover::stop() {
    MotionMaster& motion = *unit_.GetMotionMaster();
    if (!ownsSlot()) return walk_.reset();
    if (motion.GetCleanFlags() & MMCF_UPDATE) {
        walk_->isToStop = true;
        return;
    }
    walk_.reset();
    // Under a fear or a knock-back, the spline is not ours to stop.
    const bool isOnTop = !motion.GetMotionSlot(MOTION_SLOT_CONTROLLED);
    const uint32 spline = unit_.movespline->GetId();
    // In this order, or a creature's AI would be told that it had reached the point.
    motion.MovementExpiredOnSlot(MOTION_SLOT_ACTIVE, isOnTop);
    if (isOnTop && unit_.movespline->GetId() == spline) unit_.StopMoving();
}

bool UnitMover::lookForInterruption() {
    if (walk_ && walk_->isToStop) stop();
    if (!walk_ || ownsSlot()) return false;
    // The arbiter sees for itself that a target has left.
    const bool isOver = walk_->goal.kind == Goal::Kind::Point ? hasArrived() : !find(walk_->goal.target);
    walk_.reset();
    return !isOver;
}

Unit* UnitMover::find(ActorId actor) const {
    return unit_.IsInWorld() ? ObjectAccessor::GetUnit(unit_, ObjectGuid(uint64(actor))) : nullptr;
}

bool UnitMover::ownsSlot() const {
    const MotionMaster& motion = *unit_.GetMotionMaster();
    return walk_ && walk_->generator && motion.GetMotionSlot(MOTION_SLOT_ACTIVE) == walk_->generator &&
           motion.GetMotionSlotType(MOTION_SLOT_ACTIVE) == walk_->type;
}

bool UnitMover::hasArrived() const {
    return walk_->goal.kind == Goal::Kind::Point &&
           kServerWorld.groundDistance(position(), walk_->goal.point) <= kPathEndYards;
}

} // namespace drover::acore
