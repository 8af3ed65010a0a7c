// The words that cli/testing/cpp-kit writes to the replay program, and those that it reads back.
#pragma once

#include <drover/request.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace replay {

/// Empty at the end of the input.
inline std::string word() {
    char text[256];
    return std::scanf("%255s", text) == 1 ? text : "";
}

inline double number() {
    return std::strtod(word().c_str(), nullptr);
}

template <typename Whole = int>
Whole whole() {
    return static_cast<Whole>(std::strtoll(word().c_str(), nullptr, 10));
}

inline bool flag() {
    return whole() != 0;
}

inline drover::Vec3 point() {
    return {number(), number(), number()};
}

inline std::optional<drover::Vec3> pointIfAny() {
    return flag() ? std::optional(point()) : std::nullopt;
}

/// Its length, a space, and that many bytes.
inline std::string bytes() {
    std::string text(whole<std::size_t>(), '\0');
    std::getchar();
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    return text;
}

inline drover::World world() {
    return {whole<drover::Axes>(), number()};
}

// Nothing below calls operator new, which would spoil the count of allocations.

inline void put(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::putchar(' ');
}

/// As its bits, so that a difference in the last one shows.
inline void put(double value) {
    static_assert(sizeof(double) == sizeof(unsigned long long));
    unsigned long long bits = 0;
    value += 0.0;
    std::memcpy(&bits, &value, sizeof bits);
    std::printf("#%llx ", bits);
}

template <typename Whole, std::enable_if_t<std::is_integral_v<Whole>, bool> = true>
void put(Whole value) {
    std::printf("%lld ", static_cast<long long>(value));
}

template <typename Named, std::enable_if_t<std::is_enum_v<Named>, bool> = true>
void put(Named value) {
    put(nameOf(value));
}

inline void put(drover::SourceId source) {
    put(source ? source.name() : "-");
}

inline void put(const drover::Vec3& point) {
    for (const double coordinate : {point.x, point.y, point.z})
        put(coordinate);
}

template <typename Value>
void put(const std::optional<Value>& value) {
    value ? put(*value) : put("-");
}

template <typename... Values>
void say(const Values&... values) {
    (put(values), ...);
}

} // namespace replay
