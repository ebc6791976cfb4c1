#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/model/operator_docs.h"
#include "core/scheme/setting_names.h"
#include "tests/support/layer_templates.h"
#include "tests/support/saved_quantization.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// Grows a graph from the layer templates. Its seed picks one that it is sure to have.
class GraphGrower {
public:
    explicit GraphGrower(quint32 seed)
        : m_random(seed)
    {
        const std::vector<LayerTemplate>& templates = layerTemplates();
        const LayerTemplate& subject = templates[seed % templates.size()];
        m_opset = m_random.bounded(subject.firstOpset, subject.lastOpset + 1);
        addLayer(u"@ = Conv<pads=[1,1,1,1]>($, {8,8,3,3})"_s);
        addLayer(u"@m = MatMul($, {6,6}) @ = Add(@m, {6})"_s);
        addBetweenConvs(subject);
        for (int layer = m_random.bounded(4); layer > 0; --layer) {
            const LayerTemplate& other = templates[m_random.bounded(int(templates.size()))];
            if (other.firstOpset <= m_opset && m_opset <= other.lastOpset)
                addBetweenConvs(other);
        }
    }

    QString text() const
    {
        const QString batch = m_values.size() % 2 == 0 ? u"N"_s : u"3"_s;
        QString outputs = u"float[%1,8,6,6] v2"_s.arg(batch);
        for (const QString& output : m_values.size() > 3 ? m_outputs + QStringList{m_values.back()} : m_outputs)
            outputs += u", float[?,?,?,?] "_s + output;
        return u"<ir_version: 10, opset_import: [\"\": %1]> g (float[%2,8,6,6] x, int64[%2] ids%3) => (%4) <%5> {\n%6}"_s
            .arg(QString::number(m_opset), batch, m_declarations, outputs, m_constants.join(u", "), m_body)
            .remove(u"<>"_s);
    }

    Model model() const
    {
        Model model = modelFromText(text().toStdString());
        unsigned seed = 0;
        for (const auto& [name, shape] : m_weights) {
            // Any of these may be a BatchNormalization's variance.
            const bool positive = shape == Shape{8};
            const float bound =
                shape.size() < 2 ? 0.5F : 2 / std::sqrt(float(elementCount(shape)) / float(shape.front()));
            setWeight(model, name, randomTensor(shape, ++seed, positive ? 0.2F : -bound, bound));
        }
        return model;
    }

    QString anyValue() { return m_values.at(m_random.bounded(int(m_values.size()))); }

private:
    /// Mostly, since many operators are quantized only there.
    void addBetweenConvs(const LayerTemplate& layer)
    {
        if (m_random.bounded(4) > 0)
            addLayer(u"@c = Conv($, {8,8,1,1}, {8}) @ = ‹Relu¦Identity›(@c)"_s);
        addLayer(layer.text);
        if (layer.text.contains(u'!') || m_random.bounded(4) == 0)
            return;
        addLayer(u"@ = Conv($, {8,8,1,1})"_s);
    }

    static void replaceAll(QString& text, const QString& pattern,
                           const std::function<QString(const QRegularExpressionMatch&)>& replacement)
    {
        const QRegularExpression expression(pattern);
        for (auto match = expression.match(text); match.hasMatch(); match = expression.match(text))
            text.replace(match.capturedStart(), match.capturedLength(), replacement(match));
    }

    void addLayer(QString layer)
    {
        replaceAll(layer, u"‹([^‹›]*)›"_s, [&](const auto& match) {
            const QStringList choices = match.captured(1).split(u'¦');
            return choices.at(m_random.bounded(int(choices.size())));
        });
        replaceAll(layer, uR"(\{([^}]*)\})"_s, [&](const auto& match) {
            QString name = u"w%1"_s.arg(m_weights.size());
            for (const QString& size : match.captured(1).split(u','))
                m_weights[name.toStdString()].push_back(size.toInt());
            m_declarations += u", float[%1] %2"_s.arg(match.captured(1), name);
            return name;
        });
        replaceAll(layer, uR"(\b([IFif])\(([^)]*)\))"_s, [&](const auto& match) {
            QString name = u"k%1"_s.arg(m_constants.size());
            const QChar kind = match.captured(1).front();
            const QString count = u"[%1]"_s.arg(match.captured(2).split(u',', Qt::SkipEmptyParts).size());
            m_constants.append(u"%1%2 %3 = {%4}"_s.arg(kind.toLower() == u'i' ? u"int64"_s : u"float"_s,
                                                       kind.isUpper() ? count : QString(), name, match.captured(2)));
            return name;
        });
        layer.replace(QRegularExpression(uR"(([<,])[ ,]*(?=[a-z_A-Z]+=))"_s), u"\\1"_s)
            .replace(QRegularExpression(u"[ ,]*>"_s), u">"_s);

        const bool isOutput = layer.contains(u'!');
        const QString result = isOutput ? u"o%1"_s.arg(m_outputs.size()) : u"v%1"_s.arg(m_values.size());
        layer.replace(u'?', anyValue()).replace(u'$', m_values.back()).replace(u'@', result).replace(u'!', result);
        m_body += layer + u'\n';
        (isOutput ? m_outputs : m_values).append(result);
    }

