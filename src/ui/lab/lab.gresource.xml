<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer/lab">
    <file preprocess="xml-stripblanks">classes/sow-class-bar.ui</file>
    <file preprocess="xml-stripblanks">entries/sow-entry-list.ui</file>
    <file preprocess="xml-stripblanks">entries/sow-entry-row.ui</file>
    <file preprocess="xml-stripblanks">hand-in/sow-hand-in-panel.ui</file>
    <file preprocess="xml-stripblanks">import/sow-import-choices.ui</file>
    <file preprocess="xml-stripblanks">import/sow-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">form/sow-sweep-options.ui</file>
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
