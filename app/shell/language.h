#pragma once

#include <QString>

namespace imprint {

/// Translates the running application into the user's choice of language, or else the system's.
void installLanguage();

/// Such as "zh_CN"; empty for the system's. A choice holds from the next start.
QString chosenLanguage();
void chooseLanguage(const QString& language);

} // namespace imprint
