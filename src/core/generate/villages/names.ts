import { createRandom } from '../../math/hash.ts'

const words = (list: string): string[] => list.split(' ')

const HEADS = words(
  'Alder Amber Ash Barley Bram Briar Brock Cinder Clay Clover Cold Crane Dun Elder Ember Fallow Fern Finch ' +
    'Flint Fox Gold Gorse Hart Hazel Heron Holly Honey Ivy Kestrel Lark Linden Marl Merry Mill Moss Nettle ' +
    'Otter Pebble Plover Raven Reed Rook Rowan Rush Rye Saffron Sedge Sorrel Tansy Teasel Thistle Thorn ' +
    'Wether Willow Winter Wren Yarrow',
)
const TAILS = words(
  'bourne bury by combe cote croft dale den field fold garth ham holt hurst leigh mead stead stow thorpe ' +
    'thwaite ton well wick worth',
)
const BEFORE = words('Old New High Nether Long Fair')
const AFTER = words('Cross Green End Rest Market Hollow')

export function villageName(seed: number): string {
  const random = createRandom(seed)
  const pick = (list: readonly string[]): string => list[Math.floor(random() * list.length)]
  const head = pick(HEADS)
  const name = head + pick(TAILS.filter((tail) => !head.endsWith(tail[0])))
  const form = random()
  return form < 0.12 ? `${pick(BEFORE)} ${name}` : form < 0.24 ? `${name} ${pick(AFTER)}` : name
}
