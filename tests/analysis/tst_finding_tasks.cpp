#include "core/base/json_file.h"
#include "tests/analysis/task_support.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

TaskSetup taskOf(const Model& model, const TaskChoice& choice = {})
{
    const Session session(model, {});
    std::vector<ProbedFeed> probes;
    for (unsigned seed = 1; seed <= 16; ++seed) {
        const NamedTensors inputs = randomInputs(model, seed);
        probes.push_back({{inputs}, session.run(inputs)});
    }
    return findTask(model, probes, choice);
}

Model linearHead(int width, const std::string& name = "y")
{
    const std::string size = std::to_string(width);
    return modelFromText("g (float[1,8] x, float[8," + size + "] w) => (float[1," + size + "] " + name + ") { " + name
                             + " = MatMul(x, w) }",
                         {"w"});
}

} // namespace

class TestFindingTasks : public QObject {
    Q_OBJECT

private slots:
    void theGraphAndTheOutputsTell_data()
    {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("task");
        QTest::addColumn<int>("axis");
        const auto row = [](const char* name, const char* graph, const char* task, int axis = -1) {
            QTest::newRow(name) << QString::fromLatin1(graph) << QString::fromLatin1(task) << axis;
        };
        row("plain head", "(float[1,8] x, float[8,10] w) => (float[1,10] y) { y = MatMul(x, w) }", "classification?",
            1);
        row("logits", "(float[1,8] x, float[8,10] w) => (float[1,10] logits) { logits = MatMul(x, w) }",
            "classification", 1);
        row("pooled convolution",
            "(float[1,3,4,4] x, float[1000,3,1,1] w) => (float[1,1000,1,1] y) "
            "{ c = Conv(x, w) r = Relu(c) y = GlobalAveragePool(r) }",
            "classification?", 1);
        row("softmax of a round width",
            "(float[1,8] x, float[8,128] w) => (float[1,128] y) { m = MatMul(x, w) y = Softmax(m) }", "classification",
            1);
        row("through If",
            "(float[1,8] x, bool[1] c, float[8,10] w) => (float[1,10] y) { y = If(c) <then_branch = a () => "
            "(float[1,10] p) { p = MatMul(x, w) }, else_branch = b () => (float[1,10] q) { q = MatMul(x, w) }> }",
            "classification?", 1);
        row("chosen class",
            "(float[1,8] x, float[8,10] w) => (int64[1,1] y) { m = MatMul(x, w) y = ArgMax<axis=1>(m) }",
            "classification");
        row("a word for each token",
            "(float[1,6,8] x, float[8,900] w) => (float[1,6,900] logits) { logits = MatMul(x, w) }", "classification",
            2);
        row("tags", "(float[1,6,8] x, float[8,2] w) => (float[1,6,2] logits) { logits = MatMul(x, w) }", "tagging", 2);
        row("pixels", "(float[1,3,8,8] x, float[21,3,1,1] w) => (float[1,21,8,8] y) { y = Conv(x, w) }",
            "segmentation?", 1);
        row("pixels after softmax",
            "(float[1,3,8,8] x, float[2,3,1,1] w) => (float[1,2,8,8] y) { c = Conv(x, w) y = Softmax<axis=1>(c) }",
            "segmentation", 1);
        row("matte",
            "(float[1,3,8,8] x, float[1,3,1,1] w) => (float[1,1,8,8] mask) { c = Conv(x, w) mask = Sigmoid(c) }",
            "segmentation");
        row("restored picture", "(float[1,3,8,8] x) => (float[1,3,8,8] y) { y = Tanh(x) }", "image");
        row("round width", "(float[1,8] x, float[8,512] w) => (float[1,512] y) { y = MatMul(x, w) }", "embedding?");
        row("length one",
            "(float[1,8] x, float[8,50] w) => (float[1,50] y) { m = MatMul(x, w) y = LpNormalization(m) }",
            "embedding");
        row("named embedding",
            "(float[1,8] x, float[8,100] w) => (float[1,100] embedding) { embedding = MatMul(x, w) }", "embedding");
        row("one score for a text",
            "(int64[1,8] input_ids, float[8,1] w) => (float[1,1] logits) { x = Cast<to=1>(input_ids) logits = "
            "MatMul(x, w) }",
            "ranking?");
        row("separate scores",
            "(float[1,8] x, float[8,10] w) => (float[1,10] probs) { m = MatMul(x, w) probs = Sigmoid(m) }",
            "multilabel");
        row("mask of classes",
            "(float[1,3,8,8] x, float[5,3,1,1] w) => (int64[1,8,8] y) { c = Conv(x, w) y = ArgMax<axis=1, "
            "keepdims=0>(c) }",
            "segmentation");
        row("mask by TopK",
            "(float[1,3,8,8] x, float[5,3,1,1] w) => (int64[1,1,8,8] y) <int64[1] k = {1}> { c = Conv(x, w) v, y = "
            "TopK<axis=1>(c, k) }",
            "segmentation");
        row("best few",
            "(float[1,8] x, float[8,20] w) => (int64[1,5] y, float[1,5] v) <int64[1] k = {5}> { m = MatMul(x, w) v, y "
            "= TopK(m, k) }",
            "classification");
        row("experts",
            "(float[1,8] x, float[8,10] w) => (float[1,10] logits) <int64[1] k = {2}> { v, i = TopK(x, k) s = "
            "ReduceSum(v) m = MatMul(x, w) logits = Mul(m, s) }",
            "classification", 1);
        row("four classes are no box",
            "(float[1,3,8,8] x, float[192,4] w) => (float[1,4] a, float[1,4] b) { f = Flatten(x) m = MatMul(f, w) a = "
            "Softmax(m) b = Sigmoid(m) }",
            "classification", 1);
        row("hidden states", "(float[1,6,8] x, float[8,384] w) => (float[1,6,384] y) { y = MatMul(x, w) }",
            "regression?");
        row("box", "(float[1,8] x, float[8,4] w) => (float[1,4] bbox) { bbox = MatMul(x, w) }", "regression?");
        row("one number", "(float[1,8] x, float[8,1] w) => (float[1,1] y) { y = MatMul(x, w) }", "regression?");
        row("one quantity is always the largest",
            "(float[1,8] x, float[8,3] w) => (float[1,3] y) <float[3] b = {50, 0, 0}> { m = MatMul(x, w) y = Add(m, b) "
            "}",
            "regression?");
    }

