#pragma once

#include "core/data/pictures/fed_picture.h"

#include <QWidget>

namespace ql {

/// A picture over its caption.
class PreviewPicture : public QWidget {
public:
    explicit PreviewPicture(int height);

    /// What lies outside `kept`, which is in fractions of the picture, is veiled.
    void setPicture(const QImage& picture, const QString& caption, const QRectF& kept = {0, 0, 1, 1});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_pictureHeight;
    QImage m_picture;
    QRectF m_kept;
};

/// Each channel's name and range, in the order fed, as bars on one axis with zero marked.
class ChannelRanges : public QWidget {
    Q_OBJECT

public:
    void setChannels(std::vector<FedPicture::Channel> channels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString rangeText(const FedPicture::Channel& channel);

    std::vector<FedPicture::Channel> m_channels;
};

} // namespace ql
