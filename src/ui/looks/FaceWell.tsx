import { ImagePlus, X } from 'lucide-react'
import { useRef, type JSX } from 'react'
import type { OwnFace } from '../../core/blocks/own.ts'
import { sideOf } from '../../core/textures/images.ts'
import type { Texture } from '../../core/textures/index.ts'
import { Button } from '../Button.tsx'
import { Pixels } from './Pixels.tsx'
import styles from './looks.module.css'

const LABELS: Readonly<Record<OwnFace, string>> = { side: 'Sides', top: 'Top', bottom: 'Bottom' }

interface FaceWellProps {
  readonly face: OwnFace
  /** What the face shows, which may be another face's image. */
  readonly image: Texture | undefined
  /** Whether that image is its own. */
  readonly given: boolean
  readonly onChoose: (files: File[]) => void
  readonly onClear: () => void
}

/** Shows the image on a face of a block. A click chooses another. */
export function FaceWell({ face, image, given, onChoose, onClear }: FaceWellProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  const well = useRef<HTMLButtonElement>(null)
  const name = LABELS[face].toLowerCase()
  return (
    <div className={styles.face} data-face={face}>
      <button
        ref={well}
        type="button"
        className={styles.well}
        aria-label={`Choose an image for the ${name}`}
        data-given={given}
        onClick={() => input.current?.click()}
      >
        {image && <Pixels pixels={image.pixels} side={sideOf(image)} />}
        {!given && <ImagePlus size={22} aria-hidden />}
      </button>
      <span>{LABELS[face]}</span>
      {given && face !== 'side' && (
        <Button
          icon={X}
          look="small"
          label={`Clear the ${name}`}
          onClick={() => {
            well.current?.focus()
            onClear()
          }}
        />
      )}
      <input
        ref={input}
        type="file"
        accept=".png"
        multiple
        hidden
        onChange={({ target }) => {
          onChoose([...target.files!])
          // The same file may be chosen again after it was repainted.
          target.value = ''
        }}
      />
    </div>
  )
}
