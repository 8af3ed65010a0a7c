import type { Level } from '../../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../../runtime/tuning/index.ts'
import type { Vec3 } from '../../../../space/index.ts'
import type { Scene, SeenActor } from '../../../trace/index.ts'
import type { Symptom } from '../../symptoms/symptom.ts'
import type { Step } from '../step.ts'
import { ControlDetector } from './control.ts'
import { Crossings } from './crossings.ts'
import { Episodes } from './episodes.ts'
import { GroundDetector, LEAD_IN_MS } from './ground.ts'
import { HazardDetector } from './hazards.ts'
import { MagmaDetector } from './magma.ts'
import { SlopeDetector } from './slopes.ts'
import { TeleportDetector } from './teleport.ts'
import { Terrain } from './terrain.ts'
import { TrapDetector } from './traps.ts'
import { WallDetector } from './walls.ts'
import { ZoneDetector } from './zones.ts'

/** The detectors of where one actor's body goes, and how it gets there. Each needs only positions and the level. */
export class BodyDetectors {
  readonly #actor: SeenActor
  readonly #episodes: Episodes
  readonly #teleports: TeleportDetector
  readonly #walls: WallDetector
  readonly #fences: WallDetector
  readonly #ground: GroundDetector
  readonly #traps: TrapDetector
  readonly #slopes: SlopeDetector
  readonly #zones: ZoneDetector
  readonly #control: ControlDetector
  readonly #hazards: HazardDetector
  readonly #magma: MagmaDetector
  #isFollowed = false
  #wasDead = false

  constructor(actor: SeenActor, level: Level, tuning: Tuning) {
    const terrain = Terrain.of(level, actor.agent)
    const episodes = (this.#episodes = new Episodes(actor))
    this.#actor = actor
    this.#teleports = new TeleportDetector(terrain, tuning.metrics, episodes)
    const crossings = new Crossings(terrain, tuning, episodes)
    this.#walls = new WallDetector(terrain, tuning, crossings, 'chest')
    this.#fences = new WallDetector(terrain, tuning, crossings, 'waist')
    this.#ground = new GroundDetector(terrain, tuning.metrics, episodes)
    this.#traps = new TrapDetector(terrain, tuning, episodes)
    this.#slopes = new SlopeDetector(terrain, actor.agent, episodes)
    this.#zones = new ZoneDetector(level.zones, episodes)
    this.#control = new ControlDetector(episodes)
    this.#hazards = new HazardDetector(tuning.metrics, episodes)
    this.#magma = new MagmaDetector(terrain.navmesh, episodes)
  }

  get symptoms(): Symptom[] {
    const { all } = this.#episodes
    // One that crosses a thick wall is off the navmesh meanwhile, and that is no second problem.
    const breaches = all.filter(({ code }) => code === 'through-wall')
    const isInWall = ({ code, atMs, untilMs }: Symptom): boolean =>
      code === 'off-navmesh' &&
      breaches.some((wall) => wall.atMs <= atMs + LEAD_IN_MS && wall.untilMs >= untilMs)
    return all.filter((episode) => !isInWall(episode))
  }

  /** It marks a step that it finds to be a teleport or a respawn as cut. */
  observe(step: Step, scene: Scene): void {
    const actor = this.#actor
    const ground = this.#ground
    const isDead = actor.state.condition === 'dead' || actor.state.condition === 'ghost'
    const isAfterlife = isDead || this.#wasDead
    this.#wasDead = isDead
    if (this.#teleports.observe(actor, step, isAfterlife || ground.hasFallen(step.fromMs))) step.isCut = true
    this.#hazards.observe(actor, step, scene, isDead)
    if (isAfterlife || step.isCut || step.by === 'pull') {
      this.#restart(step.to, step.toMs)
      return
    }
    if (!this.#isFollowed) this.#restart(step.from, step.fromMs)
    const sank = this.#walls.observe(actor, step, scene)
    ground.observe(step, sank)
    this.#fences.observe(actor, step, scene, ground.footing)
    if (ground.isGrounded) this.#magma.observe(actor, step)
    this.#control.observe(actor, step, ground.isGrounded)
    if (step.yards > 0 && ground.footing) this.#traps.observe(actor, step, ground.footing, ground.departure)
    if (!ground.isGrounded) return
    this.#slopes.observe(actor, step)
    this.#zones.observe(step)
  }

  #restart(position: Vec3, atMs: number): void {
    this.#isFollowed = true
    this.#walls.restart(position, atMs)
    this.#fences.restart(position, atMs)
    this.#ground.restart({ position, atMs })
    this.#traps.restart(this.#ground.footing)
    this.#slopes.restart()
    this.#zones.restart(position)
    this.#control.restart()
  }
}
