void main() {
  Corner corner = readCorner();
  // Plants would cast the shadow of their whole quad, so they cast none.
  gl_Position = corner.face > 5 ? vec4(2, 2, 2, 1) : projectionMatrix * modelViewMatrix * vec4(corner.place, 1);
}
