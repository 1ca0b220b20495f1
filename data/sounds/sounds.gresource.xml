<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/sounds">
    <file>bank.wav</file>
    <file>bust.wav</file>
    <file>fire.wav</file>
    <file>hit.wav</file>
    <file>miss.wav</file>
    <file>roll.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
