# The first animation: the sails make a quarter turn every five ticks, for ever.
tag @e[tag=mill] add mill.turning
