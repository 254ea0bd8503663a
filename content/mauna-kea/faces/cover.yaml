# The thumbnail, the lobby's banner and the table top.

templates:
  # The game's name in one line, 900 wide, round the origin.
  title:
    - each:
        coat:
          - {drop: 12, colour: ink, outline: ink, width: 16}
          - {drop: 0, colour: ink, outline: ink, width: 16}
          - {drop: 8, colour: lava, outline: lava, width: 1}
          - {drop: 0, colour: cream, outline: gold, width: 1}
      text: "{{ text.title | upper }}"
      at: [0, "{{ coat.drop }}"]
      size: [900, 200]
      font: display
      font_size: 160
      min_font_size: 24
      wrap: false
      line_height: 1
      colour: "{{ coat.colour }}"
      outline: "{{ coat.outline }}"
      outline_width: "{{ coat.width }}"

faces:
  - id: thumbnail
    size: [512, 512]
    layers:
      - {icon: cover/thumbnail}
      - {use: title, at: [256, 428], scale: 0.55, rotate: -4}

  - id: banner
    size: [1040, 280]
    layers:
      - {icon: cover/banner}
      - {use: title, at: [640, 60], scale: 0.62}

  - id: surface
    size: [2200, 1300]
    pixels: 1320
    background: deep
    layers:
      - {icon: cover/surface}
