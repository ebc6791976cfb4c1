#include "ui/settings/preprocessing_finder.h"

namespace ql {

void findPreprocessing(Document& /*document*/, QWidget* /*parent*/) {}

} // namespace ql
