import { expect, test, vi } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { levelOf } from '../../testing/index.ts'
import { CLASS_NAMES } from '../tuning/index.ts'
import { cuesOf } from './cues.ts'

vi.mock('./cues.ts', { spy: true })

const field = await levelOf([FIELD])
const at = (atMs, type, fields) => ({ atMs, type, ...fields })

/** Each cue comes and goes. */
const EVENTS = [
  at(300, 'obstacle', { position: [8, 0, 0], radiusYards: 2, durationMs: 2000 }),
  at(700, 'post', { actor: 'bot-1', point: [-5, 0, 8] }),
  at(2000, 'order', { leader: 'lead', order: 'wedge' }),
  at(3000, 'order', { leader: 'lead', order: 'stack' }),
  at(3500, 'order', { leader: 'lead', order: 'follow' }),
  at(4000, 'attack', { actor: 'boar', target: 'bot-2' }),
  at(5000, 'hazard', { under: 'bot-1', durationMs: 1500 }),
  at(6000, 'cast', { caster: 'boar', durationMs: 2000 }),
  at(7000, 'damage', { target: 'bot-2', percent: 80 }),
  at(7500, 'aura', { aura: 'stun', target: 'bot-1', durationMs: 700 }),
  at(8000, 'heal', { target: 'bot-2', percent: 80 }),
  at(8500, 'death', { actor: 'bot-3' }),
  at(10_000, 'death', { actor: 'boar' }),
]

test.each(CLASS_NAMES)(
  'a party of the %s class runs the same as if no behaviour ever slept',
  async (name) => {
    const scenario = {
      durationMs: 18_000,
      events: EVENTS,
      actors: [
        bot('lead', 0, 0, { class: name, quest: [[25, 0, 0]] }),
        bot('bot', -4, 0, { class: name, leader: 'lead', count: 3, graveyard: [10, 0, -10] }),
        npc('boar', 30, 25, { class: 'warrior' }),
      ],
    }
    const sleeping = await play(field, scenario)
    vi.mocked(cuesOf).mockClear().mockReturnValue(-1)
    const waking = await play(field, scenario)
    expect(cuesOf).toHaveBeenCalled()
    vi.mocked(cuesOf).mockReset()
    expect(sleeping.traceHash).toBe(waking.traceHash)
  },
)
