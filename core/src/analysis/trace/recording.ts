import type { ActorKind } from '../../runtime/commands/index.ts'
import { CONTROL_KINDS, type ControlKind } from '../../runtime/status-effects/index.ts'
import type { ClassName, Role } from '../../runtime/tuning/index.ts'
import { vertexAt, type Area, type Vec3 } from '../../space/index.ts'

/**
 * A run as the studio plays it back: plain data and typed arrays, all in the local frame.
 * Frame n shows the world at n × `tickMs`; frame 0 is the start. Its sources and controls are those of the
 * tick that led up to it.
 */
export interface Recording {
  readonly tickMs: number
  readonly frameCount: number
  /** The names that a track's `sources` index. */
  readonly sources: readonly string[]
  readonly actors: readonly ActorTrack[]
  readonly hazards: readonly Area[]
  /** A shout is over at once: its `untilMs` is when the fear that it cast runs out. */
  readonly shouts: readonly Area[]
  readonly obstacles: readonly Area[]
  /** Each time that a door opened or closed. */
  readonly doors: readonly { readonly door: string; readonly open: boolean; readonly atMs: number }[]
}

/** What an actor may be, beside alive and free to walk. A ghost runs back to its corpse. */
export const CONDITIONS = ['casting', 'dead', 'ghost'] as const

/** In place of a condition: it has left the world, and will be back. */
export const ABSENT = -2

/** One actor, frame by frame. An index of -1 means none. `actorAt` reads one frame of it. */
export interface ActorTrack {
  readonly id: string
  readonly kind: ActorKind
  readonly team: string
  readonly className: ClassName | undefined
  readonly role: Role | undefined
  /** The first frame in which it is in the world: 0, but for a totem that its owner places. */
  readonly firstFrame: number
  /** From then, it is in the world in the frames before this one. */
  readonly presentFrames: number
  /** Three numbers a frame, at the feet. */
  readonly positions: Float32Array
  /** Headings, in radians from +X toward +Z. */
  readonly facings: Float32Array
  /** Into the recording's `sources`. */
  readonly sources: Int16Array
  /** Into `CONTROL_KINDS`. */
  readonly controls: Int8Array
  /** 1 while a fear holds it for a retry. */
  readonly frozen: Uint8Array
  /** In whole percent. It is 0 for the dead, and for a ghost. */
  readonly health: Uint8Array
  /** Into `CONDITIONS`. */
  readonly conditions: Int8Array
  /** Into the recording's `actors`: who cast the fear that is on it. */
  readonly casters: Int32Array
  /** Into the recording's `actors`: whom it is fighting. */
  readonly targets: Int32Array
  /** Every waypoint that the actor was ever given, three numbers each. */
  readonly waypoints: Float32Array
  /** Two numbers a frame: the first waypoint still ahead, and one past the last. */
  readonly pathRanges: Uint32Array
  /** A game logged where it was going, and not by which way: each path is a goal alone. */
  readonly hasOnlyGoals?: boolean
}

export interface ActorSnapshot {
  readonly position: Vec3
  readonly facing: number
  readonly source: string | undefined
  readonly control: ControlKind | undefined
  readonly healthPercent: number
  readonly condition: (typeof CONDITIONS)[number] | undefined
  readonly caster: ActorTrack | undefined
  readonly target: ActorTrack | undefined
  /** The waypoints still ahead, three numbers each. */
  readonly path: Float32Array
}

/** One actor in one frame, or undefined while it is not in the world. */
export function actorAt(recording: Recording, track: ActorTrack, frame: number): ActorSnapshot | undefined {
  if (frame < track.firstFrame || frame >= track.presentFrames || track.conditions[frame] === ABSENT)
    return undefined
  return {
    position: vertexAt(track.positions, frame),
    facing: track.facings[frame]!,
    source: recording.sources[track.sources[frame]!],
    control: CONTROL_KINDS[track.controls[frame]!],
    healthPercent: track.health[frame]!,
    condition: CONDITIONS[track.conditions[frame]!],
    caster: recording.actors[track.casters[frame]!],
    target: recording.actors[track.targets[frame]!],
    path: track.waypoints.subarray(track.pathRanges[frame * 2]! * 3, track.pathRanges[frame * 2 + 1]! * 3),
  }
}
