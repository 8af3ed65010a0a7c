// The queued requests, one a source.
#pragma once

#include "request.hpp"
#include "source_id.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace drover::detail {

class WaitingLine {
public:
    void reserve(std::size_t sources) {
        line_.reserve(sources);
        dropped_.reserve(sources);
    }

    bool empty() const { return line_.empty(); }

    /// A source that asks again keeps its place.
    void join(const Request& request, int priority, TimeMs nowMs) {
        const Waiting waiting{request, priority, nowMs};
        if (const auto place = find(request.source); place != line_.end())
            *place = waiting;
        else
            line_.push_back(waiting);
    }

    std::optional<Request> remove(SourceId source) { return take(find(source)); }

    /// Removes and gives the highest, and of those the oldest.
    std::optional<Request> takeNext() {
        const auto isLower = [](const Waiting& a, const Waiting& b) { return a.priority < b.priority; };
        return take(std::max_element(line_.begin(), line_.end(), isLower));
    }

    /// Removes every request that was made at `latestMs` or before, and only then tells of each, since
    /// whoever hears may use the line again.
    template <typename Tell>
    void dropAskedBy(TimeMs latestMs, Tell tell) {
        const std::size_t first = dropped_.size();
        for (auto place = line_.begin(); place != line_.end();) {
            if (place->askedAtMs > latestMs) {
                ++place;
                continue;
            }
            dropped_.push_back(place->request);
            place = line_.erase(place);
        }
        for (std::size_t at = first, end = dropped_.size(); at < end; ++at)
            tell(Request(dropped_[at]));
        dropped_.resize(first);
    }

private:
    struct Waiting {
        Request request;
        int priority;
        TimeMs askedAtMs;
    };
    using Place = std::vector<Waiting>::iterator;

    Place find(SourceId source) {
        const auto isOfSource = [&](const Waiting& waiting) { return waiting.request.source == source; };
        return std::find_if(line_.begin(), line_.end(), isOfSource);
    }

    std::optional<Request> take(Place place) {
        if (place == line_.end()) return std::nullopt;
        const Request request = place->request;
        line_.erase(place);
        return request;
    }

    std::vector<Waiting> line_;
    /// A stack, with a run for each `dropAskedBy` that is under way.
    std::vector<Request> dropped_;
};

} // namespace drover::detail
