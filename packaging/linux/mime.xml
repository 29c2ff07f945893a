<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snake-replay">
    <comment>Snake replay</comment>
    <icon name="snake-game"/>
    <glob pattern="*.snakereplay"/>
    <magic><match type="string" offset="0" value="snake replay\r\n\000"/></magic>
  </mime-type>
  <mime-type type="text/x-snake-level">
    <comment>Snake level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-game"/>
    <glob pattern="*.snakelevel"/>
    <glob pattern="*.snakepack"/>
  </mime-type>
  <mime-type type="text/x-nsnake-level">
    <comment>nSnake level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-game"/>
    <glob pattern="*.nsnake"/>
  </mime-type>
  <mime-type type="text/x-nibbles-level">
    <comment>Nibbles level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-game"/>
    <glob pattern="*.gnl"/>
  </mime-type>
</mime-info>
