// What an arbiter needs of the game.
#pragma once

#include "geometry.hpp"
#include "request.hpp"

#include <optional>

namespace drover {

/// `Idle`: it has no route, or has walked it. `Lost`: its route can no longer be walked.
enum class MoverStatus { Moving, Idle, Lost };

/// A game's way of moving one actor. The arbiter calls it from one thread at a time: the one that called the
/// arbiter.
class Mover {
public:
    virtual ~Mover() = default;

    virtual TimeMs nowMs() const = 0;
    /// The actor's feet.
    virtual Vec3 position() const = 0;
    /// Where another actor is now, dead or alive. Nothing once it has left the world.
    virtual std::optional<Vec3> locate(ActorId actor) const = 0;
    /// Whether a stun, a fear or the like owns the actor. When one takes it, call `Arbiter::yieldToControl`.
    virtual bool isControlled() const { return false; }
    virtual MoverStatus status() const = 0;

    /// Whether there is a complete route. It must not disturb the current walk.
    virtual bool plan(const Request& request) = 0;
    /// Replaces the current walk with the route that was planned last, which was for this request. For a
    /// chase or a follow, the mover keeps up with the target until it is stopped.
    virtual void start(const Request& request) = 0;
    virtual void stop() = 0;
};

} // namespace drover
