import { Color, MathUtils, Vector3 } from 'three'

type Rgb = readonly [number, number, number]

/** The colours of the light at one height of the sun. All are linear. */
interface Palette {
  readonly zenithColour: Rgb
  readonly horizonColour: Rgb
  readonly glowColour: Rgb
  readonly cloudColour: Rgb
  readonly lightColour: Rgb
  readonly skyLight: Rgb
  readonly groundLight: Rgb
}

/** By the sine of the sun's height, rising. Under the horizon the light is the moon's. */
const PALETTES: readonly (readonly [number, Palette])[] = [
  [
    -0.22,
    {
      zenithColour: [0.003, 0.006, 0.022],
      horizonColour: [0.014, 0.024, 0.06],
      glowColour: [0, 0, 0],
      cloudColour: [0.022, 0.03, 0.055],
      lightColour: [0.05, 0.07, 0.13],
      skyLight: [0.022, 0.034, 0.085],
      groundLight: [0.008, 0.012, 0.03],
    },
  ],
  [
    0,
    {
      zenithColour: [0.05, 0.08, 0.24],
      horizonColour: [0.46, 0.3, 0.32],
      glowColour: [0.9, 0.26, 0.03],
      cloudColour: [0.7, 0.33, 0.3],
      lightColour: [0, 0, 0],
      skyLight: [0.22, 0.21, 0.33],
      groundLight: [0.14, 0.1, 0.11],
    },
  ],
  [
    0.12,
    {
      zenithColour: [0.08, 0.18, 0.48],
      horizonColour: [0.66, 0.55, 0.52],
      glowColour: [0.8, 0.36, 0.06],
      cloudColour: [1.05, 0.74, 0.58],
      lightColour: [1.35, 0.74, 0.34],
      skyLight: [0.28, 0.32, 0.46],
      groundLight: [0.2, 0.16, 0.14],
    },
  ],
  [
    0.45,
    {
      zenithColour: [0.09, 0.26, 0.74],
      horizonColour: [0.52, 0.68, 0.9],
      glowColour: [0.3, 0.22, 0.1],
      cloudColour: [1.15, 1.13, 1.1],
      lightColour: [1.02, 0.9, 0.68],
      skyLight: [0.33, 0.42, 0.54],
      groundLight: [0.33, 0.33, 0.24],
    },
  ],
]

/** How far to the south of overhead the sun passes, in radians. */
const TILT = 0.55

/** The uniforms that follow the time of day. */
export class Daylight {
  readonly uniforms = {
    sunDirection: { value: new Vector3() },
    /** Toward the sun by day, and the moon by night. */
    lightDirection: { value: new Vector3() },
    night: { value: 0 },
    zenithColour: { value: new Color() },
    horizonColour: { value: new Color() },
    glowColour: { value: new Color() },
    cloudColour: { value: new Color() },
    lightColour: { value: new Color() },
    skyLight: { value: new Color() },
    groundLight: { value: new Color() },
  }

  setTime(hours: number): void {
    const { uniforms } = this
    const angle = ((hours - 6) / 12) * Math.PI
    const sun = uniforms.sunDirection.value
    sun.set(Math.cos(angle), Math.sin(angle) * Math.cos(TILT), Math.sin(angle) * Math.sin(TILT))
    uniforms.lightDirection.value.copy(sun).multiplyScalar(sun.y < 0 ? -1 : 1)
    uniforms.night.value = MathUtils.smoothstep(-sun.y, 0.02, 0.2)

    const found = PALETTES.findLastIndex(([height]) => height <= sun.y)
    const index = MathUtils.clamp(found, 0, PALETTES.length - 2)
    const [[low, from], [high, to]] = PALETTES.slice(index, index + 2)
    const share = MathUtils.smoothstep(sun.y, low, high)
    for (const name of Object.keys(from) as (keyof Palette)[]) {
      uniforms[name].value.fromArray(from[name]).lerp(new Color().fromArray(to[name]), share)
    }
  }
}
