<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perceptron-lab">
    <comment>Perceptron Lab lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="perceptron-lab"/>
    <glob pattern="*.plab"/>
  </mime-type>
</mime-info>
