import { Crosshair, FolderOpen, ImagePlus, Trash2 } from 'lucide-react'
import type { JSX } from 'react'
import { heightmapOf } from '../../core/document/heightmap.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { goToHeightmap, HEIGHTMAP_EXTENSIONS, removeHeightmap } from '../../editor/heightmap/heightmap.ts'
import { chooseFiles } from '../../editor/imports/open.ts'
import { Button } from '../Button.tsx'
import { GroupFolder } from '../panels/Fields.tsx'
import styles from './heightmap.module.css'
import { Thumbnail } from './Thumbnail.tsx'

const PATH = ['terrain', 'heightmap']

function Card(): JSX.Element {
  const store = useEditorStore()
  const pixels = useEditor((state) => heightmapOf(state.history.document))
  const file = useEditor((state) => state.history.document.recipe.terrain.heightmap.file)
  const scale = useEditor((state) => state.history.document.recipe.terrain.heightmap.scale)
  const choose = (): void => chooseFiles(store, HEIGHTMAP_EXTENSIONS)
  if (!pixels) {
    return (
      <div className={styles.missing}>
        <p role="status">
          This world uses <b>{file || 'a heightmap'}</b>, which a recipe or a link does not carry. Open that
          file, and these settings apply.
        </p>
        <Button icon={FolderOpen} look="filled" label="Open the heightmap…" onClick={choose} />
      </div>
    )
  }
  const sides = [pixels.width, pixels.height]
  return (
    <div className={styles.card}>
      <Thumbnail heightmap={pixels} />
      <div>
        <b title={file}>{file}</b>
        <small>{sides.join(' × ')} pixels</small>
        <small>{sides.map((side) => Math.round(side * scale)).join(' × ')} blocks</small>
      </div>
      <Button
        icon={Crosshair}
        look="small"
        label="Go to the heightmap"
        onClick={() => goToHeightmap(store)}
      />
      <Button icon={FolderOpen} look="small" label="Replace the heightmap…" onClick={choose} />
    </div>
  )
}

/** The imported heightmap and its settings, or a way to bring one in. */
export function HeightmapPanel(): JSX.Element {
  const store = useEditorStore()
  const named = useEditor((state) => state.history.document.recipe.terrain.heightmap.image !== '')
  const reading = useEditor((state) => state.readingHeightmap)
  if (named) {
    const remove = (
      <Button
        icon={Trash2}
        look="small"
        label="Remove the heightmap"
        onClick={() => removeHeightmap(store)}
      />
    )
    return (
      <GroupFolder path={PATH} title="Heightmap" action={remove}>
        <Card />
      </GroupFolder>
    )
  }
  return (
    <div
      className={styles.empty}
      data-label="Heightmap"
      data-hint="A PNG or .r16 of your own as the ground. You can also drop it on the page."
    >
      <Button
        icon={ImagePlus}
        look="filled"
        label={reading ? 'Reading the heightmap…' : 'Import a heightmap…'}
        disabled={reading !== undefined}
        onClick={() => chooseFiles(store, HEIGHTMAP_EXTENSIONS)}
      />
    </div>
  )
}
