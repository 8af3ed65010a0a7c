// Uses one arbiter, planner and recorder from many threads while the tuning is reloaded, for ThreadSanitizer.
// The arguments are confs to reload in turn. It prints what a test checks.
#include "still_mover.hpp"

#include <drover/drover.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <sstream>
#include <thread>
#include <vector>

namespace {

using drover::Goal;
namespace sources = drover::sources;

constexpr std::uint32_t kSenders = 8;
constexpr std::uint32_t kCallers = 2;
constexpr std::uint32_t kEach = 1000;

/// Like the mover, it has no lock of its own: the arbiter's must do.
struct Checker : drover::Listener {
    explicit Checker(drover::Recorder& to) : recorder(to) {}

    void onResult(const drover::Result& result, const drover::Request& request) override {
        std::uint32_t& count = heard.at(request.tag / kEach);
        outOfOrder += request.tag % kEach != count++;
        recorder.request("bot", result, request);
    }

    drover::Recorder& recorder;
    std::array<std::uint32_t, kSenders + kCallers> heard{};
    int outOfOrder = 0;
};

struct Plain : drover::Terrain {
    using Vec3 = drover::Vec3;
    std::optional<Vec3> project(const Vec3& /*from*/, const Vec3& candidate) override { return candidate; }
    bool hasSight(const Vec3& /*from*/, const Vec3& /*to*/) override { return true; }

    drover::PathStatus findPath(const Vec3& from, const Vec3& to, drover::Path& path) override {
        path = {from, to};
        return drover::PathStatus::Complete;
    }
};

drover::Request numbered(std::uint32_t thread, std::uint32_t index) {
    const drover::SourceId source(index % 2 ? "KITING" : "QUEST");
    return {source, Goal::at({10.0 + index, 0, 1.0 * thread}), {}, thread * kEach + index};
}

} // namespace

int main(int count, char** confs) {
    const drover::World world(drover::Axes::Wow, 1);
    drover::LiveTuning tuning;
    std::ostringstream text;
    drover::Recorder recorder(text);
    Checker checker(recorder);
    StillMover mover;
    drover::Arbiter arbiter(tuning, world, mover, &checker);
    const drover::FearPlanner planner(tuning, world, 1);

    // Every thread waits for a reload between stretches of its work, so that the two are sure to overlap.
    std::atomic<std::uint32_t> working{kSenders + kCallers};
    std::atomic<int> reloads{0};
    std::atomic<int> refusedPosts{0};
    const auto work = [&](std::uint32_t thread, auto step) {
        for (std::uint32_t index = 0; index < kEach; ++index) {
            step(numbered(thread, index));
            while (reloads.load(std::memory_order_relaxed) < static_cast<int>(index / 50))
                std::this_thread::yield();
        }
        --working;
    };
    const auto send = [&](const drover::Request& request) { refusedPosts += !arbiter.post(request); };
    const auto call = [&](const drover::Request& request) {
        arbiter.request(request);
        if (arbiter.wouldAccept(sources::kLoot) || arbiter.hasPending()) arbiter.cancel(sources::kKiting);
        if (request.tag % 10 != 0) return;
        recorder.sample("bot", {static_cast<drover::TimeMs>(arbiter.statistics().total), {}, &arbiter});
        drover::FleeProgress progress;
        drover::Path path;
        Plain plain;
        recorder.flee("bot", 0,
                      planner.decide({"bot", "boss", 0}, progress, {0, {}, {}, {}, 7}, plain, path));
    };

    std::vector<std::thread> threads;
    for (std::uint32_t thread = 0; thread < kSenders + kCallers; ++thread)
        threads.emplace_back([&, thread] { thread < kSenders ? work(thread, send) : work(thread, call); });
    threads.emplace_back([&] {
        for (int turn = 0; working > 0; reloads.store(++turn, std::memory_order_relaxed))
            drover::reloadConf(confs[1 + turn % (count - 1)], tuning);
    });
    for (; working > 0; std::this_thread::yield())
        arbiter.update();
    for (std::thread& thread : threads)
        thread.join();
    arbiter.update();

    std::printf("%llu decided, %d out of order, %d refused\n%s",
                static_cast<unsigned long long>(arbiter.statistics().total), checker.outOfOrder,
                refusedPosts.load(), text.str().c_str());
}
