name: snake-game
version: ${VERSION}
arch: ${GOARCH}
section: games
priority: optional
maintainer: The Snake authors
license: MIT
description: |-
  arcade game of eating, growing and not biting yourself
  Snake with four modes, an arena of hundreds of snakes, a campaign, puzzles
  with and without gravity, a daily challenge and a level editor. It is for one
  to four players, also on a home network, and runs Battlesnake bots.
  It needs OpenGL 4.1.
depends:
  - libc6 (>= ${GLIBC})
  - libasound2t64 | libasound2
  - libgl1
  - libgl1-mesa-dri
  - libx11-6
  # GLFW loads these as it starts, so no scan of the binary finds them.
  - libglx0
  - libx11-xcb1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
recommends:
  # Without one of these, ALSA is silent on a PipeWire or PulseAudio desktop.
  - pipewire-alsa | libasound2-plugins
  # For names in other scripts, and for Japanese, Korean and Chinese.
  - fonts-noto-core
  - fonts-noto-cjk
  - hicolor-icon-theme
  - shared-mime-info
  # For the file dialog of My levels, and the message box.
  - zenity
contents:
  - src: dist/.work/linux/bin/snake-game
    dst: /usr/bin/snake-game
  - src: dist/.work/linux/share
    dst: /usr/share
    type: tree
