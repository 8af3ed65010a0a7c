// Reads the tuning from the .conf that Drover exports.
#pragma once

#include "conf_keys.hpp"
#include "conf_syntax.hpp"
#include "live_tuning.hpp"
#include "settings.hpp"
#include "tuning.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace drover {

struct ConfResult {
    /// Nothing if any problem is an error.
    std::optional<Tuning> tuning;
    std::vector<ConfProblem> problems;
};

namespace detail {

class TuningReader {
public:
    TuningReader(std::string_view text, const std::string& file) : keys_(text, file) {}

    ConfResult read() && {
        if (keys_.lines().empty())
            keys_.refuse(0, "It holds no tuning: no key starts with \"Drover.\". Export one from Drover.");
        int version = kFormatVersion;
        keys_.read("Drover.FormatVersion", version, {1, kFormatVersion});
        readSources();
        readSettings();
        checkOrders();
        for (const ConfLine& line : keys_.lines())
            if (isForStudio(line.key)) keys_.find(line.key);
        keys_.refuseUnknown();

        ConfResult result{std::move(tuning_), keys_.problems()};
        for (const ConfProblem& problem : result.problems)
            if (problem.isError) result.tuning.reset();
        return result;
    }

private:
    static constexpr Range kPriorities{0, 255};

    static bool isForStudio(std::string_view key) {
        const auto isItsSection = [section = split(key, '.')[1]](auto name) {
            return isSameWord(name, section);
        };
        return std::any_of(std::begin(kStudioSections), std::end(kStudioSections), isItsSection);
    }

    void readSources() {
        PriorityTable& table = tuning_.priorities;
        const PriorityTable builtIn;
        for (const SourceId source : sourcesAt("Drover.WithoutSources"))
            table.remove(source);

        for (const ConfLine& line : keys_.lines()) {
            const auto path = split(line.key, '.');
            if (path.size() != 4 || !isSameWord(path[1], "Sources")) continue;
            if (isSameWord(path[3], "Help")) keys_.find(line.key);
            if (isSameWord(path[3], "Priority")) declare(line, SourceId(upperCased(path[2])), builtIn);
        }

        for (const ConfLine& line : keys_.lines()) {
            const auto path = split(line.key, '.');
            if (path.size() != 3 || !isSameWord(path[1], "Priorities")) continue;
            const std::uint8_t priority = priorityAt(line);
            const SourceId source(upperCased(path[2]));
            if (!table.of(source)) {
                if (!builtIn.of(source)) refuseSource(line, source);
                continue;
            }
            // A project's own sources take the order of these lines, as they do in the studio.
            if (!builtIn.of(source)) table.remove(source);
            table.set(source, priority);
        }
    }

    void declare(const ConfLine& line, SourceId source, const PriorityTable& builtIn) {
        const std::uint8_t priority = priorityAt(line);
        const std::string name(source.name());
        const bool isName = name[0] >= 'A' && name[0] <= 'Z' &&
                            name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == name.npos;
        if (builtIn.of(source))
            keys_.refuse(line.number,
                         name + " is a built-in source. Set Drover.Priorities." + name + " instead.");
        else if (!isName)
            keys_.refuse(line.number,
                         '"' + name + "\" cannot name a source. Use capitals, digits and underscores.");
        else
            tuning_.priorities.set(source, priority);
    }

    std::uint8_t priorityAt(const ConfLine& line) {
        int priority = 0;
        keys_.read(line.key, priority, kPriorities);
        return static_cast<std::uint8_t>(priority);
    }

    std::vector<SourceId> sourcesAt(const std::string& key) {
        std::vector<SourceId> listed;
        const ConfLine* line = keys_.find(key);
        if (!line) return listed;
        for (const std::string_view name : split(*line->value, ',')) {
            if (name.empty()) continue;
            listed.emplace_back(upperCased(name));
            if (!tuning_.priorities.of(listed.back())) refuseSource(*line, listed.back());
        }
        return listed;
    }

    void refuseSource(const ConfLine& line, SourceId source) {
        std::vector<std::string> known;
        for (const SourceId each : tuning_.priorities.sources())
            known.emplace_back(each.name());
        const std::string name(source.name());
        const auto remedy =
            suggestName(name, known).value_or("Declare it as Drover.Sources." + name + ".Priority.");
        keys_.refuse(line.number, "There is no source \"" + name + "\". " + remedy);
    }

    void readSettings() {
        readArbiterSettings(keys_, tuning_.arbiter);
        tuning_.arbiter.optIn = sourcesAt("Drover.Arbiter.OptIn");
        readFearSettings(keys_, tuning_.fear);
    }

    void checkOrders() {
        const FearSettings& fear = tuning_.fear;
        checkOrder(fear.quietMinYards < fear.quietMaxYards, "QuietMinYards", "less than", "QuietMaxYards");
        checkOrder(fear.minPathYards < fear.maxPathYards, "MinPathYards", "less than", "MaxPathYards");
        checkOrder(fear.nearMinFactor <= fear.nearMaxFactor, "NearMinFactor", "at most", "NearMaxFactor");
        checkOrder(fear.quietMinFactor <= fear.quietMaxFactor, "QuietMinFactor", "at most", "QuietMaxFactor");
        checkOrder(fear.farMinFactor <= fear.farMaxFactor, "FarMinFactor", "at most", "FarMaxFactor");
        checkOrder(fear.waitMinMs <= fear.waitMaxMs, "WaitMinMs", "at most", "WaitMaxMs");
    }

    void checkOrder(bool holds, const char* low, const char* relation, const char* high) {
        if (holds) return;
        const std::string section = "Drover.Fear.";
        const ConfLine* line = keys_.find(section + low);
        if (!line) line = keys_.find(section + high);
        keys_.refuse(line->number, section + low + " must be " + relation + ' ' + high +
                                       ". Lower the one, or raise the other.");
    }

    ConfKeys keys_;
    Tuning tuning_;
};

inline ConfResult unreadable(const std::string& file, const char* message) {
    return {std::nullopt, {{true, file, 0, message}}};
}

} // namespace detail

/// A setting that the text leaves out has its default, and keys that are not Drover's are passed over. `file`
/// is for the messages.
inline ConfResult parseConf(std::string_view text, const std::string& file = "drover.conf") {
    if (text.find('\0') != text.npos)
        return detail::unreadable(file,
                                  "It is UTF-16, or not text, so a server cannot read it. Save it as UTF-8.");
    return detail::TuningReader(text, file).read();
}

inline ConfResult loadConf(const std::string& path) {
    constexpr std::size_t mostBytes = 4 << 20;
    std::ifstream stream(path, std::ios::binary);
    std::string text(mostBytes + 1, '\0');
    stream.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(stream.gcount()));
    if (text.size() > mostBytes)
        return detail::unreadable(path,
                                  "It is over 4 MB, which no conf is. Name the file that Drover exported.");
    if (!stream.eof())
        return detail::unreadable(path, "It cannot be read. Check its path and its permissions.");
    return parseConf(text, path);
}

/// Puts a file's tuning in force, on any thread. If the file has an error, the tuning in force stays.
///
///     for (const auto& problem : drover::reloadConf("drover.conf", tuning).problems) log(problem.text());
inline ConfResult reloadConf(const std::string& path, LiveTuning& live) {
    ConfResult result = loadConf(path);
    if (result.tuning) live.set(*result.tuning);
    return result;
}

} // namespace drover
