import type { Lane } from '@drover/core/internal/analysis/explanation'
import { countBefore } from '@drover/core/internal/analysis/trace'
import { figure } from '@drover/core/internal/problems'
import { driverOf, sourceColour } from '../../state/source-colours.ts'
import { rulerTimes, type TimeWindow } from './time-window.ts'

export const RULER_PIXELS = 26
export const LANE_PIXELS = 24
export const MARK_COLOURS = {
  jitter: '--warning',
  leg: '--text',
  refusedLeg: '--error',
  problem: '--error',
} as const

/** From the top of a lane: jitter, then the bar, then the refusals. */
const JITTER = { top: 1, height: 4 }
const BAR = { top: 6, height: 13 }
const REFUSALS = { top: 20, height: 3 }
/** Every source's colour is pale enough for this, in both themes. */
const LABEL_COLOUR = '#14161a'
const FONT = '"Inter Variable", system-ui, sans-serif'
const LEAST_LABELLED_PIXELS = 13

export interface Ink extends Record<
  'ruler' | 'grid' | 'panel' | 'selected' | keyof typeof MARK_COLOURS,
  string
> {
  /** The shade of a source's colour that shows as a thin line on the panel. */
  readonly edgeOf: (colour: string) => string
}

export interface Sheet {
  readonly ink: Ink
  readonly context: CanvasRenderingContext2D
  readonly widthPixels: number
  readonly heightPixels: number
  readonly window: TimeWindow
  /** What the clock says at the first frame. */
  readonly originMs: number
}

interface Lanes {
  readonly count: number
  readonly scrollPixels: number
  readonly selected: number
  readonly at: (index: number) => Lane
}

const xOf = ({ window, widthPixels }: Sheet, atMs: number): number =>
  Math.round(((atMs - window.fromMs) / window.spanMs) * widthPixels)

/** The work is bounded by the pixels on show, however long the run and however many the actors. */
export function drawTimeline(sheet: Sheet, lanes: Lanes): void {
  const { context, widthPixels, heightPixels, originMs } = sheet
  const { fromMs, spanMs } = sheet.window
  const ruled = rulerTimes({ spanMs, fromMs: fromMs + originMs }, widthPixels).map((atMs) => atMs - originMs)
  context.textBaseline = 'middle'
  context.fillStyle = sheet.ink.grid
  for (const atMs of ruled) context.fillRect(xOf(sheet, atMs), 0, 1, heightPixels)

  context.font = `600 9px ${FONT}`
  const end = Math.min(lanes.count, (lanes.scrollPixels + heightPixels - RULER_PIXELS) / LANE_PIXELS)
  for (let index = Math.floor(lanes.scrollPixels / LANE_PIXELS); index < end; index++) {
    const top = RULER_PIXELS + index * LANE_PIXELS - Math.round(lanes.scrollPixels)
    context.fillStyle = sheet.ink.selected
    if (index === lanes.selected) context.fillRect(0, top, widthPixels, LANE_PIXELS)
    drawLane(sheet, lanes.at(index), top)
  }
  drawRuler(sheet, ruled)
}

function drawRuler(sheet: Sheet, timesMs: readonly number[]): void {
  const { context, widthPixels } = sheet
  context.fillStyle = sheet.ink.panel
  context.fillRect(0, 0, widthPixels, RULER_PIXELS)
  context.fillStyle = sheet.ink.ruler
  context.font = `10px ${FONT}`
  for (const atMs of timesMs) {
    const [x, label] = [xOf(sheet, atMs), `${figure((sheet.originMs + atMs) / 1000)} s`]
    context.fillRect(x, RULER_PIXELS - 7, 1, 6)
    if (x + 4 + context.measureText(label).width <= widthPixels)
      context.fillText(label, x + 4, RULER_PIXELS - 10)
  }
}

