// The goals that sources asked for lately.
#pragma once

#include "request.hpp"
#include "ring.hpp"
#include "source_id.hpp"

#include <cstddef>

namespace drover::detail {

class GoalMemory {
public:
    /// Forgets everything. `tolerance` is in world units.
    void reset(TimeMs spanMs, double tolerance, int capacity) {
        spanMs_ = spanMs;
        tolerance_ = tolerance;
        entries_.reset(static_cast<std::size_t>(capacity));
    }

    void remember(SourceId source, const Goal& goal, TimeMs nowMs) { entries_.push({source, nowMs, goal}); }

    bool has(SourceId source, const Goal& goal, TimeMs nowMs) const {
        for (std::size_t age = 0; age < entries_.size(); ++age) {
            const Entry& entry = entries_.atAge(age);
            if (nowMs - entry.atMs > spanMs_) break;
            if (entry.source == source && entry.goal.isSameAs(goal, tolerance_)) return true;
        }
        return false;
    }

    void forget(SourceId source) {
        for (std::size_t age = 0; age < entries_.size(); ++age)
            if (entries_.atAge(age).source == source) entries_.atAge(age).source = {};
    }

private:
    struct Entry {
        SourceId source;
        TimeMs atMs = 0;
        Goal goal;
    };

    Ring<Entry> entries_;
    TimeMs spanMs_ = 0;
    double tolerance_ = 0;
};

} // namespace drover::detail
