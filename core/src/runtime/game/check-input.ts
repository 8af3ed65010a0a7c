// A game's calls are checked as a scenario's file is, and before anything changes, so a refusal leaves the crowd as it was.
import type { z } from 'zod'
import { DroverError, type Problem } from '../../problems/index.ts'
import { checkValue, valueOrThrow } from '../../settings/index.ts'
import {
  actorSchema,
  checkActor,
  checkActorNames,
  checkEvent,
  doorFaults,
  eventSchema,
  memberIds,
  roleFaults,
  sourceFaults,
  subjectKeyOf,
  type Report,
  type ScenarioActor,
  type ScenarioEvent,
} from '../commands/index.ts'
import type { Actor, Roster, World } from '../crowd/index.ts'

type Fault = Omit<Problem, 'severity'>

export function checkedEntry(
  given: unknown,
  isExternal: boolean,
  world: World,
  roster: Roster,
): ScenarioActor {
  const entry = parsed(given, actorSchema, 'an actor')
  return unlessFaulty(entry, roleFaults(entry, world.tuning), (report) => {
    const taken = [entry.id, ...memberIds(entry)].find((id) => roster.membersOf(id).length > 0)
    if (taken !== undefined)
      report(
        ['id'],
        'repeated-id',
        `There is already an actor "${taken}".`,
        'Remove it first, or use another id.',
      )
    if (entry.kind === 'player' && !isExternal && !world.level.collision.hasPhysics) {
      const remedy = 'Move it yourself, by adding it with { external: true }, or load the level with physics.'
      report(
        ['kind'],
        'no-physics',
        `"${entry.id}" is a player, and the level has no physics to move it.`,
        remedy,
      )
    }
    checkActor(entry, (name) => roster.entryOf(name), report)
  })
}

export function checkedCommand(given: unknown, world: World, roster: Roster): ScenarioEvent {
  if (isObject(given) && 'atMs' in given) {
    const remedy = 'Leave it out, and apply the command when its time comes.'
    throw new DroverError({
      code: 'unknown-key',
      path: ['atMs'],
      message: 'A command takes no "atMs".',
      remedy,
    })
  }
  const command = parsed(isObject(given) ? withTimes(given) : given, eventSchema, 'a command')
  const faults = [...sourceFaults(command, world.tuning), ...doorFaults(command, world.level.markup.doors)]
  return unlessFaulty(command, faults, (report) => {
    const entryOf = (name: string): ScenarioActor | undefined => roster.entryOf(name)
    checkActorNames(command, { entryOf, known: () => roster.names, groupKey: subjectKeyOf(command) }, report)
    checkEvent(command, entryOf, report)
    if (command.type === 'input' && roster.membersOf(command.actor).some(({ isExternal }) => isExternal))
      report(
        ['actor'],
        'wrong-kind',
        `The game moves "${command.actor}", so keys would do nothing.`,
        'Call its setPosition.',
      )
  })
}

/** A leader or an owner may be added after those who name it, so this waits until the crowd is next used. */
export function checkHeads(newcomers: readonly Actor[], roster: Roster): void {
  const names = {
    entryOf: (name: string) => roster.entryOf(name),
    known: () => roster.names,
    groupKey: undefined,
  }
  unlessFaulty(undefined, [], (report) => {
    for (const { id, placement } of newcomers) {
      checkActorNames(placement.entry, names, (path, code, message, remedy) =>
        report(path, code, `The ${path[0]!} of "${id}": ${message}`, remedy),
      )
    }
  })
}

export function checkPoint(point: unknown, subject: string): void {
  const numbers = Array.isArray(point) || ArrayBuffer.isView(point) ? [...(point as unknown[])] : undefined
  if (numbers?.length === 3 && numbers.every(Number.isFinite)) return
  const message = `${subject} cannot be ${numbers ? `[${numbers.join(', ')}]` : JSON.stringify(point)}.`
  throw new DroverError({ code: 'bad-value', message, remedy: 'Give [x, y, z], of three finite numbers.' })
}

/** A game works its durations out, and a fraction of a millisecond is no mistake there. */
function withTimes(given: { durationMs?: unknown }): object {
  const { durationMs } = given
  return { ...given, atMs: 0, ...(typeof durationMs === 'number' && { durationMs: Math.round(durationMs) }) }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

const parsed = <Schema extends z.ZodType>(given: unknown, schema: Schema, whole: string): z.output<Schema> =>
  valueOrThrow(checkValue(given, schema, whole))

function unlessFaulty<Value>(value: Value, faults: Fault[], check: (report: Report) => void): Value {
  check((path, code, message, remedy) => faults.push({ path, code, message, remedy }))
  if (faults.length > 0) throw new DroverError(faults)
  return value
}
