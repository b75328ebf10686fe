"""The terrain editor: its model (editor), what is shown (scene), and what the hand does (gestures, keys)."""
