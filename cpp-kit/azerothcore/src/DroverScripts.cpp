// Where the server calls the module.
#include "DroverActor.h"
#include "DroverCommands.h"
#include "DroverConf.h"
#include "DroverFear.h"
#include "DroverRecording.h"

#include "Player.h"
#include "PlayerScript.h"
#include "UnitScript.h"
#include "WorldScript.h"

namespace drover::acore {
namespace {

/// A bot is recorded whether or not its code uses an arbiter yet.
bool isBotToRecord(const Unit& unit) {
    const auto recording = unit.IsPlayer() ? Recording::current() : nullptr;
    return recording && recording->covers(unit) && isBot(unit);
}

class UnitHooks final : public UnitScript {
public:
    UnitHooks() : UnitScript("DroverUnits", true, {UNITHOOK_ON_UNIT_UPDATE}) {}

    void OnUnitUpdate(Unit* unit, uint32 /*diff*/) override {
        if (Actor* actor = isBotToRecord(*unit) ? &Actor::of(*unit) : Actor::find(*unit)) actor->update();
    }
};

class PlayerHooks final : public PlayerScript {
public:
    PlayerHooks() : PlayerScript("DroverPlayers", {PLAYERHOOK_ON_BEFORE_TELEPORT}) {}

    /// A bot may finish a teleport between two updates.
    bool OnPlayerBeforeTeleport(Player* player, uint32 /*map*/, float /*x*/, float /*y*/, float /*z*/,
                                float /*orientation*/, uint32 /*options*/, Unit* /*target*/) override {
        if (Actor* actor = Actor::find(*player)) actor->track().leave();
        return true;
    }
};

class WorldHooks final : public WorldScript {
public:
    WorldHooks()
        : WorldScript("DroverWorld",
                      {WORLDHOOK_ON_AFTER_CONFIG_LOAD, WORLDHOOK_ON_UPDATE, WORLDHOOK_ON_SHUTDOWN}) {}

    void OnAfterConfigLoad(bool /*reload*/) override { reloadServerTuning(); }
    void OnShutdown() override { Recording::stop(); }

    void OnUpdate(uint32 /*diff*/) override {
        if (const auto recording = Recording::current(); recording && recording->isOver()) Recording::stop();
    }
};

} // namespace
} // namespace drover::acore

/// The server makes this name from the module's folder, which must be `mod-drover`.
void Addmod_droverScripts() {
    new drover::acore::UnitHooks;
    new drover::acore::PlayerHooks;
    new drover::acore::WorldHooks;
    drover::acore::addCommands();
}

/// For a patched FleeingMovementGenerator, as the README shows. It stands here because this file is always
/// linked.
uint32 DroverFleeOneLeg(Unit* unit, ObjectGuid caster) {
    return uint32(drover::acore::fleeOneLeg(*unit, caster));
}
