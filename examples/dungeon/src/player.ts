// The game moves the player with its own physics, and tells the crowd where it is. In this level a unit is a yard.
import Rapier from '@dimforge/rapier3d-deterministic-compat'
import type { Vec3 } from '@drover/core'
import type { CrowdActor, Level } from '@drover/core/crowd'

const RADIUS = 0.45
const HALF_HEIGHT = 0.95
/** The gap that the controller keeps round the capsule. */
const SKIN = 0.05
const GRAVITY = 25
const JUMP_SPEED = 9
const CHASM_Y = -20

const held = new Set<string>()
addEventListener('keydown', ({ code }) => held.add(code))
addEventListener('keyup', ({ code }) => held.delete(code))
addEventListener('blur', () => held.clear())
const pressed = (...codes: string[]): number => Number(codes.some((code) => held.has(code)))

/** The camera looks along X. */
function keyVelocity(speed: number): Vec3 {
  const x = pressed('KeyW', 'ArrowUp') - pressed('KeyS', 'ArrowDown')
  const z = pressed('KeyD', 'ArrowRight') - pressed('KeyA', 'ArrowLeft')
  const scale = speed / (Math.hypot(x, z) || 1)
  return [x * scale, 0, z * scale]
}

/** Gives the function that moves the player for a time. */
export async function createPlayer(level: Level, you: CrowdActor): Promise<(seconds: number) => void> {
  await Rapier.init()
  const world = new Rapier.World({ x: 0, y: 0, z: 0 })
  const { vertices, indices } = level.collisionMesh()
  world.createCollider(Rapier.ColliderDesc.trimesh(vertices, indices))
  const capsule = world.createCollider(Rapier.ColliderDesc.capsule(HALF_HEIGHT - RADIUS, RADIUS))
  const controller = world.createCharacterController(SKIN)
  controller.enableAutostep(0.9, 0.1, false)
  controller.enableSnapToGround(0.5)
  // The controller sees a collider only after a step.
  world.step()

  const start = you.position
  let upSpeed = 0

  /** Where the feet end up, after sliding along walls and taking steps. */
  function slide([x, y, z]: Vec3, way: Rapier.Vector): Vec3 {
    capsule.setTranslation({ x, y: y + HALF_HEIGHT + SKIN, z })
    controller.computeColliderMovement(capsule, way)
    const moved = controller.computedMovement()
    return y < CHASM_Y ? start : [x + moved.x, y + moved.y, z + moved.z]
  }

  return (seconds) => {
    if (you.life !== 'alive') return
    // Pressing the capsule into the floor would make it catch there.
    if (!controller.computedGrounded() || upSpeed > 0) upSpeed -= GRAVITY * seconds
    else upSpeed = you.control ? 0 : JUMP_SPEED * pressed('Space')

    const [x, , z] = you.control ? you.wantedVelocity : keyVelocity(you.speedYardsPerSecond)
    you.setPosition(slide(you.position, { x: x * seconds, y: upSpeed * seconds, z: z * seconds }))
  }
}
