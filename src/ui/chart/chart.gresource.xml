<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/chart">
    <file preprocess="xml-stripblanks">sow-figure-view.ui</file>
    <file preprocess="xml-stripblanks">sow-verdict-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
