format: 1
rules: survive
version: 1.0.0
playing_time: [45, 60]
thumbnail: thumbnail

palette:
  ink: "#1b1f3b"
  dusk: "#271a3d"
  shell: "#fff6e3"
  gold: "#f9bb38"
  coral: "#f9593f"
  foam: "#e9fffa"
  shallows: "#8ae6d6"
  lagoon: "#47c8c4"
  sea: "#1fa0b3"
  ocean: "#188fb6"
  deep: "#106d8c"
  abyss: "#0c4566"
  plank: "#eebb77"
  timber: "#c27638"
  timber_dark: "#6e3a25"
  # Terrains
  beach: "#f3cd7c"
  forest: "#1a7a52"
  mountain: "#766f90"
  # Creatures
  serpent: "#b93fc9"
  serpent_dark: "#7a2496"
  crest: "#ff9a2e"
  shark: "#64768e"
  shark_dark: "#38455c"
  whale: "#39409c"
  whale_dark: "#232865"
  # Backs, by when they take effect
  picture: "#c9372c"
  power: "#0e7d78"
  reaction: "#6b3aa8"
  # The panels on screen
  panel: "#1f1836"
  panel_button: "#17617a"
  panel_text: "#fff6e3"
  panel_dim: "#b9b4d2"
  panel_accent: "#f9bb38"
  # One for each colour of seat that table.yaml may name.
  Red: "#e8302e"
  Yellow: "#ffd21f"
  Green: "#55d32f"
  Blue: "#1f62f2"
  White: "#f4f1ea"
  Brown: "#8a5430"
  Orange: "#fa8019"
  Teal: "#12a898"
  Purple: "#9240e0"
  Pink: "#fa78c8"

fonts:
  body: {family: nunito, weight: 800}
  display: {family: rowdies, weight: 700, fallback: [body]}

pictures:
  - banner
  - map
  - {each: {back: backs}, face: "back_{{ back.id }}"}
