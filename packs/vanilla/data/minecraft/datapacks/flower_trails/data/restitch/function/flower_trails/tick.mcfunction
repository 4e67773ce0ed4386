execute as @a at @s if block ~ ~ ~ minecraft:air if block ~ ~-1 ~ minecraft:grass_block \
  run function restitch:flower_trails/sow
