import { createStore, type StoreApi } from 'zustand/vanilla'
import type { WorldDocument } from '../core/document/document.ts'
import * as timeline from '../core/document/history.ts'
import type { History, Transaction } from '../core/document/history.ts'
import { keepPins } from '../core/generate/shaping/pinning.ts'
import type { Village } from '../core/generate/villages/village.ts'
import type { Vec3 } from '../core/math/geometry.ts'
import type { Engine } from '../engine/engine.ts'
import type { EngineStatus } from '../engine/status.ts'
import type { Quality } from '../engine/quality.ts'
import { selectionAcross } from './build/moves.ts'
import { BUILD_STATE, type BuildState } from './build/state.ts'
import { EXPORT_STATE, type ExportState } from './export/state.ts'
import type { HeightmapState } from './heightmap/state.ts'
import { FIRST_HOTBAR } from './hotbar.ts'
import { INSTRUMENT_STATE, type InstrumentState } from './instruments/state.ts'
import { INSIDE_STATE, type InsideState } from './inside/state.ts'
import { KEEP_STATE, type KeepState } from './keep/state.ts'
import { LOOKS_STATE, type LooksState } from './looks/state.ts'
import { generatorOf } from './terrain/generator.ts'
import { TERRAIN_STATE, type TerrainState } from './terrain/state.ts'
import type { ToolName } from './tools/index.ts'
import type { Sketch } from './tools/sketch.ts'
import type { ToolContext } from './tools/tool.ts'
import { WALK_STATE, type WalkState } from './walk/state.ts'

export type DialogName = 'block' | 'commands' | 'help' | 'projects' | 'share'

/** What lies under the pointer. */
export interface Hover {
  readonly at: Vec3
  /** The side that is pointed at, as an index into `FACES`. */
  readonly face?: number
  /** The block's label. */
  readonly block: string
  readonly biome: string
}

/** What the last frame cost. */
export interface FrameStats {
  readonly drawCalls: number
  readonly quads: number
  readonly milliseconds: number
}

/** A place for the camera: where it stands and what it looks at. */
export interface Viewpoint {
  readonly position: Vec3
  readonly target: Vec3
}

/** `home` is the world's spawn. */
export type Destination = Viewpoint | 'home'

export interface Notice {
  readonly id: number
  readonly level: 'info' | 'error'
  readonly text: string
  /** A button on it. With one, it stays until it is used or dismissed. */
  readonly offer?: { readonly label: string; readonly run: () => void }
}

export interface EditorState
  extends
    BuildState,
    HeightmapState,
    TerrainState,
    WalkState,
    KeepState,
    ExportState,
    InsideState,
    InstrumentState,
    LooksState {
  readonly history: History
  readonly tool: ToolName
  /** The block state in hand. */
  readonly block: string
  readonly hotbar: readonly string[]
  readonly hover: Hover | undefined
  /** What is drawn over the world, by layer. */
  readonly sketches: Readonly<Record<string, Sketch | undefined>>
  /** Gives up what the tool has under way, and returns whether there was anything. */
  readonly cancelTool: () => boolean
  /** The viewport's, while there is one. */
  readonly toolContext?: ToolContext
  readonly dialog: DialogName | undefined
  /** With `auto`, the quality follows the measured frame time. */
  readonly qualitySetting: Quality | 'auto'
  readonly measuredQuality: Quality
  /** Water ripples, at the cost of drawing all the time. */
  readonly animate: boolean
  readonly showStats: boolean
  /** Without the side panels, the viewport has the window's whole width. */
  readonly showPanels: boolean
  /** Each rise sends the keyboard to the search for settings. */
  readonly settingSearches: number
  /** Names villages in the viewport while looking around. The Village tool always does. */
  readonly showMarkers: boolean
  /** The viewport's engine, while there is one. */
  readonly engine?: Engine
  readonly status: EngineStatus | undefined
  /** The browser has taken the viewport's WebGL context away, and has not given it back. */
  readonly contextLost?: boolean
  readonly frame: FrameStats | undefined
  /** Where the camera last came to rest. */
  readonly viewpoint: Viewpoint | undefined
  /** Where the camera is asked to go. The viewport clears it. */
  readonly destination: Destination | undefined
  /** The villages round the viewpoint, nearest first. Undefined until they have been looked for. */
  readonly nearbyVillages: readonly Village[] | undefined
  /** A village's id. */
  readonly selectedVillage: string | undefined
  readonly notices: readonly Notice[]
}

