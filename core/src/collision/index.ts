export { Collision, type Hit } from './collision.ts'
