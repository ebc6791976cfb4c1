<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ql::AboutDialog</name>
    <message>
        <source>About QuantLens</source>
        <translation>QuantLens について</translation>
    </message>
    <message>
        <source>Browse, quantize and verify ONNX models.</source>
        <translation>ONNX モデルを閲覧、量子化、検証します。</translation>
    </message>
    <message>
        <source>Built on ONNX Runtime %1, ONNX %2, Qt %3, QCustomPlot, Eigen, spdlog, libzip and Nettle. The example was trained on Fashion-MNIST by Zalando SE (MIT licence). The Korean and Japanese translations were made by a language model.</source>
        <translation>ONNX Runtime %1、ONNX %2、Qt %3、QCustomPlot、Eigen、spdlog、libzip、Nettle を使用しています。例題モデルは Zalando SE の Fashion-MNIST (MIT ライセンス) で学習しました。韓国語と日本語の翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>QuantLens is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>QuantLens は GNU General Public License バージョン 3 以降に基づくフリーソフトウェアであり、無保証です。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
</context>
<context>
    <name>ql::ActivationsPanel</name>
    <message>
        <source>Log scale</source>
        <translation>対数目盛</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>A logarithmic count shows rare values, such as outliers.</source>
        <translation>度数を対数で表示すると、外れ値などのまれな値が見えます。</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation>特徴マップ</translation>
    </message>
    <message>
        <source>The activations were not compared</source>
        <translation>活性値は比較されていません</translation>
    </message>
    <message>
        <source>%1 accumulated</source>
        <translation>累積 %1</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>単独 %1</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>クリップ %1</translation>
    </message>
    <message>
        <source>Your range</source>
        <translation>指定した範囲</translation>
    </message>
    <message>
        <source>Press Quantize to see any layer&apos;s values before and after.</source>
        <translation>「量子化」を押すと、各層の量子化前後の値を確認できます。</translation>
    </message>
</context>
<context>
    <name>ql::AnswerPage</name>
    <message>
        <source>Show larger</source>
        <translation>拡大表示</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Find the Preprocessing…</source>
        <translation>前処理を探す…</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Choose an output to see its values in the inspector.</source>
        <translation>出力を選ぶと、その値がインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>Show all objects</source>
        <translation>すべての物体を表示</translation>
    </message>
    <message>
        <source>The outputs are listed below.</source>
        <translation>出力は下の一覧のとおりです。</translation>
    </message>
    <message>
        <source>An output holds NaN or infinity.</source>
        <translation>出力に NaN または無限大があります。</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>ラベル: %1</translation>
    </message>
    <message>
        <source>The second model was made with earlier settings.</source>
        <translation>2 つ目のモデルは以前の設定で作られたものです。</translation>
    </message>
    <message>
        <source>Copy the continuation</source>
        <translation>生成文をコピー</translation>
    </message>
</context>
<context>
    <name>ql::Application</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに従う(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Load Library…</source>
        <translation>ライブラリを読み込む(&amp;L)…</translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation>%1 の使用を中止</translation>
    </message>
</context>
<context>
    <name>ql::BackendPanel</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>実行形式</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>使用数</translation>
    </message>
    <message>
        <source>How often the rule is used in this model. Double-click a rule to see where.</source>
        <translation>このモデルでルールが使われる回数です。ダブルクリックすると該当箇所を表示します。</translation>
    </message>
    <message>
        <source>The backend’s rules</source>
        <translation>バックエンドのルール</translation>
    </message>
</context>
<context>
    <name>ql::BackendText</name>
    <message>
        <source>Parity is measured on this computer with ONNX Runtime, not on the target.</source>
        <translation>パリティはターゲット上ではなく、このコンピューターの ONNX Runtime で測定します。</translation>
    </message>
    <message>
        <source>Weights are kept small enough for CPUs without VNNI, whose 16-bit sums can overflow.</source>
        <translation>VNNI のない CPU では 16 ビットの和があふれることがあるため、重みを小さく抑えます。</translation>
    </message>
    <message>
        <source>Activations may have 16 bits.</source>
        <translation>活性値は 16 ビットにもできます。</translation>
    </message>
    <message>
        <source>Every shape must be fixed.</source>
        <translation>形状はすべて固定である必要があります。</translation>
    </message>
    <message>
        <source>It does not run If, Loop or Scan.</source>
        <translation>If、Loop、Scan は実行できません。</translation>
    </message>
    <message>
        <source>It is read again whenever its file is saved.</source>
        <translation>ファイルを保存するたびに再読み込みされます。</translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation>float 融合</translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation>認識のみ</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation>整数カーネル</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>チャンネル単位</translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation>スケール ≥ %1</translation>
    </message>
    <message>
        <source>scale ≤ %1</source>
        <translation>スケール ≤ %1</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>スケール %1、ゼロ点 %2</translation>
    </message>
    <message>
        <source>Weights only: %1</source>
        <translation>重みのみ: %1</translation>
    </message>
    <message>
        <source>Dynamic, with weights %1</source>
        <translation>動的、重み %1</translation>
    </message>
    <message>
        <source>Static, with input %1</source>
        <translation>静的、入力 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>Weights %1</source>
        <translation>重み %1</translation>
    </message>
    <message>
        <source>Bias in int32</source>
        <translation>バイアスは int32</translation>
    </message>
    <message>
        <source>Bias in float</source>
        <translation>バイアスは float</translation>
    </message>
    <message>
        <source>The output has its own range.</source>
        <translation>出力は独自の範囲を持ちます。</translation>
    </message>
    <message>
        <source>The output shares the range of the inputs.</source>
        <translation>出力は入力と範囲を共有します。</translation>
    </message>
    <message>
        <source>The output has its own range, which an input takes too where nothing else reads it.</source>
        <translation>出力は独自の範囲を持ち、ほかから参照されない入力も同じ範囲になります。</translation>
    </message>
    <message>
        <source>The output has its own range where an integer kernel reads it, and is float otherwise.</source>
        <translation>出力は、整数カーネルが読む場合は独自の範囲を持ち、それ以外は float です。</translation>
    </message>
    <message>
        <source>The output is not quantized.</source>
        <translation>出力は量子化されません。</translation>
    </message>
    <message>
        <source>%1 must have “%2”.</source>
        <translation>%1 には「%2」が必要です。</translation>
    </message>
    <message>
        <source>Folded into the weights of %1: %2.</source>
        <translation>%1 の重みに統合: %2。</translation>
    </message>
    <message>
        <source>Nodes in brackets may be absent.</source>
        <translation>括弧内のノードは省略できます。</translation>
    </message>
    <message>
        <source>It becomes one %1.</source>
        <translation>1 つの %1 になります。</translation>
    </message>
    <message>
        <source>It is quantized only between other integer kernels.</source>
        <translation>ほかの整数カーネルに挟まれた場合のみ量子化されます。</translation>
    </message>
    <message>
        <source>Its nodes stay in float.</source>
        <translation>ノードは float のままです。</translation>
    </message>
    <message>
        <source>Its nodes are decided one by one.</source>
        <translation>ノードごとに個別に決定されます。</translation>
    </message>
    <message>
        <source>It is untested: its rules follow the target’s sources and manuals, and were never tried on it.</source>
        <translation>未テストです。ルールは対象のソースとマニュアルに従っていますが、対象で試したことはありません。</translation>
    </message>
    <message>
        <source>To judge on the target, choose the library of %1 in Quantize › Runtime and Provider. Otherwise parity is measured on this CPU.</source>
        <translation>対象で判定するには、「量子化 › ランタイムとプロバイダー」で %1 のライブラリを選択してください。選択しない場合、パリティはこの CPU で測定します。</translation>
    </message>
    <message>
        <source>It gains nothing from int8 weights alone.</source>
        <translation>int8 の重みだけでは効果がありません。</translation>
    </message>
    <message>
        <source>The float layers of a float16 model stay in float16.</source>
        <translation>float16 モデルの float の層は float16 のままになります。</translation>
    </message>
    <message>
        <source>Its integer kernel takes values of these ranks: %1.</source>
        <translation>整数カーネルが受け付ける値の階数: %1。</translation>
    </message>
    <message>
        <source>Its integer kernel needs fixed sizes on these axes: %1.</source>
        <translation>整数カーネルでサイズの固定が必要な軸: %1。</translation>
    </message>
</context>
<context>
    <name>ql::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
</context>
<context>
    <name>ql::ChangeList</name>
    <message>
        <source>weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>wiring</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter the differences</source>
        <translation>差分を絞り込む</translation>
    </message>
    <message>
        <source>Kind of difference</source>
        <translation>差分の種類</translation>
    </message>
    <message>
        <source>Details of the difference</source>
        <translation>差分の詳細</translation>
    </message>
    <message>
        <source>Choose a row, or a coloured node on the graph.</source>
        <translation>行を選ぶか、グラフで色の付いたノードを選んでください。</translation>
    </message>
    <message>
        <source>All but names (%1)</source>
        <translation>名前以外すべて (%1)</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>すべて (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Of the node&apos;s most changed weight. Lower is further apart.</source>
        <translation>ノードで最も変化した重みの値です。低いほど差が大きくなります。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ChannelListModel</name>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
</context>
<context>
    <name>ql::ChannelRanges</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ql::DataPanel</name>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>前処理</translation>
    </message>
    <message>
        <source>Labels and text</source>
        <translation>ラベルとテキスト</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>入力形状</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>A list of names in the order of the model&apos;s classes, to show in place of their numbers.</source>
        <translation>モデルのクラス順に並べた名前のリストです。番号の代わりに表示します。</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>テキスト列</translation>
    </message>
    <message>
        <source>For text in a table: the title or number of the column that holds it.</source>
        <translation>表形式のテキストの場合に、テキストがある列の見出しまたは番号を指定します。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Each of the model&apos;s picture inputs has its own preprocessing.</source>
        <translation>前処理はモデルの画像入力ごとに設定します。</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>データから決定</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>データを読み込み中…</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 set aside to verify on.</source>
        <translation>サンプル: キャリブレーション用 %1 件、検証用に取り分け %2 件。</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 to verify on.</source>
        <translation>サンプル: キャリブレーション用 %1 件、検証用 %2 件。</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on. The result will not be verified.</source>
        <translation>サンプル: キャリブレーション用 %1 件。結果は検証されません。</translation>
    </message>
    <message>
        <source>Samples: %1 to verify on. Static mode needs calibration data too.</source>
        <translation>サンプル: 検証用 %1 件。静的モードにはキャリブレーションデータも必要です。</translation>
    </message>
    <message>
        <source>Drop a folder of pictures, a .npy or .npz file, or a text file anywhere on the window. Without data, only dynamic and weights-only modes work, and the result is not verified.</source>
        <translation>画像フォルダー、.npy / .npz ファイル、テキストファイルをウィンドウにドロップしてください。データがない場合は動的モードと重みのみモードだけが使え、結果は検証されません。</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>ラベル列</translation>
    </message>
    <message>
        <source>The title or number of the column that holds the labels, in the label file or else in the table of texts.</source>
        <translation>ラベルが入っている列の見出しまたは番号です。ラベルファイルに、それがなければテキストの表に適用されます。</translation>
    </message>
    <message>
        <source>Label order</source>
        <translation>ラベルの順序</translation>
    </message>
    <message>
        <source>For a list of labels that names no files: how the files were sorted.</source>
        <translation>ファイル名のないラベルのリストで、ファイルをどの順に並べたかを指定します。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Natural: 2 before 10</source>
        <translation>自然順: 2 の後に 10</translation>
    </message>
    <message>
        <source>Plain: 10 before 2</source>
        <translation>文字順: 10 の後に 2</translation>
    </message>
    <message>
        <source>Token limit</source>
        <translation>トークン上限</translation>
    </message>
    <message>
        <source>Longer texts are cut here. Set it where your application cuts them at another length than the model&apos;s files state.</source>
        <translation>これより長いテキストは切り詰められます。アプリケーションがモデルのファイルの記載と異なる長さで切り詰める場合に設定してください。</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>モデルに従う</translation>
    </message>
    <message>
        <source>The truth for each evaluation sample, to measure both models against it: a table of classes, a COCO JSON file, or a folder of YOLO labels or masks. Pictures in a folder for each class need none.</source>
        <translation>両モデルを測る基準となる、各評価サンプルの正解です。クラスの表、COCO の JSON ファイル、YOLO ラベルやマスクのフォルダーを使えます。クラス別のフォルダーに入った画像には不要です。</translation>
    </message>
    <message>
        <source>Set on the Edit Page</source>
        <translation>編集ページで設定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The preprocessing below is a guess. Set it, or find and confirm it.</source>
        <translation>以下の前処理は推測です。設定するか、探して確定してください。</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>第 2 テキスト列</translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts, such as a query and a passage: the title or number of the column that holds the second.</source>
        <translation>クエリと文書のようなテキストのペアを受け取るモデルで、2 つ目のテキストがある列の見出しまたは番号です。</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>生成トークン</translation>
    </message>
    <message>
        <source>How many tokens are generated after each prompt that the model is judged on. More give a surer verdict, and take longer.</source>
        <translation>判定に使うプロンプトごとに生成するトークン数です。多いほど判定は確かになりますが、時間がかかります。</translation>
    </message>
</context>
<context>
    <name>ql::DecisionBox</name>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n node(s)</source>
        <translation>
            <numerusform>%1: %Ln ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime does not have this operator. Add its custom-operator library to run the model.</source>
        <translation>この演算子は ONNX Runtime にありません。モデルを実行するには、カスタム演算子ライブラリを追加してください。</translation>
    </message>
    <message>
        <source>Not planned</source>
        <translation>計画なし</translation>
    </message>
    <message>
        <source>Planned: Mixed</source>
        <translation>計画: 混在</translation>
    </message>
    <message>
        <source>Planned: %1</source>
        <translation>計画: %1</translation>
    </message>
    <message>
        <source>In this run: %1, in an integer kernel.</source>
        <translation>この実行: %1 (整数カーネル)。</translation>
    </message>
    <message>
        <source>In this run: %1.</source>
        <translation>この実行: %1。</translation>
    </message>
    <message>
        <source>In this run it became part of a neighbour&apos;s integer kernel.</source>
        <translation>今回の実行では、隣接ノードの整数カーネルに取り込まれました。</translation>
    </message>
    <message>
        <source>Keep the selection in float, quantize only its weights, or change how it is quantized.</source>
        <translation>選択部分を float に維持するか、重みだけを量子化するか、量子化の方法を変更します。</translation>
    </message>
    <message>
        <source>With calibration samples, static quantization uses an integer kernel here.</source>
        <translation>キャリブレーションサンプルがあれば、静的量子化はここで整数カーネルを使います。</translation>
    </message>
    <message>
        <source>In this run the runtime made an integer kernel of it, although the file computes it in float.</source>
        <translation>ファイルでは float で計算しますが、今回の実行ではランタイムが整数カーネルにしました。</translation>
    </message>
</context>
<context>
    <name>ql::DiffPanel</name>
    <message>
        <source>Choose Model…</source>
        <translation>モデルを選択…</translation>
    </message>
    <message>
        <source>End Diff</source>
        <translation>差分表示を終了</translation>
    </message>
    <message>
        <source>Before My Edits</source>
        <translation>編集前</translation>
    </message>
    <message>
        <source>Quantized Result</source>
        <translation>量子化の結果</translation>
    </message>
    <message>
        <source>Diff with the model as it is in its file.</source>
        <translation>ファイルに保存されたままのモデルとの差分を表示します。</translation>
    </message>
    <message>
        <source>Diff with the quantized model of the results on show.</source>
        <translation>表示中の結果の量子化モデルとの差分を表示します。</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <translation>新旧を入れ替える</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Diff with Another Model</source>
        <translation>別のモデルとの差分</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 (open, with edits)</source>
        <translation>%1 (開いているモデル、編集あり)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (開いているモデル)</translation>
    </message>
    <message>
        <source>the file before my edits</source>
        <translation>編集前のファイル</translation>
    </message>
    <message>
        <source>the quantized result</source>
        <translation>量子化の結果</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>旧: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新: %1</translation>
    </message>
    <message>
        <source>What is different in another model?</source>
        <translation>別のモデルとはどこが違うか</translation>
    </message>
    <message>
        <source>Choose one, or drop it on this page. Added, removed and changed nodes are listed here and coloured on the graph.</source>
        <translation>モデルを選ぶか、このページにドロップしてください。追加、削除、変更されたノードがここに一覧され、グラフに色で表示されます。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較しています…</translation>
    </message>
    <message>
        <source>The models were not compared</source>
        <translation>モデルは比較されませんでした</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>ql::DisagreementModel</name>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Share that differs</source>
        <translation>差の割合</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 クラス</translation>
    </message>
    <message>
        <source>%1 confidence</source>
        <translation>%1 確信度</translation>
    </message>
</context>
<context>
    <name>ql::DockArea</name>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Inspector and Settings</source>
        <translation>インスペクターと設定</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Show Inspector and Settings</source>
        <translation>インスペクターと設定を表示</translation>
    </message>
    <message>
        <source>Show Results</source>
        <translation>結果を表示</translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation>位置を固定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Show Graph</source>
        <translation>グラフを表示</translation>
    </message>
    <message>
        <source>Enlarge Results</source>
        <translation>結果を拡大</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>ワークベンチ</translation>
    </message>
    <message>
        <source>Show Workbench</source>
        <translation>ワークベンチを表示</translation>
    </message>
</context>
<context>
    <name>ql::Document</name>
    <message>
        <source>Open Recipe</source>
        <translation>レシピを開く</translation>
    </message>
    <message>
        <source>Restore Run</source>
        <translation>実行の復元</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 を再読み込みしました。</translation>
    </message>
</context>
<context>
    <name>ql::DropOverlay</name>
    <message>
        <source>Diff with %1.</source>
        <translation>%1 との差分を調べます。</translation>
    </message>
    <message>
        <source>Try this text.</source>
        <translation>このテキストを試します。</translation>
    </message>
    <message>
        <source>Drop here to verify on it instead.</source>
        <translation>代わりに検証に使うには、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>Drop here to calibrate on it instead.</source>
        <translation>代わりにキャリブレーションに使うには、ここにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>ql::EditForms</name>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Batch of all inputs</source>
        <translation>全入力のバッチ</translation>
    </message>
    <message>
        <source>A number fixes the batch, and a name such as “batch” opens it. Constants in the model that hold the batch follow.</source>
        <translation>数値はバッチを固定し、「batch」のような名前は可変にします。バッチサイズを持つモデル内の定数も合わせて変わります。</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>New output</source>
        <translation>新しい出力</translation>
    </message>
    <message>
        <source>A tensor inside the model that it should give too.</source>
        <translation>モデルが併せて出力する内部のテンソルです。</translation>
    </message>
    <message>
        <source>A tensor to add as an output</source>
        <translation>出力に追加するテンソル</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Cut out a part</source>
        <translation>一部を切り出す</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>The tensors that become the model&apos;s inputs, between commas.</source>
        <translation>モデルの入力になるテンソルをカンマで区切って指定します。</translation>
    </message>
    <message>
        <source>The model&apos;s inputs</source>
        <translation>モデルの入力</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>The tensors that become the model&apos;s outputs, between commas.</source>
        <translation>モデルの出力になるテンソルをカンマで区切って指定します。</translation>
    </message>
    <message>
        <source>The model&apos;s outputs</source>
        <translation>モデルの出力</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>the model, between tensors</comment>
        <translation>切り出す</translation>
    </message>
    <message>
        <source>Drops all that lies outside these tensors.</source>
        <translation>これらのテンソルの外側をすべて除きます。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>Computes what is constant, and drops what has no effect.</source>
        <translation>定数を事前に計算し、効果のない部分を除きます。</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Type a number to fix the batch, or a name such as “batch” to open it.</source>
        <translation>バッチを固定するには数値を、可変にするには「batch」のような名前を入力してください。</translation>
    </message>
    <message>
        <source>Click a name or a shape to change it. A number fixes a dimension, and a name opens it.</source>
        <translation>名前や形状をクリックすると変更できます。数値は次元を固定し、名前は可変にします。</translation>
    </message>
    <message>
        <source>%1 “Run at” only sizes the samples, shapes and costs, and leaves the model open.</source>
        <translation>%1「実行サイズ」はサンプル、形状、計算量にだけ適用され、モデルは可変のままです。</translation>
    </message>
</context>
<context>
    <name>ql::EditList</name>
    <message>
        <source>Being applied…</source>
        <translation>適用中…</translation>
    </message>
    <message>
        <source>Not applied to this model.</source>
        <translation>このモデルには適用されていません。</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集内容</translation>
    </message>
    <message>
        <source>None yet. Each is checked by running the model, and can be undone. The file stays as it is.</source>
        <translation>まだありません。編集はそのつどモデルを実行して検証され、元に戻せます。ファイルは変更されません。</translation>
    </message>
    <message>
        <source>The outputs are equal</source>
        <translation>出力は一致</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Remove this edit</source>
        <translation>この編集を削除</translation>
    </message>
</context>
<context>
    <name>ql::EditPanel</name>
    <message>
        <source>Editing and checking…</source>
        <translation>編集と検証を実行中…</translation>
    </message>
    <message>
        <source>Save Edited Model As…</source>
        <translation>編集したモデルに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集内容</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を表示</translation>
    </message>
    <message>
        <source>Save Edited Model</source>
        <translation>編集したモデルを保存</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
</context>
<context>
    <name>ql::EditState</name>
    <message>
        <source>Saved the edited model as %1.</source>
        <translation>編集したモデルを %1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>ql::Exporter</name>
    <message>
        <source>Save Bundle</source>
        <translation>バンドルを保存</translation>
    </message>
    <message>
        <source>%1 holds a bundle already. Replace it?</source>
        <translation>%1 にはすでにバンドルがあります。置き換えますか?</translation>
    </message>
    <message>
        <source>Save the Bundle as a New Folder</source>
        <translation>バンドルを新しいフォルダーとして保存</translation>
    </message>
    <message>
        <source>Save the Bundles in a Folder</source>
        <translation>バンドルをフォルダーに保存</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF をエクスポート</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Copy as Command Line</source>
        <translation>コマンドラインとしてコピー</translation>
    </message>
    <message>
        <source>Some of these settings have no flag, so the command needs them as a recipe file.</source>
        <translation>対応するフラグがない設定があるため、コマンドにはレシピファイルが必要です。</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>コマンドをクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>ql::FeatureMapView</name>
    <message>
        <source>Channel with most error</source>
        <translation>誤差が最大のチャンネル</translation>
    </message>
    <message>
        <source>The feature maps could not be computed</source>
        <translation>特徴マップを計算できませんでした</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>The float model is needed</source>
        <translation>float モデルが必要です</translation>
    </message>
    <message>
        <source>Feature maps are computed afresh, and the model that this result was made from is not open.</source>
        <translation>特徴マップはその都度計算しますが、この結果の元になったモデルが開かれていません。</translation>
    </message>
    <message>
        <source>Samples are needed</source>
        <translation>サンプルが必要です</translation>
    </message>
    <message>
        <source>A result holds no samples. Drop the evaluation data on the window.</source>
        <translation>結果にサンプルは含まれません。評価データをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>両モデルを実行中…</translation>
    </message>
    <message>
        <source>This layer&apos;s value is empty for this sample</source>
        <translation>このサンプルでは、この層の値は空です</translation>
    </message>
</context>
<context>
    <name>ql::FigureTable</name>
    <message>
        <source>Export table as CSV…</source>
        <translation>表を CSV でエクスポート…</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表 (*.csv)</translation>
    </message>
</context>
<context>
    <name>ql::FileOpener</name>
    <message>
        <source>Compare Models</source>
        <translation>モデルの比較</translation>
    </message>
    <message>
        <source>%1 is quantized and takes the same inputs as %2. Compare the two?</source>
        <translation>%1 は量子化済みで、入力が %2 と同じです。2 つを比較しますか?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Just Open It</source>
        <translation>比較せずに開く</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>ファイルを追加</translation>
    </message>
    <message>
        <source>Models, recipes and results (*.onnx *.json)</source>
        <translation>モデル、レシピ、結果 (*.onnx *.json)</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>サンプル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open Bundle</source>
        <translation>バンドルを開く</translation>
    </message>
    <message>
        <source>Compare with Another Model</source>
        <translation>別のモデルと比較</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>Open a model to try %1 on.</source>
        <translation>%1 を試すモデルを開いてください。</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
</context>
<context>
    <name>ql::FindingRow</name>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Add this to the settings. It takes effect in the next run.</source>
        <translation>設定に追加します。次回の実行から反映されます。</translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation>グラフで表示</translation>
    </message>
</context>
<context>
    <name>ql::GraphActions</name>
    <message>
        <source>Expand All</source>
        <translation>すべて展開</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>すべて折りたたむ</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Export Graph…</source>
        <translation>グラフをエクスポート…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>実際のサイズ</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Collapse Patterns</source>
        <translation>パターンを折りたたむ</translation>
    </message>
    <message>
        <source>Fold Q/DQ</source>
        <translation>Q/DQ をまとめる</translation>
    </message>
    <message>
        <source>Show QuantizeLinear and DequantizeLinear as badges on the edges</source>
        <translation>QuantizeLinear と DequantizeLinear をエッジ上のバッジとして表示</translation>
    </message>
    <message>
        <source>Frame Scopes</source>
        <translation>スコープを枠で囲む</translation>
    </message>
    <message>
        <source>Show Node Names</source>
        <translation>ノード名を表示</translation>
    </message>
    <message>
        <source>Left to Right</source>
        <translation>左から右へ</translation>
    </message>
    <message>
        <source>Highlight What Feeds the Selection</source>
        <translation>選択範囲の上流を強調</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Highlight What Follows the Selection</source>
        <translation>選択範囲の下流を強調</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>After a run</source>
        <translation>実行後</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>名前をコピー</translation>
    </message>
    <message>
        <source>Enter “%1”</source>
        <translation>「%1」に入る</translation>
    </message>
    <message>
        <source>Collapse “%1”</source>
        <translation>「%1」を折りたたむ</translation>
    </message>
    <message>
        <source>From the workbench</source>
        <translation>ワークベンチの結果</translation>
    </message>
</context>
<context>
    <name>ql::GraphEditActions</name>
    <message>
        <source>Add as &amp;Output</source>
        <translation>出力に追加(&amp;O)</translation>
    </message>
    <message>
        <source>Cut: Start from Here</source>
        <translation>切り出し: ここから始める</translation>
    </message>
    <message>
        <source>Cut: End Here</source>
        <translation>切り出し: ここで終える</translation>
    </message>
    <message>
        <source>Cut: Keep Only This</source>
        <translation>切り出し: この部分だけ残す</translation>
    </message>
</context>
<context>
    <name>ql::GraphLegendBar</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
</context>
<context>
    <name>ql::GraphMinimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>ql::GraphPane</name>
    <message>
        <source>Path to this graph</source>
        <translation>このグラフへのパス</translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation>グラフツール</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PNG picture (*.png);;PDF document (*.pdf)</source>
        <translation>SVG 図面 (*.svg);;PNG 画像 (*.png);;PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Main graph</source>
        <translation>メイングラフ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Draw the Graph</source>
        <translation>グラフを描画</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>グラフをレイアウト中…</translation>
    </message>
    <message>
        <source>The outline and the search work meanwhile.</source>
        <translation>その間もアウトラインと検索は使えます。</translation>
    </message>
    <message>
        <source>The layout was stopped</source>
        <translation>レイアウトを中止しました</translation>
    </message>
    <message>
        <source>The outline and the search work without it.</source>
        <translation>レイアウトなしでもアウトラインと検索は使えます。</translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation>モデルが開かれていません</translation>
    </message>
    <message>
        <source>Open an ONNX model to see its graph.</source>
        <translation>ONNX モデルを開くとグラフが表示されます。</translation>
    </message>
    <message>
        <source>Saved the graph as %1.</source>
        <translation>グラフを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>グラフをエクスポート</translation>
    </message>
</context>
<context>
    <name>ql::GraphView</name>
    <message>
        <source>Model graph</source>
        <translation>モデルのグラフ</translation>
    </message>
    <message>
        <source>Click it to see its values.</source>
        <translation>クリックすると値を表示します。</translation>
    </message>
</context>
<context>
    <name>ql::GroupPage</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
</context>
<context>
    <name>ql::InspectorPage</name>
    <message numerus="yes">
        <source>%n more not shown.</source>
        <translation>
            <numerusform>ほか %Ln 件は非表示です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown type and shape</source>
        <translation>型と形状が不明</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Multiplications and additions in one inference. An open batch counts as 1.</source>
        <translation>推論 1 回あたりの積和演算数です。未確定のバッチサイズは 1 として数えます。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Double-click a row to select its nodes.</source>
        <translation>行をダブルクリックすると、そのノードを選択します。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Open dimensions, unknown shapes or loops hide some of the work. Give open dimensions a size on the Edit page.</source>
        <translation>未確定の次元、不明な形状、ループのため、計算量の一部を数えられません。未確定の次元のサイズは編集ページで指定してください。</translation>
    </message>
</context>
<context>
    <name>ql::InspectorPanel</name>
    <message>
        <source>Nothing to inspect yet</source>
        <translation>表示する項目がありません</translation>
    </message>
    <message>
        <source>Open a model, and then click any of its nodes.</source>
        <translation>モデルを開き、ノードをクリックしてください。</translation>
    </message>
    <message>
        <source>Only the other model has this</source>
        <translation>もう一方のモデルにだけあります</translation>
    </message>
    <message>
        <source>The Diff page has its details.</source>
        <translation>詳細は差分ページにあります。</translation>
    </message>
</context>
<context>
    <name>ql::InterfaceModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Shape in the model</source>
        <translation>モデル内の形状</translation>
    </message>
    <message>
        <source>Run at</source>
        <translation>実行サイズ</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>データから決定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>“%1” is no shape. Type a size or a name for each dimension, such as batch, 3, 224, 224.</source>
        <translation>「%1」は形状ではありません。batch, 3, 224, 224 のように、次元ごとにサイズか名前を入力してください。</translation>
    </message>
    <message>
        <source>To run at one size, type a number for every dimension, such as 1, 3, 224, 224. An empty cell leaves the size to the data.</source>
        <translation>一定のサイズで実行するには、1, 3, 224, 224 のようにすべての次元に数値を入力してください。空欄にするとサイズはデータで決まります。</translation>
    </message>
    <message>
        <source>Set the Size to Run At</source>
        <translation>実行サイズの設定</translation>
    </message>
</context>
<context>
    <name>ql::InterfaceTable</name>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
</context>
<context>
    <name>ql::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n s left</source>
        <translation>
            <numerusform>%1、残り約 %Ln 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n min left</source>
        <translation>
            <numerusform>%1、残り約 %Ln 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LargeAnswerDialog</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>サンプルを試す</translation>
    </message>
</context>
<context>
    <name>ql::LayerDiffView</name>
    <message>
        <source>Other shape</source>
        <translation>形状が異なる</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>テキストが異なる</translation>
    </message>
    <message>
        <source>Layers of both models</source>
        <translation>両モデルの層</translation>
    </message>
    <message>
        <source>Samples to compare on</source>
        <translation>比較に使うサンプル</translation>
    </message>
    <message>
        <source>The layers were not compared</source>
        <translation>層は比較されていません</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>評価データ</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>キャリブレーションデータ</translation>
    </message>
    <message>
        <source>The tried sample</source>
        <translation>試したサンプル</translation>
    </message>
    <message>
        <source>Samples are needed</source>
        <translation>サンプルが必要です</translation>
    </message>
    <message>
        <source>Drop data on the window or try a sample, to see where the values of the two models part.</source>
        <translation>2 つのモデルの値がどこから異なるかを見るには、ウィンドウにデータをドロップするか、サンプルを試してください。</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>両モデルを実行中…</translation>
    </message>
    <message>
        <source>Output %1: %2.</source>
        <translation>出力 %1: %2。</translation>
    </message>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>両モデルを %n 件のサンプルで実行しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Sorts in the order of execution.</source>
        <translation>実行順に並べ替えます。</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>最大誤差</translation>
    </message>
</context>
<context>
    <name>ql::LayersPanel</name>
    <message>
        <source>Press Quantize to see which layers add error, and how it builds up.</source>
        <translation>「量子化」を押すと、誤差を生む層とその蓄積の様子を確認できます。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Unmatched tensors</source>
        <translation>対応のないテンソル</translation>
    </message>
    <message>
        <source>Show activations</source>
        <translation>活性値を表示</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float に維持</translation>
    </message>
    <message>
        <source>Filter layers</source>
        <translation>層を絞り込む</translation>
    </message>
    <message>
        <source>Reading a layer&apos;s values keeps the runtime from fusing it with the next, so these figures can differ a little from the headline ones, which come from the saved file as it is deployed.</source>
        <translation>層の値を読み出すとランタイムが次の層と融合できなくなるため、ここの数値は、保存したファイルをデプロイ時と同じ状態で測った主要指標と少し異なることがあります。</translation>
    </message>
    <message>
        <source>List the tensors that have no counterpart in the float model.</source>
        <translation>float モデルに対応するものがないテンソルを一覧表示します。</translation>
    </message>
    <message>
        <source>The layers were not compared</source>
        <translation>層は比較されていません</translation>
    </message>
    <message numerus="yes">
        <source>Measured with probes on %n sample(s)</source>
        <translation>
            <numerusform>%Ln サンプルでプローブ測定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unmatched tensor(s)</source>
        <translation>
            <numerusform>対応のないテンソル %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>Leave this layer and its weights in float in the next run.</source>
        <translation>次の実行でこの層とその重みを float のままにします。</translation>
    </message>
    <message>
        <source>Compute this layer in float in the next run, and keep its weights as integers.</source>
        <translation>次の実行でこの層を float で計算し、重みは整数のままにします。</translation>
    </message>
    <message numerus="yes">
        <source>Measured on the reference CPU, with probes on %n sample(s)</source>
        <translation>
            <numerusform>基準 CPU 上で %Ln サンプルをプローブ測定</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LinkButton</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>ql::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>ログはありません。</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>ql::MainWindow</name>
    <message>
        <source>A run on %1 is still going. Quitting cancels it, and its result is lost.</source>
        <translation>%1 の実行がまだ続いています。終了すると実行はキャンセルされ、結果は失われます。</translation>
    </message>
    <message>
        <source>Several models are still being quantized. Quitting cancels the runs that have not ended.</source>
        <translation>複数のモデルをまだ量子化しています。終了すると、完了していない実行はキャンセルされます。</translation>
    </message>
    <message>
        <source>A bundle or a report is still being saved. Quitting cancels that.</source>
        <translation>バンドルまたはレポートをまだ保存しています。終了すると保存はキャンセルされます。</translation>
    </message>
    <message>
        <source>Quit QuantLens</source>
        <translation>QuantLens を終了</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>それでも終了</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>実行を続ける</translation>
    </message>
    <message>
        <source>Runtime and provider</source>
        <translation>ランタイムとプロバイダー</translation>
    </message>
    <message>
        <source>Runs on %1</source>
        <translation>%1 で実行</translation>
    </message>
    <message>
        <source>Runs on this CPU</source>
        <translation>この CPU で実行</translation>
    </message>
    <message>
        <source>Choose another ONNX Runtime, or an execution provider.</source>
        <translation>別の ONNX Runtime または実行プロバイダーを選択します。</translation>
    </message>
</context>
<context>
    <name>ql::Message</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>メモリが不足しました。</translation>
    </message>
    <message>
        <source>Close other programs, or use fewer threads or smaller inputs.</source>
        <translation>ほかのプログラムを閉じるか、スレッド数や入力サイズを減らしてください。</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>予期しないエラー: %1</translation>
    </message>
    <message>
        <source>Please report this, with the log.</source>
        <translation>ログを添えて報告してください。</translation>
    </message>
    <message>
        <source>Same size</source>
        <translation>同じサイズ</translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation>%1 増加</translation>
    </message>
    <message>
        <source>%1 smaller (%2)</source>
        <translation>%1 削減 (%2)</translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation>同じ速度</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 高速</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 低速</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON にコメントは書けません。</translation>
    </message>
    <message>
        <source>Text must stand in straight double quotes.</source>
        <translation>文字列は半角の二重引用符 (&quot;) で囲む必要があります。</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last entry.</source>
        <translation>JSON では最後の項目の後にカンマを置けません。</translation>
    </message>
    <message>
        <source>A backslash must be doubled. In a path, “/” also serves.</source>
        <translation>バックスラッシュは 2 つ重ねる必要があります。パスには「/」も使えます。</translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation>キー「%1」が重複しています。</translation>
    </message>
    <message>
        <source>A comma, a quote or a closing bracket is missing.</source>
        <translation>カンマ、引用符、または閉じ括弧がありません。</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>キーの後にコロンがありません。</translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation>閉じ引用符がありません。</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>括弧の入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>最後の閉じ括弧の後に余分なテキストがあります。</translation>
    </message>
    <message>
        <source>This is not a JSON value.</source>
        <translation>JSON の値ではありません。</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 or UTF-16 text.</source>
        <translation>%1 行目が UTF-8 または UTF-16 のテキストではありません。</translation>
    </message>
    <message>
        <source>If this is the right file, save it again as UTF-8.</source>
        <translation>ファイルが正しければ、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>パスを確認してください。</translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>ファイルを選択してください。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation>正しいファイルか確認してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Correct the JSON there.</source>
        <translation>その箇所の JSON を修正してください。</translation>
    </message>
    <message>
        <source>The file holds a JSON list, where an object in braces is expected.</source>
        <translation>波括弧のオブジェクトが必要ですが、ファイルの内容は JSON のリストです。</translation>
    </message>
    <message>
        <source>“format_version” is missing, or is not a whole number.</source>
        <translation>「format_version」がないか、整数ではありません。</translation>
    </message>
    <message>
        <source>If this is the right file, add &quot;format_version&quot;: %1.</source>
        <translation>ファイルが正しければ、&quot;format_version&quot;: %1 を追加してください。</translation>
    </message>
    <message>
        <source>The file has format version %1, and this QuantLens reads up to version %2.</source>
        <translation>ファイルの形式バージョンは %1 ですが、この QuantLens が読めるのはバージョン %2 までです。</translation>
    </message>
    <message>
        <source>Install a newer QuantLens.</source>
        <translation>新しい QuantLens をインストールしてください。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation>フォルダーが存在し、書き込み可能で、空き容量があるか確認してください。</translation>
    </message>
    <message>
        <source>The output must be a folder, and this is a file.</source>
        <translation>出力先はフォルダーである必要がありますが、これはファイルです。</translation>
    </message>
    <message>
        <source>Name a new folder.</source>
        <translation>新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>フォルダーに書き込めません。</translation>
    </message>
    <message>
        <source>Check its permissions, or name another folder.</source>
        <translation>アクセス権を確認するか、別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The folder exists already and is not a bundle, so it is never replaced.</source>
        <translation>フォルダーはすでに存在し、バンドルではないため置き換えません。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>新しいフォルダーか空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The folder holds an earlier bundle.</source>
        <translation>フォルダーに以前のバンドルがあります。</translation>
    </message>
    <message>
        <source>Name another folder, or replace the bundle with --force.</source>
        <translation>別のフォルダーを指定するか、--force でバンドルを置き換えてください。</translation>
    </message>
    <message>
        <source>The model&apos;s functions call each other more than %1 deep, or expand to more than %2 nodes.</source>
        <translation>モデルの関数の呼び出しが %1 段を超えるか、展開後のノード数が %2 を超えます。</translation>
    </message>
    <message>
        <source>Export it without functions, or in smaller parts.</source>
        <translation>関数を使わずにエクスポートするか、分割してエクスポートしてください。</translation>
    </message>
    <message>
        <source>The bias of “%1” does not fit in 32 bits in channel %2.</source>
        <translation>「%1」のバイアスが、チャンネル %2 で 32 ビットに収まりません。</translation>
    </message>
    <message>
        <source>Keep that node in float.</source>
        <translation>そのノードを float のままにしてください。</translation>
    </message>
    <message>
        <source>a list of layers</source>
        <translation>層のリスト</translation>
    </message>
    <message>
        <source>The input %1 spans %2 to %3 in the calibration data, but %4 to %5 in the evaluation data. Were both prepared in the same way?</source>
        <translation>入力 %1 の範囲は、キャリブレーションデータでは %2～%3 ですが、評価データでは %4～%5 です。両方に同じ前処理をしましたか?</translation>
    </message>
    <message>
        <source>This CPU&apos;s int8 kernels can saturate and the target&apos;s cannot, so parity was measured with exact arithmetic. On this CPU the model may be less accurate.</source>
        <translation>この CPU の int8 カーネルは飽和することがありますが、ターゲットでは飽和しないため、パリティは厳密な演算で測定しました。この CPU では精度が下がることがあります。</translation>
    </message>
    <message>
        <source>The backend %1 uses the whole range of int8 weights. On an x86 CPU without VNNI the model may be less accurate than was measured here.</source>
        <translation>バックエンド %1 は int8 の重みの全範囲を使います。VNNI のない x86 CPU では、ここでの測定より精度が下がることがあります。</translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</source>
        <translation>
            <numerusform>%Ln 層の int8 の重みは範囲が広く、VNNI のないこの CPU では飽和する可能性があります。ほかの CPU では精度が上がることがあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</source>
        <translation>
            <numerusform>%Ln 層の int8 の重みは範囲が広く、VNNI のない x86 CPU では飽和する可能性があります。この CPU は飽和しないため、この結果はそれらの CPU での精度を保証しません。</numerusform>
        </translation>
    </message>
    <message>
        <source>On a few samples the outputs reach %1 with the runtime&apos;s graph optimizations, and %2 without them. The verdict holds with them on, which is the default; another runtime may differ.</source>
        <translation>少数のサンプルでの出力は、ランタイムのグラフ最適化ありで %1、なしで %2 です。判定は最適化あり (既定) の場合のもので、別のランタイムでは異なることがあります。</translation>
    </message>
    <message>
        <source>The value %1 cannot be shown for both models.</source>
        <translation>値 %1 を両方のモデルについて表示することはできません。</translation>
    </message>
    <message>
        <source>Choose another layer, or run again if a model has changed since this run.</source>
        <translation>別の層を選択してください。この実行の後にモデルが変わった場合は、再実行してください。</translation>
    </message>
    <message>
        <source>Keep the last layers before that output in float.</source>
        <translation>その出力の直前の層を float のままにしてください。</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because %3 of its values lie outside its range and are clipped.</source>
        <translation>%1 は単独で大きな誤差を生んでいます (%2)。値の %3 が範囲外でクリップされるためです。</translation>
    </message>
    <message>
        <source>Calibrate on more data, like the real inputs, or widen its range.</source>
        <translation>実際の入力に近いデータを増やしてキャリブレーションするか、範囲を広げてください。</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because its range is far wider than most of its values, which share a few integers.</source>
        <translation>%1 は単独で大きな誤差を生んでいます (%2)。範囲が大半の値よりはるかに広く、値が少数の整数に集中するためです。</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2); most layers reach about 35 dB.</source>
        <translation>%1 は単独で大きな誤差を生んでいます (%2)。多くの層は 35 dB 程度になります。</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float に維持</translation>
    </message>
    <message>
        <source>%1 causes %2 of the error in the outputs, on the calibration data.</source>
        <translation>キャリブレーションデータでは、出力誤差の %2 が %1 によるものです。</translation>
    </message>
    <message>
        <source>Use the full calibrated range</source>
        <translation>キャリブレーションの全範囲を使用</translation>
    </message>
    <message>
        <source>The weights of %1 share one scale, and keep an SQNR of only %2.</source>
        <translation>%1 の重みは 1 つのスケールを共有しており、SQNR は %2 しかありません。</translation>
    </message>
    <message>
        <source>Give each channel its own scale, if the target allows it.</source>
        <translation>ターゲットが対応していれば、スケールをチャンネル単位にしてください。</translation>
    </message>
    <message>
        <source>One scale a channel</source>
        <translation>チャンネル単位にする</translation>
    </message>
    <message>
        <source>%1 takes %2 with its conversions, against %3 in fp32.</source>
        <translation>%1 は変換を含めて %2 かかります (fp32 では %3)。</translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime has no integer kernel for %n quantized layer(s), beginning with %1. There the model is smaller, but computes in float.</source>
        <translation>
            <numerusform>%1 など %Ln 個の量子化層には、ONNX Runtime の整数カーネルがありません。その部分はサイズが小さくなりますが、float で計算されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On loading, ONNX Runtime quantized %n layer(s) that the file has in float, beginning with %1.</source>
        <translation>
            <numerusform>ファイルでは float の %1 など %Ln 層を、ONNX Runtime が読み込み時に量子化しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is %1 of its original size. Its largest part, at %2, is “%3”.</source>
        <translation>ファイルサイズは元の %1 です。最も大きい部分は「%3」(%2) です。</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>%1 個の数値のリスト</translation>
    </message>
    <message>
        <source>The error that each layer adds alone was not measured: %1</source>
        <translation>各層が単独で生む誤差は測定されていません: %1</translation>
    </message>
    <message>
        <source>Reading back the integer kernels</source>
        <translation>整数カーネルを確認中</translation>
    </message>
    <message>
        <source>The time of each operator was not measured: %1</source>
        <translation>演算子ごとの時間は測定されていません: %1</translation>
    </message>
    <message>
        <source>The layers were not compared: %1</source>
        <translation>層は比較されていません: %1</translation>
    </message>
    <message>
        <source>Comparing the layers</source>
        <translation>層を比較中</translation>
    </message>
    <message>
        <source>Checking parity</source>
        <translation>パリティを検証中</translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation>両モデルを計測中</translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads, but was not run.</source>
        <translation>評価データがありませんでした。ファイルは読み込めますが、実行はしていません。</translation>
    </message>
    <message>
        <source>Even the float model does not run on made-up inputs, so the quantized one was only loaded: %1</source>
        <translation>float モデルもダミー入力では動作しないため、量子化モデルは読み込みのみ確認しました: %1</translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads and runs, but its outputs were not compared with the float model&apos;s.</source>
        <translation>評価データがありませんでした。ファイルの読み込みと実行はできますが、出力は float モデルと比較していません。</translation>
    </message>
    <message>
        <source>The model does not run with graph optimizations off: %1</source>
        <translation>グラフ最適化をオフにするとモデルが動作しません: %1</translation>
    </message>
    <message>
        <source>Which nodes run as integer kernels could not be read back: %1</source>
        <translation>どのノードが整数カーネルで実行されるかを確認できませんでした: %1</translation>
    </message>
    <message>
        <source>Compare a quantized model with the float model that it was made from.</source>
        <translation>量子化モデルは、その元になった float モデルと比較してください。</translation>
    </message>
    <message>
        <source>Its inputs are %1, but the float model&apos;s are %2.</source>
        <translation>入力は %1 ですが、float モデルでは %2 です。</translation>
    </message>
    <message>
        <source>Its outputs are %1, but the float model&apos;s are %2.</source>
        <translation>出力は %1 ですが、float モデルでは %2 です。</translation>
    </message>
    <message>
        <source>Its input %1 is %2, but the float model&apos;s is %3.</source>
        <translation>入力 %1 は %2 ですが、float モデルでは %3 です。</translation>
    </message>
    <message>
        <source>The other model has it quantized.</source>
        <translation>比較先のモデルでは量子化されています。</translation>
    </message>
    <message>
        <source>The other model has it in float.</source>
        <translation>比較先のモデルでは float です。</translation>
    </message>
    <message>
        <source>It does not compute on float data.</source>
        <translation>float データの計算を行いません。</translation>
    </message>
    <message>
        <source>No node of the other model was matched with it.</source>
        <translation>比較先のモデルに対応するノードが見つかりませんでした。</translation>
    </message>
    <message>
        <source>The labels name %1 classes or more, but the model has %2, so accuracy was not measured. Agreement does not depend on labels.</source>
        <translation>ラベルには %1 以上のクラスがありますが、モデルのクラス数は %2 のため、正解率は測定していません。一致率はラベルに依存しません。</translation>
    </message>
    <message>
        <source>The float model is right on only %1 of the samples, but would be on %2 if the labels were moved by one. Check where the labels start, and whether the model has a background class.</source>
        <translation>float モデルの正解率は %1 しかありませんが、ラベルを 1 つずらすと %2 になります。ラベルの開始番号と、モデルに背景クラスがあるかを確認してください。</translation>
    </message>
    <message>
        <source>The class axis of %1 is set to %2, but that output has %3 axes.</source>
        <translation>%1 のクラス軸は %2 に設定されていますが、この出力の軸は %3 個です。</translation>
    </message>
    <message>
        <source>Count the axes from 0, or from -1 at the end.</source>
        <translation>軸は先頭を 0、または末尾を -1 として数えてください。</translation>
    </message>
    <message>
        <source>A class axis is set for %1, but the model has no such output.</source>
        <translation>%1 にクラス軸が設定されていますが、モデルにその出力はありません。</translation>
    </message>
    <message>
        <source>Correct the name in the recipe, or remove the entry.</source>
        <translation>レシピ内の名前を修正するか、その項目を削除してください。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation>Top-1 決定一致率</translation>
    </message>
    <message>
        <source>Output SQNR</source>
        <translation>出力 SQNR</translation>
    </message>
    <message>
        <source>Lowest output SQNR (%1)</source>
        <translation>最低出力 SQNR (%1)</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>The largest error is %1, above the limit of %2.</source>
        <translation>最大誤差は %1 で、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均誤差</translation>
    </message>
    <message>
        <source>The mean error is %1, above the limit of %2.</source>
        <translation>平均誤差は %1 で、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 ポイント</translation>
    </message>
    <message>
        <source>Loss of accuracy</source>
        <translation>正解率の低下</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Accuracy falls by %1, more than the limit of %2.</source>
        <translation>正解率が %1 低下し、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Speed over fp32</source>
        <translation>対 fp32 速度比</translation>
    </message>
    <message>
        <source>The model runs at %1 the speed of fp32, below the required %2.</source>
        <translation>モデルの速度は fp32 の %1 で、基準の %2 を下回っています。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a number alone</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>New NaN or infinite values</source>
        <translation>新たな NaN・無限大</translation>
    </message>
    <message>
        <source>Output channels that became constant</source>
        <translation>定数になった出力チャンネル</translation>
    </message>
    <message>
        <source>Samples whose outputs differ in shape</source>
        <translation>出力形状が異なるサンプル</translation>
    </message>
    <message>
        <source>Values compared</source>
        <translation>比較した値</translation>
    </message>
    <message numerus="yes">
        <source>The quantized model meets every threshold on %1 evaluation sample(s).</source>
        <translation>
            <numerusform>量子化モデルは、評価サンプル %1 件ですべてのしきい値を満たしています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>a number, since the run was checked</source>
        <translation>数値 (検証済みの実行のため)</translation>
    </message>
    <message>
        <source>Leave the model&apos;s files in place until the run has ended.</source>
        <translation>実行が終わるまで、モデルのファイルを動かさないでください。</translation>
    </message>
    <message>
        <source>To save memory, both models ran without repacked weights, which may change their speed, and single operators were not timed.</source>
        <translation>メモリ節約のため、両モデルとも重みを再パックせずに実行しました。速度が変わることがあり、演算子ごとの時間は計測していません。</translation>
    </message>
    <message>
        <source>To save memory, the int8 weights were converted during each run and not at load, so speed was not measured. Set a minimum speed-up to have it measured.</source>
        <translation>メモリ節約のため、int8 の重みを読み込み時ではなく実行のたびに変換したので、速度は計測していません。計測するには速度比の下限を設定してください。</translation>
    </message>
    <message>
        <source>Comparing the weights</source>
        <translation>重みを比較中</translation>
    </message>
    <message>
        <source>Matching the two models</source>
        <translation>2 つのモデルを対応付け中</translation>
    </message>
    <message>
        <source>Float weights</source>
        <translation>float の重み</translation>
    </message>
    <message>
        <source>Integer weights</source>
        <translation>整数の重み</translation>
    </message>
    <message>
        <source>Other constants</source>
        <translation>その他の定数</translation>
    </message>
    <message>
        <source>Graph and names</source>
        <translation>グラフと名前</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message numerus="yes">
        <source>The list leaves out %n more mistake(s).</source>
        <translation>
            <numerusform>ほかに %Ln 件の誤りがあります (表示は省略)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the backend file; the manual’s page on backends describes each key.</source>
        <translation>バックエンドファイルを修正してください。各キーの説明はマニュアルのバックエンドのページにあります。</translation>
    </message>
    <message>
        <source>The extended backend has no pattern called “%1”.</source>
        <translation>継承元のバックエンドに「%1」というパターンはありません。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of: %2.</source>
        <translation>「%1」はファイルではなく、次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>These files extend each other in a circle.</source>
        <translation>これらのファイルの継承が循環しています。</translation>
    </message>
    <message>
        <source>At most %1 files may extend one another.</source>
        <translation>継承できるファイルは最大 %1 個です。</translation>
    </message>
    <message>
        <source>There is no such backend or file.</source>
        <translation>該当するバックエンドまたはファイルがありません。</translation>
    </message>
    <message>
        <source>Give the path of a backend file, or one of: %1.</source>
        <translation>バックエンドファイルのパスか、次のいずれかを指定してください: %1。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>指定されていません。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>リストが空です。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>It must hold two numbers, the lowest and the highest.</source>
        <translation>最小値と最大値の 2 つの数値が必要です。</translation>
    </message>
    <message>
        <source>The first number, %1, must be below the second, %2.</source>
        <translation>1 つ目の数値 %1 は、2 つ目の %2 より小さい必要があります。</translation>
    </message>
    <message>
        <source>%1 does not fit in %2, which holds %3.</source>
        <translation>%1 は %2 (範囲 %3) に収まりません。</translation>
    </message>
    <message>
        <source>A scale must be above 0 and fit in float32.</source>
        <translation>スケールは 0 より大きく、float32 に収まる必要があります。</translation>
    </message>
    <message>
        <source>The smallest scale, %1, is above the largest, %2.</source>
        <translation>最小スケール %1 が最大スケール %2 を超えています。</translation>
    </message>
    <message>
        <source>“exact_scale” and “exact_zero_point” must be given together.</source>
        <translation>「exact_scale」と「exact_zero_point」は両方指定する必要があります。</translation>
    </message>
    <message>
        <source>The zero point %1 lies outside the range %2.</source>
        <translation>ゼロ点 %1 が範囲 %2 の外にあります。</translation>
    </message>
    <message>
        <source>A symmetric range of a signed type must reach to both sides of 0.</source>
        <translation>符号付き型の対称範囲は、0 の両側にまたがる必要があります。</translation>
    </message>
    <message>
        <source>No format is called “%1”.</source>
        <translation>「%1」というフォーマットはありません。</translation>
    </message>
    <message>
        <source>These formats are like each other in a circle.</source>
        <translation>これらのフォーマットの like 参照が循環しています。</translation>
    </message>
    <message>
        <source>the %1 has no %2, where the rule asks for “%3”</source>
        <translation>ルールは「%3」を要求していますが、%1 に %2 がありません</translation>
    </message>
    <message>
        <source>the %1’s %2 is %3, where the rule asks for “%4”</source>
        <translation>ルールは「%4」を要求していますが、%1 の %2 は %3 です</translation>
    </message>
    <message>
        <source>the %1’s output is also an output of the graph</source>
        <translation>%1 の出力がグラフの出力でもあります</translation>
    </message>
    <message>
        <source>the %1’s output has a second reader</source>
        <translation>%1 の出力がほかからも参照されています</translation>
    </message>
    <message>
        <source>the %1’s weights are not constant</source>
        <translation>%1 の重みが定数ではありません</translation>
    </message>
    <message>
        <source>the %1’s parameters are not constant</source>
        <translation>%1 のパラメータが定数ではありません</translation>
    </message>
    <message>
        <source>the %1’s constant varies within a channel</source>
        <translation>%1 の定数がチャンネル内で一定ではありません</translation>
    </message>
    <message>
        <source>A pattern may have %1 nodes, and this one has %2.</source>
        <translation>パターンのノードは最大 %1 個ですが、%2 個あります。</translation>
    </message>
    <message>
        <source>An earlier node is called “%1” too.</source>
        <translation>「%1」という名前のノードがすでにあります。</translation>
    </message>
    <message>
        <source>Inputs are counted from 0.</source>
        <translation>入力は 0 から数えます。</translation>
    </message>
    <message>
        <source>“%1” names no earlier node. An input is an earlier node’s id, “previous”, “const”, “data”, “*”, a number, or a name that begins with $.</source>
        <translation>「%1」という先行ノードはありません。入力には、先行ノードの id、「previous」、「const」、「data」、「*」、数値、または $ で始まる名前を指定します。</translation>
    </message>
    <message>
        <source>The root of a pattern cannot be optional.</source>
        <translation>パターンのルートは省略可能にできません。</translation>
    </message>
    <message>
        <source>A pattern has only one root.</source>
        <translation>パターンのルートは 1 つだけです。</translation>
    </message>
    <message>
        <source>A node with the role “%1” must come after the root.</source>
        <translation>役割が「%1」のノードは、ルートより後に置く必要があります。</translation>
    </message>
    <message>
        <source>No later node reads this one. Only the last gives the output.</source>
        <translation>このノードを読む後続ノードがありません。出力になるのは最後のノードだけです。</translation>
    </message>
    <message>
        <source>No format is called “%1”. The formats are: %2.</source>
        <translation>「%1」というフォーマットはありません。使えるフォーマット: %2。</translation>
    </message>
    <message>
        <source>Only a pattern whose fusion is “integer” has formats.</source>
        <translation>フォーマットを持てるのは、fusion が「integer」のパターンだけです。</translation>
    </message>
    <message>
        <source>An earlier pattern in this file is called “%1” too.</source>
        <translation>このファイルには「%1」というパターンがすでにあります。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」の誤りではありませんか?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>選択肢: %1。</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波括弧で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角括弧で囲んだリスト</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>そのようなキーはありません。</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>true または false (引用符なし)</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>二重引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>a number, without quotes</source>
        <translation>数値 (引用符なし)</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2 の整数</translation>
    </message>
    <message>
        <source>The value is missing. It must be %1.</source>
        <translation>値がありません。必要な値: %1。</translation>
    </message>
    <message>
        <source>The value is %1, but must be %2.</source>
        <translation>値 %1 は使えません。必要な値: %2。</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>Correct it there.</source>
        <translation>その箇所を修正してください。</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 ノード</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 ノード</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>%1 constants</source>
        <translation>定数 %1 個</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>The model has no input “%1”.</source>
        <translation>モデルに入力「%1」はありません。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Activation</source>
        <comment>family of operators</comment>
        <translation>活性化</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Pooling, reduction</source>
        <translation>プーリング・集約</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算術演算</translation>
    </message>
    <message>
        <source>Shape, movement</source>
        <translation>形状・データ移動</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>制御フロー</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>family of operators</comment>
        <translation>その他</translation>
    </message>
    <message>
        <source>The model is quantized here: the operator reads DequantizeLinear and writes to QuantizeLinear.</source>
        <translation>ここは量子化済みです。演算子は DequantizeLinear から読み、QuantizeLinear に書き出します。</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>正規表現が正しくありません: %1。</translation>
    </message>
    <message>
        <source>This is not a whole bundle: it has no %1.</source>
        <translation>バンドルが不完全です。%1 がありません。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>フォルダーが存在しません。</translation>
    </message>
    <message>
        <source>Choose a folder that QuantLens wrote.</source>
        <translation>QuantLens が書き出したフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Saving the bundle</source>
        <translation>バンドルを保存中</translation>
    </message>
    <message>
        <source>The folder holds %1, which this run reads, so it is never replaced.</source>
        <translation>フォルダーにはこの実行で読み込む %1 があるため、置き換えません。</translation>
    </message>
    <message>
        <source>Name another folder.</source>
        <translation>別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>There is no backend “%1”.</source>
        <translation>バックエンド「%1」はありません。</translation>
    </message>
    <message>
        <source>This is a backend file or a result, and not a recipe.</source>
        <translation>これはバックエンドファイルまたは結果で、レシピではありません。</translation>
    </message>
    <message>
        <source>A bundle&apos;s recipe is its recipe.json.</source>
        <translation>バンドルのレシピは、その中の recipe.json です。</translation>
    </message>
    <message>
        <source>a list of two numbers, the lower first</source>
        <translation>2 つの数値のリスト (小さい方が先)</translation>
    </message>
    <message>
        <source>one number, or an object with “width” and “height”</source>
        <translation>1 つの数値、または「width」と「height」を持つオブジェクト</translation>
    </message>
    <message>
        <source>A rule needs exactly one of these keys: %1.</source>
        <translation>ルールには次のキーのうち 1 つだけが必要です: %1。</translation>
    </message>
    <message>
        <source>other than zero</source>
        <translation>0 以外</translation>
    </message>
    <message>
        <source>Like the float model, the quantized one does not keep to the ONNX standard. %1</source>
        <translation>float モデルと同様に、量子化モデルも ONNX 標準に準拠していません。%1</translation>
    </message>
    <message>
        <source>The recipe mentions %1. A library is native code, so it is loaded only when you name it: if you trust it, register it in the window or with --custom-op-library.</source>
        <translation>レシピに %1 が記載されています。ライブラリはネイティブコードのため、明示的に指定した場合のみ読み込みます。信頼できる場合は、ウィンドウまたは --custom-op-library で登録してください。</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>モデルを読み込み中</translation>
    </message>
    <message>
        <source>Opening the data</source>
        <translation>データを開いています</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>モデルを保存中</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>モデルを読み込み中</translation>
    </message>
    <message>
        <source>Choose an output folder in a place that you may write to and that has room.</source>
        <translation>書き込み可能で空き容量のある場所を出力フォルダーに選んでください。</translation>
    </message>
    <message>
        <source>The bundle cannot be written: %1.</source>
        <translation>バンドルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>A bundle cannot take the place of the current folder or of a mounted one.</source>
        <translation>カレントフォルダーやマウントされたフォルダーをバンドルで置き換えることはできません。</translation>
    </message>
    <message>
        <source>Name a new folder inside it.</source>
        <translation>その中の新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Nothing can be written in %1.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>Another run is writing to this folder.</source>
        <translation>別の実行がこのフォルダーに書き込み中です。</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>終了を待つか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>%1 joins values that span %2 with values that span %3. One scale would erase the smaller.</source>
        <translation>%1 は、範囲が %2 の値と %3 の値を結合します。1 つのスケールでは小さい方が失われます。</translation>
    </message>
    <message>
        <source>The weights of %1 hold values that are not finite (%2 of them), so it stays in float.</source>
        <translation>%1 の重みに有限でない値 (%2 個) があるため、float のままにします。</translation>
    </message>
    <message>
        <source>%1 held values that are not finite (%2 of them, first in sample %3), so it stays in float.</source>
        <translation>%1 に有限でない値 (%2 個、最初はサンプル %3) があったため、float のままにします。</translation>
    </message>
    <message>
        <source>%1 was empty in every calibration sample, so it has no range.</source>
        <translation>%1 はすべてのキャリブレーションサンプルで空だったため、範囲がありません。</translation>
    </message>
    <message>
        <source>%1 goes down to %2, as masked scores do. No 8-bit scale holds both that and the rest.</source>
        <translation>%1 はマスクされたスコアのように %2 まで下がります。この値と残りの値を両方表せる 8 ビットのスケールはありません。</translation>
    </message>
    <message>
        <source>%1 was zero in every calibration sample.</source>
        <translation>%1 はすべてのキャリブレーションサンプルで 0 でした。</translation>
    </message>
    <message>
        <source>The array for “%1” holds bytes, which go to the model as they are, from 0 to 255. If they are pictures, set a preprocessing.</source>
        <translation>「%1」の配列はバイト値で、0～255 のままモデルに渡されます。画像の場合は前処理を設定してください。</translation>
    </message>
    <message>
        <source>The preprocessing is for pictures. These arrays go to the model as they are.</source>
        <translation>前処理は画像用です。これらの配列はそのままモデルに渡されます。</translation>
    </message>
    <message>
        <source>The array for “%1” has %2 samples, but the one for “%3” has %4.</source>
        <translation>「%1」の配列は %2 サンプルですが、「%3」の配列は %4 サンプルです。</translation>
    </message>
    <message>
        <source>Give every array the same length on its first axis.</source>
        <translation>すべての配列で、最初の軸の長さをそろえてください。</translation>
    </message>
    <message>
        <source>It holds %1 samples, and the limit is %2.</source>
        <translation>サンプルが %1 件あり、上限の %2 件を超えています。</translation>
    </message>
    <message>
        <source>Save fewer; a few hundred samples are enough.</source>
        <translation>件数を減らして保存してください。数百件で十分です。</translation>
    </message>
    <message>
        <source>The array “%1” does not hold one class number for each sample, so accuracy is not measured.</source>
        <translation>配列「%1」はサンプルごとに 1 つのクラス番号を持つ形ではないため、正解率は測定しません。</translation>
    </message>
    <message>
        <source>It has no array for the input “%1”. It holds: %2.</source>
        <translation>入力「%1」の配列がありません。含まれる配列: %2。</translation>
    </message>
    <message>
        <source>Save an .npz file with one array under each input&apos;s name: %1.</source>
        <translation>入力名ごとに 1 つの配列を持つ .npz ファイルを保存してください: %1。</translation>
    </message>
    <message>
        <source>Save samples of the input&apos;s shape, with the first axis counting them.</source>
        <translation>入力と同じ形状のサンプルを、最初の軸に並べて保存してください。</translation>
    </message>
    <message>
        <source>The model takes channels first: save array.transpose(0, 3, 1, 2).</source>
        <translation>モデルはチャンネルが先の形式です。array.transpose(0, 3, 1, 2) を保存してください。</translation>
    </message>
    <message>
        <source>The model takes channels last: save array.transpose(0, 2, 3, 1).</source>
        <translation>モデルはチャンネルが最後の形式です。array.transpose(0, 2, 3, 1) を保存してください。</translation>
    </message>
    <message>
        <source>An array of shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation>形状 %1 の配列は、入力「%2」(%3) に合いません。</translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which cannot hold the value %3.</source>
        <translation>入力「%1」の型は %2 で、値 %3 を表せません。</translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type.</source>
        <translation>入力と同じ型で配列を保存してください。</translation>
    </message>
    <message>
        <source>It has no file for the input “%1”.</source>
        <translation>入力「%1」のファイルがありません。</translation>
    </message>
    <message>
        <source>Save one input_K.pb for each input: %1.</source>
        <translation>入力ごとに input_K.pb を 1 つ保存してください: %1。</translation>
    </message>
    <message>
        <source>No list of class names was found in it.</source>
        <translation>クラス名のリストが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Write one name on each line, in the order of the model&apos;s classes.</source>
        <translation>モデルのクラス順に、1 行に 1 つずつ名前を書いてください。</translation>
    </message>
    <message>
        <source>The model has no inputs.</source>
        <translation>モデルに入力がありません。</translation>
    </message>
    <message>
        <source>The input “%1” is not a tensor of numbers, so no data can be given to it.</source>
        <translation>入力「%1」は数値のテンソルではないため、データを渡せません。</translation>
    </message>
    <message>
        <source>The %1 samples that were looked at are all the same. Ranges and figures need varied, real data.</source>
        <translation>確認した %1 件のサンプルがすべて同一です。範囲の決定と測定には、多様な実データが必要です。</translation>
    </message>
    <message>
        <source>Sample %1 holds NaN or infinity for “%2”.</source>
        <translation>サンプル %1 の「%2」に NaN または無限大が含まれています。</translation>
    </message>
    <message>
        <source>The values for “%1” look like raw pixels from 0 to 255. Check that the model does not expect normalized ones.</source>
        <translation>「%1」の値は 0～255 の生の画素値のようです。モデルが正規化済みの値を想定していないか確認してください。</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files.</source>
        <translation>フォルダー内のファイルが %1 個を超えています。</translation>
    </message>
    <message>
        <source>Choose a folder with fewer; a few hundred samples are enough.</source>
        <translation>ファイルの少ないフォルダーを選択してください。数百サンプルで十分です。</translation>
    </message>
    <message>
        <source>The model takes batches of %1, but the samples for “%2” differ in shape.</source>
        <translation>モデルのバッチサイズは %1 ですが、「%2」のサンプルの形状がそろっていません。</translation>
    </message>
    <message>
        <source>Give the samples one shape, or export the model with an open batch size.</source>
        <translation>サンプルの形状をそろえるか、バッチサイズを可変にしてモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Write a table with the columns “file” and “label”, or one label on each line in the order of the samples.</source>
        <translation>「file」列と「label」列を持つ表にするか、サンプル順に 1 行に 1 つずつラベルを書いてください。</translation>
    </message>
    <message>
        <source>%1 has two labels: %2 and %3.</source>
        <translation>%1 にラベルが 2 つあります: %2 と %3。</translation>
    </message>
    <message>
        <source>It has %1 labels for %2 samples.</source>
        <translation>サンプル %2 件に対して、ラベルが %1 件あります。</translation>
    </message>
    <message>
        <source>It names the samples, but gives them no labels.</source>
        <translation>サンプル名はありますが、ラベルがありません。</translation>
    </message>
    <message>
        <source>It names files such as %1, but none of the samples, such as %2.</source>
        <translation>%1 などのファイル名がありますが、%2 などのサンプルは 1 つも含まれていません。</translation>
    </message>
    <message>
        <source>%1 has %2 class names, but the model has %3 classes, so they are not used.</source>
        <translation>%1 のクラス名は %2 個ですが、モデルのクラス数は %3 のため、使用しません。</translation>
    </message>
    <message>
        <source>The labels go up to %1 and none is 0, so they were taken to count from 1.</source>
        <translation>ラベルの最大値が %1 で 0 がないため、1 始まりとみなしました。</translation>
    </message>
    <message>
        <source>The labels go from %1 to %2, but the model has %3 classes, so accuracy is not measured.</source>
        <translation>ラベルは %1～%2 ですが、モデルのクラス数は %3 のため、正解率は測定しません。</translation>
    </message>
    <message>
        <source>The lowest label is 1. Labels were taken to count from 0; if yours count from 1, subtract 1 from each.</source>
        <translation>最小のラベルは 1 です。0 始まりとみなしました。1 始まりの場合は、各ラベルから 1 を引いてください。</translation>
    </message>
    <message>
        <source>Samples without a known class: %1 of %2, such as “%3”. Give the class names, or class numbers as labels.</source>
        <translation>クラスが不明なサンプル: %2 件中 %1 件 (「%3」など)。クラス名を指定するか、ラベルをクラス番号にしてください。</translation>
    </message>
    <message>
        <source>Samples without a label, which do not count in accuracy: %1 of %2.</source>
        <translation>ラベルがなく正解率に含めないサンプル: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Labels were read from %1.</source>
        <translation>ラベルを %1 から読み込みました。</translation>
    </message>
    <message>
        <source>%1 was not used for labels. %2</source>
        <translation>%1 はラベルとして使用しませんでした。%2</translation>
    </message>
    <message>
        <source>There are %1 folders, but the model has %2 classes, so their sorted order gives no labels. If they are classes, give the class names.</source>
        <translation>フォルダーは %1 個ですが、モデルのクラス数は %2 のため、並び順からラベルを決められません。フォルダーがクラスを表す場合は、クラス名を指定してください。</translation>
    </message>
    <message>
        <source>The folders were taken as classes in sorted order, from “%1” to “%2”.</source>
        <translation>フォルダーを名前順 (「%1」～「%2」) にクラスとみなしました。</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation>形状 %1 は、入力「%2」(%3) に合いません。</translation>
    </message>
    <message>
        <source>Give every axis, and change only the open ones.</source>
        <translation>すべての軸を指定し、未確定の軸だけを変更してください。</translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which is above the limit of %3 GiB for one sample.</source>
        <translation>入力「%1」は %2 で、1 サンプルの上限 %3 GiB を超えています。</translation>
    </message>
    <message>
        <source>Use a smaller input shape.</source>
        <translation>入力形状を小さくしてください。</translation>
    </message>
    <message>
        <source>The model has no input named “%1”.</source>
        <translation>モデルに「%1」という入力はありません。</translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation>次のいずれかを選択してください: %1。</translation>
    </message>
    <message>
        <source>Save it again with numpy.save or numpy.savez.</source>
        <translation>numpy.save または numpy.savez で保存し直してください。</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>NumPy 配列ではありません。</translation>
    </message>
    <message>
        <source>The array&apos;s header is damaged.</source>
        <translation>配列のヘッダーが破損しています。</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never loaded.</source>
        <translation>pickle 化された Python オブジェクトを含むため、読み込みません。</translation>
    </message>
    <message>
        <source>Save arrays of numbers. For samples of different shapes, use one file for each.</source>
        <translation>数値の配列を保存してください。形状が異なるサンプルは、1 件ずつ別のファイルにしてください。</translation>
    </message>
    <message>
        <source>It is cut off: too short for an array of shape %1.</source>
        <translation>途中で切れています。形状 %1 の配列には長さが足りません。</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be saved as .npy.</source>
        <translation>%1 型の値は .npy として保存できません。</translation>
    </message>
    <message>
        <source>The archive is damaged or cut off.</source>
        <translation>アーカイブが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Make room there, or use .npy files, which are read in place.</source>
        <translation>空き容量を増やすか、展開せずに読める .npy ファイルを使ってください。</translation>
    </message>
    <message>
        <source>An archive may hold up to %1 arrays, and %2 GiB when unpacked.</source>
        <translation>アーカイブの上限は、配列 %1 個、展開後 %2 GiB です。</translation>
    </message>
    <message>
        <source>Save one array for each input; a few hundred samples are enough.</source>
        <translation>入力ごとに配列を 1 つ保存してください。数百サンプルで十分です。</translation>
    </message>
    <message>
        <source>Replace the picture, or remove it.</source>
        <translation>画像を差し替えるか、取り除いてください。</translation>
    </message>
    <message>
        <source>It is not a picture in a known format, or it is damaged.</source>
        <translation>対応する形式の画像ではないか、破損しています。</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels, and the limit is %3 million.</source>
        <translation>%1 × %2 ピクセルあり、上限の %3 メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>画像が破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>Change the preprocessing of the input “%1”, which takes %2.</source>
        <translation>入力「%1」(%2) の前処理を変更してください。</translation>
    </message>
    <message>
        <source>A prepared picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>前処理後の画像の各辺は 1～%1 ピクセルである必要があります。</translation>
    </message>
    <message>
        <source>The size is set to %1 wide × %2 high, but the model needs %3 × %4.</source>
        <translation>サイズは幅 %1 × 高さ %2 に設定されていますが、モデルには %3 × %4 が必要です。</translation>
    </message>
    <message>
        <source>The channel order and layout give %1 channels where the model has %2.</source>
        <translation>このチャンネル順とレイアウトでは %1 チャンネルになりますが、モデルは %2 チャンネルです。</translation>
    </message>
    <message>
        <source>The mean and deviation need one value, or one for each channel.</source>
        <translation>平均と標準偏差には、値を 1 つ、またはチャンネルごとに 1 つ指定します。</translation>
    </message>
    <message>
        <source>The mean and deviation must be finite.</source>
        <translation>平均と標準偏差は有限の値である必要があります。</translation>
    </message>
    <message>
        <source>The deviation must be above zero.</source>
        <translation>標準偏差は 0 より大きい必要があります。</translation>
    </message>
    <message>
        <source>The crop fraction must be from 0.05 to 1.</source>
        <translation>クロップ率は 0.05～1 である必要があります。</translation>
    </message>
    <message>
        <source>The letterbox&apos;s border must be from 0 to 255.</source>
        <translation>レターボックスの余白の値は 0～255 である必要があります。</translation>
    </message>
    <message>
        <source>The mean and deviation of “%1” look as if they were for pixels from 0 to 1, but pixels go from 0 to 255 here. Multiply both by 255.</source>
        <translation>「%1」の平均と標準偏差は 0～1 の画素値用のようですが、ここでの画素値は 0～255 です。両方を 255 倍してください。</translation>
    </message>
    <message>
        <source>%1 was skipped. %2</source>
        <translation>%1 をスキップしました。%2</translation>
    </message>
    <message>
        <source>Pictures skipped as unreadable: %1 of %2. The first is %3.</source>
        <translation>読み込めずスキップした画像: %2 件中 %1 件。最初は %3 です。</translation>
    </message>
    <message>
        <source>These are pictures, but not every input of the model takes one: %1.</source>
        <translation>データは画像ですが、モデルには画像以外の入力があります: %1。</translation>
    </message>
    <message>
        <source>Save the samples as an .npz file with one array for each input.</source>
        <translation>入力ごとに 1 つの配列を持つ .npz ファイルとしてサンプルを保存してください。</translation>
    </message>
    <message>
        <source>Each picture is given to all %1 inputs. For different pictures, use an .npz file with one array for each input.</source>
        <translation>各画像を %1 個の入力すべてに渡します。別々の画像を渡すには、入力ごとに 1 つの配列を持つ .npz ファイルを使ってください。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>centre crop of %1%</source>
        <translation>中央クロップ %1%</translation>
    </message>
    <message>
        <source>letterbox with border %1</source>
        <translation>レターボックス (余白 %1)</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>引き伸ばし</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近傍</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>バイキュービック</translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>バイリニア</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation with a centre crop, as in torchvision</source>
        <translation>ImageNet の平均と標準偏差、中央クロップ (torchvision と同様)</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation on the whole picture</source>
        <translation>ImageNet の平均と標準偏差、画像全体</translation>
    </message>
    <message>
        <source>Values from 0 to 1</source>
        <translation>0～1 の値</translation>
    </message>
    <message>
        <source>Values from −1 to 1, as for Inception, MobileNet and ViT</source>
        <translation>−1～1 の値 (Inception、MobileNet、ViT など)</translation>
    </message>
    <message>
        <source>Values from 0 to 255</source>
        <translation>0～255 の値</translation>
    </message>
    <message>
        <source>BGR with the ImageNet mean subtracted, as in Caffe and Keras</source>
        <translation>BGR から ImageNet の平均を減算 (Caffe、Keras と同様)</translation>
    </message>
    <message>
        <source>CLIP&apos;s mean and deviation with a bicubic centre crop</source>
        <translation>CLIP の平均と標準偏差、バイキュービックで中央クロップ</translation>
    </message>
    <message>
        <source>Values from 0 to 1 in a grey letterbox</source>
        <translation>0～1 の値、グレーのレターボックス</translation>
    </message>
    <message>
        <source>There is no preprocessing named “%1”.</source>
        <translation>「%1」という前処理はありません。</translation>
    </message>
    <message>
        <source>The model takes batches of %1. The last has only %2 of its own, and is filled up with copies that count in no range or figure.</source>
        <translation>モデルのバッチサイズは %1 です。最後のバッチは %2 件しかないため複製で埋めますが、複製は範囲や測定値には含めません。</translation>
    </message>
    <message>
        <source>You may not read it.</source>
        <translation>読み取り権限がありません。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>ファイルまたはフォルダーが存在しません。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>パスとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>No samples were found in it.</source>
        <translation>サンプルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>One sample cannot serve both calibration and evaluation.</source>
        <translation>1 件のサンプルをキャリブレーションと評価の両方には使えません。</translation>
    </message>
    <message>
        <source>Give more samples or separate evaluation data, or switch verification off.</source>
        <translation>サンプルを増やすか、評価データを別に指定するか、検証をオフにしてください。</translation>
    </message>
    <message>
        <source>The array does not hold plain numbers.</source>
        <translation>配列の内容が単純な数値ではありません。</translation>
    </message>
    <message>
        <source>Save integers or floating-point numbers.</source>
        <translation>整数または浮動小数点数で保存してください。</translation>
    </message>
    <message>
        <source>A sample of shape %1 is above the limit of %2 GiB.</source>
        <translation>形状 %1 のサンプルは、上限の %2 GiB を超えています。</translation>
    </message>
    <message>
        <source>Let the first axis count the samples.</source>
        <translation>最初の軸をサンプルの軸にしてください。</translation>
    </message>
    <message>
        <source>Check that it has not changed, and open it again.</source>
        <translation>変更されていないか確認し、開き直してください。</translation>
    </message>
    <message>
        <source>It has no column “%1”.</source>
        <translation>列「%1」がありません。</translation>
    </message>
    <message>
        <source>Give a column&apos;s number from 1, or its title. The first row is: %1</source>
        <translation>列の番号 (1 始まり) または見出しを指定してください。先頭行: %1</translation>
    </message>
    <message>
        <source>Column %1 holds no text.</source>
        <translation>列 %1 にテキストがありません。</translation>
    </message>
    <message>
        <source>Put the texts in a column titled “text”, or choose their column.</source>
        <translation>テキストを見出しが「text」の列に入れるか、列を指定してください。</translation>
    </message>
    <message>
        <source>This is text, but the model&apos;s inputs are not those of a text encoder: %1.</source>
        <translation>データはテキストですが、モデルの入力がテキストエンコーダーのものではありません: %1。</translation>
    </message>
    <message>
        <source>Give pictures, or an .npz file with one array for each input.</source>
        <translation>画像か、入力ごとに 1 つの配列を持つ .npz ファイルを指定してください。</translation>
    </message>
    <message>
        <source>This is text, but there is no tokenizer.json beside the model.</source>
        <translation>データはテキストですが、モデルと同じ場所に tokenizer.json がありません。</translation>
    </message>
    <message>
        <source>Copy it there, or save the token ids as an .npz file with one array for each input.</source>
        <translation>そこにコピーするか、トークン ID を、入力ごとに 1 つの配列を持つ .npz ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>The model fixes the length of a text and takes no attention mask, so padding is part of its input.</source>
        <translation>モデルはテキスト長が固定でアテンションマスクを受け取らないため、パディングも入力の一部になります。</translation>
    </message>
    <message>
        <source>Tokenize the text in Python, and save an .npz file with one array for each input: numpy.savez(&quot;samples.npz&quot;, **tokenizer(texts, padding=True, return_tensors=&quot;np&quot;))</source>
        <translation>Python でトークン化し、入力ごとに 1 つの配列を持つ .npz ファイルを保存してください: numpy.savez(&quot;samples.npz&quot;, **tokenizer(texts, padding=True, return_tensors=&quot;np&quot;))</translation>
    </message>
    <message>
        <source>The vocabulary lacks the token %1.</source>
        <translation>語彙にトークン %1 がありません。</translation>
    </message>
    <message>
        <source>Copy tokenizer.json again from the model&apos;s repository.</source>
        <translation>モデルのリポジトリから tokenizer.json をコピーし直してください。</translation>
    </message>
    <message>
        <source>QOperator form</source>
        <translation>QOperator 形式</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>QDQ form</source>
        <translation>QDQ 形式</translation>
    </message>
    <message>
        <source>This model is already quantized (%1).</source>
        <translation>このモデルは量子化済みです (%1)。</translation>
    </message>
    <message>
        <source>This model is already partly quantized (%1; integer weights in %2 of %3 layers).</source>
        <translation>このモデルは一部が量子化済みです (%1、%3 層中 %2 層の重みが整数)。</translation>
    </message>
    <message>
        <source>Quantize the float model that it was made from, or compare the two.</source>
        <translation>元の float モデルを量子化するか、2 つを比較してください。</translation>
    </message>
    <message>
        <source>The weights file “%1” lies outside the model&apos;s folder, so it is not read.</source>
        <translation>重みファイル「%1」はモデルのフォルダーの外にあるため、読み込みません。</translation>
    </message>
    <message>
        <source>Save the model again with its weights in the same folder.</source>
        <translation>重みが同じフォルダーに入るようにモデルを保存し直してください。</translation>
    </message>
    <message>
        <source>The weights file “%1” is missing.</source>
        <translation>重みファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>Copy it into the model&apos;s folder, and open the model again.</source>
        <translation>モデルのフォルダーにコピーして、モデルを開き直してください。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The weights file “%1” has %2 bytes, but the model needs at least %3.</source>
        <translation>重みファイル「%1」は %2 バイトですが、モデルには %3 バイト以上が必要です。</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>ダウンロードまたはエクスポートし直してください。</translation>
    </message>
    <message>
        <source>Export the model to ONNX first.</source>
        <translation>先にモデルを ONNX にエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>これは Git LFS のポインターで、モデル本体ではありません。</translation>
    </message>
    <message>
        <source>Run “git lfs pull” in its repository, or download the file directly.</source>
        <translation>リポジトリで「git lfs pull」を実行するか、ファイルを直接ダウンロードしてください。</translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint, not an ONNX model.</source>
        <translation>これは PyTorch のチェックポイントで、ONNX モデルではありません。</translation>
    </message>
    <message>
        <source>This is a zip archive, not a model.</source>
        <translation>これは zip アーカイブで、モデルではありません。</translation>
    </message>
    <message>
        <source>Unpack it and open the .onnx file.</source>
        <translation>展開して .onnx ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is a gzip archive, not a model.</source>
        <translation>これは gzip アーカイブで、モデルではありません。</translation>
    </message>
    <message>
        <source>This is a web page, not a model.</source>
        <translation>これは Web ページで、モデルではありません。</translation>
    </message>
    <message>
        <source>Download the file again through its raw or download link.</source>
        <translation>raw リンクまたはダウンロードリンクから、ファイルをダウンロードし直してください。</translation>
    </message>
    <message>
        <source>This file is in the %1 format, not ONNX.</source>
        <translation>このファイルは %1 形式で、ONNX ではありません。</translation>
    </message>
    <message>
        <source>Export it in smaller parts.</source>
        <translation>分割してエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes, which is the limit.</source>
        <translation>モデルのノード数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The model&apos;s graphs are nested more than %1 deep, which is the limit.</source>
        <translation>モデルのグラフの入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>The model file is damaged or incomplete.</source>
        <translation>モデルファイルが破損しているか、不完全です。</translation>
    </message>
    <message>
        <source>An ONNX file cannot be larger than 2 GiB.</source>
        <translation>ONNX ファイルは 2 GiB を超えられません。</translation>
    </message>
    <message>
        <source>Export the model with external weights, and open its small .onnx file.</source>
        <translation>重みを外部ファイルにしてエクスポートし、小さい方の .onnx ファイルを開いてください。</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of at least %2 bytes.</source>
        <translation>ファイルが途中で切れています。%2 バイト以上必要ですが、%1 バイトしかありません。</translation>
    </message>
    <message>
        <source>This is not an ONNX model.</source>
        <translation>ONNX モデルではありません。</translation>
    </message>
    <message>
        <source>Choose an .onnx file, or export the model to ONNX first.</source>
        <translation>.onnx ファイルを選択するか、先にモデルを ONNX にエクスポートしてください。</translation>
    </message>
    <message>
        <source>This weights file has changed since the model was opened.</source>
        <translation>この重みファイルは、モデルを開いた後に変更されています。</translation>
    </message>
    <message>
        <source>Open the model again.</source>
        <translation>モデルを開き直してください。</translation>
    </message>
    <message>
        <source>This weights file cannot be read: %1.</source>
        <translation>この重みファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation>読み取り権限があるか確認してください。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>これはフォルダーまたはデバイスで、ファイルではありません。</translation>
    </message>
    <message>
        <source>Choose the file itself.</source>
        <translation>ファイル自体を選択してください。</translation>
    </message>
    <message>
        <source>The file holds no graph.</source>
        <translation>ファイルにグラフがありません。</translation>
    </message>
    <message>
        <source>This file does not hold an ONNX tensor.</source>
        <translation>このファイルに ONNX テンソルは含まれていません。</translation>
    </message>
    <message>
        <source>Save the sample again, as a TensorProto or as a .npy file.</source>
        <translation>サンプルを TensorProto または .npy ファイルとして保存し直してください。</translation>
    </message>
    <message>
        <source>The source model reads this file, so it is not overwritten.</source>
        <translation>このファイルは元のモデルが参照しているため、上書きしません。</translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation>別の名前またはフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>The model holds more than 2 GiB outside the weights of its main graph.</source>
        <translation>メイングラフの重み以外のデータが 2 GiB を超えています。</translation>
    </message>
    <message>
        <source>Export it with its weights as initializers of the main graph.</source>
        <translation>重みをメイングラフの initializer としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>The ONNX checker rejects the model: %1</source>
        <translation>モデルが ONNX チェッカーを通りません: %1</translation>
    </message>
    <message>
        <source>The graph “%1” has a cycle, so it can be browsed but not run.</source>
        <translation>グラフ「%1」には循環があるため、閲覧はできますが実行はできません。</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n stored tensor(s) among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</source>
        <translation>
            <numerusform>ファイルの入力に、格納済みのテンソルが %Ln 個含まれています。これらは定数として扱われ、量子化モデルでは値を入力できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The values of the tensor “%1” do not fit its shape.</source>
        <translation>テンソル「%1」の値が形状と一致しません。</translation>
    </message>
    <message>
        <source>The tensor “%1” is beyond the limit of %2 GiB and %3 axes.</source>
        <translation>テンソル「%1」が上限 (%2 GiB、%3 軸) を超えています。</translation>
    </message>
    <message>
        <source>If the model is not really so large, download or export it again.</source>
        <translation>モデルが実際にはそれほど大きくない場合は、ダウンロードまたはエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The tensor “%1” has an unsupported type, number %2.</source>
        <translation>テンソル「%1」の型 (番号 %2) には対応していません。</translation>
    </message>
    <message>
        <source>Export the model with an older opset.</source>
        <translation>より古い opset でモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model&apos;s sparse tensors would fill more than %1 GiB, which is the limit.</source>
        <translation>モデルの疎テンソルを展開すると、上限の %1 GiB を超えます。</translation>
    </message>
    <message>
        <source>Export the model with dense weights.</source>
        <translation>重みを密テンソルにしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>A tensor&apos;s values do not fit the shape %1.</source>
        <translation>テンソルの値が形状 %1 と一致しません。</translation>
    </message>
    <message>
        <source>A tensor of %1 was read as %2.</source>
        <translation>%1 のテンソルが %2 として読み込まれました。</translation>
    </message>
    <message>
        <source>Values of the type %1 cannot be converted.</source>
        <translation>%1 型の値は変換できません。</translation>
    </message>
    <message numerus="yes">
        <source>Folded %n node(s) into the weights of the layer before.</source>
        <translation>
            <numerusform>%Ln ノードを直前の層の重みに統合しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n node(s) unfolded, since folding would change the results.</source>
        <translation>
            <numerusform>結果が変わるため、%Ln ノードは統合しませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s) of the model&apos;s own functions.</source>
        <translation>
            <numerusform>モデル内の関数の呼び出し %Ln 件をインライン展開しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph has a cycle, so it cannot be run.</source>
        <translation>グラフに循環があるため、実行できません。</translation>
    </message>
    <message>
        <source>Check that the model runs where it was made, and export it again.</source>
        <translation>作成元の環境でモデルが動作するか確認し、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Scan lost its batch axis in opset 9.</source>
        <translation>Scan のバッチ軸は opset 9 で廃止されました。</translation>
    </message>
    <message>
        <source>Converted the model from opset %1 to %2.</source>
        <translation>モデルを opset %1 から %2 に変換しました。</translation>
    </message>
    <message>
        <source>The %1 node “%2” cannot be converted from opset %3 to %4 (%5).</source>
        <translation>%1 ノード「%2」を opset %3 から %4 に変換できません (%5)。</translation>
    </message>
    <message>
        <source>Export the model with opset %1 or later.</source>
        <translation>opset %1 以降でモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 The model keeps its opset, which limits how finely it is quantized.</source>
        <translation>%1 モデルの opset は変更しないため、量子化の細かさが制限されます。</translation>
    </message>
    <message>
        <source>No trial data can be made for the input “%1” (%2).</source>
        <translation>入力「%1」(%2) の試行データを作成できません。</translation>
    </message>
    <message>
        <source>Give the model real samples.</source>
        <translation>実際のサンプルを指定してください。</translation>
    </message>
    <message>
        <source>The model uses 16-bit floats, so a float32 copy of it is quantized. Its inputs and outputs keep their types.</source>
        <translation>モデルが 16 ビット浮動小数点を使っているため、float32 に変換したコピーを量子化します。入出力の型は変わりません。</translation>
    </message>
    <message>
        <source>Its bias is computed at run time, so it cannot be stored as int32.</source>
        <translation>バイアスが実行時に計算されるため、int32 で格納できません。</translation>
    </message>
    <message>
        <source>Its weights are computed at run time, so its bias has no fixed scale.</source>
        <translation>重みが実行時に計算されるため、バイアスのスケールが定まりません。</translation>
    </message>
    <message>
        <source>Its bias differs from row to row, which the integer kernel cannot add.</source>
        <translation>バイアスが行ごとに異なるため、整数カーネルでは加算できません。</translation>
    </message>
    <message>
        <source>The rows of its table are too short to gain from integers.</source>
        <translation>テーブルの行が短く、整数化の効果がありません。</translation>
    </message>
    <message>
        <source>Quantize it anyway</source>
        <translation>それでも量子化する</translation>
    </message>
    <message>
        <source>It converts between float and integers in the model as it came.</source>
        <translation>元のモデルにある、float と整数の間の変換です。</translation>
    </message>
    <message>
        <source>It gives a constant.</source>
        <translation>定数を出力します。</translation>
    </message>
    <message>
        <source>The nodes in its body are decided one by one.</source>
        <translation>本体内のノードは個別に決定されます。</translation>
    </message>
    <message>
        <source>The model came quantized, and is left as it is.</source>
        <translation>モデルは量子化済みのため、そのままにします。</translation>
    </message>
    <message>
        <source>It gives %1 values, not float32 data.</source>
        <translation>float32 データではなく、%1 の値を出力します。</translation>
    </message>
    <message>
        <source>It computes with shapes, not with the model’s data.</source>
        <translation>モデルのデータではなく、形状を計算します。</translation>
    </message>
    <message>
        <source>The general settings keep it in float.</source>
        <translation>全体の設定により float のままです。</translation>
    </message>
    <message>
        <source>It is kept in float by the rule for %1.</source>
        <translation>%1 のルールにより float のままです。</translation>
    </message>
    <message>
        <source>It lies on the way from an attention mask to its Softmax. The mask’s huge values would leave no integer steps for the scores.</source>
        <translation>アテンションマスクから Softmax への経路上にあります。マスクの値が非常に大きく、スコアに使える整数の刻みが残りません。</translation>
    </message>
    <message>
        <source>A final %1 stays in float, so that small probabilities survive.</source>
        <translation>小さな確率を保つため、最後の %1 は float のままです。</translation>
    </message>
    <message>
        <source>Attention scores are scaled and normalized in float.</source>
        <translation>アテンションスコアのスケーリングと正規化は float で行います。</translation>
    </message>
    <message>
        <source>It comes after the last layer with weights, where float costs little and keeps the outputs exact.</source>
        <translation>重みを持つ最後の層より後にあります。ここでは float のコストが小さく、出力を正確に保てます。</translation>
    </message>
    <message>
        <source>Its alpha or beta is not 1, and could not be folded into constants.</source>
        <translation>alpha または beta が 1 ではなく、定数に統合できませんでした。</translation>
    </message>
    <message>
        <source>Its weights are computed at run time.</source>
        <translation>重みが実行時に計算されます。</translation>
    </message>
    <message>
        <source>It also gives the indices of the maxima, which the integer kernel does not.</source>
        <translation>最大値のインデックスも出力しますが、整数カーネルはこれに対応していません。</translation>
    </message>
    <message>
        <source>It calls a function, whose nodes are decided when a run has inlined it.</source>
        <translation>関数の呼び出しです。関数内のノードは、実行でインライン展開した後に決定されます。</translation>
    </message>
    <message>
        <source>%1 does not run the body of an If, Loop or Scan.</source>
        <translation>%1 は If、Loop、Scan の本体を実行できません。</translation>
    </message>
    <message>
        <source>It is not fused into %1: %2.</source>
        <translation>%1 には融合されません: %2。</translation>
    </message>
    <message>
        <source>No rule of %1 covers %2.</source>
        <translation>%1 には %2 に該当するルールがありません。</translation>
    </message>
    <message>
        <source>No rule of %1 covers %2 without calibration.</source>
        <translation>%1 には、キャリブレーションなしで %2 に使えるルールがありません。</translation>
    </message>
    <message>
        <source>Its quantized form needs opset %1, and the model could not be raised above %2.</source>
        <translation>量子化には opset %1 が必要ですが、モデルを %2 より上げられませんでした。</translation>
    </message>
    <message>
        <source>The settings ask for a scale for each channel, and %1 takes one scale for the weights of %2.</source>
        <translation>設定はチャンネル単位のスケールですが、%1 では %2 の重みのスケールは 1 つだけです。</translation>
    </message>
    <message>
        <source>Use one scale</source>
        <translation>スケールを 1 つにする</translation>
    </message>
    <message>
        <source>The weight range is set to %1, and %2 allows %3 here.</source>
        <translation>重みの範囲は %1 に設定されていますが、ここで %2 が許容するのは %3 です。</translation>
    </message>
    <message>
        <source>The activation range is set to %1, and %2 allows %3 here.</source>
        <translation>活性値の範囲は %1 に設定されていますが、ここで %2 が許容するのは %3 です。</translation>
    </message>
    <message>
        <source>Use the range %1</source>
        <translation>範囲 %1 を使用</translation>
    </message>
    <message>
        <source>Set the smallest scale to %1</source>
        <translation>最小スケールを %1 に設定</translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 needs at least %3 here.</source>
        <translation>最小スケールは %1 に設定されていますが、ここで %2 には %3 以上が必要です。</translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 allows at most %3 here.</source>
        <translation>最小スケールは %1 に設定されていますが、ここで %2 が許容するのは %3 以下です。</translation>
    </message>
    <message>
        <source>Its input is quantized as %1, and %2 takes %3 here.</source>
        <translation>入力は %1 で量子化されていますが、ここで %2 が受け付けるのは %3 です。</translation>
    </message>
    <message>
        <source>It passes %1 values on with their scale, by the rule “%2” of %3.</source>
        <translation>%3 のルール「%2」により、%1 の値をスケールごと引き継ぎます。</translation>
    </message>
    <message>
        <source>It runs on %1 values, by the rule “%2” of %3.</source>
        <translation>%3 のルール「%2」により、%1 の値で実行されます。</translation>
    </message>
    <message>
        <source>It runs on integers, with its input’s range found at run time.</source>
        <translation>整数で実行され、入力の範囲は実行時に求めます。</translation>
    </message>
    <message>
        <source>Its table is stored as integers, and the rows are given out in float.</source>
        <translation>テーブルは整数で格納し、行は float で出力します。</translation>
    </message>
    <message>
        <source>Its weights are stored as integers, and it computes in float.</source>
        <translation>重みは整数で格納し、計算は float で行います。</translation>
    </message>
    <message>
        <source>%1 has no fast integer kernel for this %2 in this mode, so its weights are stored as integers and it computes in float.</source>
        <translation>%1 には、このモードでこの %2 に使える高速な整数カーネルがないため、重みは整数で格納し、計算は float で行います。</translation>
    </message>
    <message>
        <source>It has no constant weights that %1 can quantize without calibration.</source>
        <translation>%1 がキャリブレーションなしで量子化できる定数の重みがありません。</translation>
    </message>
    <message>
        <source>The settings ask for %1-bit activations, and %2 takes %3 bits here.</source>
        <translation>設定は %1 ビットの活性値ですが、ここで %2 が受け付けるのは %3 ビットです。</translation>
    </message>
    <message>
        <source>Use %1 bits</source>
        <translation>%1 ビットを使用</translation>
    </message>
    <message>
        <source>Not fused: %1.</source>
        <translation>融合されません: %1。</translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation>整数カーネル</translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation>float 融合</translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation>認識のみ</translation>
    </message>
    <message>
        <source>Quantized reference pattern</source>
        <translation>量子化済み参照パターン</translation>
    </message>
    <message>
        <source>No float data</source>
        <translation>float データなし</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>float</translation>
    </message>
    <message>
        <source>16-bit activations</source>
        <translation>16 ビット活性値</translation>
    </message>
    <message>
        <source>Dynamic int8</source>
        <translation>動的 int8</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>%1 needs fixed shapes, and the input “%2” has an open dimension. Fix it before you deploy the model.</source>
        <translation>%1 には固定形状が必要ですが、入力「%2」に未確定の次元があります。デプロイ前に固定してください。</translation>
    </message>
    <message>
        <source>%1 does not run If, Loop or Scan, which this model has.</source>
        <translation>このモデルには If、Loop、Scan のいずれかがありますが、%1 では実行できません。</translation>
    </message>
    <message>
        <source>It is decided for each call, when a run has inlined the function.</source>
        <translation>実行で関数をインライン展開した後、呼び出しごとに決定されます。</translation>
    </message>
    <message>
        <source>It gives a constant or changes nothing, and is gone from the prepared model.</source>
        <translation>定数を出力するか何も変更しないため、準備後のモデルからは除かれています。</translation>
    </message>
    <message>
        <source>Nothing would be quantized: no node computes with float32 data.</source>
        <translation>量子化の対象がありません。float32 データを計算するノードがありません。</translation>
    </message>
    <message>
        <source>Nothing would be quantized.</source>
        <translation>量子化の対象がありません。</translation>
    </message>
    <message>
        <source>Change the settings that these reasons name, or choose another mode or backend.</source>
        <translation>理由に挙げられた設定を変更するか、別のモードまたはバックエンドを選択してください。</translation>
    </message>
    <message>
        <source>%1, or choose another backend.</source>
        <translation>「%1」を適用するか、別のバックエンドを選択してください。</translation>
    </message>
    <message>
        <source>the operator “%1”</source>
        <translation>演算子「%1」</translation>
    </message>
    <message>
        <source>the scope “%1”</source>
        <translation>スコープ「%1」</translation>
    </message>
    <message>
        <source>the name pattern “%1”</source>
        <translation>名前パターン「%1」</translation>
    </message>
    <message>
        <source>the node that writes “%1”</source>
        <translation>「%1」を出力するノード</translation>
    </message>
    <message>
        <source>The rule for %1 matches nothing in this model.</source>
        <translation>%1 のルールに該当するものが、このモデルにありません。</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>The layer before it gives float values.</source>
        <translation>直前の層が float の値を出力します。</translation>
    </message>
    <message>
        <source>The integer range %1 cannot enforce this %2’s bounds, so it runs in float after the integer kernel.</source>
        <translation>整数範囲 %1 ではこの %2 の上下限を適用できないため、整数カーネルの後に float で実行します。</translation>
    </message>
    <message>
        <source>It is part of a %1, which %2 runs best as a whole, in float.</source>
        <translation>%1 の一部です。%2 では、全体をまとめて float で実行するのが最適です。</translation>
    </message>
    <message>
        <source>In a transformer, residual and bias Adds stay in float, since their values hold outliers that 8 bits would flatten.</source>
        <translation>Transformer の残差とバイアスの Add は、8 ビットではつぶれる外れ値を含むため、float のままです。</translation>
    </message>
    <message>
        <source>Its inputs are float, so integers would only add a conversion and its error.</source>
        <translation>入力が float のため、整数化しても変換とその誤差が増えるだけです。</translation>
    </message>
    <message>
        <source>Only float operators read its result, so integers would only add error.</source>
        <translation>結果を読むのが float の演算子だけのため、整数化しても誤差が増えるだけです。</translation>
    </message>
    <message>
        <source>The float rewrites were not checked, because the model does not run on made-up inputs. Give samples or input shapes. %1</source>
        <translation>モデルがダミー入力では動作しないため、float での書き換えは検証していません。サンプルか入力形状を指定してください。%1</translation>
    </message>
    <message>
        <source>Static quantization needs calibration samples.</source>
        <translation>静的量子化にはキャリブレーションサンプルが必要です。</translation>
    </message>
    <message>
        <source>Give some, or choose the dynamic or the weights mode.</source>
        <translation>サンプルを指定するか、動的モードまたは重みのみモードを選択してください。</translation>
    </message>
    <message>
        <source>The search was stopped before it met the target with a safe margin. This is the closest model that it found.</source>
        <translation>十分な余裕をもって目標を満たす前に探索が停止しました。これは見つかった中で最も近いモデルです。</translation>
    </message>
    <message>
        <source>No model with integer layers met the target with a safe margin on calibration data. This is the closest.</source>
        <translation>整数の層を持つモデルで、キャリブレーションデータ上で十分な余裕をもって目標を満たすものはありませんでした。これが最も近いモデルです。</translation>
    </message>
    <message numerus="yes">
        <source>Met the target on calibration data by changing %n layer(s).</source>
        <translation>
            <numerusform>%Ln 層を変更し、キャリブレーションデータ上で目標を達成しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation>オフになっています。</translation>
    </message>
    <message>
        <source>Not used in this mode.</source>
        <translation>このモードでは使用しません。</translation>
    </message>
    <message>
        <source>The model has no place where it would help.</source>
        <translation>効果のある箇所がモデルにありません。</translation>
    </message>
    <message>
        <source>It needs calibration samples.</source>
        <translation>キャリブレーションサンプルが必要です。</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>モデルを準備中</translation>
    </message>
    <message>
        <source>Rounding the weights</source>
        <translation>重みを丸めています</translation>
    </message>
    <message>
        <source>Evening out the channels</source>
        <translation>チャンネルを均等化中</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>キャリブレーション中</translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation>範囲を選択中</translation>
    </message>
    <message>
        <source>Ranking the layers</source>
        <translation>層を順位付け中</translation>
    </message>
    <message>
        <source>Searching for a model that meets the target</source>
        <translation>目標を満たすモデルを探索中</translation>
    </message>
    <message>
        <source>Dropped: it lost %1 dB on calibration data.</source>
        <translation>不採用: キャリブレーションデータ上で %1 dB 悪化しました。</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n node(s) in float, in decode tails and where unlike ranges are joined.</source>
        <translation>
            <numerusform>末尾のデコード処理と、範囲の異なる値の結合箇所で、%Ln ノードを float のままにしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped: the full ranges did better on calibration data.</source>
        <translation>不採用: キャリブレーションデータ上では全範囲の方が良好でした。</translation>
    </message>
    <message>
        <source>The model&apos;s layers could not be run one at a time.</source>
        <translation>モデルの層を 1 つずつ実行できませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).</source>
        <translation>
            <numerusform>出力への影響で層を順位付けし、%Ln か所で演算精度を上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.</source>
        <translation>
            <numerusform>整数では遅くなる %Ln 層を float のままにしました。推定速度は fp32 の %1 倍です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least %1 calibration batches.</source>
        <translation>キャリブレーションのバッチが %1 個以上必要です。</translation>
    </message>
    <message>
        <source>The weight %1 is planned but is not a constant.</source>
        <translation>重み %1 は計画に含まれていますが、定数ではありません。</translation>
    </message>
    <message>
        <source>The model passes sequences or values of unknown type between its layers.</source>
        <translation>モデルの層の間で、シーケンスまたは型が不明な値が渡されています。</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation>一時フォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR to another folder.</source>
        <translation>空き容量を増やすか、TMPDIR を別のフォルダーに設定してください。</translation>
    </message>
    <message>
        <source>The model uses operators that ONNX Runtime does not have: %1.</source>
        <translation>モデルが ONNX Runtime にない演算子を使っています: %1。</translation>
    </message>
    <message>
        <source>Add the custom-operator library that provides them, in the window or with --custom-op-library.</source>
        <translation>これらを提供するカスタム演算子ライブラリを、ウィンドウまたは --custom-op-library で追加してください。</translation>
    </message>
    <message>
        <source>The model&apos;s opset is not one that ONNX Runtime %1 runs.</source>
        <translation>モデルの opset は ONNX Runtime %1 では実行できません。</translation>
    </message>
    <message>
        <source>Export the model with an opset from 13 to 21.</source>
        <translation>opset 13～21 でモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime がモデルを読み込めません: %1</translation>
    </message>
    <message>
        <source>Export the model in float32, with an opset from 13 to 21.</source>
        <translation>float32、opset 13～21 でモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model failed to run: %1</source>
        <translation>モデルの実行に失敗しました: %1</translation>
    </message>
    <message>
        <source>Check that the data has the shapes, types and values that the model expects.</source>
        <translation>データの形状、型、値がモデルの想定どおりか確認してください。</translation>
    </message>
    <message>
        <source>This custom-operator library cannot be loaded: %1</source>
        <translation>このカスタム演算子ライブラリを読み込めません: %1</translation>
    </message>
    <message>
        <source>Choose a library that exports RegisterCustomOps and was built for ONNX Runtime %1 or earlier.</source>
        <translation>RegisterCustomOps をエクスポートし、ONNX Runtime %1 以前向けにビルドされたライブラリを選択してください。</translation>
    </message>
    <message>
        <source>There is no data for the input “%1”.</source>
        <translation>入力「%1」のデータがありません。</translation>
    </message>
    <message>
        <source>Give an .npz file with an array for each input.</source>
        <translation>入力ごとに配列を持つ .npz ファイルを指定してください。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>誤差なし</translation>
    </message>
    <message>
        <source>SQNR sets the signal against the error, and higher is better: at 40 dB the error is a hundredth of the signal, and at 20 dB a tenth.</source>
        <translation>SQNR は誤差に対する信号の比で、高いほど良好です。誤差は 40 dB で信号の 100 分の 1、20 dB で 10 分の 1 です。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>1 means that both models&apos; values point the same way.</source>
        <translation>1 は、両モデルの値の向きが同じであることを示します。</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>The layer is quantized, but the runtime computed it in float.</source>
        <translation>この層は量子化されていますが、ランタイムは float で計算しました。</translation>
    </message>
    <message>
        <source>With only this layer quantized, the outputs&apos; SQNR would be %1.</source>
        <translation>この層だけを量子化した場合、出力の SQNR は %1 になります。</translation>
    </message>
    <message>
        <source>The layer&apos;s place in the network.</source>
        <translation>ネットワーク内での層の位置です。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>実行形式</translation>
    </message>
    <message>
        <source>Whether the runtime really made an integer kernel of it, read back from the optimized graph.</source>
        <translation>ランタイムが実際に整数カーネルにしたかどうかを、最適化後のグラフで確認した結果です。</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>クリップ率</translation>
    </message>
    <message>
        <source>The share of the fp32 values that lie outside the integer range.</source>
        <translation>fp32 の値のうち、整数範囲の外にあるものの割合です。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>The real size of one integer step.</source>
        <translation>整数の 1 刻みに相当する実数の大きさです。</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>ゼロ点</translation>
    </message>
    <message>
        <source>The integer that stands for zero.</source>
        <translation>0 を表す整数です。</translation>
    </message>
    <message>
        <source>Calibration samples: %1</source>
        <translation>キャリブレーションサンプル: %1</translation>
    </message>
    <message>
        <source>Comparison with another model</source>
        <translation>別のモデルとの比較</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>ルール %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>The arrow marks the run whose results are on show.</source>
        <translation>矢印は、結果を表示中の実行を示します。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) changed</source>
        <translation>
            <numerusform>%Ln 層を変更</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 the speed of fp32, by estimate</source>
        <translation>推定速度は fp32 の %1</translation>
    </message>
    <message>
        <source>The result was not checked</source>
        <translation>結果は未検証です</translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation>目標を達成しました</translation>
    </message>
    <message>
        <source>The search was stopped before the target was met</source>
        <translation>目標を達成する前に探索が停止しました</translation>
    </message>
    <message>
        <source>The target cannot be met with these settings and this time</source>
        <translation>この設定と時間では目標を達成できません</translation>
    </message>
    <message>
        <source>The target is missed on the evaluation samples</source>
        <translation>評価サンプルでは目標に届きませんでした</translation>
    </message>
    <message>
        <source>The target may be met, but the check was inconclusive</source>
        <translation>目標を達成した可能性はありますが、検証では判定できませんでした</translation>
    </message>
    <message>
        <source>The closest was kept. On calibration data: %1</source>
        <translation>最も近い候補を採用しました。キャリブレーションデータ上: %1</translation>
    </message>
    <message>
        <source>Chosen, on calibration data: %1</source>
        <translation>採用した候補 (キャリブレーションデータ上): %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>The model that these results came from has moved or changed.</source>
        <translation>この結果の元になったモデルは、移動または変更されています。</translation>
    </message>
    <message>
        <source>The plots and the report work without it. Drop it here to see its graph too.</source>
        <translation>モデルがなくてもプロットとレポートは使えます。グラフも見るには、モデルをここにドロップしてください。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>開始中</translation>
    </message>
    <message>
        <source>Reading the graph</source>
        <translation>グラフを読み込み中</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>グラフをレイアウト中</translation>
    </message>
    <message>
        <source>Collapsed scope</source>
        <translation>折りたたまれたスコープ</translation>
    </message>
    <message>
        <source>dyn.</source>
        <comment>dynamic</comment>
        <translation>動的</translation>
    </message>
    <message>
        <source>Precision in this run</source>
        <translation>この実行の演算精度</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>None or unknown</source>
        <translation>なし・不明</translation>
    </message>
    <message>
        <source>%1 (SQNR)</source>
        <translation>%1 (SQNR)</translation>
    </message>
    <message>
        <source>None or not measured</source>
        <translation>なし・未測定</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>融合候補</translation>
    </message>
    <message>
        <source>Custom operator</source>
        <translation>カスタム演算子</translation>
    </message>
    <message>
        <source>Folded Q/DQ</source>
        <translation>まとめた Q/DQ</translation>
    </message>
    <message>
        <source>Planned precision</source>
        <translation>計画上の演算精度</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>重みのサイズ</translation>
    </message>
    <message>
        <source>Error added</source>
        <translation>単独の誤差</translation>
    </message>
    <message>
        <source>Error accumulated</source>
        <translation>累積誤差</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>パート %1 / %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>この画像を作成するにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Export it as SVG or PDF.</source>
        <translation>SVG または PDF でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Model graph</source>
        <translation>モデルのグラフ</translation>
    </message>
    <message>
        <source>The graph cannot be written in this format.</source>
        <translation>この形式ではグラフを書き出せません。</translation>
    </message>
    <message>
        <source>End the name in .svg, .png or .pdf.</source>
        <translation>拡張子を .svg、.png、.pdf のいずれかにしてください。</translation>
    </message>
    <message>
        <source>This graph is too large to be read in one PNG.</source>
        <translation>グラフが大きすぎて、1 枚の PNG では判読できません。</translation>
    </message>
    <message>
        <source>The graph fits into a PNG only at %1 of its size, so its text is less sharp. SVG and PDF keep it sharp.</source>
        <translation>PNG に収めるためグラフを %1 に縮小したので、文字が不鮮明になります。SVG と PDF では鮮明なままです。</translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation>グラフをエクスポート中</translation>
    </message>
    <message>
        <source>A custom operator of the domain %1.</source>
        <translation>ドメイン %1 のカスタム演算子です。</translation>
    </message>
    <message>
        <source>An input of this graph.</source>
        <translation>このグラフの入力です。</translation>
    </message>
    <message>
        <source>An output of this graph.</source>
        <translation>このグラフの出力です。</translation>
    </message>
    <message>
        <source>It comes from outside this graph.</source>
        <translation>このグラフの外から来る値です。</translation>
    </message>
    <message>
        <source>It is %1 on the way, through folded Q/DQ nodes.</source>
        <translation>途中、まとめられた Q/DQ ノードを通って %1 になります。</translation>
    </message>
    <message>
        <source>It is read inside a body of the node.</source>
        <translation>ノードの本体内で参照されます。</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MAC</translation>
    </message>
    <message>
        <source>%1 parameter (%2)</source>
        <translation>%1 パラメータ (%2)</translation>
    </message>
    <message>
        <source>%1 parameters (%2)</source>
        <translation>%1 パラメータ (%2)</translation>
    </message>
    <message>
        <source>%1 parameters (%2), %3 MACs</source>
        <translation>%1 パラメータ (%2)、%3 MAC</translation>
    </message>
    <message>
        <source>Double-click or press Enter to open it.</source>
        <translation>ダブルクリックまたは Enter キーで開きます。</translation>
    </message>
    <message>
        <source>Exporting the tensor</source>
        <translation>テンソルをエクスポート中</translation>
    </message>
    <message>
        <source>%1 … (%2 in all)</source>
        <translation>%1 … (全 %2 個)</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>These figures were not kept for this layer.</source>
        <translation>この層では、これらの数値は保存されていません。</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>Channels %1 to %2</source>
        <translation>チャンネル %1～%2</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>There are no figures for the channels of this value.</source>
        <translation>この値にはチャンネル別の数値がありません。</translation>
    </message>
    <message>
        <source>SQNR along the network</source>
        <translation>ネットワーク内の SQNR の推移</translation>
    </message>
    <message>
        <source>The layers were not compared.</source>
        <translation>層は比較されていません。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Clipping range</source>
        <translation>クリップ範囲</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Channel ranges</source>
        <translation>チャンネル別の範囲</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>A plot cannot be saved in this format.</source>
        <translation>この形式ではプロットを保存できません。</translation>
    </message>
    <message>
        <source>End the name with .png, .svg, .pdf or .csv.</source>
        <translation>拡張子を .png、.svg、.pdf、.csv のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Size (kB)</source>
        <translation>サイズ (kB)</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>サイズ (MB)</translation>
    </message>
    <message>
        <source>%1 of %2 agree where the margin is %3</source>
        <translation>マージン %3 では %2 件中 %1 件が一致</translation>
    </message>
    <message>
        <source>Agreement by confidence</source>
        <translation>確信度別の一致率</translation>
    </message>
    <message>
        <source>fp32&apos;s lead over its second class</source>
        <translation>fp32 での 2 位のクラスとの差</translation>
    </message>
    <message>
        <source>This output holds no classes.</source>
        <translation>この出力にはクラスがありません。</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>演算子別の時間</translation>
    </message>
    <message>
        <source>Time for one inference (ms)</source>
        <translation>推論 1 回の時間 (ms)</translation>
    </message>
    <message>
        <source>The operators were not timed.</source>
        <translation>演算子の時間は計測されていません。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>その他 %1 件</translation>
    </message>
    <message>
        <source>Where the bytes went</source>
        <translation>サイズの内訳</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>The files were not broken down.</source>
        <translation>ファイルの内訳は集計されていません。</translation>
    </message>
    <message>
        <source>Speed (× fp32)</source>
        <translation>速度 (対 fp32)</translation>
    </message>
    <message>
        <source>Estimated speed (× fp32)</source>
        <translation>推定速度 (対 fp32)</translation>
    </message>
    <message>
        <source>Parity against size</source>
        <translation>パリティとサイズ</translation>
    </message>
    <message>
        <source>Parity against speed</source>
        <translation>パリティと速度</translation>
    </message>
    <message>
        <source>Meets the target</source>
        <translation>目標達成</translation>
    </message>
    <message>
        <source>Misses it</source>
        <translation>目標未達</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>まだ何も測定されていません。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>バックエンド</translation>
    </message>
    <message>
        <source>Where the model will run. It decides which operators go to integers, and in what form. The default, ort-cpu, is ONNX Runtime on any x86 processor.</source>
        <translation>モデルの実行環境です。どの演算子をどの形式で整数化するかが決まります。既定の ort-cpu は、任意の x86 プロセッサ上の ONNX Runtime です。</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>Choose a Backend File</source>
        <translation>バックエンドファイルを選択</translation>
    </message>
    <message>
        <source>Backend files (*.json)</source>
        <translation>バックエンドファイル (*.json)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Input: %1 %2, from %3 to %4</source>
        <translation>入力: %1 %2、%3～%4</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>%1～%2 の数値を入力してください。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>%1～%2 の整数を入力してください。</translation>
    </message>
    <message>
        <source>Type one number, or three with commas between them.</source>
        <translation>数値を 1 つ、またはカンマ区切りで 3 つ入力してください。</translation>
    </message>
    <message>
        <source>Type the width and the height, such as 320x240.</source>
        <translation>幅と高さを入力してください (例: 320x240)。</translation>
    </message>
    <message>
        <source>Type the lowest and the highest integer, such as 0..127.</source>
        <translation>最小と最大の整数を入力してください (例: 0..127)。</translation>
    </message>
    <message>
        <source>Type the lowest and the highest value, such as -2.5..6.</source>
        <translation>最小値と最大値を入力してください (例: -2.5..6)。</translation>
    </message>
    <message>
        <source>%1  ·  alone: %2  ·  clipped: %3</source>
        <translation>%1  ·  単独: %2  ·  クリップ: %3</translation>
    </message>
    <message>
        <source>%1  ·  alone: %2</source>
        <translation>%1  ·  単独: %2</translation>
    </message>
    <message>
        <source>The layers that add the most error</source>
        <translation>誤差を最も多く生む層</translation>
    </message>
    <message>
        <source>How each layer&apos;s values are spread in both models, with counts on a logarithmic scale. Where a layer has a fixed range, values in the shaded parts are clipped.</source>
        <translation>両モデルでの各層の値の分布です。度数は対数目盛です。範囲が固定の層では、網掛け部分の値がクリップされます。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Error through the layers</source>
        <translation>層ごとの誤差の推移</translation>
    </message>
    <message>
        <source>Patterns quantized and fused</source>
        <translation>量子化・融合されたパターン</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates run in integer kernels, as read back from the runtime&apos;s optimized graph.</source>
        <translation>ランタイムの最適化後のグラフで確認したところ、積和演算の %1 が整数カーネルで実行されます。</translation>
    </message>
    <message>
        <source>These are as planned. What the runtime makes of them was not checked.</source>
        <translation>これらは計画上の内容です。ランタイムでの実際の扱いは未検証です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Integer kernels</source>
        <translation>整数カーネル</translation>
    </message>
    <message>
        <source>What stayed in float, and why</source>
        <translation>float のままの部分とその理由</translation>
    </message>
    <message>
        <source>Every node that computes on float data was quantized.</source>
        <translation>float データを計算するノードは、すべて量子化されました。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>MAC 比率</translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation>すべての層</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Accum.</source>
        <comment>short for accumulated</comment>
        <translation>累積</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>クラス %1</translation>
    </message>
    <message>
        <source>fp32: %1</source>
        <translation>fp32: %1</translation>
    </message>
    <message>
        <source>SQNR of each channel of %1</source>
        <translation>%1 のチャンネル別 SQNR</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation>Top-5 重複率</translation>
    </message>
    <message>
        <source>Held no numbers to compare</source>
        <translation>比較できる数値なし</translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation>速度とサイズ</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>ファイルサイズ</translation>
    </message>
    <message>
        <source>The models were not timed.</source>
        <translation>モデルの時間は計測されていません。</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1、%2 バイト</translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation>%1 (キャリブレーションデータから取り分け)</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>フィンガープリント %1</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>キャリブレーションデータ</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>評価データ</translation>
    </message>
    <message>
        <source>Settings chosen by looking at those runs may flatter this result.</source>
        <translation>それらの実行を見て設定を選んだ場合、この結果は実際より良く見えることがあります。</translation>
    </message>
    <message>
        <source>Earlier runs on this evaluation data</source>
        <translation>この評価データでの過去の実行</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 UTC, taking %2</source>
        <translation>%1 UTC、所要時間 %2</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Repeating this run</source>
        <translation>この実行の再現</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>float モデル</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>量子化モデル</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Quantization report: %1</source>
        <translation>量子化レポート: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>Model comparison report</source>
        <translation>モデル比較レポート</translation>
    </message>
    <message>
        <source>Quantization report</source>
        <translation>量子化レポート</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>比較対象: %1</translation>
    </message>
    <message>
        <source>Mode: %1  ·  Preset: %2  ·  Target: %3</source>
        <translation>モード: %1  ·  プリセット: %2  ·  ターゲット: %3</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 信頼区間: %1</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>No threshold was checked. This report says nothing of how closely the quantized model follows the float model.</source>
        <translation>しきい値は検証されていません。このレポートは、量子化モデルが float モデルにどれだけ近いかを示すものではありません。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検証項目</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Main findings</source>
        <translation>主な所見</translation>
    </message>
    <message numerus="yes">
        <source>The next page has %n more finding(s).</source>
        <translation>
            <numerusform>次のページに、ほか %Ln 件の所見があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>How to read these figures</source>
        <translation>数値の見方</translation>
    </message>
    <message>
        <source>Top-1 agreement is how often both choose the same class. Its interval says where the true rate probably lies, given the number of samples.</source>
        <translation>Top-1 決定一致率は、両モデルが同じクラスを選ぶ割合です。信頼区間は、サンプル数を踏まえて真の割合があると考えられる範囲を示します。</translation>
    </message>
    <message>
        <source>SQNR sets the size of the values against the size of their error. Higher is better: at 20 dB the error is a tenth of the values, and at 40 dB a hundredth.</source>
        <translation>SQNR は誤差の大きさに対する値の大きさの比で、高いほど良好です。誤差は 20 dB で値の 10 分の 1、40 dB で 100 分の 1 です。</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>確認者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation>
            <numerusform>%1 サンプル</numerusform>
        </translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>その他の所見</translation>
    </message>
    <message>
        <source>These samples lie in several folders.</source>
        <translation>サンプルが複数のフォルダーに分かれています。</translation>
    </message>
    <message>
        <source>Drop one folder or file to calibrate on, and at most one more to verify on.</source>
        <translation>キャリブレーション用のフォルダーまたはファイルを 1 つ、必要なら検証用をもう 1 つドロップしてください。</translation>
    </message>
    <message>
        <source>Calibration data: %1.</source>
        <translation>キャリブレーションデータ: %1。</translation>
    </message>
    <message>
        <source>Evaluation data: %1.</source>
        <translation>評価データ: %1。</translation>
    </message>
    <message>
        <source>Labels: %1.</source>
        <translation>ラベル: %1。</translation>
    </message>
    <message>
        <source>Class names: %1.</source>
        <translation>クラス名: %1。</translation>
    </message>
    <message>
        <source>Backend: %1, which reloads when you save it.</source>
        <translation>バックエンド: %1 (保存すると再読み込みされます)。</translation>
    </message>
    <message>
        <source>It may have been moved or renamed. Find it with Open.</source>
        <translation>移動されたか、名前が変更された可能性があります。「開く」で探してください。</translation>
    </message>
    <message>
        <source>QuantLens cannot open this kind of file.</source>
        <translation>この種類のファイルは QuantLens では開けません。</translation>
    </message>
    <message>
        <source>Drop a .onnx model, a folder of pictures, a .npy, .npz or text file, labels, a recipe, a backend file or a bundle. Export other kinds of model to ONNX first.</source>
        <translation>.onnx モデル、画像フォルダー、.npy / .npz / テキストファイル、ラベル、レシピ、バックエンドファイル、バンドルをドロップしてください。ほかの形式のモデルは、先に ONNX にエクスポートしてください。</translation>
    </message>
    <message>
        <source>The bundle is saved in %1.</source>
        <translation>バンドルを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>The bundles are saved in %1.</source>
        <translation>バンドルを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを作成中</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>レポートを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Open PDF</source>
        <translation>PDF を開く</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>ファイルを読み込み中</translation>
    </message>
    <message>
        <source>Drop samples to compare this model with %1.</source>
        <translation>このモデルを %1 と比較するには、サンプルをドロップしてください。</translation>
    </message>
    <message>
        <source>Show Nodes</source>
        <translation>ノードを表示</translation>
    </message>
    <message>
        <source>Use the Recipe&apos;s Library…</source>
        <translation>レシピのライブラリを使用…</translation>
    </message>
    <message>
        <source>Load Library…</source>
        <translation>ライブラリを読み込む…</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks these operators: %1.</source>
        <translation>次の演算子は ONNX Runtime にありません: %1。</translation>
    </message>
    <message>
        <source>You can browse the model. To quantize it, load the library that provides them.</source>
        <translation>モデルの閲覧はできます。量子化するには、これらを提供するライブラリを読み込んでください。</translation>
    </message>
    <message>
        <source>QuantLens ended before your settings for %1 were saved.</source>
        <translation>%1 の設定が保存される前に QuantLens が終了しました。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>オプション %1 はありません。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 は値を取りません。</translation>
    </message>
    <message>
        <source>%1 needs a value: %1 %2.</source>
        <translation>%1 には値が必要です: %1 %2。</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 が異なる値で 2 回指定されています。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 は必須です。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2～%3 の数値を指定します。「%4」は使えません。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2～%3 の整数を指定します。「%4」は使えません。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>Check any quantized model against its float original.</source>
        <translation>任意の量子化モデルを、元の float モデルと比較して検証します。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Keep the comparison as a bundle in this folder.</source>
        <translation>比較結果をバンドルとしてこのフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>%1 (about %2 s left)</source>
        <translation>%1 (残り約 %2 秒)</translation>
    </message>
    <message>
        <source>%1 It may be repeated.</source>
        <translation>%1 複数回指定できます。</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>終了ステータス</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了。</translation>
    </message>
    <message>
        <source>An error.</source>
        <translation>エラー。</translation>
    </message>
    <message>
        <source>Wrong usage.</source>
        <translation>使い方の誤り。</translation>
    </message>
    <message>
        <source>Parity failed or was inconclusive. The bundle is still written.</source>
        <translation>パリティが不合格または判定不能。バンドルは書き出されます。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Print one JSON document on standard output, for errors too.</source>
        <translation>エラー時も含め、標準出力に JSON 文書を 1 つ出力します。</translation>
    </message>
    <message>
        <source>The language of messages and the report; the system&apos;s by default.</source>
        <translation>メッセージとレポートの言語。既定はシステムの言語です。</translation>
    </message>
    <message>
        <source>Print the log on standard error.</source>
        <translation>ログを標準エラー出力に出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Open the window with models, data, recipes or bundles.</source>
        <translation>モデル、データ、レシピ、バンドルをウィンドウで開きます。</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>コマンドのオプションを表示します。</translation>
    </message>
    <message>
        <source>Show the versions of QuantLens and its libraries.</source>
        <translation>QuantLens とライブラリのバージョンを表示します。</translation>
    </message>
    <message>
        <source>QuantLens browses ONNX models, quantizes them to int8, and shows what that changed.</source>
        <translation>QuantLens は ONNX モデルを閲覧し、int8 に量子化して、その変化を示します。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成元</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>計算コスト</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Such as %1: %2</source>
        <translation>%1 など: %2</translation>
    </message>
    <message>
        <source>Provisional plan (%1)</source>
        <translation>暫定の計画 (%1)</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Patterns for %1</source>
        <translation>%1 のパターン</translation>
    </message>
    <message>
        <source>The graph cannot be written over the model.</source>
        <translation>グラフでモデルを上書きすることはできません。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Draw the fully expanded graph, as .svg, .png or .pdf.</source>
        <translation>すべて展開したグラフを .svg、.png、.pdf のいずれかで描画します。</translation>
    </message>
    <message>
        <source>Print a model&apos;s summary, fusable patterns and plan, without reading its weights.</source>
        <translation>重みを読み込まずに、モデルの概要、融合可能なパターン、計画を出力します。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>引数「%1」は余分です。</translation>
    </message>
    <message>
        <source>See “%1”.</source>
        <translation>「%1」を参照してください。</translation>
    </message>
    <message>
        <source>There is no command or file “%1”.</source>
        <translation>「%1」というコマンドまたはファイルはありません。</translation>
    </message>
    <message>
        <source>%1 must follow a command that takes it.</source>
        <translation>%1 は、対応するコマンドの後に指定してください。</translation>
    </message>
    <message>
        <source>The window needs a display, and there is none.</source>
        <translation>ウィンドウの表示に必要なディスプレイがありません。</translation>
    </message>
    <message>
        <source>These commands work without one: %1.</source>
        <translation>次のコマンドはディスプレイなしで使えます: %1。</translation>
    </message>
    <message>
        <source>--%1 cannot be checked while verification is off.</source>
        <translation>--%1 は、検証がオフの間は確認できません。</translation>
    </message>
    <message>
        <source>Leave out the threshold, or switch verification on.</source>
        <translation>しきい値を外すか、検証をオンにしてください。</translation>
    </message>
    <message>
        <source>--%1 cannot be checked without data.</source>
        <translation>--%1 はデータなしでは検証できません。</translation>
    </message>
    <message>
        <source>Add --evaluation DATA.</source>
        <translation>--evaluation DATA を追加してください。</translation>
    </message>
    <message>
        <source>Quantize a model, check it against the original, and write a bundle.</source>
        <translation>モデルを量子化し、元のモデルと比較検証して、バンドルを書き出します。</translation>
    </message>
    <message>
        <source>The folder for the bundle. Required.</source>
        <translation>バンドルの出力フォルダー。必須です。</translation>
    </message>
    <message>
        <source>Take every setting from a recipe. Other options override it.</source>
        <translation>すべての設定をレシピから読み込みます。ほかのオプションが優先されます。</translation>
    </message>
    <message>
        <source>Samples to find the ranges on: a folder of images or arrays, a .npy or .npz file, or text.</source>
        <translation>範囲を求めるためのサンプル: 画像や配列のフォルダー、.npy / .npz ファイル、またはテキスト。</translation>
    </message>
    <message>
        <source>Samples to judge the result on. Nothing is tuned on them.</source>
        <translation>結果を判定するためのサンプル。調整には一切使いません。</translation>
    </message>
    <message>
        <source>The name of each class, in the model&apos;s order.</source>
        <translation>各クラスの名前 (モデルのクラス順)。</translation>
    </message>
    <message>
        <source>The column of a CSV or TSV file that holds the text, by title or number.</source>
        <translation>CSV / TSV ファイルでテキストがある列 (見出しまたは番号)。</translation>
    </message>
    <message>
        <source>Sizes for an input that leaves them open, such as input=1,3,224,224.</source>
        <translation>サイズが未確定の入力に与えるサイズ (例: input=1,3,224,224)。</translation>
    </message>
    <message>
        <source>The deployment target: a backend file, or one of %1. The first is the default.</source>
        <translation>デプロイ先: バックエンドファイル、または %1 のいずれか。既定は最初のものです。</translation>
    </message>
    <message>
        <source>How ranges are chosen, in place of the preset&apos;s way.</source>
        <translation>範囲の決め方。プリセットの方法の代わりに使います。</translation>
    </message>
    <message>
        <source>Keep the nodes whose names match in float, such as &apos;/head/*&apos;.</source>
        <translation>名前が一致するノードを float のままにします (例: &apos;/head/*&apos;)。</translation>
    </message>
    <message>
        <source>Load an ONNX Runtime operator library. It is native code: name only one that you trust.</source>
        <translation>ONNX Runtime の演算子ライブラリを読み込みます。ネイティブコードのため、信頼できるものだけを指定してください。</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. The model is the same at any count.</source>
        <translation>使用するコア数。既定はすべてです。コア数によらず同じモデルになります。</translation>
    </message>
    <message>
        <source>--%1 takes one number, or three with commas, not “%2”.</source>
        <translation>--%1 には数値を 1 つ、またはカンマ区切りで 3 つ指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>Pixels are divided by --std, so it cannot be zero.</source>
        <translation>画素値を --std で割るため、0 は指定できません。</translation>
    </message>
    <message>
        <source>--input-shape takes a name and sizes, as in input=1,3,224,224, not “%1”.</source>
        <translation>--input-shape には input=1,3,224,224 のように名前とサイズを指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A common preparation: %1.</source>
        <translation>一般的な前処理: %1。</translation>
    </message>
    <message>
        <source>Subtracted from each pixel, on the 0..255 scale.</source>
        <translation>各画素から引く値 (0..255 の尺度)。</translation>
    </message>
    <message>
        <source>Divides each pixel after that, on the 0..255 scale.</source>
        <translation>その後に各画素を割る値 (0..255 の尺度)。</translation>
    </message>
    <message>
        <source>The order that the model expects.</source>
        <translation>モデルが想定する順序。</translation>
    </message>
    <message>
        <source>The size, where the model leaves it open.</source>
        <translation>モデルで未確定の場合のサイズ。</translation>
    </message>
    <message>
        <source>How a picture is brought to that size.</source>
        <translation>画像をそのサイズに合わせる方法。</translation>
    </message>
    <message>
        <source>The largest error of any output value.</source>
        <translation>全出力値の最大誤差。</translation>
    </message>
    <message>
        <source>The mean error over all output values.</source>
        <translation>全出力値の平均誤差。</translation>
    </message>
    <message>
        <source>Speed over the float model on this computer.</source>
        <translation>このコンピューターでの、float モデルに対する速度比。</translation>
    </message>
    <message>
        <source>No model is named.</source>
        <translation>モデルが指定されていません。</translation>
    </message>
    <message>
        <source>Give its path, or a recipe that names one.</source>
        <translation>モデルのパスか、モデルを指定したレシピを渡してください。</translation>
    </message>
    <message>
        <source>Where to write the report. Required.</source>
        <translation>レポートの出力先。必須です。</translation>
    </message>
    <message>
        <source>Print a bundle as a PDF report, without the models or the data.</source>
        <translation>モデルやデータなしで、バンドルを PDF レポートに出力します。</translation>
    </message>
    <message>
        <source>The report&apos;s paper size. The default is A4.</source>
        <translation>レポートの用紙サイズ。既定は A4 です。</translation>
    </message>
    <message>
        <source>This is not a PDF file, so the report does not replace it.</source>
        <translation>PDF ファイルではないため、レポートで置き換えません。</translation>
    </message>
    <message>
        <source>Give the report another name.</source>
        <translation>レポートに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Inside the bundle, the report&apos;s name must end in .pdf.</source>
        <translation>バンドル内では、レポート名の末尾は .pdf である必要があります。</translation>
    </message>
    <message>
        <source>The report&apos;s folder is missing or cannot be written to.</source>
        <translation>レポートのフォルダーが存在しないか、書き込めません。</translation>
    </message>
    <message>
        <source>Create the folder, or choose another.</source>
        <translation>フォルダーを作成するか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>How many samples the layers are compared on: 32 by default, 0 for none.</source>
        <translation>層の比較に使うサンプル数。既定は 32 で、0 なら比較しません。</translation>
    </message>
    <message>
        <source>Write the PDF report too.</source>
        <translation>PDF レポートも書き出します。</translation>
    </message>
    <message>
        <source>%1 for evaluation</source>
        <translation>評価用 %1</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates</source>
        <translation>積和演算の %1</translation>
    </message>
    <message>
        <source>More notes in the report and the window: %1.</source>
        <translation>レポートとウィンドウで確認できるその他の注記: %1 件。</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>The layers were not compared, because in a model of this size that takes several times its size in memory. On the command line, --layer-samples asks for it.</source>
        <translation>この規模のモデルではサイズの数倍のメモリが必要になるため、層は比較していません。コマンドラインでは --layer-samples で比較を指定できます。</translation>
    </message>
    <message>
        <source>The float rewrites were not checked, because the model draws random numbers.</source>
        <translation>モデルが乱数を使うため、float の書き換えは検証していません。</translation>
    </message>
    <message>
        <source>Single operators were not timed, because ONNX Runtime takes long to load a graph of this many nodes.</source>
        <translation>これほどノードの多いグラフは ONNX Runtime での読み込みに時間がかかるため、演算子ごとの時間は測定していません。</translation>
    </message>
    <message>
        <source>Verification was switched off. The quantized model loads, but its outputs were not compared with the float model&apos;s.</source>
        <translation>検証はオフです。量子化モデルは読み込めますが、出力を float モデルと比較していません。</translation>
    </message>
    <message>
        <source>The float model runs, but the quantized one does not: %1</source>
        <translation>float モデルは動作しますが、量子化モデルは動作しません: %1</translation>
    </message>
    <message>
        <source>Try another mode or backend, and please report this, with the log.</source>
        <translation>別のモードまたはバックエンドを試し、ログを添えて報告してください。</translation>
    </message>
    <message>
        <source>the runtime mishandles an integer %1 with %2</source>
        <translation>ランタイムが %2 の整数 %1 を正しく処理できません</translation>
    </message>
    <message>
        <source>An exception names at least one attribute.</source>
        <translation>例外には属性を 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>This file exists already, and QuantLens did not write it or it was changed since.</source>
        <translation>このファイルはすでに存在し、QuantLens が書き出したものではないか、その後に変更されています。</translation>
    </message>
    <message>
        <source>Choose another name, or replace the file with --force.</source>
        <translation>別の名前を選ぶか、--force でファイルを置き換えてください。</translation>
    </message>
    <message>
        <source>A bundle leaves out the names of private folders, so only the user who made it, on that computer, can find this from its recipe.</source>
        <translation>バンドルには非公開フォルダーの名前が含まれないため、レシピからこのファイルを見つけられるのは、作成したユーザーがそのコンピューターで使う場合だけです。</translation>
    </message>
    <message>
        <source>Give its path as %1, or choose it in the window.</source>
        <translation>パスを %1 で指定するか、ウィンドウで選択してください。</translation>
    </message>
    <message>
        <source>This is not the model that was measured: it or its weights have been cut, changed or replaced, so the verdict does not hold for it.</source>
        <translation>測定したモデルではありません。モデルまたは重みが途中で切れているか、変更または置換されているため、判定は当てはまりません。</translation>
    </message>
    <message>
        <source>Put the right model back, or make the bundle again.</source>
        <translation>正しいモデルを戻すか、バンドルを作り直してください。</translation>
    </message>
    <message>
        <source>Copied from beside the model: %1</source>
        <translation>モデルと同じ場所からコピーしたファイル: %1</translation>
    </message>
    <message>
        <source>The bundle&apos;s %1 was added or changed by hand, so it stays, and differs from the one beside the source model. Delete it to have that one copied next time.</source>
        <translation>バンドル内の %1 は手動で追加または変更されたため残しました。元のモデルと同じ場所にあるものとは内容が異なります。次回そちらをコピーするには、このファイルを削除してください。</translation>
    </message>
    <message>
        <source>The new bundle needs this name, and the file is not one that QuantLens wrote.</source>
        <translation>新しいバンドルにこの名前が必要ですが、このファイルは QuantLens が書き出したものではありません。</translation>
    </message>
    <message>
        <source>Move the file away, or name another folder.</source>
        <translation>ファイルを別の場所に移すか、別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>It is not clear whether the column %1 gives the order of the classes.</source>
        <translation>列 %1 がクラスの順序を表すかどうか判別できません。</translation>
    </message>
    <message>
        <source>Give it the title “id” if it does, and otherwise the title “count”.</source>
        <translation>順序を表す場合は見出しを「id」に、そうでなければ「count」にしてください。</translation>
    </message>
    <message>
        <source>The numbers beside the names do not run from 0 or 1 without a gap or a repeat.</source>
        <translation>名前の横の番号が、0 または 1 から欠番や重複なく続いていません。</translation>
    </message>
    <message>
        <source>Folders that may not be read, and links that lead nowhere: %1. The first is %2.</source>
        <translation>読み取れないフォルダーとリンク切れ: %1 件。最初は %2 です。</translation>
    </message>
    <message>
        <source>Files left out as masks, annotations or thumbnails of the samples: %1. The first is %2. If they are samples, rename them or give their folder itself.</source>
        <translation>サンプルのマスク、アノテーション、サムネイルとして除外したファイル: %1 件。最初は %2 です。サンプルである場合は、名前を変えるか、そのフォルダーを直接指定してください。</translation>
    </message>
    <message>
        <source>Files skipped because their names are not UTF-8: %1. The first is %2.</source>
        <translation>名前が UTF-8 でないためスキップしたファイル: %1 件。最初は %2 です。</translation>
    </message>
    <message>
        <source>Rename the files.</source>
        <translation>ファイルの名前を変更してください。</translation>
    </message>
    <message>
        <source>Check the permissions, and the links&apos; targets.</source>
        <translation>アクセス権とリンク先を確認してください。</translation>
    </message>
    <message>
        <source>The list “%1” has %2 entries, but “%3” has %4.</source>
        <translation>リスト「%1」の項目は %2 個ですが、「%3」は %4 個です。</translation>
    </message>
    <message>
        <source>Give both one entry for each sample.</source>
        <translation>どちらもサンプルごとに 1 項目にしてください。</translation>
    </message>
    <message>
        <source>It holds several tables: %1.</source>
        <translation>複数の表が含まれています: %1。</translation>
    </message>
    <message>
        <source>Save one list with a record for each sample.</source>
        <translation>サンプルごとに 1 レコードのリストを 1 つ保存してください。</translation>
    </message>
    <message>
        <source>Several columns could name the files: %1.</source>
        <translation>ファイル名の可能性がある列が複数あります: %1。</translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels: %1.</source>
        <translation>どの列がラベルか判別できません: %1。</translation>
    </message>
    <message>
        <source>Choose one with --label-column, or under “Labels and text” in the window.</source>
        <translation>--label-column またはウィンドウの「ラベルとテキスト」で 1 つ選んでください。</translation>
    </message>
    <message>
        <source>Keep one row for each sample. In a table for several folders, start each file&apos;s name with its folder.</source>
        <translation>サンプルごとに 1 行だけ残してください。複数のフォルダーを扱う表では、ファイル名の前にフォルダーを付けてください。</translation>
    </message>
    <message>
        <source>The column %1 names none of the samples.</source>
        <translation>列 %1 にはサンプルが 1 つも書かれていません。</translation>
    </message>
    <message>
        <source>Give the labels of the evaluation data. Where files in several folders share a name, start it with the folder.</source>
        <translation>評価データのラベルを指定してください。複数のフォルダーに同名のファイルがある場合は、名前の前にフォルダーを付けてください。</translation>
    </message>
    <message>
        <source>The column %1 does not count the rows in order, so it is not clear which sample a row is for.</source>
        <translation>列 %1 が行の連番ではないため、各行がどのサンプルのものか判別できません。</translation>
    </message>
    <message>
        <source>Put the rows in the order of the samples, and remove that column.</source>
        <translation>行をサンプルの順に並べ、その列を削除してください。</translation>
    </message>
    <message>
        <source>It names no files, and they can be sorted in two ways: in natural order %1 comes before %2, and in plain order after it.</source>
        <translation>ファイル名が書かれておらず、ファイルの並べ方が 2 通りあります。%1 は自然順では %2 の前、文字順では後になります。</translation>
    </message>
    <message>
        <source>Give --label-order natural, or --label-order plain for a list made with Python&apos;s sorted(). In the window, it is under “Labels and text”.</source>
        <translation>--label-order natural を、Python の sorted() で作ったリストなら --label-order plain を指定してください。ウィンドウでは「ラベルとテキスト」にあります。</translation>
    </message>
    <message>
        <source>It holds no class numbers, class names or one-hot rows.</source>
        <translation>クラス番号、クラス名、one-hot の行のいずれも含まれていません。</translation>
    </message>
    <message>
        <source>Save an array with one class number for each sample.</source>
        <translation>サンプルごとにクラス番号が 1 つある配列を保存してください。</translation>
    </message>
    <message>
        <source>It holds several arrays, one after another. The first has shape %1.</source>
        <translation>複数の配列が続けて格納されています。最初の配列の形状は %1 です。</translation>
    </message>
    <message>
        <source>Join them with numpy.concatenate and save them once, or save each as a file in one folder.</source>
        <translation>numpy.concatenate で連結して一度に保存するか、1 つのフォルダーに別々のファイルとして保存してください。</translation>
    </message>
    <message>
        <source>It has %1 bytes more than its header says, which declares an array of shape %2.</source>
        <translation>ヘッダーの記載より %1 バイト長くなっています。ヘッダーが宣言する配列の形状は %2 です。</translation>
    </message>
    <message>
        <source>The archive cannot be unpacked in %1: %2.</source>
        <translation>アーカイブを %1 に展開できません: %2。</translation>
    </message>
    <message>
        <source>Its format is not supported: %1.</source>
        <translation>対応していない形式です: %1。</translation>
    </message>
    <message>
        <source>Convert the pictures to PNG or JPEG, or save them as arrays.</source>
        <translation>画像を PNG か JPEG に変換するか、配列として保存してください。</translation>
    </message>
    <message>
        <source>TIFF with %1 bits for each colour</source>
        <translation>各色 %1 ビットの TIFF</translation>
    </message>
    <message>
        <source>0 after normalizing</source>
        <translation>正規化後に 0</translation>
    </message>
    <message>
        <source>in the mean&apos;s colour</source>
        <translation>平均の色</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>resized by the shorter side</source>
        <translation>短辺基準でリサイズ</translation>
    </message>
    <message>
        <source>resized by the longer side</source>
        <translation>長辺基準でリサイズ</translation>
    </message>
    <message>
        <source>resized by the side that changes least</source>
        <translation>変化の小さい辺を基準にリサイズ</translation>
    </message>
    <message>
        <source>not resized</source>
        <translation>リサイズなし</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>first to %1 × %2</source>
        <translation>先に %1 × %2 へ</translation>
    </message>
    <message>
        <source>no side above %1</source>
        <translation>辺は最大 %1</translation>
    </message>
    <message>
        <source>to multiples of %1</source>
        <translation>%1 の倍数へ</translation>
    </message>
    <message>
        <source>padded to multiples of %1</source>
        <translation>%1 の倍数へパディング</translation>
    </message>
    <message>
        <source>border %1</source>
        <translation>余白 %1</translation>
    </message>
    <message>
        <source>at the top left</source>
        <translation>左上に配置</translation>
    </message>
    <message>
        <source>each picture&apos;s own size</source>
        <translation>各画像の元のサイズ</translation>
    </message>
    <message>
        <source>in proportion, aiming at %1 wide × %2 high</source>
        <translation>縦横比を保ち、目標は幅 %1 × 高さ %2</translation>
    </message>
    <message>
        <source>%1 wide × %2 high</source>
        <translation>幅 %1 × 高さ %2</translation>
    </message>
    <message>
        <source>box filter</source>
        <translation>ボックスフィルター</translation>
    </message>
    <message>
        <source>OpenCV&apos;s linear</source>
        <translation>OpenCV の線形</translation>
    </message>
    <message>
        <source>BGR from 0 to 255, padded right and below, as in YOLOX</source>
        <translation>YOLOX と同じ 0～255 の BGR、右と下をパディング</translation>
    </message>
    <message>
        <source>%1, %2, %3, %4, %5, mean %6, deviation %7</source>
        <translation>%1、%2、%3、%4、%5、平均 %6、標準偏差 %7</translation>
    </message>
    <message>
        <source>Give a folder of pictures, an .npy or .npz file or a folder of them, a folder of test_data_set_N folders, or text as .txt, .csv, .tsv or .jsonl. Unpack any archive first.</source>
        <translation>画像のフォルダー、.npy か .npz ファイルまたはそのフォルダー、test_data_set_N フォルダーを含むフォルダー、あるいは .txt、.csv、.tsv、.jsonl のテキストを指定してください。アーカイブは先に展開してください。</translation>
    </message>
    <message>
        <source>The processor “%1” is not known, and its code may do more than its keys say.</source>
        <translation>プロセッサー「%1」は未知のため、そのコードはキーにない処理を行う可能性があります。</translation>
    </message>
    <message>
        <source>These keys are left out, and may change the pixels: %1.</source>
        <translation>次のキーは適用しておらず、画素を変える可能性があります: %1。</translation>
    </message>
    <message>
        <source>Pictures for “%1” follow %2: %3.</source>
        <translation>「%1」の画像は %2 に従います: %3。</translation>
    </message>
    <message>
        <source>Pictures for “%1” follow your settings, and %2 in the rest: %3.</source>
        <translation>「%1」の画像は指定された設定に従い、残りは %2 に従います: %3。</translation>
    </message>
    <message>
        <source>Pictures for “%1” may differ from what %2 asks for. They get this preprocessing: %3.</source>
        <translation>「%1」の画像は %2 の指定と異なる可能性があります。適用される前処理: %3。</translation>
    </message>
    <message>
        <source>a list of channels, height and width</source>
        <translation>チャンネル数、高さ、幅のリスト</translation>
    </message>
    <message>
        <source>the model&apos;s Ultralytics metadata</source>
        <translation>モデルの Ultralytics メタデータ</translation>
    </message>
    <message>
        <source>one number, or one for each of three channels</source>
        <translation>1 つの数値、または 3 チャンネルそれぞれの数値</translation>
    </message>
    <message>
        <source>Column %1 was taken as the text, since no other holds sentences.</source>
        <translation>ほかの列に文がないため、列 %1 をテキストとみなしました。</translation>
    </message>
    <message>
        <source>The model takes at most %1 tokens, and the limit was set to %2.</source>
        <translation>モデルが受け取れるのは最大 %1 トークンですが、上限が %2 に設定されています。</translation>
    </message>
    <message>
        <source>Lower --max-tokens, or the token limit under “Labels and text” in the window.</source>
        <translation>--max-tokens、またはウィンドウの「ラベルとテキスト」にあるトークン上限を下げてください。</translation>
    </message>
    <message>
        <source>Texts that were cut at %1 tokens: %2 of %3.</source>
        <translation>%1 トークンで切り詰めたテキスト: %3 件中 %2 件。</translation>
    </message>
    <message>
        <source>That length is from %1. Set another with --max-tokens, or under “Labels and text” in the window.</source>
        <translation>この長さは %1 の値です。--max-tokens またはウィンドウの「ラベルとテキスト」で変更できます。</translation>
    </message>
    <message>
        <source>It has no titles, and “%1” could be a part of a text or a column of its own.</source>
        <translation>見出しがないため、「%1」がテキストの一部か独立した列か判別できません。</translation>
    </message>
    <message>
        <source>Choose the column with --text-column, or under “Labels and text” in the window. If each line is one text, end the file&apos;s name with .txt.</source>
        <translation>--text-column またはウィンドウの「ラベルとテキスト」で列を選んでください。1 行が 1 つのテキストなら、拡張子を .txt にしてください。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the table has %3 columns.</source>
        <translation>%1 行目のセルは %2 個ですが、表の列は %3 個です。</translation>
    </message>
    <message>
        <source>Put double quotes around a text that holds the separator. If each line is one text, end the file&apos;s name with .txt.</source>
        <translation>区切り文字を含むテキストは二重引用符で囲んでください。1 行が 1 つのテキストなら、拡張子を .txt にしてください。</translation>
    </message>
    <message>
        <source>A quote opens on line %1 and closes on a later one, so these lines could be one text or several.</source>
        <translation>%1 行目で開いた引用符が後の行で閉じているため、これらの行が 1 つのテキストか複数か判別できません。</translation>
    </message>
    <message>
        <source>End the file&apos;s name with .txt if each line is one text, or with .csv if quotes join lines.</source>
        <translation>1 行が 1 つのテキストなら拡張子を .txt に、引用符が複数行をまとめるなら .csv にしてください。</translation>
    </message>
    <message>
        <source>The file computes its weights when it is loaded. They must be stored to be quantized, so the quantized file is the larger one.</source>
        <translation>このファイルは読み込み時に重みを計算します。量子化するには重みを保存する必要があるため、量子化後のファイルのほうが大きくなります。</translation>
    </message>
    <message>
        <source>A float rewrite changed the output “%1”.</source>
        <translation>float グラフの書き換えにより、出力「%1」が変わりました。</translation>
    </message>
    <message>
        <source>It came quantized, and is left as it is.</source>
        <translation>量子化済みのため、そのままにします。</translation>
    </message>
    <message>
        <source>It is in training mode, where it drops values and scales the rest.</source>
        <translation>学習モードのため、一部の値を捨てて残りを拡大します。</translation>
    </message>
    <message>
        <source>It names its axes, which ONNX Runtime overlooks between integer kernels.</source>
        <translation>軸を指定していますが、ONNX Runtime は整数カーネルの間ではその指定を見落とします。</translation>
    </message>
    <message>
        <source>It computes the angles of a sine or cosine, as rotary and Fourier embeddings do. Rounding there grows with the position.</source>
        <translation>回転埋め込みやフーリエ埋め込みのように、正弦や余弦の角度を計算します。ここでの丸め誤差は位置とともに大きくなります。</translation>
    </message>
    <message>
        <source>Nothing was folded into the weights. %1</source>
        <translation>重みへの統合は行っていません。%1</translation>
    </message>
    <message>
        <source>The model was not raised to opset %1, which limits how finely it is quantized. %2</source>
        <translation>モデルを opset %1 に引き上げていないため、量子化の細かさが制限されます。%2</translation>
    </message>
    <message>
        <source>%1 Those layers were left as they are, and the figures compare with this file, not with the float model that it was made from.</source>
        <translation>%1 それらの層はそのままにしました。数値は元の float モデルではなく、このファイルとの比較です。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) stayed in float. %1</source>
        <translation>
            <numerusform>%Ln 個のノードを float のままにしました。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying the quantized model</source>
        <translation>量子化モデルを試行中</translation>
    </message>
    <message>
        <source>The model itself is sound. %1</source>
        <translation>モデル自体に問題はありません。%1</translation>
    </message>
    <message>
        <source>ONNX Runtime failed on a graph that QuantLens made: %1</source>
        <translation>QuantLens が作成したグラフで ONNX Runtime が失敗しました: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime does not run its quantized form: %1</source>
        <translation>ONNX Runtime は量子化後の形を実行できません: %1</translation>
    </message>
    <message>
        <source>The step “%1” was left out. %2</source>
        <translation>「%1」の手順を省きました。%2</translation>
    </message>
    <message>
        <source>Dropped, because it could not run. %1</source>
        <translation>実行できなかったため、見送りました。%1</translation>
    </message>
    <message>
        <source>The model has %1 layers, and at most %2 are ranked.</source>
        <translation>モデルには %1 層ありますが、順位付けできるのは %2 層までです。</translation>
    </message>
    <message>
        <source>Fitting the weights</source>
        <translation>重みを調整中</translation>
    </message>
    <message>
        <source>The model has opset %1. ONNX Runtime %2 runs none above %3, and the model cannot be converted down: %4</source>
        <translation>モデルの opset は %1 です。ONNX Runtime %2 が実行できるのは opset %3 までで、このモデルは低い opset に変換できません: %4</translation>
    </message>
    <message>
        <source>QuantLens knows no opset above %1.</source>
        <translation>QuantLens が把握している opset は %1 までです。</translation>
    </message>
    <message>
        <source>It uses something that is newer. %1</source>
        <translation>より新しい機能を使用しています。%1</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>ファイルの置き換え</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>サンプル %1</translation>
    </message>
    <message>
        <source>Copied into the bundle</source>
        <translation>バンドルにコピーしたファイル</translation>
    </message>
    <message numerus="yes">
        <source>Earlier runs of all models take %1. Deleting the %n oldest run(s) frees %2.</source>
        <translation>
            <numerusform>全モデルの以前の実行が %1 を占めています。最も古い %Ln 件を削除すると %2 空きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bundles that you saved stay; a run that you did not save is gone for good.</source>
        <translation>保存したバンドルは残りますが、保存していない実行は完全に失われます。</translation>
    </message>
    <message>
        <source>Delete Oldest Runs</source>
        <translation>古い実行を削除</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>標準出力に書き込めません: %1。</translation>
    </message>
    <message>
        <source>Check the file or the program that it goes to.</source>
        <translation>出力先のファイルまたはプログラムを確認してください。</translation>
    </message>
    <message>
        <source>Replace the file even where QuantLens did not write it.</source>
        <translation>QuantLens が書き出したものでなくてもファイルを置き換えます。</translation>
    </message>
    <message>
        <source>The column or key that holds the labels, by title or number.</source>
        <translation>ラベルが入っている列またはキー。見出しか番号で指定します。</translation>
    </message>
    <message>
        <source>How the files were sorted for a list of labels that names none: 2 before 10, or 10 before 2.</source>
        <translation>ファイル名のないラベルのリストでのファイルの並べ方: 2 が 10 の前か、10 が 2 の前か。</translation>
    </message>
    <message>
        <source>--%1 takes one side, or width and height as in 320x240, not “%2”.</source>
        <translation>--%1 には 1 辺の長さ、または 320x240 のように幅と高さを指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>How new pixels are worked out.</source>
        <translation>新しい画素を求める方法です。</translation>
    </message>
    <message>
        <source>The share of the shorter side that a centre crop keeps.</source>
        <translation>短辺のうち、中央クロップで残す割合です。</translation>
    </message>
    <message>
        <source>Where a cut or padded picture lies.</source>
        <translation>切り出しやパディングをした画像の位置です。</translation>
    </message>
    <message>
        <source>What fills the part that the picture does not cover.</source>
        <translation>画像が覆わない部分の埋め方です。</translation>
    </message>
    <message>
        <source>The border&apos;s grey, 0..255.</source>
        <translation>余白の明るさ (0..255) です。</translation>
    </message>
    <message>
        <source>Resize for this size first, and then cut or pad to --size.</source>
        <translation>先にこのサイズに合わせてリサイズし、その後 --size に切り出すかパディングします。</translation>
    </message>
    <message>
        <source>When resizing by the shorter side, the most that the other side may have.</source>
        <translation>短辺基準でリサイズするときの、もう一方の辺の上限です。</translation>
    </message>
    <message>
        <source>The sides are resized to a multiple of this.</source>
        <translation>辺の長さをこの値の倍数にリサイズします。</translation>
    </message>
    <message>
        <source>Where pictures differ in size, they are padded to a multiple of this.</source>
        <translation>画像ごとにサイズが異なる場合、この値の倍数にパディングします。</translation>
    </message>
    <message>
        <source>How a resized side comes to whole pixels, or to a multiple.</source>
        <translation>リサイズ後の辺を整数の画素数や倍数にそろえる方法です。</translation>
    </message>
    <message>
        <source>Whether a picture&apos;s alpha is dropped, or lets white show through.</source>
        <translation>画像のアルファを捨てるか、白い背景を透かすかを決めます。</translation>
    </message>
    <message>
        <source>Replace an earlier bundle there, and any PDF at the report&apos;s path. Any other folder is left alone.</source>
        <translation>出力先にある以前のバンドルと、レポートのパスにある PDF を置き換えます。それ以外のフォルダーは変更しません。</translation>
    </message>
    <message>
        <source>Keep the names and thumbnails of the samples that disagree in the bundle. They may be private.</source>
        <translation>不一致のサンプルの名前とサムネイルをバンドルに保存します。非公開データにご注意ください。</translation>
    </message>
    <message>
        <source>Only check that the result loads and runs. All the data calibrates, and the verdict is “not checked”.</source>
        <translation>結果を読み込んで実行できることだけを確認します。全データをキャリブレーションに使い、判定は「未検証」になります。</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>必要な値: %1。</translation>
    </message>
    <message>
        <source>Line %1 holds a NUL character, so this is UTF-16 without a byte order mark, or no text.</source>
        <translation>%1 行目に NUL 文字があるため、BOM のない UTF-16 であるか、テキストではありません。</translation>
    </message>
    <message>
        <source>The errors are the largest and the average difference over all output values.</source>
        <translation>誤差は、全出力値での差の最大値と平均です。</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>コサイン %1</translation>
    </message>
    <message numerus="yes">
        <source>Lowest of %n output(s)</source>
        <translation>
            <numerusform>%Ln 出力中の最低値</numerusform>
        </translation>
    </message>
    <message>
        <source>The main graph has no convolution or matrix product with quantized weights of its own that are small enough to fit.</source>
        <translation>メイングラフに、処理できる大きさの専用の量子化重みを持つ畳み込みや行列積がありません。</translation>
    </message>
    <message>
        <source>Float tails</source>
        <translation>末尾を float に</translation>
    </message>
    <message>
        <source>Keeps box decoding, and joins of very different ranges, in float.</source>
        <translation>ボックスのデコードと、範囲が大きく異なる値の結合を float のままにします。</translation>
    </message>
    <message>
        <source>Equalization</source>
        <translation>均等化</translation>
    </message>
    <message>
        <source>Rescales neighbouring layers so that small channels are not lost beside large ones.</source>
        <translation>値の小さいチャンネルが大きいチャンネルに埋もれないよう、隣接する層を再スケールします。</translation>
    </message>
    <message>
        <source>Outlier migration</source>
        <translation>外れ値の移行</translation>
    </message>
    <message>
        <source>In transformers, moves a few very large activations into the weights.</source>
        <translation>Transformer で、少数の非常に大きな活性値を重み側に移します。</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>範囲の探索</translation>
    </message>
    <message>
        <source>Tries narrower ranges for each tensor, and keeps the one with the least error.</source>
        <translation>テンソルごとに狭い範囲を試し、誤差が最小のものを採用します。</translation>
    </message>
    <message>
        <source>Cost model</source>
        <translation>コストモデル</translation>
    </message>
    <message>
        <source>Careful rounding</source>
        <translation>誤差補償丸め</translation>
    </message>
    <message>
        <source>Rounds each weight so as to make up for the error of those rounded before it.</source>
        <translation>先に丸めた重みの誤差を補うように、各重みを丸めます。</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>バイアス補正</translation>
    </message>
    <message>
        <source>Adjusts each layer&apos;s bias to cancel the average error that rounding adds.</source>
        <translation>丸めで生じる平均誤差を打ち消すよう、各層のバイアスを調整します。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The calibration data holds %1 of the %2 evaluation samples, so the figures may be better than they will be on new inputs. Evaluate on other samples.</source>
        <translation>評価サンプル %2 件のうち %1 件がキャリブレーションデータに含まれるため、新しい入力の場合より良い数値が出ている可能性があります。別のサンプルで評価してください。</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>前処理</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>確認済み</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>推測</translation>
    </message>
    <message>
        <source>Noise in the model</source>
        <translation>モデル内のノイズ</translation>
    </message>
    <message>
        <source>repeatable</source>
        <translation>再現可能</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Data for every input</source>
        <translation>すべての入力のデータ</translation>
    </message>
    <message>
        <source>given</source>
        <translation>指定あり</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>ゼロ埋め</translation>
    </message>
    <message>
        <source>The float model on the labels</source>
        <translation>ラベルに対する float モデルの成績</translation>
    </message>
    <message>
        <source>better than chance</source>
        <translation>偶然より良い</translation>
    </message>
    <message>
        <source>at chance</source>
        <translation>偶然の水準</translation>
    </message>
    <message>
        <source>Samples shared with calibration</source>
        <translation>キャリブレーションと重なるサンプル</translation>
    </message>
    <message>
        <source>some</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Speed has a limit, but was not measured. Quantize again with that limit set.</source>
        <translation>速度にしきい値がありますが、速度は測定されていません。このしきい値を設定したまま量子化し直してください。</translation>
    </message>
    <message>
        <source>The model runs at %1 the speed of fp32, which the timings cannot tell from the required %2. Time it again on a quiet machine.</source>
        <translation>モデルの速度は fp32 の %1 で、測定値からは必要な %2 と区別できません。負荷のないマシンで測定し直してください。</translation>
    </message>
    <message>
        <source>Limits are set, but nothing was compared. Verify on evaluation data, or remove the limits.</source>
        <translation>しきい値が設定されていますが、何も比較されていません。評価データで検証するか、しきい値を削除してください。</translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct sample(s), which says little about other inputs. Evaluate on a hundred or more.</source>
        <translation>
            <numerusform>判定の根拠は互いに異なる %n 件のサンプルだけで、他の入力についてはほとんど分かりません。100 件以上で評価してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Distinct samples</source>
        <translation>互いに異なるサンプル</translation>
    </message>
    <message numerus="yes">
        <source>No counterpart in the float model was found for %n tensor(s), beginning with %1. They have no figures of their own.</source>
        <translation>
            <numerusform>%1 など %Ln 個のテンソルは、float モデルに対応するものが見つかりませんでした。これらの個別の数値はありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No figures are given for %n layer(s), beginning with %1. The values there differ wholly between the models, yet the outputs do not, so the other model probably holds them in another form.</source>
        <translation>
            <numerusform>%1 など %Ln 個の層については数値を示しません。そこでの値は両モデルでまったく異なりますが出力は異ならないため、比較対象のモデルは値を別の形で保持していると考えられます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the values of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>比較対象のモデルは、%1 など %Ln 個の層の値を別のスケールで保持しています。そのスケールに合わせて比較するため、スケールの誤りは出力にのみ現れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 model is slower than fp32 on this CPU: %2 against %3.</source>
        <translation>この CPU では %1 モデルが fp32 より低速です: %2 (fp32 は %3)。</translation>
    </message>
    <message>
        <source>The cleaned-up float model was not timed: %1</source>
        <translation>整理後の float モデルの時間は測定されませんでした: %1</translation>
    </message>
    <message>
        <source>The minimum score is %1, but this model is judged by %2, in dB.</source>
        <translation>最低スコアは %1 ですが、このモデルは dB 単位の %2 で判定します。</translation>
    </message>
    <message>
        <source>The minimum score is %1, but this model is judged by %2, which is at most 1.</source>
        <translation>最低スコアは %1 ですが、このモデルは最大で 1 の %2 で判定します。</translation>
    </message>
    <message>
        <source>Set the minimum score (--min-score) to a number such as %1, or choose another task.</source>
        <translation>最低スコア (--min-score) を %1 のような値にするか、別のタスクを選んでください。</translation>
    </message>
    <message>
        <source>The float model draws noise that cannot be repeated, and differs even from itself. Export it with the noise as an input, or without it.</source>
        <translation>float モデルは再現できないノイズを生成するため、自分自身とも結果が異なります。ノイズを入力にするか、ノイズなしでエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model has changed since this run.</source>
        <translation>この実行の後でモデルが変更されています。</translation>
    </message>
    <message>
        <source>Quantize it again.</source>
        <translation>量子化し直してください。</translation>
    </message>
    <message>
        <source>The pictures are now prepared otherwise than those that the model was calibrated on.</source>
        <translation>画像の前処理が、モデルをキャリブレーションしたときと異なります。</translation>
    </message>
    <message>
        <source>The figures of single layers are from the evaluation data of the first check.</source>
        <translation>層ごとの数値は、最初の検証の評価データによるものです。</translation>
    </message>
    <message>
        <source>other</source>
        <comment>the second model of a comparison</comment>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>No measurable difference</source>
        <translation>測定できる差はありません</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 信頼区間 %1～%2</translation>
    </message>
    <message>
        <source>%1 to %2 in most rounds</source>
        <translation>大半のラウンドで %1～%2</translation>
    </message>
    <message>
        <source>Part of the speed-up comes from cleaning up the graph, not from quantizing: the float model takes %1 as given and %2 once cleaned up, and the quantized one takes %3.</source>
        <translation>高速化の一部は、量子化ではなくグラフの整理によるものです。float モデルは元のままで %1、整理後は %2、量子化モデルは %3 かかります。</translation>
    </message>
    <message>
        <source>The speed-up comes from cleaning up the graph, and quantizing adds no measurable gain: the float model takes %1 as given and %2 once cleaned up, and the quantized one takes %3.</source>
        <translation>高速化はグラフの整理によるもので、量子化による測定できる効果はありません。float モデルは元のままで %1、整理後は %2、量子化モデルは %3 かかります。</translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the weights of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>比較対象のモデルは、%1 など %Ln 個の層の重みを別のスケールで保持しています。そのスケールに合わせて比較するため、スケールの誤りは出力にのみ現れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The array “stream” does not divide the %1 frames into streams.</source>
        <translation>配列「stream」では %1 個のフレームをストリームに分けられません。</translation>
    </message>
    <message>
        <source>Give it one number or name for each frame, and keep each stream&apos;s frames together.</source>
        <translation>フレームごとに番号か名前を 1 つ指定し、同じストリームのフレームは続けて並べてください。</translation>
    </message>
    <message>
        <source>Samples that are copies of others, and were left out: %1 of %2.</source>
        <translation>ほかのサンプルと同一のため除外したサンプル: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Calibration samples that are also evaluation samples, and were left out of calibration: %1 of %2.</source>
        <translation>評価サンプルでもあるためキャリブレーションから除外したサンプル: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>The categories of %1 are COCO&apos;s own. They are numbered in COCO&apos;s order for a model with 80 classes, and by their ids for one with 91.</source>
        <translation>%1 のカテゴリは COCO のものです。80 クラスのモデルでは COCO の順序で、91 クラスのモデルでは id で番号を付けます。</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered from 0 in the order of their ids, or by the ids themselves if the model has more classes than the highest id.</source>
        <translation>%1 のカテゴリには id の順に 0 から番号を付けます。モデルのクラス数が最大の id より多い場合は、id をそのまま使います。</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered in the order of COCO&apos;s 80 classes.</source>
        <translation>%1 のカテゴリには COCO の 80 クラスの順に番号を付けます。</translation>
    </message>
    <message>
        <source>The ids of the categories of %1 are taken as the model&apos;s class numbers.</source>
        <translation>%1 のカテゴリの id をモデルのクラス番号とみなします。</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered from 0 in the order of their ids.</source>
        <translation>%1 のカテゴリには id の順に 0 から番号を付けます。</translation>
    </message>
    <message>
        <source>To match them by name, give class names that are spelled as theirs.</source>
        <translation>名前で対応付けるには、同じ表記のクラス名を指定してください。</translation>
    </message>
    <message>
        <source>The categories of %1 are matched to the model&apos;s classes by name.</source>
        <translation>%1 のカテゴリをモデルのクラスに名前で対応付けました。</translation>
    </message>
    <message>
        <source>Categories that are none of the model&apos;s classes, and whose objects do not count: %1. The first is “%2”.</source>
        <translation>モデルのクラスになく、物体を数えないカテゴリ: %1 件。最初は「%2」です。</translation>
    </message>
    <message>
        <source>It lists boxes, but not the pictures that they are in.</source>
        <translation>ボックスはありますが、それが属する画像の一覧がありません。</translation>
    </message>
    <message>
        <source>Give a COCO file with “images”, “annotations” and “categories”.</source>
        <translation>「images」「annotations」「categories」のある COCO ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The category “%1” has no id of its own.</source>
        <translation>カテゴリ「%1」に固有の id がありません。</translation>
    </message>
    <message>
        <source>The picture %1 has no id of its own.</source>
        <translation>画像 %1 に固有の id がありません。</translation>
    </message>
    <message>
        <source>It lists the picture %1 twice.</source>
        <translation>画像 %1 が 2 回記載されています。</translation>
    </message>
    <message>
        <source>Annotation %1 has no “image_id”.</source>
        <translation>%1 番目のアノテーションに「image_id」がありません。</translation>
    </message>
    <message>
        <source>Annotation %1 has no “bbox” of four numbers.</source>
        <translation>%1 番目のアノテーションに 4 つの数値からなる「bbox」がありません。</translation>
    </message>
    <message>
        <source>The “category_id” of annotation %1 is not among the “categories”.</source>
        <translation>%1 番目のアノテーションの「category_id」が「categories」にありません。</translation>
    </message>
    <message>
        <source>Save the masks with a palette or in grey, with the class number as each pixel&apos;s value and 255 for no label.</source>
        <translation>マスクをパレットまたはグレーで保存し、各画素の値をクラス番号に、ラベルなしを 255 にしてください。</translation>
    </message>
    <message>
        <source>The mask has the value %1, and classes go up to 254.</source>
        <translation>マスクに値 %1 がありますが、クラスは 254 までです。</translation>
    </message>
    <message>
        <source>The mask has colours but no palette, so their classes are not known.</source>
        <translation>マスクに色はありますがパレットがないため、クラスが分かりません。</translation>
    </message>
    <message>
        <source>The masks are black and white, so black is taken as class 0 and white as class 1.</source>
        <translation>マスクが白黒のため、黒をクラス 0、白をクラス 1 とみなします。</translation>
    </message>
    <message>
        <source>A folder of labels is for pictures, and these samples are none.</source>
        <translation>ラベルのフォルダーは画像用ですが、このサンプルは画像ではありません。</translation>
    </message>
    <message>
        <source>It has boxes for pictures, and these samples are none.</source>
        <translation>画像用のボックスが入っていますが、このサンプルは画像ではありません。</translation>
    </message>
    <message>
        <source>It lists none of the pictures, such as %1.</source>
        <translation>%1 など、どの画像も記載されていません。</translation>
    </message>
    <message>
        <source>It has the boxes of one picture.</source>
        <translation>画像 1 枚分のボックスしかありません。</translation>
    </message>
    <message>
        <source>Give the folder that holds such a file for each picture.</source>
        <translation>画像ごとにこのようなファイルがあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Give the pictures themselves as the data, or leave the labels out.</source>
        <translation>画像そのものをデータとして指定するか、ラベルを外してください。</translation>
    </message>
    <message>
        <source>No .txt or .png file in it is named after one of the pictures, such as %1.</source>
        <translation>%1 などの画像と同じ名前の .txt または .png ファイルがありません。</translation>
    </message>
    <message>
        <source>Give the folder with the evaluation pictures&apos; YOLO files or masks, or a COCO file itself.</source>
        <translation>評価画像の YOLO ファイルかマスクがあるフォルダー、または COCO ファイルそのものを指定してください。</translation>
    </message>
    <message>
        <source>Pictures without a label file, which are taken to show no object: %1 of %2.</source>
        <translation>ラベルファイルがなく、物体がないとみなした画像: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>The box on line %1 is not in fractions of the picture.</source>
        <translation>%1 行目のボックスが画像に対する割合になっていません。</translation>
    </message>
    <message>
        <source>Line %1 is not a class number and a box.</source>
        <translation>%1 行目がクラス番号とボックスではありません。</translation>
    </message>
    <message>
        <source>Write each object as “class x y width height”, with its centre and size from 0 to 1.</source>
        <translation>各物体を「クラス x y 幅 高さ」の形で、中心とサイズを 0～1 で書いてください。</translation>
    </message>
    <message>
        <source>The key “%1” gives sizes that the model does not take.</source>
        <translation>キー「%1」によるサイズをモデルは受け付けません。</translation>
    </message>
    <message>
        <source>The input takes integers, so the pixels are not rescaled or normalized.</source>
        <translation>入力が整数のため、画素のスケール変換と正規化は行いません。</translation>
    </message>
    <message>
        <source>State what your application does with --resize (in the window: “Resize”).</source>
        <translation>アプリケーションの方法を --resize で指定してください (ウィンドウでは「リサイズ」)。</translation>
    </message>
    <message>
        <source>State what your application does with --mean and --std (in the window: “Mean” and “Divide by”).</source>
        <translation>アプリケーションの方法を --mean と --std で指定してください (ウィンドウでは「平均」と「除数」)。</translation>
    </message>
    <message>
        <source>The data has no array for “%1”, so it is all zeros. Save the values that it has in use under that name, in an .npz file with the other arrays.</source>
        <translation>データに「%1」の配列がないため、すべて 0 にします。実際の使用時の値をその名前で、ほかの配列と一緒に .npz ファイルに保存してください。</translation>
    </message>
    <message>
        <source>The model&apos;s states for these frames take more than the limit of %1 GiB.</source>
        <translation>これらのフレームに対するモデルの状態が、上限の %1 GiB を超えます。</translation>
    </message>
    <message numerus="yes">
        <source>The samples were taken as consecutive frames of %n stream(s), and each model carries its own state from frame to frame: %1.</source>
        <translation>
            <numerusform>サンプルを %n 個のストリームの連続したフレームとみなし、各モデルは自身の状態を次のフレームに引き継ぎます: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Classes that are mostly lost</source>
        <translation>大半が失われたクラス</translation>
    </message>
    <message>
        <source>A class that fp32 gives in %1 samples is mostly lost: %2 of it is kept.</source>
        <translation>fp32 が %1 件のサンプルで出すクラスの大半が失われ、%2 しか残っていません。</translation>
    </message>
    <message>
        <source>Class %3, which fp32 gives in %1 samples, is mostly lost: %2 of it is kept.</source>
        <translation>fp32 が %1 件のサンプルで出すクラス %3 の大半が失われ、%2 しか残っていません。</translation>
    </message>
    <message>
        <source>The loss of accuracy has a limit, but there are no labels that fit the model. Give labels for the evaluation data, or remove the limit.</source>
        <translation>正解率の低下にしきい値がありますが、モデルに合うラベルがありません。評価データのラベルを指定するか、しきい値を削除してください。</translation>
    </message>
    <message>
        <source>The float model itself is right on only %1 of the samples, which is little better than guessing. Correct the preprocessing or the labels.</source>
        <translation>float モデル自体の正解がサンプルの %1 しかなく、当て推量とほとんど変わりません。前処理かラベルを修正してください。</translation>
    </message>
    <message>
        <source>The quantized model chooses the same class as fp32 for %1 of the %2 samples.</source>
        <translation>量子化モデルは、%2 件のサンプルの %1 で fp32 と同じクラスを選びます。</translation>
    </message>
    <message>
        <source>The quantized model chooses the same class as fp32 in %1 of the %2 decisions.</source>
        <translation>量子化モデルは、%2 回の決定の %1 で fp32 と同じクラスを選びます。</translation>
    </message>
    <message>
        <source>%1 Without near ties it is %2.</source>
        <translation>%1僅差を除くと %2 です。</translation>
    </message>
    <message>
        <source>The float model gives every sample the same class, so agreeing with it proves nothing. Evaluate on samples of several classes, prepared as the model expects.</source>
        <translation>float モデルがすべてのサンプルに同じクラスを出すため、一致しても何の証明にもなりません。モデルに合う前処理をした複数のクラスのサンプルで評価してください。</translation>
    </message>
    <message>
        <source>Top-1 agreement has a limit, but no output has classes. Set the limit on the task&apos;s score in its place, or set the task.</source>
        <translation>Top-1 決定一致率にしきい値がありますが、クラスを持つ出力がありません。代わりにタスクのスコアにしきい値を設定するか、タスクを指定してください。</translation>
    </message>
    <message>
        <source>Agreement without near ties</source>
        <translation>僅差を除いた一致率</translation>
    </message>
    <message>
        <source>It counts as agreeing where fp32 itself could hardly tell the two classes apart.</source>
        <translation>fp32 自体が 2 つのクラスをほとんど区別できない場合は、一致として数えます。</translation>
    </message>
    <message>
        <source>The float model finds nothing in these samples. %2</source>
        <translation>float モデルはこれらのサンプルで何も検出しません。%2</translation>
    </message>
    <message>
        <source>The float model finds something in only %1 of the samples. %2</source>
        <translation>float モデルが何かを検出するサンプルは %1 件だけです。%2</translation>
    </message>
    <message>
        <source>Evaluate on pictures in which there is something to find, prepared as the model expects.</source>
        <translation>検出対象が写っていて、モデルに合う前処理をした画像で評価してください。</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 objects that fp32 finds, and adds %3.</source>
        <translation>量子化モデルは、fp32 が検出する %2 個の物体の %1 を保ち、%3 個を新たに検出します。</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 places where fp32 sees an object, and adds %3.</source>
        <translation>量子化モデルは、fp32 が物体を見る %2 か所の %1 を保ち、%3 か所を追加します。</translation>
    </message>
    <message>
        <source>Objects kept: %1. Lost: %2. New: %3.</source>
        <translation>保たれた物体: %1。消失: %2。新規: %3。</translation>
    </message>
    <message>
        <source>COCO&apos;s mean average precision at IoUs from 0.5 to 0.95, against the labels.</source>
        <translation>ラベルに対する、IoU 0.5 から 0.95 での COCO の平均適合率 (mAP) です。</translation>
    </message>
    <message>
        <source>Object F1</source>
        <translation>物体 F1</translation>
    </message>
    <message>
        <source>Object F1 is 100% where both models find the same objects, and falls with each that is lost or new. Scores that stay near the threshold do not count.</source>
        <translation>物体 F1 は、両モデルが同じ物体を検出すれば 100% で、消失や新規があるたびに下がります。しきい値の近くにとどまるスコアは数えません。</translation>
    </message>
    <message>
        <source>Objects kept</source>
        <translation>保たれた物体</translation>
    </message>
    <message>
        <source>Objects lost</source>
        <translation>消失した物体</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>新規の物体</translation>
    </message>
    <message>
        <source>mAP of fp32</source>
        <translation>fp32 の mAP</translation>
    </message>
    <message>
        <source>mAP of the quantized model</source>
        <translation>量子化モデルの mAP</translation>
    </message>
    <message>
        <source>mAP against fp32</source>
        <translation>fp32 に対する mAP</translation>
    </message>
    <message>
        <source>COCO&apos;s mean average precision, with the objects that fp32 finds as the labels.</source>
        <translation>fp32 が検出する物体をラベルとした COCO の平均適合率 (mAP) です。</translation>
    </message>
    <message>
        <source>Overlap of the boxes</source>
        <translation>ボックスの重なり</translation>
    </message>
    <message>
        <source>The mean IoU of the objects that both models find.</source>
        <translation>両モデルが検出した物体の平均 IoU です。</translation>
    </message>
    <message>
        <source>Drift of the scores</source>
        <translation>スコアのずれ</translation>
    </message>
    <message>
        <source>How far the score of such an object moves, on average.</source>
        <translation>そのような物体のスコアが平均でどれだけ動くかを示します。</translation>
    </message>
    <message>
        <source>SQNR of the keypoints</source>
        <translation>キーポイントの SQNR</translation>
    </message>
    <message>
        <source>At 20 dB a keypoint moves by 3% of its object&apos;s size.</source>
        <translation>20 dB では、キーポイントは物体の大きさの 3% だけ動きます。</translation>
    </message>
    <message>
        <source>SQNR of the objects&apos; other values</source>
        <translation>物体のその他の値の SQNR</translation>
    </message>
    <message>
        <source>Masks and the like, for the objects that both models find.</source>
        <translation>両モデルが検出した物体のマスクなどです。</translation>
    </message>
    <message>
        <source>The quantized model finds on average %1 of the %2 nearest neighbours that fp32 finds for each of %3 samples.</source>
        <translation>量子化モデルは、%3 件の各サンプルについて fp32 が見つける最近傍 %2 件のうち、平均で %1 を見つけます。</translation>
    </message>
    <message>
        <source>Keeps %1 of its %2 nearest neighbours.</source>
        <translation>最近傍 %2 件のうち %1 件を保ちます。</translation>
    </message>
    <message>
        <source>Neighbour overlap</source>
        <translation>近傍の一致率</translation>
    </message>
    <message>
        <source>Neighbour overlap is the share of each sample&apos;s ten most similar samples that both models find. Near ties for the tenth place do not count.</source>
        <translation>近傍の一致率は、各サンプルに最も似た 10 件のうち、両モデルが見つける割合です。10 位を争う僅差は数えません。</translation>
    </message>
    <message>
        <source>Cosine of the embeddings</source>
        <translation>埋め込みのコサイン</translation>
    </message>
    <message>
        <source>It is 1 where both models&apos; vectors point the same way, after pooling.</source>
        <translation>プーリング後の両モデルのベクトルが同じ方向を向いていれば 1 です。</translation>
    </message>
    <message>
        <source>PSNR %1.</source>
        <translation>PSNR %1。</translation>
    </message>
    <message>
        <source>The float model&apos;s pictures are blank. Evaluate on real pictures, prepared as the model expects.</source>
        <translation>float モデルの画像が無地です。モデルに合う前処理をした実際の画像で評価してください。</translation>
    </message>
    <message>
        <source>The quantized model&apos;s pictures are the same as those of fp32.</source>
        <translation>量子化モデルの画像は fp32 の画像と同じです。</translation>
    </message>
    <message>
        <source>The quantized model&apos;s pictures have a PSNR of %1 against those of fp32.</source>
        <translation>量子化モデルの画像は、fp32 の画像に対して PSNR が %1 です。</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>PSNR sets the range of fp32&apos;s pictures against the typical error of a pixel. Higher is better: at 40 dB the error is a hundredth of the range.</source>
        <translation>PSNR は、fp32 の画像の値の範囲を画素の典型的な誤差と比べたものです。高いほど良く、40 dB では誤差は範囲の 100 分の 1 です。</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>SSIM is 1 where both pictures have the same local structure.</source>
        <translation>SSIM は、両方の画像の局所的な構造が同じなら 1 です。</translation>
    </message>
    <message>
        <source>Labels lost: %1. Labels gained: %2.</source>
        <translation>消えたラベル: %1。増えたラベル: %2。</translation>
    </message>
    <message>
        <source>The float model has every label on, or every label off, in all samples. Evaluate on samples of both kinds, prepared as the model expects.</source>
        <translation>float モデルは、どのサンプルでもラベルがすべてオンか、すべてオフです。モデルに合う前処理をした両方の種類のサンプルで評価してください。</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 labels that fp32 turns on, and adds %3.</source>
        <translation>量子化モデルは、fp32 がオンにする %2 個のラベルの %1 を保ち、%3 個を追加します。</translation>
    </message>
    <message>
        <source>Label F1</source>
        <translation>ラベル F1</translation>
    </message>
    <message>
        <source>Label F1 is 100% where both models turn the same labels on, and falls with each label that is lost or gained. Scores that stay near 0.5 do not count.</source>
        <translation>ラベル F1 は、両モデルが同じラベルをオンにすれば 100% で、ラベルが消えたり増えたりするたびに下がります。0.5 の近くにとどまるスコアは数えません。</translation>
    </message>
    <message>
        <source>The quantized model keeps the order of %1 of the %2 pairs that fp32 ranks.</source>
        <translation>量子化モデルは、fp32 が順位を付ける %2 組のうち %1 の順序を保ちます。</translation>
    </message>
    <message>
        <source>Swaps places with %1 of the %2 others.</source>
        <translation>他の %2 件のうち %1 件と順位が入れ替わります。</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau</source>
        <translation>ケンドールのタウ</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau is 1 where both models put every pair of samples in the same order, and 0.95 where one pair in forty is swapped. Near ties do not count.</source>
        <translation>ケンドールのタウは、両モデルがどのサンプルの組も同じ順に並べれば 1、40 組に 1 組が入れ替われば 0.95 です。僅差は数えません。</translation>
    </message>
    <message>
        <source>The quantized model&apos;s values are the same as those of fp32.</source>
        <translation>量子化モデルの値は fp32 の値と同じです。</translation>
    </message>
    <message>
        <source>The quantized model&apos;s error is up to %1 of how much fp32&apos;s values vary, in the output “%2”.</source>
        <translation>出力「%2」で、量子化モデルの誤差は fp32 の値のばらつきの最大 %1 です。</translation>
    </message>
    <message>
        <source>SQNR about the mean</source>
        <translation>平均まわりの SQNR</translation>
    </message>
    <message>
        <source>It sets how much fp32&apos;s values vary against the error, in the worst channels. At 20 dB the error is a tenth of that variation, and at 40 dB a hundredth.</source>
        <translation>最も悪いチャンネルで、fp32 の値のばらつきを誤差と比べたものです。誤差は 20 dB でばらつきの 10 分の 1、40 dB で 100 分の 1 です。</translation>
    </message>
    <message>
        <source>%1 (output “%2”)</source>
        <translation>%1 (出力「%2」)</translation>
    </message>
    <message>
        <source>%1 is %2, below the required %3.</source>
        <translation>%1 は %2 で、必要な %3 を下回っています。</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. About %6 samples would settle it.</source>
        <translation>%1 は %2 ですが、%3 件のサンプルでは真の値が %4 まで低く、必要な %5 を下回る可能性があります。約 %6 件のサンプルがあれば判定できます。</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. No number of samples settles a figure so close to its limit, so move the limit.</source>
        <translation>%1 は %2 ですが、%3 件のサンプルでは真の値が %4 まで低く、必要な %5 を下回る可能性があります。しきい値にこれほど近いとサンプルを増やしても判定できないため、しきい値を見直してください。</translation>
    </message>
    <message>
        <source>%1 could not be measured on these outputs. Choose the task that the model does.</source>
        <translation>これらの出力では %1 を測定できませんでした。モデルが行うタスクを選んでください。</translation>
    </message>
    <message>
        <source>Mean IoU %1. Pixels that differ: %2.</source>
        <translation>平均 IoU %1。異なる画素: %2。</translation>
    </message>
    <message>
        <source>The quantized model&apos;s masks overlap those of fp32 by %1, as a mean IoU over %2 classes.</source>
        <translation>量子化モデルのマスクは、%2 クラスの平均 IoU で fp32 のマスクと %1 重なります。</translation>
    </message>
    <message>
        <source>The float model gives every pixel the same class. Evaluate on pictures in which there is something to find, prepared as the model expects.</source>
        <translation>float モデルがすべての画素に同じクラスを出します。対象が写っていて、モデルに合う前処理をした画像で評価してください。</translation>
    </message>
    <message>
        <source>The mean IoU of the classes, against the label masks.</source>
        <translation>ラベルのマスクに対する、各クラスの IoU の平均です。</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>IoU is the area that both models give a class, over the area that either does. Each class counts alike in the mean, and near ties do not count.</source>
        <translation>IoU は、両モデルがあるクラスとした面積を、どちらかがそうした面積で割ったものです。平均ではどのクラスも同じ重みで、僅差は数えません。</translation>
    </message>
    <message>
        <source>IoU of fp32</source>
        <translation>fp32 の IoU</translation>
    </message>
    <message>
        <source>IoU of the quantized model</source>
        <translation>量子化モデルの IoU</translation>
    </message>
    <message>
        <source>Matched entries of “%1”</source>
        <translation>「%1」で対応が取れた項目</translation>
    </message>
    <message>
        <source>Only %1 of the entries in the output “%2” have a match in the other model.</source>
        <translation>出力「%2」の項目のうち、もう一方のモデルに対応があるのは %1 だけです。</translation>
    </message>
    <message>
        <source>SQNR has a limit, but no output holds scores or values. Remove the limit.</source>
        <translation>SQNR にしきい値がありますが、スコアや値を持つ出力がありません。しきい値を削除してください。</translation>
    </message>
    <message>
        <source>The output “%1” has an SQNR of %2, below the required %3.</source>
        <translation>出力「%1」の SQNR は %2 で、必要な %3 を下回っています。</translation>
    </message>
    <message>
        <source>The float model gives every token the same tag. Evaluate on samples in which there is something to tag.</source>
        <translation>float モデルがすべてのトークンに同じタグを付けます。タグを付ける対象を含むサンプルで評価してください。</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 tags that fp32 gives other than its commonest, and adds %3.</source>
        <translation>量子化モデルは、最も多いタグ以外に fp32 が付ける %2 個のタグの %1 を保ち、%3 個を追加します。</translation>
    </message>
    <message>
        <source>Tags that differ: %1 of %2.</source>
        <translation>異なるタグ: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>タグ F1</translation>
    </message>
    <message>
        <source>Tag F1 is 100% where both models tag alike. The commonest tag, which stands for nothing, is left out, and so are near ties.</source>
        <translation>タグ F1 は、両モデルが同じタグを付ければ 100% です。「該当なし」を表す最も多いタグと僅差は除きます。</translation>
    </message>
    <message>
        <source>%1 against the labels is only %2, which is no better than guessing. Correct the preprocessing or the labels.</source>
        <translation>ラベルに対する %1 は %2 しかなく、当て推量と変わりません。前処理かラベルを修正してください。</translation>
    </message>
    <message>
        <source>The float model at work</source>
        <translation>float モデルの働き</translation>
    </message>
    <message>
        <source>varied answers</source>
        <translation>多様な答え</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>少なすぎる</translation>
    </message>
    <message>
        <source>%1 If the model does another task, set that.</source>
        <translation>%1モデルが別のタスクを行う場合は、それを指定してください。</translation>
    </message>
    <message>
        <source>The float model gives every sample the same answer. Evaluate on varied samples, prepared as the model expects.</source>
        <translation>float モデルがすべてのサンプルに同じ答えを出します。モデルに合う前処理をした多様なサンプルで評価してください。</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>There is no layout “%1”.</source>
        <translation>レイアウト「%1」はありません。</translation>
    </message>
    <message>
        <source>The output “%1” holds the chosen classes.</source>
        <translation>出力「%1」は選ばれたクラスを持っています。</translation>
    </message>
    <message>
        <source>The output “%1” looks like one mask.</source>
        <translation>出力「%1」は 1 枚のマスクのように見えます。</translation>
    </message>
    <message>
        <source>The output “%1” resembles the input picture.</source>
        <translation>出力「%1」は入力画像に似ています。</translation>
    </message>
    <message>
        <source>The output “%1” is named as a picture.</source>
        <translation>出力「%1」の名前は画像を示しています。</translation>
    </message>
    <message>
        <source>The output “%1” holds probabilities that sum to one.</source>
        <translation>出力「%1」は合計が 1 になる確率を持っています。</translation>
    </message>
    <message>
        <source>Each score in the output “%1” stands by itself, between 0 and 1.</source>
        <translation>出力「%1」の各スコアは 0 から 1 の独立した値です。</translation>
    </message>
    <message>
        <source>The output “%1” is named as scores of classes.</source>
        <translation>出力「%1」の名前はクラスのスコアを示しています。</translation>
    </message>
    <message>
        <source>The output “%1” has one score for each class of the labels.</source>
        <translation>出力「%1」にはラベルのクラスごとにスコアが 1 つあります。</translation>
    </message>
    <message>
        <source>In the output “%1” one score stands out, as those of classes do.</source>
        <translation>出力「%1」では、クラスのスコアのように 1 つのスコアが際立っています。</translation>
    </message>
    <message>
        <source>The output “%1” is shaped like scores of classes, so its values are checked too.</source>
        <translation>出力「%1」は形状がクラスのスコアに似ているだけなので、値も検査します。</translation>
    </message>
    <message>
        <source>The output “%1” is named as an embedding.</source>
        <translation>出力「%1」の名前は埋め込みを示しています。</translation>
    </message>
    <message>
        <source>The output “%1” is a vector of length one.</source>
        <translation>出力「%1」は長さ 1 のベクトルです。</translation>
    </message>
    <message>
        <source>The output “%1” is shaped like an embedding, so its values are checked too.</source>
        <translation>出力「%1」は形状が埋め込みに似ているだけなので、値も検査します。</translation>
    </message>
    <message>
        <source>The output “%1” has one logit for the two classes of the labels.</source>
        <translation>出力「%1」には、ラベルの 2 クラスを分けるロジットが 1 つあります。</translation>
    </message>
    <message>
        <source>The output “%1” gives one score for a text, so its values are checked too.</source>
        <translation>出力「%1」はテキストごとにスコアを 1 つ出すため、値も検査します。</translation>
    </message>
    <message>
        <source>You set the class axis of %1.</source>
        <translation>%1 のクラス軸が指定されています。</translation>
    </message>
    <message>
        <source>Nothing says what the output “%1” is for, so its values are compared.</source>
        <translation>出力「%1」の用途を示すものがないため、値を比較します。</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives its task as “%1”.</source>
        <translation>モデルのメタデータにタスクが「%1」と記されています。</translation>
    </message>
    <message>
        <source>config.json describes the model as %1.</source>
        <translation>config.json にモデルが %1 と記されています。</translation>
    </message>
    <message>
        <source>The files of a Sentence Transformers model lie beside it.</source>
        <translation>モデルの隣に Sentence Transformers モデルのファイルがあります。</translation>
    </message>
    <message>
        <source>You chose this task.</source>
        <translation>このタスクは指定されたものです。</translation>
    </message>
    <message>
        <source>The task is set to %1, but no output of the model suits it.</source>
        <translation>タスクは %1 に設定されていますが、モデルにそれに合う出力がありません。</translation>
    </message>
    <message>
        <source>Choose another task, or let it be found from the model.</source>
        <translation>別のタスクを選ぶか、モデルから自動で判別させてください。</translation>
    </message>
    <message>
        <source>The model&apos;s outputs do not fit the layout “%1”.</source>
        <translation>モデルの出力はレイアウト「%1」に合いません。</translation>
    </message>
    <message>
        <source>Check the layout&apos;s outputs, fields and units, or let it be found from the model.</source>
        <translation>レイアウトの出力、フィールド、単位を確認するか、モデルから自動で判別させてください。</translation>
    </message>
    <message>
        <source>%1 Objects count from a score of %2, after NMS at an IoU of %3.</source>
        <translation>%1IoU %3 の NMS の後、スコアが %2 以上の物体を数えます。</translation>
    </message>
    <message>
        <source>%1 Objects count from a score of %2.</source>
        <translation>%1スコアが %2 以上の物体を数えます。</translation>
    </message>
    <message>
        <source>No layout fits its outputs, so their scores are matched place by place.</source>
        <translation>出力に合うレイアウトがないため、スコアを位置ごとに照合します。</translation>
    </message>
    <message>
        <source>The outputs hold boxes with scores.</source>
        <translation>出力はスコア付きのボックスを持っています。</translation>
    </message>
    <message>
        <source>The output “%1” is NaN or infinite in only one of the models (values affected: %2).</source>
        <translation>出力「%1」が一方のモデルでのみ NaN または無限大です (該当する値: %2)。</translation>
    </message>
    <message>
        <source>In the output “%1”, channels that vary in fp32 have become constant (channels affected: %2).</source>
        <translation>出力「%1」で、fp32 では変化するチャンネルが一定になっています (該当するチャンネル: %2)。</translation>
    </message>
    <message>
        <source>The output “%1” has another shape than in fp32 (samples affected: %2).</source>
        <translation>出力「%1」の形状が fp32 と異なります (該当するサンプル: %2)。</translation>
    </message>
    <message>
        <source>No output held any numbers to compare. Evaluate on samples for which the model gives some.</source>
        <translation>比較できる数値を持つ出力がありませんでした。モデルが値を出すサンプルで評価してください。</translation>
    </message>
    <message>
        <source>Min/max</source>
        <translation>最小/最大</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>エントロピー</translation>
    </message>
    <message>
        <source>Least error (MSE)</source>
        <translation>誤差最小 (MSE)</translation>
    </message>
    <message>
        <source>keep in float</source>
        <translation>float に維持</translation>
    </message>
    <message>
        <source>always quantize</source>
        <translation>常に量子化</translation>
    </message>
    <message>
        <source>never dynamic</source>
        <translation>動的にしない</translation>
    </message>
    <message>
        <source>percentile %1</source>
        <translation>パーセンタイル %1</translation>
    </message>
    <message>
        <source>range %1 to %2</source>
        <translation>範囲 %1～%2</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>チャンネル単位</translation>
    </message>
    <message>
        <source>per tensor</source>
        <translation>テンソル単位</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 ビット</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>活性値 %1</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>重み %1</translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation>スケール ≥ %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>There is no evaluation data to check on.</source>
        <translation>検証に使う評価データがありません。</translation>
    </message>
    <message>
        <source>Choose some evaluation data.</source>
        <translation>評価データを選んでください。</translation>
    </message>
    <message>
        <source>The model draws random noise. Here both models were given the same noise in every run, but the saved model still draws its own.</source>
        <translation>このモデルはランダムなノイズを生成します。ここでは毎回の実行で両方のモデルに同じノイズを与えましたが、保存したモデルは引き続き自分でノイズを生成します。</translation>
    </message>
    <message>
        <source>Object detection</source>
        <translation>物体検出</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>セグメンテーション</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>タグ付け</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Multi-label classification</source>
        <translation>マルチラベル分類</translation>
    </message>
    <message>
        <source>Image to image</source>
        <translation>画像変換</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回帰</translation>
    </message>
    <message>
        <source>Uses 16-bit activations: in 8 bits it caused %1 of the output error.</source>
        <translation>16 ビット活性値を使用: 8 ビットでは出力誤差の %1 を占めていました。</translation>
    </message>
    <message>
        <source>Finds its input&apos;s range at run time: with a fixed range it caused %1 of the output error.</source>
        <translation>入力の範囲を実行時に決定: 固定範囲では出力誤差の %1 を占めていました。</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because it shares a value with a sensitive layer.</source>
        <translation>感度の高い層と値を共有するため、16 ビット活性値を使用します。</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>再検証中</translation>
    </message>
    <message>
        <source>Time in the result</source>
        <translation>結果モデルでの時間</translation>
    </message>
    <message>
        <source>%1 against fp32</source>
        <translation>fp32 に対する %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>維持</translation>
    </message>
    <message>
        <source>Lost: only fp32 finds it</source>
        <translation>消失: fp32 のみが検出</translation>
    </message>
    <message>
        <source>New: only %1 finds it</source>
        <translation>新規: %1 のみが検出</translation>
    </message>
    <message>
        <source>Where a lost one was</source>
        <translation>消失した物体の位置</translation>
    </message>
    <message>
        <source>Difference, amplified %1×</source>
        <translation>差分（%1 倍に強調）</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>gained</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
    <message>
        <source>off by %1</source>
        <translation>誤差 %1</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>この項目</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Confidence: %1</source>
        <translation>確信度: %1</translation>
    </message>
    <message>
        <source>Right: it is the label.</source>
        <translation>正解: ラベルと一致します。</translation>
    </message>
    <message>
        <source>Wrong: the label is %1.</source>
        <translation>不正解: ラベルは %1 です。</translation>
    </message>
    <message>
        <source>The bundle keeps no pictures.</source>
        <translation>このバンドルに画像はありません。</translation>
    </message>
    <message>
        <source>Pixels that differ</source>
        <translation>異なるピクセル</translation>
    </message>
    <message>
        <source>The tags differ</source>
        <translation>タグが異なる</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>タグあり</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>チャンネル別</translation>
    </message>
    <message>
        <source>The worst %1 of %2 channels</source>
        <translation>%2 チャンネル中の下位 %1 件</translation>
    </message>
    <message>
        <source>Each tag</source>
        <translation>タグ別</translation>
    </message>
    <message>
        <source>The worst %1 of %2 tags</source>
        <translation>%2 タグ中の下位 %1 件</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>ラベル別</translation>
    </message>
    <message>
        <source>The worst %1 of %2 labels</source>
        <translation>%2 ラベル中の下位 %1 件</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>クラス別</translation>
    </message>
    <message>
        <source>The worst %1 of %2 classes</source>
        <translation>%2 クラス中の下位 %1 件</translation>
    </message>
    <message>
        <source>Each object&apos;s score</source>
        <translation>物体ごとのスコア</translation>
    </message>
    <message>
        <source>Score in %1</source>
        <translation>%1 のスコア</translation>
    </message>
    <message>
        <source>Each label&apos;s score</source>
        <translation>ラベルごとのスコア</translation>
    </message>
    <message>
        <source>Confidence in the first choice</source>
        <translation>第 1 候補の確信度</translation>
    </message>
    <message>
        <source>Confidence of %1</source>
        <translation>%1 の確信度</translation>
    </message>
    <message>
        <source>The scores that are ranked</source>
        <translation>順位付けに使うスコア</translation>
    </message>
    <message>
        <source>Similarity of neighbours</source>
        <translation>近傍の類似度</translation>
    </message>
    <message>
        <source>Cosine in %1</source>
        <translation>%1 のコサイン</translation>
    </message>
    <message>
        <source>Values of some pixels</source>
        <translation>一部のピクセルの値</translation>
    </message>
    <message>
        <source>Value in %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>Output values</source>
        <translation>出力値</translation>
    </message>
    <message>
        <source>This task has no figure for each class.</source>
        <translation>このタスクにクラス別の数値はありません。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>%1: %2 in fp32, %3 in %4</source>
        <translation>%1: fp32 で %2、%4 で %3</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>This result holds no scores.</source>
        <translation>この結果にスコアはありません。</translation>
    </message>
    <message>
        <source>Detector layout: %1.</source>
        <translation>検出器のレイアウト: %1。</translation>
    </message>
    <message>
        <source>A single value</source>
        <translation>単一の値</translation>
    </message>
    <message>
        <source>A picture: %1</source>
        <translation>画像: %1</translation>
    </message>
    <message>
        <source>Token numbers from the model&apos;s tokenizer</source>
        <translation>モデルのトークナイザーが出力するトークン番号</translation>
    </message>
    <message>
        <source>1 where there is data, and 0 for padding</source>
        <translation>データのある位置は 1、パディングは 0</translation>
    </message>
    <message>
        <source>It may be left out.</source>
        <translation>省略できます。</translation>
    </message>
    <message>
        <source>Boxes and their scores</source>
        <translation>ボックスとそのスコア</translation>
    </message>
    <message>
        <source>A mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>A score for each label</source>
        <translation>ラベルごとのスコア</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Scores to sort by</source>
        <translation>並べ替えに使うスコア</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>Scores of %1 classes along axis %2, counted from 0</source>
        <translation>軸 %2 (0 から数えます) に並ぶ %1 クラスのスコア</translation>
    </message>
    <message>
        <source>The chosen classes</source>
        <translation>選ばれたクラス</translation>
    </message>
    <message>
        <source>%1 in the first sample</source>
        <translation>最初のサンプルでは %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>and %1 more like it, up to %2</source>
        <translation>ほか %2 まで同様のもの %1 個</translation>
    </message>
    <message>
        <source>This preprocessing is not confirmed. Check it against the model&apos;s source before you use it.</source>
        <translation>この前処理は未確認です。使用する前に、モデルの提供元の情報と照合してください。</translation>
    </message>
    <message>
        <source>A picture&apos;s values run from 0 to 255. Subtract the mean, and then divide by the deviation.</source>
        <translation>画像の値は 0 から 255 です。平均を引いてから、標準偏差で割ってください。</translation>
    </message>
    <message>
        <source>The boxes and scores were read in the layout “%1”.</source>
        <translation>ボックスとスコアは、レイアウト「%1」で読み取りました。</translation>
    </message>
    <message>
        <source>What the outputs hold is a guess from their shapes.</source>
        <translation>出力の内容は、形状からの推測です。</translation>
    </message>
    <message>
        <source>The runtime must support these opsets: %1.</source>
        <translation>ランタイムは次の opset に対応している必要があります: %1。</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>入力と出力</translation>
    </message>
    <message>
        <source>This bundle is from an earlier release, which kept only part of these facts.</source>
        <translation>このバンドルは以前のリリースで作られたため、これらの情報の一部しか含まれていません。</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>受け取る内容</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>含まれる内容</translation>
    </message>
    <message>
        <source>Error in each output</source>
        <translation>出力ごとの誤差</translation>
    </message>
    <message>
        <source>These are the %1 with the lowest SQNR, of %2 outputs.</source>
        <translation>%2 個の出力のうち、SQNR が最も低い %1 個です。</translation>
    </message>
    <message>
        <source>fp32, cleaned up</source>
        <translation>fp32 (グラフ整理後)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1. The sentence is that of the first.</source>
        <translation>%1。上の文は最初のノードのものです。</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>その他の理由</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Other model</source>
        <translation>もう一方のモデル</translation>
    </message>
    <message>
        <source>The bundle&apos;s recipe.json holds every setting.</source>
        <translation>すべての設定はバンドルの recipe.json にあります。</translation>
    </message>
    <message>
        <source>Findings like these that are left out: %1. %2</source>
        <translation>同様の項目 %1 件は省略しました。%2</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>オンにした項目</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>オフにした項目</translation>
    </message>
    <message>
        <source>Search time (s)</source>
        <translation>探索時間 (秒)</translation>
    </message>
    <message>
        <source>For all nodes</source>
        <translation>すべてのノードに適用</translation>
    </message>
    <message>
        <source>Rules for operators: %1</source>
        <translation>演算子のルール: %1 件</translation>
    </message>
    <message>
        <source>Rules for scopes: %1</source>
        <translation>スコープのルール: %1 件</translation>
    </message>
    <message>
        <source>Rules for name patterns: %1</source>
        <translation>名前パターンのルール: %1 件</translation>
    </message>
    <message>
        <source>Rules for nodes: %1</source>
        <translation>ノードのルール: %1 件</translation>
    </message>
    <message>
        <source>%1 (from the search)</source>
        <translation>%1 (探索による)</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>その他のルール</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>入力形状</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>ラベル列</translation>
    </message>
    <message>
        <source>By number: 2 before 10</source>
        <translation>数値順: 2 の後に 10</translation>
    </message>
    <message>
        <source>By character: 10 before 2</source>
        <translation>文字順: 10 の後に 2</translation>
    </message>
    <message>
        <source>Order of the labelled files</source>
        <translation>ラベルに対応するファイルの順序</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>テキスト列</translation>
    </message>
    <message>
        <source>Most tokens of a text</source>
        <translation>テキストあたりの最大トークン数</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Detector&apos;s layout</source>
        <translation>検出器のレイアウト</translation>
    </message>
    <message>
        <source>Class axes</source>
        <translation>クラス軸</translation>
    </message>
    <message>
        <source>As in the checks on page one</source>
        <translation>1 ページ目の検証項目のとおり</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Share held out for evaluation</source>
        <translation>評価用に取り分けた割合</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Kept in the bundle</source>
        <translation>バンドルに保存した項目</translation>
    </message>
    <message>
        <source>The names and pictures of the worst samples</source>
        <translation>差が最も大きいサンプルの名前と画像</translation>
    </message>
    <message>
        <source>Operator libraries</source>
        <translation>演算子ライブラリ</translation>
    </message>
    <message>
        <source>Settings that differ from the defaults</source>
        <translation>既定値と異なる設定</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Required: %1  ·  %2</source>
        <translation>基準: %1  ·  %2</translation>
    </message>
    <message>
        <source>%1 an inference; fp32: %2</source>
        <translation>推論 1 回 %1、fp32: %2</translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>%1 の正解率</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>Other figures</source>
        <translation>その他の指標</translation>
    </message>
    <message>
        <source>Near ties, which any noise can tip, are set aside in: %1. Counting them as differences changes none of these figures.</source>
        <translation>わずかなノイズでも入れ替わる僅差は、次の指標では除いています: %1。これを差として数えても値は変わりません。</translation>
    </message>
    <message>
        <source>Near ties, which any noise can tip, are set aside in: %1. Counting them as differences gives %2.</source>
        <translation>わずかなノイズでも入れ替わる僅差は、次の指標では除いています: %1。これを差として数えると、%2 です。</translation>
    </message>
    <message>
        <source>The saved file and the original float (fp32) model were given the same samples in ONNX Runtime, and their outputs were compared. An interval says where the figure for all data of this kind probably lies.</source>
        <translation>保存したファイルと元の float (fp32) モデルに、ONNX Runtime で同じサンプルを与え、出力を比較しました。信頼区間は、同種のデータ全体での値があると考えられる範囲を示します。</translation>
    </message>
    <message>
        <source>Why it is not settled, and the step that settles it:</source>
        <translation>結論が出ない理由と、結論を出すための手順:</translation>
    </message>
    <message>
        <source>Task: %1. %2</source>
        <translation>タスク: %1。%2</translation>
    </message>
    <message>
        <source>The tables and the findings go on overleaf.</source>
        <translation>表と所見は次のページに続きます。</translation>
    </message>
    <message>
        <source>The task in detail</source>
        <translation>タスクの詳細</translation>
    </message>
    <message>
        <source>The bars begin with the worst, and a figure of 0 has none. A number in brackets says how often fp32 gives that class; the fewer, the less its bar says.</source>
        <translation>棒は悪いものから順に並び、値が 0 のものには棒がありません。括弧内の数は fp32 がそのクラスを出した回数で、少ないほど棒の信頼性は下がります。</translation>
    </message>
    <message>
        <source>Each dot is one score or value, as both models give it. On the diagonal they agree.</source>
        <translation>各点は、1 つのスコアまたは値について両モデルの結果を示します。対角線上では両者が一致します。</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>差が最も大きいサンプル</translation>
    </message>
    <message>
        <source>The models differ on %1 of the %2 samples. These differ most.</source>
        <translation>%2 サンプル中 %1 件で両モデルの結果が異なります。差が最も大きいものを示します。</translation>
    </message>
    <message>
        <source>The models differ on %1 of the %2 samples. They are left out of this report, since they may be private.</source>
        <translation>%2 サンプル中 %1 件で両モデルの結果が異なります。非公開データの可能性があるため、このレポートには掲載していません。</translation>
    </message>
    <message>
        <source>The largest difference between a value of fp32 and the other model&apos;s.</source>
        <translation>fp32 の値ともう一方のモデルの値との最大の差です。</translation>
    </message>
    <message>
        <source>The average difference between the two models&apos; values.</source>
        <translation>両モデルの値の差の平均です。</translation>
    </message>
    <message>
        <source>meets the target, without a safe margin</source>
        <translation>目標は満たすが、安全な余裕がない</translation>
    </message>
    <message>
        <source>The truth for each evaluation sample: a table of classes, a COCO file, or a folder of YOLO labels or of masks.</source>
        <translation>各評価サンプルの正解: クラスの表、COCO ファイル、または YOLO ラベルかマスクのフォルダー。</translation>
    </message>
    <message>
        <source>What the model is judged by. By default it is found from the model.</source>
        <translation>モデルを判定するタスクです。既定ではモデルから判別します。</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs are read: a layout file, or one of %1. By default it is found from the outputs.</source>
        <translation>検出器の出力の読み方: レイアウトファイル、または %1 のいずれか。既定では出力から判別します。</translation>
    </message>
    <message>
        <source>The main figure of the model&apos;s task, as a share or in dB. Each task has a default.</source>
        <translation>モデルのタスクの主な数値で、割合または dB です。タスクごとに既定値があります。</translation>
    </message>
    <message>
        <source>Top-1 agreement with the float model, 0..1, near ties included.</source>
        <translation>float モデルとの Top-1 決定一致率 (0..1) で、僅差も数えます。</translation>
    </message>
    <message>
        <source>Signal-to-noise ratio of every output.</source>
        <translation>すべての出力の信号対雑音比。</translation>
    </message>
    <message>
        <source>Loss of top-1 accuracy, mAP or IoU, 0..1. It needs labels.</source>
        <translation>Top-1 正解率、mAP、または IoU の低下 (0..1)。ラベルが必要です。</translation>
    </message>
    <message>
        <source>Show the worst samples in the report, from both models. They may be private.</source>
        <translation>差が最も大きいサンプルを、両モデルの結果とともにレポートに載せます。非公開データの可能性があります。</translation>
    </message>
    <message>
        <source>Channel %1 is off by %2.</source>
        <translation>チャンネル %1 が %2 ずれています。</translation>
    </message>
    <message>
        <source>The model was calibrated on %1 samples. With this evaluation data its recipe calibrates on %2, and so makes a slightly different one.</source>
        <translation>このモデルは %1 件のサンプルでキャリブレーションされました。この評価データではレシピは %2 件でキャリブレーションするため、少し異なるモデルになります。</translation>
    </message>
    <message>
        <source>Give calibration data, so that a search can find the layers that need more precision.</source>
        <translation>より高い精度が必要な層を探索で見つけられるよう、キャリブレーションデータを指定してください。</translation>
    </message>
    <message>
        <source>The model was made for other limits. Quantize again, so that the search aims at these.</source>
        <translation>このモデルは別の限度に合わせて作られました。探索がこの限度を目指すよう、もう一度量子化してください。</translation>
    </message>
    <message>
        <source>A search gives the most harmful layers more precision: use --preset balanced on the command line, or “Meet my target” in the window.</source>
        <translation>探索は最も影響の大きい層の精度を上げます。コマンドラインでは --preset balanced を、ウィンドウでは「目標を達成」を使ってください。</translation>
    </message>
    <message>
        <source>A search gives the most harmful layers more precision, but it was off: remove “search” from the recipe&apos;s techniques, or use “Meet my target” in the window.</source>
        <translation>探索は最も影響の大きい層の精度を上げますが、オフでした。レシピの techniques から「search」を削除するか、ウィンドウで「目標を達成」を使ってください。</translation>
    </message>
    <message>
        <source>Ask for a smaller integer share, so that more layers can have more precision.</source>
        <translation>より多くの層の精度を上げられるよう、整数の割合を下げてください。</translation>
    </message>
    <message>
        <source>The calibration data did not show this miss. Calibrate on more samples, like the real inputs.</source>
        <translation>キャリブレーションデータではこの未達は現れませんでした。実際の入力に近いサンプルを増やしてキャリブレーションしてください。</translation>
    </message>
    <message>
        <source>The preset “best” also uses more of those that it has.</source>
        <translation>プリセット「best」は、手元のサンプルもより多く使います。</translation>
    </message>
    <message>
        <source>Time it on the CPU that it will run on.</source>
        <translation>実際に動かす CPU で時間を計測してください。</translation>
    </message>
    <message>
        <source>The static mode, which needs calibration data, has integer kernels for more operators.</source>
        <translation>キャリブレーションデータが必要な static モードには、より多くの演算子の整数カーネルがあります。</translation>
    </message>
    <message>
        <source>Remove what holds these layers back, or ask for a smaller share.</source>
        <translation>これらの層を妨げている原因を取り除くか、割合を下げてください。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no integer kernel for this %1.</source>
        <translation>ONNX Runtime にはこの %1 の整数カーネルがありません。</translation>
    </message>
    <message>
        <source>%1 are in %2: %3</source>
        <translation>%1 は %2 にあります: %3</translation>
    </message>
    <message>
        <source>%1 are in %2 layers such as %3: %4</source>
        <translation>%1 は %3 など %2 個の層にあります: %4</translation>
    </message>
    <message>
        <source>Integer share</source>
        <translation>整数の割合</translation>
    </message>
    <message>
        <source>Integer share, as planned</source>
        <translation>整数の割合（計画上）</translation>
    </message>
    <message>
        <source>The integer share has a limit, but the model&apos;s multiply-accumulates could not be counted. Give input shapes, or remove the limit.</source>
        <translation>整数の割合に限度がありますが、モデルの積和演算を数えられませんでした。入力の形状を指定するか、限度を外してください。</translation>
    </message>
    <message>
        <source>Only %1 of the multiply-accumulates run in integer kernels, below the required %2. %3</source>
        <translation>整数カーネルで実行されるのは積和演算の %1 だけで、必要な %2 を下回ります。%3</translation>
    </message>
    <message>
        <source>Only %1 of the multiply-accumulates are planned for integer kernels, below the required %2. %3</source>
        <translation>整数カーネルで計画されているのは積和演算の %1 だけで、必要な %2 を下回ります。%3</translation>
    </message>
    <message>
        <source>The models were not timed with several threads: %1</source>
        <translation>複数スレッドではモデルの時間を計測できませんでした: %1</translation>
    </message>
    <message>
        <source>By estimate, that saves %1, or %2 of the time.</source>
        <translation>推定では %1（時間の %2）を節約できます。</translation>
    </message>
    <message>
        <source>Compute it in float, and keep its weights in int8.</source>
        <translation>float で計算し、重みは int8 のままにしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Compute it and the %n layer(s) that read it in float, and keep their weights in int8.</source>
        <translation>
            <numerusform>この層と、それを読む %n 個の層を float で計算し、重みは int8 のままにしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>By estimate, that removes %1 of the error that the layers add. How much of it reaches the outputs was not measured.</source>
        <translation>推定では、各層が加える誤差の %1 がなくなります。そのうちどれだけが出力に届くかは計測していません。</translation>
    </message>
    <message>
        <source>By estimate, that removes %1 of the error in the outputs, a gain of %2.</source>
        <translation>推定では出力の誤差の %1 がなくなり、%2 改善します。</translation>
    </message>
    <message>
        <source>Its weights are the cause, so keep it in float.</source>
        <translation>重みが原因なので、float に維持してください。</translation>
    </message>
    <message>
        <source>Widen its range to all that calibration saw.</source>
        <translation>範囲をキャリブレーションで見た値の全体に広げてください。</translation>
    </message>
    <message numerus="yes">
        <source>The output is then no longer rounded to steps of %1, which should bring back %n channel(s).</source>
        <translation>
            <numerusform>すると出力は %1 刻みに丸められなくなり、%n 個のチャンネルが戻る見込みです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compute %1 in float, and keep its weights in int8.</source>
        <translation>%1 を float で計算し、重みは int8 のままにしてください。</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>誤差の範囲内</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n スレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>cleaned up</source>
        <translation>整理後</translation>
    </message>
    <message>
        <source>fp32, as given</source>
        <translation>fp32 (元のまま)</translation>
    </message>
    <message>
        <source>Gain from clean-up</source>
        <translation>整理による向上</translation>
    </message>
    <message>
        <source>Gain from quantizing</source>
        <translation>量子化による向上</translation>
    </message>
    <message>
        <source>Whole gain</source>
        <translation>全体の向上</translation>
    </message>
    <message>
        <source>The search keeps it in float, with the rule for %1.</source>
        <translation>探索により、%1 のルールで float のままにします。</translation>
    </message>
    <message>
        <source>The general settings have it compute in float.</source>
        <translation>全体の設定により float で計算します。</translation>
    </message>
    <message>
        <source>Computes in float, as the search chose in order to meet the thresholds.</source>
        <translation>しきい値を満たすために探索が選んだとおり、float で計算します。</translation>
    </message>
    <message>
        <source>Computes in float, by the rule for %1.</source>
        <translation>%1 のルールにより float で計算します。</translation>
    </message>
    <message numerus="yes">
        <source>Rescaled the channels in %n place(s).</source>
        <translation>
            <numerusform>%Ln か所でチャネルのスケールを調整しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to even out the channels where they are quantized.</source>
        <translation>量子化される箇所でチャネルをそろえるために追加しました。</translation>
    </message>
    <message>
        <source>Not needed to meet the thresholds.</source>
        <translation>しきい値を満たすのに必要ありません。</translation>
    </message>
    <message numerus="yes">
        <source>Gave each channel or attention row a scale of its own in %n place(s).</source>
        <translation>
            <numerusform>%Ln か所で、チャネルまたはアテンションの行ごとに個別のスケールを与えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving each channel its range</source>
        <translation>チャネルごとの範囲を設定中</translation>
    </message>
    <message>
        <source>This CPU is not the backend&apos;s target, and the backend gives no rates of its kernels.</source>
        <translation>この CPU はバックエンドの対象ではなく、バックエンドにカーネルの速度も指定されていません。</translation>
    </message>
    <message>
        <source>Clipped rare extremes where that lowers the error.</source>
        <translation>誤差が減る箇所で、まれな極端値をクリップしました。</translation>
    </message>
    <message>
        <source>Ranked the layers for the search.</source>
        <translation>探索のために層を順位付けしました。</translation>
    </message>
    <message>
        <source>The first attempt met the target on calibration data by a narrow margin, and no change widened that.</source>
        <translation>最初の試行がキャリブレーションデータ上でわずかな余裕で目標を達成し、どの変更でも余裕は広がりませんでした。</translation>
    </message>
    <message>
        <source>Checking the thresholds</source>
        <translation>しきい値を確認中</translation>
    </message>
    <message numerus="yes">
        <source>Applied to %n layer(s), as a part of fitting the weights.</source>
        <translation>
            <numerusform>重みの調整の一部として %Ln 層に適用しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped: it lowered the task&apos;s figure on calibration data.</source>
        <translation>不採用: キャリブレーションデータ上でタスクの指標が下がりました。</translation>
    </message>
    <message>
        <source>%1 That gained %2 dB on calibration data.</source>
        <translation>%1キャリブレーションデータ上で %2 dB 改善しました。</translation>
    </message>
    <message>
        <source>%1 Calibration data did not show a clear gain or loss.</source>
        <translation>%1キャリブレーションデータ上では、はっきりした改善も悪化も見られませんでした。</translation>
    </message>
    <message>
        <source>never weights only</source>
        <translation>重みのみにしない</translation>
    </message>
    <message>
        <source>A minimum integer share cannot be held in the weights mode, which computes in float.</source>
        <translation>float で計算する weights モードでは、整数の最小割合を保てません。</translation>
    </message>
    <message>
        <source>Choose the static or the dynamic mode, or leave out the share.</source>
        <translation>static か dynamic モードを選ぶか、割合の指定を外してください。</translation>
    </message>
    <message>
        <source>Channel scales</source>
        <translation>チャネルごとのスケール</translation>
    </message>
    <message>
        <source>Gives each channel a range of its own around an activation such as SiLU or HardSwish.</source>
        <translation>SiLU や HardSwish などの活性化関数の前後で、チャネルごとに個別の範囲を与えます。</translation>
    </message>
    <message>
        <source>Finds the layers that disturb the outputs most, and computes the worst more precisely.</source>
        <translation>出力を最も乱す層を見つけ、特に悪い層をより高い精度で計算します。</translation>
    </message>
    <message>
        <source>Computes a layer in float where converting to integers would cost more time than it saves.</source>
        <translation>整数への変換に、節約できる以上の時間がかかる層は float で計算します。</translation>
    </message>
    <message>
        <source>Where the first attempt misses the thresholds, computes more layers precisely until they hold.</source>
        <translation>最初の試行がしきい値に届かない場合、満たすまでより多くの層を高い精度で計算します。</translation>
    </message>
    <message>
        <source>Computes in float: in 8 bits it caused %1 of the output error.</source>
        <translation>float で計算: 8 ビットでは出力誤差の %1 を占めていました。</translation>
    </message>
    <message>
        <source>Stays in float, weights included: in 8 bits it caused %1 of the output error.</source>
        <translation>重みも含めて float のまま: 8 ビットでは出力誤差の %1 を占めていました。</translation>
    </message>
    <message>
        <source>Computes in float, because it shares a value with a sensitive layer.</source>
        <translation>感度の高い層と値を共有しているため、float で計算します。</translation>
    </message>
    <message>
        <source>Computes in float: converting to integers and back would take longer here than the integer kernel saves.</source>
        <translation>float で計算: ここでは整数に変換して戻す時間が、整数カーネルで節約できる時間を上回ります。</translation>
    </message>
    <message>
        <source>How hard to work for accuracy. Fast makes one pass over the data. Balanced also refines ranges and weights, and searches where its first attempt misses your thresholds. Best does the same on more samples, and always ranks the layers.</source>
        <translation>精度のためにどこまで手をかけるかです。高速はデータを 1 回だけ処理します。バランスは範囲と重みも調整し、最初の試行がしきい値に届かなければ探索します。最良はより多くのサンプルで同じことを行い、常に層を順位付けします。</translation>
    </message>
    <message>
        <source>The models were timed in turn after a warm-up, on %1 (rounds: %2). Each time is the median of one inference. Other CPUs will differ.</source>
        <translation>ウォームアップの後、%1 で各モデルを交互に計測しました（ラウンド: %2）。各時間は推論 1 回の中央値です。他の CPU では異なります。</translation>
    </message>
    <message>
        <source>Min. integer share</source>
        <translation>整数の最小割合</translation>
    </message>
    <message>
        <source>Speed on %1: %2</source>
        <translation>%1での速度: %2</translation>
    </message>
    <message>
        <source>Times and gains</source>
        <translation>時間と速度向上</translation>
    </message>
    <message numerus="yes">
        <source>The median time of one inference. The models took turns for %n round(s), after a warm-up.</source>
        <translation>
            <numerusform>推論 1 回の時間の中央値です。ウォームアップの後、各モデルを %n ラウンド交互に実行しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>By default, with calibration data: static, or weights where integer kernels bring no speed, which the preset fast does not test. Without data: whichever of dynamic and weights suits the model. Naming static always gives integer kernels.</source>
        <translation>既定では、キャリブレーションデータがあれば static、整数カーネルで速くならなければ weights です（プリセット fast はこれを確認しません）。データがなければ dynamic と weights のうちモデルに合う方です。static を指定すると常に整数カーネルになります。</translation>
    </message>
    <message>
        <source>Run at least this share of the multiply-accumulates in integer kernels, 0..1, even where float is faster. The rest goes to fidelity, and a miss fails the verdict.</source>
        <translation>float の方が速い場合でも、積和演算のうち少なくともこの割合（0..1）を整数カーネルで実行します。残りは精度に使われ、届かなければ不合格になります。</translation>
    </message>
    <message>
        <source>How hard to work for fidelity. Fast makes one pass. Balanced, the default, also refines, and searches where its first attempt misses the thresholds. Best does the same on more samples.</source>
        <translation>精度のためにどこまで手をかけるかです。fast は 1 回だけ処理します。既定の balanced は調整も行い、最初の試行がしきい値に届かなければ探索します。best はより多くのサンプルで同じことを行います。</translation>
    </message>
    <message>
        <source>Calibrate on more samples or ease the limit. If the search was stopped, give it more time.</source>
        <translation>サンプルを増やしてキャリブレーションするか、しきい値を緩めてください。探索が途中で止まった場合は、時間を延ばしてください。</translation>
    </message>
    <message>
        <source>Integer kernels are not expected to make this model faster on this CPU, so it has int8 weights and computes in float.</source>
        <translation>この CPU では整数カーネルでこのモデルは速くならないと見込まれるため、重みを int8 で保存し、float で計算します。</translation>
    </message>
    <message>
        <source>The search stopped before integer kernels safely met the thresholds, so this model has int8 weights and computes in float.</source>
        <translation>整数カーネルが余裕をもってしきい値を満たす前に探索が止まったため、重みを int8 で保存し、float で計算します。</translation>
    </message>
    <message>
        <source>Integer kernels could not make this model faster on this CPU and still safely meet the thresholds, so it has int8 weights and computes in float.</source>
        <translation>この CPU では、整数カーネルで余裕をもってしきい値を満たしながらこのモデルを速くすることができなかったため、重みを int8 で保存し、float で計算します。</translation>
    </message>
    <message>
        <source>Integer kernels did not make this model clearly faster on this CPU (%1 times the speed of float), so it has int8 weights and computes in float.</source>
        <translation>この CPU では整数カーネルでこのモデルがはっきり速くならなかったため (float の %1 倍の速度)、重みを int8 で保存し、float で計算します。</translation>
    </message>
    <message>
        <source>Used only where integer kernels are required.</source>
        <translation>整数カーネルが必須の場合にのみ使用します。</translation>
    </message>
    <message>
        <source>The backend&apos;s 16-bit activations take its place, since they need no float nodes.</source>
        <translation>float のノードを必要としない、バックエンドの 16 ビット活性値が代わりを務めます。</translation>
    </message>
    <message>
        <source>A model of this size is ranked only for a search.</source>
        <translation>この大きさのモデルは、探索のときにのみ順位付けします。</translation>
    </message>
    <message numerus="yes">
        <source>Not needed: the first attempt met the thresholds with a margin on %n calibration sample(s).</source>
        <translation>
            <numerusform>不要: 最初の試行が %Ln 件のキャリブレーションサンプルで余裕をもってしきい値を満たしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates, as planned</source>
        <translation>計画上、積和演算の %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n node(s): %2</source>
        <translation>
            <numerusform>%1%Ln 個のノード: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This model is quantized already.</source>
        <translation>このモデルはすでに量子化されています。</translation>
    </message>
    <message>
        <source>A model of more than 1 GB is too large for a quick trial. Quantize it to find out.</source>
        <translation>1 GB を超えるモデルは簡易試行には大きすぎます。量子化して確認してください。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A node may be repeated from 1 to %1 times.</source>
        <translation>ノードの繰り返しは 1 回から %1 回までです。</translation>
    </message>
    <message>
        <source>A repeated node needs an input, and cannot have a role.</source>
        <translation>繰り返すノードには入力が必要で、役割は指定できません。</translation>
    </message>
    <message>
        <source>The root of a pattern cannot be repeated.</source>
        <translation>パターンのルートは繰り返せません。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>The backend runs this as one kernel on integers.</source>
        <translation>バックエンドはこれを 1 つの整数カーネルとして実行します。</translation>
    </message>
    <message>
        <source>The backend runs this as one kernel, in float.</source>
        <translation>バックエンドはこれを 1 つの float カーネルとして実行します。</translation>
    </message>
    <message>
        <source>This is a known pattern, which the backend does not run as one kernel.</source>
        <translation>既知のパターンですが、バックエンドは 1 つのカーネルとしては実行しません。</translation>
    </message>
    <message>
        <source>Integer kernel (needs samples)</source>
        <translation>整数カーネル (サンプルが必要)</translation>
    </message>
    <message>
        <source>This is what static quantization will fuse. It needs calibration samples.</source>
        <translation>静的量子化で融合される内容です。キャリブレーションサンプルが必要です。</translation>
    </message>
    <message>
        <source>This is what the plan fuses. A run may leave more in float.</source>
        <translation>計画で融合される内容です。実行すると、さらに多くが float のまま残ることがあります。</translation>
    </message>
    <message>
        <source>This is what the run has fused.</source>
        <translation>この実行で融合された内容です。</translation>
    </message>
    <message>
        <source>The array “%1” is not used: the model keeps its own weight of that name.</source>
        <translation>配列「%1」は使われません。モデルは同じ名前の自身の重みをそのまま使います。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>The shape of “%1” makes pictures %2 wide × %3 high, so the picture size of %4 × %5 is not used.</source>
        <translation>「%1」の形状により画像は幅 %2 × 高さ %3 になるため、画像サイズ %4 × %5 は使われません。</translation>
    </message>
    <message>
        <source>No preprocessing was given for “%1”, so this was guessed: %2. State what your application does with --preprocess, or with --mean and --std. If you do not know, “quantlens preprocessing” ranks the conventions (in the window: “Find…”).</source>
        <translation>「%1」の前処理が未指定のため、次のように推定しました: %2。アプリケーションの方法を --preprocess、または --mean と --std で指定してください。不明な場合は「quantlens preprocessing」で方式を順位付けできます (ウィンドウでは「探す…」)。</translation>
    </message>
    <message>
        <source>The size of “%1” is open, so pictures were made %2 wide × %3 high. State the size that your application uses with --input-shape or --size (in the window: on the Edit page).</source>
        <translation>「%1」のサイズが未確定のため、画像を幅 %2 × 高さ %3 にしました。アプリケーションで使うサイズを --input-shape または --size で指定してください (ウィンドウでは編集ページ)。</translation>
    </message>
    <message>
        <source>State what your application does with --preprocess, or with all of --size, --resize, --mean and --std. If you do not know, “quantlens preprocessing” ranks the conventions (in the window: “Find…”).</source>
        <translation>アプリケーションの方法を --preprocess、または --size、--resize、--mean、--std のすべてで指定してください。不明な場合は「quantlens preprocessing」で方式を順位付けできます (ウィンドウでは「探す…」)。</translation>
    </message>
    <message>
        <source>ImageNet, centre crop</source>
        <translation>ImageNet、中央クロップ</translation>
    </message>
    <message>
        <source>ImageNet, stretched</source>
        <translation>ImageNet、引き伸ばし</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0～1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1～1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0～255</translation>
    </message>
    <message>
        <source>BGR less the mean, as in Caffe</source>
        <translation>BGR から平均を減算 (Caffe 方式)</translation>
    </message>
    <message>
        <source>CLIP, centre crop</source>
        <translation>CLIP、中央クロップ</translation>
    </message>
    <message>
        <source>0 to 1, letterbox, as in YOLO</source>
        <translation>0～1、レターボックス (YOLO 方式)</translation>
    </message>
    <message>
        <source>BGR 0 to 255, padded, as in YOLOX</source>
        <translation>BGR 0～255、パディング (YOLOX 方式)</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation</source>
        <translation>ImageNet の平均と標準偏差</translation>
    </message>
    <message>
        <source>0 to 255, less the ImageNet mean</source>
        <translation>0～255 から ImageNet の平均を減算</translation>
    </message>
    <message>
        <source>CLIP&apos;s mean and deviation</source>
        <translation>CLIP の平均と標準偏差</translation>
    </message>
    <message>
        <source>Mean %1, deviation %2</source>
        <translation>平均 %1、標準偏差 %2</translation>
    </message>
    <message>
        <source>Some constants are Constant nodes in one model and initializers in the other. That is not counted as a difference.</source>
        <translation>一部の定数は、一方のモデルでは Constant ノード、もう一方では initializer です。これは差分に数えません。</translation>
    </message>
    <message>
        <source>Some weights of %1 were not compared. %2</source>
        <translation>%1 の一部の重みは比較されませんでした。%2</translation>
    </message>
    <message>
        <source>Only one of the models has the input %1, so the samples hold nothing for it.</source>
        <translation>入力 %1 は一方のモデルにしかないため、サンプルに対応する値がありません。</translation>
    </message>
    <message>
        <source>“%1” is a node, not a tensor.</source>
        <translation>「%1」はテンソルではなくノードです。</translation>
    </message>
    <message>
        <source>Its output is the tensor “%1”.</source>
        <translation>その出力はテンソル「%1」です。</translation>
    </message>
    <message>
        <source>The tensor “%1” lies inside a body of the node %2.</source>
        <translation>テンソル「%1」はノード %2 の本体の中にあります。</translation>
    </message>
    <message>
        <source>Choose a tensor of the main graph.</source>
        <translation>メイングラフのテンソルを選んでください。</translation>
    </message>
    <message>
        <source>The model has no tensor “%1”.</source>
        <translation>モデルにテンソル「%1」はありません。</translation>
    </message>
    <message>
        <source>The node %1 reads the tensor “%2”, which the cut leaves without a source.</source>
        <translation>ノード %1 はテンソル「%2」を読みますが、この切り出しではその供給元がなくなります。</translation>
    </message>
    <message>
        <source>The cut leaves the output “%1” without a source.</source>
        <translation>この切り出しでは出力「%1」の供給元がなくなります。</translation>
    </message>
    <message>
        <source>Add “%1” to the inputs, or cut elsewhere.</source>
        <translation>「%1」を入力に加えるか、別の場所で切ってください。</translation>
    </message>
    <message>
        <source>The type or rank of the tensor “%1” is unknown, so it cannot be an input or an output.</source>
        <translation>テンソル「%1」の型または次元数が不明なため、入力にも出力にもできません。</translation>
    </message>
    <message>
        <source>The input “%1” is no tensor, so the edited model was not run.</source>
        <translation>入力「%1」はテンソルではないため、編集したモデルは実行していません。</translation>
    </message>
    <message>
        <source>These inputs were dropped, since no output needs them: %1.</source>
        <translation>次の入力はどの出力にも不要なため取り除きました: %1。</translation>
    </message>
    <message>
        <source>The tensor “%1” is an output already.</source>
        <translation>テンソル「%1」はすでに出力です。</translation>
    </message>
    <message>
        <source>Set the shape: %1</source>
        <translation>形状を設定: %1</translation>
    </message>
    <message>
        <source>Keep only what the outputs need</source>
        <translation>出力に必要な部分だけを残す</translation>
    </message>
    <message>
        <source>Cut off all after %1</source>
        <translation>%1 より後をすべて切り落とす</translation>
    </message>
    <message>
        <source>Cut off all before %1</source>
        <translation>%1 より前をすべて切り落とす</translation>
    </message>
    <message>
        <source>Keep the part from %1 to %2</source>
        <translation>%1 から %2 までを残す</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>出力 %1 を追加</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>名前を変更: %1</translation>
    </message>
    <message>
        <source>Simplify the graph</source>
        <translation>グラフを単純化</translation>
    </message>
    <message>
        <source>The model has no input or output “%1”.</source>
        <translation>モデルに「%1」という入力や出力はありません。</translation>
    </message>
    <message>
        <source>The new name for “%1” is empty.</source>
        <translation>「%1」の新しい名前が空です。</translation>
    </message>
    <message>
        <source>“%1” cannot be renamed to “%2”, which is the name of another tensor.</source>
        <translation>「%2」は別のテンソルの名前なので、「%1」をこの名前には変更できません。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>This is not an .onnx file, so a model does not replace it.</source>
        <translation>.onnx ファイルではないため、モデルで置き換えません。</translation>
    </message>
    <message>
        <source>The model&apos;s weights would replace this file.</source>
        <translation>モデルの重みがこのファイルを置き換えてしまいます。</translation>
    </message>
    <message>
        <source>The node %1 prevents the shape %2. %3</source>
        <translation>ノード %1 のため、形状 %2 にはできません。%3</translation>
    </message>
    <message>
        <source>The model cannot take the shape %1. %2</source>
        <translation>モデルは形状 %1 を受け付けません。%2</translation>
    </message>
    <message>
        <source>Change the inputs that share a dimension together, choose another size, or cut the model before this node.</source>
        <translation>次元を共有する入力をまとめて変更するか、別のサイズを選ぶか、このノードの前でモデルを切ってください。</translation>
    </message>
    <message>
        <source>Choose another size, cut the model before this node, or export it again with this shape.</source>
        <translation>別のサイズを選ぶか、このノードの前でモデルを切るか、この形状でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The edited model runs, but all made-up samples give the same “%1”, so a mix-up of samples would not show.</source>
        <translation>編集したモデルは実行できますが、合成したすべてのサンプルで「%1」が同じ値になるため、サンプルが混ざっても検出できません。</translation>
    </message>
    <message>
        <source>In the output “%1”, the samples are interleaved along one axis.</source>
        <translation>出力「%1」では、サンプルが 1 つの軸に沿って交互に並びます。</translation>
    </message>
    <message>
        <source>Its inputs would have the shapes %1, which do not fit.</source>
        <translation>このノードの入力の形状が %1 となり、合いません。</translation>
    </message>
    <message>
        <source>From this node on, the rows of a batch differ from what the original gives for each sample alone. It mixes the samples, or is made for one size of batch.</source>
        <translation>このノード以降、バッチの各行が、元のモデルにサンプルを単独で与えた結果と異なります。このノードはサンプルを混ぜるか、特定のバッチサイズ専用です。</translation>
    </message>
    <message>
        <source>On made-up samples in batches of %1, each row equals the original&apos;s output for that sample alone.</source>
        <translation>合成したサンプルをバッチサイズ %1 で実行したところ、各行はそのサンプル単独での元のモデルの出力と一致します。</translation>
    </message>
    <message>
        <source>In both models, the node %1 makes a sample&apos;s output depend on the rest of its batch.</source>
        <translation>どちらのモデルでも、ノード %1 によりサンプルの出力がバッチの他のサンプルに左右されます。</translation>
    </message>
    <message>
        <source>It also runs at %1, where there is no original to compare with.</source>
        <translation>%1 でも実行できますが、このサイズでは比較できる元のモデルがありません。</translation>
    </message>
    <message>
        <source>The model runs at the new size. The original was not run at it, so no outputs were compared.</source>
        <translation>モデルは新しいサイズで実行できます。元のモデルはこのサイズで実行していないため、出力は比較していません。</translation>
    </message>
    <message>
        <source>Give one size or name for each of its axes.</source>
        <translation>軸ごとにサイズまたは名前を 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Its default value has the shape %1.</source>
        <translation>既定値の形状は %1 です。</translation>
    </message>
    <message>
        <source>It would be empty, or too large.</source>
        <translation>空になるか、大きすぎます。</translation>
    </message>
    <message>
        <source>The input “%1” (%2) cannot have the shape %3.</source>
        <translation>入力「%1」(%2)は形状 %3 にできません。</translation>
    </message>
    <message>
        <source>The shapes fit, but at this size the model is too large for a trial run.</source>
        <translation>形状は合いますが、このサイズではモデルが大きすぎて試験実行できません。</translation>
    </message>
    <message>
        <source>Nodes: %1 before, %2 after.</source>
        <translation>ノード数: 編集前 %1、編集後 %2。</translation>
    </message>
    <message>
        <source>After this edit the node %1 fails: %2</source>
        <translation>この編集の後、ノード %1 が失敗します: %2</translation>
    </message>
    <message>
        <source>After this edit the model no longer runs. %1</source>
        <translation>この編集の後、モデルは実行できなくなります。%1</translation>
    </message>
    <message>
        <source>The original does not run on made-up inputs, so nothing was compared. %1</source>
        <translation>元のモデルが合成した入力では実行できないため、何も比較していません。%1</translation>
    </message>
    <message>
        <source>The edited model runs, but it draws random numbers, so its outputs cannot be compared.</source>
        <translation>編集したモデルは実行できますが、乱数を使うため出力を比較できません。</translation>
    </message>
    <message>
        <source>The edited model runs, but on made-up inputs “%1” holds no finite values to compare.</source>
        <translation>編集したモデルは実行できますが、合成した入力では「%1」に比較できる有限の値がありません。</translation>
    </message>
    <message>
        <source>This edit would change the values of the output “%1”.</source>
        <translation>この編集は出力「%1」の値を変えてしまいます。</translation>
    </message>
    <message>
        <source>On made-up inputs, the outputs equal the original&apos;s values.</source>
        <translation>合成した入力では、出力は元のモデルの値と一致します。</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>「%1」(%2)</translation>
    </message>
    <message>
        <source>the node “%1”</source>
        <translation>ノード「%1」</translation>
    </message>
    <message>
        <source>Timing a rough int8 copy</source>
        <translation>簡易 int8 コピーの時間を計測中</translation>
    </message>
    <message>
        <source>The inputs were made up. Give a real sample, or set the input shapes.</source>
        <translation>入力は仮に生成したものです。実際のサンプルを指定するか、入力の形状を設定してください。</translation>
    </message>
    <message>
        <source>Timing each node</source>
        <translation>ノードごとの時間を計測中</translation>
    </message>
    <message>
        <source>%1 per inference</source>
        <translation>推論 1 回あたり %1</translation>
    </message>
    <message>
        <source>Estimate for int8: %1</source>
        <translation>int8 の見積もり: %1</translation>
    </message>
    <message>
        <source>No estimate for int8</source>
        <translation>int8 の見積もりなし</translation>
    </message>
    <message>
        <source>A rough int8 copy took %1 beside %2 on this CPU. A faithful one may gain less.</source>
        <translation>この CPU で元のモデルは %2、簡易 int8 コピーは %1 でした。忠実なモデルでは効果がこれより小さい場合があります。</translation>
    </message>
    <message>
        <source>%1, added by the runtime</source>
        <translation>%1（ランタイムが追加）</translation>
    </message>
    <message>
        <source>a size without quotes, a name in quotes, or null</source>
        <translation>引用符なしのサイズ、引用符で囲んだ名前、または null</translation>
    </message>
    <message>
        <source>an object with one name or more</source>
        <translation>名前を 1 つ以上持つオブジェクト</translation>
    </message>
    <message>
        <source>A cut needs “inputs”, “outputs” or both.</source>
        <translation>切り出しには「inputs」か「outputs」、またはその両方が必要です。</translation>
    </message>
    <message>
        <source>An edit has exactly one of these keys: %1.</source>
        <translation>編集には次のキーのうち 1 つだけが必要です: %1。</translation>
    </message>
    <message>
        <source>List each edit by itself, in the order in which they apply.</source>
        <translation>編集を適用する順に 1 つずつ並べてください。</translation>
    </message>
    <message>
        <source>A vector of %1 values after pooling, with a norm of %2.</source>
        <translation>プーリング後の値が %1 個のベクトルで、ノルムは %2 です。</translation>
    </message>
    <message>
        <source>A vector of %1 values, with a norm of %2.</source>
        <translation>値が %1 個のベクトルで、ノルムは %2 です。</translation>
    </message>
    <message>
        <source>The two vectors have a cosine of %1.</source>
        <translation>2 つのベクトルのコサインは %1 です。</translation>
    </message>
    <message>
        <source>The output “%1” has the shape %2.</source>
        <translation>出力「%1」の形状は %2 です。</translation>
    </message>
    <message>
        <source>The output “%1” is %2.</source>
        <translation>出力「%1」は %2 です。</translation>
    </message>
    <message>
        <source>%1, by a guess</source>
        <translation>%1 (推測)</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1、%2 から %3 まで</translation>
    </message>
    <message>
        <source>No layout fits the outputs, so the boxes cannot be read.</source>
        <translation>出力に合うレイアウトがないため、ボックスを読み取れません。</translation>
    </message>
    <message>
        <source>The two models give “%1” in different shapes.</source>
        <translation>2 つのモデルで「%1」の形状が異なります。</translation>
    </message>
    <message>
        <source>Both models choose the same class.</source>
        <translation>両方のモデルが同じクラスを選びます。</translation>
    </message>
    <message>
        <source>The second model chooses %1.</source>
        <translation>2 つ目のモデルは %1 を選びます。</translation>
    </message>
    <message>
        <source>Labels that are on: %1 of %2.</source>
        <translation>オンのラベル: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>Tagged positions: %1 of %2.</source>
        <translation>タグの付いた位置: %2 個中 %1 個。</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with a score of at least %1.</source>
        <translation>
            <numerusform>スコアが %1 以上の物体は %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mask of %1×%2. Classes in it: %3.</source>
        <translation>%1×%2 のマスクです。含まれるクラス: %3 個。</translation>
    </message>
    <message>
        <source>Pixels that differ: %1.</source>
        <translation>異なるピクセル: %1。</translation>
    </message>
    <message numerus="yes">
        <source>A picture of %1×%2 with %n channel(s).</source>
        <translation>
            <numerusform>%n チャンネルの %1×%2 の画像です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A preprocessing can only be found where every input takes a picture: %1.</source>
        <translation>前処理を探せるのは、すべての入力が画像を受け取る場合だけです: %1。</translation>
    </message>
    <message>
        <source>These samples go to the model as they are, so there is no preprocessing to find.</source>
        <translation>これらのサンプルはそのままモデルに渡されるため、探す前処理はありません。</translation>
    </message>
    <message>
        <source>Give picture files, or an array of bytes that holds pictures.</source>
        <translation>画像ファイル、または画像を含むバイト配列を指定してください。</translation>
    </message>
    <message>
        <source>Finding the task</source>
        <translation>タスクを判定中</translation>
    </message>
    <message>
        <source>Trying values and channel orders</source>
        <translation>値の範囲とチャンネル順を試行中</translation>
    </message>
    <message>
        <source>Trying ways of resizing</source>
        <translation>リサイズ方法を試行中</translation>
    </message>
    <message>
        <source>No candidate fits the labels, so they were not used.</source>
        <translation>ラベルに合う候補がないため、ラベルは使いませんでした。</translation>
    </message>
    <message>
        <source>Top-1 accuracy</source>
        <translation>Top-1 正解率</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Ranked without labels, by how sure the float model is of the same answer in a close-up of each picture, and not in other pictures.</source>
        <translation>ラベルなしで、float モデルが各画像の拡大では同じ答えを確信し、他の画像ではそうでない度合いで順位を付けました。</translation>
    </message>
    <message>
        <source>Ranked by how the float model does against the labels: %1.</source>
        <translation>ラベルに対する float モデルの成績で順位を付けました: %1。</translation>
    </message>
    <message>
        <source>Those that are not ruled out differ from the best by no more than chance could explain.</source>
        <translation>「除外できず」の候補と最良の候補との差は、偶然で説明できる範囲です。</translation>
    </message>
    <message>
        <source>These pictures are not enough to suggest one.</source>
        <translation>これらの画像だけでは候補を推奨できません。</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>not ruled out</source>
        <translation>除外できず</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>from the model&apos;s files</source>
        <translation>モデルのファイルに記載</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>No layout fits this detector&apos;s outputs, so there is nothing to rank by. Set its layout.</source>
        <translation>この検出器の出力に合うレイアウトがないため、順位付けの基準がありません。レイアウトを指定してください。</translation>
    </message>
    <message>
        <source>The model&apos;s task is “%1”, whose outputs do not say how sure it is, so there is nothing to rank by. Take the preprocessing from the code that trained it, or set another task.</source>
        <translation>モデルのタスクは「%1」で、出力に確信度が表れないため、順位付けの基準がありません。学習に使ったコードで前処理を確認するか、別のタスクを指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>The ranking rests on only %n picture(s), so take it as a hint. A few dozen varied ones say far more.</source>
        <translation>
            <numerusform>画像 %n 枚だけによる順位なので、参考程度にしてください。多様な画像が数十枚あれば、はるかに確かになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model makes little of these pictures under any candidate. Give varied pictures of what it was trained on.</source>
        <translation>どの候補でも、モデルはこれらの画像をほとんど認識できません。学習した対象を写した多様な画像を指定してください。</translation>
    </message>
    <message>
        <source>With so few classes, wrong answers can be as steady as right ones. Give labels before you rely on this ranking.</source>
        <translation>クラスがこれほど少ないと、誤った答えも正しい答えと同じくらい安定することがあります。この順位に頼る前にラベルを指定してください。</translation>
    </message>
    <message>
        <source>The model&apos;s task is a guess: “%1”. If it does another, set that.</source>
        <translation>モデルのタスクは推定です: 「%1」。別のタスクであれば指定してください。</translation>
    </message>
    <message>
        <source>The model leaves its size open. Only %1 wide × %2 high was tried, which is a guess, and confirming a candidate confirms that too.</source>
        <translation>モデルの入力サイズは未確定です。推定した幅 %1 × 高さ %2 だけを試しました。候補を確定すると、このサイズも確定されます。</translation>
    </message>
    <message>
        <source>That is the name of a node, whose output is “%1”.</source>
        <translation>それはノードの名前で、その出力は「%1」です。</translation>
    </message>
    <message>
        <source>It lies in a branch or a loop, and only the main graph&apos;s tensors can be read.</source>
        <translation>分岐かループの中にあります。読み取れるのはメイングラフのテンソルだけです。</translation>
    </message>
    <message>
        <source>In the window, click an edge of the graph to see its tensor&apos;s name.</source>
        <translation>ウィンドウでグラフのエッジをクリックすると、テンソルの名前が分かります。</translation>
    </message>
    <message>
        <source>“%1” is a sequence, a map or an optional value, and not a tensor.</source>
        <translation>「%1」はテンソルではなく、シーケンス、マップ、または省略可能な値です。</translation>
    </message>
    <message>
        <source>Name a tensor that it is made from, or one that is taken out of it.</source>
        <translation>その元になるテンソルか、そこから取り出されるテンソルを指定してください。</translation>
    </message>
    <message>
        <source>Loading the second model</source>
        <translation>2 つ目のモデルを読み込み中</translation>
    </message>
    <message>
        <source>It has other outputs than the open model.</source>
        <translation>開いているモデルと出力が異なります。</translation>
    </message>
    <message>
        <source>Running the sample</source>
        <translation>サンプルを実行中</translation>
    </message>
    <message>
        <source>The model takes batches of %1, so the sample was repeated. The copies are left out again.</source>
        <translation>モデルはサイズ %1 のバッチを受け取るため、サンプルを繰り返しました。複製は結果から除かれます。</translation>
    </message>
    <message>
        <source>The data is one batch of %1, so the values are those of all its rows, and the answer is the first row&apos;s.</source>
        <translation>データはサイズ %1 の 1 バッチなので、値はすべての行のもので、答えは最初の行のものです。</translation>
    </message>
    <message numerus="yes">
        <source>There is no sample %1: it holds %n sample(s).</source>
        <translation>
            <numerusform>サンプル %1 はありません。サンプルは %n 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples count from 0, so the last is %1.</source>
        <translation>サンプルは 0 から数えるため、最後は %1 です。</translation>
    </message>
    <message>
        <source>min %1, max %2, mean %3</source>
        <translation>最小 %1、最大 %2、平均 %3</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>NaN %1 個、無限大 %2 個</translation>
    </message>
    <message>
        <source>It turns into NaN at “%1”.</source>
        <translation>「%1」で NaN に変わります。</translation>
    </message>
    <message>
        <source>It reaches the outputs.</source>
        <translation>出力まで伝わります。</translation>
    </message>
    <message>
        <source>It does not reach the outputs.</source>
        <translation>出力には伝わりません。</translation>
    </message>
    <message>
        <source>The input “%1” already holds NaN.</source>
        <translation>入力「%1」にすでに NaN があります。</translation>
    </message>
    <message>
        <source>The input “%1” already holds an infinity.</source>
        <translation>入力「%1」にすでに無限大があります。</translation>
    </message>
    <message>
        <source>The weight “%1” of “%2” already holds NaN.</source>
        <translation>「%2」の重み「%1」にすでに NaN があります。</translation>
    </message>
    <message>
        <source>The weight “%1” of “%2” already holds an infinity.</source>
        <translation>「%2」の重み「%1」にすでに無限大があります。</translation>
    </message>
    <message>
        <source>“%1” (%2) makes the first NaN.</source>
        <translation>「%1」(%2) で最初の NaN が生じます。</translation>
    </message>
    <message>
        <source>“%1” (%2) makes the first infinity.</source>
        <translation>「%1」(%2) で最初の無限大が生じます。</translation>
    </message>
    <message>
        <source>The values inside its bodies cannot be measured.</source>
        <translation>その本体の中の値は測定できません。</translation>
    </message>
    <message>
        <source>It reads a mask of infinities, which may cover a whole row.</source>
        <translation>このノードは無限大のマスクを読みます。マスクが 1 行全体を覆っている可能性があります。</translation>
    </message>
    <message>
        <source>In the %1 model this value has another shape for this sample.</source>
        <translation>このサンプルでは、%1 モデルでのこの値の形状が異なります。</translation>
    </message>
    <message>
        <source>The %1 model has no such value: its nodes were fused or rewritten.</source>
        <translation>ノードが融合または書き換えられたため、%1 モデルにこの値はありません。</translation>
    </message>
    <message>
        <source>Each channel has a range of its own here, which leaves out the values that the next activation flattens. Judge the error after that activation.</source>
        <translation>ここではチャンネルごとに範囲があり、次の活性化で平坦になる値は範囲から外されています。誤差はその活性化の後で判断してください。</translation>
    </message>
    <message>
        <source>The run rescaled these channels. They are shown on the float model&apos;s scale.</source>
        <translation>実行でこれらのチャンネルのスケールが変更されました。float モデルのスケールで表示しています。</translation>
    </message>
    <message>
        <source>The run seems to have rescaled these channels. They are scaled back by factors that are estimated from this sample.</source>
        <translation>実行でこれらのチャンネルのスケールが変更されたようです。このサンプルから推定した倍率で元に戻しています。</translation>
    </message>
    <message>
        <source>The main graph has no value named “%1”.</source>
        <translation>メイングラフに「%1」という値はありません。</translation>
    </message>
    <message>
        <source>No NaN or infinity.</source>
        <translation>NaN も無限大もありません。</translation>
    </message>
    <message>
        <source>No NaN. The only infinities are masks that the model sets on purpose.</source>
        <translation>NaN はありません。無限大は、モデルが意図して設定したマスクだけです。</translation>
    </message>
    <message>
        <source>Waiting for another run to end</source>
        <translation>別の実行の終了を待機中</translation>
    </message>
    <message>
        <source>Correct the backend file, or choose another. Until then nothing can be quantized, and the plan is that of “%1”.</source>
        <translation>バックエンドファイルを修正するか、別のバックエンドを選んでください。それまでは量子化できず、「%1」の計画が表示されます。</translation>
    </message>
    <message>
        <source>Change Input Shapes</source>
        <translation>入力形状の変更</translation>
    </message>
    <message>
        <source>Cut the Model</source>
        <translation>モデルの切り出し</translation>
    </message>
    <message>
        <source>Add an Output</source>
        <translation>出力の追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>Remove an Edit</source>
        <translation>編集の削除</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Edit %1 of the recipe does not apply to this model. %2</source>
        <translation>レシピの %1 番目の編集はこのモデルに適用できません。%2</translation>
    </message>
    <message>
        <source>The model is shown without it and the edits after it. They stay in the recipe until you remove them on the Edit page.</source>
        <translation>モデルはこの編集と以降の編集を除いて表示されます。編集ページで削除するまでレシピには残ります。</translation>
    </message>
    <message>
        <source>Editing the model</source>
        <translation>モデルを編集中</translation>
    </message>
    <message>
        <source>Preparing the sample</source>
        <translation>サンプルを準備中</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN・無限大</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Range of values</source>
        <translation>値の範囲</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>計測した時間</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>SQNR by channel</source>
        <translation>チャンネル別の SQNR</translation>
    </message>
    <message>
        <source>Column, %1 at a time</source>
        <translation>列 (%1 個ずつ)</translation>
    </message>
    <message>
        <source>Row, %1 at a time</source>
        <translation>行 (%1 個ずつ)</translation>
    </message>
    <message numerus="yes">
        <source>Open %n model(s).</source>
        <translation>
            <numerusform>%n 個のモデルを開きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>%1 を開きます。</translation>
    </message>
    <message>
        <source>Ask before loading the library %1.</source>
        <translation>ライブラリ %1 を読み込む前に確認します。</translation>
    </message>
    <message numerus="yes">
        <source>Try %n file(s).</source>
        <translation>
            <numerusform>%n 個のファイルを試します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1 を試します。</translation>
    </message>
    <message>
        <source>Measuring every value</source>
        <translation>すべての値を測定中</translation>
    </message>
    <message>
        <source>The %1 model could not be run. %2</source>
        <translation>%1 モデルを実行できませんでした。%2</translation>
    </message>
    <message>
        <source>Computing the value</source>
        <translation>値を計算中</translation>
    </message>
    <message>
        <source>The line is the SQNR after each layer, with all earlier error in it. Each dot is that layer alone, set against the float layer on the same input. Higher is better. These figures come from %1 of the %2 evaluation samples, run with probes inside both models; the verdict comes from the untouched file.</source>
        <translation>線は、それまでの誤差をすべて含めた各層の後の SQNR です。点は、同じ入力を与えた float の層と比べた、その層単独の SQNR です。高いほど良好です。これらの数値は、評価サンプル %2 件中 %1 件を、両モデルにプローブを入れて実行したものです。判定には手を加えていないファイルを使っています。</translation>
    </message>
    <message>
        <source>The first half of the network runs down the left, and the second down the right. The bundle&apos;s analysis.json has every figure of every layer.</source>
        <translation>ネットワークの前半を左に、後半を右に並べています。すべての層の全数値はバンドルの analysis.json にあります。</translation>
    </message>
    <message>
        <source>The layers with the lowest SQNR alone</source>
        <translation>単独 SQNR が最も低い層</translation>
    </message>
    <message>
        <source>%1 techniques</source>
        <translation>%1 件の手法</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>編集 %1</translation>
    </message>
    <message>
        <source>Float reference</source>
        <translation>基準の float モデル</translation>
    </message>
    <message>
        <source>The edited model, against which all is measured</source>
        <translation>編集後のモデル。すべてこれを基準に測定しています</translation>
    </message>
    <message>
        <source>It has %1, and the unedited file %2.</source>
        <translation>サイズは %1 で、編集前のファイルは %2 です。</translation>
    </message>
    <message>
        <source>SQNR alone</source>
        <translation>単独 SQNR</translation>
    </message>
    <message>
        <source>This layer by itself, against the float layer on the same input. %1</source>
        <translation>同じ入力を与えた float の層と比べた、この層単独の値です。%1</translation>
    </message>
    <message>
        <source>SQNR accumulated</source>
        <translation>累積 SQNR</translation>
    </message>
    <message>
        <source>This layer&apos;s output, with all the error that reaches it from earlier ones. %1</source>
        <translation>前の層から伝わる誤差をすべて含めた、この層の出力です。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>%Ln 件の編集</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Rule(s)</source>
        <translation>
            <numerusform>%Ln 件のルールを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing the models</source>
        <translation>モデルを比較しています</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an attribute, an input or an entry that a model lacks</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 からの %1</translation>
    </message>
    <message>
        <source>stored in forms that cannot be compared</source>
        <translation>比較できない形式で保存されています</translation>
    </message>
    <message>
        <source>the values could not be read</source>
        <translation>値を読み込めませんでした</translation>
    </message>
    <message>
        <source>the same values</source>
        <translation>値は同じ</translation>
    </message>
    <message>
        <source>%1 of %2 values changed</source>
        <translation>%2 個中 %1 個の値が変化</translation>
    </message>
    <message>
        <source>%1 to or from NaN or infinity</source>
        <translation>%1 個は一方が NaN または無限大</translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>最大の差 %1</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>Stored input %1</source>
        <translation>保存された入力 %1</translation>
    </message>
    <message>
        <source>Number of outputs</source>
        <translation>出力の数</translation>
    </message>
    <message>
        <source>Node name</source>
        <translation>ノード名</translation>
    </message>
    <message>
        <source>Tensor name</source>
        <translation>テンソル名</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>グラフ名</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>Default of input %1</source>
        <translation>入力 %1 の既定値</translation>
    </message>
    <message>
        <source>Source of output %1</source>
        <translation>出力 %1 の生成元</translation>
    </message>
    <message>
        <source>Order of inputs</source>
        <translation>入力の順序</translation>
    </message>
    <message>
        <source>Order of outputs</source>
        <translation>出力の順序</translation>
    </message>
    <message>
        <source>Opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR バージョン</translation>
    </message>
    <message>
        <source>Metadata %1</source>
        <translation>メタデータ %1</translation>
    </message>
    <message>
        <source>Function %1</source>
        <translation>関数 %1</translation>
    </message>
    <message>
        <source>Unused weight %1</source>
        <translation>未使用の重み %1</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>The models are equal.</source>
        <translation>モデルは同じです。</translation>
    </message>
    <message>
        <source>The models differ in names only.</source>
        <translation>モデルは名前だけが異なります。</translation>
    </message>
    <message>
        <source>No difference was found, but not all weights could be read.</source>
        <translation>差分は見つかりませんでしたが、一部の重みを読み込めませんでした。</translation>
    </message>
    <message>
        <source>The nodes and their weights are the same.</source>
        <translation>ノードとその重みは同じです。</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>追加 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>削除 %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>変更 %1</translation>
    </message>
    <message>
        <source>%1 only renamed</source>
        <translation>名前のみ変更 %1</translation>
    </message>
    <message>
        <source>%1 the same</source>
        <translation>同じ %1</translation>
    </message>
    <message>
        <source>%1 the same as far as read</source>
        <translation>読み込めた範囲で同じ %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>ノード: %1</translation>
    </message>
    <message>
        <source>other shapes: %1 and %2</source>
        <translation>形状が異なる: %1 と %2</translation>
    </message>
    <message>
        <source>largest error %1</source>
        <translation>最大誤差 %1</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比較</translation>
    </message>
    <message>
        <source>The models first part at %1: %2.</source>
        <translation>モデルが最初に異なるのは %1 です: %2。</translation>
    </message>
    <message>
        <source>The models part only at the output %1: %2.</source>
        <translation>モデルが異なるのは出力 %1 だけです: %2。</translation>
    </message>
    <message>
        <source>The models have no values in common.</source>
        <translation>モデルに共通する値はありません。</translation>
    </message>
    <message>
        <source>All matched values are the same.</source>
        <translation>対応する値はすべて同じです。</translation>
    </message>
    <message>
        <source>The matched values differ by no more than float rounding.</source>
        <translation>対応する値の差は浮動小数点の丸め程度です。</translation>
    </message>
    <message>
        <source>Prepared for %2: %1.</source>
        <translation>%2 の前処理: %1。</translation>
    </message>
    <message>
        <source>Prepared as %1.</source>
        <translation>前処理: %1。</translation>
    </message>
    <message>
        <source>That is a guess, and a wrong one spoils the answer.</source>
        <translation>これは推測です。誤っていると応答も不正確になります。</translation>
    </message>
    <message>
        <source>The second model gives no answer. %1</source>
        <translation>2 つ目のモデルからは応答が得られません。%1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Tried before</source>
        <translation>以前に試したサンプル</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>NaN or ∞</source>
        <translation>NaN または ∞</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max.</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>両モデルを %n 件のサンプルで実行しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers from there on</source>
        <translation>そこから先の層</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>旧: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新: %1</translation>
    </message>
    <message>
        <source>The layers were not compared. %1</source>
        <translation>層は比較されませんでした。%1</translation>
    </message>
    <message>
        <source>Run both models on these samples, and compare their layers.</source>
        <translation>これらのサンプルで両モデルを実行し、層を比較します。</translation>
    </message>
    <message>
        <source>List the nodes, attributes and weights in which two models differ.</source>
        <translation>2 つのモデルで異なるノード、属性、重みを一覧します。</translation>
    </message>
    <message>
        <source>--rename takes an old and a new name, as in input.1=image, not “%1”.</source>
        <translation>--rename には「%1」ではなく、input.1=image のように元の名前と新しい名前を指定します。</translation>
    </message>
    <message>
        <source>--rename gives “%1” two new names.</source>
        <translation>--rename で「%1」に新しい名前が 2 つ指定されています。</translation>
    </message>
    <message>
        <source>--%1 takes names of tensors with commas between them, not “%2”.</source>
        <translation>--%1 には「%2」ではなく、カンマで区切ったテンソル名を指定します。</translation>
    </message>
    <message>
        <source>Checked. %1</source>
        <translation>検証済み。%1</translation>
    </message>
    <message>
        <source>Unchecked. %1</source>
        <translation>未検証。%1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>There is no edit to make.</source>
        <translation>行う編集がありません。</translation>
    </message>
    <message>
        <source>Give --input-shape, --inputs, --outputs, --add-output, --rename or --simplify.</source>
        <translation>--input-shape、--inputs、--outputs、--add-output、--rename、--simplify のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>モデルを書き込み中</translation>
    </message>
    <message>
        <source>Where to write the edited model. Required.</source>
        <translation>編集したモデルの書き込み先。必須です。</translation>
    </message>
    <message>
        <source>Edits, made in this order after those of the recipe</source>
        <translation>編集(レシピの編集の後、この順に適用)</translation>
    </message>
    <message>
        <source>Cut off all before these tensors, which become the inputs.</source>
        <translation>これらのテンソルより前をすべて切り落とし、これらを入力にします。</translation>
    </message>
    <message>
        <source>Cut off all after these tensors, which become the outputs.</source>
        <translation>これらのテンソルより後をすべて切り落とし、これらを出力にします。</translation>
    </message>
    <message>
        <source>Make this tensor an output as well.</source>
        <translation>このテンソルも出力にします。</translation>
    </message>
    <message>
        <source>An input&apos;s new shape, such as input=N,3,224,224. A number fixes a dimension, and a name opens it.</source>
        <translation>入力の新しい形状(例: input=N,3,224,224)。数値は次元を固定し、名前は可変にします。</translation>
    </message>
    <message>
        <source>Compute what is constant, and drop what has no effect.</source>
        <translation>定数の部分を計算し、効果のない部分を取り除きます。</translation>
    </message>
    <message>
        <source>Rename an input or an output.</source>
        <translation>入力または出力の名前を変更します。</translation>
    </message>
    <message>
        <source>Change shapes, cut, rename or simplify, check by running, and save a new model.</source>
        <translation>形状の変更、切り出し、名前の変更、単純化を行い、実行して検証し、新しいモデルとして保存します。</translation>
    </message>
    <message>
        <source>Give either --input or --text, not both.</source>
        <translation>--input と --text はどちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>There is no sample to run.</source>
        <translation>実行するサンプルがありません。</translation>
    </message>
    <message>
        <source>Name a picture, an array, a text file or a folder with --input, or give --text.</source>
        <translation>--input で画像、配列、テキストファイル、フォルダーのいずれかを指定するか、--text を指定してください。</translation>
    </message>
    <message>
        <source>The values cannot be written over the model or its data.</source>
        <translation>値をモデルやそのデータに上書きすることはできません。</translation>
    </message>
    <message>
        <source>The first NaN could not be looked for. %1</source>
        <translation>最初の NaN を探せませんでした。%1</translation>
    </message>
    <message>
        <source>A picture, a .npy or .npz file, a text file, or a folder of samples. The default is the recipe&apos;s data.</source>
        <translation>画像、.npy か .npz ファイル、テキストファイル、またはサンプルのフォルダー。既定はレシピのデータです。</translation>
    </message>
    <message>
        <source>A text to run, in place of --input.</source>
        <translation>--input の代わりに実行するテキスト。</translation>
    </message>
    <message>
        <source>Which sample of the data to run, counted from 0. The default is 0.</source>
        <translation>実行するサンプルの番号。0 から数えます。既定は 0 です。</translation>
    </message>
    <message>
        <source>Show and save this tensor of the graph too.</source>
        <translation>グラフのこのテンソルも表示し、保存します。</translation>
    </message>
    <message>
        <source>Save each output and each named tensor under its name, as .npz.</source>
        <translation>各出力と指定したテンソルを、その名前で .npz に保存します。</translation>
    </message>
    <message>
        <source>Run one sample through a model, and show its answer and any tensor inside.</source>
        <translation>サンプル 1 件でモデルを実行し、応答と内部のテンソルを表示します。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>%1, of 0 to %2</source>
        <translation>%1 (0～%2 のうち)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Patterns for %1 in static quantization, which needs calibration samples</source>
        <translation>静的量子化での %1 のパターン (キャリブレーションサンプルが必要)</translation>
    </message>
    <message>
        <source>To confirm the suggested one, put this into the recipe:</source>
        <translation>推奨の候補を確定するには、レシピに次を記述してください:</translation>
    </message>
    <message>
        <source>The suggested one is what the model&apos;s files state, so it needs no option.</source>
        <translation>推奨の候補はモデルのファイルの記載どおりなので、オプションは不要です。</translation>
    </message>
    <message>
        <source>To confirm the suggested one, give these options:</source>
        <translation>推奨の候補を確定するには、次のオプションを指定してください:</translation>
    </message>
    <message>
        <source>%1; %2; %3</source>
        <translation>%1; %2; %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n picture(s)</source>
        <translation>
            <numerusform>%1、画像 %n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>データを読み込み中</translation>
    </message>
    <message>
        <source>Varied pictures of what the model was trained on. The default is the recipe&apos;s data.</source>
        <translation>モデルが学習した対象を写した多様な画像。既定はレシピのデータです。</translation>
    </message>
    <message>
        <source>The most pictures that each candidate is run on; %1 by default.</source>
        <translation>各候補で実行する画像の最大数。既定は %1 です。</translation>
    </message>
    <message>
        <source>Find how a model&apos;s pictures are prepared, by running it under each convention.</source>
        <translation>各方式でモデルを実行し、画像の前処理を見つけます。</translation>
    </message>
    <message>
        <source>Layers: time, share, and time in int8</source>
        <translation>層: 時間、割合、int8 での時間</translation>
    </message>
    <message>
        <source>Layers: time and share</source>
        <translation>層: 時間と割合</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間計測</translation>
    </message>
    <message>
        <source>Time the first of these samples. Without any, inputs are made up.</source>
        <translation>これらのサンプルの先頭で時間を計測します。指定しない場合は入力を仮に生成します。</translation>
    </message>
    <message>
        <source>How many threads share one inference: 1 by default, 0 for all cores.</source>
        <translation>1 回の推論を分担するスレッド数です。既定は 1、0 はすべてのコアです。</translation>
    </message>
    <message>
        <source>Time each node of a model, and estimate what int8 would gain.</source>
        <translation>モデルのノードごとの時間を計測し、int8 の効果を見積もります。</translation>
    </message>
    <message>
        <source>Edited first</source>
        <translation>事前の編集</translation>
    </message>
    <message numerus="yes">
        <source>%n more. --json lists all.</source>
        <translation>
            <numerusform>ほかに %n 件あります。--json ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The group index of the weight %1 names a block that it does not have.</source>
        <translation>重み %1 のグループインデックスが、存在しないブロックを指しています。</translation>
    </message>
    <message>
        <source>Their zero points are floats. Quantize with integer zero points, or with none.</source>
        <translation>ゼロ点が float です。整数のゼロ点を使うか、ゼロ点なしで量子化してください。</translation>
    </message>
    <message>
        <source>A group index reorders their rows. Quantize without reordering.</source>
        <translation>グループインデックスで行が並べ替えられています。並べ替えなしで量子化してください。</translation>
    </message>
    <message>
        <source>Their blocks have more than %1 values. Quantize with shorter blocks.</source>
        <translation>ブロックあたりの値が %1 個を超えています。より小さいブロックで量子化してください。</translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime misreads the weights of %n layer(s), beginning with %1, and gives wrong outputs without an error. %2</source>
        <translation>
            <numerusform>CPU では、ONNX Runtime が %1 など %Ln 層の重みを誤って読み取り、エラーを出さずに誤った出力を返します。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime turns the weights of %n layer(s), beginning with %1, into floats in every run, which can be many times slower than fp32. %2</source>
        <translation>
            <numerusform>CPU では、ONNX Runtime が %1 など %Ln 層の重みを実行のたびに float に変換するため、fp32 より何倍も遅くなることがあります。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct prompt(s), which says little about other text. Evaluate on %1 or more.</source>
        <translation>
            <numerusform>判定の根拠は互いに異なる %Ln 件のプロンプトだけで、他のテキストについてはほとんど分かりません。%1 件以上で評価してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions judged</source>
        <translation>判定した位置の数</translation>
    </message>
    <message>
        <source>The verdict rests on only %1 positions, and needs %2. Evaluate on more prompts, or raise --new-tokens.</source>
        <translation>判定の根拠となる位置が %1 個しかなく、%2 個必要です。プロンプトを増やして評価するか、--new-tokens を上げてください。</translation>
    </message>
    <message>
        <source>%1 (the default for 4 bits)</source>
        <translation>%1 (4 ビットの既定値)</translation>
    </message>
    <message>
        <source>%1 (the default for 8 bits or more)</source>
        <translation>%1 (8 ビット以上の既定値)</translation>
    </message>
    <message>
        <source>Give calibration data, so that the 4-bit weights can be fitted to it, or use --weight-bits 8.</source>
        <translation>4 ビットの重みをデータに合わせて調整できるようキャリブレーションデータを指定するか、--weight-bits 8 を使ってください。</translation>
    </message>
    <message>
        <source>This model loses too much at 4 bits. Use --weight-bits 8, or ease the limit if the outputs will do.</source>
        <translation>このモデルは 4 ビットでは劣化が大きすぎます。--weight-bits 8 を使うか、出力に問題がなければしきい値を緩めてください。</translation>
    </message>
    <message>
        <source>Weights in blocks usually stay closer to fp32: use --mode weights with --weight-bits 8.</source>
        <translation>通常はブロック単位の重みの方が fp32 に近くなります。--mode weights と --weight-bits 8 を併せて使ってください。</translation>
    </message>
    <message>
        <source>Only a few dozen prompts are ever judged, so beyond that raise --new-tokens.</source>
        <translation>判定に使うプロンプトは最大でも数十件なので、それ以上必要な場合は --new-tokens を上げてください。</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2); most layers with %3-bit weights reach about %4 dB.</source>
        <translation>%1 は単独で大きな誤差を生んでいます (%2)。重みが %3 ビットの層の多くは %4 dB 程度になります。</translation>
    </message>
    <message>
        <source>The %1 model takes in a prompt more slowly than fp32 on this CPU: %2 against %3 for %4 tokens. That counts where prompts are long and answers short.</source>
        <translation>この CPU では %1 モデルのプロンプト処理が fp32 より低速です: %4 トークンで %2 (fp32 は %3)。プロンプトが長く、回答が短い場合に影響します。</translation>
    </message>
    <message>
        <source>Prefill and new tokens were not timed apart, because the float model could not take a step: %1</source>
        <translation>float モデルが生成ステップを実行できなかったため、プリフィルと生成トークンの時間を分けて計測できませんでした: %1</translation>
    </message>
    <message>
        <source>The other model has its weights in %1.</source>
        <translation>もう一方のモデルの重みは %1 の形式です。</translation>
    </message>
    <message>
        <source>The limit on the score is %1, but this model is judged by %2, which is never negative.</source>
        <translation>スコアのしきい値は %1 ですが、このモデルの判定に使う %2 が負になることはありません。</translation>
    </message>
    <message>
        <source>Set it (--min-score) to the most that is allowed, such as %1.</source>
        <translation>しきい値 (--min-score) には、%1 など、許容する最大値を設定してください。</translation>
    </message>
    <message>
        <source>For %1 lower is better, so the limit of %2 is the most that is allowed. Even a badly damaged model meets it; the default is %3.</source>
        <translation>%1 は低いほど良いため、しきい値 %2 は許容される最大値です。ひどく劣化したモデルでもこれを満たします。既定値は %3 です。</translation>
    </message>
    <message>
        <source>8-bit weights</source>
        <translation>8 ビットの重み</translation>
    </message>
    <message>
        <source>Store its weights in 8 bits.</source>
        <translation>重みを 8 ビットで格納してください。</translation>
    </message>
    <message>
        <source>Prefill is the first pass, over the whole prompt, and each new token is one step after it. Both are timed on one thread. Memory is how much the process grew from loading a model and generating with it.</source>
        <translation>プリフィルはプロンプト全体を処理する最初のパスで、その後は 1 ステップごとに 1 トークンを生成します。どちらも 1 スレッドで計測します。メモリは、モデルの読み込みと生成によって増えたプロセスの使用量です。</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>トークン/秒</translation>
    </message>
    <message>
        <source>One new token</source>
        <translation>生成トークン 1 個</translation>
    </message>
    <message numerus="yes">
        <source>Prefill, %n token(s)</source>
        <translation>
            <numerusform>プリフィル (%Ln トークン)</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>This form needs a block size that is a power of two from %1 to %2.</source>
        <translation>この形式のブロックサイズは、%1 以上 %2 以下の 2 のべき乗である必要があります。</translation>
    </message>
    <message>
        <source>Calibration ran one of this merged decoder’s two passes. The layers of the other take the ranges of those with the same weights.</source>
        <translation>キャリブレーションでは、このマージ済みデコーダーの 2 つのパスのうち一方だけを実行しました。もう一方の層には、同じ重みを持つ層の範囲を使います。</translation>
    </message>
    <message numerus="yes">
        <source>No calibration sample reached a branch of an If with %n layer(s). Add samples that take it, if the model will take it in use.</source>
        <translation>
            <numerusform>%Ln 層を含む If の分岐に到達したキャリブレーションサンプルがありません。実際の使用時にこの分岐を通るなら、そこを通るサンプルを追加してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>No calibration sample reached its branch of an If, so its input’s range is found at run time.</source>
        <translation>この層がある If の分岐に到達したキャリブレーションサンプルがないため、入力の範囲は実行時に求めます。</translation>
    </message>
    <message>
        <source>No calibration sample reached its branch of an If, so it computes in float.</source>
        <translation>この層がある If の分岐に到達したキャリブレーションサンプルがないため、float で計算します。</translation>
    </message>
    <message>
        <source>The model&apos;s logits have the shape %1, which is not batch × tokens × vocabulary.</source>
        <translation>モデルのロジットの形状は %1 で、バッチ × トークン × 語彙ではありません。</translation>
    </message>
    <message>
        <source>The model takes at most %1 tokens, so %2 new ones leave no room for a prompt.</source>
        <translation>モデルが受け取れるのは最大 %1 トークンなので、%2 トークンを生成するとプロンプトの入る余地がありません。</translation>
    </message>
    <message>
        <source>Lower --new-tokens, or the new tokens under “Labels and text” in the window.</source>
        <translation>--new-tokens、またはウィンドウの「ラベルとテキスト」にある生成トークンの数を下げてください。</translation>
    </message>
    <message>
        <source>For chat prompts, write each as the template would, with its special tokens, into the field “prompt” of a .jsonl file, which can hold line breaks.</source>
        <translation>チャットのプロンプトは、特殊トークンを含めてテンプレートを適用した形で、.jsonl ファイルの「prompt」フィールドに 1 件ずつ書いてください。このフィールドには改行も入れられます。</translation>
    </message>
    <message>
        <source>It holds lists of messages, and QuantLens applies no chat template.</source>
        <translation>メッセージのリストが含まれていますが、QuantLens はチャットテンプレートを適用しません。</translation>
    </message>
    <message>
        <source>For a chat, type the prompt as the template would, with its special tokens.</source>
        <translation>チャットの場合は、特殊トークンを含めてテンプレートを適用した形でプロンプトを入力してください。</translation>
    </message>
    <message>
        <source>Prompts are taken as typed: the model&apos;s chat template is not applied.</source>
        <translation>プロンプトは入力されたとおりに使い、モデルのチャットテンプレートは適用しません。</translation>
    </message>
    <message>
        <source>Texts that were cut at %1 tokens: %2 of the %3 that were looked at.</source>
        <translation>%1 トークンで切り詰めたテキスト: 確認した %3 件中 %2 件。</translation>
    </message>
    <message>
        <source>Set another length with --max-tokens, or under “Labels and text” in the window.</source>
        <translation>長さは --max-tokens またはウィンドウの「ラベルとテキスト」で変更できます。</translation>
    </message>
    <message>
        <source>The prompt “%1” gives no tokens.</source>
        <translation>プロンプト「%1」からはトークンが得られません。</translation>
    </message>
    <message>
        <source>A language model needs at least one to go on from.</source>
        <translation>言語モデルが生成を始めるには、トークンが 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The labels are not used: a language model is judged on the text that it generates.</source>
        <translation>ラベルは使いません。言語モデルは、生成したテキストで判定します。</translation>
    </message>
    <message>
        <source>Save what the model is fed in use as an .npz file with one array for each input, or quantize it without data.</source>
        <translation>実際の使用時にモデルへ渡す値を、入力ごとに 1 つの配列を持つ .npz ファイルとして保存するか、データなしで量子化してください。</translation>
    </message>
    <message>
        <source>This is the decoder of a sequence-to-sequence model, as its input “%1” shows. It needs its encoder&apos;s answer, so a text alone cannot run it.</source>
        <translation>入力「%1」から分かるとおり、これは系列変換モデルのデコーダーです。エンコーダーの出力が必要なため、テキストだけでは実行できません。</translation>
    </message>
    <message>
        <source>To continue a text, a model must take token ids of any length, with nothing but a mask, positions and caches whose sizes it or its config.json states, and give logits for each token. Besides caches, this one takes: %1.</source>
        <translation>テキストの続きを生成するには、モデルが任意の長さのトークン ID を受け取り、トークンごとにロジットを出力する必要があります。ほかに使える入力は、マスク、位置、およびモデルか config.json にサイズが明記されたキャッシュだけです。このモデルのキャッシュ以外の入力: %1。</translation>
    </message>
    <message>
        <source>This folder holds no .onnx file.</source>
        <translation>このフォルダーには .onnx ファイルがありません。</translation>
    </message>
    <message>
        <source>Name the model&apos;s file or folder. Export other kinds of model to ONNX first.</source>
        <translation>モデルのファイルかフォルダーを指定してください。他の形式のモデルは、先に ONNX にエクスポートしてください。</translation>
    </message>
    <message>
        <source>This folder holds several models: %1.</source>
        <translation>このフォルダーには複数のモデルがあります: %1。</translation>
    </message>
    <message>
        <source>Choose the file of the one that you mean.</source>
        <translation>目的のモデルのファイルを選んでください。</translation>
    </message>
    <message>
        <source>The file is long, so %1 of its first %2 rows were read.</source>
        <translation>ファイルが長いため、先頭の %2 行のうち %1 行を読み込みました。</translation>
    </message>
    <message>
        <source>The file is long, so %1 of its %2 rows were read, spread over all of it.</source>
        <translation>ファイルが長いため、全 %2 行のうち %1 行を全体からまんべんなく読み込みました。</translation>
    </message>
    <message>
        <source>Choose one with --text-column, or under “Labels and text” in the window.</source>
        <translation>--text-column またはウィンドウの「ラベルとテキスト」で 1 つ選んでください。</translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts, also name the second with --pair-column.</source>
        <translation>テキストのペアを受け取るモデルでは、--pair-column で 2 つ目の列も指定してください。</translation>
    </message>
    <message>
        <source>Several columns hold text, and it is not clear which to read: %1.</source>
        <translation>テキストの列が複数あり、どれを読み込むべきか判断できません: %1。</translation>
    </message>
    <message>
        <source>Each sample is a pair of texts, from these columns in this order: %1.</source>
        <translation>各サンプルは、次の列からこの順に取ったテキストのペアです: %1。</translation>
    </message>
    <message>
        <source>Column %1 would be both texts of each pair.</source>
        <translation>ペアの 2 つのテキストが、どちらも列 %1 になってしまいます。</translation>
    </message>
    <message>
        <source>Name two columns with --text-column and --pair-column, or under “Labels and text” in the window.</source>
        <translation>--text-column と --pair-column、またはウィンドウの「ラベルとテキスト」で、別々の 2 列を指定してください。</translation>
    </message>
    <message>
        <source>Rows that lack one text of their pair, and were left out: %1. The first is on line %2.</source>
        <translation>ペアの片方のテキストがないため除外した行: %1 件。最初のものは %2 行目です。</translation>
    </message>
    <message>
        <source>This model takes single texts, and no pairs.</source>
        <translation>このモデルが受け取るのは単一のテキストで、ペアは受け取れません。</translation>
    </message>
    <message>
        <source>Leave out --pair-column, or clear it under “Labels and text” in the window.</source>
        <translation>--pair-column を外すか、ウィンドウの「ラベルとテキスト」でその欄を空にしてください。</translation>
    </message>
    <message>
        <source>This model seems to compare two texts, such as a query and a passage, but each sample is a single text. It may then behave otherwise than in use.</source>
        <translation>このモデルはクエリと文書のような 2 つのテキストを比較するようですが、各サンプルは単一のテキストです。実際の使用時とは動作が異なる可能性があります。</translation>
    </message>
    <message>
        <source>Type both, with “ || ” between them.</source>
        <translation>2 つのテキストを「 || 」で区切って入力してください。</translation>
    </message>
    <message>
        <source>Give two texts on each line with a tab between them, or name a table&apos;s second column with --pair-column.</source>
        <translation>各行に 2 つのテキストをタブ区切りで書くか、--pair-column で表の第 2 テキスト列を指定してください。</translation>
    </message>
    <message>
        <source>Entry %1 is not a pair of tokens.</source>
        <translation>項目 %1 はトークンのペアではありません。</translation>
    </message>
    <message>
        <source>This tokenizer uses “%1”, which is not built in.</source>
        <translation>このトークナイザーは、内蔵されていない「%1」を使います。</translation>
    </message>
    <message>
        <source>It has more than %1 steps.</source>
        <translation>手順が %1 個を超えています。</translation>
    </message>
    <message>
        <source>It makes a text more than %1 times as long.</source>
        <translation>テキストの長さが %1 倍を超えてしまいます。</translation>
    </message>
    <message>
        <source>a token and its id</source>
        <translation>トークンとその ID</translation>
    </message>
    <message>
        <source>one character</source>
        <translation>1 文字</translation>
    </message>
    <message>
        <source>The table of characters is damaged.</source>
        <translation>文字テーブルが壊れています。</translation>
    </message>
    <message>
        <source>a list of tokens with their scores</source>
        <translation>トークンとスコアのリスト</translation>
    </message>
    <message>
        <source>Entry %1 is not a token with its score.</source>
        <translation>項目 %1 はトークンとスコアのペアではありません。</translation>
    </message>
    <message>
        <source>%1-bit blocks of %2</source>
        <translation>%1 ビットブロック (サイズ %2)</translation>
    </message>
    <message>
        <source>Top tokens that differ: %1 of %2. Mean KL divergence: %3.</source>
        <translation>Top-1 トークンの不一致: %2 個中 %1 個。平均 KL ダイバージェンス: %3。</translation>
    </message>
    <message numerus="yes">
        <source>The float model&apos;s own logits are NaN or infinite at %n position(s). Check that it is given what it expects.</source>
        <translation>
            <numerusform>float モデル自体のロジットが、%Ln 個の位置で NaN または無限大です。モデルが想定する入力を与えているか確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The quantized model chooses the same next token as fp32 at %1 of the %2 positions, and their mean KL divergence is %3.</source>
        <translation>量子化モデルは、%2 個の位置のうち %1 で 次のトークンとして fp32 と同じものを選び、平均 KL ダイバージェンスは %3 です。</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL ダイバージェンス</translation>
    </message>
    <message>
        <source>The KL divergence is how far the probabilities of the next token lie from fp32&apos;s, on average. Lower is better, and 0 means that they are the same.</source>
        <translation>KL ダイバージェンスは、次のトークンの確率分布が fp32 から平均してどれだけ離れているかを表します。低いほど良く、0 なら同一です。</translation>
    </message>
    <message>
        <source>KL, 99th percentile</source>
        <translation>KL (99 パーセンタイル)</translation>
    </message>
    <message>
        <source>One position in a hundred has a greater KL divergence than this.</source>
        <translation>100 個に 1 個の位置で、KL ダイバージェンスがこの値を上回ります。</translation>
    </message>
    <message>
        <source>Same top token</source>
        <translation>Top-1 トークン一致率</translation>
    </message>
    <message>
        <source>Perplexity, fp32</source>
        <translation>パープレキシティ (fp32)</translation>
    </message>
    <message>
        <source>Perplexity, quantized</source>
        <translation>パープレキシティ (量子化)</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. About %6 samples would settle it.</source>
        <translation>%1 は %2 ですが、%3 件のサンプルでは真の値が %4 まで高く、上限の %5 を超える可能性があります。約 %6 件のサンプルがあれば判定できます。</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. No number of samples settles a figure so close to its limit, so move the limit.</source>
        <translation>%1 は %2 ですが、%3 件のサンプルでは真の値が %4 まで高く、上限の %5 を超える可能性があります。しきい値にこれほど近いとサンプルを増やしても判定できないため、しきい値を見直してください。</translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation>%1 は %2 で、上限の %3 を超えています。</translation>
    </message>
    <message>
        <source>The continuations part at token %1.</source>
        <translation>2 つの生成文は %1 番目のトークンで分かれます。</translation>
    </message>
    <message>
        <source>Both continuations are the same.</source>
        <translation>2 つの生成文は同じです。</translation>
    </message>
    <message>
        <source>After %1 of the %2 prompts, the float model would end its text at once, and was made to go on. Write the prompts as the model gets them in use, with its chat template if it has one.</source>
        <translation>%2 件中 %1 件のプロンプトで、float モデルがすぐにテキストを終えようとしたため、強制的に生成を続けました。チャットテンプレートがあれば適用し、実際の使用時にモデルが受け取る形でプロンプトを書いてください。</translation>
    </message>
    <message>
        <source>The task is set to generation, but the model does not give the logits of a next token, as batch × tokens × vocabulary.</source>
        <translation>タスクはテキスト生成に設定されていますが、モデルは次のトークンのロジットをバッチ × トークン × 語彙の形で出力しません。</translation>
    </message>
    <message>
        <source>The model takes tokens, and gives the logits of the next one.</source>
        <translation>モデルはトークンを受け取り、次のトークンのロジットを出力します。</translation>
    </message>
    <message>
        <source>no more than by chance</source>
        <translation>偶然の範囲内</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>The quantized model goes on where fp32 ends its text, in %1 of the %2 texts that end.</source>
        <translation>終了するテキスト %2 件中 %1 件で、fp32 がテキストを終える箇所でも量子化モデルは生成を続けます。</translation>
    </message>
    <message>
        <source>The quantized model ends its text where fp32 goes on, in %1 of the %2 texts.</source>
        <translation>テキスト %2 件中 %1 件で、fp32 が生成を続ける箇所で量子化モデルはテキストを終えます。</translation>
    </message>
    <message>
        <source>Texts that end elsewhere</source>
        <translation>終了位置が異なるテキスト</translation>
    </message>
    <message>
        <source>The quantized model falls into repetition in %1 of the %2 texts that it wrote by itself, and fp32 in %3 of its %4.</source>
        <translation>量子化モデルは自ら生成したテキスト %2 件中 %1 件で繰り返しに陥ります。fp32 では %4 件中 %3 件です。</translation>
    </message>
    <message>
        <source>Texts that newly repeat themselves</source>
        <translation>新たに繰り返しが生じたテキスト</translation>
    </message>
    <message>
        <source>The search chose the bits.</source>
        <translation>ビット数は探索で決まりました。</translation>
    </message>
    <message>
        <source>The rule for %1 sets the bits.</source>
        <translation>ビット数は %1 のルールで決まります。</translation>
    </message>
    <message>
        <source>Its table is stored as %1-bit integers in blocks of %2, and the rows are given out in float.</source>
        <translation>テーブルをサイズ %2 のブロック単位で %1 ビット整数として格納し、行は float で出力します。</translation>
    </message>
    <message>
        <source>Its weights are stored as %1-bit integers in blocks of %2. Its input is rounded to 8 bits block by block at run time, and it multiplies integers.</source>
        <translation>重みをサイズ %2 のブロック単位で %1 ビット整数として格納します。入力は実行時にブロックごとに 8 ビットに丸め、整数で乗算します。</translation>
    </message>
    <message>
        <source>Its weights are stored as %1-bit integers in blocks of %2, which the runtime unpacks.</source>
        <translation>重みをサイズ %2 のブロック単位で %1 ビット整数として格納し、ランタイムがそれを展開します。</translation>
    </message>
    <message>
        <source>Inside a Loop or Scan, only layers with weights are quantized.</source>
        <translation>Loop、Scan の内部では、重みを持つ層だけを量子化します。</translation>
    </message>
    <message>
        <source>Values inside a Loop or Scan are not calibrated, so its input’s range is found at run time.</source>
        <translation>Loop、Scan 内の値はキャリブレーションされないため、入力の範囲は実行時に求めます。</translation>
    </message>
    <message>
        <source>Values inside a Loop or Scan are not calibrated, so only its weights are stored as integers.</source>
        <translation>Loop、Scan 内の値はキャリブレーションされないため、重みだけを整数で格納します。</translation>
    </message>
    <message>
        <source>The static and the dynamic mode need 8-bit weights.</source>
        <translation>静的モードと動的モードには 8 ビットの重みが必要です。</translation>
    </message>
    <message>
        <source>For 4 bits, choose the weights mode or leave the mode open.</source>
        <translation>4 ビットにするには、weights モードを選ぶか、モードを未指定にしてください。</translation>
    </message>
    <message>
        <source>A minimum integer share cannot be held with 4-bit weights.</source>
        <translation>4 ビットの重みでは、整数の最小割合を保てません。</translation>
    </message>
    <message>
        <source>Leave out the share, or use 8 bits.</source>
        <translation>割合の指定を外すか、8 ビットを使ってください。</translation>
    </message>
    <message>
        <source>The backend %1 has no form for weights in blocks, which 4 bits need.</source>
        <translation>バックエンド %1 には、4 ビットに必要なブロック単位の重みの形式がありません。</translation>
    </message>
    <message>
        <source>Use 8 bits, choose another backend, or set “block_form” in a backend file.</source>
        <translation>8 ビットを使うか、別のバックエンドを選ぶか、バックエンドファイルで「block_form」を設定してください。</translation>
    </message>
    <message>
        <source>%1 per new token</source>
        <translation>生成トークン 1 個あたり %1</translation>
    </message>
    <message numerus="yes">
        <source>one step with %n token(s) in the caches</source>
        <translation>
            <numerusform>キャッシュに %Ln トークンある状態での 1 ステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>The mode is dynamic, which was %1 times as fast on this CPU as 8-bit blocks, with a KL divergence of %2 on calibration text.</source>
        <translation>動的モードを使います。この CPU での速度は 8 ビットブロックの %1 倍で、キャリブレーションテキストでの KL ダイバージェンスは %2 でした。</translation>
    </message>
    <message>
        <source>The weights have 8 bits in blocks. Dynamic int8 was %1 times as fast on this CPU, but its KL divergence of %2 on calibration text leaves too little margin for other text.</source>
        <translation>重みはブロック単位の 8 ビットです。この CPU で動的 int8 は %1 倍の速度でしたが、キャリブレーションテキストでの KL ダイバージェンスが %2 で、他のテキストに対する余裕が足りません。</translation>
    </message>
    <message>
        <source>Choosing the mode</source>
        <translation>モードを選択中</translation>
    </message>
    <message>
        <source>Continuing the prompts with the float model</source>
        <translation>float モデルでプロンプトの続きを生成中</translation>
    </message>
    <message>
        <source>Finds its input&apos;s range at run time: fixed ranges in the branches of an If did not safely meet the thresholds.</source>
        <translation>入力の範囲を実行時に決定: If の分岐内を固定範囲にすると、しきい値を余裕をもって満たせませんでした。</translation>
    </message>
    <message>
        <source>Computes in float: fixed ranges in the branches of an If did not safely meet the thresholds.</source>
        <translation>float で計算: If の分岐内を固定範囲にすると、しきい値を余裕をもって満たせませんでした。</translation>
    </message>
    <message>
        <source>With 4 bits it caused %1 of the output error.</source>
        <translation>4 ビットでは出力誤差の %1 を占めていました。</translation>
    </message>
    <message>
        <source>It keeps 8 bits because it gives an output.</source>
        <translation>モデルの出力を計算する層なので、8 ビットのままにします。</translation>
    </message>
    <message>
        <source>Kept %1 of %2 matrices at 8 bits, unranked: outputs first, then the smallest.</source>
        <translation>順位付けはせず、%2 個中 %1 個の行列を 8 ビットのままにしました。出力を計算する行列を優先し、次に小さい順に選びました。</translation>
    </message>
    <message>
        <source>Ranked the matrices by their effect on the outputs, and kept %1 of %2 at 8 bits.</source>
        <translation>出力への影響で行列を順位付けし、%2 個中 %1 個を 8 ビットのままにしました。</translation>
    </message>
    <message>
        <source>Not needed: 8 bits in blocks leave almost no error in the weights.</source>
        <translation>必要ありません。ブロック単位の 8 ビットでは、重みに誤差がほとんど残りません。</translation>
    </message>
    <message>
        <source>%1-bit weights in blocks</source>
        <translation>ブロック単位の %1 ビットの重み</translation>
    </message>
    <message>
        <source>To bound the time, the model is judged on %1 of the %2 prompts, evenly spread.</source>
        <translation>時間を抑えるため、%2 件のプロンプトから %1 件を均等に選んでモデルを判定します。</translation>
    </message>
    <message>
        <source>Text generation</source>
        <translation>テキスト生成</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>トークン %1</translation>
    </message>
    <message>
        <source>Both models write the same.</source>
        <translation>両モデルの生成文は同じです。</translation>
    </message>
    <message>
        <source>The two texts part at new token %1.</source>
        <translation>2 つのテキストは %1 番目の生成トークンで分かれます。</translation>
    </message>
    <message numerus="yes">
        <source>It ends the text after %n token(s).</source>
        <translation>
            <numerusform>%Ln トークンを生成してテキストを終えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n token(s) that it writes.</source>
        <translation>
            <numerusform>モデルが生成する最初の %Ln トークンです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the text</source>
        <translation>テキストの続きを生成中</translation>
    </message>
    <message>
        <source>%1-bit weights</source>
        <translation>%1 ビットの重み</translation>
    </message>
    <message>
        <source>Target: below this</source>
        <translation>目標: この線より下</translation>
    </message>
    <message>
        <source>It gives “%2” a probability of %1.</source>
        <translation>このモデルでの「%2」の確率は %1 です。</translation>
    </message>
    <message>
        <source>It gives its own token a probability of %1.</source>
        <translation>このモデルが選んだトークンの確率は %1 です。</translation>
    </message>
    <message>
        <source>A token, whose text the bundle leaves out</source>
        <translation>トークン (テキストはバンドルに含まれません)</translation>
    </message>
    <message>
        <source>The first difference</source>
        <translation>最初の違い</translation>
    </message>
    <message>
        <source>Each model&apos;s own text from there on</source>
        <translation>それ以降に各モデルが生成したテキスト</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Log-probabilities of the generated tokens</source>
        <translation>生成トークンの対数確率</translation>
    </message>
    <message>
        <source>Log-probability in %1</source>
        <translation>%1 の対数確率</translation>
    </message>
    <message>
        <source>Each token&apos;s place in the text</source>
        <translation>テキスト内での各トークンの位置</translation>
    </message>
    <message>
        <source>False for the prompt, and true for each later token</source>
        <translation>プロンプトでは false、以降の各トークンでは true</translation>
    </message>
    <message>
        <source>A cache: empty for the prompt, and then what the last step gave</source>
        <translation>キャッシュ: プロンプトでは空、以降は直前のステップの出力</translation>
    </message>
    <message>
        <source>Logits of the next token, for a vocabulary of %1</source>
        <translation>次のトークンのロジット (語彙数 %1)</translation>
    </message>
    <message>
        <source>A cache for the next step</source>
        <translation>次のステップ用のキャッシュ</translation>
    </message>
    <message>
        <source>Alone and accumulated are SQNR in dB. Cosine and the two errors are accumulated. A layer that ends in float has no scale. The kernels w8 and w4 compute in float, on weights stored in that many bits.</source>
        <translation>単独と累積は dB 単位の SQNR です。コサインと 2 つの誤差は累積値です。float で終わる層にはスケールがありません。カーネル w8 と w4 は、それぞれ 8 ビットと 4 ビットで格納した重みを使い float で計算します。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>第 2 テキスト列</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>生成トークン</translation>
    </message>
    <message>
        <source>Speed of new tokens</source>
        <translation>トークン生成速度</translation>
    </message>
    <message>
        <source>%1 tokens a second; fp32: %2</source>
        <translation>%1 トークン/秒、fp32: %2</translation>
    </message>
    <message>
        <source>A new token on %1: %2</source>
        <translation>%1での生成トークン 1 個: %2</translation>
    </message>
    <message>
        <source>The models differ on none of the %2 samples. These are some of them.</source>
        <translation>%2 サンプルのすべてで両モデルの結果は同じです。その一部を示します。</translation>
    </message>
    <message>
        <source>Float, int%1 weights</source>
        <translation>float (重みは int%1)</translation>
    </message>
    <message>
        <source>Float, integer weights</source>
        <translation>float (重みは整数)</translation>
    </message>
    <message>
        <source>This layer&apos;s share of the error in the model&apos;s outputs with every layer quantized, on calibration data. More precision helps most in the sensitive layers that still run as integers.</source>
        <translation>すべての層を量子化したとき、キャリブレーションデータでのモデル出力の誤差に占めるこの層の割合です。まだ整数で動いている敏感な層の精度を上げるのが最も効果的です。</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>プリフィル</translation>
    </message>
    <message>
        <source>Prompt %1 of %2</source>
        <translation>プロンプト %1 / %2</translation>
    </message>
    <message>
        <source>Text %1 of %2</source>
        <translation>テキスト %1 / %2</translation>
    </message>
    <message>
        <source>Tokens: %1. The model generates up to %2 more.</source>
        <translation>トークン数: %1。モデルはさらに最大 %2 トークンを生成します。</translation>
    </message>
    <message>
        <source>Tokens: %1</source>
        <translation>トークン数: %1</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>最初のトークン</translation>
    </message>
    <message>
        <source>The likeliest first tokens</source>
        <translation>最初のトークンの上位候補</translation>
    </message>
    <message numerus="yes">
        <source>--json lists the %n other(s).</source>
        <translation>
            <numerusform>残りの %Ln 件は --json で表示できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts: the column that holds the second, by title or number.</source>
        <translation>テキストのペアを受け取るモデルで、2 つ目のテキストがある列です。見出しか番号で指定します。</translation>
    </message>
    <message>
        <source>How many tokens a language model generates after each prompt that it is judged on.</source>
        <translation>判定に使うプロンプトごとに、言語モデルが生成するトークン数です。</translation>
    </message>
    <message>
        <source>The continuations differ for %1 of the %2 prompts, and most for this one. ► marks the first difference.</source>
        <translation>%2 件中 %1 件のプロンプトで生成文が異なり、差が最も大きいのはこのプロンプトです。► は最初の違いを示します。</translation>
    </message>
    <message>
        <source>The continuations are the same for every prompt, such as this one.</source>
        <translation>すべてのプロンプトで生成文は同じです。その一例を示します。</translation>
    </message>
    <message>
        <source>New token, %1</source>
        <translation>生成トークン (%1)</translation>
    </message>
    <message>
        <source>Where texts are cut. The default is what the model&apos;s files state, or 256 for a language model&apos;s prompts.</source>
        <translation>テキストを切り詰める長さです。既定値はモデルのファイルに記載された値で、言語モデルのプロンプトでは 256 です。</translation>
    </message>
    <message>
        <source>Their weights have 8 bits, but not accuracy level 4. Quantize with that level.</source>
        <translation>重みは 8 ビットですが、accuracy level が 4 ではありません。この値を 4 にして量子化してください。</translation>
    </message>
    <message>
        <source>Their weights have 2 bits. Quantize with 4 or 8.</source>
        <translation>重みが 2 ビットです。4 ビットか 8 ビットで量子化してください。</translation>
    </message>
    <message>
        <source>The model takes %1 tokens, and %2 are left for it to generate.</source>
        <translation>モデルが受け取れるのは %1 トークンで、そのうち %2 トークンを生成用に残します。</translation>
    </message>
    <message>
        <source>How often both find the same token likeliest.</source>
        <translation>最も確率の高いトークンが両モデルで一致する割合です。</translation>
    </message>
    <message>
        <source>Perplexity is the number of tokens that a model in effect chooses among, here on the text that fp32 generates. The closer the two are, the better.</source>
        <translation>パープレキシティは、モデルが実質的にいくつのトークンから選んでいるかを表し、ここでは fp32 が生成したテキストで測ります。2 つの値が近いほど良好です。</translation>
    </message>
    <message>
        <source>Its shape, the backend or a rule excludes blocks, so it has plain 8-bit weights and computes in float.</source>
        <translation>形状、バックエンド、またはルールの都合でブロックを使えないため、通常の 8 ビットの重みを使い、float で計算します。</translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s) kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s blocks can have 4.</source>
        <translation>
            <numerusform>%Ln 個の重みは 8 ビットのままです。4 ビットにできるのは、行がバックエンドのブロックに合う行列と埋め込みテーブルだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows of its table multiply activations, as the cosines and sines of a rotary embedding do. Rounding them would disturb every layer that uses them.</source>
        <translation>このテーブルの行は、回転埋め込みの cos や sin のように活性値に掛けられます。丸めると、それを使うすべての層に影響します。</translation>
    </message>
    <message>
        <source>The weights have 8 bits in blocks. Dynamic int8 was not clearly faster on this CPU (%1 times the speed of blocks).</source>
        <translation>重みはブロック単位の 8 ビットです。この CPU では、動的 int8 が明らかに速いとは言えませんでした (ブロックの %1 倍の速度)。</translation>
    </message>
    <message>
        <source>The two passes of this model do not read their weights alike.</source>
        <translation>このモデルの 2 つのパスは、重みの読み方が異なります。</translation>
    </message>
    <message>
        <source>It keeps 8 bits because it is small, and so adds few bytes.</source>
        <translation>小さく、サイズがほとんど増えないため、8 ビットのままにします。</translation>
    </message>
    <message>
        <source>Store matrices and embedding tables in blocks of this many bits, in the weights mode. With 4 and calibration data, the most sensitive keep 8. A language model defaults to 8 unless a mode is named.</source>
        <translation>weights モードで、行列と埋め込みテーブルをこのビット数のブロックで格納します。4 ビットでキャリブレーションデータがある場合、特に敏感なものは 8 ビットのままにします。モードを指定しなければ、言語モデルの既定は 8 ビットです。</translation>
    </message>
    <message>
        <source>In this mode, only layers with weights are quantized.</source>
        <translation>このモードでは、重みを持つ層だけを量子化します。</translation>
    </message>
    <message>
        <source>Name the library of a plugin execution provider, such as libonnxruntime_providers_qnn.so, built for this computer.</source>
        <translation>このコンピューター向けにビルドされたプラグイン実行プロバイダーのライブラリ（libonnxruntime_providers_qnn.so など）を指定してください。</translation>
    </message>
    <message>
        <source>This library is no plugin execution provider.</source>
        <translation>このライブラリはプラグイン実行プロバイダーではありません。</translation>
    </message>
    <message>
        <source>Speed has a limit, which could not be checked. %1</source>
        <translation>速度にしきい値がありますが、検証できませんでした。%1</translation>
    </message>
    <message>
        <source>This model loses too much at 4 bits. Use --mode static with calibration data, or ease the limit.</source>
        <translation>このモデルは 4 ビットでは劣化が大きすぎます。キャリブレーションデータとともに --mode static を使うか、しきい値を緩めてください。</translation>
    </message>
    <message>
        <source>Check that the backend describes this target. All figures here are from the reference CPU.</source>
        <translation>バックエンドがこの対象に合っているか確認してください。ここの数値はすべて基準 CPU のものです。</translation>
    </message>
    <message>
        <source>Give the last layers before that output 16-bit activations, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>その出力の直前の層を 16 ビットの活性値にするか、float の層を使えるバックエンド（新しいチップなら qnn-fp16 など）を選択してください。</translation>
    </message>
    <message>
        <source>Cut the model before that output, and compute the rest outside it.</source>
        <translation>その出力の手前でモデルを切り出し、残りはモデルの外で計算してください。</translation>
    </message>
    <message>
        <source>The models were not timed on the target: %1</source>
        <translation>対象でモデルの時間を計測できませんでした: %1</translation>
    </message>
    <message>
        <source>The target does not take the float model, so fp32 was timed on the reference CPU.</source>
        <translation>対象が float モデルを受け付けないため、fp32 は基準 CPU で計測しました。</translation>
    </message>
    <message>
        <source>The %1 model is slower than fp32 on the target: %2 against %3.</source>
        <translation>対象では %1 モデルは fp32 より低速です: %2 対 %3。</translation>
    </message>
    <message>
        <source>The figures of single layers are from the reference CPU, and not from the target.</source>
        <translation>層ごとの数値は、対象ではなく基準 CPU のものです。</translation>
    </message>
    <message>
        <source>Its weights are the cause. A backend with float layers, such as qnn-fp16 for newer chips, could leave them unrounded.</source>
        <translation>原因は重みです。float の層を使えるバックエンド（新しいチップなら qnn-fp16 など）なら、丸めずに残せます。</translation>
    </message>
    <message>
        <source>Give it and the layers that read it 16-bit activations.</source>
        <translation>この層と、それを読む層を 16 ビットの活性値にしてください。</translation>
    </message>
    <message>
        <source>Keep it and the layers that read it in float.</source>
        <translation>この層と、それを読む層を float に維持してください。</translation>
    </message>
    <message>
        <source>Keep %1 in float.</source>
        <translation>%1 を float に維持してください。</translation>
    </message>
    <message>
        <source>The target refuses the file: %1</source>
        <translation>対象がファイルを受け付けません: %1</translation>
    </message>
    <message>
        <source>The target refuses the file: it cannot run the %1 node %2 with these types, sizes or attributes.</source>
        <translation>対象がファイルを受け付けません。この型、サイズ、または属性では %1 ノード %2 を実行できません。</translation>
    </message>
    <message>
        <source>The target refused the file, so its speed and its integer kernels are unchecked.</source>
        <translation>対象がファイルを受け付けなかったため、速度と整数カーネルは未検証です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 left %n node(s) to the CPU, beginning with %2: %3. Each move between the device and the CPU takes time.</source>
        <translation>
            <numerusform>%1 は %Ln 個のノードを CPU に任せました（最初は %2）: %3。デバイスと CPU の間を移るたびに時間がかかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>QuantLens&apos;s own ONNX Runtime cannot run this model&apos;s opset, so version %1 also ran the float model, and all else. Another version may give other bytes.</source>
        <translation>QuantLens 内蔵の ONNX Runtime はこのモデルの opset を実行できないため、float モデルを含むすべてをバージョン %1 で実行しました。バージョンが異なると、ファイルのバイト列が変わることがあります。</translation>
    </message>
    <message>
        <source>Loading the model on the target</source>
        <translation>対象でモデルを読み込み中</translation>
    </message>
    <message>
        <source>Checking parity on the target</source>
        <translation>対象でパリティを検証中</translation>
    </message>
    <message>
        <source>The target loads the file, but cannot run it: %1</source>
        <translation>対象はファイルを読み込めますが、実行できません: %1</translation>
    </message>
    <message>
        <source>Checking parity on the reference CPU</source>
        <translation>基準 CPU でパリティを検証中</translation>
    </message>
    <message>
        <source>On the reference CPU: %1</source>
        <translation>基準 CPU では: %1</translation>
    </message>
    <message>
        <source>It refused the file, so all figures are from the reference CPU.</source>
        <translation>ファイルを受け付けなかったため、数値はすべて基準 CPU のものです。</translation>
    </message>
    <message numerus="yes">
        <source>It left %n node(s) to the CPU.</source>
        <translation>
            <numerusform>%Ln 個のノードを CPU に任せました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It took the whole graph.</source>
        <translation>グラフ全体を引き受けました。</translation>
    </message>
    <message>
        <source>Run the file there to find out.</source>
        <translation>確かめるには、そこでファイルを実行してください。</translation>
    </message>
    <message>
        <source>To check there, name the library of %1 with --provider, or in the window&apos;s Quantize menu.</source>
        <translation>そこで検証するには、--provider またはウィンドウの「量子化」メニューで %1 のライブラリを指定してください。</translation>
    </message>
    <message>
        <source>The model was not run on its target, %1, so its speed and its integer kernels are unchecked. %2</source>
        <translation>モデルを対象（%1）で実行していないため、速度と整数カーネルは未検証です。%2</translation>
    </message>
    <message>
        <source>An emulator&apos;s time says nothing about the device&apos;s, so speed is unchecked. Time the file on the device.</source>
        <translation>エミュレーターの時間からデバイスの時間は分からないため、速度は未検証です。デバイス上で計測してください。</translation>
    </message>
    <message>
        <source>The model was made for the backend %1, but was checked on %2. Choose the backend that describes that provider.</source>
        <translation>モデルはバックエンド %1 向けに作成されましたが、%2 で検証しました。そのプロバイダーに合うバックエンドを選択してください。</translation>
    </message>
    <message>
        <source>The model is meant for %1, but was checked in ONNX Runtime on this CPU, with exact integer arithmetic. It may not load there, its outputs may differ, and its speed and its integer kernels are unchecked. %2</source>
        <translation>モデルは %1 向けですが、この CPU の ONNX Runtime で厳密な整数演算により検証しました。対象では読み込めなかったり出力が異なったりすることがあり、速度と整数カーネルは未検証です。%2</translation>
    </message>
    <message numerus="yes">
        <source>The backend %1 allows no float layers, but %n node(s) of the file compute in float: %2. The target will leave them to the CPU, or refuse the file. Cut them off, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>
            <numerusform>バックエンド %1 は float の層を許可しませんが、ファイルの %Ln 個のノードが float で計算します: %2。対象はそれらを CPU に任せるか、ファイルを受け付けません。それらを切り離すか、float の層を使えるバックエンド（新しいチップなら qnn-fp16 など）を選択してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>On the target</source>
        <translation>対象で</translation>
    </message>
    <message>
        <source>loads and runs</source>
        <translation>読み込みと実行に成功</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>It was judged on this CPU, and not on the target.</source>
        <translation>対象ではなく、この CPU で判定しました。</translation>
    </message>
    <message numerus="yes">
        <source>It was judged on %1, where %n node(s) fell back to the CPU.</source>
        <translation>
            <numerusform>%1 で判定しました。%Ln 個のノードは CPU で代わりに実行されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was judged on %1.</source>
        <translation>%1 で判定しました。</translation>
    </message>
    <message>
        <source>%1: %2 on the target, %3 on the reference CPU</source>
        <translation>%1: 対象で %2、基準 CPU で %3</translation>
    </message>
    <message>
        <source>Quantize it without data. That takes a backend with float layers, such as ort-cpu.</source>
        <translation>データなしで量子化してください。それには ort-cpu など、float の層を使えるバックエンドが必要です。</translation>
    </message>
    <message>
        <source>The conversion to or from integers beside it does its work.</source>
        <translation>隣にある整数との変換が、このノードの処理を兼ねます。</translation>
    </message>
    <message>
        <source>Its two products are decided when a run has spelled it out.</source>
        <translation>2 つの行列積は、実行時にこのノードを展開してから決まります。</translation>
    </message>
    <message>
        <source>The rule of %1 for it does not fit: %2.</source>
        <translation>%1 の該当するルールが当てはまりません: %2。</translation>
    </message>
    <message>
        <source>A run rewrites it in operators that %1 runs on integers.</source>
        <translation>実行時に、%1 が整数で実行できる演算子に書き換えられます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no integer kernel of this kind for values with %n axes.</source>
        <translation>
            <numerusform>%1 には、軸が %Ln 個の値を扱うこの種類の整数カーネルがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The integer kernel of %1 needs fixed sizes, and the file leaves one open.</source>
        <translation>%1 の整数カーネルには固定サイズが必要ですが、ファイルに未確定のサイズがあります。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) get no integer kernel from %1, because sizes are left open. Fix the input’s shape first; the batch may stay open.</source>
        <translation>
            <numerusform>サイズが未確定のため、%Ln 個のノードは %1 の整数カーネルを使えません。先に入力の形状を固定してください。バッチは未確定のままで構いません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains nothing from int8 weights alone: it turns %n weight(s) of this model back into floats, so only the file gets smaller. For speed, use the static mode, which needs calibration samples.</source>
        <translation>
            <numerusform>%1 では int8 の重みだけでは効果がありません。このモデルの %Ln 個の重みを float に戻すため、ファイルが小さくなるだけです。高速化するには、キャリブレーションサンプルが必要な静的モードを使ってください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backend %1 is untested: its rules follow the sources and manuals of %2, and were never tried on it. Check the model there before you deploy it.</source>
        <translation>バックエンド %1 は未テストです。ルールは %2 のソースとマニュアルに従っていますが、実際に試したことはありません。デプロイする前に、そこでモデルを検証してください。</translation>
    </message>
    <message>
        <source>Remove the setting that keeps them in float, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>それらを float に維持する設定を外すか、float の層を使えるバックエンド（新しいチップなら qnn-fp16 など）を選択してください。</translation>
    </message>
    <message>
        <source>Quantize the float model that it was made from.</source>
        <translation>元になった float モデルを量子化してください。</translation>
    </message>
    <message>
        <source>Cut those nodes off the model and run them in your application, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>それらのノードをモデルから切り離してアプリケーション側で実行するか、float の層を使えるバックエンド（新しいチップなら qnn-fp16 など）を選択してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs nothing in float, and %n node(s) would stay so: %2. The first is %3. %4</source>
        <translation>
            <numerusform>%1 は float の演算を実行できませんが、%Ln 個のノードが float のまま残ります: %2。最初のノードは %3 です。%4</numerusform>
        </translation>
    </message>
    <message>
        <source>These times are this CPU&apos;s, and say nothing about %1. For an estimate on this CPU, choose the backend ort-cpu.</source>
        <translation>この時間はこの CPU のもので、%1 の速度を示すものではありません。この CPU での推定値を見るには、バックエンド ort-cpu を選択してください。</translation>
    </message>
    <message>
        <source>%1, on made-up inputs: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU.</source>
        <translation>%1、ダミー入力で: %2。この CPU の ONNX Runtime %5 で、大半の実行は %3～%4 でした。</translation>
    </message>
    <message>
        <source>%1, on one sample: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU.</source>
        <translation>%1、1 サンプルで: %2。この CPU の ONNX Runtime %5 で、大半の実行は %3～%4 でした。</translation>
    </message>
    <message>
        <source>%1 runs nothing in float, so it needs static quantization.</source>
        <translation>%1 は float の演算を実行できないため、静的量子化が必要です。</translation>
    </message>
    <message>
        <source>Give calibration samples, and name no other mode.</source>
        <translation>キャリブレーションサンプルを指定し、ほかのモードは指定しないでください。</translation>
    </message>
    <message>
        <source>Give some.</source>
        <translation>サンプルを指定してください。</translation>
    </message>
    <message>
        <source>This backend needs fixed shapes, and the samples give the input “%1” both %2 and %3.</source>
        <translation>このバックエンドには固定の形状が必要ですが、サンプルでは入力「%1」が %2 と %3 の両方になっています。</translation>
    </message>
    <message>
        <source>Give the size that you deploy with, in the Data panel or with --input-shape.</source>
        <translation>デプロイ時のサイズを、データパネルまたは --input-shape で指定してください。</translation>
    </message>
    <message>
        <source>The quantized model takes “%1” only as %2, the size of the samples, since this backend needs fixed shapes.</source>
        <translation>このバックエンドには固定の形状が必要なため、量子化モデルは「%1」をサンプルのサイズ %2 でのみ受け付けます。</translation>
    </message>
    <message>
        <source>Scales in float16 need opset %1, to which it could not be raised.</source>
        <translation>float16 のスケールには opset %1 が必要ですが、そこまで上げられませんでした。</translation>
    </message>
    <message>
        <source>Some of its quantized ranges are too wide for float16.</source>
        <translation>量子化範囲の一部が float16 には広すぎます。</translation>
    </message>
    <message>
        <source>The model’s float16 layers are written in float32, which is slower in %1. %2</source>
        <translation>モデルの float16 の層は float32 で書き出されました。%1 では遅くなります。%2</translation>
    </message>
    <message>
        <source>What the model computes in float16 stays in float16, since %1 obeys the types in the file.</source>
        <translation>%1 はファイル内の型に従うため、モデルが float16 で計算する部分は float16 のままです。</translation>
    </message>
    <message>
        <source>On a CPU, ONNX Runtime 1.24 rounds wrongly where it quantizes float16 values, and 1.32 does not. QuantLens corrects this when it runs the file, but other programs that use 1.24 will get poor outputs.</source>
        <translation>CPU 上の ONNX Runtime 1.24 は float16 の値を量子化するときの丸めが誤っています（1.32 は正しく丸めます）。QuantLens は実行時にこれを補正しますが、1.24 を使うほかのプログラムでは出力が劣化します。</translation>
    </message>
    <message>
        <source>Every layer has 16-bit activations already.</source>
        <translation>すべての層がすでに 16 ビットの活性値です。</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because it joins values of unlike ranges.</source>
        <translation>範囲の大きく異なる値を連結するため、16 ビットの活性値を使います。</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because its range has to hold a mask.</source>
        <translation>範囲にマスクの値を含める必要があるため、16 ビットの活性値を使います。</translation>
    </message>
    <message>
        <source>The recipe mentions a target, on which this run was not judged. Its libraries are native code, so they are loaded only when you name them. If you trust them, choose them in the window&apos;s Quantize menu, or add this: %1</source>
        <translation>レシピに対象が記載されていますが、この実行はそこで判定していません。そのライブラリはネイティブコードのため、指定された場合にのみ読み込みます。信頼できる場合は、ウィンドウの「量子化」メニューで選択するか、次を追加してください: %1</translation>
    </message>
    <message>
        <source>Loading the target</source>
        <translation>対象を読み込み中</translation>
    </message>
    <message>
        <source>That run was judged on another target.</source>
        <translation>その実行は別の対象で判定されました。</translation>
    </message>
    <message>
        <source>Name a later ONNX Runtime library, in the window or with --runtime, or export the model with an opset from 13 to 21.</source>
        <translation>ウィンドウまたは --runtime でより新しい ONNX Runtime ライブラリを指定するか、モデルを opset 13～21 でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model has opset %1. ONNX Runtime %2 runs opsets up to %3, but not all of this model, which cannot be converted down: %4</source>
        <translation>モデルの opset は %1 です。ONNX Runtime %2 は opset %3 まで実行できますが、このモデルのすべては実行できず、低い opset への変換もできません: %4</translation>
    </message>
    <message>
        <source>QuantLens knows no exact form of the %1 node “%2” in opset %3.</source>
        <translation>QuantLens は、%1 ノード「%2」を opset %3 で厳密に表す方法を知りません。</translation>
    </message>
    <message>
        <source>The model stays above opset %1, so ONNX Runtime %2 may find fewer fast kernels in it. %3</source>
        <translation>モデルの opset が %1 より高いままのため、ONNX Runtime %2 で使える高速なカーネルが減ることがあります。%3</translation>
    </message>
    <message>
        <source>Choose a library that exports RegisterCustomOps.</source>
        <translation>RegisterCustomOps をエクスポートするライブラリを選択してください。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder from which programs may be run.</source>
        <translation>TMPDIR を、プログラムの実行が許可されたフォルダーに設定してください。</translation>
    </message>
    <message>
        <source>This library has no custom operators.</source>
        <translation>このライブラリにはカスタム演算子がありません。</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 cannot use this provider: %2</source>
        <translation>ONNX Runtime %1 ではこのプロバイダーを使えません: %2</translation>
    </message>
    <message>
        <source>Name the ONNX Runtime that it was made for too, in the window or with --runtime.</source>
        <translation>このプロバイダーが対応する ONNX Runtime も、ウィンドウまたは --runtime で指定してください。</translation>
    </message>
    <message>
        <source>This provider finds no device on this computer.</source>
        <translation>このプロバイダーは、このコンピューターでデバイスを見つけられません。</translation>
    </message>
    <message>
        <source>Check that its driver is installed, or run QuantLens on a computer with that device.</source>
        <translation>ドライバーがインストールされているか確認するか、そのデバイスのあるコンピューターで QuantLens を実行してください。</translation>
    </message>
    <message>
        <source>This is ONNX Runtime %1, which is too old for a plugin provider.</source>
        <translation>これは ONNX Runtime %1 で、プラグインプロバイダーを使うには古すぎます。</translation>
    </message>
    <message>
        <source>Name version 1.%1 or later, or leave the runtime out.</source>
        <translation>バージョン 1.%1 以降を指定するか、ランタイムの指定を省いてください。</translation>
    </message>
    <message>
        <source>The target, %1, cannot load the model: %2</source>
        <translation>対象（%1）はモデルを読み込めません: %2</translation>
    </message>
    <message>
        <source>Name the libonnxruntime library of version 1.%1 or later, built for this computer.</source>
        <translation>このコンピューター向けにビルドされた、バージョン 1.%1 以降の libonnxruntime ライブラリを指定してください。</translation>
    </message>
    <message>
        <source>This library is no ONNX Runtime.</source>
        <translation>このライブラリは ONNX Runtime ではありません。</translation>
    </message>
    <message>
        <source>This is ONNX Runtime %1, which is too old.</source>
        <translation>これは ONNX Runtime %1 で、古すぎます。</translation>
    </message>
    <message>
        <source>This ONNX Runtime does not start: %1</source>
        <translation>この ONNX Runtime は起動しません: %1</translation>
    </message>
    <message>
        <source>This is a folder, and not a library.</source>
        <translation>これはライブラリではなくフォルダーです。</translation>
    </message>
    <message>
        <source>There is no such library.</source>
        <translation>そのライブラリは存在しません。</translation>
    </message>
    <message>
        <source>This file cannot be loaded as a library: %1.</source>
        <translation>このファイルはライブラリとして読み込めません: %1。</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 on this CPU</source>
        <translation>この CPU 上の ONNX Runtime %1</translation>
    </message>
    <message>
        <source>%1 on this %2, in ONNX Runtime %3</source>
        <translation>この %2 上の %1（ONNX Runtime %3）</translation>
    </message>
    <message>
        <source>%1 as an emulator, in ONNX Runtime %2</source>
        <translation>%1 のエミュレーター（ONNX Runtime %2）</translation>
    </message>
    <message>
        <source>%1 as an emulator (%2), in ONNX Runtime %3</source>
        <translation>%1 のエミュレーター（%2、ONNX Runtime %3）</translation>
    </message>
    <message>
        <source>The recipe mentions %1 as its target, which is not in use.</source>
        <translation>レシピには対象として %1 が記載されていますが、使われていません。</translation>
    </message>
    <message>
        <source>A library is loaded only once you confirm it.</source>
        <translation>ライブラリは、確認された後にのみ読み込みます。</translation>
    </message>
    <message>
        <source>Use the Recipe&apos;s Libraries…</source>
        <translation>レシピのライブラリを使う…</translation>
    </message>
    <message>
        <source>Choose Others…</source>
        <translation>ほかのものを選択…</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>The times are those of %1.</source>
        <translation>時間は %1 でのものです。</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates are in quantized nodes that the provider took.</source>
        <translation>積和演算の %1 が、プロバイダーの引き受けた量子化ノードにあります。</translation>
    </message>
    <message>
        <source>Not timed on the device</source>
        <translation>デバイスでは未計測</translation>
    </message>
    <message>
        <source>Run on %1.</source>
        <translation>%1 で実行しました。</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU で実行</translation>
    </message>
    <message>
        <source>The layer is quantized, but the provider did not take it.</source>
        <translation>この層は量子化されていますが、プロバイダーは引き受けませんでした。</translation>
    </message>
    <message>
        <source>The provider left these nodes to the CPU: %1.</source>
        <translation>プロバイダーが CPU に任せたノード: %1。</translation>
    </message>
    <message>
        <source>The tensors inside the model are from the reference CPU.</source>
        <translation>モデル内部のテンソルは基準 CPU のものです。</translation>
    </message>
    <message>
        <source>--provider-option needs --provider.</source>
        <translation>--provider-option には --provider が必要です。</translation>
    </message>
    <message>
        <source>--provider-option takes KEY=VALUE, as in htp_arch=73, not “%1”.</source>
        <translation>--provider-option には「%1」ではなく、htp_arch=73 のように KEY=VALUE を指定します。</translation>
    </message>
    <message>
        <source>For a backend that has both. The QNN backends default to 16. With 8, the layers that need it still get 16.</source>
        <translation>両方に対応するバックエンドで使います。QNN バックエンドの既定値は 16 です。8 を指定しても、必要な層は 16 ビットになります。</translation>
    </message>
    <message>
        <source>Run on this ONNX Runtime library. It is native code: name only one that you trust.</source>
        <translation>この ONNX Runtime ライブラリで実行します。ネイティブコードのため、信頼できるものだけを指定してください。</translation>
    </message>
    <message>
        <source>Run on this plugin execution provider. It is native code: name only one that you trust.</source>
        <translation>このプラグイン実行プロバイダーで実行します。ネイティブコードのため、信頼できるものだけを指定してください。</translation>
    </message>
    <message>
        <source>An option of that provider, such as htp_arch=73.</source>
        <translation>そのプロバイダーのオプションです（htp_arch=73 など）。</translation>
    </message>
</context>
<context>
    <name>ql::ModeFields</name>
    <message>
        <source>Min. integer share</source>
        <translation>整数の最小割合</translation>
    </message>
    <message>
        <source>The share of the multiply-accumulates that must run in integer kernels, even where float is faster, as for an NPU. The rest goes to accuracy, and a miss fails the verdict.</source>
        <translation>NPU 向けなど、float の方が速くても整数カーネルで実行すべき積和演算の割合です。残りは精度に使われ、届かなければ不合格になります。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Static needs sample data and is the fastest for image models. Dynamic needs none and suits transformers. Weights only makes the file smaller, and in blocks it also speeds up generating text. With data, Automatic is static where that is faster than float, and otherwise weights only. Without data it is whichever suits the model. A model that generates text gets 8-bit weights in blocks, unless dynamic is measured to be faster and faithful enough.</source>
        <translation>静的はサンプルデータが必要で、画像モデルでは最速です。動的はデータ不要で、Transformer に向きます。重みのみはファイルを小さくし、ブロック単位ならテキスト生成も速くします。自動は、データがあれば float より速い場合に静的、そうでなければ重みのみです。データがなければモデルに合う方になります。テキストを生成するモデルは、計測で動的の方が速く十分に忠実だと分かった場合を除き、ブロック単位の 8 ビットの重みになります。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>Weight bits</source>
        <translation>重みのビット数</translation>
    </message>
    <message>
        <source>Stores matrices and embedding tables in small blocks, each with its own scale. 8 bits lose almost nothing. 4 bits give a much smaller file and lose more; with data, the most sensitive matrices keep 8. Choosing either ends the static or the dynamic mode, and a minimum integer share.</source>
        <translation>行列と埋め込みテーブルを、それぞれがスケールを持つ小さなブロックに分けて格納します。8 ビットではほとんど劣化しません。4 ビットではファイルが大幅に小さくなる分、劣化が増えます。データがあれば、特に敏感な行列は 8 ビットのままにします。どちらを選んでも、静的・動的モードと整数の最小割合は解除されます。</translation>
    </message>
    <message>
        <source>This backend has no form for weights in blocks.</source>
        <translation>このバックエンドには、ブロック単位の重みの形式がありません。</translation>
    </message>
    <message>
        <source>Weights only computes in float, so it cannot hold an integer share. Change one of the two.</source>
        <translation>重みのみは float で計算するため、整数の割合を保てません。どちらかを変更してください。</translation>
    </message>
    <message>
        <source>Weights and activations become integers, for %1. Where that brings no speed, only the weights do.</source>
        <translation>%1 向けに、重みと活性値が整数になります。それで速くならない場合は、重みだけが整数になります。</translation>
    </message>
    <message>
        <source>Weights and activations become integers, for %1.</source>
        <translation>%1 向けに、重みと活性値を整数化します。</translation>
    </message>
    <message>
        <source>Weights become integers, and activations are scaled as the model runs, for %1.</source>
        <translation>%1 向けに、重みを整数化し、活性値は実行時にスケーリングします。</translation>
    </message>
    <message>
        <source>Weights are stored as integers and the arithmetic stays float, for %1.</source>
        <translation>%1 向けに、重みを整数で格納し、演算は float のままにします。</translation>
    </message>
    <message>
        <source>Weights are stored in 4-bit blocks, for %1. The most sensitive matrices keep 8 bits.</source>
        <translation>%1 向けに、重みを 4 ビットブロックで格納します。特に敏感な行列は 8 ビットのままにします。</translation>
    </message>
    <message>
        <source>Weights are stored in 4-bit blocks, for %1. Calibration data would make them much more faithful.</source>
        <translation>%1 向けに、重みを 4 ビットブロックで格納します。キャリブレーションデータがあれば、はるかに忠実になります。</translation>
    </message>
    <message>
        <source>Weights are stored in 8-bit blocks, for %1, unless dynamic int8 is measured to be faster and faithful enough.</source>
        <translation>%1 向けに、重みを 8 ビットブロックで格納します。ただし、計測で動的 int8 の方が速く十分に忠実だと分かれば、そちらを使います。</translation>
    </message>
    <message>
        <source>Weights are stored in 8-bit blocks, for %1.</source>
        <translation>%1 向けに、重みを 8 ビットブロックで格納します。</translation>
    </message>
</context>
<context>
    <name>ql::ModelPage</name>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>ディスク上のサイズ</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>生成元</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Model version</source>
        <translation>モデルバージョン</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>The version of the operators that the model uses.</source>
        <translation>モデルが使う演算子のバージョンです。</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR バージョン</translation>
    </message>
    <message>
        <source>The version of the ONNX file format.</source>
        <translation>ONNX ファイル形式のバージョンです。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集内容</translation>
    </message>
    <message>
        <source>The file is as it was. All but the size on disk is of the edited model.</source>
        <translation>ファイルは元のままです。ディスク上のサイズ以外は編集後のモデルの値です。</translation>
    </message>
    <message>
        <source>Shapes and costs are for the sizes that the inputs are run at.</source>
        <translation>形状と計算量は入力の実行サイズでの値です。</translation>
    </message>
    <message>
        <source>Set sizes and names on the Edit page</source>
        <translation>編集ページでサイズと名前を設定</translation>
    </message>
</context>
<context>
    <name>ql::ModelQueue</name>
    <message>
        <source>Running, %1</source>
        <translation>実行中 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>ql::NoSpeedNote</name>
    <message>
        <source>Why only the weights were quantized</source>
        <translation>重みだけが量子化された理由</translation>
    </message>
</context>
<context>
    <name>ql::NodeMenu</name>
    <message>
        <source>Keep in &amp;Float</source>
        <translation>float に維持(&amp;F)</translation>
    </message>
    <message>
        <source>Keep in Float</source>
        <translation>float に維持</translation>
    </message>
    <message>
        <source>Stop Keeping in Float</source>
        <translation>float の維持を解除</translation>
    </message>
    <message>
        <source>Quantization &amp;Settings…</source>
        <translation>量子化の設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Settings for Every %1…</source>
        <translation>すべての %1 の設定…</translation>
    </message>
    <message>
        <source>Settings for the Scope %1…</source>
        <translation>スコープ %1 の設定…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings</source>
        <translation>設定をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>設定をリセット</translation>
    </message>
    <message>
        <source>&amp;Weights Only</source>
        <translation>重みのみ(&amp;W)</translation>
    </message>
    <message>
        <source>Weights Only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>Stop Using Weights Only</source>
        <translation>重みのみを解除</translation>
    </message>
</context>
<context>
    <name>ql::NodePage</name>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Weights and constants</source>
        <translation>重みと定数</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>ドキュメント</translation>
    </message>
    <message>
        <source>This is one of the model&apos;s own functions.</source>
        <translation>モデル内で定義された関数です。</translation>
    </message>
    <message>
        <source>The ONNX standard does not describe this operator.</source>
        <translation>この演算子は ONNX 標準に記載されていません。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>From the ONNX standard, as of opset %1.</source>
        <translation>ONNX 標準 (opset %1 時点) より。</translation>
    </message>
    <message>
        <source>Name in the file</source>
        <translation>ファイル内の名前</translation>
    </message>
    <message>
        <source>Choose the name to copy it.</source>
        <translation>名前を選ぶとコピーされます。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Real values of %1</source>
        <translation>%1 の実数値</translation>
    </message>
    <message>
        <source>This operator is ONNX Runtime&apos;s own.</source>
        <translation>ONNX Runtime 独自の演算子です。</translation>
    </message>
</context>
<context>
    <name>ql::NodeSettingFields</name>
    <message>
        <source>Percentile</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>演算精度</translation>
    </message>
    <message>
        <source>A node kept in float is exact, and slower. “Always quantize” overrules the automatic reasons for float, such as a decode tail.</source>
        <translation>float のままのノードは正確ですが、低速です。「常に量子化」は、末尾のデコード処理など、自動で float にする判断より優先されます。</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float に維持</translation>
    </message>
    <message>
        <source>Always quantize</source>
        <translation>常に量子化</translation>
    </message>
    <message>
        <source>Input range</source>
        <translation>入力範囲</translation>
    </message>
    <message>
        <source>A range found at run time suits inputs that vary a lot, and costs a little time. Only matrix products and LSTMs can have one.</source>
        <translation>実行時に求める範囲は変動の大きい入力に適していますが、少し時間がかかります。行列積と LSTM でのみ使えます。</translation>
    </message>
    <message>
        <source>Found at run time</source>
        <translation>実行時に決定</translation>
    </message>
    <message>
        <source>Never at run time</source>
        <translation>実行時に決定しない</translation>
    </message>
    <message>
        <source>Output range</source>
        <translation>出力範囲</translation>
    </message>
    <message>
        <source>The values that the output’s integers cover, such as -2.5..6, in place of the calibrated range.</source>
        <translation>出力の整数が表す値の範囲です (例: -2.5..6)。キャリブレーションした範囲の代わりに使います。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>How each activation&apos;s range is chosen from the data. Min/max keeps every value. The others cut off rare large values, so that the rest are kept more finely.</source>
        <translation>各活性値の範囲をデータから決める方法です。「最小/最大」はすべての値を保持します。ほかの方法はまれな大きい値を切り捨て、残りをより細かく表します。</translation>
    </message>
    <message>
        <source>For percentile calibration: the percentage of values that the range must hold.</source>
        <translation>パーセンタイル方式で、範囲に含める値の割合 (%) です。</translation>
    </message>
    <message>
        <source>Weight scales</source>
        <translation>重みのスケール</translation>
    </message>
    <message>
        <source>A scale for each channel is more accurate. Choose one for the whole tensor only where the target needs it.</source>
        <translation>チャンネル単位のスケールの方が高精度です。テンソル単位は、ターゲットで必要な場合にのみ選んでください。</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>チャンネル単位</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>テンソル単位</translation>
    </message>
    <message>
        <source>Activation bits</source>
        <translation>活性値のビット数</translation>
    </message>
    <message>
        <source>Sixteen bits are more accurate and slower. Only some backends have them.</source>
        <translation>16 ビットは高精度ですが低速です。一部のバックエンドでのみ使えます。</translation>
    </message>
    <message>
        <source>Activation integers</source>
        <translation>活性値の整数範囲</translation>
    </message>
    <message>
        <source>The integers that activations may use, such as 0..127.</source>
        <translation>活性値に使える整数の範囲です (例: 0..127)。</translation>
    </message>
    <message>
        <source>Weight integers</source>
        <translation>重みの整数範囲</translation>
    </message>
    <message>
        <source>The integers that weights may use, such as -64..64.</source>
        <translation>重みに使える整数の範囲です (例: -64..64)。</translation>
    </message>
    <message>
        <source>Smallest scale</source>
        <translation>最小スケール</translation>
    </message>
    <message>
        <source>No scale is made smaller than this. Some hardware cannot hold very small ones.</source>
        <translation>スケールをこの値より小さくしません。極端に小さいスケールを扱えないハードウェアがあります。</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>重みのみ</translation>
    </message>
    <message>
        <source>Yes, compute in float</source>
        <translation>はい、float で計算</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>The node computes in float, and its weights stay integers. That removes most of its error, and the file stays as small.</source>
        <translation>ノードは float で計算し、重みは整数のままです。誤差の大半がなくなり、ファイルは小さいままです。</translation>
    </message>
    <message>
        <source>Weight bits</source>
        <translation>重みのビット数</translation>
    </message>
    <message>
        <source>Stores the node&apos;s matrix or embedding table in blocks of this many bits, where the backend has them. With 8, a sensitive layer of a 4-bit model stays accurate.</source>
        <translation>バックエンドがブロックに対応していれば、ノードの行列や埋め込みテーブルをこのビット数のブロックで格納します。8 ビットにすると、4 ビットモデルの敏感な層の精度を保てます。</translation>
    </message>
</context>
<context>
    <name>ql::OperatorLibraries</name>
    <message>
        <source>Load an Operator Library</source>
        <translation>演算子ライブラリの読み込み</translation>
    </message>
    <message>
        <source>An operator library is a program: it can do anything that you can. Load it only if you trust where it came from. It stays registered until you remove it in the Quantize menu.</source>
        <translation>演算子ライブラリはプログラムであり、ユーザーと同じ権限であらゆる操作ができます。入手元を信頼できる場合にのみ読み込んでください。「量子化」メニューで解除するまで登録されたままになります。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Operator libraries (*.so *.so.* *.dll *.dylib)</source>
        <translation>演算子ライブラリ (*.so *.so.* *.dll *.dylib)</translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation>%1 を登録しました。</translation>
    </message>
</context>
<context>
    <name>ql::OutlineModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Params</source>
        <comment>parameters</comment>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Multiply-accumulates of one inference</source>
        <translation>推論 1 回あたりの積和演算数</translation>
    </message>
</context>
<context>
    <name>ql::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Expand on the Graph</source>
        <translation>グラフ上で展開</translation>
    </message>
    <message>
        <source>Collapse on the Graph</source>
        <translation>グラフ上で折りたたむ</translation>
    </message>
</context>
<context>
    <name>ql::OutputDetails</name>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The axis of this output that holds one score for each class. Agreement is counted along it, for every token or pixel.</source>
        <translation>この出力のうち、クラスごとに 1 つのスコアを持つ軸です。トークンやピクセルごとに、この軸に沿って一致率を数えます。</translation>
    </message>
    <message>
        <source>Class axis</source>
        <translation>クラス軸</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2)</source>
        <translation>%1 (95% 信頼区間: %2)</translation>
    </message>
    <message>
        <source>How often both models choose the same class, over %1 decisions.</source>
        <translation>%1 回の決定のうち、両モデルが同じクラスを選んだ割合です。</translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation>Top-5 重複率</translation>
    </message>
    <message>
        <source>The share of fp32&apos;s five best classes that are among the other model&apos;s five best.</source>
        <translation>fp32 の上位 5 クラスのうち、もう一方のモデルの上位 5 つにも入る割合です。</translation>
    </message>
    <message>
        <source>Entries matched</source>
        <translation>対応の取れた項目</translation>
    </message>
    <message>
        <source>This output is a list, whose entries are matched before they are compared.</source>
        <translation>この出力はリストのため、項目を対応付けてから比較します。</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN・無限大</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 個の値</translation>
    </message>
    <message>
        <source>Collapsed channels</source>
        <translation>定数化したチャンネル</translation>
    </message>
    <message>
        <source>Channels that vary in fp32 and have become constant.</source>
        <translation>fp32 では変化するのに、定数になってしまったチャンネルです。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic: axis %1</source>
        <translation>自動: 軸 %1</translation>
    </message>
    <message>
        <source>Automatic: no classes</source>
        <translation>自動: クラスなし</translation>
    </message>
    <message>
        <source>No classes</source>
        <translation>クラスなし</translation>
    </message>
    <message>
        <source>Axis %1, of size %2</source>
        <translation>軸 %1 (サイズ %2)</translation>
    </message>
    <message>
        <source>Set class axis</source>
        <translation>クラス軸の設定</translation>
    </message>
</context>
<context>
    <name>ql::OutputsPanel</name>
    <message>
        <source>Press Quantize to see where the two models&apos; answers differ.</source>
        <translation>「量子化」を押すと、2 つのモデルの結果が異なる箇所を確認できます。</translation>
    </message>
    <message>
        <source>The outputs were not compared</source>
        <translation>出力は比較されていません</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>差の大きいサンプル</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Each output</source>
        <translation>出力別</translation>
    </message>
</context>
<context>
    <name>ql::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>キャリブレーションデータ</translation>
    </message>
    <message>
        <source>Samples like those that the model will really see; a hundred or more serve well. Drop a folder of pictures, a .npy or .npz file, or a text file.</source>
        <translation>モデルが実際に受け取る入力に近いサンプルです。100 件以上が目安です。画像フォルダー、.npy / .npz ファイル、テキストファイルをドロップしてください。</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>評価データ</translation>
    </message>
    <message>
        <source>Other samples, on which the quantized model is checked against the original. Without them, a part of the calibration data is set aside.</source>
        <translation>量子化モデルを元のモデルと比較検証するための、別のサンプルです。指定しない場合は、キャリブレーションデータの一部を取り分けます。</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>サンプル (%1)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1をクリア</translation>
    </message>
    <message>
        <source>Stops using it. The files are not touched.</source>
        <translation>使用を中止します。ファイルは変更されません。</translation>
    </message>
    <message>
        <source>Tables and lists (*.csv *.tsv *.txt *.json *.jsonl *.npy)</source>
        <translation>表とリスト (*.csv *.tsv *.txt *.json *.jsonl *.npy)</translation>
    </message>
</context>
<context>
    <name>ql::PatternsPanel</name>
    <message>
        <source>Previous occurrence</source>
        <translation>前の該当箇所</translation>
    </message>
    <message>
        <source>Next occurrence</source>
        <translation>次の該当箇所</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>These nodes would be fused but for one thing.</source>
        <translation>これらのノードは、あと 1 つ条件を満たせば融合されます。</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>融合候補</translation>
    </message>
    <message>
        <source>No patterns</source>
        <translation>パターンなし</translation>
    </message>
    <message>
        <source>The chosen backend fuses nothing in this model.</source>
        <translation>選択中のバックエンドがこのモデルで融合するものはありません。</translation>
    </message>
    <message>
        <source>What the backend fuses is listed here once a model is open.</source>
        <translation>モデルを開くと、バックエンドが融合するパターンがここに表示されます。</translation>
    </message>
    <message>
        <source>Choose a pattern to step through it.</source>
        <translation>パターンを選ぶと、該当箇所を順に確認できます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It becomes %1.</source>
        <translation>%1 になります。</translation>
    </message>
</context>
<context>
    <name>ql::PlotWidget</name>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>画像をエクスポート…</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)</source>
        <translation>PNG 画像 (*.png);;SVG 図面 (*.svg);;PDF 図面 (*.pdf)</translation>
    </message>
    <message>
        <source>Export values as CSV…</source>
        <translation>値を CSV でエクスポート…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表 (*.csv)</translation>
    </message>
    <message>
        <source>Zoom and export</source>
        <translation>ズームとエクスポート</translation>
    </message>
    <message>
        <source>Zoom and export. In the plot, the wheel zooms, dragging pans, and a double click shows everything.</source>
        <translation>ズームとエクスポート。プロット内では、ホイールでズーム、ドラッグで移動、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Find the Preprocessing</source>
        <translation>前処理を探す</translation>
    </message>
    <message>
        <source>Stopped early. The figures are those of the pictures so far, and other ways of resizing were not compared.</source>
        <translation>途中で停止しました。数値はここまでの画像によるもので、他のリサイズ方法は比較していません。</translation>
    </message>
    <message>
        <source>Ways of preparing pictures</source>
        <translation>画像の前処理方式</translation>
    </message>
    <message>
        <source>Use and &amp;Confirm</source>
        <translation>適用して確定(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pictures, at most</source>
        <translation>画像の最大数(&amp;P)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>データを読み込み中…</translation>
    </message>
    <message>
        <source>There are no pictures to run the model on. Drop a folder of them on the window first.</source>
        <translation>モデルを実行する画像がありません。先に画像のフォルダーをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>The common ways of preparing pictures, not ranked.</source>
        <translation>一般的な画像の前処理方式です。順位は付けていません。</translation>
    </message>
    <message>
        <source>Select a row to see what the model gets.</source>
        <translation>行を選ぶと、モデルが受け取る入力を確認できます。</translation>
    </message>
    <message>
        <source>Confirm Preprocessing</source>
        <translation>前処理を確定</translation>
    </message>
    <message>
        <source>The preprocessing is confirmed: %1.</source>
        <translation>前処理を確定しました: %1。</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingForm</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自動: %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Taken from each pixel value, on the 0 to 255 scale: one number, or one for each channel. Use what the model was trained with.</source>
        <translation>各画素値から引く値です (0～255 の尺度)。1 つ、またはチャンネルごとに指定します。モデルの学習時と同じ値を使ってください。</translation>
    </message>
    <message>
        <source>Divide by (std)</source>
        <translation>除数 (std)</translation>
    </message>
    <message>
        <source>Each pixel value is then divided by this. With a mean of 0, 255 gives values from 0 to 1.</source>
        <translation>続いて各画素値をこの値で割ります。平均が 0 の場合、255 にすると 0～1 の値になります。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>The order of the colours. Models trained with OpenCV or Caffe often take BGR.</source>
        <translation>色の順序です。OpenCV や Caffe で学習したモデルは、多くが BGR です。</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>A common way of preparing pictures. Choosing one fills in the fields below.</source>
        <translation>一般的な画像の前処理方法です。選ぶと下の項目が入力されます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>リサイズ</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>引き伸ばし</translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation>中央クロップ</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>レターボックス</translation>
    </message>
    <message>
        <source>Crop keeps</source>
        <translation>クロップ率</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s shorter side that the centre crop keeps.</source>
        <translation>画像の短辺のうち、中央クロップで残す割合です。</translation>
    </message>
    <message>
        <source>Border value</source>
        <translation>余白の値</translation>
    </message>
    <message>
        <source>The grey of the letterbox&apos;s border, from 0 for black to 255 for white.</source>
        <translation>レターボックスの余白の明るさです。0 が黒、255 が白です。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>How new pixels are worked out when a picture is resized.</source>
        <translation>画像のリサイズ時に新しい画素を求める方法です。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近傍</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>バイリニア</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>バイキュービック</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Whether the colours come before the rows (NCHW) or after the columns (NHWC).</source>
        <translation>色の軸を行の前に置くか (NCHW)、列の後に置くか (NHWC) を選びます。</translation>
    </message>
    <message>
        <source>How a picture of another shape is fitted: stretched, cut to its centre, or whole within a border. Where the model leaves the size open, it can also keep its proportions, or its own size.</source>
        <translation>縦横比の異なる画像の合わせ方です。引き伸ばす、中央を切り出す、余白を付けて全体を収める、のいずれかです。モデルのサイズが未確定なら、縦横比や元のサイズを保つこともできます。</translation>
    </message>
    <message>
        <source>Shorter side</source>
        <translation>短辺基準</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>長辺基準</translation>
    </message>
    <message>
        <source>Nearer side</source>
        <translation>近い辺を基準</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>サイズを保つ</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Where the picture lies when it is cut or padded. The two centres differ by at most a pixel: the first is torchvision&apos;s, the second that of transformers.</source>
        <translation>切り出しやパディングの際の画像の位置です。2 つの中央の差は最大 1 画素で、前者は torchvision、後者は transformers の方式です。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Centre, rounded down</source>
        <translation>中央 (切り捨て)</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>What fills the part that the picture does not cover.</source>
        <translation>画像が覆わない部分の埋め方です。</translation>
    </message>
    <message>
        <source>Grey value</source>
        <translation>グレーの値</translation>
    </message>
    <message>
        <source>Normalized 0</source>
        <translation>正規化後に 0</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>平均の色</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>画像の鏡像</translation>
    </message>
    <message>
        <source>Box filter</source>
        <translation>ボックスフィルター</translation>
    </message>
    <message>
        <source>OpenCV&apos;s linear</source>
        <translation>OpenCV の線形</translation>
    </message>
    <message>
        <source>Show rare settings</source>
        <translation>まれに使う設定を表示</translation>
    </message>
    <message>
        <source>Those that are in force are always shown.</source>
        <translation>適用中の設定は常に表示されます。</translation>
    </message>
    <message>
        <source>Resize first to</source>
        <translation>先に合わせるサイズ</translation>
    </message>
    <message>
        <source>The picture is resized for this size, and then cut or padded to the size above.</source>
        <translation>画像をこのサイズに合わせてリサイズし、その後、上のサイズに切り出すかパディングします。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>長辺の上限</translation>
    </message>
    <message>
        <source>When resizing by the shorter side, the most that the other side may have.</source>
        <translation>短辺基準でリサイズするときの、もう一方の辺の上限です。</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>The sides are resized to a multiple of this.</source>
        <translation>辺の長さをこの値の倍数にリサイズします。</translation>
    </message>
    <message>
        <source>Pad to multiple</source>
        <translation>パディングの倍数</translation>
    </message>
    <message>
        <source>Where pictures differ in size, they are padded to a multiple of this.</source>
        <translation>画像ごとにサイズが異なる場合、この値の倍数にパディングします。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>丸め</translation>
    </message>
    <message>
        <source>How a resized side comes to whole pixels, or to a multiple.</source>
        <translation>リサイズ後の辺を整数の画素数や倍数にそろえる方法です。</translation>
    </message>
    <message>
        <source>Nearest, ties to even</source>
        <translation>最近接 (中間は偶数へ)</translation>
    </message>
    <message>
        <source>Nearest, ties up</source>
        <translation>四捨五入</translation>
    </message>
    <message>
        <source>Rounded down</source>
        <translation>切り捨て</translation>
    </message>
    <message>
        <source>Rounded up</source>
        <translation>切り上げ</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>Whether a picture&apos;s alpha is dropped, or lets white show through.</source>
        <translation>画像のアルファを捨てるか、白い背景を透かすかを決めます。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>Over white</source>
        <translation>白に合成</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>探す…</translation>
    </message>
    <message>
        <source>Runs the float model under each convention, and ranks them.</source>
        <translation>各方式で float モデルを実行し、順位を付けます。</translation>
    </message>
    <message>
        <source>Not sure what the model expects?</source>
        <translation>モデルに合う方式が不明ですか?</translation>
    </message>
    <message>
        <source>Change the input&apos;s size on the Edit page</source>
        <translation>編集ページで入力サイズを変更</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>The width and height of the model&apos;s input. They are set on the Edit page.</source>
        <translation>モデルの入力の幅と高さです。編集ページで設定します。</translation>
    </message>
    <message>
        <source>Resize for</source>
        <translation>リサイズの基準</translation>
    </message>
    <message>
        <source>The size that pictures are resized for where they keep their proportions. The input&apos;s own size overrules it.</source>
        <translation>画像が縦横比を保つ場合に、リサイズの基準となるサイズです。入力自体のサイズが優先されます。</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>画像ごとに異なる</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingRankingModel</name>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>リサイズ</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像数</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
</context>
<context>
    <name>ql::ProblemsPanel</name>
    <message>
        <source>Check</source>
        <translation>検証項目</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>After a run, whatever harms accuracy or speed is listed here, with its remedy.</source>
        <translation>実行後、精度や速度を損なう要因が対処法とともにここに表示されます。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Meet my target…</source>
        <translation>目標を達成…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>検証項目</translation>
    </message>
</context>
<context>
    <name>ql::ProfilePanel</name>
    <message>
        <source>%1, run as %2</source>
        <translation>%1（%2 として実行）</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) run in this kernel.</source>
        <translation>
            <numerusform>このカーネルで %n 個のノードが実行されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n run(s) under the runtime&apos;s profiler.</source>
        <translation>
            <numerusform>ランタイムのプロファイラーで %n 回実行した中央値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>In the rough int8 copy, with the conversions to and from integers.</source>
        <translation>簡易 int8 コピーでの時間で、整数との変換を含みます。</translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation>層別の時間</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>演算子別の時間</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>How many threads share one inference.</source>
        <translation>1 回の推論を分担するスレッド数です。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Other programs that work meanwhile slow the figures down.</source>
        <translation>その間に他のプログラムが動いていると、計測値が遅くなります。</translation>
    </message>
    <message>
        <source>The model could not be timed</source>
        <translation>モデルの時間を計測できませんでした</translation>
    </message>
    <message>
        <source>Where does the time go?</source>
        <translation>時間はどこでかかっているか</translation>
    </message>
    <message>
        <source>Press Measure to time each node on this computer, and to see what int8 would gain. It needs no samples.</source>
        <translation>「計測」を押すと、このコンピューターでのノードごとの時間と int8 の効果がわかります。サンプルは不要です。</translation>
    </message>
    <message>
        <source>Estimating what int8 would gain…</source>
        <translation>int8 の効果を見積もり中…</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
</context>
<context>
    <name>ql::QueueDialog</name>
    <message>
        <source>Save Bundles…</source>
        <translation>バンドルを保存…</translation>
    </message>
    <message>
        <source>Several Models</source>
        <translation>複数のモデル</translation>
    </message>
    <message>
        <source>Each model is quantized with the data and settings in the main window. Double-click a row to open it there.</source>
        <translation>各モデルを、メインウィンドウのデータと設定で量子化します。行をダブルクリックすると、メインウィンドウで開きます。</translation>
    </message>
    <message>
        <source>Add Models…</source>
        <translation>モデルを追加…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Quantize All</source>
        <translation>すべて量子化</translation>
    </message>
</context>
<context>
    <name>ql::RangeEditor</name>
    <message>
        <source>Use the calibrated range</source>
        <translation>キャリブレーションの範囲を使用</translation>
    </message>
    <message>
        <source>Values outside this range are clipped. Type new ends, or drag them in the plot, and the next run uses them in place of the calibrated range.</source>
        <translation>この範囲外の値はクリップされます。両端の値を入力するかプロット上でドラッグすると、次回の実行でキャリブレーションの範囲の代わりに使われます。</translation>
    </message>
    <message>
        <source>Low end of the range</source>
        <translation>範囲の下限</translation>
    </message>
    <message>
        <source>High end of the range</source>
        <translation>範囲の上限</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>範囲の設定</translation>
    </message>
    <message>
        <source>A range needs two numbers, the lower one first.</source>
        <translation>範囲には 2 つの数値を、小さい方から指定してください。</translation>
    </message>
</context>
<context>
    <name>ql::ReadoutStrip</name>
    <message>
        <source>Accuracy is unknown</source>
        <translation>精度は不明</translation>
    </message>
    <message>
        <source>About %1 samples would settle it</source>
        <translation>約 %1 サンプルで判定可能</translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s)</source>
        <translation>
            <numerusform>%Ln サンプルで検証</numerusform>
        </translation>
    </message>
    <message>
        <source>Too close to the threshold to tell</source>
        <translation>しきい値に近く判定不能</translation>
    </message>
    <message>
        <source>%1: needs %2</source>
        <translation>%1: 基準 %2</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>パリティ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Both files on disk, with their external weights.</source>
        <translation>外部の重みを含む、両ファイルのディスク上のサイズです。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>The settings or the files have changed since these figures were measured.</source>
        <translation>これらの数値を測定した後に、設定またはファイルが変更されています。</translation>
    </message>
    <message>
        <source>Changed since this run</source>
        <translation>この実行後の変更</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>主要指標</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>未計測</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>必要: %1</translation>
    </message>
    <message>
        <source>Whether the saved model met your thresholds on the evaluation samples.</source>
        <translation>保存したモデルが評価サンプルでしきい値を満たしたかどうかです。</translation>
    </message>
    <message>
        <source>Both models were timed in turn on this computer; other processors differ.</source>
        <translation>このコンピューターで両モデルを交互に計測しました。他のプロセッサーでは異なります。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The figure that the model&apos;s task is judged by.</source>
        <translation>モデルのタスクを判定する数値です。</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>再検証中…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再検証</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>再比較</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 信頼区間: %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>しきい値: %1</translation>
    </message>
    <message>
        <source>Partly from graph clean-up</source>
        <translation>一部はグラフの整理による</translation>
    </message>
    <message>
        <source>From graph clean-up</source>
        <translation>グラフの整理による</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>生成トークン</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>%1 → %2 a second</source>
        <translation>毎秒 %1 → %2</translation>
    </message>
    <message>
        <source>While generating</source>
        <translation>生成時</translation>
    </message>
    <message>
        <source>The target refuses the file</source>
        <translation>対象がファイルを受け付けません</translation>
    </message>
    <message>
        <source>On this CPU, not on the target</source>
        <translation>対象ではなくこの CPU で</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fell back to the CPU</source>
        <translation>
            <numerusform>%Ln 個のノードを CPU で代わりに実行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the target, with %n sample(s)</source>
        <translation>
            <numerusform>対象で %Ln サンプルを使用</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Not timed on the device</source>
        <translation>デバイスでは未計測</translation>
    </message>
</context>
<context>
    <name>ql::RecipeFile</name>
    <message>
        <source>Save Recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Unsaved Settings</source>
        <translation>未保存の設定</translation>
    </message>
    <message>
        <source>Save the settings for %1 as a recipe?</source>
        <translation>%1 の設定をレシピとして保存しますか?</translation>
    </message>
    <message>
        <source>A recipe opens the model again with this data and these settings.</source>
        <translation>レシピを使うと、同じデータと設定でモデルを開き直せます。</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Replace it?</source>
        <translation>%1 は開いた後に別のプログラムによって変更されています。置き換えますか?</translation>
    </message>
</context>
<context>
    <name>ql::ReportDialog</name>
    <message>
        <source>Show the samples on which the models disagree</source>
        <translation>両モデルで不一致のサンプルを掲載する</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF をエクスポート</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The report can be in another language than the window.</source>
        <translation>レポートはウィンドウと別の言語にもできます。</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>ウィンドウと同じ</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>The size of the report&apos;s pages.</source>
        <translation>レポートのページサイズです。</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US レター</translation>
    </message>
    <message>
        <source>Adds their names and thumbnails. Leave it off where the data is private.</source>
        <translation>名前とサムネイルを掲載します。非公開データの場合はオフにしてください。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>ql::ResultPanel</name>
    <message>
        <source>No results yet</source>
        <translation>結果はまだありません</translation>
    </message>
    <message>
        <source>Checking was switched off for this run. Switch it on in the settings, and run again.</source>
        <translation>この実行では検証がオフでした。設定でオンにして、再実行してください。</translation>
    </message>
    <message>
        <source>This run had no samples. Drop a folder of pictures, an array or a text file on the window, and run again.</source>
        <translation>この実行にはサンプルがありませんでした。画像フォルダー、配列、テキストファイルをウィンドウにドロップして、再実行してください。</translation>
    </message>
    <message>
        <source>This result holds no such figures. The Problems tab says why, where that is known.</source>
        <translation>この結果に該当する数値はありません。理由が分かる場合は「問題」タブに表示されます。</translation>
    </message>
</context>
<context>
    <name>ql::ResultTabs</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>活性値</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation>速度とサイズ</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>ql::ResultsPane</name>
    <message>
        <source>Show Details</source>
        <translation>詳細を表示</translation>
    </message>
    <message>
        <source>Hide Details</source>
        <translation>詳細を隠す</translation>
    </message>
</context>
<context>
    <name>ql::RuleDialog</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Node Settings</source>
        <translation>ノードの設定</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more node(s)</source>
        <translation>
            <numerusform>%1 ほか %Ln ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies by</source>
        <translation>適用単位</translation>
    </message>
    <message>
        <source>Where rules disagree, a node’s own wins over a name pattern, that over a scope, and that over an operator.</source>
        <translation>ルールが競合する場合は、ノード、名前パターン、スコープ、演算子の順に優先されます。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>継承</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>ルールの変更</translation>
    </message>
    <message>
        <source>This matches no node of the model.</source>
        <translation>モデルに該当するノードがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Quantized: %1 of %n node(s).</source>
        <translation>
            <numerusform>量子化: %Ln ノード中 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>An operator such as Conv, a scope such as /layer1, a pattern in which * stands for any text and ? for one character, or a node’s name.</source>
        <translation>Conv などの演算子、/layer1 などのスコープ、* が任意の文字列で ? が 1 文字を表すパターン、またはノードの名前です。</translation>
    </message>
</context>
<context>
    <name>ql::RuleListModel</name>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation>名前パターン</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>%1 (from the search)</source>
        <translation>%1 (探索による)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This rule matches nothing in the model.</source>
        <translation>このルールに該当するものがモデルにありません。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>適用先</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>設定内容</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
</context>
<context>
    <name>ql::RulesPanel</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation>ルールはまだありません</translation>
    </message>
    <message>
        <source>A rule changes the settings of an operator, a scope or a node. Right-click a node in the graph, or add one here.</source>
        <translation>ルールは演算子、スコープ、ノードの設定を変更します。グラフのノードを右クリックするか、ここで追加してください。</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>ルールを追加…</translation>
    </message>
    <message>
        <source>Edit Rule…</source>
        <translation>ルールを編集…</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>%1. Among rules of one kind, the later wins.</source>
        <translation>%1。同じ種類のルールでは、後のものが優先されます。</translation>
    </message>
    <message>
        <source>Rules that match nothing in this model: %1</source>
        <translation>このモデルに該当がないルール: %1</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>ルールの移動</translation>
    </message>
</context>
<context>
    <name>ql::Runner</name>
    <message>
        <source>Meet My Target</source>
        <translation>目標を達成</translation>
    </message>
    <message>
        <source>The model was edited during the run, so its result is only listed under Runs.</source>
        <translation>実行中にモデルが編集されたため、結果は実行履歴にだけ表示されます。</translation>
    </message>
</context>
<context>
    <name>ql::RunsPanel</name>
    <message>
        <source>Run %1: %2</source>
        <translation>実行 %1: %2</translation>
    </message>
    <message>
        <source>Every run of this model is kept here, so that you can go back to it.</source>
        <translation>このモデルの実行はすべてここに残り、いつでも戻れます。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Show results</source>
        <translation>結果を表示</translation>
    </message>
    <message>
        <source>Go back to this run</source>
        <translation>この実行に戻る</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Show this run in every tab, and leave the settings as they are.</source>
        <translation>設定は変えずに、この実行をすべてのタブに表示します。</translation>
    </message>
    <message>
        <source>Show this run and take over its settings. This can be undone.</source>
        <translation>この実行を表示し、その設定を引き継ぎます。この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>Remove this run from the list. Copies that you saved stay.</source>
        <translation>この実行を一覧から削除します。保存したコピーは残ります。</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>実行の削除</translation>
    </message>
    <message>
        <source>Delete this run and its quantized model? Copies that you saved stay.</source>
        <translation>この実行と量子化モデルを削除しますか? 保存したコピーは残ります。</translation>
    </message>
</context>
<context>
    <name>ql::RuntimeDialog</name>
    <message>
        <source>Runtime and Provider</source>
        <translation>ランタイムとプロバイダー</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>The libonnxruntime library that you deploy with.</source>
        <translation>デプロイ時に使う libonnxruntime ライブラリです。</translation>
    </message>
    <message>
        <source>Built in, version %1</source>
        <translation>内蔵、バージョン %1</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>The library of a plugin execution provider.</source>
        <translation>プラグイン実行プロバイダーのライブラリです。</translation>
    </message>
    <message>
        <source>None: the CPU</source>
        <translation>なし: CPU</translation>
    </message>
    <message>
        <source>Provider options</source>
        <translation>プロバイダーのオプション</translation>
    </message>
    <message>
        <source>They win over the chip that the backend names for an emulator.</source>
        <translation>バックエンドがエミュレーターに指定するチップより優先されます。</translation>
    </message>
    <message>
        <source>One KEY=VALUE on each line</source>
        <translation>1 行に 1 つの KEY=VALUE</translation>
    </message>
    <message>
        <source>Use the Built-in Runtime</source>
        <translation>内蔵ランタイムを使う</translation>
    </message>
    <message>
        <source>Each line must read KEY=VALUE.</source>
        <translation>各行は KEY=VALUE の形式にしてください。</translation>
    </message>
    <message>
        <source>The verdict, the kernels and the timing come from these. Calibration stays on the built-in runtime, so the quantized file is the same.</source>
        <translation>判定、カーネル、時間計測はこれらから得ます。キャリブレーションは内蔵ランタイムで行うため、量子化ファイルは変わりません。</translation>
    </message>
    <message>
        <source>A library is a program: it can do anything that you can. Name only those that you trust. They stay in use until you change them here.</source>
        <translation>ライブラリはプログラムであり、ユーザーと同じ権限であらゆる操作ができます。信頼できるものだけを指定してください。ここで変更するまで使われ続けます。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dll *.dylib)</source>
        <translation>ライブラリ (*.so *.so.* *.dll *.dylib)</translation>
    </message>
</context>
<context>
    <name>ql::SampleBrowser</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Make the pictures again</source>
        <translation>画像を作り直す</translation>
    </message>
    <message>
        <source>This bundle keeps no pictures. Checking its model again on the same data makes them.</source>
        <translation>このバンドルに画像はありません。同じデータでモデルを再検証すると作成されます。</translation>
    </message>
    <message>
        <source>Export table as CSV…</source>
        <translation>表を CSV でエクスポート…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表 (*.csv)</translation>
    </message>
    <message>
        <source>This result lists no samples</source>
        <translation>この結果にサンプルの一覧はありません</translation>
    </message>
    <message>
        <source>An earlier release made it. Run it again to have the model judged by its task.</source>
        <translation>以前のリリースで作成された結果です。再実行すると、モデルをタスクに応じて判定します。</translation>
    </message>
    <message>
        <source>There is nothing to compare</source>
        <translation>比較できるものがありません</translation>
    </message>
    <message>
        <source>The float model shows too little of this task on these samples.</source>
        <translation>これらのサンプルでは、float モデルがこのタスクの結果をほとんど出しません。</translation>
    </message>
    <message>
        <source>No sample differs</source>
        <translation>差のあるサンプルはありません</translation>
    </message>
    <message numerus="yes">
        <source>Apart from near ties, both models give the same answer on %n sample(s).</source>
        <translation>
            <numerusform>僅差を除き、両モデルは %n 件のサンプルで同じ答えを出します。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the worst %2 (%3 differ)</source>
        <translation>下位 %2 件中 %1 件目（差のあるもの %3 件）</translation>
    </message>
    <message>
        <source>%1 of the %2 that differ</source>
        <translation>差のある %2 件中 %1 件目</translation>
    </message>
    <message>
        <source>%1 of %2 (none differ)</source>
        <translation>%2 件中 %1 件目（差のあるものなし）</translation>
    </message>
    <message>
        <source>Generate again</source>
        <translation>再生成</translation>
    </message>
    <message>
        <source>This bundle keeps no texts. Checking its model again on the same data makes them.</source>
        <translation>このバンドルにテキストはありません。同じデータでモデルを再検証すると作成されます。</translation>
    </message>
</context>
<context>
    <name>ql::SamplePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Original, %1×%2</source>
        <translation>元画像 %1×%2</translation>
    </message>
    <message>
        <source>Prepared, %1×%2</source>
        <translation>前処理後 %1×%2</translation>
    </message>
    <message>
        <source>The values that the model gets. Its first channel is drawn red and its third blue, so BGR looks swapped. Zero is the middle grey, so values that are never negative look pale.</source>
        <translation>モデルが受け取る値です。1 番目のチャンネルを赤、3 番目を青で描くため、BGR は色が入れ替わって見えます。0 は中間の灰色なので、負にならない値は淡く見えます。</translation>
    </message>
    <message>
        <source>Each channel&apos;s range, in the order that the model gets them. The line marks zero.</source>
        <translation>モデルが受け取る順に並べた各チャンネルの範囲です。線は 0 を示します。</translation>
    </message>
</context>
<context>
    <name>ql::SampleState</name>
    <message>
        <source>Remove Data</source>
        <translation>データの解除</translation>
    </message>
    <message>
        <source>The earlier data does not fit this model, and is no longer used.</source>
        <translation>以前のデータはこのモデルに合わないため、使用を中止しました。</translation>
    </message>
</context>
<context>
    <name>ql::SampleStepper</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>試すサンプル</translation>
    </message>
    <message>
        <source>Sample number</source>
        <translation>サンプル番号</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>入力したテキスト</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>キャリブレーションデータ</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>評価データ</translation>
    </message>
</context>
<context>
    <name>ql::SampleStrip</name>
    <message>
        <source>Samples that disagree</source>
        <translation>不一致のサンプル</translation>
    </message>
</context>
<context>
    <name>ql::SearchField</name>
    <message>
        <source>Search the graph</source>
        <translation>グラフを検索</translation>
    </message>
    <message>
        <source>Search nodes and tensors</source>
        <translation>ノードとテンソルを検索</translation>
    </message>
    <message>
        <source>Regular expression (Alt+R)</source>
        <translation>正規表現 (Alt+R)</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>正規表現で検索</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>テンソル %1</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Finds nodes by name, operator or tensor. Put op:, name: or tensor: in front to look at only one. Enter goes to the next match.</source>
        <translation>名前、演算子、テンソルでノードを検索します。先頭に op:、name:、tensor: を付けると対象を絞れます。Enter キーで次の一致に移動します。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>ql::SettingsForm</name>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Min. agreement</source>
        <translation>一致率の下限</translation>
    </message>
    <message>
        <source>The share of samples on which the quantized model must choose the same class as the original.</source>
        <translation>量子化モデルが元のモデルと同じクラスを選ぶ必要があるサンプルの割合です。</translation>
    </message>
    <message>
        <source>Min. SQNR (dB)</source>
        <translation>SQNR 下限 (dB)</translation>
    </message>
    <message>
        <source>How much stronger each output must be than its error. At 20 dB the error is a tenth of the signal, and at 40 dB a hundredth.</source>
        <translation>各出力が誤差よりどれだけ大きい必要があるかを指定します。誤差は 20 dB で信号の 10 分の 1、40 dB で 100 分の 1 です。</translation>
    </message>
    <message>
        <source>Max. accuracy drop</source>
        <translation>正解率低下の上限</translation>
    </message>
    <message>
        <source>How many percentage points of accuracy may be lost. It needs labels.</source>
        <translation>許容する正解率の低下 (パーセントポイント) です。ラベルが必要です。</translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation>誤差の上限</translation>
    </message>
    <message>
        <source>The largest difference allowed in any single output value.</source>
        <translation>個々の出力値で許容する差の最大値です。</translation>
    </message>
    <message>
        <source>Max. mean error</source>
        <translation>平均誤差の上限</translation>
    </message>
    <message>
        <source>The largest difference allowed on average over all output values.</source>
        <translation>全出力値の平均で許容する差の最大値です。</translation>
    </message>
    <message>
        <source>Min. speed-up</source>
        <translation>速度比の下限</translation>
    </message>
    <message>
        <source>How many times as fast as the original the quantized model must run on this computer.</source>
        <translation>このコンピューターで、量子化モデルが元のモデルの何倍の速度で動く必要があるかを指定します。</translation>
    </message>
    <message>
        <source>Search time (s)</source>
        <translation>探索時間 (秒)</translation>
    </message>
    <message>
        <source>After this many seconds a search keeps the best so far.</source>
        <translation>この秒数が経過すると、探索はその時点で最良の候補を採用します。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自動: %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>What the model is for, which decides the figure that it is judged by. A change checks again without quantizing again.</source>
        <translation>モデルの用途で、判定に使う数値を決めます。変更すると、量子化をやり直さずに再検証します。</translation>
    </message>
    <message>
        <source>Detector layout</source>
        <translation>検出器のレイアウト</translation>
    </message>
    <message>
        <source>How boxes and scores are read from a detector&apos;s outputs. Choose one where fp32&apos;s boxes do not lie on the objects.</source>
        <translation>検出器の出力からボックスとスコアを読み取る方法です。fp32 のボックスが物体に重ならない場合に選んでください。</translation>
    </message>
    <message>
        <source>Detector layouts (*.json)</source>
        <translation>検出器のレイアウト (*.json)</translation>
    </message>
    <message>
        <source>Min. score</source>
        <translation>スコアの下限</translation>
    </message>
    <message>
        <source>The least that the task&apos;s main figure must reach.</source>
        <translation>タスクの主な数値が達しなければならない下限です。</translation>
    </message>
    <message>
        <source>The task&apos;s own</source>
        <translation>タスクの既定値</translation>
    </message>
    <message>
        <source>Type a limit in the unit of the task&apos;s figure, such as 95%, 30 dB or 0.02.</source>
        <translation>95%、30 dB、0.02 のように、タスクの数値の単位でしきい値を入力してください。</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>スコアのしきい値</translation>
    </message>
    <message>
        <source>The most that the task&apos;s main figure may reach.</source>
        <translation>タスクの主な数値に許容される上限です。</translation>
    </message>
    <message>
        <source>Max. %1</source>
        <translation>%1の上限</translation>
    </message>
</context>
<context>
    <name>ql::SettingsPanel</name>
    <message>
        <source>Ranges and scales</source>
        <translation>範囲とスケール</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>For the whole model. Right-click a node to set them for it alone.</source>
        <translation>モデル全体の設定です。個別に設定するには、ノードを右クリックします。</translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation>プリセットに従う</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Verify the result</source>
        <translation>結果を検証する</translation>
    </message>
    <message>
        <source>Runs both models on samples that calibration never saw. Without it the verdict is “not checked”.</source>
        <translation>キャリブレーションに使っていないサンプルで両モデルを実行します。オフの場合、判定は「未検証」になります。</translation>
    </message>
    <message>
        <source>Keep thumbnails in the bundle</source>
        <translation>サムネイルをバンドルに保存</translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation>取り分ける割合</translation>
    </message>
    <message>
        <source>Without evaluation data, this share of the calibration data is set aside to verify on.</source>
        <translation>評価データがない場合、キャリブレーションデータのこの割合を検証用に取り分けます。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Decides which samples are set aside. The same seed gives the same ones.</source>
        <translation>どのサンプルを取り分けるかを決めます。同じシードなら同じサンプルになります。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>全コア</translation>
    </message>
    <message>
        <source>Saves the names or texts of the samples on which the models disagree, and small copies of the pictures. Leave it off where the data is private.</source>
        <translation>両モデルで不一致だったサンプルの名前やテキストと、画像の縮小版を保存します。非公開データの場合はオフにしてください。</translation>
    </message>
    <message>
        <source>Task and thresholds</source>
        <translation>タスクとしきい値</translation>
    </message>
    <message>
        <source>How many samples run side by side. Fewer need less memory; the model is the same. Speed is also measured with this many threads.</source>
        <translation>同時に実行するサンプル数です。少ないほどメモリが減り、モデルは同じです。速度もこのスレッド数で計測します。</translation>
    </message>
</context>
<context>
    <name>ql::SpeedPanel</name>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>With the conversions to and from integers.</source>
        <translation>整数との相互変換を含みます。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Press Quantize to time both models, and to see where the bytes went.</source>
        <translation>「量子化」を押すと、両モデルの時間を計測し、サイズの内訳を確認できます。</translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation>層別の時間</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>未計測</translation>
    </message>
    <message>
        <source>The models were not timed in this run.</source>
        <translation>この実行では、モデルの時間は計測されていません。</translation>
    </message>
    <message>
        <source>It takes %1 as long. The layers at the top of the table lose most.</source>
        <translation>%1 の時間がかかります。表の上位の層ほど遅くなっています。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 of the arithmetic</source>
        <translation>演算の %1</translation>
    </message>
    <message>
        <source>The share of all multiply-adds that really ran in integer kernels.</source>
        <translation>全積和演算のうち、実際に整数カーネルで実行された割合です。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Layers with a plus take longer than in fp32.</source>
        <translation>プラスの付いた層は fp32 より時間がかかります。</translation>
    </message>
    <message>
        <source>%1 is slower than fp32 on this CPU</source>
        <translation>この CPU では %1 は fp32 より低速です</translation>
    </message>
    <message>
        <source>New tokens: %1</source>
        <translation>生成トークン: %1</translation>
    </message>
    <message>
        <source>Prefill: %1</source>
        <translation>プリフィル: %1</translation>
    </message>
    <message>
        <source>Speed is unchecked</source>
        <translation>速度は未検証</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The share of all multiply-adds in quantized nodes that the provider took.</source>
        <translation>すべての積和演算のうち、プロバイダーが引き受けた量子化ノードにある割合です。</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>未検証</translation>
    </message>
</context>
<context>
    <name>ql::TargetDialog</name>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>停止して最良を採用</translation>
    </message>
    <message>
        <source>Cancel search</source>
        <translation>探索をキャンセル</translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation>目標を達成</translation>
    </message>
    <message>
        <source>Say what the model must reach</source>
        <translation>モデルの目標を指定してください</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>End the search now, and finish with the best candidate so far.</source>
        <translation>探索を今すぐ終了し、現時点で最良の候補を採用します。</translation>
    </message>
    <message>
        <source>End the search, and keep nothing of it.</source>
        <translation>探索を終了し、結果を破棄します。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The search could not be done</source>
        <translation>探索を実行できませんでした</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>探索をキャンセルしました</translation>
    </message>
    <message>
        <source>Nothing of it was kept.</source>
        <translation>結果は保存されていません。</translation>
    </message>
    <message>
        <source>The search needs calibration data</source>
        <translation>探索にはキャリブレーションデータが必要です</translation>
    </message>
    <message>
        <source>Close this dialog, and drop a folder of pictures, an array or a text file on the window.</source>
        <translation>このダイアログを閉じて、画像フォルダー、配列、テキストファイルをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Candidate %1: %2</source>
        <translation>候補 %1: %2</translation>
    </message>
    <message>
        <source>Where a first attempt misses, QuantLens gives more precision to as few layers as it can. The presets Balanced and Best do that in every run; here you can watch it, stop it, and keep its choices as rules. It chooses on calibration data, and the verdict comes from the evaluation samples.</source>
        <translation>最初の試行が届かない場合、QuantLens はできるだけ少ない層の精度を上げます。プリセットのバランスと最良は毎回これを行います。ここでは、その様子を見たり、止めたり、選択をルールとして残したりできます。選択はキャリブレーションデータで、判定は評価サンプルで行います。</translation>
    </message>
    <message>
        <source>No search was needed.</source>
        <translation>探索は不要でした。</translation>
    </message>
</context>
<context>
    <name>ql::TargetLibraries</name>
    <message>
        <source>Load a Runtime or a Provider</source>
        <translation>ランタイムまたはプロバイダーの読み込み</translation>
    </message>
    <message>
        <source>These libraries are programs: they can do anything that you can, and a provider&apos;s options may name more. Load them only if you trust where they came from. They stay in use until you change them in the Quantize menu.</source>
        <translation>これらのライブラリはプログラムであり、ユーザーと同じ権限であらゆる操作ができます。プロバイダーのオプションがさらに別のライブラリを指定することもあります。入手元を信頼できる場合にのみ読み込んでください。「量子化」メニューで変更するまで使われ続けます。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Runs are now judged on %1.</source>
        <translation>今後は %1 で判定します。</translation>
    </message>
</context>
<context>
    <name>ql::TaskSummary</name>
    <message>
        <source>An earlier release made this result, and looked for no task.</source>
        <translation>以前のリリースで作成された結果のため、タスクは調べられていません。</translation>
    </message>
    <message>
        <source>Layout: %1.</source>
        <translation>レイアウト: %1。</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 信頼区間: %1</translation>
    </message>
    <message>
        <source>With near ties counted as differences: %1</source>
        <translation>僅差も差として数えた場合: %1</translation>
    </message>
    <message>
        <source>Figures, with 95% intervals</source>
        <translation>数値と 95% 信頼区間</translation>
    </message>
    <message numerus="yes">
        <source>Against the labels of %n sample(s).</source>
        <translation>
            <numerusform>%Ln サンプルのラベルに対する値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>%1 の正解率</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation>%1 (キャリブレーションデータから取り分け)</translation>
    </message>
</context>
<context>
    <name>ql::TensorField</name>
    <message>
        <source>Use the selection in the graph</source>
        <translation>グラフで選択中の項目を使う</translation>
    </message>
    <message>
        <source>Select a node or an edge of the main graph first.</source>
        <translation>先にメイングラフのノードかエッジを選択してください。</translation>
    </message>
</context>
<context>
    <name>ql::TensorView</name>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Channel, %1 at a time</source>
        <translation>チャンネル (%1 個ずつ)</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>チャンネル別の範囲</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation>チャンネル軸</translation>
    </message>
    <message>
        <source>Values…</source>
        <translation>値…</translation>
    </message>
    <message>
        <source>Export .npy…</source>
        <translation>.npy に保存…</translation>
    </message>
    <message>
        <source>Channels along axis %1 (%2)</source>
        <translation>軸 %1 のチャンネル (%2)</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>値を読み込み中…</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN・無限大</translation>
    </message>
    <message>
        <source>The other figures leave these out.</source>
        <translation>これらの値は、ほかの数値には含まれません。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation>値の標準偏差です。</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Bits a value</source>
        <translation>値あたりのビット数</translation>
    </message>
    <message>
        <source>%1, or %2 with the scales</source>
        <translation>%1 (スケール込みで %2)</translation>
    </message>
</context>
<context>
    <name>ql::ToolPages</name>
    <message>
        <source>Browse</source>
        <translation>閲覧</translation>
    </message>
    <message>
        <source>Browse Patterns and Outline</source>
        <translation>パターンとアウトラインを閲覧</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Time Each Node</source>
        <translation>ノードごとの時間を計測</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tool&apos;s name</comment>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit the Model</source>
        <translation>モデルを編集</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Diff with Another Model</source>
        <translation>別のモデルとの差分</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>ワークベンチ</translation>
    </message>
</context>
<context>
    <name>ql::TrialPanel</name>
    <message>
        <source>Choose File…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>or drop one here</source>
        <translation>またはここにドロップ</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>試すテキスト</translation>
    </message>
    <message>
        <source>Type a text and press Enter</source>
        <translation>テキストを入力して Enter</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>サンプル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>This sample gives no answer</source>
        <translation>このサンプルでは応答が得られません</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Running the sample…</source>
        <translation>サンプルを実行中…</translation>
    </message>
    <message>
        <source>The first one waits for the model to load.</source>
        <translation>最初のサンプルはモデルの読み込みを待ちます。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Give the model one picture, array or text, and see its answer. The calibration data and the recipe stay as they are.</source>
        <translation>画像、配列、テキストを 1 件モデルに与えて、応答を確かめます。キャリブレーションデータとレシピは変わりません。</translation>
    </message>
    <message>
        <source>Shift+Enter types a line break.</source>
        <translation>Shift+Enter で改行します。</translation>
    </message>
</context>
<context>
    <name>ql::ValueActions</name>
    <message>
        <source>Colour by range</source>
        <translation>範囲で色分け</translation>
    </message>
    <message>
        <source>Go to first NaN</source>
        <translation>最初の NaN へ移動</translation>
    </message>
    <message>
        <source>Colours each node by the largest magnitude that it gives for this sample.</source>
        <translation>このサンプルで各ノードが出す最大の絶対値で色分けします。</translation>
    </message>
    <message>
        <source>Click an edge for its values, or press I or O on a node.</source>
        <translation>値を見るには、エッジをクリックするか、ノード上で I または O を押してください。</translation>
    </message>
    <message>
        <source>Measuring every value…</source>
        <translation>すべての値を測定中…</translation>
    </message>
</context>
<context>
    <name>ql::ValueFigures</name>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The other figures leave these out.</source>
        <translation>これらの値は、ほかの数値には含まれません。</translation>
    </message>
    <message>
        <source>The same in both</source>
        <translation>両方で同じ</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>クリップ %1</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>For this sample, with all the error that earlier layers add.</source>
        <translation>このサンプルでの値で、前の層が加えた誤差をすべて含みます。</translation>
    </message>
</context>
<context>
    <name>ql::ValueMaps</name>
    <message>
        <source>Channel axis</source>
        <translation>チャンネル軸</translation>
    </message>
    <message>
        <source>Channel with most error</source>
        <translation>誤差が最大のチャンネル</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Blank cells are NaN or infinite.</source>
        <translation>空白のセルは NaN または無限大です。</translation>
    </message>
    <message>
        <source>Each cell shows the largest of %1×%2 values.</source>
        <translation>各セルは %1×%2 個の値のうち最大のものを示します。</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
</context>
<context>
    <name>ql::ValuePage</name>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>書き込むノード</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>読み取るノード</translation>
    </message>
    <message>
        <source>This value cannot be shown</source>
        <translation>この値は表示できません</translation>
    </message>
    <message>
        <source>ONNX Runtime does not hand out the values inside an If, a Loop, a Scan or a function. Look at the inputs and outputs of the node that runs it.</source>
        <translation>ONNX Runtime は If、Loop、Scan、関数の中の値を返しません。それを実行するノードの入力と出力を見てください。</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>ほか %n 個のノード</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ValueTableDialog</name>
    <message>
        <source>Go to row</source>
        <translation>行へ移動</translation>
    </message>
    <message>
        <source>Go to column</source>
        <translation>列へ移動</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The table shows %1 rows and columns at a time. Go to a row or column to see the others.</source>
        <translation>表には一度に %1 行・列まで表示されます。残りを見るには、行または列へ移動してください。</translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Export the tensor to get them all.</source>
        <translation>コピーできる値は最大 %1 個です。すべて取得するには、テンソルをエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>ql::ValueTableModel</name>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>ql::ValueView</name>
    <message>
        <source>Next value in both models</source>
        <translation>両モデルにある次の値</translation>
    </message>
    <message>
        <source>The value could not be computed</source>
        <translation>値を計算できませんでした</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Compute the value</source>
        <translation>値を計算</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>No sample yet</source>
        <translation>サンプルはまだありません</translation>
    </message>
    <message>
        <source>Try a picture, a text or an array to see what flows through here.</source>
        <translation>ここを流れる値を見るには、画像、テキスト、配列のいずれかを試してください。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>モデルを実行中…</translation>
    </message>
    <message>
        <source>This value is no tensor</source>
        <translation>この値はテンソルではありません</translation>
    </message>
    <message>
        <source>A sequence or a map cannot be shown. Look at the tensors that go into it or come out of it.</source>
        <translation>シーケンスやマップは表示できません。そこに入るテンソルや、そこから出るテンソルを見てください。</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>サンプル: %1</translation>
    </message>
    <message>
        <source>Its infinities are a mask that the model sets on purpose.</source>
        <translation>この値の無限大は、モデルが意図して設定したマスクです。</translation>
    </message>
    <message>
        <source>Without padding and the rest of the batch it is %1.</source>
        <translation>パディングとバッチの残りを除くと %1 です。</translation>
    </message>
    <message>
        <source>For this sample it is %1.</source>
        <translation>このサンプルでは %1 です。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>空です。</translation>
    </message>
    <message>
        <source>Strings have no statistics.</source>
        <translation>文字列には統計がありません。</translation>
    </message>
    <message>
        <source>Running the other model…</source>
        <translation>もう一方のモデルを実行中…</translation>
    </message>
    <message>
        <source>The settings or the model have changed since the run.</source>
        <translation>実行後に設定またはモデルが変更されています。</translation>
    </message>
</context>
<context>
    <name>ql::VerdictNote</name>
    <message>
        <source>Confirm this preprocessing</source>
        <translation>この前処理で確定</translation>
    </message>
    <message>
        <source>What would settle the verdict</source>
        <translation>判定を確定する方法</translation>
    </message>
    <message>
        <source>Press this if your application prepares its inputs in just this way. It goes into the recipe, and the model is checked again. Otherwise set the right one in the Data panel.</source>
        <translation>アプリケーションが入力をこのとおりに準備している場合に押してください。レシピに書き込まれ、モデルを再検証します。異なる場合は、データパネルで正しい前処理を設定してください。</translation>
    </message>
    <message>
        <source>Confirm Preprocessing</source>
        <translation>前処理を確定</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>探す…</translation>
    </message>
    <message>
        <source>Runs the float model under each convention, and ranks them.</source>
        <translation>各方式で float モデルを実行し、順位を付けます。</translation>
    </message>
</context>
<context>
    <name>ql::WeightsPanel</name>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>A scale for each channel keeps small channels from being rounded away.</source>
        <translation>チャンネル単位のスケールは、値の小さいチャンネルが丸めで消えるのを防ぎます。</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>チャンネル単位</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>テンソル単位</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Press Quantize to see what rounding does to each weight.</source>
        <translation>「量子化」を押すと、丸めが各重みに与える影響を確認できます。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The weights were not compared</source>
        <translation>重みは比較されていません</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット数</translation>
    </message>
    <message>
        <source>Of each stored value. Healthy weights keep about 20 dB with 4 bits, and 40 dB with 8.</source>
        <translation>格納される値 1 つあたりのビット数です。正常な重みは、4 ビットで約 20 dB、8 ビットで約 40 dB を保ちます。</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>ブロックサイズ %1</translation>
    </message>
</context>
<context>
    <name>ql::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近の項目</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>例題を試す</translation>
    </message>
    <message>
        <source>Quantizes and verifies a small clothing classifier that comes with QuantLens.</source>
        <translation>QuantLens に付属する小さな衣類分類モデルを量子化して検証します。</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Drop an ONNX model here</source>
        <translation>ここに ONNX モデルをドロップ</translation>
    </message>
    <message>
        <source>The samples in %1 are ready. Now add the model.</source>
        <translation>%1 のサンプルを準備しました。次にモデルを追加してください。</translation>
    </message>
    <message>
        <source>Add sample pictures, arrays or text, in any order, to get a verified, smaller model. Drop a float and a quantized model together to compare them.</source>
        <translation>サンプルの画像、配列、テキストを追加すると (順序は自由)、検証済みのより小さなモデルが得られます。float モデルと量子化モデルを一緒にドロップすると比較できます。</translation>
    </message>
</context>
<context>
    <name>ql::WindowActions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a model, a recipe or samples</source>
        <translation>モデル、レシピ、サンプルを開きます</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open B&amp;undle…</source>
        <translation>バンドルを開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the Example</source>
        <translation>例題を試す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>データ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Calibration Folder…</source>
        <translation>キャリブレーション用フォルダー(&amp;C)…</translation>
    </message>
    <message>
        <source>Calibration &amp;File…</source>
        <translation>キャリブレーション用ファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Evaluation Folder…</source>
        <translation>評価用フォルダー(&amp;E)…</translation>
    </message>
    <message>
        <source>E&amp;valuation File…</source>
        <translation>評価用ファイル(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;load Model</source>
        <translation>モデルを再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Recipe</source>
        <translation>レシピを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Recipe &amp;As…</source>
        <translation>名前を付けてレシピを保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save &amp;Bundle…</source>
        <translation>バンドルを保存(&amp;B)…</translation>
    </message>
    <message>
        <source>Save the quantized model with its results and recipe</source>
        <translation>量子化モデルを結果、レシピとともに保存します</translation>
    </message>
    <message>
        <source>Save Bundle</source>
        <translation>バンドルを保存</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>PDF をエクスポート(&amp;P)…</translation>
    </message>
    <message>
        <source>Write the results as a report to hand over</source>
        <translation>結果を提出用のレポートに書き出します</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF をエクスポート</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find Node</source>
        <translation>ノードを検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>コマンドラインとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quantize</source>
        <translation>量子化(&amp;Q)</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>&amp;Meet My Target…</source>
        <translation>目標を達成(&amp;M)…</translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation>目標を達成</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Model…</source>
        <translation>別のモデルと比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>キャンセル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Several Models…</source>
        <translation>複数のモデル(&amp;S)…</translation>
    </message>
    <message>
        <source>Operator &amp;Libraries</source>
        <translation>演算子ライブラリ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>ログを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About QuantLens</source>
        <translation>QuantLens について(&amp;A)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>サンプルを選択</translation>
    </message>
    <message>
        <source>Set your thresholds, and watch the search for a model that meets them</source>
        <translation>しきい値を設定し、それを満たすモデルの探索を確認します</translation>
    </message>
    <message>
        <source>&amp;Workbench</source>
        <translation>ワークベンチ(&amp;W)</translation>
    </message>
    <message>
        <source>Find the Preprocessing…</source>
        <translation>前処理を探す…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a model&apos;s folder, or a folder of samples</source>
        <translation>モデルのフォルダー、またはサンプルのフォルダーを開きます</translation>
    </message>
    <message>
        <source>Make the quantized model, and check it against the original</source>
        <translation>量子化モデルを作成し、元のモデルと比較検証します</translation>
    </message>
    <message>
        <source>&amp;Runtime and Provider…</source>
        <translation>ランタイムとプロバイダー(&amp;R)…</translation>
    </message>
</context>
</TS>
