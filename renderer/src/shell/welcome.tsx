import { Folder, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { importMap, newProject, openProject, openZip } from '../features/project/commands.ts'
import { openNavMesh } from '../features/project/import/commands.ts'
import { openFromHost } from '../features/project/open-chosen.ts'
import { openSample } from '../features/project/open.ts'
import { SAMPLES } from '../features/project/samples.ts'
import type { Command } from '../state/commands.ts'
import { useStudio } from '../state/hooks.ts'
import { host } from '../state/host/index.ts'
import { session } from '../state/session.ts'
import { shownShortcut } from '../widgets/shortcuts.ts'
import { openPalette, openShortcuts } from './help-commands.tsx'
// Drawing the SVG would hold up the first paint, for as long as its shaders take to compile.
import iconUrl from '../../../build/icon.png'
import './welcome.css'

export function Welcome(): ReactNode {
  return (
    <main className="welcome">
      <div className="welcome-page">
        <header>
          <img src={iconUrl} alt="" />
          <h1>Drover</h1>
          <p>Bake a navmesh, tune who moves a bot and how it flees, and watch it run.</p>
        </header>
        <section>
          <h2>Samples</h2>
          {SAMPLES.map((sample) => (
            <button key={sample.id} className="sample" onClick={() => void openSample(sample)}>
              <img src={sample.pictureUrl} alt="" />
              <strong>
                <Play /> {sample.title}
              </strong>
              <span className="dim">{sample.summary}</span>
            </button>
          ))}
        </section>
        <section>
          <h2>Start</h2>
          {[importMap, newProject, openProject, openZip, openNavMesh].map((command) => (
            <Start key={command.id} {...command} />
          ))}
          <small>Or drop a map, or a project, on this window.</small>
          <Recent />
          <h2>Find your way</h2>
          {[openPalette, openShortcuts].map((command) => (
            <Start key={command.id} {...command} />
          ))}
        </section>
      </div>
    </main>
  )
}

function Start({ label, icon: Icon, shortcuts: [shortcut] = [], run }: Command): ReactNode {
  return (
    <button className="welcome-link" onClick={() => void run()}>
      {Icon && <Icon />}
      <span className="spacer">{label}</span>
      {shortcut && <small>{shownShortcut(shortcut)}</small>}
    </button>
  )
}

function Recent(): ReactNode {
  const recent = useStudio(() => session.recent)
  if (recent.length === 0) return null
  return (
    <>
      <h2>Recent</h2>
      {recent.map(({ path, name }) => (
        <button
          key={path}
          className="welcome-link"
          title={path}
          onClick={() => void openFromHost(() => host.openRecent(path))}
        >
          <Folder />
          <span className="ellipsis name">{name}</span>
          <small className="spacer ellipsis">{path}</small>
        </button>
      ))}
    </>
  )
}
