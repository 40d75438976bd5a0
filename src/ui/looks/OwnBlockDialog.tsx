import { Check, Trash2 } from 'lucide-react'
import { useEffect, useEffectEvent, useId, useMemo, useState, type JSX } from 'react'
import {
  createOwnBlock,
  LONGEST_BLOCK_LABEL,
  OWN_FACES,
  ownFace,
  ownName,
  type OwnFace,
  type OwnFaces,
} from '../../core/blocks/own.ts'
import { countUses, freeOwnName } from '../../core/edit/ownBlocks.ts'
import { showCount } from '../../core/math/words.ts'
import { gameBlocks } from '../../core/minecraft/game.ts'
import { typedGameState } from '../../core/minecraft/typed.ts'
import { coverOf } from '../../core/textures/images.ts'
import { TextureSet } from '../../core/textures/set.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { labelFromFile, readFaces } from '../../editor/looks/faces.ts'
import { removeOwnBlock, saveOwnBlock } from '../../editor/looks/ownBlocks.ts'
import { ownBlocksOf } from '../../editor/looks/state.ts'
import { Button } from '../Button.tsx'
import { Dialog } from '../Dialog.tsx'
import { drawIsometric } from '../palette/isometric.ts'
import { specimenOf } from '../palette/specimen.ts'
import { Amount, Note } from '../controls/options.tsx'
import { FaceWell } from './FaceWell.tsx'
import styles from './looks.module.css'
import { Pixels } from './Pixels.tsx'

const PREVIEW_PIXELS = 192

const bare = (state: string): string => state.replace('minecraft:', '')

function previewOf(faces: OwnFaces): Uint8ClampedArray {
  const blocks = [createOwnBlock({ name: ownName(1), label: '', light: 0, exportsAs: '', faces })]
  return drawIsometric(specimenOf(ownName(1), blocks), PREVIEW_PIXELS, new TextureSet(blocks))
}

/** While it is mounted, files that are dropped anywhere come here, and not to the rest of the editor. */
function useEveryDrop(onDrop: (files: File[], on: Element) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopImmediatePropagation()
    if (event.type === 'drop') onDrop([...event.dataTransfer.files], event.target as Element)
  })
  useEffect(() => {
    const listening = new AbortController()
    for (const type of ['dragenter', 'dragover', 'drop'] as const)
      window.addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
}

/** Makes a block from images, or changes or removes the one that the store names. */
export function OwnBlockDialog(): JSX.Element {
  const store = useEditorStore()
  const edited = useEditor((state) => ownBlocksOf(state).find(({ name }) => name === state.editedBlock))
  const [label, setLabel] = useState(edited?.label ?? '')
  const [light, setLight] = useState(edited?.light ?? 0)
  const [images, setImages] = useState<Partial<OwnFaces>>(edited?.faces ?? {})
  const [typedState, setTypedState] = useState(edited && bare(edited.exportsAs))
  const [refusal, setRefusal] = useState<string>()
  const [uses] = useState(() => (edited ? countUses(store.getState().history.document, edited.name) : 0))
  const list = useId()
  const names = useMemo(
    () => [...gameBlocks().keys()].map((name) => <option key={name} value={bare(name)} />),
    [],
  )

  const faces = useMemo(() => {
    const side = images.side ?? images.top ?? images.bottom
    return side && { ...images, side }
  }, [images])
  const preview = useMemo(() => faces && previewOf(faces), [faces])
  const seeThrough = faces && coverOf(faces.side) !== 'solid'
  const exportsAs = typedState ?? (light > 0 ? 'glowstone' : seeThrough ? 'glass' : 'stone')

  async function load(files: File[], face?: OwnFace): Promise<void> {
    try {
      const read = await readFaces(files, face)
      setImages((old) => ({ ...old, ...read }))
      setLabel((old) => old || labelFromFile(files.at(0)?.name ?? ''))
      setRefusal(undefined)
    } catch (error) {
      setRefusal((error as Error).message)
    }
  }
  useEveryDrop(
    (files, on) => void load(files, on.closest<HTMLElement>('[data-face]')?.dataset.face as OwnFace),
  )

  function save(): void {
    try {
      if (!faces) throw new Error('Choose or drop an image first.')
      const name = edited?.name ?? freeOwnName(ownBlocksOf(store.getState()))
      const block = { name, label: label.trim(), light, faces, exportsAs: typedGameState(exportsAs) }
      saveOwnBlock(store, createOwnBlock(block))
      store.setState({ dialog: undefined })
    } catch (error) {
      setRefusal((error as Error).message)
    }
  }

  function remove(): void {
    removeOwnBlock(store, edited!)
    store.setState({ dialog: undefined })
  }

  return (
    <Dialog title={edited ? 'Edit your block' : 'New block'} width={460}>
      <div className={styles.form}>
        <div className={styles.faces}>
          {OWN_FACES.map((face) => (
            <FaceWell
              key={face}
              face={face}
              image={faces && ownFace({ faces }, face)}
              given={images[face] !== undefined}
              onChoose={(files) => void load(files, face)}
              onClear={() => setImages({ ...images, [face]: undefined })}
            />
          ))}
          <div className={styles.preview}>{preview && <Pixels pixels={preview} side={PREVIEW_PIXELS} />}</div>
        </div>
        <Note>
          Drop square PNG images here. One is enough for every face, and see-through pixels stay so.
        </Note>
        <div
          className={styles.pair}
          onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && save()}
        >
          <label className={styles.field}>
            Name
            <input
              type="text"
              value={label}
              maxLength={LONGEST_BLOCK_LABEL}
              data-first
              onChange={(event) => setLabel(event.target.value)}
            />
          </label>
          <label className={styles.field}>
            Exports to Minecraft as
            <input
              type="text"
              list={list}
              spellCheck={false}
              autoComplete="off"
              value={exportsAs}
              onChange={(event) => setTypedState(event.target.value)}
            />
          </label>
          <datalist id={list}>{names}</datalist>
        </div>
        <Amount
          label="Light"
          hint="How far it shines, in blocks. A torch is 14."
          default={0}
          min={0}
          max={15}
          step={1}
          integer
          value={light}
          onChange={setLight}
        />
        {refusal && (
          <p role="alert" className={styles.refusal}>
            {refusal}
          </p>
        )}
        <div className={styles.foot}>
          {edited && <Button icon={Trash2} look="filled" label="Remove" onClick={remove} />}
          <p>
            {edited &&
              uses > 0 &&
              `Removing turns the ${showCount(uses)} in use into ${bare(edited.exportsAs)}.`}
          </p>
          <Button icon={Check} look="primary" label={edited ? 'Save' : 'Add the block'} onClick={save} />
        </div>
      </div>
    </Dialog>
  )
}
