import { stamp, stand, type Legend } from '../brushes.ts'
import type { Painter, Painters } from '../tile.ts'

const STEM = 0x4f8f38

const STALK = '...5... ...5.87 77.466. .664... ...3...'
const BLADES = '...5... 7..5..7 66.4.66 .5.4.5. .45354. ..333..'
const TULIP = `.P.P.p. .PPppp. .Ppppd. ..pdd.. ${BLADES}`

/** `p` is the petal, `d` its shadow and `c` the heart. */
function flower(pattern: string, legend: Legend, ground?: number): Painter {
  return (tile) => stand(tile, pattern, { ink: STEM, ...legend }, ground)
}

const dandelion = (ground?: number): Painter =>
  flower(`..PpP.. .PpPpp. .dpppd. ..ddd.. ${STALK}`, { p: 0xf5cd2f, d: 0xdc9c1e }, ground)
const poppy = (ground?: number): Painter =>
  flower(
    `..PPp.. .PPppp. .ppcpd. .dpddd. ..dd... ${STALK}`,
    { p: 0xdd362c, d: 0xa8222a, c: 0x34222a },
    ground,
  )
const cornflower = (ground?: number): Painter =>
  flower(
    `.P.P.p. ..PPp.. .ppcpd. ..pdd.. .d.5.d. ${STALK}`,
    { p: 0x5580e8, d: 0x3c58c0, c: 0x2c3484 },
    ground,
  )

const SHRUB = `
  ...76.5..77...
  .77654567654..
  .654.454.543..
  ..3.76536.3.7.
  .776544354.765
  76543.3.776543
  .43.763.6543..
  ...7654343.76.
  .76543.34.7654
  7654.3.3.6543.
  .43..7637.3...
  ...76543654...
  ...543.3.43...
  .....3.3.3....
  ......232.....
  ......22......`

const SHRUB_TOP =
  '.....77....... ...76654.76... ..6543.47654.. .77.3765.43.7. 7654.6543.7654 .43.763.46543. ..76543.4.3... ...43.454.76..'

/** A bush two blocks high, with the same bloom all over it. */
function shrub(name: string, bloom: string, legend: Legend): Painters {
  const half =
    (leaves: string, spots: readonly (readonly [number, number])[]): Painter =>
    (tile) => {
      stand(tile, leaves, { ink: 0x467f38 })
      for (const [x, y] of spots) stamp(tile, bloom, x, y, legend)
    }
  return {
    [`${name}_top`]: half(SHRUB_TOP, [
      [6, 3],
      [1, 7],
      [10, 6],
      [6, 10],
    ]),
    [`${name}_bottom`]: half(SHRUB, [
      [2, 1],
      [10, 3],
    ]),
  }
}

/** A pot's rim is at this row. */
const POT_RIM = 9

export const FLOWERS: Painters = {
  dandelion: dandelion(),
  poppy: poppy(),
  cornflower: cornflower(),
  potted_dandelion: dandelion(POT_RIM),
  potted_poppy: poppy(POT_RIM),
  potted_cornflower: cornflower(POT_RIM),
  blue_orchid: flower(`....P.P ....pcp P.P..d. pcp.5.. .d5.5.. ...5... ${BLADES}`, {
    p: 0x3fb0e8,
    d: 0x2c84c8,
    c: 0xdff3fa,
  }),
  allium: flower(`..PpP.. .PpPpp. .pPpdp. .dpdpd. ..ddd.. ...5... ...5... ${BLADES}`, {
    p: 0xb872e0,
    d: 0x8c4cbc,
  }),
  azure_bluet: flower(
    '....p.... ...pcp... .p..d..p. pcp.5.pcp .d..5..d. .5..4..5. ..5.4.5.. .7644467. ....3....',
    { p: 0xeef2fa, d: 0xbccae8, c: 0xf0d04c },
  ),
  red_tulip: flower(TULIP, { p: 0xdc3c34, d: 0xac262c }),
  orange_tulip: flower(TULIP, { p: 0xf08a28, d: 0xcc601c }),
  white_tulip: flower(TULIP, { p: 0xeeeee8, d: 0xc0c8cc }),
  pink_tulip: flower(TULIP, { p: 0xf0a4c4, d: 0xd474a4 }),
  oxeye_daisy: flower(`...p... .ppppp. .pCcpd. ppccpdd .ppddd. ...d... ${STALK}`, {
    p: 0xf6f4ec,
    d: 0xd0d4d8,
    c: 0xecb82c,
  }),
  lily_of_the_valley: flower(
    '..665... .p...5.. ppp..56. d.d..5.p ..65.4pp .p..54.d ppp..4.7 d.d7.466 ...6645. ....43..',
    { p: 0xf6f6f0, d: 0xccd6d8 },
  ),
  sunflower_top: flower(
    `...P.P.p... ..PPPpppp.. .PPpcccppd. ..pcCCccp.. .PpcCcccpd. ..pcccccd.. .pppcccddd. ..ppddddd.. ...d.5.d... .....5..... .777.5..... ..6654..... .....4.....`,
    { p: 0xf4c428, d: 0xdc961c, c: 0x63401f },
  ),
  sunflower_bottom: flower(
    `${'.....5.777. .....56654. .....4.43.. .777.4..... 766544..... .43..4..... .....4..... '.repeat(2)} .....3..... .....2.....`,
    {},
  ),
  ...shrub('lilac', '.P. PPp Ppd ppd .d.', { p: 0xbf90d8, d: 0x9868bc }),
  ...shrub('rose_bush', '.Pp. Ppdp pddd .dd.', { p: 0xd8303a, d: 0xa01e30 }),
  ...shrub('peony', '.PP. PPpp Ppdp .pd.', { p: 0xeca8cc, d: 0xcc78ac }),
}
