# What lies in front of each player, in hundredths of a TTS unit. The places come from `layout.mat` in table.yaml.

templates:
  caption:
    - {text: "{{ words }}", at: [0, 0], size: [260, 56], font: display, font_size: 46, line_height: 1, colour: cream 85%}

faces:
  - id: "mat_{{ seat }}"
    each: {"number, seat": enumerate(seats)}
    size: [3200, 600]
    pixels: 1920
    let:
      hand: "{{ layout.mat.hand }}"
      harbour: "{{ layout.mat.harbour }}"
    background: "{{ darken(palette.forest, 0.25) }}"
    layers:
      - {icon: mat/leaves, opacity: 0.5}
      - at: [1600, 300]
        group:
          - each: {place: range(hand.places)}
            at: ["{{ 100 * (hand.first[0] + place * hand.step) }}", "{{ 100 * hand.first[1] }}"]
            group:
              - {rect: [-154, -154, 308, 308], radius: 16, fill: ink 65%, stroke: "{{ lighten(palette[seat], 0.25) }}", stroke_width: 7}
              - {each: {x: [-62, 4], y: [-62, 4]}, rect: ["{{ x }}", "{{ y }}", 58, 58], radius: 9, fill: cream 13%}
          - at: ["{{ 100 * layout.mat.card[0] }}", "{{ 100 * layout.mat.card[1] }}"]
            group:
              - {rect: [-118, -164, 236, 328], radius: 20, fill: ink 65%, stroke: "{{ lighten(palette[seat], 0.25) }}", stroke_width: 7}
              - {icon: icons/bolt, at: [0, -24], size: 120, opacity: 0.7}
              - {text: "{{ text.face.played }}", at: [0, 84], size: [200, 90], font: display, font_size: 40, line_height: 1, colour: cream 75%}
          - at: ["{{ 100 * harbour.first[0] }}", "{{ 100 * harbour.first[1] }}"]
            let: {width: "{{ 100 * harbour.step * harbour.places }}", left: "{{ -50 * harbour.step }}"}
            group:
              - {icon: mat/harbour, box: ["{{ left - 14 }}", -290, "{{ width + 44 }}", 580], fit: stretch}
              - each: {place: range(harbour.places)}
                icon: icons/anchor
                at: ["{{ 100 * place * harbour.step }}", 0]
                size: 100
                colour: foam
                opacity: 0.6
              - each: {place: range(harbour.places + 1)}
                at: ["{{ left + 100 * place * harbour.step }}", 0]
                group:
                  - {rect: [-12, -290, 24, 580], fill: bark}
                  - {line: [[0, -290], [0, 290]], stroke: plank, stroke_width: 14}
                  - {each: {y: [-200, 0, 200]}, circle: [0, "{{ y }}", 13], fill: plank, stroke: bark, stroke_width: 5}
              - {rect: ["{{ width / 2 + left - 150 }}", 234, 300, 80], radius: 26, fill: bark}
              - {use: caption, let: {words: "{{ text.face.harbour }}"}, at: ["{{ width / 2 + left }}", 260]}
      - {rect: [0, 0, 3200, 600], radius: 40, stroke: "{{ seat }}", stroke_width: 32}
      - {icon: mat/fern, box: [0, 440, 190, 160]}
      - at: [1220, 556]
        group:
          - {path: "M-480 50Q-430 50-410 0Q-392-52-340-52H340Q392-52 410 0Q430 50 480 50Z", fill: "{{ seat }}"}
          - each: {x: [-290, 290]}
            at: ["{{ x }}", -4]
            group:
              - {circle: [0, 0, 42], fill: ink}
              - {icon: "hats/{{ hats[number % len(hats)] }}", at: [0, -2], size: 64, colour: "{{ seat }}"}
          - {text: "{{ text.seat[seat] }}", at: [0, -4], size: [460, 88], font: display, font_size: 76, line_height: 1, colour: cream, outline: ink}

  - id: "tab_{{ tab.id }}"
    each:
      tab:
        - {id: free, icon: unlock, ground: sand, ink: wood}
        - {id: reserved, icon: lock, ground: action, ink: cream}
    size: [260, 80]
    pixels: 390
    background: "{{ tab.ground }}"
    layers:
      - {rect: [6, 6, 248, 68], radius: 16, stroke: "{{ tab.ink }}", stroke_width: 3}
      - {icon: "icons/{{ tab.icon }}", at: [39, 39], size: 42, colour: "{{ tab.ink }}"}
      - {text: "{{ text.tab[tab.id] }}", box: [66, 12, 178, 56], font: display, font_size: 44, line_height: 1, colour: "{{ tab.ink }}"}
