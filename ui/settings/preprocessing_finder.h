#pragma once

class QWidget;

namespace ql {

class Document;

/// Opens the list that ranks the ways of preparing pictures for the open model, from which one can be confirmed.
void findPreprocessing(Document& document, QWidget* parent);

} // namespace ql
