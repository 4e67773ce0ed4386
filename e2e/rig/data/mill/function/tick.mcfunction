execute as @e[type=item_display, tag=mill.turning] run function mill:step
