<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/lab/raw">
    <file preprocess="xml-stripblanks">sow-raw-data-dialog.ui</file>
  </gresource>
</gresources>
