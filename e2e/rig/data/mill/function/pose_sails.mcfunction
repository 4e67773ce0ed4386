execute unless data storage mill:work sails[0] run return 1
execute store result score #pose mill run data get storage mill:work sails[0].quarter
scoreboard players operation #pose mill += #turns mill
execute store result storage mill:work sails[0].pose int 1 run scoreboard players operation #pose mill %= #4 mill
function mill:pose_sail with storage mill:work sails[0]
data remove storage mill:work sails[0]
function mill:pose_sails
