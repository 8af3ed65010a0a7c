// The tuning in force, which any thread may replace while others decide by it.
#pragma once

#include "tuning.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>

namespace drover {

/// One serves every arbiter, and must outlive them. Each takes up a new tuning at its next decision or
/// update.
///
///     drover::LiveTuning tuning;
///     drover::reloadConf("drover.conf", tuning);
class LiveTuning {
public:
    explicit LiveTuning(Tuning tuning = {}) { set(std::move(tuning)); }

    void set(Tuning tuning) {
        auto next = std::make_shared<const Tuning>(std::move(tuning));
        const std::lock_guard lock(mutex_);
        current_.swap(next);
        ++generation_;
    }

    /// It stays as it is for as long as it is held.
    std::shared_ptr<const Tuning> current() const {
        const std::lock_guard lock(mutex_);
        return current_;
    }

    /// One reader's hold on the tuning. Asking whether that is stale takes no lock.
    class View {
    public:
        explicit View(const LiveTuning& live) : live_(&live) { refresh(); }

        bool isStale() const { return generation_ != live_->generation_.load(); }

        void refresh() {
            const std::lock_guard lock(live_->mutex_);
            tuning_ = live_->current_;
            generation_ = live_->generation_.load();
        }

        const Tuning* operator->() const { return tuning_.get(); }

    private:
        const LiveTuning* live_;
        std::shared_ptr<const Tuning> tuning_;
        std::uint64_t generation_ = 0;
    };

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const Tuning> current_;
    std::atomic<std::uint64_t> generation_{0};
};

} // namespace drover
