/**
 * Gives the block entities of other versions the tags that 1.21.1 reads: sign text, banner patterns, heads, spawners
 * and items. New tags are added beside the old ones, which the game ignores, so nothing is lost.
 */
import { Int32, Int8, type CompoundTag, type Tag } from 'nbtify'
import { DYE_ORDER, itemName, legacyItem } from './legacy.ts'
import { Since } from './renames.ts'
import { compoundOf, compoundsOf, integerOf, stringOf } from './tags.ts'

const PATTERNS = new Map(
  `b:base bl:square_bottom_left br:square_bottom_right tl:square_top_left tr:square_top_right bs:stripe_bottom
  ts:stripe_top ls:stripe_left rs:stripe_right cs:stripe_center ms:stripe_middle drs:stripe_downright
  dls:stripe_downleft ss:small_stripes cr:cross sc:straight_cross bt:triangle_bottom tt:triangle_top
  bts:triangles_bottom tts:triangles_top ld:diagonal_left rd:diagonal_up_right lud:diagonal_up_left
  rud:diagonal_right mc:circle mr:rhombus vh:half_vertical hh:half_horizontal vhr:half_vertical_right
  hhb:half_horizontal_bottom bo:border cbo:curly_border gra:gradient gru:gradient_up bri:bricks glb:globe
  cre:creeper sku:skull flo:flower moj:mojang pig:piglin`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)

const LINES = ['Text1', 'Text2', 'Text3', 'Text4']
const NO_TEXT = '""'

function isJsonText(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text)
    return value !== null && (typeof value === 'string' || typeof value === 'object')
  } catch {
    return false
  }
}

/** The oldest files hold bare text, and "null" for none. */
function jsonText(tag: unknown): string {
  const text = stringOf(tag) ?? ''
  return isJsonText(text) ? text : JSON.stringify(text === 'null' ? '' : text)
}

/** Text as 1.21.5 and later keep it. Its bytes are switches, and a list wraps its strings when it has other things. */
function jsonOfTag(tag: Tag): string {
  return JSON.stringify(tag, (_, value: unknown) => {
    if (value instanceof Int8) return value.valueOf() !== 0
    return typeof value === 'bigint' ? Number(value) : (compoundOf(value)?.[''] ?? value)
  })
}

function stringsOf(tag: unknown): string[] | undefined {
  return Array.isArray(tag) && typeof tag[0] === 'string' ? (tag as string[]) : undefined
}

function enchantments(tag: unknown): CompoundTag | undefined {
  const levels = compoundsOf(tag).flatMap(({ id, lvl }) =>
    typeof id === 'string'
      ? [[id.replace(/sweeping$/, 'sweeping_edge'), new Int32(integerOf(lvl) ?? 1)] as const]
      : [],
  )
  return levels.length > 0 ? { levels: Object.fromEntries(levels) } : undefined
}

function componentsOf(name: string, tag: CompoundTag): CompoundTag | undefined {
  const { Name, Lore } = compoundOf(tag.display) ?? {}
  const damage = integerOf(tag.Damage)
  const pages = stringsOf(tag.pages)
  const signed = name.endsWith('written_book')
  const contents = compoundsOf(compoundOf(tag.BlockEntityTag)?.Items).map((item) => ({
    slot: new Int32(integerOf(item.Slot) ?? 0),
    item: modernItem(item),
  }))
  const components = Object.entries({
    damage: damage ? new Int32(damage) : undefined,
    custom_name: Name === undefined ? undefined : jsonText(Name),
    lore: stringsOf(Lore)?.map(jsonText),
    enchantments: enchantments(tag.Enchantments),
    stored_enchantments: enchantments(tag.StoredEnchantments),
    potion_contents: typeof tag.Potion === 'string' ? { potion: tag.Potion } : undefined,
    container: contents.length > 0 ? contents : undefined,
    writable_book_content: pages && !signed ? { pages } : undefined,
    written_book_content:
      pages && signed
        ? { title: stringOf(tag.title) ?? '', author: stringOf(tag.author) ?? '', pages: pages.map(jsonText) }
        : undefined,
  }).filter(([, value]) => value !== undefined)
  if (components.length === 0) return undefined
  return Object.fromEntries(components.map(([key, value]) => [`minecraft:${key}`, value])) as CompoundTag
}

/** Before 1.20.5 an item had `Count` and `tag`, and before 1.13 also `Damage`. */
function modernItem(item: CompoundTag): CompoundTag {
  const count = integerOf(item.Count)
  const id = stringOf(item.id) ?? integerOf(item.id)
  if (count === undefined || id === undefined || item.count !== undefined) return item
  const damage = integerOf(item.Damage)
  const old = damage === undefined ? undefined : legacyItem(id, damage)
  const name = itemName(old?.name ?? String(id))
  const tag = { ...(old?.worn && { Damage: item.Damage }), ...compoundOf(item.tag) }
  return { ...item, id: name, count: new Int32(count), components: componentsOf(name, tag) }
}

function signText(data: CompoundTag): CompoundTag {
  const side = (messages: string[], color = 'black', glows = 0): CompoundTag => ({
    messages,
    color,
    has_glowing_text: new Int8(glows),
  })
  const lines = LINES.map((line) => jsonText(data[line]))
  return {
    front_text: side(lines, stringOf(data.Color), integerOf(data.GlowingText)),
    back_text: side(LINES.map(() => NO_TEXT)),
  }
}

function profileOf({ Id, Name, Properties }: CompoundTag): CompoundTag {
  const properties = compoundsOf(compoundOf(Properties)?.textures).map(({ Value, Signature }) => ({
    name: 'textures',
    value: Value,
    signature: Signature,
  }))
  // The game drops a profile whose name no player could have.
  const name = /^[!-~]{1,16}$/.test(stringOf(Name) ?? '') ? Name : undefined
  return { name, id: Id instanceof Int32Array ? Id : undefined, properties }
}

/** Only for a block of the game: a mod may mean something else by the same tags. */
export function modernEntity(data: CompoundTag, dataVersion = 0): CompoundTag {
  const changes: CompoundTag = {}
  if (Array.isArray(data.Items)) changes.Items = compoundsOf(data.Items).map(modernItem)
  for (const key of ['Book', 'RecordItem', 'item']) {
    const item = compoundOf(data[key])
    if (item) changes[key] = modernItem(item)
  }
  if (data.Text1 !== undefined && !data.front_text) Object.assign(changes, signText(data))
  if (data.Patterns && !data.patterns) {
    changes.patterns = compoundsOf(data.Patterns).flatMap(({ Pattern, Color }) => {
      const pattern = PATTERNS.get(stringOf(Pattern) ?? '')
      return pattern
        ? { pattern: `minecraft:${pattern}`, color: DYE_ORDER[(integerOf(Color) ?? 0) & 15] }
        : []
    })
  }
  const owner = compoundOf(data.SkullOwner ?? data.Owner)
  if (owner && !data.profile) changes.profile = profileOf(owner)
  const spawned = compoundOf(data.SpawnData)
  if (spawned?.id && !spawned.entity) changes.SpawnData = { ...spawned, entity: spawned }

  const plain = dataVersion >= Since.PlainText
  if (data.CustomName) changes.CustomName = (plain ? jsonOfTag : jsonText)(data.CustomName)
  for (const key of plain ? ['front_text', 'back_text'] : []) {
    const side = compoundOf(data[key])
    if (Array.isArray(side?.messages)) changes[key] = { ...side, messages: side.messages.map(jsonOfTag) }
  }
  return { ...data, ...changes }
}
