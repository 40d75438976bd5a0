// The sky's colours, shared by the sky itself, the haze and the water's reflection. All are linear.
uniform vec3 sunDirection;
uniform vec3 zenithColour;
uniform vec3 horizonColour;
uniform vec3 glowColour;

vec3 skyColour(vec3 direction) {
  float low = 1.0 - max(direction.y, 0.0);
  low *= low;
  low *= low;
  float toSun = max(dot(direction, sunDirection), 0.0);
  toSun *= toSun;
  return mix(zenithColour, horizonColour, low) + glowColour * toSun * toSun * (0.25 + 0.75 * low);
}

// Rolls highlights off, so that sunlit snow keeps its detail, and encodes for the screen.
vec3 toScreen(vec3 colour) {
  vec3 over = max(colour - 0.7, 0.0);
  colour = min(colour, 0.7) + 0.3 * over / (0.3 + over);
  vec3 root = sqrt(colour);
  return root * (1.138 - 0.138 * root);
}
