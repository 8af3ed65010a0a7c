#include "DroverActor.h"

#include "DroverConf.h"

#include "Log.h"
#include "Unit.h"

#include <mutex>
#include <set>
#include <string>
#include <utility>

namespace drover::acore {
namespace {

constexpr char kDataKey[] = "drover";

struct Roster {
    std::mutex mutex;
    std::set<Actor*> actors;
};

Roster& roster() {
    // Never destroyed, since units may outlast any static object.
    static Roster& everyone = *new Roster;
    return everyone;
}

} // namespace

Actor& Actor::of(Unit& unit) {
    if (Actor* actor = find(unit)) return *actor;
    auto* actor = new Actor(unit);
    unit.CustomData.Set(kDataKey, actor);
    return *actor;
}

Actor* Actor::find(const Unit& unit) {
    return unit.CustomData.Get<Actor>(kDataKey);
}

Totals Actor::allTotals() {
    const std::lock_guard lock(roster().mutex);
    Totals all;
    for (const Actor* actor : roster().actors) {
        const Totals one = actor->totals();
        all.units += one.statistics.total > 0;
        all.statistics += one.statistics;
        all.interruptions += one.interruptions;
    }
    return all;
}

void Actor::resetAllTotals() {
    const std::lock_guard lock(roster().mutex);
    for (Actor* actor : roster().actors) {
        actor->arbiter_->resetStatistics();
        actor->interruptions_ = 0;
    }
}

Actor::Actor(Unit& unit)
    : unit_(unit), mover_(unit), track_(unit),
      arbiter_(
          std::make_shared<Arbiter>(serverTuning(), kServerWorld, mover_, static_cast<Listener*>(this))) {
    const std::lock_guard lock(roster().mutex);
    roster().actors.insert(this);
}

// By now the unit is half destroyed, and must not be touched.
Actor::~Actor() {
    track_.leave();
    const std::lock_guard lock(roster().mutex);
    roster().actors.erase(this);
}

void Actor::update() {
    if (!unit_.HasUnitState(UNIT_STATE_FLEEING)) flight_.reset();
    const bool wasInterrupted = mover_.lookForInterruption();
    if (mover_.isControlled()) {
        arbiter_->yieldToControl();
    } else if (const SourceId source = arbiter_->currentSource(); source && wasInterrupted) {
        // Not as a lost path, which would bar the source from asking for that goal again.
        ++interruptions_;
        arbiter_->cancel(source);
    }
    arbiter_->update();
    track_.sample(unit_, hasBeenAsked_ ? arbiter_.get() : nullptr);
}

void Actor::onResult(const Result& result, const Request& request) {
    hasBeenAsked_ = true;
    track_.request(result, request);
    if (listener_) listener_->onResult(result, request);
}

void Actor::onEnd(const Request& request, EndCause cause) {
    track_.end(request, cause);
    if (listener_) listener_->onEnd(request, cause);
}

// Every bot runs the same code, so the log gets each fault once, and not once a bot.
void Actor::onFault(Fault fault, SourceId source) {
    static std::mutex mutex;
    static std::set<std::pair<Fault, std::size_t>> logged;
    const std::lock_guard lock(mutex);
    if (logged.emplace(fault, source.index()).second)
        LOG_ERROR("module", "Drover: {}", describe(fault, source));
}

} // namespace drover::acore
