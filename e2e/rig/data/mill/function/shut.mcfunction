function mill:swing {angle: 0f, height: 3.5f, text: "Shut"}
