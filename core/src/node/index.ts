export { readIfPresent, writeAtomically } from './disk.ts'
export { Folder } from './folder.ts'
export { ProjectFolder } from './project-folder.ts'
export { serveTileJobs, threadBakers } from './threads.ts'
