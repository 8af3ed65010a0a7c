import { z } from 'zod'
import { choiceSetting, labelled, settingGroup, switchSetting } from '../../settings/index.ts'
import { count, milliseconds, yards } from './measures.ts'
import { sourceName } from './sources.ts'

export const ARBITER_MODES = ['off', 'observe', 'opt-in', 'enforce'] as const

/**
 * The stage of adoption: how much of a game the arbiter decides for.
 * @example
 * const mode: ArbiterMode = 'observe'
 * arbiter.setTuning(parseTuning({ arbiter: { mode } }))
 */
export type ArbiterMode = (typeof ARBITER_MODES)[number]

export const arbiterSchema = settingGroup(
  { title: 'Arbiter', help: 'How requests to move an actor are decided.' },
  {
    mode: choiceSetting({
      title: 'Mode',
      help: 'off: the last command wins. observe: the same, noting what would be refused. opt-in: only listed sources are arbitrated. enforce: all are.',
      choices: ARBITER_MODES,
      default: 'enforce',
    }),
    strict: switchSetting({
      title: 'Strict',
      help: 'Under enforce, a direct command is an error instead of a warning.',
      default: false,
    }),
    optIn: labelled(
      { title: 'Opted in', help: 'The sources that are arbitrated in opt-in mode.' },
      z.array(sourceName({ title: 'Source', help: 'A source that goes through the arbiter.' })),
    ).default([]),
    duplicateWindowMs: milliseconds('Duplicate window', 100, 'A repeat within this time is a duplicate.'),
    duplicateYards: yards('Same goal within', 0.3, 'Points this close count as the same goal.', { max: 10 }),
    duplicateHistory: count('Duplicate history', 10, 'How many accepted requests a repeat is held against.'),
    unreachableMemoryMs: milliseconds(
      'Unreachable memory',
      1000,
      'How long a source is refused a goal that it failed on, without another search.',
    ),
    queueTimeoutMs: milliseconds('Queue timeout', 2000, 'A request that has waited this long is dropped.'),
    arrivalYards: yards('Arrival', 0.5, 'An actor this close to its goal has arrived.', {
      min: 0.01,
      max: 10,
    }),
    holdLapseMs: milliseconds(
      'Hold lapse',
      2000,
      'A hold that has arrived ends when not renewed for this long.',
    ),
    resultHistory: count('Results kept', 50, 'How many of the latest results the statistics keep.', {
      min: 0,
    }),
  },
)
