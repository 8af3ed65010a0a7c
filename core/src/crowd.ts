// The `@drover/core/crowd` entry: the whole runtime. The simulation is played through this and nothing else.
export { TICK_MS, type ActorEntry, type ActorKind, type Command } from './runtime/commands/index.ts'
export type { CrowdEvent, CrowdEventOf, StepKind } from './runtime/events/index.ts'
export type { CrowdActor } from './runtime/game/crowd-actor.ts'
export { Crowd, type AddOptions, type CrowdOptions } from './runtime/game/crowd.ts'
export type { GameBehaviour, MoveIntent } from './runtime/game/game-behaviour.ts'
export { loadLevel, type LoadLevelOptions } from './runtime/navigation/level-file.ts'
export type { Level } from './runtime/navigation/level.ts'
export type { Door, Markup, NamedPlace, Zone } from './runtime/navigation/markup.ts'
