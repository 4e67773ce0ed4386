scoreboard objectives add mill dummy
scoreboard players set #4 mill 4
scoreboard players set #5 mill 5
# A sail at each quarter turn about the hub, as the matrices that an exporter writes.
data modify storage mill:poses sail set value [ \
  [1.5f, 0f, 0f, 0f,    0f, 0.25f, 0f, 2.5f,   0f, 0f, 0.0625f, 0.625f,  0f, 0f, 0f, 1f], \
  [0f, -0.25f, 0f, 0f,  1.5f, 0f, 0f, 2.5f,    0f, 0f, 0.0625f, 0.625f,  0f, 0f, 0f, 1f], \
  [-1.5f, 0f, 0f, 0f,   0f, -0.25f, 0f, 2.5f,  0f, 0f, 0.0625f, 0.625f,  0f, 0f, 0f, 1f], \
  [0f, 0.25f, 0f, 0f,   -1.5f, 0f, 0f, 2.5f,   0f, 0f, 0.0625f, 0.625f,  0f, 0f, 0f, 1f]]
