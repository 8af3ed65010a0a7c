// How a setting is spelt in a server's .conf: `Drover.Fear.QuietMinYards = 28`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <locale>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace drover::detail {

struct ConfLine {
    int number;
    std::string key;
    /// Without its quotes and comment. Nothing if the line has no `=`.
    std::optional<std::string> value;
};

/// Of ASCII alone, since std::toupper follows the locale.
inline std::string upperCased(std::string_view text) {
    std::string upper(text);
    for (char& each : upper)
        if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
    return upper;
}

inline bool isSameWord(std::string_view a, std::string_view b) {
    return a.size() == b.size() && upperCased(a) == upperCased(b);
}

inline std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// Each part is trimmed.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = (std::min)(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

/// Undoes what editors and word processors do to a file: byte-order marks, line ends, hard spaces, curly
/// quotes.
inline std::string plainText(std::string_view bytes) {
    constexpr std::pair<std::string_view, std::string_view> habits[] = {
        {"\xEF\xBB\xBF", ""}, {"\r\n", "\n"},         {"\r", "\n"},
        {"\xC2\xA0", " "},    {"\xE2\x80\x9C", "\""}, {"\xE2\x80\x9D", "\""}};
    std::string text;
    while (!bytes.empty()) {
        std::pair step(bytes.substr(0, 1), bytes.substr(0, 1));
        for (const auto& habit : habits) {
            if (bytes.front() != habit.first.front() || bytes.substr(0, habit.first.size()) != habit.first)
                continue;
            step = habit;
            break;
        }
        text += step.second;
        bytes.remove_prefix(step.first.size());
    }
    return text;
}

inline std::string_view bareValue(std::string_view written) {
    const std::string_view value = trimmed(written.substr(0, written.find('#')));
    const bool isQuoted =
        value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
    return isQuoted ? trimmed(value.substr(1, value.size() - 2)) : value;
}

/// The lines that set a key of ours, wherever they stand among a server's own.
inline std::vector<ConfLine> confLinesOf(std::string_view bytes) {
    constexpr std::string_view prefix = "Drover.";
    const std::string text = plainText(bytes);
    std::vector<ConfLine> lines;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (!isSameWord(line.substr(0, prefix.size()), prefix)) continue;
        const std::size_t equals = line.find('=');
        lines.push_back({number, std::string(trimmed(line.substr(0, equals))), std::nullopt});
        if (equals != line.npos) lines.back().value = bareValue(line.substr(equals + 1));
    }
    return lines;
}

/// With a decimal point, whatever the program's locale.
inline std::optional<double> numberOf(const std::string& text) {
    if (text.find_first_not_of("0123456789.+-eE") != text.npos) return std::nullopt;
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (stream >> number && stream.eof()) return number;
    return std::nullopt;
}

inline std::string textOf(double number) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << number;
    return stream.str();
}

inline std::optional<bool> switchOf(std::string_view text) {
    for (const std::string_view word : {"1", "true", "yes", "on"})
        if (isSameWord(text, word)) return true;
    for (const std::string_view word : {"0", "false", "no", "off"})
        if (isSameWord(text, word)) return false;
    return std::nullopt;
}

/// How many letters must be added, removed or changed.
inline std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t best =
                (std::min)({row[at] + 1, row[at - 1] + 1, diagonal + (letter != b[at - 1])});
            diagonal = std::exchange(row[at], best);
        }
    }
    return row.back();
}

/// A remedy for a misspelt name, if one of `known` is near enough.
inline std::optional<std::string> suggestName(std::string_view name, const std::vector<std::string>& known) {
    std::optional<std::string> remedy;
    std::size_t fewestEdits = 4;
    for (const std::string& each : known) {
        if (name.size() > each.size() + fewestEdits) continue;
        const std::size_t edits = editDistance(upperCased(name), upperCased(each));
        if (edits >= fewestEdits) continue;
        fewestEdits = edits;
        remedy = "Did you mean " + each + "?";
    }
    return remedy;
}

} // namespace drover::detail
