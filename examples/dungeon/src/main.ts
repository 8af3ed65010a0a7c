import { parseTuning } from '@drover/core'
import { Crowd, loadLevel, TICK_MS } from '@drover/core/crowd'
import { startFight } from './fight.ts'
import { createHud } from './hud.ts'
import { createPlayer } from './player.ts'
import { addPlaytestTools } from './playtest.ts'
import { createView } from './view.ts'

/** A tab that was hidden comes back with one very long frame. */
const LONGEST_FRAME_MS = 250
const PARTY = ['warrior', 'rogue', 'priest', 'mage', 'hunter'] as const

const [levelFile, tuningFile] = await Promise.all([fetch('drover.level'), fetch('drover-tuning.json')])
const level = await loadLevel(new Uint8Array(await levelFile.arrayBuffer()), { physics: false })
const crowd = new Crowd({ level, tuning: parseTuning(await tuningFile.text()) })

const entrance = level.markup.spawns.find(({ id }) => id === 'entrance')!.position
const lair = level.markup.markers.find(({ id }) => id === 'boss')!.position
const you = crowd.add({ id: 'you', kind: 'player', position: entrance }, { external: true })
const boss = crowd.add({ id: 'warlord', kind: 'npc', class: 'deathKnight', position: lair })
for (const [place, name] of PARTY.entries()) {
  const [x, y, z] = entrance
  crowd.add({ id: name, kind: 'bot', class: name, leader: 'you', position: [x - 3, y, z + 2 * place - 4] })
}

const movePlayer = await createPlayer(level, you)
const draw = createView(level, crowd, you)
const showHud = createHud(crowd, you, boss)
startFight(crowd, boss)
addPlaytestTools(crowd)

let lastMs = performance.now()
requestAnimationFrame(function frame() {
  const nowMs = performance.now()
  // A wanted velocity holds for one tick, so a slow frame is taken in pieces.
  for (let leftMs = Math.min(nowMs - lastMs, LONGEST_FRAME_MS); leftMs > 0; leftMs -= TICK_MS) {
    const ms = Math.min(leftMs, TICK_MS)
    movePlayer(ms / 1000)
    crowd.step(ms)
  }
  lastMs = nowMs
  draw()
  showHud()
  requestAnimationFrame(frame)
})

addEventListener('keydown', ({ code }) => code === 'KeyR' && location.reload())
// For the browser's console. Try: crowd.apply({ type: 'order', order: 'wedge', leader: 'you' })
Object.assign(globalThis, { crowd })
