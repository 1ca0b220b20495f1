<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/artillery">
    <file>art/battle.svg</file>
    <file>art/classic.svg</file>
    <file>art/draft.svg</file>
    <file>art/medal.svg</file>
    <file>art/no-star.svg</file>
    <file>art/practice.svg</file>
    <file>art/star.svg</file>
    <file preprocess="xml-stripblanks">controls/sow-gun-bar.ui</file>
    <file preprocess="xml-stripblanks">controls/sow-hud.ui</file>
    <file preprocess="xml-stripblanks">controls/sow-item-card.ui</file>
    <file preprocess="xml-stripblanks">controls/sow-item-grid.ui</file>
    <file preprocess="xml-stripblanks">controls/sow-item-tile.ui</file>
    <file preprocess="xml-stripblanks">ending/sow-mission-result.ui</file>
    <file preprocess="xml-stripblanks">ending/sow-standings.ui</file>
    <file preprocess="xml-stripblanks">missions/sow-mission-button.ui</file>
    <file preprocess="xml-stripblanks">missions/sow-mission-chooser.ui</file>
    <file preprocess="xml-stripblanks">practice/sow-practice-range.ui</file>
    <file preprocess="xml-stripblanks">sow-artillery-page.ui</file>
    <file preprocess="xml-stripblanks">sow-artillery-setup.ui</file>
    <file preprocess="xml-stripblanks">supply/sow-supply-panel.ui</file>
    <file preprocess="xml-stripblanks">view/sow-battle-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
