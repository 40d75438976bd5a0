import { DoubleSide, GLSL3, ShaderMaterial, type IUniform, type ShaderMaterialParameters } from 'three'
import quad from './quad.glsl?raw'
import shadowVertex from './shadow.vert.glsl?raw'
import skyFragment from './sky.frag.glsl?raw'
import sky from './sky.glsl?raw'
import skyVertex from './sky.vert.glsl?raw'
import terrainFragment from './terrain.frag.glsl?raw'
import terrainVertex from './terrain.vert.glsl?raw'

export type Materials = Readonly<
  Record<'opaque' | 'cutout' | 'translucent' | 'ghost' | 'shadow' | 'sky', ShaderMaterial>
>

/** The materials of the world. They share one set of uniforms. */
export function createMaterials(uniforms: Record<string, IUniform>): Materials {
  const create = (parameters: ShaderMaterialParameters): ShaderMaterial =>
    new ShaderMaterial({ glslVersion: GLSL3, uniforms, ...parameters })
  const terrain = { vertexShader: quad + terrainVertex, fragmentShader: sky + terrainFragment }
  return {
    opaque: create({ ...terrain, defines: { SOLID: true } }),
    cutout: create({ ...terrain, defines: { CUTOUT: true }, side: DoubleSide }),
    translucent: create({
      ...terrain,
      defines: { TRANSLUCENT: true },
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
      // The side of water lies on that of a slab which stands in it, and gives way.
      polygonOffset: true,
      polygonOffsetFactor: 0.5,
      polygonOffsetUnits: 2,
    }),
    ghost: create({
      ...terrain,
      defines: { CUTOUT: true, GHOST: true },
      transparent: true,
      // It is seen in front of the faces that it lies on.
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    }),
    shadow: create({
      vertexShader: quad + shadowVertex,
      fragmentShader: 'out vec4 result; void main() { result = vec4(0); }',
      colorWrite: false,
    }),
    sky: create({ vertexShader: skyVertex, fragmentShader: sky + skyFragment, depthWrite: false }),
  }
}
