/** What the editor has round a component, for a story's `parameters.frame`. */
import type { CSSProperties } from 'react'

/** A piece of a panel. */
export function panel(width: number, style: CSSProperties = {}): CSSProperties {
  return { width, padding: 12, background: 'var(--panel)', ...style }
}

/** In the place of the viewport. */
export function overWorld(height: number, width?: number): CSSProperties {
  return { height, width, background: '#6d8fb3', container: 'world / size' }
}

/** Under the tools, in the side bar. */
export const TOOL_SETTINGS = panel(248, { padding: '6px 4px 6px 10px' })

/** For `parameters.docs.story`, where a story covers its page or takes the focus. */
export function ownPage(height: number) {
  return { inline: false, height: `${height}px` }
}
