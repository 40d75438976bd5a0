uniform mediump sampler2DArray textures;
// Raised to show each texture as its mean colour.
uniform float blur;
uniform vec3 lightDirection;
uniform vec3 lightColour;
uniform vec3 skyLight;
uniform float hazeDensity;
uniform float cameraHeight;
// The middle of the drawn land, from the camera, and one over its radius.
uniform vec3 rim;
// The colour and density of the water that the camera is in.
uniform vec4 murk;
uniform float time;
// Lights the caves that a cut lays open.
uniform float cutLight;
// The colour that a ghost is washed with, and how strongly.
uniform vec4 wash;

uniform highp sampler2DShadow shadowMap;
uniform mat3 toLight;
// Per cascade: its middle from the camera, in the light's axes, and one over its radius (0 if it is off).
uniform vec4 cascades[3];
uniform float shadowTexel;
uniform float shadowDepth;

in vec2 texel;
in vec3 ray;
centroid in vec3 shading;
flat in vec3 faceNormal;
flat in vec3 ambient;
flat in vec3 direct;
flat in vec3 tint;
flat in ivec2 look;
out vec4 result;

const vec3 LAMP = vec3(1.5, 0.86, 0.4);
// A designer must still find their way in an unlit cave.
const vec3 GLOOM = vec3(0.034, 0.036, 0.046);
const vec3 ABSORPTION = vec3(0.42, 0.15, 0.11);
// Over a layer's colours, as on the map.
const vec4 WATER_VEIL = vec4(0.08, 0.14, 0.24, 0.4);
const vec3 DEEP_WATER = vec3(0.006, 0.06, 0.17);

bool holds(vec4 cascade, vec3 place) {
  vec2 offset = abs(place.xy - cascade.xy) * cascade.w;
  return cascade.w > 0.0 && max(offset.x, offset.y) < 0.98;
}

float sunshine() {
  vec3 place = toLight * ray;
  bool inner = holds(cascades[0], place);
  bool middle = holds(cascades[1], place);
  vec4 cascade = inner ? cascades[0] : middle ? cascades[1] : cascades[2];
  float index = inner ? 0.0 : middle ? 1.0 : 2.0;
  if (!holds(cascade, place)) return 1.0;
  float width = shadowTexel / cascade.w;
  place += toLight * faceNormal * width * 1.4 - cascade.xyz;
  vec2 spot = place.xy * cascade.w * 0.5 + 0.5;
  float depth = 0.5 - (place.z + width * 0.6 + 0.02) / shadowDepth;
  return textureLod(shadowMap, vec3((spot.x + index) / 3.0, spot.y, depth), 0.0);
}

vec3 withHaze(vec3 colour, vec3 direction, float range) {
  // The air thins with height, so peaks stand clear of hazy valleys.
  float thickness = 1.0 / (1.0 + max(cameraHeight + 0.5 * ray.y - 60.0, 0.0) / 170.0);
  float haze = 1.0 - exp(-range * hazeDensity * thickness);
  float edge = smoothstep(0.78, 1.0, length(ray.xz - rim.xy) * rim.z);
  vec3 air = skyColour(direction);
  // Blue scatters first, so the middle distance turns blue before it turns pale.
  colour = mix(colour, air, max(haze * mix(vec3(0.62, 0.8, 1.0), vec3(1.0), haze), edge));
  return murk.a > 0.0 ? mix(murk.rgb, colour, exp(-range * murk.a)) : colour;
}

#ifdef TRANSLUCENT
// Waves whose pattern repeats with the tiles, so that no seam shows between them.
vec3 ripple(float range) {
  vec2 place = (floor(texel * 16.0) / 16.0) * (6.283185 / 64.0);
  vec2 slope = vec2(0.8, 0.5) * sin(dot(place, vec2(23, 14)) + time * 1.3 + 2.0 * sin(dot(place, vec2(3, -7))))
    + vec2(-0.4, 0.9) * sin(dot(place, vec2(-17, 37)) + time * 1.7 + 2.0 * sin(dot(place, vec2(9, 4))));
  slope *= 0.045 / (1.0 + range * 0.012);
  return normalize(vec3(slope.x, 1.0, slope.y));
}
#endif

#ifdef DRAPE
// A layer's colours on three squares, each wider than the last: the corner from the camera, and one over the side.
uniform sampler2D drapes[3];
uniform vec3 drapeSquares[3];

vec3 over(vec3 under, sampler2D sheet, vec3 square) {
  vec2 spot = (ray.xz - 0.5 * faceNormal.xz - square.xy) * square.z;
  vec2 off = abs(spot - 0.5);
  return mix(textureLod(sheet, spot, 0.0).rgb, under, smoothstep(0.47, 0.5, max(off.x, off.y)));
}

