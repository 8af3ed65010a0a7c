// Decides which of the systems that want to move one actor may do so, and drives the actor's mover.
#pragma once

#include "arbitration.hpp"
#include "geometry.hpp"
#include "inbox.hpp"
#include "listener.hpp"
#include "live_tuning.hpp"
#include "mover.hpp"
#include "request.hpp"
#include "statistics.hpp"

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace drover {

/// Any thread may call anything. All but `post` and the statistics may call the mover on the caller's thread,
/// so where only one thread may touch an actor, the others `post`.
///
///     drover::Arbiter arbiter{tuning, world, mover};
///     arbiter.request({drover::sources::kQuest, drover::Goal::at({30, 0, 0})});
///     arbiter.update(); // once a frame
class Arbiter {
public:
    /// The tuning, the mover and the listener must outlive it. `post` allocates only if more than
    /// `postCapacity` requests wait for one update.
    Arbiter(const LiveTuning& tuning, const World& world, Mover& mover, Listener* listener = nullptr,
            std::size_t postCapacity = 32)
        : mover_(mover), listener_(listener ? *listener : defaultListener_),
          rules_(tuning, world, mover, listener_), inbox_(tuning, postCapacity), movedAtMs_(mover.nowMs()) {}

    /// Decides a request at once. An accepted one is the active request on return.
    Result request(const Request& request) {
        const Turn turn(*this);
        if (!check(request)) return invalid(request);
        return rules_.decide(request, rules_.tuning()->isOptedOut(request.source));
    }

    /// Moves the actor without arbitration, for systems that have not adopted it yet. Controls still apply.
    Result command(const Request& request) {
        const Turn turn(*this);
        if (!check(request)) return invalid(request);
        if (const ArbiterSettings& settings = rules_.tuning()->arbiter; settings.mode == Mode::Enforce) {
            report(Fault::DirectCommand, request.source);
            if (settings.strict) return invalid(request);
        }
        return rules_.decide(request, true);
    }

    /// Keeps a request for the next update. It never waits for the arbiter, and calls neither mover nor
    /// listener. False, with nothing kept, if the source is unknown or the goal is not usable.
    [[nodiscard]] bool post(const Request& request) { return inbox_.post(request); }

    /// Removes a source's active and queued requests, and its duplicate history.
    void cancel(SourceId source) {
        const Turn turn(*this);
        if (check(source)) rules_.cancel(source);
    }

    /// Drops the active and queued requests, as when a control takes the actor.
    void yieldToControl() {
        const Turn turn(*this);
        rules_.yieldToControl();
    }

    /// Call once a frame: it ends what is over, moves the queue up, and decides what was posted.
    void update() {
        const Turn turn(*this);
        const TimeMs nowMs = mover_.nowMs();
        if (mover_.status() == MoverStatus::Moving) movedAtMs_ = nowMs;
        rules_.endWhatIsOver(nowMs);
        inbox_.collect();
        // A sender may have seen a reload, and a new source in it, since this turn began.
        turn.retune();
        while (const auto posted = inbox_.take())
            if (rules_.tuning()->priorities.of(posted->source))
                rules_.decide(*posted, rules_.tuning()->isOptedOut(posted->source));
    }

    Result moveTo(const Vec3& point) { return request({sources::kCombatAi, Goal::at(point)}); }

    Result follow(ActorId target, double distanceYards, double angleDegrees = 180) {
        return request({sources::kFollow, Goal::follow(target, distanceYards, angleDegrees)});
    }

    /// Ends a `moveTo`.
    void stop() { cancel(sources::kCombatAi); }

    std::optional<Request> activeRequest() const {
        const std::lock_guard lock(mutex_);
        const Request* active = rules_.activeRequest();
        return active ? std::optional(*active) : std::nullopt;
    }

    /// False as a `bool` if nothing is active.
    SourceId currentSource() const {
        const std::lock_guard lock(mutex_);
        return rules_.currentSource();
    }

    bool isMoving() const {
        const std::lock_guard lock(mutex_);
        return mover_.status() == MoverStatus::Moving;
    }

    /// Whether the active request asked for a sprint.
    bool isSprinting() const {
        const auto active = activeRequest();
        return active && active->sprint;
    }

    /// Whether any request is queued or posted.
    bool hasPending() const {
        const std::lock_guard lock(mutex_);
        return rules_.hasQueued() || !inbox_.empty();
    }

    /// The active point, or where the actor that is chased or followed is now.
    std::optional<Vec3> targetPosition() const {
        const std::lock_guard lock(mutex_);
        return rules_.targetPosition();
    }

    std::optional<double> distanceToTargetYards() const {
        const std::lock_guard lock(mutex_);
        const auto target = rules_.targetPosition();
        return target ? std::optional(rules_.yardsTo(*target)) : std::nullopt;
    }

    TimeMs msSinceLastMovement() const {
        const std::lock_guard lock(mutex_);
        return isMoving() ? 0 : mover_.nowMs() - movedAtMs_;
    }

    /// Whether a new, reachable goal from this source would be accepted now.
    bool wouldAccept(SourceId source) {
        const Turn turn(*this);
        return rules_.wouldAccept(source);
    }

    Statistics statistics() const {
        const std::lock_guard lock(mutex_);
        return rules_.statistics();
    }

    void resetStatistics() {
        const std::lock_guard lock(mutex_);
        rules_.resetStatistics();
    }

private:
    /// A call that decides. It holds the lock, and begins by taking up a reload.
    class Turn {
    public:
        explicit Turn(Arbiter& arbiter) : Turn(arbiter, arbiter.mutex_) { retune(); }
        ~Turn() { --arbiter_.turns_; }

        /// Not from within a listener: the decision that called it must end by the tuning that it began with.
        void retune() const {
            if (arbiter_.turns_ == 1) arbiter_.rules_.retune();
        }

    private:
        /// Once this has run, so will the destructor, even if a listener throws.
        Turn(Arbiter& arbiter, std::recursive_mutex& mutex) : lock_(mutex), arbiter_(arbiter) {
            ++arbiter.turns_;
        }

        std::lock_guard<std::recursive_mutex> lock_;
        Arbiter& arbiter_;
    };

    bool check(SourceId source) {
        if (rules_.tuning()->priorities.of(source)) return true;
        report(Fault::UnknownSource, source);
        return false;
    }

    bool check(const Request& request) {
        if (request.goal.isUsable()) return check(request.source);
        report(Fault::BadGoal, request.source);
        return false;
    }

    Result invalid(const Request& request) const {
        return {request.source, Outcome::Invalid, mover_.nowMs()};
    }

    void report(Fault fault, SourceId source) {
        const std::pair told(fault, source);
        if (std::find(reported_.begin(), reported_.end(), told) != reported_.end()) return;
        reported_.push_back(told);
        listener_.onFault(fault, source);
    }

    /// Recursive, because a listener may ask again.
    mutable std::recursive_mutex mutex_;
    int turns_ = 0;
    Mover& mover_;
    Listener defaultListener_;
    Listener& listener_;
    detail::Arbitration rules_;
    detail::Inbox inbox_;
    TimeMs movedAtMs_;
    std::vector<std::pair<Fault, SourceId>> reported_;
};

} // namespace drover
