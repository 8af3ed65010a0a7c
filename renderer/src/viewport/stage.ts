import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js'
import { Engine } from '@babylonjs/core/Engines/engine.js'
import { Color4 } from '@babylonjs/core/Maths/math.color.js'
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js'
import { Logger } from '@babylonjs/core/Misc/logger.js'
import { Scene } from '@babylonjs/core/scene.js'
import { Labels } from './drawing/labels.ts'
import { Marks } from './drawing/marks.ts'
import { Overlay } from './drawing/overlay.ts'
import { Painter } from './drawing/painter.ts'
import { Orbit } from './orbit.ts'

Logger.LogLevels = Logger.WarningLogLevel

const CONTEXT: WebGLContextAttributes = { alpha: false, stencil: false, powerPreference: 'high-performance' }
const NEAREST_IN_FLIGHT_YARDS = 0.25

/** Babylon, a camera and the means to draw. It draws a frame only when asked for one. */
export class Stage {
  readonly orbit: Orbit
  readonly painter: Painter
  readonly marks: Marks
  readonly labels: Labels
  readonly overlay: Overlay
  readonly #context: WebGL2RenderingContext
  readonly #engine: Engine
  readonly #scene: Scene
  readonly #camera: TargetCamera
  readonly #drawLayers: () => void
  #request: number | undefined

  /** It throws if there is no WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    labelCanvas: HTMLCanvasElement,
    drawLayers: () => void,
    orbit = new Orbit(),
  ) {
    // Babylon would fall back on WebGL 1, in which the shaders do not compile.
    const context = canvas.getContext('webgl2', CONTEXT)
    if (!context) throw new Error('WebGL 2 is not available')
    this.#context = context
    this.orbit = orbit
    this.#drawLayers = drawLayers
    this.#engine = new Engine(canvas, true, { ...CONTEXT }, true)
    this.#scene = new Scene(this.#engine)
    this.#scene.useRightHandedSystem = true
    this.#scene.clearColor = Color4.FromHexString('#14171cff')
    this.#scene.detachControl()
    this.#camera = new TargetCamera('camera', Vector3.Zero(), this.#scene)
    this.painter = new Painter(this.#scene)
    this.marks = new Marks(this.painter)
    this.labels = new Labels(labelCanvas, this.orbit)
    this.overlay = new Overlay(labelCanvas, this.orbit)
    this.#engine.onContextRestoredObservable.add(() => this.requestFrame())
  }

  resize(widthPixels: number, heightPixels: number): void {
    Object.assign(this.orbit, { widthPixels, heightPixels })
    this.requestFrame()
  }

  readonly requestFrame = (): void => {
    this.#request ??= requestAnimationFrame(() => this.#draw())
  }

  dispose(): void {
    cancelAnimationFrame(this.#request ?? 0)
    this.#engine.dispose()
    // Left to the collector, old contexts would pile up until the browser took away one that is in use.
    const release = (): void => this.#context.getExtension('WEBGL_lose_context')?.loseContext()
    this.#context.canvas.addEventListener('webglcontextrestored', release)
    release()
  }

  #draw(): void {
    this.#request = undefined
    this.#engine.resize()
    this.#placeCamera()
    this.painter.begin(this.orbit)
    this.#drawLayers()
    this.marks.flush()
    this.labels.flush()
    this.overlay.flush()
    this.#engine.beginFrame()
    this.#scene.render()
    this.#engine.endFrame()
    // Shaders compile in the background, and what waits for one is left out of this frame.
    if (!this.painter.isReady()) this.requestFrame()
  }

  #placeCamera(): void {
    const { eye, target, depthYards, fieldOfView, mode } = this.orbit
    this.#camera.fov = fieldOfView
    this.#camera.position.set(...eye)
    this.#camera.setTarget(new Vector3(...target))
    this.#camera.minZ = mode === 'fly' ? NEAREST_IN_FLIGHT_YARDS : depthYards / 50
    this.#camera.maxZ = Math.max(20_000, depthYards * 100)
  }
}
