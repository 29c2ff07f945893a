<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.snake_game.snake</id>
  <name>Snake</name>
  <summary>Eat, grow and keep out of your own way</summary>
  <summary xml:lang="de">Friss, wachse und komm dir nicht selbst in die Quere</summary>
  <summary xml:lang="es">Come, crece y no te cruces en tu camino</summary>
  <summary xml:lang="fr">Mangez, grandissez et évitez de vous mordre</summary>
  <summary xml:lang="it">Mangia, cresci e non tagliarti la strada</summary>
  <summary xml:lang="pl">Jedz, rośnij i nie wchodź sobie w drogę</summary>
  <summary xml:lang="pt">Coma, cresça e não cruze o próprio caminho</summary>
  <summary xml:lang="ru">Ешьте, растите и не мешайте сами себе</summary>
  <summary xml:lang="tr">Ye, büyü ve kendi yoluna çıkma</summary>
  <summary xml:lang="ja">食べて、伸びて、自分にぶつからないように</summary>
  <summary xml:lang="ko">먹고, 자라고, 내 몸은 피하세요</summary>
  <summary xml:lang="zh">吃食物，变长，别撞到自己</summary>
  <developer_name>The Snake authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Steer a growing snake to its food, alone, against rivals or with up to four players, at one computer or on a home network.
      It starts at once, needs no account and speaks twelve languages.
    </p>
    <ul>
      <li>Four modes: classic, retro, drift and rush</li>
      <li>An arena of hundreds of snakes, which move at any angle</li>
      <li>64 levels, 84 puzzles of which 48 have gravity, 24 twists, a daily challenge and a level editor</li>
      <li>Battles for people and for bots that are written for Battlesnake</li>
      <li>Play with the pointer alone, with one switch or step by step, and with text up to 200%</li>
      <li>Replays that can be watched, checked and turned into GIFs</li>
    </ul>
  </description>
  <launchable type="desktop-id">snake-game.desktop</launchable>
  <provides>
    <binary>snake-game</binary>
    <mediatype>application/x-snake-replay</mediatype>
    <mediatype>text/x-snake-level</mediatype>
    <mediatype>text/x-nsnake-level</mediatype>
    <mediatype>text/x-nibbles-level</mediatype>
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
