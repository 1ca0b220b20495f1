<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sowitzer/Sowitzer">
    <file>help/aim.svg</file>
    <file>help/intervals.svg</file>
    <file>help/policy.svg</file>
    <file>help/roll.svg</file>
    <file>help/rule.svg</file>
    <file>help/sweep.svg</file>
    <file>help/wind.svg</file>
    <file>icons/scalable/actions/sow-artillery-symbolic.svg</file>
    <file>icons/scalable/actions/sow-computer-symbolic.svg</file>
    <file>icons/scalable/actions/sow-drive-left-symbolic.svg</file>
    <file>icons/scalable/actions/sow-drive-right-symbolic.svg</file>
    <file>icons/scalable/actions/sow-lab-symbolic.svg</file>
    <file>icons/scalable/actions/sow-pig-symbolic.svg</file>
    <file>icons/scalable/actions/sow-players-symbolic.svg</file>
    <file>icons/scalable/apps/org.sowitzer.Sowitzer.svg</file>
    <file>mascot/body.svg</file>
    <file>mascot/crowned.svg</file>
    <file>mascot/nervous.svg</file>
    <file>mascot/pleased.svg</file>
    <file>mascot/runner.svg</file>
    <file>mascot/stricken.svg</file>
    <file>mascot/waiting.svg</file>
  </gresource>
</gresources>
