import { Check, Copy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useList, useStudio } from '../../state/hooks.ts'
import { host } from '../../state/host/index.ts'
import { Dialog } from '../../widgets/dialogs/dialog.tsx'
import { saveGame, watchGame } from './game-feed.ts'
import { setLink } from './link.ts'
import { linkStatus, live } from './store.ts'

const TITLE = 'Live link'
const PURPOSE =
  'A game that runs on this computer shows its actors and their problems here, and gets each tuning edit at once.'

export function LinkDialog({ close }: { close: () => void }): ReactNode {
  const code = useStudio(() => live.code)
  const hasFailed = useStudio(() => live.failure !== undefined)
  const hasRecords = useStudio(() => live.seen !== undefined)
  const isWatchable = useStudio(() => live.link?.isConnected === true && live.seen?.footage !== undefined)
  const { tone, detail } = useList(linkStatus)

  if (!host.hasLiveLink) {
    return (
      <Dialog
        title={TITLE}
        description={PURPOSE}
        confirm={{ label: 'OK', run: close }}
        onCancel={close}
        otherButtons={null}
      >
        <p>The live link needs the desktop app, because a web page cannot listen for a game.</p>
      </Dialog>
    )
  }

  const turnOn = { label: 'Turn on', run: () => void setLink('on') }
  const watch = {
    label: 'Watch the game',
    run() {
      close()
      watchGame()
    },
  }
  return (
    <Dialog
      title={TITLE}
      description={PURPOSE}
      confirm={code === undefined ? turnOn : isWatchable ? watch : { label: 'Close', run: close }}
      onCancel={close}
      otherButtons={
        <>
          {(code === undefined || isWatchable) && <Button label="Close" run={close} />}
          {code && <Button label="Turn off" run={() => setLink('off')} />}
          {hasFailed && <Button label="New code" run={() => setLink('new-code')} />}
          {hasRecords && <Button label="Save the recording…" run={saveGame} isAside />}
        </>
      }
    >
      {code && <PairingCode key={code} code={code} />}
      <p className="link-status link-detail" data-tone={tone} role="status">
        {detail}
      </p>
    </Dialog>
  )
}

function Button({
  label,
  run,
  isAside,
}: {
  label: string
  run: () => unknown
  isAside?: boolean
}): ReactNode {
  return (
    <button type="button" className={isAside ? 'button aside' : 'button'} onClick={() => void run()}>
      {label}
    </button>
  )
}

function PairingCode({ code }: { code: string }): ReactNode {
  const [isCopied, setCopied] = useState(false)
  const copy = (): void => void navigator.clipboard.writeText(code).then(() => setCopied(true))
  return (
    <fieldset>
      <legend>Pairing code</legend>
      <div className="button-row">
        <input
          className="text-input pairing-code"
          aria-label="Pairing code"
          value={code}
          readOnly
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button" onClick={copy}>
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        <Button label="New code" run={() => setLink('new-code')} />
      </div>
      <small>
        Give it to the game’s LiveLink, from @drover/core/live. It stays this project’s code until you take a
        new one.
      </small>
    </fieldset>
  )
}
