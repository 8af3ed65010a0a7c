// The C++ kit decides as the core does. Its replay program runs under the address and undefined-behaviour sanitizers.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { defaultTuning, parseTuning } from '@drover/core'
import { exporterOf } from '@drover/core/internal/exporters'
import { FAILURES_REMEMBERED } from '@drover/core/internal/runtime/arbiter'
import { ODD_TUNING, ODD_WORDS } from '@drover/core/internal/testing'
import { ADDRESS_AND_UNDEFINED, compile, KIT, sharedScratch } from './testing/cpp-kit/compiler.ts'
import { OPEN_GROUND, orderFlee, orderFlight } from './testing/cpp-kit/flight.ts'
import { Puppet } from './testing/cpp-kit/puppet.ts'
import { addFlight, addRequests, randomTuning } from './testing/cpp-kit/random-scripts.ts'
import { bytes, confOf, fromReal, Script } from './testing/cpp-kit/script.ts'

const SEQUENCES = 2000
const YARDS = { axes: 'y-up', worldUnitsPerYard: 1 }
const folder = sharedScratch()
const program = join(folder, 'replay')
beforeAll(() => compile(KIT, ...ADDRESS_AND_UNDEFINED, 'tests/replay.cpp', '-o', program), 300_000)

/** The kit passes over the rest, which takes most of the time to read. */
const kitLinesOf = (conf) => conf.replace(/^(#|Drover\.(Classes|Behaviours|Rules)).*\n+/gm, '')

async function giveConf(script, tuning) {
  script.say('loaded')
  script.order('conf', bytes(kitLinesOf(await confOf(tuning))))
}

describe('seeded sequences', () => {
  const tunings = [defaultTuning, ...Array.from({ length: 36 }, (_, seed) => randomTuning(seed))]

  async function played(add, count, { ours = tunings, theirs = ours } = {}) {
    const script = new Script()
    for (const tuning of theirs) await giveConf(script, tuning)
    for (let seed = 0; seed < count; seed++) add(script, ours, seed)
    script.orders.push('allocations')
    const answers = await script.play(program)
    return { answers, difference: script.differenceIn(answers), words: new Set(answers.join(' ').split(' ')) }
  }

  it('of requests get the same decisions, and none allocates', async () => {
    const { answers, difference, words } = await played(addRequests, SEQUENCES)
    expect(difference).toBeUndefined()
    const outcomes = ['accepted', 'queued', 'controlled', 'outranked', 'duplicate', 'unreachable', 'invalid']
    const endings = ['arrived', 'cancelled', 'displaced', 'target-gone', 'path-lost', 'lapsed', 'timed-out']
    expect([...outcomes, ...endings].filter((word) => !words.has(word))).toEqual([])

    const [inDecisions, inAll] = answers.at(-2).split(' ').map(Number)
    expect(inDecisions).toBe(0)
    expect(inAll).toBeGreaterThan(SEQUENCES)
  })

  it('of flights get the same legs, bit for bit', async () => {
    const { difference, words } = await played(addFlight, SEQUENCES)
    expect(difference).toBeUndefined()
    const bands = ['near', 'quiet', 'far', 'sourceless']
    const outcomes = [
      'moving',
      'no-navigation',
      'unsafe-projection',
      'no-sight',
      'no-path',
      'too-short',
      'too-long',
    ]
    expect([...bands, ...outcomes].filter((word) => !words.has(word))).toEqual([])
  })

  it.each(
    [
      [addRequests, 'arbiter', 'duplicateWindowMs', -1],
      [addRequests, 'arbiter', 'unreachableMemoryMs', 1],
      [addRequests, 'arbiter', 'duplicateYards', 0.01],
      [addFlight, 'fear', 'eyeHeightYards', 1e-12],
      [addFlight, 'fear', 'failuresBeforeFallback', 1],
    ].map(([add, section, key, nudge]) => ({ add, section, key, nudge })),
  )('are told apart if the kit has $key off by $nudge', async ({ add, section, key, nudge }) => {
    const theirs = [parseTuning({ [section]: { [key]: defaultTuning[section][key] + nudge } })]
    expect((await played(add, 150, { ours: [defaultTuning], theirs })).difference).toBeDefined()
  })
})

describe('sequences that chance seldom makes', () => {
  /** Gives the kit's answer to the last order, once all agree with the core's. */
  async function lastAnswer(changes, play) {
    const [script, tuning] = [new Script(), parseTuning(changes)]
    await giveConf(script, tuning)
    script.order('tuning', 0)
    const puppet = new Puppet(script, tuning, YARDS)
    play(puppet, (source, x, hold) =>
      puppet.ask('request', { source, goal: { kind: 'point', point: [x, 0, 9] }, hold, tag: x }),
    )
    const answers = await script.play(program)
    expect(script.differenceIn(answers)).toBeUndefined()
    return answers.at(-2)
  }

  it('forget the oldest of too many failed goals', async () => {
    const answer = await lastAnswer({}, (puppet, ask) => {
      puppet.setRoutes(false)
      for (let x = 0; x <= FAILURES_REMEMBERED; x++) ask('QUEST', x)
      puppet.setRoutes(true)
      for (const x of [1, 0]) ask('QUEST', x)
    })
    expect(answer).toContain('gave accepted')
  })

  it('move the highest of the queue up before the oldest', async () => {
    const answer = await lastAnswer({ priorities: { QUEST: 30, FOLLOW: 155 } }, (puppet, ask) => {
      for (const source of ['QUEST', 'LOOT', 'KITING', 'FOLLOW']) ask(source, 1)
      puppet.cancel('KITING')
    })
    expect(answer).toContain('active FOLLOW')
  })

  it('renew a hold that stopped short, once the actor stands on its goal', async () => {
    const answer = await lastAnswer({}, (puppet, ask) => {
      ask('QUEST', 1, true)
      puppet.setStatus('idle')
      puppet.update()
      puppet.place([1, 0, 9])
      puppet.setTime(500)
      ask('QUEST', 1, true)
    })
    expect(answer).toMatch(/^result 1 QUEST accepted/)
  })
})

describe.each([
  ['the defaults', defaultTuning, 'y-up'],
  ["a server's tuning with sources of its own", ODD_TUNING, 'wow'],
])('the conformance cases of %s', async (_, tuning, axes) => {
  const input = { fileName: 'cases', project: { world: { axes } }, tuning: () => tuning }
  const cases = JSON.parse((await exporterOf('conformance').export(input)).cases)

  /** Gives a function that puts the tuning in force, with some changes. */
  function tunerOf(script) {
    const given = []
    return async (changes) => {
      const key = JSON.stringify(changes)
      const changed = { ...tuning }
      for (const [section, values] of Object.entries(changes))
        changed[section] = { ...tuning[section], ...values }
      if (!given.includes(key)) await giveConf(script, changed).then(() => given.push(key))
      script.order('tuning', given.indexOf(key))
      return changed
    }
  }

  it('are met by the arbiter', async () => {
    const script = new Script()
    const tune = tunerOf(script)
    const others = Object.keys(cases.others)
    const taken = []
    for (const { name, mode, priorities, steps } of cases.arbiterCases) {
      const puppet = new Puppet(script, await tune({ arbiter: { mode }, priorities }), cases.world)
      for (const [index, id] of others.entries()) puppet.placeOther(String(index), cases.others[id])
      const from = script.orders.length
      for (const step of steps) taken.push({ name, mode, step, from, at: take(puppet, step, others) })
    }
    const answers = await script.play(program)
    const wrong = taken.filter(({ step, from, at }) => {
      const [outcome, active] = [/gave (\S+)/, /active (\S+)/].map((word) => word.exec(answers[at])?.[1])
      const walks =
        answers
          .slice(from, at + 1)
          .join(' ')
          .split('start ').length - 1
      return (
        outcome !== step.expect.outcome ||
        active !== (step.expect.active ?? '-') ||
        walks !== step.expect.walks
      )
    })
    expect(taken.length).toBeGreaterThan(1000)
    expect(wrong).toEqual([])
  })

  it('are met by the fear planner', async () => {
    const grounds = {
      'no-ground': { snap: undefined },
      'no-sight': { hasSight: false },
      'no-path': { pathShare: 0 },
      'partial-path': { pathShare: 0.5 },
    }
    const script = new Script()
    const tune = tunerOf(script)
    const orders = []
    for (const { seed, ground, fear, situation } of cases.fearCases) {
      await tune({ fear })
      orderFlight(script, cases.world, seed, situation)
      orders.push(orderFlee(script, situation, { ...OPEN_GROUND, ...grounds[ground] }))
    }
    const answers = await script.play(program)
    const decisions = orders.map((at) => {
      const [band, outcome, ...rest] = /decided (.*?)( path .*)?$/.exec(answers[at])[1].split(' ')
      const [drawnYards, x, y, z, nextDecisionAtMs, ...goal] = rest.map((word) =>
        word[0] === '#' ? fromReal(word) : Number(word),
      )
      return {
        band,
        outcome,
        drawnYards,
        candidate: [x, y, z],
        nextDecisionAtMs,
        goal: goal.length > 0 ? goal : undefined,
      }
    })
    expect(decisions.length).toBeGreaterThan(100)
    expect(decisions).toEqual(cases.fearCases.map((each) => each.expect))
  })
})

/** Gives the index of the step's last order. */
function take(puppet, step, others) {
  const { source, point, goal, force, hold } = step
  puppet.setTime(step.atMs)
  puppet.setRoutes(!step.unreachable)
  if (step.do === 'request') {
    const to = goal ? { ...goal, targetId: String(others.indexOf(goal.targetId)) } : { kind: 'point', point }
    return puppet.ask('request', { source, goal: to, force, hold, tag: 0 })
  }
  if (step.do === 'cancel') return puppet.cancel(source)
  if (step.do === 'control' || step.do === 'release') puppet.setControlled(step.do === 'control')
  if (step.do === 'control') return puppet.yieldToControl()
  if (step.do === 'arrive' || step.do === 'lose') puppet.setStatus(step.do === 'lose' ? 'lost' : 'idle')
  if (step.do === 'remove') puppet.placeOther(String(others.indexOf(step.actor)), undefined)
  return puppet.update()
}

// The program's own locale writes 1.234,5.
describe('the conf loader', async () => {
  const CONF = await confOf(ODD_TUNING)

  /** Reloads each file in turn. Gives what the loader said of each, and the tuning in force after it. */
  async function reloaded(...contents) {
    const script = new Script()
    for (const [index, content] of contents.entries()) {
      const file = join(folder, `${index}.conf`)
      if (content !== undefined) writeFileSync(file, content)
      script.order('reload', bytes(content === undefined ? folder : file))
      script.order('tuned')
    }
    const answers = await script.play(program)
    return contents.map((_, index) => ({
      said: answers[2 * index].replaceAll(`${folder}/${index}.conf`, 'FILE'),
      tuned: answers[2 * index + 1],
    }))
  }

  it('reads an export as people save it', async () => {
    const [clean, ...others] = await reloaded(
      CONF,
      `\uFEFF${CONF.replace(/^[^]*?(?=Drover\.Sources)/, '').replaceAll('\n', '\r\n')}`,
      CONF.replaceAll('\n', '\r').trimEnd(),
      CONF.replaceAll('"', ''),
      CONF.replaceAll('"', "'"),
      CONF.replace(/"(.*)"/g, '“$1”').replaceAll(' = ', '\u00A0=\u00A0'),
      CONF.replace(/^(Drover\S*) = ([^"\n]*)$/gm, '\t$1="$2"  # why'),
      CONF.toLowerCase(),
      CONF.replace('Strict = 1', 'Strict = Yes').replace('KITING,NULL', ' KITING , NULL,'),
      Buffer.concat([Buffer.from('Motd = "caf\xe9"\nPlayerLimit = 1000\n', 'latin1'), Buffer.from(CONF)]),
    )
    const [mode, strict, duplicateYards, quietMinYards, reach, ...table] = clean.tuned.split(' ')
    expect(clean.said).toBe('loaded')
    expect([mode, strict, ...[duplicateYards, quietMinYards, reach].map(fromReal)]).toEqual([
      '2',
      '1',
      0.3,
      20.5,
      1.5,
    ])
    expect(table).toEqual([
      ...Object.entries(ODD_TUNING.priorities).flat().map(String),
      'opted-in',
      'KITING',
      'NULL',
    ])
    for (const other of others) expect(other).toEqual(clean)
  })

  it("gives what is left out its default, or its profile's", async () => {
    const sparse = {
      sources: { ESCORT: { priority: 7 } },
      withoutSources: ['IDLE'],
      fear: { profile: 'azerothcore' },
    }
    const [whole, short] = await reloaded(
      await confOf(parseTuning(sparse)),
      'Drover.Sources.ESCORT.Priority = 7\nDrover.WithoutSources = IDLE\nDrover.Fear.Profile = azerothcore',
    )
    expect(short).toEqual(whole)
    expect(short.tuned).toContain('EXPLORATION 10 ESCORT 7')
  })

  it('heeds the first of two lines, and says so', async () => {
    const [{ said, tuned }] = await reloaded('Drover.Priorities.LOOT = 1\nDrover.Priorities.LOOT = 2')
    expect(said).toMatch(/^loaded \| FILE:2: warning: .* Line 1 counts/)
    expect(tuned).toContain('LOOT 1 ')
  })

  it('names the line, the cause and the remedy of each fault, and keeps the tuning in force', async () => {
    const lines = {
      'Drover.Arbiter.DuplicateYards = 0,3': 'cannot be "0,3". Give a number from 0 to 10, with no comma',
      'Drover.Arbiter.HoldLapseMs = 1.5': 'Give a whole number from 0 to 60000.',
      'Drover.Fear.QuietMaxYards = 43 yd': 'cannot be "43 yd"',
      'Drover.Fear.QuietMaxYards = nan': 'cannot be "nan"',
      'Drover.Fear.QuietMaxYards = 1e999': 'cannot be "1e999"',
      'Drover.Fear.RetryMs =': 'cannot be ""',
      'Drover.Priorities.KITING = 256': 'from 0 to 255',
      'Drover.Arbiter.Mode = "enforced"': 'Give one of: off, observe, opt-in, enforce.',
      'Drover.Arbiter.Strict = 2': 'Give 1 or 0.',
      'Drover.Fear.QuiteMinYards = 20': 'Did you mean Drover.Fear.QuietMinYards?',
      'Drover.Arbitre.Mode = off': 'Did you mean Drover.Arbiter.Mode?',
      'Drover.Priorities.KITTING = 20': 'There is no source "KITTING". Did you mean KITING?',
      'Drover.Arbiter.OptIn = "QUEST,SOMETHING_ELSE"':
        'Declare it as Drover.Sources.SOMETHING_ELSE.Priority.',
      'Drover.Sources.QUEST.Priority = 1': 'QUEST is a built-in source.',
      'Drover.Sources..Priority = 1': 'cannot name a source',
      'Drover.Fear.QuietMaxYards = 28': 'QuietMinYards must be less than QuietMaxYards.',
      'Drover.Fear.WaitMinMs = 2000': 'WaitMinMs must be at most WaitMaxMs.',
      'Drover.Arbiter.Mode off': 'Write it as Key = value.',
      'Drover.FormatVersion = 2': 'cannot be "2"',
    }
    const files = [
      ['PlayerLimit = 1000', 'It holds no tuning'],
      [Buffer.from(`\uFEFF${CONF}`, 'utf16le'), 'Save it as UTF-8.'],
      ['#'.repeat(5 << 20), 'It is over 4 MB'],
      [undefined, 'It cannot be read.'],
    ]
    const texts = Object.keys(lines).map((line) => `# mine\r\nDrover.Priorities.LOOT = 1\r\n${line}\r\n`)
    const [good, ...bad] = await reloaded(CONF, ...texts, ...files.map(([content]) => content))
    for (const [index, message] of [...Object.values(lines), ...files.map((file) => file[1])].entries()) {
      expect(bad[index].said).toMatch(index < texts.length ? /^refused \| FILE:3: error: [^|]*$/ : /^refused/)
      expect(bad[index].said).toContain(message)
      expect(bad[index].tuned).toBe(good.tuned)
    }
  })
})

it('the recorder keeps any name as text, and any number as JSON has it', async () => {
  const script = new Script()
  script.order('record', bytes(ODD_WORDS), 1_234_567, [-17066.66666, -0.00001, 1234.05])
  expect(JSON.parse((await script.play(program))[0])).toEqual({
    ...{ type: 'position', atMs: 1_234_567, actor: ODD_WORDS, position: [-17066.6667, 0, 1234.05] },
    ...{ control: 'root', by: 'dash' },
  })
})
