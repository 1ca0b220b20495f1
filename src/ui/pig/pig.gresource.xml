<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/pig">
    <file preprocess="xml-stripblanks">dice/sow-die-chooser.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-controls.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-lane.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-log.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-page.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-setup.ui</file>
    <file preprocess="xml-stripblanks">sow-pig-tray.ui</file>
    <file preprocess="xml-stripblanks">sow-review-dialog.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
