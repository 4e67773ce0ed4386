#ifndef INCLUDED_MATRIX
#define INCLUDED_MATRIX

mat2 mat2_rotate_z(float angle) {
  vec2 turn = vec2(cos(angle), -sin(angle));
  return mat2(turn, -turn.y, turn.x);
}

#endif
