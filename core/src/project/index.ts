export * from './bake-settings.ts'
export * from './layout.ts'
export * from './markup.ts'
export * from './project-schema.ts'
