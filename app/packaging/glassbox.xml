<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glassbox">
    <comment>Glassbox game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="glassbox"/>
    <glob pattern="*.glassbox"/>
  </mime-type>
</mime-info>
