scoreboard players operation #turns mill = @s mill
scoreboard players operation #turns mill /= #5 mill
data modify storage mill:work sails set from entity @s data.sails
function mill:pose_sails
