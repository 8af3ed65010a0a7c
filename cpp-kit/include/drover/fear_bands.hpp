// How far and which way a feared actor may run, by its distance from the caster.
#pragma once

#include "settings.hpp"

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

namespace drover {

enum class FearBand { Near, Quiet, Far, Sourceless };

inline std::string_view nameOf(FearBand band) {
    constexpr std::string_view names[] = {"near", "quiet", "far", "sourceless"};
    return names[static_cast<std::size_t>(band)];
}

/// What a leg is drawn from, evenly in both length and heading.
struct LegRange {
    /// Relative to the caster. `Mirrored` is away, reflected in the game's X axis.
    enum class Heading { Away, Toward, Mirrored, Any };

    FearBand band;
    double minYards;
    double maxYards;
    Heading heading;
    /// To either side of the heading.
    double spreadDegrees;
};

/// The legs open to a victim whose centre is this far from its caster's, or to one without a caster.
inline LegRange legRange(const FearSettings& fear, std::optional<double> apartYards) {
    using Heading = LegRange::Heading;
    constexpr double anyDegrees = 180;
    const double yards = std::fmax(0, apartYards.value_or(0) - 2 * fear.combatReachYards);

    if (!apartYards || yards < fear.quietMinYards) {
        const double left = fear.quietMinYards - yards;
        const bool isAny = yards <= fear.pointBlankYards;
        return {apartYards ? FearBand::Near : FearBand::Sourceless, fear.nearMinFactor * left,
                fear.nearMaxFactor * left, isAny ? Heading::Any : Heading::Away,
                isAny ? anyDegrees : fear.nearSpreadDegrees};
    }
    const double width = fear.quietMaxYards - fear.quietMinYards;
    if (yards <= fear.quietMaxYards)
        return {FearBand::Quiet, fear.quietMinFactor * width, fear.quietMaxFactor * width, Heading::Any,
                anyDegrees};
    return {FearBand::Far, fear.farMinFactor * width, fear.farMaxFactor * width,
            fear.farHeading == FarHeading::Toward ? Heading::Toward : Heading::Mirrored,
            fear.farSpreadDegrees};
}

/// The longest path that is really allowed. A server counts points 4 yd apart, and spends two on the ends.
inline double longestPathYards(const FearSettings& fear) {
    constexpr double apartYards = 4;
    if (fear.pathLimit == PathLimit::Yards) return fear.maxPathYards;
    return std::fmax(0, std::floor(fear.maxPathYards / apartYards) - 2) * apartYards;
}

} // namespace drover