    QRandomGenerator m_random;
    int m_opset = 0;
    QStringList m_values{u"x"_s};
    QStringList m_outputs;
    QStringList m_constants;
    std::map<std::string, Shape> m_weights;
    QString m_declarations;
    QString m_body;
};

Settings randomSettings(quint32 seed, GraphGrower& grower)
{
    QRandomGenerator random(~seed);
    const QStringList backends = shippedBackendNames();
    Settings settings{.backend = backends.at(random.bounded(2) * random.bounded(int(backends.size()))),
                      .mode = random.bounded(2) == 0 ? Mode::Static : static_cast<Mode>(random.bounded(3)),
                      .preset = random.bounded(4) == 0 ? Preset::Fast : Preset::Balanced};
    if (!loadBackend(settings.backend)->supports(*settings.mode))
        settings.mode = Mode::Static;
    // Left on, it would keep layers as small as these in float.
    settings.techniques[Technique::CostModel] = random.bounded(8) == 0;
    if (random.bounded(4) == 0)
        settings.defaults.granularity = Granularity::PerTensor;
    if (loadBackend(settings.backend)->takes16BitActivations() && random.bounded(2) == 0) {
        settings.defaults.activationBits = 8;
        settings.rules.push_back({.match = grower.anyValue(), .settings = {.activationBits = 16}});
    }
    if (const QString value = grower.anyValue(); value != "v2"_L1 && random.bounded(2) == 0)
        settings.rules.push_back({.match = value, .settings = {.keepFloat = true}});
    return settings;
}

/// What says that a graph of our own making failed, though the job went on.
QString fallbacksIn(const Notices& notices)
{
    static const std::set<std::string> kinds{"runtime_refused",     "technique_dropped",           "opset_kept",
                                             "layers_not_compared", "own_error_not_measured",      "kernels_not_read",
                                             "not_run_unoptimized", "optimization_changes_outputs"};
    QString found;
    for (const Notice& notice : notices) {
        if (kinds.contains(notice.kind))
            found += notice.message.english() + u'\n';
    }
    return found;
}

} // namespace

class TestRandomGraphs : public QObject {
    Q_OBJECT

private slots:
    void templatesCoverWhatTheBackendsName()
    {
        QString all;
        for (const LayerTemplate& layer : layerTemplates())
            all += layer.text + u' ';
        all.replace(u"Reduce‹Max¦Min¦Mean›"_s, u"ReduceMax ReduceMin ReduceMean"_s);
        const auto mentions = [&](const std::string& word, const QString& after) {
            return all.contains(QRegularExpression(uR"(\b%1\b%2)"_s.arg(toQString(word), after)));
        };
        std::set<std::string> ops;
        for (const QString& name : shippedBackendNames()) {
            for (const std::shared_ptr backend = loadBackend(name); const Pattern& pattern : backend->patterns) {
                if (!pattern.shapesPlan())
                    continue;
                for (const PatternNode& node : pattern.nodes)
                    ops.insert(node.ops.begin(), node.ops.end());
            }
        }
        for (const std::string& op : ops) {
            QVERIFY2(mentions(op, {}), op.c_str());
            for (int opset = 11; opset <= 25; ++opset) {
                for (const AttributeDoc& attribute :
                     operatorDoc({.op = op}, {{"", opset}}).value_or(OperatorDoc()).attributes)
                    QVERIFY2(mentions(attribute.name, u"="_s), (op + ' ' + attribute.name).c_str());
            }
        }
    }

    void runAndStayWithin18Db_data()
    {
        QTest::addColumn<quint32>("seed");
        const int given = qEnvironmentVariableIntValue("QUANTLENS_RANDOM_GRAPHS");
        for (quint32 seed = 1; seed <= (given > 0 ? quint32(given) : 3 * layerTemplates().size()); ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void runAndStayWithin18Db()
    {
        QFETCH(quint32, seed);
        GraphGrower grower(seed);
        Settings settings = randomSettings(seed, grower);
        const QString context =
            u"%1, %2, %3: %4"_s.arg(settings.backend, nameOf(*settings.mode), nameOf(settings.preset), grower.text());

        // A message would cut it short.
        const auto showGraph = qScopeGuard([&] {
            if (QTest::currentTestFailed())
                qInfo().noquote() << context;
        });

        SavedQuantization saved;
        const auto quantize = [&] { saved = quantizeAndVerify(grower.model(), settings); };
        std::optional<Error> error = errorFrom(quantize);
        if (error && settings.backend == u"qnn" && error->cause().english().contains(u"runs nothing in float")) {
            settings.backend = u"qnn-fp16"_s;
            error = errorFrom(quantize);
        }
        QVERIFY2(!error, qPrintable(error ? error->text() : QString()));
        // The runtime's float pool itself changes at opset 19 there, so such a model is rightly not raised to 21.
        if (context.contains(u"ceil_mode=1,count_include_pad=1"_s))
            std::erase_if(saved.notices, [](const Notice& notice) { return notice.kind == "opset_kept"; });
        QVERIFY2(fallbacksIn(saved.notices).isEmpty(), qPrintable(fallbacksIn(saved.notices)));
        QL_VERIFY_SQNR(saved, 18);
        QVERIFY(saved.sqnrDb() < 100);
    }
};

QTEST_GUILESS_MAIN(TestRandomGraphs)
#include "tst_random_graphs.moc"
