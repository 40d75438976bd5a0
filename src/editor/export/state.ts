import type { Area } from '../../core/math/geometry.ts'

/** An export that is under way. */
export interface Exporting {
  readonly fileName: string
  /** How much is done, 0 to 1. */
  readonly share: number
  readonly startedAt: number
  readonly cancel: () => void
}

export interface ExportState {
  readonly exportOpen: boolean
  /** What exports cover, once it has been chosen. */
  readonly exportArea: Area | undefined
  /** A name in the table of formats, or `picture`. */
  readonly exportFormat: string
  /** The options that were changed, by format. */
  readonly exportOptions: Readonly<Record<string, object | undefined>>
  readonly exporting: Exporting | undefined
  readonly createExportWorker?: () => Worker
}

export const EXPORT_STATE: ExportState = {
  exportOpen: false,
  exportArea: undefined,
  exportFormat: 'minecraft',
  exportOptions: {},
  exporting: undefined,
}
