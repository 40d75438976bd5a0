out vec3 ray;

void main() {
  // One triangle that covers the screen, at the far plane.
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  ray = vec3(corner.x / projectionMatrix[0][0], corner.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
  gl_Position = vec4(corner, 1.0, 1.0);
}
