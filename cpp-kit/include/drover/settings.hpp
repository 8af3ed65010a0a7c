// The settings, with their defaults and ranges, as generated from the studio's schema.
// clang-format off
#pragma once

#include "source_id.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace drover {

/// The built-in sources.
namespace sources {
inline const SourceId kDeathRecovery{"DEATH_RECOVERY"};
inline const SourceId kBossMechanic{"BOSS_MECHANIC"};
inline const SourceId kObstacleAvoidance{"OBSTACLE_AVOIDANCE"};
inline const SourceId kEmergencyDefensive{"EMERGENCY_DEFENSIVE"};
inline const SourceId kInterruptPositioning{"INTERRUPT_POSITIONING"};
inline const SourceId kCombatAi{"COMBAT_AI"};
inline const SourceId kRolePositioning{"ROLE_POSITIONING"};
inline const SourceId kKiting{"KITING"};
inline const SourceId kPetPositioning{"PET_POSITIONING"};
inline const SourceId kFormation{"FORMATION"};
inline const SourceId kCombatMovementStrategy{"COMBAT_MOVEMENT_STRATEGY"};
inline const SourceId kPvpObjective{"PVP_OBJECTIVE"};
inline const SourceId kFollow{"FOLLOW"};
inline const SourceId kQuest{"QUEST"};
inline const SourceId kLoot{"LOOT"};
inline const SourceId kExploration{"EXPLORATION"};
inline const SourceId kIdle{"IDLE"};
} // namespace sources

enum class Mode { Off, Observe, OptIn, Enforce };
enum class Profile { Reference, Azerothcore, Trinitycore };
enum class FarHeading { Toward, Mirrored };
enum class PathLimit { Yards, Points };
enum class Distance { Ground, In3d };
enum class FirstCollision { Geometry, NavmeshRay };

struct ArbiterSettings {
    /// off: the last command wins. observe: the same, noting what would be refused. opt-in: only listed sources are arbitrated. enforce: all are.
    Mode mode = Mode::Enforce;
    /// Under enforce, a direct command is an error instead of a warning.
    bool strict = false;
    /// A repeat within this time is a duplicate.
    int duplicateWindowMs = 100;
    /// Points this close count as the same goal.
    double duplicateYards = 0.3;
    /// How many accepted requests a repeat is held against.
    int duplicateHistory = 10;
    /// How long a source is refused a goal that it failed on, without another search.
    int unreachableMemoryMs = 1000;
    /// A request that has waited this long is dropped.
    int queueTimeoutMs = 2000;
    /// An actor this close to its goal has arrived.
    double arrivalYards = 0.5;
    /// A hold that has arrived ends when not renewed for this long.
    int holdLapseMs = 2000;
    /// How many of the latest results the statistics keep.
    int resultHistory = 50;
    /// The sources that are arbitrated in opt-in mode.
    std::vector<SourceId> optIn;
};

struct FearSettings {
    /// Whose fear this is. It sets each switch that the file does not.
    Profile profile = Profile::Reference;
    /// Nearer than this, the victim runs away from the caster.
    double quietMinYards = 28;
    /// Farther than this, the victim runs back toward the caster.
    double quietMaxYards = 43;
    /// Times the distance left to the quiet band.
    double nearMinFactor = 0.4;
    /// Times the distance left to the quiet band.
    double nearMaxFactor = 1.3;
    /// How far a leg strays to either side of straight away.
    double nearSpreadDegrees = 22.5;
    /// Times the width of the quiet band.
    double quietMinFactor = 0.6;
    /// Times the width of the quiet band.
    double quietMaxFactor = 1.2;
    /// Times the width of the quiet band.
    double farMinFactor = 0.4;
    /// Times the width of the quiet band.
    double farMaxFactor = 1;
    /// How far a leg strays to either side of straight back.
    double farSpreadDegrees = 45;
    /// This close to the caster, any way is away.
    double pointBlankYards = 0.2;
    /// A leg whose path is shorter is refused.
    double minPathYards = 2;
    /// A leg whose path is longer is refused.
    double maxPathYards = 30;
    /// How far a goal may shift sideways to find ground.
    double maxSnapYards = 1.5;
    /// The height at which a goal must be in sight.
    double eyeHeightYards = 2.03;
    /// After this many failed paths in a row, the victim ignores the caster.
    int failuresBeforeFallback = 5;
    /// The pause after a refused leg.
    int retryMs = 100;
    /// The pause after a goal that is out of sight.
    int noSightRetryMs = 200;
    /// The least rest between two legs.
    int waitMinMs = 800;
    /// The most rest between two legs.
    int waitMaxMs = 1500;
    /// toward: back to the caster. mirrored: straight away, reflected in the game's X axis.
    FarHeading farHeading = FarHeading::Toward;
    /// yards: as written. points: as points 4 yd apart, so that a limit of 30 allows 20 yd.
    PathLimit pathLimit = PathLimit::Yards;
    /// ground: seen from above. 3d: in a straight line, so that a caster on another floor is farther off.
    Distance distance = Distance::Ground;
    /// Taken off the distance twice: the caster's and the victim's.
    double combatReachYards = 0;
    /// The victim's facing, from the game's X axis, is added to every heading.
    bool addsFacing = false;
    /// Off, there is no shortest path.
    bool refusesShortPaths = true;
    /// Off, the victim heeds its caster however many paths fail.
    bool fallsBack = true;
    /// A path that stops short of its goal is walked as far as it goes.
    bool acceptsPartialPaths = false;
    /// geometry: the navmesh, walls and doors cut a leg short. navmesh-ray: only the navmesh, at 99% of the way.
    FirstCollision firstCollision = FirstCollision::Geometry;
    /// Fear runs through closed doors, as it does where the server does not know of them.
    bool ignoresDoors = false;
};

