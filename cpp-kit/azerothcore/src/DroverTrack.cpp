#include "DroverTrack.h"

#include "DroverModule.h"

#include "GameTime.h"
#include "Player.h"
#include "WorldSession.h"

#include <optional>

namespace drover::acore {
namespace {

constexpr TimeMs kSampleMs = 50;

TimeMs gameMs() {
    return GameTime::GetGameTimeMS().count();
}

/// A review holds each position against the navmesh, which says nothing of a unit that is carried.
bool isOnItsFeet(const Unit& unit) {
    const Player* player = unit.ToPlayer();
    if (player && player->IsBeingTeleported()) return false;
    return unit.IsInWorld() && (player || unit.IsAlive()) && !unit.IsInFlight() && !unit.GetTransport() &&
           !unit.GetVehicle();
}

std::optional<Control> controlOf(const Unit& unit) {
    if (unit.HasUnitState(UNIT_STATE_STUNNED)) return Control::Stun;
    if (unit.HasUnitState(UNIT_STATE_ROOT)) return Control::Root;
    // Here a confused unit wanders. In Drover it stands, so a review would call each step a fault.
    if (unit.HasUnitState(UNIT_STATE_CONFUSED)) return std::nullopt;
    return unit.HasUnitState(UNIT_STATE_FLEEING) ? Control::Fear : Control::None;
}

StepKind stepOf(const Unit& unit) {
    if (unit.HasUnitState(UNIT_STATE_CHARGING)) return StepKind::Dash;
    const bool isThrown = unit.GetMotionMaster()->GetCurrentMovementGeneratorType() == EFFECT_MOTION_TYPE;
    return isThrown || unit.HasUnitState(UNIT_STATE_JUMPING) ? StepKind::Air : StepKind::Walk;
}

} // namespace

bool isBot(const Unit& unit) {
    return unit.IsPlayer() && unit.ToPlayer()->GetSession()->IsSocketClosed();
}

Track::Track(const Unit& unit)
    : name_(unit.IsPlayer() ? unit.GetName()
                            : unit.GetName() + ' ' + std::to_string(unit.GetGUID().GetCounter())) {}

void Track::sample(const Unit& unit, const Arbiter* arbiter) {
    const auto recording = Recording::current();
    if (!recording || !recording->covers(unit) || !isOnItsFeet(unit)) return leave();
    // A client tells its position only now and then, so each of its steps would look like a teleport.
    if (unit.IsPlayer() && !isBot(unit) && !arbiter && !unit.HasUnitState(UNIT_STATE_FLEEING)) return leave();
    const TimeMs nowMs = gameMs();
    if (nowMs < nextSampleAtMs_) return;
    nextSampleAtMs_ = nowMs + kSampleMs;
    recording_ = recording;
    recording->recorder().sample(
        name_, {recording->timeOf(nowMs), pointOf(unit), arbiter, controlOf(unit), stepOf(unit)});
}

void Track::request(Result result, const Request& request) const {
    const auto recording = recording_.lock();
    if (!recording) return;
    result.atMs = recording->timeOf(result.atMs);
    recording->recorder().request(name_, result, request);
}

void Track::end(const Request& request, EndCause cause) const {
    if (const auto recording = recording_.lock())
        recording->recorder().end(name_, recording->timeOf(gameMs()), request, cause);
}

void Track::flee(FleeDecision decision) const {
    const auto recording = recording_.lock();
    if (!recording) return;
    decision.nextDecisionAtMs = recording->timeOf(decision.nextDecisionAtMs);
    recording->recorder().flee(name_, recording->timeOf(gameMs()), decision);
}

void Track::leave() {
    if (const auto recording = recording_.lock())
        recording->recorder().remove(name_, recording->timeOf(gameMs()));
    recording_.reset();
}

} // namespace drover::acore
