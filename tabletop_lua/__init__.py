"""Turns YAML into finished, scripted and verified Tabletop Simulator mods."""
