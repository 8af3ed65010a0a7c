// Three bots, competing requests and a fear. In the kit's folder:
//
//     g++ -std=c++17 -I include example/main.cpp -o demo && ./demo drover.conf demo.jsonl
#include "stage.hpp"

#include <drover/drover.hpp>

#include <cmath>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <utility>

namespace {

using drover::Goal;
using drover::TimeMs;
using drover::Vec3;
namespace sources = drover::sources;

constexpr TimeMs kTickMs = 50;
constexpr TimeMs kEndMs = 16000;
constexpr double kSpeedYardsPerSecond = 7;

/// Each is a share of the stage's radius.
Vec3 spot(double right, double ahead) {
    return stage::kCentre + stage::kRight * right + stage::kAhead * ahead;
}

/// Open ground with a wall round it. A game would ask its navmesh.
class Stage : public drover::Terrain {
public:
    Vec3 cutShort(const Vec3& /*from*/, const Vec3& to) override {
        const double right = shareAlong(stage::kRight, to);
        const double ahead = shareAlong(stage::kAhead, to);
        const double out = std::fmax(1, std::hypot(right, ahead));
        return spot(right / out, ahead / out);
    }

    std::optional<Vec3> project(const Vec3& /*from*/, const Vec3& candidate) override { return candidate; }
    bool hasSight(const Vec3& /*from*/, const Vec3& /*to*/) override { return true; }

    drover::PathStatus findPath(const Vec3& from, const Vec3& to, drover::Path& path) override {
        path = {from, to};
        return drover::PathStatus::Complete;
    }

private:
    static double shareAlong(const Vec3& radius, const Vec3& point) {
        const Vec3 way = stage::kWorld.toDetour(radius);
        const Vec3 offset = stage::kWorld.toDetour(point - stage::kCentre);
        return (way.x * offset.x + way.z * offset.z) / (way.x * way.x + way.z * way.z);
    }
};

struct Game {
    const drover::LiveTuning& tuning;
    drover::Recorder& recorder;
    drover::FearPlanner planner{tuning, stage::kWorld, 1};
    Stage terrain = {};
    TimeMs nowMs = 0;
};

/// It walks in straight lines, and only to points.
class Bot : drover::Mover, drover::Listener {
public:
    Bot(Game& game, std::string name, const Vec3& position)
        : game_(game), name_(std::move(name)), position_(position),
          arbiter_(game.tuning, stage::kWorld, *this, this) {}

    drover::Arbiter& arbiter() { return arbiter_; }

    void frighten(const Vec3& caster, TimeMs durationMs) {
        fear_ = Fear{{name_, "boss", game_.nowMs}, caster, game_.nowMs + durationMs};
        arbiter_.yieldToControl();
    }

    void update() {
        step();
        if (fear_) flee(*fear_);
        arbiter_.update();
        const auto control = fear_ ? drover::Control::Fear : drover::Control::None;
        game_.recorder.sample(name_, {game_.nowMs, position_, &arbiter_, control});
    }

    void printStatistics() const {
        const drover::Statistics counts = arbiter_.statistics();
        std::cout << name_ << ": " << counts.total << " requests, " << counts.accepted << " accepted, "
                  << counts.rejected << " rejected, " << counts.conflictsResolved << " conflicts resolved\n";
    }

private:
    struct Fear {
        drover::FearAura aura;
        Vec3 caster;
        TimeMs endsAtMs;
        drover::FleeProgress progress = {};
        TimeMs nextDecisionAtMs = 0;
    };

    void step() {
        if (!destination_) return;
        const double stride = kSpeedYardsPerSecond * stage::kWorld.unitsPerYard() * kTickMs / 1000;
        const double left = distance(position_, *destination_);
        if (left <= stride)
            position_ = *std::exchange(destination_, std::nullopt);
        else
            position_ = position_ + (*destination_ - position_) * (stride / left);
    }

