// A feared actor whose terrain answers as the script says, and tells what it was asked.
#pragma once

#include "script.hpp"

#include <drover/fear_planner.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace replay {

class ScriptedTerrain : public drover::Terrain {
public:
    explicit ScriptedTerrain(ScriptedTerrain* doorless) : doorless_(doorless) {}

    bool isReady() override { return isReady_; }
    Terrain& withoutDoors() override { return doorless_ ? *doorless_ : *this; }

    drover::Vec3 cutShort(const drover::Vec3& from, const drover::Vec3& to) override {
        return wallShare_ < 1 ? from + (to - from) * wallShare_ : to;
    }

    std::optional<drover::NavMeshRay> castRay(const drover::Vec3& from, const drover::Vec3& to) override {
        if (rayShare_ < 0) return std::nullopt;
        return drover::NavMeshRay{rayShare_ < 1 ? std::optional(from + (to - from) * rayShare_)
                                                : std::nullopt};
    }

    std::optional<drover::Vec3> project(const drover::Vec3& /*from*/,
                                        const drover::Vec3& candidate) override {
        say("project", candidate);
        return snap_ ? std::optional(candidate + *snap_) : std::nullopt;
    }

    bool hasSight(const drover::Vec3& from, const drover::Vec3& to) override {
        say("sight", from, to);
        return hasSight_;
    }

    drover::PathStatus findPath(const drover::Vec3& from, const drover::Vec3& to,
                                drover::Path& path) override {
        if (pathShare_ <= 0) return drover::PathStatus::None;
        path.push_back(from);
        if (detour_) path.push_back(from + *detour_);
        path.push_back(pathShare_ < 1 ? from + (to - from) * pathShare_ : to);
        return pathShare_ < 1 ? drover::PathStatus::Partial : drover::PathStatus::Complete;
    }

private:
    ScriptedTerrain* doorless_;
    // These are read in this order.
    bool isReady_ = flag();
    double wallShare_ = number();
    double rayShare_ = number();
    std::optional<drover::Vec3> snap_ = pointIfAny();
    bool hasSight_ = flag();
    double pathShare_ = number();
    std::optional<drover::Vec3> detour_ = pointIfAny();
};

class Flight {
public:
    explicit Flight(const drover::LiveTuning& tuning) : planner_{tuning, world(), whole<std::int64_t>()} {}

    void decide() {
        const drover::FleeSituation situation{whole<drover::TimeMs>(), point(), point(), pointIfAny(),
                                              number()};
        std::optional<ScriptedTerrain> doorless;
        if (flag()) doorless.emplace(nullptr);
        ScriptedTerrain terrain(doorless ? &*doorless : nullptr);
        const auto decision =
            planner_.decide({victim_, caster_, appliedAtMs_}, progress_, situation, terrain, path_);
        say("decided", decision.band, decision.outcome, decision.drawnYards, decision.candidate,
            decision.nextDecisionAtMs);
        if (decision.outcome != drover::FleeOutcome::Moving) return;
        say(decision.goal, "path", decision.pathYards);
        for (const drover::Vec3& waypoint : path_)
            say(waypoint);
    }

private:
    // These are read in this order.
    drover::FearPlanner planner_;
    std::string victim_ = bytes();
    std::string caster_ = bytes();
    drover::TimeMs appliedAtMs_ = whole<drover::TimeMs>();
    drover::FleeProgress progress_{whole<std::uint32_t>(), whole()};
    drover::Path path_;
};

} // namespace replay
