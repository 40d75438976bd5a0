// Reads the quad that this vertex belongs to. The format is described in core/mesh/quads.ts.
uniform highp usampler2D quads;
// Three runs of quads that face away from the camera.
uniform ivec3 skipFrom;
uniform ivec3 skipCount;
// Blocks per unit of x and z.
uniform float unit;

struct Corner {
  uvec4 words;
  int face;
  // Which corner of the quad, and where that is in the tile, in blocks.
  ivec2 which;
  vec3 place;
  vec3 across;
  vec3 along;
};

Corner readCorner() {
  int quad = gl_VertexID >> 2;
  if (quad >= skipFrom.x) quad += skipCount.x;
  if (quad >= skipFrom.y) quad += skipCount.y;
  if (quad >= skipFrom.z) quad += skipCount.z;
  Corner corner;
  uvec4 words = corner.words = texelFetch(quads, ivec2(quad & 255, quad >> 8), 0);
  int face = corner.face = int(words.w >> 26) & 7;

  // Split the quad along the diagonal that keeps its shading even, and wind it to face outward.
  uint shade = words.y >> 13;
  bool turn = (shade & 3u) + (shade >> 6 & 3u) > (shade >> 2 & 3u) + (shade >> 4 & 3u);
  int around = (gl_VertexID + (turn ? 1 : 0)) & 3;
  ivec2 which = ivec2((around + 1) >> 1 & 1, around >> 1);
  corner.which = which = face == 0 || face == 2 || face == 5 ? which.yx : which;

  bool level = face >> 1 == 1;
  corner.across = face < 2 ? vec3(0, 0, 1) : face < 6 ? vec3(1, 0, 0) : vec3(1, 0, face == 6 ? 1 : -1);
  corner.along = level ? vec3(0, 0, 1) : vec3(0, 1, 0);
  vec2 size = vec2(words.x >> 22, words.w >> 16 & 1023u) + 1.0;
  vec3 start = vec3(words.x & 2047u, words.y & 8191u, words.x >> 11 & 2047u) - vec3(512, 0, 512);
  if (face == 7) start.z += size.x;
  vec2 reach = vec2(which) * size;
  corner.place = (start + corner.across * reach.x + corner.along * reach.y) * vec3(unit, 0.0625, unit);
  return corner;
}
