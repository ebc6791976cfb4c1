#pragma once

#include <QCoreApplication>

namespace ql {

struct Backend;
struct KernelFormat;
struct Pattern;
struct TensorConstraint;

/// A backend's rules in plain words.
class BackendText {
    Q_DECLARE_TR_FUNCTIONS(ql::BackendText)

public:
    /// What holds for the whole target.
    static QString facts(const Backend& backend);
    /// "Integers", "Weights only", "Float fusion" or "Only recognised".
    static QString kind(const Pattern& pattern);
    /// "Conv → (BatchNorm) → (Relu / Clip)"
    static QString shape(const Pattern& pattern);
    /// Paragraphs on its nodes, formats and output.
    static QString details(const Pattern& pattern);

private:
    static QString tensor(const TensorConstraint& constraint);
    static QString format(const KernelFormat& format, const Pattern& pattern);
    static QString output(const Pattern& pattern);
    static QStringList roles(const Pattern& pattern);
};

} // namespace ql
