import { messageOf } from '@drover/core/internal/problems'
import { z } from 'zod'
import { LINK_WISHES, THEMES, type MainCalls, type Reply } from '../preload/host.ts'
import { unsavedWorkSchema } from './unsaved-work.ts'

const text = z.string().max(4096)
const files = z.record(text, z.union([z.string(), z.instanceof(Uint8Array)]))
const menuItem = z.object({
  id: text,
  label: text,
  shortcut: text.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
})
const menu = z.object({ label: text, groups: z.array(z.array(menuItem)) })
const reopenable = z.union([
  z.object({ kind: z.literal('project'), folder: z.object({ path: text, name: text }) }),
  z.object({ kind: z.literal('sample'), id: text }),
])

const PARAMETERS: { [Name in keyof MainCalls]: z.ZodType<Parameters<MainCalls[Name]>> } = {
  openArgument: z.tuple([]),
  chooseProject: z.tuple([]),
  chooseMap: z.tuple([z.array(text)]),
  chooseZip: z.tuple([]),
  chooseTable: z.tuple([]),
  recentProjects: z.tuple([]),
  openRecent: z.tuple([text]),
  openDropped: z.tuple([text]),
  readDocuments: z.tuple([text]),
  readFile: z.tuple([text, text]),
  chooseSaveFolder: z.tuple([text]),
  saveFiles: z.tuple([text, files, z.array(text)]),
  watchProject: z.tuple([text.or(z.undefined())]),
  watchSources: z.tuple([z.array(z.object({ folder: text, paths: z.array(text) }))]),
  keepUnsaved: z.tuple([
    unsavedWorkSchema.or(z.undefined()),
    z.record(text, z.instanceof(Uint8Array)).or(z.undefined()),
  ]),
  findUnsaved: z.tuple([]),
  forgetFound: z.tuple([]),
  noteShown: z.tuple([reopenable.or(z.undefined())]),
  findInterrupted: z.tuple([]),
  chooseNavMesh: z.tuple([z.array(text)]),
  chooseTuning: z.tuple([z.array(text)]),
  listFiles: z.tuple([text]),
  chooseExport: z.tuple([text, text, text.or(z.undefined()), text.or(z.undefined())]),
  locateExport: z.tuple([text, text, text.or(z.undefined())]),
  readExport: z.tuple([text, text]),
  writeExport: z.tuple([text, files]),
  setLiveLink: z.tuple([text.or(z.undefined()), z.enum(LINK_WISHES)]),
  sendLiveTuning: z.tuple([z.looseObject({})]),
  nextLiveNews: z.tuple([]),
  showWindowState: z.tuple([
    z.object({
      title: text,
      hasUnsavedChanges: z.boolean(),
      menus: z.array(menu),
      theme: z.enum(THEMES).optional(),
    }),
  ]),
  closeWindow: z.tuple([]),
}

interface Channels<Event> {
  handle(name: string, listener: (event: Event, ...parameters: unknown[]) => Promise<Reply<unknown>>): void
}

/** The one door into the main process: every call has its sender and its arguments checked here. */
export function answerCalls<Event>(
  channels: Channels<Event>,
  isFromStudio: (event: Event) => boolean,
  calls: MainCalls,
): void {
  for (const name of Object.keys(PARAMETERS) as (keyof MainCalls)[]) {
    channels.handle(name, async (event, ...parameters) => {
      if (!isFromStudio(event)) return { failure: `Only the studio may call ${name}.` }
      const checked = PARAMETERS[name].safeParse(parameters)
      if (!checked.success) return { failure: `${name} was called with the wrong arguments.` }
      try {
        return { value: await (calls[name] as (...checked: unknown[]) => Promise<unknown>)(...checked.data) }
      } catch (error) {
        return { failure: messageOf(error) }
      }
    })
  }
}
