export { Collision, type Physics } from './collision.ts'
export { Character } from './character.ts'
