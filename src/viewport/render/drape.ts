import { DataTexture, LinearFilter, Vector3, type ShaderMaterial } from 'three'
import type { Sheet } from '../../core/instruments/paint.ts'

const SHEETS = 3

/** A layer's colours, laid over the terrain from above. Without any, the shaders hold nothing of it. */
export class Drape {
  readonly uniforms = {
    drapes: { value: new Array<DataTexture | null>(SHEETS).fill(null) },
    drapeSquares: { value: Array.from({ length: SHEETS }, () => new Vector3()) },
  }
  private sheets: readonly Sheet[] | undefined

  show(sheets: readonly Sheet[] | undefined, eye: Vector3, materials: readonly ShaderMaterial[]): void {
    if (!sheets !== !this.sheets) {
      for (const material of materials) {
        material.defines.DRAPE = sheets !== undefined
        material.needsUpdate = true
      }
    }
    const textures = this.uniforms.drapes.value
    for (let i = 0; i < SHEETS; i++) {
      const sheet = sheets?.[i]
      if (sheet !== this.sheets?.[i]) {
        textures[i]?.dispose()
        textures[i] = sheet ? textureOf(sheet) : null
      }
      if (!sheet) continue
      const { x0, z0, stride, columns } = sheet.grid
      this.uniforms.drapeSquares.value[i].set(x0 - eye.x, z0 - eye.z, 1 / (stride * columns))
    }
    this.sheets = sheets
  }

  dispose(): void {
    for (const texture of this.uniforms.drapes.value) texture?.dispose()
  }
}

function textureOf({ grid, pixels }: Sheet): DataTexture {
  const texture = new DataTexture(new Uint8Array(pixels.buffer), grid.columns, grid.rows)
  texture.minFilter = texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}
