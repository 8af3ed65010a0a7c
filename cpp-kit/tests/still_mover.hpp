// A mover that finds every route and never gets anywhere.
#pragma once

#include <drover/mover.hpp>

#include <optional>

struct StillMover : drover::Mover {
    drover::TimeMs nowMs() const override { return timeMs; }
    drover::Vec3 position() const override { return {}; }
    std::optional<drover::Vec3> locate(drover::ActorId /*actor*/) const override { return drover::Vec3{}; }
    drover::MoverStatus status() const override { return state; }
    bool plan(const drover::Request& /*request*/) override { return true; }
    void start(const drover::Request& /*request*/) override { state = drover::MoverStatus::Moving; }
    void stop() override { state = drover::MoverStatus::Idle; }

    drover::TimeMs timeMs = 0;
    drover::MoverStatus state = drover::MoverStatus::Idle;
};
