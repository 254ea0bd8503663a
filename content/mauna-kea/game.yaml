format: 1
rules: mauna-kea
version: 1.0.0
playing_time: [45, 60]
thumbnail: thumbnail

palette:
  ink: "#22182e"
  cream: "#fff4dc"
  sand: "#f8e2ab"
  gold: "#ffc23d"
  bronze: "#d98a1f"
  jungle: "#278a42"
  forest: "#0f4a3c"
  lagoon: "#2ab3d9"
  foam: "#c4f5f2"
  sea: "#10628f"
  deep: "#0b3f66"
  rock: "#5e4261"
  crust: "#24141f"
  ember: "#a5231f"
  lava: "#f0481c"
  flame: "#ff8a1f"
  glow: "#ffd04a"
  bark: "#4d2a24"
  wood: "#7f4a2e"
  plank: "#dba362"
  action: "#d23a26"
  task: "#14787c"
  panel: "{{ palette.ink }}"
  panel_button: "#4d3456"
  panel_text: "{{ palette.cream }}"
  panel_dim: "#b5a0b8"
  panel_accent: "{{ palette.gold }}"
  # One for each colour of seat that table.yaml may name. Blue is light and Purple dark, for colour-blind players.
  Red: "#e8352b"
  Yellow: "#ffd028"
  Blue: "#3390ff"
  Purple: "#701c8c"
  White: "#eeeae2"
  Brown: "#8a5430"
  Orange: "#f57a1e"
  Green: "#3fb53c"
  Teal: "#22b3a2"
  Pink: "#f573c4"

fonts:
  body: {family: nunito, weight: 800}

pictures:
  - banner
  - {each: {card: cards}, face: "card_{{ card.id }}", pixels: 300}
  - {each: {tile: terrain_tiles}, face: "terrain_{{ tile.face }}", pixels: 128}
  - {each: {artifact: artifacts}, face: "icon_{{ artifact.id }}"}
