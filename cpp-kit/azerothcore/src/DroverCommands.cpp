#include "DroverCommands.h"

#include "DroverActor.h"
#include "DroverConf.h"
#include "DroverRecording.h"

#include "Chat.h"
#include "CommandScript.h"
#include "GameTime.h"
#include "Player.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace drover::acore {
namespace {

using Acore::ChatCommands::ChatCommandTable;
using Acore::ChatCommands::Console;

constexpr std::size_t kLinesShown = 10;
constexpr uint32 kDefaultMinutes = 10;
constexpr uint32 kMostMinutes = 120;

template <typename Item>
std::span<const Item> firstFew(const std::vector<Item>& items) {
    return std::span(items).first(std::min(items.size(), kLinesShown));
}

void show(ChatHandler& chat, const Totals& totals) {
    const Statistics& counts = totals.statistics;
    chat.PSendSysMessage("{} requests: {} accepted, {} queued, {} rejected ({} duplicates).", counts.total,
                         counts.accepted, counts.queued, counts.rejected, counts.duplicates);
    chat.PSendSysMessage("{} walks, {} cut short by other code. {} conflicts resolved, {} forced.",
                         counts.executed, totals.interruptions, counts.conflictsResolved,
                         counts.emergencyOverrides);
    chat.PSendSysMessage("{} direct commands. {} would have been refused.", counts.directCommands,
                         counts.wouldRefuse);
    for (const SourceCounts& each : counts.bySource)
        chat.PSendSysMessage("  {}: {} requests, {} walks, {} direct", each.source.name(), each.requests,
                             each.executions, each.direct);
}

void show(ChatHandler& chat, const Result& result) {
    std::string text = std::string(result.source.name()).append(": ").append(nameOf(result.outcome));
    if (result.blockedBy) text.append(", behind ").append(result.blockedBy.name());
    if (result.displaced) text.append(", displacing ").append(result.displaced.name());
    if (result.wouldBe) text.append(", would be ").append(nameOf(*result.wouldBe));
    chat.PSendSysMessage("  {} ms ago, {}", GameTime::GetGameTimeMS().count() - result.atMs, text);
}

bool showStatistics(ChatHandler* chat) {
    const Unit* selected = chat->GetSession() ? chat->getSelectedUnit() : nullptr;
    const Actor* actor = selected ? Actor::find(*selected) : nullptr;
    Totals totals = actor ? actor->totals() : Actor::allTotals();
    if (actor)
        chat->PSendSysMessage("Drover, for {}:", selected->GetName());
    else
        chat->PSendSysMessage("Drover, for the {} units in the world that use it:", totals.units);
    show(*chat, totals);

    std::ranges::reverse(totals.statistics.recent);
    for (const Result& result : firstFew(totals.statistics.recent))
        show(*chat, result);
    return true;
}

bool resetStatistics(ChatHandler* chat) {
    Actor::resetAllTotals();
    chat->SendSysMessage("Drover's statistics are reset.");
    return true;
}

bool reload(ChatHandler* chat) {
    const Reload result = reloadServerTuning();
    for (const ConfProblem& problem : firstFew(result.problems))
        chat->SendSysMessage(problem.text(), /*escapeCharacters=*/true);
    if (result.isLoaded)
        chat->PSendSysMessage("Loaded {}.", result.file);
    else
        chat->SendErrorMessage("Nothing was loaded: the tuning in force stays. The log lists every problem.",
                               false);
    return result.isLoaded;
}

bool startRecording(ChatHandler* chat, Optional<uint32> given) {
    const uint32 minutes = given.value_or(kDefaultMinutes);
    if (minutes < 1 || minutes > kMostMinutes) {
        chat->SendErrorMessage("Give from 1 to {} minutes.", kMostMinutes);
        return false;
    }
    if (Recording::current()) chat->SendSysMessage(Recording::stop());
    const auto recording = Recording::start(*chat->GetPlayer()->GetMap(), TimeMs{minutes} * 60'000);
    if (recording)
        chat->PSendSysMessage("Recording this map to {}, for {} minutes.", recording->path(), minutes);
    else
        chat->SendErrorMessage("A recording cannot be written. Check LogsDir in worldserver.conf.", false);
    return recording != nullptr;
}

bool stopRecording(ChatHandler* chat) {
    chat->SendSysMessage(Recording::stop());
    return true;
}

class Commands final : public CommandScript {
public:
    Commands() : CommandScript("DroverCommands") {}

    ChatCommandTable GetCommands() const override {
        // A table refers to the ones below it, so those must last.
        static const ChatCommandTable record{
            {"start", startRecording, SEC_ADMINISTRATOR, Console::No},
            {"stop", stopRecording, SEC_ADMINISTRATOR, Console::Yes},
        };
        static const ChatCommandTable commands{
            {"stats", showStatistics, SEC_GAMEMASTER, Console::Yes},
            {"reset", resetStatistics, SEC_GAMEMASTER, Console::Yes},
            {"reload", reload, SEC_ADMINISTRATOR, Console::Yes},
            {"record", record},
        };
        return {{"drover", commands}};
    }
};

} // namespace

void addCommands() {
    new Commands;
}

} // namespace drover::acore
