<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/room">
    <file preprocess="xml-stripblanks">sow-invitation.ui</file>
    <file preprocess="xml-stripblanks">sow-room-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
