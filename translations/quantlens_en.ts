<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ql::ChangeList</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::DecisionBox</name>
    <message numerus="yes">
        <source>%1: %n node(s)</source>
        <translation>
            <numerusform>%1: %Ln node</numerusform>
            <numerusform>%1: %Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::GroupPage</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::InspectorPage</name>
    <message numerus="yes">
        <source>%n more not shown.</source>
        <translation>
            <numerusform>%Ln more not shown.</numerusform>
            <numerusform>%Ln more not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::JobStatus</name>
    <message numerus="yes">
        <source>%1, about %n s left</source>
        <translation>
            <numerusform>%1, about %Ln s left</numerusform>
            <numerusform>%1, about %Ln s left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n min left</source>
        <translation>
            <numerusform>%1, about %Ln min left</numerusform>
            <numerusform>%1, about %Ln min left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LayerDiffView</name>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>Both models ran on %n sample.</numerusform>
            <numerusform>Both models ran on %n samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LayersPanel</name>
    <message numerus="yes">
        <source>Measured with probes on %n sample(s)</source>
        <translation>
            <numerusform>Measured with probes on %Ln sample</numerusform>
            <numerusform>Measured with probes on %Ln samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unmatched tensor(s)</source>
        <translation>
            <numerusform>%Ln unmatched tensor</numerusform>
            <numerusform>%Ln unmatched tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured on the reference CPU, with probes on %n sample(s)</source>
        <translation>
            <numerusform>Measured on the reference CPU, with probes on %Ln sample</numerusform>
            <numerusform>Measured on the reference CPU, with probes on %Ln samples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::Message</name>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</source>
        <translation>
            <numerusform>The int8 weights of %Ln layer are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</numerusform>
            <numerusform>The int8 weights of %Ln layers are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</source>
        <translation>
            <numerusform>The int8 weights of %Ln layer are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</numerusform>
            <numerusform>The int8 weights of %Ln layers are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime has no integer kernel for %n quantized layer(s), beginning with %1. There the model is smaller, but computes in float.</source>
        <translation>
            <numerusform>ONNX Runtime has no integer kernel for %Ln quantized layer: %1. There the model is smaller, but computes in float.</numerusform>
            <numerusform>ONNX Runtime has no integer kernel for %Ln quantized layers, beginning with %1. There the model is smaller, but computes in float.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On loading, ONNX Runtime quantized %n layer(s) that the file has in float, beginning with %1.</source>
        <translation>
            <numerusform>On loading, ONNX Runtime quantized %Ln layer that the file has in float: %1.</numerusform>
            <numerusform>On loading, ONNX Runtime quantized %Ln layers that the file has in float, beginning with %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quantized model meets every threshold on %1 evaluation sample(s).</source>
        <translation>
            <numerusform>The quantized model meets every threshold on %1 evaluation sample.</numerusform>
            <numerusform>The quantized model meets every threshold on %1 evaluation samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list leaves out %n more mistake(s).</source>
        <translation>
            <numerusform>The list leaves out %Ln more mistake.</numerusform>
            <numerusform>The list leaves out %Ln more mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n stored tensor(s) among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</source>
        <translation>
            <numerusform>The file lists %Ln stored tensor among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</numerusform>
            <numerusform>The file lists %Ln stored tensors among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded %n node(s) into the weights of the layer before.</source>
        <translation>
            <numerusform>Folded %Ln node into the weights of the layer before.</numerusform>
            <numerusform>Folded %Ln nodes into the weights of the layer before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n node(s) unfolded, since folding would change the results.</source>
        <translation>
            <numerusform>Left %Ln node unfolded, since folding would change the results.</numerusform>
            <numerusform>Left %Ln nodes unfolded, since folding would change the results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s) of the model&apos;s own functions.</source>
        <translation>
            <numerusform>Inlined %Ln call of the model&apos;s own functions.</numerusform>
            <numerusform>Inlined %Ln calls of the model&apos;s own functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Met the target on calibration data by changing %n layer(s).</source>
        <translation>
            <numerusform>Met the target on calibration data by changing %Ln layer.</numerusform>
            <numerusform>Met the target on calibration data by changing %Ln layers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n node(s) in float, in decode tails and where unlike ranges are joined.</source>
        <translation>
            <numerusform>Kept %Ln node in float, in decode tails and where unlike ranges are joined.</numerusform>
            <numerusform>Kept %Ln nodes in float, in decode tails and where unlike ranges are joined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).</source>
        <translation>
            <numerusform>Ranked the layers by their effect on the outputs, and raised the precision in %Ln place.</numerusform>
            <numerusform>Ranked the layers by their effect on the outputs, and raised the precision in %Ln places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.</source>
        <translation>
            <numerusform>Left %Ln layer in float that would be slower as integers. Estimated speed: %1 times that of fp32.</numerusform>
            <numerusform>Left %Ln layers in float that would be slower as integers. Estimated speed: %1 times that of fp32.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) changed</source>
        <translation>
            <numerusform>%Ln layer changed</numerusform>
            <numerusform>%Ln layers changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next page has %n more finding(s).</source>
        <translation>
            <numerusform>The next page has %Ln more finding.</numerusform>
            <numerusform>The next page has %Ln more findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation>
            <numerusform>%1 sample</numerusform>
            <numerusform>%1 samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) stayed in float. %1</source>
        <translation>
            <numerusform>%Ln node stayed in float. %1</numerusform>
            <numerusform>%Ln nodes stayed in float. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earlier runs of all models take %1. Deleting the %n oldest run(s) frees %2.</source>
        <translation>
            <numerusform>Earlier runs of all models take %1. Deleting the oldest run frees %2.</numerusform>
            <numerusform>Earlier runs of all models take %1. Deleting the %Ln oldest runs frees %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lowest of %n output(s)</source>
        <translation>
            <numerusform>Lowest of %Ln output</numerusform>
            <numerusform>Lowest of %Ln outputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct sample(s), which says little about other inputs. Evaluate on a hundred or more.</source>
        <translation>
            <numerusform>The verdict rests on only %n sample, which says little about other inputs. Evaluate on a hundred or more.</numerusform>
            <numerusform>The verdict rests on only %n distinct samples, which says little about other inputs. Evaluate on a hundred or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No counterpart in the float model was found for %n tensor(s), beginning with %1. They have no figures of their own.</source>
        <translation>
            <numerusform>No counterpart in the float model was found for %Ln tensor, %1. It has no figures of its own.</numerusform>
            <numerusform>No counterpart in the float model was found for %Ln tensors, beginning with %1. They have no figures of their own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No figures are given for %n layer(s), beginning with %1. The values there differ wholly between the models, yet the outputs do not, so the other model probably holds them in another form.</source>
        <translation>
            <numerusform>No figures are given for %Ln layer, %1. The values there differ wholly between the models, yet the outputs do not, so the other model probably holds them in another form.</numerusform>
            <numerusform>No figures are given for %Ln layers, beginning with %1. The values there differ wholly between the models, yet the outputs do not, so the other model probably holds them in another form.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the values of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>The other model holds the values of %Ln layer, %1, on another scale. They are compared on that scale, so an error of scale would show only in the outputs.</numerusform>
            <numerusform>The other model holds the values of %Ln layers on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the weights of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>The other model holds the weights of %Ln layer, %1, on another scale. They are compared on that scale, so an error of scale would show only in the outputs.</numerusform>
            <numerusform>The other model holds the weights of %Ln layers on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The samples were taken as consecutive frames of %n stream(s), and each model carries its own state from frame to frame: %1.</source>
        <translation>
            <numerusform>The samples were taken as consecutive frames of %n stream, and each model carries its own state from frame to frame: %1.</numerusform>
            <numerusform>The samples were taken as consecutive frames of %n streams, and each model carries its own state from frame to frame: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compute it and the %n layer(s) that read it in float, and keep their weights in int8.</source>
        <translation>
            <numerusform>Compute it and the layer that reads it in float, and keep their weights in int8.</numerusform>
            <numerusform>Compute it and the %n layers that read it in float, and keep their weights in int8.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is then no longer rounded to steps of %1, which should bring back %n channel(s).</source>
        <translation>
            <numerusform>The output is then no longer rounded to steps of %1, which should bring back %n channel.</numerusform>
            <numerusform>The output is then no longer rounded to steps of %1, which should bring back %n channels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rescaled the channels in %n place(s).</source>
        <translation>
            <numerusform>Rescaled the channels in %Ln place.</numerusform>
            <numerusform>Rescaled the channels in %Ln places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave each channel or attention row a scale of its own in %n place(s).</source>
        <translation>
            <numerusform>Gave each channel or attention row a scale of its own in %Ln place.</numerusform>
            <numerusform>Gave each channel or attention row a scale of its own in %Ln places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied to %n layer(s), as a part of fitting the weights.</source>
        <translation>
            <numerusform>Applied to %Ln layer, as a part of fitting the weights.</numerusform>
            <numerusform>Applied to %Ln layers, as a part of fitting the weights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The median time of one inference. The models took turns for %n round(s), after a warm-up.</source>
        <translation>
            <numerusform>The median time of one inference. The models took turns for %n round, after a warm-up.</numerusform>
            <numerusform>The median time of one inference. The models took turns for %n rounds, after a warm-up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not needed: the first attempt met the thresholds with a margin on %n calibration sample(s).</source>
        <translation>
            <numerusform>Not needed: the first attempt met the thresholds with a margin on %Ln calibration sample.</numerusform>
            <numerusform>Not needed: the first attempt met the thresholds with a margin on %Ln calibration samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n node(s): %2</source>
        <translation>
            <numerusform>%1 %Ln node: %2</numerusform>
            <numerusform>%1 %Ln nodes: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with a score of at least %1.</source>
        <translation>
            <numerusform>%n object with a score of at least %1.</numerusform>
            <numerusform>%n objects with a score of at least %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A picture of %1×%2 with %n channel(s).</source>
        <translation>
            <numerusform>A picture of %1×%2 with %n channel.</numerusform>
            <numerusform>A picture of %1×%2 with %n channels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking rests on only %n picture(s), so take it as a hint. A few dozen varied ones say far more.</source>
        <translation>
            <numerusform>The ranking rests on only %n picture, so take it as a hint. A few dozen varied ones say far more.</numerusform>
            <numerusform>The ranking rests on only %n pictures, so take it as a hint. A few dozen varied ones say far more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no sample %1: it holds %n sample(s).</source>
        <translation>
            <numerusform>There is no sample %1: it holds %n sample.</numerusform>
            <numerusform>There is no sample %1: it holds %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %n model(s).</source>
        <translation>
            <numerusform>Open %n model.</numerusform>
            <numerusform>Open %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n file(s).</source>
        <translation>
            <numerusform>Try %n file.</numerusform>
            <numerusform>Try %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>%Ln edit</numerusform>
            <numerusform>%Ln edits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Rule(s)</source>
        <translation>
            <numerusform>Remove %Ln Rule</numerusform>
            <numerusform>Remove %Ln Rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>Both models ran on %n sample.</numerusform>
            <numerusform>Both models ran on %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n picture(s)</source>
        <translation>
            <numerusform>%1 on %n picture</numerusform>
            <numerusform>%1 on %n pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more. --json lists all.</source>
        <translation>
            <numerusform>%n more. --json lists all.</numerusform>
            <numerusform>%n more. --json lists all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime misreads the weights of %n layer(s), beginning with %1, and gives wrong outputs without an error. %2</source>
        <translation>
            <numerusform>On the CPU, ONNX Runtime misreads the weights of one layer, %1, and gives wrong outputs without an error. %2</numerusform>
            <numerusform>On the CPU, ONNX Runtime misreads the weights of %Ln layers, beginning with %1, and gives wrong outputs without an error. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime turns the weights of %n layer(s), beginning with %1, into floats in every run, which can be many times slower than fp32. %2</source>
        <translation>
            <numerusform>On the CPU, ONNX Runtime turns the weights of one layer, %1, into floats in every run, which can be many times slower than fp32. %2</numerusform>
            <numerusform>On the CPU, ONNX Runtime turns the weights of %Ln layers, beginning with %1, into floats in every run, which can be many times slower than fp32. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct prompt(s), which says little about other text. Evaluate on %1 or more.</source>
        <translation>
            <numerusform>The verdict rests on only one distinct prompt, which says little about other text. Evaluate on %1 or more.</numerusform>
            <numerusform>The verdict rests on only %Ln distinct prompts, which says little about other text. Evaluate on %1 or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prefill, %n token(s)</source>
        <translation>
            <numerusform>Prefill, %Ln token</numerusform>
            <numerusform>Prefill, %Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No calibration sample reached a branch of an If with %n layer(s). Add samples that take it, if the model will take it in use.</source>
        <translation>
            <numerusform>No calibration sample reached a branch of an If with one layer. Add samples that take it, if the model will take it in use.</numerusform>
            <numerusform>No calibration sample reached a branch of an If with %Ln layers. Add samples that take it, if the model will take it in use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The float model&apos;s own logits are NaN or infinite at %n position(s). Check that it is given what it expects.</source>
        <translation>
            <numerusform>The float model&apos;s own logits are NaN or infinite at one position. Check that it is given what it expects.</numerusform>
            <numerusform>The float model&apos;s own logits are NaN or infinite at %Ln positions. Check that it is given what it expects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one step with %n token(s) in the caches</source>
        <translation>
            <numerusform>one step with %Ln token in the caches</numerusform>
            <numerusform>one step with %Ln tokens in the caches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends the text after %n token(s).</source>
        <translation>
            <numerusform>It ends the text after %Ln token.</numerusform>
            <numerusform>It ends the text after %Ln tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n token(s) that it writes.</source>
        <translation>
            <numerusform>The first token that it writes.</numerusform>
            <numerusform>The first %Ln tokens that it writes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--json lists the %n other(s).</source>
        <translation>
            <numerusform>--json lists the other one.</numerusform>
            <numerusform>--json lists the %Ln others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s) kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s blocks can have 4.</source>
        <translation>
            <numerusform>One weight kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s blocks can have 4.</numerusform>
            <numerusform>%Ln weights kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s blocks can have 4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left %n node(s) to the CPU, beginning with %2: %3. Each move between the device and the CPU takes time.</source>
        <translation>
            <numerusform>%1 left %Ln node to the CPU, beginning with %2: %3. Each move between the device and the CPU takes time.</numerusform>
            <numerusform>%1 left %Ln nodes to the CPU, beginning with %2: %3. Each move between the device and the CPU takes time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It left %n node(s) to the CPU.</source>
        <translation>
            <numerusform>It left %Ln node to the CPU.</numerusform>
            <numerusform>It left %Ln nodes to the CPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backend %1 allows no float layers, but %n node(s) of the file compute in float: %2. The target will leave them to the CPU, or refuse the file. Cut them off, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>
            <numerusform>The backend %1 allows no float layers, but %Ln node of the file computes in float: %2. The target will leave it to the CPU, or refuse the file. Cut it off, or choose a backend with float layers, such as qnn-fp16 for newer chips.</numerusform>
            <numerusform>The backend %1 allows no float layers, but %Ln nodes of the file compute in float: %2. The target will leave them to the CPU, or refuse the file. Cut them off, or choose a backend with float layers, such as qnn-fp16 for newer chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was judged on %1, where %n node(s) fell back to the CPU.</source>
        <translation>
            <numerusform>It was judged on %1, where %Ln node fell back to the CPU.</numerusform>
            <numerusform>It was judged on %1, where %Ln nodes fell back to the CPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no integer kernel of this kind for values with %n axes.</source>
        <translation>
            <numerusform>%1 has no integer kernel of this kind for values with %Ln axis.</numerusform>
            <numerusform>%1 has no integer kernel of this kind for values with %Ln axes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) get no integer kernel from %1, because sizes are left open. Fix the input’s shape first; the batch may stay open.</source>
        <translation>
            <numerusform>%Ln node gets no integer kernel from %1, because sizes are left open. Fix the input’s shape first; the batch may stay open.</numerusform>
            <numerusform>%Ln nodes get no integer kernel from %1, because sizes are left open. Fix the input’s shape first; the batch may stay open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains nothing from int8 weights alone: it turns %n weight(s) of this model back into floats, so only the file gets smaller. For speed, use the static mode, which needs calibration samples.</source>
        <translation>
            <numerusform>%1 gains nothing from int8 weights alone: it turns %Ln weight of this model back into floats, so only the file gets smaller. For speed, use the static mode, which needs calibration samples.</numerusform>
            <numerusform>%1 gains nothing from int8 weights alone: it turns %Ln weights of this model back into floats, so only the file gets smaller. For speed, use the static mode, which needs calibration samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs nothing in float, and %n node(s) would stay so: %2. The first is %3. %4</source>
        <translation>
            <numerusform>%1 runs nothing in float, and %Ln node would stay so: %2. It is %3. %4</numerusform>
            <numerusform>%1 runs nothing in float, and %Ln nodes would stay so: %2. The first is %3. %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ProfilePanel</name>
    <message numerus="yes">
        <source>%n node(s) run in this kernel.</source>
        <translation>
            <numerusform>%n node runs in this kernel.</numerusform>
            <numerusform>%n nodes run in this kernel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The median of %n run(s) under the runtime&apos;s profiler.</source>
        <translation>
            <numerusform>The median of %n run under the runtime&apos;s profiler.</numerusform>
            <numerusform>The median of %n runs under the runtime&apos;s profiler.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ReadoutStrip</name>
    <message numerus="yes">
        <source>On %n sample(s)</source>
        <translation>
            <numerusform>On %Ln sample</numerusform>
            <numerusform>On %Ln samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fell back to the CPU</source>
        <translation>
            <numerusform>%Ln node fell back to the CPU</numerusform>
            <numerusform>%Ln nodes fell back to the CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the target, with %n sample(s)</source>
        <translation>
            <numerusform>On the target, with %Ln sample</numerusform>
            <numerusform>On the target, with %Ln samples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::RuleDialog</name>
    <message numerus="yes">
        <source>%1 and %n more node(s)</source>
        <translation>
            <numerusform>%1 and %Ln more node</numerusform>
            <numerusform>%1 and %Ln more nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Quantized: %1 of %n node(s).</source>
        <translation>
            <numerusform>Quantized: %1 of %Ln node.</numerusform>
            <numerusform>Quantized: %1 of %Ln nodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::SampleBrowser</name>
    <message numerus="yes">
        <source>Apart from near ties, both models give the same answer on %n sample(s).</source>
        <translation>
            <numerusform>Apart from near ties, both models give the same answer on %n sample.</numerusform>
            <numerusform>Apart from near ties, both models give the same answer on all %n samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::SampleStepper</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::TaskSummary</name>
    <message numerus="yes">
        <source>Against the labels of %n sample(s).</source>
        <translation>
            <numerusform>Against the labels of %Ln sample.</numerusform>
            <numerusform>Against the labels of %Ln samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ValuePage</name>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>%n more node</numerusform>
            <numerusform>%n more nodes</numerusform>
        </translation>
    </message>
</context>
</TS>
