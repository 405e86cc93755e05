#pragma once

#include <QObject>
#include <QSize>
#include <QStringList>
#include <functional>

#include "ui/theme.h"

namespace plab {

/// How one person likes the window.
struct PreferenceValues {
    /// "en", "uk" or "zh"; empty follows the system.
    QString language;
    bool dark = false;
    bool reducedMotion = false;
    /// Steps of Ctrl with plus or minus, for working and for presenting.
    int textSteps = 0;
    int presentingTextSteps = 0;
    /// The name of the display to present on; empty is the window's own.
    QString display;
    QStringList recentFiles;
    QByteArray geometry;

    bool operator==(const PreferenceValues&) const = default;
};

class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int fewestTextSteps = -2;
    static constexpr int mostTextSteps = 6;

    const PreferenceValues& values() const { return values_; }
    const PreferenceValues* operator->() const { return &values_; }
    void change(const std::function<void(PreferenceValues&)>& edit);

    void noteRecentFile(const QString& path);

    /// Loads what was stored, and stores every change from now on. Damaged values are ignored.
    void remember();

signals:
    void changed();

private:
    PreferenceValues values_;
    bool remembering_ = false;
};

/// Text grows with the window, so that a projector's picture reads the same at any resolution.
Theme themeFor(QSize window, bool presenting, const Preferences& preferences);

}  // namespace plab
