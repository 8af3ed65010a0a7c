import type { Geometry } from '@drover/core/internal/bake/geometry'
import { figure } from '@drover/core/internal/problems'
import type { Agent } from '@drover/core/internal/project'
import { distance, lerp, raised, type Vec3 } from '@drover/core/internal/space'
import { mapOutline } from '../../../state/level/map-outline.ts'
import type { Look } from '../../../viewport/drawing/painter.ts'
import { lathe, QUAD } from '../../../viewport/drawing/shapes.ts'
import { STONE, stoneShape, stoneUniforms } from '../../../viewport/drawing/stone.ts'
import { pickSurface } from '../../../viewport/pick-surface.ts'
import { pointAlong } from '../../../viewport/ray.ts'
import { Stage } from '../../../viewport/stage.ts'
import { cameraTool, hasLeft, zoomFactorOf } from '../../../viewport/tools/camera-tool.ts'

export interface Picture {
  readonly geometry: Geometry
  readonly agent: Agent
  /** The measured points so far. */
  readonly ends: readonly Vec3[]
  readonly onClick: (point: Vec3) => void
}

const AGENT_COLOUR = '#ffb648'
const WHITE = '#ffffff'
/** One unit in radius and height. */
const BODY = lathe(
  [
    [0.8, 0],
    [1, 0.62],
    [0.25, 0.76],
    [0.42, 0.83],
    [0.42, 0.93],
    [0, 1],
  ],
  14,
)
const BODY_LOOK: Look = {
  vertex: 'uniform vec3 feet; uniform vec3 size; void main() { put(feet + position * size, 0.0); }',
  fragment: `void main() {
    gl_FragColor = vec4(vec3(1.0, 0.71, 0.28) * (0.6 + 0.4 * dot(faceNormal(), normalize(eye - place))), 1.0);
  }`,
}
const TRIED_SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8]

/** A map before it is accepted, with a figure of the agent's true size standing on it. */
export class PictureStage {
  readonly #stage: Stage
  readonly #map
  readonly #body
  readonly #listening = new AbortController()
  #picture: Picture | undefined
  #feet: Vec3 = [0, 0, 0]

  constructor(canvas: HTMLCanvasElement, labelCanvas: HTMLCanvasElement) {
    this.#stage = new Stage(canvas, labelCanvas, () => this.#draw())
    this.#stage.resize(canvas.clientWidth, canvas.clientHeight)
    this.#map = this.#stage.painter.create(STONE, QUAD)
    this.#body = this.#stage.painter.create(BODY_LOOK, BODY)
    this.#connect(canvas)
  }

  show(picture: Picture): void {
    const { geometry } = picture
    const isAnother = geometry !== this.#picture?.geometry
    this.#picture = picture
    if (isAnother) {
      this.#map.reshape(stoneShape(geometry, geometry.parts))
      this.#feet = footingOn(geometry)
      this.frame('map')
    }
    this.#stage.requestFrame()
  }

  frame(subject: 'map' | 'agent'): void {
    const points = subject === 'map' && this.#picture ? mapOutline(this.#picture.geometry) : []
    this.#stage.orbit.frame([this.#feet, ...points])
    this.#stage.requestFrame()
  }

  dispose(): void {
    this.#listening.abort()
    this.#stage.dispose()
  }

  #draw(): void {
    if (!this.#picture) return
    const {
      geometry,
      agent: { radiusYards, heightYards },
      ends,
    } = this.#picture
    const { labels, overlay, marks } = this.#stage
    this.#map.draw(stoneUniforms(geometry.bounds, Infinity, true))
    this.#body.draw({ feet: this.#feet, size: [radiusYards, heightYards, radiusYards] })
    marks.ring(this.#feet, radiusYards, { colour: AGENT_COLOUR, widthPixels: 1.5, throughWalls: true })
    labels.add({
      at: raised(this.#feet, heightYards),
      text: `agent, ${figure(heightYards)} yd`,
      colour: AGENT_COLOUR,
      gapPixels: 8,
    })

    const [from, to] = ends
    overlay.path(ends, WHITE, 1.5)
    for (const end of ends) overlay.knob(end, 'round', WHITE, 4)
    if (from && to)
      labels.add({
        at: lerp(from, to, 0.5),
        text: `${figure(distance(from, to))} yd`,
        colour: WHITE,
        gapPixels: 6,
      })
  }

  #connect(canvas: HTMLCanvasElement): void {
    const [stage, { signal }] = [this.#stage, this.#listening]
    const rayOf = ({ offsetX, offsetY }: MouseEvent) => stage.orbit.rayAt(offsetX, offsetY)
    const pointUnder = (event: MouseEvent) =>
      this.#picture && pickSurface(this.#picture.geometry, rayOf(event), Infinity)?.point
    let held: { press: PointerEvent; follow: (move: PointerEvent) => void; isDrag: boolean } | undefined

    function onDown(press: PointerEvent): void {
      canvas.setPointerCapture(press.pointerId)
      held = { press, follow: cameraTool.grab(press, stage), isDrag: false }
    }
    function onMove(move: PointerEvent): void {
      if (!held || !(held.isDrag ||= hasLeft(held.press, move))) return
      held.follow(move)
      stage.requestFrame()
    }
    const onUp = (release: PointerEvent): void => {
      const point = held?.isDrag === false && release.button === 0 && pointUnder(release)
      if (point) this.#picture?.onClick(point)
      held = undefined
    }
    function onWheel(wheel: WheelEvent): void {
      wheel.preventDefault()
      stage.orbit.zoom(
        zoomFactorOf(wheel),
        pointUnder(wheel) ?? pointAlong(rayOf(wheel), stage.orbit.depthYards),
      )
      stage.requestFrame()
    }
    canvas.addEventListener('pointerdown', onDown, { signal })
    canvas.addEventListener('pointermove', onMove, { signal })
    canvas.addEventListener('pointerup', onUp, { signal })
    canvas.addEventListener('wheel', onWheel, { signal, passive: false })
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
  }
}

/** A low floor near the middle: the highest is often a roof, and the lowest a pit. Without any, beside the map. */
function footingOn(geometry: Geometry): Vec3 {
  const { min, max } = geometry.bounds
  const floors = TRIED_SHARES.flatMap((across) =>
    TRIED_SHARES.flatMap((along) => {
      const origin: Vec3 = [lerp(min, max, across)[0], max[1] + 1, lerp(min, max, along)[2]]
      return pickSurface(geometry, { origin, direction: [0, -1, 0] }, Infinity) ?? []
    }),
  ).map(({ point }) => point)
  const heights = floors.map(([, y]) => y).sort((a, b) => a - b)
  const common = heights[Math.floor(heights.length / 3)]
  return floors.find(([, y]) => y === common) ?? [min[0], min[1], max[2]]
}
