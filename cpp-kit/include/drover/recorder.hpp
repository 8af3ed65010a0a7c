// Writes a recording that `drover review` and the studio open.
#pragma once

#include "arbiter.hpp"
#include "flee_decision.hpp"
#include "geometry.hpp"
#include "json_line.hpp"
#include "request.hpp"

#include <cstddef>
#include <ios>
#include <mutex>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace drover {

enum class Control { None, Stun, Sleep, Confuse, Root, Fear };

/// How a step differs from a walk. A `Relocation` is a teleport that was meant.
enum class StepKind { Walk, Dash, Pull, Relocation, Link, Air };

/// Where an actor is. Each further fact allows a review more checks.
struct Sample {
    TimeMs atMs;
    /// At the feet.
    Vec3 position;
    /// Gives the source in charge, and its goal. It is asked on this thread.
    const Arbiter* arbiter = nullptr;
    std::optional<Control> control = {};
    StepKind by = StepKind::Walk;
};

/// Any thread may call anything. An actor's name is UTF-8, and is all that tells it from another.
///
///     std::ofstream file("raid.jsonl");
///     drover::Recorder recorder{file};
///     recorder.sample("healer", {nowMs, feet, &arbiter}); // every frame, moving or not
class Recorder {
public:
    /// The stream must outlive it.
    explicit Recorder(std::ostream& out) : out_(out) {}

    void sample(std::string_view actor, const Sample& sample) {
        constexpr std::string_view controls[] = {"null",        "\"stun\"", "\"sleep\"",
                                                 "\"confuse\"", "\"root\"", "\"fear\""};
        constexpr std::string_view steps[] = {"walk", "dash", "pull", "relocation", "link", "air"};
        auto line = begin("position", sample.atMs, actor).point("position", sample.position);
        if (sample.arbiter) addIntent(line, *sample.arbiter);
        if (sample.control) line.raw("control", controls[static_cast<std::size_t>(*sample.control)]);
        if (sample.by != StepKind::Walk) line.text("by", steps[static_cast<std::size_t>(sample.by)]);
        write(line);
    }

    /// From `Listener::onResult`.
    void request(std::string_view actor, const Result& result, const Request& request) {
        auto line = begin("request", result.atMs, actor);
        line.text("source", result.source.name()).text("outcome", nameOf(result.outcome));
        if (request.goal.kind == Goal::Kind::Point)
            line.raw("goal",
                     detail::JsonLine().text("kind", "point").point("point", request.goal.point).json());
        if (!request.reason.text().empty()) line.text("reason", request.reason.text());
        if (request.hold) line.raw("hold", "true");
        if (request.sprint) line.raw("sprint", "true");
        if (request.force) line.raw("force", "true");
        if (result.direct) line.raw("direct", "true");
        if (result.blockedBy) line.text("blockedBy", result.blockedBy.name());
        if (result.displaced) line.text("displaced", result.displaced.name());
        if (result.wouldBe) line.text("wouldBe", nameOf(*result.wouldBe));
        write(line);
    }

    /// From `Listener::onEnd`.
    void end(std::string_view actor, TimeMs atMs, const Request& request, EndCause cause) {
        write(begin("end", atMs, actor).text("source", request.source.name()).text("cause", nameOf(cause)));
    }

    void flee(std::string_view actor, TimeMs atMs, const FleeDecision& decision) {
        auto line = begin("flee", atMs, actor);
        line.text("band", nameOf(decision.band)).text("outcome", nameOf(decision.outcome));
        line.point("from", decision.from).number("drawnYards", decision.drawnYards);
        line.point("candidate", decision.candidate).integer("nextDecisionAtMs", decision.nextDecisionAtMs);
        if (decision.outcome == FleeOutcome::Moving)
            line.point("goal", decision.goal).number("pathYards", decision.pathYards);
        write(line);
    }

    /// The actor has left. If it is sampled again, that is no teleport.
    void remove(std::string_view actor, TimeMs atMs) { write(begin("remove", atMs, actor)); }

    /// False if anything could not be written, as on a full disk.
    [[nodiscard]] bool flush() {
        const std::lock_guard lock(mutex_);
        return out_.flush().good();
    }

private:
    static detail::JsonLine begin(std::string_view type, TimeMs atMs, std::string_view actor) {
        return detail::JsonLine().text("type", type).integer("atMs", atMs).text("actor", actor);
    }

    /// An actor that holds its spot, or stands in range of its target, has no goal: it is not stuck.
    static void addIntent(detail::JsonLine& line, const Arbiter& arbiter) {
        const auto active = arbiter.activeRequest();
        const bool hasGoal = active && active->goal.kind == Goal::Kind::Point && arbiter.isMoving();
        active ? line.text("source", active->source.name()) : line.raw("source", "null");
        hasGoal ? line.point("goal", active->goal.point) : line.raw("goal", "null");
    }

    void write(const detail::JsonLine& line) {
        const std::string text = line.json() + '\n';
        const std::lock_guard lock(mutex_);
        out_.write(text.data(), static_cast<std::streamsize>(text.size()));
    }

    std::mutex mutex_;
    std::ostream& out_;
};

} // namespace drover
