import { PackageOpen, X } from 'lucide-react'
import { useEffect, useMemo, useRef, type JSX } from 'react'
import { showSize } from '../../core/formats/files.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { exportFile } from '../../editor/export/jobs.ts'
import { LONGEST_NAME, tidyName } from '../../editor/keep/names.ts'
import { causeOf } from '../../editor/keep/shelf.ts'
import { faultIn } from '../../exports/areas.ts'
import type { Order } from '../../exports/format.ts'
import { FORMATS } from '../../exports/formats.ts'
import { Button } from '../Button.tsx'
import { DraftField } from '../controls/DraftField.tsx'
import { AreaFields, useExportArea } from './AreaFields.tsx'
import { Check } from './Check.tsx'
import styles from './export.module.css'
import { FormatOptions } from './FormatOptions.tsx'
import { FormatPicker } from './FormatPicker.tsx'
import { PictureExport } from './PictureExport.tsx'
import { Progress } from './Progress.tsx'

/** It stands beside the viewport and not over it, so that the area can be seen and dragged out while it is open. */
export function ExportDialog(): JSX.Element {
  const store = useEditorStore()
  const formatName = useEditor((state) => state.exportFormat)
  const frame = useRef<HTMLElement>(null)
  const close = (): void => store.setState({ exportOpen: false })
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    return () => {
      store.setState(({ tool }) => ({ tool: tool === 'area' ? 'look' : tool }))
      opener?.focus()
    }
  }, [store])
  const ofArea = formatName in FORMATS
  useEffect(() => frame.current!.querySelector<HTMLElement>(':checked')?.focus(), [ofArea])

  return (
    <section
      ref={frame}
      role="dialog"
      aria-label="Export"
      className={styles.dialog}
      onKeyDown={(event) => {
        const busy = store.getState().tool === 'area' || (event.target as Element).matches('[data-typing]')
        if (event.key !== 'Escape' || busy) return
        // Or the same press would go on to drop the selection, or end the cut.
        event.preventDefault()
        close()
      }}
    >
      <div className={styles.head}>
        <h2>Export</h2>
        <NameField />
        <Button icon={X} look="icon" label="Close" onClick={close} />
      </div>
      {ofArea ? <AreaExport formatName={formatName} /> : <PictureExport />}
    </section>
  )
}

/** The file, and a world in the game's list, take the project's name. */
function NameField(): JSX.Element {
  const store = useEditorStore()
  const { id, name } = useEditor((state) => state.project)
  function rename(text: string): void {
    const { keeper, notify } = store.getState()
    // At once, for the click that ends the typing may be the one that exports.
    store.setState({ project: { id, name: tidyName(text) } })
    keeper?.rename(id, text).catch((error) => notify('error', `Could not store the name. ${causeOf(error)}`))
  }
  return (
    <DraftField
      aria-label="Name"
      title="The name of the project, and so of the file"
      value={name}
      maxLength={LONGEST_NAME}
      onFocus={(event) => event.target.select()}
      onCommit={(text) => text.trim() && rename(text)}
    />
  )
}

function AreaExport({ formatName }: { readonly formatName: string }): JSX.Element {
  const store = useEditorStore()
  const format = FORMATS[formatName]
  const name = useEditor((state) => state.project.name)
  const changed = useEditor((state) => state.exportOptions[formatName])
  const exporting = useEditor((state) => state.exporting)
  const area = useExportArea()
  const options = useMemo(() => format.options.parse(changed ?? {}) as object, [format, changed])
  const order = useMemo((): Order => ({ name, area, options }), [name, area, options])
  const refusal = useMemo(() => faultIn(order.area) ?? format.refusal(order), [format, order])
  const change = (values: object): void =>
    store.setState(({ exportOptions }) => ({ exportOptions: { ...exportOptions, [formatName]: values } }))

  return (
    <>
      <div className={styles.body}>
        <FormatPicker />
        <AreaFields area={area} />
        <FormatOptions schema={format.options} values={options} onChange={change} />
        {formatName === 'minecraft' && !refusal && <Check order={order} />}
      </div>
      <div className={styles.foot}>
        {exporting ? (
          <Progress {...exporting} />
        ) : (
          <>
            <p role="status" data-refused={refusal !== undefined}>
              {refusal ?? `About ${showSize(Number(format.estimate(order).toPrecision(2)))}`}
            </p>
            <Button
              icon={PackageOpen}
              look="primary"
              label={`Export ${format.extension}`}
              disabled={refusal !== undefined}
              onClick={() => void exportFile(store, formatName, order)}
            />
          </>
        )}
      </div>
    </>
  )
}
