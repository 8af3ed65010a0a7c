// One unit's part in whatever recording is being made.
#pragma once

#include "DroverRecording.h"

#include "drover/recorder.hpp"

#include <memory>
#include <string>

class Unit;

namespace drover::acore {

/// A player with no client.
bool isBot(const Unit& unit);

/// Each call does nothing unless the unit is being recorded.
class Track {
public:
    explicit Track(const Unit& unit);

    /// Call at each update. Give the arbiter once it is what moves the unit.
    void sample(const Unit& unit, const Arbiter* arbiter);
    void request(Result result, const Request& request) const;
    void end(const Request& request, EndCause cause) const;
    void flee(FleeDecision decision) const;
    /// The unit is about to vanish from where it is. It joins again with its next sample.
    void leave();

private:
    std::string name_;
    std::weak_ptr<Recording> recording_;
    TimeMs nextSampleAtMs_ = 0;
};

} // namespace drover::acore
