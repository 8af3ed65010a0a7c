// All that the module keeps for one unit.
#pragma once

#include "DroverMover.h"
#include "DroverTrack.h"

#include "drover/arbiter.hpp"
#include "drover/flee_decision.hpp"

#include "DataMap.h"
#include "ObjectGuid.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

class Unit;

namespace drover::acore {

/// Of one unit, or of several.
struct Totals {
    std::size_t units = 0;
    Statistics statistics;
    /// Walks that the server, or code that commands MotionMaster itself, cut short.
    std::uint64_t interruptions = 0;
};

/// The unit owns it, through `CustomData`.
class Actor final : public DataMap::Base, private Listener {
public:
    /// The fear that the planner is steering.
    struct Flight {
        ObjectGuid caster;
        TimeMs beganAtMs;
        FleeProgress progress;
    };

    /// Makes one if there is none.
    static Actor& of(Unit& unit);
    static Actor* find(const Unit& unit);
    /// These two: of every unit that has an actor now.
    static Totals allTotals();
    static void resetAllTotals();

    explicit Actor(Unit& unit);
    ~Actor() override;

    const std::shared_ptr<Arbiter>& arbiter() const { return arbiter_; }
    Track& track() { return track_; }
    std::optional<Flight>& flight() { return flight_; }
    void setListener(Listener* listener) { listener_ = listener; }
    Totals totals() const { return {1, arbiter_->statistics(), interruptions_}; }
    void update();

private:
    void onResult(const Result& result, const Request& request) override;
    void onEnd(const Request& request, EndCause cause) override;
    void onFault(Fault fault, SourceId source) override;

    Unit& unit_;
    UnitMover mover_;
    Track track_;
    /// Shared only with a `Poster`, for the length of a post.
    std::shared_ptr<Arbiter> arbiter_;
    Listener* listener_ = nullptr;
    std::optional<Flight> flight_;
    std::atomic<std::uint64_t> interruptions_{0};
    /// Until it has, the unit has an actor only to be recorded, and its goals are not known.
    bool hasBeenAsked_ = false;
};

} // namespace drover::acore
