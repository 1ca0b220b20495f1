<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/lab/present">
    <file preprocess="xml-stripblanks">sow-duel-slide.ui</file>
    <file preprocess="xml-stripblanks">sow-duel-view.ui</file>
    <file preprocess="xml-stripblanks">sow-feedback-dialog.ui</file>
    <file preprocess="xml-stripblanks">sow-mystery-slide.ui</file>
    <file preprocess="xml-stripblanks">sow-pair-chooser.ui</file>
    <file preprocess="xml-stripblanks">sow-present-window.ui</file>
    <file preprocess="xml-stripblanks">sow-ranking-slide.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
