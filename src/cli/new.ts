import { extname } from 'node:path'
import type { Command } from 'commander'
import { PROJECT_EXTENSION, writeProject } from '../core/formats/project.ts'
import { writeRecipe } from '../core/formats/recipe.ts'
import { leftOut } from '../editor/keep/handWork.ts'
import { tidyName } from '../editor/keep/names.ts'
import { saveFile } from './files.ts'
import { loadWorld, withWorld, type WorldFlags } from './worlds.ts'

async function writeNew(
  file: string | undefined,
  flags: WorldFlags & { readonly out: string; readonly name?: string },
): Promise<void> {
  const { out } = flags
  const extension = extname(out).toLowerCase()
  if (extension !== '.json' && extension !== PROJECT_EXTENSION)
    throw new Error(
      `End the name ${out} with .json for a recipe, or with ${PROJECT_EXTENSION} for a project.`,
    )
  const recipeOnly = extension === '.json'
  if (recipeOnly && flags.name !== undefined)
    throw new Error('--name is for a project. A recipe has no name.')
  const project = {
    ...(await loadWorld(file, flags)),
    ...(flags.name !== undefined && { name: tidyName(flags.name) }),
  }
  await saveFile(out, [recipeOnly ? writeRecipe(project.document.recipe) : writeProject(project)])
  console.log(`Wrote ${out}.`)
  const lacking = recipeOnly && leftOut(project.document)
  if (lacking) console.error(`A recipe holds only the seed and the settings. ${lacking}`)
}

export function addNew(program: Command): void {
  withWorld(program.command('new').description('write a recipe or a project'))
    .requiredOption('--out <file>', `a recipe (.json) or a project (${PROJECT_EXTENSION})`)
    .option('--name <text>', "the project's name (default: that of the file or the preset)")
    .action(writeNew)
}
