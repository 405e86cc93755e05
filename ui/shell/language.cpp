#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace plab {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (QString code = QLocale::languageToCode(QLocale(wanted).language()); isLanguage(code))
            return code;
    return "en";
}

}  // namespace

bool isLanguage(const QString& code) {
    return std::ranges::any_of(languages,
                               [&](const Language& language) { return code == language.code; });
}

bool applyLanguage(const QString& code) {
    const QLocale locale(code.isEmpty() ? systemLanguage() : code);
    QLocale::setDefault(locale);
    if (qApp->property("language") == locale) return false;
    qApp->setProperty("language", locale);

    qDeleteAll(qApp->findChildren<QTranslator*>());
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("lab", ":/translations");
    return true;
}

QString currentLanguage() {
    return QLocale::languageToCode(QLocale().language());
}

}  // namespace plab
