declare module 'ndarray' {
  export default function ndarray(data: Uint16Array, shape: number[]): object
}

declare module 'ao-mesher' {
  export default function computeMesh(voxels: object): Uint8Array | null
}
