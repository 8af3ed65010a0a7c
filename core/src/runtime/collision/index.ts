export { Character, STEEPEST_DEGREES, type CharacterSize } from './character.ts'
export { Collision } from './collision.ts'
export type { Triangles } from './triangle-tree.ts'
