#include "ui/shell/preferences.h"

#include <QSettings>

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

}  // namespace plab
