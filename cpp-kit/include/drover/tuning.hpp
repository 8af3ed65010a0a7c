// All that a designer has tuned, as far as the arbiter and the fear planner need it.
#pragma once

#include "settings.hpp"
#include "source_id.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace drover {

/// The sources that exist, and who outranks whom. A new table holds the built-in ones.
class PriorityTable {
public:
    PriorityTable() {
        detail::forEachBuiltInSource(
            [this](SourceId source, std::uint8_t priority) { set(source, priority); });
    }

    /// Nothing for a source that is not in the table.
    std::optional<std::uint8_t> of(SourceId source) const {
        return source.index() < byIndex_.size() ? byIndex_[source.index()] : std::nullopt;
    }

    /// In the order in which they were added.
    const std::vector<SourceId>& sources() const { return sources_; }

    void set(SourceId source, std::uint8_t priority) {
        if (!of(source)) sources_.push_back(source);
        if (source.index() >= byIndex_.size()) byIndex_.resize(source.index() + 1);
        byIndex_[source.index()] = priority;
    }

    void remove(SourceId source) {
        if (!of(source)) return;
        sources_.erase(std::find(sources_.begin(), sources_.end(), source));
        byIndex_[source.index()].reset();
    }

private:
    std::vector<SourceId> sources_;
    std::vector<std::optional<std::uint8_t>> byIndex_;
};

/// A new one has the studio's defaults. `loadConf` gives a project's.
struct Tuning {
    PriorityTable priorities;
    ArbiterSettings arbiter;
    FearSettings fear;

    /// Whether the mode lets the arbiter refuse anything.
    bool arbitrates() const { return arbiter.mode == Mode::Enforce || arbiter.mode == Mode::OptIn; }

    /// Whether a source's requests go past the arbiter, because it has not been opted in.
    bool isOptedOut(SourceId source) const {
        return arbiter.mode == Mode::OptIn &&
               std::find(arbiter.optIn.begin(), arbiter.optIn.end(), source) == arbiter.optIn.end();
    }
};

} // namespace drover
