# Builds a windmill where this is run. Then run mill:turn or mill:open.
summon item_display ~ ~ ~ {Tags: ["mill", "mill.new"], Passengers: [ \
  {id: "block_display", Tags: ["mill.base"], block_state: {Name: "cobblestone"}, \
    transformation: {translation: [-0.75f, 0f, -0.75f], scale: [1.5f, 0.25f, 1.5f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "block_display", Tags: ["mill.tower"], block_state: {Name: "bricks"}, \
    transformation: {translation: [-0.5f, 0.25f, -0.5f], scale: [1f, 1.75f, 1f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "block_display", Tags: ["mill.loft"], block_state: {Name: "oak_planks"}, \
    transformation: {translation: [-0.5f, 2f, -0.5f], scale: [1f, 1f, 1f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "block_display", Tags: ["mill.roof"], block_state: {Name: "stone"}, \
    transformation: {translation: [-0.625f, 3f, -0.625f], scale: [1.25f, 0.25f, 1.25f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "block_display", Tags: ["mill.door"], block_state: {Name: "oak_planks"}, \
    transformation: {translation: [-0.25f, 0.25f, 0.5f], scale: [0.5f, 0.75f, 0.0625f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "item_display", Tags: ["mill.hub"], item: {id: "oak_log"}, \
    transformation: {translation: [0f, 2.5f, 0.625f], scale: [0.25f, 0.25f, 0.25f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "item_display", Tags: ["mill.flag"], item: {id: "apple"}, \
    transformation: {translation: [0f, 3.5f, 0f], scale: [0.5f, 0.5f, 0.5f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "text_display", Tags: ["mill.sign"], text: "Shut", \
    transformation: {translation: [0f, 1.125f, 0.5625f], scale: [1f, 1f, 1f], left_rotation: [0f, 0f, 0f, 1f], right_rotation: [0f, 0f, 0f, 1f]}}, \
  {id: "block_display", Tags: ["mill.sail"], block_state: {Name: "white_wool"}, data: {quarter: 0}}, \
  {id: "block_display", Tags: ["mill.sail"], block_state: {Name: "white_wool"}, data: {quarter: 1}}, \
  {id: "block_display", Tags: ["mill.sail"], block_state: {Name: "white_wool"}, data: {quarter: 2}}, \
  {id: "block_display", Tags: ["mill.sail"], block_state: {Name: "white_wool"}, data: {quarter: 3}}]}
execute as @n[type=item_display, tag=mill.new] run function mill:prepare
