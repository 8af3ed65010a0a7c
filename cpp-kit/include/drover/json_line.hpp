// One line of JSON Lines, written the same in every locale.
#pragma once

#include "geometry.hpp"

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace drover::detail {

class JsonLine {
public:
    JsonLine& text(std::string_view key, std::string_view value) {
        addKey(key);
        line_ += '"';
        for (const char each : value) {
            const auto code = static_cast<unsigned char>(each);
            if (code >= 0x20 && each != '"' && each != '\\') {
                line_ += each;
                continue;
            }
            constexpr std::string_view digits = "0123456789abcdef";
            line_.append("\\u00").append({digits[code >> 4], digits[code & 15u]});
        }
        line_ += '"';
        return *this;
    }

    JsonLine& integer(std::string_view key, std::int64_t value) { return raw(key, std::to_string(value)); }
    JsonLine& number(std::string_view key, double value) { return raw(key, decimal(value)); }

    JsonLine& point(std::string_view key, const Vec3& value) {
        return raw(key, '[' + decimal(value.x) + ',' + decimal(value.y) + ',' + decimal(value.z) + ']');
    }

    JsonLine& raw(std::string_view key, std::string_view json) {
        addKey(key);
        line_ += json;
        return *this;
    }

    std::string json() const { return line_ + '}'; }

private:
    void addKey(std::string_view key) {
        line_.append(line_.empty() ? "{\"" : ",\"").append(key).append("\":");
    }

    /// To four places. What is no coordinate becomes null, which a review refuses by its line.
    static std::string decimal(double value) {
        constexpr long long scale = 10000;
        if (!(std::abs(value) < 1e14)) return "null";
        const long long parts = std::llround(std::abs(value) * scale);
        std::string text = (value < 0 && parts > 0 ? "-" : "") + std::to_string(parts / scale);
        if (parts % scale == 0) return text;
        text += '.' + std::to_string(scale + parts % scale).substr(1);
        return text.erase(text.find_last_not_of('0') + 1);
    }

    std::string line_;
};

} // namespace drover::detail
