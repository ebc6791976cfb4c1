<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quantlens.QuantLens</id>
  <name>QuantLens</name>
  <summary>Browse, quantize and verify ONNX models</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      QuantLens draws an ONNX model's graph with the patterns that a runtime will fuse, runs, profiles and edits it, and
      quantizes it from your samples. It compares the result with the original at the model's own task, shows layer by
      layer where the two differ, and writes a PDF report.
    </p>
  </description>
  <launchable type="desktop-id">org.quantlens.QuantLens.desktop</launchable>
  <provides>
    <binary>quantlens</binary>
    <mediatype>application/x-onnx</mediatype>
  </provides>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