    void flee(Fear& fear) {
        if (game_.nowMs >= fear.endsAtMs) {
            fear_.reset();
            return stop();
        }
        if (game_.nowMs < fear.nextDecisionAtMs) return;
        const drover::FleeSituation situation{game_.nowMs, position_, stage::kAhead, fear.caster,
                                              kSpeedYardsPerSecond};
        drover::Path waypoints;
        const auto decision =
            game_.planner.decide(fear.aura, fear.progress, situation, game_.terrain, waypoints);
        fear.nextDecisionAtMs = decision.nextDecisionAtMs;
        stop();
        if (decision.outcome == drover::FleeOutcome::Moving) destination_ = waypoints.back();
        game_.recorder.flee(name_, game_.nowMs, decision);
    }

    // drover::Mover
    TimeMs nowMs() const override { return game_.nowMs; }
    Vec3 position() const override { return position_; }
    std::optional<Vec3> locate(drover::ActorId /*actor*/) const override { return std::nullopt; }
    bool isControlled() const override { return fear_.has_value(); }
    bool plan(const drover::Request& /*request*/) override { return true; }
    void start(const drover::Request& request) override { destination_ = request.goal.point; }
    void stop() override { destination_.reset(); }

    drover::MoverStatus status() const override {
        return destination_ ? drover::MoverStatus::Moving : drover::MoverStatus::Idle;
    }

    // drover::Listener
    void onResult(const drover::Result& result, const drover::Request& request) override {
        game_.recorder.request(name_, result, request);
    }

    void onEnd(const drover::Request& request, drover::EndCause cause) override {
        game_.recorder.end(name_, game_.nowMs, request, cause);
    }

    Game& game_;
    std::string name_;
    Vec3 position_;
    std::optional<Vec3> destination_;
    std::optional<Fear> fear_;
    drover::Arbiter arbiter_;
};

/// A hold keeps a bot on its spot for as long as the source goes on asking.
drover::Request holding(drover::SourceId source, const Vec3& point, drover::Reason reason) {
    drover::Request request{source, Goal::at(point), reason};
    request.hold = true;
    return request;
}

void play(Game& game) {
    Bot tank(game, "tank", spot(-0.9, 0.3));
    Bot healer(game, "healer", spot(-0.9, -0.3));
    Bot mage(game, "mage", spot(0, -0.9));

    for (TimeMs& nowMs = game.nowMs; nowMs <= kEndMs; nowMs += kTickMs) {
        for (Bot* bot : {&tank, &healer, &mage})
            bot->update();

        // Two systems pull the tank, and two the healer. With the arbiter off, both bots jitter.
        if (nowMs % 500 == 0) {
            tank.arbiter().request(holding(sources::kQuest, spot(0.8, 0.4), "the altar"));
            healer.arbiter().request(holding(sources::kQuest, spot(0.8, -0.4), "the altar"));
            mage.arbiter().request(holding(sources::kQuest, spot(0.1, 0), "the altar"));
        } else if (nowMs % 250 == 0 && nowMs < 4000) {
            tank.arbiter().request(holding(sources::kFormation, spot(-0.5, 0.8), "the front of the wedge"));
            healer.arbiter().request(holding(sources::kBossMechanic, spot(-0.5, -0.8), "out of the fire"));
        }
        if (nowMs == 4000) healer.arbiter().cancel(sources::kBossMechanic);
        if (nowMs == 5000) mage.frighten(spot(0.3, 0.1), 6000);
    }
    for (const Bot* bot : {&tank, &healer, &mage})
        bot->printStatistics();
}

} // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "Give the conf to load and the recording to write, as in: demo drover.conf demo.jsonl\n";
        return 2;
    }
    drover::LiveTuning tuning;
    const drover::ConfResult conf = drover::reloadConf(arguments[1], tuning);
    for (const drover::ConfProblem& problem : conf.problems)
        std::cerr << problem.text() << '\n';
    if (!conf.tuning) return 2;

    std::ofstream file(arguments[2], std::ios::binary);
    drover::Recorder recorder(file);
    Game game{tuning, recorder};
    if (file) play(game);
    if (recorder.flush()) return 0;
    std::cerr << arguments[2] << ": error: It cannot be written. Check its path and the disk.\n";
    return 2;
}
