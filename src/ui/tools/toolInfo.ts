import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'

export interface ToolInfo {
  readonly label: string
  readonly icon: LucideIcon
  /** Never a digit, which is the hotbar's, or a key that flies the camera. */
  readonly key: string
  /** What the mouse and the keys do with it, the main use first. */
  readonly uses: readonly (readonly [gesture: string, effect: string])[]
  /** Its settings, shown under the tools. */
  readonly Options?: ComponentType
  /** The block palette is shown with it. */
  readonly palette?: boolean
}
