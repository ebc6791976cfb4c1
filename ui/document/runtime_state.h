#pragma once

#include "core/runtime/session.h"

#include <QObject>

namespace ql {

/// How models are run on this computer, which is no part of the recipe.
class RuntimeState : public QObject {
    Q_OBJECT

public:
    const RuntimeOptions& options() const { return m_options; }

    /// Only for libraries that the user has named or confirmed.
    void setOptions(const RuntimeOptions& options)
    {
        const RuntimeOptions before = std::exchange(m_options, options);
        emit changed();
        // A model of a late opset runs only on the user's runtime.
        if (before.customOpLibraries != options.customOpLibraries || before.target.runtime != options.target.runtime)
            emit librariesChanged();
        if (before.target != options.target)
            emit targetChanged();
    }

signals:
    void changed();
    void librariesChanged();
    void targetChanged();

private:
    RuntimeOptions m_options;
};

} // namespace ql
