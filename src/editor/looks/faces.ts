/** An own block's faces from image files. */
import { LONGEST_BLOCK_LABEL, type OwnFace, type OwnFaces } from '../../core/blocks/own.ts'
import { readTexture } from '../../core/formats/textureImage.ts'
import { bytesOf } from '../files.ts'
import { shortened } from '../words.ts'

const FACE_IN_NAME = /(?:^|[\s_.-]+)(top|bottom|sides?)(?=[\s_.-]|$)/i

const stemOf = (fileName: string): string => fileName.replace(/\.\w+$/, '')

/** `mossy_tiles_top.png` gives "Mossy tiles". */
export function labelFromFile(fileName: string): string {
  const words = stemOf(fileName)
    .replace(FACE_IN_NAME, '')
    .replace(/[\s_-]+/g, ' ')
    .trim()
  return shortened(words.charAt(0).toUpperCase() + words.slice(1), LONGEST_BLOCK_LABEL)
}

/** One file goes on `face`, if that is given. Otherwise each goes on the face that its name tells, or on the sides. */
export async function readFaces(files: readonly File[], face?: OwnFace): Promise<Partial<OwnFaces>> {
  const faces: { -readonly [Face in OwnFace]?: OwnFaces[Face] } = {}
  for (const file of files) {
    const named = FACE_IN_NAME.exec(stemOf(file.name))?.[1].toLowerCase().replace(/s$/, '') as
      OwnFace | undefined
    const chosen = (files.length === 1 ? face : undefined) ?? named ?? 'side'
    if (faces[chosen])
      throw new Error(
        `Two of these are for the ${chosen}. End their names in top, side and bottom, or choose one at a time.`,
      )
    try {
      faces[chosen] = await readTexture(await bytesOf(file))
    } catch (error) {
      throw new Error(`Could not use ${file.name}. ${(error as Error).message}`, { cause: error })
    }
  }
  return faces
}
