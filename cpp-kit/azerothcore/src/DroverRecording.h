// A recording of one instance of one map, for `drover review`.
#pragma once

#include "drover/recorder.hpp"

#include "Define.h"

#include <fstream>
#include <memory>
#include <string>

class Map;
class Unit;

namespace drover::acore {

/// There is one at a time. It is started and stopped on the world's thread, and written on the map's.
class Recording {
public:
    /// In the server's log folder. Null if the file cannot be written.
    static std::shared_ptr<Recording> start(const Map& map, TimeMs durationMs);
    /// Null if there is none. While that is so, this takes no lock.
    static std::shared_ptr<Recording> current();
    /// Gives a sentence that tells how it went, which is also logged.
    static std::string stop();

    Recording(const Map& map, TimeMs durationMs);

    const std::string& path() const { return path_; }
    Recorder& recorder() { return recorder_; }
    bool covers(const Unit& unit) const;
    /// The recording's own clock starts at 0.
    TimeMs timeOf(TimeMs gameMs) const { return gameMs - startedAtMs_; }
    bool isOver() const;

private:
    uint32 mapId_;
    uint32 instanceId_;
    TimeMs startedAtMs_;
    TimeMs durationMs_;
    std::string path_;
    std::ofstream file_;
    Recorder recorder_{file_};
};

} // namespace drover::acore
