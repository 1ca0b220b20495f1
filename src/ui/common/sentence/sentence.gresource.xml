<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/common/sentence">
    <file preprocess="xml-stripblanks">sow-limit-chooser.ui</file>
    <file preprocess="xml-stripblanks">sow-read-back.ui</file>
    <file preprocess="xml-stripblanks">sow-sentence-builder.ui</file>
    <file preprocess="xml-stripblanks">sow-strategy-entry.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
