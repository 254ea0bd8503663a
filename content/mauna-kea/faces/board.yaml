# The board, in hundredths of a TTS unit. Everything on it is placed from the map, berths and flows of rules.yaml.

templates:
  # A legend's plaque round the origin. An entry of `entries` is an icon over a value; no value means barred.
  legend:
    - {rect: [-370, -88, 740, 190], radius: 26, fill: ink 35%}
    - {rect: [-370, -96, 740, 190], radius: 26, fill: cream, stroke: wood, stroke_width: 10}
    - {rect: [-230, -122, 460, 56], radius: 28, fill: wood}
    - {text: "{{ heading }}", at: [0, -94], size: [420, 50], font: display, font_size: 42, line_height: 1, colour: cream}
    - each: {"i, entry": enumerate(entries)}
      let: {step: "{{ 720 / len(entries) }}"}
      at: ["{{ (i + 0.5) * step - 360 }}", 14]
      scale: "{{ min(1, step / 176) }}"
      group:
        - {rect: [-82, -62, 164, 124], radius: 20, fill: sand}
        - {icon: "{{ entry.icon }}", at: [-30, 0], size: 92, colour: "{{ entry.colour }}"}
        - when: entry.value is not none
          text: "{{ entry.value }}"
          at: [48, 0]
          size: [62, 84]
          font: display
          font_size: 80
          min_font_size: 20
          line_height: 1
          wrap: false
          colour: ink
        - {when: entry.value is none, icon: icons/barred, at: [48, 0], size: 62}

  # What lies along a side is drawn as if that side were the south one, with the island's edge at y = 0.
  shore:
    - each: {edge: edges}
      when: edge.side == coast.side
      at: ["{{ edge.along * cell }}", 0]
      group:
        - icon: "board/{{ 'jetty' if edge.dock else 'beach_' ~ edge.variant }}"
          box: ["{{ -cell / 2 }}", 0, "{{ cell }}", "{{ min(cell, 300) / 3 }}"]
          fit: stretch
        - at: [0, "{{ min(cell, 300) * 0.12 }}"]
          scale: "{{ min(cell, 300) / 300 }}"
          group:
            - {circle: [0, 0, 31], fill: ink, stroke: cream, stroke_width: 3}
            - {text: "{{ edge.label }}", at: [0, 0], size: 54, font: display, font_size: 48, line_height: 1, wrap: false, colour: cream}
    - {icon: board/corner, box: ["{{ coast.length * cell / 2 }}", 0, 100, 100]}
    - each: {berth: berths}
      when: berth.side == coast.side
      icon: board/mooring
      at: ["{{ berth.along * cell }}", "{{ layout.mooring * 100 }}"]
      size: ["{{ 560 * min(cell, 300) / 300 }}", "{{ 210 * min(cell, 300) / 300 }}"]
    - each: {plaque: plaques}
      when: plaque.side == coast.side
      group:
        - when: plaque.shows == 'costs'
          use: legend
          at: ["{{ plaque.end * 1230 }}", 232]
          let:
            heading: "{{ text.face.costs }}"
            entries:
              - {icon: icons/jungle, colour: ink, value: "{{ rules.costs.jungle }}"}
              - {icon: icons/water, colour: ink, value: "{{ rules.costs.water }}"}
              - {icon: icons/mountain, colour: ink, value: "{{ none }}"}
              - {icon: icons/boat, colour: ink, value: "{{ rules.costs.board }}"}
        - when: plaque.shows == 'points'
          use: legend
          at: ["{{ plaque.end * 1230 }}", 232]
          let: {heading: "{{ text.face.points }}", entries: "{{ scores }}"}
        - when: plaque.shows == 'title'
          use: title
          at: ["{{ plaque.end * 1110 }}", 236]
          scale: 0.62
        - when: plaque.shows == 'compass'
          at: ["{{ plaque.end * 1110 }}", 232]
          rotate: "{{ -coast.turn }}"
          group:
            - {icon: board/compass, at: [0, 20], size: 210}
            - {text: "{{ text.face.north }}", at: [0, -122], size: [100, 80], font: display, font_size: 70, line_height: 1, colour: cream}
        - when: plaque.shows in ['whales', 'turtles']
          icon: "board/{{ plaque.shows }}"
          at: ["{{ plaque.end * 1110 }}", 232]
          size: [570, 209]

  # One cell, 100 wide, round the origin.
  cell:
    - {when: place.kind == 'empty', icon: "board/empty_{{ place.variant }}", at: [0, 0], size: 100}
    - {when: place.kind == 'site', icon: board/site, at: [0, 0], size: 100}
    - {when: place.kind == 'volcano', icon: board/caldera, at: [0, 0], size: 100}
    - when: place.kind == 'camp'
      group:
        - {icon: board/camp, at: [0, 0], size: 99}
        - {icon: terrain/frame, at: [0, 0], size: 99}
        - {icon: board/campfire, at: [0, 0], size: 22}

faces:
  - id: board
    size: [3400, 3400]
    pixels: 2720
    background: deep
    let: {cell: "{{ layout.island * 100 / grid.longer }}"}
    layers:
      - at: [1700, 1700]
        group:
          # Its land is 27 of its 34 parts wide.
          - {icon: board/island, at: [0, 0], size: ["{{ grid.columns * cell * 34 / 27 }}", "{{ grid.rows * cell * 34 / 27 }}"], fit: stretch}
          - {each: {place: cells}, use: cell, at: ["{{ place.x * cell }}", "{{ place.y * cell }}"], scale: "{{ cell / 100 }}"}
          - each: {flow: flows}
            at: ["{{ flow.x * cell }}", "{{ flow.y * cell }}"]
            scale: "{{ cell / 100 }}"
            rotate: "{{ flow.turn }}"
            group:
              - {when: flow.fissure, icon: board/fissure, at: [0, 0], size: 100}
              - {icon: board/source, at: [0, 0], size: 100}
              - {icon: "shapes/{{ flow.shape }}", at: [0, -29], size: 38}
          - each: {coast: coasts}
            rotate: "{{ coast.turn }}"
            group:
              - {use: shore, at: [0, "{{ coast.out * cell }}"]}
      - {rect: [0, 0, 3400, 3400], radius: 30, stroke: ink, stroke_width: 24}

  - id: volcano
    size: [200, 200]
    pixels: 512
    layers:
      - {icon: board/volcano}

  - id: "boat_{{ boat.capacity }}"
    each: {boat: boats}
    size: [460, 190]
    pixels: 690
    layers:
      - {icon: boats/deck, colour: "{{ boat.paint }}"}
      - {icon: boats/seat, at: ["{{ 230 + 100 * layout.boat.seat }}", 95], size: 124}
      - each: {slot: range(boat.capacity)}
        icon: boats/slot
        at: ["{{ 230 + 100 * (layout.boat.first_slot + slot * layout.boat.slot_step) }}", 95]
        size: 66
      # The capacity, as large as the deck ahead of the slots allows.
      - let:
          free: "{{ 230 + 100 * (layout.boat.first_slot + (boat.capacity - 0.5) * layout.boat.slot_step) }}"
          width: "{{ min(104, 440 - free) }}"
        when: width > 40
        at: ["{{ (free + 440) / 2 - (440 - free - width) / 4 }}", 95]
        scale: "{{ width / 100 }}"
        group:
          - {circle: [0, 0, 50], fill: cream}
          - {text: "{{ boat.capacity }}", at: [0, 0], size: 100, font: display, font_size: 104, line_height: 0.9, colour: ink}
