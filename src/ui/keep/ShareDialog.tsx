import { Check, Copy, Download, FileJson, TriangleAlert } from 'lucide-react'
import { useMemo, useRef, useState, type JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { saveRecipe } from '../../editor/keep/saveFile.ts'
import { leftOut } from '../../editor/keep/handWork.ts'
import { fragmentOf } from '../../editor/keep/link.ts'
import { showKeys } from '../actions/keys.ts'
import { Button } from '../Button.tsx'
import { Dialog } from '../Dialog.tsx'
import { SAVE } from './actions.ts'
import styles from './keep.module.css'

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/

export function ShareDialog(): JSX.Element {
  const store = useEditorStore()
  const document = useEditor((state) => state.history.document)
  const link = useMemo(
    () => location.origin + location.pathname + fragmentOf(document.recipe),
    [document.recipe],
  )
  const lacking = useMemo(() => leftOut(document), [document])
  const field = useRef<HTMLInputElement>(null)
  const [copying, setCopying] = useState<'done' | 'refused'>()

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link)
      setCopying('done')
    } catch {
      field.current?.select()
      setCopying('refused')
    }
  }

  return (
    <Dialog title="Share this world" width={560}>
      <div className={styles.share}>
        <p>The link holds the seed and every setting, and opens as a new project. Nothing is uploaded.</p>
        <div>
          <input
            ref={field}
            type="text"
            readOnly
            aria-label="Link"
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <Button
            icon={copying === 'done' ? Check : Copy}
            look="filled"
            label={copying === 'done' ? 'Copied' : 'Copy link'}
            data-first
            onClick={() => void copy()}
          />
        </div>
        {copying === 'refused' && (
          <p role="alert">The browser would not copy it. Press {showKeys('Mod+C')}.</p>
        )}
        {LOOPBACK.test(location.hostname) && (
          <p>
            This editor runs on your own computer, so the link opens only for those who run it at the same
            address.
          </p>
        )}
        {lacking ? (
          <p className={styles.caution}>
            <TriangleAlert size={16} aria-hidden />
            <span>
              A link or a recipe carries no hand work. <b>{lacking}</b> To pass on everything, send the whole
              project.
            </span>
          </p>
        ) : (
          <p>This world has no hand work, so a link or a recipe leaves nothing out.</p>
        )}
        <div>
          <Button
            icon={FileJson}
            look="filled"
            label="Save the recipe (.json)"
            onClick={() => saveRecipe(store)}
          />
          <Button
            icon={Download}
            look="filled"
            label="Save the whole project"
            onClick={() => SAVE.run(store)}
          />
        </div>
      </div>
    </Dialog>
  )
}
