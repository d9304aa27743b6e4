<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-railwright">
    <comment>Railwright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="railwright"/>
    <glob pattern="*.railwright"/>
  </mime-type>
</mime-info>
