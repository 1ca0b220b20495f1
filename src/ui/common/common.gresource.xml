<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/common">
    <file preprocess="xml-stripblanks">game/sow-game-page.ui</file>
    <file preprocess="xml-stripblanks">game/sow-player-editor.ui</file>
    <file preprocess="xml-stripblanks">game/sow-player-row.ui</file>
    <file preprocess="xml-stripblanks">game/sow-replay-bar.ui</file>
    <file preprocess="xml-stripblanks">game/sow-seat-bar.ui</file>
    <file preprocess="xml-stripblanks">game/sow-setup-dialog.ui</file>
    <file preprocess="xml-stripblanks">game/sow-strategy-picker.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
