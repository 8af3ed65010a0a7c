// Random numbers that depend on their keys alone. There is no shared stream, so no actor disturbs another's.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace drover::detail {

/// The studio hashes the keys as UTF-16 text with a zero between them, so this does too.
class Draws {
public:
    template <typename First, typename... Rest>
    explicit Draws(const First& first, const Rest&... rest) {
        add(first);
        ((stir(0), add(rest)), ...);
    }

    /// From 0 up to 1.
    double next() {
        const std::uint32_t word = scramble(scramble(low_ + count_++ * 0x9e3779b9u) ^ high_);
        return word / 4294967296.0;
    }

private:
    void add(std::int64_t number) {
        char digits[20];
        const char* end = std::to_chars(digits, digits + sizeof digits, number).ptr;
        add(std::string_view(digits, static_cast<std::size_t>(end - digits)));
    }

    void add(std::string_view utf8) {
        const auto byteAt = [&](std::size_t at) -> std::uint32_t {
            return static_cast<unsigned char>(utf8[at]);
        };
        for (std::size_t at = 0; at < utf8.size();) {
            std::uint32_t code = byteAt(at++);
            int following = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
            if (following > 0) code &= 0x3fu >> following;
            for (; following > 0 && at < utf8.size(); --following)
                code = code << 6 | (byteAt(at++) & 0x3f);
            if (code > 0xffff) stir(0xd800 + ((code - 0x10000) >> 10));
            stir(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
        }
    }

    void stir(std::uint32_t code) {
        low_ = (low_ ^ code) * 0x9e3779b1u;
        low_ ^= low_ >> 15;
        high_ = (high_ ^ code) * 0x85ebca77u + low_;
        high_ ^= high_ >> 13;
    }

    static std::uint32_t scramble(std::uint32_t word) {
        word = (word ^ (word >> 16)) * 0x85ebca6bu;
        word = (word ^ (word >> 13)) * 0xc2b2ae35u;
        return word ^ (word >> 16);
    }

    std::uint32_t low_ = 0x2545f491;
    std::uint32_t high_ = 0x6c078965;
    std::uint32_t count_ = 0;
};

} // namespace drover::detail
