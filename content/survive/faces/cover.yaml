# The thumbnail, the lobby's banner and the table top.

templates:
  # A boat of explorers round the origin, 240 long.
  crew:
    - each: {"i, seat": "enumerate(seats[:3])"}
      icon: figures/rower
      at: ["{{ (i - 1) * 54 }}", "{{ [-22, -28, -24][i] }}"]
      size: [56, 82]
      rotate: "{{ (i - 1) * 8 }}"
      colour: "{{ seat }}"
      colours: {skin: "{{ ['#f0b184', '#a8673f', '#dc9462'][i] }}"}
    - {icon: figures/boat, at: [0, 0], size: [240, 118]}

  # Round the origin, 480 wide.
  title:
    - each: {pass: [{drop: 7, fill: ink}, {drop: 0, fill: "#ffd84d"}]}
      text: "{{ text.title | upper }}"
      at: [0, "{{ pass.drop }}"]
      size: [480, 130]
      font: display
      font_size: 112
      min_font_size: 13
      wrap: false
      line_height: 1
      colour: "{{ pass.fill }}"
      outline: ink
      outline_width: 7
    - {text: "{{ text.face.tagline }}", at: [0, 68], size: [440, 40], font: display, font_size: 30, min_font_size: 12, line_height: 1, colour: shell, outline: ink, outline_width: 4}

faces:
  - id: thumbnail
    size: [512, 512]
    background: abyss
    layers:
      - {icon: scenes/sky, box: [0, -72, 512, 512], colours: {above: "#a3265c", below: "#ffb44a"}}
      - {icon: figures/atlantis, at: [350, 128], size: [320, 256]}
      - {icon: scenes/waves, box: [-20, 244, 560, 196], colours: {sea: "#2fb4bc", deep: sea}}
      - {icon: figures/serpent, at: [84, 178], size: [340, 278]}
      - {icon: scenes/waves, box: [0, 270, 512, 179]}
      - {use: crew, at: [340, 306], scale: 1.08, rotate: -7}
      - {icon: scenes/waves, box: [-60, 332, 600, 210], colours: {sea: deep, deep: abyss, abyss: "#0b3352"}}
      - {icon: figures/fin, at: [172, 318], size: [120, 80], colours: {shark: shark_dark, shark_dark: ink}}
      - {use: title, at: [256, 416]}

  - id: banner
    size: [1040, 280]
    background: abyss
    layers:
      - {icon: scenes/sky, box: [0, -400, 1040, 1040], colours: {above: "#5a1f66", below: "#ff9a4a"}}
      - {rect: [0, 0, 1040, 224], fill: {linear: ["#8a1f5c 85%", "#ff6a4a 10%"]}}
      - {icon: figures/atlantis, at: [900, 122], size: [300, 240]}
      - {icon: figures/serpent, at: [128, 136], size: [270, 220]}
      - {icon: figures/flukes, at: [730, 212], size: [72, 68]}
      - {each: {i: range(3)}, icon: scenes/waves, box: ["{{ i * 400 }}", 222, 400, 140]}
      - {use: crew, at: [440, 226], scale: 0.8, rotate: -4}
      - {icon: figures/fin, at: [622, 238], size: [84, 56], colours: {shark: shark_dark, shark_dark: ink}}
      - {each: {i: range(4)}, icon: scenes/waves, box: ["{{ i * 400 - 200 }}", 248, 400, 140], colours: {sea: deep}}
      - {use: title, at: [528, 78]}

  - id: surface
    size: [2200, 1300]
    pixels: 1760
    background: dusk
    layers:
      # The table pales in steps toward the board, so that the supply's dark creatures stand out. The palest step
      # is generous, because the size at which TTS shows this image is known only roughly.
      - each: {step: range(4)}
        rect: ["{{ 20 + step * 48 }}", "{{ -20 + step * 18 }}", "{{ 2160 - step * 96 }}", "{{ 1340 - step * 36 }}"]
        radius: "{{ 330 - step * 36 }}"
        fill: "{{ mix(palette.dusk, mix(palette.ocean, palette.panel_dim, 0.55), 0.2 + step * 0.22) }}"
      - each: {row: range(13), column: range(11)}
        icon: cover/scales
        box: ["{{ column * 200 }}", "{{ row * 100 }}", 200, 100]
        colour: white 10%
