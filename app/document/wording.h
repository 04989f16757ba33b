#pragma once

#include "model/core/translation.h"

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

} // namespace imprint
