"""What every game shares: words, findings, files, dice, the Game contract and the Match."""
