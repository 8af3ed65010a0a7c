// What a system asks of an arbiter, and what it is told.
#pragma once

#include "geometry.hpp"
#include "source_id.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace drover {

/// Whatever the game knows an actor by, such as a GUID.
using ActorId = std::uint64_t;
/// The game's own time, which never runs backward.
using TimeMs = std::int64_t;

/// Where a request leads.
struct Goal {
    enum class Kind : std::uint8_t { Point, Chase, Follow };

    static Goal at(const Vec3& point) { return {Kind::Point, point, 0, 0, 0}; }
    static Goal chase(ActorId target, double rangeYards) { return {Kind::Chase, {}, target, rangeYards, 0}; }
    /// The angle is from the target's facing: 180 is behind it.
    static Goal follow(ActorId target, double distanceYards, double angleDegrees = 180) {
        return {Kind::Follow, {}, target, distanceYards, angleDegrees};
    }

    bool isUsable() const {
        return isFinite(point) && std::isfinite(yards) && yards >= 0 && std::isfinite(angleDegrees);
    }

    /// Points within `tolerance` world units, or the same target at the same range.
    bool isSameAs(const Goal& other, double tolerance) const {
        if (kind != other.kind) return false;
        if (kind == Kind::Point) return distance(point, other.point) <= tolerance;
        return target == other.target && yards == other.yards;
    }

    Kind kind = Kind::Point;
    Vec3 point;
    ActorId target = 0;
    /// A chase's range, or the distance at which to follow.
    double yards = 0;
    double angleDegrees = 0;
};

/// Why a source asks, in words. Give a string literal: a request is kept, and its text is not copied.
class Reason {
public:
    Reason() = default;
    template <std::size_t Size>
    Reason(const char (&literal)[Size]) : text_(literal) {}
    template <std::size_t Size>
    Reason(char (&buffer)[Size]) = delete;

    std::string_view text() const { return text_; }

private:
    const char* text_ = "";
};

/// Plain data, so another thread can post it.
///
///     drover::Request request{drover::sources::kKiting, drover::Goal::at({4, 9, 0}), "a melee is close"};
///     request.hold = true;
struct Request {
    SourceId source;
    Goal goal;
    Reason reason = {};
    /// The game's own. The arbiter only hands it back.
    std::uint32_t tag = 0;
    bool sprint = false;
    /// Stay active after arrival, for as long as the source renews the request.
    bool hold = false;
    /// Bypass priority and duplicates, though not controls. Only another force displaces it.
    bool force = false;
};

/// `Invalid` is for a request that was not decided or counted at all. The listener hears of the `Fault`.
enum class Outcome : std::uint8_t {
    Accepted,
    Queued,
    Controlled,
    Outranked,
    Duplicate,
    Unreachable,
    Invalid
};

/// The arbiter's answer to a request.
struct Result {
    SourceId source;
    Outcome outcome = Outcome::Invalid;
    TimeMs atMs = 0;
    /// Where the request led, if its target could be found.
    std::optional<Vec3> position = {};
    /// The source that it lost to, or waits for.
    SourceId blockedBy = {};
    /// The source that it took the actor from.
    SourceId displaced = {};
    /// It commanded the actor without arbitration.
    bool direct = false;
    /// In `Observe` mode: what the arbiter would have done instead of accepting it.
    std::optional<Outcome> wouldBe = {};
};

/// Why a request that was active or queued no longer is.
enum class EndCause : std::uint8_t {
    Arrived,
    Cancelled,
    Displaced,
    Controlled,
    TargetGone,
    PathLost,
    Lapsed,
    TimedOut,
};

/// These names are the studio's, as in a trace.
inline std::string_view nameOf(Outcome outcome) {
    constexpr std::string_view names[] = {"accepted",  "queued",      "controlled", "outranked",
                                          "duplicate", "unreachable", "invalid"};
    return names[static_cast<std::size_t>(outcome)];
}

inline std::string_view nameOf(EndCause cause) {
    constexpr std::string_view names[] = {"arrived",     "cancelled", "displaced", "controlled",
                                          "target-gone", "path-lost", "lapsed",    "timed-out"};
    return names[static_cast<std::size_t>(cause)];
}

} // namespace drover
