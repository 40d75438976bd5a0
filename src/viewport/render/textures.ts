import {
  DataArrayTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NearestMipmapLinearFilter,
  RedFormat,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three'
import { hash2, unit } from '../../core/math/hash.ts'
import { lerp, smoothstep } from '../../core/math/scalar.ts'
import { enlarged, sideOf } from '../../core/textures/images.ts'
import type { TextureSet } from '../../core/textures/set.ts'

const CLOUD_SIZE = 256

/** Every block texture as a layer, at the size of the finest. Where a tinted texture has no holes, its alpha holds the tint mask instead. */
export function createBlockTextures(textures: TextureSet, software: boolean): DataArrayTexture {
  const layers = textures.names.map((name) => textures.get(name))
  const side = Math.max(...layers.map(sideOf))
  const layerBytes = side * side * 4
  const data = new Uint8Array(layers.length * layerBytes)
  for (const [layer, image] of layers.entries()) {
    const { pixels, tintMask } = enlarged(image, side)
    data.set(pixels, layer * layerBytes)
    if (tintMask?.every((_, i) => pixels[i * 4 + 3] === 255)) {
      for (const [i, amount] of tintMask.entries()) data[layer * layerBytes + i * 4 + 3] = amount
    }
  }
  const texture = new DataArrayTexture(data, side, side, layers.length)
  texture.colorSpace = SRGBColorSpace
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = NearestFilter
  // Blending eight texels for each pixel is free on a GPU, and a sixth of a frame without one.
  texture.minFilter = software ? NearestMipmapLinearFilter : LinearMipmapLinearFilter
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
