// What an arbiter has decided.
#pragma once

#include "request.hpp"
#include "ring.hpp"
#include "source_id.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace drover {

struct SourceCounts {
    SourceId source;
    std::uint64_t requests = 0;
    std::uint64_t executions = 0;
    /// Commands that bypassed the arbiter.
    std::uint64_t direct = 0;
};

struct Counts {
    std::uint64_t total = 0;
    /// Accepted at once.
    std::uint64_t accepted = 0;
    std::uint64_t queued = 0;
    /// Duplicates too.
    std::uint64_t rejected = 0;
    std::uint64_t duplicates = 0;
    /// Walks that the mover started. A renewal starts none.
    std::uint64_t executed = 0;
    std::uint64_t conflictsResolved = 0;
    std::uint64_t emergencyOverrides = 0;
    std::uint64_t directCommands = 0;
    /// In `Observe` mode, the commands that the arbiter would have refused.
    std::uint64_t wouldRefuse = 0;

    /// Shares of `total`.
    double acceptanceRate() const { return shareOf(accepted); }
    double executionRate() const { return shareOf(executed); }

private:
    double shareOf(std::uint64_t part) const {
        return total == 0 ? 0 : static_cast<double>(part) / static_cast<double>(total);
    }
};

/// Since the arbiter was made, or since `resetStatistics`.
struct Statistics : Counts {
    /// Of the sources that have asked or moved the actor.
    std::vector<SourceCounts> bySource;
    /// The latest results, oldest first. A refused one's `outcome` is the reason.
    std::vector<Result> recent;

    /// Adds another actor's counts, though not its results.
    Statistics& operator+=(const Statistics& other) {
        for (const auto count : {&Counts::total, &Counts::accepted, &Counts::queued, &Counts::rejected,
                                 &Counts::duplicates, &Counts::executed, &Counts::conflictsResolved,
                                 &Counts::emergencyOverrides, &Counts::directCommands, &Counts::wouldRefuse})
            this->*count += other.*count;
        for (const SourceCounts& theirs : other.bySource) {
            const auto isSame = [&](const SourceCounts& each) { return each.source == theirs.source; };
            auto ours = std::find_if(bySource.begin(), bySource.end(), isSame);
            if (ours == bySource.end()) ours = bySource.insert(ours, {theirs.source});
            ours->requests += theirs.requests;
            ours->executions += theirs.executions;
            ours->direct += theirs.direct;
        }
        return *this;
    }
};

namespace detail {

/// The counters behind `Statistics`. Counting allocates nothing.
class Tally {
public:
    void reset(int resultsKept) {
        counts_ = {};
        for (SourceCounts& counts : bySource_)
            counts = {counts.source};
        recent_.reset(static_cast<std::size_t>(resultsKept));
    }

    void makeRoomFor(SourceId source) {
        if (source.index() >= bySource_.size()) bySource_.resize(source.index() + 1);
        bySource_[source.index()].source = source;
    }

    void addResult(const Result& result, bool isConflict, bool isForced) {
        SourceCounts& ofSource = bySource_[result.source.index()];
        recent_.push(result);
        ++counts_.total;
        ++ofSource.requests;
        if (result.outcome == Outcome::Accepted) {
            ++counts_.accepted;
            counts_.conflictsResolved += isConflict;
            counts_.emergencyOverrides += isForced;
        } else {
            ++(result.outcome == Outcome::Queued ? counts_.queued : counts_.rejected);
        }
        counts_.duplicates += result.outcome == Outcome::Duplicate;
        counts_.wouldRefuse += result.wouldBe.has_value();
        counts_.directCommands += result.direct;
        ofSource.direct += result.direct;
    }

    void addExecution(SourceId source) {
        ++counts_.executed;
        ++bySource_[source.index()].executions;
    }

    Statistics snapshot() const {
        Statistics statistics{counts_, {}, {}};
        for (const SourceCounts& counts : bySource_)
            if (counts.requests + counts.executions > 0) statistics.bySource.push_back(counts);
        for (std::size_t age = recent_.size(); age-- > 0;)
            statistics.recent.push_back(recent_.atAge(age));
        return statistics;
    }

private:
    Counts counts_;
    /// By the source's index.
    std::vector<SourceCounts> bySource_;
    Ring<Result> recent_;
};

} // namespace detail
} // namespace drover
