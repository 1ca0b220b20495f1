<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/players">
    <file preprocess="xml-stripblanks">sow-career-view.ui</file>
    <file preprocess="xml-stripblanks">sow-history-row.ui</file>
    <file preprocess="xml-stripblanks">sow-history-view.ui</file>
    <file preprocess="xml-stripblanks">sow-name-dialog.ui</file>
    <file preprocess="xml-stripblanks">sow-players-page.ui</file>
    <file preprocess="xml-stripblanks">sow-standing-card.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