export interface EditorActions {
  /** The one way to change the document. If the change throws, it is refused and its message is shown. */
  readonly transact: (transaction: Transaction) => boolean
  /** Follows a step that brings another world. Undoing or redoing that step then takes the camera along. */
  readonly arrive: (destination: Destination) => void
  readonly endGesture: (gesture: string) => void
  /** Takes back all of a gesture that has not ended, and leaves no step to redo. */
  readonly cancelGesture: (gesture: string) => void
  readonly undo: () => void
  readonly redo: () => void
  readonly notify: (level: Notice['level'], text: string, offer?: Notice['offer']) => void
  readonly dismiss: (id: number) => void
}

export type EditorStore = StoreApi<EditorState & EditorActions>

const MOST_NOTICES = 4

export function qualityOf({ qualitySetting, measuredQuality, picturing }: EditorState): Quality {
  return picturing ?? (qualitySetting === 'auto' ? measuredQuality : qualitySetting)
}

export function showSketch(store: EditorStore, layer: string, sketch: Sketch | undefined): void {
  const { sketches } = store.getState()
  if (sketch?.length || sketches[layer]?.length)
    store.setState({ sketches: { ...sketches, [layer]: sketch } })
}

/** The truth that panels, tools and the viewport share. Voxels and meshes never pass through it. */
export function createEditorStore(document: WorldDocument, initial: Partial<EditorState> = {}): EditorStore {
  let noticeCount = 0
  /** The documents with which another world began, and where the camera was when each world was left. */
  const arrivals = new WeakSet<WorldDocument>()
  const leftAt = new WeakMap<WorldDocument, Destination>()

  function leave(left: WorldDocument, { destination, viewpoint }: EditorState): void {
    leftAt.set(left, destination ?? viewpoint ?? 'home')
  }

  /** The state on the other side of a step, which made the document `later`. */
  function across(state: EditorState, history: History, later: WorldDocument): Partial<EditorState> {
    const [from, to] = [state.history.document, history.document]
    const ofHandWork = from.edits !== to.edits || (from.shaping !== to.shaping && from.recipe === to.recipe)
    const next = {
      history,
      selection: state.selection && (selectionAcross(from.edits, to.edits) ?? state.selection),
      // Nothing is undone blind.
      hideEdits: state.hideEdits && !ofHandWork,
    }
    if (history === state.history || !arrivals.has(later)) return next
    leave(from, state)
    return { ...next, destination: leftAt.get(to) ?? 'home' }
  }

  return createStore<EditorState & EditorActions>((set, get) => ({
    history: timeline.startHistory(document),
    tool: 'look',
    block: 'minecraft:cobblestone',
    hotbar: FIRST_HOTBAR,
    hover: undefined,
    sketches: {},
    cancelTool: () => false,
    dialog: undefined,
    qualitySetting: 'auto',
    measuredQuality: 'low',
    animate: false,
    showStats: false,
    showPanels: true,
    settingSearches: 0,
    showMarkers: true,
    status: undefined,
    frame: undefined,
    viewpoint: undefined,
    destination: 'home',
    nearbyVillages: undefined,
    selectedVillage: undefined,
    notices: [],
    ...BUILD_STATE,
    ...TERRAIN_STATE,
    ...WALK_STATE,
    ...KEEP_STATE,
    ...LOOKS_STATE,
    ...EXPORT_STATE,
    ...INSIDE_STATE,
    ...INSTRUMENT_STATE,
    ...initial,

    transact(transaction) {
      let history: History
      try {
        const { change, gesture } = transaction
        history = timeline.commit(get().history, {
          ...transaction,
          change: (before) => keepPins(before, change(before), generatorOf(get()), gesture !== undefined),
        })
      } catch (error) {
        get().notify('error', (error as Error).message)
        return false
      }
      set({ history })
      return true
    },
    endGesture: (gesture) => set({ history: timeline.endGesture(get().history, gesture) }),
    cancelGesture: (gesture) => set({ history: timeline.cancelGesture(get().history, gesture) }),
    arrive(destination) {
      const { document: arrived, past } = get().history
      const left = past.at(-1)?.document
      if (left) leave(left, get())
      arrivals.add(arrived)
      set({ destination })
    },
    undo: () => set((state) => across(state, timeline.undo(state.history), state.history.document)),
    redo() {
      const history = timeline.redo(get().history)
      set(across(get(), history, history.document))
    },
    notify(level, text, offer) {
      const others = get().notices.filter((notice) => notice.text !== text)
      set({ notices: [...others, { id: ++noticeCount, level, text, offer }].slice(-MOST_NOTICES) })
    },
    dismiss: (id) => set({ notices: get().notices.filter((notice) => notice.id !== id) }),
  }))
}