// In the screen's colours and a light of its own, so that it matches its legend at any hour.
vec3 draped(vec3 natural, float sun) {
  vec3 far = over(natural, drapes[2], drapeSquares[2]);
  vec3 colour = over(over(far, drapes[1], drapeSquares[1]), drapes[0], drapeSquares[0]);
  return colour * sqrt(shading.x) * (0.8 + 0.2 * faceNormal.y + 0.08 * abs(faceNormal.x)) * (0.88 + 0.12 * sun);
}
#endif

void main() {
  vec4 paint = texture(textures, vec3(texel, look.x), blur);
  #ifdef CUTOUT
    if ((blur > 0.0 ? texture(textures, vec3(texel, look.x)).a : paint.a) < 0.36) discard;
  #endif
  vec3 albedo = paint.rgb * ((look.y & 4) == 0 ? tint : mix(vec3(1.0), tint, paint.a));
  bool wet = (look.y & 1) != 0;
  #ifdef SOLID
    // Each block has a shade of its own, which keeps the grain of the land where textures have blurred away.
    uvec2 cell = uvec2(ivec2(floor(texel)) & 63) * uvec2(374761393u, 668265263u);
    float shade = float(((cell.x ^ cell.y) * 2654435761u) >> 24) / 255.0 - 0.5;
    vec2 spread = fwidth(texel);
    albedo *= 1.0 + shade * 0.15 * clamp(1.4 - 2.0 * max(spread.x, spread.y), 0.0, 1.0);
  #endif
  #ifdef TRANSLUCENT
    if (!wet && !gl_FrontFacing) discard;
  #endif
  float range = length(ray);
  vec3 direction = ray / range;

  #ifdef TRANSLUCENT
    bool drowned = false;
  #else
    bool drowned = wet;
  #endif
  float sky = drowned ? 1.0 : shading.y;
  float sun = smoothstep(0.35, 0.8, sky);
  if (cascades[0].w > 0.0 && sun * direct.b > 0.0) sun *= mix(sunshine(), 1.0, drowned ? 0.5 : 0.0);
  float lamp = shading.z * shading.z * (0.4 + 0.6 * shading.z);
  vec3 gloom = GLOOM * (1.0 + 4.0 * (1.0 - sky) * (1.0 - sky) / (1.0 + range * 0.05));
  gloom += cutLight * (1.0 - sky) * (1.0 + 0.5 * faceNormal.y + 0.2 * abs(faceNormal.x));
  // Lamps count for little by day.
  vec3 light = (ambient * sky * sky + LAMP * lamp * max(1.0 - 1.9 * sky * skyLight.g, 0.0) + gloom) * shading.x;
  light += direct * sun * (0.45 + 0.55 * shading.x);
  vec3 colour = albedo * light;
  vec3 deep = DEEP_WATER * (skyLight + lightColour * 0.7);
  float alpha = 1.0;

  if (drowned) {
    // Water takes a level of sky light for each block of depth, so that level tells the depth.
    vec3 clarity = exp(-(1.0 - shading.y) * 15.0 * ABSORPTION) * smoothstep(0.0, 0.35, shading.y);
    colour = mix(deep, colour, murk.a > 0.0 ? vec3(0.3, 0.6, 0.7) : clarity);
  }

  #ifdef TRANSLUCENT
    alpha = paint.a;
    if (wet && faceNormal.y > 0.5 && blur == 0.0) {
      vec3 surface = ripple(range);
      vec3 mirrored = reflect(direction, surface);
      float grazing = 1.0 - abs(dot(direction, surface));
      float fresnel = (0.03 + 0.62 * grazing * grazing * grazing * grazing * grazing) * sky;
      float glint = pow(max(dot(mirrored, lightDirection), 0.0), 220.0) * sun;
      alpha = mix(0.24, 1.0, fresnel);
      colour = (colour * 0.24 * (1.0 - fresnel) + skyColour(mirrored) * fresnel + lightColour * glint) / alpha;
      alpha = min(alpha + glint, 1.0);
    } else if (wet && blur == 0.0) {
      // Falling water is white with foam.
      colour = mix(colour, light * 0.75, 0.4);
    }
  #endif

  #ifdef GHOST
    // A ghost has a light of its own, so that it shows by night too.
    colour = mix(albedo, wash.rgb, wash.a) * shading.x * (0.8 + 0.25 * faceNormal.y + 0.12 * abs(faceNormal.x));
    alpha = 0.72;
  #endif

  result = vec4(toScreen(withHaze(colour, direction, range)), alpha);

  #ifdef DRAPE
    // Caves and cut faces keep their own colours, and the rim of the land fades into the sky.
    float cover = (look.y & 8) == 0 ? smoothstep(0.0, 0.3, sky) : 0.0;
    cover *= 1.0 - smoothstep(0.78, 1.0, length(ray.xz - rim.xy) * rim.z);
    #ifdef TRANSLUCENT
      if (wet) result = mix(result, WATER_VEIL, cover);
    #else
      result.rgb = mix(result.rgb, draped(result.rgb, sun), cover);
    #endif
  #endif
}
