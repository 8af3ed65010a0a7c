import { FIELD } from '../../../analysis/testing/play.ts'
import { Crowd, loadLevel } from '../../../crowd.ts'
import { parseTuning } from '../../../index.ts'
import { levelOf } from '../../../testing/index.ts'
import { levelDataOf, writeLevelFile } from '../../navigation/index.ts'

export const fileOf = async (solids = [FIELD], settings = {}) =>
  writeLevelFile(levelDataOf(await levelOf(solids, settings)))

/** Open ground, as a game loads it. */
export const field = await loadLevel(await fileOf())

export const crowdOf = (options = {}) => new Crowd({ level: field, tuning: parseTuning({}), ...options })

export const go = (actor, point, source = 'QUEST') => ({ type: 'request', actor, source, point })

export function eventsOf(crowd, types) {
  const events = []
  crowd.listen((event) => events.push(event), types)
  return events
}
