/** The WORLD of a command: a file, a preset, a seed and changes to single settings. */
import { basename } from 'node:path'
import type { Command } from 'commander'
import { BlockRegistry } from '../core/blocks/registry.ts'
import { createDocument, type WorldDocument } from '../core/document/document.ts'
import { missingHeightmap, withHeightmapSettings } from '../core/document/heightmap.ts'
import { presetNamed, PRESETS } from '../core/document/presets.ts'
import { parseRecipe, type Recipe } from '../core/document/recipe/index.ts'
import { Draft } from '../core/edit/draft.ts'
import { followSea } from '../core/edit/tide.ts'
import { importHeightmap, withHeightmap } from '../core/formats/fitHeightmap.ts'
import { readHeightmap } from '../core/formats/heightmaps.ts'
import { kindOf } from '../core/formats/kinds.ts'
import { readProject, type Project } from '../core/formats/project.ts'
import { Generator } from '../core/generate/generator.ts'
import { keepPins } from '../core/generate/shaping/pinning.ts'
import { chunkArea, chunkOf } from '../core/voxels/coords.ts'
import { nameFromFile } from '../editor/keep/names.ts'
import { sameValue } from '../editor/parameters.ts'
import { ChunkStore } from '../engine/chunkStore.ts'
import { openFile } from './files.ts'
import { withSetting } from './settings.ts'

const REMEMBERED_CHUNKS = 256

export interface WorldFlags {
  readonly preset?: string
  readonly seed?: string
  readonly heightmap?: string
  readonly set?: readonly string[]
}

export function withWorld(command: Command): Command {
  return command
    .argument('[file]', 'a recipe (.json) or a project (.worldwright)')
    .option('--preset <name>', `start from a preset: ${PRESETS.map(({ id }) => id).join(', ')}`)
    .option('--seed <text>', 'any text; each gives another world')
    .option('--heightmap <file>', 'use a .png or .r16 as the ground')
    .option(
      '--set <path=value>',
      'change a setting, as in water.level=70; may be repeated',
      (setting: string, earlier: string[] = []) => [...earlier, setting],
    )
}

/** As when the sliders move in the editor: the ground yields to the builds, and harbours follow the sea. */
function retuned(before: WorldDocument, recipe: Recipe, heightmap = before.heightmap): WorldDocument {
  if (sameValue(before.recipe, recipe) && heightmap === before.heightmap) return before
  const generator = new Generator()
  const document = keepPins(before, { ...before, recipe, heightmap }, generator)
  const [from, to] = [before.recipe.water.level, recipe.water.level]
  if (from === to) return document
  const chunks = new ChunkStore(generator, REMEMBERED_CHUNKS)
  const draft = new Draft({
    registry: new BlockRegistry(document.ownBlocks),
    edits: document.edits,
    chunkAt: (x, z) => chunks.chunksIn(document, chunkArea(chunkOf(x), chunkOf(z)))[0],
  })
  followSea(draft, document.edits, from, to)
  return { ...document, edits: draft.finish() }
}

function layHeightmap(document: WorldDocument, path: string): Promise<WorldDocument> {
  return openFile(path, async (bytes) => {
    const kind = kindOf(bytes, path)
    if (kind !== 'heightmap') throw new Error(`It is a ${kind}, not a heightmap.`)
    return withHeightmap(
      document,
      importHeightmap(await readHeightmap(bytes, basename(path))),
      basename(path),
    )
  })
}

export async function loadWorld(
  file: string | undefined,
  { preset: presetName, seed, heightmap, set = [] }: WorldFlags,
): Promise<Project & { readonly name: string }> {
  const preset = presetName === undefined ? undefined : presetNamed(presetName)
  const start = preset ?? PRESETS[0]
  const project: Project =
    file === undefined ? { document: createDocument(start.recipe) } : await openFile(file, readProject)
  const own = project.document.recipe
  const tuned = {
    ...project.document,
    recipe: preset ? withHeightmapSettings(preset.recipe, own.terrain.heightmap) : own,
  }
  const laid = heightmap === undefined ? tuned : await layHeightmap(tuned, heightmap)
  const base = laid.recipe
  const recipe = set.reduce(withSetting, parseRecipe({ ...base, seed: seed ?? base.seed }))
  const missing = missingHeightmap({ ...laid, recipe })
  if (missing)
    throw new Error(
      `${missing} Give the file with --heightmap, or do without it with --set terrain.heightmap.enabled=false.`,
    )
  const name = file === undefined ? start.name : nameFromFile(basename(file), project.name)
  return { ...project, name, document: retuned(project.document, recipe, laid.heightmap) }
}
