<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.snake_game.snake</id>
  <name>Snake</name>
  <summary>Eat, grow and keep out of your own way</summary>
  <developer_name>The Snake authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Steer a growing snake to its food, alone, against rivals or with up to four players at one computer.
      It starts at once, needs no account and opens no network connection.
    </p>
    <ul>
      <li>Four modes: classic, retro, drift and rush</li>
      <li>A campaign, a daily challenge and a level editor</li>
      <li>Replays that can be watched, checked and turned into GIFs</li>
    </ul>
  </description>
  <launchable type="desktop-id">snake-game.desktop</launchable>
  <provides>
    <binary>snake-game</binary>
    <mediatype>application/x-snake-replay</mediatype>
    <mediatype>text/x-snake-level</mediatype>
    <mediatype>text/x-nsnake-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
