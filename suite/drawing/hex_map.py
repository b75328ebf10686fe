from suite.drawing.battle_map import BATTLE_MAP_ASPECT, paint_battle_map, paint_terrain

__all__ = ["BATTLE_MAP_ASPECT", "paint_battle_map", "paint_terrain"]
