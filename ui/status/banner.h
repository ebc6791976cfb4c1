#pragma once

#include <QWidget>

namespace ql {

class BannerModel;

/// Shows the model's messages across the top of the window, and takes no room while there are none.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(BannerModel& model);

private:
    void rebuild();

    BannerModel& m_model;
};

} // namespace ql
