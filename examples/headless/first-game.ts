import { readFileSync } from 'node:fs'
import { parseTuning } from '@drover/core'
import { Crowd, loadLevel } from '@drover/core/crowd'

const level = await loadLevel(readFileSync('exported/drover.level'))
const tuning = parseTuning(readFileSync('exported/drover-tuning.json', 'utf8'))
const crowd = new Crowd({ level, tuning, seed: 1 })

const healer = crowd.add({ id: 'healer', kind: 'bot', class: 'priest', position: [-10, 0, 0] })
crowd.add({ id: 'boss', kind: 'npc', position: [-5, 0, 0] })
crowd.apply({ type: 'post', actor: 'healer', source: 'QUEST', point: [34, 4, 0] })
crowd.apply({ type: 'shout', caster: 'boss', radiusYards: 20, durationMs: 4000 })

for (let frame = 0; frame < 1000; frame++) {
  crowd.step(1000 / 60)
  if (frame % 60 === 0) console.log(healer.control ?? healer.source, healer.interpolatedPosition)
}
