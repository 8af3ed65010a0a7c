// The rules by which an arbiter decides, for one thread and for requests that have been checked.
#pragma once

#include "geometry.hpp"
#include "goal_memory.hpp"
#include "listener.hpp"
#include "live_tuning.hpp"
#include "mover.hpp"
#include "request.hpp"
#include "statistics.hpp"
#include "waiting_line.hpp"

#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace drover::detail {

/// The listener may call back in, so it is told only once the state is whole, and is given copies.
class Arbitration {
public:
    Arbitration(const LiveTuning& tuning, const World& world, Mover& mover, Listener& listener)
        : mover_(mover), listener_(listener), tuning_(tuning), unitsPerYard_(world.unitsPerYard()) {
        fitToTuning();
        resetStatistics();
    }

    const LiveTuning::View& tuning() const { return tuning_; }
    const Request* activeRequest() const { return active_ ? &active_->request : nullptr; }
    SourceId currentSource() const { return active_ ? active_->request.source : SourceId(); }
    bool hasQueued() const { return !waiting_.empty(); }
    Statistics statistics() const { return tally_.snapshot(); }
    void resetStatistics() { tally_.reset(tuning_->arbiter.resultHistory); }

    std::optional<Vec3> targetPosition() const { return active_ ? positionOf(active_->goal) : std::nullopt; }
    double yardsTo(const Vec3& point) const { return distance(mover_.position(), point) / unitsPerYard_; }

    bool wouldAccept(SourceId source) const {
        if (!tuning_->priorities.of(source) || mover_.isControlled()) return false;
        return !tuning_->arbitrates() || tuning_->isOptedOut(source) || rank(source) == Outcome::Accepted;
    }

    /// Takes up a reload. The walk goes on, unless the new tuning lacks its source.
    void retune() {
        if (!tuning_.isStale()) return;
        LiveTuning::View next = tuning_;
        next.refresh();
        std::vector<SourceId> gone;
        for (const SourceId source : tuning_->priorities.sources())
            if (!next->priorities.of(source)) gone.push_back(source);
        for (const SourceId source : gone)
            cancel(source);
        tuning_ = std::move(next);
        fitToTuning();
        // One of them may have asked again on hearing that it was cancelled.
        for (const SourceId source : gone)
            waiting_.remove(source);
        if (active_ && !tuning_->priorities.of(currentSource())) end(EndCause::Cancelled);
    }

    Result decide(const Request& request, bool direct) {
        Result result{request.source, Outcome::Controlled, mover_.nowMs()};
        const bool isControlled = mover_.isControlled();
        const SourceId holder = currentSource();
        const Outcome verdict = judge(request, result.atMs);
        const bool isBinding = tuning_->arbitrates() && !direct;
        const bool mayDisplace =
            holder && holder != request.source && (!isBinding || verdict == Outcome::Accepted);
        const auto rival = mayDisplace ? std::optional(active_->request) : std::nullopt;
        if (!isControlled)
            result.outcome = carryOut(request, isBinding ? verdict : Outcome::Accepted, direct, result.atMs);

        const bool isAccepted = result.outcome == Outcome::Accepted;
        result.position = positionOf(request.goal);
        result.direct = direct;
        if (result.outcome == Outcome::Outranked || result.outcome == Outcome::Queued)
            result.blockedBy = holder;
        if (isAccepted && rival) result.displaced = holder;
        if (isAccepted && verdict != Outcome::Accepted && tuning_->arbiter.mode == Mode::Observe)
            result.wouldBe = verdict;
        tally_.addResult(result, isBinding && rival, request.force);
        listener_.onResult(result, request);
        if (isAccepted && rival) listener_.onEnd(*rival, EndCause::Displaced);
        return result;
    }

    void cancel(SourceId source) {
        accepted_.forget(source);
        if (const auto queued = waiting_.remove(source)) listener_.onEnd(*queued, EndCause::Cancelled);
        if (active_ && currentSource() == source) end(EndCause::Cancelled);
    }

    void yieldToControl() {
        dropQueued((std::numeric_limits<TimeMs>::max)(), EndCause::Controlled);
        if (active_) end(EndCause::Controlled);
    }

    void endWhatIsOver(TimeMs nowMs) {
        dropOverdue(nowMs);
        if (const auto cause = active_ ? causeToEnd(*active_, nowMs) : std::nullopt) end(*cause);
    }

private:
    struct Active {
        Request request;
        /// As planned. Renewals are held against this, so that small shifts cannot add up unseen.
        Goal goal;
        /// A direct command holds no claim: any request takes over from it.
        bool direct;
        TimeMs renewedAtMs;
        /// Where the actor stood when it arrived, if this is a hold that has.
        std::optional<Vec3> arrivedAt;
    };

    /// All that deciding needs is set aside here.
    void fitToTuning() {
        const ArbiterSettings& settings = tuning_->arbiter;
        const double tolerance = settings.duplicateYards * unitsPerYard_;
        accepted_.reset(settings.duplicateWindowMs, tolerance, settings.duplicateHistory);
        failed_.reset(settings.unreachableMemoryMs, tolerance, kFailuresRemembered);
        waiting_.reserve(tuning_->priorities.sources().size());
        for (const SourceId source : tuning_->priorities.sources())
            tally_.makeRoomFor(source);
    }

