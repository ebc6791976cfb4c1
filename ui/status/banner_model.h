#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"

#include <QObject>

#include <functional>

namespace ql {

class Document;
struct Model;

/// A newer message replaces an older one on the same topic.
enum class BannerTopic : std::uint8_t {
    General,
    Model,
    Data,
    Backend,
    Operators,
    Target,
    Recovery,
    Comparison,
    Saved,
    History
};

struct BannerAction {
    Message caption;
    std::function<void()> trigger;
};

struct BannerMessage {
    BannerTopic topic = BannerTopic::General;
    Severity severity = Severity::Failure;
    /// The file that it is about, where there is one.
    QString file;
    Message text;
    /// What to do next.
    Message remedy;
    std::vector<BannerAction> actions;
};

/// The messages in the window's banner. The Document's errors appear by themselves, and go once they no longer hold.
class BannerModel : public QObject {
    Q_OBJECT

public:
    explicit BannerModel(Document& document);

    const std::vector<BannerMessage>& messages() const { return m_messages; }
    const BannerMessage* find(BannerTopic topic) const;
    void post(BannerMessage message);
    void dismiss(BannerTopic topic);

signals:
    void changed();

private:
    void showModelNotices(const Model* model);

    std::vector<BannerMessage> m_messages;
};

} // namespace ql
