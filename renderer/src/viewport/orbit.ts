import { add, boundsOf, cross, dot, lerp, scale, subtract, type Vec3 } from '@drover/core/internal/space'
import type { CameraMode } from '../state/level/editor.ts'

const FIELD_OF_VIEW = 0.7
const TAN_HALF_VIEW = Math.tan(FIELD_OF_VIEW / 2)
const STEEPEST_PITCH = 1.56
const RADIANS_PER_PIXEL = 0.006
const NEAREST_YARDS = 2
const FARTHEST_YARDS = 100_000
const NEAREST_FRAMING_YARDS = 30
const FRAMING_MARGIN = 1.15

/** The top-down camera looks from this many times as far, through a longer lens, so that walls stand straight. */
const TOP_LENS = 20
/** Any nearer to straight down, and Babylon rounds the camera's angle to it, which shifts the picture. */
const TOP_PITCH = 1.566

export interface Ray {
  readonly origin: Vec3
  /** Not of unit length: one step along it is one yard of depth. */
  readonly direction: Vec3
}

/** A camera that circles a target in the local frame. Pixels count from the top left of the view. */
export class Orbit {
  target: Vec3 = [0, 0, 0]
  distanceYards = 60
  yaw = 0.16
  pitch = 0.95
  widthPixels = 1
  heightPixels = 1
  mode: CameraMode = 'orbit'

  /** From the eye to the target. */
  get depthYards(): number {
    return this.distanceYards * this.#lens
  }

  get eye(): Vec3 {
    return add(this.target, scale(this.#axes().back, this.depthYards))
  }

  get fieldOfView(): number {
    return 2 * Math.atan(TAN_HALF_VIEW / this.#lens)
  }

  /** Moves by yards to the right, up and ahead. */
  fly([aside, rise, ahead]: Vec3): void {
    const { right, back } = this.#axes()
    this.target = add(this.target, add([0, rise, 0], subtract(scale(right, aside), scale(back, ahead))))
  }

  /** About the target, or in flight about the eye. */
  turn(rightPixels: number, downPixels: number): void {
    const { eye } = this
    this.yaw -= rightPixels * RADIANS_PER_PIXEL
    this.pitch = Math.max(
      -STEEPEST_PITCH,
      Math.min(STEEPEST_PITCH, this.pitch + downPixels * RADIANS_PER_PIXEL),
    )
    if (this.mode === 'fly') this.target = add(this.target, subtract(eye, this.eye))
  }

  /** Slides over the ground, so that the target stays at its height. */
  pan(rightPixels: number, downPixels: number): void {
    const { right, back } = this.#axes()
    const yards = this.yardsPerPixel(this.target)
    const ahead = scale(cross([0, 1, 0], right), (downPixels * yards) / Math.max(0.3, back[1]))
    this.target = add(this.target, add(scale(right, -rightPixels * yards), ahead))
  }

  /** Keeps `pivot` where it is on the screen. A factor under 1 goes nearer. */
  zoom(factor: number, pivot: Vec3): void {
    const distanceYards = Math.max(NEAREST_YARDS, Math.min(FARTHEST_YARDS, this.distanceYards * factor))
    this.target = lerp(pivot, this.target, distanceYards / this.distanceYards)
    this.distanceYards = distanceYards
  }

  /** Goes as near as it can with all of `points` in view, without turning. */
  frame(points: readonly Vec3[]): void {
    const { right, up, back } = this.#axes()
    const { min, max } = boundsOf(points.flat())
    const middle = lerp(min, max, 0.5)
    const offsets = points.map((point) => subtract(point, middle))

    // Along one axis of the screen, two opposite sides of the view are slid in until each touches a point.
    const fit = (axis: Vec3, slope: number): { shift: Vec3; distanceYards: number } => {
      const reach = (sign: number): number =>
        offsets.reduce(
          (most, offset) =>
            Math.max(most, sign * dot(offset, axis) + (slope * dot(offset, back)) / this.#lens),
          -Infinity,
        )
      return {
        shift: scale(axis, (reach(1) - reach(-1)) / 2),
        distanceYards: (reach(1) + reach(-1)) / (2 * slope),
      }
    }
    const slope = TAN_HALF_VIEW / FRAMING_MARGIN
    const [across, upright] = [fit(right, (slope * this.widthPixels) / this.heightPixels), fit(up, slope)]
    this.target = add(middle, add(across.shift, upright.shift))
    this.distanceYards = Math.max(NEAREST_FRAMING_YARDS, across.distanceYards, upright.distanceYards)
  }

  rayAt(x: number, y: number): Ray {
    const { right, up, back } = this.#axes()
    const aside = add(scale(right, x - this.widthPixels / 2), scale(up, this.heightPixels / 2 - y))
    return { origin: this.eye, direction: subtract(scale(aside, this.radiansPerPixel), back) }
  }

  /** Undefined behind the camera. */
  project(point: Vec3): [x: number, y: number] | undefined {
    const { right, up } = this.#axes()
    const offset = subtract(point, this.eye)
    const yards = this.yardsPerPixel(point)
    if (yards <= 0) return undefined
    return [
      this.widthPixels / 2 + dot(offset, right) / yards,
      this.heightPixels / 2 - dot(offset, up) / yards,
    ]
  }

  get radiansPerPixel(): number {
    return (2 * TAN_HALF_VIEW) / this.#lens / this.heightPixels
  }

  yardsPerPixel(at: Vec3): number {
    return dot(subtract(this.eye, at), this.#axes().back) * this.radiansPerPixel
  }

  get #lens(): number {
    return this.mode === 'top' ? TOP_LENS : 1
  }

  #axes(): { right: Vec3; up: Vec3; back: Vec3 } {
    const [yaw, pitch] = this.mode === 'top' ? [0, TOP_PITCH] : [this.yaw, this.pitch]
    const [sin, cos, level] = [Math.sin(yaw), Math.cos(yaw), Math.cos(pitch)]
    const back: Vec3 = [sin * level, Math.sin(pitch), cos * level]
    const right: Vec3 = [cos, 0, -sin]
    return { right, up: cross(back, right), back }
  }
}
