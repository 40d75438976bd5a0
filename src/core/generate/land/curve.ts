import type { CurvePoint } from '../../document/params.ts'

/** A recipe's curve: straight between its points, and level beyond the first and the last. */
export class Curve {
  private readonly inputs: Float64Array
  private readonly outputs: Float64Array

  constructor(points: readonly CurvePoint[]) {
    this.inputs = Float64Array.from(points, ([input]) => input)
    this.outputs = Float64Array.from(points, ([, output]) => output)
  }

  at(input: number): number {
    const { inputs, outputs } = this
    if (input <= inputs[0]) return outputs[0]
    for (let i = 1; i < inputs.length; i++) {
      if (input < inputs[i]) {
        const share = (input - inputs[i - 1]) / (inputs[i] - inputs[i - 1])
        return outputs[i - 1] + (outputs[i] - outputs[i - 1]) * share
      }
    }
    return outputs[outputs.length - 1]
  }
}
