<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/artillery">
    <file preprocess="xml-stripblanks">sow-name-plate.ui</file>
    <file>stage.css</file>
  </gresource>
</gresources>
