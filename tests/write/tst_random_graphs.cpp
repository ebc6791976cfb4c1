#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/plan/setting_names.h"
#include "tests/support/saved_quantization.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// Grows a graph whose values all have the shape N×8×6×6, so that any can feed any.
class GraphGrower {
public:
    explicit GraphGrower(quint32 seed)
        : m_random(seed)
    {
        addLayer(u"@ = Conv<pads=[1,1,1,1]>($, {8,8,3,3})"_s);
        addLayer(u"@m = MatMul($, {6,6}) @ = Add(@m, {6})"_s);
        for (int layer = m_random.bounded(2, 9); layer > 0; --layer)
            addLayer(layerKinds().at(m_random.bounded(int(layerKinds().size()))));
    }

    QString text() const
    {
        const QString batch = m_values.size() % 2 == 0 ? u"N"_s : u"3"_s;
        return u"g (float[%1,8,6,6] x%2) => (float[%1,8,6,6] %3, float[%1,8,6,6] v2) <float zero = {0}, float one = {1}, int64[4] shape = {0,8,6,6}> {\n%4}"_s
            .arg(batch, m_declarations, m_values.back(), m_body);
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
    /// "@" is the output, "$" the latest value, "?" any value, and "{…}" a new weight of that shape.
    static QStringList layerKinds()
    {
        return {u"@ = Conv<pads=[1,1,1,1]>($, {8,8,3,3}, {8})"_s,
                u"@c = Conv(?, {8,8,1,1}, {8}) @ = Relu(@c)"_s,
                u"@c = Conv<group=8, pads=[1,1,1,1]>($, {8,1,3,3}) @ = Clip(@c, zero, one)"_s,
                u"@c = Conv($, {8,8,1,1}) @b = BatchNormalization(@c, {8}, {8}, {8}, {8}) @ = Relu(@b)"_s,
                u"@ = ConvTranspose<group=2>($, {8,4,1,1}, {8})"_s,
                u"@ = Add($, ?)"_s,
                u"@s = Add($, ?) @ = Relu(@s)"_s,
                u"@ = Add($, {8,1,1})"_s,
                u"@s = Sigmoid(?) @ = Mul($, @s)"_s,
                u"@p = GlobalAveragePool($) @c = Conv(@p, {8,8,1,1}, {8}) @s = Sigmoid(@c) @ = Mul($, @s)"_s,
                u"@j = Concat<axis=1>($, ?) @ = Conv(@j, {8,16,1,1})"_s,
                u"@a, @b = Split<axis=1>($) @ = Concat<axis=1>(@b, @a)"_s,
                u"@ = MaxPool<kernel_shape=[3,3], pads=[1,1,1,1]>($)"_s,
                u"@ = AveragePool<kernel_shape=[3,3], pads=[1,1,1,1]>($)"_s,
                u"@ = Transpose<perm=[0,1,3,2]>($)"_s,
                u"@f = Flatten($) @g = Gemm<transB=1>(@f, {288,288}, {288}) @ = Reshape(@g, shape)"_s,
                u"@m = MatMul($, {6,6}) @ = Relu(@m)"_s,
                u"@s = Softmax(?) @ = MatMul(@s, $)"_s,
                u"@ = LeakyRelu($)"_s,
                u"@ = Tanh($)"_s,
                u"@ = Identity($)"_s};
    }

    void addLayer(QString layer)
    {
        for (qsizetype open = 0; (open = layer.indexOf(u'{')) >= 0;) {
            const QString sizes = layer.sliced(open + 1, layer.indexOf(u'}') - open - 1);
            const QString name = u"w%1"_s.arg(m_weights.size());
            Shape& shape = m_weights[name.toStdString()];
            for (const QString& size : sizes.split(u','))
                shape.push_back(size.toInt());
            m_declarations += u", float[%1] %2"_s.arg(sizes, name);
            layer.replace(open, sizes.size() + 2, name);
        }
        const QString output = u"v%1"_s.arg(m_values.size());
        m_body += layer.replace(u'?', anyValue()).replace(u'$', m_values.back()).replace(u'@', output) + u'\n';
        m_values.append(output);
    }

    QRandomGenerator m_random;
    QStringList m_values{u"x"_s};
    std::map<std::string, Shape> m_weights;
    QString m_declarations;
    QString m_body;
};

} // namespace

class TestRandomGraphs : public QObject {
    Q_OBJECT

private slots:
    void passTheCheckerAndStayWithin18Db_data()
    {
        QTest::addColumn<quint32>("seed");
        const int given = qEnvironmentVariableIntValue("QUANTLENS_RANDOM_GRAPHS");
        for (quint32 seed = 1; seed <= quint32(given > 0 ? given : 60); ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void passTheCheckerAndStayWithin18Db()
    {
        QFETCH(quint32, seed);
        GraphGrower grower(seed);
        QRandomGenerator random(~seed);
        const QStringList backends = shippedBackendNames();
        Settings settings = plainSettings(random.bounded(2) == 0 ? Mode::Static : static_cast<Mode>(random.bounded(3)),
                                          backends.at(random.bounded(2) * random.bounded(int(backends.size()))));
        if (!loadBackend(settings.backend)->supports(*settings.mode))
            settings.mode = Mode::Static;
        settings.preset = static_cast<Preset>(random.bounded(2));
        // Left on, it would keep layers as small as these in float.
        settings.techniques.costModel = false;
        if (random.bounded(4) == 0)
            settings.defaults.granularity = Granularity::PerTensor;
        if (loadBackend(settings.backend)->takes16BitActivations())
            settings.rules.push_back({.match = grower.anyValue(), .settings = {.activationBits = 16}});
        if (const QString value = grower.anyValue(); value != "v2"_L1)
            settings.rules.push_back({.match = value, .settings = {.keepFloat = true}});

        const QString context =
            u"%1, %2, %3: %4"_s.arg(settings.backend, nameOf(*settings.mode), nameOf(settings.preset), grower.text());
        double sqnrDb = 0;
        const std::optional<Error> error =
            errorFrom([&] { sqnrDb = quantizeAndSave(grower.model(), settings).sqnrDb(); });
        QVERIFY2(!error, qPrintable(error ? error->text() + u'\n' + context : QString()));
        QVERIFY2(sqnrDb > 18 && sqnrDb < 100, qPrintable(u"%1 dB with %2"_s.arg(sqnrDb).arg(context)));
    }
};

QTEST_GUILESS_MAIN(TestRandomGraphs)
#include "tst_random_graphs.moc"
