// An arbiter whose world is whatever the script says, and which tells of all that it does.
#pragma once

#include "script.hpp"

#include <drover/arbiter.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace replay {

/// Every call of operator new.
inline long allocations = 0;

class Puppet : drover::Mover, drover::Listener {
public:
    Puppet(const drover::LiveTuning& tuning, const drover::World& world)
        : arbiter_(tuning, world, *this, this) {}

    /// Of `allocations`, those that the arbiter has made while deciding.
    static inline long allocationsInDecisions = 0;

    /// The next call takes up a reload, which may allocate.
    void expectReload() { mayAllocate_ = true; }

    bool obey(const std::string& order) { return setScene(order) || act(order) || tell(order); }

private:
    bool setScene(const std::string& order) {
        if (order == "time")
            nowMs_ = whole<drover::TimeMs>();
        else if (order == "at")
            position_ = point();
        else if (order == "status")
            status_ = whole<drover::MoverStatus>();
        else if (order == "routes")
            hasRoutes_ = flag();
        else if (order == "controlled")
            isControlled_ = flag();
        else if (order == "other")
            placeOther();
        else if (order == "react")
            reaction_ = readRequest();
        else
            return false;
        return true;
    }

    bool act(const std::string& order) {
        if (order == "request")
            decide([this, request = readRequest()] { say("gave", arbiter_.request(request).outcome); });
        else if (order == "command")
            decide([this, request = readRequest()] { say("gave", arbiter_.command(request).outcome); });
        else if (order == "post")
            decide([this, request = readRequest()] { say("kept", arbiter_.post(request)); });
        else if (order == "cancel")
            decide([this, source = drover::SourceId(word())] { arbiter_.cancel(source); });
        else if (order == "yield")
            decide([this] { arbiter_.yieldToControl(); });
        else if (order == "update")
            decide([this] { arbiter_.update(); });
        else
            return false;
        return true;
    }

    bool tell(const std::string& order) {
        if (order == "would")
            say(arbiter_.wouldAccept(drover::SourceId(word())));
        else if (order == "reset")
            arbiter_.resetStatistics();
        else if (order == "statistics")
            sayStatistics(arbiter_.statistics());
        else
            return false;
        return true;
    }

    template <typename Act>
    void decide(const Act& act) {
        const long before = allocations;
        act();
        const auto active = arbiter_.activeRequest();
        say("active", arbiter_.currentSource(), active ? active->tag : 0, arbiter_.hasPending(),
            arbiter_.isSprinting(), arbiter_.isMoving(), arbiter_.msSinceLastMovement(),
            arbiter_.targetPosition(), arbiter_.distanceToTargetYards());
        if (!std::exchange(mayAllocate_, false)) allocationsInDecisions += allocations - before;
    }

    void placeOther() {
        const auto index = whole<std::size_t>();
        others_.at(index) = pointIfAny();
    }

    static drover::Request readRequest() {
        return {drover::SourceId(word()), readGoal(), {}, whole<std::uint32_t>(), flag(), flag(), flag()};
    }

    static drover::Goal readGoal() {
        const std::string kind = word();
        if (kind == "point") return drover::Goal::at(point());
        const auto target = whole<drover::ActorId>();
        const double yards = number();
        return kind == "chase" ? drover::Goal::chase(target, yards)
                               : drover::Goal::follow(target, yards, number());
    }

    static void sayResult(const drover::Result& result) {
        say(result.source, result.outcome, result.atMs, result.position, result.blockedBy, result.displaced,
            result.direct, result.wouldBe);
    }

    static void sayStatistics(drover::Statistics counts) {
        say(counts.total, counts.accepted, counts.queued, counts.rejected, counts.duplicates, counts.executed,
            counts.conflictsResolved, counts.emergencyOverrides, counts.directCommands, counts.wouldRefuse,
            counts.acceptanceRate(), counts.executionRate());
        std::sort(counts.bySource.begin(), counts.bySource.end(),
                  [](const auto& a, const auto& b) { return a.source.name() < b.source.name(); });
        for (const drover::SourceCounts& each : counts.bySource)
            say(each.source, each.requests, each.executions, each.direct);
        for (const drover::Result& result : counts.recent)
            sayResult(result);
    }

    drover::TimeMs nowMs() const override { return nowMs_; }
    drover::Vec3 position() const override { return position_; }
    std::optional<drover::Vec3> locate(drover::ActorId actor) const override { return others_.at(actor); }
    bool isControlled() const override { return isControlled_; }
    drover::MoverStatus status() const override { return status_; }

    bool plan(const drover::Request& request) override {
        say("plan", request.tag);
        return hasRoutes_;
    }

    void start(const drover::Request& request) override {
        say("start", request.tag);
        status_ = drover::MoverStatus::Moving;
    }

    void stop() override {
        say("stop");
        status_ = drover::MoverStatus::Idle;
    }

    void onResult(const drover::Result& result, const drover::Request& request) override {
        say("result", request.tag);
        sayResult(result);
    }

    /// A game often asks for its next move as it hears that the last is over.
    void onEnd(const drover::Request& request, drover::EndCause cause) override {
        say("end", request.tag, cause);
        if (const auto next = std::exchange(reaction_, std::nullopt))
            say("gave", arbiter_.request(*next).outcome);
    }

    void onFault(drover::Fault fault, drover::SourceId source) override {
        say("fault", static_cast<int>(fault), source);
        mayAllocate_ = true;
    }

    drover::TimeMs nowMs_ = 0;
    drover::Vec3 position_;
    drover::MoverStatus status_ = drover::MoverStatus::Idle;
    bool hasRoutes_ = true;
    bool isControlled_ = false;
    bool mayAllocate_ = false;
    std::array<std::optional<drover::Vec3>, 2> others_;
    std::optional<drover::Request> reaction_;
    drover::Arbiter arbiter_;
};

} // namespace replay
