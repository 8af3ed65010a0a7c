export * from './archive.ts'
export * from './bake-settings.ts'
export * from './exchange.ts'
export * from './layout.ts'
export {
  forAgent,
  markupShape,
  VOLUME_HEIGHT_YARDS,
  type Link,
  type Route,
  type Volume,
  type Waiver,
  type Zone,
} from './markup.ts'
export * from './placed.ts'
export * from './project-schema.ts'
export * from './server-settings.ts'
