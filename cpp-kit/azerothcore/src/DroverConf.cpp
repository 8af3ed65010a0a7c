#include "DroverConf.h"

#include "drover/conf.hpp"

#include "Config.h"
#include "Log.h"

#include <filesystem>
#include <system_error>
#include <utility>

namespace drover::acore {
namespace {

LiveTuning& liveTuning() {
    // Never destroyed, since units may outlast any static object.
    static LiveTuning& live = *new LiveTuning([] {
        Tuning off;
        off.arbiter.mode = Mode::Off;
        return off;
    }());
    return live;
}

} // namespace

const LiveTuning& serverTuning() {
    return liveTuning();
}

// Not through sConfigMgr, which knows no line numbers, and gives a default in place of a bad value.
Reload reloadServerTuning() {
    std::string file = sConfigMgr->GetConfigPath() + "modules/drover.conf";
    if (std::error_code error; !std::filesystem::exists(file, error) && !error) file += ".dist";

    ConfResult result = reloadConf(file, liveTuning());
    for (const ConfProblem& problem : result.problems)
        LOG_ERROR("module", "Drover: {}", problem.text());
    if (result.tuning) LOG_INFO("module", "Drover: loaded {}", file);
    return {std::move(file), result.tuning.has_value(), std::move(result.problems)};
}

} // namespace drover::acore
