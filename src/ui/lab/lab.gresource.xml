<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/lab">
    <file preprocess="xml-stripblanks">form/sow-entry-list.ui</file>
    <file preprocess="xml-stripblanks">form/sow-entry-row.ui</file>
    <file preprocess="xml-stripblanks">form/sow-lab-form.ui</file>
    <file preprocess="xml-stripblanks">sow-lab-page.ui</file>
    <file preprocess="xml-stripblanks">sow-lab-results.ui</file>
    <file preprocess="xml-stripblanks">form/sow-pig-options.ui</file>
    <file preprocess="xml-stripblanks">rules/sow-rule-editor.ui</file>
    <file preprocess="xml-stripblanks">rules/sow-rule-list.ui</file>
    <file preprocess="xml-stripblanks">sow-tabs.ui</file>
    <file preprocess="xml-stripblanks">form/sow-simulation-options.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
