<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.perceptronlab.PerceptronLab</id>
  <name>Perceptron Lab</name>
  <summary>See how a perceptron learns</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Perceptron Lab animates Rosenblatt's rule, correction by correction, on used-phone listings or
      on your own table. It goes on to logistic regression, logic gates and XOR, and has two ready
      lessons for a projector and a clicker.
    </p>
  </description>
  <launchable type="desktop-id">perceptron-lab.desktop</launchable>
  <provides>
    <binary>perceptron-lab</binary>
    <mediatype>application/x-perceptron-lab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
