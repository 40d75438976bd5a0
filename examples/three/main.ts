/** Generates the land round a spawn at run time, and draws it with plain three.js. Try ?seed=anything. */
import * as THREE from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { createWorld, preset, type Mesh } from 'worldwright'

const TILE = 64
const REACH = 128

const recipe = preset('continent')
const world = createWorld({
  ...recipe,
  seed: new URLSearchParams(location.search).get('seed') ?? recipe.seed,
})
const [spawnX, spawnY, spawnZ] = world.survey({ x0: -256, z0: -256, x1: 256, z1: 256 }).spawn

const materials = new Map<string, THREE.Material>()

function materialOf({ texture, alpha }: Mesh): THREE.Material {
  const key = `${texture.name} ${alpha}`
  if (!materials.has(key)) {
    const map = new THREE.DataTexture(texture.pixels, texture.size, texture.size)
    map.colorSpace = THREE.SRGBColorSpace
    map.wrapS = map.wrapT = THREE.RepeatWrapping
    map.minFilter = THREE.NearestMipmapLinearFilter
    map.generateMipmaps = map.needsUpdate = true
    const cutout = alpha === 'cutout' && { alphaTest: 0.5, side: THREE.DoubleSide }
    const transparent = alpha === 'blend'
    materials.set(key, new THREE.MeshLambertMaterial({ map, vertexColors: true, transparent, ...cutout }))
  }
  return materials.get(key)!
}

function objectOf(mesh: Mesh): THREE.Mesh {
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(mesh.positions, 3))
    .setAttribute('normal', new THREE.BufferAttribute(mesh.normals, 3))
    .setAttribute('uv', new THREE.BufferAttribute(mesh.uvs, 2))
    .setAttribute('color', new THREE.BufferAttribute(mesh.colours, 3))
    .setIndex(new THREE.BufferAttribute(mesh.indices, 1))
  return new THREE.Mesh(geometry, materialOf(mesh))
}

const scene = new THREE.Scene()
scene.background = new THREE.Color('#a9cdf0')
scene.fog = new THREE.Fog(scene.background, REACH, 1.5 * REACH)
const sun = new THREE.DirectionalLight('#fff4e0', 2)
sun.position.set(2, 3, 1)
scene.add(sun, new THREE.HemisphereLight('#dcebff', '#5a5040', 1.5))

const canvas = document.querySelector('canvas')!
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true })
const camera = new THREE.PerspectiveCamera(55, 1, 0.5, 1000)
camera.position.set(spawnX + 35, spawnY + 45, spawnZ + 50)
const controls = new OrbitControls(camera, canvas)
controls.target.set(spawnX, spawnY, spawnZ)
controls.update()

function draw(): void {
  camera.aspect = innerWidth / innerHeight
  camera.updateProjectionMatrix()
  renderer.setSize(innerWidth, innerHeight)
  renderer.render(scene, camera)
}
controls.addEventListener('change', draw)
addEventListener('resize', draw)

// A row of tiles at a time keeps the page alive. A game would do this in a worker, and post the arrays.
for (let z0 = spawnZ - REACH; z0 < spawnZ + REACH; z0 += TILE) {
  for (let x0 = spawnX - REACH; x0 < spawnX + REACH; x0 += TILE) {
    const tile = new THREE.Group()
    tile.position.set(x0, 0, z0)
    for (const mesh of world.meshes({ x0, z0, x1: x0 + TILE, z1: z0 + TILE })) tile.add(objectOf(mesh))
    scene.add(tile)
  }
  draw()
  await new Promise(requestAnimationFrame)
}
canvas.ariaBusy = 'false'
