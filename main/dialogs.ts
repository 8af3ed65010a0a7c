import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'

/** Files that leave a folder as good as empty. */
const HOUSEKEEPING = new Set(['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini'])

export async function askForPath(
  window: BrowserWindow,
  options: OpenDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options)
  return canceled ? undefined : filePaths[0]
}

export function askForFolder(
  window: BrowserWindow,
  title: string,
  buttonLabel: string,
): Promise<string | undefined> {
  return askForPath(window, { title, buttonLabel, properties: ['openDirectory', 'createDirectory'] })
}

/** The chosen folder if it is empty, else a new one inside it: a first save replaces nobody's files. */
export async function askForProjectFolder(window: BrowserWindow, name: string): Promise<string | undefined> {
  const chosen = await askForFolder(window, 'Choose a folder for the project', 'Save here')
  if (chosen === undefined) return undefined
  if ((await readdir(chosen)).every((entry) => HOUSEKEEPING.has(entry))) return chosen

  const stem = join(chosen, name.replace(/[^\p{L}\p{N} _-]/gu, '-'))
  let path = stem
  for (let copy = 2; existsSync(path); copy++) path = `${stem} ${copy}`
  return path
}

/** It does not ask before replacing a file, since the studio shows the changes to it next. */
export async function askWhereToExport(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
): Promise<string | undefined> {
  const options = { title, defaultPath, buttonLabel: 'Choose' }
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...options,
    properties: ['createDirectory'],
  })
  return canceled ? undefined : filePath
}

/** The main process asks this itself, so that no page can answer for the user. */
export function askToReadOutside(window: BrowserWindow, folder: string, path: string): Promise<boolean> {
  const detail = `The project in ${folder} refers to "${path}", which leads outside that folder. Allow it only if you trust where the project came from. The file is only read.`
  return askToAllow(window, 'Read a file outside the project?', detail)
}

export function askToExportOutside(window: BrowserWindow, file: string, link?: string): Promise<boolean> {
  if (link !== undefined)
    return askToAllow(window, 'Export through a link?', `${link} leads to ${file}, which would be written.`)
  const detail = `The project remembers an export to ${file}. You will see the changes before anything is written.`
  return askToAllow(window, 'Export to a file outside the project?', detail)
}

async function askToAllow(window: BrowserWindow, message: string, detail: string): Promise<boolean> {
  const buttons = ['Allow', 'Don’t allow']
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message,
    detail,
    buttons,
    defaultId: 1,
    cancelId: 1,
  })
  return response === 0
}

export async function askToReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'Drover keeps crashing',
    detail:
      'The computer may be short of memory. Saved files are unharmed, and unsaved work is offered back whether you reload now or start Drover later.',
    buttons: ['Reload', 'Quit'],
    cancelId: 1,
  })
  return response === 0
}
