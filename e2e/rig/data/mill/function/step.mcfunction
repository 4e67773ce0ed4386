execute store result score #phase mill run scoreboard players add @s mill 1
scoreboard players operation #phase mill %= #5 mill
execute unless score #phase mill matches 0 run return 0
function mill:pose
