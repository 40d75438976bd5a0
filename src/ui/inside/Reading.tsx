import { scaleLinear } from 'd3-scale'
import type { JSX, ReactNode } from 'react'
import type { Scale } from '../../core/inside/biomeRule.ts'
import type { HeightReading } from '../../core/inside/heights.ts'
import type { Inspection } from '../../core/inside/inspect.ts'
import { SOURCES } from '../../core/inside/origin.ts'
import { clamp } from '../../core/math/scalar.ts'
import { MIN_Y } from '../../core/voxels/coords.ts'
import { COLOURS } from './colours.ts'
import inside from './inside.module.css'
import styles from './Reading.module.css'
import { figure } from './words.ts'

/** The outer zones have no far end. On their scale they are this many blocks tall. */
const OPEN_ZONE = 40

interface ReadingProps {
  readonly inspection: Inspection
  /** The label of the block that was put there by hand, if one was. */
  readonly edit?: string
  /** Stands beside the block's name. */
  readonly children?: ReactNode
}

/** Why a block is where it is: who placed it, what its ground's height is made of, and what chose its biome. */
export function Reading({ inspection, edit, children }: ReadingProps): JSX.Element {
  const { at, origin, hollow, height, biome } = inspection
  const { limits } = biome.zone
  return (
    <div className={styles.reading}>
      <div className={inside.line}>
        <h3>
          {edit ?? origin.block} <small>{at.map((value) => figure(value)).join(', ')}</small>
        </h3>
        {children}
      </div>
      <p>
        <mark>{SOURCES[edit ? 'edit' : origin.source]}</mark>{' '}
        {edit
          ? `You put it there. The generator has ${origin.block.toLowerCase()} in its place.`
          : origin.reason}
        {hollow && ` In front of it: ${hollow.toLowerCase()}`}
      </p>
      {height.ground >= MIN_Y && (
        <>
          <HeightBars {...height} />
          <h4>
            Biome: <b>{biome.name}</b>
          </h4>
          <p>{biome.rule}</p>
          <Bands label="Temperature" scale={biome.temperature} ends={[0, 1]} decimals={2} />
          <Bands label="Humidity" scale={biome.humidity} ends={[0, 1]} decimals={2} />
          <Bands
            label="Zone height"
            scale={biome.zone}
            ends={[limits[0] - OPEN_ZONE, limits.at(-1)! + OPEN_ZONE]}
            decimals={0}
          />
        </>
      )}
    </div>
  )
}

/** Each bar starts where the one above it ended. */
function HeightBars({ base, parts, ground }: HeightReading): JSX.Element {
  const totals = parts.reduce((sums, { blocks }) => [...sums, sums.at(-1)! + blocks], [base])
  const least = Math.min(...totals)
  const across = scaleLinear([least, Math.max(...totals, least + 1)], [0, 100])
  const row = (label: string, from: number, to: number, text: string, colour?: string): JSX.Element => (
    <tr key={label} data-total={colour === undefined}>
      <th scope="row">{label}</th>
      <td aria-hidden>
        <i
          style={{
            marginLeft: `${across(Math.min(from, to))}%`,
            width: `${Math.abs(across(to) - across(from))}%`,
            background: colour,
          }}
        />
      </td>
      <td>{text}</td>
    </tr>
  )
  return (
    <>
      <h4>
        Height of the ground: <b>y = {figure(ground)}</b>
      </h4>
      <table className={styles.bars} aria-label="Parts of the height">
        <tbody>
          {row('Ground level', base, base, figure(base, 1))}
          {parts.map(({ label, blocks }, i) =>
            row(
              label,
              totals[i],
              totals[i + 1],
              (blocks < 0 ? '−' : '+') + figure(Math.abs(blocks), 1),
              blocks < 0 ? COLOURS.lowered : COLOURS.raised,
            ),
          )}
          {row('In all', ground, ground, figure(ground, 1))}
        </tbody>
      </table>
    </>
  )
}

interface BandsProps {
  readonly label: string
  readonly scale: Scale
  readonly ends: readonly [number, number]
  readonly decimals: number
}

/** The bands are drawn equally wide. Those that the biome claims are lit. */
function Bands({ label, scale, ends, decimals }: BandsProps): JSX.Element {
  const { value, bands, limits, band, claimed } = scale
  const [from, to] = [ends[0], ...limits, ends[1]].slice(band)
  const place = (band + clamp((value - from) / (to - from || 1), 0, 1)) / bands.length
  const shown = figure(Math.floor(value * 10 ** decimals) / 10 ** decimals, decimals)
  const thresholds = limits.map((limit, i) => `${bands[i + 1]} from ${figure(limit, decimals)}`).join(', ')
  return (
    <div role="img" aria-label={`${label} ${shown}: ${bands[band]}. ${thresholds}.`} className={styles.bands}>
      <span>
        {label} <b>{shown}</b>
      </span>
      <div>
        {bands.map((name, i) => (
          <span key={name} data-claimed={i >= claimed[0] && i <= claimed[1]}>
            {name}
            {i > 0 && <small>{figure(limits[i - 1], decimals)}</small>}
          </span>
        ))}
        <i style={{ left: `${place * 100}%` }} />
      </div>
    </div>
  )
}