    std::optional<Vec3> positionOf(const Goal& goal) const {
        return goal.kind == Goal::Kind::Point ? goal.point : mover_.locate(goal.target);
    }

    int priorityOf(SourceId source) const { return tuning_->priorities.of(source).value_or(0); }

    /// What priority and repetition say, whatever the mode.
    Outcome judge(const Request& request, TimeMs nowMs) const {
        if (request.force) return Outcome::Accepted;
        const Outcome byRank = rank(request.source);
        const bool isOwn =
            byRank == Outcome::Accepted && request.source == currentSource() && !active_->direct;
        return isOwn && accepted_.has(request.source, request.goal, nowMs) ? Outcome::Duplicate : byRank;
    }

    Outcome rank(SourceId source) const {
        if (!active_ || (active_->direct && tuning_->arbitrates())) return Outcome::Accepted;
        const Request& holder = active_->request;
        const int lead = priorityOf(source) - priorityOf(holder.source);
        if (holder.force || lead < 0) return Outcome::Outranked;
        return lead > 0 || holder.source == source ? Outcome::Accepted : Outcome::Queued;
    }

    Outcome carryOut(const Request& request, Outcome verdict, bool direct, TimeMs nowMs) {
        if (verdict == Outcome::Outranked || verdict == Outcome::Duplicate) return verdict;
        const SourceId source = request.source;

        if (active_ && isRenewal(*active_, request)) {
            active_->request = request;
            active_->direct = direct;
            active_->renewedAtMs = nowMs;
        } else {
            if (failed_.has(source, request.goal, nowMs)) return Outcome::Unreachable;
            if (!positionOf(request.goal) || !mover_.plan(request)) {
                failed_.remember(source, request.goal, nowMs);
                return Outcome::Unreachable;
            }
            if (verdict == Outcome::Queued) {
                waiting_.join(request, priorityOf(source), nowMs);
                return Outcome::Queued;
            }
            waiting_.remove(source);
            active_ = Active{request, request.goal, direct, nowMs, std::nullopt};
            tally_.addExecution(source);
            mover_.start(request);
        }
        accepted_.remember(source, request.goal, nowMs);
        return Outcome::Accepted;
    }

    /// Whether the walk that is under way already does what `request` asks.
    bool isRenewal(const Active& active, const Request& request) const {
        const ArbiterSettings& settings = tuning_->arbiter;
        const Goal& goal = active.goal;
        if (active.request.source != request.source || active.request.sprint != request.sprint) return false;
        if (!goal.isSameAs(request.goal, settings.duplicateYards * unitsPerYard_)) return false;
        if (goal.kind == Goal::Kind::Follow) return goal.angleDegrees == request.goal.angleDegrees;
        if (goal.kind != Goal::Kind::Point || !active.arrivedAt) return true;
        // An actor that was knocked off its held spot has to walk back.
        return yardsTo(*active.arrivedAt) <= settings.arrivalYards ||
               yardsTo(goal.point) <= settings.arrivalYards;
    }

    std::optional<EndCause> causeToEnd(Active& active, TimeMs nowMs) const {
        const ArbiterSettings& settings = tuning_->arbiter;
        const bool hasTarget = active.goal.kind != Goal::Kind::Point;
        if (hasTarget && !mover_.locate(active.goal.target)) return EndCause::TargetGone;
        const MoverStatus status = mover_.status();
        if (status == MoverStatus::Lost) return EndCause::PathLost;
        if (hasTarget) return std::nullopt;

        // A point above the ground is never within reach, so the end of the route counts too.
        if (!active.arrivedAt &&
            (status == MoverStatus::Idle || yardsTo(active.goal.point) <= settings.arrivalYards))
            active.arrivedAt = mover_.position();
        if (!active.arrivedAt) return std::nullopt;
        if (!active.request.hold) return EndCause::Arrived;
        if (nowMs - active.renewedAtMs >= settings.holdLapseMs) return EndCause::Lapsed;
        return std::nullopt;
    }

    void end(EndCause cause) {
        const Active ended = *std::exchange(active_, std::nullopt);
        const TimeMs nowMs = mover_.nowMs();
        mover_.stop();
        if (cause == EndCause::PathLost) failed_.remember(ended.request.source, ended.goal, nowMs);
        moveQueueUp(nowMs);
        listener_.onEnd(ended.request, cause);
    }

    void moveQueueUp(TimeMs nowMs) {
        dropOverdue(nowMs);
        while (!active_ && !waiting_.empty()) {
            const Request next = *waiting_.takeNext();
            if (carryOut(next, Outcome::Accepted, false, nowMs) != Outcome::Accepted)
                listener_.onEnd(next, EndCause::PathLost);
        }
    }

    void dropOverdue(TimeMs nowMs) {
        dropQueued(nowMs - tuning_->arbiter.queueTimeoutMs, EndCause::TimedOut);
    }

    void dropQueued(TimeMs askedByMs, EndCause cause) {
        waiting_.dropAskedBy(askedByMs, [&](const Request& request) { listener_.onEnd(request, cause); });
    }

    Mover& mover_;
    Listener& listener_;
    LiveTuning::View tuning_;
    double unitsPerYard_;
    std::optional<Active> active_;
    GoalMemory accepted_;
    GoalMemory failed_;
    WaitingLine waiting_;
    Tally tally_;
};

} // namespace drover::detail
