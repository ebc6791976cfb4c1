#include "ui/common/layouts.h"

namespace ql {
namespace {

template <typename Box> Box* makeBox(std::initializer_list<LayoutPart> parts, const Gaps& gaps)
{
    auto* box = new Box;
    box->setContentsMargins(gaps.margins);
    box->setSpacing(gaps.spacing);
    for (const auto& [content, share, alignment] : parts) {
        if (std::holds_alternative<QWidget*>(content))
            box->addWidget(std::get<QWidget*>(content), share, alignment);
        else if (std::holds_alternative<QLayout*>(content))
            box->addLayout(std::get<QLayout*>(content), share);
        else
            box->addStretch(share);
    }
    return box;
}

} // namespace

QHBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, const Gaps& gaps)
{
    return makeBox<QHBoxLayout>(parts, gaps);
}

QVBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, const Gaps& gaps)
{
    return makeBox<QVBoxLayout>(parts, gaps);
}

QWidget* makePane(QLayout* layout)
{
    auto* pane = new QWidget;
    pane->setLayout(layout);
    return pane;
}

} // namespace ql
