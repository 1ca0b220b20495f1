<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/room">
    <file>index.html</file>
  </gresource>
</gresources>
