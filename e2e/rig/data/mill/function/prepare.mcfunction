tag @s remove mill.new
scoreboard players set @s mill 0
data remove storage mill:work sails
execute on passengers if entity @s[tag=mill.sail] run function mill:list_sail
data modify entity @s data.sails set from storage mill:work sails
function mill:pose
execute on passengers run data merge entity @s {interpolation_duration: 5}
