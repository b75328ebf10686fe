"""The sentences that are looked for again in a log. Stored logs hold this very text, so it must not be reworded."""

from suite.engine.text import N_

RAISED = N_("{side} has raised its armies.")
MUSTERED = N_("{army}: {troops}.")
MARCHES = N_("{army} marches from {start} to {zone}.")
MARCHES_ON = N_("{army} marches from {start} to {zone}, bound for {end}.")
FINDS_THE_WAY = N_("{army} finds the way to {zone} {going}.")
FORTIFIES = N_("{army} fortifies at {zone}.")
ENEMIES_FACE = N_("Enemies face each other at {zone}.")
FOUGHT_ON = N_("The battle at {zone} is fought on map {number}, {name}.")
STAKE = N_("{side}'s stake at {zone}: {stake}.")
ON_THE_TABLE = N_("The battle at {zone} is played on Castrum's table.")
FIGHTING_IS_OVER = N_("The fighting at {zone} is over.")
STRAGGLERS = N_("{troop}: {lost} of {count} lost on the way.")
STAYS_LOYAL = N_("{army} at {zone} stays loyal.")
NOT_MET = N_("{clause} Not met.")
OTHERWISE = N_("Otherwise")  # on a card, after the conditions that were not met
REPLACEMENTS = N_("Replacements reach {army}.")
NO_ROOM = N_("{army} has no room for them.")
WORN_DOWN = N_("{army} loses {units}, but never its last.")
