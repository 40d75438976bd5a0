uniform vec3 lightDirection;
uniform vec3 lightColour;
uniform vec3 skyLight;
uniform vec3 groundLight;
// The side of a pixel at a distance of one block.
uniform float pixelSize;

out vec2 texel;
out vec3 ray;
// Ambient occlusion, sky light and block light.
centroid out vec3 shading;
flat out vec3 faceNormal;
flat out vec3 ambient;
flat out vec3 direct;
flat out vec3 tint;
// The texture layer, and the flags.
flat out ivec2 look;

const vec4 OPENNESS = vec4(1.0, 0.72, 0.56, 0.42);

void main() {
  Corner corner = readCorner();
  uvec4 words = corner.words;
  int face = corner.face;
  vec3 place = corner.place;
  look = ivec2(words.y >> 21, words.w >> 29);

  if (face > 5) texel = vec2(corner.which.x, 1 - corner.which.y);
  else if (face >> 1 == 1) texel = place.xz;
  else texel = vec2(dot(place, corner.across) * (face == 0 || face == 5 ? -1.0 : 1.0), -place.y);
  if ((look.y & 2) != 0) texel = texel.yx;

  int index = corner.which.x + 2 * corner.which.y;
  uint light = words.z >> (8 * index);
  shading = vec3(OPENNESS[words.y >> (13 + 2 * index) & 3u], vec2(light >> 4 & 15u, light & 15u) / 15.0);
  if ((look.y & 1) != 0) shading.x = 0.6 + 0.4 * shading.x;
  tint = vec3(words.w >> 11 & 31u, words.w >> 5 & 63u, words.w & 31u) / vec3(31, 63, 31);
  tint *= tint * (0.8 + 0.2 * tint);

  float sign = (face & 1) == 0 ? 1.0 : -1.0;
  faceNormal = face > 5 ? vec3(0, 1, 0) : mat3(modelMatrix) * (sign * vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))));
  // Water scatters light, so the steps of its bed are lit nearly alike.
  #ifndef TRANSLUCENT
    bool drowned = (look.y & 1) != 0;
  #else
    bool drowned = false;
  #endif
  vec3 lit = drowned ? normalize(faceNormal + vec3(0, 2, 0)) : faceNormal;
  vec3 bounce = groundLight + lightColour * lightDirection.y * 0.3;
  ambient = mix(bounce, skyLight, 0.5 + 0.5 * lit.y) * (1.0 - 0.14 * abs(lit.z)) * min(1.0 + 0.35 * lit.y, 1.0);
  float facing = dot(lit, lightDirection);
  // The root keeps level ground bright under a low sun, as the roughness of real ground does.
  direct = lightColour * sqrt(max(facing, 0.0)) * smoothstep(0.0, 0.15, facing);
  // A cut face has an even light of its own, so that it can be read from any side and by night.
  if (words.z >> 8 == 0xf00u) {
    shading = vec3(1, 1, 0);
    ambient = vec3(words.z & 255u) / 128.0;
    direct = vec3(0);
    look.y |= 8;
  }

  vec4 seen = modelViewMatrix * vec4(place, 1);
  #ifdef SOLID
    // Merged quads meet in T-junctions. Growing each by a sliver of a pixel closes the pinholes there.
    vec2 outward = (vec2(corner.which) - 0.5) * length(seen.xyz) * pixelSize * 0.16;
    seen.xyz += mat3(modelViewMatrix) * (corner.across * outward.x + corner.along * outward.y);
  #endif
  ray = seen.xyz * mat3(viewMatrix);
  gl_Position = projectionMatrix * seen;
}
