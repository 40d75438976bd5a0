import { useEffect, useState, type JSX } from 'react'
import type { Vec3 } from '../../core/math/geometry.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { inWorkers } from '../../editor/export/jobs.ts'
import { showSketch } from '../../editor/store.ts'
import { boxSketch } from '../../editor/tools/sketch.ts'
import type { Order } from '../../exports/format.ts'
import type { Finding } from '../../exports/minecraft/check.ts'
import { Findings, type Report } from './Findings.tsx'

/** An area that is being dragged, or a run of edits, starts one check and not many. */
const REST_MS = 400
const NOT_BEGUN: Report = { findings: [], share: 0 }

/** Checks the area for Minecraft whenever it or the world has changed. It gives way to an export. */
export function Check({ order }: { readonly order: Order }): JSX.Element {
  const store = useEditorStore()
  const document = useEditor((state) => state.history.document)
  const exporting = useEditor((state) => state.exporting !== undefined)
  const [last, setLast] = useState<{ order: Order; document: object; report: Report }>()
  const report = last?.order === order && last.document === document ? last.report : NOT_BEGUN
  const over = report.done === true

  useEffect(() => {
    if (exporting || over) return
    const control = new AbortController()
    let sofar = NOT_BEGUN
    const update = (news: Partial<Report>): void =>
      setLast({ order, document, report: (sofar = { ...sofar, ...news }) })
    const timer = setTimeout(() => {
      inWorkers(store, 'check', order, control.signal, ({ share, output }) =>
        update(output ? { findings: [...sofar.findings, ...(output as Finding[])] } : { share }),
      ).then(
        (done) => done && update({ done: true }),
        (error: Error) => update({ done: true, error: error.message }),
      )
    }, REST_MS)
    return () => {
      clearTimeout(timer)
      control.abort()
    }
  }, [store, order, document, exporting, over])

  useEffect(() => () => showSketch(store, 'finding', undefined), [store, document])

  function flyTo([x, y, z]: Vec3): void {
    const position = [x + 7, y + 9, z + 11] as const
    store.setState({ destination: { position, target: [x + 0.5, y + 0.5, z + 0.5] } })
    showSketch(store, 'finding', boxSketch([x, y, z], [x + 1, y + 1, z + 1], position, 'remove'))
  }

  return <Findings report={report} onFlyTo={flyTo} />
}
