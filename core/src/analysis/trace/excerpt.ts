import type { Area } from '../../space/index.ts'
import type { ActorTrack, Recording } from './recording.ts'

/** The last frames of a recording as one of their own, with its times counted from the first. It is a copy. */
export function lastFrames(recording: Recording, count: number): Recording {
  const first = Math.max(0, recording.frameCount - count)
  const shiftMs = first * recording.tickMs
  const shifted = (areas: readonly Area[]): Area[] =>
    areas.map((area) => ({ ...area, fromMs: area.fromMs - shiftMs, untilMs: area.untilMs - shiftMs }))
  return {
    ...recording,
    frameCount: recording.frameCount - first,
    actors: recording.actors.map((track) => framesOf(track, first, recording.frameCount)),
    hazards: shifted(recording.hazards),
    shouts: shifted(recording.shouts),
    obstacles: shifted(recording.obstacles),
    doors: recording.doors.map((door) => ({ ...door, atMs: door.atMs - shiftMs })),
  }
}

function framesOf(track: ActorTrack, first: number, end: number): ActorTrack {
  const firstWaypoint = track.pathRanges[first * 2]!
  return {
    ...track,
    firstFrame: Math.max(0, track.firstFrame - first),
    presentFrames: Math.max(0, track.presentFrames - first),
    positions: track.positions.slice(first * 3, end * 3),
    facings: track.facings.slice(first, end),
    sources: track.sources.slice(first, end),
    controls: track.controls.slice(first, end),
    frozen: track.frozen.slice(first, end),
    health: track.health.slice(first, end),
    conditions: track.conditions.slice(first, end),
    casters: track.casters.slice(first, end),
    targets: track.targets.slice(first, end),
    waypoints: track.waypoints.slice(firstWaypoint * 3),
    pathRanges: track.pathRanges.slice(first * 2, end * 2).map((index) => Math.max(0, index - firstWaypoint)),
  }
}
