#include "model/core/translation.h"

#include <QCoreApplication>

namespace imprint {

std::string translatedText(fmt::string_view english)
{
    return QCoreApplication::translate(translationContext,
                                       std::string(english.data(), english.size()).c_str())
        .toStdString();
}

} // namespace imprint
