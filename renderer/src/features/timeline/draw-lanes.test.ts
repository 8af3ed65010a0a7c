import { expect, test } from 'vitest'
import { drawTimeline, LANE_PIXELS, RULER_PIXELS } from './draw-lanes.ts'

const TEN_MINUTES_MS = 600_000
const timesMs = Array.from({ length: TEN_MINUTES_MS / 50 }, (_, tick) => tick * 50)
/** It changes hands, and refuses a request, in every tick. */
const busiest = {
  stints: { timesMs, items: timesMs.map((_, tick) => ({ source: tick % 2 ? 'KITING' : 'QUEST' })) },
  untilMs: TEN_MINUTES_MS,
  refusals: { timesMs, items: timesMs.map(() => 'LOOT') },
  flees: { timesMs: [], items: [] },
  jitter: [],
  problems: [],
}

function draw(window, scrollPixels = 0) {
  const drawn = { boxes: 0, texts: [], lanes: [] }
  const context = {
    fillRect: () => drawn.boxes++,
    fillText: (text) => drawn.texts.push(text),
    measureText: (text) => ({ width: text.length * 6 }),
  }
  const sheet = {
    context,
    ink: { edgeOf: (colour) => colour },
    window,
    originMs: 0,
    widthPixels: 500,
    heightPixels: RULER_PIXELS + 3 * LANE_PIXELS,
  }
  drawTimeline(sheet, {
    count: 40,
    scrollPixels,
    selected: -1,
    at: (index) => (drawn.lanes.push(index), busiest),
  })
  return drawn
}

test('only the lanes in view are read, and ten minutes cost about a box a pixel', () => {
  const { lanes, boxes } = draw({ fromMs: 0, spanMs: TEN_MINUTES_MS }, 10.5 * LANE_PIXELS)
  expect(lanes).toEqual([10, 11, 12, 13])
  expect(boxes / lanes.length).toBeGreaterThan(500)
  expect(boxes / lanes.length).toBeLessThan(1000)
})

test('zoomed in, every stint in view is drawn, with as much of its name as fits', () => {
  const { boxes, texts } = draw({ fromMs: 300_000, spanMs: 500 })
  expect(texts.filter((text) => text === 'KITING')).toHaveLength(5 * 3)
  expect(boxes).toBeLessThan(100)
})
