<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="ko">ONNX 모델</comment>
    <comment xml:lang="ja">ONNX モデル</comment>
    <icon name="quantlens"/>
    <glob pattern="*.onnx"/>
  </mime-type>
</mime-info>
