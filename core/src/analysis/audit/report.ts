// One HTML file with no script and nothing to fetch, so that it can be mailed or kept by a CI job.
import { coordinates, counted, figure } from '../../problems/index.ts'
import { fromDetour, toLocal, type Vec3 } from '../../space/index.ts'
import type { FearAudit } from './audit-fear.ts'
import { heatScaleOf } from './heat-scale.ts'
import type { Hotspot } from './hotspots.ts'
import { FAULTS, type FaultKind } from './kinds.ts'
import { GROUND_COLOUR, heatPicture, mapViewOf, type MapView } from './map-picture.ts'
import { describeAudit, describeHotspot } from './wording.ts'

const STYLE = `
html { color-scheme: dark }
body { max-width: 1100px; margin: 32px auto; padding: 0 20px; background: #1c2027; color: #dde3ea; font: 15px/1.5 system-ui, sans-serif }
h2 { margin: 40px 0 0 } p { margin: 6px 0 } small, th { color: #9aa6b4 } a { color: #8fdcff }
svg { display: block; width: 100%; margin-top: 10px; border-radius: 6px; font-size: 12px }
svg text { fill: #dde3ea; text-anchor: middle } svg circle { fill: #14171c; stroke: #fff; stroke-width: 1.5 } svg path { stroke: #dde3ea; fill: none }
nav, .legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 10px 0; padding: 0; list-style: none }
.legend i { display: inline-block; width: 14px; height: 14px; margin-right: 6px; border-radius: 3px; vertical-align: -2px }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 5px 12px 5px 0; border-bottom: 1px solid #323944; text-align: left }`

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
/** More markers than this would hide the map. */
const MOST_MARKERS = 40
const SCALE_BAR_PIXELS = 160

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

export function auditReport(audit: FearAudit, projectName: string): string {
  const view = mapViewOf(audit)
  const title = `Fear audit of ${escaped(projectName)}`
  const links = audit.kinds.map(
    (kind) => `<a href="#${kind}">${FAULTS[kind].title}: ${figure(rankedOf(audit, kind).length)}</a>`,
  )
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p><b>${counted(audit.hotspots.length, 'hotspot')}.</b> ${escaped(describeAudit(audit))}</p>
<p><small>A map's colour shows how much worse a fear that starts there fares than the same draws on unbounded flat ground. Where floors overlap, the worst shows.</small></p>
<nav>${links.join('')}</nav>
${audit.kinds.map((kind) => section(audit, kind, view)).join('\n')}
</html>
`
}

type Ranked = Hotspot & { readonly rank: number }

const rankedOf = ({ hotspots }: FearAudit, kind: FaultKind): Ranked[] =>
  hotspots.map((hotspot, index) => ({ ...hotspot, rank: index + 1 })).filter((each) => each.kind === kind)

function section(audit: FearAudit, kind: FaultKind, view: MapView): string {
  const { title, help, remedy } = FAULTS[kind]
  const hotspots = rankedOf(audit, kind)
  const heading = `<h2 id="${kind}">${title}</h2>\n<p>${help} ${hotspots.length > 0 ? remedy : '<b>No hotspot.</b>'}</p>`
  const map = `${picture(audit, kind, view, hotspots)}\n${legend(audit, kind)}`
  // The map of time frozen is shown in any case, so that a clean report has its picture too.
  const isBlank = kind !== 'frozen' && audit.heat[kind].every((value) => value <= 0)
  const shown = isBlank ? `<details><summary>Its map is blank</summary>${map}</details>` : map
  return [heading, shown, hotspots.length > 0 ? table(hotspots) : ''].join('\n')
}

function picture(audit: FearAudit, kind: FaultKind, view: MapView, hotspots: readonly Ranked[]): string {
  const png = btoa(Array.from(heatPicture(audit, kind, view), (byte) => String.fromCharCode(byte)).join(''))
  const markers = hotspots.slice(0, MOST_MARKERS).map(({ position, rank }) => {
    const [x, y] = view.pixelOf(toLocal(audit.frame, position)).map(Math.round)
    return `<g transform="translate(${x!} ${y!})"><circle r="11"/><text y="4">${rank}</text></g>`
  })
  return `<svg viewBox="0 0 ${view.width} ${view.height}" role="img" aria-label="${FAULTS[kind].title}, from above">
<image width="${view.width}" height="${view.height}" href="data:image/png;base64,${png}"/>
${markers.reverse().join('')}${bearings(audit, view)}
</svg>`
}

/** A scale bar, and the way that the game's axes run. */
function bearings({ frame }: FearAudit, { width, height, pixelsPerYard }: MapView): string {
  const axisAlong = (local: Vec3): string => {
    const world = fromDetour(frame.axes, local)
    const axis = world.findIndex((value) => value !== 0)
    return `${world[axis]! > 0 ? '+' : '−'}${'XYZ'[axis]!}`
  }
  const yards = Number((SCALE_BAR_PIXELS / pixelsPerYard).toPrecision(1))
  const pixels = Math.round(yards * pixelsPerYard)
  return (
    `<path d="M16 ${height - 16}v5h${pixels}v-5"/><text x="${16 + pixels / 2}" y="${height - 16}">${figure(yards)} yd</text>` +
    `<text x="${width - 60}" y="${height - 12}">${axisAlong([1, 0, 0])} →&#8195;${axisAlong([0, 0, 1])} ↓</text>`
  )
}

function legend(audit: FearAudit, kind: FaultKind): string {
  const steps = heatScaleOf(audit, kind).steps.map(({ colour, label }) => ({
    colour,
    label: `up to ${label}`,
  }))
  const entries = [{ colour: GROUND_COLOUR, label: 'no worse' }, ...steps].map(
    ({ colour, label }) => `<li><i style="background:${colour}"></i>${label}</li>`,
  )
  return `<ul class="legend">${entries.join('')}<li><small>${kind === 'frozen' ? 'a fear' : 'of fears'}</small></li></ul>`
}

function table(hotspots: readonly Ranked[]): string {
  const rows = hotspots.map((hotspot) => {
    const { rank, position, squareYards, example } = hotspot
    const cells = [
      String(rank),
      coordinates(position),
      describeHotspot(hotspot),
      coordinates(example.faultPosition),
      `${figure(squareYards, 0)} yd²`,
    ]
    return `<tr>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join('')}</tr>`
  })
  return `<table>\n<tr><th>Rank</th><th>Feared at</th><th>What happens</th><th>Goes wrong at</th><th>Ground</th></tr>\n${rows.join('\n')}\n</table>`
}
