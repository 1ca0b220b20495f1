<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="sowitzer">
  <schema id="org.sowitzer.Sowitzer" path="/org/sowitzer/Sowitzer/">
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="pace" type="d">
      <range min="0.25" max="4"/>
      <default>1</default>
      <summary>How quickly computer players move</summary>
    </key>
    <key name="coach" type="b">
      <default>false</default>
      <summary>Show the chance to win after Roll and after Hold</summary>
    </key>
    <key name="aim-trace" type="b">
      <default>true</default>
      <summary>Show a faint trace of each player’s last shot</summary>
    </key>
    <key name="tank-speech" type="b">
      <default>true</default>
      <summary>Let tanks say a short line now and then</summary>
    </key>
    <key name="pig-setup" type="a{sv}">
      <default>{}</default>
      <summary>The players and settings last chosen for Pig</summary>
    </key>
    <key name="artillery-setup" type="a{sv}">
      <default>{}</default>
      <summary>The players and settings last chosen for Artillery</summary>
    </key>
    <key name="artillery-way" type="s">
      <default>''</default>
      <summary>The way in which Artillery was last played</summary>
      <description>It is “classic”, “battle” or “draft”, or empty for that of the last setup.</description>
    </key>
    <key name="class-setup" type="a{sv}">
      <default>{}</default>
      <summary>The players and settings last chosen for the whole-class game</summary>
    </key>
    <key name="artillery-aim" type="(sidds)">
      <default>('', 0, 0, 0, '')</default>
      <summary>The aim of a shot that has not been fired yet</summary>
      <description>The game’s id, the shots fired in it so far, the angle, the velocity and the weapon.</description>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="pig"/>
        <choice value="artillery"/>
        <choice value="lab"/>
        <choice value="players"/>
        <choice value="class"/>
      </choices>
      <default>'pig'</default>
      <summary>The page that the window opens on</summary>
    </key>
    <key name="lab-hide-results" type="b">
      <default>false</default>
      <summary>Whether the Lab keeps a tournament’s results back, for Present to reveal</summary>
    </key>
    <key name="room-address" type="s">
      <default>''</default>
      <summary>The network address at which rooms are opened</summary>
      <description>If it is empty, or no longer one of this computer’s, the likeliest address on a local network is used.</description>
    </key>
    <key name="window-width" type="i">
      <default>1000</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
