#include "DroverRecording.h"

#include "GameTime.h"
#include "Log.h"
#include "Map.h"
#include "StringFormat.h"
#include "Unit.h"

#include <atomic>
#include <chrono>
#include <mutex>
#include <utility>

namespace drover::acore {
namespace {

std::mutex recordingMutex;
std::shared_ptr<Recording> theRecording;
std::atomic<bool> isRecording{false};

std::shared_ptr<Recording> replaceRecording(std::shared_ptr<Recording> next) {
    const std::lock_guard lock(recordingMutex);
    isRecording = next != nullptr;
    return std::exchange(theRecording, std::move(next));
}

/// To the millisecond, so that no recording replaces another.
std::string pathFor(const Map& map) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto ms = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
    return Acore::StringFormat("{}drover-{}-{}.jsonl", sLog->GetLogsDir(), map.GetId(), ms);
}

} // namespace

std::shared_ptr<Recording> Recording::start(const Map& map, TimeMs durationMs) {
    auto recording = std::make_shared<Recording>(map, durationMs);
    if (!recording->file_) return nullptr;
    replaceRecording(recording);
    return recording;
}

std::shared_ptr<Recording> Recording::current() {
    if (!isRecording) return nullptr;
    const std::lock_guard lock(recordingMutex);
    return theRecording;
}

std::string Recording::stop() {
    const auto recording = replaceRecording(nullptr);
    if (!recording) return "Nothing is being recorded.";
    const std::string news = recording->recorder_.flush()
                                 ? "Recorded " + recording->path_ + ". Open it with drover review."
                                 : "Not all of " + recording->path_ + " could be written. Check the disk.";
    LOG_INFO("module", "Drover: {}", news);
    return news;
}

Recording::Recording(const Map& map, TimeMs durationMs)
    : mapId_(map.GetId()), instanceId_(map.GetInstanceId()), startedAtMs_(GameTime::GetGameTimeMS().count()),
      durationMs_(durationMs), path_(pathFor(map)), file_(path_, std::ios::binary) {}

bool Recording::covers(const Unit& unit) const {
    return unit.GetMapId() == mapId_ && unit.GetInstanceId() == instanceId_;
}

bool Recording::isOver() const {
    return timeOf(GameTime::GetGameTimeMS().count()) >= durationMs_;
}

} // namespace drover::acore
