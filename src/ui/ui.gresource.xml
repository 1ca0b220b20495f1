<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer">
    <file preprocess="xml-stripblanks">sow-help-dialog.ui</file>
    <file preprocess="xml-stripblanks">sow-preferences.ui</file>
    <file preprocess="xml-stripblanks">sow-shortcuts-dialog.ui</file>
    <file preprocess="xml-stripblanks">sow-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
