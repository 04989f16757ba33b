#include "model/brush/tire_size.h"

#include "model/core/error.h"

#include <QRegularExpression>

namespace imprint {

TireSize parseTireSize(const std::string& code)
{
    constexpr double inch = 0.0254;
    constexpr double usualAspect = 0.85; // of a code that gives only width and rim
    // A load index and a speed letter may follow, as in "91V".
    static const QRegularExpression pattern(
        R"(^\s*(?:P|LT|ST|T)?\s*(\d+(?:\.\d+)?)\s*(?:([/x×])\s*(\d+(?:\.\d+)?))?\s*(?:Z?RF?|[-DB])\s*(\d+(?:\.\d+)?))"
        R"(\s*(?:LT|C|M/C)?(?:\s+\d+(?:/\d+)?[A-Z]\d?)?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(code));
    const double first = match.captured(1).toDouble();
    if (!match.hasMatch() || (match.captured(2).isEmpty() && first > 60)) {
        throw Error("'{}' is not a tire size such as 265/70R17, 33x12.50R15 or 18.4-38{}", code,
                    code.find(',') == std::string::npos ? ""
                                                        : translatedText("; write decimals with a point"));
    }
    const double second = match.captured(3).toDouble();
    const double rim = match.captured(4).toDouble() * inch;
    TireSize size{second * inch, first * inch};
    if (match.captured(2) == "/") {
        size = {first / 1000, rim + 2 * first / 1000 * second / 100};
    } else if (match.captured(2).isEmpty()) {
        size = {first * inch, rim + 2 * usualAspect * first * inch};
    }
    if (size.width < 0.02 || size.width > 2 || size.diameter <= rim || size.diameter < 0.1 ||
        size.diameter > 5) {
        throw Error("'{}' would be {:g} m wide and {:g} m tall, which is no tire", code, size.width,
                    size.diameter);
    }
    return size;
}

} // namespace imprint
