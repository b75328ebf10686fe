"""Yankees & Rebels: Gettysburg on hexes, with a bag of chits and symbol dice."""
