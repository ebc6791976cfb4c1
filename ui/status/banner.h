#pragma once

#include <QWidget>

namespace ql {

class MessageBoard;

/// Shows the board's messages across the top of the window, and takes no room while there are none.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(MessageBoard& board, QWidget* parent = nullptr);

private:
    void rebuild();

    MessageBoard& m_board;
};

} // namespace ql
