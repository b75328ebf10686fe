"""What computer players need to play a campaign. Every number here is a rule of thumb, and none is a rule."""
