import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js'
import { Engine } from '@babylonjs/core/Engines/engine.js'
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js'
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js'
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js'
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js'
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js'
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js'
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js'
import { CreateCapsule } from '@babylonjs/core/Meshes/Builders/capsuleBuilder.js'
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js'
import { Mesh } from '@babylonjs/core/Meshes/mesh.js'
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js'
import { Scene } from '@babylonjs/core/scene.js'
import type { Crowd, CrowdActor, CrowdEventOf, Level } from '@drover/core/crowd'

const CAMERA_OFFSET = new Vector3(-19, 29, 0)
const SHOUT_SHOWN_MS = 600
const FEAR = '#b040ff'
const COLOURS: Partial<Record<string, string>> = {
  you: '#ffd35c',
  warlord: '#ff5a52',
  warrior: '#d69a62',
  rogue: '#5fe0d0',
  priest: '#ffffff',
  mage: '#6aa9ff',
}

export const colourOf = ({ id }: CrowdActor): string => COLOURS[id] ?? '#9bd465'

/** Gives the function that draws a frame. */
export function createView(level: Level, crowd: Crowd, you: CrowdActor): () => void {
  const engine = new Engine(document.querySelector('canvas'), true)
  addEventListener('resize', () => engine.resize())
  const scene = new Scene(engine)
  scene.useRightHandedSystem = true
  scene.clearColor = Color4.FromHexString('#0c0e16ff')
  Object.assign(scene, {
    fogMode: Scene.FOGMODE_LINEAR,
    fogStart: 34,
    fogEnd: 85,
    fogColor: scene.clearColor,
  })
  new HemisphericLight('sky', Vector3.Up()).intensity = 0.55
  new DirectionalLight('torches', new Vector3(0.6, -0.7, 0.35)).diffuse = new Color3(0.75, 0.62, 0.45)
  const camera = new FreeCamera('camera', CAMERA_OFFSET.clone())
  camera.setTarget(new Vector3(1, 0, 0))
  drawLevel(level, scene)

  const figures = new Map<CrowdActor, Figure>()
  const discs = new Map<Mesh, number>()
  crowd.listen(
    (event) => discs.set(discOf(event), event.type === 'shout' ? event.atMs + SHOUT_SHOWN_MS : event.untilMs),
    ['shout', 'hazard'],
  )

  return () => {
    for (const actor of crowd.actors) {
      if (!figures.has(actor)) figures.set(actor, figureOf(actor))
      figures.get(actor)!()
    }
    for (const [disc, untilMs] of discs)
      if (untilMs <= crowd.nowMs && discs.delete(disc)) disc.dispose(false, true)
    camera.position = CAMERA_OFFSET.add(new Vector3(...you.position))
    engine.beginFrame()
    scene.render()
    engine.endFrame()
  }
}

function paint(mesh: Mesh, colour: string): StandardMaterial {
  const material = new StandardMaterial(colour)
  material.diffuseColor = Color3.FromHexString(colour)
  material.specularColor = Color3.Black()
  return (mesh.material = material)
}

/** The level has no art, so its collision is drawn, with flagstones laid on from above and a tint by height. */
function drawLevel(level: Level, scene: Scene): void {
  const { vertices, indices } = level.collisionMesh()
  const uvs = vertices.filter((_, index) => index % 3 !== 1).map((yards) => (yards + 0.3) / 4)
  const heights = [...vertices.filter((_, index) => index % 3 === 1)]
  const colors = heights.flatMap((y) => [0.85 + 0.09 * y, 0.95 + 0.04 * y, 1.1 - 0.03 * y, 1])
  const mesh = new Mesh('level')
  Object.assign(new VertexData(), { positions: vertices, indices, uvs, colors }).applyToMesh(mesh)
  const material = paint(mesh, '#7d8499')
  material.sideOrientation = StandardMaterial.CounterClockWiseSideOrientation
  const stones = RawTexture.CreateLuminanceTexture(
    Uint8Array.of(255, 232, 232, 255),
    2,
    2,
    scene,
    false,
    false,
    RawTexture.NEAREST_SAMPLINGMODE,
  )
  stones.wrapU = stones.wrapV = RawTexture.WRAP_ADDRESSMODE
  material.diffuseTexture = stones
}

/** Brings an actor's meshes up to date. */
type Figure = () => void

function figureOf(actor: CrowdActor): Figure {
  const height = actor.kind === 'npc' ? 3.4 : actor.kind === 'summon' ? 1.2 : 2
  const body = CreateCapsule(actor.id, { height, radius: height / 4 })
  const visor = CreateBox('visor', { width: height / 3, height: height / 10, depth: height / 4 })
  visor.parent = body
  visor.position.set(0, height / 4, height / 6)
  paint(visor, '#14161f')
  const skin = paint(body, colourOf(actor))

  return () => {
    const [x, y, z] = actor.interpolatedPosition
    const isUp = actor.life === 'alive'
    body.position.set(x, y + height / (isUp ? 2 : 4), z)
    body.rotation.set(isUp ? 0 : Math.PI / 2, Math.atan2(actor.facing[0], actor.facing[2]), 0)
    skin.diffuseColor = Color3.FromHexString(actor.control ? FEAR : colourOf(actor))
  }
}

function discOf({ type, position: [x, y, z], radiusYards }: CrowdEventOf<'shout' | 'hazard'>): Mesh {
  const disc = CreateCylinder(type, { diameter: 2 * radiusYards, height: 0.2, tessellation: 48 })
  disc.position.set(x, y, z)
  const material = paint(disc, type === 'shout' ? FEAR : '#ff5a1f')
  material.disableLighting = true
  material.emissiveColor = material.diffuseColor
  material.alpha = type === 'shout' ? 0.2 : 0.6
  return disc
}
