// What every tick reads of every actor lies in columns, by the actor's index in the cast. A pass over thousands then
// reads memory in order, and goes to an actor's own objects only when something happens to it.
export { Courses, NOBODY } from './courses.ts'
export { Gaits } from './gaits.ts'
export { Poses } from './poses.ts'
export { Stirs } from './stirs.ts'
export { NOWHERE, Walks } from './walks.ts'
