/** Reads the block textures of a Minecraft resource pack. */
import type { Texture } from '../textures/index.ts'
import { packNamesOf } from '../textures/packNames.ts'
import type { Skins } from '../textures/set.ts'
import { SKIN_NAMES, skinsOf } from '../textures/skins.ts'
import { showSize, type Files } from './files.ts'
import { finish, type Steps } from './steps.ts'
import { pixelsToRead, readTexture } from './textureImage.ts'
import { listZip, readZip, type ZipEntry } from './zip.ts'

/** Of the images that we use. A pack at 1,024 pixels a block has about 350 million pixels in them. */
const PACK_LIMITS = { bytes: 600_000_000, pixels: 600_000_000 } as const

const IMAGE = /^(.*\/)?assets\/minecraft\/textures\/blocks?\/(\w+)\.png$/

export interface PackContents {
  readonly skins: Skins
  /** A sentence or two on each image that could not be used. */
  readonly unread: readonly string[]
}

/** By name, without the folders. Where packs or overlays lie within a pack, the outermost counts. */
function imagesIn(archive: Uint8Array): Map<string, ZipEntry> {
  const found = listZip(archive).flatMap((entry) => {
    const [, root = '', name] = IMAGE.exec(entry.name.replaceAll('\\', '/').toLowerCase()) ?? []
    return name ? [{ root, name, entry }] : []
  })
  if (found.length === 0)
    throw new Error(
      'It is a resource pack without block textures: assets/minecraft/textures/block has no PNG.',
    )
  const roots = [...new Set(found.map(({ root }) => root))].sort((a, b) => a.length - b.length)
  if (roots.some((root) => !root.startsWith(roots[0])))
    throw new Error('It holds several resource packs. Zip the one that you want by itself.')
  // The last of a name wins: the outermost, and `block/` over the older `blocks/`.
  found.sort((a, b) => b.root.length - a.root.length || b.entry.name.length - a.entry.name.length)
  return new Map(found.map(({ name, entry }) => [name, entry]))
}

function refusePast(limit: number, amount: number, show: (amount: number) => string): void {
  if (amount > limit)
    throw new Error(`Its block textures hold ${show(amount)}, and the limit is ${show(limit)}.`)
}

/** `run` may spread the work out, and `pause` is awaited between images. Throws an Error that tells the user what is wrong. */
export async function readResourcePack(
  archive: Uint8Array,
  run: (steps: Steps<Files>) => Files | Promise<Files> = finish,
  pause?: () => Promise<void>,
): Promise<PackContents> {
  const offered = imagesIn(archive)
  const uses = new Map<ZipEntry, string[]>()
  for (const name of SKIN_NAMES) {
    const entry = packNamesOf(name)
      .map((each) => offered.get(each))
      .find(Boolean)
    if (entry) uses.set(entry, [...(uses.get(entry) ?? []), name])
  }
  const entries = [...uses.keys()]
  refusePast(
    PACK_LIMITS.bytes,
    entries.reduce((sum, { size }) => sum + size, 0),
    showSize,
  )
  const files = await run(readZip(archive, entries))
  const pixels = Object.values(files).reduce((sum, file) => sum + pixelsToRead(file), 0)
  refusePast(PACK_LIMITS.pixels, pixels, (count) => `${Math.ceil(count / 1e6)} million pixels`)

  const images = new Map<string, Texture>()
  const unread: string[] = []
  for (const [entry, names] of uses) {
    try {
      const texture = await readTexture(files[entry.name])
      for (const name of names) images.set(name, texture)
    } catch (error) {
      unread.push(`Could not use ${entry.name.split(/[/\\]/).at(-1)}. ${(error as Error).message}`)
    }
    await pause?.()
  }
  const skins = skinsOf(images)
  if (skins.size === 0)
    throw new Error(unread.at(0) ?? 'It has no texture for any block that Worldwright draws.')
  return { skins, unread }
}
