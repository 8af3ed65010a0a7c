import type { Crowd, CrowdActor } from '@drover/core/crowd'
import { colourOf } from './view.ts'

/** Gives the function that shows what moves each actor, and what the player should do. */
export function createHud(crowd: Crowd, you: CrowdActor, boss: CrowdActor): () => void {
  const table = document.querySelector('tbody')!
  const status = document.querySelector('p')!

  function advice(): string {
    if (you.life !== 'alive') return 'You have died. Press R.'
    if (boss.life !== 'alive') return 'The warlord has fallen. You win!'
    if (you.control) return 'Feared! Your legs are not your own.'
    return boss.target ? 'Keep out of the fire while your party fights.' : 'Lead your party over the bridge.'
  }

  function movedBy(actor: CrowdActor): string {
    if (actor.life !== 'alive') return actor.life
    return actor.control ?? (actor === you ? 'keys' : (actor.source ?? '–'))
  }

  function rowOf(actor: CrowdActor): HTMLElement {
    const row = document.createElement('tr')
    const [name] = [`● ${actor.id}`, `${Math.ceil(actor.healthPercent)}%`, movedBy(actor)].map(
      (textContent) => Object.assign(row.insertCell(), { textContent }),
    )
    name.style.color = colourOf(actor)
    row.classList.toggle('controlled', actor.control !== undefined)
    return row
  }

  return () => {
    table.replaceChildren(...crowd.actors.map(rowOf))
    if (status.textContent !== advice()) status.textContent = advice()
  }
}
