uniform vec3 cloudColour;
uniform float night;
uniform vec4 murk;
uniform sampler2D clouds;

in vec3 ray;
out vec4 result;

// A square in the sky, as befits a world of blocks.
float square(vec3 direction, vec3 middle, float size) {
  vec3 across = normalize(cross(middle, vec3(0.0, 0.0, 1.0)));
  float reach = max(abs(dot(direction, across)), abs(dot(direction, cross(across, middle))));
  return dot(direction, middle) > 0.0 ? 1.0 - smoothstep(size * 0.92, size, reach) : 0.0;
}

void main() {
  vec3 direction = normalize(ray);
  vec3 colour = skyColour(direction);
  if (direction.y > 0.0) {
    float risen = smoothstep(0.0, 0.04, direction.y);
    colour += vec3(6.0, 5.0, 3.2) * square(direction, sunDirection, 0.028) * risen;
    if (night > 0.0) {
      uvec3 cell = uvec3(direction * 260.0 + 512.0);
      uint star = (cell.x * 374761393u ^ cell.y * 668265263u ^ cell.z * 2246822519u);
      star = (star ^ (star >> 15)) * 2654435761u;
      colour += night * risen * float(star >> 23 == 0u) * float(star & 255u) / 500.0;
      colour += night * vec3(0.7, 0.76, 0.9) * square(direction, -sunDirection, 0.022) * risen;
    }
    vec2 place = direction.xz / (direction.y + 0.12);
    float cover = textureLod(clouds, place * 0.09, 0.0).r;
    float density = smoothstep(0.55, 0.72, cover) * smoothstep(0.0, 0.18, direction.y);
    colour = mix(colour, cloudColour * (1.0 - 0.22 * smoothstep(0.68, 0.9, cover)), density * 0.9);
  }
  result = vec4(toScreen(mix(colour, murk.rgb, min(murk.a * 100.0, 1.0))), 1.0);
}
