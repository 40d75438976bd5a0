/** From the palette of Okabe and Ito, whose colours stay apart with every common colour blindness. */
export const COLOURS = {
  raised: '#e69f00',
  lowered: '#56b4e9',
  buildable: '#f0e442',
  tried: '#cc79a7',
  street: '#ffffff',
  plot: '#e69f00',
} as const
