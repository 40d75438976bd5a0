/** Which version of Minecraft a model is for. The game upgrades older files itself, and better than we can. */
import { formatState, parseState } from '../../blocks/state.ts'
import type { Clip } from '../../document/stamps.ts'
import { dataText, entityData } from '../../minecraft/entities.ts'
import { DATA_VERSION, gameBlocks } from '../../minecraft/game.ts'
import { modernEntity } from '../../minecraft/oldEntities.ts'
import { splitCauldron, suitsVersion } from '../../minecraft/renames.ts'
import type { Model } from './model.ts'

/** Its blocks, fit to stand in a world of the version that we write. */
export function modernClip({ clip, dataVersion }: Model): Clip {
  if (dataVersion === DATA_VERSION) return clip
  const palette = clip.palette.map((text) => {
    const state = splitCauldron(parseState(text))
    const data = gameBlocks().has(state.name) && entityData(state)
    return formatState(data ? { ...state, data: dataText(modernEntity(data, dataVersion)) } : state)
  })
  return { ...clip, palette }
}

/** As it is if it has a version of its own that still suits its blocks, and else for the version that we write. */
export function versioned(model: Model): Model & { readonly dataVersion: number } {
  const { clip, dataVersion } = model
  return dataVersion && clip.palette.every((text) => suitsVersion(parseState(text), dataVersion))
    ? { ...model, dataVersion }
    : { ...model, clip: modernClip(model), dataVersion: DATA_VERSION }
}
