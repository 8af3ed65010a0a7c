// What goes into one decision of a feared actor, and what comes out.
#pragma once

#include "fear_bands.hpp"
#include "geometry.hpp"
#include "request.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace drover {

/// One application of a fear. With the planner's seed, it decides every draw of the flight.
struct FearAura {
    /// UTF-8.
    std::string_view victimName;
    /// Empty without a caster.
    std::string_view casterName;
    TimeMs appliedAtMs;
};

/// How far a flight has come. Keep one for each application of a fear, and begin with a new one.
struct FleeProgress {
    /// Failed ones too.
    std::uint32_t decisions = 0;
    /// Failed paths since the last leg that was walked.
    int failures = 0;
};

/// The victim at the moment of a decision.
struct FleeSituation {
    TimeMs nowMs;
    Vec3 from;
    /// The direction in which it faces. Only `addsFacing` uses it.
    Vec3 facing;
    /// Nothing without a caster, or once that has left the world.
    std::optional<Vec3> casterPosition;
    double speedYardsPerSecond;
};

/// All but `Moving` say why a leg cannot be walked. The victim then stands until the next decision.
enum class FleeOutcome { Moving, NoNavigation, UnsafeProjection, NoSight, NoPath, TooShort, TooLong };

inline std::string_view nameOf(FleeOutcome outcome) {
    constexpr std::string_view names[] = {"moving",  "no-navigation", "unsafe-projection", "no-sight",
                                          "no-path", "too-short",     "too-long"};
    return names[static_cast<std::size_t>(outcome)];
}

struct FleeDecision {
    FleeOutcome outcome = FleeOutcome::NoNavigation;
    FearBand band = FearBand::Sourceless;
    Vec3 from;
    double drawnYards = 0;
    /// Where the draw pointed, before it was cut short or checked.
    Vec3 candidate;
    /// These two: of a leg that is walked.
    Vec3 goal;
    double pathYards = 0;
    TimeMs nextDecisionAtMs = 0;
};

} // namespace drover
