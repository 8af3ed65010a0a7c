export { Collision } from './collision.ts'
export { Character } from './character.ts'
