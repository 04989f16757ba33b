<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-imprint-project">
    <comment>Imprint project</comment>
    <sub-class-of type="application/zip"/>
    <icon name="imprint"/>
    <glob pattern="*.imprint"/>
  </mime-type>
  <mime-type type="application/x-imprint-brush">
    <comment>Imprint brush</comment>
    <sub-class-of type="application/zip"/>
    <icon name="imprint"/>
    <glob pattern="*.imbrush"/>
  </mime-type>
</mime-info>
