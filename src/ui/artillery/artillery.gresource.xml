<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/artillery">
    <file preprocess="xml-stripblanks">sow-artillery-page.ui</file>
    <file preprocess="xml-stripblanks">sow-artillery-setup.ui</file>
    <file alias="sow-gun-bar.ui" preprocess="xml-stripblanks">controls/sow-gun-bar.ui</file>
    <file alias="sow-hud.ui" preprocess="xml-stripblanks">controls/sow-hud.ui</file>
    <file alias="sow-item-grid.ui" preprocess="xml-stripblanks">controls/sow-item-grid.ui</file>
    <file alias="sow-name-plate.ui" preprocess="xml-stripblanks">stage/sow-name-plate.ui</file>
    <file preprocess="xml-stripblanks">sow-practice-range.ui</file>
    <file alias="sow-shop.ui" preprocess="xml-stripblanks">controls/sow-shop.ui</file>
    <file alias="sow-standings.ui" preprocess="xml-stripblanks">controls/sow-standings.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/sowitzer/Sowitzer">
    <file>sprites/background-day.svg</file>
    <file>sprites/background-night.svg</file>
    <file>sprites/bomblet.svg</file>
    <file>sprites/dart.svg</file>
    <file>sprites/explosion-earth.svg</file>
    <file>sprites/explosion-hit.svg</file>
    <file>sprites/explosion-missed.svg</file>
    <file>sprites/explosion-void.svg</file>
    <file>sprites/flare.svg</file>
    <file>sprites/muzzle.svg</file>
    <file>sprites/parachute.svg</file>
    <file>sprites/shell.svg</file>
    <file>sprites/shield-icon.svg</file>
    <file>sprites/shield.svg</file>
    <file>sprites/tank-base.svg</file>
    <file>sprites/tank-wreck.svg</file>
    <file>sprites/weapon-air-strike.svg</file>
    <file>sprites/weapon-bouncer.svg</file>
    <file>sprites/weapon-builder.svg</file>
    <file>sprites/weapon-burrower.svg</file>
    <file>sprites/weapon-cluster.svg</file>
    <file>sprites/weapon-fire.svg</file>
    <file>sprites/weapon-heavy.svg</file>
    <file>sprites/weapon-remover.svg</file>
    <file>sprites/weapon-roller.svg</file>
    <file>sprites/weapon-shell.svg</file>
    <file>sprites/weapon-splitter.svg</file>
    <file>sprites/weapon-spread.svg</file>
  </gresource>
</gresources>
