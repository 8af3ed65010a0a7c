import { Radio } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { ask } from '../../state/dialog.ts'
import { hasProject } from '../../state/session.ts'
import { saveGame, watchGame } from './game-feed.ts'
import { LinkDialog } from './link-dialog.tsx'
import { live } from './store.ts'

export const openLiveLink: Command = {
  id: 'live-link',
  label: 'Live link…',
  icon: Radio,
  keywords: 'connect pair running game pairing code',
  needs: 'a project',
  isEnabled: hasProject,
  run: () => ask((answer) => <LinkDialog close={() => answer()} />),
}

export const liveCommands: readonly Command[] = [
  openLiveLink,
  {
    id: 'watch-game',
    label: 'Watch the game',
    needs: 'a game on the live link',
    isEnabled: () => live.seen?.footage !== undefined,
    run: watchGame,
  },
  {
    id: 'save-game',
    label: 'Save the game’s recording…',
    needs: 'a game on the live link',
    isEnabled: () => live.seen !== undefined,
    run: saveGame,
  },
]
