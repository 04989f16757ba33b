#include "app/shell/language.h"

#include "model/core/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace imprint {
namespace {

/// A message has one translation wherever it stands, so the model and the editor share a catalogue.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* english, const char* /*meaning*/,
                      int count) const override
    {
        return QTranslator::translate(translationContext, english, nullptr, count);
    }
};

} // namespace

void installLanguage()
{
    const QLocale locale = chosenLanguage().isEmpty() ? QLocale() : QLocale(chosenLanguage());
    const auto install = [&](QTranslator* translator, const char* name, const QString& folder) {
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own dialogs follow only where ours can, and its messages come first.
    if (install(new Catalogue(qApp), "imprint", ":/translations")) {
        install(new QTranslator(qApp), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

QString chosenLanguage()
{
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& language)
{
    QSettings().setValue("language", language);
}

} // namespace imprint
