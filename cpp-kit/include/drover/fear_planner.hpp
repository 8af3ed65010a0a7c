// Picks the legs of a flight.
#pragma once

#include "draws.hpp"
#include "fear_bands.hpp"
#include "flee_decision.hpp"
#include "geometry.hpp"
#include "live_tuning.hpp"
#include "terrain.hpp"
#include "trig.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace drover {

/// It keeps no state, so one serves every actor on every thread.
///
///     if (nowMs >= decision.nextDecisionAtMs) {
///         decision = planner.decide(aura, progress, situation, terrain, waypoints);
///         decision.outcome == drover::FleeOutcome::Moving ? walk(waypoints) : stand();
///     }
class FearPlanner {
public:
    /// The tuning must outlive it.
    FearPlanner(const LiveTuning& tuning, const World& world, std::int64_t seed)
        : tuning_(tuning), world_(world), seed_(seed) {}

    /// Makes the next decision of a flight, and advances `progress`. For `Moving`, `waypoints` is the path.
    FleeDecision decide(const FearAura& aura, FleeProgress& progress, const FleeSituation& situation,
                        Terrain& terrain, Path& waypoints) const {
        const auto tuning = tuning_.current();
        const FearSettings& fear = tuning->fear;
        detail::Draws draws(seed_, aura.victimName, aura.casterName, aura.appliedAtMs, progress.decisions++);
        const auto draw = [&](double least, double most) { return least + (most - least) * draws.next(); };

        const bool hasFallenBack = fear.fallsBack && progress.failures >= fear.failuresBeforeFallback;
        const auto caster = hasFallenBack ? std::nullopt : situation.casterPosition;
        const LegRange range = legRange(fear, yardsApart(fear, situation.from, caster));
        const double base = caster ? baseHeading(range.heading, situation.from - *caster) : 0;
        const double turn = fear.addsFacing ? headingOf(situation.facing) - headingOf(kAxisX) : 0;
        const double spread = range.spreadDegrees * detail::kPi / 180;

        FleeDecision decision;
        decision.band = range.band;
        decision.from = situation.from;
        decision.drawnYards = draw(range.minYards, range.maxYards);
        const double heading = base + turn + draw(-spread, spread);
        const Vec3 way = world_.fromDetour({detail::cosine(heading), 0, detail::sine(heading)});
        decision.candidate = situation.from + way * (decision.drawnYards * world_.unitsPerYard());

        waypoints.clear();
        decision.outcome = checkLeg(fear, terrain, decision, waypoints);
        const double waitMs = draw(fear.waitMinMs, fear.waitMaxMs);
        decision.nextDecisionAtMs = situation.nowMs + delayAfter(fear, decision, situation, waitMs);

        if (decision.outcome == FleeOutcome::Moving)
            progress.failures = 0;
        else if (decision.outcome != FleeOutcome::NoSight && decision.outcome != FleeOutcome::NoNavigation)
            ++progress.failures;
        return decision;
    }

private:
    static constexpr Vec3 kAxisX{1, 0, 0};
    /// A server stops a leg this share of the way to where its navmesh ray hits.
    static constexpr double kRayShare = 0.99;

    std::optional<double> yardsApart(const FearSettings& fear, const Vec3& victim,
                                     const std::optional<Vec3>& caster) const {
        if (!caster) return std::nullopt;
        const double units = fear.distance == Distance::Ground
                                 ? world_.groundDistance(victim, *caster)
                                 : distance(world_.toDetour(victim), world_.toDetour(*caster));
        return units / world_.unitsPerYard();
    }

    /// In Detour's frame, so that a seed gives the same leg whatever the game's axes.
    double headingOf(const Vec3& direction) const {
        const Vec3 turned = world_.toDetour(direction);
        return detail::arctangent(turned.z, turned.x);
    }

    double baseHeading(LegRange::Heading heading, const Vec3& away) const {
        switch (heading) {
        case LegRange::Heading::Away: return headingOf(away);
        case LegRange::Heading::Toward: return headingOf(away) + detail::kPi;
        case LegRange::Heading::Mirrored: return 2 * headingOf(kAxisX) - headingOf(away);
        case LegRange::Heading::Any: break;
        }
        return 0;
    }

    /// Turns the candidate into a leg to walk, with its goal and length, or refuses it.
    FleeOutcome checkLeg(const FearSettings& fear, Terrain& whole, FleeDecision& decision, Path& path) const {
        if (!whole.isReady()) return FleeOutcome::NoNavigation;
        Terrain& terrain = fear.ignoresDoors ? whole.withoutDoors() : whole;
        const Vec3& from = decision.from;
        const double unitsPerYard = world_.unitsPerYard();

        const Vec3 reached = cutShort(fear, terrain, from, decision.candidate);
        const auto goal = terrain.project(from, reached);
        if (!goal || !(world_.groundDistance(*goal, reached) <= fear.maxSnapYards * unitsPerYard))
            return FleeOutcome::UnsafeProjection;

        const Vec3 toEyes = world_.fromDetour({0, fear.eyeHeightYards * unitsPerYard, 0});
        if (!terrain.hasSight(from + toEyes, *goal + toEyes)) return FleeOutcome::NoSight;

        const PathStatus status = terrain.findPath(from, *goal, path);
        const bool isWhole = status == PathStatus::Complete;
        if (path.empty() || !(isWhole || (status == PathStatus::Partial && fear.acceptsPartialPaths)))
            return FleeOutcome::NoPath;

        double units = 0;
        for (std::size_t at = 1; at < path.size(); ++at)
            units += distance(path[at - 1], path[at]);
        const double yards = units / unitsPerYard;
        if (fear.refusesShortPaths && yards < fear.minPathYards) return FleeOutcome::TooShort;
        if (!(yards <= longestPathYards(fear))) return FleeOutcome::TooLong;
        decision.goal = isWhole ? *goal : path.back();
        decision.pathYards = yards;
        return FleeOutcome::Moving;
    }

    static Vec3 cutShort(const FearSettings& fear, Terrain& terrain, const Vec3& from, const Vec3& to) {
        const auto ray =
            fear.firstCollision == FirstCollision::Geometry ? std::nullopt : terrain.castRay(from, to);
        if (!ray) return terrain.cutShort(from, to);
        return ray->hit ? from + (*ray->hit - from) * kRayShare : to;
    }

    /// The walk and a rest, or the pause before a retry.
    static TimeMs delayAfter(const FearSettings& fear, const FleeDecision& decision,
                             const FleeSituation& situation, double waitMs) {
        if (decision.outcome == FleeOutcome::NoSight) return fear.noSightRetryMs;
        if (decision.outcome != FleeOutcome::Moving) return fear.retryMs;
        const double speed = situation.speedYardsPerSecond;
        const double walkMs = speed > 0 ? decision.pathYards / speed * 1000 : 0;
        // At a speed of next to nothing, the time would overflow.
        return static_cast<TimeMs>(std::fmin(detail::roundHalfUp(walkMs + waitMs), 1e15));
    }

    const LiveTuning& tuning_;
    World world_;
    std::int64_t seed_;
};

} // namespace drover
