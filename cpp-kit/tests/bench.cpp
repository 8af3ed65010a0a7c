// Prints the nanoseconds that a request costs, in the best of several rounds: alone, then with eight threads
// posting, then with eight threads calling.
#include "still_mover.hpp"

#include <drover/arbiter.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

namespace {

constexpr std::size_t kThreads = 8;
constexpr std::size_t kRequests = 240000;
constexpr int kRounds = 15;

/// Three a frame, each with a new goal: one takes or keeps the bot, and the others lose to it.
drover::Request requestAt(std::size_t index) {
    using namespace drover::sources;
    const drover::SourceId sources[] = {kKiting, kCombatMovementStrategy, kFollow};
    return {sources[index % 3], drover::Goal::at({10.0 + static_cast<double>(index % 180), 0, 5})};
}

template <typename Work, typename Meanwhile>
void inThreads(Work work, Meanwhile meanwhile) {
    std::atomic<std::size_t> working{kThreads};
    std::vector<std::thread> threads;
    for (std::size_t thread = 0; thread < kThreads; ++thread)
        threads.emplace_back([&] {
            for (std::size_t index = 0; index < kRequests / kThreads; ++index)
                work(requestAt(index));
            --working;
        });
    for (; working > 0; std::this_thread::yield())
        meanwhile();
    for (std::thread& thread : threads)
        thread.join();
    meanwhile();
}

void alone(drover::Arbiter& arbiter, StillMover& mover) {
    for (std::size_t index = 0; index < kRequests; ++index) {
        if (index % 3 == 0) mover.timeMs += 16;
        arbiter.request(requestAt(index));
    }
}

void posting(drover::Arbiter& arbiter, StillMover& mover) {
    inThreads([&](const drover::Request& request) { static_cast<void>(arbiter.post(request)); },
              [&] {
                  mover.timeMs += 16;
                  arbiter.update();
              });
}

void calling(drover::Arbiter& arbiter, StillMover& /*mover*/) {
    inThreads([&](const drover::Request& request) { arbiter.request(request); }, [] {});
}

/// From the first request being made to the last being decided.
double bestNs(void (*run)(drover::Arbiter&, StillMover&)) {
    const drover::LiveTuning tuning;
    double best = 1e9;
    for (int round = 0; round < kRounds; ++round) {
        StillMover mover;
        drover::Arbiter arbiter(tuning, {drover::Axes::Wow, 1}, mover);
        const auto start = std::chrono::steady_clock::now();
        run(arbiter, mover);
        const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
        if (arbiter.statistics().total != kRequests) std::abort();
        best = std::min(best, taken.count() / kRequests);
    }
    return best;
}

} // namespace

int main() {
    // Until a program has started a thread, its locks are cheaper than a server's.
    std::thread([] {}).join();
    for (const auto run : {alone, posting, calling})
        std::printf("%f\n", bestNs(run));
}
