// The tuning in force on the server.
#pragma once

#include "drover/conf_keys.hpp"
#include "drover/geometry.hpp"
#include "drover/live_tuning.hpp"

#include <string>
#include <vector>

namespace drover::acore {

inline const World kServerWorld{Axes::Wow, 1};

/// Until a conf has loaded, the arbiter is off.
const LiveTuning& serverTuning();

struct Reload {
    std::string file;
    /// If not, the tuning in force stays.
    bool isLoaded;
    std::vector<ConfProblem> problems;
};

/// Reads `modules/drover.conf` among the server's confs, or its `.dist` if there is none, and logs the
/// result.
Reload reloadServerTuning();

} // namespace drover::acore
