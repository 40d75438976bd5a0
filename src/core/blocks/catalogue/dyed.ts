import { DYES } from '../families.ts'
import { box, boxes, cube } from '../shapes/boxes.ts'
import { pane } from '../shapes/building.ts'
import { bed } from '../shapes/fittings.ts'
import { Form, type BlockType } from '../types.ts'
import { block, category, FACING, SIDES } from './define.ts'

export const DYED: readonly BlockType[] = [
  ...category('Cloth', [
    ...DYES.map((dye) => block(`${dye}_wool`)),
    ...DYES.map((dye) =>
      block(`${dye}_carpet`, boxes([box([0, 0, 0, 16, 1, 16], `${dye}_wool`)]), { passable: true }),
    ),
    ...DYES.map((dye) =>
      block(`${dye}_bed`, bed(`${dye}_wool`), { properties: { ...FACING, part: ['foot', 'head'] } }),
    ),
  ]),
  ...category('Colours', [
    ...DYES.map((dye) => block(`${dye}_terracotta`)),
    ...DYES.map((dye) => block(`${dye}_concrete`)),
    ...DYES.map((dye) => block(`${dye}_stained_glass`, cube(`${dye}_stained_glass`, Form.Clear))),
    ...DYES.map((dye) =>
      block(`${dye}_stained_glass_pane`, pane(`${dye}_stained_glass_pane`, 'dark_iron'), {
        properties: SIDES,
      }),
    ),
  ]),
]
