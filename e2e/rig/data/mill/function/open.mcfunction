# The second animation: the door swings open and the flag rises, and a second later both go back.
function mill:swing {angle: -1.5707964f, height: 4f, text: "Open"}
schedule function mill:shut 20t
