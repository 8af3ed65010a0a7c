// Moves a unit through its MotionMaster.
#pragma once

#include "drover/mover.hpp"

#include "MotionMaster.h"

#include <optional>

class Unit;

namespace drover::acore {

/// It uses the active slot alone. The server's own controls, in the slot above, are never touched.
class UnitMover final : public Mover {
public:
    explicit UnitMover(Unit& unit) : unit_(unit) {}

    TimeMs nowMs() const override;
    Vec3 position() const override;
    std::optional<Vec3> locate(ActorId actor) const override;
    bool isControlled() const override;
    MoverStatus status() const override;
    bool plan(const Request& request) override;
    void start(const Request& request) override;
    void stop() override;

    /// Call before each update of the arbiter. True if the walk has been cut short since the last, by the
    /// server or by code that commands MotionMaster itself.
    bool lookForInterruption();

private:
    struct Walk {
        Goal goal;
        /// Only ever compared: MotionMaster deletes a generator without a word.
        const MovementGenerator* generator;
        MovementGeneratorType type;
        /// `stop` came while MotionMaster was updating, when it cannot expire a slot.
        bool isToStop = false;
    };

    Unit* find(ActorId actor) const;
    bool ownsSlot() const;
    bool hasArrived() const;

    Unit& unit_;
    std::optional<Walk> walk_;
};

} // namespace drover::acore