/// The defaults, with a profile's switches.
inline FearSettings fearSettingsOf(Profile profile) {
    FearSettings fear;
    fear.profile = profile;
    if (profile == Profile::Azerothcore) {
        fear.farHeading = FarHeading::Mirrored;
        fear.pathLimit = PathLimit::Points;
        fear.distance = Distance::In3d;
        fear.combatReachYards = 1.5;
        fear.acceptsPartialPaths = true;
        fear.firstCollision = FirstCollision::NavmeshRay;
    }
    if (profile == Profile::Trinitycore) {
        fear.farHeading = FarHeading::Mirrored;
        fear.pathLimit = PathLimit::Points;
        fear.distance = Distance::In3d;
        fear.combatReachYards = 1.5;
        fear.acceptsPartialPaths = true;
        fear.firstCollision = FirstCollision::NavmeshRay;
        fear.addsFacing = true;
        fear.refusesShortPaths = false;
        fear.fallsBack = false;
    }
    return fear;
}

namespace detail {

inline constexpr int kFormatVersion = 1;
inline constexpr int kFailuresRemembered = 64;
/// The parts of a conf that only the studio uses.
inline constexpr std::string_view kStudioSections[] = {"Rules", "Actors", "Behaviours", "OwnBehaviours", "Classes", "Metrics"};

struct Range {
    double least;
    double most;
};

template <typename Visit>
void forEachBuiltInSource(Visit visit) {
    visit(SourceId("DEATH_RECOVERY"), std::uint8_t{255});
    visit(SourceId("BOSS_MECHANIC"), std::uint8_t{240});
    visit(SourceId("OBSTACLE_AVOIDANCE"), std::uint8_t{230});
    visit(SourceId("EMERGENCY_DEFENSIVE"), std::uint8_t{220});
    visit(SourceId("INTERRUPT_POSITIONING"), std::uint8_t{180});
    visit(SourceId("COMBAT_AI"), std::uint8_t{170});
    visit(SourceId("ROLE_POSITIONING"), std::uint8_t{160});
    visit(SourceId("KITING"), std::uint8_t{155});
    visit(SourceId("PET_POSITIONING"), std::uint8_t{150});
    visit(SourceId("FORMATION"), std::uint8_t{130});
    visit(SourceId("COMBAT_MOVEMENT_STRATEGY"), std::uint8_t{120});
    visit(SourceId("PVP_OBJECTIVE"), std::uint8_t{110});
    visit(SourceId("FOLLOW"), std::uint8_t{60});
    visit(SourceId("QUEST"), std::uint8_t{40});
    visit(SourceId("LOOT"), std::uint8_t{30});
    visit(SourceId("EXPLORATION"), std::uint8_t{10});
    visit(SourceId("IDLE"), std::uint8_t{0});
}

template <typename Keys>
void readArbiterSettings(Keys& keys, ArbiterSettings& arbiter) {
    keys.read("Drover.Arbiter.Mode", arbiter.mode, {"off", "observe", "opt-in", "enforce"});
    keys.read("Drover.Arbiter.Strict", arbiter.strict);
    keys.read("Drover.Arbiter.DuplicateWindowMs", arbiter.duplicateWindowMs, Range{0, 60000});
    keys.read("Drover.Arbiter.DuplicateYards", arbiter.duplicateYards, Range{0, 10});
    keys.read("Drover.Arbiter.DuplicateHistory", arbiter.duplicateHistory, Range{1, 1000});
    keys.read("Drover.Arbiter.UnreachableMemoryMs", arbiter.unreachableMemoryMs, Range{0, 60000});
    keys.read("Drover.Arbiter.QueueTimeoutMs", arbiter.queueTimeoutMs, Range{0, 60000});
    keys.read("Drover.Arbiter.ArrivalYards", arbiter.arrivalYards, Range{0.01, 10});
    keys.read("Drover.Arbiter.HoldLapseMs", arbiter.holdLapseMs, Range{0, 60000});
    keys.read("Drover.Arbiter.ResultHistory", arbiter.resultHistory, Range{0, 1000});
}

template <typename Keys>
void readFearSettings(Keys& keys, FearSettings& fear) {
    keys.read("Drover.Fear.Profile", fear.profile, {"reference", "azerothcore", "trinitycore"});
    fear = fearSettingsOf(fear.profile);
    keys.read("Drover.Fear.QuietMinYards", fear.quietMinYards, Range{0, 200});
    keys.read("Drover.Fear.QuietMaxYards", fear.quietMaxYards, Range{0, 200});
    keys.read("Drover.Fear.NearMinFactor", fear.nearMinFactor, Range{0, 5});
    keys.read("Drover.Fear.NearMaxFactor", fear.nearMaxFactor, Range{0, 5});
    keys.read("Drover.Fear.NearSpreadDegrees", fear.nearSpreadDegrees, Range{0, 180});
    keys.read("Drover.Fear.QuietMinFactor", fear.quietMinFactor, Range{0, 5});
    keys.read("Drover.Fear.QuietMaxFactor", fear.quietMaxFactor, Range{0, 5});
    keys.read("Drover.Fear.FarMinFactor", fear.farMinFactor, Range{0, 5});
    keys.read("Drover.Fear.FarMaxFactor", fear.farMaxFactor, Range{0, 5});
    keys.read("Drover.Fear.FarSpreadDegrees", fear.farSpreadDegrees, Range{0, 180});
    keys.read("Drover.Fear.PointBlankYards", fear.pointBlankYards, Range{0, 10});
    keys.read("Drover.Fear.MinPathYards", fear.minPathYards, Range{0, 200});
    keys.read("Drover.Fear.MaxPathYards", fear.maxPathYards, Range{0, 200});
    keys.read("Drover.Fear.MaxSnapYards", fear.maxSnapYards, Range{0, 10});
    keys.read("Drover.Fear.EyeHeightYards", fear.eyeHeightYards, Range{0, 20});
    keys.read("Drover.Fear.FailuresBeforeFallback", fear.failuresBeforeFallback, Range{1, 100});
    keys.read("Drover.Fear.RetryMs", fear.retryMs, Range{0, 5000});
    keys.read("Drover.Fear.NoSightRetryMs", fear.noSightRetryMs, Range{0, 5000});
    keys.read("Drover.Fear.WaitMinMs", fear.waitMinMs, Range{0, 10000});
    keys.read("Drover.Fear.WaitMaxMs", fear.waitMaxMs, Range{0, 10000});
    keys.read("Drover.Fear.FarHeading", fear.farHeading, {"toward", "mirrored"});
    keys.read("Drover.Fear.PathLimit", fear.pathLimit, {"yards", "points"});
    keys.read("Drover.Fear.Distance", fear.distance, {"ground", "3d"});
    keys.read("Drover.Fear.CombatReachYards", fear.combatReachYards, Range{0, 20});
    keys.read("Drover.Fear.AddsFacing", fear.addsFacing);
    keys.read("Drover.Fear.RefusesShortPaths", fear.refusesShortPaths);
    keys.read("Drover.Fear.FallsBack", fear.fallsBack);
    keys.read("Drover.Fear.AcceptsPartialPaths", fear.acceptsPartialPaths);
    keys.read("Drover.Fear.FirstCollision", fear.firstCollision, {"geometry", "navmesh-ray"});
    keys.read("Drover.Fear.IgnoresDoors", fear.ignoresDoors);
}

} // namespace detail
} // namespace drover
