/** Worldwright for programs, in browsers, workers and Node. All that is exported here is supported for good. */
import { createDocument, type WorldDocument } from '../core/document/document.ts'
import { missingHeightmap } from '../core/document/heightmap.ts'
import { presetNamed } from '../core/document/presets.ts'
import { jsonFile, parseJson } from '../core/formats/files.ts'
import { readProject } from '../core/formats/project.ts'
import { readRecipe, writeRecipe } from '../core/formats/recipe.ts'
import type { Area } from '../core/math/geometry.ts'
import { chunkArea } from '../core/voxels/coords.ts'
import { faultIn } from '../exports/areas.ts'
import { surveyOf, surveyPieces, surveyRefusal, tally } from '../exports/survey.ts'
import { World as Source } from '../exports/world.ts'
import { chunkIn } from './chunks.ts'
import { meshesOf, meshRefusal } from './meshes.ts'
import type { Recipe, World } from './types.ts'
import type { WholeRecipe } from './wholeRecipe.ts'

export type { Area, Vec3 } from '../core/math/geometry.ts'
export type { Survey, SurveyedBuilding, SurveyedRiver, SurveyedVillage } from '../exports/surveyed.ts'
export type { Chunk, Mesh, MeshOptions, Recipe, Texture, World } from './types.ts'
export type { WholeRecipe } from './wholeRecipe.ts'

function checked(given: Area, refusal?: (area: Area) => string | undefined): Area {
  if (typeof given !== 'object' || !given) throw new RangeError('An area is { x0, z0, x1, z1 }.')
  const { x0, z0, x1, z1 } = given
  const area = { x0, z0, x1, z1 }
  const fault = faultIn(area) ?? refusal?.(area)
  if (fault) throw new RangeError(fault)
  return area
}

function worldOf(document: WorldDocument): World {
  const missing = missingHeightmap(document)
  if (missing) throw new Error(`${missing} Open its project with openWorld.`)
  const source = new Source(document)
  return {
    chunk(chunkX, chunkZ) {
      if (![chunkX, chunkZ].every(Number.isInteger))
        throw new RangeError("A chunk's place is two whole numbers.")
      // Adding 0 turns -0 into 0.
      return chunkIn(source, checked(chunkArea(chunkX + 0, chunkZ + 0)))
    },
    meshes: (area, { caves = false } = {}) => meshesOf(source, checked(area, meshRefusal), caves),
    survey(wanted) {
      const area = checked(wanted, surveyRefusal)
      const tallies = surveyPieces(area).map((piece) => tally(source, piece))
      // A program may change what it is given, and the generator keeps its plans.
      return structuredClone(surveyOf(source, area, tallies))
    },
  }
}

/** A preset's recipe, to change as you like. Throws an Error that lists the presets if there is none of that name. */
export function preset(name: string): WholeRecipe {
  return parseJson('The preset', writeRecipe(presetNamed(String(name)).recipe)) as WholeRecipe
}

/** Throws an Error that names the first bad setting. */
export function createWorld(recipe: Recipe = {}): World {
  return worldOf(createDocument(readRecipe(jsonFile(recipe))))
}

/** Takes the bytes of a recipe file, or of a project with its edits. Throws an Error that says what is wrong with them. */
export function openWorld(file: Uint8Array | ArrayBuffer): World {
  if (file?.byteLength === undefined)
    throw new TypeError("openWorld takes a file's bytes, as a Uint8Array or an ArrayBuffer.")
  return worldOf(readProject(new Uint8Array(file)).document)
}
