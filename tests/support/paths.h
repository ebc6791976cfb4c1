#pragma once

#include "core/base/text.h"

#include <QFileInfo>
#include <QTest>

namespace ql::test {

/// Below the folder of real models, photographs and text.
QString sharedPath(const QString& relative = {});
/// Below the checkout.
QString sourcePath(const QString& relative);
/// Beside the quantlens program.
QString binaryPath(const QString& relative);

} // namespace ql::test

#define QL_REQUIRE_SHARED_DATA()                                                                                       \
    do {                                                                                                               \
        if (!QFileInfo::exists(ql::test::sharedPath(QStringLiteral("models"))))                                        \
            QSKIP("The real models are absent; set QUANTLENS_SHARED_DIR to run this test.");                           \
    } while (false)
