import type { ExportFormat } from './format.ts'

/** By the name that `--format` takes. The first with an extension is the one that the extension stands for. */
export const FORMATS: Readonly<Record<string, ExportFormat>> = {}
