import {
  DataArrayTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RedFormat,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three'
import { hash2, unit } from '../../core/math/hash.ts'
import { lerp, smoothstep } from '../../core/math/scalar.ts'
import { paintTexture, TEXTURE_NAMES, TEXTURE_SIZE } from '../../core/textures/index.ts'

const LAYER_BYTES = TEXTURE_SIZE * TEXTURE_SIZE * 4
const CLOUD_SIZE = 256

/** Every block texture as a layer. Where a tinted texture has no holes, its alpha holds the tint mask instead. */
export function createBlockTextures(): DataArrayTexture {
  const data = new Uint8Array(TEXTURE_NAMES.length * LAYER_BYTES)
  for (const [layer, name] of TEXTURE_NAMES.entries()) {
    const { pixels, tintMask } = paintTexture(name)
    data.set(pixels, layer * LAYER_BYTES)
    if (tintMask?.every((_, i) => pixels[i * 4 + 3] === 255)) {
      for (const [i, amount] of tintMask.entries()) data[layer * LAYER_BYTES + i * 4 + 3] = amount
    }
  }
  const texture = new DataArrayTexture(data, TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_NAMES.length)
  texture.colorSpace = SRGBColorSpace
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = NearestFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  texture.needsUpdate = true
  return texture
}

/** Smooth noise from 0 to 1 that repeats after `period` cells. */
function repeatingNoise(x: number, y: number, period: number): number {
  const [cellX, cellY] = [Math.floor(x), Math.floor(y)]
  const at = (dx: number, dy: number): number =>
    unit(hash2(period, (cellX + dx) % period, (cellY + dy) % period))
  const across = smoothstep(0, 1, x - cellX)
  return lerp(lerp(at(0, 0), at(1, 0), across), lerp(at(0, 1), at(1, 1), across), smoothstep(0, 1, y - cellY))
}

/** A repeating map of cloud cover. */
export function createCloudTexture(): DataTexture {
  const data = new Uint8Array(CLOUD_SIZE * CLOUD_SIZE)
  for (let period = 12, weight = 136; period <= 96; period *= 2, weight /= 2) {
    const scale = period / CLOUD_SIZE
    for (let i = 0; i < data.length; i++) {
      data[i] += weight * repeatingNoise((i % CLOUD_SIZE) * scale, Math.floor(i / CLOUD_SIZE) * scale, period)
    }
  }
  const texture = new DataTexture(data, CLOUD_SIZE, CLOUD_SIZE, RedFormat)
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = texture.minFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}
