import { ImageDown, X } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import { showCount } from '../../core/math/words.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { PICTURE_SIDE, savePicture } from '../../editor/looks/picture.ts'
import type { PictureSize } from '../../editor/looks/state.ts'
import { Button } from '../Button.tsx'
import looks from '../looks/looks.module.css'
import { Segments, Switch } from '../controls/options.tsx'
import styles from './export.module.css'
import { FormatPicker } from './FormatPicker.tsx'

const PRESETS: Readonly<Record<string, string>> = {
  '1920 1080': 'Full HD',
  '2560 1440': 'QHD',
  '3840 2160': '4K',
  '7680 4320': '8K',
  '2048 2048': 'Square',
}
const SIDES = ['Width', 'Height']

/** Digits may be grouped, as in 3,840. */
function pixelsIn(text: string): number | undefined {
  const pixels = /^\s*(\d+|\d[,. ]\d{3})\s*(px)?\s*$/i.test(text) ? Number(text.replace(/\D/g, '')) : 0
  return pixels >= PICTURE_SIDE.min && pixels <= PICTURE_SIDE.max ? pixels : undefined
}

/** Saves a picture of the view at a chosen size. Leaving it gives up a picture that is under way. */
export function PictureExport(): JSX.Element {
  const store = useEditorStore()
  const [typed, setTyped] = useState(() => {
    const { width, height } = store.getState().pictureSize
    return [String(width), String(height)]
  })
  const [job, setJob] = useState<AbortController>()
  const [outcome, setOutcome] = useState<{ failed: boolean; text: string }>()
  const [finest, setFinest] = useState(true)
  const picturing = useEditor((state) => state.picturing !== undefined)
  const packed = useEditor((state) => state.pack !== undefined)
  const progress = useEditor((state) => (state.picturing ? (state.status?.progress ?? 0) : 0))
  useEffect(() => () => job?.abort(), [job])

  const pixels = typed.map(pixelsIn)
  const [width, height] = pixels
  const size = width && height ? { width, height } : undefined

  async function save(pictureSize: PictureSize): Promise<void> {
    const started = new AbortController()
    store.setState({ pictureSize })
    setJob(started)
    setOutcome(undefined)
    try {
      await savePicture(store, pictureSize, finest, started.signal)
      setOutcome({ failed: false, text: 'Saved to your downloads.' })
    } catch (error) {
      if (!started.signal.aborted)
        setOutcome({ failed: true, text: `Could not save the picture. ${(error as Error).message}` })
    }
  }

  const refusal = size
    ? outcome?.failed && outcome.text
    : `Each side is a whole number from ${PICTURE_SIDE.min} to ${showCount(PICTURE_SIDE.max)}.`
  return (
    <>
      <div className={styles.body}>
        <FormatPicker />
        <div className={looks.form}>
          <Segments
            label="Size"
            value={pixels.join(' ')}
            options={PRESETS}
            onChange={(key) => setTyped(key.split(' '))}
          />
          <div className={looks.pair}>
            {SIDES.map((label, i) => (
              <label key={label} className={looks.field}>
                {label}, pixels
                <input
                  type="text"
                  inputMode="numeric"
                  value={typed[i]}
                  aria-invalid={!pixels[i]}
                  onChange={(event) => setTyped(typed.with(i, event.target.value))}
                  onKeyDown={(event) => event.key === 'Enter' && size && !picturing && void save(size)}
                />
              </label>
            ))}
          </div>
          <Switch
            label="Highest quality"
            hint="Makes the land at its finest first, which takes a while. Off, it is drawn as it is now."
            default
            value={finest}
            onChange={setFinest}
          />
          <p className={styles.note}>
            It shows what the viewport does from top to bottom, and as much to the sides as its shape allows,
            without tool marks.{packed && ' Your resource pack shows in it.'}
          </p>
        </div>
      </div>
      <div className={styles.foot}>
        {picturing ? (
          <div className={styles.progress}>
            <span>{progress < 1 ? 'Making the land…' : 'Drawing…'}</span>
            <progress aria-label="Saving the picture" value={progress < 1 ? progress : undefined} />
          </div>
        ) : (
          <p role="status" data-refused={Boolean(refusal)}>
            {refusal || outcome?.text}
          </p>
        )}
        <Button
          icon={picturing ? X : ImageDown}
          look={picturing ? 'filled' : 'primary'}
          label={picturing ? 'Cancel' : 'Export .png'}
          disabled={!size && !picturing}
          onClick={() => (picturing ? job?.abort() : void save(size!))}
        />
      </div>
    </>
  )
}
