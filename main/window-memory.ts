import { z } from 'zod'
import { THEMES } from '../preload/host.ts'
import { StoredValue } from './stored-value.ts'

const pixels = z.int32()

// Each field falls back by itself, so a theme that only a later release knows does not cost the window its place.
const schema = z.object({
  /** As they are when the window is not maximised. */
  bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).optional().catch(undefined),
  isMaximised: z.boolean().catch(false),
  theme: z.enum(THEMES).catch('dark'),
})

export type WindowMemory = StoredValue<z.infer<typeof schema>>

/** How the window looked when it was last open. */
export const windowMemoryIn = (file: string): WindowMemory =>
  new StoredValue(file, schema, { isMaximised: false, theme: 'dark' })
