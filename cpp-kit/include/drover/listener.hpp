// What an arbiter tells the game.
#pragma once

#include "request.hpp"
#include "source_id.hpp"

#include <cstdio>
#include <string>

namespace drover {

/// A mistake in the calling code. It is reported and not thrown, so that one bot cannot stop a server.
enum class Fault {
    UnknownSource,
    BadGoal,
    /// Under `Enforce`. With `strict`, the command is refused.
    DirectCommand,
};

inline std::string describe(Fault fault, SourceId source) {
    const std::string name(source.name());
    if (fault == Fault::UnknownSource)
        return "There is no source \"" + name +
               "\". Declare it under \"sources\" in the tuning, and export again.";
    if (fault == Fault::BadGoal)
        return "A request from " + name + " has no usable goal. Give finite numbers, and no negative length.";
    return name +
           " commands an actor directly, which is deprecated under \"enforce\". Call request() instead.";
}

/// It is called with the arbiter locked. It may call that arbiter again, and may `post` to any other.
class Listener {
public:
    virtual ~Listener() = default;

    /// Hears of every request, posted ones too, once it is decided.
    virtual void onResult(const Result&, const Request&) {}
    /// Hears of a request that is no longer active or queued, unless its own source replaced it.
    virtual void onEnd(const Request&, EndCause) {}
    /// Hears of each fault of each source once.
    virtual void onFault(Fault fault, SourceId source) {
        std::fprintf(stderr, "drover: %s\n", describe(fault, source).c_str());
    }
};

} // namespace drover
