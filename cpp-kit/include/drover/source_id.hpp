// The name of a system that may ask to move an actor.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace drover {

/// A source's name, as cheap to copy and compare as a pointer. It means the same before and after a reload.
/// Making one takes a lock and a search, so keep it. The built-in ones are in `drover::sources`.
///
///     static const drover::SourceId kEscort{"ESCORT_QUEST"};
class SourceId {
public:
    /// No source.
    SourceId() = default;
    explicit SourceId(std::string_view name) : entry_(&intern(name)) {}

    explicit operator bool() const { return entry_ != nullptr; }
    std::string_view name() const { return entry_ ? std::string_view(entry_->first) : ""; }
    /// Small, and different for each name, so that it can index a table. No source has 0.
    std::size_t index() const { return entry_ ? entry_->second : 0; }

    friend bool operator==(SourceId a, SourceId b) { return a.entry_ == b.entry_; }
    friend bool operator!=(SourceId a, SourceId b) { return a.entry_ != b.entry_; }

private:
    using Entry = std::pair<const std::string, std::size_t>;

    static const Entry& intern(std::string_view name) {
        struct Names {
            std::mutex mutex;
            std::map<std::string, std::size_t, std::less<>> indices;
        };
        // Never destroyed: a static object may use a source while the program ends.
        static Names& names = *new Names;
        const std::lock_guard lock(names.mutex);
        const auto found = names.indices.find(name);
        if (found != names.indices.end()) return *found;
        return *names.indices.emplace(name, names.indices.size() + 1).first;
    }

    const Entry* entry_ = nullptr;
};

} // namespace drover
