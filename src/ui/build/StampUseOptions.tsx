import type { JSX } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { NumberParam } from '../../core/document/params.ts'
import type { Stamp } from '../../core/document/stamps.ts'
import {
  BUILDING_ROLES,
  type BuildingUse,
  type StampUse,
  type TreeUse,
} from '../../core/document/stampUse.ts'
import { ownBuilding } from '../../core/generate/own/building.ts'
import { FACINGS } from '../../core/generate/villages/buildings/index.ts'
import { FIRST_SHARES, firstUse, landBiomes, setStampUse } from '../../editor/build/stampUse.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { NumberControl } from '../controls/NumberControl.tsx'
import { expected } from '../controls/numbers.ts'
import { Note, Segments } from '../controls/options.tsx'
import styles from './StampUseOptions.module.css'

const USES = { none: 'By hand', tree: 'Tree', building: 'Building' } as const
const SHARE_GESTURE = 'stamp share'
const SHARES = {
  tree: ['Share of the trees', 'How many of the trees in its biomes are this one.'],
  home: ['Share of the homes', 'How many of a village’s homes are this one, where there is room.'],
  civic: ['Share of the villages', 'How many of the villages have one, near their square.'],
} as const

interface UseProps<Use> {
  readonly stamp: Stamp
  readonly use: Use
}

function Share({ stamp, use }: UseProps<StampUse>): JSX.Element {
  const store = useEditorStore()
  const kind = use.as === 'tree' ? 'tree' : use.role
  const [label, hint] = SHARES[kind]
  const param: NumberParam = {
    kind: 'number',
    label,
    hint,
    min: 0,
    max: 1,
    step: 0.01,
    default: FIRST_SHARES[kind],
  }
  const change = (share: number, inGesture?: boolean): string | undefined => {
    if (!(share >= 0 && share <= 1)) return expected(param)
    setStampUse(store, stamp.name, { ...use, share }, inGesture ? SHARE_GESTURE : undefined)
    return undefined
  }
  return (
    <NumberControl
      param={param}
      value={use.share}
      onChange={change}
      onGestureEnd={() => store.getState().endGesture(SHARE_GESTURE)}
    />
  )
}

function TreeOptions({ stamp, use }: UseProps<TreeUse>): JSX.Element {
  const store = useEditorStore()
  const names = useEditor(useShallow(landBiomes))
  const enabled = useEditor((state) => state.history.document.recipe.trees.enabled)
  const toggle = (name: string): void => {
    const others = use.biomes.filter((other) => other !== name)
    setStampUse(store, stamp.name, { ...use, biomes: use.biomes.includes(name) ? others : [...others, name] })
  }
  return (
    <>
      <Share stamp={stamp} use={use} />
      <div role="group" aria-label="Grows in" className={styles.biomes}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={use.biomes.includes(name)}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {!names.some((name) => use.biomes.includes(name)) && <Note>Choose a biome for it to grow in.</Note>}
      {!enabled && <Note>Trees are switched off in the Trees panel.</Note>}
    </>
  )
}

function BuildingOptions({ stamp, use }: UseProps<BuildingUse>): JSX.Element {
  const store = useEditorStore()
  const enabled = useEditor((state) => state.history.document.recipe.villages.enabled)
  const standing = useEditor(
    (state) =>
      state.nearbyVillages?.flatMap(({ buildings }) => buildings).filter(({ kind }) => kind === stamp.name)
        .length,
  )
  const { front, ground } = ownBuilding(stamp.clip)
  const layers =
    ground < 0
      ? 'It stands on top of the ground'
      : ground === 0
        ? 'Its lowest layer lies in the ground'
        : `Its lowest ${ground + 1} layers lie in the ground`
  const found = standing === undefined ? '' : ` The villages near by have ${standing || 'none'}.`
  return (
    <>
      <Segments
        label="Where it is built"
        options={BUILDING_ROLES}
        value={use.role}
        onChange={(role) =>
          role !== use.role && setStampUse(store, stamp.name, { ...use, role, share: FIRST_SHARES[role] })
        }
      />
      <Share stamp={stamp} use={use} />
      <Note>{`Its ${FACINGS[front]} door faces the street. ${layers}.${enabled ? found : ' Villages are switched off.'}`}</Note>
    </>
  )
}

/** Hands a stamp to the generator, as a tree or as a village building. */
export function StampUseOptions({ stamp }: { readonly stamp: Stamp }): JSX.Element {
  const store = useEditorStore()
  const { name, use } = stamp
  const choose = (as: keyof typeof USES): void => {
    if (as !== (use?.as ?? 'none'))
      setStampUse(store, name, as === 'none' ? undefined : firstUse(store.getState(), as))
  }
  return (
    <div role="group" aria-label={`How ${name} is used`} className={styles.use}>
      <Segments label="Use it" options={USES} value={use?.as ?? 'none'} onChange={choose} />
      {!use && <Note>As a tree or a building, the generator places it for you.</Note>}
      {use?.as === 'tree' && <TreeOptions stamp={stamp} use={use} />}
      {use?.as === 'building' && <BuildingOptions stamp={stamp} use={use} />}
    </div>
  )
}
