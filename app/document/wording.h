#pragma once

#include "model/core/translation.h"

#include <QRegularExpression>
#include <QString>

namespace imprint {

/// One of the model's labels, choices or descriptions, in the user's language.
inline QString shown(const std::string& english)
{
    return QString::fromStdString(translatedText(english));
}

/// A built-in name such as "fresh-snow", as "Fresh snow" or its translation.
inline QString titleOf(const std::string& name)
{
    const QString words = shown(name).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

/// A menu's text without its mnemonic, which Chinese gives in brackets, and its ellipsis.
inline QString plainText(QString text)
{
    static const QRegularExpression marks("\\(&.\\)|&|…");
    return text.remove(marks);
}

/// What follows a number. A long unit is left to its tooltip.
inline QString unitSuffix(const std::string& unit)
{
    if (unit == "deg") {
        return "°";
    }
    const QString suffix = " " + QString::fromStdString(unit);
    return unit.empty() || suffix.size() > 6 ? QString() : suffix;
}

} // namespace imprint
