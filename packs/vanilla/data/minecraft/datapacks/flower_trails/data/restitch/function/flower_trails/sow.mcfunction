execute if predicate restitch:flower_trails/lucky run setblock ~ ~ ~ minecraft:poppy keep
execute if predicate restitch:flower_trails/lucky run setblock ~ ~ ~ minecraft:dandelion keep
execute if predicate restitch:flower_trails/lucky run setblock ~ ~ ~ minecraft:cornflower keep
execute if predicate restitch:flower_trails/lucky run setblock ~ ~ ~ minecraft:oxeye_daisy keep
