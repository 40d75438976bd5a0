import { scaleLinear } from 'd3-scale'
import { memo, useState, type JSX } from 'react'
import { ZONES } from '../../../core/document/recipe/biomeOptions.ts'
import { biomeTableOf } from '../../../core/generate/land/biomeTable.ts'
import { landSettings } from '../../../core/generate/land/settings.ts'
import type { Census } from '../../../core/instruments/census.ts'
import { cssColour } from '../../../core/math/colour.ts'
import { useEditor } from '../../../editor/context.ts'
import { biomeColours } from '../../../editor/instruments/scales.ts'
import { paramAt } from '../../../editor/parameters.ts'
import { Segments } from '../../controls/options.tsx'
import styles from './biomes.module.css'
import { DragLine } from './DragLine.tsx'
import { patchesOf } from './patches.ts'
import { spread } from './spread.ts'

type Zone = keyof typeof ZONES

const PERCENT = scaleLinear([0, 1], [0, 100])
const BORDERS = { horizontal: ['cold', 'mild', 'warm', 'hot'], vertical: ['dry', 'moist', 'wet'] } as const
/** In percent of the plot at its smallest: the room that a border's tag takes. */
const TAG_ROOM = { horizontal: 15, vertical: 9 } as const
/** A patch that is narrower than this has its name upright, and one that is lower too has none. */
const NAME_WIDTH = 0.16

/** Whether dark letters read better than light ones on a colour. */
function isLight(colour: number): boolean {
  const [red, green, blue] = [16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** 2.2)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18
}

/** Thousands of them, so they are not made anew at each step of a slider. */
const Dots = memo(function Dots({
  census,
  zone,
}: {
  readonly census: Census | undefined
  readonly zone: Zone
}): JSX.Element {
  const index = Object.keys(ZONES).indexOf(zone)
  // "Any land" is what every zone above the sea falls back on.
  const plotted = census?.climates.filter(([, , own]) => (zone === 'land' ? own > 0 : own === index)) ?? []
  const path = plotted
    .map(([heat, rain]) => `M${PERCENT(heat).toFixed(1)} ${(100 - PERCENT(rain)).toFixed(1)}h0`)
    .join('')
  return (
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={`${plotted.length} samples of land`}
    >
      <path d={path} className={styles.halo} />
      <path d={path} />
    </svg>
  )
})

function Borders({ orientation }: { readonly orientation: keyof typeof BORDERS }): JSX.Element[] {
  const thresholds = useEditor(({ history }) => history.document.recipe.biomes.thresholds)
  const places = BORDERS[orientation].map((name) => PERCENT(thresholds[name]))
  const tags = spread(places, TAG_ROOM[orientation])
  return BORDERS[orientation].map((name, i) => {
    const path = ['biomes', 'thresholds', name]
    const label = `Border: ${paramAt(path).label.replace(/ \w+$/, '').toLowerCase()}`
    return (
      <DragLine
        key={name}
        path={path}
        label={label}
        orientation={orientation}
        scale={PERCENT}
        tagShift={tags[i] - places[i]}
      />
    )
  })
}

/** Temperature against humidity: the biomes of one zone, the borders between them, and the land as dots. */
export function ClimateChart({ census }: { readonly census: Census | undefined }): JSX.Element {
  const recipe = useEditor(({ history }) => history.document.recipe)
  const [zoneName, setZoneName] = useState<Zone>('land')
  const zone = Object.keys(ZONES).indexOf(zoneName)
  const colours = biomeColours(recipe.biomes.list)
  const patches = patchesOf(biomeTableOf(landSettings(recipe)), zone).map(
    ({ row, temperature, humidity }) => {
      const [width, height] = [temperature[1] - temperature[0], humidity[1] - humidity[0]]
      const box = { left: temperature[0], bottom: humidity[0], width, height }
      const style = Object.fromEntries(
        Object.entries(box).map(([side, share]) => [side, `${PERCENT(share)}%`]),
      )
      return { row, width, height, style }
    },
  )
  return (
    <div>
      <Segments label="Zone" value={zoneName} options={ZONES} onChange={setZoneName} />
      <div role="group" aria-label="Temperature against humidity" className={styles.climate}>
        <p className={styles.upright}>Humidity, dry to wet</p>
        <div className={styles.plot}>
          {patches.map(({ row, style }, i) => (
            <div key={i} className={styles.patch} style={{ ...style, background: cssColour(colours[row]) }} />
          ))}
          <Dots census={census} zone={zoneName} />
          {patches.map(({ row, width, height, style }, i) => (
            <div key={i} className={styles.patch} style={style} title={recipe.biomes.list[row].name}>
              {Math.min(width, height) > NAME_WIDTH / 3 && Math.max(width, height) > NAME_WIDTH && (
                <span
                  data-upright={width < NAME_WIDTH}
                  data-light={isLight(colours[row])}
                  style={{ background: cssColour(colours[row]) }}
                >
                  {recipe.biomes.list[row].name}
                </span>
              )}
            </div>
          ))}
          <Borders orientation="horizontal" />
          <Borders orientation="vertical" />
        </div>
        <p className={styles.under}>Temperature, cold to hot</p>
      </div>
    </div>
  )
}
