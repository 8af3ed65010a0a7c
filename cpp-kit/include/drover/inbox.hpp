// Requests from other threads, on their way to the one that owns the actor.
#pragma once

#include "live_tuning.hpp"
#include "request.hpp"

#include <atomic>
#include <cstddef>
#include <mutex>
#include <optional>
#include <vector>

namespace drover::detail {

/// Senders fill one list while the owner works through another, so none waits for a path search.
class Inbox {
public:
    Inbox(const LiveTuning& tuning, std::size_t capacity) : tuning_(tuning) {
        arriving_.reserve(capacity);
        collected_.reserve(capacity);
    }

    /// For any thread. Past its capacity the list grows, since no request may be lost.
    bool post(const Request& request) {
        const std::lock_guard lock(mutex_);
        if (tuning_.isStale()) tuning_.refresh();
        if (!request.goal.isUsable() || !tuning_->priorities.of(request.source)) return false;
        arriving_.push_back(request);
        hasArrivals_.store(true, std::memory_order_release);
        return true;
    }

    // The rest is the owner's.

    bool empty() const {
        return taken_ == collected_.size() && !hasArrivals_.load(std::memory_order_acquire);
    }

    /// Makes what has arrived so far ready to be taken.
    void collect() {
        if (taken_ < collected_.size() || !hasArrivals_.load(std::memory_order_acquire)) return;
        collected_.clear();
        taken_ = 0;
        const std::lock_guard lock(mutex_);
        collected_.swap(arriving_);
        hasArrivals_.store(false, std::memory_order_release);
    }

    std::optional<Request> take() {
        if (taken_ == collected_.size()) return std::nullopt;
        return collected_[taken_++];
    }

private:
    std::mutex mutex_;
    LiveTuning::View tuning_;
    std::vector<Request> arriving_;
    std::atomic<bool> hasArrivals_{false};

    std::vector<Request> collected_;
    std::size_t taken_ = 0;
};

} // namespace drover::detail
