<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.planetarydefense.game</id>
  <name>Planetary Defense</name>
  <summary>Guard a planet from a satellite that cannot stop orbiting</summary>
  <description>
    <p>
      Bombs fall on a small planet, and your satellite carries its only gun. You can aim anywhere,
      but you can only speed up or slow down along your orbit.
    </p>
    <p>
      The enemy's guns work out exactly where you will be, so your throttle aims their shells. Put a
      shell's ring on a hulk or a flock, then get out of the way. Missiles curve round the planet to
      reach you, and chains of blasts raise your score.
    </p>
    <p>
      Play Arcade or a campaign of routes, modules and bosses, alone or with a second player at the
      same screen, and make your own levels in the editor.
    </p>
  </description>
  <launchable type="desktop-id">planetary-defense.desktop</launchable>
  <provides>
    <binary>planetary-defense</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