    /// A question mark stands for a guess, under which the values are checked too.
    void theGraphAndTheOutputsTell()
    {
        QFETCH(QString, graph);
        QFETCH(QString, task);
        QFETCH(int, axis);
        const bool weighted = graph.contains(u"] w)");
        const TaskSetup setup = taskOf(modelFromText(
            "g " + graph.toStdString(), weighted ? std::vector<std::string>{"w"} : std::vector<std::string>()));
        QCOMPARE(nameOf(setup.found.task) + (setup.roles[0].guessed ? u"?"_s : QString()), task);
        QCOMPARE(setup.roles[0].classAxis.value_or(-1), axis);
        QCOMPARE(setup.found.source == FoundTask::Source::Guess, setup.roles[0].guessed);
        QVERIFY(!setup.found.how.isEmpty());
    }

    void metadataAndSideFilesTell()
    {
        const QTemporaryDir folder;
        Model model = linearHead(3, "logits");
        model.path = folder.filePath(u"model.onnx"_s);
        const auto withConfig = [&](const QByteArray& config) {
            writeFileAtomically(folder.filePath(u"config.json"_s), config);
            return taskOf(model).found;
        };
        const FoundTask several = withConfig(
            R"({"architectures": ["BertForSequenceClassification"], "problem_type": "multi_label_classification"})");
        QCOMPARE(several.task, Task::Multilabel);
        QCOMPARE(several.source, FoundTask::Source::SideFile);
        QVERIFY(!taskOf(model).roles[0].holdsProbabilities);
        QCOMPARE(
            withConfig(R"({"architectures": ["BertForSequenceClassification"], "problem_type": "regression"})").task,
            Task::Regression);
        model.metadata = {{"task", "classify"}};
        QCOMPARE(taskOf(model).found.source, FoundTask::Source::Metadata);
        QCOMPARE(taskOf(model).found.task, Task::Classification);
    }

    void sideFilesOfAnotherHeadAreNotFollowed()
    {
        const QTemporaryDir folder;
        Model model = linearHead(64, "sentence_embedding");
        model.path = folder.filePath(u"model.onnx"_s);
        writeFileAtomically(folder.filePath(u"config.json"_s),
                            R"({"architectures": ["BertForSequenceClassification"]})");
        QCOMPARE(taskOf(model).found.task, Task::Embedding);
        QDir(folder.path()).mkdir(u"1_Pooling"_s);
        writeFileAtomically(folder.filePath(u"1_Pooling/config.json"_s), R"({"pooling_mode_cls_token": true})");
        QCOMPARE(taskOf(model).roles[0].pooling, Pooling::First);
    }

    void theUsersChoiceWins()
    {
        const Model model = linearHead(10);
        const TaskSetup chosen = taskOf(model, {Task::Regression});
        QCOMPARE(chosen.found.source, FoundTask::Source::User);
        QVERIFY(!chosen.roles[0].classAxis && !chosen.roles[0].guessed);
        QVERIFY(!taskOf(model, {Task::Classification}).roles[0].guessed);
        QVERIFY(!taskOf(model, {.classAxes = {{"y", std::nullopt}}}).roles[0].classAxis);
        QCOMPARE(taskOf(model, {.classAxes = {{"y", -1}}}).roles[0].classAxis.value(), 1);
        for (const TaskChoice& wrong :
             {TaskChoice{Task::Segmentation}, TaskChoice{Task::Detection}, TaskChoice{.layout = u"yolov8"_s},
              TaskChoice{.classAxes = {{"y", 2}}}, TaskChoice{.classAxes = {{"z", 1}}}})
            QCOMPARE(errorFrom([&] { taskOf(model, wrong); }).value().kind(), ErrorKind::InvalidRecipe);
    }

    void eachOutputKeepsItsOwnTask()
    {
        const TaskSetup setup =
            taskOf(modelFromText(R"(g (float[1,16] x, float[16,5] w) => (float[1,16] features, float[1,5] logits)
            { features = Tanh(x) logits = MatMul(features, w) })",
                                 {"w"}));
        QCOMPARE(setup.found.task, Task::Classification);
        QCOMPARE(setup.roles[0].task.value(), Task::Embedding);
    }
};

QTEST_GUILESS_MAIN(TestFindingTasks)
#include "tst_finding_tasks.moc"
