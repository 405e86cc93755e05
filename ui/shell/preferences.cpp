#include "ui/shell/preferences.h"

#include <QSettings>
#include <QtMath>

#include "ui/shell/language.h"

namespace plab {
namespace {

QSettings storedPreferences() {
    return {QSettings::IniFormat, QSettings::UserScope, "perceptron-lab", "preferences"};
}

template <class Visitor>
void forEachPreference(PreferenceValues& values, Visitor visit) {
    visit("language", values.language);
    visit("dark", values.dark);
    visit("reduced_motion", values.reducedMotion);
    visit("text_steps", values.textSteps);
    visit("presenting_text_steps", values.presentingTextSteps);
    visit("display", values.display);
    visit("recent_files", values.recentFiles);
    visit("geometry", values.geometry);
}

}  // namespace

void Preferences::change(const std::function<void(PreferenceValues&)>& edit) {
    PreferenceValues next = values_;
    edit(next);
    for (int* steps : {&next.textSteps, &next.presentingTextSteps})
        *steps = std::clamp(*steps, fewestTextSteps, mostTextSteps);
    if (!isLanguage(next.language)) next.language.clear();
    if (std::exchange(values_, next) == next) return;
    if (remembering_) {
        QSettings settings = storedPreferences();
        forEachPreference(
            values_, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    }
    emit changed();
}

void Preferences::noteRecentFile(const QString& path) {
    constexpr int kept = 8;
    change([&](PreferenceValues& values) {
        values.recentFiles.removeAll(path);
        values.recentFiles = (QStringList(path) + values.recentFiles).mid(0, kept);
    });
}

void Preferences::remember() {
    const QSettings settings = storedPreferences();
    change([&](PreferenceValues& values) {
        forEachPreference(values, [&]<class Value>(const char* key, Value& value) {
            value = qvariant_cast<Value>(settings.value(key, value));
        });
    });
    remembering_ = true;
}

Theme themeFor(QSize window, bool presenting, const Preferences& preferences) {
    constexpr double backRowShare = 0.022;
    // A window this small is on a scaled display, where a logical pixel is larger.
    const int smallestWorkingText = std::min({14, window.width() / 73, window.height() / 45});
    const int usual = presenting ? qCeil(backRowShare * window.height())
                                 : std::max(smallestWorkingText,
                                            std::min(window.width() / 100, window.height() / 55));
    const int steps = presenting ? preferences->presentingTextSteps : preferences->textSteps;
    // Any larger, and the bars or the plane would have no room.
    const int largest = presenting ? usual * 5 / 4 : std::max(usual, window.width() / 72);
    const int pixels = std::min(largest, qRound(usual * std::pow(1.08, steps)));
    return {.dark = preferences->dark,
            .presenting = presenting,
            .narrow = window.width() < 72 * pixels,
            .textPixels = pixels};
}

}  // namespace plab
