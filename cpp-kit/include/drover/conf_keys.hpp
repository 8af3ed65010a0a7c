// The keys of one .conf, read as typed values, and what is wrong with them.
#pragma once

#include "conf_syntax.hpp"
#include "settings.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace drover {

struct ConfProblem {
    /// A warning does not stop the file from loading.
    bool isError;
    std::string file;
    /// From 1, or 0 for the file as a whole.
    int line;
    /// What is wrong, and what to do.
    std::string message;

    /// As a compiler would put it: `drover.conf:12: error: ...`.
    std::string text() const {
        return file + (line > 0 ? ':' + std::to_string(line) : "") + (isError ? ": error: " : ": warning: ") +
               message;
    }
};

namespace detail {

/// A `read` leaves its setting as it is unless the file has a good value for it. Keys match in any letter
/// case.
class ConfKeys {
public:
    ConfKeys(std::string_view text, std::string file) : file_(std::move(file)) {
        for (ConfLine& line : confLinesOf(text))
            add(std::move(line));
    }

    /// One a key, in the file's order.
    const std::vector<ConfLine>& lines() const { return lines_; }
    const std::vector<ConfProblem>& problems() const { return problems_; }

    /// Marks the key as known.
    const ConfLine* find(const std::string& key) {
        const auto found = indices_.find(upperCased(key));
        if (found == indices_.end()) {
            absent_.push_back(key);
            return nullptr;
        }
        isKnown_[found->second] = true;
        return &lines_[found->second];
    }

    void read(const std::string& key, double& setting, Range range) {
        if (const auto number = numberAt(key, range, false)) setting = *number;
    }

    void read(const std::string& key, int& setting, Range range) {
        if (const auto number = numberAt(key, range, true)) setting = static_cast<int>(*number);
    }

    void read(const std::string& key, bool& setting) {
        const ConfLine* line = find(key);
        if (!line) return;
        if (const auto isOn = switchOf(*line->value))
            setting = *isOn;
        else
            refuseValue(*line, "Give 1 or 0.");
    }

    template <typename Choice>
    void read(const std::string& key, Choice& setting, std::initializer_list<std::string_view> names) {
        if (const auto index = choiceAt(key, names)) setting = static_cast<Choice>(*index);
    }

    void refuse(int line, std::string message) {
        problems_.push_back({true, file_, line, std::move(message)});
    }

    /// Call once every key that exists has been asked for.
    void refuseUnknown() {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (isKnown_[index]) continue;
            const ConfLine& line = lines_[index];
            const auto remedy =
                suggestName(line.key, absent_).value_or("Remove it, or export the kit again.");
            refuse(line.number, line.key + " is not a setting. " + remedy);
        }
    }

private:
    void add(ConfLine line) {
        if (!line.value) return refuse(line.number, "This key has no value. Write it as Key = value.");
        const auto [entry, isNew] = indices_.emplace(upperCased(line.key), lines_.size());
        if (isNew) {
            lines_.push_back(std::move(line));
            isKnown_.push_back(false);
        } else if (const ConfLine& first = lines_[entry->second]; first.value != line.value) {
            problems_.push_back({false, file_, line.number,
                                 line.key + " is set again. Line " + std::to_string(first.number) +
                                     " counts, as it does in AzerothCore. Remove one of them."});
        }
    }

    std::optional<double> numberAt(const std::string& key, Range range, bool isWhole) {
        const ConfLine* line = find(key);
        if (!line) return std::nullopt;
        const auto number = numberOf(*line->value);
        if (number && *number >= range.least && *number <= range.most &&
            (!isWhole || std::floor(*number) == *number))
            return number;
        const bool hasComma = line->value->find(',') != std::string::npos;
        refuseValue(*line, std::string("Give a ") + (isWhole ? "whole " : "") + "number from " +
                               textOf(range.least) + " to " + textOf(range.most) +
                               (hasComma ? ", with no comma: a decimal is 0.5." : "."));
        return std::nullopt;
    }

    std::optional<int> choiceAt(const std::string& key, std::initializer_list<std::string_view> names) {
        const ConfLine* line = find(key);
        if (!line) return std::nullopt;
        std::string remedy = "Give one of:";
        int index = 0;
        for (const std::string_view name : names) {
            if (isSameWord(name, *line->value)) return index;
            remedy.append(index++ == 0 ? " " : ", ").append(name);
        }
        refuseValue(*line, remedy + '.');
        return std::nullopt;
    }

    void refuseValue(const ConfLine& line, const std::string& remedy) {
        refuse(line.number, line.key + " cannot be \"" + *line.value + "\". " + remedy);
    }

    std::string file_;
    std::vector<ConfLine> lines_;
    std::vector<bool> isKnown_;
    /// Into `lines_`, by the key in capitals.
    std::map<std::string, std::size_t> indices_;
    /// What was asked for and not found, and so what a misspelt key may have been meant as.
    std::vector<std::string> absent_;
    std::vector<ConfProblem> problems_;
};

} // namespace detail
} // namespace drover
