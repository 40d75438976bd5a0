/** A document as a set of named files. A project file zips them, and the autosave stores those that changed. */
import type { WorldDocument } from '../document/document.ts'
import { heightmapOf } from '../document/heightmap.ts'
import { villageChoicesSchema } from '../document/villageChoices.ts'
import { checkOwnModels } from '../generate/own/check.ts'
import { packEdits, unpackEdits } from './edits.ts'
import { filesUnder, jsonFile, readJson, type Files } from './files.ts'
import { packOwnBlocks, unpackOwnBlocks } from './ownBlocks.ts'
import { decodeRecipe, RECIPE_FILE, writeRecipe } from './recipe.ts'
import { packShaping, unpackShaping } from './shaping.ts'
import { packSnapshots, unpackSnapshots } from './snapshots.ts'
import { packStamps, unpackStamps } from './stamps.ts'
import type { Steps } from './steps.ts'
import { packHeightmap, unpackHeightmap } from './storedHeightmap.ts'
import { migrate } from './versions.ts'

const VILLAGES_FILE = 'villages.json'

/** A document, and its files in the present format. */
export interface PackedDocument {
  readonly document: WorldDocument
  readonly files: Files
}

/** With an earlier version of the document, the work is in proportion to what has changed. */
export function* packDocument(document: WorldDocument, earlier?: PackedDocument): Steps<PackedDocument> {
  const unchanged = (
    part: 'shaping' | 'snapshots' | 'stamps' | 'heightmap',
    folder: string = part,
  ): Files | undefined =>
    earlier && earlier.document[part] === document[part] ? filesUnder(`${folder}/`, earlier.files) : undefined
  const files = {
    [RECIPE_FILE]: writeRecipe(document.recipe),
    [VILLAGES_FILE]: jsonFile(document.villages),
    ...(unchanged('shaping') ?? packShaping(document.shaping)),
    ...(unchanged('stamps') ?? packStamps(document.stamps)),
    ...(unchanged('snapshots') ?? packSnapshots(document.snapshots)),
    ...packOwnBlocks(document.ownBlocks),
    ...(heightmapOf(document) && (unchanged('heightmap', 'heightmaps') ?? packHeightmap(document.heightmap))),
    ...(yield* packEdits(document.edits, earlier?.document.edits, earlier?.files)),
  }
  return { document, files }
}

/** Throws an Error that tells the user what is wrong. */
export function* unpackDocument(written: Files, format: number): Steps<PackedDocument> {
  const files = migrate(written, format)
  const recipe = decodeRecipe(files[RECIPE_FILE])
  const heightmap = unpackHeightmap(files, recipe.terrain.heightmap.image)
  const document = {
    recipe,
    ...(heightmap && { heightmap }),
    villages: readJson(VILLAGES_FILE, files[VILLAGES_FILE], villageChoicesSchema),
    shaping: unpackShaping(files),
    stamps: unpackStamps(files),
    ownBlocks: unpackOwnBlocks(files),
    snapshots: unpackSnapshots(files),
    edits: yield* unpackEdits(files),
  }
  checkOwnModels(document)
  return { document, files }
}
