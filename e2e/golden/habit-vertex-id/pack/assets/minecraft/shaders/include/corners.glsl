vec4 cornerColor() {
  return vec4(vec3[](vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), vec3(1))[gl_VertexIndex % 4], 1);
}
