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
        const bool otherLibraries = std::exchange(m_options, options).customOpLibraries != options.customOpLibraries;
        emit changed();
        if (otherLibraries)
            emit librariesChanged();
    }

signals:
    void changed();
    void librariesChanged();

private:
    RuntimeOptions m_options;
};

} // namespace ql
