<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>ql::AboutDialog</name>
    <message>
        <source>About QuantLens</source>
        <translation>QuantLens 정보</translation>
    </message>
    <message>
        <source>Browse, quantize and verify ONNX models.</source>
        <translation>ONNX 모델을 살펴보고 양자화하고 검증합니다.</translation>
    </message>
    <message>
        <source>Built on ONNX Runtime %1, ONNX %2, Qt %3, QCustomPlot, Eigen, spdlog, libzip and Nettle. The example was trained on Fashion-MNIST by Zalando SE (MIT licence). The Korean and Japanese translations were made by a language model.</source>
        <translation>ONNX Runtime %1, ONNX %2, Qt %3, QCustomPlot, Eigen, spdlog, libzip, Nettle을 사용합니다. 예제는 Zalando SE의 Fashion-MNIST(MIT 라이선스)로 학습했습니다. 한국어와 일본어 번역은 언어 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>QuantLens is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>QuantLens는 GNU 일반 공중 사용 허가서 버전 3 이상에 따라 배포되는 자유 소프트웨어이며, 어떠한 보증도 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
</context>
<context>
    <name>ql::ActivationsPanel</name>
    <message>
        <source>Log scale</source>
        <translation>로그 눈금</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>A logarithmic count shows rare values, such as outliers.</source>
        <translation>개수를 로그 눈금으로 표시하면 이상치처럼 드문 값이 보입니다.</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>분포</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <translation>특징 맵</translation>
    </message>
    <message>
        <source>The activations were not compared</source>
        <translation>활성값을 비교하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 accumulated</source>
        <translation>누적 %1</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>단독 %1</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>클리핑 %1</translation>
    </message>
    <message>
        <source>Your range</source>
        <translation>지정한 범위</translation>
    </message>
    <message>
        <source>Press Quantize to see any layer&apos;s values before and after.</source>
        <translation>양자화를 누르면 각 계층의 양자화 전후 값을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ql::AnswerPage</name>
    <message>
        <source>Show larger</source>
        <translation>크게 보기</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>응답</translation>
    </message>
    <message>
        <source>Find the Preprocessing…</source>
        <translation>전처리 찾기…</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Choose an output to see its values in the inspector.</source>
        <translation>출력을 선택하면 인스펙터에 그 값이 표시됩니다.</translation>
    </message>
    <message>
        <source>Show all objects</source>
        <translation>모든 객체 표시</translation>
    </message>
    <message>
        <source>The outputs are listed below.</source>
        <translation>출력은 아래에 나열되어 있습니다.</translation>
    </message>
    <message>
        <source>An output holds NaN or infinity.</source>
        <translation>출력에 NaN 또는 무한대가 있습니다.</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>레이블: %1</translation>
    </message>
    <message>
        <source>The second model was made with earlier settings.</source>
        <translation>두 번째 모델은 이전 설정으로 만들어졌습니다.</translation>
    </message>
    <message>
        <source>Copy the continuation</source>
        <translation>생성문 복사</translation>
    </message>
</context>
<context>
    <name>ql::Application</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>시스템 설정에 따름(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Load Library…</source>
        <translation>라이브러리 불러오기(&amp;L)…</translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation>%1 사용 중지</translation>
    </message>
</context>
<context>
    <name>ql::BackendPanel</name>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>실행 형태</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>How often the rule is used in this model. Double-click a rule to see where.</source>
        <translation>이 모델에서 규칙이 쓰인 횟수입니다. 규칙을 두 번 클릭하면 위치를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The backend’s rules</source>
        <translation>백엔드 규칙</translation>
    </message>
</context>
<context>
    <name>ql::BackendText</name>
    <message>
        <source>Parity is measured on this computer with ONNX Runtime, not on the target.</source>
        <translation>동등성은 대상 장치가 아닌 이 컴퓨터에서 ONNX Runtime으로 측정합니다.</translation>
    </message>
    <message>
        <source>Weights are kept small enough for CPUs without VNNI, whose 16-bit sums can overflow.</source>
        <translation>VNNI가 없는 CPU에서 16비트 합이 넘치지 않도록 가중치를 작게 유지합니다.</translation>
    </message>
    <message>
        <source>Activations may have 16 bits.</source>
        <translation>활성값에 16비트를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Every shape must be fixed.</source>
        <translation>모든 shape가 고정되어야 합니다.</translation>
    </message>
    <message>
        <source>It does not run If, Loop or Scan.</source>
        <translation>If, Loop, Scan은 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>It is read again whenever its file is saved.</source>
        <translation>파일을 저장할 때마다 다시 읽습니다.</translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation>float 결합</translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation>인식만</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation>정수 커널</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation>스케일 ≥ %1</translation>
    </message>
    <message>
        <source>scale ≤ %1</source>
        <translation>스케일 ≤ %1</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>스케일 %1, 영점 %2</translation>
    </message>
    <message>
        <source>Weights only: %1</source>
        <translation>가중치 전용: %1</translation>
    </message>
    <message>
        <source>Dynamic, with weights %1</source>
        <translation>동적, 가중치 %1</translation>
    </message>
    <message>
        <source>Static, with input %1</source>
        <translation>정적, 입력 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Weights %1</source>
        <translation>가중치 %1</translation>
    </message>
    <message>
        <source>Bias in int32</source>
        <translation>편향 int32</translation>
    </message>
    <message>
        <source>Bias in float</source>
        <translation>편향 float</translation>
    </message>
    <message>
        <source>The output has its own range.</source>
        <translation>출력은 자체 범위를 가집니다.</translation>
    </message>
    <message>
        <source>The output shares the range of the inputs.</source>
        <translation>출력은 입력과 범위를 공유합니다.</translation>
    </message>
    <message>
        <source>The output has its own range, which an input takes too where nothing else reads it.</source>
        <translation>출력은 자체 범위를 가지며, 다른 곳에서 읽지 않는 입력도 이 범위를 따릅니다.</translation>
    </message>
    <message>
        <source>The output has its own range where an integer kernel reads it, and is float otherwise.</source>
        <translation>출력은 정수 커널이 읽으면 자체 범위를 가지고, 그 외에는 float입니다.</translation>
    </message>
    <message>
        <source>The output is not quantized.</source>
        <translation>출력은 양자화하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 must have “%2”.</source>
        <translation>%1에는 “%2” 조건이 필요합니다.</translation>
    </message>
    <message>
        <source>Folded into the weights of %1: %2.</source>
        <translation>%1의 가중치에 병합: %2.</translation>
    </message>
    <message>
        <source>Nodes in brackets may be absent.</source>
        <translation>괄호 안의 노드는 없어도 됩니다.</translation>
    </message>
    <message>
        <source>It becomes one %1.</source>
        <translation>하나의 %1 연산이 됩니다.</translation>
    </message>
    <message>
        <source>It is quantized only between other integer kernels.</source>
        <translation>다른 정수 커널 사이에 있을 때만 양자화합니다.</translation>
    </message>
    <message>
        <source>Its nodes stay in float.</source>
        <translation>노드는 float로 유지됩니다.</translation>
    </message>
    <message>
        <source>Its nodes are decided one by one.</source>
        <translation>노드마다 따로 결정합니다.</translation>
    </message>
    <message>
        <source>It is untested: its rules follow the target’s sources and manuals, and were never tried on it.</source>
        <translation>테스트되지 않았습니다. 규칙은 대상의 소스와 설명서를 따르며, 대상에서 시험한 적이 없습니다.</translation>
    </message>
    <message>
        <source>To judge on the target, choose the library of %1 in Quantize › Runtime and Provider. Otherwise parity is measured on this CPU.</source>
        <translation>대상에서 판정하려면 양자화 › 런타임과 공급자에서 %1의 라이브러리를 선택하십시오. 선택하지 않으면 이 CPU에서 동등성을 측정합니다.</translation>
    </message>
    <message>
        <source>It gains nothing from int8 weights alone.</source>
        <translation>int8 가중치만으로는 이득이 없습니다.</translation>
    </message>
    <message>
        <source>The float layers of a float16 model stay in float16.</source>
        <translation>float16 모델의 float 계층은 float16으로 유지됩니다.</translation>
    </message>
    <message>
        <source>Its integer kernel takes values of these ranks: %1.</source>
        <translation>정수 커널이 받는 값의 차원 수: %1.</translation>
    </message>
    <message>
        <source>Its integer kernel needs fixed sizes on these axes: %1.</source>
        <translation>정수 커널에서 크기가 고정되어야 하는 축: %1.</translation>
    </message>
</context>
<context>
    <name>ql::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
</context>
<context>
    <name>ql::ChangeList</name>
    <message>
        <source>weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>wiring</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Filter the differences</source>
        <translation>차이 필터</translation>
    </message>
    <message>
        <source>Kind of difference</source>
        <translation>차이의 종류</translation>
    </message>
    <message>
        <source>Details of the difference</source>
        <translation>차이의 세부 정보</translation>
    </message>
    <message>
        <source>Choose a row, or a coloured node on the graph.</source>
        <translation>행을 선택하거나 그래프에서 색이 칠해진 노드를 선택하십시오.</translation>
    </message>
    <message>
        <source>All but names (%1)</source>
        <translation>이름 외 모두 (%1)</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>모두 (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Of the node&apos;s most changed weight. Lower is further apart.</source>
        <translation>노드에서 가장 많이 바뀐 가중치의 값입니다. 낮을수록 차이가 큽니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>외 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ChannelListModel</name>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
</context>
<context>
    <name>ql::ChannelRanges</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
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
        <translation>선택…</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>전처리</translation>
    </message>
    <message>
        <source>Labels and text</source>
        <translation>레이블과 텍스트</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>입력 shape</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>클래스 이름</translation>
    </message>
    <message>
        <source>A list of names in the order of the model&apos;s classes, to show in place of their numbers.</source>
        <translation>번호 대신 표시할 이름을 모델의 클래스 순서대로 적은 목록입니다.</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>텍스트 열</translation>
    </message>
    <message>
        <source>For text in a table: the title or number of the column that holds it.</source>
        <translation>표 형식의 텍스트에서 텍스트가 있는 열의 제목 또는 번호입니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Each of the model&apos;s picture inputs has its own preprocessing.</source>
        <translation>모델의 이미지 입력마다 전처리를 따로 설정합니다.</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>데이터에 따름</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>데이터를 읽는 중…</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 set aside to verify on.</source>
        <translation>샘플: 보정용 %1개, 검증용으로 분리 %2개.</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on, %2 to verify on.</source>
        <translation>샘플: 보정용 %1개, 검증용 %2개.</translation>
    </message>
    <message>
        <source>Samples: %1 to calibrate on. The result will not be verified.</source>
        <translation>샘플: 보정용 %1개. 결과는 검증하지 않습니다.</translation>
    </message>
    <message>
        <source>Samples: %1 to verify on. Static mode needs calibration data too.</source>
        <translation>샘플: 검증용 %1개. 정적 모드에는 보정 데이터도 필요합니다.</translation>
    </message>
    <message>
        <source>Drop a folder of pictures, a .npy or .npz file, or a text file anywhere on the window. Without data, only dynamic and weights-only modes work, and the result is not verified.</source>
        <translation>이미지 폴더, .npy나 .npz 파일 또는 텍스트 파일을 창에 끌어다 놓으십시오. 데이터가 없으면 동적 모드와 가중치 전용 모드만 쓸 수 있고 결과를 검증하지 않습니다.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>레이블 열</translation>
    </message>
    <message>
        <source>The title or number of the column that holds the labels, in the label file or else in the table of texts.</source>
        <translation>레이블이 든 열의 제목이나 번호입니다. 레이블 파일에 적용되고, 그 파일이 없으면 텍스트 표에 적용됩니다.</translation>
    </message>
    <message>
        <source>Label order</source>
        <translation>레이블 순서</translation>
    </message>
    <message>
        <source>For a list of labels that names no files: how the files were sorted.</source>
        <translation>파일 이름이 없는 레이블 목록에서 파일을 정렬한 방식입니다.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>Natural: 2 before 10</source>
        <translation>자연 순서: 2 다음 10</translation>
    </message>
    <message>
        <source>Plain: 10 before 2</source>
        <translation>문자 순서: 10 다음 2</translation>
    </message>
    <message>
        <source>Token limit</source>
        <translation>토큰 한도</translation>
    </message>
    <message>
        <source>Longer texts are cut here. Set it where your application cuts them at another length than the model&apos;s files state.</source>
        <translation>이보다 긴 텍스트는 잘립니다. 애플리케이션이 모델의 파일에 적힌 것과 다른 길이로 자를 때 설정하십시오.</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>모델에 따름</translation>
    </message>
    <message>
        <source>The truth for each evaluation sample, to measure both models against it: a table of classes, a COCO JSON file, or a folder of YOLO labels or masks. Pictures in a folder for each class need none.</source>
        <translation>두 모델을 측정하는 기준이 되는 각 평가 샘플의 정답입니다. 클래스 표, COCO JSON 파일, YOLO 레이블이나 마스크 폴더를 쓸 수 있습니다. 클래스별 폴더에 든 이미지에는 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Set on the Edit Page</source>
        <translation>편집 페이지에서 설정</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The preprocessing below is a guess. Set it, or find and confirm it.</source>
        <translation>아래 전처리는 추정한 것입니다. 직접 설정하거나 찾아서 확정하십시오.</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>두 번째 텍스트 열</translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts, such as a query and a passage: the title or number of the column that holds the second.</source>
        <translation>쿼리와 문단처럼 텍스트 쌍을 받는 모델에서, 두 번째 텍스트가 든 열의 제목이나 번호입니다.</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>생성 토큰</translation>
    </message>
    <message>
        <source>How many tokens are generated after each prompt that the model is judged on. More give a surer verdict, and take longer.</source>
        <translation>판정에 쓰는 프롬프트마다 생성할 토큰 수입니다. 많을수록 판정이 확실해지지만 오래 걸립니다.</translation>
    </message>
</context>
<context>
    <name>ql::DecisionBox</name>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n node(s)</source>
        <translation>
            <numerusform>%1: 노드 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime does not have this operator. Add its custom-operator library to run the model.</source>
        <translation>ONNX Runtime에 없는 연산자입니다. 모델을 실행하려면 사용자 정의 연산자 라이브러리를 추가하십시오.</translation>
    </message>
    <message>
        <source>Not planned</source>
        <translation>계획 없음</translation>
    </message>
    <message>
        <source>Planned: Mixed</source>
        <translation>계획: 혼합</translation>
    </message>
    <message>
        <source>Planned: %1</source>
        <translation>계획: %1</translation>
    </message>
    <message>
        <source>In this run: %1, in an integer kernel.</source>
        <translation>이번 실행: %1, 정수 커널.</translation>
    </message>
    <message>
        <source>In this run: %1.</source>
        <translation>이번 실행: %1.</translation>
    </message>
    <message>
        <source>In this run it became part of a neighbour&apos;s integer kernel.</source>
        <translation>이번 실행에서는 인접 노드의 정수 커널에 포함되었습니다.</translation>
    </message>
    <message>
        <source>Keep the selection in float, quantize only its weights, or change how it is quantized.</source>
        <translation>선택한 부분을 float로 유지하거나, 가중치만 양자화하거나, 양자화 방식을 바꿉니다.</translation>
    </message>
    <message>
        <source>With calibration samples, static quantization uses an integer kernel here.</source>
        <translation>보정 샘플이 있으면 정적 양자화는 여기에 정수 커널을 사용합니다.</translation>
    </message>
    <message>
        <source>In this run the runtime made an integer kernel of it, although the file computes it in float.</source>
        <translation>파일에서는 float로 계산하지만, 이번 실행에서는 런타임이 정수 커널로 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>ql::DiffPanel</name>
    <message>
        <source>Choose Model…</source>
        <translation>모델 선택…</translation>
    </message>
    <message>
        <source>End Diff</source>
        <translation>차이 보기 종료</translation>
    </message>
    <message>
        <source>Before My Edits</source>
        <translation>편집 전</translation>
    </message>
    <message>
        <source>Quantized Result</source>
        <translation>양자화 결과</translation>
    </message>
    <message>
        <source>Diff with the model as it is in its file.</source>
        <translation>파일에 저장된 그대로의 모델과 차이를 봅니다.</translation>
    </message>
    <message>
        <source>Diff with the quantized model of the results on show.</source>
        <translation>표시 중인 결과의 양자화 모델과 차이를 봅니다.</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <translation>이전과 이후 맞바꾸기</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Diff with Another Model</source>
        <translation>다른 모델과 차이 보기</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 모델 (*.onnx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 (open, with edits)</source>
        <translation>%1 (열린 모델, 편집 포함)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (열린 모델)</translation>
    </message>
    <message>
        <source>the file before my edits</source>
        <translation>편집 전 파일</translation>
    </message>
    <message>
        <source>the quantized result</source>
        <translation>양자화 결과</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>이전: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>이후: %1</translation>
    </message>
    <message>
        <source>What is different in another model?</source>
        <translation>다른 모델은 무엇이 다릅니까?</translation>
    </message>
    <message>
        <source>Choose one, or drop it on this page. Added, removed and changed nodes are listed here and coloured on the graph.</source>
        <translation>모델을 선택하거나 이 페이지에 끌어다 놓으십시오. 추가, 삭제, 변경된 노드가 여기에 나열되고 그래프에 색으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교하는 중…</translation>
    </message>
    <message>
        <source>The models were not compared</source>
        <translation>모델을 비교하지 않았습니다</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
</context>
<context>
    <name>ql::DisagreementModel</name>
    <message>
        <source>Sample</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Share that differs</source>
        <translation>차이 비율</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 클래스</translation>
    </message>
    <message>
        <source>%1 confidence</source>
        <translation>%1 확신도</translation>
    </message>
</context>
<context>
    <name>ql::DockArea</name>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Inspector and Settings</source>
        <translation>인스펙터와 설정</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Show Inspector and Settings</source>
        <translation>인스펙터와 설정 표시</translation>
    </message>
    <message>
        <source>Show Results</source>
        <translation>결과 표시</translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation>위치 고정(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Show Graph</source>
        <translation>그래프 보기</translation>
    </message>
    <message>
        <source>Enlarge Results</source>
        <translation>결과 크게 보기</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>워크벤치</translation>
    </message>
    <message>
        <source>Show Workbench</source>
        <translation>워크벤치 표시</translation>
    </message>
</context>
<context>
    <name>ql::Document</name>
    <message>
        <source>Open Recipe</source>
        <translation>레시피 열기</translation>
    </message>
    <message>
        <source>Restore Run</source>
        <translation>실행 복원</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 파일을 다시 불러왔습니다.</translation>
    </message>
</context>
<context>
    <name>ql::DropOverlay</name>
    <message>
        <source>Diff with %1.</source>
        <translation>%1과(와) 차이를 비교합니다.</translation>
    </message>
    <message>
        <source>Try this text.</source>
        <translation>이 텍스트를 시험합니다.</translation>
    </message>
    <message>
        <source>Drop here to verify on it instead.</source>
        <translation>대신 검증에 사용하려면 여기에 놓으십시오.</translation>
    </message>
    <message>
        <source>Drop here to calibrate on it instead.</source>
        <translation>대신 보정에 사용하려면 여기에 놓으십시오.</translation>
    </message>
</context>
<context>
    <name>ql::EditForms</name>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Batch of all inputs</source>
        <translation>모든 입력의 배치</translation>
    </message>
    <message>
        <source>A number fixes the batch, and a name such as “batch” opens it. Constants in the model that hold the batch follow.</source>
        <translation>숫자는 배치를 고정하고, “batch” 같은 이름은 배치를 가변으로 만듭니다. 배치 크기를 담은 모델의 상수도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>New output</source>
        <translation>새 출력</translation>
    </message>
    <message>
        <source>A tensor inside the model that it should give too.</source>
        <translation>모델이 함께 출력할 내부 Tensor입니다.</translation>
    </message>
    <message>
        <source>A tensor to add as an output</source>
        <translation>출력으로 추가할 Tensor</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Cut out a part</source>
        <translation>일부 잘라내기</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>시작 지점</translation>
    </message>
    <message>
        <source>The tensors that become the model&apos;s inputs, between commas.</source>
        <translation>모델의 입력이 될 Tensor를 쉼표로 구분해 적습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s inputs</source>
        <translation>모델의 입력</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>끝 지점</translation>
    </message>
    <message>
        <source>The tensors that become the model&apos;s outputs, between commas.</source>
        <translation>모델의 출력이 될 Tensor를 쉼표로 구분해 적습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s outputs</source>
        <translation>모델의 출력</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>the model, between tensors</comment>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Drops all that lies outside these tensors.</source>
        <translation>이 Tensor들의 바깥쪽을 모두 버립니다.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>단순화</translation>
    </message>
    <message>
        <source>Computes what is constant, and drops what has no effect.</source>
        <translation>상수를 미리 계산하고, 효과가 없는 부분을 제거합니다.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>Type a number to fix the batch, or a name such as “batch” to open it.</source>
        <translation>배치를 고정하려면 숫자를, 가변으로 만들려면 “batch” 같은 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Click a name or a shape to change it. A number fixes a dimension, and a name opens it.</source>
        <translation>이름이나 shape를 클릭해 바꾸십시오. 숫자는 차원을 고정하고, 이름은 가변으로 만듭니다.</translation>
    </message>
    <message>
        <source>%1 “Run at” only sizes the samples, shapes and costs, and leaves the model open.</source>
        <translation>%1 “실행 크기”는 샘플, shape, 연산량에만 적용되며 모델은 가변으로 남습니다.</translation>
    </message>
</context>
<context>
    <name>ql::EditList</name>
    <message>
        <source>Being applied…</source>
        <translation>적용 중…</translation>
    </message>
    <message>
        <source>Not applied to this model.</source>
        <translation>이 모델에 적용되지 않았습니다.</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>편집 내역</translation>
    </message>
    <message>
        <source>None yet. Each is checked by running the model, and can be undone. The file stays as it is.</source>
        <translation>아직 없습니다. 편집마다 모델을 실행해 검증하며, 실행 취소할 수 있습니다. 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The outputs are equal</source>
        <translation>출력이 같음</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>검증 안 함</translation>
    </message>
    <message>
        <source>Remove this edit</source>
        <translation>이 편집 제거</translation>
    </message>
</context>
<context>
    <name>ql::EditPanel</name>
    <message>
        <source>Editing and checking…</source>
        <translation>편집 및 검증 중…</translation>
    </message>
    <message>
        <source>Save Edited Model As…</source>
        <translation>편집한 모델을 다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>편집 내역</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 보기</translation>
    </message>
    <message>
        <source>Save Edited Model</source>
        <translation>편집한 모델 저장</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 모델 (*.onnx)</translation>
    </message>
</context>
<context>
    <name>ql::EditState</name>
    <message>
        <source>Saved the edited model as %1.</source>
        <translation>편집한 모델을 %1에 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>ql::Exporter</name>
    <message>
        <source>Save Bundle</source>
        <translation>번들 저장</translation>
    </message>
    <message>
        <source>%1 holds a bundle already. Replace it?</source>
        <translation>%1에 이미 번들이 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Save the Bundle as a New Folder</source>
        <translation>번들을 새 폴더로 저장</translation>
    </message>
    <message>
        <source>Save the Bundles in a Folder</source>
        <translation>번들을 폴더에 저장</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF 내보내기</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Copy as Command Line</source>
        <translation>명령줄로 복사</translation>
    </message>
    <message>
        <source>Some of these settings have no flag, so the command needs them as a recipe file.</source>
        <translation>일부 설정은 해당하는 옵션이 없어 명령에 레시피 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>명령을 클립보드에 복사했습니다.</translation>
    </message>
</context>
<context>
    <name>ql::FeatureMapView</name>
    <message>
        <source>Channel with most error</source>
        <translation>오차가 가장 큰 채널</translation>
    </message>
    <message>
        <source>The feature maps could not be computed</source>
        <translation>특징 맵을 계산할 수 없습니다</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>The float model is needed</source>
        <translation>float 모델이 필요합니다</translation>
    </message>
    <message>
        <source>Feature maps are computed afresh, and the model that this result was made from is not open.</source>
        <translation>특징 맵은 매번 새로 계산하는데, 이 결과의 원본 모델이 열려 있지 않습니다.</translation>
    </message>
    <message>
        <source>Samples are needed</source>
        <translation>샘플이 필요합니다</translation>
    </message>
    <message>
        <source>A result holds no samples. Drop the evaluation data on the window.</source>
        <translation>결과에는 샘플이 들어 있지 않습니다. 평가 데이터를 창에 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>두 모델을 실행하는 중…</translation>
    </message>
    <message>
        <source>This layer&apos;s value is empty for this sample</source>
        <translation>이 샘플에서는 이 계층의 값이 비어 있습니다</translation>
    </message>
</context>
<context>
    <name>ql::FigureTable</name>
    <message>
        <source>Export table as CSV…</source>
        <translation>표를 CSV로 내보내기…</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>표 복사</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 표 (*.csv)</translation>
    </message>
</context>
<context>
    <name>ql::FileOpener</name>
    <message>
        <source>Compare Models</source>
        <translation>모델 비교</translation>
    </message>
    <message>
        <source>%1 is quantized and takes the same inputs as %2. Compare the two?</source>
        <translation>%1 모델은 양자화되어 있으며 %2 모델과 입력이 같습니다. 두 모델을 비교하시겠습니까?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Just Open It</source>
        <translation>열기만 하기</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>파일 추가</translation>
    </message>
    <message>
        <source>Models, recipes and results (*.onnx *.json)</source>
        <translation>모델, 레시피, 결과 (*.onnx *.json)</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>샘플 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open Bundle</source>
        <translation>번들 열기</translation>
    </message>
    <message>
        <source>Compare with Another Model</source>
        <translation>다른 모델과 비교</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 모델 (*.onnx)</translation>
    </message>
    <message>
        <source>Open a model to try %1 on.</source>
        <translation>%1을(를) 시험할 모델을 여십시오.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>폴더 열기</translation>
    </message>
</context>
<context>
    <name>ql::FindingRow</name>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Add this to the settings. It takes effect in the next run.</source>
        <translation>설정에 추가합니다. 다음 실행부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Show in graph</source>
        <translation>그래프에서 보기</translation>
    </message>
</context>
<context>
    <name>ql::GraphActions</name>
    <message>
        <source>Expand All</source>
        <translation>모두 펼치기</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>모두 접기</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Export Graph…</source>
        <translation>그래프 내보내기…</translation>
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
        <translation>확대</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>실제 크기</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation>화면에 맞추기</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Collapse Patterns</source>
        <translation>패턴 접기</translation>
    </message>
    <message>
        <source>Fold Q/DQ</source>
        <translation>Q/DQ 접기</translation>
    </message>
    <message>
        <source>Show QuantizeLinear and DequantizeLinear as badges on the edges</source>
        <translation>QuantizeLinear와 DequantizeLinear를 간선 위의 배지로 표시</translation>
    </message>
    <message>
        <source>Frame Scopes</source>
        <translation>스코프 테두리 표시</translation>
    </message>
    <message>
        <source>Show Node Names</source>
        <translation>노드 이름 표시</translation>
    </message>
    <message>
        <source>Left to Right</source>
        <translation>왼쪽에서 오른쪽으로</translation>
    </message>
    <message>
        <source>Highlight What Feeds the Selection</source>
        <translation>선택 항목의 선행 노드 강조</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Highlight What Follows the Selection</source>
        <translation>선택 항목의 후속 노드 강조</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>색상 기준</translation>
    </message>
    <message>
        <source>After a run</source>
        <translation>실행 후</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>펼치기</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>이름 복사</translation>
    </message>
    <message>
        <source>Enter “%1”</source>
        <translation>“%1” 안으로 이동</translation>
    </message>
    <message>
        <source>Collapse “%1”</source>
        <translation>“%1” 접기</translation>
    </message>
    <message>
        <source>From the workbench</source>
        <translation>워크벤치 결과</translation>
    </message>
</context>
<context>
    <name>ql::GraphEditActions</name>
    <message>
        <source>Add as &amp;Output</source>
        <translation>출력으로 추가(&amp;O)</translation>
    </message>
    <message>
        <source>Cut: Start from Here</source>
        <translation>잘라내기: 여기서 시작</translation>
    </message>
    <message>
        <source>Cut: End Here</source>
        <translation>잘라내기: 여기서 끝내기</translation>
    </message>
    <message>
        <source>Cut: Keep Only This</source>
        <translation>잘라내기: 이 부분만 남기기</translation>
    </message>
</context>
<context>
    <name>ql::GraphLegendBar</name>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
</context>
<context>
    <name>ql::GraphMinimap</name>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
</context>
<context>
    <name>ql::GraphPane</name>
    <message>
        <source>Path to this graph</source>
        <translation>이 그래프의 경로</translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation>그래프 도구</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PNG picture (*.png);;PDF document (*.pdf)</source>
        <translation>SVG 그림 (*.svg);;PNG 이미지 (*.png);;PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Main graph</source>
        <translation>메인 그래프</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Draw the Graph</source>
        <translation>그래프 그리기</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>그래프를 배치하는 중…</translation>
    </message>
    <message>
        <source>The outline and the search work meanwhile.</source>
        <translation>그동안에도 개요와 검색은 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The layout was stopped</source>
        <translation>배치를 중지했습니다</translation>
    </message>
    <message>
        <source>The outline and the search work without it.</source>
        <translation>배치 없이도 개요와 검색은 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation>열린 모델이 없습니다</translation>
    </message>
    <message>
        <source>Open an ONNX model to see its graph.</source>
        <translation>ONNX 모델을 열면 그래프가 표시됩니다.</translation>
    </message>
    <message>
        <source>Saved the graph as %1.</source>
        <translation>그래프를 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>그래프 내보내기</translation>
    </message>
</context>
<context>
    <name>ql::GraphView</name>
    <message>
        <source>Model graph</source>
        <translation>모델 그래프</translation>
    </message>
    <message>
        <source>Click it to see its values.</source>
        <translation>클릭하면 값을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ql::GroupPage</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>노드 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
</context>
<context>
    <name>ql::InspectorPage</name>
    <message numerus="yes">
        <source>%n more not shown.</source>
        <translation>
            <numerusform>나머지 %Ln개는 생략했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown type and shape</source>
        <translation>타입과 shape를 알 수 없음</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Multiplications and additions in one inference. An open batch counts as 1.</source>
        <translation>추론 1회의 곱셈-덧셈 횟수입니다. 정해지지 않은 배치 크기는 1로 계산합니다.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Double-click a row to select its nodes.</source>
        <translation>행을 두 번 클릭하면 해당 노드를 선택합니다.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>메타데이터</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Open dimensions, unknown shapes or loops hide some of the work. Give open dimensions a size on the Edit page.</source>
        <translation>미정 차원, 알 수 없는 shape 또는 루프 때문에 일부 연산량을 셀 수 없습니다. 미정 차원의 크기는 편집 페이지에서 정하십시오.</translation>
    </message>
</context>
<context>
    <name>ql::InspectorPanel</name>
    <message>
        <source>Nothing to inspect yet</source>
        <translation>아직 살펴볼 항목이 없습니다</translation>
    </message>
    <message>
        <source>Open a model, and then click any of its nodes.</source>
        <translation>모델을 연 다음 노드를 클릭하십시오.</translation>
    </message>
    <message>
        <source>Only the other model has this</source>
        <translation>다른 모델에만 있습니다</translation>
    </message>
    <message>
        <source>The Diff page has its details.</source>
        <translation>세부 정보는 차이 페이지에 있습니다.</translation>
    </message>
</context>
<context>
    <name>ql::InterfaceModel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Shape in the model</source>
        <translation>모델의 shape</translation>
    </message>
    <message>
        <source>Run at</source>
        <translation>실행 크기</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>데이터에 따름</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>이름은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is no shape. Type a size or a name for each dimension, such as batch, 3, 224, 224.</source>
        <translation>“%1”은(는) shape가 아닙니다. batch, 3, 224, 224처럼 차원마다 크기나 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>To run at one size, type a number for every dimension, such as 1, 3, 224, 224. An empty cell leaves the size to the data.</source>
        <translation>한 가지 크기로 실행하려면 1, 3, 224, 224처럼 모든 차원에 숫자를 입력하십시오. 칸을 비우면 데이터가 크기를 정합니다.</translation>
    </message>
    <message>
        <source>Set the Size to Run At</source>
        <translation>실행 크기 설정</translation>
    </message>
</context>
<context>
    <name>ql::InterfaceTable</name>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
</context>
<context>
    <name>ql::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n s left</source>
        <translation>
            <numerusform>%1, 약 %Ln초 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n min left</source>
        <translation>
            <numerusform>%1, 약 %Ln분 남음</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LargeAnswerDialog</name>
    <message>
        <source>Previous sample</source>
        <translation>이전 샘플</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>다음 샘플</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>샘플 시험</translation>
    </message>
</context>
<context>
    <name>ql::LayerDiffView</name>
    <message>
        <source>Other shape</source>
        <translation>shape 다름</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>텍스트 다름</translation>
    </message>
    <message>
        <source>Layers of both models</source>
        <translation>두 모델의 계층</translation>
    </message>
    <message>
        <source>Samples to compare on</source>
        <translation>비교에 사용할 샘플</translation>
    </message>
    <message>
        <source>The layers were not compared</source>
        <translation>계층을 비교하지 않았습니다</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>평가 데이터</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>보정 데이터</translation>
    </message>
    <message>
        <source>The tried sample</source>
        <translation>시험해 본 샘플</translation>
    </message>
    <message>
        <source>Samples are needed</source>
        <translation>샘플이 필요합니다</translation>
    </message>
    <message>
        <source>Drop data on the window or try a sample, to see where the values of the two models part.</source>
        <translation>두 모델의 값이 어디서부터 달라지는지 보려면 창에 데이터를 끌어다 놓거나 샘플을 시험해 보십시오.</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>두 모델을 실행하는 중…</translation>
    </message>
    <message>
        <source>Output %1: %2.</source>
        <translation>출력 %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>두 모델을 샘플 %n개로 실행했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Sorts in the order of execution.</source>
        <translation>실행 순서로 정렬합니다.</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>최대 오차</translation>
    </message>
</context>
<context>
    <name>ql::LayersPanel</name>
    <message>
        <source>Press Quantize to see which layers add error, and how it builds up.</source>
        <translation>양자화를 누르면 어느 계층에서 오차가 생기고 어떻게 쌓이는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Unmatched tensors</source>
        <translation>미대응 Tensor</translation>
    </message>
    <message>
        <source>Show activations</source>
        <translation>활성값 보기</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float로 유지</translation>
    </message>
    <message>
        <source>Filter layers</source>
        <translation>계층 필터</translation>
    </message>
    <message>
        <source>Reading a layer&apos;s values keeps the runtime from fusing it with the next, so these figures can differ a little from the headline ones, which come from the saved file as it is deployed.</source>
        <translation>계층의 값을 읽으면 런타임이 다음 계층과 결합하지 못합니다. 따라서 이 수치는 저장된 파일을 배포 상태 그대로 측정한 대표 수치와 조금 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>List the tensors that have no counterpart in the float model.</source>
        <translation>float 모델에 대응 항목이 없는 Tensor를 나열합니다.</translation>
    </message>
    <message>
        <source>The layers were not compared</source>
        <translation>계층을 비교하지 않았습니다</translation>
    </message>
    <message numerus="yes">
        <source>Measured with probes on %n sample(s)</source>
        <translation>
            <numerusform>샘플 %Ln개에서 프로브로 측정</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unmatched tensor(s)</source>
        <translation>
            <numerusform>미대응 Tensor %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>Leave this layer and its weights in float in the next run.</source>
        <translation>다음 실행에서 이 계층과 가중치를 float로 둡니다.</translation>
    </message>
    <message>
        <source>Compute this layer in float in the next run, and keep its weights as integers.</source>
        <translation>다음 실행에서 이 계층을 float로 계산하고 가중치는 정수로 유지합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Measured on the reference CPU, with probes on %n sample(s)</source>
        <translation>
            <numerusform>기준 CPU에서 샘플 %Ln개로 프로브 측정</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::LinkButton</name>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
</context>
<context>
    <name>ql::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>기록된 로그가 없습니다.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>새로 고침</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
</context>
<context>
    <name>ql::MainWindow</name>
    <message>
        <source>A run on %1 is still going. Quitting cancels it, and its result is lost.</source>
        <translation>%1의 실행이 아직 진행 중입니다. 끝내면 실행이 취소되고 결과를 잃습니다.</translation>
    </message>
    <message>
        <source>Several models are still being quantized. Quitting cancels the runs that have not ended.</source>
        <translation>여러 모델을 아직 양자화하는 중입니다. 끝내면 완료되지 않은 실행이 취소됩니다.</translation>
    </message>
    <message>
        <source>A bundle or a report is still being saved. Quitting cancels that.</source>
        <translation>번들이나 보고서를 아직 저장하는 중입니다. 끝내면 저장이 취소됩니다.</translation>
    </message>
    <message>
        <source>Quit QuantLens</source>
        <translation>QuantLens 끝내기</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>그래도 끝내기</translation>
    </message>
    <message>
        <source>Keep Running</source>
        <translation>계속 실행</translation>
    </message>
    <message>
        <source>Runtime and provider</source>
        <translation>런타임과 공급자</translation>
    </message>
    <message>
        <source>Runs on %1</source>
        <translation>%1에서 실행</translation>
    </message>
    <message>
        <source>Runs on this CPU</source>
        <translation>이 CPU에서 실행</translation>
    </message>
    <message>
        <source>Choose another ONNX Runtime, or an execution provider.</source>
        <translation>다른 ONNX Runtime이나 실행 공급자를 선택합니다.</translation>
    </message>
</context>
<context>
    <name>ql::Message</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Close other programs, or use fewer threads or smaller inputs.</source>
        <translation>다른 프로그램을 닫거나 스레드 수 또는 입력 크기를 줄이십시오.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>예기치 않은 오류: %1</translation>
    </message>
    <message>
        <source>Please report this, with the log.</source>
        <translation>로그와 함께 이 문제를 보고해 주십시오.</translation>
    </message>
    <message>
        <source>Same size</source>
        <translation>크기 동일</translation>
    </message>
    <message>
        <source>%1 larger</source>
        <translation>%1 증가</translation>
    </message>
    <message>
        <source>%1 smaller (%2)</source>
        <translation>%1 감소 (%2)</translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation>속도 동일</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 빠름</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 느림</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON에는 주석을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Text must stand in straight double quotes.</source>
        <translation>텍스트는 곧은 큰따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last entry.</source>
        <translation>JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A backslash must be doubled. In a path, “/” also serves.</source>
        <translation>백슬래시는 두 번 써야 합니다. 경로에는 “/”도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation>“%1” 키가 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>A comma, a quote or a closing bracket is missing.</source>
        <translation>쉼표, 따옴표 또는 닫는 괄호가 없습니다.</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>키 뒤에 콜론이 없습니다.</translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation>닫는 따옴표가 없습니다.</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>괄호가 너무 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>마지막 닫는 괄호 뒤에 텍스트가 더 있습니다.</translation>
    </message>
    <message>
        <source>This is not a JSON value.</source>
        <translation>JSON 값이 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 or UTF-16 text.</source>
        <translation>%1행은 UTF-8 또는 UTF-16 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>If this is the right file, save it again as UTF-8.</source>
        <translation>올바른 파일이라면 UTF-8로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>파일이 없습니다.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>경로를 확인하십시오.</translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>권한을 확인하십시오.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>파일이 한도인 %1 MiB보다 큽니다.</translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation>올바른 파일인지 확인하십시오.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Correct the JSON there.</source>
        <translation>해당 위치의 JSON을 수정하십시오.</translation>
    </message>
    <message>
        <source>The file holds a JSON list, where an object in braces is expected.</source>
        <translation>중괄호로 묶은 객체가 있어야 하는데 파일에 JSON 목록이 들어 있습니다.</translation>
    </message>
    <message>
        <source>“format_version” is missing, or is not a whole number.</source>
        <translation>“format_version”이 없거나 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>If this is the right file, add &quot;format_version&quot;: %1.</source>
        <translation>올바른 파일이라면 &quot;format_version&quot;: %1 항목을 추가하십시오.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this QuantLens reads up to version %2.</source>
        <translation>파일의 형식 버전은 %1이지만 이 QuantLens는 버전 %2까지만 읽습니다.</translation>
    </message>
    <message>
        <source>Install a newer QuantLens.</source>
        <translation>더 새로운 버전의 QuantLens를 설치하십시오.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation>폴더가 있는지, 쓰기 권한과 여유 공간이 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The output must be a folder, and this is a file.</source>
        <translation>출력은 폴더여야 하는데 파일이 지정되었습니다.</translation>
    </message>
    <message>
        <source>Name a new folder.</source>
        <translation>새 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>폴더에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its permissions, or name another folder.</source>
        <translation>권한을 확인하거나 다른 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>The folder exists already and is not a bundle, so it is never replaced.</source>
        <translation>이미 있는 폴더이고 번들이 아니므로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>새 폴더나 빈 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>The folder holds an earlier bundle.</source>
        <translation>폴더에 이전 번들이 있습니다.</translation>
    </message>
    <message>
        <source>Name another folder, or replace the bundle with --force.</source>
        <translation>다른 폴더를 지정하거나 --force 옵션으로 번들을 바꾸십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s functions call each other more than %1 deep, or expand to more than %2 nodes.</source>
        <translation>모델의 함수 호출 깊이가 %1단계를 넘거나, 펼친 노드가 %2개를 넘습니다.</translation>
    </message>
    <message>
        <source>Export it without functions, or in smaller parts.</source>
        <translation>함수 없이 내보내거나 더 작게 나누어 내보내십시오.</translation>
    </message>
    <message>
        <source>The bias of “%1” does not fit in 32 bits in channel %2.</source>
        <translation>“%1”의 편향이 채널 %2에서 32비트 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Keep that node in float.</source>
        <translation>해당 노드를 float로 유지하십시오.</translation>
    </message>
    <message>
        <source>a list of layers</source>
        <translation>계층 목록</translation>
    </message>
    <message>
        <source>The input %1 spans %2 to %3 in the calibration data, but %4 to %5 in the evaluation data. Were both prepared in the same way?</source>
        <translation>입력 %1의 범위가 보정 데이터에서는 %2~%3, 평가 데이터에서는 %4~%5입니다. 두 데이터를 같은 방식으로 전처리했는지 확인하십시오.</translation>
    </message>
    <message>
        <source>This CPU&apos;s int8 kernels can saturate and the target&apos;s cannot, so parity was measured with exact arithmetic. On this CPU the model may be less accurate.</source>
        <translation>이 CPU의 int8 커널은 포화될 수 있지만 대상의 커널은 그렇지 않으므로 정확한 연산으로 동등성을 측정했습니다. 이 CPU에서는 모델의 정확도가 더 낮을 수 있습니다.</translation>
    </message>
    <message>
        <source>The backend %1 uses the whole range of int8 weights. On an x86 CPU without VNNI the model may be less accurate than was measured here.</source>
        <translation>%1 백엔드는 int8 가중치의 전체 범위를 사용합니다. VNNI가 없는 x86 CPU에서는 여기서 측정한 것보다 정확도가 낮을 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on this CPU, which has no VNNI. The model may be more accurate on other CPUs.</source>
        <translation>
            <numerusform>계층 %Ln개의 int8 가중치 범위가 넓어 VNNI가 없는 이 CPU에서 포화될 수 있습니다. 다른 CPU에서는 더 정확할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The int8 weights of %n layer(s) are wide enough to saturate on x86 CPUs without VNNI. This CPU does not saturate, so the result proves nothing for those.</source>
        <translation>
            <numerusform>계층 %Ln개의 int8 가중치 범위가 넓어 VNNI가 없는 x86 CPU에서 포화될 수 있습니다. 이 CPU에서는 포화되지 않으므로 이 결과는 그런 CPU에 대한 근거가 되지 못합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a few samples the outputs reach %1 with the runtime&apos;s graph optimizations, and %2 without them. The verdict holds with them on, which is the default; another runtime may differ.</source>
        <translation>일부 샘플에서 측정한 출력은 런타임의 그래프 최적화를 켜면 %1, 끄면 %2입니다. 판정은 기본값인 최적화를 켠 상태 기준이며, 다른 런타임에서는 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>The value %1 cannot be shown for both models.</source>
        <translation>%1 값은 두 모델에서 함께 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose another layer, or run again if a model has changed since this run.</source>
        <translation>다른 계층을 선택하거나, 이 실행 이후 모델이 바뀌었다면 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>Keep the last layers before that output in float.</source>
        <translation>해당 출력 직전의 계층을 float로 유지하십시오.</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because %3 of its values lie outside its range and are clipped.</source>
        <translation>%1 계층은 단독 오차가 큽니다(%2). 값 중 %3 정도가 범위를 벗어나 클리핑되기 때문입니다.</translation>
    </message>
    <message>
        <source>Calibrate on more data, like the real inputs, or widen its range.</source>
        <translation>실제 입력과 비슷한 데이터를 더 써서 보정하거나 범위를 넓히십시오.</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2), because its range is far wider than most of its values, which share a few integers.</source>
        <translation>%1 계층은 단독 오차가 큽니다(%2). 범위가 대부분의 값보다 훨씬 넓어 값이 몇 개의 정수에 몰리기 때문입니다.</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2); most layers reach about 35 dB.</source>
        <translation>%1 계층은 단독 오차가 큽니다(%2). 대부분의 계층은 약 35 dB입니다.</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float로 유지</translation>
    </message>
    <message>
        <source>%1 causes %2 of the error in the outputs, on the calibration data.</source>
        <translation>보정 데이터 기준으로 %1 계층이 출력 오차의 %2만큼을 일으킵니다.</translation>
    </message>
    <message>
        <source>Use the full calibrated range</source>
        <translation>보정된 전체 범위 사용</translation>
    </message>
    <message>
        <source>The weights of %1 share one scale, and keep an SQNR of only %2.</source>
        <translation>%1의 가중치는 스케일 하나를 공유하여 SQNR이 %2에 그칩니다.</translation>
    </message>
    <message>
        <source>Give each channel its own scale, if the target allows it.</source>
        <translation>대상이 허용한다면 채널별 스케일을 사용하십시오.</translation>
    </message>
    <message>
        <source>One scale a channel</source>
        <translation>채널별 스케일 사용</translation>
    </message>
    <message>
        <source>%1 takes %2 with its conversions, against %3 in fp32.</source>
        <translation>%1 계층의 소요 시간은 변환을 포함해 %2이며, fp32에서는 %3입니다.</translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime has no integer kernel for %n quantized layer(s), beginning with %1. There the model is smaller, but computes in float.</source>
        <translation>
            <numerusform>%1 등 양자화된 계층 %Ln개는 ONNX Runtime에 정수 커널이 없습니다. 이 부분은 크기만 줄고 계산은 float로 합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On loading, ONNX Runtime quantized %n layer(s) that the file has in float, beginning with %1.</source>
        <translation>
            <numerusform>파일에서는 float인 %1 등 계층 %Ln개를 ONNX Runtime이 불러오면서 양자화했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is %1 of its original size. Its largest part, at %2, is “%3”.</source>
        <translation>파일 크기는 원본의 %1입니다. 가장 큰 부분은 “%3”(%2)입니다.</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>숫자 %1개의 목록</translation>
    </message>
    <message>
        <source>The error that each layer adds alone was not measured: %1</source>
        <translation>계층별 단독 오차를 측정하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Reading back the integer kernels</source>
        <translation>정수 커널 확인 중</translation>
    </message>
    <message>
        <source>The time of each operator was not measured: %1</source>
        <translation>연산자별 시간을 측정하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>The layers were not compared: %1</source>
        <translation>계층을 비교하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Comparing the layers</source>
        <translation>계층 비교 중</translation>
    </message>
    <message>
        <source>Checking parity</source>
        <translation>동등성 검증 중</translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation>두 모델의 시간 측정 중</translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads, but was not run.</source>
        <translation>평가 데이터가 없습니다. 파일은 불러올 수 있지만 실행하지는 않았습니다.</translation>
    </message>
    <message>
        <source>Even the float model does not run on made-up inputs, so the quantized one was only loaded: %1</source>
        <translation>float 모델도 임의로 만든 입력으로는 실행되지 않아 양자화 모델은 불러오기만 했습니다: %1</translation>
    </message>
    <message>
        <source>There was no evaluation data. The file loads and runs, but its outputs were not compared with the float model&apos;s.</source>
        <translation>평가 데이터가 없습니다. 파일을 불러와 실행할 수 있지만 출력을 float 모델과 비교하지는 않았습니다.</translation>
    </message>
    <message>
        <source>The model does not run with graph optimizations off: %1</source>
        <translation>그래프 최적화를 끄면 모델이 실행되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Which nodes run as integer kernels could not be read back: %1</source>
        <translation>어느 노드가 정수 커널로 실행되는지 확인할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Compare a quantized model with the float model that it was made from.</source>
        <translation>양자화 모델은 그 원본인 float 모델과 비교하십시오.</translation>
    </message>
    <message>
        <source>Its inputs are %1, but the float model&apos;s are %2.</source>
        <translation>이 모델의 입력은 %1이지만 float 모델의 입력은 %2입니다.</translation>
    </message>
    <message>
        <source>Its outputs are %1, but the float model&apos;s are %2.</source>
        <translation>이 모델의 출력은 %1이지만 float 모델의 출력은 %2입니다.</translation>
    </message>
    <message>
        <source>Its input %1 is %2, but the float model&apos;s is %3.</source>
        <translation>입력 %1의 형식이 이 모델에서는 %2이지만 float 모델에서는 %3입니다.</translation>
    </message>
    <message>
        <source>The other model has it quantized.</source>
        <translation>비교 모델에서는 양자화되어 있습니다.</translation>
    </message>
    <message>
        <source>The other model has it in float.</source>
        <translation>비교 모델에서는 float입니다.</translation>
    </message>
    <message>
        <source>It does not compute on float data.</source>
        <translation>float 데이터를 계산하지 않습니다.</translation>
    </message>
    <message>
        <source>No node of the other model was matched with it.</source>
        <translation>비교 모델에서 대응하는 노드를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The labels name %1 classes or more, but the model has %2, so accuracy was not measured. Agreement does not depend on labels.</source>
        <translation>레이블의 클래스는 %1개 이상인데 모델의 클래스는 %2개여서 정확도를 측정하지 않았습니다. 일치율은 레이블과 무관합니다.</translation>
    </message>
    <message>
        <source>The float model is right on only %1 of the samples, but would be on %2 if the labels were moved by one. Check where the labels start, and whether the model has a background class.</source>
        <translation>float 모델의 정답률이 %1에 불과하지만 레이블을 하나씩 옮기면 %2입니다. 레이블의 시작 번호와 모델에 배경 클래스가 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The class axis of %1 is set to %2, but that output has %3 axes.</source>
        <translation>%1의 클래스 축 설정은 %2이지만 이 출력의 축은 %3개입니다.</translation>
    </message>
    <message>
        <source>Count the axes from 0, or from -1 at the end.</source>
        <translation>축은 앞에서 0부터, 또는 끝에서 -1부터 셉니다.</translation>
    </message>
    <message>
        <source>A class axis is set for %1, but the model has no such output.</source>
        <translation>%1에 클래스 축이 설정되어 있지만 모델에 그런 출력이 없습니다.</translation>
    </message>
    <message>
        <source>Correct the name in the recipe, or remove the entry.</source>
        <translation>레시피에서 이름을 고치거나 항목을 제거하십시오.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>Top-1 agreement</source>
        <translation>Top-1 일치율</translation>
    </message>
    <message>
        <source>Output SQNR</source>
        <translation>출력 SQNR</translation>
    </message>
    <message>
        <source>Lowest output SQNR (%1)</source>
        <translation>최저 출력 SQNR (%1)</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>The largest error is %1, above the limit of %2.</source>
        <translation>최대 오차(%1)가 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>평균 오차</translation>
    </message>
    <message>
        <source>The mean error is %1, above the limit of %2.</source>
        <translation>평균 오차(%1)가 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1%p</translation>
    </message>
    <message>
        <source>Loss of accuracy</source>
        <translation>정확도 손실</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>측정 안 함</translation>
    </message>
    <message>
        <source>Accuracy falls by %1, more than the limit of %2.</source>
        <translation>정확도 하락(%1)이 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>Speed over fp32</source>
        <translation>fp32 대비 속도</translation>
    </message>
    <message>
        <source>The model runs at %1 the speed of fp32, below the required %2.</source>
        <translation>fp32 대비 속도(%1)가 기준(%2)보다 낮습니다.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a number alone</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>New NaN or infinite values</source>
        <translation>새로 생긴 NaN 또는 무한대 값</translation>
    </message>
    <message>
        <source>Output channels that became constant</source>
        <translation>상수가 된 출력 채널</translation>
    </message>
    <message>
        <source>Samples whose outputs differ in shape</source>
        <translation>출력 shape가 다른 샘플</translation>
    </message>
    <message>
        <source>Values compared</source>
        <translation>비교한 값</translation>
    </message>
    <message numerus="yes">
        <source>The quantized model meets every threshold on %1 evaluation sample(s).</source>
        <translation>
            <numerusform>양자화 모델이 평가 샘플 %1개에서 모든 기준값을 충족합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>판정 불가</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>검증 안 함</translation>
    </message>
    <message>
        <source>a number, since the run was checked</source>
        <translation>숫자(검증한 실행이므로)</translation>
    </message>
    <message>
        <source>Leave the model&apos;s files in place until the run has ended.</source>
        <translation>실행이 끝날 때까지 모델 파일을 그대로 두십시오.</translation>
    </message>
    <message>
        <source>To save memory, both models ran without repacked weights, which may change their speed, and single operators were not timed.</source>
        <translation>메모리를 아끼려고 두 모델 모두 가중치를 재배열하지 않고 실행했으므로 속도가 다를 수 있으며, 연산자별 시간은 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>To save memory, the int8 weights were converted during each run and not at load, so speed was not measured. Set a minimum speed-up to have it measured.</source>
        <translation>메모리를 아끼려고 int8 가중치를 불러올 때가 아니라 실행할 때마다 변환했으므로 속도는 측정하지 않았습니다. 측정하려면 최소 속도 향상을 설정하십시오.</translation>
    </message>
    <message>
        <source>Comparing the weights</source>
        <translation>가중치 비교 중</translation>
    </message>
    <message>
        <source>Matching the two models</source>
        <translation>두 모델의 대응 관계 찾는 중</translation>
    </message>
    <message>
        <source>Float weights</source>
        <translation>float 가중치</translation>
    </message>
    <message>
        <source>Integer weights</source>
        <translation>정수 가중치</translation>
    </message>
    <message>
        <source>Other constants</source>
        <translation>기타 상수</translation>
    </message>
    <message>
        <source>Graph and names</source>
        <translation>그래프와 이름</translation>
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
            <numerusform>목록에 표시하지 않은 오류가 %Ln개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the backend file; the manual’s page on backends describes each key.</source>
        <translation>백엔드 파일을 수정하십시오. 각 키는 설명서의 백엔드 페이지에 나와 있습니다.</translation>
    </message>
    <message>
        <source>The extended backend has no pattern called “%1”.</source>
        <translation>확장 대상 백엔드에 “%1” 패턴이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of: %2.</source>
        <translation>“%1” 값은 파일도 아니고 다음 중 하나도 아닙니다: %2.</translation>
    </message>
    <message>
        <source>These files extend each other in a circle.</source>
        <translation>파일들이 서로를 순환하여 확장합니다.</translation>
    </message>
    <message>
        <source>At most %1 files may extend one another.</source>
        <translation>확장으로 이어지는 파일은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>There is no such backend or file.</source>
        <translation>해당 백엔드나 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Give the path of a backend file, or one of: %1.</source>
        <translation>백엔드 파일의 경로나 다음 중 하나를 지정하십시오: %1.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>항목이 없습니다.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1 위치: %2</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>목록이 비어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” 값은 다음 중 하나가 아닙니다: %2.</translation>
    </message>
    <message>
        <source>It must hold two numbers, the lowest and the highest.</source>
        <translation>최솟값과 최댓값, 두 숫자가 있어야 합니다.</translation>
    </message>
    <message>
        <source>The first number, %1, must be below the second, %2.</source>
        <translation>첫 번째 숫자(%1)는 두 번째 숫자(%2)보다 작아야 합니다.</translation>
    </message>
    <message>
        <source>%1 does not fit in %2, which holds %3.</source>
        <translation>%1 값이 %2의 범위(%3)를 벗어납니다.</translation>
    </message>
    <message>
        <source>A scale must be above 0 and fit in float32.</source>
        <translation>스케일은 0보다 크고 float32로 표현할 수 있어야 합니다.</translation>
    </message>
    <message>
        <source>The smallest scale, %1, is above the largest, %2.</source>
        <translation>최소 스케일(%1)이 최대 스케일(%2)보다 큽니다.</translation>
    </message>
    <message>
        <source>“exact_scale” and “exact_zero_point” must be given together.</source>
        <translation>“exact_scale”과 “exact_zero_point”는 함께 지정해야 합니다.</translation>
    </message>
    <message>
        <source>The zero point %1 lies outside the range %2.</source>
        <translation>영점(%1)이 범위(%2)를 벗어납니다.</translation>
    </message>
    <message>
        <source>A symmetric range of a signed type must reach to both sides of 0.</source>
        <translation>부호 있는 타입의 대칭 범위는 0의 양쪽에 걸쳐야 합니다.</translation>
    </message>
    <message>
        <source>No format is called “%1”.</source>
        <translation>“%1” 형식이 없습니다.</translation>
    </message>
    <message>
        <source>These formats are like each other in a circle.</source>
        <translation>형식들이 서로를 순환 참조합니다.</translation>
    </message>
    <message>
        <source>the %1 has no %2, where the rule asks for “%3”</source>
        <translation>규칙은 “%3” 조건을 요구하지만 %1에 %2 항목이 없음</translation>
    </message>
    <message>
        <source>the %1’s %2 is %3, where the rule asks for “%4”</source>
        <translation>규칙은 “%4” 조건을 요구하지만 %1의 %2 값은 %3임</translation>
    </message>
    <message>
        <source>the %1’s output is also an output of the graph</source>
        <translation>%1의 출력이 그래프의 출력이기도 함</translation>
    </message>
    <message>
        <source>the %1’s output has a second reader</source>
        <translation>%1의 출력을 다른 노드도 읽음</translation>
    </message>
    <message>
        <source>the %1’s weights are not constant</source>
        <translation>%1의 가중치가 상수가 아님</translation>
    </message>
    <message>
        <source>the %1’s parameters are not constant</source>
        <translation>%1의 매개변수가 상수가 아님</translation>
    </message>
    <message>
        <source>the %1’s constant varies within a channel</source>
        <translation>%1의 상수가 채널 안에서 일정하지 않음</translation>
    </message>
    <message>
        <source>A pattern may have %1 nodes, and this one has %2.</source>
        <translation>패턴의 노드는 최대 %1개인데 이 패턴에는 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>An earlier node is called “%1” too.</source>
        <translation>앞에도 이름이 “%1”인 노드가 있습니다.</translation>
    </message>
    <message>
        <source>Inputs are counted from 0.</source>
        <translation>입력은 0부터 셉니다.</translation>
    </message>
    <message>
        <source>“%1” names no earlier node. An input is an earlier node’s id, “previous”, “const”, “data”, “*”, a number, or a name that begins with $.</source>
        <translation>앞에 “%1” 노드가 없습니다. 입력은 앞선 노드의 id, “previous”, “const”, “data”, “*”, 숫자 또는 $로 시작하는 이름이어야 합니다.</translation>
    </message>
    <message>
        <source>The root of a pattern cannot be optional.</source>
        <translation>패턴의 루트는 선택 사항일 수 없습니다.</translation>
    </message>
    <message>
        <source>A pattern has only one root.</source>
        <translation>패턴의 루트는 하나뿐입니다.</translation>
    </message>
    <message>
        <source>A node with the role “%1” must come after the root.</source>
        <translation>역할이 “%1”인 노드는 루트 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>No later node reads this one. Only the last gives the output.</source>
        <translation>뒤에 이 노드를 읽는 노드가 없습니다. 출력은 마지막 노드만 냅니다.</translation>
    </message>
    <message>
        <source>No format is called “%1”. The formats are: %2.</source>
        <translation>“%1” 형식이 없습니다. 사용할 수 있는 형식: %2.</translation>
    </message>
    <message>
        <source>Only a pattern whose fusion is “integer” has formats.</source>
        <translation>결합 방식이 “integer”인 패턴에만 형식을 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>An earlier pattern in this file is called “%1” too.</source>
        <translation>이 파일 앞부분에도 이름이 “%1”인 패턴이 있습니다.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>혹시 “%1”입니까?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>선택할 수 있는 값: %1.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>중괄호로 묶은 객체</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>대괄호로 묶은 목록</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>없는 키입니다.</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>따옴표 없는 true 또는 false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>큰따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>a number, without quotes</source>
        <translation>따옴표 없는 숫자</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 숫자</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 정수</translation>
    </message>
    <message>
        <source>The value is missing. It must be %1.</source>
        <translation>값이 없습니다. 필요한 값: %1.</translation>
    </message>
    <message>
        <source>The value is %1, but must be %2.</source>
        <translation>현재 값은 %1입니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>Correct it there.</source>
        <translation>해당 위치에서 수정하십시오.</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>노드 1개</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>function</source>
        <translation>함수</translation>
    </message>
    <message>
        <source>%1 constants</source>
        <translation>상수 %1개</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>The model has no input “%1”.</source>
        <translation>모델에 “%1” 입력이 없습니다.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Activation</source>
        <comment>family of operators</comment>
        <translation>활성화</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>Pooling, reduction</source>
        <translation>풀링, 리덕션</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>산술</translation>
    </message>
    <message>
        <source>Shape, movement</source>
        <translation>shape, 이동</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>제어 흐름</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>family of operators</comment>
        <translation>기타</translation>
    </message>
    <message>
        <source>The model is quantized here: the operator reads DequantizeLinear and writes to QuantizeLinear.</source>
        <translation>양자화된 부분입니다. 연산자가 DequantizeLinear에서 읽고 QuantizeLinear로 씁니다.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>올바른 정규식이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>This is not a whole bundle: it has no %1.</source>
        <translation>완전한 번들이 아닙니다. %1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>폴더가 없습니다.</translation>
    </message>
    <message>
        <source>Choose a folder that QuantLens wrote.</source>
        <translation>QuantLens가 만든 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>Saving the bundle</source>
        <translation>번들 저장 중</translation>
    </message>
    <message>
        <source>The folder holds %1, which this run reads, so it is never replaced.</source>
        <translation>이 실행에서 읽는 %1 항목이 폴더에 있으므로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Name another folder.</source>
        <translation>다른 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>There is no backend “%1”.</source>
        <translation>“%1” 백엔드가 없습니다.</translation>
    </message>
    <message>
        <source>This is a backend file or a result, and not a recipe.</source>
        <translation>레시피가 아니라 백엔드 파일 또는 결과입니다.</translation>
    </message>
    <message>
        <source>A bundle&apos;s recipe is its recipe.json.</source>
        <translation>번들의 레시피는 그 안의 recipe.json입니다.</translation>
    </message>
    <message>
        <source>a list of two numbers, the lower first</source>
        <translation>작은 값이 먼저 오는 숫자 두 개의 목록</translation>
    </message>
    <message>
        <source>one number, or an object with “width” and “height”</source>
        <translation>숫자 하나, 또는 “width”와 “height”가 있는 객체</translation>
    </message>
    <message>
        <source>A rule needs exactly one of these keys: %1.</source>
        <translation>규칙에는 다음 키 중 정확히 하나가 필요합니다: %1.</translation>
    </message>
    <message>
        <source>other than zero</source>
        <translation>0이 아닌 값</translation>
    </message>
    <message>
        <source>Like the float model, the quantized one does not keep to the ONNX standard. %1</source>
        <translation>float 모델과 마찬가지로 양자화 모델도 ONNX 표준을 따르지 않습니다. %1</translation>
    </message>
    <message>
        <source>The recipe mentions %1. A library is native code, so it is loaded only when you name it: if you trust it, register it in the window or with --custom-op-library.</source>
        <translation>레시피에 %1 라이브러리가 적혀 있습니다. 라이브러리는 네이티브 코드이므로 직접 지정해야만 불러옵니다. 신뢰할 수 있다면 창에서 또는 --custom-op-library 옵션으로 등록하십시오.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>모델 불러오는 중</translation>
    </message>
    <message>
        <source>Opening the data</source>
        <translation>데이터 여는 중</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>모델 저장 중</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>모델 불러오는 중</translation>
    </message>
    <message>
        <source>Choose an output folder in a place that you may write to and that has room.</source>
        <translation>쓰기 권한과 여유 공간이 있는 위치의 출력 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>The bundle cannot be written: %1.</source>
        <translation>번들을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>A bundle cannot take the place of the current folder or of a mounted one.</source>
        <translation>현재 폴더나 마운트된 폴더는 번들로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Name a new folder inside it.</source>
        <translation>그 안에 새 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>Nothing can be written in %1.</source>
        <translation>%1에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Another run is writing to this folder.</source>
        <translation>다른 실행이 이 폴더에 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>끝날 때까지 기다리거나 다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>%1 joins values that span %2 with values that span %3. One scale would erase the smaller.</source>
        <translation>%1 노드는 범위가 %2인 값과 %3인 값을 합칩니다. 스케일 하나로는 작은 쪽이 사라집니다.</translation>
    </message>
    <message>
        <source>The weights of %1 hold values that are not finite (%2 of them), so it stays in float.</source>
        <translation>%1의 가중치에 유한하지 않은 값이 %2개 있어 float로 유지합니다.</translation>
    </message>
    <message>
        <source>%1 held values that are not finite (%2 of them, first in sample %3), so it stays in float.</source>
        <translation>%1에 유한하지 않은 값이 %2개 있어(샘플 %3에서 처음 발생) float로 유지합니다.</translation>
    </message>
    <message>
        <source>%1 was empty in every calibration sample, so it has no range.</source>
        <translation>%1 값이 모든 보정 샘플에서 비어 있어 범위가 없습니다.</translation>
    </message>
    <message>
        <source>%1 goes down to %2, as masked scores do. No 8-bit scale holds both that and the rest.</source>
        <translation>%1 값이 마스킹된 점수처럼 %2까지 내려갑니다. 8비트 스케일로는 이 값과 나머지를 함께 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 was zero in every calibration sample.</source>
        <translation>%1 값이 모든 보정 샘플에서 0이었습니다.</translation>
    </message>
    <message>
        <source>The array for “%1” holds bytes, which go to the model as they are, from 0 to 255. If they are pictures, set a preprocessing.</source>
        <translation>“%1”의 배열은 바이트 값이며 0~255 그대로 모델에 전달됩니다. 이미지라면 전처리를 설정하십시오.</translation>
    </message>
    <message>
        <source>The preprocessing is for pictures. These arrays go to the model as they are.</source>
        <translation>전처리는 이미지용입니다. 이 배열은 그대로 모델에 전달됩니다.</translation>
    </message>
    <message>
        <source>The array for “%1” has %2 samples, but the one for “%3” has %4.</source>
        <translation>“%1”의 배열은 샘플이 %2개인데 “%3”의 배열은 %4개입니다.</translation>
    </message>
    <message>
        <source>Give every array the same length on its first axis.</source>
        <translation>모든 배열의 첫 번째 축 길이를 같게 하십시오.</translation>
    </message>
    <message>
        <source>It holds %1 samples, and the limit is %2.</source>
        <translation>샘플이 %1개인데 한도는 %2개입니다.</translation>
    </message>
    <message>
        <source>Save fewer; a few hundred samples are enough.</source>
        <translation>더 적게 저장하십시오. 샘플은 수백 개면 충분합니다.</translation>
    </message>
    <message>
        <source>The array “%1” does not hold one class number for each sample, so accuracy is not measured.</source>
        <translation>“%1” 배열에 샘플마다 클래스 번호가 하나씩 들어 있지 않아 정확도를 측정하지 않습니다.</translation>
    </message>
    <message>
        <source>It has no array for the input “%1”. It holds: %2.</source>
        <translation>“%1” 입력의 배열이 없습니다. 들어 있는 배열: %2.</translation>
    </message>
    <message>
        <source>Save an .npz file with one array under each input&apos;s name: %1.</source>
        <translation>입력 이름마다 배열을 하나씩 담은 .npz 파일을 저장하십시오: %1.</translation>
    </message>
    <message>
        <source>Save samples of the input&apos;s shape, with the first axis counting them.</source>
        <translation>첫 번째 축을 샘플 축으로 하여 입력 shape에 맞는 샘플을 저장하십시오.</translation>
    </message>
    <message>
        <source>The model takes channels first: save array.transpose(0, 3, 1, 2).</source>
        <translation>모델은 채널 축이 앞에 와야 합니다. array.transpose(0, 3, 1, 2) 결과를 저장하십시오.</translation>
    </message>
    <message>
        <source>The model takes channels last: save array.transpose(0, 2, 3, 1).</source>
        <translation>모델은 채널 축이 끝에 와야 합니다. array.transpose(0, 2, 3, 1) 결과를 저장하십시오.</translation>
    </message>
    <message>
        <source>An array of shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation>shape가 %1인 배열은 “%2” 입력(%3)에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which cannot hold the value %3.</source>
        <translation>“%1” 입력의 타입은 %2이므로 %3 값을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type.</source>
        <translation>배열을 입력의 타입으로 저장하십시오.</translation>
    </message>
    <message>
        <source>It has no file for the input “%1”.</source>
        <translation>“%1” 입력의 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Save one input_K.pb for each input: %1.</source>
        <translation>입력마다 input_K.pb 파일을 하나씩 저장하십시오: %1.</translation>
    </message>
    <message>
        <source>No list of class names was found in it.</source>
        <translation>클래스 이름 목록을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Write one name on each line, in the order of the model&apos;s classes.</source>
        <translation>모델의 클래스 순서대로 한 줄에 이름을 하나씩 적으십시오.</translation>
    </message>
    <message>
        <source>The model has no inputs.</source>
        <translation>모델에 입력이 없습니다.</translation>
    </message>
    <message>
        <source>The input “%1” is not a tensor of numbers, so no data can be given to it.</source>
        <translation>“%1” 입력은 숫자 Tensor가 아니어서 데이터를 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>The %1 samples that were looked at are all the same. Ranges and figures need varied, real data.</source>
        <translation>확인한 샘플 %1개가 모두 같습니다. 범위와 수치를 구하려면 다양한 실제 데이터가 필요합니다.</translation>
    </message>
    <message>
        <source>Sample %1 holds NaN or infinity for “%2”.</source>
        <translation>샘플 %1의 “%2”에 NaN 또는 무한대가 있습니다.</translation>
    </message>
    <message>
        <source>The values for “%1” look like raw pixels from 0 to 255. Check that the model does not expect normalized ones.</source>
        <translation>“%1”의 값이 0~255의 원시 픽셀로 보입니다. 모델이 정규화된 값을 기대하지 않는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files.</source>
        <translation>폴더의 파일이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Choose a folder with fewer; a few hundred samples are enough.</source>
        <translation>파일이 더 적은 폴더를 선택하십시오. 샘플은 수백 개면 충분합니다.</translation>
    </message>
    <message>
        <source>The model takes batches of %1, but the samples for “%2” differ in shape.</source>
        <translation>모델의 배치 크기는 %1인데 “%2”의 샘플마다 shape가 다릅니다.</translation>
    </message>
    <message>
        <source>Give the samples one shape, or export the model with an open batch size.</source>
        <translation>샘플의 shape를 통일하거나 배치 크기를 고정하지 않고 모델을 내보내십시오.</translation>
    </message>
    <message>
        <source>Write a table with the columns “file” and “label”, or one label on each line in the order of the samples.</source>
        <translation>“file”과 “label” 열이 있는 표를 만들거나, 샘플 순서대로 한 줄에 레이블을 하나씩 적으십시오.</translation>
    </message>
    <message>
        <source>%1 has two labels: %2 and %3.</source>
        <translation>%1에 레이블이 두 개 있습니다: %2, %3.</translation>
    </message>
    <message>
        <source>It has %1 labels for %2 samples.</source>
        <translation>샘플은 %2개인데 레이블은 %1개입니다.</translation>
    </message>
    <message>
        <source>It names the samples, but gives them no labels.</source>
        <translation>샘플 이름만 있고 레이블이 없습니다.</translation>
    </message>
    <message>
        <source>It names files such as %1, but none of the samples, such as %2.</source>
        <translation>%1 같은 파일은 적혀 있지만 %2 같은 샘플은 하나도 없습니다.</translation>
    </message>
    <message>
        <source>%1 has %2 class names, but the model has %3 classes, so they are not used.</source>
        <translation>%1의 클래스 이름은 %2개인데 모델의 클래스는 %3개여서 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>The labels go up to %1 and none is 0, so they were taken to count from 1.</source>
        <translation>레이블이 %1까지 있고 0은 없어서 1부터 세는 것으로 간주했습니다.</translation>
    </message>
    <message>
        <source>The labels go from %1 to %2, but the model has %3 classes, so accuracy is not measured.</source>
        <translation>레이블 범위는 %1~%2인데 모델의 클래스는 %3개여서 정확도를 측정하지 않습니다.</translation>
    </message>
    <message>
        <source>The lowest label is 1. Labels were taken to count from 0; if yours count from 1, subtract 1 from each.</source>
        <translation>가장 작은 레이블이 1입니다. 0부터 세는 것으로 간주했으니, 1부터 센다면 각 레이블에서 1을 빼십시오.</translation>
    </message>
    <message>
        <source>Samples without a known class: %1 of %2, such as “%3”. Give the class names, or class numbers as labels.</source>
        <translation>클래스를 알 수 없는 샘플: %2개 중 %1개(예: “%3”). 클래스 이름을 지정하거나 클래스 번호를 레이블로 쓰십시오.</translation>
    </message>
    <message>
        <source>Samples without a label, which do not count in accuracy: %1 of %2.</source>
        <translation>레이블이 없어 정확도에서 제외한 샘플: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Labels were read from %1.</source>
        <translation>%1에서 레이블을 읽었습니다.</translation>
    </message>
    <message>
        <source>%1 was not used for labels. %2</source>
        <translation>%1 파일은 레이블로 사용하지 않았습니다. %2</translation>
    </message>
    <message>
        <source>There are %1 folders, but the model has %2 classes, so their sorted order gives no labels. If they are classes, give the class names.</source>
        <translation>폴더는 %1개인데 모델의 클래스는 %2개여서 정렬 순서로 레이블을 정할 수 없습니다. 폴더가 클래스라면 클래스 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>The folders were taken as classes in sorted order, from “%1” to “%2”.</source>
        <translation>“%1”부터 “%2”까지의 폴더를 정렬 순서대로 클래스로 간주했습니다.</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the input “%2”, which takes %3.</source>
        <translation>지정한 shape(%1)는 “%2” 입력(%3)에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Give every axis, and change only the open ones.</source>
        <translation>모든 축을 적되 정해지지 않은 축만 바꾸십시오.</translation>
    </message>
    <message>
        <source>The input “%1” takes %2, which is above the limit of %3 GiB for one sample.</source>
        <translation>“%1” 입력(%2)이 샘플당 한도인 %3 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Use a smaller input shape.</source>
        <translation>더 작은 입력 shape를 사용하십시오.</translation>
    </message>
    <message>
        <source>The model has no input named “%1”.</source>
        <translation>모델에 이름이 “%1”인 입력이 없습니다.</translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation>다음 중 하나를 선택하십시오: %1.</translation>
    </message>
    <message>
        <source>Save it again with numpy.save or numpy.savez.</source>
        <translation>numpy.save 또는 numpy.savez로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>NumPy 배열이 아닙니다.</translation>
    </message>
    <message>
        <source>The array&apos;s header is damaged.</source>
        <translation>배열의 헤더가 손상되었습니다.</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never loaded.</source>
        <translation>pickle로 저장된 Python 객체가 들어 있어 불러오지 않습니다.</translation>
    </message>
    <message>
        <source>Save arrays of numbers. For samples of different shapes, use one file for each.</source>
        <translation>숫자 배열을 저장하십시오. shape가 서로 다른 샘플은 파일을 하나씩 따로 만드십시오.</translation>
    </message>
    <message>
        <source>It is cut off: too short for an array of shape %1.</source>
        <translation>파일이 잘렸습니다. shape가 %1인 배열을 담기에는 너무 짧습니다.</translation>
    </message>
    <message>
        <source>Values of type %1 cannot be saved as .npy.</source>
        <translation>%1 타입의 값은 .npy로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut off.</source>
        <translation>압축 파일이 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>Make room there, or use .npy files, which are read in place.</source>
        <translation>공간을 확보하거나, 그 자리에서 바로 읽는 .npy 파일을 사용하십시오.</translation>
    </message>
    <message>
        <source>An archive may hold up to %1 arrays, and %2 GiB when unpacked.</source>
        <translation>압축 파일의 한도는 배열 %1개, 압축 해제 시 %2 GiB입니다.</translation>
    </message>
    <message>
        <source>Save one array for each input; a few hundred samples are enough.</source>
        <translation>입력마다 배열을 하나씩 저장하십시오. 샘플은 수백 개면 충분합니다.</translation>
    </message>
    <message>
        <source>Replace the picture, or remove it.</source>
        <translation>이미지를 바꾸거나 제거하십시오.</translation>
    </message>
    <message>
        <source>It is not a picture in a known format, or it is damaged.</source>
        <translation>알려진 형식의 이미지가 아니거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels, and the limit is %3 million.</source>
        <translation>크기가 %1 × %2 픽셀인데 한도는 %3메가픽셀입니다.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut off.</source>
        <translation>이미지가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Change the preprocessing of the input “%1”, which takes %2.</source>
        <translation>“%1” 입력(%2)의 전처리를 변경하십시오.</translation>
    </message>
    <message>
        <source>A prepared picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>전처리한 이미지의 각 변은 1~%1픽셀이어야 합니다.</translation>
    </message>
    <message>
        <source>The size is set to %1 wide × %2 high, but the model needs %3 × %4.</source>
        <translation>설정된 크기는 너비 %1 × 높이 %2이지만 모델에 필요한 크기는 %3 × %4입니다.</translation>
    </message>
    <message>
        <source>The channel order and layout give %1 channels where the model has %2.</source>
        <translation>채널 순서와 레이아웃에 따르면 채널이 %1개인데 모델의 채널은 %2개입니다.</translation>
    </message>
    <message>
        <source>The mean and deviation need one value, or one for each channel.</source>
        <translation>평균과 표준편차는 값 하나 또는 채널마다 하나씩 필요합니다.</translation>
    </message>
    <message>
        <source>The mean and deviation must be finite.</source>
        <translation>평균과 표준편차는 유한한 값이어야 합니다.</translation>
    </message>
    <message>
        <source>The deviation must be above zero.</source>
        <translation>표준편차는 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>The crop fraction must be from 0.05 to 1.</source>
        <translation>자르기 비율은 0.05~1이어야 합니다.</translation>
    </message>
    <message>
        <source>The letterbox&apos;s border must be from 0 to 255.</source>
        <translation>레터박스의 여백 값은 0~255여야 합니다.</translation>
    </message>
    <message>
        <source>The mean and deviation of “%1” look as if they were for pixels from 0 to 1, but pixels go from 0 to 255 here. Multiply both by 255.</source>
        <translation>“%1”의 평균과 표준편차가 0~1 픽셀용으로 보이지만 여기서 픽셀은 0~255입니다. 둘 다 255를 곱하십시오.</translation>
    </message>
    <message>
        <source>%1 was skipped. %2</source>
        <translation>%1 파일을 건너뛰었습니다. %2</translation>
    </message>
    <message>
        <source>Pictures skipped as unreadable: %1 of %2. The first is %3.</source>
        <translation>읽을 수 없어 건너뛴 이미지: %2개 중 %1개. 첫 번째는 %3입니다.</translation>
    </message>
    <message>
        <source>These are pictures, but not every input of the model takes one: %1.</source>
        <translation>데이터는 이미지인데 모델에 이미지를 받지 않는 입력이 있습니다: %1.</translation>
    </message>
    <message>
        <source>Save the samples as an .npz file with one array for each input.</source>
        <translation>입력마다 배열을 하나씩 담은 .npz 파일로 샘플을 저장하십시오.</translation>
    </message>
    <message>
        <source>Each picture is given to all %1 inputs. For different pictures, use an .npz file with one array for each input.</source>
        <translation>입력 %1개 모두에 같은 이미지를 전달합니다. 서로 다른 이미지를 쓰려면 입력마다 배열을 하나씩 담은 .npz 파일을 사용하십시오.</translation>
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
        <translation>중앙 %1% 자르기</translation>
    </message>
    <message>
        <source>letterbox with border %1</source>
        <translation>레터박스(여백 값 %1)</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>최근접</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>쌍삼차</translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>쌍선형</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>회색조</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation with a centre crop, as in torchvision</source>
        <translation>ImageNet 평균·표준편차와 중앙 자르기(torchvision 방식)</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation on the whole picture</source>
        <translation>이미지 전체에 ImageNet 평균·표준편차 적용</translation>
    </message>
    <message>
        <source>Values from 0 to 1</source>
        <translation>0~1 값</translation>
    </message>
    <message>
        <source>Values from −1 to 1, as for Inception, MobileNet and ViT</source>
        <translation>−1~1 값(Inception, MobileNet, ViT 방식)</translation>
    </message>
    <message>
        <source>Values from 0 to 255</source>
        <translation>0~255 값</translation>
    </message>
    <message>
        <source>BGR with the ImageNet mean subtracted, as in Caffe and Keras</source>
        <translation>ImageNet 평균을 뺀 BGR(Caffe, Keras 방식)</translation>
    </message>
    <message>
        <source>CLIP&apos;s mean and deviation with a bicubic centre crop</source>
        <translation>CLIP 평균·표준편차와 쌍삼차 중앙 자르기</translation>
    </message>
    <message>
        <source>Values from 0 to 1 in a grey letterbox</source>
        <translation>회색 레터박스에 0~1 값</translation>
    </message>
    <message>
        <source>There is no preprocessing named “%1”.</source>
        <translation>이름이 “%1”인 전처리가 없습니다.</translation>
    </message>
    <message>
        <source>The model takes batches of %1. The last has only %2 of its own, and is filled up with copies that count in no range or figure.</source>
        <translation>모델의 배치 크기는 %1입니다. 마지막 배치는 샘플이 %2개뿐이어서 복사본으로 채우며, 복사본은 범위와 수치에 반영하지 않습니다.</translation>
    </message>
    <message>
        <source>You may not read it.</source>
        <translation>읽기 권한이 없습니다.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>경로와 권한을 확인하십시오.</translation>
    </message>
    <message>
        <source>No samples were found in it.</source>
        <translation>샘플을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>One sample cannot serve both calibration and evaluation.</source>
        <translation>샘플 하나를 보정과 평가에 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Give more samples or separate evaluation data, or switch verification off.</source>
        <translation>샘플을 늘리거나 평가 데이터를 따로 지정하거나 검증을 끄십시오.</translation>
    </message>
    <message>
        <source>The array does not hold plain numbers.</source>
        <translation>배열의 값이 일반 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Save integers or floating-point numbers.</source>
        <translation>정수나 부동소수점 수를 저장하십시오.</translation>
    </message>
    <message>
        <source>A sample of shape %1 is above the limit of %2 GiB.</source>
        <translation>shape가 %1인 샘플은 한도인 %2 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Let the first axis count the samples.</source>
        <translation>첫 번째 축을 샘플 축으로 하십시오.</translation>
    </message>
    <message>
        <source>Check that it has not changed, and open it again.</source>
        <translation>변경되지 않았는지 확인한 뒤 다시 여십시오.</translation>
    </message>
    <message>
        <source>It has no column “%1”.</source>
        <translation>“%1” 열이 없습니다.</translation>
    </message>
    <message>
        <source>Give a column&apos;s number from 1, or its title. The first row is: %1</source>
        <translation>1부터 세는 열 번호나 열 제목을 지정하십시오. 첫 번째 행: %1</translation>
    </message>
    <message>
        <source>Column %1 holds no text.</source>
        <translation>%1 열에 텍스트가 없습니다.</translation>
    </message>
    <message>
        <source>Put the texts in a column titled “text”, or choose their column.</source>
        <translation>제목이 “text”인 열에 텍스트를 넣거나 텍스트 열을 선택하십시오.</translation>
    </message>
    <message>
        <source>This is text, but the model&apos;s inputs are not those of a text encoder: %1.</source>
        <translation>데이터는 텍스트인데 모델의 입력이 텍스트 인코더의 입력이 아닙니다: %1.</translation>
    </message>
    <message>
        <source>Give pictures, or an .npz file with one array for each input.</source>
        <translation>이미지를 지정하거나, 입력마다 배열을 하나씩 담은 .npz 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>This is text, but there is no tokenizer.json beside the model.</source>
        <translation>데이터는 텍스트인데 모델 옆에 tokenizer.json이 없습니다.</translation>
    </message>
    <message>
        <source>Copy it there, or save the token ids as an .npz file with one array for each input.</source>
        <translation>그 위치에 복사하거나, 입력마다 배열을 하나씩 담은 .npz 파일로 토큰 ID를 저장하십시오.</translation>
    </message>
    <message>
        <source>The model fixes the length of a text and takes no attention mask, so padding is part of its input.</source>
        <translation>모델의 텍스트 길이가 고정되어 있고 어텐션 마스크를 받지 않으므로 패딩도 입력에 포함됩니다.</translation>
    </message>
    <message>
        <source>Tokenize the text in Python, and save an .npz file with one array for each input: numpy.savez(&quot;samples.npz&quot;, **tokenizer(texts, padding=True, return_tensors=&quot;np&quot;))</source>
        <translation>Python에서 텍스트를 토큰화하고 입력마다 배열을 하나씩 담은 .npz 파일로 저장하십시오: numpy.savez(&quot;samples.npz&quot;, **tokenizer(texts, padding=True, return_tensors=&quot;np&quot;))</translation>
    </message>
    <message>
        <source>The vocabulary lacks the token %1.</source>
        <translation>어휘에 %1 토큰이 없습니다.</translation>
    </message>
    <message>
        <source>Copy tokenizer.json again from the model&apos;s repository.</source>
        <translation>모델 저장소에서 tokenizer.json을 다시 복사하십시오.</translation>
    </message>
    <message>
        <source>QOperator form</source>
        <translation>QOperator 형식</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>동적</translation>
    </message>
    <message>
        <source>weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>QDQ form</source>
        <translation>QDQ 형식</translation>
    </message>
    <message>
        <source>This model is already quantized (%1).</source>
        <translation>이미 양자화된 모델입니다(%1).</translation>
    </message>
    <message>
        <source>This model is already partly quantized (%1; integer weights in %2 of %3 layers).</source>
        <translation>이미 일부가 양자화된 모델입니다(%1, 계층 %3개 중 %2개가 정수 가중치).</translation>
    </message>
    <message>
        <source>Quantize the float model that it was made from, or compare the two.</source>
        <translation>원본 float 모델을 양자화하거나 두 모델을 비교하십시오.</translation>
    </message>
    <message>
        <source>The weights file “%1” lies outside the model&apos;s folder, so it is not read.</source>
        <translation>“%1” 가중치 파일은 모델 폴더 밖에 있어 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Save the model again with its weights in the same folder.</source>
        <translation>가중치가 같은 폴더에 있도록 모델을 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>The weights file “%1” is missing.</source>
        <translation>“%1” 가중치 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Copy it into the model&apos;s folder, and open the model again.</source>
        <translation>모델 폴더에 복사한 뒤 모델을 다시 여십시오.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The weights file “%1” has %2 bytes, but the model needs at least %3.</source>
        <translation>“%1” 가중치 파일은 %2바이트인데 모델에는 최소 %3바이트가 필요합니다.</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>다시 다운로드하거나 내보내십시오.</translation>
    </message>
    <message>
        <source>Export the model to ONNX first.</source>
        <translation>먼저 모델을 ONNX로 내보내십시오.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>모델 자체가 아니라 Git LFS 포인터입니다.</translation>
    </message>
    <message>
        <source>Run “git lfs pull” in its repository, or download the file directly.</source>
        <translation>저장소에서 “git lfs pull”을 실행하거나 파일을 직접 다운로드하십시오.</translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint, not an ONNX model.</source>
        <translation>ONNX 모델이 아니라 PyTorch 체크포인트입니다.</translation>
    </message>
    <message>
        <source>This is a zip archive, not a model.</source>
        <translation>모델이 아니라 zip 압축 파일입니다.</translation>
    </message>
    <message>
        <source>Unpack it and open the .onnx file.</source>
        <translation>압축을 풀고 .onnx 파일을 여십시오.</translation>
    </message>
    <message>
        <source>This is a gzip archive, not a model.</source>
        <translation>모델이 아니라 gzip 압축 파일입니다.</translation>
    </message>
    <message>
        <source>This is a web page, not a model.</source>
        <translation>모델이 아니라 웹 페이지입니다.</translation>
    </message>
    <message>
        <source>Download the file again through its raw or download link.</source>
        <translation>raw 링크나 다운로드 링크로 파일을 다시 받으십시오.</translation>
    </message>
    <message>
        <source>This file is in the %1 format, not ONNX.</source>
        <translation>ONNX가 아니라 %1 형식의 파일입니다.</translation>
    </message>
    <message>
        <source>Export it in smaller parts.</source>
        <translation>더 작게 나누어 내보내십시오.</translation>
    </message>
    <message>
        <source>The model has more than %1 nodes, which is the limit.</source>
        <translation>모델의 노드가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s graphs are nested more than %1 deep, which is the limit.</source>
        <translation>모델의 그래프 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>The model file is damaged or incomplete.</source>
        <translation>모델 파일이 손상되었거나 불완전합니다.</translation>
    </message>
    <message>
        <source>An ONNX file cannot be larger than 2 GiB.</source>
        <translation>ONNX 파일은 2 GiB보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>Export the model with external weights, and open its small .onnx file.</source>
        <translation>외부 가중치 방식으로 모델을 내보낸 뒤 작은 .onnx 파일을 여십시오.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of at least %2 bytes.</source>
        <translation>파일이 잘렸습니다. 최소 %2바이트 중 %1바이트만 있습니다.</translation>
    </message>
    <message>
        <source>This is not an ONNX model.</source>
        <translation>ONNX 모델이 아닙니다.</translation>
    </message>
    <message>
        <source>Choose an .onnx file, or export the model to ONNX first.</source>
        <translation>.onnx 파일을 선택하거나 먼저 모델을 ONNX로 내보내십시오.</translation>
    </message>
    <message>
        <source>This weights file has changed since the model was opened.</source>
        <translation>모델을 연 뒤 이 가중치 파일이 변경되었습니다.</translation>
    </message>
    <message>
        <source>Open the model again.</source>
        <translation>모델을 다시 여십시오.</translation>
    </message>
    <message>
        <source>This weights file cannot be read: %1.</source>
        <translation>이 가중치 파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation>읽기 권한이 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>파일이 아니라 폴더 또는 장치입니다.</translation>
    </message>
    <message>
        <source>Choose the file itself.</source>
        <translation>파일 자체를 선택하십시오.</translation>
    </message>
    <message>
        <source>The file holds no graph.</source>
        <translation>파일에 그래프가 없습니다.</translation>
    </message>
    <message>
        <source>This file does not hold an ONNX tensor.</source>
        <translation>이 파일에는 ONNX Tensor가 없습니다.</translation>
    </message>
    <message>
        <source>Save the sample again, as a TensorProto or as a .npy file.</source>
        <translation>샘플을 TensorProto 또는 .npy 파일로 다시 저장하십시오.</translation>
    </message>
    <message>
        <source>The source model reads this file, so it is not overwritten.</source>
        <translation>원본 모델이 읽는 파일이므로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation>다른 이름이나 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>The model holds more than 2 GiB outside the weights of its main graph.</source>
        <translation>메인 그래프의 가중치를 제외한 모델 데이터가 2 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Export it with its weights as initializers of the main graph.</source>
        <translation>가중치를 메인 그래프의 initializer로 하여 내보내십시오.</translation>
    </message>
    <message>
        <source>The ONNX checker rejects the model: %1</source>
        <translation>ONNX 검사기가 모델을 거부했습니다: %1</translation>
    </message>
    <message>
        <source>The graph “%1” has a cycle, so it can be browsed but not run.</source>
        <translation>“%1” 그래프에 순환이 있어 살펴볼 수는 있지만 실행할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n stored tensor(s) among its inputs. Stored tensors are treated as constants, and cannot be fed in a quantized model.</source>
        <translation>
            <numerusform>파일의 입력 목록에 저장된 Tensor가 %Ln개 있습니다. 저장된 Tensor는 상수로 취급하므로 양자화 모델에서는 값을 넣을 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The values of the tensor “%1” do not fit its shape.</source>
        <translation>“%1” Tensor의 값이 shape에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The tensor “%1” is beyond the limit of %2 GiB and %3 axes.</source>
        <translation>“%1” Tensor가 한도(%2 GiB, 축 %3개)를 넘습니다.</translation>
    </message>
    <message>
        <source>If the model is not really so large, download or export it again.</source>
        <translation>실제로 그렇게 큰 모델이 아니라면 다시 다운로드하거나 내보내십시오.</translation>
    </message>
    <message>
        <source>The tensor “%1” has an unsupported type, number %2.</source>
        <translation>“%1” Tensor의 타입(%2번)은 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Export the model with an older opset.</source>
        <translation>더 낮은 opset으로 모델을 내보내십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s sparse tensors would fill more than %1 GiB, which is the limit.</source>
        <translation>모델의 희소 Tensor를 펼치면 한도인 %1 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Export the model with dense weights.</source>
        <translation>밀집 가중치로 모델을 내보내십시오.</translation>
    </message>
    <message>
        <source>A tensor&apos;s values do not fit the shape %1.</source>
        <translation>Tensor의 값이 shape %1에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A tensor of %1 was read as %2.</source>
        <translation>%1 Tensor를 %2 타입으로 읽었습니다.</translation>
    </message>
    <message>
        <source>Values of the type %1 cannot be converted.</source>
        <translation>%1 타입의 값은 변환할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Folded %n node(s) into the weights of the layer before.</source>
        <translation>
            <numerusform>노드 %Ln개를 앞 계층의 가중치에 병합했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n node(s) unfolded, since folding would change the results.</source>
        <translation>
            <numerusform>노드 %Ln개는 결과가 달라지므로 병합하지 않았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s) of the model&apos;s own functions.</source>
        <translation>
            <numerusform>모델 자체 함수의 호출 %Ln개를 인라인했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph has a cycle, so it cannot be run.</source>
        <translation>그래프에 순환이 있어 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check that the model runs where it was made, and export it again.</source>
        <translation>모델을 만든 환경에서 실행되는지 확인하고 다시 내보내십시오.</translation>
    </message>
    <message>
        <source>Scan lost its batch axis in opset 9.</source>
        <translation>opset 9에서 Scan의 배치 축이 없어졌습니다.</translation>
    </message>
    <message>
        <source>Converted the model from opset %1 to %2.</source>
        <translation>모델의 opset을 변환했습니다(%1 → %2).</translation>
    </message>
    <message>
        <source>The %1 node “%2” cannot be converted from opset %3 to %4 (%5).</source>
        <translation>%1 노드 “%2”의 opset을 %3에서 %4 버전으로 변환할 수 없습니다(%5).</translation>
    </message>
    <message>
        <source>Export the model with opset %1 or later.</source>
        <translation>opset %1 이상으로 모델을 내보내십시오.</translation>
    </message>
    <message>
        <source>%1 The model keeps its opset, which limits how finely it is quantized.</source>
        <translation>%1 모델의 opset을 그대로 두므로 양자화의 세밀도가 제한됩니다.</translation>
    </message>
    <message>
        <source>No trial data can be made for the input “%1” (%2).</source>
        <translation>“%1” 입력(%2)의 시험 데이터를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Give the model real samples.</source>
        <translation>모델에 실제 샘플을 지정하십시오.</translation>
    </message>
    <message>
        <source>The model uses 16-bit floats, so a float32 copy of it is quantized. Its inputs and outputs keep their types.</source>
        <translation>모델이 16비트 float를 사용하므로 float32 사본을 양자화합니다. 입력과 출력의 타입은 그대로입니다.</translation>
    </message>
    <message>
        <source>Its bias is computed at run time, so it cannot be stored as int32.</source>
        <translation>편향이 실행 시 계산되므로 int32로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its weights are computed at run time, so its bias has no fixed scale.</source>
        <translation>가중치가 실행 시 계산되므로 편향의 스케일을 고정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its bias differs from row to row, which the integer kernel cannot add.</source>
        <translation>편향이 행마다 달라 정수 커널에서 더할 수 없습니다.</translation>
    </message>
    <message>
        <source>The rows of its table are too short to gain from integers.</source>
        <translation>테이블의 행이 너무 짧아 정수로 바꿔도 이득이 없습니다.</translation>
    </message>
    <message>
        <source>Quantize it anyway</source>
        <translation>그래도 양자화</translation>
    </message>
    <message>
        <source>It converts between float and integers in the model as it came.</source>
        <translation>원래 모델에서 float와 정수 사이를 변환하는 노드입니다.</translation>
    </message>
    <message>
        <source>It gives a constant.</source>
        <translation>상수를 출력합니다.</translation>
    </message>
    <message>
        <source>The nodes in its body are decided one by one.</source>
        <translation>본문의 노드마다 따로 결정합니다.</translation>
    </message>
    <message>
        <source>The model came quantized, and is left as it is.</source>
        <translation>이미 양자화된 모델이므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>It gives %1 values, not float32 data.</source>
        <translation>float32 데이터가 아닌 %1 값을 출력합니다.</translation>
    </message>
    <message>
        <source>It computes with shapes, not with the model’s data.</source>
        <translation>모델의 데이터가 아닌 shape를 계산합니다.</translation>
    </message>
    <message>
        <source>The general settings keep it in float.</source>
        <translation>일반 설정에 따라 float로 유지합니다.</translation>
    </message>
    <message>
        <source>It is kept in float by the rule for %1.</source>
        <translation>%1 규칙에 따라 float로 유지합니다.</translation>
    </message>
    <message>
        <source>It lies on the way from an attention mask to its Softmax. The mask’s huge values would leave no integer steps for the scores.</source>
        <translation>어텐션 마스크에서 Softmax로 가는 경로에 있습니다. 마스크의 매우 큰 값 때문에 점수를 표현할 정수 단계가 남지 않습니다.</translation>
    </message>
    <message>
        <source>A final %1 stays in float, so that small probabilities survive.</source>
        <translation>작은 확률을 보존하도록 마지막 %1 연산은 float로 유지합니다.</translation>
    </message>
    <message>
        <source>Attention scores are scaled and normalized in float.</source>
        <translation>어텐션 점수의 스케일 조정과 정규화는 float로 합니다.</translation>
    </message>
    <message>
        <source>It comes after the last layer with weights, where float costs little and keeps the outputs exact.</source>
        <translation>가중치가 있는 마지막 계층 뒤에 있어, float로 두어도 비용이 적고 출력이 정확하게 유지됩니다.</translation>
    </message>
    <message>
        <source>Its alpha or beta is not 1, and could not be folded into constants.</source>
        <translation>alpha 또는 beta가 1이 아니며 상수에 병합할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its weights are computed at run time.</source>
        <translation>가중치가 실행 시 계산됩니다.</translation>
    </message>
    <message>
        <source>It also gives the indices of the maxima, which the integer kernel does not.</source>
        <translation>최댓값의 인덱스도 출력하는데 정수 커널은 이를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>It calls a function, whose nodes are decided when a run has inlined it.</source>
        <translation>함수를 호출합니다. 함수의 노드는 실행 중 인라인한 뒤에 결정합니다.</translation>
    </message>
    <message>
        <source>%1 does not run the body of an If, Loop or Scan.</source>
        <translation>%1 백엔드는 If, Loop, Scan의 본문을 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>It is not fused into %1: %2.</source>
        <translation>%1 패턴으로 결합되지 않습니다: %2.</translation>
    </message>
    <message>
        <source>No rule of %1 covers %2.</source>
        <translation>%1에는 %2에 해당하는 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>No rule of %1 covers %2 without calibration.</source>
        <translation>%1에는 보정 없이 %2에 적용할 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>Its quantized form needs opset %1, and the model could not be raised above %2.</source>
        <translation>양자화하려면 opset %1 버전이 필요한데 모델을 %2보다 높일 수 없습니다.</translation>
    </message>
    <message>
        <source>The settings ask for a scale for each channel, and %1 takes one scale for the weights of %2.</source>
        <translation>설정은 채널별 스케일이지만 %1 백엔드는 %2의 가중치에 스케일 하나만 허용합니다.</translation>
    </message>
    <message>
        <source>Use one scale</source>
        <translation>스케일 하나 사용</translation>
    </message>
    <message>
        <source>The weight range is set to %1, and %2 allows %3 here.</source>
        <translation>가중치 범위 설정은 %1이지만 여기서 %2 백엔드가 허용하는 범위는 %3입니다.</translation>
    </message>
    <message>
        <source>The activation range is set to %1, and %2 allows %3 here.</source>
        <translation>활성값 범위 설정은 %1이지만 여기서 %2 백엔드가 허용하는 범위는 %3입니다.</translation>
    </message>
    <message>
        <source>Use the range %1</source>
        <translation>%1 범위 사용</translation>
    </message>
    <message>
        <source>Set the smallest scale to %1</source>
        <translation>최소 스케일을 %1 값으로 설정</translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 needs at least %3 here.</source>
        <translation>최소 스케일 설정은 %1이지만 여기서 %2 백엔드는 %3 이상을 요구합니다.</translation>
    </message>
    <message>
        <source>The smallest scale is set to %1, and %2 allows at most %3 here.</source>
        <translation>최소 스케일 설정은 %1이지만 여기서 %2 백엔드는 %3 이하만 허용합니다.</translation>
    </message>
    <message>
        <source>Its input is quantized as %1, and %2 takes %3 here.</source>
        <translation>입력은 %1 타입으로 양자화되지만 여기서 %2 백엔드는 %3 타입을 받습니다.</translation>
    </message>
    <message>
        <source>It passes %1 values on with their scale, by the rule “%2” of %3.</source>
        <translation>%3의 “%2” 규칙에 따라 %1 값을 스케일 그대로 전달합니다.</translation>
    </message>
    <message>
        <source>It runs on %1 values, by the rule “%2” of %3.</source>
        <translation>%3의 “%2” 규칙에 따라 %1 값으로 실행됩니다.</translation>
    </message>
    <message>
        <source>It runs on integers, with its input’s range found at run time.</source>
        <translation>입력 범위를 실행 시 구하여 정수로 실행됩니다.</translation>
    </message>
    <message>
        <source>Its table is stored as integers, and the rows are given out in float.</source>
        <translation>테이블은 정수로 저장하고 행은 float로 출력합니다.</translation>
    </message>
    <message>
        <source>Its weights are stored as integers, and it computes in float.</source>
        <translation>가중치는 정수로 저장하고 계산은 float로 합니다.</translation>
    </message>
    <message>
        <source>%1 has no fast integer kernel for this %2 in this mode, so its weights are stored as integers and it computes in float.</source>
        <translation>%1에는 이 모드에서 이 %2에 쓸 빠른 정수 커널이 없어, 가중치는 정수로 저장하고 계산은 float로 합니다.</translation>
    </message>
    <message>
        <source>It has no constant weights that %1 can quantize without calibration.</source>
        <translation>%1 백엔드가 보정 없이 양자화할 수 있는 상수 가중치가 없습니다.</translation>
    </message>
    <message>
        <source>The settings ask for %1-bit activations, and %2 takes %3 bits here.</source>
        <translation>설정은 %1비트 활성값이지만 여기서 %2 백엔드는 %3비트를 받습니다.</translation>
    </message>
    <message>
        <source>Use %1 bits</source>
        <translation>%1비트 사용</translation>
    </message>
    <message>
        <source>Not fused: %1.</source>
        <translation>결합 안 됨: %1.</translation>
    </message>
    <message>
        <source>Integer kernel</source>
        <translation>정수 커널</translation>
    </message>
    <message>
        <source>Float fusion</source>
        <translation>float 결합</translation>
    </message>
    <message>
        <source>Only recognised</source>
        <translation>인식만</translation>
    </message>
    <message>
        <source>Quantized reference pattern</source>
        <translation>양자화된 참조 패턴</translation>
    </message>
    <message>
        <source>No float data</source>
        <translation>float 데이터 없음</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>float</translation>
    </message>
    <message>
        <source>16-bit activations</source>
        <translation>16비트 활성값</translation>
    </message>
    <message>
        <source>Dynamic int8</source>
        <translation>동적 int8</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>%1 needs fixed shapes, and the input “%2” has an open dimension. Fix it before you deploy the model.</source>
        <translation>%1에는 고정된 shape가 필요한데 “%2” 입력에 미정 차원이 있습니다. 배포하기 전에 고정하십시오.</translation>
    </message>
    <message>
        <source>%1 does not run If, Loop or Scan, which this model has.</source>
        <translation>이 모델에 있는 If, Loop, Scan은 %1에서 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>It is decided for each call, when a run has inlined the function.</source>
        <translation>실행 중 함수를 인라인한 뒤 호출마다 결정합니다.</translation>
    </message>
    <message>
        <source>It gives a constant or changes nothing, and is gone from the prepared model.</source>
        <translation>상수를 출력하거나 아무것도 바꾸지 않으므로 준비된 모델에서는 제거됩니다.</translation>
    </message>
    <message>
        <source>Nothing would be quantized: no node computes with float32 data.</source>
        <translation>양자화할 대상이 없습니다. float32 데이터를 계산하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing would be quantized.</source>
        <translation>양자화할 대상이 없습니다.</translation>
    </message>
    <message>
        <source>Change the settings that these reasons name, or choose another mode or backend.</source>
        <translation>위 사유에 나온 설정을 바꾸거나 다른 모드 또는 백엔드를 선택하십시오.</translation>
    </message>
    <message>
        <source>%1, or choose another backend.</source>
        <translation>“%1” 조치를 적용하거나 다른 백엔드를 선택하십시오.</translation>
    </message>
    <message>
        <source>the operator “%1”</source>
        <translation>“%1” 연산자</translation>
    </message>
    <message>
        <source>the scope “%1”</source>
        <translation>“%1” 스코프</translation>
    </message>
    <message>
        <source>the name pattern “%1”</source>
        <translation>“%1” 이름 패턴</translation>
    </message>
    <message>
        <source>the node that writes “%1”</source>
        <translation>“%1” 출력 노드</translation>
    </message>
    <message>
        <source>The rule for %1 matches nothing in this model.</source>
        <translation>%1 규칙에 해당하는 항목이 이 모델에 없습니다.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠름</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>균형</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>최상</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>동적</translation>
    </message>
    <message>
        <source>The layer before it gives float values.</source>
        <translation>앞 계층이 float 값을 출력합니다.</translation>
    </message>
    <message>
        <source>The integer range %1 cannot enforce this %2’s bounds, so it runs in float after the integer kernel.</source>
        <translation>정수 범위(%1)로는 이 %2의 상하한을 적용할 수 없어 정수 커널 뒤에서 float로 실행됩니다.</translation>
    </message>
    <message>
        <source>It is part of a %1, which %2 runs best as a whole, in float.</source>
        <translation>%1의 일부이며, %2에서는 전체를 float로 실행하는 것이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>In a transformer, residual and bias Adds stay in float, since their values hold outliers that 8 bits would flatten.</source>
        <translation>트랜스포머의 잔차 Add와 편향 Add는 8비트로는 뭉개질 이상치가 있어 float로 유지합니다.</translation>
    </message>
    <message>
        <source>Its inputs are float, so integers would only add a conversion and its error.</source>
        <translation>입력이 float이므로 정수로 바꾸면 변환과 그 오차만 늘어납니다.</translation>
    </message>
    <message>
        <source>Only float operators read its result, so integers would only add error.</source>
        <translation>float 연산자만 결과를 읽으므로 정수로 바꾸면 오차만 늘어납니다.</translation>
    </message>
    <message>
        <source>The float rewrites were not checked, because the model does not run on made-up inputs. Give samples or input shapes. %1</source>
        <translation>임의로 만든 입력으로는 모델이 실행되지 않아 float 그래프 변환을 검증하지 않았습니다. 샘플이나 입력 shape를 지정하십시오. %1</translation>
    </message>
    <message>
        <source>Static quantization needs calibration samples.</source>
        <translation>정적 양자화에는 보정 샘플이 필요합니다.</translation>
    </message>
    <message>
        <source>Give some, or choose the dynamic or the weights mode.</source>
        <translation>샘플을 지정하거나 동적 모드 또는 가중치 전용 모드를 선택하십시오.</translation>
    </message>
    <message>
        <source>The search was stopped before it met the target with a safe margin. This is the closest model that it found.</source>
        <translation>충분한 여유로 목표를 달성하기 전에 탐색이 중지되었습니다. 찾은 것 중 가장 근접한 모델입니다.</translation>
    </message>
    <message>
        <source>No model with integer layers met the target with a safe margin on calibration data. This is the closest.</source>
        <translation>정수 계층이 있는 모델 중 보정 데이터에서 충분한 여유로 목표를 달성한 것이 없습니다. 가장 근접한 모델입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Met the target on calibration data by changing %n layer(s).</source>
        <translation>
            <numerusform>계층 %Ln개를 변경하여 보정 데이터에서 목표를 달성했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Switched off.</source>
        <translation>꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Not used in this mode.</source>
        <translation>이 모드에서는 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>The model has no place where it would help.</source>
        <translation>모델에 효과를 볼 곳이 없습니다.</translation>
    </message>
    <message>
        <source>It needs calibration samples.</source>
        <translation>보정 샘플이 필요합니다.</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>모델 준비 중</translation>
    </message>
    <message>
        <source>Rounding the weights</source>
        <translation>가중치 반올림 중</translation>
    </message>
    <message>
        <source>Evening out the channels</source>
        <translation>채널 균등화 중</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>보정 중</translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation>범위 선택 중</translation>
    </message>
    <message>
        <source>Ranking the layers</source>
        <translation>계층 순위 계산 중</translation>
    </message>
    <message>
        <source>Searching for a model that meets the target</source>
        <translation>목표를 충족하는 모델 탐색 중</translation>
    </message>
    <message>
        <source>Dropped: it lost %1 dB on calibration data.</source>
        <translation>제외: 보정 데이터에서 %1 dB 나빠졌습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n node(s) in float, in decode tails and where unlike ranges are joined.</source>
        <translation>
            <numerusform>디코딩 후단과 서로 다른 범위가 합쳐지는 곳의 노드 %Ln개를 float로 유지했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped: the full ranges did better on calibration data.</source>
        <translation>제외: 보정 데이터에서 전체 범위가 더 나았습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s layers could not be run one at a time.</source>
        <translation>모델의 계층을 하나씩 실행할 수 없었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).</source>
        <translation>
            <numerusform>출력에 미치는 영향으로 계층의 순위를 매기고 %Ln곳의 정밀도를 높였습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.</source>
        <translation>
            <numerusform>정수로 바꾸면 느려질 계층 %Ln개를 float로 유지했습니다. 예상 속도: fp32의 %1배.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs at least %1 calibration batches.</source>
        <translation>보정 배치가 %1개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The weight %1 is planned but is not a constant.</source>
        <translation>%1 가중치는 계획에 있지만 상수가 아닙니다.</translation>
    </message>
    <message>
        <source>The model passes sequences or values of unknown type between its layers.</source>
        <translation>모델이 계층 사이에 시퀀스나 타입을 알 수 없는 값을 전달합니다.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation>임시 폴더를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR to another folder.</source>
        <translation>공간을 확보하거나 TMPDIR을 다른 폴더로 설정하십시오.</translation>
    </message>
    <message>
        <source>The model uses operators that ONNX Runtime does not have: %1.</source>
        <translation>모델이 ONNX Runtime에 없는 연산자를 사용합니다: %1.</translation>
    </message>
    <message>
        <source>Add the custom-operator library that provides them, in the window or with --custom-op-library.</source>
        <translation>이를 제공하는 사용자 정의 연산자 라이브러리를 창에서 또는 --custom-op-library 옵션으로 추가하십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s opset is not one that ONNX Runtime %1 runs.</source>
        <translation>ONNX Runtime %1에서 실행할 수 없는 opset입니다.</translation>
    </message>
    <message>
        <source>Export the model with an opset from 13 to 21.</source>
        <translation>opset 13~21로 모델을 내보내십시오.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime이 모델을 불러올 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Export the model in float32, with an opset from 13 to 21.</source>
        <translation>모델을 float32, opset 13~21로 내보내십시오.</translation>
    </message>
    <message>
        <source>The model failed to run: %1</source>
        <translation>모델 실행에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>Check that the data has the shapes, types and values that the model expects.</source>
        <translation>데이터의 shape, 타입, 값이 모델이 기대하는 것과 같은지 확인하십시오.</translation>
    </message>
    <message>
        <source>This custom-operator library cannot be loaded: %1</source>
        <translation>이 사용자 정의 연산자 라이브러리를 불러올 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Choose a library that exports RegisterCustomOps and was built for ONNX Runtime %1 or earlier.</source>
        <translation>RegisterCustomOps를 내보내며 ONNX Runtime %1 이하용으로 빌드된 라이브러리를 선택하십시오.</translation>
    </message>
    <message>
        <source>There is no data for the input “%1”.</source>
        <translation>“%1” 입력의 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>Give an .npz file with an array for each input.</source>
        <translation>입력마다 배열을 담은 .npz 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>오차 없음</translation>
    </message>
    <message>
        <source>SQNR sets the signal against the error, and higher is better: at 40 dB the error is a hundredth of the signal, and at 20 dB a tenth.</source>
        <translation>SQNR은 오차 대비 신호의 크기이며 높을수록 좋습니다. 40 dB이면 오차가 신호의 1/100, 20 dB이면 1/10입니다.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>코사인</translation>
    </message>
    <message>
        <source>1 means that both models&apos; values point the same way.</source>
        <translation>1이면 두 모델의 값이 같은 방향을 가리킵니다.</translation>
    </message>
    <message>
        <source>Max error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>The layer is quantized, but the runtime computed it in float.</source>
        <translation>양자화된 계층이지만 런타임이 float로 계산했습니다.</translation>
    </message>
    <message>
        <source>With only this layer quantized, the outputs&apos; SQNR would be %1.</source>
        <translation>이 계층만 양자화하면 출력의 SQNR은 %1입니다.</translation>
    </message>
    <message>
        <source>The layer&apos;s place in the network.</source>
        <translation>신경망에서 계층의 위치입니다.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>누적</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>민감도</translation>
    </message>
    <message>
        <source>Runs as</source>
        <translation>실행 형태</translation>
    </message>
    <message>
        <source>Whether the runtime really made an integer kernel of it, read back from the optimized graph.</source>
        <translation>런타임이 실제로 정수 커널을 만들었는지를 최적화된 그래프에서 확인한 결과입니다.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>클리핑</translation>
    </message>
    <message>
        <source>The share of the fp32 values that lie outside the integer range.</source>
        <translation>정수 범위를 벗어나는 fp32 값의 비율입니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>The real size of one integer step.</source>
        <translation>정수 한 단계에 해당하는 실수 크기입니다.</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>영점</translation>
    </message>
    <message>
        <source>The integer that stands for zero.</source>
        <translation>0을 나타내는 정수입니다.</translation>
    </message>
    <message>
        <source>Calibration samples: %1</source>
        <translation>보정 샘플: %1</translation>
    </message>
    <message>
        <source>Comparison with another model</source>
        <translation>다른 모델과 비교</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>규칙 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>The arrow marks the run whose results are on show.</source>
        <translation>화살표는 현재 결과를 표시 중인 실행을 가리킵니다.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>일치율</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>When</source>
        <translation>일시</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) changed</source>
        <translation>
            <numerusform>계층 %Ln개 변경</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 the speed of fp32, by estimate</source>
        <translation>fp32 대비 예상 속도 %1</translation>
    </message>
    <message>
        <source>The result was not checked</source>
        <translation>결과를 검증하지 않았습니다</translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation>목표를 달성했습니다</translation>
    </message>
    <message>
        <source>The search was stopped before the target was met</source>
        <translation>목표를 달성하기 전에 탐색이 중지되었습니다</translation>
    </message>
    <message>
        <source>The target cannot be met with these settings and this time</source>
        <translation>이 설정과 시간으로는 목표를 달성할 수 없습니다</translation>
    </message>
    <message>
        <source>The target is missed on the evaluation samples</source>
        <translation>평가 샘플에서 목표에 미달했습니다</translation>
    </message>
    <message>
        <source>The target may be met, but the check was inconclusive</source>
        <translation>목표를 달성했을 수 있지만 검증으로 판정할 수 없었습니다</translation>
    </message>
    <message>
        <source>The closest was kept. On calibration data: %1</source>
        <translation>가장 근접한 모델을 유지했습니다. 보정 데이터 기준: %1</translation>
    </message>
    <message>
        <source>Chosen, on calibration data: %1</source>
        <translation>선택한 모델(보정 데이터 기준): %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>The model that these results came from has moved or changed.</source>
        <translation>이 결과의 원본 모델이 이동되었거나 변경되었습니다.</translation>
    </message>
    <message>
        <source>The plots and the report work without it. Drop it here to see its graph too.</source>
        <translation>차트와 보고서는 모델 없이도 쓸 수 있습니다. 그래프도 보려면 모델을 여기에 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>Reading the graph</source>
        <translation>그래프 읽는 중</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>그래프 배치 중</translation>
    </message>
    <message>
        <source>Collapsed scope</source>
        <translation>접힌 스코프</translation>
    </message>
    <message>
        <source>dyn.</source>
        <comment>dynamic</comment>
        <translation>동적</translation>
    </message>
    <message>
        <source>Precision in this run</source>
        <translation>이번 실행의 정밀도</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>혼합</translation>
    </message>
    <message>
        <source>None or unknown</source>
        <translation>없음 또는 알 수 없음</translation>
    </message>
    <message>
        <source>%1 (SQNR)</source>
        <translation>%1 (SQNR)</translation>
    </message>
    <message>
        <source>None or not measured</source>
        <translation>없음 또는 측정 안 함</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>근접 패턴</translation>
    </message>
    <message>
        <source>Custom operator</source>
        <translation>사용자 정의 연산자</translation>
    </message>
    <message>
        <source>Folded Q/DQ</source>
        <translation>접힌 Q/DQ</translation>
    </message>
    <message>
        <source>Planned precision</source>
        <translation>계획된 정밀도</translation>
    </message>
    <message>
        <source>Size of weights</source>
        <translation>가중치 크기</translation>
    </message>
    <message>
        <source>Error added</source>
        <translation>단독 오차</translation>
    </message>
    <message>
        <source>Error accumulated</source>
        <translation>누적 오차</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>부분 %1/%2</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>이 이미지를 만들 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Export it as SVG or PDF.</source>
        <translation>SVG 또는 PDF로 내보내십시오.</translation>
    </message>
    <message>
        <source>Model graph</source>
        <translation>모델 그래프</translation>
    </message>
    <message>
        <source>The graph cannot be written in this format.</source>
        <translation>이 형식으로는 그래프를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>End the name in .svg, .png or .pdf.</source>
        <translation>이름이 .svg, .png 또는 .pdf로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>This graph is too large to be read in one PNG.</source>
        <translation>그래프가 너무 커서 PNG 한 장으로는 알아볼 수 없습니다.</translation>
    </message>
    <message>
        <source>The graph fits into a PNG only at %1 of its size, so its text is less sharp. SVG and PDF keep it sharp.</source>
        <translation>그래프를 %1 크기로 줄여야 PNG에 들어가므로 글자가 덜 선명합니다. SVG와 PDF에서는 선명하게 유지됩니다.</translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation>그래프 내보내는 중</translation>
    </message>
    <message>
        <source>A custom operator of the domain %1.</source>
        <translation>%1 도메인의 사용자 정의 연산자입니다.</translation>
    </message>
    <message>
        <source>An input of this graph.</source>
        <translation>이 그래프의 입력입니다.</translation>
    </message>
    <message>
        <source>An output of this graph.</source>
        <translation>이 그래프의 출력입니다.</translation>
    </message>
    <message>
        <source>It comes from outside this graph.</source>
        <translation>이 그래프 밖에서 들어옵니다.</translation>
    </message>
    <message>
        <source>It is %1 on the way, through folded Q/DQ nodes.</source>
        <translation>접힌 Q/DQ 노드를 거치는 동안에는 %1입니다.</translation>
    </message>
    <message>
        <source>It is read inside a body of the node.</source>
        <translation>노드의 본문 안에서 읽습니다.</translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>%1 parameter (%2)</source>
        <translation>매개변수 %1개 (%2)</translation>
    </message>
    <message>
        <source>%1 parameters (%2)</source>
        <translation>매개변수 %1개 (%2)</translation>
    </message>
    <message>
        <source>%1 parameters (%2), %3 MACs</source>
        <translation>매개변수 %1개 (%2), %3 MACs</translation>
    </message>
    <message>
        <source>Double-click or press Enter to open it.</source>
        <translation>두 번 클릭하거나 Enter 키를 누르면 열립니다.</translation>
    </message>
    <message>
        <source>Exporting the tensor</source>
        <translation>Tensor 내보내는 중</translation>
    </message>
    <message>
        <source>%1 … (%2 in all)</source>
        <translation>%1 … (총 %2개)</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>노드 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation>계열</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>These figures were not kept for this layer.</source>
        <translation>이 계층에는 이 수치가 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>Channels %1 to %2</source>
        <translation>채널 %1~%2</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>There are no figures for the channels of this value.</source>
        <translation>이 값에는 채널별 수치가 없습니다.</translation>
    </message>
    <message>
        <source>SQNR along the network</source>
        <translation>계층 순서별 SQNR</translation>
    </message>
    <message>
        <source>The layers were not compared.</source>
        <translation>계층을 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Clipping range</source>
        <translation>클리핑 범위</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Channel ranges</source>
        <translation>채널 범위</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>A plot cannot be saved in this format.</source>
        <translation>이 형식으로는 차트를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>End the name with .png, .svg, .pdf or .csv.</source>
        <translation>이름이 .png, .svg, .pdf 또는 .csv로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Size (kB)</source>
        <translation>크기 (kB)</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>크기 (MB)</translation>
    </message>
    <message>
        <source>%1 of %2 agree where the margin is %3</source>
        <translation>격차가 %3인 구간에서 %2개 중 %1개 일치</translation>
    </message>
    <message>
        <source>Agreement by confidence</source>
        <translation>확신도별 일치율</translation>
    </message>
    <message>
        <source>fp32&apos;s lead over its second class</source>
        <translation>fp32의 1위와 2위 클래스 격차</translation>
    </message>
    <message>
        <source>This output holds no classes.</source>
        <translation>이 출력에는 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>연산자별 시간</translation>
    </message>
    <message>
        <source>Time for one inference (ms)</source>
        <translation>추론 1회 시간 (ms)</translation>
    </message>
    <message>
        <source>The operators were not timed.</source>
        <translation>연산자별 시간을 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>기타 %1개</translation>
    </message>
    <message>
        <source>Where the bytes went</source>
        <translation>파일 크기 구성</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>구성 요소</translation>
    </message>
    <message>
        <source>The files were not broken down.</source>
        <translation>파일 구성을 분석하지 않았습니다.</translation>
    </message>
    <message>
        <source>Speed (× fp32)</source>
        <translation>속도 (× fp32)</translation>
    </message>
    <message>
        <source>Estimated speed (× fp32)</source>
        <translation>예상 속도 (× fp32)</translation>
    </message>
    <message>
        <source>Parity against size</source>
        <translation>크기 대비 동등성</translation>
    </message>
    <message>
        <source>Parity against speed</source>
        <translation>속도 대비 동등성</translation>
    </message>
    <message>
        <source>Meets the target</source>
        <translation>목표 달성</translation>
    </message>
    <message>
        <source>Misses it</source>
        <translation>목표 미달</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>아직 측정한 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Where the model will run. It decides which operators go to integers, and in what form. The default, ort-cpu, is ONNX Runtime on any x86 processor.</source>
        <translation>모델을 실행할 환경입니다. 어떤 연산자를 어떤 형태의 정수 연산으로 바꿀지 결정합니다. 기본값인 ort-cpu는 모든 x86 프로세서의 ONNX Runtime입니다.</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>Choose a Backend File</source>
        <translation>백엔드 파일 선택</translation>
    </message>
    <message>
        <source>Backend files (*.json)</source>
        <translation>백엔드 파일 (*.json)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Input: %1 %2, from %3 to %4</source>
        <translation>입력: %1 %2, 범위 %3 ~ %4</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>%1 이상 %2 이하의 숫자를 입력하십시오.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>%1 이상 %2 이하의 정수를 입력하십시오.</translation>
    </message>
    <message>
        <source>Type one number, or three with commas between them.</source>
        <translation>숫자 하나 또는 쉼표로 구분한 숫자 세 개를 입력하십시오.</translation>
    </message>
    <message>
        <source>Type the width and the height, such as 320x240.</source>
        <translation>너비와 높이를 입력하십시오(예: 320x240).</translation>
    </message>
    <message>
        <source>Type the lowest and the highest integer, such as 0..127.</source>
        <translation>가장 작은 정수와 가장 큰 정수를 입력하십시오(예: 0..127).</translation>
    </message>
    <message>
        <source>Type the lowest and the highest value, such as -2.5..6.</source>
        <translation>최솟값과 최댓값을 입력하십시오(예: -2.5..6).</translation>
    </message>
    <message>
        <source>%1  ·  alone: %2  ·  clipped: %3</source>
        <translation>%1  ·  단독: %2  ·  클리핑: %3</translation>
    </message>
    <message>
        <source>%1  ·  alone: %2</source>
        <translation>%1  ·  단독: %2</translation>
    </message>
    <message>
        <source>The layers that add the most error</source>
        <translation>오차를 가장 많이 더하는 계층</translation>
    </message>
    <message>
        <source>How each layer&apos;s values are spread in both models, with counts on a logarithmic scale. Where a layer has a fixed range, values in the shaded parts are clipped.</source>
        <translation>두 모델에서 각 계층 값의 분포이며, 개수는 로그 눈금입니다. 범위가 고정된 계층에서는 음영 부분의 값이 클리핑됩니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>Error through the layers</source>
        <translation>계층별 오차 추이</translation>
    </message>
    <message>
        <source>Patterns quantized and fused</source>
        <translation>양자화 및 결합된 패턴</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates run in integer kernels, as read back from the runtime&apos;s optimized graph.</source>
        <translation>런타임의 최적화된 그래프에서 확인한 결과, 곱셈-누산 중 정수 커널로 실행되는 비율은 %1입니다.</translation>
    </message>
    <message>
        <source>These are as planned. What the runtime makes of them was not checked.</source>
        <translation>계획상의 내용입니다. 런타임이 실제로 어떻게 처리하는지는 확인하지 않았습니다.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Integer kernels</source>
        <translation>정수 커널</translation>
    </message>
    <message>
        <source>What stayed in float, and why</source>
        <translation>float로 남은 부분과 그 이유</translation>
    </message>
    <message>
        <source>Every node that computes on float data was quantized.</source>
        <translation>float 데이터를 계산하는 모든 노드를 양자화했습니다.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Share of MACs</source>
        <translation>MACs 비율</translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation>전체 계층</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>단독</translation>
    </message>
    <message>
        <source>Accum.</source>
        <comment>short for accumulated</comment>
        <translation>누적</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>클래스 %1</translation>
    </message>
    <message>
        <source>fp32: %1</source>
        <translation>fp32: %1</translation>
    </message>
    <message>
        <source>SQNR of each channel of %1</source>
        <translation>%1의 채널별 SQNR</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation>Top-5 중복률</translation>
    </message>
    <message>
        <source>Held no numbers to compare</source>
        <translation>비교할 숫자 없음</translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation>속도와 크기</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>파일 크기</translation>
    </message>
    <message>
        <source>The models were not timed.</source>
        <translation>모델의 시간을 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1, %2바이트</translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation>%1 (보정 데이터에서 분리)</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>지문 %1</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>보정 데이터</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>평가 데이터</translation>
    </message>
    <message>
        <source>Settings chosen by looking at those runs may flatter this result.</source>
        <translation>그 실행들을 보고 설정을 골랐다면 이 결과가 실제보다 좋게 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Earlier runs on this evaluation data</source>
        <translation>이 평가 데이터를 쓴 이전 실행</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 UTC, taking %2</source>
        <translation>%1 UTC, %2 소요</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Repeating this run</source>
        <translation>이 실행 재현하기</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>float 모델</translation>
    </message>
    <message>
        <source>Quantized model</source>
        <translation>양자화 모델</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Quantization report: %1</source>
        <translation>양자화 보고서: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2쪽</translation>
    </message>
    <message>
        <source>Model comparison report</source>
        <translation>모델 비교 보고서</translation>
    </message>
    <message>
        <source>Quantization report</source>
        <translation>양자화 보고서</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>비교 대상: %1</translation>
    </message>
    <message>
        <source>Mode: %1  ·  Preset: %2  ·  Target: %3</source>
        <translation>모드: %1  ·  프리셋: %2  ·  대상: %3</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 신뢰구간: %1</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>기준값</translation>
    </message>
    <message>
        <source>No threshold was checked. This report says nothing of how closely the quantized model follows the float model.</source>
        <translation>검증한 기준값이 없습니다. 이 보고서로는 양자화 모델이 float 모델과 얼마나 가까운지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검증 항목</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>Main findings</source>
        <translation>주요 발견 사항</translation>
    </message>
    <message numerus="yes">
        <source>The next page has %n more finding(s).</source>
        <translation>
            <numerusform>다음 쪽에 발견 사항이 %Ln개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>How to read these figures</source>
        <translation>수치를 읽는 방법</translation>
    </message>
    <message>
        <source>Top-1 agreement is how often both choose the same class. Its interval says where the true rate probably lies, given the number of samples.</source>
        <translation>Top-1 일치율은 두 모델이 같은 클래스를 고르는 비율입니다. 신뢰구간은 샘플 수를 고려할 때 실제 비율이 있을 법한 범위입니다.</translation>
    </message>
    <message>
        <source>SQNR sets the size of the values against the size of their error. Higher is better: at 20 dB the error is a tenth of the values, and at 40 dB a hundredth.</source>
        <translation>SQNR은 값의 크기를 오차의 크기와 비교한 것으로, 높을수록 좋습니다. 20 dB이면 오차가 값의 1/10, 40 dB이면 1/100입니다.</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>검토자</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>서명</translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation>
            <numerusform>샘플 %1개</numerusform>
        </translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>기타 발견 사항</translation>
    </message>
    <message>
        <source>These samples lie in several folders.</source>
        <translation>샘플이 여러 폴더에 흩어져 있습니다.</translation>
    </message>
    <message>
        <source>Drop one folder or file to calibrate on, and at most one more to verify on.</source>
        <translation>보정용 폴더나 파일을 하나, 검증용은 최대 하나만 더 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Calibration data: %1.</source>
        <translation>보정 데이터: %1.</translation>
    </message>
    <message>
        <source>Evaluation data: %1.</source>
        <translation>평가 데이터: %1.</translation>
    </message>
    <message>
        <source>Labels: %1.</source>
        <translation>레이블: %1.</translation>
    </message>
    <message>
        <source>Class names: %1.</source>
        <translation>클래스 이름: %1.</translation>
    </message>
    <message>
        <source>Backend: %1, which reloads when you save it.</source>
        <translation>백엔드: %1. 저장하면 다시 불러옵니다.</translation>
    </message>
    <message>
        <source>It may have been moved or renamed. Find it with Open.</source>
        <translation>이동되었거나 이름이 바뀌었을 수 있습니다. “열기”로 찾으십시오.</translation>
    </message>
    <message>
        <source>QuantLens cannot open this kind of file.</source>
        <translation>QuantLens에서 열 수 없는 종류의 파일입니다.</translation>
    </message>
    <message>
        <source>Drop a .onnx model, a folder of pictures, a .npy, .npz or text file, labels, a recipe, a backend file or a bundle. Export other kinds of model to ONNX first.</source>
        <translation>.onnx 모델, 이미지 폴더, .npy·.npz·텍스트 파일, 레이블, 레시피, 백엔드 파일 또는 번들을 끌어다 놓으십시오. 다른 종류의 모델은 먼저 ONNX로 내보내십시오.</translation>
    </message>
    <message>
        <source>The bundle is saved in %1.</source>
        <translation>번들을 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>The bundles are saved in %1.</source>
        <translation>번들을 %1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>보고서 작성 중</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>보고서를 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Open PDF</source>
        <translation>PDF 열기</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>파일 읽는 중</translation>
    </message>
    <message>
        <source>Drop samples to compare this model with %1.</source>
        <translation>이 모델을 %1 모델과 비교하려면 샘플을 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Show Nodes</source>
        <translation>노드 보기</translation>
    </message>
    <message>
        <source>Use the Recipe&apos;s Library…</source>
        <translation>레시피의 라이브러리 사용…</translation>
    </message>
    <message>
        <source>Load Library…</source>
        <translation>라이브러리 불러오기…</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks these operators: %1.</source>
        <translation>ONNX Runtime에 다음 연산자가 없습니다: %1.</translation>
    </message>
    <message>
        <source>You can browse the model. To quantize it, load the library that provides them.</source>
        <translation>모델을 살펴볼 수는 있습니다. 양자화하려면 이 연산자를 제공하는 라이브러리를 불러오십시오.</translation>
    </message>
    <message>
        <source>QuantLens ended before your settings for %1 were saved.</source>
        <translation>%1의 설정을 저장하기 전에 QuantLens가 종료되었습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>%1 옵션은 없습니다.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 옵션은 값을 받지 않습니다.</translation>
    </message>
    <message>
        <source>%1 needs a value: %1 %2.</source>
        <translation>%1 옵션에는 값이 필요합니다: %1 %2.</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 옵션이 서로 다른 값으로 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 옵션은 필수입니다.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 옵션에는 %2 이상 %3 이하의 숫자가 필요합니다(입력값: “%4”).</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 옵션에는 %2 이상 %3 이하의 정수가 필요합니다(입력값: “%4”).</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 옵션에 “%2” 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Check any quantized model against its float original.</source>
        <translation>임의의 양자화 모델을 원본 float 모델과 비교하여 검증합니다.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Keep the comparison as a bundle in this folder.</source>
        <translation>비교 결과를 이 폴더에 번들로 저장합니다.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>%1 (about %2 s left)</source>
        <translation>%1 (약 %2초 남음)</translation>
    </message>
    <message>
        <source>%1 It may be repeated.</source>
        <translation>%1 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>종료 상태</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>완료.</translation>
    </message>
    <message>
        <source>An error.</source>
        <translation>오류.</translation>
    </message>
    <message>
        <source>Wrong usage.</source>
        <translation>잘못된 사용법.</translation>
    </message>
    <message>
        <source>Parity failed or was inconclusive. The bundle is still written.</source>
        <translation>동등성 검증 실패 또는 판정 불가. 번들은 그대로 저장됩니다.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소됨.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Print one JSON document on standard output, for errors too.</source>
        <translation>표준 출력에 JSON 문서 하나를 출력합니다. 오류일 때도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>The language of messages and the report; the system&apos;s by default.</source>
        <translation>메시지와 보고서의 언어입니다. 기본값은 시스템 언어입니다.</translation>
    </message>
    <message>
        <source>Print the log on standard error.</source>
        <translation>표준 오류에 로그를 출력합니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Open the window with models, data, recipes or bundles.</source>
        <translation>모델, 데이터, 레시피 또는 번들을 창에서 엽니다.</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>명령의 옵션을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the versions of QuantLens and its libraries.</source>
        <translation>QuantLens와 라이브러리의 버전을 표시합니다.</translation>
    </message>
    <message>
        <source>QuantLens browses ONNX models, quantizes them to int8, and shows what that changed.</source>
        <translation>QuantLens는 ONNX 모델을 살펴보고 int8로 양자화하며 무엇이 달라졌는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>사용법</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예시</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>생성 도구</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>연산 비용</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Such as %1: %2</source>
        <translation>예: %1: %2</translation>
    </message>
    <message>
        <source>Provisional plan (%1)</source>
        <translation>잠정 계획 (%1)</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Patterns for %1</source>
        <translation>%1의 패턴</translation>
    </message>
    <message>
        <source>The graph cannot be written over the model.</source>
        <translation>모델 파일에 그래프를 덮어쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Draw the fully expanded graph, as .svg, .png or .pdf.</source>
        <translation>모두 펼친 그래프를 .svg, .png 또는 .pdf로 그립니다.</translation>
    </message>
    <message>
        <source>Print a model&apos;s summary, fusable patterns and plan, without reading its weights.</source>
        <translation>가중치를 읽지 않고 모델의 요약, 결합 가능한 패턴, 계획을 출력합니다.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 항목이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>“%1” 인수는 불필요합니다.</translation>
    </message>
    <message>
        <source>See “%1”.</source>
        <translation>“%1” 명령을 참고하십시오.</translation>
    </message>
    <message>
        <source>There is no command or file “%1”.</source>
        <translation>“%1” 명령이나 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1 must follow a command that takes it.</source>
        <translation>%1 옵션은 이를 받는 명령 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>The window needs a display, and there is none.</source>
        <translation>창을 열려면 디스플레이가 필요한데 디스플레이가 없습니다.</translation>
    </message>
    <message>
        <source>These commands work without one: %1.</source>
        <translation>다음 명령은 디스플레이 없이 동작합니다: %1.</translation>
    </message>
    <message>
        <source>--%1 cannot be checked while verification is off.</source>
        <translation>검증이 꺼져 있으면 --%1 조건을 확인할 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out the threshold, or switch verification on.</source>
        <translation>임계값을 빼거나 검증을 켜십시오.</translation>
    </message>
    <message>
        <source>--%1 cannot be checked without data.</source>
        <translation>--%1 조건은 데이터 없이 검증할 수 없습니다.</translation>
    </message>
    <message>
        <source>Add --evaluation DATA.</source>
        <translation>--evaluation DATA 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Quantize a model, check it against the original, and write a bundle.</source>
        <translation>모델을 양자화하고 원본과 비교해 검증한 뒤 번들을 저장합니다.</translation>
    </message>
    <message>
        <source>The folder for the bundle. Required.</source>
        <translation>번들을 저장할 폴더입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>Take every setting from a recipe. Other options override it.</source>
        <translation>모든 설정을 레시피에서 가져옵니다. 다른 옵션이 우선합니다.</translation>
    </message>
    <message>
        <source>Samples to find the ranges on: a folder of images or arrays, a .npy or .npz file, or text.</source>
        <translation>범위를 구할 샘플입니다. 이미지나 배열 폴더, .npy나 .npz 파일 또는 텍스트를 지정합니다.</translation>
    </message>
    <message>
        <source>Samples to judge the result on. Nothing is tuned on them.</source>
        <translation>결과를 판정할 샘플입니다. 조정에는 전혀 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>The name of each class, in the model&apos;s order.</source>
        <translation>모델의 순서대로 적은 각 클래스의 이름입니다.</translation>
    </message>
    <message>
        <source>The column of a CSV or TSV file that holds the text, by title or number.</source>
        <translation>CSV 또는 TSV 파일에서 텍스트가 있는 열의 제목이나 번호입니다.</translation>
    </message>
    <message>
        <source>Sizes for an input that leaves them open, such as input=1,3,224,224.</source>
        <translation>크기가 정해지지 않은 입력의 크기입니다(예: input=1,3,224,224).</translation>
    </message>
    <message>
        <source>The deployment target: a backend file, or one of %1. The first is the default.</source>
        <translation>배포 대상입니다. 백엔드 파일 또는 %1 중 하나이며, 첫 번째가 기본값입니다.</translation>
    </message>
    <message>
        <source>How ranges are chosen, in place of the preset&apos;s way.</source>
        <translation>프리셋의 방식 대신 사용할 범위 선택 방식입니다.</translation>
    </message>
    <message>
        <source>Keep the nodes whose names match in float, such as &apos;/head/*&apos;.</source>
        <translation>이름이 일치하는 노드를 float로 유지합니다(예: &apos;/head/*&apos;).</translation>
    </message>
    <message>
        <source>Load an ONNX Runtime operator library. It is native code: name only one that you trust.</source>
        <translation>ONNX Runtime 연산자 라이브러리를 불러옵니다. 네이티브 코드이므로 신뢰하는 것만 지정하십시오.</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. The model is the same at any count.</source>
        <translation>사용할 코어 수이며 기본값은 전체입니다. 코어 수와 관계없이 같은 모델이 나옵니다.</translation>
    </message>
    <message>
        <source>--%1 takes one number, or three with commas, not “%2”.</source>
        <translation>--%1 옵션에는 숫자 하나 또는 쉼표로 구분한 숫자 세 개가 필요합니다(입력값: “%2”).</translation>
    </message>
    <message>
        <source>Pixels are divided by --std, so it cannot be zero.</source>
        <translation>픽셀을 --std 값으로 나누므로 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>--input-shape takes a name and sizes, as in input=1,3,224,224, not “%1”.</source>
        <translation>--input-shape 옵션에는 input=1,3,224,224 형식의 이름과 크기가 필요합니다(입력값: “%1”).</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>A common preparation: %1.</source>
        <translation>자주 쓰는 전처리: %1.</translation>
    </message>
    <message>
        <source>Subtracted from each pixel, on the 0..255 scale.</source>
        <translation>각 픽셀에서 빼는 값입니다(0..255 기준).</translation>
    </message>
    <message>
        <source>Divides each pixel after that, on the 0..255 scale.</source>
        <translation>그다음 각 픽셀을 나누는 값입니다(0..255 기준).</translation>
    </message>
    <message>
        <source>The order that the model expects.</source>
        <translation>모델이 기대하는 순서입니다.</translation>
    </message>
    <message>
        <source>The size, where the model leaves it open.</source>
        <translation>모델에 크기가 정해져 있지 않을 때 쓸 크기입니다.</translation>
    </message>
    <message>
        <source>How a picture is brought to that size.</source>
        <translation>이미지를 그 크기에 맞추는 방식입니다.</translation>
    </message>
    <message>
        <source>The largest error of any output value.</source>
        <translation>전체 출력값 중 최대 오차입니다.</translation>
    </message>
    <message>
        <source>The mean error over all output values.</source>
        <translation>전체 출력값의 평균 오차입니다.</translation>
    </message>
    <message>
        <source>Speed over the float model on this computer.</source>
        <translation>이 컴퓨터에서 float 모델 대비 속도입니다.</translation>
    </message>
    <message>
        <source>No model is named.</source>
        <translation>모델이 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Give its path, or a recipe that names one.</source>
        <translation>모델 경로나 모델이 적힌 레시피를 지정하십시오.</translation>
    </message>
    <message>
        <source>Where to write the report. Required.</source>
        <translation>보고서를 저장할 위치입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>Print a bundle as a PDF report, without the models or the data.</source>
        <translation>모델이나 데이터 없이 번들을 PDF 보고서로 출력합니다.</translation>
    </message>
    <message>
        <source>The report&apos;s paper size. The default is A4.</source>
        <translation>보고서의 용지 크기입니다. 기본값은 A4입니다.</translation>
    </message>
    <message>
        <source>This is not a PDF file, so the report does not replace it.</source>
        <translation>PDF 파일이 아니므로 보고서로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Give the report another name.</source>
        <translation>보고서에 다른 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>Inside the bundle, the report&apos;s name must end in .pdf.</source>
        <translation>번들 안에서는 보고서 이름이 .pdf로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The report&apos;s folder is missing or cannot be written to.</source>
        <translation>보고서 폴더가 없거나 폴더에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Create the folder, or choose another.</source>
        <translation>폴더를 만들거나 다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>How many samples the layers are compared on: 32 by default, 0 for none.</source>
        <translation>계층 비교에 쓸 샘플 수입니다. 기본값은 32이며 0이면 비교하지 않습니다.</translation>
    </message>
    <message>
        <source>Write the PDF report too.</source>
        <translation>PDF 보고서도 작성합니다.</translation>
    </message>
    <message>
        <source>%1 for evaluation</source>
        <translation>%1 (평가용)</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates</source>
        <translation>곱셈-누산의 %1</translation>
    </message>
    <message>
        <source>More notes in the report and the window: %1.</source>
        <translation>보고서와 창에 있는 추가 참고 사항: %1개.</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>번들</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>The layers were not compared, because in a model of this size that takes several times its size in memory. On the command line, --layer-samples asks for it.</source>
        <translation>이 크기의 모델에서는 모델 크기의 몇 배에 이르는 메모리가 필요하여 계층을 비교하지 않았습니다. 명령줄에서 --layer-samples 옵션을 지정하면 비교합니다.</translation>
    </message>
    <message>
        <source>The float rewrites were not checked, because the model draws random numbers.</source>
        <translation>모델이 난수를 사용하므로 float 변환을 검증하지 않았습니다.</translation>
    </message>
    <message>
        <source>Single operators were not timed, because ONNX Runtime takes long to load a graph of this many nodes.</source>
        <translation>노드가 이렇게 많은 그래프는 ONNX Runtime이 불러오는 데 오래 걸리므로 연산자별 시간은 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Verification was switched off. The quantized model loads, but its outputs were not compared with the float model&apos;s.</source>
        <translation>검증이 꺼져 있습니다. 양자화 모델을 불러올 수는 있지만, 출력을 float 모델과 비교하지는 않았습니다.</translation>
    </message>
    <message>
        <source>The float model runs, but the quantized one does not: %1</source>
        <translation>float 모델은 실행되지만 양자화 모델은 실행되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Try another mode or backend, and please report this, with the log.</source>
        <translation>다른 모드나 백엔드를 사용해 보고, 로그와 함께 이 문제를 보고해 주십시오.</translation>
    </message>
    <message>
        <source>the runtime mishandles an integer %1 with %2</source>
        <translation>런타임이 %2인 정수 %1 연산을 잘못 처리함</translation>
    </message>
    <message>
        <source>An exception names at least one attribute.</source>
        <translation>예외에는 속성을 하나 이상 지정해야 합니다.</translation>
    </message>
    <message>
        <source>This file exists already, and QuantLens did not write it or it was changed since.</source>
        <translation>이 파일은 이미 있으며, QuantLens가 만든 것이 아니거나 그 뒤에 변경되었습니다.</translation>
    </message>
    <message>
        <source>Choose another name, or replace the file with --force.</source>
        <translation>다른 이름을 선택하거나 --force로 파일을 바꾸십시오.</translation>
    </message>
    <message>
        <source>A bundle leaves out the names of private folders, so only the user who made it, on that computer, can find this from its recipe.</source>
        <translation>번들에는 비공개 폴더의 이름이 들어 있지 않으므로, 번들을 만든 사용자가 그 컴퓨터에서만 레시피로 이 파일을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Give its path as %1, or choose it in the window.</source>
        <translation>경로를 %1(으)로 지정하거나 창에서 선택하십시오.</translation>
    </message>
    <message>
        <source>This is not the model that was measured: it or its weights have been cut, changed or replaced, so the verdict does not hold for it.</source>
        <translation>측정한 모델이 아닙니다. 모델이나 가중치가 잘렸거나 변경 또는 교체되었으므로 판정이 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Put the right model back, or make the bundle again.</source>
        <translation>올바른 모델을 되돌려 놓거나 번들을 다시 만드십시오.</translation>
    </message>
    <message>
        <source>Copied from beside the model: %1</source>
        <translation>모델 옆에서 복사한 파일: %1</translation>
    </message>
    <message>
        <source>The bundle&apos;s %1 was added or changed by hand, so it stays, and differs from the one beside the source model. Delete it to have that one copied next time.</source>
        <translation>번들의 %1은(는) 직접 추가하거나 수정한 파일이므로 그대로 두었으며, 원본 모델 옆의 파일과 다릅니다. 다음에 그 파일을 복사하려면 이 파일을 삭제하십시오.</translation>
    </message>
    <message>
        <source>The new bundle needs this name, and the file is not one that QuantLens wrote.</source>
        <translation>새 번들에 이 이름이 필요하지만, 이 파일은 QuantLens가 만든 것이 아닙니다.</translation>
    </message>
    <message>
        <source>Move the file away, or name another folder.</source>
        <translation>파일을 다른 곳으로 옮기거나 다른 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>It is not clear whether the column %1 gives the order of the classes.</source>
        <translation>%1 열이 클래스의 순서를 나타내는지 분명하지 않습니다.</translation>
    </message>
    <message>
        <source>Give it the title “id” if it does, and otherwise the title “count”.</source>
        <translation>순서를 나타내면 열 제목을 “id”로, 아니면 “count”로 하십시오.</translation>
    </message>
    <message>
        <source>The numbers beside the names do not run from 0 or 1 without a gap or a repeat.</source>
        <translation>이름 옆의 번호가 0이나 1부터 빠짐이나 중복 없이 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>Folders that may not be read, and links that lead nowhere: %1. The first is %2.</source>
        <translation>읽을 수 없는 폴더와 대상이 없는 링크: %1개. 첫 번째는 %2입니다.</translation>
    </message>
    <message>
        <source>Files left out as masks, annotations or thumbnails of the samples: %1. The first is %2. If they are samples, rename them or give their folder itself.</source>
        <translation>샘플의 마스크, 주석 또는 썸네일로 보아 제외한 파일: %1개. 첫 번째는 %2입니다. 샘플이 맞다면 이름을 바꾸거나 그 폴더를 직접 지정하십시오.</translation>
    </message>
    <message>
        <source>Files skipped because their names are not UTF-8: %1. The first is %2.</source>
        <translation>이름이 UTF-8이 아니어서 건너뛴 파일: %1개. 첫 번째는 %2입니다.</translation>
    </message>
    <message>
        <source>Rename the files.</source>
        <translation>파일 이름을 바꾸십시오.</translation>
    </message>
    <message>
        <source>Check the permissions, and the links&apos; targets.</source>
        <translation>권한과 링크의 대상을 확인하십시오.</translation>
    </message>
    <message>
        <source>The list “%1” has %2 entries, but “%3” has %4.</source>
        <translation>“%1” 목록의 항목은 %2개인데 “%3” 목록은 %4개입니다.</translation>
    </message>
    <message>
        <source>Give both one entry for each sample.</source>
        <translation>두 목록 모두 샘플마다 항목을 하나씩 넣으십시오.</translation>
    </message>
    <message>
        <source>It holds several tables: %1.</source>
        <translation>표가 여러 개 들어 있습니다: %1.</translation>
    </message>
    <message>
        <source>Save one list with a record for each sample.</source>
        <translation>샘플마다 레코드가 하나씩 있는 목록 하나로 저장하십시오.</translation>
    </message>
    <message>
        <source>Several columns could name the files: %1.</source>
        <translation>파일 이름일 수 있는 열이 여러 개입니다: %1.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels: %1.</source>
        <translation>어느 열이 레이블인지 분명하지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Choose one with --label-column, or under “Labels and text” in the window.</source>
        <translation>--label-column 옵션이나 창의 “레이블과 텍스트”에서 하나를 선택하십시오.</translation>
    </message>
    <message>
        <source>Keep one row for each sample. In a table for several folders, start each file&apos;s name with its folder.</source>
        <translation>샘플마다 행을 하나만 남기십시오. 여러 폴더를 다루는 표에서는 파일 이름 앞에 폴더를 쓰십시오.</translation>
    </message>
    <message>
        <source>The column %1 names none of the samples.</source>
        <translation>%1 열에 적힌 샘플이 하나도 없습니다.</translation>
    </message>
    <message>
        <source>Give the labels of the evaluation data. Where files in several folders share a name, start it with the folder.</source>
        <translation>평가 데이터의 레이블을 지정하십시오. 여러 폴더에 같은 이름의 파일이 있으면 이름 앞에 폴더를 쓰십시오.</translation>
    </message>
    <message>
        <source>The column %1 does not count the rows in order, so it is not clear which sample a row is for.</source>
        <translation>%1 열이 행 순서대로 매긴 번호가 아니어서 각 행이 어느 샘플의 것인지 분명하지 않습니다.</translation>
    </message>
    <message>
        <source>Put the rows in the order of the samples, and remove that column.</source>
        <translation>행을 샘플 순서대로 놓고 그 열을 지우십시오.</translation>
    </message>
    <message>
        <source>It names no files, and they can be sorted in two ways: in natural order %1 comes before %2, and in plain order after it.</source>
        <translation>파일 이름이 적혀 있지 않은데 파일을 정렬하는 방법이 두 가지입니다. 자연 순서에서는 %1 파일이 %2 파일보다 앞에 오고, 문자 순서에서는 뒤에 옵니다.</translation>
    </message>
    <message>
        <source>Give --label-order natural, or --label-order plain for a list made with Python&apos;s sorted(). In the window, it is under “Labels and text”.</source>
        <translation>--label-order natural을 지정하거나, Python의 sorted()로 만든 목록이면 --label-order plain을 지정하십시오. 창에서는 “레이블과 텍스트”에 있습니다.</translation>
    </message>
    <message>
        <source>It holds no class numbers, class names or one-hot rows.</source>
        <translation>클래스 번호, 클래스 이름, 원-핫 행 중 어느 것도 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Save an array with one class number for each sample.</source>
        <translation>샘플마다 클래스 번호가 하나씩 있는 배열을 저장하십시오.</translation>
    </message>
    <message>
        <source>It holds several arrays, one after another. The first has shape %1.</source>
        <translation>배열 여러 개가 연달아 들어 있습니다. 첫 배열의 shape은 %1입니다.</translation>
    </message>
    <message>
        <source>Join them with numpy.concatenate and save them once, or save each as a file in one folder.</source>
        <translation>numpy.concatenate로 합쳐 한 번에 저장하거나, 한 폴더에 각각 파일로 저장하십시오.</translation>
    </message>
    <message>
        <source>It has %1 bytes more than its header says, which declares an array of shape %2.</source>
        <translation>헤더에 적힌 것보다 %1바이트 더 깁니다. 헤더에 선언된 배열의 shape은 %2입니다.</translation>
    </message>
    <message>
        <source>The archive cannot be unpacked in %1: %2.</source>
        <translation>%1에 압축을 풀 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Its format is not supported: %1.</source>
        <translation>지원하지 않는 형식입니다: %1.</translation>
    </message>
    <message>
        <source>Convert the pictures to PNG or JPEG, or save them as arrays.</source>
        <translation>이미지를 PNG나 JPEG로 변환하거나 배열로 저장하십시오.</translation>
    </message>
    <message>
        <source>TIFF with %1 bits for each colour</source>
        <translation>색상당 %1비트인 TIFF</translation>
    </message>
    <message>
        <source>0 after normalizing</source>
        <translation>정규화 후 0</translation>
    </message>
    <message>
        <source>in the mean&apos;s colour</source>
        <translation>평균 색</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>거울 반사</translation>
    </message>
    <message>
        <source>resized by the shorter side</source>
        <translation>짧은 변 기준 크기 조정</translation>
    </message>
    <message>
        <source>resized by the longer side</source>
        <translation>긴 변 기준 크기 조정</translation>
    </message>
    <message>
        <source>resized by the side that changes least</source>
        <translation>변화가 적은 변 기준 크기 조정</translation>
    </message>
    <message>
        <source>not resized</source>
        <translation>크기 조정 없음</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>first to %1 × %2</source>
        <translation>먼저 %1 × %2 크기로</translation>
    </message>
    <message>
        <source>no side above %1</source>
        <translation>변의 최대 길이 %1</translation>
    </message>
    <message>
        <source>to multiples of %1</source>
        <translation>%1의 배수로</translation>
    </message>
    <message>
        <source>padded to multiples of %1</source>
        <translation>%1의 배수로 패딩</translation>
    </message>
    <message>
        <source>border %1</source>
        <translation>여백 %1</translation>
    </message>
    <message>
        <source>at the top left</source>
        <translation>왼쪽 위에 배치</translation>
    </message>
    <message>
        <source>each picture&apos;s own size</source>
        <translation>각 이미지의 원래 크기</translation>
    </message>
    <message>
        <source>in proportion, aiming at %1 wide × %2 high</source>
        <translation>비율 유지, 목표 너비 %1 × 높이 %2</translation>
    </message>
    <message>
        <source>%1 wide × %2 high</source>
        <translation>너비 %1 × 높이 %2</translation>
    </message>
    <message>
        <source>box filter</source>
        <translation>박스 필터</translation>
    </message>
    <message>
        <source>OpenCV&apos;s linear</source>
        <translation>OpenCV 선형</translation>
    </message>
    <message>
        <source>BGR from 0 to 255, padded right and below, as in YOLOX</source>
        <translation>YOLOX처럼 0~255의 BGR, 오른쪽과 아래에 패딩</translation>
    </message>
    <message>
        <source>%1, %2, %3, %4, %5, mean %6, deviation %7</source>
        <translation>%1, %2, %3, %4, %5, 평균 %6, 표준편차 %7</translation>
    </message>
    <message>
        <source>Give a folder of pictures, an .npy or .npz file or a folder of them, a folder of test_data_set_N folders, or text as .txt, .csv, .tsv or .jsonl. Unpack any archive first.</source>
        <translation>이미지 폴더, .npy 또는 .npz 파일이나 그 폴더, test_data_set_N 폴더들이 든 폴더, 또는 .txt, .csv, .tsv, .jsonl 텍스트를 지정하십시오. 압축 파일은 먼저 푸십시오.</translation>
    </message>
    <message>
        <source>The processor “%1” is not known, and its code may do more than its keys say.</source>
        <translation>“%1” 프로세서는 알려져 있지 않으며, 그 코드는 키에 적힌 것 이상의 처리를 할 수 있습니다.</translation>
    </message>
    <message>
        <source>These keys are left out, and may change the pixels: %1.</source>
        <translation>다음 키는 적용하지 않았으며 픽셀을 바꿀 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>Pictures for “%1” follow %2: %3.</source>
        <translation>“%1”의 이미지는 %2의 설정을 따릅니다: %3.</translation>
    </message>
    <message>
        <source>Pictures for “%1” follow your settings, and %2 in the rest: %3.</source>
        <translation>“%1”의 이미지는 사용자 설정을 따르고, 나머지는 %2의 설정을 따릅니다: %3.</translation>
    </message>
    <message>
        <source>Pictures for “%1” may differ from what %2 asks for. They get this preprocessing: %3.</source>
        <translation>“%1”의 이미지는 %2에서 요구하는 것과 다를 수 있습니다. 적용되는 전처리: %3.</translation>
    </message>
    <message>
        <source>a list of channels, height and width</source>
        <translation>채널 수, 높이, 너비의 목록</translation>
    </message>
    <message>
        <source>the model&apos;s Ultralytics metadata</source>
        <translation>모델의 Ultralytics 메타데이터</translation>
    </message>
    <message>
        <source>one number, or one for each of three channels</source>
        <translation>숫자 하나 또는 세 채널마다 하나씩</translation>
    </message>
    <message>
        <source>Column %1 was taken as the text, since no other holds sentences.</source>
        <translation>다른 열에는 문장이 없어서 %1번 열을 텍스트로 간주했습니다.</translation>
    </message>
    <message>
        <source>The model takes at most %1 tokens, and the limit was set to %2.</source>
        <translation>모델은 토큰을 최대 %1개 받는데 한도가 %2개로 설정되었습니다.</translation>
    </message>
    <message>
        <source>Lower --max-tokens, or the token limit under “Labels and text” in the window.</source>
        <translation>--max-tokens 값이나 창의 “레이블과 텍스트”에 있는 토큰 한도를 낮추십시오.</translation>
    </message>
    <message>
        <source>Texts that were cut at %1 tokens: %2 of %3.</source>
        <translation>토큰 %1개에서 잘린 텍스트: %3개 중 %2개.</translation>
    </message>
    <message>
        <source>That length is from %1. Set another with --max-tokens, or under “Labels and text” in the window.</source>
        <translation>이 길이는 %1에 적힌 값입니다. --max-tokens 옵션이나 창의 “레이블과 텍스트”에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>It has no titles, and “%1” could be a part of a text or a column of its own.</source>
        <translation>열 제목이 없어서 “%1” 부분이 텍스트의 일부인지 별도의 열인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose the column with --text-column, or under “Labels and text” in the window. If each line is one text, end the file&apos;s name with .txt.</source>
        <translation>--text-column 옵션이나 창의 “레이블과 텍스트”에서 열을 선택하십시오. 한 줄이 텍스트 하나라면 확장자를 .txt로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the table has %3 columns.</source>
        <translation>%1번째 줄의 셀은 %2개인데 표의 열은 %3개입니다.</translation>
    </message>
    <message>
        <source>Put double quotes around a text that holds the separator. If each line is one text, end the file&apos;s name with .txt.</source>
        <translation>구분자가 들어 있는 텍스트는 큰따옴표로 감싸십시오. 한 줄이 텍스트 하나라면 확장자를 .txt로 바꾸십시오.</translation>
    </message>
    <message>
        <source>A quote opens on line %1 and closes on a later one, so these lines could be one text or several.</source>
        <translation>%1번째 줄에서 열린 따옴표가 뒤의 줄에서 닫혀, 이 줄들이 텍스트 하나인지 여럿인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>End the file&apos;s name with .txt if each line is one text, or with .csv if quotes join lines.</source>
        <translation>한 줄이 텍스트 하나라면 확장자를 .txt로, 따옴표가 여러 줄을 묶는다면 .csv로 바꾸십시오.</translation>
    </message>
    <message>
        <source>The file computes its weights when it is loaded. They must be stored to be quantized, so the quantized file is the larger one.</source>
        <translation>이 파일은 불러올 때 가중치를 계산합니다. 양자화하려면 가중치를 저장해야 하므로 양자화된 파일이 더 큽니다.</translation>
    </message>
    <message>
        <source>A float rewrite changed the output “%1”.</source>
        <translation>float 그래프를 재작성하자 출력 “%1”의 값이 달라졌습니다.</translation>
    </message>
    <message>
        <source>It came quantized, and is left as it is.</source>
        <translation>이미 양자화되어 있으므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>It is in training mode, where it drops values and scales the rest.</source>
        <translation>학습 모드여서 일부 값을 버리고 나머지의 크기를 조정합니다.</translation>
    </message>
    <message>
        <source>It names its axes, which ONNX Runtime overlooks between integer kernels.</source>
        <translation>축을 지정하고 있는데, ONNX Runtime은 정수 커널 사이에서 이를 반영하지 못합니다.</translation>
    </message>
    <message>
        <source>It computes the angles of a sine or cosine, as rotary and Fourier embeddings do. Rounding there grows with the position.</source>
        <translation>회전 임베딩이나 푸리에 임베딩처럼 사인 또는 코사인의 각도를 계산합니다. 여기서 생기는 반올림 오차는 위치가 뒤로 갈수록 커집니다.</translation>
    </message>
    <message>
        <source>Nothing was folded into the weights. %1</source>
        <translation>가중치에 아무것도 병합하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>The model was not raised to opset %1, which limits how finely it is quantized. %2</source>
        <translation>모델을 opset %1(으)로 올리지 않았으므로 양자화의 세밀도가 제한됩니다. %2</translation>
    </message>
    <message>
        <source>%1 Those layers were left as they are, and the figures compare with this file, not with the float model that it was made from.</source>
        <translation>%1 해당 계층은 그대로 두었으며, 수치는 원래의 float 모델이 아니라 이 파일과 비교한 것입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) stayed in float. %1</source>
        <translation>
            <numerusform>노드 %Ln개를 float로 유지했습니다. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying the quantized model</source>
        <translation>양자화 모델 시험 실행 중</translation>
    </message>
    <message>
        <source>The model itself is sound. %1</source>
        <translation>모델 자체에는 문제가 없습니다. %1</translation>
    </message>
    <message>
        <source>ONNX Runtime failed on a graph that QuantLens made: %1</source>
        <translation>QuantLens가 만든 그래프에서 ONNX Runtime이 실패했습니다: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime does not run its quantized form: %1</source>
        <translation>ONNX Runtime이 양자화된 형태를 실행하지 못합니다: %1</translation>
    </message>
    <message>
        <source>The step “%1” was left out. %2</source>
        <translation>“%1” 단계를 건너뛰었습니다. %2</translation>
    </message>
    <message>
        <source>Dropped, because it could not run. %1</source>
        <translation>실행할 수 없어 제외했습니다. %1</translation>
    </message>
    <message>
        <source>The model has %1 layers, and at most %2 are ranked.</source>
        <translation>모델의 계층은 %1개이며, 순위는 %2개까지만 계산합니다.</translation>
    </message>
    <message>
        <source>Fitting the weights</source>
        <translation>가중치 맞추는 중</translation>
    </message>
    <message>
        <source>The model has opset %1. ONNX Runtime %2 runs none above %3, and the model cannot be converted down: %4</source>
        <translation>모델의 opset은 %1입니다. ONNX Runtime %2은(는) opset %3까지만 실행하며, 이 모델은 낮은 opset으로 변환할 수 없습니다: %4</translation>
    </message>
    <message>
        <source>QuantLens knows no opset above %1.</source>
        <translation>QuantLens는 opset %1까지만 알고 있습니다.</translation>
    </message>
    <message>
        <source>It uses something that is newer. %1</source>
        <translation>더 새로운 기능을 사용하고 있습니다. %1</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>파일 바꾸기</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1이(가) 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>샘플 %1</translation>
    </message>
    <message>
        <source>Copied into the bundle</source>
        <translation>번들에 복사한 파일</translation>
    </message>
    <message numerus="yes">
        <source>Earlier runs of all models take %1. Deleting the %n oldest run(s) frees %2.</source>
        <translation>
            <numerusform>모든 모델의 이전 실행이 %1을(를) 차지합니다. 가장 오래된 실행 %Ln개를 삭제하면 %2이(가) 확보됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bundles that you saved stay; a run that you did not save is gone for good.</source>
        <translation>저장한 번들은 유지되지만, 저장하지 않은 실행은 영구히 삭제됩니다.</translation>
    </message>
    <message>
        <source>Delete Oldest Runs</source>
        <translation>오래된 실행 삭제</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>표준 출력에 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check the file or the program that it goes to.</source>
        <translation>출력을 받는 파일이나 프로그램을 확인하십시오.</translation>
    </message>
    <message>
        <source>Replace the file even where QuantLens did not write it.</source>
        <translation>QuantLens가 만들지 않은 파일이라도 바꿉니다.</translation>
    </message>
    <message>
        <source>The column or key that holds the labels, by title or number.</source>
        <translation>레이블이 든 열이나 키. 제목이나 번호로 지정합니다.</translation>
    </message>
    <message>
        <source>How the files were sorted for a list of labels that names none: 2 before 10, or 10 before 2.</source>
        <translation>파일 이름이 없는 레이블 목록에서 파일을 정렬한 방식: 2가 10보다 앞인지, 10이 2보다 앞인지.</translation>
    </message>
    <message>
        <source>--%1 takes one side, or width and height as in 320x240, not “%2”.</source>
        <translation>--%1 옵션에는 한 변의 길이 또는 320x240 형식의 너비와 높이가 필요합니다(입력값: “%2”).</translation>
    </message>
    <message>
        <source>How new pixels are worked out.</source>
        <translation>새 픽셀을 계산하는 방식입니다.</translation>
    </message>
    <message>
        <source>The share of the shorter side that a centre crop keeps.</source>
        <translation>중앙 자르기에서 짧은 변 중 남기는 비율입니다.</translation>
    </message>
    <message>
        <source>Where a cut or padded picture lies.</source>
        <translation>자르거나 패딩한 이미지가 놓이는 위치입니다.</translation>
    </message>
    <message>
        <source>What fills the part that the picture does not cover.</source>
        <translation>이미지가 덮지 않는 부분을 채우는 방식입니다.</translation>
    </message>
    <message>
        <source>The border&apos;s grey, 0..255.</source>
        <translation>여백의 밝기(0..255)입니다.</translation>
    </message>
    <message>
        <source>Resize for this size first, and then cut or pad to --size.</source>
        <translation>먼저 이 크기에 맞춰 조정한 뒤 --size로 자르거나 패딩합니다.</translation>
    </message>
    <message>
        <source>When resizing by the shorter side, the most that the other side may have.</source>
        <translation>짧은 변 기준으로 크기를 조정할 때 다른 변의 최대 길이입니다.</translation>
    </message>
    <message>
        <source>The sides are resized to a multiple of this.</source>
        <translation>변의 길이를 이 값의 배수로 조정합니다.</translation>
    </message>
    <message>
        <source>Where pictures differ in size, they are padded to a multiple of this.</source>
        <translation>이미지마다 크기가 다를 때 이 값의 배수로 패딩합니다.</translation>
    </message>
    <message>
        <source>How a resized side comes to whole pixels, or to a multiple.</source>
        <translation>조정한 변의 길이를 정수 픽셀이나 배수로 맞추는 방식입니다.</translation>
    </message>
    <message>
        <source>Whether a picture&apos;s alpha is dropped, or lets white show through.</source>
        <translation>이미지의 알파를 버릴지, 흰 배경이 비치게 할지 정합니다.</translation>
    </message>
    <message>
        <source>Replace an earlier bundle there, and any PDF at the report&apos;s path. Any other folder is left alone.</source>
        <translation>그 위치의 이전 번들과 보고서 경로의 PDF를 바꿉니다. 번들이 아닌 폴더는 건드리지 않습니다.</translation>
    </message>
    <message>
        <source>Keep the names and thumbnails of the samples that disagree in the bundle. They may be private.</source>
        <translation>불일치 샘플의 이름과 썸네일을 번들에 보관합니다. 비공개 데이터일 수 있습니다.</translation>
    </message>
    <message>
        <source>Only check that the result loads and runs. All the data calibrates, and the verdict is “not checked”.</source>
        <translation>결과를 불러와 실행할 수 있는지만 확인합니다. 모든 데이터를 보정에 쓰며 판정은 “검증 안 함”이 됩니다.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>필요한 값: %1.</translation>
    </message>
    <message>
        <source>Line %1 holds a NUL character, so this is UTF-16 without a byte order mark, or no text.</source>
        <translation>%1행에 NUL 문자가 있으므로 BOM이 없는 UTF-16이거나 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>The errors are the largest and the average difference over all output values.</source>
        <translation>오차는 전체 출력값의 최대 차이와 평균 차이입니다.</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>평균 %1</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>코사인 %1</translation>
    </message>
    <message numerus="yes">
        <source>Lowest of %n output(s)</source>
        <translation>
            <numerusform>출력 %Ln개 중 최저</numerusform>
        </translation>
    </message>
    <message>
        <source>The main graph has no convolution or matrix product with quantized weights of its own that are small enough to fit.</source>
        <translation>메인 그래프에 처리 가능한 크기의 자체 양자화 가중치를 가진 합성곱이나 행렬 곱이 없습니다.</translation>
    </message>
    <message>
        <source>Float tails</source>
        <translation>후단 float 유지</translation>
    </message>
    <message>
        <source>Keeps box decoding, and joins of very different ranges, in float.</source>
        <translation>박스 디코딩과 범위가 크게 다른 값이 합쳐지는 곳을 float로 유지합니다.</translation>
    </message>
    <message>
        <source>Equalization</source>
        <translation>균등화</translation>
    </message>
    <message>
        <source>Rescales neighbouring layers so that small channels are not lost beside large ones.</source>
        <translation>작은 채널이 큰 채널에 묻히지 않도록 인접한 계층의 스케일을 조정합니다.</translation>
    </message>
    <message>
        <source>Outlier migration</source>
        <translation>이상치 이전</translation>
    </message>
    <message>
        <source>In transformers, moves a few very large activations into the weights.</source>
        <translation>트랜스포머에서 일부 매우 큰 활성값을 가중치 쪽으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Range search</source>
        <translation>범위 탐색</translation>
    </message>
    <message>
        <source>Tries narrower ranges for each tensor, and keeps the one with the least error.</source>
        <translation>Tensor마다 더 좁은 범위를 시도하여 오차가 가장 작은 것을 택합니다.</translation>
    </message>
    <message>
        <source>Cost model</source>
        <translation>비용 모델</translation>
    </message>
    <message>
        <source>Careful rounding</source>
        <translation>정밀 반올림</translation>
    </message>
    <message>
        <source>Rounds each weight so as to make up for the error of those rounded before it.</source>
        <translation>앞서 반올림한 가중치의 오차를 보상하도록 각 가중치를 반올림합니다.</translation>
    </message>
    <message>
        <source>Bias correction</source>
        <translation>편향 교정</translation>
    </message>
    <message>
        <source>Adjusts each layer&apos;s bias to cancel the average error that rounding adds.</source>
        <translation>반올림으로 생기는 평균 오차를 상쇄하도록 각 계층의 편향을 조정합니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>The calibration data holds %1 of the %2 evaluation samples, so the figures may be better than they will be on new inputs. Evaluate on other samples.</source>
        <translation>평가 샘플 %2개 중 %1개가 보정 데이터에 들어 있어 수치가 새 입력에서보다 좋게 나올 수 있습니다. 다른 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>전처리</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>추정값</translation>
    </message>
    <message>
        <source>Noise in the model</source>
        <translation>모델 안의 노이즈</translation>
    </message>
    <message>
        <source>repeatable</source>
        <translation>재현 가능</translation>
    </message>
    <message>
        <source>random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Data for every input</source>
        <translation>모든 입력의 데이터</translation>
    </message>
    <message>
        <source>given</source>
        <translation>제공됨</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>0으로 채움</translation>
    </message>
    <message>
        <source>The float model on the labels</source>
        <translation>레이블에 대한 float 모델의 성능</translation>
    </message>
    <message>
        <source>better than chance</source>
        <translation>우연보다 나음</translation>
    </message>
    <message>
        <source>at chance</source>
        <translation>우연 수준</translation>
    </message>
    <message>
        <source>Samples shared with calibration</source>
        <translation>보정과 겹치는 샘플</translation>
    </message>
    <message>
        <source>some</source>
        <translation>있음</translation>
    </message>
    <message>
        <source>Speed has a limit, but was not measured. Quantize again with that limit set.</source>
        <translation>속도에 기준값이 있지만 속도를 측정하지 않았습니다. 이 기준값을 설정한 채로 다시 양자화하십시오.</translation>
    </message>
    <message>
        <source>The model runs at %1 the speed of fp32, which the timings cannot tell from the required %2. Time it again on a quiet machine.</source>
        <translation>모델의 속도는 fp32의 %1이며, 측정값으로는 기준인 %2와 구별할 수 없습니다. 한가한 컴퓨터에서 다시 측정하십시오.</translation>
    </message>
    <message>
        <source>Limits are set, but nothing was compared. Verify on evaluation data, or remove the limits.</source>
        <translation>기준값이 설정되어 있지만 아무것도 비교하지 않았습니다. 평가 데이터로 검증하거나 기준값을 제거하십시오.</translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct sample(s), which says little about other inputs. Evaluate on a hundred or more.</source>
        <translation>
            <numerusform>판정의 근거가 서로 다른 샘플 %n개뿐이어서 다른 입력에 대해서는 알 수 있는 것이 적습니다. 100개 이상으로 평가하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>Distinct samples</source>
        <translation>서로 다른 샘플</translation>
    </message>
    <message numerus="yes">
        <source>No counterpart in the float model was found for %n tensor(s), beginning with %1. They have no figures of their own.</source>
        <translation>
            <numerusform>%1 등 Tensor %Ln개는 float 모델에서 대응 항목을 찾지 못해 개별 수치가 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No figures are given for %n layer(s), beginning with %1. The values there differ wholly between the models, yet the outputs do not, so the other model probably holds them in another form.</source>
        <translation>
            <numerusform>%1 등 계층 %Ln개는 수치를 표시하지 않습니다. 그곳의 값은 두 모델에서 전혀 다르지만 출력은 그렇지 않으므로, 다른 모델이 값을 다른 형태로 담고 있는 것으로 보입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the values of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>다른 모델은 %1 등 계층 %Ln개의 값을 다른 스케일로 담고 있습니다. 그 스케일에 맞춰 비교하므로 스케일 오류는 출력에서만 드러납니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 model is slower than fp32 on this CPU: %2 against %3.</source>
        <translation>이 CPU에서는 %1 모델이 fp32보다 느립니다: %2 대 %3.</translation>
    </message>
    <message>
        <source>The cleaned-up float model was not timed: %1</source>
        <translation>정리된 float 모델의 시간을 측정하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The minimum score is %1, but this model is judged by %2, in dB.</source>
        <translation>최소 점수가 %1이지만, 이 모델은 dB 단위의 %2(으)로 판정합니다.</translation>
    </message>
    <message>
        <source>The minimum score is %1, but this model is judged by %2, which is at most 1.</source>
        <translation>최소 점수가 %1이지만, 이 모델은 최댓값이 1인 %2(으)로 판정합니다.</translation>
    </message>
    <message>
        <source>Set the minimum score (--min-score) to a number such as %1, or choose another task.</source>
        <translation>최소 점수(--min-score)를 %1 같은 수로 설정하거나 다른 작업을 선택하십시오.</translation>
    </message>
    <message>
        <source>The float model draws noise that cannot be repeated, and differs even from itself. Export it with the noise as an input, or without it.</source>
        <translation>float 모델이 재현할 수 없는 노이즈를 생성하므로 자기 자신과도 결과가 다릅니다. 노이즈를 입력으로 받도록, 또는 노이즈 없이 내보내십시오.</translation>
    </message>
    <message>
        <source>The model has changed since this run.</source>
        <translation>이 실행 이후에 모델이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Quantize it again.</source>
        <translation>다시 양자화하십시오.</translation>
    </message>
    <message>
        <source>The pictures are now prepared otherwise than those that the model was calibrated on.</source>
        <translation>이미지를 모델을 보정할 때와 다른 방식으로 전처리하고 있습니다.</translation>
    </message>
    <message>
        <source>The figures of single layers are from the evaluation data of the first check.</source>
        <translation>계층별 수치는 처음 검증할 때의 평가 데이터에서 얻은 것입니다.</translation>
    </message>
    <message>
        <source>other</source>
        <comment>the second model of a comparison</comment>
        <translation>다른</translation>
    </message>
    <message>
        <source>No measurable difference</source>
        <translation>측정 가능한 차이 없음</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 신뢰구간 %1 ~ %2</translation>
    </message>
    <message>
        <source>%1 to %2 in most rounds</source>
        <translation>대부분의 라운드에서 %1 ~ %2</translation>
    </message>
    <message>
        <source>Part of the speed-up comes from cleaning up the graph, not from quantizing: the float model takes %1 as given and %2 once cleaned up, and the quantized one takes %3.</source>
        <translation>속도 향상의 일부는 양자화가 아니라 그래프 정리에서 나옵니다. float 모델은 원래 상태에서 %1, 정리 후 %2, 양자화 모델은 %3 걸립니다.</translation>
    </message>
    <message>
        <source>The speed-up comes from cleaning up the graph, and quantizing adds no measurable gain: the float model takes %1 as given and %2 once cleaned up, and the quantized one takes %3.</source>
        <translation>속도 향상은 그래프 정리에서 나오며, 양자화로는 측정 가능한 이득이 없습니다. float 모델은 원래 상태에서 %1, 정리 후 %2, 양자화 모델은 %3 걸립니다.</translation>
    </message>
    <message numerus="yes">
        <source>The other model holds the weights of %n layer(s) on another scale, beginning with %1. They are compared on that scale, so an error of scale would show only in the outputs.</source>
        <translation>
            <numerusform>다른 모델은 %1 등 계층 %Ln개의 가중치를 다른 스케일로 담고 있습니다. 그 스케일에 맞춰 비교하므로 스케일 오류는 출력에서만 드러납니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The array “stream” does not divide the %1 frames into streams.</source>
        <translation>“stream” 배열로는 프레임 %1개를 스트림으로 나눌 수 없습니다.</translation>
    </message>
    <message>
        <source>Give it one number or name for each frame, and keep each stream&apos;s frames together.</source>
        <translation>프레임마다 번호나 이름을 하나씩 주고, 같은 스트림의 프레임은 이어서 두십시오.</translation>
    </message>
    <message>
        <source>Samples that are copies of others, and were left out: %1 of %2.</source>
        <translation>다른 샘플과 똑같아 제외한 샘플: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Calibration samples that are also evaluation samples, and were left out of calibration: %1 of %2.</source>
        <translation>평가 샘플이기도 하여 보정에서 제외한 보정 샘플: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>The categories of %1 are COCO&apos;s own. They are numbered in COCO&apos;s order for a model with 80 classes, and by their ids for one with 91.</source>
        <translation>%1의 카테고리는 COCO의 카테고리입니다. 클래스가 80개인 모델에서는 COCO의 순서로, 91개인 모델에서는 id로 번호를 매깁니다.</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered from 0 in the order of their ids, or by the ids themselves if the model has more classes than the highest id.</source>
        <translation>%1의 카테고리는 id 순서대로 0부터 번호를 매기며, 모델의 클래스 수가 가장 큰 id보다 많으면 id를 그대로 씁니다.</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered in the order of COCO&apos;s 80 classes.</source>
        <translation>%1의 카테고리는 COCO의 80개 클래스 순서로 번호를 매깁니다.</translation>
    </message>
    <message>
        <source>The ids of the categories of %1 are taken as the model&apos;s class numbers.</source>
        <translation>%1의 카테고리 id를 모델의 클래스 번호로 봅니다.</translation>
    </message>
    <message>
        <source>The categories of %1 are numbered from 0 in the order of their ids.</source>
        <translation>%1의 카테고리는 id 순서대로 0부터 번호를 매깁니다.</translation>
    </message>
    <message>
        <source>To match them by name, give class names that are spelled as theirs.</source>
        <translation>이름으로 맞추려면 철자가 같은 클래스 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>The categories of %1 are matched to the model&apos;s classes by name.</source>
        <translation>%1의 카테고리를 모델의 클래스에 이름으로 맞췄습니다.</translation>
    </message>
    <message>
        <source>Categories that are none of the model&apos;s classes, and whose objects do not count: %1. The first is “%2”.</source>
        <translation>모델의 클래스에 없어 객체를 제외한 카테고리: %1개. 첫 번째는 “%2”입니다.</translation>
    </message>
    <message>
        <source>It lists boxes, but not the pictures that they are in.</source>
        <translation>박스는 있지만 그 박스가 속한 이미지의 목록이 없습니다.</translation>
    </message>
    <message>
        <source>Give a COCO file with “images”, “annotations” and “categories”.</source>
        <translation>“images”, “annotations”, “categories”가 있는 COCO 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>The category “%1” has no id of its own.</source>
        <translation>“%1” 카테고리에 고유한 id가 없습니다.</translation>
    </message>
    <message>
        <source>The picture %1 has no id of its own.</source>
        <translation>%1 이미지에 고유한 id가 없습니다.</translation>
    </message>
    <message>
        <source>It lists the picture %1 twice.</source>
        <translation>%1 이미지가 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>Annotation %1 has no “image_id”.</source>
        <translation>%1번째 주석에 “image_id”가 없습니다.</translation>
    </message>
    <message>
        <source>Annotation %1 has no “bbox” of four numbers.</source>
        <translation>%1번째 주석에 숫자 네 개로 된 “bbox”가 없습니다.</translation>
    </message>
    <message>
        <source>The “category_id” of annotation %1 is not among the “categories”.</source>
        <translation>%1번째 주석의 “category_id”가 “categories”에 없습니다.</translation>
    </message>
    <message>
        <source>Save the masks with a palette or in grey, with the class number as each pixel&apos;s value and 255 for no label.</source>
        <translation>마스크를 팔레트나 회색조로 저장하고, 각 픽셀 값은 클래스 번호로, 레이블이 없으면 255로 하십시오.</translation>
    </message>
    <message>
        <source>The mask has the value %1, and classes go up to 254.</source>
        <translation>마스크에 %1 값이 있는데, 클래스는 254까지입니다.</translation>
    </message>
    <message>
        <source>The mask has colours but no palette, so their classes are not known.</source>
        <translation>마스크에 색은 있지만 팔레트가 없어 클래스를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The masks are black and white, so black is taken as class 0 and white as class 1.</source>
        <translation>마스크가 흑백이므로 검은색을 클래스 0, 흰색을 클래스 1로 봅니다.</translation>
    </message>
    <message>
        <source>A folder of labels is for pictures, and these samples are none.</source>
        <translation>레이블 폴더는 이미지용인데, 이 샘플은 이미지가 아닙니다.</translation>
    </message>
    <message>
        <source>It has boxes for pictures, and these samples are none.</source>
        <translation>이미지용 박스가 들어 있는데, 이 샘플은 이미지가 아닙니다.</translation>
    </message>
    <message>
        <source>It lists none of the pictures, such as %1.</source>
        <translation>%1 등 어느 이미지도 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It has the boxes of one picture.</source>
        <translation>이미지 한 장의 박스만 들어 있습니다.</translation>
    </message>
    <message>
        <source>Give the folder that holds such a file for each picture.</source>
        <translation>이미지마다 이런 파일이 있는 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>Give the pictures themselves as the data, or leave the labels out.</source>
        <translation>이미지 자체를 데이터로 지정하거나 레이블을 빼십시오.</translation>
    </message>
    <message>
        <source>No .txt or .png file in it is named after one of the pictures, such as %1.</source>
        <translation>%1 등 이미지와 이름이 같은 .txt 또는 .png 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Give the folder with the evaluation pictures&apos; YOLO files or masks, or a COCO file itself.</source>
        <translation>평가 이미지의 YOLO 파일이나 마스크가 있는 폴더, 또는 COCO 파일 자체를 지정하십시오.</translation>
    </message>
    <message>
        <source>Pictures without a label file, which are taken to show no object: %1 of %2.</source>
        <translation>레이블 파일이 없어 객체가 없는 것으로 본 이미지: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>The box on line %1 is not in fractions of the picture.</source>
        <translation>%1행의 박스가 이미지에 대한 비율로 되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Line %1 is not a class number and a box.</source>
        <translation>%1행이 클래스 번호와 박스가 아닙니다.</translation>
    </message>
    <message>
        <source>Write each object as “class x y width height”, with its centre and size from 0 to 1.</source>
        <translation>각 객체를 “클래스 x y 너비 높이”로 쓰고, 중심과 크기는 0~1로 하십시오.</translation>
    </message>
    <message>
        <source>The key “%1” gives sizes that the model does not take.</source>
        <translation>“%1” 키에 따른 크기는 모델이 받지 않습니다.</translation>
    </message>
    <message>
        <source>The input takes integers, so the pixels are not rescaled or normalized.</source>
        <translation>입력이 정수를 받으므로 픽셀의 스케일 조정과 정규화를 하지 않습니다.</translation>
    </message>
    <message>
        <source>State what your application does with --resize (in the window: “Resize”).</source>
        <translation>애플리케이션의 방식을 --resize로 지정하십시오(창에서는 “크기 조정”).</translation>
    </message>
    <message>
        <source>State what your application does with --mean and --std (in the window: “Mean” and “Divide by”).</source>
        <translation>애플리케이션의 방식을 --mean과 --std로 지정하십시오(창에서는 “평균”과 “나눌 값”).</translation>
    </message>
    <message>
        <source>The data has no array for “%1”, so it is all zeros. Save the values that it has in use under that name, in an .npz file with the other arrays.</source>
        <translation>데이터에 “%1”의 배열이 없어 모두 0으로 채웁니다. 실제 사용 시의 값을 그 이름으로 다른 배열과 함께 .npz 파일에 저장하십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s states for these frames take more than the limit of %1 GiB.</source>
        <translation>이 프레임들에 대한 모델의 상태가 한도인 %1 GiB를 넘습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The samples were taken as consecutive frames of %n stream(s), and each model carries its own state from frame to frame: %1.</source>
        <translation>
            <numerusform>샘플을 스트림 %n개의 연속된 프레임으로 보았으며, 각 모델은 자신의 상태를 다음 프레임으로 넘깁니다: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classes that are mostly lost</source>
        <translation>대부분 사라진 클래스</translation>
    </message>
    <message>
        <source>A class that fp32 gives in %1 samples is mostly lost: %2 of it is kept.</source>
        <translation>fp32가 샘플 %1개에서 내놓는 클래스가 대부분 사라져 %2만 유지됩니다.</translation>
    </message>
    <message>
        <source>Class %3, which fp32 gives in %1 samples, is mostly lost: %2 of it is kept.</source>
        <translation>fp32가 샘플 %1개에서 내놓는 클래스 %3이(가) 대부분 사라져 %2만 유지됩니다.</translation>
    </message>
    <message>
        <source>The loss of accuracy has a limit, but there are no labels that fit the model. Give labels for the evaluation data, or remove the limit.</source>
        <translation>정확도 손실에 기준값이 있지만 모델에 맞는 레이블이 없습니다. 평가 데이터의 레이블을 지정하거나 기준값을 제거하십시오.</translation>
    </message>
    <message>
        <source>The float model itself is right on only %1 of the samples, which is little better than guessing. Correct the preprocessing or the labels.</source>
        <translation>float 모델 자체가 샘플의 %1만 맞혀 무작위 추측과 별 차이가 없습니다. 전처리나 레이블을 바로잡으십시오.</translation>
    </message>
    <message>
        <source>The quantized model chooses the same class as fp32 for %1 of the %2 samples.</source>
        <translation>양자화 모델은 샘플 %2개 중 %1에서 fp32와 같은 클래스를 선택합니다.</translation>
    </message>
    <message>
        <source>The quantized model chooses the same class as fp32 in %1 of the %2 decisions.</source>
        <translation>양자화 모델은 결정 %2건 중 %1에서 fp32와 같은 클래스를 선택합니다.</translation>
    </message>
    <message>
        <source>%1 Without near ties it is %2.</source>
        <translation>%1 근소한 차이를 제외하면 %2입니다.</translation>
    </message>
    <message>
        <source>The float model gives every sample the same class, so agreeing with it proves nothing. Evaluate on samples of several classes, prepared as the model expects.</source>
        <translation>float 모델이 모든 샘플에 같은 클래스를 내놓으므로 이와 일치해도 아무것도 입증되지 않습니다. 모델에 맞게 전처리한 여러 클래스의 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>Top-1 agreement has a limit, but no output has classes. Set the limit on the task&apos;s score in its place, or set the task.</source>
        <translation>Top-1 일치율에 기준값이 있지만 클래스가 있는 출력이 없습니다. 대신 작업의 점수에 기준값을 설정하거나 작업을 지정하십시오.</translation>
    </message>
    <message>
        <source>Agreement without near ties</source>
        <translation>근소한 차이를 뺀 일치율</translation>
    </message>
    <message>
        <source>It counts as agreeing where fp32 itself could hardly tell the two classes apart.</source>
        <translation>fp32 자체도 두 클래스를 거의 구별하지 못한 경우는 일치로 셉니다.</translation>
    </message>
    <message>
        <source>The float model finds nothing in these samples. %2</source>
        <translation>float 모델이 이 샘플에서 아무것도 찾지 못합니다. %2</translation>
    </message>
    <message>
        <source>The float model finds something in only %1 of the samples. %2</source>
        <translation>float 모델이 샘플 %1개에서만 무언가를 찾습니다. %2</translation>
    </message>
    <message>
        <source>Evaluate on pictures in which there is something to find, prepared as the model expects.</source>
        <translation>찾을 대상이 있고 모델에 맞게 전처리한 이미지로 평가하십시오.</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 objects that fp32 finds, and adds %3.</source>
        <translation>양자화 모델은 fp32가 찾은 객체 %2개 중 %1를 유지하고 %3개를 새로 찾습니다.</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 places where fp32 sees an object, and adds %3.</source>
        <translation>양자화 모델은 fp32가 객체를 본 위치 %2곳 중 %1를 유지하고 %3곳을 추가합니다.</translation>
    </message>
    <message>
        <source>Objects kept: %1. Lost: %2. New: %3.</source>
        <translation>유지된 객체: %1. 놓침: %2. 새로 찾음: %3.</translation>
    </message>
    <message>
        <source>COCO&apos;s mean average precision at IoUs from 0.5 to 0.95, against the labels.</source>
        <translation>레이블을 기준으로 한, IoU 0.5부터 0.95까지의 COCO 평균 정밀도(mAP)입니다.</translation>
    </message>
    <message>
        <source>Object F1</source>
        <translation>객체 F1</translation>
    </message>
    <message>
        <source>Object F1 is 100% where both models find the same objects, and falls with each that is lost or new. Scores that stay near the threshold do not count.</source>
        <translation>객체 F1은 두 모델이 같은 객체를 찾으면 100%이고, 놓치거나 새로 찾은 객체마다 낮아집니다. 임계값 근처에 머무는 점수는 세지 않습니다.</translation>
    </message>
    <message>
        <source>Objects kept</source>
        <translation>유지된 객체</translation>
    </message>
    <message>
        <source>Objects lost</source>
        <translation>놓친 객체</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>새로 찾은 객체</translation>
    </message>
    <message>
        <source>mAP of fp32</source>
        <translation>fp32의 mAP</translation>
    </message>
    <message>
        <source>mAP of the quantized model</source>
        <translation>양자화 모델의 mAP</translation>
    </message>
    <message>
        <source>mAP against fp32</source>
        <translation>fp32 대비 mAP</translation>
    </message>
    <message>
        <source>COCO&apos;s mean average precision, with the objects that fp32 finds as the labels.</source>
        <translation>fp32가 찾은 객체를 레이블로 삼은 COCO 평균 정밀도(mAP)입니다.</translation>
    </message>
    <message>
        <source>Overlap of the boxes</source>
        <translation>상자의 겹침</translation>
    </message>
    <message>
        <source>The mean IoU of the objects that both models find.</source>
        <translation>두 모델이 모두 찾은 객체의 평균 IoU입니다.</translation>
    </message>
    <message>
        <source>Drift of the scores</source>
        <translation>점수의 변동</translation>
    </message>
    <message>
        <source>How far the score of such an object moves, on average.</source>
        <translation>그런 객체의 점수가 평균적으로 움직이는 정도입니다.</translation>
    </message>
    <message>
        <source>SQNR of the keypoints</source>
        <translation>키포인트의 SQNR</translation>
    </message>
    <message>
        <source>At 20 dB a keypoint moves by 3% of its object&apos;s size.</source>
        <translation>20 dB에서 키포인트는 객체 크기의 3%만큼 움직입니다.</translation>
    </message>
    <message>
        <source>SQNR of the objects&apos; other values</source>
        <translation>객체의 기타 값의 SQNR</translation>
    </message>
    <message>
        <source>Masks and the like, for the objects that both models find.</source>
        <translation>두 모델이 모두 찾은 객체의 마스크 등입니다.</translation>
    </message>
    <message>
        <source>The quantized model finds on average %1 of the %2 nearest neighbours that fp32 finds for each of %3 samples.</source>
        <translation>양자화 모델은 샘플 %3개 각각에 대해 fp32가 찾은 최근접 이웃 %2개 중 평균 %1를 찾습니다.</translation>
    </message>
    <message>
        <source>Keeps %1 of its %2 nearest neighbours.</source>
        <translation>최근접 이웃 %2개 중 %1개를 유지합니다.</translation>
    </message>
    <message>
        <source>Neighbour overlap</source>
        <translation>이웃 일치율</translation>
    </message>
    <message>
        <source>Neighbour overlap is the share of each sample&apos;s ten most similar samples that both models find. Near ties for the tenth place do not count.</source>
        <translation>이웃 일치율은 각 샘플과 가장 비슷한 샘플 10개 중 두 모델이 모두 찾는 비율입니다. 10위를 다투는 근소한 차이는 세지 않습니다.</translation>
    </message>
    <message>
        <source>Cosine of the embeddings</source>
        <translation>임베딩의 코사인</translation>
    </message>
    <message>
        <source>It is 1 where both models&apos; vectors point the same way, after pooling.</source>
        <translation>풀링한 뒤 두 모델의 벡터가 같은 방향을 가리키면 1입니다.</translation>
    </message>
    <message>
        <source>PSNR %1.</source>
        <translation>PSNR %1.</translation>
    </message>
    <message>
        <source>The float model&apos;s pictures are blank. Evaluate on real pictures, prepared as the model expects.</source>
        <translation>float 모델의 이미지가 비어 있습니다. 모델에 맞게 전처리한 실제 이미지로 평가하십시오.</translation>
    </message>
    <message>
        <source>The quantized model&apos;s pictures are the same as those of fp32.</source>
        <translation>양자화 모델의 이미지는 fp32의 이미지와 같습니다.</translation>
    </message>
    <message>
        <source>The quantized model&apos;s pictures have a PSNR of %1 against those of fp32.</source>
        <translation>양자화 모델의 이미지는 fp32의 이미지 대비 PSNR이 %1입니다.</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>PSNR sets the range of fp32&apos;s pictures against the typical error of a pixel. Higher is better: at 40 dB the error is a hundredth of the range.</source>
        <translation>PSNR은 fp32 이미지의 값 범위를 픽셀의 일반적인 오차와 비교합니다. 높을수록 좋으며, 40 dB에서 오차는 범위의 100분의 1입니다.</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>SSIM is 1 where both pictures have the same local structure.</source>
        <translation>SSIM은 두 이미지의 국소 구조가 같으면 1입니다.</translation>
    </message>
    <message>
        <source>Labels lost: %1. Labels gained: %2.</source>
        <translation>사라진 레이블: %1. 추가된 레이블: %2.</translation>
    </message>
    <message>
        <source>The float model has every label on, or every label off, in all samples. Evaluate on samples of both kinds, prepared as the model expects.</source>
        <translation>float 모델이 모든 샘플에서 레이블을 전부 켜거나 전부 끕니다. 모델에 맞게 전처리한 두 종류의 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 labels that fp32 turns on, and adds %3.</source>
        <translation>양자화 모델은 fp32가 켠 레이블 %2개 중 %1를 유지하고 %3개를 추가합니다.</translation>
    </message>
    <message>
        <source>Label F1</source>
        <translation>레이블 F1</translation>
    </message>
    <message>
        <source>Label F1 is 100% where both models turn the same labels on, and falls with each label that is lost or gained. Scores that stay near 0.5 do not count.</source>
        <translation>레이블 F1은 두 모델이 같은 레이블을 켜면 100%이고, 사라지거나 추가된 레이블마다 낮아집니다. 0.5 근처에 머무는 점수는 세지 않습니다.</translation>
    </message>
    <message>
        <source>The quantized model keeps the order of %1 of the %2 pairs that fp32 ranks.</source>
        <translation>양자화 모델은 fp32가 순위를 매긴 %2쌍 중 %1의 순서를 유지합니다.</translation>
    </message>
    <message>
        <source>Swaps places with %1 of the %2 others.</source>
        <translation>다른 %2개 중 %1개와 순위가 바뀝니다.</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau</source>
        <translation>켄달의 타우</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau is 1 where both models put every pair of samples in the same order, and 0.95 where one pair in forty is swapped. Near ties do not count.</source>
        <translation>켄달의 타우는 두 모델이 모든 샘플 쌍을 같은 순서로 놓으면 1이고, 40쌍 중 한 쌍이 뒤바뀌면 0.95입니다. 근소한 차이는 세지 않습니다.</translation>
    </message>
    <message>
        <source>The quantized model&apos;s values are the same as those of fp32.</source>
        <translation>양자화 모델의 값은 fp32의 값과 같습니다.</translation>
    </message>
    <message>
        <source>The quantized model&apos;s error is up to %1 of how much fp32&apos;s values vary, in the output “%2”.</source>
        <translation>출력 “%2”에서 양자화 모델의 오차는 fp32 값이 변하는 폭의 최대 %1입니다.</translation>
    </message>
    <message>
        <source>SQNR about the mean</source>
        <translation>평균을 뺀 SQNR</translation>
    </message>
    <message>
        <source>It sets how much fp32&apos;s values vary against the error, in the worst channels. At 20 dB the error is a tenth of that variation, and at 40 dB a hundredth.</source>
        <translation>가장 나쁜 채널에서 fp32 값이 변하는 폭을 오차와 비교합니다. 오차는 20 dB에서 그 폭의 10분의 1, 40 dB에서 100분의 1입니다.</translation>
    </message>
    <message>
        <source>%1 (output “%2”)</source>
        <translation>%1(출력 “%2”)</translation>
    </message>
    <message>
        <source>%1 is %2, below the required %3.</source>
        <translation>%1: %2(으)로, 기준인 %3보다 낮습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. About %6 samples would settle it.</source>
        <translation>%1: %2이지만 샘플 %3개로는 실제 값이 %4까지 낮아 기준인 %5에 못 미칠 수 있습니다. 샘플이 약 %6개면 판정할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. No number of samples settles a figure so close to its limit, so move the limit.</source>
        <translation>%1: %2이지만 샘플 %3개로는 실제 값이 %4까지 낮아 기준인 %5에 못 미칠 수 있습니다. 기준값에 이만큼 가까우면 샘플을 늘려도 판정할 수 없으니 기준값을 조정하십시오.</translation>
    </message>
    <message>
        <source>%1 could not be measured on these outputs. Choose the task that the model does.</source>
        <translation>이 출력으로는 %1을(를) 측정할 수 없습니다. 모델이 하는 작업을 선택하십시오.</translation>
    </message>
    <message>
        <source>Mean IoU %1. Pixels that differ: %2.</source>
        <translation>평균 IoU %1. 달라진 픽셀: %2.</translation>
    </message>
    <message>
        <source>The quantized model&apos;s masks overlap those of fp32 by %1, as a mean IoU over %2 classes.</source>
        <translation>양자화 모델의 마스크는 클래스 %2개의 평균 IoU로 fp32의 마스크와 %1 겹칩니다.</translation>
    </message>
    <message>
        <source>The float model gives every pixel the same class. Evaluate on pictures in which there is something to find, prepared as the model expects.</source>
        <translation>float 모델이 모든 픽셀에 같은 클래스를 내놓습니다. 찾을 대상이 있고 모델에 맞게 전처리한 이미지로 평가하십시오.</translation>
    </message>
    <message>
        <source>The mean IoU of the classes, against the label masks.</source>
        <translation>레이블 마스크를 기준으로 한 클래스들의 평균 IoU입니다.</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>평균 IoU</translation>
    </message>
    <message>
        <source>IoU is the area that both models give a class, over the area that either does. Each class counts alike in the mean, and near ties do not count.</source>
        <translation>IoU는 두 모델이 모두 어떤 클래스로 본 넓이를 어느 한쪽이라도 그렇게 본 넓이로 나눈 값입니다. 평균에서 모든 클래스의 비중은 같고, 근소한 차이는 세지 않습니다.</translation>
    </message>
    <message>
        <source>IoU of fp32</source>
        <translation>fp32의 IoU</translation>
    </message>
    <message>
        <source>IoU of the quantized model</source>
        <translation>양자화 모델의 IoU</translation>
    </message>
    <message>
        <source>Matched entries of “%1”</source>
        <translation>“%1”에서 짝을 찾은 항목</translation>
    </message>
    <message>
        <source>Only %1 of the entries in the output “%2” have a match in the other model.</source>
        <translation>출력 “%2”의 항목 중 %1만 다른 모델에 짝이 있습니다.</translation>
    </message>
    <message>
        <source>SQNR has a limit, but no output holds scores or values. Remove the limit.</source>
        <translation>SQNR에 기준값이 있지만 점수나 값을 담은 출력이 없습니다. 기준값을 제거하십시오.</translation>
    </message>
    <message>
        <source>The output “%1” has an SQNR of %2, below the required %3.</source>
        <translation>출력 “%1”의 SQNR이 %2(으)로, 기준인 %3보다 낮습니다.</translation>
    </message>
    <message>
        <source>The float model gives every token the same tag. Evaluate on samples in which there is something to tag.</source>
        <translation>float 모델이 모든 토큰에 같은 태그를 붙입니다. 태그를 붙일 대상이 있는 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>The quantized model keeps %1 of the %2 tags that fp32 gives other than its commonest, and adds %3.</source>
        <translation>양자화 모델은 가장 흔한 태그를 빼고 fp32가 붙인 태그 %2개 중 %1를 유지하고 %3개를 추가합니다.</translation>
    </message>
    <message>
        <source>Tags that differ: %1 of %2.</source>
        <translation>달라진 태그: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>태그 F1</translation>
    </message>
    <message>
        <source>Tag F1 is 100% where both models tag alike. The commonest tag, which stands for nothing, is left out, and so are near ties.</source>
        <translation>태그 F1은 두 모델이 태그를 똑같이 붙이면 100%입니다. ‘해당 없음’을 뜻하는 가장 흔한 태그와 근소한 차이는 제외합니다.</translation>
    </message>
    <message>
        <source>%1 against the labels is only %2, which is no better than guessing. Correct the preprocessing or the labels.</source>
        <translation>레이블 기준 %1이(가) %2에 불과해 무작위 추측보다 나을 것이 없습니다. 전처리나 레이블을 바로잡으십시오.</translation>
    </message>
    <message>
        <source>The float model at work</source>
        <translation>float 모델의 동작</translation>
    </message>
    <message>
        <source>varied answers</source>
        <translation>다양한 답</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>너무 적음</translation>
    </message>
    <message>
        <source>%1 If the model does another task, set that.</source>
        <translation>%1 모델이 다른 작업을 한다면 그 작업을 지정하십시오.</translation>
    </message>
    <message>
        <source>The float model gives every sample the same answer. Evaluate on varied samples, prepared as the model expects.</source>
        <translation>float 모델이 모든 샘플에 같은 답을 내놓습니다. 모델에 맞게 전처리한 다양한 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>정규 표현식</translation>
    </message>
    <message>
        <source>There is no layout “%1”.</source>
        <translation>“%1” 레이아웃이 없습니다.</translation>
    </message>
    <message>
        <source>The output “%1” holds the chosen classes.</source>
        <translation>출력 “%1”에 선택된 클래스가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The output “%1” looks like one mask.</source>
        <translation>출력 “%1”이(가) 마스크 하나로 보입니다.</translation>
    </message>
    <message>
        <source>The output “%1” resembles the input picture.</source>
        <translation>출력 “%1”이(가) 입력 이미지와 닮았습니다.</translation>
    </message>
    <message>
        <source>The output “%1” is named as a picture.</source>
        <translation>출력 “%1”의 이름이 이미지를 가리킵니다.</translation>
    </message>
    <message>
        <source>The output “%1” holds probabilities that sum to one.</source>
        <translation>출력 “%1”에 합이 1인 확률이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Each score in the output “%1” stands by itself, between 0 and 1.</source>
        <translation>출력 “%1”의 각 점수는 0과 1 사이의 독립된 값입니다.</translation>
    </message>
    <message>
        <source>The output “%1” is named as scores of classes.</source>
        <translation>출력 “%1”의 이름이 클래스 점수를 가리킵니다.</translation>
    </message>
    <message>
        <source>The output “%1” has one score for each class of the labels.</source>
        <translation>출력 “%1”에 레이블의 클래스마다 점수가 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>In the output “%1” one score stands out, as those of classes do.</source>
        <translation>출력 “%1”에서는 클래스 점수처럼 점수 하나가 두드러집니다.</translation>
    </message>
    <message>
        <source>The output “%1” is shaped like scores of classes, so its values are checked too.</source>
        <translation>출력 “%1”의 shape가 클래스 점수와 비슷할 뿐이므로 값도 함께 검사합니다.</translation>
    </message>
    <message>
        <source>The output “%1” is named as an embedding.</source>
        <translation>출력 “%1”의 이름이 임베딩을 가리킵니다.</translation>
    </message>
    <message>
        <source>The output “%1” is a vector of length one.</source>
        <translation>출력 “%1”은(는) 길이가 1인 벡터입니다.</translation>
    </message>
    <message>
        <source>The output “%1” is shaped like an embedding, so its values are checked too.</source>
        <translation>출력 “%1”의 shape가 임베딩과 비슷할 뿐이므로 값도 함께 검사합니다.</translation>
    </message>
    <message>
        <source>The output “%1” has one logit for the two classes of the labels.</source>
        <translation>출력 “%1”에 레이블의 두 클래스를 가르는 로짓이 하나 있습니다.</translation>
    </message>
    <message>
        <source>The output “%1” gives one score for a text, so its values are checked too.</source>
        <translation>출력 “%1”은(는) 텍스트마다 점수 하나를 내놓으므로 값도 함께 검사합니다.</translation>
    </message>
    <message>
        <source>You set the class axis of %1.</source>
        <translation>%1의 클래스 축을 직접 설정했습니다.</translation>
    </message>
    <message>
        <source>Nothing says what the output “%1” is for, so its values are compared.</source>
        <translation>출력 “%1”의 용도를 알 수 없어 값을 비교합니다.</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives its task as “%1”.</source>
        <translation>모델의 메타데이터에 작업이 “%1”(으)로 적혀 있습니다.</translation>
    </message>
    <message>
        <source>config.json describes the model as %1.</source>
        <translation>config.json에 모델이 %1(으)로 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The files of a Sentence Transformers model lie beside it.</source>
        <translation>모델 옆에 Sentence Transformers 모델의 파일이 있습니다.</translation>
    </message>
    <message>
        <source>You chose this task.</source>
        <translation>이 작업을 직접 선택했습니다.</translation>
    </message>
    <message>
        <source>The task is set to %1, but no output of the model suits it.</source>
        <translation>작업이 %1(으)로 설정되어 있지만 모델에 이에 맞는 출력이 없습니다.</translation>
    </message>
    <message>
        <source>Choose another task, or let it be found from the model.</source>
        <translation>다른 작업을 선택하거나 모델에서 자동으로 찾게 하십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s outputs do not fit the layout “%1”.</source>
        <translation>모델의 출력이 “%1” 레이아웃에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Check the layout&apos;s outputs, fields and units, or let it be found from the model.</source>
        <translation>레이아웃의 출력, 필드, 단위를 확인하거나 모델에서 자동으로 찾게 하십시오.</translation>
    </message>
    <message>
        <source>%1 Objects count from a score of %2, after NMS at an IoU of %3.</source>
        <translation>%1 IoU %3의 NMS를 거친 뒤 점수가 %2 이상인 객체를 셉니다.</translation>
    </message>
    <message>
        <source>%1 Objects count from a score of %2.</source>
        <translation>%1 점수가 %2 이상인 객체를 셉니다.</translation>
    </message>
    <message>
        <source>No layout fits its outputs, so their scores are matched place by place.</source>
        <translation>출력에 맞는 레이아웃이 없어 점수를 위치별로 대조합니다.</translation>
    </message>
    <message>
        <source>The outputs hold boxes with scores.</source>
        <translation>출력에 점수가 붙은 상자가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The output “%1” is NaN or infinite in only one of the models (values affected: %2).</source>
        <translation>출력 “%1”이(가) 한쪽 모델에서만 NaN이거나 무한대입니다(해당 값: %2개).</translation>
    </message>
    <message>
        <source>In the output “%1”, channels that vary in fp32 have become constant (channels affected: %2).</source>
        <translation>출력 “%1”에서 fp32에서는 변하던 채널이 상수가 되었습니다(해당 채널: %2개).</translation>
    </message>
    <message>
        <source>The output “%1” has another shape than in fp32 (samples affected: %2).</source>
        <translation>출력 “%1”의 shape가 fp32와 다릅니다(해당 샘플: %2개).</translation>
    </message>
    <message>
        <source>No output held any numbers to compare. Evaluate on samples for which the model gives some.</source>
        <translation>비교할 숫자가 담긴 출력이 없었습니다. 모델이 값을 내놓는 샘플로 평가하십시오.</translation>
    </message>
    <message>
        <source>Min/max</source>
        <translation>최소/최대</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>백분위수</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>엔트로피</translation>
    </message>
    <message>
        <source>Least error (MSE)</source>
        <translation>최소 오차 (MSE)</translation>
    </message>
    <message>
        <source>keep in float</source>
        <translation>float로 유지</translation>
    </message>
    <message>
        <source>always quantize</source>
        <translation>항상 양자화</translation>
    </message>
    <message>
        <source>never dynamic</source>
        <translation>동적 사용 안 함</translation>
    </message>
    <message>
        <source>percentile %1</source>
        <translation>백분위수 %1</translation>
    </message>
    <message>
        <source>range %1 to %2</source>
        <translation>범위 %1 ~ %2</translation>
    </message>
    <message>
        <source>per channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>per tensor</source>
        <translation>Tensor별</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1비트</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>활성값 %1</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>가중치 %1</translation>
    </message>
    <message>
        <source>scale ≥ %1</source>
        <translation>스케일 ≥ %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>There is no evaluation data to check on.</source>
        <translation>검증에 쓸 평가 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>Choose some evaluation data.</source>
        <translation>평가 데이터를 선택하십시오.</translation>
    </message>
    <message>
        <source>The model draws random noise. Here both models were given the same noise in every run, but the saved model still draws its own.</source>
        <translation>이 모델은 무작위 노이즈를 생성합니다. 여기서는 매 실행마다 두 모델에 같은 노이즈를 주었지만, 저장된 모델은 여전히 스스로 노이즈를 생성합니다.</translation>
    </message>
    <message>
        <source>Object detection</source>
        <translation>객체 검출</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>세그멘테이션</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>태깅</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>분류</translation>
    </message>
    <message>
        <source>Multi-label classification</source>
        <translation>다중 레이블 분류</translation>
    </message>
    <message>
        <source>Image to image</source>
        <translation>이미지 변환</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위 매기기</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>회귀</translation>
    </message>
    <message>
        <source>Uses 16-bit activations: in 8 bits it caused %1 of the output error.</source>
        <translation>16비트 활성값 사용: 8비트에서는 출력 오차의 %1를 일으켰습니다.</translation>
    </message>
    <message>
        <source>Finds its input&apos;s range at run time: with a fixed range it caused %1 of the output error.</source>
        <translation>입력 범위를 실행 시 계산: 범위를 고정하면 출력 오차의 %1를 일으켰습니다.</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because it shares a value with a sensitive layer.</source>
        <translation>민감한 계층과 값을 공유하므로 16비트 활성값을 사용합니다.</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>다시 검증하는 중</translation>
    </message>
    <message>
        <source>Time in the result</source>
        <translation>결과 모델의 시간</translation>
    </message>
    <message>
        <source>%1 against fp32</source>
        <translation>fp32 대비 %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>유지됨</translation>
    </message>
    <message>
        <source>Lost: only fp32 finds it</source>
        <translation>사라짐: fp32만 찾음</translation>
    </message>
    <message>
        <source>New: only %1 finds it</source>
        <translation>새로 생김: %1만 찾음</translation>
    </message>
    <message>
        <source>Where a lost one was</source>
        <translation>사라진 객체의 위치</translation>
    </message>
    <message>
        <source>Difference, amplified %1×</source>
        <translation>차이(%1배 증폭)</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>사라짐</translation>
    </message>
    <message>
        <source>gained</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>off by %1</source>
        <translation>오차 %1</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>이 항목</translation>
    </message>
    <message>
        <source>new</source>
        <translation>새 항목</translation>
    </message>
    <message>
        <source>Confidence: %1</source>
        <translation>확신도: %1</translation>
    </message>
    <message>
        <source>Right: it is the label.</source>
        <translation>정답: 레이블과 같습니다.</translation>
    </message>
    <message>
        <source>Wrong: the label is %1.</source>
        <translation>오답: 레이블은 %1입니다.</translation>
    </message>
    <message>
        <source>The bundle keeps no pictures.</source>
        <translation>이 번들에는 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>Pixels that differ</source>
        <translation>서로 다른 픽셀</translation>
    </message>
    <message>
        <source>The tags differ</source>
        <translation>태그가 다름</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>태그 있음</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>The worst %1 of %2 channels</source>
        <translation>채널 %2개 중 하위 %1개</translation>
    </message>
    <message>
        <source>Each tag</source>
        <translation>태그별</translation>
    </message>
    <message>
        <source>The worst %1 of %2 tags</source>
        <translation>태그 %2개 중 하위 %1개</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>레이블별</translation>
    </message>
    <message>
        <source>The worst %1 of %2 labels</source>
        <translation>레이블 %2개 중 하위 %1개</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>클래스별</translation>
    </message>
    <message>
        <source>The worst %1 of %2 classes</source>
        <translation>클래스 %2개 중 하위 %1개</translation>
    </message>
    <message>
        <source>Each object&apos;s score</source>
        <translation>객체별 점수</translation>
    </message>
    <message>
        <source>Score in %1</source>
        <translation>%1의 점수</translation>
    </message>
    <message>
        <source>Each label&apos;s score</source>
        <translation>레이블별 점수</translation>
    </message>
    <message>
        <source>Confidence in the first choice</source>
        <translation>1순위의 확신도</translation>
    </message>
    <message>
        <source>Confidence of %1</source>
        <translation>%1의 확신도</translation>
    </message>
    <message>
        <source>The scores that are ranked</source>
        <translation>순위를 매기는 점수</translation>
    </message>
    <message>
        <source>Similarity of neighbours</source>
        <translation>이웃의 유사도</translation>
    </message>
    <message>
        <source>Cosine in %1</source>
        <translation>%1의 코사인</translation>
    </message>
    <message>
        <source>Values of some pixels</source>
        <translation>일부 픽셀의 값</translation>
    </message>
    <message>
        <source>Value in %1</source>
        <translation>%1의 값</translation>
    </message>
    <message>
        <source>Output values</source>
        <translation>출력값</translation>
    </message>
    <message>
        <source>This task has no figure for each class.</source>
        <translation>이 작업에는 클래스별 수치가 없습니다.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>%1: %2 in fp32, %3 in %4</source>
        <translation>%1: fp32에서 %2, %4에서 %3</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>기준값</translation>
    </message>
    <message>
        <source>This result holds no scores.</source>
        <translation>이 결과에는 점수가 없습니다.</translation>
    </message>
    <message>
        <source>Detector layout: %1.</source>
        <translation>검출기 레이아웃: %1.</translation>
    </message>
    <message>
        <source>A single value</source>
        <translation>단일 값</translation>
    </message>
    <message>
        <source>A picture: %1</source>
        <translation>이미지: %1</translation>
    </message>
    <message>
        <source>Token numbers from the model&apos;s tokenizer</source>
        <translation>모델의 토크나이저가 만든 토큰 번호</translation>
    </message>
    <message>
        <source>1 where there is data, and 0 for padding</source>
        <translation>데이터가 있는 곳은 1, 패딩은 0</translation>
    </message>
    <message>
        <source>It may be left out.</source>
        <translation>생략할 수 있습니다.</translation>
    </message>
    <message>
        <source>Boxes and their scores</source>
        <translation>박스와 점수</translation>
    </message>
    <message>
        <source>A mask</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>A score for each label</source>
        <translation>레이블별 점수</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Scores to sort by</source>
        <translation>정렬에 쓰는 점수</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>임베딩</translation>
    </message>
    <message>
        <source>Scores of %1 classes along axis %2, counted from 0</source>
        <translation>축 %2(0부터 셈)에 놓인 클래스 %1개의 점수</translation>
    </message>
    <message>
        <source>The chosen classes</source>
        <translation>선택된 클래스</translation>
    </message>
    <message>
        <source>%1 in the first sample</source>
        <translation>첫 샘플에서는 %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>shape</translation>
    </message>
    <message>
        <source>and %1 more like it, up to %2</source>
        <translation>외 %2까지 같은 형태 %1개</translation>
    </message>
    <message>
        <source>This preprocessing is not confirmed. Check it against the model&apos;s source before you use it.</source>
        <translation>이 전처리는 확인되지 않았습니다. 사용하기 전에 모델의 출처와 대조하십시오.</translation>
    </message>
    <message>
        <source>A picture&apos;s values run from 0 to 255. Subtract the mean, and then divide by the deviation.</source>
        <translation>이미지의 값은 0에서 255 사이입니다. 평균을 뺀 다음 표준편차로 나누십시오.</translation>
    </message>
    <message>
        <source>The boxes and scores were read in the layout “%1”.</source>
        <translation>박스와 점수는 “%1” 레이아웃으로 읽었습니다.</translation>
    </message>
    <message>
        <source>What the outputs hold is a guess from their shapes.</source>
        <translation>출력의 내용은 shape에서 추측한 것입니다.</translation>
    </message>
    <message>
        <source>The runtime must support these opsets: %1.</source>
        <translation>런타임이 다음 opset을 지원해야 합니다: %1.</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>입력과 출력</translation>
    </message>
    <message>
        <source>This bundle is from an earlier release, which kept only part of these facts.</source>
        <translation>이 번들은 이전 릴리스에서 만든 것이어서 이 정보의 일부만 들어 있습니다.</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>받는 값</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>담긴 값</translation>
    </message>
    <message>
        <source>Error in each output</source>
        <translation>출력별 오차</translation>
    </message>
    <message>
        <source>These are the %1 with the lowest SQNR, of %2 outputs.</source>
        <translation>출력 %2개 중 SQNR이 가장 낮은 %1개입니다.</translation>
    </message>
    <message>
        <source>fp32, cleaned up</source>
        <translation>fp32 (그래프 정리 후)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1. The sentence is that of the first.</source>
        <translation>%1. 위 문장은 첫 번째 노드의 것입니다.</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>그 밖의 이유</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>Other model</source>
        <translation>다른 모델</translation>
    </message>
    <message>
        <source>The bundle&apos;s recipe.json holds every setting.</source>
        <translation>모든 설정은 번들의 recipe.json에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Findings like these that are left out: %1. %2</source>
        <translation>비슷한 항목 %1개는 생략했습니다. %2</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>켠 항목</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>끈 항목</translation>
    </message>
    <message>
        <source>Search time (s)</source>
        <translation>탐색 시간 (초)</translation>
    </message>
    <message>
        <source>For all nodes</source>
        <translation>모든 노드에 적용</translation>
    </message>
    <message>
        <source>Rules for operators: %1</source>
        <translation>연산자 규칙: %1개</translation>
    </message>
    <message>
        <source>Rules for scopes: %1</source>
        <translation>스코프 규칙: %1개</translation>
    </message>
    <message>
        <source>Rules for name patterns: %1</source>
        <translation>이름 패턴 규칙: %1개</translation>
    </message>
    <message>
        <source>Rules for nodes: %1</source>
        <translation>노드 규칙: %1개</translation>
    </message>
    <message>
        <source>%1 (from the search)</source>
        <translation>%1 (탐색 결과)</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>그 밖의 규칙</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>입력 shape</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>레이블 열</translation>
    </message>
    <message>
        <source>By number: 2 before 10</source>
        <translation>숫자 순: 2 다음에 10</translation>
    </message>
    <message>
        <source>By character: 10 before 2</source>
        <translation>문자 순: 10 다음에 2</translation>
    </message>
    <message>
        <source>Order of the labelled files</source>
        <translation>레이블에 대응하는 파일 순서</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>클래스 이름</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>텍스트 열</translation>
    </message>
    <message>
        <source>Most tokens of a text</source>
        <translation>텍스트당 최대 토큰 수</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>Detector&apos;s layout</source>
        <translation>검출기 레이아웃</translation>
    </message>
    <message>
        <source>Class axes</source>
        <translation>클래스 축</translation>
    </message>
    <message>
        <source>As in the checks on page one</source>
        <translation>첫 페이지의 검증 항목 참조</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Share held out for evaluation</source>
        <translation>평가용으로 떼어 둔 비율</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Kept in the bundle</source>
        <translation>번들에 보관한 항목</translation>
    </message>
    <message>
        <source>The names and pictures of the worst samples</source>
        <translation>차이가 가장 큰 샘플의 이름과 이미지</translation>
    </message>
    <message>
        <source>Operator libraries</source>
        <translation>연산자 라이브러리</translation>
    </message>
    <message>
        <source>Settings that differ from the defaults</source>
        <translation>기본값과 다른 설정</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>측정 안 함</translation>
    </message>
    <message>
        <source>Required: %1  ·  %2</source>
        <translation>기준: %1  ·  %2</translation>
    </message>
    <message>
        <source>%1 an inference; fp32: %2</source>
        <translation>추론당 %1, fp32: %2</translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>%1의 정확도</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 신뢰구간</translation>
    </message>
    <message>
        <source>Other figures</source>
        <translation>그 밖의 수치</translation>
    </message>
    <message>
        <source>Near ties, which any noise can tip, are set aside in: %1. Counting them as differences changes none of these figures.</source>
        <translation>작은 잡음에도 뒤집히는 근소한 차이는 다음 수치에서 제외했습니다: %1. 이를 차이로 세어도 수치는 달라지지 않습니다.</translation>
    </message>
    <message>
        <source>Near ties, which any noise can tip, are set aside in: %1. Counting them as differences gives %2.</source>
        <translation>작은 잡음에도 뒤집히는 근소한 차이는 다음 수치에서 제외했습니다: %1. 이를 차이로 세면 %2입니다.</translation>
    </message>
    <message>
        <source>The saved file and the original float (fp32) model were given the same samples in ONNX Runtime, and their outputs were compared. An interval says where the figure for all data of this kind probably lies.</source>
        <translation>저장된 파일과 원본 float(fp32) 모델에 ONNX Runtime에서 같은 샘플을 넣고 출력을 비교했습니다. 신뢰구간은 같은 종류의 데이터 전체에서 그 수치가 있을 법한 범위입니다.</translation>
    </message>
    <message>
        <source>Why it is not settled, and the step that settles it:</source>
        <translation>결론이 나지 않은 이유와 결론을 내는 방법:</translation>
    </message>
    <message>
        <source>Task: %1. %2</source>
        <translation>작업: %1. %2</translation>
    </message>
    <message>
        <source>The tables and the findings go on overleaf.</source>
        <translation>표와 발견 사항은 다음 페이지에 이어집니다.</translation>
    </message>
    <message>
        <source>The task in detail</source>
        <translation>작업 상세</translation>
    </message>
    <message>
        <source>The bars begin with the worst, and a figure of 0 has none. A number in brackets says how often fp32 gives that class; the fewer, the less its bar says.</source>
        <translation>막대는 가장 나쁜 것부터 표시하며, 값이 0이면 막대가 없습니다. 괄호 안의 숫자는 fp32가 그 클래스를 낸 횟수이며, 적을수록 막대의 의미도 작습니다.</translation>
    </message>
    <message>
        <source>Each dot is one score or value, as both models give it. On the diagonal they agree.</source>
        <translation>각 점은 하나의 점수 또는 값을 두 모델이 낸 대로 나타냅니다. 대각선 위에서는 두 모델이 일치합니다.</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>차이가 가장 큰 샘플</translation>
    </message>
    <message>
        <source>The models differ on %1 of the %2 samples. These differ most.</source>
        <translation>샘플 %2개 중 %1개에서 두 모델의 결과가 다릅니다. 차이가 가장 큰 샘플은 다음과 같습니다.</translation>
    </message>
    <message>
        <source>The models differ on %1 of the %2 samples. They are left out of this report, since they may be private.</source>
        <translation>샘플 %2개 중 %1개에서 두 모델의 결과가 다릅니다. 비공개 데이터일 수 있어 이 보고서에는 싣지 않았습니다.</translation>
    </message>
    <message>
        <source>The largest difference between a value of fp32 and the other model&apos;s.</source>
        <translation>fp32의 값과 다른 모델의 값 사이의 가장 큰 차이입니다.</translation>
    </message>
    <message>
        <source>The average difference between the two models&apos; values.</source>
        <translation>두 모델의 값 사이의 평균 차이입니다.</translation>
    </message>
    <message>
        <source>meets the target, without a safe margin</source>
        <translation>목표는 충족하지만 안전 여유가 없음</translation>
    </message>
    <message>
        <source>The truth for each evaluation sample: a table of classes, a COCO file, or a folder of YOLO labels or of masks.</source>
        <translation>각 평가 샘플의 정답: 클래스 표, COCO 파일, 또는 YOLO 레이블이나 마스크가 든 폴더.</translation>
    </message>
    <message>
        <source>What the model is judged by. By default it is found from the model.</source>
        <translation>모델을 판정할 작업입니다. 기본적으로 모델에서 찾습니다.</translation>
    </message>
    <message>
        <source>How a detector&apos;s outputs are read: a layout file, or one of %1. By default it is found from the outputs.</source>
        <translation>검출기의 출력을 읽는 방법: 레이아웃 파일 또는 %1 중 하나. 기본적으로 출력에서 찾습니다.</translation>
    </message>
    <message>
        <source>The main figure of the model&apos;s task, as a share or in dB. Each task has a default.</source>
        <translation>모델 작업의 주요 수치로, 비율 또는 dB입니다. 작업마다 기본값이 있습니다.</translation>
    </message>
    <message>
        <source>Top-1 agreement with the float model, 0..1, near ties included.</source>
        <translation>float 모델과의 Top-1 일치율(0..1)이며 근소한 차이도 셉니다.</translation>
    </message>
    <message>
        <source>Signal-to-noise ratio of every output.</source>
        <translation>모든 출력의 신호 대 잡음비.</translation>
    </message>
    <message>
        <source>Loss of top-1 accuracy, mAP or IoU, 0..1. It needs labels.</source>
        <translation>Top-1 정확도, mAP 또는 IoU의 손실(0..1). 레이블이 필요합니다.</translation>
    </message>
    <message>
        <source>Show the worst samples in the report, from both models. They may be private.</source>
        <translation>차이가 가장 큰 샘플을 두 모델의 결과와 함께 보고서에 싣습니다. 비공개 데이터일 수 있습니다.</translation>
    </message>
    <message>
        <source>Channel %1 is off by %2.</source>
        <translation>채널 %1이(가) %2만큼 어긋납니다.</translation>
    </message>
    <message>
        <source>The model was calibrated on %1 samples. With this evaluation data its recipe calibrates on %2, and so makes a slightly different one.</source>
        <translation>이 모델은 샘플 %1개로 보정했습니다. 이 평가 데이터를 쓰면 레시피가 %2개로 보정하므로 조금 다른 모델이 만들어집니다.</translation>
    </message>
    <message>
        <source>Give calibration data, so that a search can find the layers that need more precision.</source>
        <translation>더 높은 정밀도가 필요한 계층을 탐색으로 찾을 수 있도록 보정 데이터를 지정하십시오.</translation>
    </message>
    <message>
        <source>The model was made for other limits. Quantize again, so that the search aims at these.</source>
        <translation>이 모델은 다른 한계값에 맞춰 만들어졌습니다. 탐색이 이 한계값을 목표로 하도록 다시 양자화하십시오.</translation>
    </message>
    <message>
        <source>A search gives the most harmful layers more precision: use --preset balanced on the command line, or “Meet my target” in the window.</source>
        <translation>탐색은 가장 해로운 계층의 정밀도를 높입니다. 명령줄에서는 --preset balanced를, 창에서는 “목표 맞추기”를 사용하십시오.</translation>
    </message>
    <message>
        <source>A search gives the most harmful layers more precision, but it was off: remove “search” from the recipe&apos;s techniques, or use “Meet my target” in the window.</source>
        <translation>탐색은 가장 해로운 계층의 정밀도를 높이지만 꺼져 있었습니다. 레시피의 techniques에서 “search”를 지우거나 창에서 “목표 맞추기”를 사용하십시오.</translation>
    </message>
    <message>
        <source>Ask for a smaller integer share, so that more layers can have more precision.</source>
        <translation>더 많은 계층의 정밀도를 높일 수 있도록 정수 비율을 낮추십시오.</translation>
    </message>
    <message>
        <source>The calibration data did not show this miss. Calibrate on more samples, like the real inputs.</source>
        <translation>보정 데이터에서는 이 미달이 나타나지 않았습니다. 실제 입력과 비슷한 샘플을 더 많이 써서 보정하십시오.</translation>
    </message>
    <message>
        <source>The preset “best” also uses more of those that it has.</source>
        <translation>프리셋 “best”는 주어진 샘플도 더 많이 사용합니다.</translation>
    </message>
    <message>
        <source>Time it on the CPU that it will run on.</source>
        <translation>실제로 실행할 CPU에서 시간을 측정하십시오.</translation>
    </message>
    <message>
        <source>The static mode, which needs calibration data, has integer kernels for more operators.</source>
        <translation>보정 데이터가 필요한 static 모드에는 더 많은 연산자의 정수 커널이 있습니다.</translation>
    </message>
    <message>
        <source>Remove what holds these layers back, or ask for a smaller share.</source>
        <translation>이 계층들을 막는 원인을 없애거나 비율을 낮추십시오.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no integer kernel for this %1.</source>
        <translation>ONNX Runtime에는 이 %1에 대한 정수 커널이 없습니다.</translation>
    </message>
    <message>
        <source>%1 are in %2: %3</source>
        <translation>%1은(는) %2에 있습니다: %3</translation>
    </message>
    <message>
        <source>%1 are in %2 layers such as %3: %4</source>
        <translation>%1은(는) %3 등 계층 %2개에 있습니다: %4</translation>
    </message>
    <message>
        <source>Integer share</source>
        <translation>정수 비율</translation>
    </message>
    <message>
        <source>Integer share, as planned</source>
        <translation>정수 비율 (계획 기준)</translation>
    </message>
    <message>
        <source>The integer share has a limit, but the model&apos;s multiply-accumulates could not be counted. Give input shapes, or remove the limit.</source>
        <translation>정수 비율에 한계값이 있지만 모델의 곱셈-누산을 셀 수 없었습니다. 입력 shape을 지정하거나 한계값을 없애십시오.</translation>
    </message>
    <message>
        <source>Only %1 of the multiply-accumulates run in integer kernels, below the required %2. %3</source>
        <translation>곱셈-누산의 %1만 정수 커널에서 실행되어 요구치 %2에 못 미칩니다. %3</translation>
    </message>
    <message>
        <source>Only %1 of the multiply-accumulates are planned for integer kernels, below the required %2. %3</source>
        <translation>곱셈-누산의 %1만 정수 커널로 계획되어 요구치 %2에 못 미칩니다. %3</translation>
    </message>
    <message>
        <source>The models were not timed with several threads: %1</source>
        <translation>여러 스레드로는 모델의 시간을 측정하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>By estimate, that saves %1, or %2 of the time.</source>
        <translation>추정으로는 %1, 즉 시간의 %2가 절약됩니다.</translation>
    </message>
    <message>
        <source>Compute it in float, and keep its weights in int8.</source>
        <translation>float로 계산하고 가중치는 int8로 유지하십시오.</translation>
    </message>
    <message numerus="yes">
        <source>Compute it and the %n layer(s) that read it in float, and keep their weights in int8.</source>
        <translation>
            <numerusform>이 계층과 이를 읽는 계층 %n개를 float로 계산하고 가중치는 int8로 유지하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>By estimate, that removes %1 of the error that the layers add. How much of it reaches the outputs was not measured.</source>
        <translation>추정으로는 계층들이 더하는 오차의 %1가 없어집니다. 그중 얼마가 출력에 이르는지는 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>By estimate, that removes %1 of the error in the outputs, a gain of %2.</source>
        <translation>추정으로는 출력 오차의 %1가 없어져 %2 좋아집니다.</translation>
    </message>
    <message>
        <source>Its weights are the cause, so keep it in float.</source>
        <translation>가중치가 원인이므로 float로 유지하십시오.</translation>
    </message>
    <message>
        <source>Widen its range to all that calibration saw.</source>
        <translation>범위를 보정에서 본 값 전체로 넓히십시오.</translation>
    </message>
    <message numerus="yes">
        <source>The output is then no longer rounded to steps of %1, which should bring back %n channel(s).</source>
        <translation>
            <numerusform>그러면 출력이 더 이상 %1 간격으로 반올림되지 않아 채널 %n개가 되살아날 것입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compute %1 in float, and keep its weights in int8.</source>
        <translation>%1을(를) float로 계산하고 가중치는 int8로 유지하십시오.</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>오차 범위 내</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>스레드 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>cleaned up</source>
        <translation>정리 후</translation>
    </message>
    <message>
        <source>fp32, as given</source>
        <translation>fp32 (원래 상태)</translation>
    </message>
    <message>
        <source>Gain from clean-up</source>
        <translation>정리로 인한 향상</translation>
    </message>
    <message>
        <source>Gain from quantizing</source>
        <translation>양자화로 인한 향상</translation>
    </message>
    <message>
        <source>Whole gain</source>
        <translation>전체 향상</translation>
    </message>
    <message>
        <source>The search keeps it in float, with the rule for %1.</source>
        <translation>탐색이 %1에 대한 규칙으로 float로 유지합니다.</translation>
    </message>
    <message>
        <source>The general settings have it compute in float.</source>
        <translation>전체 설정에 따라 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Computes in float, as the search chose in order to meet the thresholds.</source>
        <translation>기준값을 충족하도록 탐색이 선택한 대로 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Computes in float, by the rule for %1.</source>
        <translation>%1에 대한 규칙에 따라 float로 계산합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Rescaled the channels in %n place(s).</source>
        <translation>
            <numerusform>%Ln곳에서 채널의 스케일을 조정했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to even out the channels where they are quantized.</source>
        <translation>양자화되는 곳에서 채널을 고르게 하려고 추가했습니다.</translation>
    </message>
    <message>
        <source>Not needed to meet the thresholds.</source>
        <translation>기준값을 충족하는 데 필요하지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Gave each channel or attention row a scale of its own in %n place(s).</source>
        <translation>
            <numerusform>%Ln곳에서 채널 또는 어텐션 행마다 별도의 스케일을 주었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving each channel its range</source>
        <translation>채널별 범위를 정하는 중</translation>
    </message>
    <message>
        <source>This CPU is not the backend&apos;s target, and the backend gives no rates of its kernels.</source>
        <translation>이 CPU는 백엔드의 대상이 아니며, 백엔드에 커널 속도가 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Clipped rare extremes where that lowers the error.</source>
        <translation>오차가 줄어드는 곳에서 드문 극단값을 잘라냈습니다.</translation>
    </message>
    <message>
        <source>Ranked the layers for the search.</source>
        <translation>탐색을 위해 계층의 순위를 매겼습니다.</translation>
    </message>
    <message>
        <source>The first attempt met the target on calibration data by a narrow margin, and no change widened that.</source>
        <translation>첫 시도가 보정 데이터에서 목표를 근소하게 달성했으며, 어떤 변경으로도 여유가 늘지 않았습니다.</translation>
    </message>
    <message>
        <source>Checking the thresholds</source>
        <translation>기준값 확인 중</translation>
    </message>
    <message numerus="yes">
        <source>Applied to %n layer(s), as a part of fitting the weights.</source>
        <translation>
            <numerusform>가중치 맞춤의 일부로 계층 %Ln개에 적용했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped: it lowered the task&apos;s figure on calibration data.</source>
        <translation>제외: 보정 데이터에서 작업 지표가 낮아졌습니다.</translation>
    </message>
    <message>
        <source>%1 That gained %2 dB on calibration data.</source>
        <translation>%1 보정 데이터에서 %2 dB 좋아졌습니다.</translation>
    </message>
    <message>
        <source>%1 Calibration data did not show a clear gain or loss.</source>
        <translation>%1 보정 데이터에서는 뚜렷한 개선이나 악화가 보이지 않았습니다.</translation>
    </message>
    <message>
        <source>never weights only</source>
        <translation>가중치 전용 안 함</translation>
    </message>
    <message>
        <source>A minimum integer share cannot be held in the weights mode, which computes in float.</source>
        <translation>float로 계산하는 weights 모드에서는 최소 정수 비율을 지킬 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose the static or the dynamic mode, or leave out the share.</source>
        <translation>static 또는 dynamic 모드를 선택하거나 비율을 빼십시오.</translation>
    </message>
    <message>
        <source>Channel scales</source>
        <translation>채널별 스케일</translation>
    </message>
    <message>
        <source>Gives each channel a range of its own around an activation such as SiLU or HardSwish.</source>
        <translation>SiLU나 HardSwish 같은 활성화 함수 앞뒤에서 채널마다 별도의 범위를 줍니다.</translation>
    </message>
    <message>
        <source>Finds the layers that disturb the outputs most, and computes the worst more precisely.</source>
        <translation>출력을 가장 크게 흔드는 계층을 찾아, 가장 심한 계층을 더 정밀하게 계산합니다.</translation>
    </message>
    <message>
        <source>Computes a layer in float where converting to integers would cost more time than it saves.</source>
        <translation>정수로 변환하는 시간이 절약되는 시간보다 긴 계층은 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Where the first attempt misses the thresholds, computes more layers precisely until they hold.</source>
        <translation>첫 시도가 기준값에 못 미치면, 충족할 때까지 더 많은 계층을 정밀하게 계산합니다.</translation>
    </message>
    <message>
        <source>Computes in float: in 8 bits it caused %1 of the output error.</source>
        <translation>float로 계산: 8비트에서는 출력 오차의 %1를 일으켰습니다.</translation>
    </message>
    <message>
        <source>Stays in float, weights included: in 8 bits it caused %1 of the output error.</source>
        <translation>가중치까지 float로 유지: 8비트에서는 출력 오차의 %1를 일으켰습니다.</translation>
    </message>
    <message>
        <source>Computes in float, because it shares a value with a sensitive layer.</source>
        <translation>민감한 계층과 값을 공유하므로 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Computes in float: converting to integers and back would take longer here than the integer kernel saves.</source>
        <translation>float로 계산: 여기서는 정수로 변환했다가 되돌리는 시간이 정수 커널로 절약되는 시간보다 깁니다.</translation>
    </message>
    <message>
        <source>How hard to work for accuracy. Fast makes one pass over the data. Balanced also refines ranges and weights, and searches where its first attempt misses your thresholds. Best does the same on more samples, and always ranks the layers.</source>
        <translation>정확도에 들이는 노력입니다. 빠름은 데이터를 한 번만 훑습니다. 균형은 범위와 가중치도 다듬고, 첫 시도가 임계값에 못 미치면 탐색합니다. 최상은 더 많은 샘플로 같은 일을 하며 항상 계층의 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>The models were timed in turn after a warm-up, on %1 (rounds: %2). Each time is the median of one inference. Other CPUs will differ.</source>
        <translation>워밍업 후 %1에서 모델들의 시간을 번갈아 측정했습니다(라운드: %2). 각 시간은 추론 1회의 중앙값입니다. 다른 CPU에서는 달라집니다.</translation>
    </message>
    <message>
        <source>Min. integer share</source>
        <translation>최소 정수 비율</translation>
    </message>
    <message>
        <source>Speed on %1: %2</source>
        <translation>%1에서의 속도: %2</translation>
    </message>
    <message>
        <source>Times and gains</source>
        <translation>시간과 속도 향상</translation>
    </message>
    <message numerus="yes">
        <source>The median time of one inference. The models took turns for %n round(s), after a warm-up.</source>
        <translation>
            <numerusform>추론 1회 시간의 중앙값입니다. 워밍업 후 모델들을 %n라운드 동안 번갈아 실행했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>By default, with calibration data: static, or weights where integer kernels bring no speed, which the preset fast does not test. Without data: whichever of dynamic and weights suits the model. Naming static always gives integer kernels.</source>
        <translation>기본값은 보정 데이터가 있으면 static이고, 정수 커널로 빨라지지 않으면 weights입니다(프리셋 fast는 이를 확인하지 않습니다). 데이터가 없으면 dynamic과 weights 중 모델에 맞는 쪽입니다. static을 지정하면 항상 정수 커널을 사용합니다.</translation>
    </message>
    <message>
        <source>Run at least this share of the multiply-accumulates in integer kernels, 0..1, even where float is faster. The rest goes to fidelity, and a miss fails the verdict.</source>
        <translation>float가 더 빠르더라도 곱셈-누산 중 최소 이 비율(0..1)을 정수 커널에서 실행합니다. 나머지는 정확도에 쓰이며, 미달하면 판정이 실패합니다.</translation>
    </message>
    <message>
        <source>How hard to work for fidelity. Fast makes one pass. Balanced, the default, also refines, and searches where its first attempt misses the thresholds. Best does the same on more samples.</source>
        <translation>정확도에 들이는 노력입니다. fast는 한 번만 훑습니다. 기본값 balanced는 다듬기도 하며, 첫 시도가 임계값에 못 미치면 탐색합니다. best는 더 많은 샘플로 같은 일을 합니다.</translation>
    </message>
    <message>
        <source>Calibrate on more samples or ease the limit. If the search was stopped, give it more time.</source>
        <translation>더 많은 샘플로 보정하거나 기준값을 완화하십시오. 탐색이 중지되었다면 시간을 더 주십시오.</translation>
    </message>
    <message>
        <source>Integer kernels are not expected to make this model faster on this CPU, so it has int8 weights and computes in float.</source>
        <translation>이 CPU에서는 정수 커널로 이 모델이 빨라지지 않을 것으로 예상되어 int8 가중치를 저장하고 float로 계산합니다.</translation>
    </message>
    <message>
        <source>The search stopped before integer kernels safely met the thresholds, so this model has int8 weights and computes in float.</source>
        <translation>정수 커널이 기준값을 여유 있게 충족하기 전에 탐색이 중지되어 int8 가중치를 저장하고 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Integer kernels could not make this model faster on this CPU and still safely meet the thresholds, so it has int8 weights and computes in float.</source>
        <translation>이 CPU에서는 정수 커널로 기준값을 여유 있게 충족하면서 이 모델을 빠르게 할 수 없어 int8 가중치를 저장하고 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Integer kernels did not make this model clearly faster on this CPU (%1 times the speed of float), so it has int8 weights and computes in float.</source>
        <translation>이 CPU에서는 정수 커널로 이 모델이 뚜렷이 빨라지지 않아(float 속도의 %1배) int8 가중치를 저장하고 float로 계산합니다.</translation>
    </message>
    <message>
        <source>Used only where integer kernels are required.</source>
        <translation>정수 커널이 필수인 경우에만 사용합니다.</translation>
    </message>
    <message>
        <source>The backend&apos;s 16-bit activations take its place, since they need no float nodes.</source>
        <translation>float 노드가 필요 없는 백엔드의 16비트 활성값이 이를 대신합니다.</translation>
    </message>
    <message>
        <source>A model of this size is ranked only for a search.</source>
        <translation>이 크기의 모델은 탐색할 때만 순위를 매깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>Not needed: the first attempt met the thresholds with a margin on %n calibration sample(s).</source>
        <translation>
            <numerusform>불필요: 첫 시도가 보정 샘플 %Ln개에서 기준값을 여유 있게 충족했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates, as planned</source>
        <translation>계획상 곱셈-누산의 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n node(s): %2</source>
        <translation>
            <numerusform>%1 노드 %Ln개: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This model is quantized already.</source>
        <translation>이 모델은 이미 양자화되어 있습니다.</translation>
    </message>
    <message>
        <source>A model of more than 1 GB is too large for a quick trial. Quantize it to find out.</source>
        <translation>1 GB가 넘는 모델은 간단히 시험하기에 너무 큽니다. 양자화하여 확인하십시오.</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>A node may be repeated from 1 to %1 times.</source>
        <translation>노드는 1회에서 %1회까지 반복할 수 있습니다.</translation>
    </message>
    <message>
        <source>A repeated node needs an input, and cannot have a role.</source>
        <translation>반복되는 노드에는 입력이 필요하며 역할을 지정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The root of a pattern cannot be repeated.</source>
        <translation>패턴의 루트는 반복할 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The backend runs this as one kernel on integers.</source>
        <translation>백엔드가 이것을 하나의 정수 커널로 실행합니다.</translation>
    </message>
    <message>
        <source>The backend runs this as one kernel, in float.</source>
        <translation>백엔드가 이것을 하나의 float 커널로 실행합니다.</translation>
    </message>
    <message>
        <source>This is a known pattern, which the backend does not run as one kernel.</source>
        <translation>알려진 패턴이지만 백엔드는 하나의 커널로 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Integer kernel (needs samples)</source>
        <translation>정수 커널(샘플 필요)</translation>
    </message>
    <message>
        <source>This is what static quantization will fuse. It needs calibration samples.</source>
        <translation>정적 양자화에서 결합될 내용입니다. 보정 샘플이 필요합니다.</translation>
    </message>
    <message>
        <source>This is what the plan fuses. A run may leave more in float.</source>
        <translation>계획에서 결합하는 내용입니다. 실행하면 더 많은 부분이 float로 남을 수 있습니다.</translation>
    </message>
    <message>
        <source>This is what the run has fused.</source>
        <translation>이번 실행에서 결합된 내용입니다.</translation>
    </message>
    <message>
        <source>The array “%1” is not used: the model keeps its own weight of that name.</source>
        <translation>배열 “%1”은(는) 사용되지 않습니다. 모델은 같은 이름의 자체 가중치를 그대로 사용합니다.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색조</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>The shape of “%1” makes pictures %2 wide × %3 high, so the picture size of %4 × %5 is not used.</source>
        <translation>“%1”의 shape에 따라 이미지가 너비 %2 × 높이 %3 크기가 되므로 이미지 크기 %4 × %5 설정은 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>No preprocessing was given for “%1”, so this was guessed: %2. State what your application does with --preprocess, or with --mean and --std. If you do not know, “quantlens preprocessing” ranks the conventions (in the window: “Find…”).</source>
        <translation>“%1”의 전처리가 지정되지 않아 다음과 같이 추정했습니다: %2. 애플리케이션의 방식을 --preprocess 또는 --mean과 --std로 지정하십시오. 모르는 경우 “quantlens preprocessing”으로 전처리 방식의 순위를 볼 수 있습니다(창에서는 “찾기…”).</translation>
    </message>
    <message>
        <source>The size of “%1” is open, so pictures were made %2 wide × %3 high. State the size that your application uses with --input-shape or --size (in the window: on the Edit page).</source>
        <translation>“%1”의 크기가 정해져 있지 않아 이미지를 너비 %2 × 높이 %3 크기로 맞췄습니다. 애플리케이션에서 쓰는 크기를 --input-shape 또는 --size로 지정하십시오(창에서는 편집 페이지).</translation>
    </message>
    <message>
        <source>State what your application does with --preprocess, or with all of --size, --resize, --mean and --std. If you do not know, “quantlens preprocessing” ranks the conventions (in the window: “Find…”).</source>
        <translation>애플리케이션의 방식을 --preprocess 또는 --size, --resize, --mean, --std 모두로 지정하십시오. 모르는 경우 “quantlens preprocessing”으로 전처리 방식의 순위를 볼 수 있습니다(창에서는 “찾기…”).</translation>
    </message>
    <message>
        <source>ImageNet, centre crop</source>
        <translation>ImageNet, 중앙 자르기</translation>
    </message>
    <message>
        <source>ImageNet, stretched</source>
        <translation>ImageNet, 늘이기</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0~1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1~1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0~255</translation>
    </message>
    <message>
        <source>BGR less the mean, as in Caffe</source>
        <translation>BGR에서 평균 빼기(Caffe 방식)</translation>
    </message>
    <message>
        <source>CLIP, centre crop</source>
        <translation>CLIP, 중앙 자르기</translation>
    </message>
    <message>
        <source>0 to 1, letterbox, as in YOLO</source>
        <translation>0~1, 레터박스(YOLO 방식)</translation>
    </message>
    <message>
        <source>BGR 0 to 255, padded, as in YOLOX</source>
        <translation>BGR 0~255, 패딩(YOLOX 방식)</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation</source>
        <translation>ImageNet 평균·표준편차</translation>
    </message>
    <message>
        <source>0 to 255, less the ImageNet mean</source>
        <translation>0~255에서 ImageNet 평균 빼기</translation>
    </message>
    <message>
        <source>CLIP&apos;s mean and deviation</source>
        <translation>CLIP 평균·표준편차</translation>
    </message>
    <message>
        <source>Mean %1, deviation %2</source>
        <translation>평균 %1, 표준편차 %2</translation>
    </message>
    <message>
        <source>Some constants are Constant nodes in one model and initializers in the other. That is not counted as a difference.</source>
        <translation>일부 상수가 한 모델에서는 Constant 노드이고 다른 모델에서는 initializer입니다. 이는 차이로 세지 않습니다.</translation>
    </message>
    <message>
        <source>Some weights of %1 were not compared. %2</source>
        <translation>%1의 일부 가중치를 비교하지 않았습니다. %2</translation>
    </message>
    <message>
        <source>Only one of the models has the input %1, so the samples hold nothing for it.</source>
        <translation>입력 %1은(는) 한 모델에만 있어서 샘플에 해당하는 값이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is a node, not a tensor.</source>
        <translation>“%1”은(는) Tensor가 아니라 노드입니다.</translation>
    </message>
    <message>
        <source>Its output is the tensor “%1”.</source>
        <translation>그 출력은 Tensor “%1”입니다.</translation>
    </message>
    <message>
        <source>The tensor “%1” lies inside a body of the node %2.</source>
        <translation>Tensor “%1”은(는) 노드 %2의 본문 안에 있습니다.</translation>
    </message>
    <message>
        <source>Choose a tensor of the main graph.</source>
        <translation>메인 그래프의 Tensor를 선택하십시오.</translation>
    </message>
    <message>
        <source>The model has no tensor “%1”.</source>
        <translation>모델에 “%1” Tensor가 없습니다.</translation>
    </message>
    <message>
        <source>The node %1 reads the tensor “%2”, which the cut leaves without a source.</source>
        <translation>노드 %1이(가) Tensor “%2”을(를) 읽는데, 이렇게 자르면 이 Tensor를 만드는 곳이 없어집니다.</translation>
    </message>
    <message>
        <source>The cut leaves the output “%1” without a source.</source>
        <translation>이렇게 자르면 출력 “%1”을(를) 만드는 곳이 없어집니다.</translation>
    </message>
    <message>
        <source>Add “%1” to the inputs, or cut elsewhere.</source>
        <translation>“%1”을(를) 입력에 추가하거나 다른 곳에서 자르십시오.</translation>
    </message>
    <message>
        <source>The type or rank of the tensor “%1” is unknown, so it cannot be an input or an output.</source>
        <translation>Tensor “%1”의 타입이나 차원 수를 알 수 없어 입력이나 출력으로 삼을 수 없습니다.</translation>
    </message>
    <message>
        <source>The input “%1” is no tensor, so the edited model was not run.</source>
        <translation>입력 “%1”이(가) Tensor가 아니어서 편집한 모델을 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>These inputs were dropped, since no output needs them: %1.</source>
        <translation>다음 입력은 어느 출력에도 필요하지 않아 제거했습니다: %1.</translation>
    </message>
    <message>
        <source>The tensor “%1” is an output already.</source>
        <translation>Tensor “%1”은(는) 이미 출력입니다.</translation>
    </message>
    <message>
        <source>Set the shape: %1</source>
        <translation>shape 설정: %1</translation>
    </message>
    <message>
        <source>Keep only what the outputs need</source>
        <translation>출력에 필요한 부분만 남기기</translation>
    </message>
    <message>
        <source>Cut off all after %1</source>
        <translation>%1 뒤를 모두 잘라 내기</translation>
    </message>
    <message>
        <source>Cut off all before %1</source>
        <translation>%1 앞을 모두 잘라 내기</translation>
    </message>
    <message>
        <source>Keep the part from %1 to %2</source>
        <translation>%1부터 %2까지 남기기</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>출력 %1 추가</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>이름 바꾸기: %1</translation>
    </message>
    <message>
        <source>Simplify the graph</source>
        <translation>그래프 단순화</translation>
    </message>
    <message>
        <source>The model has no input or output “%1”.</source>
        <translation>모델에 “%1”(이)라는 입력이나 출력이 없습니다.</translation>
    </message>
    <message>
        <source>The new name for “%1” is empty.</source>
        <translation>“%1”의 새 이름이 비어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be renamed to “%2”, which is the name of another tensor.</source>
        <translation>“%2”은(는) 다른 Tensor의 이름이므로 “%1”을(를) 이 이름으로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>다른 이름을 선택하십시오.</translation>
    </message>
    <message>
        <source>This is not an .onnx file, so a model does not replace it.</source>
        <translation>.onnx 파일이 아니므로 모델로 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s weights would replace this file.</source>
        <translation>모델의 가중치가 이 파일을 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>The node %1 prevents the shape %2. %3</source>
        <translation>노드 %1 때문에 shape %2을(를) 쓸 수 없습니다. %3</translation>
    </message>
    <message>
        <source>The model cannot take the shape %1. %2</source>
        <translation>모델이 shape %1을(를) 받을 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Change the inputs that share a dimension together, choose another size, or cut the model before this node.</source>
        <translation>차원을 공유하는 입력을 함께 바꾸거나, 다른 크기를 선택하거나, 이 노드 앞에서 모델을 자르십시오.</translation>
    </message>
    <message>
        <source>Choose another size, cut the model before this node, or export it again with this shape.</source>
        <translation>다른 크기를 선택하거나, 이 노드 앞에서 모델을 자르거나, 이 shape으로 다시 내보내십시오.</translation>
    </message>
    <message>
        <source>The edited model runs, but all made-up samples give the same “%1”, so a mix-up of samples would not show.</source>
        <translation>편집한 모델은 실행되지만, 임의로 만든 모든 샘플에서 “%1”의 값이 같으므로 샘플이 뒤섞여도 드러나지 않습니다.</translation>
    </message>
    <message>
        <source>In the output “%1”, the samples are interleaved along one axis.</source>
        <translation>출력 “%1”에서는 샘플이 한 축을 따라 번갈아 놓입니다.</translation>
    </message>
    <message>
        <source>Its inputs would have the shapes %1, which do not fit.</source>
        <translation>이 노드의 입력 shape이 %1이(가) 되어 맞지 않습니다.</translation>
    </message>
    <message>
        <source>From this node on, the rows of a batch differ from what the original gives for each sample alone. It mixes the samples, or is made for one size of batch.</source>
        <translation>이 노드부터 배치의 각 행이 원본에 샘플을 하나씩 넣은 결과와 다릅니다. 이 노드는 샘플을 섞거나 한 가지 배치 크기에 맞춰져 있습니다.</translation>
    </message>
    <message>
        <source>On made-up samples in batches of %1, each row equals the original&apos;s output for that sample alone.</source>
        <translation>임의로 만든 샘플을 배치 크기 %1(으)로 실행했을 때, 각 행이 그 샘플만 넣은 원본의 출력과 같습니다.</translation>
    </message>
    <message>
        <source>In both models, the node %1 makes a sample&apos;s output depend on the rest of its batch.</source>
        <translation>두 모델 모두 노드 %1 때문에 샘플의 출력이 배치의 나머지 샘플에 좌우됩니다.</translation>
    </message>
    <message>
        <source>It also runs at %1, where there is no original to compare with.</source>
        <translation>%1에서도 실행되지만, 이 크기에서는 비교할 원본이 없습니다.</translation>
    </message>
    <message>
        <source>The model runs at the new size. The original was not run at it, so no outputs were compared.</source>
        <translation>모델이 새 크기에서 실행됩니다. 원본은 이 크기로 실행하지 않아 출력을 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>Give one size or name for each of its axes.</source>
        <translation>축마다 크기나 이름을 하나씩 지정하십시오.</translation>
    </message>
    <message>
        <source>Its default value has the shape %1.</source>
        <translation>기본값의 shape은 %1입니다.</translation>
    </message>
    <message>
        <source>It would be empty, or too large.</source>
        <translation>비어 있거나 너무 커집니다.</translation>
    </message>
    <message>
        <source>The input “%1” (%2) cannot have the shape %3.</source>
        <translation>입력 “%1”(%2)은(는) shape %3을(를) 가질 수 없습니다.</translation>
    </message>
    <message>
        <source>The shapes fit, but at this size the model is too large for a trial run.</source>
        <translation>shape은 맞지만, 이 크기에서는 모델이 너무 커서 시험 실행을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Nodes: %1 before, %2 after.</source>
        <translation>노드 수: 편집 전 %1, 편집 후 %2.</translation>
    </message>
    <message>
        <source>After this edit the node %1 fails: %2</source>
        <translation>이 편집 후에는 노드 %1이(가) 실패합니다: %2</translation>
    </message>
    <message>
        <source>After this edit the model no longer runs. %1</source>
        <translation>이 편집 후에는 모델이 실행되지 않습니다. %1</translation>
    </message>
    <message>
        <source>The original does not run on made-up inputs, so nothing was compared. %1</source>
        <translation>원본이 임의로 만든 입력으로 실행되지 않아 아무것도 비교하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>The edited model runs, but it draws random numbers, so its outputs cannot be compared.</source>
        <translation>편집한 모델은 실행되지만 난수를 사용하므로 출력을 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>The edited model runs, but on made-up inputs “%1” holds no finite values to compare.</source>
        <translation>편집한 모델은 실행되지만, 임의로 만든 입력에서는 “%1”에 비교할 유한한 값이 없습니다.</translation>
    </message>
    <message>
        <source>This edit would change the values of the output “%1”.</source>
        <translation>이 편집은 출력 “%1”의 값을 바꾸게 됩니다.</translation>
    </message>
    <message>
        <source>On made-up inputs, the outputs equal the original&apos;s values.</source>
        <translation>임의로 만든 입력에서 출력이 원본의 값과 같습니다.</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”(%2)</translation>
    </message>
    <message>
        <source>the node “%1”</source>
        <translation>노드 “%1”</translation>
    </message>
    <message>
        <source>Timing a rough int8 copy</source>
        <translation>간이 int8 사본의 시간 측정 중</translation>
    </message>
    <message>
        <source>The inputs were made up. Give a real sample, or set the input shapes.</source>
        <translation>임의로 만든 입력을 사용했습니다. 실제 샘플을 주거나 입력 shape을 설정하십시오.</translation>
    </message>
    <message>
        <source>Timing each node</source>
        <translation>노드별 시간 측정 중</translation>
    </message>
    <message>
        <source>%1 per inference</source>
        <translation>추론당 %1</translation>
    </message>
    <message>
        <source>Estimate for int8: %1</source>
        <translation>int8 추정: %1</translation>
    </message>
    <message>
        <source>No estimate for int8</source>
        <translation>int8 추정 없음</translation>
    </message>
    <message>
        <source>A rough int8 copy took %1 beside %2 on this CPU. A faithful one may gain less.</source>
        <translation>이 CPU에서 원본은 %2, 간이 int8 사본은 %1 걸렸습니다. 충실한 모델은 이득이 더 작을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1, added by the runtime</source>
        <translation>%1, 런타임이 추가함</translation>
    </message>
    <message>
        <source>a size without quotes, a name in quotes, or null</source>
        <translation>따옴표 없는 크기, 따옴표로 묶은 이름 또는 null</translation>
    </message>
    <message>
        <source>an object with one name or more</source>
        <translation>이름이 하나 이상 있는 객체</translation>
    </message>
    <message>
        <source>A cut needs “inputs”, “outputs” or both.</source>
        <translation>잘라내기에는 “inputs”나 “outputs” 또는 둘 다 필요합니다.</translation>
    </message>
    <message>
        <source>An edit has exactly one of these keys: %1.</source>
        <translation>편집에는 다음 키 중 정확히 하나가 있어야 합니다: %1.</translation>
    </message>
    <message>
        <source>List each edit by itself, in the order in which they apply.</source>
        <translation>편집을 적용할 순서대로 하나씩 나열하십시오.</translation>
    </message>
    <message>
        <source>A vector of %1 values after pooling, with a norm of %2.</source>
        <translation>풀링 후 값이 %1개인 벡터이며 노름은 %2입니다.</translation>
    </message>
    <message>
        <source>A vector of %1 values, with a norm of %2.</source>
        <translation>값이 %1개인 벡터이며 노름은 %2입니다.</translation>
    </message>
    <message>
        <source>The two vectors have a cosine of %1.</source>
        <translation>두 벡터의 코사인은 %1입니다.</translation>
    </message>
    <message>
        <source>The output “%1” has the shape %2.</source>
        <translation>출력 “%1”의 shape은 %2입니다.</translation>
    </message>
    <message>
        <source>The output “%1” is %2.</source>
        <translation>출력 “%1”의 값은 %2입니다.</translation>
    </message>
    <message>
        <source>%1, by a guess</source>
        <translation>%1(추정)</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>값 %1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, %2부터 %3까지</translation>
    </message>
    <message>
        <source>No layout fits the outputs, so the boxes cannot be read.</source>
        <translation>출력에 맞는 레이아웃이 없어 박스를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The two models give “%1” in different shapes.</source>
        <translation>두 모델에서 “%1”의 shape이 다릅니다.</translation>
    </message>
    <message>
        <source>Both models choose the same class.</source>
        <translation>두 모델이 같은 클래스를 선택합니다.</translation>
    </message>
    <message>
        <source>The second model chooses %1.</source>
        <translation>두 번째 모델은 %1을(를) 선택합니다.</translation>
    </message>
    <message>
        <source>Labels that are on: %1 of %2.</source>
        <translation>켜진 레이블: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>Tagged positions: %1 of %2.</source>
        <translation>태그가 붙은 위치: %2개 중 %1개.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with a score of at least %1.</source>
        <translation>
            <numerusform>점수가 %1 이상인 객체 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>A mask of %1×%2. Classes in it: %3.</source>
        <translation>%1×%2 마스크. 포함된 클래스: %3개.</translation>
    </message>
    <message>
        <source>Pixels that differ: %1.</source>
        <translation>서로 다른 픽셀: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A picture of %1×%2 with %n channel(s).</source>
        <translation>
            <numerusform>채널이 %n개인 %1×%2 이미지.</numerusform>
        </translation>
    </message>
    <message>
        <source>A preprocessing can only be found where every input takes a picture: %1.</source>
        <translation>모든 입력이 이미지를 받는 경우에만 전처리를 찾을 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>These samples go to the model as they are, so there is no preprocessing to find.</source>
        <translation>이 샘플은 그대로 모델에 전달되므로 찾을 전처리가 없습니다.</translation>
    </message>
    <message>
        <source>Give picture files, or an array of bytes that holds pictures.</source>
        <translation>이미지 파일이나 이미지를 담은 바이트 배열을 지정하십시오.</translation>
    </message>
    <message>
        <source>Finding the task</source>
        <translation>작업 판별 중</translation>
    </message>
    <message>
        <source>Trying values and channel orders</source>
        <translation>값 범위와 채널 순서 시험 중</translation>
    </message>
    <message>
        <source>Trying ways of resizing</source>
        <translation>크기 조정 방식 시험 중</translation>
    </message>
    <message>
        <source>No candidate fits the labels, so they were not used.</source>
        <translation>레이블에 맞는 후보가 없어 레이블을 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Top-1 accuracy</source>
        <translation>Top-1 정확도</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>확신도</translation>
    </message>
    <message>
        <source>Ranked without labels, by how sure the float model is of the same answer in a close-up of each picture, and not in other pictures.</source>
        <translation>레이블 없이, float 모델이 각 이미지를 확대했을 때는 같은 답을 확신하고 다른 이미지에서는 그러지 않는 정도로 순위를 매겼습니다.</translation>
    </message>
    <message>
        <source>Ranked by how the float model does against the labels: %1.</source>
        <translation>레이블에 대한 float 모델의 성적으로 순위를 매겼습니다: %1.</translation>
    </message>
    <message>
        <source>Those that are not ruled out differ from the best by no more than chance could explain.</source>
        <translation>“배제 불가”인 후보와 최고 후보의 차이는 우연으로 설명할 수 있는 범위입니다.</translation>
    </message>
    <message>
        <source>These pictures are not enough to suggest one.</source>
        <translation>이 이미지만으로는 하나를 추천할 수 없습니다.</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최고</translation>
    </message>
    <message>
        <source>not ruled out</source>
        <translation>배제 불가</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>실행 불가</translation>
    </message>
    <message>
        <source>from the model&apos;s files</source>
        <translation>모델 파일에 명시됨</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>No layout fits this detector&apos;s outputs, so there is nothing to rank by. Set its layout.</source>
        <translation>이 검출기의 출력에 맞는 레이아웃이 없어 순위를 매길 기준이 없습니다. 레이아웃을 지정하십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s task is “%1”, whose outputs do not say how sure it is, so there is nothing to rank by. Take the preprocessing from the code that trained it, or set another task.</source>
        <translation>모델의 작업은 “%1”이며 출력에 확신도가 나타나지 않아 순위를 매길 기준이 없습니다. 학습 코드에서 전처리를 확인하거나 다른 작업을 지정하십시오.</translation>
    </message>
    <message numerus="yes">
        <source>The ranking rests on only %n picture(s), so take it as a hint. A few dozen varied ones say far more.</source>
        <translation>
            <numerusform>이미지 %n장만으로 매긴 순위이므로 참고만 하십시오. 다양한 이미지 수십 장이면 훨씬 확실합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model makes little of these pictures under any candidate. Give varied pictures of what it was trained on.</source>
        <translation>어느 후보로도 모델이 이 이미지를 거의 인식하지 못합니다. 모델이 학습한 대상을 담은 다양한 이미지를 지정하십시오.</translation>
    </message>
    <message>
        <source>With so few classes, wrong answers can be as steady as right ones. Give labels before you rely on this ranking.</source>
        <translation>클래스가 이렇게 적으면 틀린 답도 맞는 답만큼 일정할 수 있습니다. 이 순위를 믿기 전에 레이블을 지정하십시오.</translation>
    </message>
    <message>
        <source>The model&apos;s task is a guess: “%1”. If it does another, set that.</source>
        <translation>모델의 작업은 추정한 것입니다: “%1”. 다른 작업이라면 직접 지정하십시오.</translation>
    </message>
    <message>
        <source>The model leaves its size open. Only %1 wide × %2 high was tried, which is a guess, and confirming a candidate confirms that too.</source>
        <translation>모델의 입력 크기가 정해져 있지 않습니다. 추정한 크기인 너비 %1 × 높이 %2만 시험했으며, 후보를 확정하면 이 크기도 확정됩니다.</translation>
    </message>
    <message>
        <source>That is the name of a node, whose output is “%1”.</source>
        <translation>이는 노드의 이름이며 그 출력은 “%1”입니다.</translation>
    </message>
    <message>
        <source>It lies in a branch or a loop, and only the main graph&apos;s tensors can be read.</source>
        <translation>분기나 루프 안에 있으며, 메인 그래프의 Tensor만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>In the window, click an edge of the graph to see its tensor&apos;s name.</source>
        <translation>창에서 그래프의 간선을 클릭하여 Tensor 이름을 확인하십시오.</translation>
    </message>
    <message>
        <source>“%1” is a sequence, a map or an optional value, and not a tensor.</source>
        <translation>“%1”은(는) Tensor가 아니라 시퀀스, 맵 또는 선택적 값입니다.</translation>
    </message>
    <message>
        <source>Name a tensor that it is made from, or one that is taken out of it.</source>
        <translation>그 값을 이루는 Tensor나 거기서 꺼낸 Tensor를 지정하십시오.</translation>
    </message>
    <message>
        <source>Loading the second model</source>
        <translation>두 번째 모델을 불러오는 중</translation>
    </message>
    <message>
        <source>It has other outputs than the open model.</source>
        <translation>열려 있는 모델과 출력이 다릅니다.</translation>
    </message>
    <message>
        <source>Running the sample</source>
        <translation>샘플 실행 중</translation>
    </message>
    <message>
        <source>The model takes batches of %1, so the sample was repeated. The copies are left out again.</source>
        <translation>모델이 크기 %1의 배치를 받으므로 샘플을 반복했습니다. 복사본은 다시 제외됩니다.</translation>
    </message>
    <message>
        <source>The data is one batch of %1, so the values are those of all its rows, and the answer is the first row&apos;s.</source>
        <translation>데이터가 크기 %1의 배치 하나이므로 값은 모든 행의 것이고 답은 첫 행의 것입니다.</translation>
    </message>
    <message numerus="yes">
        <source>There is no sample %1: it holds %n sample(s).</source>
        <translation>
            <numerusform>%1번 샘플은 없습니다. 샘플은 %n개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples count from 0, so the last is %1.</source>
        <translation>샘플은 0부터 세므로 마지막은 %1입니다.</translation>
    </message>
    <message>
        <source>min %1, max %2, mean %3</source>
        <translation>최소 %1, 최대 %2, 평균 %3</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>NaN %1개, 무한대 %2개</translation>
    </message>
    <message>
        <source>It turns into NaN at “%1”.</source>
        <translation>“%1”에서 NaN으로 바뀝니다.</translation>
    </message>
    <message>
        <source>It reaches the outputs.</source>
        <translation>출력까지 전파됩니다.</translation>
    </message>
    <message>
        <source>It does not reach the outputs.</source>
        <translation>출력까지는 전파되지 않습니다.</translation>
    </message>
    <message>
        <source>The input “%1” already holds NaN.</source>
        <translation>입력 “%1”에 이미 NaN이 있습니다.</translation>
    </message>
    <message>
        <source>The input “%1” already holds an infinity.</source>
        <translation>입력 “%1”에 이미 무한대가 있습니다.</translation>
    </message>
    <message>
        <source>The weight “%1” of “%2” already holds NaN.</source>
        <translation>“%2”의 가중치 “%1”에 이미 NaN이 있습니다.</translation>
    </message>
    <message>
        <source>The weight “%1” of “%2” already holds an infinity.</source>
        <translation>“%2”의 가중치 “%1”에 이미 무한대가 있습니다.</translation>
    </message>
    <message>
        <source>“%1” (%2) makes the first NaN.</source>
        <translation>“%1”(%2)에서 첫 NaN이 생깁니다.</translation>
    </message>
    <message>
        <source>“%1” (%2) makes the first infinity.</source>
        <translation>“%1”(%2)에서 첫 무한대가 생깁니다.</translation>
    </message>
    <message>
        <source>The values inside its bodies cannot be measured.</source>
        <translation>그 본문 안의 값은 측정할 수 없습니다.</translation>
    </message>
    <message>
        <source>It reads a mask of infinities, which may cover a whole row.</source>
        <translation>이 노드는 무한대로 된 마스크를 읽는데, 마스크가 한 행 전체를 가렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>In the %1 model this value has another shape for this sample.</source>
        <translation>이 샘플에서는 %1 모델에서 이 값의 shape가 다릅니다.</translation>
    </message>
    <message>
        <source>The %1 model has no such value: its nodes were fused or rewritten.</source>
        <translation>노드가 결합되거나 재작성되어 %1 모델에는 이 값이 없습니다.</translation>
    </message>
    <message>
        <source>Each channel has a range of its own here, which leaves out the values that the next activation flattens. Judge the error after that activation.</source>
        <translation>여기서는 채널마다 범위가 따로 있고, 다음 활성화가 평탄하게 만드는 값은 범위에서 빠집니다. 오차는 그 활성화 뒤에서 판단하십시오.</translation>
    </message>
    <message>
        <source>The run rescaled these channels. They are shown on the float model&apos;s scale.</source>
        <translation>실행에서 이 채널들의 스케일을 조정했습니다. float 모델의 스케일로 표시합니다.</translation>
    </message>
    <message>
        <source>The run seems to have rescaled these channels. They are scaled back by factors that are estimated from this sample.</source>
        <translation>실행에서 이 채널들의 스케일을 조정한 것으로 보입니다. 이 샘플로 추정한 배율로 되돌려 표시합니다.</translation>
    </message>
    <message>
        <source>The main graph has no value named “%1”.</source>
        <translation>메인 그래프에 이름이 “%1”인 값이 없습니다.</translation>
    </message>
    <message>
        <source>No NaN or infinity.</source>
        <translation>NaN이나 무한대가 없습니다.</translation>
    </message>
    <message>
        <source>No NaN. The only infinities are masks that the model sets on purpose.</source>
        <translation>NaN이 없습니다. 무한대는 모델이 의도적으로 설정한 마스크뿐입니다.</translation>
    </message>
    <message>
        <source>Waiting for another run to end</source>
        <translation>다른 실행이 끝나기를 기다리는 중</translation>
    </message>
    <message>
        <source>Correct the backend file, or choose another. Until then nothing can be quantized, and the plan is that of “%1”.</source>
        <translation>백엔드 파일을 수정하거나 다른 백엔드를 선택하십시오. 그때까지는 양자화할 수 없으며 “%1”의 계획이 표시됩니다.</translation>
    </message>
    <message>
        <source>Change Input Shapes</source>
        <translation>입력 shape 변경</translation>
    </message>
    <message>
        <source>Cut the Model</source>
        <translation>모델 잘라내기</translation>
    </message>
    <message>
        <source>Add an Output</source>
        <translation>출력 추가</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>단순화</translation>
    </message>
    <message>
        <source>Remove an Edit</source>
        <translation>편집 제거</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Edit %1 of the recipe does not apply to this model. %2</source>
        <translation>레시피의 %1번째 편집은 이 모델에 적용할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The model is shown without it and the edits after it. They stay in the recipe until you remove them on the Edit page.</source>
        <translation>모델은 이 편집과 그 뒤의 편집 없이 표시됩니다. 편집 페이지에서 제거할 때까지 레시피에는 남아 있습니다.</translation>
    </message>
    <message>
        <source>Editing the model</source>
        <translation>모델 편집 중</translation>
    </message>
    <message>
        <source>Preparing the sample</source>
        <translation>샘플 준비 중</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 또는 무한대</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>Range of values</source>
        <translation>값의 범위</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>측정한 시간</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>SQNR by channel</source>
        <translation>채널별 SQNR</translation>
    </message>
    <message>
        <source>Column, %1 at a time</source>
        <translation>열 (%1개씩)</translation>
    </message>
    <message>
        <source>Row, %1 at a time</source>
        <translation>행 (%1개씩)</translation>
    </message>
    <message numerus="yes">
        <source>Open %n model(s).</source>
        <translation>
            <numerusform>모델 %n개를 엽니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>%1을(를) 엽니다.</translation>
    </message>
    <message>
        <source>Ask before loading the library %1.</source>
        <translation>라이브러리 %1을(를) 불러오기 전에 확인합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Try %n file(s).</source>
        <translation>
            <numerusform>파일 %n개를 시험합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1을(를) 시험합니다.</translation>
    </message>
    <message>
        <source>Measuring every value</source>
        <translation>모든 값을 측정하는 중</translation>
    </message>
    <message>
        <source>The %1 model could not be run. %2</source>
        <translation>%1 모델을 실행할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Computing the value</source>
        <translation>값을 계산하는 중</translation>
    </message>
    <message>
        <source>The line is the SQNR after each layer, with all earlier error in it. Each dot is that layer alone, set against the float layer on the same input. Higher is better. These figures come from %1 of the %2 evaluation samples, run with probes inside both models; the verdict comes from the untouched file.</source>
        <translation>선은 앞선 오차를 모두 포함한 각 계층 이후의 SQNR입니다. 점은 같은 입력을 받은 float 계층과 비교한 해당 계층의 단독 SQNR입니다. 높을수록 좋습니다. 이 수치는 평가 샘플 %2개 중 %1개로 두 모델 내부에 프로브를 넣어 측정했으며, 판정은 수정하지 않은 파일로 내립니다.</translation>
    </message>
    <message>
        <source>The first half of the network runs down the left, and the second down the right. The bundle&apos;s analysis.json has every figure of every layer.</source>
        <translation>네트워크의 전반부는 왼쪽에, 후반부는 오른쪽에 이어집니다. 모든 계층의 전체 수치는 번들의 analysis.json에 있습니다.</translation>
    </message>
    <message>
        <source>The layers with the lowest SQNR alone</source>
        <translation>단독 SQNR이 가장 낮은 계층</translation>
    </message>
    <message>
        <source>%1 techniques</source>
        <translation>기법 %1개</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>편집 %1</translation>
    </message>
    <message>
        <source>Float reference</source>
        <translation>기준 float 모델</translation>
    </message>
    <message>
        <source>The edited model, against which all is measured</source>
        <translation>편집한 모델이며, 모든 측정의 기준입니다</translation>
    </message>
    <message>
        <source>It has %1, and the unedited file %2.</source>
        <translation>크기는 %1이고, 편집 전 파일은 %2입니다.</translation>
    </message>
    <message>
        <source>SQNR alone</source>
        <translation>단독 SQNR</translation>
    </message>
    <message>
        <source>This layer by itself, against the float layer on the same input. %1</source>
        <translation>같은 입력을 받은 float 계층과 비교한 이 계층만의 값입니다. %1</translation>
    </message>
    <message>
        <source>SQNR accumulated</source>
        <translation>누적 SQNR</translation>
    </message>
    <message>
        <source>This layer&apos;s output, with all the error that reaches it from earlier ones. %1</source>
        <translation>앞 계층에서 전달된 오차를 모두 포함한 이 계층의 출력입니다. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s)</source>
        <translation>
            <numerusform>편집 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Rule(s)</source>
        <translation>
            <numerusform>규칙 %Ln개 제거</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing the models</source>
        <translation>모델을 비교하는 중</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an attribute, an input or an entry that a model lacks</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (기본값)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>stored in forms that cannot be compared</source>
        <translation>비교할 수 없는 형식으로 저장됨</translation>
    </message>
    <message>
        <source>the values could not be read</source>
        <translation>값을 읽을 수 없음</translation>
    </message>
    <message>
        <source>the same values</source>
        <translation>값이 같음</translation>
    </message>
    <message>
        <source>%1 of %2 values changed</source>
        <translation>값 %2개 중 %1개 변경</translation>
    </message>
    <message>
        <source>%1 to or from NaN or infinity</source>
        <translation>%1개는 한쪽이 NaN 또는 무한대</translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>최대 차이 %1</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>속성 %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>Stored input %1</source>
        <translation>저장된 입력 %1</translation>
    </message>
    <message>
        <source>Number of outputs</source>
        <translation>출력 개수</translation>
    </message>
    <message>
        <source>Node name</source>
        <translation>노드 이름</translation>
    </message>
    <message>
        <source>Tensor name</source>
        <translation>Tensor 이름</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>그래프 이름</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>Default of input %1</source>
        <translation>입력 %1의 기본값</translation>
    </message>
    <message>
        <source>Source of output %1</source>
        <translation>출력 %1의 출처</translation>
    </message>
    <message>
        <source>Order of inputs</source>
        <translation>입력 순서</translation>
    </message>
    <message>
        <source>Order of outputs</source>
        <translation>출력 순서</translation>
    </message>
    <message>
        <source>Opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 버전</translation>
    </message>
    <message>
        <source>Metadata %1</source>
        <translation>메타데이터 %1</translation>
    </message>
    <message>
        <source>Function %1</source>
        <translation>함수 %1</translation>
    </message>
    <message>
        <source>Unused weight %1</source>
        <translation>사용되지 않는 가중치 %1</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>이름 변경됨</translation>
    </message>
    <message>
        <source>The models are equal.</source>
        <translation>두 모델은 같습니다.</translation>
    </message>
    <message>
        <source>The models differ in names only.</source>
        <translation>두 모델은 이름만 다릅니다.</translation>
    </message>
    <message>
        <source>No difference was found, but not all weights could be read.</source>
        <translation>차이를 찾지 못했지만 일부 가중치를 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>The nodes and their weights are the same.</source>
        <translation>노드와 그 가중치는 같습니다.</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>추가 %1개</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>삭제 %1개</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>변경 %1개</translation>
    </message>
    <message>
        <source>%1 only renamed</source>
        <translation>이름만 변경 %1개</translation>
    </message>
    <message>
        <source>%1 the same</source>
        <translation>동일 %1개</translation>
    </message>
    <message>
        <source>%1 the same as far as read</source>
        <translation>읽은 범위에서 동일 %1개</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>노드: %1</translation>
    </message>
    <message>
        <source>other shapes: %1 and %2</source>
        <translation>shape 다름: %1 및 %2</translation>
    </message>
    <message>
        <source>largest error %1</source>
        <translation>최대 오차 %1</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>비교 안 함</translation>
    </message>
    <message>
        <source>The models first part at %1: %2.</source>
        <translation>두 모델은 %1에서 처음 달라집니다: %2.</translation>
    </message>
    <message>
        <source>The models part only at the output %1: %2.</source>
        <translation>두 모델은 출력 %1에서만 달라집니다: %2.</translation>
    </message>
    <message>
        <source>The models have no values in common.</source>
        <translation>두 모델에 공통된 값이 없습니다.</translation>
    </message>
    <message>
        <source>All matched values are the same.</source>
        <translation>대응하는 값이 모두 같습니다.</translation>
    </message>
    <message>
        <source>The matched values differ by no more than float rounding.</source>
        <translation>대응하는 값의 차이는 부동소수점 반올림 수준입니다.</translation>
    </message>
    <message>
        <source>Prepared for %2: %1.</source>
        <translation>%2의 전처리: %1.</translation>
    </message>
    <message>
        <source>Prepared as %1.</source>
        <translation>전처리: %1.</translation>
    </message>
    <message>
        <source>That is a guess, and a wrong one spoils the answer.</source>
        <translation>이는 추정이며, 틀리면 응답도 잘못됩니다.</translation>
    </message>
    <message>
        <source>The second model gives no answer. %1</source>
        <translation>두 번째 모델은 응답을 내지 못합니다. %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>면적</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Tried before</source>
        <translation>이전에 시험한 샘플</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>NaN or ∞</source>
        <translation>NaN 또는 ∞</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Max.</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message numerus="yes">
        <source>Both models ran on %n sample(s).</source>
        <translation>
            <numerusform>두 모델을 샘플 %n개로 실행했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers from there on</source>
        <translation>그 지점부터의 계층</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>이전: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>이후: %1</translation>
    </message>
    <message>
        <source>The layers were not compared. %1</source>
        <translation>계층을 비교하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Run both models on these samples, and compare their layers.</source>
        <translation>이 샘플로 두 모델을 실행하고 계층을 비교합니다.</translation>
    </message>
    <message>
        <source>List the nodes, attributes and weights in which two models differ.</source>
        <translation>두 모델에서 서로 다른 노드, 속성, 가중치를 나열합니다.</translation>
    </message>
    <message>
        <source>--rename takes an old and a new name, as in input.1=image, not “%1”.</source>
        <translation>--rename에는 “%1”이(가) 아니라 input.1=image처럼 기존 이름과 새 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>--rename gives “%1” two new names.</source>
        <translation>--rename이 “%1”에 새 이름을 두 개 지정합니다.</translation>
    </message>
    <message>
        <source>--%1 takes names of tensors with commas between them, not “%2”.</source>
        <translation>--%1에는 “%2”이(가) 아니라 쉼표로 구분한 Tensor 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>Checked. %1</source>
        <translation>검증함. %1</translation>
    </message>
    <message>
        <source>Unchecked. %1</source>
        <translation>검증 안 함. %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>There is no edit to make.</source>
        <translation>적용할 편집이 없습니다.</translation>
    </message>
    <message>
        <source>Give --input-shape, --inputs, --outputs, --add-output, --rename or --simplify.</source>
        <translation>--input-shape, --inputs, --outputs, --add-output, --rename 또는 --simplify를 지정하십시오.</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>모델 쓰는 중</translation>
    </message>
    <message>
        <source>Where to write the edited model. Required.</source>
        <translation>편집한 모델을 쓸 위치입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>Edits, made in this order after those of the recipe</source>
        <translation>편집(레시피의 편집 다음에 이 순서로 적용)</translation>
    </message>
    <message>
        <source>Cut off all before these tensors, which become the inputs.</source>
        <translation>이 Tensor들의 앞부분을 모두 잘라 내고 이들을 입력으로 삼습니다.</translation>
    </message>
    <message>
        <source>Cut off all after these tensors, which become the outputs.</source>
        <translation>이 Tensor들의 뒷부분을 모두 잘라 내고 이들을 출력으로 삼습니다.</translation>
    </message>
    <message>
        <source>Make this tensor an output as well.</source>
        <translation>이 Tensor도 출력으로 만듭니다.</translation>
    </message>
    <message>
        <source>An input&apos;s new shape, such as input=N,3,224,224. A number fixes a dimension, and a name opens it.</source>
        <translation>입력의 새 shape입니다(예: input=N,3,224,224). 숫자는 차원을 고정하고 이름은 가변으로 만듭니다.</translation>
    </message>
    <message>
        <source>Compute what is constant, and drop what has no effect.</source>
        <translation>상수인 부분을 계산하고 효과가 없는 부분을 제거합니다.</translation>
    </message>
    <message>
        <source>Rename an input or an output.</source>
        <translation>입력이나 출력의 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>Change shapes, cut, rename or simplify, check by running, and save a new model.</source>
        <translation>shape 변경, 자르기, 이름 바꾸기, 단순화를 하고 실행으로 검증한 뒤 새 모델로 저장합니다.</translation>
    </message>
    <message>
        <source>Give either --input or --text, not both.</source>
        <translation>--input과 --text 중 하나만 지정하십시오.</translation>
    </message>
    <message>
        <source>There is no sample to run.</source>
        <translation>실행할 샘플이 없습니다.</translation>
    </message>
    <message>
        <source>Name a picture, an array, a text file or a folder with --input, or give --text.</source>
        <translation>--input으로 이미지, 배열, 텍스트 파일 또는 폴더를 지정하거나 --text를 지정하십시오.</translation>
    </message>
    <message>
        <source>The values cannot be written over the model or its data.</source>
        <translation>값을 모델이나 그 데이터 위에 덮어쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The first NaN could not be looked for. %1</source>
        <translation>첫 NaN을 찾아볼 수 없었습니다. %1</translation>
    </message>
    <message>
        <source>A picture, a .npy or .npz file, a text file, or a folder of samples. The default is the recipe&apos;s data.</source>
        <translation>이미지, .npy 또는 .npz 파일, 텍스트 파일 또는 샘플 폴더입니다. 기본값은 레시피의 데이터입니다.</translation>
    </message>
    <message>
        <source>A text to run, in place of --input.</source>
        <translation>--input 대신 실행할 텍스트입니다.</translation>
    </message>
    <message>
        <source>Which sample of the data to run, counted from 0. The default is 0.</source>
        <translation>데이터에서 실행할 샘플의 번호이며 0부터 셉니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Show and save this tensor of the graph too.</source>
        <translation>그래프의 이 Tensor도 표시하고 저장합니다.</translation>
    </message>
    <message>
        <source>Save each output and each named tensor under its name, as .npz.</source>
        <translation>각 출력과 지정한 Tensor를 그 이름으로 .npz에 저장합니다.</translation>
    </message>
    <message>
        <source>Run one sample through a model, and show its answer and any tensor inside.</source>
        <translation>샘플 하나로 모델을 실행하고 응답과 내부 Tensor를 표시합니다.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>%1, of 0 to %2</source>
        <translation>%1 (0~%2 중)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Patterns for %1 in static quantization, which needs calibration samples</source>
        <translation>정적 양자화에서 %1의 패턴(보정 샘플 필요)</translation>
    </message>
    <message>
        <source>To confirm the suggested one, put this into the recipe:</source>
        <translation>추천 항목을 확정하려면 레시피에 다음을 넣으십시오:</translation>
    </message>
    <message>
        <source>The suggested one is what the model&apos;s files state, so it needs no option.</source>
        <translation>추천 항목은 모델 파일에 명시된 것과 같으므로 옵션이 필요 없습니다.</translation>
    </message>
    <message>
        <source>To confirm the suggested one, give these options:</source>
        <translation>추천 항목을 확정하려면 다음 옵션을 지정하십시오:</translation>
    </message>
    <message>
        <source>%1; %2; %3</source>
        <translation>%1; %2; %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n picture(s)</source>
        <translation>
            <numerusform>%1, 이미지 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>데이터 읽는 중</translation>
    </message>
    <message>
        <source>Varied pictures of what the model was trained on. The default is the recipe&apos;s data.</source>
        <translation>모델이 학습한 대상을 담은 다양한 이미지. 기본값은 레시피의 데이터입니다.</translation>
    </message>
    <message>
        <source>The most pictures that each candidate is run on; %1 by default.</source>
        <translation>후보마다 실행할 최대 이미지 수. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>Find how a model&apos;s pictures are prepared, by running it under each convention.</source>
        <translation>전처리 방식마다 모델을 실행하여 이미지 전처리를 찾습니다.</translation>
    </message>
    <message>
        <source>Layers: time, share, and time in int8</source>
        <translation>계층: 시간, 비율, int8에서의 시간</translation>
    </message>
    <message>
        <source>Layers: time and share</source>
        <translation>계층: 시간과 비율</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>시간 측정</translation>
    </message>
    <message>
        <source>Time the first of these samples. Without any, inputs are made up.</source>
        <translation>이 샘플 중 첫 번째로 시간을 측정합니다. 없으면 입력을 임의로 만듭니다.</translation>
    </message>
    <message>
        <source>How many threads share one inference: 1 by default, 0 for all cores.</source>
        <translation>추론 한 번을 나누어 처리할 스레드 수입니다. 기본값은 1이며, 0은 모든 코어를 뜻합니다.</translation>
    </message>
    <message>
        <source>Time each node of a model, and estimate what int8 would gain.</source>
        <translation>모델의 노드별 시간을 측정하고 int8의 이득을 추정합니다.</translation>
    </message>
    <message>
        <source>Edited first</source>
        <translation>사전 편집</translation>
    </message>
    <message numerus="yes">
        <source>%n more. --json lists all.</source>
        <translation>
            <numerusform>%n개가 더 있습니다. --json은 모두 나열합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The group index of the weight %1 names a block that it does not have.</source>
        <translation>가중치 %1의 그룹 인덱스가 존재하지 않는 블록을 가리킵니다.</translation>
    </message>
    <message>
        <source>Their zero points are floats. Quantize with integer zero points, or with none.</source>
        <translation>영점이 float입니다. 정수 영점을 쓰거나 영점 없이 양자화하십시오.</translation>
    </message>
    <message>
        <source>A group index reorders their rows. Quantize without reordering.</source>
        <translation>그룹 인덱스가 행의 순서를 바꿉니다. 순서를 바꾸지 않고 양자화하십시오.</translation>
    </message>
    <message>
        <source>Their blocks have more than %1 values. Quantize with shorter blocks.</source>
        <translation>블록당 값이 %1개를 넘습니다. 더 작은 블록으로 양자화하십시오.</translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime misreads the weights of %n layer(s), beginning with %1, and gives wrong outputs without an error. %2</source>
        <translation>
            <numerusform>CPU에서는 ONNX Runtime이 %1 등 계층 %Ln개의 가중치를 잘못 읽어, 오류 메시지 없이 틀린 출력을 냅니다. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the CPU, ONNX Runtime turns the weights of %n layer(s), beginning with %1, into floats in every run, which can be many times slower than fp32. %2</source>
        <translation>
            <numerusform>CPU에서는 ONNX Runtime이 %1 등 계층 %Ln개의 가중치를 실행할 때마다 float로 변환하므로, fp32보다 몇 배나 느릴 수 있습니다. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict rests on only %n distinct prompt(s), which says little about other text. Evaluate on %1 or more.</source>
        <translation>
            <numerusform>판정의 근거가 서로 다른 프롬프트 %Ln개뿐이어서 다른 텍스트에 대해서는 알기 어렵습니다. %1개 이상으로 평가하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions judged</source>
        <translation>판정한 위치 수</translation>
    </message>
    <message>
        <source>The verdict rests on only %1 positions, and needs %2. Evaluate on more prompts, or raise --new-tokens.</source>
        <translation>판정의 근거가 위치 %1개뿐이며 %2개가 필요합니다. 더 많은 프롬프트로 평가하거나 --new-tokens 값을 높이십시오.</translation>
    </message>
    <message>
        <source>%1 (the default for 4 bits)</source>
        <translation>%1 (4비트의 기본값)</translation>
    </message>
    <message>
        <source>%1 (the default for 8 bits or more)</source>
        <translation>%1 (8비트 이상의 기본값)</translation>
    </message>
    <message>
        <source>Give calibration data, so that the 4-bit weights can be fitted to it, or use --weight-bits 8.</source>
        <translation>4비트 가중치를 데이터에 맞출 수 있도록 보정 데이터를 지정하거나, --weight-bits 8 옵션을 사용하십시오.</translation>
    </message>
    <message>
        <source>This model loses too much at 4 bits. Use --weight-bits 8, or ease the limit if the outputs will do.</source>
        <translation>이 모델은 4비트에서 손실이 너무 큽니다. --weight-bits 8 옵션을 사용하거나, 출력이 쓸 만하다면 기준값을 완화하십시오.</translation>
    </message>
    <message>
        <source>Weights in blocks usually stay closer to fp32: use --mode weights with --weight-bits 8.</source>
        <translation>블록 단위 가중치가 대개 fp32에 더 가깝습니다. --mode weights와 --weight-bits 8 옵션을 함께 사용하십시오.</translation>
    </message>
    <message>
        <source>Only a few dozen prompts are ever judged, so beyond that raise --new-tokens.</source>
        <translation>판정에는 프롬프트를 최대 수십 개만 쓰므로, 그 이상이 필요하면 --new-tokens 값을 높이십시오.</translation>
    </message>
    <message>
        <source>%1 adds much error by itself (%2); most layers with %3-bit weights reach about %4 dB.</source>
        <translation>%1 계층은 단독 오차가 큽니다(%2). 가중치가 %3비트인 계층은 대부분 약 %4 dB입니다.</translation>
    </message>
    <message>
        <source>The %1 model takes in a prompt more slowly than fp32 on this CPU: %2 against %3 for %4 tokens. That counts where prompts are long and answers short.</source>
        <translation>이 CPU에서는 %1 모델의 프롬프트 처리가 fp32보다 느립니다: 토큰 %4개에 %2 대 %3. 프롬프트가 길고 답변이 짧을 때 영향이 큽니다.</translation>
    </message>
    <message>
        <source>Prefill and new tokens were not timed apart, because the float model could not take a step: %1</source>
        <translation>float 모델이 생성 스텝을 실행하지 못해 프리필과 생성 토큰의 시간을 따로 측정하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The other model has its weights in %1.</source>
        <translation>다른 모델의 가중치 형식은 %1입니다.</translation>
    </message>
    <message>
        <source>The limit on the score is %1, but this model is judged by %2, which is never negative.</source>
        <translation>점수 기준값이 %1인데, 이 모델의 판정 지표(%2)는 음수가 될 수 없습니다.</translation>
    </message>
    <message>
        <source>Set it (--min-score) to the most that is allowed, such as %1.</source>
        <translation>기준값(--min-score)을 허용할 최댓값으로 설정하십시오(예: %1).</translation>
    </message>
    <message>
        <source>For %1 lower is better, so the limit of %2 is the most that is allowed. Even a badly damaged model meets it; the default is %3.</source>
        <translation>%1 값은 낮을수록 좋으므로 기준값(%2)은 허용되는 최댓값입니다. 심하게 손상된 모델도 이 기준값을 충족합니다. 기본값은 %3입니다.</translation>
    </message>
    <message>
        <source>8-bit weights</source>
        <translation>8비트 가중치</translation>
    </message>
    <message>
        <source>Store its weights in 8 bits.</source>
        <translation>가중치를 8비트로 저장하십시오.</translation>
    </message>
    <message>
        <source>Prefill is the first pass, over the whole prompt, and each new token is one step after it. Both are timed on one thread. Memory is how much the process grew from loading a model and generating with it.</source>
        <translation>프리필은 프롬프트 전체를 처리하는 첫 패스이고, 그 뒤로 스텝마다 토큰을 하나씩 생성합니다. 둘 다 스레드 1개로 측정합니다. 메모리는 모델을 불러와 생성하는 동안 늘어난 프로세스의 사용량입니다.</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>초당 토큰 수</translation>
    </message>
    <message>
        <source>One new token</source>
        <translation>생성 토큰 1개</translation>
    </message>
    <message numerus="yes">
        <source>Prefill, %n token(s)</source>
        <translation>
            <numerusform>프리필(토큰 %Ln개)</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>This form needs a block size that is a power of two from %1 to %2.</source>
        <translation>이 형식의 블록 크기는 %1 이상 %2 이하인 2의 거듭제곱이어야 합니다.</translation>
    </message>
    <message>
        <source>Calibration ran one of this merged decoder’s two passes. The layers of the other take the ranges of those with the same weights.</source>
        <translation>보정에서는 이 병합 디코더의 두 패스 중 하나만 실행했습니다. 다른 패스의 계층은 가중치가 같은 계층의 범위를 사용합니다.</translation>
    </message>
    <message numerus="yes">
        <source>No calibration sample reached a branch of an If with %n layer(s). Add samples that take it, if the model will take it in use.</source>
        <translation>
            <numerusform>계층 %Ln개가 있는 If 분기에 도달한 보정 샘플이 없습니다. 실제 사용 시 이 분기를 거친다면, 이를 거치는 샘플을 추가하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>No calibration sample reached its branch of an If, so its input’s range is found at run time.</source>
        <translation>이 계층이 속한 If 분기에 도달한 보정 샘플이 없으므로 입력 범위를 실행 시 구합니다.</translation>
    </message>
    <message>
        <source>No calibration sample reached its branch of an If, so it computes in float.</source>
        <translation>이 계층이 속한 If 분기에 도달한 보정 샘플이 없으므로 float로 계산합니다.</translation>
    </message>
    <message>
        <source>The model&apos;s logits have the shape %1, which is not batch × tokens × vocabulary.</source>
        <translation>모델 로짓의 shape가 %1이며, 배치 × 토큰 × 어휘 형태가 아닙니다.</translation>
    </message>
    <message>
        <source>The model takes at most %1 tokens, so %2 new ones leave no room for a prompt.</source>
        <translation>모델은 토큰을 최대 %1개 받으므로, %2개를 생성하면 프롬프트가 들어갈 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Lower --new-tokens, or the new tokens under “Labels and text” in the window.</source>
        <translation>--new-tokens 값이나 창의 “레이블과 텍스트”에 있는 생성 토큰 수를 낮추십시오.</translation>
    </message>
    <message>
        <source>For chat prompts, write each as the template would, with its special tokens, into the field “prompt” of a .jsonl file, which can hold line breaks.</source>
        <translation>채팅 프롬프트는 특수 토큰을 포함해 템플릿을 적용한 형태로, .jsonl 파일의 “prompt” 필드에 하나씩 적으십시오. 이 필드에는 줄바꿈도 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>It holds lists of messages, and QuantLens applies no chat template.</source>
        <translation>메시지 목록이 들어 있지만 QuantLens는 채팅 템플릿을 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>For a chat, type the prompt as the template would, with its special tokens.</source>
        <translation>채팅이라면 특수 토큰을 포함해 템플릿을 적용한 형태로 프롬프트를 입력하십시오.</translation>
    </message>
    <message>
        <source>Prompts are taken as typed: the model&apos;s chat template is not applied.</source>
        <translation>프롬프트는 입력한 그대로 사용하며, 모델의 채팅 템플릿은 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>Texts that were cut at %1 tokens: %2 of the %3 that were looked at.</source>
        <translation>토큰 %1개에서 잘린 텍스트: 확인한 %3개 중 %2개.</translation>
    </message>
    <message>
        <source>Set another length with --max-tokens, or under “Labels and text” in the window.</source>
        <translation>길이는 --max-tokens 옵션이나 창의 “레이블과 텍스트”에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>The prompt “%1” gives no tokens.</source>
        <translation>프롬프트 “%1”에서 토큰이 하나도 나오지 않습니다.</translation>
    </message>
    <message>
        <source>A language model needs at least one to go on from.</source>
        <translation>언어 모델이 생성을 시작하려면 토큰이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The labels are not used: a language model is judged on the text that it generates.</source>
        <translation>레이블은 사용하지 않습니다. 언어 모델은 생성한 텍스트로 판정합니다.</translation>
    </message>
    <message>
        <source>Save what the model is fed in use as an .npz file with one array for each input, or quantize it without data.</source>
        <translation>실제 사용 시 모델에 넣는 값을 입력마다 배열을 하나씩 담은 .npz 파일로 저장하거나, 데이터 없이 양자화하십시오.</translation>
    </message>
    <message>
        <source>This is the decoder of a sequence-to-sequence model, as its input “%1” shows. It needs its encoder&apos;s answer, so a text alone cannot run it.</source>
        <translation>입력 “%1”에서 알 수 있듯이 이 모델은 시퀀스 투 시퀀스 모델의 디코더입니다. 인코더의 출력이 필요하므로 텍스트만으로는 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>To continue a text, a model must take token ids of any length, with nothing but a mask, positions and caches whose sizes it or its config.json states, and give logits for each token. Besides caches, this one takes: %1.</source>
        <translation>텍스트를 이어서 생성하려면 모델이 임의 길이의 토큰 ID를 받아 토큰마다 로짓을 출력해야 합니다. 그 밖의 입력은 마스크, 위치, 그리고 모델이나 config.json에 크기가 명시된 캐시만 가능합니다. 캐시를 제외한 이 모델의 입력: %1.</translation>
    </message>
    <message>
        <source>This folder holds no .onnx file.</source>
        <translation>이 폴더에는 .onnx 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Name the model&apos;s file or folder. Export other kinds of model to ONNX first.</source>
        <translation>모델의 파일이나 폴더를 지정하십시오. 다른 형식의 모델은 먼저 ONNX로 내보내십시오.</translation>
    </message>
    <message>
        <source>This folder holds several models: %1.</source>
        <translation>이 폴더에는 모델이 여러 개 있습니다: %1.</translation>
    </message>
    <message>
        <source>Choose the file of the one that you mean.</source>
        <translation>원하는 모델의 파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>The file is long, so %1 of its first %2 rows were read.</source>
        <translation>파일이 길어서 처음 %2행 중 %1행을 읽었습니다.</translation>
    </message>
    <message>
        <source>The file is long, so %1 of its %2 rows were read, spread over all of it.</source>
        <translation>파일이 길어서 전체 %2행 중 %1행을 고르게 골라 읽었습니다.</translation>
    </message>
    <message>
        <source>Choose one with --text-column, or under “Labels and text” in the window.</source>
        <translation>--text-column 옵션이나 창의 “레이블과 텍스트”에서 하나를 선택하십시오.</translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts, also name the second with --pair-column.</source>
        <translation>텍스트 쌍을 받는 모델이면 --pair-column 옵션으로 두 번째 열도 지정하십시오.</translation>
    </message>
    <message>
        <source>Several columns hold text, and it is not clear which to read: %1.</source>
        <translation>텍스트가 든 열이 여러 개여서 어느 열을 읽을지 분명하지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Each sample is a pair of texts, from these columns in this order: %1.</source>
        <translation>각 샘플은 다음 열에서 순서대로 가져온 텍스트 쌍입니다: %1.</translation>
    </message>
    <message>
        <source>Column %1 would be both texts of each pair.</source>
        <translation>쌍의 두 텍스트가 모두 %1번 열이 됩니다.</translation>
    </message>
    <message>
        <source>Name two columns with --text-column and --pair-column, or under “Labels and text” in the window.</source>
        <translation>--text-column과 --pair-column 옵션이나 창의 “레이블과 텍스트”에서 서로 다른 두 열을 지정하십시오.</translation>
    </message>
    <message>
        <source>Rows that lack one text of their pair, and were left out: %1. The first is on line %2.</source>
        <translation>쌍의 텍스트 하나가 없어 제외한 행: %1개. 첫 행은 %2번째 줄에 있습니다.</translation>
    </message>
    <message>
        <source>This model takes single texts, and no pairs.</source>
        <translation>이 모델은 단일 텍스트만 받고 쌍은 받지 않습니다.</translation>
    </message>
    <message>
        <source>Leave out --pair-column, or clear it under “Labels and text” in the window.</source>
        <translation>--pair-column 옵션을 빼거나 창의 “레이블과 텍스트”에서 해당 값을 지우십시오.</translation>
    </message>
    <message>
        <source>This model seems to compare two texts, such as a query and a passage, but each sample is a single text. It may then behave otherwise than in use.</source>
        <translation>이 모델은 쿼리와 문단처럼 두 텍스트를 비교하는 것으로 보이지만, 각 샘플은 단일 텍스트입니다. 실제 사용 시와 다르게 동작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Type both, with “ || ” between them.</source>
        <translation>두 텍스트 사이에 “ || ” 기호를 넣어 입력하십시오.</translation>
    </message>
    <message>
        <source>Give two texts on each line with a tab between them, or name a table&apos;s second column with --pair-column.</source>
        <translation>줄마다 두 텍스트를 탭으로 구분해 적거나, --pair-column 옵션으로 표의 두 번째 텍스트 열을 지정하십시오.</translation>
    </message>
    <message>
        <source>Entry %1 is not a pair of tokens.</source>
        <translation>%1번 항목이 토큰 쌍이 아닙니다.</translation>
    </message>
    <message>
        <source>This tokenizer uses “%1”, which is not built in.</source>
        <translation>이 토크나이저는 내장되어 있지 않은 “%1” 방식을 사용합니다.</translation>
    </message>
    <message>
        <source>It has more than %1 steps.</source>
        <translation>단계가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>It makes a text more than %1 times as long.</source>
        <translation>텍스트 길이를 %1배 넘게 늘립니다.</translation>
    </message>
    <message>
        <source>a token and its id</source>
        <translation>토큰과 그 ID</translation>
    </message>
    <message>
        <source>one character</source>
        <translation>문자 1개</translation>
    </message>
    <message>
        <source>The table of characters is damaged.</source>
        <translation>문자 테이블이 손상되었습니다.</translation>
    </message>
    <message>
        <source>a list of tokens with their scores</source>
        <translation>토큰과 점수의 목록</translation>
    </message>
    <message>
        <source>Entry %1 is not a token with its score.</source>
        <translation>%1번 항목이 토큰과 점수의 쌍이 아닙니다.</translation>
    </message>
    <message>
        <source>%1-bit blocks of %2</source>
        <translation>%1비트 블록(크기 %2)</translation>
    </message>
    <message>
        <source>Top tokens that differ: %1 of %2. Mean KL divergence: %3.</source>
        <translation>Top-1 토큰 불일치: %2개 중 %1개. 평균 KL 발산: %3.</translation>
    </message>
    <message numerus="yes">
        <source>The float model&apos;s own logits are NaN or infinite at %n position(s). Check that it is given what it expects.</source>
        <translation>
            <numerusform>float 모델 자체의 로짓이 위치 %Ln개에서 NaN이거나 무한대입니다. 모델에 맞는 입력을 주고 있는지 확인하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quantized model chooses the same next token as fp32 at %1 of the %2 positions, and their mean KL divergence is %3.</source>
        <translation>양자화 모델은 위치 %2개 중 %1에서 다음 토큰을 fp32와 똑같이 선택하며, 평균 KL 발산은 %3입니다.</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 발산</translation>
    </message>
    <message>
        <source>The KL divergence is how far the probabilities of the next token lie from fp32&apos;s, on average. Lower is better, and 0 means that they are the same.</source>
        <translation>KL 발산은 다음 토큰의 확률 분포가 fp32와 평균적으로 얼마나 다른지 나타냅니다. 낮을수록 좋으며, 0이면 같다는 뜻입니다.</translation>
    </message>
    <message>
        <source>KL, 99th percentile</source>
        <translation>KL(99백분위수)</translation>
    </message>
    <message>
        <source>One position in a hundred has a greater KL divergence than this.</source>
        <translation>위치 100개 중 1개는 KL 발산이 이 값보다 큽니다.</translation>
    </message>
    <message>
        <source>Same top token</source>
        <translation>Top-1 토큰 일치율</translation>
    </message>
    <message>
        <source>Perplexity, fp32</source>
        <translation>퍼플렉시티(fp32)</translation>
    </message>
    <message>
        <source>Perplexity, quantized</source>
        <translation>퍼플렉시티(양자화)</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. About %6 samples would settle it.</source>
        <translation>%1: %2이지만 샘플 %3개로는 실제 값이 %4까지 높아 한도(%5)를 넘을 수 있습니다. 샘플이 약 %6개면 판정할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. No number of samples settles a figure so close to its limit, so move the limit.</source>
        <translation>%1: %2이지만 샘플 %3개로는 실제 값이 %4까지 높아 한도(%5)를 넘을 수 있습니다. 기준값에 이만큼 가까우면 샘플을 늘려도 판정할 수 없으니 기준값을 조정하십시오.</translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation>%1: %2(으)로, 한도(%3)를 넘습니다.</translation>
    </message>
    <message>
        <source>The continuations part at token %1.</source>
        <translation>두 생성문은 %1번째 토큰에서 갈라집니다.</translation>
    </message>
    <message>
        <source>Both continuations are the same.</source>
        <translation>두 생성문이 같습니다.</translation>
    </message>
    <message>
        <source>After %1 of the %2 prompts, the float model would end its text at once, and was made to go on. Write the prompts as the model gets them in use, with its chat template if it has one.</source>
        <translation>프롬프트 %2개 중 %1개에서 float 모델이 텍스트를 곧바로 끝내려 하여 강제로 계속 생성했습니다. 채팅 템플릿이 있다면 적용하여, 실제 사용 시 모델이 받는 형태로 프롬프트를 작성하십시오.</translation>
    </message>
    <message>
        <source>The task is set to generation, but the model does not give the logits of a next token, as batch × tokens × vocabulary.</source>
        <translation>작업이 텍스트 생성으로 설정되어 있지만, 모델이 다음 토큰의 로짓을 배치 × 토큰 × 어휘 형태로 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>The model takes tokens, and gives the logits of the next one.</source>
        <translation>모델이 토큰을 받아 다음 토큰의 로짓을 출력합니다.</translation>
    </message>
    <message>
        <source>no more than by chance</source>
        <translation>우연 수준 이하</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2개 중 %1개</translation>
    </message>
    <message>
        <source>The quantized model goes on where fp32 ends its text, in %1 of the %2 texts that end.</source>
        <translation>종료되는 텍스트 %2개 중 %1개에서, fp32가 텍스트를 끝내는 지점인데도 양자화 모델은 생성을 계속합니다.</translation>
    </message>
    <message>
        <source>The quantized model ends its text where fp32 goes on, in %1 of the %2 texts.</source>
        <translation>텍스트 %2개 중 %1개에서, fp32가 생성을 계속하는 지점인데도 양자화 모델은 텍스트를 끝냅니다.</translation>
    </message>
    <message>
        <source>Texts that end elsewhere</source>
        <translation>종료 위치가 다른 텍스트</translation>
    </message>
    <message>
        <source>The quantized model falls into repetition in %1 of the %2 texts that it wrote by itself, and fp32 in %3 of its %4.</source>
        <translation>양자화 모델은 스스로 생성한 텍스트 %2개 중 %1개에서 반복에 빠지며, fp32는 %4개 중 %3개에서 반복에 빠집니다.</translation>
    </message>
    <message>
        <source>Texts that newly repeat themselves</source>
        <translation>새로 반복이 생긴 텍스트</translation>
    </message>
    <message>
        <source>The search chose the bits.</source>
        <translation>탐색에서 비트 수를 정했습니다.</translation>
    </message>
    <message>
        <source>The rule for %1 sets the bits.</source>
        <translation>%1 규칙에 따라 비트 수를 정합니다.</translation>
    </message>
    <message>
        <source>Its table is stored as %1-bit integers in blocks of %2, and the rows are given out in float.</source>
        <translation>테이블을 크기 %2의 블록으로 나누어 %1비트 정수로 저장하고, 행은 float로 출력합니다.</translation>
    </message>
    <message>
        <source>Its weights are stored as %1-bit integers in blocks of %2. Its input is rounded to 8 bits block by block at run time, and it multiplies integers.</source>
        <translation>가중치를 크기 %2의 블록으로 나누어 %1비트 정수로 저장합니다. 입력은 실행 시 블록마다 8비트로 반올림하며, 곱셈은 정수로 합니다.</translation>
    </message>
    <message>
        <source>Its weights are stored as %1-bit integers in blocks of %2, which the runtime unpacks.</source>
        <translation>가중치를 크기 %2의 블록으로 나누어 %1비트 정수로 저장하며, 런타임이 이를 풀어서 사용합니다.</translation>
    </message>
    <message>
        <source>Inside a Loop or Scan, only layers with weights are quantized.</source>
        <translation>Loop, Scan 안에서는 가중치가 있는 계층만 양자화합니다.</translation>
    </message>
    <message>
        <source>Values inside a Loop or Scan are not calibrated, so its input’s range is found at run time.</source>
        <translation>Loop, Scan 안의 값은 보정하지 않으므로 입력 범위를 실행 시 구합니다.</translation>
    </message>
    <message>
        <source>Values inside a Loop or Scan are not calibrated, so only its weights are stored as integers.</source>
        <translation>Loop, Scan 안의 값은 보정하지 않으므로 가중치만 정수로 저장합니다.</translation>
    </message>
    <message>
        <source>The static and the dynamic mode need 8-bit weights.</source>
        <translation>정적 모드와 동적 모드에는 8비트 가중치가 필요합니다.</translation>
    </message>
    <message>
        <source>For 4 bits, choose the weights mode or leave the mode open.</source>
        <translation>4비트를 쓰려면 weights 모드를 선택하거나 모드를 지정하지 마십시오.</translation>
    </message>
    <message>
        <source>A minimum integer share cannot be held with 4-bit weights.</source>
        <translation>4비트 가중치로는 최소 정수 비율을 지킬 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out the share, or use 8 bits.</source>
        <translation>비율을 지정하지 않거나 8비트를 사용하십시오.</translation>
    </message>
    <message>
        <source>The backend %1 has no form for weights in blocks, which 4 bits need.</source>
        <translation>백엔드 %1에는 4비트에 필요한 블록 단위 가중치 형식이 없습니다.</translation>
    </message>
    <message>
        <source>Use 8 bits, choose another backend, or set “block_form” in a backend file.</source>
        <translation>8비트를 사용하거나, 다른 백엔드를 선택하거나, 백엔드 파일에서 “block_form”을 설정하십시오.</translation>
    </message>
    <message>
        <source>%1 per new token</source>
        <translation>생성 토큰당 %1</translation>
    </message>
    <message numerus="yes">
        <source>one step with %n token(s) in the caches</source>
        <translation>
            <numerusform>캐시에 토큰 %Ln개가 있을 때의 1스텝</numerusform>
        </translation>
    </message>
    <message>
        <source>The mode is dynamic, which was %1 times as fast on this CPU as 8-bit blocks, with a KL divergence of %2 on calibration text.</source>
        <translation>동적 모드를 사용합니다. 이 CPU에서 속도가 8비트 블록의 %1배였고, 보정 텍스트에서 KL 발산은 %2입니다.</translation>
    </message>
    <message>
        <source>The weights have 8 bits in blocks. Dynamic int8 was %1 times as fast on this CPU, but its KL divergence of %2 on calibration text leaves too little margin for other text.</source>
        <translation>가중치는 블록 단위 8비트입니다. 이 CPU에서 동적 int8의 속도는 %1배였지만, 보정 텍스트에서의 KL 발산(%2)으로는 다른 텍스트에 대한 여유가 너무 적습니다.</translation>
    </message>
    <message>
        <source>Choosing the mode</source>
        <translation>모드 선택 중</translation>
    </message>
    <message>
        <source>Continuing the prompts with the float model</source>
        <translation>float 모델로 프롬프트에 이어 생성하는 중</translation>
    </message>
    <message>
        <source>Finds its input&apos;s range at run time: fixed ranges in the branches of an If did not safely meet the thresholds.</source>
        <translation>입력 범위를 실행 시 계산: If 분기의 범위를 고정하면 기준값을 여유 있게 충족하지 못했습니다.</translation>
    </message>
    <message>
        <source>Computes in float: fixed ranges in the branches of an If did not safely meet the thresholds.</source>
        <translation>float로 계산: If 분기의 범위를 고정하면 기준값을 여유 있게 충족하지 못했습니다.</translation>
    </message>
    <message>
        <source>With 4 bits it caused %1 of the output error.</source>
        <translation>4비트에서는 출력 오차의 %1를 일으켰습니다.</translation>
    </message>
    <message>
        <source>It keeps 8 bits because it gives an output.</source>
        <translation>모델의 출력을 내는 계층이므로 8비트로 유지합니다.</translation>
    </message>
    <message>
        <source>Kept %1 of %2 matrices at 8 bits, unranked: outputs first, then the smallest.</source>
        <translation>순위를 매기지 않고 행렬 %2개 중 %1개를 8비트로 유지했습니다. 출력을 내는 행렬을 먼저, 그다음은 작은 순으로 골랐습니다.</translation>
    </message>
    <message>
        <source>Ranked the matrices by their effect on the outputs, and kept %1 of %2 at 8 bits.</source>
        <translation>출력에 미치는 영향으로 행렬의 순위를 매기고, %2개 중 %1개를 8비트로 유지했습니다.</translation>
    </message>
    <message>
        <source>Not needed: 8 bits in blocks leave almost no error in the weights.</source>
        <translation>필요하지 않습니다. 블록 단위 8비트에서는 가중치에 오차가 거의 없습니다.</translation>
    </message>
    <message>
        <source>%1-bit weights in blocks</source>
        <translation>블록 단위 %1비트 가중치</translation>
    </message>
    <message>
        <source>To bound the time, the model is judged on %1 of the %2 prompts, evenly spread.</source>
        <translation>시간을 제한하기 위해 프롬프트 %2개 중 %1개를 고르게 골라 모델을 판정합니다.</translation>
    </message>
    <message>
        <source>Text generation</source>
        <translation>텍스트 생성</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>토큰 %1</translation>
    </message>
    <message>
        <source>Both models write the same.</source>
        <translation>두 모델의 생성문이 같습니다.</translation>
    </message>
    <message>
        <source>The two texts part at new token %1.</source>
        <translation>두 텍스트는 %1번째 생성 토큰에서 갈라집니다.</translation>
    </message>
    <message numerus="yes">
        <source>It ends the text after %n token(s).</source>
        <translation>
            <numerusform>토큰 %Ln개를 생성한 뒤 텍스트를 끝냅니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n token(s) that it writes.</source>
        <translation>
            <numerusform>모델이 생성하는 처음 %Ln개의 토큰입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the text</source>
        <translation>텍스트를 이어서 생성하는 중</translation>
    </message>
    <message>
        <source>%1-bit weights</source>
        <translation>%1비트 가중치</translation>
    </message>
    <message>
        <source>Target: below this</source>
        <translation>목표: 이 선 아래</translation>
    </message>
    <message>
        <source>It gives “%2” a probability of %1.</source>
        <translation>이 모델에서 “%2”의 확률은 %1입니다.</translation>
    </message>
    <message>
        <source>It gives its own token a probability of %1.</source>
        <translation>이 모델이 고른 토큰의 확률은 %1입니다.</translation>
    </message>
    <message>
        <source>A token, whose text the bundle leaves out</source>
        <translation>토큰(텍스트는 번들에 없음)</translation>
    </message>
    <message>
        <source>The first difference</source>
        <translation>첫 번째 차이</translation>
    </message>
    <message>
        <source>Each model&apos;s own text from there on</source>
        <translation>그 이후 각 모델이 생성한 텍스트</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>프롬프트</translation>
    </message>
    <message>
        <source>Log-probabilities of the generated tokens</source>
        <translation>생성 토큰의 로그 확률</translation>
    </message>
    <message>
        <source>Log-probability in %1</source>
        <translation>%1의 로그 확률</translation>
    </message>
    <message>
        <source>Each token&apos;s place in the text</source>
        <translation>텍스트 내 각 토큰의 위치</translation>
    </message>
    <message>
        <source>False for the prompt, and true for each later token</source>
        <translation>프롬프트에는 false, 이후의 각 토큰에는 true</translation>
    </message>
    <message>
        <source>A cache: empty for the prompt, and then what the last step gave</source>
        <translation>캐시: 프롬프트에서는 비어 있고, 이후에는 직전 스텝의 출력</translation>
    </message>
    <message>
        <source>Logits of the next token, for a vocabulary of %1</source>
        <translation>다음 토큰의 로짓(어휘 크기 %1)</translation>
    </message>
    <message>
        <source>A cache for the next step</source>
        <translation>다음 스텝에 쓸 캐시</translation>
    </message>
    <message>
        <source>Alone and accumulated are SQNR in dB. Cosine and the two errors are accumulated. A layer that ends in float has no scale. The kernels w8 and w4 compute in float, on weights stored in that many bits.</source>
        <translation>단독과 누적은 dB 단위의 SQNR입니다. 코사인과 두 오차는 누적 값입니다. float로 끝나는 계층에는 스케일이 없습니다. 커널 w8과 w4는 각각 8비트와 4비트로 저장된 가중치로 float 계산을 합니다.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>향상</translation>
    </message>
    <message>
        <source>Second text column</source>
        <translation>두 번째 텍스트 열</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>생성 토큰</translation>
    </message>
    <message>
        <source>Speed of new tokens</source>
        <translation>토큰 생성 속도</translation>
    </message>
    <message>
        <source>%1 tokens a second; fp32: %2</source>
        <translation>초당 %1토큰, fp32: %2</translation>
    </message>
    <message>
        <source>A new token on %1: %2</source>
        <translation>%1에서 생성 토큰 1개: %2</translation>
    </message>
    <message>
        <source>The models differ on none of the %2 samples. These are some of them.</source>
        <translation>샘플 %2개 모두에서 두 모델의 결과가 같습니다. 그중 일부는 다음과 같습니다.</translation>
    </message>
    <message>
        <source>Float, int%1 weights</source>
        <translation>float, int%1 가중치</translation>
    </message>
    <message>
        <source>Float, integer weights</source>
        <translation>float, 정수 가중치</translation>
    </message>
    <message>
        <source>This layer&apos;s share of the error in the model&apos;s outputs with every layer quantized, on calibration data. More precision helps most in the sensitive layers that still run as integers.</source>
        <translation>모든 계층을 양자화했을 때 보정 데이터에서 모델 출력 오차 중 이 계층이 차지하는 비율입니다. 아직 정수로 실행되는 민감한 계층의 정밀도를 높이는 것이 가장 효과적입니다.</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>프리필</translation>
    </message>
    <message>
        <source>Prompt %1 of %2</source>
        <translation>프롬프트 %1 / %2</translation>
    </message>
    <message>
        <source>Text %1 of %2</source>
        <translation>텍스트 %1 / %2</translation>
    </message>
    <message>
        <source>Tokens: %1. The model generates up to %2 more.</source>
        <translation>토큰: %1개. 모델이 최대 %2개를 더 생성합니다.</translation>
    </message>
    <message>
        <source>Tokens: %1</source>
        <translation>토큰: %1개</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>첫 토큰</translation>
    </message>
    <message>
        <source>The likeliest first tokens</source>
        <translation>확률이 높은 첫 토큰 후보</translation>
    </message>
    <message numerus="yes">
        <source>--json lists the %n other(s).</source>
        <translation>
            <numerusform>나머지 %Ln개는 --json으로 볼 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a model that takes pairs of texts: the column that holds the second, by title or number.</source>
        <translation>텍스트 쌍을 받는 모델에서 두 번째 텍스트가 든 열입니다. 제목이나 번호로 지정합니다.</translation>
    </message>
    <message>
        <source>How many tokens a language model generates after each prompt that it is judged on.</source>
        <translation>언어 모델이 판정에 쓰는 프롬프트마다 생성할 토큰 수입니다.</translation>
    </message>
    <message>
        <source>The continuations differ for %1 of the %2 prompts, and most for this one. ► marks the first difference.</source>
        <translation>프롬프트 %2개 중 %1개에서 생성문이 다르며, 이 프롬프트에서 차이가 가장 큽니다. ► 기호는 첫 번째 차이를 나타냅니다.</translation>
    </message>
    <message>
        <source>The continuations are the same for every prompt, such as this one.</source>
        <translation>모든 프롬프트에서 생성문이 같습니다. 다음은 그 예입니다.</translation>
    </message>
    <message>
        <source>New token, %1</source>
        <translation>생성 토큰(%1)</translation>
    </message>
    <message>
        <source>Where texts are cut. The default is what the model&apos;s files state, or 256 for a language model&apos;s prompts.</source>
        <translation>텍스트를 자르는 길이입니다. 기본값은 모델 파일에 적힌 값이며, 언어 모델의 프롬프트는 256입니다.</translation>
    </message>
    <message>
        <source>Their weights have 8 bits, but not accuracy level 4. Quantize with that level.</source>
        <translation>가중치가 8비트인데 accuracy level이 4가 아닙니다. 이 값을 4로 하여 양자화하십시오.</translation>
    </message>
    <message>
        <source>Their weights have 2 bits. Quantize with 4 or 8.</source>
        <translation>가중치가 2비트입니다. 4비트나 8비트로 양자화하십시오.</translation>
    </message>
    <message>
        <source>The model takes %1 tokens, and %2 are left for it to generate.</source>
        <translation>모델은 토큰을 %1개까지 받으며, 그중 %2개는 생성용으로 남겨 둡니다.</translation>
    </message>
    <message>
        <source>How often both find the same token likeliest.</source>
        <translation>두 모델에서 확률이 가장 높은 토큰이 같은 비율입니다.</translation>
    </message>
    <message>
        <source>Perplexity is the number of tokens that a model in effect chooses among, here on the text that fp32 generates. The closer the two are, the better.</source>
        <translation>퍼플렉시티는 모델이 사실상 몇 개의 토큰 중에서 고르는지를 나타내며, 여기서는 fp32가 생성한 텍스트로 측정합니다. 두 값이 가까울수록 좋습니다.</translation>
    </message>
    <message>
        <source>Its shape, the backend or a rule excludes blocks, so it has plain 8-bit weights and computes in float.</source>
        <translation>shape, 백엔드 또는 규칙 때문에 블록을 쓸 수 없으므로, 일반 8비트 가중치를 쓰고 float로 계산합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n weight(s) kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s blocks can have 4.</source>
        <translation>
            <numerusform>가중치 %Ln개는 8비트로 유지했습니다. 행이 백엔드의 블록에 맞는 행렬과 임베딩 테이블만 4비트가 될 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows of its table multiply activations, as the cosines and sines of a rotary embedding do. Rounding them would disturb every layer that uses them.</source>
        <translation>이 테이블의 행은 회전 임베딩의 코사인과 사인처럼 활성값에 곱해집니다. 반올림하면 이를 쓰는 모든 계층이 영향을 받습니다.</translation>
    </message>
    <message>
        <source>The weights have 8 bits in blocks. Dynamic int8 was not clearly faster on this CPU (%1 times the speed of blocks).</source>
        <translation>가중치는 블록 단위 8비트입니다. 이 CPU에서는 동적 int8이 뚜렷하게 빠르지 않았습니다(블록 대비 %1배 속도).</translation>
    </message>
    <message>
        <source>The two passes of this model do not read their weights alike.</source>
        <translation>이 모델의 두 패스는 가중치를 서로 다르게 읽습니다.</translation>
    </message>
    <message>
        <source>It keeps 8 bits because it is small, and so adds few bytes.</source>
        <translation>크기가 작아 용량이 거의 늘지 않으므로 8비트로 유지합니다.</translation>
    </message>
    <message>
        <source>Store matrices and embedding tables in blocks of this many bits, in the weights mode. With 4 and calibration data, the most sensitive keep 8. A language model defaults to 8 unless a mode is named.</source>
        <translation>weights 모드에서 행렬과 임베딩 테이블을 이 비트 수의 블록으로 저장합니다. 4비트이고 보정 데이터가 있으면 가장 민감한 것은 8비트로 유지합니다. 모드를 지정하지 않으면 언어 모델의 기본값은 8비트입니다.</translation>
    </message>
    <message>
        <source>In this mode, only layers with weights are quantized.</source>
        <translation>이 모드에서는 가중치가 있는 계층만 양자화합니다.</translation>
    </message>
    <message>
        <source>Name the library of a plugin execution provider, such as libonnxruntime_providers_qnn.so, built for this computer.</source>
        <translation>이 컴퓨터용으로 빌드된 플러그인 실행 공급자의 라이브러리(예: libonnxruntime_providers_qnn.so)를 지정하십시오.</translation>
    </message>
    <message>
        <source>This library is no plugin execution provider.</source>
        <translation>이 라이브러리는 플러그인 실행 공급자가 아닙니다.</translation>
    </message>
    <message>
        <source>Speed has a limit, which could not be checked. %1</source>
        <translation>속도에 기준값이 있지만 검증하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>This model loses too much at 4 bits. Use --mode static with calibration data, or ease the limit.</source>
        <translation>이 모델은 4비트에서 손실이 너무 큽니다. 보정 데이터와 함께 --mode static을 사용하거나 기준값을 완화하십시오.</translation>
    </message>
    <message>
        <source>Check that the backend describes this target. All figures here are from the reference CPU.</source>
        <translation>백엔드가 이 대상에 맞는지 확인하십시오. 여기의 모든 수치는 기준 CPU에서 측정한 것입니다.</translation>
    </message>
    <message>
        <source>Give the last layers before that output 16-bit activations, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>그 출력 앞의 마지막 계층들에 16비트 활성값을 쓰거나, float 계층을 지원하는 백엔드(최신 칩이라면 qnn-fp16 등)를 선택하십시오.</translation>
    </message>
    <message>
        <source>Cut the model before that output, and compute the rest outside it.</source>
        <translation>그 출력 앞에서 모델을 잘라내고 나머지는 모델 밖에서 계산하십시오.</translation>
    </message>
    <message>
        <source>The models were not timed on the target: %1</source>
        <translation>대상에서 모델의 시간을 측정하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The target does not take the float model, so fp32 was timed on the reference CPU.</source>
        <translation>대상이 float 모델을 받지 않아 fp32의 시간은 기준 CPU에서 측정했습니다.</translation>
    </message>
    <message>
        <source>The %1 model is slower than fp32 on the target: %2 against %3.</source>
        <translation>대상에서 %1 모델이 fp32보다 느립니다: %2 대 %3.</translation>
    </message>
    <message>
        <source>The figures of single layers are from the reference CPU, and not from the target.</source>
        <translation>계층별 수치는 대상이 아니라 기준 CPU에서 측정한 것입니다.</translation>
    </message>
    <message>
        <source>Its weights are the cause. A backend with float layers, such as qnn-fp16 for newer chips, could leave them unrounded.</source>
        <translation>가중치가 원인입니다. float 계층을 지원하는 백엔드(최신 칩이라면 qnn-fp16 등)에서는 반올림하지 않고 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Give it and the layers that read it 16-bit activations.</source>
        <translation>이 계층과 이를 읽는 계층에 16비트 활성값을 사용하십시오.</translation>
    </message>
    <message>
        <source>Keep it and the layers that read it in float.</source>
        <translation>이 계층과 이를 읽는 계층을 float로 유지하십시오.</translation>
    </message>
    <message>
        <source>Keep %1 in float.</source>
        <translation>%1 계층을 float로 유지하십시오.</translation>
    </message>
    <message>
        <source>The target refuses the file: %1</source>
        <translation>대상이 파일을 거부합니다: %1</translation>
    </message>
    <message>
        <source>The target refuses the file: it cannot run the %1 node %2 with these types, sizes or attributes.</source>
        <translation>대상이 파일을 거부합니다. 이 타입, 크기 또는 속성으로는 %1 노드(%2)를 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>The target refused the file, so its speed and its integer kernels are unchecked.</source>
        <translation>대상이 파일을 거부하여 속도와 정수 커널은 검증하지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left %n node(s) to the CPU, beginning with %2: %3. Each move between the device and the CPU takes time.</source>
        <translation>
            <numerusform>%1에서 노드 %Ln개가 CPU로 넘어갔습니다(첫 노드: %2): %3. 장치와 CPU 사이를 오갈 때마다 시간이 걸립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>QuantLens&apos;s own ONNX Runtime cannot run this model&apos;s opset, so version %1 also ran the float model, and all else. Another version may give other bytes.</source>
        <translation>QuantLens에 내장된 ONNX Runtime은 이 모델의 opset을 실행할 수 없어, float 모델을 비롯한 모든 것을 버전 %1에서 실행했습니다. 버전이 다르면 파일의 바이트가 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Loading the model on the target</source>
        <translation>대상에서 모델 불러오는 중</translation>
    </message>
    <message>
        <source>Checking parity on the target</source>
        <translation>대상에서 동등성 검증 중</translation>
    </message>
    <message>
        <source>The target loads the file, but cannot run it: %1</source>
        <translation>대상이 파일을 불러왔지만 실행하지 못합니다: %1</translation>
    </message>
    <message>
        <source>Checking parity on the reference CPU</source>
        <translation>기준 CPU에서 동등성 검증 중</translation>
    </message>
    <message>
        <source>On the reference CPU: %1</source>
        <translation>기준 CPU에서: %1</translation>
    </message>
    <message>
        <source>It refused the file, so all figures are from the reference CPU.</source>
        <translation>파일을 거부하여 모든 수치는 기준 CPU에서 측정한 것입니다.</translation>
    </message>
    <message numerus="yes">
        <source>It left %n node(s) to the CPU.</source>
        <translation>
            <numerusform>노드 %Ln개를 CPU에 넘겼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took the whole graph.</source>
        <translation>그래프 전체를 맡았습니다.</translation>
    </message>
    <message>
        <source>Run the file there to find out.</source>
        <translation>확인하려면 그곳에서 파일을 실행하십시오.</translation>
    </message>
    <message>
        <source>To check there, name the library of %1 with --provider, or in the window&apos;s Quantize menu.</source>
        <translation>그곳에서 검증하려면 --provider나 창의 양자화 메뉴로 %1의 라이브러리를 지정하십시오.</translation>
    </message>
    <message>
        <source>The model was not run on its target, %1, so its speed and its integer kernels are unchecked. %2</source>
        <translation>모델을 대상(%1)에서 실행하지 않아 속도와 정수 커널은 검증하지 않았습니다. %2</translation>
    </message>
    <message>
        <source>An emulator&apos;s time says nothing about the device&apos;s, so speed is unchecked. Time the file on the device.</source>
        <translation>에뮬레이터의 시간으로는 장치의 시간을 알 수 없어 속도는 검증하지 않았습니다. 장치에서 시간을 측정하십시오.</translation>
    </message>
    <message>
        <source>The model was made for the backend %1, but was checked on %2. Choose the backend that describes that provider.</source>
        <translation>모델은 %1 백엔드용으로 만들었지만 %2에서 검증했습니다. 그 공급자에 맞는 백엔드를 선택하십시오.</translation>
    </message>
    <message>
        <source>The model is meant for %1, but was checked in ONNX Runtime on this CPU, with exact integer arithmetic. It may not load there, its outputs may differ, and its speed and its integer kernels are unchecked. %2</source>
        <translation>모델은 %1용이지만 이 CPU의 ONNX Runtime에서 정확한 정수 연산으로 검증했습니다. 대상에서는 불러오지 못하거나 출력이 다를 수 있으며, 속도와 정수 커널은 검증하지 않았습니다. %2</translation>
    </message>
    <message numerus="yes">
        <source>The backend %1 allows no float layers, but %n node(s) of the file compute in float: %2. The target will leave them to the CPU, or refuse the file. Cut them off, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>
            <numerusform>%1 백엔드는 float 계층을 허용하지 않지만 파일의 노드 %Ln개가 float로 계산합니다: %2. 대상은 이를 CPU에 넘기거나 파일을 거부합니다. 이 노드를 잘라내거나 float 계층을 지원하는 백엔드(최신 칩이라면 qnn-fp16 등)를 선택하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the target</source>
        <translation>대상에서</translation>
    </message>
    <message>
        <source>loads and runs</source>
        <translation>불러오기와 실행 성공</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>거부됨</translation>
    </message>
    <message>
        <source>It was judged on this CPU, and not on the target.</source>
        <translation>대상이 아니라 이 CPU에서 판정했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It was judged on %1, where %n node(s) fell back to the CPU.</source>
        <translation>
            <numerusform>%1에서 판정했으며, 노드 %Ln개는 CPU에서 대신 실행되었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was judged on %1.</source>
        <translation>%1에서 판정했습니다.</translation>
    </message>
    <message>
        <source>%1: %2 on the target, %3 on the reference CPU</source>
        <translation>%1: 대상에서 %2, 기준 CPU에서 %3</translation>
    </message>
    <message>
        <source>Quantize it without data. That takes a backend with float layers, such as ort-cpu.</source>
        <translation>데이터 없이 양자화하십시오. 그러려면 ort-cpu처럼 float 계층을 지원하는 백엔드가 필요합니다.</translation>
    </message>
    <message>
        <source>The conversion to or from integers beside it does its work.</source>
        <translation>옆에 있는 정수 변환이 이 노드의 일을 대신합니다.</translation>
    </message>
    <message>
        <source>Its two products are decided when a run has spelled it out.</source>
        <translation>두 행렬곱은 실행 시 이 노드를 풀어 쓴 뒤에 결정됩니다.</translation>
    </message>
    <message>
        <source>The rule of %1 for it does not fit: %2.</source>
        <translation>%1의 해당 규칙이 맞지 않습니다: %2.</translation>
    </message>
    <message>
        <source>A run rewrites it in operators that %1 runs on integers.</source>
        <translation>실행 시 %1에서 정수로 실행되는 연산자로 바꿔 씁니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no integer kernel of this kind for values with %n axes.</source>
        <translation>
            <numerusform>%1에는 축이 %Ln개인 값을 처리하는 이 종류의 정수 커널이 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The integer kernel of %1 needs fixed sizes, and the file leaves one open.</source>
        <translation>%1의 정수 커널에는 고정된 크기가 필요한데 파일에 정해지지 않은 크기가 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) get no integer kernel from %1, because sizes are left open. Fix the input’s shape first; the batch may stay open.</source>
        <translation>
            <numerusform>크기가 정해지지 않아 노드 %Ln개는 %1의 정수 커널을 쓰지 못합니다. 먼저 입력의 shape를 고정하십시오. 배치는 정하지 않아도 됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains nothing from int8 weights alone: it turns %n weight(s) of this model back into floats, so only the file gets smaller. For speed, use the static mode, which needs calibration samples.</source>
        <translation>
            <numerusform>%1에서는 int8 가중치만으로 이득이 없습니다. 이 모델의 가중치 %Ln개를 다시 float로 되돌리므로 파일만 작아집니다. 속도를 높이려면 보정 샘플이 필요한 정적 모드를 사용하십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backend %1 is untested: its rules follow the sources and manuals of %2, and were never tried on it. Check the model there before you deploy it.</source>
        <translation>%1 백엔드는 테스트되지 않았습니다. 규칙은 %2의 소스와 설명서를 따르며, 실제로 시험한 적이 없습니다. 배포하기 전에 그곳에서 모델을 검증하십시오.</translation>
    </message>
    <message>
        <source>Remove the setting that keeps them in float, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>이 노드를 float로 유지하는 설정을 없애거나, float 계층을 지원하는 백엔드(최신 칩이라면 qnn-fp16 등)를 선택하십시오.</translation>
    </message>
    <message>
        <source>Quantize the float model that it was made from.</source>
        <translation>이 모델의 원본인 float 모델을 양자화하십시오.</translation>
    </message>
    <message>
        <source>Cut those nodes off the model and run them in your application, or choose a backend with float layers, such as qnn-fp16 for newer chips.</source>
        <translation>이 노드를 모델에서 잘라내어 애플리케이션에서 실행하거나, float 계층을 지원하는 백엔드(최신 칩이라면 qnn-fp16 등)를 선택하십시오.</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs nothing in float, and %n node(s) would stay so: %2. The first is %3. %4</source>
        <translation>
            <numerusform>%1에서는 float 연산을 실행할 수 없는데 노드 %Ln개가 float로 남습니다: %2. 첫 노드는 %3입니다. %4</numerusform>
        </translation>
    </message>
    <message>
        <source>These times are this CPU&apos;s, and say nothing about %1. For an estimate on this CPU, choose the backend ort-cpu.</source>
        <translation>이 시간은 이 CPU의 것이며 %1의 속도와는 무관합니다. 이 CPU에서의 추정치를 보려면 ort-cpu 백엔드를 선택하십시오.</translation>
    </message>
    <message>
        <source>%1, on made-up inputs: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU.</source>
        <translation>%1, 임의 입력 기준: %2. 이 CPU의 ONNX Runtime %5에서 대부분 %3~%4 걸렸습니다.</translation>
    </message>
    <message>
        <source>%1, on one sample: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU.</source>
        <translation>%1, 샘플 하나 기준: %2. 이 CPU의 ONNX Runtime %5에서 대부분 %3~%4 걸렸습니다.</translation>
    </message>
    <message>
        <source>%1 runs nothing in float, so it needs static quantization.</source>
        <translation>%1에서는 float 연산을 실행할 수 없으므로 정적 양자화가 필요합니다.</translation>
    </message>
    <message>
        <source>Give calibration samples, and name no other mode.</source>
        <translation>보정 샘플을 지정하고 다른 모드는 지정하지 마십시오.</translation>
    </message>
    <message>
        <source>Give some.</source>
        <translation>샘플을 지정하십시오.</translation>
    </message>
    <message>
        <source>This backend needs fixed shapes, and the samples give the input “%1” both %2 and %3.</source>
        <translation>이 백엔드에는 고정된 shape가 필요한데, 샘플에서 입력 “%1”의 shape가 둘 이상입니다(%2, %3).</translation>
    </message>
    <message>
        <source>Give the size that you deploy with, in the Data panel or with --input-shape.</source>
        <translation>배포할 때 쓸 크기를 데이터 패널이나 --input-shape로 지정하십시오.</translation>
    </message>
    <message>
        <source>The quantized model takes “%1” only as %2, the size of the samples, since this backend needs fixed shapes.</source>
        <translation>이 백엔드에는 고정된 shape가 필요하므로 양자화 모델의 입력 “%1”에는 샘플의 크기(%2)만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Scales in float16 need opset %1, to which it could not be raised.</source>
        <translation>float16 스케일에는 opset %1 이상이 필요하지만 올리지 못했습니다.</translation>
    </message>
    <message>
        <source>Some of its quantized ranges are too wide for float16.</source>
        <translation>일부 양자화 범위가 float16에 담기에는 너무 넓습니다.</translation>
    </message>
    <message>
        <source>The model’s float16 layers are written in float32, which is slower in %1. %2</source>
        <translation>모델의 float16 계층을 float32로 기록했으며, %1에서는 더 느립니다. %2</translation>
    </message>
    <message>
        <source>What the model computes in float16 stays in float16, since %1 obeys the types in the file.</source>
        <translation>%1에서는 파일의 타입을 그대로 따르므로, 모델이 float16으로 계산하는 부분은 float16으로 유지됩니다.</translation>
    </message>
    <message>
        <source>On a CPU, ONNX Runtime 1.24 rounds wrongly where it quantizes float16 values, and 1.32 does not. QuantLens corrects this when it runs the file, but other programs that use 1.24 will get poor outputs.</source>
        <translation>CPU에서 ONNX Runtime 1.24는 float16 값을 양자화할 때 반올림을 잘못하며, 1.32는 그렇지 않습니다. QuantLens는 파일을 실행할 때 이를 바로잡지만, 1.24를 쓰는 다른 프로그램에서는 출력 품질이 낮아집니다.</translation>
    </message>
    <message>
        <source>Every layer has 16-bit activations already.</source>
        <translation>모든 계층이 이미 16비트 활성값을 사용합니다.</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because it joins values of unlike ranges.</source>
        <translation>범위가 크게 다른 값을 연결하므로 16비트 활성값을 사용합니다.</translation>
    </message>
    <message>
        <source>Uses 16-bit activations, because its range has to hold a mask.</source>
        <translation>범위에 마스크 값을 담아야 하므로 16비트 활성값을 사용합니다.</translation>
    </message>
    <message>
        <source>The recipe mentions a target, on which this run was not judged. Its libraries are native code, so they are loaded only when you name them. If you trust them, choose them in the window&apos;s Quantize menu, or add this: %1</source>
        <translation>레시피에 대상이 적혀 있지만 이번 실행은 그곳에서 판정하지 않았습니다. 대상의 라이브러리는 네이티브 코드이므로 직접 지정할 때만 불러옵니다. 신뢰한다면 창의 양자화 메뉴에서 선택하거나 다음을 추가하십시오: %1</translation>
    </message>
    <message>
        <source>Loading the target</source>
        <translation>대상 불러오는 중</translation>
    </message>
    <message>
        <source>That run was judged on another target.</source>
        <translation>그 실행은 다른 대상에서 판정되었습니다.</translation>
    </message>
    <message>
        <source>Name a later ONNX Runtime library, in the window or with --runtime, or export the model with an opset from 13 to 21.</source>
        <translation>창이나 --runtime으로 더 새로운 ONNX Runtime 라이브러리를 지정하거나, 모델을 opset 13~21로 내보내십시오.</translation>
    </message>
    <message>
        <source>The model has opset %1. ONNX Runtime %2 runs opsets up to %3, but not all of this model, which cannot be converted down: %4</source>
        <translation>모델의 opset은 %1입니다. ONNX Runtime %2 버전은 opset %3까지 실행하지만 이 모델 전체를 실행하지는 못하며, 더 낮은 opset으로 변환할 수도 없습니다: %4</translation>
    </message>
    <message>
        <source>QuantLens knows no exact form of the %1 node “%2” in opset %3.</source>
        <translation>QuantLens는 %1 노드 “%2”의 opset %3용 정확한 형태를 알지 못합니다.</translation>
    </message>
    <message>
        <source>The model stays above opset %1, so ONNX Runtime %2 may find fewer fast kernels in it. %3</source>
        <translation>모델의 opset이 %1보다 높게 유지되어 ONNX Runtime %2에서 쓸 수 있는 빠른 커널이 줄어들 수 있습니다. %3</translation>
    </message>
    <message>
        <source>Choose a library that exports RegisterCustomOps.</source>
        <translation>RegisterCustomOps를 내보내는 라이브러리를 선택하십시오.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder from which programs may be run.</source>
        <translation>TMPDIR을 프로그램 실행이 허용된 폴더로 설정하십시오.</translation>
    </message>
    <message>
        <source>This library has no custom operators.</source>
        <translation>이 라이브러리에는 사용자 정의 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 cannot use this provider: %2</source>
        <translation>ONNX Runtime %1에서는 이 공급자를 사용할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Name the ONNX Runtime that it was made for too, in the window or with --runtime.</source>
        <translation>이 공급자에 맞는 ONNX Runtime도 창이나 --runtime으로 지정하십시오.</translation>
    </message>
    <message>
        <source>This provider finds no device on this computer.</source>
        <translation>이 공급자는 이 컴퓨터에서 장치를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Check that its driver is installed, or run QuantLens on a computer with that device.</source>
        <translation>드라이버가 설치되어 있는지 확인하거나, 그 장치가 있는 컴퓨터에서 QuantLens를 실행하십시오.</translation>
    </message>
    <message>
        <source>This is ONNX Runtime %1, which is too old for a plugin provider.</source>
        <translation>ONNX Runtime %1 버전은 플러그인 공급자를 쓰기에 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Name version 1.%1 or later, or leave the runtime out.</source>
        <translation>버전 1.%1 이상을 지정하거나 런타임을 지정하지 마십시오.</translation>
    </message>
    <message>
        <source>The target, %1, cannot load the model: %2</source>
        <translation>대상(%1)에서 모델을 불러올 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Name the libonnxruntime library of version 1.%1 or later, built for this computer.</source>
        <translation>이 컴퓨터용으로 빌드된 버전 1.%1 이상의 libonnxruntime 라이브러리를 지정하십시오.</translation>
    </message>
    <message>
        <source>This library is no ONNX Runtime.</source>
        <translation>이 라이브러리는 ONNX Runtime이 아닙니다.</translation>
    </message>
    <message>
        <source>This is ONNX Runtime %1, which is too old.</source>
        <translation>ONNX Runtime %1 버전은 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>This ONNX Runtime does not start: %1</source>
        <translation>이 ONNX Runtime을 시작할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>This is a folder, and not a library.</source>
        <translation>라이브러리가 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>There is no such library.</source>
        <translation>해당 라이브러리가 없습니다.</translation>
    </message>
    <message>
        <source>This file cannot be loaded as a library: %1.</source>
        <translation>이 파일은 라이브러리로 불러올 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 on this CPU</source>
        <translation>이 CPU의 ONNX Runtime %1</translation>
    </message>
    <message>
        <source>%1 on this %2, in ONNX Runtime %3</source>
        <translation>이 %2의 %1(ONNX Runtime %3)</translation>
    </message>
    <message>
        <source>%1 as an emulator, in ONNX Runtime %2</source>
        <translation>%1 에뮬레이터(ONNX Runtime %2)</translation>
    </message>
    <message>
        <source>%1 as an emulator (%2), in ONNX Runtime %3</source>
        <translation>%1 에뮬레이터(%2, ONNX Runtime %3)</translation>
    </message>
    <message>
        <source>The recipe mentions %1 as its target, which is not in use.</source>
        <translation>레시피에 대상(%1)이 적혀 있지만 사용 중이 아닙니다.</translation>
    </message>
    <message>
        <source>A library is loaded only once you confirm it.</source>
        <translation>라이브러리는 사용자가 확인한 뒤에만 불러옵니다.</translation>
    </message>
    <message>
        <source>Use the Recipe&apos;s Libraries…</source>
        <translation>레시피의 라이브러리 사용…</translation>
    </message>
    <message>
        <source>Choose Others…</source>
        <translation>다른 라이브러리 선택…</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>검증 안 함</translation>
    </message>
    <message>
        <source>The times are those of %1.</source>
        <translation>%1에서 측정한 시간입니다.</translation>
    </message>
    <message>
        <source>%1 of the multiply-accumulates are in quantized nodes that the provider took.</source>
        <translation>곱셈-누산 중 공급자가 맡은 양자화 노드의 비율은 %1입니다.</translation>
    </message>
    <message>
        <source>Not timed on the device</source>
        <translation>장치에서 측정 안 함</translation>
    </message>
    <message>
        <source>Run on %1.</source>
        <translation>%1에서 실행했습니다.</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU에서 실행</translation>
    </message>
    <message>
        <source>The layer is quantized, but the provider did not take it.</source>
        <translation>양자화된 계층이지만 공급자가 맡지 않았습니다.</translation>
    </message>
    <message>
        <source>The provider left these nodes to the CPU: %1.</source>
        <translation>공급자가 CPU에 넘긴 노드: %1.</translation>
    </message>
    <message>
        <source>The tensors inside the model are from the reference CPU.</source>
        <translation>모델 내부의 Tensor는 기준 CPU에서 얻은 것입니다.</translation>
    </message>
    <message>
        <source>--provider-option needs --provider.</source>
        <translation>--provider-option에는 --provider가 필요합니다.</translation>
    </message>
    <message>
        <source>--provider-option takes KEY=VALUE, as in htp_arch=73, not “%1”.</source>
        <translation>--provider-option에는 htp_arch=73처럼 KEY=VALUE를 지정해야 합니다. 지정된 값: “%1”</translation>
    </message>
    <message>
        <source>For a backend that has both. The QNN backends default to 16. With 8, the layers that need it still get 16.</source>
        <translation>둘 다 지원하는 백엔드에서 사용합니다. QNN 백엔드의 기본값은 16입니다. 8을 지정해도 필요한 계층은 16비트를 사용합니다.</translation>
    </message>
    <message>
        <source>Run on this ONNX Runtime library. It is native code: name only one that you trust.</source>
        <translation>이 ONNX Runtime 라이브러리에서 실행합니다. 네이티브 코드이므로 신뢰하는 것만 지정하십시오.</translation>
    </message>
    <message>
        <source>Run on this plugin execution provider. It is native code: name only one that you trust.</source>
        <translation>이 플러그인 실행 공급자에서 실행합니다. 네이티브 코드이므로 신뢰하는 것만 지정하십시오.</translation>
    </message>
    <message>
        <source>An option of that provider, such as htp_arch=73.</source>
        <translation>그 공급자의 옵션입니다(예: htp_arch=73).</translation>
    </message>
</context>
<context>
    <name>ql::ModeFields</name>
    <message>
        <source>Min. integer share</source>
        <translation>최소 정수 비율</translation>
    </message>
    <message>
        <source>The share of the multiply-accumulates that must run in integer kernels, even where float is faster, as for an NPU. The rest goes to accuracy, and a miss fails the verdict.</source>
        <translation>NPU에서처럼, float가 더 빠르더라도 정수 커널에서 실행해야 하는 곱셈-누산의 비율입니다. 나머지는 정확도에 쓰이며, 미달하면 판정이 실패합니다.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Static needs sample data and is the fastest for image models. Dynamic needs none and suits transformers. Weights only makes the file smaller, and in blocks it also speeds up generating text. With data, Automatic is static where that is faster than float, and otherwise weights only. Without data it is whichever suits the model. A model that generates text gets 8-bit weights in blocks, unless dynamic is measured to be faster and faithful enough.</source>
        <translation>정적은 샘플 데이터가 필요하며 이미지 모델에서 가장 빠릅니다. 동적은 데이터가 필요 없고 트랜스포머에 맞습니다. 가중치 전용은 파일을 줄이며, 블록 단위이면 텍스트 생성도 빨라집니다. 자동은 데이터가 있으면 float보다 빠를 때 정적, 아니면 가중치 전용입니다. 데이터가 없으면 모델에 맞는 쪽입니다. 텍스트를 생성하는 모델은 측정 결과 동적이 더 빠르고 충분히 충실한 경우가 아니면 블록 단위 8비트 가중치를 씁니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정적</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>동적</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>Weight bits</source>
        <translation>가중치 비트 수</translation>
    </message>
    <message>
        <source>Stores matrices and embedding tables in small blocks, each with its own scale. 8 bits lose almost nothing. 4 bits give a much smaller file and lose more; with data, the most sensitive matrices keep 8. Choosing either ends the static or the dynamic mode, and a minimum integer share.</source>
        <translation>행렬과 임베딩 테이블을 각자 스케일을 가진 작은 블록으로 나누어 저장합니다. 8비트는 손실이 거의 없습니다. 4비트는 파일이 훨씬 작아지지만 손실이 더 크며, 데이터가 있으면 가장 민감한 행렬은 8비트로 유지합니다. 어느 쪽이든 선택하면 정적 또는 동적 모드와 최소 정수 비율이 해제됩니다.</translation>
    </message>
    <message>
        <source>This backend has no form for weights in blocks.</source>
        <translation>이 백엔드에는 블록 단위 가중치 형식이 없습니다.</translation>
    </message>
    <message>
        <source>Weights only computes in float, so it cannot hold an integer share. Change one of the two.</source>
        <translation>가중치 전용은 float로 계산하므로 정수 비율을 지킬 수 없습니다. 둘 중 하나를 바꾸십시오.</translation>
    </message>
    <message>
        <source>Weights and activations become integers, for %1. Where that brings no speed, only the weights do.</source>
        <translation>%1용으로 가중치와 활성값이 정수가 됩니다. 그래도 빨라지지 않으면 가중치만 정수가 됩니다.</translation>
    </message>
    <message>
        <source>Weights and activations become integers, for %1.</source>
        <translation>%1에 맞춰 가중치와 활성값을 정수로 바꿉니다.</translation>
    </message>
    <message>
        <source>Weights become integers, and activations are scaled as the model runs, for %1.</source>
        <translation>%1에 맞춰 가중치를 정수로 바꾸고 활성값의 스케일은 실행 중에 정합니다.</translation>
    </message>
    <message>
        <source>Weights are stored as integers and the arithmetic stays float, for %1.</source>
        <translation>%1에 맞춰 가중치를 정수로 저장하고 연산은 float로 유지합니다.</translation>
    </message>
    <message>
        <source>Weights are stored in 4-bit blocks, for %1. The most sensitive matrices keep 8 bits.</source>
        <translation>%1에 맞춰 가중치를 4비트 블록으로 저장합니다. 가장 민감한 행렬은 8비트로 유지합니다.</translation>
    </message>
    <message>
        <source>Weights are stored in 4-bit blocks, for %1. Calibration data would make them much more faithful.</source>
        <translation>%1에 맞춰 가중치를 4비트 블록으로 저장합니다. 보정 데이터가 있으면 원본에 훨씬 더 충실해집니다.</translation>
    </message>
    <message>
        <source>Weights are stored in 8-bit blocks, for %1, unless dynamic int8 is measured to be faster and faithful enough.</source>
        <translation>%1에 맞춰 가중치를 8비트 블록으로 저장합니다. 단, 측정 결과 동적 int8이 더 빠르고 충분히 충실하면 그쪽을 씁니다.</translation>
    </message>
    <message>
        <source>Weights are stored in 8-bit blocks, for %1.</source>
        <translation>%1에 맞춰 가중치를 8비트 블록으로 저장합니다.</translation>
    </message>
</context>
<context>
    <name>ql::ModelPage</name>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>디스크상 크기</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>생성 도구</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Model version</source>
        <translation>모델 버전</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>The version of the operators that the model uses.</source>
        <translation>모델이 사용하는 연산자의 버전입니다.</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 버전</translation>
    </message>
    <message>
        <source>The version of the ONNX file format.</source>
        <translation>ONNX 파일 형식의 버전입니다.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>편집 내역</translation>
    </message>
    <message>
        <source>The file is as it was. All but the size on disk is of the edited model.</source>
        <translation>파일은 그대로입니다. 디스크상 크기를 뺀 나머지는 편집한 모델의 값입니다.</translation>
    </message>
    <message>
        <source>Shapes and costs are for the sizes that the inputs are run at.</source>
        <translation>shape와 연산량은 입력의 실행 크기 기준입니다.</translation>
    </message>
    <message>
        <source>Set sizes and names on the Edit page</source>
        <translation>편집 페이지에서 크기와 이름 설정</translation>
    </message>
</context>
<context>
    <name>ql::ModelQueue</name>
    <message>
        <source>Running, %1</source>
        <translation>실행 중, %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>ql::NoSpeedNote</name>
    <message>
        <source>Why only the weights were quantized</source>
        <translation>가중치만 양자화된 이유</translation>
    </message>
</context>
<context>
    <name>ql::NodeMenu</name>
    <message>
        <source>Keep in &amp;Float</source>
        <translation>float로 유지(&amp;F)</translation>
    </message>
    <message>
        <source>Keep in Float</source>
        <translation>float로 유지</translation>
    </message>
    <message>
        <source>Stop Keeping in Float</source>
        <translation>float 유지 해제</translation>
    </message>
    <message>
        <source>Quantization &amp;Settings…</source>
        <translation>양자화 설정(&amp;S)…</translation>
    </message>
    <message>
        <source>Settings for Every %1…</source>
        <translation>모든 %1 설정…</translation>
    </message>
    <message>
        <source>Settings for the Scope %1…</source>
        <translation>%1 스코프 설정…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings</source>
        <translation>설정 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>설정 초기화</translation>
    </message>
    <message>
        <source>&amp;Weights Only</source>
        <translation>가중치 전용(&amp;W)</translation>
    </message>
    <message>
        <source>Weights Only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>Stop Using Weights Only</source>
        <translation>가중치 전용 해제</translation>
    </message>
</context>
<context>
    <name>ql::NodePage</name>
    <message>
        <source>Domain</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Weights and constants</source>
        <translation>가중치와 상수</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (기본값)</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>This is one of the model&apos;s own functions.</source>
        <translation>모델 자체에 정의된 함수입니다.</translation>
    </message>
    <message>
        <source>The ONNX standard does not describe this operator.</source>
        <translation>ONNX 표준에 설명이 없는 연산자입니다.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>From the ONNX standard, as of opset %1.</source>
        <translation>ONNX 표준(opset %1 기준)에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>Name in the file</source>
        <translation>파일 내 이름</translation>
    </message>
    <message>
        <source>Choose the name to copy it.</source>
        <translation>이름을 선택하면 복사됩니다.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Real values of %1</source>
        <translation>%1의 실수 값</translation>
    </message>
    <message>
        <source>This operator is ONNX Runtime&apos;s own.</source>
        <translation>ONNX Runtime 고유의 연산자입니다.</translation>
    </message>
</context>
<context>
    <name>ql::NodeSettingFields</name>
    <message>
        <source>Percentile</source>
        <translation>백분위수</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>A node kept in float is exact, and slower. “Always quantize” overrules the automatic reasons for float, such as a decode tail.</source>
        <translation>float로 유지한 노드는 정확하지만 느립니다. “항상 양자화”는 디코딩 후단처럼 자동으로 float를 유지하는 사유보다 우선합니다.</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>float로 유지</translation>
    </message>
    <message>
        <source>Always quantize</source>
        <translation>항상 양자화</translation>
    </message>
    <message>
        <source>Input range</source>
        <translation>입력 범위</translation>
    </message>
    <message>
        <source>A range found at run time suits inputs that vary a lot, and costs a little time. Only matrix products and LSTMs can have one.</source>
        <translation>실행 시 구하는 범위는 변동이 큰 입력에 적합하며 시간이 조금 더 듭니다. 행렬 곱과 LSTM에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Found at run time</source>
        <translation>실행 시 계산</translation>
    </message>
    <message>
        <source>Never at run time</source>
        <translation>실행 시 계산 안 함</translation>
    </message>
    <message>
        <source>Output range</source>
        <translation>출력 범위</translation>
    </message>
    <message>
        <source>The values that the output’s integers cover, such as -2.5..6, in place of the calibrated range.</source>
        <translation>보정된 범위 대신 출력의 정수가 나타낼 값의 범위입니다(예: -2.5..6).</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>How each activation&apos;s range is chosen from the data. Min/max keeps every value. The others cut off rare large values, so that the rest are kept more finely.</source>
        <translation>데이터에서 각 활성값의 범위를 정하는 방식입니다. 최소/최대는 모든 값을 보존합니다. 다른 방식은 드물게 나오는 큰 값을 잘라 나머지를 더 세밀하게 보존합니다.</translation>
    </message>
    <message>
        <source>For percentile calibration: the percentage of values that the range must hold.</source>
        <translation>백분위수 보정에서 범위에 포함되어야 하는 값의 백분율입니다.</translation>
    </message>
    <message>
        <source>Weight scales</source>
        <translation>가중치 스케일</translation>
    </message>
    <message>
        <source>A scale for each channel is more accurate. Choose one for the whole tensor only where the target needs it.</source>
        <translation>채널별 스케일이 더 정확합니다. Tensor별 스케일은 대상이 요구할 때만 선택하십시오.</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>Tensor별</translation>
    </message>
    <message>
        <source>Activation bits</source>
        <translation>활성값 비트 수</translation>
    </message>
    <message>
        <source>Sixteen bits are more accurate and slower. Only some backends have them.</source>
        <translation>16비트는 더 정확하지만 느립니다. 일부 백엔드만 지원합니다.</translation>
    </message>
    <message>
        <source>Activation integers</source>
        <translation>활성값 정수 범위</translation>
    </message>
    <message>
        <source>The integers that activations may use, such as 0..127.</source>
        <translation>활성값에 쓸 수 있는 정수입니다(예: 0..127).</translation>
    </message>
    <message>
        <source>Weight integers</source>
        <translation>가중치 정수 범위</translation>
    </message>
    <message>
        <source>The integers that weights may use, such as -64..64.</source>
        <translation>가중치에 쓸 수 있는 정수입니다(예: -64..64).</translation>
    </message>
    <message>
        <source>Smallest scale</source>
        <translation>최소 스케일</translation>
    </message>
    <message>
        <source>No scale is made smaller than this. Some hardware cannot hold very small ones.</source>
        <translation>스케일을 이보다 작게 만들지 않습니다. 일부 하드웨어는 매우 작은 스케일을 표현하지 못합니다.</translation>
    </message>
    <message>
        <source>Weights only</source>
        <translation>가중치 전용</translation>
    </message>
    <message>
        <source>Yes, compute in float</source>
        <translation>예, float로 계산</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>The node computes in float, and its weights stay integers. That removes most of its error, and the file stays as small.</source>
        <translation>노드는 float로 계산하고 가중치는 정수로 남습니다. 오차의 대부분이 없어지고 파일 크기는 그대로입니다.</translation>
    </message>
    <message>
        <source>Weight bits</source>
        <translation>가중치 비트 수</translation>
    </message>
    <message>
        <source>Stores the node&apos;s matrix or embedding table in blocks of this many bits, where the backend has them. With 8, a sensitive layer of a 4-bit model stays accurate.</source>
        <translation>백엔드가 블록을 지원하면 노드의 행렬이나 임베딩 테이블을 이 비트 수의 블록으로 저장합니다. 8비트로 하면 4비트 모델의 민감한 계층이 정확하게 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>ql::OperatorLibraries</name>
    <message>
        <source>Load an Operator Library</source>
        <translation>연산자 라이브러리 불러오기</translation>
    </message>
    <message>
        <source>An operator library is a program: it can do anything that you can. Load it only if you trust where it came from. It stays registered until you remove it in the Quantize menu.</source>
        <translation>연산자 라이브러리는 프로그램이므로 사용자가 할 수 있는 모든 작업을 할 수 있습니다. 출처를 신뢰할 때만 불러오십시오. 양자화 메뉴에서 제거할 때까지 등록이 유지됩니다.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>불러오기</translation>
    </message>
    <message>
        <source>Operator libraries (*.so *.so.* *.dll *.dylib)</source>
        <translation>연산자 라이브러리 (*.so *.so.* *.dll *.dylib)</translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation>%1 라이브러리를 등록했습니다.</translation>
    </message>
</context>
<context>
    <name>ql::OutlineModel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Params</source>
        <comment>parameters</comment>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>Multiply-accumulates of one inference</source>
        <translation>추론 1회의 곱셈-누산 횟수</translation>
    </message>
</context>
<context>
    <name>ql::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Expand on the Graph</source>
        <translation>그래프에서 펼치기</translation>
    </message>
    <message>
        <source>Collapse on the Graph</source>
        <translation>그래프에서 접기</translation>
    </message>
</context>
<context>
    <name>ql::OutputDetails</name>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>The axis of this output that holds one score for each class. Agreement is counted along it, for every token or pixel.</source>
        <translation>이 출력에서 클래스마다 점수 하나를 담는 축입니다. 토큰이나 픽셀마다 이 축을 따라 일치율을 셉니다.</translation>
    </message>
    <message>
        <source>Class axis</source>
        <translation>클래스 축</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2)</source>
        <translation>%1 (95% 신뢰구간: %2)</translation>
    </message>
    <message>
        <source>How often both models choose the same class, over %1 decisions.</source>
        <translation>예측 %1건에서 두 모델이 같은 클래스를 고른 비율입니다.</translation>
    </message>
    <message>
        <source>Top-5 overlap</source>
        <translation>Top-5 중복률</translation>
    </message>
    <message>
        <source>The share of fp32&apos;s five best classes that are among the other model&apos;s five best.</source>
        <translation>fp32의 상위 5개 클래스 중 다른 모델의 상위 5개에도 드는 비율입니다.</translation>
    </message>
    <message>
        <source>Entries matched</source>
        <translation>대응된 항목</translation>
    </message>
    <message>
        <source>This output is a list, whose entries are matched before they are compared.</source>
        <translation>이 출력은 목록이므로 항목을 대응시킨 뒤 비교합니다.</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 또는 무한대</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>값 %1개</translation>
    </message>
    <message>
        <source>Collapsed channels</source>
        <translation>상수가 된 채널</translation>
    </message>
    <message>
        <source>Channels that vary in fp32 and have become constant.</source>
        <translation>fp32에서는 변하지만 상수가 되어 버린 채널입니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Automatic: axis %1</source>
        <translation>자동: 축 %1</translation>
    </message>
    <message>
        <source>Automatic: no classes</source>
        <translation>자동: 클래스 없음</translation>
    </message>
    <message>
        <source>No classes</source>
        <translation>클래스 없음</translation>
    </message>
    <message>
        <source>Axis %1, of size %2</source>
        <translation>축 %1, 크기 %2</translation>
    </message>
    <message>
        <source>Set class axis</source>
        <translation>클래스 축 설정</translation>
    </message>
</context>
<context>
    <name>ql::OutputsPanel</name>
    <message>
        <source>Press Quantize to see where the two models&apos; answers differ.</source>
        <translation>양자화를 누르면 두 모델의 결과가 어디서 다른지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The outputs were not compared</source>
        <translation>출력을 비교하지 않았습니다</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>차이가 큰 샘플</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>플롯</translation>
    </message>
    <message>
        <source>Each output</source>
        <translation>출력별</translation>
    </message>
</context>
<context>
    <name>ql::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>보정 데이터</translation>
    </message>
    <message>
        <source>Samples like those that the model will really see; a hundred or more serve well. Drop a folder of pictures, a .npy or .npz file, or a text file.</source>
        <translation>모델이 실제로 받을 입력과 비슷한 샘플이며, 100개 이상이면 좋습니다. 이미지 폴더, .npy나 .npz 파일 또는 텍스트 파일을 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>평가 데이터</translation>
    </message>
    <message>
        <source>Other samples, on which the quantized model is checked against the original. Without them, a part of the calibration data is set aside.</source>
        <translation>양자화 모델을 원본과 비교해 검증할 별도의 샘플입니다. 없으면 보정 데이터의 일부를 분리해 사용합니다.</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>샘플 (%1)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>폴더…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>파일…</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 지우기</translation>
    </message>
    <message>
        <source>Stops using it. The files are not touched.</source>
        <translation>사용을 중지합니다. 파일은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Tables and lists (*.csv *.tsv *.txt *.json *.jsonl *.npy)</source>
        <translation>표와 목록 (*.csv *.tsv *.txt *.json *.jsonl *.npy)</translation>
    </message>
</context>
<context>
    <name>ql::PatternsPanel</name>
    <message>
        <source>Previous occurrence</source>
        <translation>이전 위치</translation>
    </message>
    <message>
        <source>Next occurrence</source>
        <translation>다음 위치</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>These nodes would be fused but for one thing.</source>
        <translation>한 가지 조건만 맞으면 결합될 노드입니다.</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>근접 패턴</translation>
    </message>
    <message>
        <source>No patterns</source>
        <translation>패턴 없음</translation>
    </message>
    <message>
        <source>The chosen backend fuses nothing in this model.</source>
        <translation>선택한 백엔드가 이 모델에서 결합하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>What the backend fuses is listed here once a model is open.</source>
        <translation>모델을 열면 백엔드가 결합하는 항목이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Choose a pattern to step through it.</source>
        <translation>패턴을 선택하면 차례로 살펴볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It becomes %1.</source>
        <translation>%1 연산이 됩니다.</translation>
    </message>
</context>
<context>
    <name>ql::PlotWidget</name>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>배율 초기화</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>이미지 복사</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>이미지 내보내기…</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)</source>
        <translation>PNG 이미지 (*.png);;SVG 그림 (*.svg);;PDF 그림 (*.pdf)</translation>
    </message>
    <message>
        <source>Export values as CSV…</source>
        <translation>값을 CSV로 내보내기…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 표 (*.csv)</translation>
    </message>
    <message>
        <source>Zoom and export</source>
        <translation>확대/축소 및 내보내기</translation>
    </message>
    <message>
        <source>Zoom and export. In the plot, the wheel zooms, dragging pans, and a double click shows everything.</source>
        <translation>확대/축소 및 내보내기. 차트에서 휠로 확대/축소하고, 끌어서 이동하며, 두 번 클릭하면 전체를 표시합니다.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%2에 따른 %1</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>Find the Preprocessing</source>
        <translation>전처리 찾기</translation>
    </message>
    <message>
        <source>Stopped early. The figures are those of the pictures so far, and other ways of resizing were not compared.</source>
        <translation>도중에 중지했습니다. 수치는 지금까지의 이미지에 대한 것이며 다른 크기 조정 방식은 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>Ways of preparing pictures</source>
        <translation>이미지 전처리 방식</translation>
    </message>
    <message>
        <source>Use and &amp;Confirm</source>
        <translation>적용 및 확정(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pictures, at most</source>
        <translation>최대 이미지 수(&amp;P)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>데이터를 읽는 중…</translation>
    </message>
    <message>
        <source>There are no pictures to run the model on. Drop a folder of them on the window first.</source>
        <translation>모델을 실행할 이미지가 없습니다. 먼저 이미지 폴더를 창에 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>The common ways of preparing pictures, not ranked.</source>
        <translation>흔히 쓰는 이미지 전처리 방식입니다. 순위는 매기지 않았습니다.</translation>
    </message>
    <message>
        <source>Select a row to see what the model gets.</source>
        <translation>행을 선택하면 모델이 받는 입력을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Confirm Preprocessing</source>
        <translation>전처리 확정</translation>
    </message>
    <message>
        <source>The preprocessing is confirmed: %1.</source>
        <translation>전처리를 확정했습니다: %1.</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingForm</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>자동: %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Taken from each pixel value, on the 0 to 255 scale: one number, or one for each channel. Use what the model was trained with.</source>
        <translation>각 픽셀 값(0~255 기준)에서 빼는 값입니다. 숫자 하나 또는 채널마다 하나씩, 모델 학습에 쓴 값을 사용하십시오.</translation>
    </message>
    <message>
        <source>Divide by (std)</source>
        <translation>나눌 값 (std)</translation>
    </message>
    <message>
        <source>Each pixel value is then divided by this. With a mean of 0, 255 gives values from 0 to 1.</source>
        <translation>그다음 각 픽셀 값을 이 값으로 나눕니다. 평균이 0일 때 255로 나누면 0~1 값이 됩니다.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>The order of the colours. Models trained with OpenCV or Caffe often take BGR.</source>
        <translation>색상의 순서입니다. OpenCV나 Caffe로 학습한 모델은 BGR을 받는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색조</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>전처리 방식</translation>
    </message>
    <message>
        <source>A common way of preparing pictures. Choosing one fills in the fields below.</source>
        <translation>자주 쓰는 이미지 전처리 방식입니다. 선택하면 아래 항목이 채워집니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조정</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation>중앙 자르기</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>레터박스</translation>
    </message>
    <message>
        <source>Crop keeps</source>
        <translation>자르기 비율</translation>
    </message>
    <message>
        <source>The share of the picture&apos;s shorter side that the centre crop keeps.</source>
        <translation>중앙 자르기에서 이미지의 짧은 변 중 남기는 비율입니다.</translation>
    </message>
    <message>
        <source>Border value</source>
        <translation>여백 값</translation>
    </message>
    <message>
        <source>The grey of the letterbox&apos;s border, from 0 for black to 255 for white.</source>
        <translation>레터박스 여백의 밝기입니다. 0은 검정, 255는 흰색입니다.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>보간</translation>
    </message>
    <message>
        <source>How new pixels are worked out when a picture is resized.</source>
        <translation>이미지 크기를 조정할 때 새 픽셀을 계산하는 방식입니다.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>최근접</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>쌍선형</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>쌍삼차</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Whether the colours come before the rows (NCHW) or after the columns (NHWC).</source>
        <translation>색상 축이 행 앞에 오는지(NCHW) 열 뒤에 오는지(NHWC)를 정합니다.</translation>
    </message>
    <message>
        <source>How a picture of another shape is fitted: stretched, cut to its centre, or whole within a border. Where the model leaves the size open, it can also keep its proportions, or its own size.</source>
        <translation>비율이 다른 이미지를 맞추는 방식입니다. 늘이거나, 중앙을 자르거나, 여백을 두고 전체를 넣습니다. 모델의 크기가 정해져 있지 않으면 비율이나 원래 크기를 유지할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Shorter side</source>
        <translation>짧은 변 기준</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>긴 변 기준</translation>
    </message>
    <message>
        <source>Nearer side</source>
        <translation>가까운 변 기준</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>크기 유지</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>배치 위치</translation>
    </message>
    <message>
        <source>Where the picture lies when it is cut or padded. The two centres differ by at most a pixel: the first is torchvision&apos;s, the second that of transformers.</source>
        <translation>자르거나 패딩할 때 이미지가 놓이는 위치입니다. 두 중앙은 최대 1픽셀 차이가 나며, 첫째는 torchvision, 둘째는 transformers의 방식입니다.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중앙</translation>
    </message>
    <message>
        <source>Centre, rounded down</source>
        <translation>중앙(내림)</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>What fills the part that the picture does not cover.</source>
        <translation>이미지가 덮지 않는 부분을 채우는 방식입니다.</translation>
    </message>
    <message>
        <source>Grey value</source>
        <translation>회색 값</translation>
    </message>
    <message>
        <source>Normalized 0</source>
        <translation>정규화 후 0</translation>
    </message>
    <message>
        <source>Mean colour</source>
        <translation>평균 색</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>반사한 이미지</translation>
    </message>
    <message>
        <source>Box filter</source>
        <translation>박스 필터</translation>
    </message>
    <message>
        <source>OpenCV&apos;s linear</source>
        <translation>OpenCV 선형</translation>
    </message>
    <message>
        <source>Show rare settings</source>
        <translation>드물게 쓰는 설정 표시</translation>
    </message>
    <message>
        <source>Those that are in force are always shown.</source>
        <translation>적용 중인 설정은 항상 표시됩니다.</translation>
    </message>
    <message>
        <source>Resize first to</source>
        <translation>먼저 맞출 크기</translation>
    </message>
    <message>
        <source>The picture is resized for this size, and then cut or padded to the size above.</source>
        <translation>이미지를 이 크기에 맞춰 조정한 뒤 위의 크기로 자르거나 패딩합니다.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>긴 변 한도</translation>
    </message>
    <message>
        <source>When resizing by the shorter side, the most that the other side may have.</source>
        <translation>짧은 변 기준으로 크기를 조정할 때 다른 변의 최대 길이입니다.</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>배수</translation>
    </message>
    <message>
        <source>The sides are resized to a multiple of this.</source>
        <translation>변의 길이를 이 값의 배수로 조정합니다.</translation>
    </message>
    <message>
        <source>Pad to multiple</source>
        <translation>패딩 배수</translation>
    </message>
    <message>
        <source>Where pictures differ in size, they are padded to a multiple of this.</source>
        <translation>이미지마다 크기가 다를 때 이 값의 배수로 패딩합니다.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>끝수 처리</translation>
    </message>
    <message>
        <source>How a resized side comes to whole pixels, or to a multiple.</source>
        <translation>조정한 변의 길이를 정수 픽셀이나 배수로 맞추는 방식입니다.</translation>
    </message>
    <message>
        <source>Nearest, ties to even</source>
        <translation>반올림(중간값은 짝수로)</translation>
    </message>
    <message>
        <source>Nearest, ties up</source>
        <translation>반올림(중간값은 올림)</translation>
    </message>
    <message>
        <source>Rounded down</source>
        <translation>내림</translation>
    </message>
    <message>
        <source>Rounded up</source>
        <translation>올림</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>투명도</translation>
    </message>
    <message>
        <source>Whether a picture&apos;s alpha is dropped, or lets white show through.</source>
        <translation>이미지의 알파를 버릴지, 흰 배경이 비치게 할지 정합니다.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>버림</translation>
    </message>
    <message>
        <source>Over white</source>
        <translation>흰 배경에 합성</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Runs the float model under each convention, and ranks them.</source>
        <translation>전처리 방식마다 float 모델을 실행하여 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Not sure what the model expects?</source>
        <translation>모델에 맞는 방식을 모르십니까?</translation>
    </message>
    <message>
        <source>Change the input&apos;s size on the Edit page</source>
        <translation>편집 페이지에서 입력 크기 변경</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>The width and height of the model&apos;s input. They are set on the Edit page.</source>
        <translation>모델 입력의 너비와 높이입니다. 편집 페이지에서 설정합니다.</translation>
    </message>
    <message>
        <source>Resize for</source>
        <translation>조정 기준 크기</translation>
    </message>
    <message>
        <source>The size that pictures are resized for where they keep their proportions. The input&apos;s own size overrules it.</source>
        <translation>이미지가 비율을 유지할 때 크기 조정의 기준이 되는 크기입니다. 입력 자체의 크기가 우선합니다.</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>이미지마다 다름</translation>
    </message>
</context>
<context>
    <name>ql::PreprocessingRankingModel</name>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조정</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>이미지 수</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>비고</translation>
    </message>
</context>
<context>
    <name>ql::ProblemsPanel</name>
    <message>
        <source>Check</source>
        <translation>검증 항목</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>After a run, whatever harms accuracy or speed is listed here, with its remedy.</source>
        <translation>실행 후 정확도나 속도를 해치는 요인이 해결 방법과 함께 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>발견된 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Meet my target…</source>
        <translation>목표 맞추기…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>검증 항목</translation>
    </message>
</context>
<context>
    <name>ql::ProfilePanel</name>
    <message>
        <source>%1, run as %2</source>
        <translation>%1, %2(으)로 실행</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) run in this kernel.</source>
        <translation>
            <numerusform>이 커널에서 노드 %n개가 실행됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n run(s) under the runtime&apos;s profiler.</source>
        <translation>
            <numerusform>런타임 프로파일러로 %n회 실행한 중앙값입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>In the rough int8 copy, with the conversions to and from integers.</source>
        <translation>간이 int8 사본에서의 시간이며, 정수와의 변환을 포함합니다.</translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation>계층별 시간</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>연산자별 시간</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>스레드</translation>
    </message>
    <message>
        <source>How many threads share one inference.</source>
        <translation>추론 한 번을 나누어 처리할 스레드 수입니다.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>측정</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>측정 중…</translation>
    </message>
    <message>
        <source>Other programs that work meanwhile slow the figures down.</source>
        <translation>그동안 다른 프로그램이 실행되면 측정값이 느려집니다.</translation>
    </message>
    <message>
        <source>The model could not be timed</source>
        <translation>모델의 시간을 측정할 수 없습니다</translation>
    </message>
    <message>
        <source>Where does the time go?</source>
        <translation>시간은 어디에 쓰일까요?</translation>
    </message>
    <message>
        <source>Press Measure to time each node on this computer, and to see what int8 would gain. It needs no samples.</source>
        <translation>측정을 누르면 이 컴퓨터에서 노드별 시간과 int8의 이득을 확인합니다. 샘플은 필요 없습니다.</translation>
    </message>
    <message>
        <source>Estimating what int8 would gain…</source>
        <translation>int8의 이득을 추정하는 중…</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
</context>
<context>
    <name>ql::QueueDialog</name>
    <message>
        <source>Save Bundles…</source>
        <translation>번들 저장…</translation>
    </message>
    <message>
        <source>Several Models</source>
        <translation>여러 모델</translation>
    </message>
    <message>
        <source>Each model is quantized with the data and settings in the main window. Double-click a row to open it there.</source>
        <translation>각 모델을 메인 창의 데이터와 설정으로 양자화합니다. 행을 두 번 클릭하면 메인 창에서 열립니다.</translation>
    </message>
    <message>
        <source>Add Models…</source>
        <translation>모델 추가…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 모델 (*.onnx)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Quantize All</source>
        <translation>모두 양자화</translation>
    </message>
</context>
<context>
    <name>ql::RangeEditor</name>
    <message>
        <source>Use the calibrated range</source>
        <translation>보정된 범위 사용</translation>
    </message>
    <message>
        <source>Values outside this range are clipped. Type new ends, or drag them in the plot, and the next run uses them in place of the calibrated range.</source>
        <translation>이 범위를 벗어난 값은 클리핑됩니다. 양 끝 값을 입력하거나 차트에서 끌면 다음 실행에서 보정된 범위 대신 사용합니다.</translation>
    </message>
    <message>
        <source>Low end of the range</source>
        <translation>범위의 하한</translation>
    </message>
    <message>
        <source>High end of the range</source>
        <translation>범위의 상한</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Set range</source>
        <translation>범위 설정</translation>
    </message>
    <message>
        <source>A range needs two numbers, the lower one first.</source>
        <translation>범위에는 숫자 두 개가 필요하며 작은 값이 먼저 와야 합니다.</translation>
    </message>
</context>
<context>
    <name>ql::ReadoutStrip</name>
    <message>
        <source>Accuracy is unknown</source>
        <translation>정확도 알 수 없음</translation>
    </message>
    <message>
        <source>About %1 samples would settle it</source>
        <translation>샘플 약 %1개면 판정 가능</translation>
    </message>
    <message numerus="yes">
        <source>On %n sample(s)</source>
        <translation>
            <numerusform>샘플 %Ln개 기준</numerusform>
        </translation>
    </message>
    <message>
        <source>Too close to the threshold to tell</source>
        <translation>기준값에 너무 가까워 판정 불가</translation>
    </message>
    <message>
        <source>%1: needs %2</source>
        <translation>%1: %2 필요</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>동등성</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Both files on disk, with their external weights.</source>
        <translation>외부 가중치를 포함한 두 파일의 디스크상 크기입니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 양자화</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>최신 아님</translation>
    </message>
    <message>
        <source>The settings or the files have changed since these figures were measured.</source>
        <translation>이 수치를 측정한 뒤 설정이나 파일이 변경되었습니다.</translation>
    </message>
    <message>
        <source>Changed since this run</source>
        <translation>실행 후 변경됨</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>주요 수치</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>측정 안 함</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>시간 측정 안 함</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>필요: %1</translation>
    </message>
    <message>
        <source>Whether the saved model met your thresholds on the evaluation samples.</source>
        <translation>저장된 모델이 평가 샘플에서 기준값을 충족했는지 나타냅니다.</translation>
    </message>
    <message>
        <source>Both models were timed in turn on this computer; other processors differ.</source>
        <translation>이 컴퓨터에서 두 모델을 번갈아 측정했습니다. 다른 프로세서에서는 달라집니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>The figure that the model&apos;s task is judged by.</source>
        <translation>모델의 작업을 판정하는 수치입니다.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>다시 검증하는 중…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 검증</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>다시 비교</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 신뢰구간: %1</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>기준값: %1</translation>
    </message>
    <message>
        <source>Partly from graph clean-up</source>
        <translation>일부는 그래프 정리 덕분</translation>
    </message>
    <message>
        <source>From graph clean-up</source>
        <translation>그래프 정리 덕분</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>New tokens</source>
        <translation>생성 토큰</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>%1 → %2 a second</source>
        <translation>초당 %1 → %2개</translation>
    </message>
    <message>
        <source>While generating</source>
        <translation>생성 시</translation>
    </message>
    <message>
        <source>The target refuses the file</source>
        <translation>대상이 파일을 거부함</translation>
    </message>
    <message>
        <source>On this CPU, not on the target</source>
        <translation>대상이 아닌 이 CPU에서</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) fell back to the CPU</source>
        <translation>
            <numerusform>노드 %Ln개가 CPU에서 대신 실행됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the target, with %n sample(s)</source>
        <translation>
            <numerusform>대상에서 샘플 %Ln개로</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>검증 안 함</translation>
    </message>
    <message>
        <source>Not timed on the device</source>
        <translation>장치에서 측정 안 함</translation>
    </message>
</context>
<context>
    <name>ql::RecipeFile</name>
    <message>
        <source>Save Recipe</source>
        <translation>레시피 저장</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>레시피 (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>Unsaved Settings</source>
        <translation>저장하지 않은 설정</translation>
    </message>
    <message>
        <source>Save the settings for %1 as a recipe?</source>
        <translation>%1의 설정을 레시피로 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>A recipe opens the model again with this data and these settings.</source>
        <translation>레시피를 열면 이 데이터와 설정으로 모델이 다시 열립니다.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Replace it?</source>
        <translation>파일을 연 뒤 다른 프로그램이 %1을(를) 변경했습니다. 바꾸시겠습니까?</translation>
    </message>
</context>
<context>
    <name>ql::ReportDialog</name>
    <message>
        <source>Show the samples on which the models disagree</source>
        <translation>두 모델의 예측이 다른 샘플 표시</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF 내보내기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>The report can be in another language than the window.</source>
        <translation>보고서는 창과 다른 언어로 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>창과 동일</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>The size of the report&apos;s pages.</source>
        <translation>보고서의 용지 크기입니다.</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US 레터</translation>
    </message>
    <message>
        <source>Adds their names and thumbnails. Leave it off where the data is private.</source>
        <translation>샘플의 이름과 썸네일을 넣습니다. 비공개 데이터라면 꺼 두십시오.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
</context>
<context>
    <name>ql::ResultPanel</name>
    <message>
        <source>No results yet</source>
        <translation>아직 결과가 없습니다</translation>
    </message>
    <message>
        <source>Checking was switched off for this run. Switch it on in the settings, and run again.</source>
        <translation>이 실행에서는 검증이 꺼져 있었습니다. 설정에서 켠 뒤 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>This run had no samples. Drop a folder of pictures, an array or a text file on the window, and run again.</source>
        <translation>이 실행에는 샘플이 없었습니다. 이미지 폴더, 배열 또는 텍스트 파일을 창에 끌어다 놓고 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>This result holds no such figures. The Problems tab says why, where that is known.</source>
        <translation>이 결과에는 해당 수치가 없습니다. 이유를 알 수 있는 경우 문제 탭에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>ql::ResultTabs</name>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>활성값</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Speed and size</source>
        <translation>속도와 크기</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행 기록</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
</context>
<context>
    <name>ql::ResultsPane</name>
    <message>
        <source>Show Details</source>
        <translation>세부 정보 표시</translation>
    </message>
    <message>
        <source>Hide Details</source>
        <translation>세부 정보 숨기기</translation>
    </message>
</context>
<context>
    <name>ql::RuleDialog</name>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Node Settings</source>
        <translation>노드 설정</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more node(s)</source>
        <translation>
            <numerusform>%1 외 노드 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies by</source>
        <translation>적용 기준</translation>
    </message>
    <message>
        <source>Where rules disagree, a node’s own wins over a name pattern, that over a scope, and that over an operator.</source>
        <translation>규칙이 충돌하면 노드, 이름 패턴, 스코프, 연산자 순으로 우선합니다.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>일치 조건</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>상속</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>규칙 변경</translation>
    </message>
    <message>
        <source>This matches no node of the model.</source>
        <translation>모델에 일치하는 노드가 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Quantized: %1 of %n node(s).</source>
        <translation>
            <numerusform>양자화: 노드 %Ln개 중 %1개.</numerusform>
        </translation>
    </message>
    <message>
        <source>An operator such as Conv, a scope such as /layer1, a pattern in which * stands for any text and ? for one character, or a node’s name.</source>
        <translation>Conv 같은 연산자, /layer1 같은 스코프, *는 임의의 텍스트이고 ?는 한 글자인 패턴, 또는 노드의 이름입니다.</translation>
    </message>
</context>
<context>
    <name>ql::RuleListModel</name>
    <message>
        <source>Operator</source>
        <translation>연산자</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>스코프</translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation>이름 패턴</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>%1 (from the search)</source>
        <translation>%1 (탐색 결과)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This rule matches nothing in the model.</source>
        <translation>모델에 이 규칙과 일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>적용 대상</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>설정 내용</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
</context>
<context>
    <name>ql::RulesPanel</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation>아직 규칙이 없습니다</translation>
    </message>
    <message>
        <source>A rule changes the settings of an operator, a scope or a node. Right-click a node in the graph, or add one here.</source>
        <translation>규칙은 연산자, 스코프 또는 노드의 설정을 바꿉니다. 그래프에서 노드를 오른쪽 클릭하거나 여기서 추가하십시오.</translation>
    </message>
    <message>
        <source>Add Rule…</source>
        <translation>규칙 추가…</translation>
    </message>
    <message>
        <source>Edit Rule…</source>
        <translation>규칙 편집…</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>규칙 제거</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>%1. Among rules of one kind, the later wins.</source>
        <translation>%1. 같은 종류의 규칙끼리는 뒤의 규칙이 우선합니다.</translation>
    </message>
    <message>
        <source>Rules that match nothing in this model: %1</source>
        <translation>이 모델에 일치하는 항목이 없는 규칙: %1</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>규칙 이동</translation>
    </message>
</context>
<context>
    <name>ql::Runner</name>
    <message>
        <source>Meet My Target</source>
        <translation>목표 맞추기</translation>
    </message>
    <message>
        <source>The model was edited during the run, so its result is only listed under Runs.</source>
        <translation>실행 중에 모델이 편집되어, 결과는 실행 기록에만 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>ql::RunsPanel</name>
    <message>
        <source>Run %1: %2</source>
        <translation>실행 %1: %2</translation>
    </message>
    <message>
        <source>Every run of this model is kept here, so that you can go back to it.</source>
        <translation>이 모델의 모든 실행이 여기에 보관되어 언제든 되돌아갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행 기록</translation>
    </message>
    <message>
        <source>Show results</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Go back to this run</source>
        <translation>이 실행으로 되돌리기</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Show this run in every tab, and leave the settings as they are.</source>
        <translation>설정은 그대로 두고 모든 탭에 이 실행을 표시합니다.</translation>
    </message>
    <message>
        <source>Show this run and take over its settings. This can be undone.</source>
        <translation>이 실행을 표시하고 그 설정을 가져옵니다. 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove this run from the list. Copies that you saved stay.</source>
        <translation>목록에서 이 실행을 제거합니다. 따로 저장한 사본은 유지됩니다.</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>실행 삭제</translation>
    </message>
    <message>
        <source>Delete this run and its quantized model? Copies that you saved stay.</source>
        <translation>이 실행과 양자화 모델을 삭제하시겠습니까? 따로 저장한 사본은 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>ql::RuntimeDialog</name>
    <message>
        <source>Runtime and Provider</source>
        <translation>런타임과 공급자</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>The libonnxruntime library that you deploy with.</source>
        <translation>배포할 때 사용하는 libonnxruntime 라이브러리입니다.</translation>
    </message>
    <message>
        <source>Built in, version %1</source>
        <translation>내장, 버전 %1</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>공급자</translation>
    </message>
    <message>
        <source>The library of a plugin execution provider.</source>
        <translation>플러그인 실행 공급자의 라이브러리입니다.</translation>
    </message>
    <message>
        <source>None: the CPU</source>
        <translation>없음: CPU</translation>
    </message>
    <message>
        <source>Provider options</source>
        <translation>공급자 옵션</translation>
    </message>
    <message>
        <source>They win over the chip that the backend names for an emulator.</source>
        <translation>백엔드가 에뮬레이터에 지정하는 칩보다 우선합니다.</translation>
    </message>
    <message>
        <source>One KEY=VALUE on each line</source>
        <translation>한 줄에 KEY=VALUE 하나씩</translation>
    </message>
    <message>
        <source>Use the Built-in Runtime</source>
        <translation>내장 런타임 사용</translation>
    </message>
    <message>
        <source>Each line must read KEY=VALUE.</source>
        <translation>각 줄은 KEY=VALUE 형식이어야 합니다.</translation>
    </message>
    <message>
        <source>The verdict, the kernels and the timing come from these. Calibration stays on the built-in runtime, so the quantized file is the same.</source>
        <translation>판정, 커널, 시간 측정은 여기서 얻습니다. 보정은 내장 런타임에서 하므로 양자화 파일은 달라지지 않습니다.</translation>
    </message>
    <message>
        <source>A library is a program: it can do anything that you can. Name only those that you trust. They stay in use until you change them here.</source>
        <translation>라이브러리는 프로그램이므로 사용자가 할 수 있는 모든 작업을 할 수 있습니다. 신뢰하는 것만 지정하십시오. 여기서 바꿀 때까지 계속 사용됩니다.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dll *.dylib)</source>
        <translation>라이브러리 (*.so *.so.* *.dll *.dylib)</translation>
    </message>
</context>
<context>
    <name>ql::SampleBrowser</name>
    <message>
        <source>Previous sample</source>
        <translation>이전 샘플</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>다음 샘플</translation>
    </message>
    <message>
        <source>Make the pictures again</source>
        <translation>이미지 다시 만들기</translation>
    </message>
    <message>
        <source>This bundle keeps no pictures. Checking its model again on the same data makes them.</source>
        <translation>이 번들에는 이미지가 없습니다. 같은 데이터로 모델을 다시 검증하면 만들어집니다.</translation>
    </message>
    <message>
        <source>Export table as CSV…</source>
        <translation>표를 CSV로 내보내기…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 표 (*.csv)</translation>
    </message>
    <message>
        <source>This result lists no samples</source>
        <translation>이 결과에는 샘플 목록이 없습니다</translation>
    </message>
    <message>
        <source>An earlier release made it. Run it again to have the model judged by its task.</source>
        <translation>이전 릴리스에서 만든 결과입니다. 다시 실행하면 모델을 작업에 맞게 판정합니다.</translation>
    </message>
    <message>
        <source>There is nothing to compare</source>
        <translation>비교할 것이 없습니다</translation>
    </message>
    <message>
        <source>The float model shows too little of this task on these samples.</source>
        <translation>이 샘플에서는 float 모델이 이 작업의 결과를 거의 내지 않습니다.</translation>
    </message>
    <message>
        <source>No sample differs</source>
        <translation>차이가 나는 샘플이 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>Apart from near ties, both models give the same answer on %n sample(s).</source>
        <translation>
            <numerusform>근소한 차이를 제외하면 두 모델은 샘플 %n개에서 같은 답을 냅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the worst %2 (%3 differ)</source>
        <translation>하위 %2개 중 %1번째(차이 %3개)</translation>
    </message>
    <message>
        <source>%1 of the %2 that differ</source>
        <translation>차이가 나는 %2개 중 %1번째</translation>
    </message>
    <message>
        <source>%1 of %2 (none differ)</source>
        <translation>%2개 중 %1번째(차이 없음)</translation>
    </message>
    <message>
        <source>Generate again</source>
        <translation>다시 생성</translation>
    </message>
    <message>
        <source>This bundle keeps no texts. Checking its model again on the same data makes them.</source>
        <translation>이 번들에는 텍스트가 없습니다. 같은 데이터로 모델을 다시 검증하면 만들어집니다.</translation>
    </message>
</context>
<context>
    <name>ql::SamplePreview</name>
    <message>
        <source>Previous sample</source>
        <translation>이전 샘플</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>다음 샘플</translation>
    </message>
    <message>
        <source>Original, %1×%2</source>
        <translation>원본, %1×%2</translation>
    </message>
    <message>
        <source>Prepared, %1×%2</source>
        <translation>전처리 후, %1×%2</translation>
    </message>
    <message>
        <source>The values that the model gets. Its first channel is drawn red and its third blue, so BGR looks swapped. Zero is the middle grey, so values that are never negative look pale.</source>
        <translation>모델이 받는 값입니다. 첫 번째 채널은 빨강, 세 번째 채널은 파랑으로 그리므로 BGR은 색이 뒤바뀌어 보입니다. 0은 중간 회색이므로 음수가 없는 값은 옅게 보입니다.</translation>
    </message>
    <message>
        <source>Each channel&apos;s range, in the order that the model gets them. The line marks zero.</source>
        <translation>모델이 받는 순서대로 나열한 채널별 범위입니다. 선은 0을 나타냅니다.</translation>
    </message>
</context>
<context>
    <name>ql::SampleState</name>
    <message>
        <source>Remove Data</source>
        <translation>데이터 제거</translation>
    </message>
    <message>
        <source>The earlier data does not fit this model, and is no longer used.</source>
        <translation>이전 데이터는 이 모델에 맞지 않아 더 이상 사용하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>ql::SampleStepper</name>
    <message>
        <source>Previous sample</source>
        <translation>이전 샘플</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>다음 샘플</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>시험할 샘플</translation>
    </message>
    <message>
        <source>Sample number</source>
        <translation>샘플 번호</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>파일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>입력한 텍스트</translation>
    </message>
    <message>
        <source>Calibration data</source>
        <translation>보정 데이터</translation>
    </message>
    <message>
        <source>Evaluation data</source>
        <translation>평가 데이터</translation>
    </message>
</context>
<context>
    <name>ql::SampleStrip</name>
    <message>
        <source>Samples that disagree</source>
        <translation>불일치 샘플</translation>
    </message>
</context>
<context>
    <name>ql::SearchField</name>
    <message>
        <source>Search the graph</source>
        <translation>그래프 검색</translation>
    </message>
    <message>
        <source>Search nodes and tensors</source>
        <translation>노드와 Tensor 검색</translation>
    </message>
    <message>
        <source>Regular expression (Alt+R)</source>
        <translation>정규식 (Alt+R)</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>정규식으로 검색</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>잘못된 식</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>Finds nodes by name, operator or tensor. Put op:, name: or tensor: in front to look at only one. Enter goes to the next match.</source>
        <translation>이름, 연산자 또는 Tensor로 노드를 찾습니다. 앞에 op:, name:, tensor: 중 하나를 붙이면 그 항목만 검색합니다. Enter 키를 누르면 다음 결과로 이동합니다.</translation>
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
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Min. agreement</source>
        <translation>최소 일치율</translation>
    </message>
    <message>
        <source>The share of samples on which the quantized model must choose the same class as the original.</source>
        <translation>양자화 모델이 원본과 같은 클래스를 골라야 하는 샘플의 비율입니다.</translation>
    </message>
    <message>
        <source>Min. SQNR (dB)</source>
        <translation>최소 SQNR (dB)</translation>
    </message>
    <message>
        <source>How much stronger each output must be than its error. At 20 dB the error is a tenth of the signal, and at 40 dB a hundredth.</source>
        <translation>각 출력이 오차보다 얼마나 커야 하는지를 정합니다. 20 dB이면 오차가 신호의 1/10, 40 dB이면 1/100입니다.</translation>
    </message>
    <message>
        <source>Max. accuracy drop</source>
        <translation>최대 정확도 하락</translation>
    </message>
    <message>
        <source>How many percentage points of accuracy may be lost. It needs labels.</source>
        <translation>허용할 정확도 손실(퍼센트포인트)입니다. 레이블이 필요합니다.</translation>
    </message>
    <message>
        <source>Max. error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>The largest difference allowed in any single output value.</source>
        <translation>개별 출력값에 허용되는 최대 차이입니다.</translation>
    </message>
    <message>
        <source>Max. mean error</source>
        <translation>평균 오차 한도</translation>
    </message>
    <message>
        <source>The largest difference allowed on average over all output values.</source>
        <translation>전체 출력값의 평균 차이에 허용되는 최댓값입니다.</translation>
    </message>
    <message>
        <source>Min. speed-up</source>
        <translation>최소 속도 향상</translation>
    </message>
    <message>
        <source>How many times as fast as the original the quantized model must run on this computer.</source>
        <translation>이 컴퓨터에서 양자화 모델이 원본의 몇 배 속도로 실행되어야 하는지를 정합니다.</translation>
    </message>
    <message>
        <source>Search time (s)</source>
        <translation>탐색 시간 (초)</translation>
    </message>
    <message>
        <source>After this many seconds a search keeps the best so far.</source>
        <translation>이 시간이 지나면 그때까지의 최선 결과로 탐색을 마칩니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>자동: %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>What the model is for, which decides the figure that it is judged by. A change checks again without quantizing again.</source>
        <translation>모델의 용도이며, 판정에 쓰는 수치를 결정합니다. 바꾸면 다시 양자화하지 않고 다시 검증합니다.</translation>
    </message>
    <message>
        <source>Detector layout</source>
        <translation>검출기 레이아웃</translation>
    </message>
    <message>
        <source>How boxes and scores are read from a detector&apos;s outputs. Choose one where fp32&apos;s boxes do not lie on the objects.</source>
        <translation>검출기의 출력에서 박스와 점수를 읽는 방법입니다. fp32의 박스가 객체에 맞지 않으면 직접 고르십시오.</translation>
    </message>
    <message>
        <source>Detector layouts (*.json)</source>
        <translation>검출기 레이아웃 (*.json)</translation>
    </message>
    <message>
        <source>Min. score</source>
        <translation>최소 점수</translation>
    </message>
    <message>
        <source>The least that the task&apos;s main figure must reach.</source>
        <translation>작업의 주요 수치가 도달해야 하는 최솟값입니다.</translation>
    </message>
    <message>
        <source>The task&apos;s own</source>
        <translation>작업의 기본값</translation>
    </message>
    <message>
        <source>Type a limit in the unit of the task&apos;s figure, such as 95%, 30 dB or 0.02.</source>
        <translation>95%, 30 dB, 0.02처럼 작업 수치의 단위로 기준값을 입력하십시오.</translation>
    </message>
    <message>
        <source>Score limit</source>
        <translation>점수 기준값</translation>
    </message>
    <message>
        <source>The most that the task&apos;s main figure may reach.</source>
        <translation>작업의 주요 수치에 허용되는 최댓값입니다.</translation>
    </message>
    <message>
        <source>Max. %1</source>
        <translation>최대 %1</translation>
    </message>
</context>
<context>
    <name>ql::SettingsPanel</name>
    <message>
        <source>Ranges and scales</source>
        <translation>범위와 스케일</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>For the whole model. Right-click a node to set them for it alone.</source>
        <translation>모델 전체에 적용됩니다. 노드별로 설정하려면 노드를 오른쪽 클릭하십시오.</translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation>프리셋에 따름</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Verify the result</source>
        <translation>결과 검증</translation>
    </message>
    <message>
        <source>Runs both models on samples that calibration never saw. Without it the verdict is “not checked”.</source>
        <translation>보정에 쓰지 않은 샘플로 두 모델을 실행합니다. 끄면 판정은 “검증 안 함”이 됩니다.</translation>
    </message>
    <message>
        <source>Keep thumbnails in the bundle</source>
        <translation>번들에 썸네일 보관</translation>
    </message>
    <message>
        <source>Held-out share</source>
        <translation>검증용 비율</translation>
    </message>
    <message>
        <source>Without evaluation data, this share of the calibration data is set aside to verify on.</source>
        <translation>평가 데이터가 없으면 보정 데이터에서 이 비율만큼을 검증용으로 분리합니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Decides which samples are set aside. The same seed gives the same ones.</source>
        <translation>분리할 샘플을 결정합니다. 시드가 같으면 같은 샘플이 선택됩니다.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>스레드</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>모든 코어</translation>
    </message>
    <message>
        <source>Saves the names or texts of the samples on which the models disagree, and small copies of the pictures. Leave it off where the data is private.</source>
        <translation>두 모델의 예측이 다른 샘플의 이름이나 텍스트, 그리고 이미지의 작은 사본을 저장합니다. 비공개 데이터라면 꺼 두십시오.</translation>
    </message>
    <message>
        <source>Task and thresholds</source>
        <translation>작업과 기준값</translation>
    </message>
    <message>
        <source>How many samples run side by side. Fewer need less memory; the model is the same. Speed is also measured with this many threads.</source>
        <translation>동시에 실행하는 샘플 수입니다. 적을수록 메모리가 덜 들고 모델은 같습니다. 속도도 이 스레드 수로 함께 측정합니다.</translation>
    </message>
</context>
<context>
    <name>ql::SpeedPanel</name>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>With the conversions to and from integers.</source>
        <translation>정수 변환과 역변환을 포함합니다.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>증감</translation>
    </message>
    <message>
        <source>Press Quantize to time both models, and to see where the bytes went.</source>
        <translation>양자화를 누르면 두 모델의 시간을 측정하고 파일 크기 구성을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation>계층별 시간</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>시간 측정 안 함</translation>
    </message>
    <message>
        <source>The models were not timed in this run.</source>
        <translation>이 실행에서는 모델의 시간을 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>It takes %1 as long. The layers at the top of the table lose most.</source>
        <translation>소요 시간이 fp32의 %1입니다. 표 위쪽의 계층에서 손실이 가장 큽니다.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>%1 of the arithmetic</source>
        <translation>연산량의 %1</translation>
    </message>
    <message>
        <source>The share of all multiply-adds that really ran in integer kernels.</source>
        <translation>전체 곱셈-누산 중 실제로 정수 커널에서 실행된 비율입니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Layers with a plus take longer than in fp32.</source>
        <translation>+가 붙은 계층은 fp32보다 오래 걸립니다.</translation>
    </message>
    <message>
        <source>%1 is slower than fp32 on this CPU</source>
        <translation>이 CPU에서는 %1 모델이 fp32보다 느립니다</translation>
    </message>
    <message>
        <source>New tokens: %1</source>
        <translation>생성 토큰: %1</translation>
    </message>
    <message>
        <source>Prefill: %1</source>
        <translation>프리필: %1</translation>
    </message>
    <message>
        <source>Speed is unchecked</source>
        <translation>속도는 검증 안 함</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The share of all multiply-adds in quantized nodes that the provider took.</source>
        <translation>전체 곱셈-덧셈 중 공급자가 맡은 양자화 노드의 비율입니다.</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>검증 안 함</translation>
    </message>
</context>
<context>
    <name>ql::TargetDialog</name>
    <message>
        <source>Search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>중지하고 최선 결과 유지</translation>
    </message>
    <message>
        <source>Cancel search</source>
        <translation>탐색 취소</translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation>목표 맞추기</translation>
    </message>
    <message>
        <source>Say what the model must reach</source>
        <translation>모델이 달성할 목표를 지정하십시오</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>End the search now, and finish with the best candidate so far.</source>
        <translation>탐색을 지금 끝내고 지금까지 가장 좋은 후보로 마무리합니다.</translation>
    </message>
    <message>
        <source>End the search, and keep nothing of it.</source>
        <translation>탐색을 끝내고 결과를 모두 버립니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>The search could not be done</source>
        <translation>탐색을 수행할 수 없습니다</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>탐색 중</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>탐색을 취소했습니다</translation>
    </message>
    <message>
        <source>Nothing of it was kept.</source>
        <translation>결과는 보관하지 않았습니다.</translation>
    </message>
    <message>
        <source>The search needs calibration data</source>
        <translation>탐색에는 보정 데이터가 필요합니다</translation>
    </message>
    <message>
        <source>Close this dialog, and drop a folder of pictures, an array or a text file on the window.</source>
        <translation>이 대화 상자를 닫고 이미지 폴더, 배열 또는 텍스트 파일을 창에 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>Candidate %1: %2</source>
        <translation>후보 %1: %2</translation>
    </message>
    <message>
        <source>Where a first attempt misses, QuantLens gives more precision to as few layers as it can. The presets Balanced and Best do that in every run; here you can watch it, stop it, and keep its choices as rules. It chooses on calibration data, and the verdict comes from the evaluation samples.</source>
        <translation>첫 시도가 못 미치면 QuantLens는 가능한 한 적은 계층의 정밀도를 높입니다. 프리셋 균형과 최상은 실행할 때마다 이렇게 하며, 여기서는 그 과정을 지켜보고 중지하고 선택 결과를 규칙으로 남길 수 있습니다. 선택은 보정 데이터로, 판정은 평가 샘플로 합니다.</translation>
    </message>
    <message>
        <source>No search was needed.</source>
        <translation>탐색이 필요하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ql::TargetLibraries</name>
    <message>
        <source>Load a Runtime or a Provider</source>
        <translation>런타임 또는 공급자 불러오기</translation>
    </message>
    <message>
        <source>These libraries are programs: they can do anything that you can, and a provider&apos;s options may name more. Load them only if you trust where they came from. They stay in use until you change them in the Quantize menu.</source>
        <translation>이 라이브러리는 프로그램이므로 사용자가 할 수 있는 모든 작업을 할 수 있으며, 공급자 옵션으로 다른 라이브러리를 더 불러올 수도 있습니다. 출처를 신뢰할 때만 불러오십시오. 양자화 메뉴에서 바꿀 때까지 계속 사용됩니다.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>불러오기</translation>
    </message>
    <message>
        <source>Runs are now judged on %1.</source>
        <translation>이제 %1에서 판정합니다.</translation>
    </message>
</context>
<context>
    <name>ql::TaskSummary</name>
    <message>
        <source>An earlier release made this result, and looked for no task.</source>
        <translation>이전 릴리스에서 만든 결과여서 작업을 찾지 않았습니다.</translation>
    </message>
    <message>
        <source>Layout: %1.</source>
        <translation>레이아웃: %1.</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 신뢰구간: %1</translation>
    </message>
    <message>
        <source>With near ties counted as differences: %1</source>
        <translation>근소한 차이도 차이로 셀 때: %1</translation>
    </message>
    <message>
        <source>Figures, with 95% intervals</source>
        <translation>수치와 95% 신뢰구간</translation>
    </message>
    <message numerus="yes">
        <source>Against the labels of %n sample(s).</source>
        <translation>
            <numerusform>샘플 %Ln개의 레이블 기준입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>%1의 정확도</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>%1, held out from the calibration data</source>
        <translation>%1 (보정 데이터에서 분리)</translation>
    </message>
</context>
<context>
    <name>ql::TensorField</name>
    <message>
        <source>Use the selection in the graph</source>
        <translation>그래프에서 선택한 항목 사용</translation>
    </message>
    <message>
        <source>Select a node or an edge of the main graph first.</source>
        <translation>먼저 메인 그래프의 노드나 간선을 선택하십시오.</translation>
    </message>
</context>
<context>
    <name>ql::TensorView</name>
    <message>
        <source>Histogram</source>
        <translation>히스토그램</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Channel, %1 at a time</source>
        <translation>채널 (%1개씩)</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>채널별 범위</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Channel axis</source>
        <translation>채널 축</translation>
    </message>
    <message>
        <source>Values…</source>
        <translation>값…</translation>
    </message>
    <message>
        <source>Export .npy…</source>
        <translation>.npy 내보내기…</translation>
    </message>
    <message>
        <source>Channels along axis %1 (%2)</source>
        <translation>축 %1의 채널 (%2)</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>값을 읽는 중…</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 또는 무한대</translation>
    </message>
    <message>
        <source>The other figures leave these out.</source>
        <translation>다른 수치에서는 이 값을 제외합니다.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation>값의 표준편차입니다.</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>0인 값</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 배열 (*.npy)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>Bits a value</source>
        <translation>값당 비트 수</translation>
    </message>
    <message>
        <source>%1, or %2 with the scales</source>
        <translation>%1, 스케일 포함 시 %2</translation>
    </message>
</context>
<context>
    <name>ql::ToolPages</name>
    <message>
        <source>Browse</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Browse Patterns and Outline</source>
        <translation>패턴과 개요 탐색</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>샘플 시험</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>프로파일</translation>
    </message>
    <message>
        <source>Time Each Node</source>
        <translation>노드별 시간 측정</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tool&apos;s name</comment>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit the Model</source>
        <translation>모델 편집</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Diff with Another Model</source>
        <translation>다른 모델과 차이 보기</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>워크벤치</translation>
    </message>
</context>
<context>
    <name>ql::TrialPanel</name>
    <message>
        <source>Choose File…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>or drop one here</source>
        <translation>또는 여기에 끌어다 놓기</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>시험할 텍스트</translation>
    </message>
    <message>
        <source>Type a text and press Enter</source>
        <translation>텍스트 입력 후 Enter</translation>
    </message>
    <message>
        <source>Samples (%1)</source>
        <translation>샘플 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>샘플 시험</translation>
    </message>
    <message>
        <source>This sample gives no answer</source>
        <translation>이 샘플로는 응답을 얻을 수 없습니다</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Running the sample…</source>
        <translation>샘플 실행 중…</translation>
    </message>
    <message>
        <source>The first one waits for the model to load.</source>
        <translation>첫 샘플은 모델을 불러올 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>샘플 시험</translation>
    </message>
    <message>
        <source>Give the model one picture, array or text, and see its answer. The calibration data and the recipe stay as they are.</source>
        <translation>모델에 이미지, 배열 또는 텍스트 하나를 주고 응답을 확인하십시오. 보정 데이터와 레시피는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Shift+Enter types a line break.</source>
        <translation>Shift+Enter로 줄을 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>ql::ValueActions</name>
    <message>
        <source>Colour by range</source>
        <translation>범위별 색상</translation>
    </message>
    <message>
        <source>Go to first NaN</source>
        <translation>첫 NaN으로 이동</translation>
    </message>
    <message>
        <source>Colours each node by the largest magnitude that it gives for this sample.</source>
        <translation>이 샘플에서 각 노드가 내는 최대 절댓값에 따라 색을 칠합니다.</translation>
    </message>
    <message>
        <source>Click an edge for its values, or press I or O on a node.</source>
        <translation>값을 보려면 간선을 클릭하거나 노드에서 I 또는 O를 누르십시오.</translation>
    </message>
    <message>
        <source>Measuring every value…</source>
        <translation>모든 값을 측정하는 중…</translation>
    </message>
</context>
<context>
    <name>ql::ValueFigures</name>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>The other figures leave these out.</source>
        <translation>다른 수치에서는 이 값을 제외합니다.</translation>
    </message>
    <message>
        <source>The same in both</source>
        <translation>두 모델에서 같음</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>클리핑 %1</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>For this sample, with all the error that earlier layers add.</source>
        <translation>이 샘플에 대한 값이며, 앞 계층들이 더한 오차를 모두 포함합니다.</translation>
    </message>
</context>
<context>
    <name>ql::ValueMaps</name>
    <message>
        <source>Channel axis</source>
        <translation>채널 축</translation>
    </message>
    <message>
        <source>Channel with most error</source>
        <translation>오차가 가장 큰 채널</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Blank cells are NaN or infinite.</source>
        <translation>빈 칸은 NaN 또는 무한대입니다.</translation>
    </message>
    <message>
        <source>Each cell shows the largest of %1×%2 values.</source>
        <translation>각 칸은 %1×%2개 값 중 가장 큰 값을 나타냅니다.</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
</context>
<context>
    <name>ql::ValuePage</name>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>쓰는 노드</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>읽는 노드</translation>
    </message>
    <message>
        <source>This value cannot be shown</source>
        <translation>이 값은 표시할 수 없습니다</translation>
    </message>
    <message>
        <source>ONNX Runtime does not hand out the values inside an If, a Loop, a Scan or a function. Look at the inputs and outputs of the node that runs it.</source>
        <translation>ONNX Runtime은 If, Loop, Scan이나 함수 안의 값을 내주지 않습니다. 이를 실행하는 노드의 입력과 출력을 보십시오.</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>그 외 노드 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ql::ValueTableDialog</name>
    <message>
        <source>Go to row</source>
        <translation>행으로 이동</translation>
    </message>
    <message>
        <source>Go to column</source>
        <translation>열로 이동</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1의 값</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>The table shows %1 rows and columns at a time. Go to a row or column to see the others.</source>
        <translation>표에는 행과 열을 한 번에 %1개씩 표시합니다. 나머지를 보려면 다른 행이나 열로 이동하십시오.</translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Export the tensor to get them all.</source>
        <translation>값은 최대 %1개까지 복사할 수 있습니다. 전부 필요하면 Tensor를 내보내십시오.</translation>
    </message>
</context>
<context>
    <name>ql::ValueTableModel</name>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
</context>
<context>
    <name>ql::ValueView</name>
    <message>
        <source>Next value in both models</source>
        <translation>두 모델에 모두 있는 다음 값</translation>
    </message>
    <message>
        <source>The value could not be computed</source>
        <translation>값을 계산할 수 없습니다</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Compute the value</source>
        <translation>값 계산</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>No sample yet</source>
        <translation>아직 샘플이 없습니다</translation>
    </message>
    <message>
        <source>Try a picture, a text or an array to see what flows through here.</source>
        <translation>여기를 지나는 값을 보려면 이미지, 텍스트 또는 배열을 시험해 보십시오.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>샘플 시험</translation>
    </message>
    <message>
        <source>Running the model…</source>
        <translation>모델을 실행하는 중…</translation>
    </message>
    <message>
        <source>This value is no tensor</source>
        <translation>이 값은 Tensor가 아닙니다</translation>
    </message>
    <message>
        <source>A sequence or a map cannot be shown. Look at the tensors that go into it or come out of it.</source>
        <translation>시퀀스나 맵은 표시할 수 없습니다. 여기에 들어가거나 여기서 나오는 Tensor를 보십시오.</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>샘플: %1</translation>
    </message>
    <message>
        <source>Its infinities are a mask that the model sets on purpose.</source>
        <translation>이 값의 무한대는 모델이 의도적으로 설정한 마스크입니다.</translation>
    </message>
    <message>
        <source>Without padding and the rest of the batch it is %1.</source>
        <translation>패딩과 배치의 나머지를 빼면 %1입니다.</translation>
    </message>
    <message>
        <source>For this sample it is %1.</source>
        <translation>이 샘플에서는 %1입니다.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>비어 있습니다.</translation>
    </message>
    <message>
        <source>Strings have no statistics.</source>
        <translation>문자열에는 통계가 없습니다.</translation>
    </message>
    <message>
        <source>Running the other model…</source>
        <translation>다른 모델을 실행하는 중…</translation>
    </message>
    <message>
        <source>The settings or the model have changed since the run.</source>
        <translation>실행 후에 설정이나 모델이 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>ql::VerdictNote</name>
    <message>
        <source>Confirm this preprocessing</source>
        <translation>이 전처리로 확정</translation>
    </message>
    <message>
        <source>What would settle the verdict</source>
        <translation>판정을 확정하는 방법</translation>
    </message>
    <message>
        <source>Press this if your application prepares its inputs in just this way. It goes into the recipe, and the model is checked again. Otherwise set the right one in the Data panel.</source>
        <translation>애플리케이션이 입력을 정확히 이렇게 준비한다면 누르십시오. 레시피에 기록되고 모델을 다시 검증합니다. 그렇지 않다면 데이터 패널에서 올바른 전처리를 설정하십시오.</translation>
    </message>
    <message>
        <source>Confirm Preprocessing</source>
        <translation>전처리 확정</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Runs the float model under each convention, and ranks them.</source>
        <translation>전처리 방식마다 float 모델을 실행하여 순위를 매깁니다.</translation>
    </message>
</context>
<context>
    <name>ql::WeightsPanel</name>
    <message>
        <source>Layer</source>
        <translation>계층</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>shape</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>A scale for each channel keeps small channels from being rounded away.</source>
        <translation>채널별 스케일을 쓰면 작은 채널이 반올림으로 사라지지 않습니다.</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>채널별</translation>
    </message>
    <message>
        <source>Per tensor</source>
        <translation>Tensor별</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Press Quantize to see what rounding does to each weight.</source>
        <translation>양자화를 누르면 반올림이 각 가중치에 미치는 영향을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>The weights were not compared</source>
        <translation>가중치를 비교하지 않았습니다</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>비트 수</translation>
    </message>
    <message>
        <source>Of each stored value. Healthy weights keep about 20 dB with 4 bits, and 40 dB with 8.</source>
        <translation>저장된 값 하나의 비트 수입니다. 정상적인 가중치는 4비트에서 약 20 dB, 8비트에서 약 40 dB를 유지합니다.</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>블록 크기 %1</translation>
    </message>
</context>
<context>
    <name>ql::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>최근 항목</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>예제 사용해 보기</translation>
    </message>
    <message>
        <source>Quantizes and verifies a small clothing classifier that comes with QuantLens.</source>
        <translation>QuantLens에 포함된 작은 의류 분류 모델을 양자화하고 검증합니다.</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>모델 열기…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>Drop an ONNX model here</source>
        <translation>ONNX 모델을 여기에 끌어다 놓으십시오</translation>
    </message>
    <message>
        <source>The samples in %1 are ready. Now add the model.</source>
        <translation>%1의 샘플이 준비되었습니다. 이제 모델을 추가하십시오.</translation>
    </message>
    <message>
        <source>Add sample pictures, arrays or text, in any order, to get a verified, smaller model. Drop a float and a quantized model together to compare them.</source>
        <translation>샘플 이미지, 배열 또는 텍스트를 순서에 상관없이 추가하면 검증된 더 작은 모델을 얻을 수 있습니다. float 모델과 양자화 모델을 함께 끌어다 놓으면 둘을 비교합니다.</translation>
    </message>
</context>
<context>
    <name>ql::WindowActions</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a model, a recipe or samples</source>
        <translation>모델, 레시피 또는 샘플 열기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open B&amp;undle…</source>
        <translation>번들 열기(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 항목 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the Example</source>
        <translation>예제 사용해 보기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>데이터(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Calibration Folder…</source>
        <translation>보정 폴더(&amp;C)…</translation>
    </message>
    <message>
        <source>Calibration &amp;File…</source>
        <translation>보정 파일(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Evaluation Folder…</source>
        <translation>평가 폴더(&amp;E)…</translation>
    </message>
    <message>
        <source>E&amp;valuation File…</source>
        <translation>평가 파일(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;load Model</source>
        <translation>모델 다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Recipe</source>
        <translation>레시피 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save Recipe &amp;As…</source>
        <translation>다른 이름으로 레시피 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Save &amp;Bundle…</source>
        <translation>번들 저장(&amp;B)…</translation>
    </message>
    <message>
        <source>Save the quantized model with its results and recipe</source>
        <translation>양자화 모델을 결과, 레시피와 함께 저장</translation>
    </message>
    <message>
        <source>Save Bundle</source>
        <translation>번들 저장</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>PDF 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>Write the results as a report to hand over</source>
        <translation>결과를 전달용 보고서로 작성</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF 내보내기</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find Node</source>
        <translation>노드 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>명령줄로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quantize</source>
        <translation>양자화(&amp;Q)</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>&amp;Meet My Target…</source>
        <translation>목표 맞추기(&amp;M)…</translation>
    </message>
    <message>
        <source>Meet My Target</source>
        <translation>목표 맞추기</translation>
    </message>
    <message>
        <source>&amp;Compare with Another Model…</source>
        <translation>다른 모델과 비교(&amp;C)…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>취소(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Several Models…</source>
        <translation>여러 모델(&amp;S)…</translation>
    </message>
    <message>
        <source>Operator &amp;Libraries</source>
        <translation>연산자 라이브러리(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>로그 보기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About QuantLens</source>
        <translation>QuantLens 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>샘플 선택</translation>
    </message>
    <message>
        <source>Set your thresholds, and watch the search for a model that meets them</source>
        <translation>임계값을 정하고 이를 만족하는 모델의 탐색을 지켜봅니다</translation>
    </message>
    <message>
        <source>&amp;Workbench</source>
        <translation>워크벤치(&amp;W)</translation>
    </message>
    <message>
        <source>Find the Preprocessing…</source>
        <translation>전처리 찾기…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a model&apos;s folder, or a folder of samples</source>
        <translation>모델 폴더나 샘플 폴더 열기</translation>
    </message>
    <message>
        <source>Make the quantized model, and check it against the original</source>
        <translation>양자화 모델을 만들고 원본과 비교해 검증</translation>
    </message>
    <message>
        <source>&amp;Runtime and Provider…</source>
        <translation>런타임과 공급자(&amp;R)…</translation>
    </message>
</context>
</TS>
