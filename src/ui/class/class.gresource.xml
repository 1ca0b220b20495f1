<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/class">
    <file preprocess="xml-stripblanks">sow-class-controls.ui</file>
    <file preprocess="xml-stripblanks">sow-class-page.ui</file>
    <file preprocess="xml-stripblanks">sow-class-review-dialog.ui</file>
    <file preprocess="xml-stripblanks">sow-class-setup.ui</file>
    <file preprocess="xml-stripblanks">sow-class-stage.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
