// std::sin and its kin give different last bits on different platforms. These use only what IEEE 754 fixes
// exactly, in the order that the studio does, so that a seed gives the same flight in both.
#pragma once

#include <cmath>

namespace drover::detail {

inline constexpr double kPi = 3.141592653589793;
inline constexpr double kQuarterTurn = kPi / 2;

inline double roundHalfUp(double value) {
    const double below = std::floor(value);
    return value - below >= 0.5 ? below + 1 : below;
}

/// The series of cos x (offset 0) or of sin x / x (offset 1), for |x| up to pi/4.
inline double taylor(double square, int offset) {
    double sum = 1;
    for (int power = 16 + offset; power > 1; power -= 2)
        sum = 1 - (sum * square) / (power * (power - 1));
    return sum;
}

inline double sineAfterQuarterTurns(double angle, unsigned extraTurns) {
    const double turns = roundHalfUp(angle / kQuarterTurn);
    const double rest = angle - turns * kQuarterTurn;
    const unsigned quadrant = static_cast<unsigned>(std::lround(turns)) + extraTurns;
    const double value = quadrant & 1 ? taylor(rest * rest, 0) : rest * taylor(rest * rest, 1);
    return quadrant & 2 ? 0 - value : value;
}

inline double sine(double angle) {
    return sineAfterQuarterTurns(angle, 0);
}

inline double cosine(double angle) {
    return sineAfterQuarterTurns(angle, 1);
}

/// For tangents from 0 to 1. Halving the angle twice brings it to where the series is short.
inline double smallArctangent(double tangent) {
    const double half = tangent / (1 + std::sqrt(1 + tangent * tangent));
    const double quarter = half / (1 + std::sqrt(1 + half * half));
    double sum = 0;
    for (int term = 11; term >= 0; --term)
        sum = 1.0 / (2 * term + 1) - sum * quarter * quarter;
    return 4 * quarter * sum;
}

inline double arctangent(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across + up <= 0) return 0;
    const double acute =
        up > across ? kQuarterTurn - smallArctangent(across / up) : smallArctangent(up / across);
    const double upper = x < 0 ? kPi - acute : acute;
    return y < 0 ? -upper : upper;
}

} // namespace drover::detail
