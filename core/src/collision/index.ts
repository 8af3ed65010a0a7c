export { Collision, type Hit, type Physics } from './collision.ts'