function drawLane(
  sheet: Sheet,
  { stints, untilMs, refusals, flees, jitter, problems }: Lane,
  top: number,
): void {
  const { context } = sheet
  eachInView(sheet, stints.timesMs, 1, (index, x) => {
    const right = Math.min(sheet.widthPixels, xOf(sheet, stints.timesMs[index + 1] ?? untilMs))
    if (right >= 0) drawStint(sheet, stints.items[index]!, Math.max(0, x), right, top + BAR.top)
  })
  eachInView(sheet, refusals.timesMs, 3, (index, x) => {
    context.fillStyle = sheet.ink.edgeOf(sourceColour(refusals.items[index]!))
    context.fillRect(x, top + REFUSALS.top, 2, REFUSALS.height)
  })
  eachInView(sheet, flees.timesMs, 2, (index, x) => drawFlee(sheet, flees.items[index]!, x, top))
  for (const spell of jitter)
    drawJitter(sheet, xOf(sheet, spell.fromMs), xOf(sheet, spell.untilMs), top + JITTER.top)
  for (const problem of problems) drawProblem(sheet, problem, top + JITTER.top)
}

function drawProblem(sheet: Sheet, { fromMs, untilMs }: Lane['problems'][number], top: number): void {
  const [left, right] = [xOf(sheet, fromMs), xOf(sheet, untilMs)]
  if (right < 0 || left > sheet.widthPixels) return
  sheet.context.fillStyle = sheet.ink.problem
  sheet.context.fillRect(left, top, right - left, JITTER.height)
  sheet.context.fillRect(left, top, 2, LANE_PIXELS - 2 * JITTER.top)
}

/** From the last entry before the window on. Of those that fall within `gapPixels`, only the first and last count. */
function eachInView(
  sheet: Sheet,
  timesMs: readonly number[],
  gapPixels: number,
  draw: (index: number, x: number) => void,
): void {
  const { fromMs, spanMs } = sheet.window
  const gapMs = (gapPixels * spanMs) / sheet.widthPixels
  let index = Math.max(0, countBefore(timesMs, fromMs) - 1)
  while (index < timesMs.length && timesMs[index]! <= fromMs + spanMs) {
    draw(index, xOf(sheet, timesMs[index]!))
    index = Math.max(index + 1, countBefore(timesMs, timesMs[index]! + gapMs) - 1)
  }
}

function drawStint(
  { context, ink }: Sheet,
  stint: Lane['stints']['items'][number],
  left: number,
  right: number,
  top: number,
): void {
  const { name, colour } = driverOf(stint)
  const width = Math.max(1, right - left)
  const edge = ink.edgeOf(colour)
  context.fillStyle = edge
  if (stint.source === undefined && stint.control === undefined) {
    context.fillRect(left, top + (BAR.height - 1) / 2, width, 1)
    return
  }
  context.fillRect(left, top, width, BAR.height)
  if (edge !== colour && width > 2) {
    context.fillStyle = colour
    context.fillRect(left + 1, top + 1, width - 2, BAR.height - 2)
  }
  if (width < LEAST_LABELLED_PIXELS) return
  const words = name.split('_')
  const label = [name, words.length > 1 ? words.map((word) => word[0]).join('') : name.slice(0, 3)].find(
    (text) => context.measureText(text).width + 6 <= width,
  )
  context.fillStyle = LABEL_COLOUR
  if (label) context.fillText(label, left + 3, top + BAR.height / 2 + 0.5)
}

/** A triangle under the bar for a leg, and a cross for a refused goal. */
function drawFlee({ context, ink }: Sheet, isWalked: boolean, x: number, top: number): void {
  const [high, low] = [top + LANE_PIXELS - 7, top + LANE_PIXELS - 1]
  context.fillStyle = ink.leg
  context.strokeStyle = ink.refusedLeg
  context.lineWidth = 1.5
  if (isWalked) context.fill(new Path2D(`M${x} ${high}L${x + 4} ${low}H${x - 4}Z`))
  else context.stroke(new Path2D(`M${x - 3} ${high}L${x + 3} ${low}M${x + 3} ${high}L${x - 3} ${low}`))
}

function drawJitter({ context, ink, widthPixels }: Sheet, left: number, right: number, top: number): void {
  if (right < 0 || left > widthPixels) return
  const tooth = JITTER.height
  context.strokeStyle = ink.jitter
  context.lineWidth = 1.25
  context.beginPath()
  const start = Math.max(0, left)
  const end = Math.min(widthPixels, Math.max(right, start + 2 * tooth))
  for (let step = 0; start + step * tooth <= end; step++)
    context.lineTo(start + step * tooth, top + (step % 2) * tooth)
  context.stroke()
}
