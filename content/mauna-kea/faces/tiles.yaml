# Tiles, artifacts and flow markers. The tables that `each` runs through come from the rule data (games/mauna_kea/rows.py).

templates:
  # The four squares of `tile`, on a face 200 wide.
  ground:
    - each: {square: tile.squares}
      at: ["{{ 100 + 50 * square.x }}", "{{ 100 + 50 * square.y }}"]
      group:
        - {icon: "terrain/{{ square.terrain }}_{{ square.variant }}", at: [0, 0], size: 100, rotate: "{{ square.turn }}"}
        - {when: square.shore, icon: "terrain/shore_{{ square.shore }}", at: [0, 0], size: 100, rotate: "{{ square.shore_turn }}"}
    - {icon: terrain/frame, box: [0, 0, 200, 200]}

  # `artifact`, 100 high, round the origin.
  relic:
    - {icon: "relics/{{ artifact.relic }}", at: [0, 0], size: 100, colour: "{{ artifact.colour }}"}

faces:
  - id: "terrain_{{ tile.face }}"
    each: {tile: terrain_tiles}
    size: [200, 200]
    pixels: 400
    background: forest
    layers:
      - {use: ground}
      - at: [100, 100]
        group:
          - {icon: terrain/badge, at: [0, 0], size: 60}
          # Pips say the same as the digit, from any side.
          - each: {pip: range(tile.mp)}
            rotate: "{{ 360 * pip / tile.mp }}"
            group:
              - {circle: [0, -20.3, 3.5], fill: ember}
          - {text: "{{ tile.mp }}", at: [0, 0], size: 30, font: display, font_size: 29, line_height: 1, colour: ink}

  - id: "start_{{ tile.id }}"
    each: {tile: start_tiles}
    size: [200, 200]
    pixels: 400
    background: forest
    layers:
      - {use: ground}
      # The mark is faint, so that nobody takes it for an artifact that is still there.
      - each: {artifact: tile.marks}
        at: ["{{ 100 + 50 * artifact.x }}", "{{ 100 + 50 * artifact.y }}"]
        group:
          - {icon: terrain/altar, at: [0, 0], size: 60}
          - {use: relic, scale: 0.3, opacity: 0.33}

  # Drawn for heading north.
  - id: "lava_{{ tile.id }}"
    each: {tile: lava_tiles}
    size: [200, 200]
    pixels: 400
    background: crust
    layers:
      - {icon: lava/crust, rotate: "{{ tile.crust_turn }}"}
      - {icon: "lava/{{ tile.course }}"}
      - each: {exit: tile.exits}
        at: [100, 100]
        rotate: "{{ exit }}"
        group:
          - {icon: "shapes/{{ tile.shape }}", at: [0, -60], size: 72}

  - id: "flow_{{ flow.id }}"
    each: {flow: flows}
    size: [70, 85]
    pixels: 280
    background: {linear: [glow, flame, lava, ember], stops: [0.05, 0.25, 0.5, 1]}
    layers:
      - {circle: [35, 50, 29], fill: crust}
      - {icon: "shapes/{{ flow.shape }}", at: [35, 48.5], size: 54}

  - id: "icon_{{ artifact.id }}"
    each: {artifact: artifacts}
    size: [128, 128]
    layers:
      - {circle: [64, 64, 61], fill: sand, stroke: bronze, stroke_width: 5}
      - {use: relic, at: [64, 62], scale: 0.9}
