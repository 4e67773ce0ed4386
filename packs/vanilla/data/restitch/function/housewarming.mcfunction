# The reward of restitch:homestead/house.
tellraw @s {text:"Here are some supplies for the next room.",color:"gold"}
