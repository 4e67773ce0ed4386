# An item that is named after an entity holds that entity's UUID as text.
summon item_display ~ ~ ~ {UUID: [I; 0, 0, 0, 1], item: {id: "stick"}}
item modify entity 0-0-0-0-1 contents mill:name_after_self
data modify storage mill:work sails append from entity @s data
data modify storage mill:work sails[-1].uuid set from entity 0-0-0-0-1 item.components."minecraft:item_name".insertion
kill 0-0-0-0-1
