#include "ui/settings/preprocessing_finder.h"

#include "ui/settings/preprocessing_dialog.h"

namespace ql {

void findPreprocessing(Document& document, QWidget* parent)
{
    // The button's own panel may be rebuilt while the dialog is open.
    (new PreprocessingDialog(document, parent ? parent->window() : nullptr))->open();
}

} // namespace ql
