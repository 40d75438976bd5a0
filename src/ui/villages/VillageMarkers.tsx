import { Html } from '@react-three/drei'
import { useState, type JSX } from 'react'
import { moveVillage } from '../../core/document/villageChoices.ts'
import type { Village } from '../../core/generate/villages/village.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { isCutAway } from '../../core/voxels/cut.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { changeVillages, MOVE_VILLAGE_GESTURE } from '../../editor/villages.ts'
import { useGroundPicker } from '../../viewport/useGroundPicker.ts'
import { useScreenPlacer } from '../../viewport/useScreenPlacer.ts'
import { crowdedOut } from './crowding.ts'
import { Marker } from './Marker.tsx'

/** While only looking around, more than this many would hide the land. */
const MARKERS_WHEN_LOOKING = 6

/** Goes inside the viewport. Block tools show no markers, which would be in the way of their clicks. */
export function VillageMarkers(): JSX.Element[] {
  const store = useEditorStore()
  const pickGround = useGroundPicker()
  const placeOnScreen = useScreenPlacer()
  const nearby = useEditor((state) => state.nearbyVillages)
  const choices = useEditor((state) => state.history.document.villages)
  const selected = useEditor((state) => state.selectedVillage)
  const tool = useEditor((state) => state.tool)
  const showMarkers = useEditor((state) => state.showMarkers)
  const cut = useEditor((state) => state.cut)
  const whole = useEditor((state) => state.part === undefined)
  const [moved, setMoved] = useState<{ id: string; to: Vec3 }>()

  const move = ({ id, name }: Village, to: Vec3): void => {
    setMoved({ id, to })
    changeVillages(store, `Move ${name}`, (old) => moveVillage(old, id, to[0], to[2]), MOVE_VILLAGE_GESTURE)
  }

  /** The document knows where a village is before the workers have planned it there. */
  const spotOf = ({ id, source, centre }: Village): Vec3 => {
    const [x, z] = choices[id]?.at ?? source
    const planned = x === source[0] && z === source[1]
    return [x + 0.5, !planned && moved?.id === id ? moved.to[1] : centre[1], z + 0.5]
  }

  const isShown = ({ id }: Village, rank: number): boolean =>
    tool === 'village' || (tool === 'look' && showMarkers && (rank < MARKERS_WHEN_LOOKING || id === selected))

  const shown = (whole && nearby ? nearby : [])
    .filter(isShown)
    .filter(({ centre }) => !isCutAway(cut, ...centre))
  const crowded = crowdedOut(
    shown
      .toSorted((a, b) => Number(b.id === selected) - Number(a.id === selected))
      .flatMap((village) => {
        const spot = placeOnScreen(spotOf(village))
        return spot ? { id: village.id, name: village.name, ...spot } : []
      }),
  )

  return shown.map((village) => {
    const [x, y, z] = spotOf(village)
    return (
      <Html key={village.id} position={[x, y, z]} zIndexRange={village.id === selected ? [5, 5] : [4, 1]}>
        <Marker
          village={village}
          selected={village.id === selected}
          crowded={crowded.has(village.id)}
          onSelect={() => store.setState({ selectedVillage: village.id })}
          onDrag={(clientX, clientY) => {
            const ground = pickGround(clientX, clientY)
            if (ground) move(village, ground)
          }}
          onNudge={(east, south) => move(village, [x + east, y, z + south])}
          onDrop={() => store.getState().endGesture(MOVE_VILLAGE_GESTURE)}
        />
      </Html>
    )
  })
}
