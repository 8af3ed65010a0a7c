import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Host, MainCalls, OutsideChange, Reply } from './host.ts'

function call<Name extends keyof MainCalls>(name: Name): MainCalls[Name] {
  const invoke = async (...parameters: unknown[]): Promise<unknown> => {
    const reply = (await ipcRenderer.invoke(name, ...parameters)) as Reply<unknown>
    if ('failure' in reply) throw new Error(reply.failure)
    return reply.value
  }
  return invoke as MainCalls[Name]
}

const host: Host<File> = {
  hasNativeMenus: true,
  hasLiveLink: true,
  openArgument: call('openArgument'),
  chooseProject: call('chooseProject'),
  chooseMap: call('chooseMap'),
  chooseZip: call('chooseZip'),
  chooseTable: call('chooseTable'),
  recentProjects: call('recentProjects'),
  openRecent: call('openRecent'),
  openDropped: (file) => call('openDropped')(webUtils.getPathForFile(file)),
  readDocuments: call('readDocuments'),
  readFile: call('readFile'),
  chooseSaveFolder: call('chooseSaveFolder'),
  saveFiles: call('saveFiles'),
  watchProject: call('watchProject'),
  watchSources: call('watchSources'),
  keepUnsaved: call('keepUnsaved'),
  findUnsaved: call('findUnsaved'),
  forgetFound: call('forgetFound'),
  noteShown: call('noteShown'),
  findInterrupted: call('findInterrupted'),
  chooseNavMesh: call('chooseNavMesh'),
  chooseTuning: call('chooseTuning'),
  listFiles: call('listFiles'),
  chooseExport: call('chooseExport'),
  locateExport: call('locateExport'),
  readExport: call('readExport'),
  writeExport: call('writeExport'),
  setLiveLink: call('setLiveLink'),
  sendLiveTuning: call('sendLiveTuning'),
  nextLiveNews: call('nextLiveNews'),
  showWindowState: call('showWindowState'),
  closeWindow: call('closeWindow'),
  onMenuCommand: (listener) => void ipcRenderer.on('menuCommand', (_event, id: string) => listener(id)),
  onOutsideChange: (listener) =>
    void ipcRenderer.on('outsideChange', (_event, change: OutsideChange) => listener(change)),
  onOpenRequest: (listener) => void ipcRenderer.on('openRequest', () => listener()),
  onCloseRequest: (listener) => void ipcRenderer.on('closeRequest', () => listener()),
}

contextBridge.exposeInMainWorld('droverHost', host)
