"""A refereed map campaign, itself a Game."""
