import type { Command } from 'commander'
import { parseState } from '../core/blocks/state.ts'
import { countCells } from '../core/document/stamps.ts'
import { heightmapInfo, readHeightmap } from '../core/formats/heightmaps.ts'
import { kindOf, modelsIn, type FileKind } from '../core/formats/kinds.ts'
import { readModel } from '../core/formats/models/read.ts'
import { readProject } from '../core/formats/project.ts'
import { readResourcePack } from '../core/formats/resourcePack.ts'
import { listZip } from '../core/formats/zip.ts'
import { cssColour } from '../core/math/colour.ts'
import { openFile } from './files.ts'
import { print } from './print.ts'

/** Without `--json`, a list or a table shows this many of its entries. */
const ENTRIES_SHOWN = 12

type Facts = { readonly format: string } & Readonly<Record<string, unknown>>

/** Totals by name, the largest first. */
function tally(names: readonly string[], counts: Uint32Array): Record<string, number> {
  const totals = new Map<string, number>()
  names.forEach((name, i) => totals.set(name, (totals.get(name) ?? 0) + counts[i]))
  return Object.fromEntries([...totals].sort((a, b) => b[1] - a[1]))
}

function modelFacts(bytes: Uint8Array): Facts {
  const { format, clip, corner, dataVersion, notes } = readModel(bytes)
  const counts = countCells(clip).subarray(1)
  const states = clip.palette.map(parseState)
  const colours = clip.colours?.map(cssColour)
  return {
    format,
    size: clip.size,
    nonAir: counts.reduce((sum, count) => sum + count, 0),
    offset: clip.offset,
    corner,
    dataVersion,
    blocksWithData: counts.reduce((sum, count, i) => sum + (states[i].data ? count : 0), 0),
    blocks: tally(
      states.map(({ name }) => name),
      counts,
    ),
    colours: colours && tally(colours, counts),
    notes,
  }
}

function worldFacts(format: string, bytes: Uint8Array): Facts {
  const { name, document } = readProject(bytes)
  const { recipe, edits, stamps } = document
  const handWork = { editedSections: edits.size, stamps: stamps.map((stamp) => stamp.name) }
  const heightmap = recipe.terrain.heightmap.file || undefined
  return { format, name, seed: recipe.seed, heightmap, ...(format === 'project' && handWork) }
}

async function packFacts(bytes: Uint8Array): Promise<Facts> {
  const { skins, unread } = await readResourcePack(bytes)
  return { format: 'resource-pack', textures: [...skins.keys()].sort(), notes: unread }
}

const FACTS: Readonly<Record<FileKind, (bytes: Uint8Array, name: string) => Facts | Promise<Facts>>> = {
  model: modelFacts,
  'zip of models': (bytes) => ({
    format: 'model-zip',
    models: modelsIn(listZip(bytes)).map(({ name }) => name),
  }),
  project: (bytes) => worldFacts('project', bytes),
  recipe: (bytes) => worldFacts('recipe', bytes),
  heightmap: async (bytes, name) => ({ ...heightmapInfo(await readHeightmap(bytes, name)) }),
  'resource pack': packFacts,
}

function linesOf(key: string, value: unknown): string[] {
  const label = key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase())
  if (value === undefined) return []
  if (typeof value !== 'object' || value === null) return [`${label}: ${String(value)}`]
  if (Array.isArray(value) && typeof value[0] === 'number')
    return [`${label}: ${value.join(key === 'size' ? ' x ' : ', ')}`]
  const entries = Array.isArray(value)
    ? value.map((item) => `  ${item}`)
    : Object.entries(value).map(([name, count]) => `${String(count).padStart(10)}  ${name}`)
  const more = entries.length > ENTRIES_SHOWN ? [`  and ${entries.length - ENTRIES_SHOWN} more`] : []
  return entries.length > 0 ? [`${label}:`, ...entries.slice(0, ENTRIES_SHOWN), ...more] : []
}

export function addInfo(program: Command): void {
  program
    .command('info')
    .description('say what a file holds')
    .argument('<file>', 'a model, a heightmap, a resource pack, a project or a recipe')
    .option('--json', 'print it as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const facts = await openFile(file, (bytes) => FACTS[kindOf(bytes, file)](bytes, file))
      const lines = Object.entries(facts).flatMap(([key, value]) => linesOf(key, value))
      print(json, facts, lines)
    })
}
