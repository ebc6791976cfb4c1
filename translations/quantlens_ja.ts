<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ql::AboutDialog</name>
    <message>
        <source>About QuantLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse, quantize and verify ONNX models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built on ONNX Runtime %1, ONNX %2, Qt %3, QCustomPlot, Eigen, spdlog and libzip. The example was trained on Fashion-MNIST by Zalando SE (MIT licence). The Korean and Japanese translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuantLens is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ActivationsPanel</name>
    <message>
        <source>Press Quantize to see any layer&apos;s values in fp32 and in int8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A logarithmic count shows rare values, such as outliers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activations were not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accumulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::BackendPanel</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the rule is used in this model. Double-click a rule to see where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend’s rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::BackendText</name>
    <message>
        <source>Parity is measured on this computer with ONNX Runtime, not on the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights are kept small enough for CPUs without VNNI, whose 16-bit sums can overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations may have 16 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every shape must be fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not run If, Loop or Scan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is read again whenever its file is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale ≤ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic, with weights %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static, with input %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias in int32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output has its own range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output shares the range of the inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output has its own range, which an input takes too where nothing else reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output has its own range where an integer kernel reads it, and is float otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is not quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded into the weights of %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes in brackets may be absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes one %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is quantized only between other integer kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes stay in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes are decided one by one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::DataPanel</name>
    <message>
        <source>The model leaves this input&apos;s size open (%1). Give one where the data does not decide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels and text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true class of each evaluation sample, to measure both models&apos; accuracy. Pictures in a folder for each class need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of names in the order of the model&apos;s classes, to show in place of their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For text in a table: the title or number of the column that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the model&apos;s picture inputs has its own preprocessing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 set aside to verify on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 to verify on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on. The result will not be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %1 to verify on. Static mode needs calibration data too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder of pictures, a .npy or .npz file, or a text file anywhere on the window. Without data, only dynamic and weights-only modes work, and the result is not verified.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::DecisionBox</name>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the selection in float, or change how it is quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime does not have this operator. Add its custom-operator library to run the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned: Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this run: %1, in an integer kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::DisagreementModel</name>
    <message>
        <source>class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its decisions differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32 class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32 confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Document</name>
    <message>
        <source>Open Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier data does not fit this model, and is no longer used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Exporter</name>
    <message>
        <source>Save Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a bundle already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Bundle as a New Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Bundles in a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Command Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of these settings have no flag, so the command needs them as a recipe file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::FeatureMapView</name>
    <message>
        <source>Channel with most error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feature maps could not be computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The float model is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature maps are computed afresh, and the model that this result was made from is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples are needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result holds no samples. Drop the evaluation data on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layer&apos;s value is empty for this sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::FigureTable</name>
    <message>
        <source>Export table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::FileOpener</name>
    <message>
        <source>Compare Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is quantized and takes the same inputs as %2. Compare the two?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just Open It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models, recipes and results (*.onnx *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Another Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::FindingRow</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this to the settings. It takes effect in the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GalleryView</name>
    <message>
        <source>Samples that disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GraphActions</name>
    <message>
        <source>Expand All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Q/DQ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show QuantizeLinear and DequantizeLinear as badges on the edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Scopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Node Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight What Feeds the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight What Follows the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GraphLegendBox</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GraphMinimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GraphPane</name>
    <message>
        <source>Path to this graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PNG picture (*.png);;PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline and the search work meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline and the search work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an ONNX model to see its graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the graph as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GraphView</name>
    <message>
        <source>Model graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::GroupPage</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::InspectorPage</name>
    <message numerus="yes">
        <source>%n more not shown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown type and shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplications and additions in one inference. An open batch counts as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open dimensions, unknown shapes or loops hide some of the work. Open dimensions can be set here when no node is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a row to select its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Params</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::InspectorPanel</name>
    <message>
        <source>Nothing to inspect yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model, and then click any of its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n s left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n min left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LayersPanel</name>
    <message>
        <source>Press Quantize to see which layers add error, and how it builds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a layer&apos;s values keeps the runtime from fusing it with the next, so these figures can differ a little from the headline ones, which come from the saved file as it is deployed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tensors that have no counterpart in the float model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this layer in float in the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers were not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Measured with probes on %n sample(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unmatched tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LinkButton</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::LogDialog</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Message</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, or use fewer threads or smaller inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report this, with the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 smaller (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text must stand in straight double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON allows no comma after the last entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backslash must be doubled. In a path, “/” also serves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma, a quote or a closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a JSON value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 or UTF-16 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is the right file, save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the JSON there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a JSON list, where an object in braces is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“format_version” is missing, or is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is the right file, add &quot;format_version&quot;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format version %1, and this QuantLens reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer QuantLens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output must be a folder, and this is a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions, or name another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder exists already and is not a bundle, so it is never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds an earlier bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name another folder, or replace the bundle with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s functions call each other more than %1 deep, or expand to more than %2 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it without functions, or in smaller parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias of “%1” does not fit in 32 bits in channel %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep that node in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n sample(s), so it says little about other inputs. Use a hundred or more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The evaluation data is the calibration data, so the figures may be better than they will be on new inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input %1 spans %2 to %3 in the calibration data, but %4 to %5 in the evaluation data. Were both prepared in the same way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is meant for %1, but was checked in ONNX Runtime on the CPU, with exact integer arithmetic. Speed and integer kernels will differ there, and the outputs may differ slightly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This CPU&apos;s int8 kernels can saturate and the target&apos;s cannot, so parity was measured with exact arithmetic. On this CPU the model may be less accurate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend %1 uses the whole range of int8 weights. On an x86 CPU without VNNI the model may be less accurate than was measured here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>On a few samples the outputs reach %1 with the runtime&apos;s graph optimizations, and %2 without them. The verdict holds with them on, which is the default; another runtime may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 cannot be shown for both models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another layer, or run again if a model has changed since this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate on more samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give labels for the evaluation data, or remove the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If an output does hold classes, set its class axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time it on the CPU that it will run on, or keep the layers that became slower in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the last layers before that output in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the search more time or more calibration data, or keep more layers in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Best preset, or “Meet my target”, returns the most harmful layers to float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because %3 of its values lie outside its range and are clipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate on more data, like the real inputs, or widen its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because its range is far wider than most of its values, which share a few integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2); most layers reach about 35 dB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 causes %2 of the error in the outputs, on the calibration data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the full calibrated range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of %1 share one scale, and keep an SQNR of only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each channel its own scale, if the target allows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One scale a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 with its conversions, against %3 in fp32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime has no integer kernel for %n quantized layer(s), beginning with %1. There the model is smaller, but computes in float.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On loading, ONNX Runtime quantized %n layer(s) that the file has in float, beginning with %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The file is %1 of its original size. Its largest part, at %2, is “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No counterpart in the float model was found for %n quantized tensor(s), beginning with %1. Their error counts towards the next layer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error that each layer adds alone was not measured: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading back the integer kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of each operator was not measured: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers were not compared: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking parity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads, but was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the float model does not run on made-up inputs, so the quantized one was only loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads and runs, but its outputs were not compared with the float model&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not run with graph optimizations off: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantized model is slower than fp32 on this CPU: %1 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantized model is slower than fp32 on this CPU: %1 against %2, which is within the spread of the timings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which nodes run as integer kernels could not be read back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare a quantized model with the float model that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs are %1, but the float model&apos;s are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outputs are %1, but the float model&apos;s are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input %1 is %2, but the float model&apos;s is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other model has it quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other model has it in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not compute on float data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node of the other model was matched with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels name %1 classes or more, but the model has %2, so accuracy was not measured. Agreement does not depend on labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The float model is right on only %1 of the samples, but would be on %2 if the labels were moved by one. Check where the labels start, and whether the model has a background class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The float model itself is right on only %1 of the samples, which is little better than guessing. The preprocessing or the labels are probably wrong, and then the calibration and the verdict mean little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class axis of %1 is set to %2, but that output has %3 axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the axes from 0, or from -1 at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class axis is set for %1, but the model has no such output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the name in the recipe, or remove the entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement is %1, below the required %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the required %4. About %5 samples would settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the required %4. No number of samples settles an agreement so close to the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no output has classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold on agreement does not apply, because no output has a class axis. SQNR decides in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest output SQNR (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output %1 has an SQNR of %2, below the required %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest error is %1, above the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean error is %1, above the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of accuracy has a limit, but there are no labels that fit the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy falls by %1, more than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed over fp32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model runs at %1 the speed of fp32, below the required %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a number alone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New NaN or infinite values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output %1 is NaN or infinite in only one of the models (values affected: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output channels that became constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the output %1, channels that vary in fp32 have become constant (channels affected: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples whose outputs differ in shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output %1 has another shape than in fp32 (samples affected: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output held any numbers to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The quantized model meets every threshold on %1 evaluation sample(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number, since the run was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the model&apos;s files in place until the run has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To save memory, both models ran without repacked weights, which may change their speed, and single operators were not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verification was switched off, so the quantized model has not been run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching the two models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The list leaves out %n more mistake(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the backend file; the manual’s page on backends describes each key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extended backend has no pattern called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files extend each other in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 files may extend one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such backend or file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path of a backend file, or one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such key. The keys here are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be an object in curly brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must hold two numbers, the lowest and the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first number, %1, must be below the second, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit in %2, which holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scale must be above 0 and fit in float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest scale, %1, is above the largest, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“exact_scale” and “exact_zero_point” must be given together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zero point %1 lies outside the range %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A symmetric range of a signed type must reach to both sides of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No format is called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These formats are like each other in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 has no %2, where the rule asks for “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s %2 is %3, where the rule asks for “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s output is also an output of the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s output has a second reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s weights are not constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s parameters are not constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1’s constant varies within a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern may have %1 nodes, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier node is called “%1” too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs are counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names no earlier node. An input is an earlier node’s id, “previous”, “const”, “data”, “*”, a number, or a name that begins with $.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root of a pattern cannot be optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern has only one root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node with the role “%1” must come after the root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No later node reads this one. Only the last gives the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No format is called “%1”. The formats are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a pattern whose fusion is “integer” has formats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier pattern in this file is called “%1” too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is missing. It must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is %1, but must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no input “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <comment>family of operators</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling, reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape, movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <comment>family of operators</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend runs these nodes as one kernel on integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend runs these nodes as one kernel, in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These nodes form a known pattern, but the backend runs them one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is quantized here: the operator reads DequantizeLinear and writes to QuantizeLinear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a whole bundle: it has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that QuantLens wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds %1, which this run reads, so it is never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backend “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a backend file or a result, and not a recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bundle&apos;s recipe is its recipe.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of two numbers, the lower first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one number, or an object with “width” and “height”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule needs exactly one of these keys: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other than zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the float model, the quantized one does not keep to the ONNX standard. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe mentions %1. A library is native code, so it is loaded only when you name it: if you trust it, register it in the window or with --custom-op-library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an output folder in a place that you may write to and that has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundle cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bundle cannot take the place of the current folder or of a mounted one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be written in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run is writing to this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins values that span %2 with values that span %3. One scale would erase the smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of %1 hold values that are not finite (%2 of them), so it stays in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 held values that are not finite (%2 of them, first in sample %3), so it stays in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was empty in every calibration sample, so it has no range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes down to %2, as masked scores do. No 8-bit scale holds both that and the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was zero in every calibration sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has no array for “%1”, so it is all zeros. Real states give truer ranges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array for “%1” holds bytes, which go to the model as they are, from 0 to 255. If they are pictures, set a preprocessing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preprocessing is for pictures. These arrays go to the model as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array for “%1” has %2 samples, but the one for “%3” has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every array the same length on its first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1 samples, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save fewer; a few hundred samples are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array “%1” does not hold one class number for each sample, so accuracy is not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no array for the input “%1”. It holds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save an .npz file with one array under each input&apos;s name: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save samples of the input&apos;s shape, with the first axis counting them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes channels first: save array.transpose(0, 3, 1, 2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes channels last: save array.transpose(0, 2, 3, 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which cannot hold the value %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no file for the input “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save one input_K.pb for each input: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No list of class names was found in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one name on each line, in the order of the model&apos;s classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the weights-only mode, which needs no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input “%1” is not a tensor of numbers, so no data can be given to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the dynamic or weights-only mode without data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 samples that were looked at are all the same. Ranges and figures need varied, real data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample %1 holds NaN or infinity for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values for “%1” look like raw pixels from 0 to 255. Check that the model does not expect normalized ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds more than %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder with fewer; a few hundred samples are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes batches of %1, but the samples for “%2” differ in shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the samples one shape, or export the model with an open batch size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table with the columns “file” and “label”, or one label on each line in the order of the samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two labels: %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 labels for %2 samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names the samples, but gives them no labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names files such as %1, but none of the samples, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the labels of the evaluation data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 class names, but the model has %3 classes, so they are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels go up to %1 and none is 0, so they were taken to count from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels go from %1 to %2, but the model has %3 classes, so accuracy is not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest label is 1. Labels were taken to count from 0; if yours count from 1, subtract 1 from each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples without a known class: %1 of %2, such as “%3”. Give the class names, or class numbers as labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples without a label, which do not count in accuracy: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels were read from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not used for labels. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 folders, but the model has %2 classes, so their sorted order gives no labels. If they are classes, give the class names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folders were taken as classes in sorted order, from “%1” to “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every axis, and change only the open ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which is above the limit of %3 GiB for one sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller input shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no input named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again with numpy.save or numpy.savez.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array&apos;s header is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save arrays of numbers. For samples of different shapes, use one file for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off: too short for an array of shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of type %1 cannot be saved as .npy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder, or make room on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive cannot be unpacked in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room there, or use .npy files, which are read in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archive may hold up to %1 arrays, and %2 GiB when unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save one array for each input; a few hundred samples are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the picture, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a picture in a known format, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels, and the limit is %3 million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the preprocessing of the input “%1”, which takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prepared picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size is set to %1 wide × %2 high, but the model needs %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel order and layout give %1 channels where the model has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and deviation need one value, or one for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and deviation must be finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deviation must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crop fraction must be from 0.05 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letterbox&apos;s border must be from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and deviation of “%1” look as if they were for pixels from 0 to 1, but pixels go from 0 to 255 here. Multiply both by 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preprocessing was given for “%1”, so this was guessed: %2. Set it to what your application does, or the ranges will be wrong there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures for “%1” follow the preprocessor_config.json beside the model: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of “%1” is open, so pictures were made %2 wide × %3 high. Set the size that your application uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was skipped. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures skipped as unreadable: %1 of %2. The first is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are pictures, but not every input of the model takes one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the samples as an .npz file with one array for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each picture is given to all %1 inputs. For different pictures, use an .npz file with one array for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centre crop of %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letterbox with border %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ImageNet mean and deviation with a centre crop, as in torchvision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ImageNet mean and deviation on the whole picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from −1 to 1, as for Inception, MobileNet and ViT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from 0 to 255</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BGR with the ImageNet mean subtracted, as in Caffe and Keras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLIP&apos;s mean and deviation with a bicubic centre crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from 0 to 1 in a grey letterbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preprocessing named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wide × %2 high, %3, %4, %5, %6, mean %7, deviation %8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes batches of %1. The last has only %2 of its own, and is filled up with copies that count in no range or figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples were found in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a folder of pictures, an .npy or .npz file or a folder of them, a folder of test_data_set_N folders, or text as .txt, .csv or .tsv. Unpack any archive first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sample cannot serve both calibration and evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give more samples or separate evaluation data, or switch verification off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array does not hold plain numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save integers or floating-point numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of shape %1 is above the limit of %2 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the first axis count the samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it has not changed, and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no column “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a column&apos;s number from 1, or its title. The first row is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 was taken as the text, since it has the most letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 holds no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the texts in a column titled “text”, or choose their column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is text, but the model&apos;s inputs are not those of a text encoder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give pictures, or an .npz file with one array for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is text, but there is no tokenizer.json beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it there, or save the token ids as an .npz file with one array for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model fixes the length of a text and takes no attention mask, so padding is part of its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tokenizer uses “%1”, and only BERT&apos;s WordPiece is built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokenize the text in Python, and save an .npz file with one array for each input: numpy.savez(&quot;samples.npz&quot;, **tokenizer(texts, padding=True, return_tensors=&quot;np&quot;))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary lacks the token %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy tokenizer.json again from the model&apos;s repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QOperator form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QDQ form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is already quantized (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is already partly quantized (%1; integer weights in %2 of %3 layers).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize the float model that it was made from, or compare the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights file “%1” lies outside the model&apos;s folder, so it is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model again with its weights in the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights file “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it into the model&apos;s folder, and open the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights file “%1” has %2 bytes, but the model needs at least %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model to ONNX first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “git lfs pull” in its repository, or download the file directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint, not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a zip archive, not a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it and open the .onnx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a gzip archive, not a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a web page, not a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the file again through its raw or download link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is in the %1 format, not ONNX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it in smaller parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than %1 nodes, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s graphs are nested more than %1 deep, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file is damaged or incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX file cannot be larger than 2 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with external weights, and open its small .onnx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of at least %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an .onnx file, or export the model to ONNX first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This weights file has changed since the model was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This weights file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not hold an ONNX tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the sample again, as a TensorProto or as a .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that you can write to, on a disk with enough space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source model reads this file, so it is not overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model holds more than 2 GiB outside the weights of its main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it with its weights as initializers of the main graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ONNX checker rejects the model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph “%1” has a cycle, so it can be browsed but not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n stored tensor(s) among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The values of the tensor “%1” do not fit its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor “%1” is beyond the limit of %2 GiB and %3 axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the model is not really so large, download or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor “%1” has an unsupported type, number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with an older opset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s sparse tensors would fill more than %1 GiB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with dense weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor&apos;s values do not fit the shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of %1 was read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of the type %1 cannot be converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Folded %n node(s) into the weights of the layer before.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n node(s) unfolded, since folding would change the results.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s) of the model&apos;s own functions.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The graph has a cycle, so it cannot be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the model runs where it was made, and export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan lost its batch axis in opset 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converted the model from opset %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 node “%2” cannot be converted from opset %3 to %4 (%5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with opset %1 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The model keeps its opset, which limits how finely it is quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the model for quantization changed its output “%1”, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model in float32 with opset 13 or later, and please report this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial data can be made for the input “%1” (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the model real samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses 16-bit floats, so a float32 copy of it is quantized. Its inputs and outputs keep their types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bias is computed at run time, so it cannot be stored as int32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are computed at run time, so its bias has no fixed scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bias differs from row to row, which the integer kernel cannot add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of its table are too short to gain from integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It converts between float and integers in the model as it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes in its body are decided one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model came quantized, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives %1 values, not float32 data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It computes with shapes, not with the model’s data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The general settings keep it in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Meet my target” keeps it in float, with the rule for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept in float by the rule for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies on the way from an attention mask to its Softmax. The mask’s huge values would leave no integer steps for the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A final %1 stays in float, so that small probabilities survive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention scores are scaled and normalized in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes after the last layer with weights, where float costs little and keeps the outputs exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its alpha or beta is not 1, and could not be folded into constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are computed at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also gives the indices of the maxima, which the integer kernel does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It calls a function, whose nodes are decided when a run has inlined it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not run the body of an If, Loop or Scan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside an If, Loop or Scan, only layers with weights are quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without calibration, only layers with weights are quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not fused into %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of %1 covers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule of %1 covers %2 without calibration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its quantized form needs opset %1, and the model could not be raised above %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings ask for a scale for each channel, and %1 takes one scale for the weights of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight range is set to %1, and %2 allows %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activation range is set to %1, and %2 allows %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the smallest scale to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 needs at least %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 allows at most %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input is quantized as %1, and %2 takes %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes %1 values on with their scale, by the rule “%2” of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on %1 values, by the rule “%2” of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values inside an If, Loop or Scan are not calibrated, so its input’s range is found at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values inside an If, Loop or Scan are not calibrated, so only its weights are stored as integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on integers, with its input’s range found at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table is stored as integers, and the rows are given out in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are stored as integers, and it computes in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no fast integer kernel for this %2 in this mode, so its weights are stored as integers and it computes in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no constant weights that %1 can quantize without calibration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings ask for %1-bit activations, and %2 takes %3 bits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not fused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized reference pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No float data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs fixed shapes, and the input “%2” has an open dimension. Fix it before you deploy the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not run If, Loop or Scan, which this model has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where an 8-bit and a 16-bit layer meet, the value between them has 16 bits, and no conversion is written. Check that %1 takes such layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is decided for each call, when a run has inlined the function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives a constant or changes nothing, and is gone from the prepared model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would be quantized: no node computes with float32 data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would be quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the settings that these reasons name, or choose another mode or backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1
%n node(s): %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or choose another backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scope “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name pattern “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the node that writes “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule for %1 matches nothing in this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer before it gives float values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The integer range %1 cannot enforce this %2’s bounds, so it runs in float after the integer kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is part of a %1, which %2 runs best as a whole, in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a transformer, residual and bias Adds stay in float, since their values hold outliers that 8 bits would flatten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs are float, so integers would only add a conversion and its error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only float operators read its result, so integers would only add error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The float rewrites were not checked, because the model does not run on made-up inputs. Give samples or input shapes. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static quantization needs calibration samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give some, or choose the dynamic or the weights mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped before it met the target with a safe margin. This is the closest model that it found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model with integer layers met the target with a safe margin on calibration data. This is the closest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Met the target on calibration data by changing %n layer(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used in this mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no place where it would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs calibration samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evening out the channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking the layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for a model that meets the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to even out the channels before they are quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rescaled the channels in %n place(s). All rescaling together gained %1 dB on calibration data.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped: it lost %1 dB on calibration data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Kept %n node(s) in float, in decode tails and where unlike ranges are joined.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clipped rare extremes where that lowers the error, for %1 dB on calibration data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped: the full ranges did better on calibration data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s layers could not be run one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The cost model describes ONNX Runtime on a CPU, which is not this backend&apos;s target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least %1 calibration batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Applied to %n layer(s). Rounding and biases together gained %1 dB on calibration data.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The weight %1 is planned but is not a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model passes sequences or values of unknown type between its layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main graph has no Conv, Gemm or MatMul with quantized weights of its own that are small enough to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses operators that ONNX Runtime does not have: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the custom-operator library that provides them, in the window or with --custom-op-library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s opset is not one that ONNX Runtime %1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with an opset from 13 to 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model in float32, with an opset from 13 to 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model failed to run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the data has the shapes, types and values that the model expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This custom-operator library cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a library that exports RegisterCustomOps and was built for ONNX Runtime %1 or earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data for the input “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an .npz file with an array for each input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses 16-bit activations: rounding to 8 bits here caused %1% of the output error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds its input&apos;s range at run time: a fixed range here caused %1% of the output error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays in float: rounding here caused %1% of the output error, and float costs little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays in float: converting to integers and back would take longer here than the integer kernel saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR sets the signal against the error, and higher is better: at 40 dB the error is a hundredth of the signal, and at 20 dB a tenth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 means that both models&apos; values point the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest difference between an fp32 value and its int8 one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average difference between the fp32 and int8 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float, int8 weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer is quantized, but the runtime computed it in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With only this layer quantized, the outputs&apos; SQNR would be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s place in the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error that this layer adds by itself, against the float layer on the same input. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error after this layer, with all that reaches it from earlier ones. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layer&apos;s share of the error in the model&apos;s outputs, on calibration data. Keeping the most sensitive layers in float helps most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the runtime really made an integer kernel of it, read back from the optimized graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the fp32 values that lie outside the integer range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real size of one integer step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The integer that stands for zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration samples: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow marks the run whose results are on show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 the speed of fp32, by estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result was not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped before the target was met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target cannot be met with these settings and this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is missed on the evaluation samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target may be met, but the check was inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closest was kept. On calibration data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen, on calibration data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that these results came from has moved or changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plots and the report work without it. Drop it here to see its graph too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapsed scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dyn.</source>
        <comment>dynamic</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision in this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None or unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (SQNR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None or not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded Q/DQ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error accumulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph cannot be written in this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the name in .svg, .png or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large to be read in one PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph fits into a PNG only at %1 of its size, so its text is less sharp. SVG and PDF keep it sharp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A custom operator of the domain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input of this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output of this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from outside this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1 on the way, through folded Q/DQ nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is read inside a body of the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameter (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters (%2), %3 MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click or press Enter to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 … (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These figures were not kept for this layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no figures for the channels of this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR along the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers were not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipping range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 against fp32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error by channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plot cannot be saved in this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the name with .png, .svg, .pdf or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size (kB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 agree where the margin is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement by confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32&apos;s lead over its second class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output holds no classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for one inference (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operators were not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the bytes went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files were not broken down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (× fp32)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated speed (× fp32)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity against size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity against speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst SQNR (dB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meets the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the model will run. It decides which operators go to integers, and in what form. The default, ort-cpu, is ONNX Runtime on any x86 processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Backend File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend files (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard to work for accuracy. Fast makes one pass over the data. Balanced also refines ranges and weights. Best then keeps layers in float until your thresholds hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: %1 %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one number, or three with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the width and the height, such as 320x240.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the lowest and the highest integer, such as 0..127.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the lowest and the highest value, such as -2.5..6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type every dimension, such as 1x3x224x224.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  alone: %2  ·  clipped: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  alone: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers that add the most error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each layer&apos;s values are spread in both models, with counts on a logarithmic scale. Where a layer has a fixed range, values in the shaded parts are clipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error through the layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is the accumulated error after each layer. Each dot is what that layer adds alone, set against the float layer on the same input. Higher is better. These figures come from %1 of the %2 evaluation samples, run with probes inside both models; the verdict comes from the untouched file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns quantized and fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates run in integer kernels, as read back from the runtime&apos;s optimized graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are as planned. What the runtime makes of them was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stayed in float, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node that computes on float data was quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone and accumulated are SQNR in dB. Cosine and the two errors are accumulated. A layer that ends in float has no scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accum.</source>
        <comment>short for accumulated</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fp32: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions that differ: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR of each channel of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held no numbers to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 classes on axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both models were timed in turn after a warm-up, on %1 (rounds: %2, threads: %3). The spread runs from the 10th to the 90th percentile. Other CPUs will differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models were not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models disagree on %1 of the %2 samples. Those that fp32 was surest of come first, with each model&apos;s confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models disagree on %1 of the %2 samples. They are left out of this report, since they may be private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings chosen by looking at those runs may flatter this result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier runs on this evaluation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preprocessing of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 UTC, taking %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name in the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every setting of the run, as in the bundle&apos;s recipe.json, with files named without their folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeating this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization report: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model comparison report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode: %1  ·  Preset: %2  ·  Target: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest output SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output has classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 an inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No threshold was checked. This report says nothing of how closely the quantized model follows the float model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the labels of %1 samples, top-1 accuracy is %2 in fp32 and %3 quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The next page has %n more finding(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to add to the verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none, because the outputs were not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read these figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved file and the original float (fp32) model were given the same samples in ONNX Runtime, and their outputs were compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement is how often both choose the same class. Its interval says where the true rate probably lies, given the number of samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR sets the size of the values against the size of their error. Higher is better: at 20 dB the error is a tenth of the values, and at 40 dB a hundredth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These samples lie in several folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop one folder or file to calibrate on, and at most one more to verify on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class names: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend: %1, which reloads when you save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been moved or renamed. Find it with Open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuantLens cannot open this kind of file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a .onnx model, a folder of pictures, a .npy, .npz or text file, labels, a recipe, a backend file or a bundle. Export other kinds of model to ONNX first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundle is saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundles are saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop samples to compare this model with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Recipe&apos;s Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime lacks these operators: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can browse the model. To quantize it, load the library that provides them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuantLens ended before your settings for %1 were saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value: %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check any quantized model against its float original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the comparison as a bundle in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (about %2 s left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity failed or was inconclusive. The bundle is still written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON document on standard output, for errors too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of messages and the report; the system&apos;s by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the log on standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window with models, data, recipes or bundles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the versions of QuantLens and its libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuantLens browses ONNX models, quantizes them to int8, and shows what that changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Producer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional plan (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph cannot be written over the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the fully expanded graph, as .svg, .png or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a model&apos;s summary, fusable patterns and plan, without reading its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command or file “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must follow a command that takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window needs a display, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands work without one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be checked without data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --evaluation DATA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize a model, check it against the original, and write a bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the bundle. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take every setting from a recipe. Other options override it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples to find the ranges on: a folder of images or arrays, a .npy or .npz file, or text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples to judge the result on. Nothing is tuned on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true class of each evaluation sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of each class, in the model&apos;s order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of a CSV or TSV file that holds the text, by title or number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes for an input that leaves them open, such as input=1,3,224,224.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static where there is calibration data; otherwise whichever of the others suits the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard to work for fidelity. The default is balanced; best searches until the thresholds hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment target: a backend file, or one of %1. The first is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How ranges are chosen, in place of the preset&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the nodes whose names match in float, such as &apos;/head/*&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not run the result. All the data calibrates, and the verdict is “not checked”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load an ONNX Runtime operator library. It is native code: name only one that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cores to use; all by default. The model is the same at any count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one number, or three with commas, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels are divided by --std, so it cannot be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes one side, or width and height as in 320x240, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--input-shape takes a name and sizes, as in input=1,3,224,224, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A common preparation: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracted from each pixel, on the 0..255 scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides each pixel after that, on the 0..255 scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order that the model expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size, where the model leaves it open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a picture is brought to that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement with the float model, 0..1. The default for a classifier is 0.95.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal-to-noise ratio of every output. The default for other models is 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest error of any output value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean error over all output values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of top-1 accuracy, 0..1. It needs labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed over the float model on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its path, or a recipe that names one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the report. Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a bundle as a PDF report, without the models or the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report&apos;s paper size. The default is A4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the samples that disagree in the report. They may be private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a PDF file, so the report does not replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the report another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the bundle, the report&apos;s name must end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report&apos;s folder is missing or cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the folder, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace an earlier bundle there. Any other folder is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many samples the layers are compared on: 32 by default, 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the PDF report too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1, mean %2; SQNR of the worst output %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More notes in the report and the window: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ModelPage</name>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the operators that the model uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the ONNX file format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try sizes to see every shape and cost. The model itself is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a dimension without a size</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size to show shapes and costs for. 0 leaves it open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ModelQueue</name>
    <message>
        <source>Running, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::NodeMenu</name>
    <message>
        <source>Keep in &amp;Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Keeping in Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization &amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for Every %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for the Scope %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::NodePage</name>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights and constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is one of the model&apos;s own functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ONNX standard does not describe this operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the ONNX standard, as of opset %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::NodeSettingFields</name>
    <message>
        <source>Min/max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least error (MSE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node kept in float is exact, and slower. “Always quantize” overrules the automatic reasons for float, such as a decode tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always quantize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range found at run time suits inputs that vary a lot, and costs a little time. Only matrix products and LSTMs can have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that the output’s integers cover, such as -2.5..6, in place of the calibrated range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each activation&apos;s range is chosen from the data. Min/max keeps every value. The others cut off rare large values, so that the rest are kept more finely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For percentile calibration: the percentage of values that the range must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scale for each channel is more accurate. Choose one for the whole tensor only where the target needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixteen bits are more accurate and slower. Only some backends have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The integers that activations may use, such as 0..127.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The integers that weights may use, such as -64..64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scale is made smaller than this. Some hardware cannot hold very small ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::OperatorLibraries</name>
    <message>
        <source>Load an Operator Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator library is a program: it can do anything that you can. Load it only if you trust where it came from. It stays registered until you remove it in the Quantize menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator libraries (*.so *.so.* *.dll *.dylib)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::OutlineModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Params</source>
        <comment>parameters</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply-accumulates of one inference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand on the Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse on the Graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::OutputsPanel</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Quantize to see where the two models&apos; answers differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis of this output that holds one score for each class. Agreement is counted along it, for every token or pixel. A change takes effect in the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs were not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n sample(s) that disagree</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) on which they disagree</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (95% interval: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often both models choose the same class, over %1 decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of fp32&apos;s five best classes that are among int8&apos;s five best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in fp32, %2 in int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Against the labels of %n sample(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapsed channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels that vary in fp32 and have become constant in int8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: no classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis %1, of size %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set class axis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples like those that the model will really see; a hundred or more serve well. Drop a folder of pictures, a .npy or .npz file, or a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other samples, on which the quantized model is checked against the original. Without them, a part of the calibration data is set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and lists (*.csv *.tsv *.txt *.json *.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops using it. The files are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::PatternsPanel</name>
    <message>
        <source>Previous occurrence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next occurrence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They become %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These nodes would be fused but for one thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen backend fuses nothing in this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the backend fuses is listed here once a model is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for the mode “%1”, since there are no samples yet. With samples, more becomes integer kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pattern to step through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::PlotWidget</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export values as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom and export. In the plot, the wheel zooms, dragging pans, and a double click shows everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingForm</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken from each pixel value, on the 0 to 255 scale: one number, or one for each channel. Use what the model was trained with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide by (std)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pixel value is then divided by this. With a mean of 0, 255 gives values from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the colours. Models trained with OpenCV or Caffe often take BGR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A common way of preparing pictures. Choosing one fills in the fields below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width and height that pictures are brought to, where the model leaves them open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a picture of another shape is fitted: stretched, cut to its centre, or whole within a border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop keeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the picture&apos;s shorter side that the centre crop keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Border value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grey of the letterbox&apos;s border, from 0 for black to 255 for white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How new pixels are worked out when a picture is resized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the colours come before the rows (NCHW) or after the columns (NHWC).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ProblemsPanel</name>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a run, whatever harms accuracy or speed is listed here, with its remedy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet my target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::QueueDialog</name>
    <message>
        <source>Save Bundles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each model is quantized with the data and settings in the main window. Double-click a row to open it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::RangeEditor</name>
    <message>
        <source>Use the calibrated range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values outside this range are clipped. Type new ends, or drag them in the plot, and the next run uses them in place of the calibrated range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low end of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High end of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range needs two numbers, the lower one first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ReadoutStrip</name>
    <message>
        <source>Accuracy is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 samples would settle it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Too close to the threshold to tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the saved model met your thresholds on samples that were not used to tune it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both files on disk, with their external weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often both models choose the same class. The true rate lies in the interval with 95% confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest and the average difference over all output values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both models were timed in turn on this computer; other processors differ. The ratio is the median over the rounds, so it need not be that of the two times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings or the files have changed since these figures were measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output has classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Lowest of %n output(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::RecipeFile</name>
    <message>
        <source>Save Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the settings for %1 as a recipe?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe opens the model again with this data and these settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ReportDialog</name>
    <message>
        <source>Show the samples on which the models disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report can be in another language than the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the report&apos;s pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds their names and thumbnails. Leave it off where the data is private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ResultPanel</name>
    <message>
        <source>No results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking was switched off for this run. Switch it on in the settings, and run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run had no samples. Drop a folder of pictures, an array or a text file on the window, and run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result holds no such figures. The Problems tab says why, where that is known.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ResultTabs</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::RuleDialog</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Applies by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where rules disagree, a node’s own wins over a name pattern, that over a scope, and that over an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator such as Conv, a scope such as /layer1, a pattern in which * stands for any text and ? for one character, or the name of a node’s first output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This matches no node of the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Quantized: %1 of %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::RuleListModel</name>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always quantize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percentile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (from the search)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule matches nothing in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::RulesPanel</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule changes the settings of an operator, a scope or a node. Right-click a node in the graph, or add one here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Among rules of one kind, the later wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that match nothing in this model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::RunsPanel</name>
    <message>
        <source>Run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run of this model is kept here, so that you can go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this run in every tab, and leave the settings as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this run and take over its settings. This can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this run from the list. Copies that you saved stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run and its quantized model? Copies that you saved stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::SamplePreview</name>
    <message>
        <source>Previous sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original, %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepared, %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::SearchField</name>
    <message>
        <source>Search the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search nodes and tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression (Alt+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds nodes by name, operator or tensor. Put op:, name: or tensor: in front to look at only one. Enter goes to the next match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::SettingsPanel</name>
    <message>
        <source>Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges and scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static needs sample data and is the fastest for image models. Dynamic needs none and suits transformers. Weights only makes the file smaller but no faster. Automatic is static where there is data, and otherwise whichever suits the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights and activations become integers, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights become integers, and activations are scaled as the model runs, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights are stored as integers and the arithmetic stays float, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole model. Right-click a node to set them for it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries narrower ranges for each tensor, and keeps the one with the least error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescales neighbouring layers so that small channels are not lost beside large ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier migration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In transformers, moves a few very large activations into the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjusts each layer&apos;s bias to cancel the average error that rounding adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Careful rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds each weight so as to make up for the error of those rounded before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float tails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps box decoding, and joins of very different ranges, in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a layer in float where converting to integers would cost more time than it saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the layers that disturb the outputs most, and keeps the worst in float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on keeping layers in float until the thresholds hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs both models on samples that calibration never saw. Without it the verdict is “not checked”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep thumbnails in the bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves small copies of the pictures on which the models disagree. Leave it off where the data is private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without evaluation data, this share of the calibration data is set aside to verify on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which samples are set aside. The same seed gives the same ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many samples run side by side. Fewer need less memory; the result is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min. agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of samples on which the quantized model must choose the same class as the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min. SQNR (dB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much stronger each output must be than its error. At 20 dB the error is a tenth of the signal, and at 40 dB a hundredth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for classifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for other models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max. accuracy drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many percentage points of accuracy may be lost. It needs labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest difference allowed in any single output value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max. mean error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest difference allowed on average over all output values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min. speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times as fast as the original the quantized model must run on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this many seconds a search keeps the best so far.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::SpeedPanel</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the conversions to and from integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers with a plus take longer in int8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Quantize to time both models, and to see where the bytes went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models were not timed in this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 is slower than fp32 on this CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 as long. The layers at the top of the table lose most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 in most rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The median time of one inference, and the 10th to 90th percentile. The models took turns for %n round(s), after a warm-up.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of all multiply-adds that really ran in integer kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::TargetDialog</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what the model must reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QuantLens ranks the layers by their effect on the outputs, and gives more precision to as few as it can. It chooses on calibration data; the verdict then comes from the evaluation samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search now, and finish with the best candidate so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search, and keep nothing of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search could not be done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of it was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search needs calibration data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this dialog, and drop a folder of pictures, an array or a text file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::TensorView</name>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel, %1 at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels along axis %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other figures leave these out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ValueTableDialog</name>
    <message>
        <source>Go to row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table shows %1 rows and columns at a time. Go to a row or column to see the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Export the tensor to get them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::ValueTableModel</name>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::WeightsPanel</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scale for each channel keeps small channels from being rounded away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Quantize to see what rounding does to each weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights were not compared</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantizes and verifies a small clothing classifier that comes with QuantLens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an ONNX model here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add sample pictures, arrays or text, in any order, to get a verified int8 model. Drop a float and a quantized model together to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples in %1 are ready. Now add the model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::WindowActions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model, a recipe or samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open B&amp;undle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try the Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Calibration Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Evaluation Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;valuation File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recipe &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the quantized model with its results and recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the results as a report to hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quantize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the int8 model, and check it against the original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Meet My Target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the fewest layers to keep in float so that your thresholds hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with Another Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Several Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator &amp;Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About QuantLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Workbench</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ql::Workspace</name>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns and Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector and Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Patterns and Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Inspector and Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
