import { describe, expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { isRecording, reviewRecording } from './index.ts'
import { along, fileOf, review } from './testing/recordings.ts'

// No two of its axes are alike, and it does not hold the origin.
const level = await levelOf([box([10, 1, -70], [60, 2, -40]), ramp([30, 2, -70], [60, 8, -60], '+x')])

const walk = along(
  [
    [15, 2, -65],
    [30, 2, -65],
    [55, 7, -65],
  ],
  5,
)
/** Zoë teleports at 3.95 s. */
const ROWS = Array.from({ length: 160 }, (_, tick) => [
  [tick * 50, 'guard', ...walk(tick / 20)],
  [tick * 50, 'Zoë', tick < 80 ? 12.25 : 42.5, 2, -45 - tick / 100],
]).flat()
const HEADER = ['atMs', 'actor', 'x', 'y', 'z']
const cellOf = (value) => (typeof value === 'number' ? String(Number(value.toFixed(3))) : value)
const textOf = (rows, delimiter = ',', header = HEADER) =>
  `${[header, ...rows].map((row) => row.map(cellOf).join(delimiter)).join('\n')}\n`
const CLEAN = textOf(ROWS)
const TRACE = ROWS.map(
  ([atMs, actor, ...position]) =>
    `${JSON.stringify({ type: 'position', atMs, actor, position: position.map((value) => Number(cellOf(value))) })}\n`,
).join('')
const inSeconds = (title) =>
  textOf(
    ROWS.map(([ms, ...rest]) => [ms / 1000, ...rest]),
    ',',
    [title, ...HEADER.slice(1)],
  )
const placed = (change) => textOf(ROWS.map(([ms, actor, ...position]) => [ms, actor, ...change(position)]))

const verdictOf = ({ actors, durationMs, metrics, problems, notChecked }) => ({
  actors,
  durationMs,
  metrics,
  problems,
  notChecked,
})
const clean = verdictOf(await review(level, CLEAN))

test('the clean file has its one problem', () => {
  expect(clean).toMatchObject({
    actors: 2,
    durationMs: 7950,
    problems: [{ code: 'teleport', actor: 'Zoë', atMs: 3950, position: [12.25, 2, -45.79] }],
  })
})

describe('the same verdict', () => {
  test.each([
    ['as a trace', TRACE],
    [
      'as a trace under a title, with records of another program',
      `Log of 3 May\n{"type":"fps","value":60}\n${TRACE}`,
    ],
    ['with semicolons and decimal commas', textOf(ROWS, ';').replaceAll('.', ',')],
    ['with tabs', textOf(ROWS, '\t')],
    ['with bars', textOf(ROWS, ' | ')],
    ['in padded columns', textOf(ROWS, '   ')],
    ['with every cell quoted', CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ['with its thousands marked', CLEAN.replace(/^(\d)(\d{3}),/gm, '"$1,$2",')],
    ['with CRLF and a byte-order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16', new Uint8Array(Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'))],
    ['in Windows-1252', new Uint8Array(Buffer.from(CLEAN, 'latin1'))],
    ['with its header in capitals', textOf(ROWS, ',', ['ATMS', 'ACTOR', 'X', 'Y', 'Z'])],
    ['with other titles', textOf(ROWS, ',', ['Time (ms)', 'entity_id', 'pos.x', 'pos.y', 'pos.z'])],
    [
      'with its columns in another order, among others',
      textOf(
        ROWS.map(([ms, actor, x, y, z]) => [z, '"a, b\nc"', actor, x, 0, y, ms]),
        ',',
        ['z', 'note', 'actor', 'x', 'id', 'y', 'atMs'],
      ),
    ],
    [
      'under a title, with comments and blank rows',
      `Playtest, 3 May\n\n${CLEAN.replace('\n1000,', '\n# pause\n,,,,\n\n1000,')}`,
    ],
    ['in seconds', inSeconds('time_s')],
    ['backward', textOf(ROWS.toReversed())],
    [
      'as one log for each actor, joined',
      ['guard', 'Zoë'].map((actor) => textOf(ROWS.filter((row) => row[1] === actor))).join(''),
    ],
    ['with each row twice', textOf(ROWS.flatMap((row) => [row, row]))],
    ['with no last line break', CLEAN.trimEnd()],
  ])('%s', async (_, contents) => {
    for (const chunkBytes of [999, 1 << 16]) {
      const result = await reviewRecording(level, defaultTuning, fileOf(contents, chunkBytes))
      expect([verdictOf(result), result.warnings]).toEqual([clean, []])
    }
  })

  test('in a unit that the option gives', async () => {
    expect(verdictOf(await review(level, inSeconds('Time'), { timeUnit: 's' }))).toEqual(clean)
  })

  test.each([
    ['CSV', CLEAN],
    ['trace', TRACE],
  ])('wherever a crash cuts the last line of a %s', async (_, text) => {
    const lastLine = text.lastIndexOf('\n', text.length - 2) + 1
    for (let end = lastLine + 1; end < text.length; end++)
      expect((await review(level, `${text.slice(0, end)}\0\0`)).problems).toEqual(clean.problems)
    expect((await review(level, text.slice(0, -6))).warnings).toMatchObject([
      { code: 'cut-off', line: text.split('\n').length - 1 },
    ])
  })
})

test('a row with no position at all takes its actor away', async () => {
  expect((await review(level, CLEAN.replace(/^3950,Zoë.*/m, '3950,Zoë,,,'))).problems).toEqual([])
})

test('a clock that starts late gives times on that clock', async () => {
  const { startMs, durationMs, problems } = await review(
    level,
    textOf(ROWS.map(([ms, ...rest]) => [ms + 1.7e12, ...rest])),
  )
  expect([startMs, durationMs, problems[0].atMs]).toEqual([1.7e12, 7950, 1.7e12 + 3950])
})

test.each([
  ['an empty file', '', 'no header'],
  ['a header alone', textOf([]), 'no positions'],
  [
    'a missing column',
    CLEAN.replace(',z', ',w'),
    'log:1: The header "atMs, actor, x, y, w" has no column for z',
  ],
  ['a column twice', CLEAN.replace(',z', ',z,X'), 'two columns named "x"'],
  ['a time of no unit', inSeconds('time'), '--time-unit'],
  ['a word for a number', CLEAN.replace('50,guard,15.25', '50,guard,NaN'), 'log:4: "x" is "NaN"'],
  ['an empty number', CLEAN.replace('50,guard,15.25', '50,guard,'), 'log:4: This row has no "x"'],
  ['decimal commas between commas', CLEAN.replaceAll('.', ','), 'decimal commas'],
  ['an open quote', CLEAN.replace('50,guard', '50,"guard'), 'log:4: A quote in this row is not closed'],
  ['a broken record', TRACE.replace('"atMs":50,', '"atMs":50,,'), 'log:3: This line is not a JSON object'],
  [
    'a record with two coordinates',
    TRACE.replace('[15.25,2,', '[15.25,'),
    'log:3: In this position record, "position" is wrong',
  ],
  ['two actors of one name', CLEAN.replaceAll('Zoë', 'guard'), '"guard" is in two places at once'],
  ['seconds under atMs', inSeconds('atMs'), 'look like seconds'],
  ['milliseconds under seconds', CLEAN.replace('atMs', 'seconds'), 'If they are milliseconds'],
  [
    'Z for up',
    placed(([x, y, z]) => [x, -z, y]),
    'none is on or near the navmesh. 100% would fit in the axis order x, z, -y.',
  ],
  ['a mirrored axis', placed(([x, y, z]) => [x, y, -z]), 'in the axis order x, y, -z.'],
  [
    'centimetres',
    placed((position) => position.map((value) => value * 91.44)),
    'at a scale of 0.01094 (as from centimetres).',
  ],
  [
    "Unreal's axes and unit",
    placed(([x, y, z]) => [100 * x, 100 * z, 100 * y]),
    'in the axis order x, z, y and at a scale of 0.01.',
  ],
  ['the height of the eyes', placed(([x, y, z]) => [x, y + 1.9, z]), 'lower'],
  [
    'another level',
    placed(([x, y, z]) => [x + 900, y + 333, z]),
    'No other axis order or scale fits. They lie from (912.25, 335,',
  ],
])('%s is refused, with the cause', async (_, contents, message) => {
  await expect(review(level, contents)).rejects.toThrow(message)
})

test('metres in a project in centimetres do not pass for standing at the origin', async () => {
  const floor = await levelOf([box([-4000, -100, -4000], [4000, 0, 4000])], {
    world: { worldUnitsPerYard: 91.44 },
  })
  const rows = ROWS.filter((row) => row[1] === 'guard').map(([ms]) => [ms, 'guard', ms / 300, 0, 2])
  await expect(review(floor, textOf(rows))).rejects.toThrow('at a scale of 100')
})

test.each([
  ['an axis order', ([x, y, z]) => [x, z, y], 'would fit in the axis order x, z, y. Log'],
  ['a scale', (position) => position.map((value) => value * 100), 'would fit at a scale of 0.01 '],
])('a fall that a smaller scale would hide does not spoil the advice of %s', async (_, change, advice) => {
  const floor = await levelOf([box([0, -1, 0], [60, 0, 40])])
  const rows = Array.from({ length: 100 }, (_row, tick) => {
    const position = [10 + tick / 2, tick < 90 ? 0 : -3, 30]
    return [tick * 100, 'guard', ...change(position)]
  })
  await expect(review(floor, textOf(rows))).rejects.toThrow(advice)
})

test('an actor that is off the level for most of the time is a problem, and no misfit', async () => {
  const rows = ROWS.filter((row) => row[1] === 'guard').map(([ms]) => [ms, 'guard', 20, 2, -50 + ms / 200])
  expect(await review(level, textOf(rows))).toMatchObject({
    problems: [{ code: 'off-navmesh' }],
    warnings: [{ message: expect.stringContaining('Most positions miss') }],
  })
})

test('a file over the limit is refused unread, and a review can be stopped', async () => {
  const huge = { name: 'log', bytes: 5e9, open: () => expect.unreachable() }
  await expect(reviewRecording(level, defaultTuning, huge)).rejects.toThrow('at most 4 GB')
  const [abort, shares] = [new AbortController(), []]
  const onProgress = (share) => void (shares.push(share) === 2 && abort.abort())
  const reviewing = reviewRecording(level, defaultTuning, fileOf(CLEAN, 1000), {
    signal: abort.signal,
    onProgress,
  })
  await expect(reviewing).rejects.toThrow('aborted')
  expect(shares).toHaveLength(2)
})

test('a recording is told from a CSV of markers', () => {
  const texts = [CLEAN, TRACE, inSeconds('time'), 'id,x,y,z\naltar,1,2,3\n']
  expect(texts.map((text) => isRecording(new TextEncoder().encode(text)))).toEqual([true, true, true, false])
})
