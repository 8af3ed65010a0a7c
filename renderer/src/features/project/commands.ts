import { FileArchive, FilePlus2, Folder, FolderOpen, Import, Save } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { host } from '../../state/host/index.ts'
import { hasProject, session } from '../../state/session.ts'
import { chooseMap, openFromHost } from './open-chosen.ts'
import { closeProject, startEmptyProject } from './open.ts'
import { save, saveAs } from './save.ts'

export const newProject: Command = {
  id: 'new',
  label: 'New project',
  icon: FilePlus2,
  shortcuts: ['CmdOrCtrl+N'],
  run: startEmptyProject,
}

export const openProject: Command = {
  id: 'open',
  label: 'Open project…',
  icon: FolderOpen,
  shortcuts: ['CmdOrCtrl+O'],
  run: () => openFromHost(() => host.chooseProject()),
}

/** Only macOS has a dialog that takes a folder or a file. */
export const openZip: Command = {
  id: 'open-zip',
  label: 'Open a zip…',
  icon: FileArchive,
  run: () => openFromHost(() => host.chooseZip()),
}

export const saveProject: Command = {
  id: 'save',
  label: 'Save',
  icon: Save,
  shortcuts: ['CmdOrCtrl+S'],
  isEnabled: hasProject,
  run: save,
}

export const saveProjectAs: Command = {
  id: 'save-as',
  label: 'Save as…',
  shortcuts: ['CmdOrCtrl+Shift+S'],
  isEnabled: hasProject,
  run: saveAs,
}

export const importMap: Command = {
  id: 'import',
  label: 'Import map…',
  icon: Import,
  shortcuts: ['CmdOrCtrl+I'],
  run: chooseMap,
}

export const close: Command = {
  id: 'close',
  label: 'Close project',
  isEnabled: hasProject,
  run: closeProject,
}

export function recentProjects(): Command[] {
  return session.recent.map(({ path, name }) => ({
    id: `recent:${path}`,
    label: `Open recent: ${name}`,
    icon: Folder,
    run: () => openFromHost(() => host.openRecent(path)),
  }))
}
