import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { FileSet } from '@drover/core/internal/project'

/** Files that leave a folder as good as empty. */
const HOUSEKEEPING = new Set(['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini'])

export async function askForPath(
  window: BrowserWindow,
  options: OpenDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options)
  return canceled ? undefined : filePaths[0]
}

function askForFolder(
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

/** One file goes where the user names it. Several keep their names, since they refer to one another. */
export async function askWhereToExport(
  window: BrowserWindow,
  title: string,
  files: FileSet,
): Promise<{ folder: string; files: FileSet } | undefined> {
  const [first, ...others] = Object.entries(files)
  if (first && others.length === 0) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      defaultPath: basename(first[0]),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? undefined : { folder: dirname(filePath), files: { [basename(filePath)]: first[1] } }
  }

  const folder = await askForFolder(window, title, 'Export here')
  if (folder === undefined) return undefined
  const taken = Object.keys(files).filter((path) => existsSync(join(folder, path)))
  return taken.length === 0 || (await mayReplace(window, folder, taken)) ? { folder, files } : undefined
}

/** The main process asks this itself, so that no page can answer for the user. */
export async function askToReadOutside(
  window: BrowserWindow,
  folder: string,
  path: string,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Read a file outside the project?',
    detail: `The project in ${folder} refers to "${path}", which leads outside that folder. Allow it only if you trust where the project came from. Nothing outside is ever written.`,
    buttons: ['Allow', 'Don’t allow'],
    defaultId: 1,
    cancelId: 1,
  })
  return response === 0
}

async function mayReplace(window: BrowserWindow, folder: string, paths: readonly string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Replace ${paths.join(' and ')}?`,
    detail: `${folder} already holds ${paths.length > 1 ? 'these files' : 'this file'}.`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  })
  return response === 0
}
