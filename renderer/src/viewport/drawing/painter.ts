import { Material } from '@babylonjs/core/Materials/material.js'
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js'
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js'
import { Mesh } from '@babylonjs/core/Meshes/mesh.js'
import type { Scene } from '@babylonjs/core/scene.js'
import type { Vec3 } from '@drover/core/internal/space'
import type { Orbit } from '../orbit.ts'
import '@babylonjs/core/Meshes/thinInstanceMesh.js'

/** How a shape is drawn. Its GLSL may use everything in the preludes below. */
export interface Look {
  readonly vertex: string
  readonly fragment: string
  /** Makes it translucent and two-sided. Higher is drawn later. */
  readonly blendOrder?: number
  readonly throughWalls?: boolean
  /** The positions are the ends of lines, not the corners of triangles. */
  readonly lines?: boolean
}

export interface Shape {
  readonly positions: Float32Array
  readonly indices?: Uint32Array
}

type Uniforms = Readonly<Record<string, number | readonly number[]>>

export interface Drawable {
  /** Shows it in this frame. */
  draw(uniforms?: Uniforms): void
  /** Shows it once for every 16 numbers, in one call. The vertex shader has them as `world0` to `world3`. */
  drawEach(instances: ArrayLike<number>): void
  reshape(shape: Shape): void
  dispose(): void
}

const INSTANCE_FLOATS = 16

const PRELUDE = `
precision highp float;
uniform vec3 eye;
uniform float radiansPerPixel;
uniform vec3 gridZero;
varying vec3 place;
varying vec4 tint;
`

const VERTEX_PRELUDE = `${PRELUDE}
attribute vec3 position;
#ifdef INSTANCES
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
#endif
uniform mat4 viewProjection;

// Moving a point toward the eye lifts it off the ground beneath without moving it on the screen.
void put(vec3 point, float liftYards) {
  place = point;
  gl_Position = viewProjection * vec4(point + normalize(eye - point) * liftYards, 1.0);
}
`

const FRAGMENT_PRELUDE = `${PRELUDE}
vec3 faceNormal() { return normalize(cross(dFdx(place), dFdy(place))); }

// A line every so many yards, fading out before it is dense enough to shimmer.
float gridLines(float spacingYards) {
  vec2 cell = (place.xz - gridZero.xz) / spacingYards;
  vec2 perPixel = max(fwidth(cell), 1e-6);
  vec2 pixelsAway = abs(fract(cell - 0.5) - 0.5) / perPixel;
  return (1.0 - min(min(pixelsAway.x, pixelsAway.y), 1.0)) * (1.0 - smoothstep(0.06, 0.25, max(perPixel.x, perPixel.y)));
}
float yardGrid() { return max(gridLines(1.0) * 0.4, max(gridLines(10.0), gridLines(100.0))); }
`

/** Turns shapes into Babylon meshes, each of which is seen only in the frames that draw it. */
export class Painter {
  /** A local point that the grid's heaviest lines pass through. */
  gridZero: Vec3 = [0, 0, 0]
  readonly #scene: Scene
  #camera: Uniforms = {}

  constructor(scene: Scene) {
    this.#scene = scene
  }

  begin({ eye, radiansPerPixel }: Orbit): void {
    this.#camera = { eye, radiansPerPixel, gridZero: this.gridZero }
    for (const mesh of this.#scene.meshes) mesh.isVisible = false
  }

  isReady(): boolean {
    return this.#scene.meshes.every((mesh) => !mesh.isVisible || mesh.isReady(true))
  }

  create(look: Look, shape: Shape): Drawable {
    const material = materialOf(look, this.#scene)
    const mesh = meshOf(shape, this.#scene)
    mesh.material = material
    mesh.alphaIndex = look.blendOrder ?? 0
    let buffer = new Float32Array(0)

    const draw = (uniforms?: Uniforms): void => {
      mesh.isVisible = true
      for (const [name, value] of Object.entries({ ...this.#camera, ...uniforms })) {
        if (typeof value === 'number') material.setFloat(name, value)
        else material.setVector3(name, Vector3.FromArray(value))
      }
    }
    const drawEach = (instances: ArrayLike<number>): void => {
      if (instances.length === 0) return
      if (instances.length > buffer.length) {
        buffer = new Float32Array(instances.length * 2)
        mesh.thinInstanceSetBuffer('matrix', buffer, INSTANCE_FLOATS, false)
      }
      buffer.set(instances)
      mesh.thinInstanceCount = instances.length / INSTANCE_FLOATS
      mesh.thinInstanceBufferUpdated('matrix')
      draw()
    }
    return {
      draw,
      drawEach,
      reshape: (next) => setShape(mesh, next),
      dispose: () => mesh.dispose(false, true),
    }
  }
}

function materialOf(
  { vertex, fragment, blendOrder, throughWalls, lines }: Look,
  scene: Scene,
): ShaderMaterial {
  const isBlended = blendOrder !== undefined
  const material = new ShaderMaterial(
    'look',
    scene,
    { vertexSource: VERTEX_PRELUDE + vertex, fragmentSource: FRAGMENT_PRELUDE + fragment },
    { attributes: ['position'], uniforms: ['viewProjection'], needAlphaBlending: isBlended },
  )
  material.backFaceCulling = !isBlended
  material.sideOrientation = Material.CounterClockWiseSideOrientation
  if (lines) material.fillMode = Material.LineListDrawMode
  if (throughWalls) material.depthFunction = WebGL2RenderingContext.ALWAYS
  return material
}

function setShape(mesh: Mesh, { positions, indices }: Shape): void {
  mesh.isUnIndexed = !indices
  mesh.setVerticesData('position', positions)
  if (indices) mesh.setIndices(indices)
}

function meshOf(shape: Shape, scene: Scene): Mesh {
  const mesh = new Mesh('shape', scene)
  setShape(mesh, shape)
  // The shaders place the vertices, so Babylon's own bounds would cull the wrong things.
  mesh.alwaysSelectAsActiveMesh = true
  mesh.doNotSyncBoundingInfo = true
  mesh.isVisible = false
  return mesh
}
