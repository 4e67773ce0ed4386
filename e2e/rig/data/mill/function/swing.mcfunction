$execute as @e[tag=mill.door] run data merge entity @s \
  {start_interpolation: 0, transformation: {left_rotation: {axis: [0f, 1f, 0f], angle: $(angle)f}}}
$execute as @e[tag=mill.flag] run data modify entity @s transformation.translation[1] set value $(height)f
execute as @e[tag=mill.flag] run data merge entity @s {start_interpolation: 2}
$execute as @e[tag=mill.sign] run data merge entity @s {text: "$(text)"}
