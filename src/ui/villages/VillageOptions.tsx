import type { JSX } from 'react'
import { Note } from '../controls/options.tsx'

export function VillageOptions(): JSX.Element {
  return (
    <Note>
      Click gentle, dry ground to found a village, and drag a marker to move one. The Villages panel rerolls,
      restyles and deletes them.
    </Note>
  )
}
