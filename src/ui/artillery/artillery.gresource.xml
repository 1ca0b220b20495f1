<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/artillery">
    <file preprocess="xml-stripblanks">sow-artillery-page.ui</file>
    <file preprocess="xml-stripblanks">sow-artillery-setup.ui</file>
    <file alias="sow-gun-bar.ui" preprocess="xml-stripblanks">controls/sow-gun-bar.ui</file>
    <file alias="sow-hud.ui" preprocess="xml-stripblanks">controls/sow-hud.ui</file>
    <file alias="sow-item-grid.ui" preprocess="xml-stripblanks">controls/sow-item-grid.ui</file>
    <file preprocess="xml-stripblanks">sow-practice-range.ui</file>
    <file alias="sow-shop.ui" preprocess="xml-stripblanks">controls/sow-shop.ui</file>
    <file alias="sow-standings.ui" preprocess="xml-stripblanks">controls/sow-standings.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
