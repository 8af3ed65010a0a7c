// Positions, and the frame that a game gives them in.
#pragma once

#include <cmath>
#include <stdexcept>

namespace drover {

/// A position or a direction, in the game's own world coordinates.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vec3 operator-(const Vec3& a, const Vec3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Vec3 operator*(const Vec3& a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

inline double distance(const Vec3& a, const Vec3& b) {
    const Vec3 gap = a - b;
    return std::sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
}

inline bool isFinite(const Vec3& point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

/// How a game lays out its world. `Wow` is the Z-up frame of AzerothCore and TrinityCore.
enum class Axes { YUp, ZUp, Wow };

/// Joins a game's coordinates to the tuning, whose lengths are in yards.
///
///     const drover::World world{drover::Axes::Wow, 1};
class World {
public:
    /// Give 1 for yards, 0.9144 for metres, 91.44 for centimetres.
    World(Axes axes, double unitsPerYard) : axes_(axes), unitsPerYard_(unitsPerYard) {
        if (!(std::isfinite(unitsPerYard) && unitsPerYard > 0))
            throw std::invalid_argument("drover::World needs a number of world units per yard above 0.");
    }

    double unitsPerYard() const { return unitsPerYard_; }

    /// Into Detour's frame, in which Y is up.
    Vec3 toDetour(const Vec3& p) const {
        if (axes_ == Axes::YUp) return p;
        return axes_ == Axes::ZUp ? Vec3{p.x, p.z, 0 - p.y} : Vec3{p.y, p.z, p.x};
    }

    Vec3 fromDetour(const Vec3& p) const {
        if (axes_ == Axes::YUp) return p;
        return axes_ == Axes::ZUp ? Vec3{p.x, 0 - p.z, p.y} : Vec3{p.z, p.x, p.y};
    }

    /// As seen from above, in world units.
    double groundDistance(const Vec3& a, const Vec3& b) const {
        const Vec3 gap = toDetour(a - b);
        return std::sqrt(gap.x * gap.x + gap.z * gap.z);
    }

private:
    Axes axes_;
    double unitsPerYard_;
};

} // namespace drover
