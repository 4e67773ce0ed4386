#version 300 es

uniform mat4 ViewProjection;
uniform vec3 SunDirection;
uniform float StarBrightness;
uniform vec2 ScreenSize;

out vec4 starColor;

float random(int salt) {
  uint bits = uint(gl_VertexID * 4 + salt) * 2654435761u;
  bits = (bits ^ (bits >> 15)) * 2246822519u;
  bits = (bits ^ (bits >> 13)) * 3266489917u;
  return float(bits >> 8) / 16777216.0;
}

void main() {
  float south = random(0) * 2.0 - 1.0;
  float angle = random(1) * 6.2831853;
  vec2 around = vec2(cos(angle), sin(angle)) * sqrt(1.0 - south * south);
  // The stars turn with the sun.
  vec3 direction = vec3(mat2(SunDirection.xy, -SunDirection.y, SunDirection.x) * around, south);
  gl_Position = (ViewProjection * vec4(direction, 0.0)).xyww;

  float magnitude = random(2);
  gl_PointSize = max(1.0, floor(ScreenSize.y / 400.0 * (1.0 + magnitude * magnitude)));
  vec3 hue = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.93, 0.8), random(3));
  starColor = vec4(hue, StarBrightness * (0.25 + 0.75 * magnitude) * smoothstep(0.05, 0.3, direction.y));
}
