out vec3 ray;

void main() {
  // One triangle that covers the screen, at the far plane.
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  // A part of a picture is seen off centre.
  vec2 slope = (corner + projectionMatrix[2].xy) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  ray = vec3(slope, -1.0) * mat3(viewMatrix);
  gl_Position = vec4(corner, 1.0, 1.0);
}
