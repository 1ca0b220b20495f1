<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/lab">
    <file>style.css</file>
  </gresource>
</gresources>
