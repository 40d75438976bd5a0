/** Values for a story's `parameters`: what the editor has round a component. */
import type { CSSProperties } from 'react'

/** A piece of a panel. */
export function panel(width: number, style: CSSProperties = {}) {
  return { frame: { width, padding: 12, background: 'var(--panel)', ...style } }
}

/** In the place of the viewport. */
export function overWorld(height: number) {
  return { frame: { height, background: '#6d8fb3', container: 'world / size' } }
}

/** For what covers its page or takes the focus: a page of docs gives it a page of its own. */
export function ownPage(height: number) {
  return { docs: { story: { inline: false, height: `${height}px` } } }
}

/** Under the tools, in the side bar. */
export const TOOL_SETTINGS = panel(248, { padding: '6px 4px 6px 10px' })
