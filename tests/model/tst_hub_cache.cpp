#include "core/model/external_data.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// As huggingface_hub 2.8 lays it out: a snapshot links to its repository's blobs, and these to the shared ones.
class HubCache {
public:
    HubCache()
    {
        m_folder.write(u"hub/blobs/.huggingface-shared-blobs"_s, "1\n");
        addShared(u"model.onnx"_s, QString(64, u'a'));
    }

    void link(const QString& from, const QString& target) const { QFile::link(target, m_folder.prepared(from)); }
    QString write(const QString& name) const { return m_folder.write(name, "1234"); }
    QString path(const QString& name) const { return m_folder.path(name); }

    void addShared(const QString& name, const QString& hash) const
    {
        const QString blob = u"blobs/%1/%2"_s.arg(hash.first(2), hash);
        write(u"hub/"_s + blob);
        link(repository + u"blobs/"_s + hash, u"../../"_s + blob);
        link(snapshot + name, u"../../../blobs/"_s + hash);
    }

    bool reads(const QString& location, const QString& model = snapshot + u"model.onnx"_s) const
    {
        ExternalData data(path(model));
        const auto storage = data.storage({location.toStdString(), 0, 4}, DataType::Float);
        return refusalOf([&] { storage->bytes(); }).isEmpty();
    }

    static inline const QString repository = u"hub/models--someone--net/"_s;
    static inline const QString snapshot = repository + u"snapshots/0123/onnx/"_s;

private:
    DataFolder m_folder;
};

} // namespace

class TestHubCache : public QObject {
    Q_OBJECT

private slots:
    void readsSharedAndOwnBlobs()
    {
        const HubCache cache;
        cache.addShared(u"large.data"_s, QString(64, u'b'));
        cache.write(HubCache::repository + u"blobs/small"_s);
        cache.link(HubCache::snapshot + u"small.data"_s, u"../../../blobs/small"_s);
        QVERIFY(cache.reads(u"large.data"_s));
        QVERIFY(cache.reads(u"small.data"_s));

        cache.link(u"project/net.onnx"_s, cache.path(HubCache::snapshot + u"model.onnx"_s));
        QVERIFY(cache.reads(u"large.data"_s, u"project/net.onnx"_s));
    }

    void readsNothingElse()
    {
        const HubCache cache;
        cache.link(HubCache::snapshot + u"direct"_s, cache.write(u"token"_s));
        QVERIFY(!cache.reads(u"direct"_s));

        cache.link(HubCache::repository + u"blobs/1"_s, cache.write(u"hub/notes"_s));
        cache.link(HubCache::snapshot + u"through"_s, u"../../../blobs/1"_s);
        QVERIFY(!cache.reads(u"through"_s));

        cache.link(HubCache::snapshot + u"foreign"_s, cache.write(u"hub/models--me--private/blobs/1"_s));
        QVERIFY(!cache.reads(u"foreign"_s));

        const QString neighbour = u"aa"_s + QString(62, u'c');
        cache.write(u"hub/blobs/aa/"_s + neighbour);
        QVERIFY(!cache.reads(neighbour));
    }

    void distrustsAFolderOfBlobsThatIsALink()
    {
        const HubCache cache;
        cache.write(u"private/notes"_s);
        cache.link(u"models--a--b/blobs"_s, cache.path(u"private"_s));
        cache.link(u"models--a--b/snapshots/1/w"_s, u"../../blobs/notes"_s);
        cache.write(u"models--a--b/snapshots/1/model.onnx"_s);
        QVERIFY(!cache.reads(u"w"_s, u"models--a--b/snapshots/1/model.onnx"_s));
    }
};

QTEST_GUILESS_MAIN(TestHubCache)
#include "tst_hub_cache.moc"
